# Male, 41. Three days of fever and cough while on intravenous treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2813652563
answers:
- asks: what do we do next | how should he be treated | what tests should i send
  answer: Check his observations, blood count and CRP, send sputum, a viral swab and PICC and peripheral cultures, and start antibiotics for pneumonia. Find out what his intravenous treatment is, since that decides the regimen.
- asks: how urgent is this | who do i ring | could he be neutropenic
  answer: He needs treatment today and a call to the team running his intravenous therapy. If that is chemotherapy, treat this as neutropenic sepsis, with antibiotics within the hour and without waiting for the count.
- asks: can he go home | does he need admitting | are oral antibiotics enough
  answer: Home treatment is reasonable if his observations and counts are normal, he isn't immunosuppressed and his team agrees. Admit him for hypoxia, rigors, possible neutropenia or pneumonia that has developed despite intravenous antibiotics.
- asks: does he need a repeat film | when would you ct him | what follow up
  answer: Repeat the film if symptoms persist or worsen; at 41 a routine six-week film is needed only if he smokes or has other risks. Choose CT if he is immunosuppressed and not responding.
- asks: what do i tell him | how do i explain the xray | he asks if its pneumonia
  answer: 'You could say: "There''s an early pneumonia at the bottom of your left lung, behind the heart. Antibiotics should clear it, and we''ll check your line too. Get help straight away if you become breathless, shivery or more unwell."'
- asks: what bug is it | which antibiotics should he have | is it hospital acquired
  answer: Pneumococcus, Haemophilus and viruses are common, but regular hospital contact adds Gram-negative rods and Staphylococcus aureus. Follow local policy, and ask microbiology if he is already on antibiotics or is immunosuppressed.
- asks: whats the differential | does it explain the fever and cough | what else could it be
  answer: Early left lower lobe pneumonia explains three days of fever and cough well. Atelectasis alone, aspiration and a pulmonary infarct are the alternatives, and the PICC could be a second source of fever.
  shows: patchy, streaky opacity behind the heart
- asks: isnt it just atelectasis | how do you tell pneumonia from collapse | why not only a band
  answer: The thin band running past the cardiac apex is atelectasis, but the shadowing medial to it is patchy rather than linear. With fever and cough, that patchiness should be treated as pneumonia.
  shows: patchy, streaky opacity behind the heart
- asks: whats the thin line at the left base | does the band matter | why is there atelectasis too
  answer: The thin band is a strip of deflated lung, probably from mucus in small airways or shallow breathing beside the infection. It should reopen with deep breathing and walking as he recovers.
  shows: a band of atelectasis at the left base
- asks: why is the heart border still sharp | which lobe is it in | why not the lingula
  answer: The left heart border stays sharp because the lingula, which touches it, is still aerated. Shadowing seen through the heart without blurring its edge must lie behind, in the left lower lobe.
  shows: patchy, streaky opacity behind the heart
- asks: is the lower lobe collapsed | is that a sail sign | could it be a hiatus hernia
  answer: Lower lobe collapse gives a dense, sharp-edged triangle, and a hiatus hernia a rounded shadow that often holds a fluid level. This opacity is streaky and patchy, which fits infection better than either.
  shows: patchy, streaky opacity behind the heart
- asks: could it be a pe | is it an infarct | does he need a ctpa
  answer: A PICC raises the risk of thrombosis, and an infarct can cause basal shadowing, but fever and cough favour infection. Investigate if he has pleuritic pain, haemoptysis, a swollen limb or disproportionate hypoxia.
- asks: could the picc be infected | are these septic emboli | should the line come out
  answer: Send paired cultures and inspect the arm, since line infection can coexist. Septic emboli are usually multiple peripheral nodules, and this single patch is no reason to remove the PICC unless cultures or the site suggest infection.
  shows: a faint right arm PICC running towards the superior vena cava
- asks: can we use the picc | where is the tip | is the line in the right place
  answer: The faint PICC runs towards the superior vena cava, but its tip is indistinct. It can be used if its position was confirmed earlier, the external length is unchanged and it bleeds back; otherwise image it again.
  shows: a faint right arm PICC running towards the superior vena cava
- asks: what treatment is he on | why does he have a picc | is he immunosuppressed
  answer: The history doesn't say what his intravenous treatment is. A PICC usually means chemotherapy, prolonged antibiotics or nutrition, and you need to know which before judging how dangerous this pneumonia is.
- asks: could it be fungal or tb | what about pcp | is it an opportunistic infection
  answer: One basal patch after three days of illness is most likely bacterial, and Pneumocystis is usually bilateral. If he is immunosuppressed and doesn't respond, arrange CT and tests for fungi and mycobacteria.
- asks: is there an effusion | could he get an empyema | does he need an ultrasound
  answer: 'There is no effusion: the left dome is visible out to the chest wall, without a meniscus. Persistent fever or new pleuritic pain after a few days of treatment should prompt a repeat film or ultrasound.'
- asks: is the heart enlarged | could it be heart failure | does he need an echo
  answer: The heart is only borderline in size, and a clear right lung with no effusion argues against failure. Request echocardiography if he has a murmur, positive blood cultures or has had cardiotoxic treatment.
  shows: a borderline large heart
- asks: why is the aortic knuckle prominent | is that normal at 41 | could it be an aneurysm
  answer: A prominent knuckle may reflect his build or position, but at 41 it is a prompt to check his blood pressure. It is unrelated to the infection, and needs CT only if it is enlarging or he has suggestive pain.
  shows: a prominent aortic knuckle
- asks: how do i spot it next time | i missed it behind the heart | would a lateral film help
  answer: 'Look through the heart on every film, adjusting the window: you should see only tapering vessels and a crisp dome. A lateral view can confirm lower lobe shadowing, but isn''t needed when the symptoms fit.'
  shows: patchy, streaky opacity behind the heart
- asks: should the picc come out | could it be endocarditis | what if blood cultures are positive
  answer: The PICC can stay if its site is clean and cultures are negative, since the lung probably explains the fever. Staphylococcus aureus or Candida in the blood means removing it and arranging an echocardiogram.
  shows: a faint right arm PICC running towards the superior vena cava
- asks: should we stop his infusions | could the drug be causing this | is it a reaction to his treatment
  answer: A drug reaction usually affects both lungs, so one patch with fever is treated as infection. Ask his own team before the next infusion, as chemotherapy is normally paused whereas other treatments may need to continue.
- asks: what would i hear on his chest | his chest sounds clear | where do i listen
  answer: Listen low down at the back on the left, over the lower lobe, for crackles or bronchial breathing. Early pneumonia is often silent, so a chest that sounds clear doesn't overrule the film.
  shows: patchy, streaky opacity behind the heart
- asks: could it be covid or flu | does he need a side room | should i swab him
  answer: A virus could cause his fever and cough, though a single lower lobe patch favours bacteria. Send a respiratory viral swab and isolate him until it is back, particularly if he is near patients with weak immunity.
- asks: could it be fungal or pcp | what bugs should i think of | is it from the line
  answer: A single patch is usually bacterial. If he is immunosuppressed and doesn't respond, think of fungus, and of his line as a source.
