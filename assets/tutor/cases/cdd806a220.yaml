# Male, 25. A long stay in hospital, now drowsy and feverish. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3826985563
answers:
- asks: what do i do next | how would you work him up | what tests for fever and drowsiness
  answer: Assess his airway, conscious level and glucose, then take a blood gas, bloods and peripheral and PICC cultures. Treat suspected sepsis promptly, review his drugs, and examine for meningism or focal signs that would need brain imaging.
- asks: how urgent is it | who should i call | can this wait till the morning
  answer: New drowsiness with fever is an emergency despite the clear film. Call the medical registrar now, and critical care outreach if his conscious level is falling or he can't protect his airway.
- asks: should i start antibiotics | treat even though the chest is clear | does he need the sepsis six
  answer: Fever with new drowsiness warrants treatment as high-risk sepsis, with cultures and intravenous antibiotics within the hour. Use his previous microbiology and local policy, and add cover for meningitis or encephalitis if either is suspected.
- asks: does he need another xray | should we ct his chest | any follow up film
  answer: Repeat the film if he develops a cough or hypoxia, or the fever stays unexplained over a day or two. CT is useful if no source emerges, particularly if he is immunosuppressed.
- asks: what do i tell his family | how do i explain this to his parents | what to say to him
  answer: 'You could say: "His chest X-ray shows no pneumonia, but the temperature and sleepiness worry us and may mean an infection elsewhere. We''re taking tests and starting treatment now, and a senior doctor is coming to see him."'
- asks: why is he febrile with a clear chest | whats the differential | where is the source
  answer: After a long admission, think of the PICC, urine, pressure areas, wounds, Clostridioides difficile and venous thrombosis. With drowsiness, also consider infection of the brain or meninges and drug reactions such as serotonin syndrome.
- asks: why is he drowsy | could it be co2 retention | does the film explain his sleepiness
  answer: The film doesn't explain his drowsiness. Sepsis, sedatives, low glucose, sodium disturbance, carbon dioxide retention, seizures and intracranial disease are all possible, so start with a glucose, blood gas and neurological examination.
- asks: could it be meningitis | does he need a ct head or lp | what about encephalitis
  answer: Meningitis and encephalitis must be considered in anyone febrile and drowsy. Don't delay treatment for tests; a significantly reduced conscious level, seizures or focal signs call for senior review and brain imaging before lumbar puncture.
- asks: could he have aspirated | is it hospital acquired pneumonia | can early pneumonia be missed
  answer: There is no consolidation and both domes are sharp, so established pneumonia is unlikely. A drowsy patient can aspirate before anything shows, so keep him sitting up, hold oral intake until safe and watch his saturations.
- asks: is the picc infected | should the line come out | could this be line sepsis
  answer: The PICC is a leading suspect, although infection can't be seen on a film. Inspect the arm and send paired cultures; remove it if he is shocked, the site is purulent, or Staphylococcus aureus or Candida grows.
  shows: a left arm PICC descending the superior vena cava, its tip indistinct
- asks: can i use the picc | is the line position ok | i cant see the tip
  answer: The PICC follows the right route down the superior vena cava, but its tip is indistinct. Check the earlier confirmed position, external length and blood return; with possible line sepsis, a fresh cannula is sensible meanwhile.
  shows: a left arm PICC descending the superior vena cava, its tip indistinct
- asks: why does the line cross the midline | is it meant to go over to the right | what if it stayed on the left
  answer: A left arm line must cross through the left brachiocephalic vein to reach the superior vena cava on the right. One that stays left may be in a left-sided vena cava, a small vein or an artery.
  shows: a left arm PICC descending the superior vena cava, its tip indistinct
- asks: whats the ring next to the heart | is that circle a cavity | could it be an abscess or tb
  answer: The ring beside the heart is a stud on his gown. It is too perfectly round to be a cavity, and identical ones lie outside the body beside his arms.
  shows: a gown stud over the left chest
- asks: why is the heart so far left | is there mediastinal shift | is the heart displaced
  answer: The heart probably lies to the left because of slight rotation or the shape of his chest. With clear lungs and sharp domes, there is no sign of collapse pulling it or of air or fluid pushing it.
  shows: a heart lying to the left, probably from rotation or chest shape
- asks: is the left lower lobe collapsed | could a mucus plug have pulled it over | anything behind the heart
  answer: Left lower lobe collapse is unlikely, because the left dome stays sharp and there is no focal consolidation. A collapsed lobe would give a dense wedge behind the heart and erase the inner part of the dome.
  shows: a heart lying to the left, probably from rotation or chest shape
- asks: is the heart enlarged | could it be endocarditis | does he need an echo
  answer: The heart size is acceptable for an AP film, but that doesn't exclude endocarditis. Request echocardiography if he has a new murmur, embolic signs or blood cultures growing Staphylococcus aureus or Candida.
- asks: could it be a pe | might he have a dvt | what about a clot after so long in bed
  answer: A long admission and a PICC both raise his risk of thrombosis, and embolism often leaves the film normal. Examine his arms and legs, and request CT pulmonary angiography for unexplained hypoxia or tachycardia.
- asks: why has he been in hospital so long | whats a 25 year old doing with a picc | what is his underlying illness
  answer: The history doesn't say why he was admitted. The PICC suggests prolonged antibiotics, nutrition or chemotherapy, and it matters which, because neutropenia or recent neurosurgery would change the immediate plan.
- asks: does he have pectus | is the film rotated | how do i tell rotation from chest shape
  answer: The film is slightly rotated, which you judge from the clavicles against the spinous processes. A depressed sternum can also move the heart left, and looking at his chest or an old straight film would settle it.
  shows: a heart lying to the left, probably from rotation or chest shape
- asks: how can it be normal when hes so ill | are you sure theres nothing | what was the point of the xray
  answer: A normal film is useful because it makes established pneumonia unlikely and directs the search elsewhere. It says nothing about how ill he is, and severe sepsis often comes with clear lungs.
- asks: what if the line stayed on the left | what is a left sided svc | when would you worry its arterial
  answer: A line that descends on the left may be in a persistent left superior vena cava, a small vein or the aorta. It would need a blood gas or pressure trace before use, but his crosses normally.
  shows: a left arm PICC descending the superior vena cava, its tip indistinct
- asks: could he have pectus | is it his chest shape | what pushes a normal heart leftwards
  answer: A depressed sternum can push a normal heart to the left, and so can slight rotation, which this film has. Look at the front of his chest and at an old film; neither cause needs treatment here.
  shows: a heart lying to the left, probably from rotation or chest shape
- asks: is it safe for him to eat | should he be nil by mouth | how do we protect his airway
  answer: Keep him nil by mouth while he is too drowsy to swallow safely, with his head raised and suction to hand. Call the anaesthetist at once if he isn't protecting his airway or his conscious level falls.
- asks: is the picc too deep | could the tip be in the atrium | does the line need pulling back
  answer: The PICC heads towards the cavoatrial junction, but its tip is indistinct, so there is no basis for pulling it back. Check the insertion film, and get a clearer view if he has new ectopic beats.
  shows: a left arm PICC descending the superior vena cava, its tip indistinct
