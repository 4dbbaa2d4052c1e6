# Male, 57. Falling saturations after a procedure on the ward. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1293371010
answers:
- asks: what do i do now | how do you manage the falling sats | what tests does he need
  answer: Give oxygen and assess him from the airway onwards, checking the probe trace, conscious level and any drugs just given. Take a blood gas and ECG, and arrange CT pulmonary angiography if the hypoxia stays unexplained.
- asks: how urgent is this | who should i call | the film is normal so can i relax
  answer: Falling saturations need attention now, and a normal film doesn't make them less serious. Call the medical registrar and whoever did the procedure, with outreach or the emergency team if he is deteriorating.
- asks: should we repeat the film | does he need a ct | any follow up imaging
  answer: Repeat the film in a few hours if he stays hypoxic, since aspiration or a slow pneumothorax may appear late. Persistent hypoxia with clear lungs is better investigated by CT pulmonary angiography.
- asks: what do i tell him | how do i explain the result | he asks if the procedure went wrong
  answer: 'You could say: "Your X-ray shows clear lungs, no air leak and the line in the right place. Your oxygen level is still low, so we''re giving you oxygen and doing more tests straight away to find out why."'
- asks: why is he hypoxic with a clear film | whats the differential | what can the xray miss
  answer: Sedation with shallow breathing, pulmonary or air embolism, bronchospasm, an allergic reaction and early aspiration can all leave the film clear. A poor probe signal is common too, so confirm the reading with a gas.
- asks: what procedure did he have | was it the picc insertion | does the type of procedure matter
  answer: The history doesn't say, although insertion of the PICC is the obvious candidate. Find out, because sedation suggests underbreathing or aspiration, while a needle near the chest raises the chance of a pneumothorax.
  shows: a left PICC ending in the lower superior vena cava
- asks: is there a pneumothorax | did they puncture the lung | could a small one be hidden
  answer: No pneumothorax is seen on this erect film, and one big enough to lower his saturations should show. A PICC carries almost no such risk, but use ultrasound if a needle went near the chest.
- asks: could it be an air embolism | did air get in through the line | what do i do for air embolus
  answer: Air embolism is possible if he deteriorated suddenly while the line was open, and the film is usually normal. Clamp the line, give high-flow oxygen, lie him on his left side head down and call for emergency help.
  shows: a left PICC ending in the lower superior vena cava
- asks: could it be a pe | does he need a ctpa | should i send a d-dimer
  answer: Embolism is a leading cause of hypoxia with clear lungs in an inpatient. Use the Wells score, but have a low threshold for CT pulmonary angiography, since D-dimer is often raised in hospital patients anyway.
- asks: is he over sedated | could it be opioids or midazolam | is he retaining co2
  answer: Sedatives and opioids are a common cause of falling saturations after a procedure, although the history doesn't say he had any. Check his breathing rate, alertness and carbon dioxide, support the airway and consider reversal.
- asks: could it be anaphylaxis | is it a chlorhexidine reaction | what if hes wheezy
  answer: Anaphylaxis to chlorhexidine, latex or a drug can follow a procedure and leave the film normal. Wheeze, stridor or hypotension, with or without a rash, needs intramuscular adrenaline and removal of the trigger.
- asks: could he have aspirated | is it pneumonia | does he need antibiotics
  answer: There is no consolidation, but aspiration can take hours to show. Ask whether he vomited or choked, and reserve antibiotics for fever, purulent sputum or new shadowing on a later film.
- asks: is the heart enlarged | why isnt that cardiomegaly | does he need an echo
  answer: The heart looks broad because a portable AP film magnifies it, so mild cardiomegaly shouldn't be diagnosed here. Echocardiography is for clinical reasons, such as hypotension, a murmur or suspected right heart strain.
  shows: a heart magnified by the AP projection
- asks: is it pulmonary oedema | is he overloaded | should i give furosemide
  answer: The lungs are clear and there is no effusion, so oedema is unlikely despite the broad-looking heart. Don't give a diuretic unless examination or lung ultrasound shows that he is congested.
  shows: a heart magnified by the AP projection
- asks: is the picc in the right place | can we use the line | does it need pulling back
  answer: The left PICC ends in the lower superior vena cava, parallel to its wall, and needs no adjustment. It can be used once you have checked that it bleeds back and its connections are secure.
  shows: a left PICC ending in the lower superior vena cava
- asks: why does the line cross the chest | is it meant to go to the right side | what if it stayed on the left
  answer: A left arm line has to cross the midline in the brachiocephalic vein to reach the superior vena cava. One that descends on the left may be in a left-sided vena cava, a small vein or an artery.
  shows: a left PICC ending in the lower superior vena cava
- asks: could the line have caused an arrhythmia | might it be tamponade | has the wire damaged his heart
  answer: A guidewire can trigger an arrhythmia, so check his pulse and ECG, although this tip lies above the heart. Perforation is very rare, but hypotension with distended neck veins needs immediate echocardiography.
- asks: why are the outer lungs grey | is that haze fluid | are those effusions at the sides
  answer: The greyness over the outer parts of both lungs is soft tissue of the chest wall. The lungs beneath are clear, and there is no effusion or consolidation.
- asks: could the sats reading be wrong | should i do a gas | what about methaemoglobinaemia
  answer: Cold fingers, movement or a poor trace can give a false reading, so check with an arterial gas while giving oxygen. After local anaesthetic, saturations stuck in the mid-eighties should make you look at the methaemoglobin level.
- asks: what should i check on a post procedure film | how do i know its normal | was the xray pointless
  answer: Check the line from entry to tip, the apices and side walls for air, the angles for fluid and the mediastinal width. Finding none of those complications is useful, because it sends you after causes that films can't show.
- asks: could it be the sedation | has he had too much opioid | should i give naloxone
  answer: Sedation is a common cause of falling saturations with clear lungs, though the history doesn't say he had any. If he is drowsy and breathing slowly, support his airway, call for help, and reverse any opioid with naloxone.
- asks: how much oxygen should i give | what sats should i aim for | mask or nasal specs
  answer: Aim for 94 to 98 per cent, or 88 to 92 if he is at risk of retaining carbon dioxide. Start with a reservoir mask if he is very hypoxic or looks ill, and reduce it as he recovers.
- asks: could the line have upset his heart | might it be an arrhythmia or tamponade | can a picc go in too far
  answer: A wire or tip within the heart can cause arrhythmias or, very rarely, tamponade, but his tip lies safely in the lower superior vena cava. Do an ECG anyway, and get a bedside echocardiogram if his blood pressure falls.
  shows: a left PICC ending in the lower superior vena cava
- asks: what would a misplaced picc look like | where can the tip go wrong | how do i know its not arterial
  answer: A misplaced PICC may run up the neck, coil, cross into the opposite arm or reach the heart, and an arterial one tends to stay left of the spine. His crosses and descends on the right, along the superior vena cava.
  shows: a left PICC ending in the lower superior vena cava
- asks: is the picc ok | can the line be used | why does it cross the midline
  answer: It crosses in the left brachiocephalic vein and ends in the lower superior vena cava, so it is well placed.
  shows: a left PICC ending in the lower superior vena cava
- asks: could there be a pneumothorax | should i repeat the film | can a picc cause a pneumothorax
  answer: No pneumothorax is seen, and a PICC, which enters at the arm, hardly ever causes one. Repeat the film if he had another procedure and doesn't improve.
