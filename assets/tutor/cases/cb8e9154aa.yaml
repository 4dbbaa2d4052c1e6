# Female, 29. Losing weight, with a cough for a month. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 283283749
answers:
- asks: what happens next | what tests does she need | how do we work this up
  answer: Find her previous imaging and operation details, and arrange prompt contrast-enhanced CT of the chest, abdomen and pelvis. Send routine bloods and a pregnancy test; a biopsy will probably follow.
- asks: how urgent is this | does someone need to phone oncology | does she need admitting
  answer: Contact her previous cancer team, if she has one, or make an urgent suspected cancer referral today, with CT within days. She needs admission only if she is breathless, coughing significant blood or otherwise unwell.
- asks: can we repeat the film after antibiotics | is a six week xray enough | what follow up
  answer: A lobulated mass with a separate nodule and weight loss needs CT now, rather than antibiotics and a repeat film. Make sure that one named clinician is responsible for the result and for seeing her.
- asks: what do i tell her | she asks if its cancer | how do i break this to her
  answer: 'You could say: "The X-ray shows a lump and a smaller spot in your left lung. I''m concerned they could be cancer, although infection can sometimes look similar. We''ll arrange a scan within days and go through it with you."'
- asks: shes only 29 can it be cancer | isnt she too young | how likely is malignancy
  answer: Cancer is uncommon at 29, but a lobulated mass, another nodule, weight loss and previous abdominal surgery make it the leading concern. At her age metastases are likelier than a primary lung carcinoma.
  shows: a lobulated peripheral mass in the left upper zone
- asks: which primaries do this | where has it spread from | what cancer in a young woman
  answer: In a young woman, think of sarcoma, melanoma, adrenal or kidney cancer, germ cell tumours and choriocarcinoma. The clips suggest a left upper abdominal origin, but the history doesn't confirm any previous tumour.
- asks: whats the differential | what else could the mass be | could it be benign
  answer: Metastases come first, followed by lymphoma, a primary lung or pleural tumour, tuberculosis, fungal infection and granulomatosis with polyangiitis. CT narrows that list, but tissue is usually needed to finish it.
  shows: a lobulated peripheral mass in the left upper zone
- asks: could it be tb | cough and weight loss so why not tuberculosis | should i send sputum
  answer: Tuberculosis fits her age and symptoms, so send sputum and offer an HIV test. It usually gives patchy shadowing or cavities, however, and a lobulated mass with a separate nodule and clips favours metastases.
  shows: a lobulated peripheral mass in the left upper zone
- asks: could it be pneumonia or an abscess | is it fungal or septic emboli | why not infection
  answer: Round pneumonia, abscess and septic emboli usually cause an acute febrile illness, and the last two often cavitate. Weight loss with a lobulated mass favours tumour, though biopsy material should be cultured too.
  shows: a lobulated peripheral mass in the left upper zone
- asks: could it be lymphoma | is it a primary lung cancer | how do you know its secondary
  answer: Lymphoma or a lung primary is possible, and only tissue can decide. Lymphoma usually enlarges mediastinal nodes as well, while several rounded lesions with evidence of earlier surgery point towards secondary deposits.
- asks: does it explain her symptoms | why is she losing weight | would this cause a cough
  answer: A lung mass can explain her cough, and active malignancy or chronic infection would explain the weight loss. Ask about pain, fever, sweats and haemoptysis, and examine her abdomen, breasts, skin and nodes.
- asks: what are the clips | did they take her kidney out | what surgery has she had
  answer: The clips under the left dome mark earlier abdominal surgery, possibly on the kidney, adrenal, spleen, stomach or pancreas. The history doesn't say, so ask her and obtain the pathology report.
  shows: clips beneath the left hemidiaphragm
- asks: whats the small spot near the left hilum | is there a second lesion | why does the nodule matter
  answer: A separate small nodule lies between the mass and the left hilum. It matters because more than one rounded lesion makes blood-borne spread likelier than a single benign or primary tumour.
  shows: a small nodule lateral to the left hilum
- asks: is there another by the heart | how many lesions are there | is the faint one a nipple
  answer: There are two definite lesions and a questionable faint nodule beside the left heart border. That one could be a vessel or other overlap; CT will decide, and may well show more.
  shows: a possible faint nodule beside the left heart border
- asks: is it into the ribs | is it pleural or lung | is it invading the chest wall
  answer: The mass lies against the outer chest wall, but contact doesn't prove invasion or a pleural origin. Local pain would be suspicious, and CT will show the ribs and pleura properly.
  shows: a lobulated peripheral mass in the left upper zone
- asks: how will they biopsy it | would bronchoscopy reach it | does she need tissue
  answer: A peripheral mass against the chest wall suits a needle biopsy guided by CT or ultrasound, rather than bronchoscopy. The specialist team should plan it after staging, and exclude phaeochromocytoma first if her earlier surgery was adrenal.
  shows: a lobulated peripheral mass in the left upper zone
- asks: is it curable | whats her prognosis | what treatment would she get
  answer: Her outlook depends almost entirely on the tumour type. Some cancers of young adults are curable even in the lungs, and a few deposits can sometimes be removed, so avoid predictions before histology and staging.
- asks: what if shes pregnant | should i check hcg | does fertility need discussing
  answer: Check hCG, both because pregnancy affects the choice of imaging and because trophoblastic tumours spread to the lungs. Pregnancy shouldn't stop essential tests, and fertility preservation should be discussed before any chemotherapy.
- asks: why are the lungs so big | what are the shadows at both bases | is the lower zone haze disease
  answer: The smooth shadows over both lower zones are the breasts, and there is no effusion. The lungs are large, which in a young woman may simply reflect a full breath.
  shows: the right breast shadow
- asks: how do i avoid missing the nodule | i only saw the big one | why does lobulated matter
  answer: After finding a mass, start again and search both lungs as though you had found nothing. A lobulated outline suggests uneven tumour growth, so it should send you looking for further nodules and for surgical clips.
  shows: a small nodule lateral to the left hilum
- asks: should i do a pregnancy test | could it be choriocarcinoma | which tumour markers would you send
  answer: Check her hCG, both before CT and because choriocarcinoma spreads to the lungs of young women and is highly curable. Add AFP and LDH for germ cell tumours, with other markers guided by her earlier surgery.
- asks: is there a third one by the heart | is that lower spot a nipple | whats next to the left heart border
  answer: There is a questionable faint nodule beside the left heart border, which could also be a nipple or crossing vessels. It doesn't change the plan, since CT will count the lesions properly.
  shows: a possible faint nodule beside the left heart border
- asks: could it be from a breast cancer | should i examine her breasts | where do i look for the primary
  answer: Start with the records of her abdominal surgery, which is the strongest clue. Then examine her breasts, skin, thyroid, lymph nodes, abdomen and limbs, since breast cancer, melanoma and sarcoma all occur at her age.
- asks: could it be a new primary | how do you know its mets | doesnt a smooth edge mean benign
  answer: Metastases are typically round and sharply outlined, so a smooth edge is no comfort, and there is more than one lesion. Only tissue can exclude a primary.
- asks: how do i avoid missing the second one | why did i stop after one | are there more
  answer: After finding one, start again, and search the hila, behind the heart and below the domes. CT often shows more than the film.
- asks: can it be cancer at 29 | shes so young | what cancers do this at her age
  answer: Lung cancer is rare at 29, but metastases from a sarcoma, or an adrenal, kidney or germ cell tumour, are not. The clips suggest an earlier operation, perhaps for one of those.
