# Male, 52. Tired and short of breath for a week. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3551258871
answers:
- asks: what should i do for him now | whats the treatment | admit or send home
  answer: Admit him, sit him up and give an intravenous loop diuretic, with oxygen if he is hypoxic. He needs an ECG, troponin, natriuretic peptide, blood count and renal function, then an early echocardiogram.
- asks: how urgent is it | do i ring cardiology tonight | who needs to know about this
  answer: Tell the medical registrar now, as he needs treatment today and the heart failure team within a day. Low blood pressure, ischaemia on the ECG or worsening hypoxia means ringing cardiology and critical care immediately.
- asks: should i repeat the film | what follow up does he need | when will the lungs clear
  answer: Repeat a well-penetrated film after a few days of diuresis, to check that the haze clears and to see the left base. The heart will probably stay large, and he needs specialist review within two weeks of discharge.
- asks: what do i say to him | how do i explain heart failure kindly | he wants to know whats wrong
  answer: 'You could say: "Your heart is enlarged and doesn''t seem to be keeping up, so fluid has collected in your lungs. Medicine should ease your breathing, and we''d like to keep you in for a heart scan to find the cause."'
- asks: what has caused this | why is his heart so big | why failure at only 52
  answer: Coronary disease, hypertension, dilated cardiomyopathy and valve disease are the likeliest causes at 52, and the history doesn't say which. Ask about chest pain, alcohol, previous chemotherapy and family history, and get an echocardiogram.
  shows: a markedly enlarged heart
- asks: does this explain the tiredness | why is he short of breath | do his symptoms match
  answer: Heart failure explains both complaints, as low output makes him tired and wet lungs make him breathless. Check for anaemia, thyroid disease and renal impairment too, since each can add to it.
- asks: whats the differential here | what else could look like this | other causes of big heart and hazy lungs
  answer: The main alternatives are a pericardial effusion, renal fluid overload, or infection in someone who already has a big heart. Heart size, upper zone vessels and bilateral haze all agree, so failure comes first.
- asks: could the right base be pneumonia | does he need antibiotics | how do i tell infection from oedema
  answer: The right base is probably oedema, because the left lung is hazy too and the upper zone vessels are distended. Add antibiotics only for fever, purulent sputum or convincing blood results, and reconsider if it persists after diuresis.
  shows: oedema in the right lung, greatest at the base
- asks: could it be a pericardial effusion | is this tamponade | is the heart big or just surrounded by fluid
  answer: A pericardial effusion can't be excluded with a heart shadow this large, although congested lungs favour a failing muscle. Echocardiography separates them, and should be done immediately if he has low pressure and raised neck veins.
  shows: a markedly enlarged heart
- asks: could he have had a heart attack | is this a silent mi | do i need a troponin
  answer: A recent infarct could have tipped him into failure, even without pain, so do an ECG and troponin now. It wouldn't usually enlarge the heart this much in a week, so there is probably older disease too.
- asks: is it fibrosis | could the streaks be interstitial lung disease | why not lymphangitis
  answer: Oedema is much likelier than fibrosis or lymphangitis, given one week of symptoms, a huge heart and distended upper vessels. Oedema clears within days of diuresis, so lines that persist would justify CT.
  shows: oedema in the right lung, greatest at the base
- asks: what about a pe | could a clot be causing it | should i send a d dimer
  answer: Embolism wouldn't explain the venous distension and bilateral haze, and a D-dimer is often raised in heart failure anyway. Pursue it if he has pleuritic pain, a swollen leg or hypoxia that persists despite diuresis.
- asks: whats the little metal thing on the right | why is there a clip above the hilum | has he had surgery before
  answer: The density above the right hilum looks like a clip, possibly from an earlier procedure, though the history doesn't say. Ask him and check old films and clothing; it doesn't explain the oedema.
  shows: a clip-like density above the right hilum
- asks: why is the film so pale | is it underpenetrated | can i trust such a white film
  answer: The film is underpenetrated, which exaggerates lung haze and hides what lies behind the heart. It doesn't widen the heart or thicken the upper zone vessels, so the diagnosis of failure stands.
- asks: is the left base clear | could something be hiding behind the heart | is there a left effusion
  answer: The left base can't be called clear, because the large heart and pale exposure hide it. Ultrasound will show any effusion, and a better-penetrated or lateral film will help if you suspect consolidation.
  shows: hazy oedema in the left lung
- asks: why is the right side worse | shouldnt oedema be symmetrical | can failure be lopsided
  answer: Oedema is often uneven, and commonly looks worse on the right, with posture and mitral regurgitation among the reasons. Here the heart also hides much of the left lower lung, which exaggerates the difference.
  shows: oedema in the right lung, greatest at the base
- asks: can a heart get that big in a week | is this acute or chronic | how long has he had it
  answer: A heart this large has probably been growing for months or years, with decompensation in the past week. Compare old films, because a rapid increase in size would point towards pericardial fluid.
  shows: a markedly enlarged heart
- asks: how big is the heart exactly | how do i measure the ctr here | is it truly cardiomegaly
  answer: His heart spans about two thirds of the inner width of the chest, well above the normal limit of a half. Divide the widest heart measurement by the widest distance between the inner rib margins on this PA film.
  shows: a markedly enlarged heart
- asks: can i give him iv fluids | should he be fluid restricted | what do i monitor on the ward
  answer: Avoid routine intravenous fluids, as his lungs are already wet. Chart daily weight, fluid balance, saturations, blood pressure and renal function, and get senior help rather than giving boluses if his pressure falls.
- asks: how do i recognise failure next time | which signs should i look for | whats the quickest way to call oedema
  answer: Check heart size, upper zone vessels, the sharpness of the perihilar vessels and the costophrenic angles in turn. One sign alone can mislead, particularly on a pale film, but three that agree make failure likely.
