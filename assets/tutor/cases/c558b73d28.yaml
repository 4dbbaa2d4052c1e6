# Female, 52. High temperature and a rising oxygen requirement. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1362218104
answers:
- asks: what do we do now | how should she be treated | what tests does she need
  answer: Give oxygen, take blood cultures, a gas and lactate, and start intravenous antibiotics for severe pneumonia within the hour. Send sputum, viral swabs and urinary antigens, give fluids carefully and arrange pleural ultrasound.
- asks: how urgent is this | who do i ring | does she need icu
  answer: She needs senior review now, because both lungs are involved and her oxygen requirement is rising. Call the medical registrar and critical care outreach, and don't be reassured by a low CURB-65 score at her age.
- asks: when do we repeat the film | does she need a ct | what follow up
  answer: Repeat the film if she worsens, and obtain a PA film about six weeks after treatment to review the lungs and right hilum. CT is for failure to improve, suspected empyema or abscess, or persistent shadowing.
- asks: what do i tell her | how do i explain this to her family | she asks how serious it is
  answer: 'You could say: "You have pneumonia in both lungs, worse on the left, which is why you need oxygen. It''s serious but treatable. We''re starting antibiotics into a vein now, and will scan for any fluid around the lung."'
- asks: what bug is it | which antibiotics should she have | could it be legionella
  answer: Pneumococcus is commonest, but severe bilateral disease also raises Legionella, influenza and Staphylococcus aureus. Follow local policy, usually a beta-lactam with a macrolide, or the hospital-acquired regimen if she was already an inpatient.
- asks: whats the differential | does it explain her fever and hypoxia | what else could it be
  answer: Bilateral pneumonia readily explains her fever and oxygen requirement. Aspiration, added oedema, ARDS and haemorrhage are the main alternatives, and basal collapse from an abdominal problem is worth considering too.
- asks: is it an effusion or consolidation | does the fluid need tapping | could it be an empyema
  answer: The left base is probably both consolidated lung and fluid, and ultrasound will separate them. Sample any significant effusion; pus, organisms or a pH of 7.2 or below means that it needs a chest drain.
  shows: a probable left effusion
- asks: is the left lower lobe collapsed | could it be a mucus plug | how do you tell collapse from pneumonia
  answer: Collapse would pull the heart and hilum towards the opacity, which is hard to judge on this rotated film. Shadowing spreading upwards, a second patch on the right and high fever favour consolidation, though some collapse may coexist.
  shows: dense consolidation in the left lower zone
- asks: is it pulmonary oedema | should i give furosemide or fluids | could it be heart failure
  answer: The lopsided shadowing and high fever favour pneumonia, although the perihilar haze may be added oedema. Examine her and use ultrasound; give small, reassessed fluid boluses if she is hypotensive, and diuretics only for clear overload.
  shows: haze around the left hilum
- asks: is this ards | will she need ventilating | would high flow or cpap help
  answer: Bilateral shadowing with worsening hypoxia may become ARDS, depending on her blood gases. High-flow oxygen can help under critical care supervision, but tiring, drowsiness or a still rising requirement means considering intubation.
- asks: could she have aspirated | why both bases | does she need anaerobic cover
  answer: Aspiration favours the lower lobes and would fit this distribution. The history doesn't mention vomiting, drowsiness or swallowing trouble, so ask; standard antibiotics are usually adequate unless there is an abscess or empyema.
  shows: patchy consolidation at the right base
- asks: could it be covid or flu | should she be isolated | is it viral
  answer: Influenza or COVID-19 could be responsible or could have preceded a bacterial infection, so swab and isolate her. Dense basal consolidation with probable fluid is more typical of bacteria, so give antibiotics regardless.
- asks: could it be a pe | does she need a ctpa | is that an infarct
  answer: Extensive consolidation with a high fever is enough to explain her hypoxia, so CT pulmonary angiography isn't needed initially. Give thromboprophylaxis if safe, and reconsider if she deteriorates without the film changing.
- asks: is the right lung affected too | i only saw the left base | why is the right dome still sharp
  answer: There is patchy consolidation at the right base too, which makes this a bilateral pneumonia. The right dome stays sharp because aerated lung still lies against it, whereas the left touches solid lung.
  shows: patchy consolidation at the right base
- asks: why is the right hilum bulky | could there be a cancer underneath | are those lymph nodes
  answer: The fullness at and above the right hilum may be due to rotation, vessels or reactive nodes. A mass can't be excluded on this film, so recheck it on a PA view after treatment, with CT if it persists.
  shows: fullness at and above the right hilum
- asks: is the heart enlarged | does she need an echo | can you judge the heart size
  answer: Heart size can't be judged reliably on a shallow, rotated AP film with part of the outline hidden. Request echocardiography if she has signs of failure, a murmur or shock, and reassess on the follow-up film.
  shows: a possibly enlarged heart, partly hidden
- asks: what are the clips | has she had her spleen out | does the abdominal surgery matter
  answer: The clips show previous left upper abdominal surgery, which the history doesn't name. Ask whether her spleen was removed, since that risks overwhelming pneumococcal infection; if the surgery was recent, consider a subphrenic collection.
  shows: clips in the left upper abdomen
- asks: whats the tube at her neck | is that a central line | what are the round studs
  answer: The tubing at her neck is carrying oxygen, and the studs are monitoring electrodes on her skin. All lie outside the body, so don't mistake them for a central line or lung nodules.
  shows: oxygen tubing at the neck
- asks: which lobe is it | why has the left dome vanished | how do i spot it behind the heart
  answer: 'The lost left dome places the disease in the lower lobe, which rests on it. Compare the heart on either side of the spine: the left half is much whiter because the lung behind it is airless.'
  shows: dense consolidation in the left lower zone
- asks: how long will she take to recover | whats her prognosis | when can she go home
  answer: Most people of her age recover, though bilateral pneumonia with rising oxygen needs is dangerous in the first few days. She can go home once stable off oxygen; cough and tiredness may last for weeks or months.
- asks: which antibiotics would you give | is this hospital or community acquired | does she need iv treatment
  answer: She needs prompt intravenous antibiotics by the local guideline, commonly co-amoxiclav with clarithromycin for severe community-acquired pneumonia. The history doesn't say where it began; onset after two days in hospital, or immunosuppression, calls for different cover.
- asks: should i give fluids or furosemide | is a bolus safe | what if her blood pressure drops
  answer: If she is hypotensive or has a raised lactate, give small fluid boluses and reassess after each, since there may be some oedema. Don't give a diuretic on this film alone, and involve critical care early if she doesn't respond.
- asks: what if she doesnt improve | when would you get a ct | how soon should the fever settle
  answer: Her fever and oxygen need should begin to improve within two or three days. If they don't, review the cultures and rescan the left pleura, then get CT to look for an empyema, abscess or obstructed bronchus.
  shows: a probable left effusion
- asks: is the right hilum abnormal | could there be a cancer | does she need a follow up film
  answer: The right hilar region is full, perhaps only from rotation. Repeat a PA film after treatment, and get CT if it remains.
  shows: fullness at and above the right hilum
