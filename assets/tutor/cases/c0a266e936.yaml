# Female, 48. Follow-up after an operation two years ago. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3665160535
answers:
- asks: what do i do next | which tests does she need | does she need admitting
  answer: Compare with her last staging scan, and arrange contrast CT of the chest, abdomen and pelvis with routine bloods and calcium. If she feels well, this can be done urgently as an outpatient through her oncology team.
- asks: does someone need to phone oncology today | how urgent is this | can it wait for her next appointment
  answer: Contact her oncology or surgical team within a working day, and make sure that someone takes responsibility for the result. It becomes an emergency if she has marked breathlessness, significant haemoptysis, new back pain with weakness, or confusion.
- asks: does she need another xray | how will these be followed up | how do we know if treatment works
  answer: Further plain films add little, as she will be followed with CT. The oncology team will take a baseline scan and usually repeat it after two or three months of treatment to measure the response.
- asks: what do i tell her | how do i break the news | she is asking if its back
  answer: 'You could say: "I''m sorry, the X-ray shows several spots in both lungs, and I''m concerned that they may be cancer that has spread. We need a scan, and your specialist team will see you soon to discuss treatment."'
- asks: which primaries do this | what cancer did she have | where have these come from
  answer: The history doesn't name a primary. Bowel, kidney and breast cancers, sarcoma, melanoma and gynaecological tumours all give round lung deposits, and the histology from her operation two years ago probably holds the answer.
- asks: how can she have no symptoms | would she feel these | shouldnt she be breathless
  answer: Lung metastases are often silent, because they lie away from the large airways and leave plenty of working lung. The history gives no symptoms, so ask about cough, haemoptysis, breathlessness, pain and weight loss.
- asks: whats the differential | what else gives multiple round nodules | could they be benign
  answer: Alternatives include septic emboli, fungal infection, granulomatosis with polyangiitis, rheumatoid nodules and sarcoidosis. Numerous solid, well-defined nodules of varying size at follow-up after surgery are metastases until proved otherwise.
- asks: could these be septic emboli | couldnt it be fungal | why not infection
  answer: Septic emboli and fungal nodules tend to be ill-defined or cavitating, in a febrile or immunosuppressed patient. Hers are solid and sharply outlined, so infection is unlikely unless the clinical picture points that way.
- asks: could it be tb | is this miliary disease | might they be old granulomas
  answer: Miliary tuberculosis gives tiny nodules of uniform size, and old granulomas are usually small, calcified and unchanged for years. These nodules and masses vary in size, which is the pattern of metastases.
- asks: what about vasculitis | could it be sarcoid | are they rheumatoid nodules
  answer: Vasculitic and rheumatoid nodules often cavitate and come with sinus, kidney or joint disease, while sarcoid usually gives small nodules with enlarged hila. They are much less likely than metastases here, and biopsy would settle any doubt.
- asks: could it be a new lung cancer | is the big one the primary | why not a lung primary with spread
  answer: A lung primary is less likely, as it usually shows one dominant irregular mass, often with nodes. Many smooth, round lesions in both lungs suggest blood-borne spread from elsewhere, though histology is the final test.
- asks: whats the lump behind the heart | is that shadow by the spine another one | is it a hiatus hernia
  answer: The round shadow beside the spine is another deposit, and one of the larger ones. It is solid, without the gas or fluid level you would look for in a hiatus hernia.
  shows: a larger deposit behind the heart
- asks: what are the clips at the left base | what operation did she have | has she had lung surgery
  answer: The clips, blunt angle and rib deformity suggest earlier surgery on the left, possibly a thoracotomy to remove a lung lesion. The history doesn't say, so check her operation note.
  shows: small clips at the left base
- asks: whats wrong with the left rib | is that a bone met | has she broken a rib
  answer: The left rib deformity looks old, probably from earlier surgery or a healed fracture. A metastasis would usually destroy bone or form a soft tissue mass, and CT will check it.
  shows: an old deformity of a left rib
- asks: is there a left effusion | why is the left angle blunt | should the fluid be tapped
  answer: The slight blunting is probably pleural scarring from surgery, given the clips nearby. If it is new since earlier films, ultrasound or CT should look for fluid, but there is nothing to tap on this appearance alone.
  shows: a blunt left costophrenic angle
- asks: arent those just vessels end on | how do i tell a nodule from a vessel | are the dots near the hilum real
  answer: An end-on vessel is about as wide as the vessels running beside it. The nodules near her right hilum are larger than their neighbours, and there are many more across both lungs.
- asks: why are they different sizes | did they all come at once | how long have they been there
  answer: Varying size suggests that the deposits arrived at different times or grow at different rates. They have probably developed over months, but only comparison with earlier imaging can date them.
- asks: does she need a biopsy | do we need tissue | is the xray enough to diagnose it
  answer: The cancer team will probably want a biopsy if this is her first recurrence, to confirm it and guide drug choice. It may be unnecessary if metastases are already proven, and CT will show the safest target.
- asks: is it curable | can they be cut out | whats her prognosis
  answer: So many deposits in both lungs are rarely removable, so treatment is usually with drugs and aims at control. The outlook ranges from months to many years, depending on the tumour type, and can't be read from a film.
- asks: how do i avoid missing some | where do nodules hide | do i need to count them all
  answer: You needn't count every nodule, but describe the spread and the largest. Search deliberately behind the heart, through the domes, in the cardiophrenic angles and at the apices, since some of her biggest lie in hidden lung.
  shows: a larger deposit behind the heart
