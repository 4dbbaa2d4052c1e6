# Female, 33. Aching in the chest and limbs since yesterday. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 183075
answers:
- asks: what do we do next | what tests does she need | how would you manage her
  answer: Give pain relief and check observations, an ECG, troponin, CRP, blood count with reticulocytes and a pregnancy test. Ask about sickle cell disease and heart problems, compare old films and arrange echocardiography.
- asks: how urgent is this | can she go home | who should i call
  answer: Chest pain with a large heart at 33 needs same-day senior assessment before discharge is considered. Call cardiology for an abnormal ECG, raised troponin or low blood pressure, and haematology if she has sickle cell disease.
- asks: should we repeat it as a pa | does she need another xray | what follow up
  answer: A PA film would measure the heart more fairly, but echocardiography is more useful. Repeat the film promptly if she develops fever, cough or hypoxia, paying attention to the right base.
- asks: what do i tell her | how do i explain the big heart | she asks if its serious
  answer: 'You could say: "There''s no obvious pneumonia, but your heart looks larger than expected. That may be long-standing, so we''ll check old pictures and do a tracing, blood tests and probably an ultrasound. Meanwhile, let''s treat your pain."'
- asks: why is her heart big at 33 | whats the differential | what could cause this
  answer: Chronic anaemia, cardiomyopathy, myocarditis, pericardial fluid, and valve or congenital disease are the main possibilities at her age. Old films showing whether the enlargement is new would narrow that list quickly.
  shows: an enlarged heart
- asks: does it explain the aching | why do her limbs hurt too | what links the pain and the heart
  answer: A large heart doesn't itself cause aching limbs, so look for one illness behind both. A sickle cell crisis, a viral infection with myopericarditis, or lupus could each do that.
- asks: could it be sickle cell | is this a painful crisis | does anaemia enlarge the heart
  answer: A sickle crisis would fit chest and limb pain, with a heart enlarged by chronic anaemia. The history doesn't say she has it, so ask; if she does, give strong analgesia within thirty minutes.
- asks: is it acute chest syndrome | could the right base be early consolidation | what if her sats drop
  answer: There is no lobar consolidation, and mildly coarse markings aren't enough to diagnose acute chest syndrome. If she has sickle cell disease, fever or falling saturations should prompt a repeat film and an urgent haematology call.
  shows: mildly coarse markings at the right base
- asks: could it be myocarditis | is it a viral illness | should i send a troponin
  answer: Myocarditis is an important possibility with chest pain and aching muscles, though the heart often stays normal in size early on. Check an ECG and troponin, and admit her for monitoring and echocardiography if either is abnormal.
- asks: could it be a pericardial effusion | is it pericarditis | what about tamponade
  answer: Pericardial fluid can give a large outline without oedema, and a film can't exclude it. Ask about pain eased by leaning forwards; tachycardia, hypotension or raised neck veins calls for immediate echocardiography.
  shows: an enlarged heart
- asks: isnt it just the ap projection | can you call cardiomegaly on a portable | convince me its really enlarged
  answer: An AP view magnifies the heart, but hers fills nearly two thirds of the chest despite a good breath. With the apex almost at the left ribs, magnification is unlikely to explain it all.
  shows: an enlarged heart
- asks: is she in heart failure | is there oedema | does she need diuretics
  answer: There is no overt oedema or effusion, so the film gives no reason for diuretics. The ventricle could still be weak, so examine her and check natriuretic peptide if she is breathless.
- asks: could it be a pe | should i do a d-dimer | does she need a ctpa
  answer: Embolism wouldn't explain aching in all her limbs or so large a heart, but the film can't exclude it. Use the Wells score if she has pleuritic pain, breathlessness, hypoxia or one swollen leg.
- asks: could it be peripartum cardiomyopathy | what if shes pregnant | does recent childbirth matter
  answer: Ask about pregnancy and recent delivery, which the history doesn't mention. Cardiomyopathy can appear in late pregnancy or the months afterwards, and a large heart at that time needs same-day echocardiography.
- asks: could it be lupus | is it autoimmune | should i send an ana
  answer: Lupus can cause joint and muscle pain with pericarditis and an effusion in a young woman. Ask about rashes, mouth ulcers and Raynaud's phenomenon, dip the urine, and send autoantibodies if the picture fits.
- asks: is it a heart attack | could it be coronary at her age | what about dissection
  answer: Myocardial infarction and aortic dissection are uncommon at 33, and generalised aching is unlike either. An ECG and troponin are still needed, with urgent CT if the pain was abrupt and severe or her pulses differ.
- asks: why is the right base streaky | is that pneumonia | does she need antibiotics
  answer: The right basal markings are only mildly coarse, and may be crowded vessels or slight scarring. They don't justify antibiotics alone, but fever, cough or crackles there would change that.
  shows: mildly coarse markings at the right base
- asks: whats the thin white arc at the left base | is that free air under the diaphragm | is that line atelectasis
  answer: The thin white arc at the left base is the diaphragm and stomach wall together, outlined by lung above and gastric gas below. It is normal, and doesn't indicate perforation or collapse.
- asks: does she need an echo | what would echocardiography show | can the scan wait
  answer: She should have echocardiography unless the enlargement is already explained, to show chamber size, function, valves and fluid. It is needed today if the ECG or troponin is abnormal or she is unwell.
- asks: how do i judge heart size on ap | how should i word it | which chamber is big
  answer: On an AP film, ignore borderline enlargement but report a heart this wide as enlarged even allowing for projection. Don't try to name the chamber, which needs echocardiography.
  shows: an enlarged heart
- asks: could it be a heart attack | can a 33 year old have an mi | does she need a troponin
  answer: A heart attack is uncommon at 33, but chest pain with a large heart needs an ECG and troponin now. A raised troponin could also mean myocarditis, or coronary dissection if she has recently given birth.
- asks: how would you treat a sickle crisis | what if she does have sickle cell | what pain relief should she get
  answer: If this is a sickle crisis, she needs strong pain relief within thirty minutes, hydration and oxygen if hypoxic. Send a blood count, reticulocytes and a group and save, and ring haematology; the history doesn't confirm the diagnosis.
- asks: has it got big since yesterday | is this old or new | how long has her heart been like this
  answer: One film can't date it, but heart muscle doesn't usually dilate this much in a day, so it is probably long-standing. If a recent film was normal, suspect pericardial fluid and get an echocardiogram urgently.
  shows: an enlarged heart
- asks: could she have been born with it | is it an asd or valve disease | might it be inherited cardiomyopathy
  answer: An undiagnosed septal defect, valve disease or inherited cardiomyopathy could each enlarge the heart at 33. Listen for murmurs and ask about rheumatic fever and sudden deaths in the family; the echocardiogram should separate them.
  shows: an enlarged heart
- asks: is the left base hiding something | could there be pneumonia behind the heart | why is the left lower zone white
  answer: The left lower zone looks white because the large heart reaches almost to the ribs. The left dome can still be seen through it, which argues against collapse or consolidation behind, and there is no effusion.
  shows: an enlarged heart
- asks: can i call it on an ap film | is it just magnification | should i get a pa
  answer: An AP film magnifies the heart, but not to nearly two thirds of the chest on a good breath. A PA film or an old one would confirm it.
  shows: an enlarged heart
- asks: is the right base pneumonia | could it be acute chest syndrome | what are the coarse markings
  answer: The markings there are mildly prominent, with no lobar consolidation. Repeat the film if she becomes febrile or hypoxic.
  shows: mildly coarse markings at the right base
