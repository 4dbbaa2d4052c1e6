# Male, 73. Productive cough and fever while on intravenous treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4172601942
answers:
- asks: what do i do next | how would you manage him | what tests should i send
  answer: Assess him for sepsis and send blood count, CRP, sputum, a viral swab and paired PICC and peripheral cultures. Find out what his intravenous treatment is, because that decides how quickly and broadly to treat.
- asks: how urgent is this | who should i call | can he go home
  answer: He needs same-day assessment and discussion with the team running his intravenous treatment. Admit him if he could be neutropenic, has rigors or has abnormal observations; the clear film alone doesn't make home safe.
- asks: does he need antibiotics | treat even with a clear xray | is this neutropenic sepsis
  answer: If he is having chemotherapy or looks septic, give broad-spectrum antibiotics within the hour after cultures. Otherwise decide from his examination and CRP, with a low threshold at 73 and with a line in place.
- asks: should we repeat the film | does he need a ct | any follow up xray
  answer: Repeat the film in two or three days if he isn't improving, since pneumonia may declare itself late. Choose CT if he is immunosuppressed, coughs blood or has a cough that persists unexplained.
- asks: what do i tell him | how do i explain the result | his wife asks if its pneumonia
  answer: 'You could say: "Your X-ray shows no pneumonia. This may be bronchitis, but we also need to check that your line isn''t infected. We''ll take blood and phlegm samples now and decide on treatment straight away."'
- asks: why the cough and fever if its clear | whats the differential | what else could it be
  answer: Acute bronchitis or a respiratory virus would explain both with a normal film. Early pneumonia, an exacerbation of airways disease and PICC infection are the main alternatives, and he could have two problems at once.
- asks: could it still be pneumonia | can consolidation show up late | does dehydration hide it
  answer: Early pneumonia can be invisible, particularly in older or neutropenic patients. If he has focal crackles, hypoxia or a high CRP, treat it clinically and image again rather than relying on this film.
- asks: could it be flu or covid | should he be isolated | is it viral
  answer: Influenza, COVID-19 and RSV commonly cause fever and cough with clear lungs. Swab him and use a side room while waiting, because at 73 he may benefit from early antiviral treatment.
- asks: is the picc infected | should the line come out | how do i check for line sepsis
  answer: The PICC could be the source of fever, though it wouldn't explain the sputum. Inspect the arm and send paired cultures; remove it for shock, pus at the site, or Staphylococcus aureus or Candida in the blood.
  shows: a fine right arm PICC heading into the superior vena cava
- asks: can we use the picc | is the line in the right place | where is the tip
  answer: The PICC heads towards the superior vena cava, but its tip can't be seen. An established line can be used if its earlier position was confirmed, its external length is unchanged and it bleeds back; otherwise image it again.
  shows: a fine right arm PICC heading into the superior vena cava
- asks: why does the line fade out | i cant follow the catheter | how do i see the tip better
  answer: A PICC is very thin, and is easily lost against the pale mediastinum. Magnify and adjust the window, or invert the image; if the tip still can't be seen, say so and get a better penetrated view.
  shows: a fine right arm PICC heading into the superior vena cava
- asks: whats the thread across the right armpit | what kind of line is that | how do you know its a picc
  answer: The fine thread crossing the right axilla is a PICC. You can follow it in from the arm and beneath the clavicle, whereas a jugular or subclavian line would begin at the neck or chest.
  shows: a fine right arm PICC heading into the superior vena cava
- asks: what treatment is he on | why does he have a line | is he on chemo
  answer: The history doesn't say what his intravenous treatment is. A PICC usually means chemotherapy, prolonged antibiotics or nutrition, and you need to know which, since fever on chemotherapy is an emergency.
- asks: is the aorta abnormal | why does it bow to the left | is that an aneurysm
  answer: The descending aorta bows gently to the left because it has lengthened with age. Mild unfolding is very common at 73, doesn't itself indicate an aneurysm and needs no further imaging.
  shows: a mildly unfolded aorta
- asks: why are the outer lower zones grey | is that basal consolidation | are there effusions
  answer: The greyness over both outer lower zones is chest wall soft tissue. It is on both sides and normal vessels run through it, and there is no focal opacity or effusion.
- asks: could it be a pe | might the picc have clotted | does he need a ctpa
  answer: A productive cough with fever favours infection, but a PICC does raise the risk of thrombosis. Scan a swollen arm, and request CT pulmonary angiography if he has pleuritic pain, unexplained hypoxia or tachycardia.
- asks: could it be copd or bronchiectasis | is this an exacerbation | would airways disease show
  answer: COPD and mild bronchiectasis can both have a normal film. Ask about smoking, wheeze and usual sputum; if these episodes recur, arrange spirometry and consider thin-section CT once he has recovered.
- asks: could it be lung cancer or tb | is anything sinister excluded | what if the cough carries on
  answer: No focal opacity is seen, which makes cancer and active tuberculosis less likely without excluding them. A cough lasting over three weeks, weight loss or haemoptysis warrants CT and sputum for mycobacteria.
- asks: is it heart failure | could it be endocarditis | does he need an echo
  answer: A normal heart size with clear lungs and no effusion argues against heart failure. Endocarditis wouldn't show here, so request echocardiography if he has a new murmur or blood cultures grow a typical organism.
- asks: why normal if the aorta is unfolded | doesnt the line make it abnormal | how can i be sure its clear
  answer: Normal here means no acute chest disease; mild unfolding is expected at his age and the line is simply described. Check the apices, hila, behind the heart and below the domes, then trust the result.
- asks: so why is he coughing up sputum | is it bronchitis | could it be a copd flare
  answer: A productive cough with clear lungs is most likely bronchitis, or a flare of COPD or bronchiectasis if he has either. Send sputum and a viral swab, and ask about smoking and wheeze.
- asks: could he be in heart failure | is it overload from the drips | is his heart big
  answer: His heart is of normal size, with clear lungs and no effusion, so the film shows no failure or overload. Fever with sputum points to infection instead.
- asks: how do i find the picc | i cant see any line | why is the catheter so faint
  answer: A PICC is very fine, so it is easily lost against the pale mediastinum. Magnify the right axilla, pick up the thread there and follow it beneath the clavicle, adjusting the contrast as you go.
  shows: a fine right arm PICC heading into the superior vena cava
- asks: could dehydration hide a pneumonia | what if i can hear crackles | do i believe the xray or my stethoscope
  answer: An early film can be clear in pneumonia, and dehydration may contribute in older people. If he has focal crackles with fever, treat him on those findings and repeat the film in a day or two.
- asks: could he still have pneumonia | is it too early to show | could it be pcp or aspiration
  answer: He could still have pneumonia. Early infection or aspiration may take a day or two to show, and longer with a weak immune response, so repeat the film if he doesn't settle.
- asks: are the grey bases consolidation | is that fluid | why are the lower zones hazy
  answer: That is soft tissue. It is the same on both sides, and normal vessels run through it.
