# Female, 60. Tired and short of breath during intravenous therapy. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1274229039
answers:
- asks: what do we do next | what tests does she need | does she need an echo
  answer: Check her pulse, blood pressure, neck veins and saturations, then an ECG, troponin, natriuretic peptide, blood count and renal function. She needs an echocardiogram, and old films will show whether the enlargement is new.
- asks: how urgent is this | who do i call | can she go home
  answer: She needs same-day senior assessment, and shouldn't leave until a significant pericardial effusion has been considered. Call cardiology immediately for low blood pressure, tachycardia, raised neck veins or pulsus paradoxus.
- asks: should we repeat it as a pa | does she need another xray | what follow up
  answer: A PA film would measure the heart more accurately, but shouldn't delay echocardiography, which answers the real question. Further follow-up depends on whether that shows fluid, a weak ventricle or valve disease.
- asks: what do i tell her | how do i explain the big heart | she asks whats wrong
  answer: 'You could say: "Your heart looks larger than it should, which may be why you''re tired and breathless. It could be the muscle or fluid around it. An ultrasound scan will tell us which, and both can be treated."'
- asks: why is her heart so big | whats the differential | what causes this
  answer: The main possibilities are a dilated cardiomyopathy, valve disease, hypertensive or ischaemic damage, and a pericardial effusion. Her intravenous treatment or the illness behind it may be responsible, but the history doesn't name either.
  shows: a markedly enlarged heart
- asks: does it explain the breathlessness | why is she breathless with clear lungs | is this why shes tired
  answer: A weak heart or pericardial fluid can limit cardiac output and cause both symptoms without flooding the lungs. Check for anaemia, infection and embolism too, as the enlargement may be long-standing.
- asks: could it be a pericardial effusion | is this a water bottle heart | fluid or big chambers how do you tell
  answer: Pericardial fluid could well contribute, since a very large heart without oedema is typical of it. Rapid growth between films would support that, but only echocardiography reliably separates fluid from large chambers.
  shows: a markedly enlarged heart
- asks: is it tamponade | what signs should i look for | does she need a pericardial drain
  answer: Tamponade is diagnosed at the bedside and by echocardiography, never by a film. Look for tachycardia, hypotension, raised neck veins and pulsus paradoxus; if present, call cardiology immediately about drainage.
- asks: is she in heart failure | should i give furosemide | is there pulmonary oedema
  answer: There is no overt oedema or large effusion, although heart failure can exist without them. Don't give a diuretic on heart size alone, because it can cause collapse if the problem is tamponade.
- asks: could chemo have done this | is it drug cardiotoxicity | should we stop the infusion
  answer: Anthracyclines, trastuzumab and immunotherapy can damage the heart, but the history doesn't say she is having them. Pause an infusion if symptoms began during it, and ask the prescribing team before any further treatment.
- asks: isnt it just ap magnification | can you call cardiomegaly on a portable | convince me its really big
  answer: An AP film enlarges the heart only modestly. Hers fills about two thirds of the chest and almost reaches the left wall, which is well beyond what projection could explain.
  shows: a markedly enlarged heart
- asks: could it be a pe | does she need a ctpa | might the picc have caused a clot
  answer: Embolism is possible with a PICC and breathlessness, though it wouldn't acutely make the heart this large. Get the echocardiogram first if you can, because anticoagulation is hazardous with a significant pericardial effusion.
- asks: could it be endocarditis | is a leaking valve the cause | what if shes on iv antibiotics
  answer: Endocarditis with a leaking valve could cause fatigue, breathlessness and a large heart, and a PICC is a route for infection. Listen for murmurs, and take three sets of blood cultures if she is febrile.
- asks: is the picc ok | can we use the line | why does the line cross the chest
  answer: The PICC crosses from the left arm through the brachiocephalic vein and ends in the superior vena cava, which is correct. It can be used if it aspirates normally, with care over fluid volumes.
  shows: a left PICC ending in the superior vena cava
- asks: could the line have perforated the heart | can a picc cause tamponade | is the catheter to blame
  answer: Perforation by a catheter is rare, and this tip lies in the superior vena cava rather than the heart. If she collapses during an infusion, stop it at once and get emergency help and echocardiography.
  shows: a left PICC ending in the superior vena cava
- asks: whats the object over the mediastinum | has she swallowed something | is that a valve or a pendant
  answer: The object over the mediastinum is a pendant on her necklace. Follow its chain up to the neck and you can see that it lies outside her, rather than being swallowed or implanted.
  shows: a necklace and pendant
- asks: what are the little hooks | are those sternal wires | small metal bits on the film
  answer: The small metal shapes are hooks on her clothing. They lie outside the body and aren't evidence of heart surgery, which would leave a vertical row of wire loops over the sternum.
  shows: clothing hooks
- asks: whats the speckled stuff in the abdomen | is that pancreatic calcification | white dots under the left dome
  answer: The speckled density in the left abdomen is probably bowel contents, such as tablet residue or old contrast. It is unrelated to her heart, and needs attention only if she has abdominal symptoms.
  shows: speckled density in the left abdomen, probably bowel contents
- asks: what treatment is she having | why has she got a picc | does she have cancer
  answer: The history says only intravenous therapy, which could mean chemotherapy, antibiotics or nutrition. Find out, because cancer would raise the chance of a malignant pericardial effusion or drug injury to the heart.
- asks: which chamber is enlarged | how do i measure it | what is the cardiothoracic ratio
  answer: The heart spans about two thirds of the inner width of the chest, against a normal limit of half on a PA film. An AP film can't reliably say which chambers are responsible.
  shows: a markedly enlarged heart
- asks: what iv therapy is she on | why does she have a picc | is she having chemo or antibiotics
  answer: The history doesn't name her therapy, and it is worth finding out. Chemotherapy would raise heart muscle damage or malignant pericardial fluid, while prolonged antibiotics would raise endocarditis with a leaking valve.
  shows: a left PICC ending in the superior vena cava
- asks: what would the ecg show | what is electrical alternans | how do i check for pulsus paradoxus
  answer: A large pericardial effusion may give a fast rate with small complexes that alternate in height. A fall in systolic pressure of over 10 mmHg on breathing in suggests tamponade, but normal findings don't replace an echocardiogram.
- asks: what if the echo shows fluid | would she need a pericardial drain | how is an effusion round the heart treated
  answer: Pericardial fluid that is compressing the heart needs urgent drainage by a cardiologist, guided by ultrasound. If she is stable, it may be watched or sampled for cancer and infection while the cause is treated.
- asks: should her treatment be stopped | can the next infusion go ahead | can she go home after this
  answer: She should be assessed before she goes home or has another dose of anything that can harm the heart. Her own team should decide today, since essential treatment such as antibiotics usually continues.
- asks: why is her heart big | could it be from chemo or anaemia | is she in failure
  answer: Chemotherapy, anaemia, valve disease and pericardial fluid are all possible. There is no overt oedema, so the film doesn't show failure.
