# Female, 24. Dull chest ache for several weeks. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1439654675
answers:
- asks: what do i do next | which tests does she need | what bloods should i send
  answer: Arrange urgent contrast CT, with a blood count, LDH, alpha-fetoprotein and hCG, checking for pregnancy first. Examine her for nodes and signs of airway or venous compression, since a neck node may offer the easiest biopsy.
- asks: how urgent is this | can she go home tonight | who do i ring
  answer: Speak to the referrer today and get CT within days on a suspected cancer pathway. Admit her immediately if she has stridor, facial swelling, faintness or breathlessness when lying flat.
- asks: can i repeat the xray in six weeks | what follow up does she need | could we watch and wait
  answer: A mass like this mustn't wait for a repeat film. She needs CT, biopsy and a multidisciplinary discussion over the next couple of weeks, with one named clinician chasing the results.
- asks: what do i tell her | how do i explain the mass | she asks if its cancer
  answer: 'You could say: "There''s a lump in the middle of your chest that needs an urgent scan and probably a sample. It could be a cancer such as lymphoma, which is often very treatable, but we don''t know yet."'
- asks: whats the most likely cause | is this lymphoma | shes only 24 can it be cancer
  answer: Lymphoma is probably the cause of a lobulated anterior mediastinal mass at 24, usually Hodgkin or primary mediastinal B-cell disease. Ask about sweats, fever, itching and weight loss, but only a biopsy can confirm it.
  shows: a large lobulated mass over the left hilum and mediastinum
- asks: does it explain the chest ache | why does it hurt | could the pain be muscular
  answer: The mass probably explains her dull ache, by pressing on the pleura, pericardium or chest wall. Do an ECG as well, and get an echocardiogram if there is any suggestion of pericardial fluid.
  shows: a large lobulated mass over the left hilum and mediastinum
- asks: whats the differential | what are the anterior mediastinal masses | could it be benign
  answer: The main possibilities are lymphoma, a thymic tumour, a germ cell tumour and metastatic nodes. Benign lesions such as a mature teratoma or thymic cyst occur, but several lobes and a second bulge are worrying.
  shows: a large lobulated mass over the left hilum and mediastinum
- asks: could it be a thymoma | should i ask about myasthenia | is it just her thymus
  answer: Thymoma can look like this, but is uncommon at 24, and a normal thymus wouldn't form a large lobulated mass. Ask about drooping eyelids, double vision and fatigable weakness, and check acetylcholine receptor antibodies if CT suggests it.
- asks: could it be a teratoma | what about a germ cell tumour | why check afp and hcg
  answer: A germ cell tumour fits her age, and in women it is usually a benign teratoma, with fat or calcium on CT. Raised alpha-fetoprotein or hCG, once pregnancy is excluded, would suggest a malignant type.
- asks: could it be sarcoid | why not tb nodes | might it be infection
  answer: Sarcoidosis usually enlarges both hila symmetrically, unlike this one-sided mass. Tuberculous nodes can be one-sided, though rarely this bulky at the front, so ask about exposure and send some biopsy tissue for culture.
- asks: is it just a big pulmonary artery | could it be an aneurysm | how do i know its not vascular
  answer: The mass has several lobes and no vessels taper from its outer edge, which argues against a pulmonary artery. The descending aorta is seen separately, and contrast CT will exclude an aneurysm before any biopsy.
  shows: a large lobulated mass over the left hilum and mediastinum
- asks: could it be lung cancer | is it in the lung or mediastinum | why isnt it pneumonia
  answer: A sharp outer edge and an inner part merging with the mediastinum suggest a mediastinal mass pushing into lung. Pneumonia would be fuzzier, and lung cancer is very rare at 24.
  shows: a large lobulated mass over the left hilum and mediastinum
- asks: how do you know its at the front | why does the heart border disappear | would a lateral help
  answer: The mass erases the upper heart border, so it touches the heart, which lies at the front. The descending aorta, at the back, remains visible; a lateral film would agree, but go straight to CT.
  shows: a large lobulated mass over the left hilum and mediastinum
- asks: whats the second bulge higher up | is that the aortic knuckle | are there more nodes above it
  answer: The bulge beside the aortic arch is probably more of the same mass or a further group of enlarged nodes. Involvement at more than one level would favour lymphoma, and CT will map it.
  shows: a bulge of the left upper mediastinum
- asks: whats the small dense spot in the left lung | is that a met out at the edge | does the scar matter
  answer: The small dense focus with linear scarring is probably old, from healed infection or a previous procedure. Ask about earlier surgery or cancer, which would make metastatic disease likelier, and let CT assess it.
  shows: a small dense focus with scarring in the outer left lung
- asks: how will they biopsy it | is a needle aspirate enough | does she need surgery
  answer: She needs a core biopsy or an excised node, because a fine-needle aspirate is inadequate for typing lymphoma. Image-guided biopsy under local anaesthetic is usual, and removal is reserved for thymic tumours or teratoma.
- asks: should i start steroids | would dexamethasone shrink it | can we treat before the biopsy
  answer: Avoid steroids before the biopsy, because they can shrink lymphoma and spoil the diagnosis. The exception is life-threatening airway or vascular compression, when a senior haematologist or oncologist should decide.
- asks: is she at risk of svc obstruction | is sedation or anaesthetic safe | what red flags should i look for
  answer: A large anterior mass can compress the airway, heart or great veins, particularly under sedation or anaesthesia. Ask about lying flat, look for stridor and swollen face or neck veins, and involve a senior anaesthetist before any procedure.
- asks: whats her prognosis | is it curable | will treatment affect her fertility
  answer: If this is lymphoma, most people of her age are cured with chemotherapy, sometimes with radiotherapy. The outlook depends on the biopsy and stage, and fertility preservation should be discussed before treatment starts.
- asks: how do i spot this next time | what should the left mediastinal border look like | i thought it was part of the heart
  answer: Run your eye down the left border, naming the aortic knuckle, the dip below it, the pulmonary artery and the heart. Any extra or lobulated bulge, particularly one that fills that dip, needs explaining.
  shows: a large lobulated mass over the left hilum and mediastinum
