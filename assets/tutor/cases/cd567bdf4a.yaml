# Female, 24. Night sweats and chest discomfort. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1451776491
answers:
- asks: what happens next | what tests does she need | how is this worked up
  answer: Unless already done, she needs urgent contrast-enhanced CT and a core biopsy, followed by PET-CT if it is lymphoma. Send a blood count, LDH, urate, hCG, alpha-fetoprotein and HIV test, and feel for neck nodes.
- asks: how urgent is this | who do i ring | does she need admitting
  answer: Ring haematology today and aim for CT within a day or two. Admit her now if she has stridor, breathlessness lying flat, facial swelling, faintness or a very abnormal blood count.
- asks: can we repeat the film in a few weeks | what follow up | how is response monitored
  answer: A mass this large needs CT and tissue now, rather than a repeat film. If it is lymphoma, her response will be followed with PET-CT, since a harmless residual mass often remains after successful treatment.
- asks: what do i tell her | she asks if its cancer | how do i break this to her
  answer: 'You could say: "The X-ray shows a large lump beside your heart. One possibility is lymphoma, a cancer of the glands that is usually very treatable at your age. We need an urgent scan and a sample to know for certain."'
- asks: is it lymphoma | hodgkin or non hodgkin | what is the mass
  answer: Lymphoma is the leading possibility in a woman of 24 with night sweats and an anterior mediastinal mass. Hodgkin and primary mediastinal large B-cell lymphoma are the usual types, and only a biopsy separates them.
  shows: a large mass projecting from the left mediastinum and hilum
- asks: whats the differential | could it be a thymoma or teratoma | what about the four ts
  answer: After lymphoma come germ cell and thymic tumours. A teratoma suits her age but rarely causes sweats, thymoma is commoner after forty, and a thyroid mass would extend down from the neck.
  shows: a large mass projecting from the left mediastinum and hilum
- asks: does it explain her symptoms | why the night sweats | is the mass causing the discomfort
  answer: The mass probably explains both symptoms. Its bulk causes chest discomfort, and lymphoma releases inflammatory chemicals that produce drenching sweats, so ask also about fever, weight loss and itching.
- asks: isnt it just a big heart | convince me its not cardiomegaly | could it be a pericardial effusion
  answer: An enlarged heart or pericardial effusion widens the lower outline, usually on both sides. This rounded bulge projects into the left mid zone, with fullness above it, and merely merges with the upper heart border.
  shows: a large mass projecting from the left mediastinum and hilum
- asks: how do you know its anterior | why is the heart border lost | is it in the lung or mediastinum
  answer: The mass erases the upper left heart border, so it must touch the heart, which lies at the front. Its continuity with the full upper mediastinum suggests a mediastinal origin, and CT will confirm that.
  shows: a large mass projecting from the left mediastinum and hilum
- asks: could it be tb | what about sarcoid | night sweats so why not infection
  answer: Tuberculosis causes sweats and mediastinal nodes, but rarely one mass this large, and sarcoidosis is usually symmetrical. Ask about exposure, and send part of the biopsy for mycobacterial culture.
- asks: could it be lung cancer | is it pneumonia | shes only 24 can it be malignant
  answer: Lung carcinoma is exceptionally rare at 24, and pneumonia doesn't form a rounded mass that widens the mediastinum. Her age doesn't make it benign, however, because lymphoma is among the commonest cancers of young adults.
- asks: could it be an aneurysm | is that the pulmonary artery | might it be a cyst
  answer: An aneurysm or cyst can bulge from the mediastinum, but neither would usually cause night sweats. Contrast-enhanced CT will exclude them, which is one reason why it always comes before a needle biopsy.
  shows: a large mass projecting from the left mediastinum and hilum
- asks: why does she already have a picc | is she already on treatment | can we use the line
  answer: The PICC ends in the superior vena cava and can be used if it bleeds back. The history doesn't explain it, but she may already have a diagnosis, so check her notes before breaking news.
  shows: a right PICC ending in the superior vena cava
- asks: should i start steroids | why not give dexamethasone now | do steroids spoil the biopsy
  answer: Avoid steroids before biopsy if she is stable, because they can shrink lymphoma enough to spoil the diagnosis and may trigger tumour lysis. If her airway or circulation is threatened, discuss giving them immediately with haematology.
- asks: is an anaesthetic safe | can she lie flat | how will they biopsy it
  answer: Anaesthesia or sedation can let a large anterior mass compress the airway and heart. Biopsy is therefore usually done under local anaesthetic, from a neck node or by image-guided core, after asking whether she can lie flat.
- asks: could she get svc obstruction | is the airway at risk | what red flags should i look for
  answer: A large anterior mass can compress the veins, airway or heart, even when it projects to the left. Look for facial or arm swelling, stridor, breathlessness lying flat and pulsus paradoxus, and request echocardiography.
  shows: fullness of the left upper mediastinum
- asks: whats the streaky lung beside it | has it invaded the lung | is there infection next to the mass
  answer: The streaks at the outer edge of the mass are probably compressed lung, although direct spread or infection is possible. CT will help to separate these, and antibiotics are needed only if she has signs of infection.
  shows: streaky opacity in the lung beside the mass
- asks: why is the upper mediastinum full | are there more nodes higher up | is the phrenic nerve involved
  answer: The fullness above the main mass is probably more tumour or enlarged nodes. The left dome remains a little lower than the right, so there is no sign of phrenic palsy, and there is no effusion.
  shows: fullness of the left upper mediastinum
- asks: is it curable | whats her prognosis | what treatment will she have
  answer: If this is Hodgkin or primary mediastinal lymphoma, most young patients are cured, even with a bulky mass. Treatment is combination chemotherapy, sometimes with antibodies or radiotherapy, but it must wait for the histology.
- asks: will it affect her fertility | should i do a pregnancy test | why check hcg and afp
  answer: Check hCG and alpha-fetoprotein, both to detect pregnancy before scans and treatment and to look for a germ cell tumour. Fertility preservation should be discussed before chemotherapy, if her condition allows the time.
- asks: shes only 24 can it really be cancer | isnt she too young for this | who gets hodgkins
  answer: Cancer is a real possibility at 24, because Hodgkin lymphoma and primary mediastinal B-cell lymphoma both peak in young adults. They often present with just this sort of mass, and both are usually curable.
  shows: a large mass projecting from the left mediastinum and hilum
- asks: could it be a thymoma | should i ask about myasthenia | is it just her thymus
  answer: A thymoma is less likely, as it usually appears after 40 and seldom causes sweats, and a normal thymus is never this large at 24. Ask about drooping eyelids, double vision and fatigable weakness before any anaesthetic.
  shows: a large mass projecting from the left mediastinum and hilum
- asks: how do they biopsy it | can she have a general anaesthetic | is a fine needle sample enough
  answer: An accessible neck node or an image-guided core of the mass, under local anaesthetic, is the safest route. A fine-needle aspirate isn't enough to classify lymphoma, and general anaesthesia can let the mass compress her airway or heart.
  shows: a large mass projecting from the left mediastinum and hilum
- asks: what should i examine her for | could she have svc obstruction | where do i feel for nodes
  answer: Feel her neck, armpits and groins for nodes, and her abdomen for the liver and spleen. Look for facial swelling, distended veins, stridor and breathlessness lying flat, since signs of compression make this an emergency.
- asks: could it be pneumonia | should i try antibiotics first | why isnt it consolidation
  answer: Pneumonia doesn't produce a large rounded bulge continuous with a full mediastinum. The streaky lung beside it could be compressed or infected, but a trial of antibiotics mustn't delay the CT and biopsy.
  shows: a large mass projecting from the left mediastinum and hilum
- asks: will she be able to have children | does treatment affect fertility | should she freeze her eggs
  answer: Many women remain fertile after lymphoma treatment, but the risk depends on the drugs used. If the diagnosis is confirmed she should be offered urgent fertility advice before starting, provided that the mass allows the time.
- asks: does she need a pet scan | how is it staged | is the fullness above it more nodes
  answer: The fullness above the mass is probably more of the same disease, in nodes or the thymus. Contrast CT maps it first, and confirmed lymphoma is then staged with PET-CT, ideally before any treatment starts.
  shows: fullness of the left upper mediastinum
- asks: could it be tb or sarcoid | is it lung cancer | could it be benign
  answer: Tuberculosis and sarcoidosis enlarge nodes, but seldom make one mass this large, and lung cancer is rare at 24. Only tissue will tell.
