# Male, 29. Losing weight, and increasingly breathless over a month. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1188140563
answers:
- asks: what do i do next | how should he be managed | does he need admitting
  answer: Admit him for ultrasound-guided sampling and controlled drainage, followed by contrast CT. Examine his nodes and testes, and send a blood count, clotting, LDH, germ cell tumour markers and an HIV test.
  shows: fluid that fills the left side of the chest
- asks: how urgent is this | should it be drained tonight | who do i ring
  answer: Tell the medical or respiratory team today, as the mediastinum is displaced. Drainage is safest in working hours if he is stable, but hypoxia, distress, sepsis or low blood pressure means doing it tonight under ultrasound.
- asks: when do i repeat the film | what follow up does he need | what if the tap is inconclusive
  answer: Repeat the film after drainage, and have the pleural team review the results within days. If the fluid gives no diagnosis, he needs a pleural or node biopsy, for both histology and tuberculosis culture.
- asks: what do i tell him | he asks if its cancer | how do i explain the fluid
  answer: 'You could say: "A lot of fluid has collected around your left lung, and draining it should ease your breathing. It could be an infection such as TB, or sometimes a cancer, so we''ll test the fluid and arrange a scan."'
- asks: what has caused it | why would a 29 year old get this | whats the likeliest diagnosis
  answer: Tuberculosis and lymphoma are probably the two leading causes at 29, with a month of symptoms and weight loss. A germ cell tumour, sarcoma or slow empyema is also possible, and the film can't choose between them.
- asks: does it explain his symptoms | why is he losing weight | how many litres is that
  answer: The effusion, probably three litres or more, explains his breathlessness by compressing the lung and hampering the diaphragm. Weight loss points to the disease behind it, most likely chronic infection or malignancy.
  shows: fluid that fills the left side of the chest
- asks: could it be tb | how do i test for pleural tuberculosis | should he be isolated
  answer: Tuberculosis is a strong possibility and typically gives a lymphocytic exudate with raised adenosine deaminase. Fluid culture is often negative, so pleural biopsy helps; send sputum and isolate him until lung involvement has been assessed.
- asks: could it be lymphoma | hes only 29 can it be cancer | why examine the testes
  answer: Cancer is possible at 29, particularly lymphoma or a germ cell tumour from the testis or mediastinum. Both are often curable, so get CT, markers and tissue quickly, and avoid steroids before a biopsy.
- asks: why isnt it collapse | how do i tell fluid from a collapsed lung | whats the differential for a white out
  answer: Collapse and pneumonectomy pull the mediastinum towards the white side, and consolidation leaves it central. His heart and trachea are pushed away, so the left side has gained volume, which almost always means fluid.
  shows: fluid that fills the left side of the chest
- asks: could it be an empyema | is this pneumonia | does he need antibiotics
  answer: A slow empyema can cause weight loss and breathlessness, though pneumonia alone wouldn't displace the heart. Give antibiotics if he is febrile or septic, and drain fully if the fluid is pus or its pH is 7.2 or less.
- asks: could it be a huge tumour | is it solid rather than fluid | why ultrasound first
  answer: A large mass can fill the chest or hide within an effusion, and the film can't tell solid from liquid. Ultrasound confirms fluid and shows a safe site away from the diaphragm, spleen and heart.
  shows: fluid that fills the left side of the chest
- asks: could it be heart failure | is the heart enlarged | why does the heart bulge to the right
  answer: The heart bulges to the right because it is pushed, and its size can't be judged with the left border hidden. Heart failure rarely causes a massive one-sided effusion, but check for pericardial fluid during the ultrasound.
- asks: could it be blood or chyle | what if the fluid is milky | what about pancreatitis
  answer: Blood, chyle and pancreatic fluid can all fill one side and look identical on a film. Ask about injury and abdominal pain, and add haematocrit, triglycerides or amylase as appropriate; chyle would raise suspicion of lymphoma.
- asks: what do i send the fluid for | which tests on the tap | is it an exudate
  answer: Expect an exudate, and send protein and LDH with paired serum, glucose, pH, routine and tuberculosis cultures, and a generous cytology sample. At his age, add flow cytometry for lymphoma and adenosine deaminase if available.
- asks: how much can i drain at once | what is the risk of reexpansion oedema | why not empty it completely
  answer: Remove no more than about one and a half litres at first, stopping earlier for chest tightness or persistent cough. A lung compressed for weeks can develop re-expansion oedema if emptied quickly, particularly in a young patient.
- asks: whats the dark cap at the apex | is that a pneumothorax at the top | why is there still some air
  answer: The cap of air is probably the last aerated part of the left upper lobe, above the fluid. Pleural air would give a ruler-straight fluid level, and no pneumothorax is reported.
  shows: fluid that fills the left side of the chest
- asks: is this a tension effusion | is the tracheal shift dangerous | does he need needle decompression
  answer: The shift shows that the fluid is under some pressure, but tension is a clinical diagnosis. Tachycardia, low blood pressure or distended neck veins needs urgent ultrasound-guided drainage of fluid, rather than a needle at the front for air.
- asks: ct before or after the drain | why not scan him first | what will ct add
  answer: Relieve his breathlessness first, then get contrast CT while some fluid remains, which shows the pleura well. It looks for nodes, a mediastinal mass, pleural thickening and lung disease, and should include the abdomen and pelvis.
- asks: will it come back | will his lung reexpand | whats his outlook
  answer: The lung will probably re-expand, unless a thick pleural rind or blocked bronchus holds it down. The fluid may return until its cause is treated, but the likeliest causes at his age are often curable.
- asks: how do i read a white out next time | what should i look at first | what would i find on examination
  answer: Find the trachea and heart first, and decide whether they are pushed, pulled or central. At the bedside, expect a stony dull, silent left chest, with the trachea leaning to the right.
  shows: fluid that fills the left side of the chest
