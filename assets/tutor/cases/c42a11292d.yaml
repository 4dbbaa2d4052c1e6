# Male, 23. Drowsy and feverish, with low saturations. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 109456282
answers:
- asks: what do i do next | how do i manage him right now | which tests should i send
  answer: Protect his airway, give oxygen, and check glucose, pupils and an arterial gas. Take cultures and lactate, look for a rash and meningism, and give intravenous antibiotics within the hour if he may be septic.
- asks: how urgent is this | who do i call | can i relax as the film is normal
  answer: Drowsiness, fever and low saturations make this an emergency despite the normal film. Call the medical registrar and critical care now, and an anaesthetist immediately if he can't protect his airway.
- asks: should i repeat the xray | does he need a ct | what imaging comes next
  answer: Repeat the film in a day or so, or sooner if he worsens, as pneumonia and aspiration can appear late. Unexplained hypoxia needs chest CT with angiography, and unexplained drowsiness may need a head scan.
- asks: what do i tell his family | how do i explain this to his parents | what should i say to him
  answer: 'You could say: "His chest X-ray is clear, but he is seriously unwell and we don''t yet know why. We''re giving oxygen and treating for a possible severe infection while we do urgent tests. Could he have taken anything?"'
- asks: why are his sats low with a clear chest | whats the differential | what causes hypoxia with a normal film
  answer: Consider shallow breathing from drowsiness or drugs, early pneumonia or aspiration, embolism, asthma and pneumocystis. A poor trace from cold, septic fingers can also mislead, so confirm it with an arterial gas while giving oxygen.
- asks: what can a normal film miss | are you sure its normal | he is so sick how can it be clear
  answer: The film is normal, but it can lag many hours behind infection, aspiration or acute lung injury. It also can't show embolism, underventilation or disease of the brain, so treat the patient in front of you.
- asks: could it be early pneumonia | did he aspirate | should i give antibiotics anyway
  answer: Early pneumonia or aspiration is quite possible, particularly if he is dehydrated or neutropenic. Someone this ill with a fever should have prompt antibiotics after cultures, without waiting for a shadow to appear.
- asks: could it be meningitis | what about encephalitis | does he need a lumbar puncture
  answer: Fever with drowsiness at 23 is meningitis or encephalitis until shown otherwise. Give ceftriaxone promptly, with dexamethasone for suspected meningitis and aciclovir for suspected encephalitis, and defer lumbar puncture until he is stable and it is safe.
- asks: could it be an overdose | should i give naloxone | might drugs explain it
  answer: An overdose could explain drowsiness and underventilation, with fever from aspiration or a stimulant. Give naloxone if his breathing is slow with small pupils, and check an ECG, paracetamol and salicylate levels while still covering infection.
- asks: could it be a pe | does he need a ctpa | can a clot cause fever
  answer: Embolism can cause hypoxia and a mild fever with a normal film, though drowsiness would imply shock or severe hypoxia. Request CT angiography if the gas confirms an oxygenation problem that nothing else explains.
- asks: could it be pcp | should i test for hiv | what if hes immunosuppressed
  answer: Pneumocystis can cause fever and marked hypoxia with a normal film. Test for HIV and ask about steroids or chemotherapy; if he is immunosuppressed, get CT and urgent specialist advice about starting treatment.
- asks: could it be flu or covid | should i isolate him | is it viral
  answer: Influenza and COVID can cause fever and hypoxia before the film changes. Isolate him and send a viral swab, but cover bacterial sepsis as well, and ask about travel in case of malaria.
- asks: could it be asthma | what if his chest is silent | is he tiring
  answer: A severe asthma attack can leave the film normal, and drowsiness would make it life-threatening. Listen for wheeze or a silent chest, and if you find either, start nebulisers and steroids and call intensive care immediately.
- asks: what will the blood gas tell me | is he just hypoventilating | could the sats probe be wrong
  answer: A high carbon dioxide with a normal alveolar-arterial gradient means underventilation, while a wide gradient points to the lungs or their vessels. The gas also checks the probe and reveals lactate, methaemoglobin and carbon monoxide.
- asks: how much oxygen should i give | does he need intubating | can he go on niv
  answer: Start with a reservoir mask if he is critically ill, then aim for 94 to 98 per cent. A falling conscious level or rising carbon dioxide needs an anaesthetist, as mask ventilation is unsafe with an unprotected airway.
- asks: whats the bright dot at the left hilum | is that a nodule | could the white spot be a foreign body
  answer: The bright dot is a normal pulmonary vessel seen end-on. It looks very white for its size because the beam passes along a column of blood, and it needs no action.
  shows: a vessel seen end-on at the left hilum
- asks: is the right hilum enlarged | is that consolidation beside the right heart | whats the curved shadow on the right
  answer: That shadow is the normal right lower lobe artery, which curves down and divides into tapering branches. The heart border beside it is sharp, so the middle lobe is aerated, and a mass wouldn't branch.
  shows: the normal right lower lobe artery
- asks: whats the peak on the right diaphragm | is that tenting from collapse | does the bump on the dome matter
  answer: The slight peak on the right dome is probably a small pleural attachment or normal variation. With clear lungs and a central trachea it doesn't indicate collapse, and it can't explain his low saturations.
  shows: a slight peak on the right dome
- asks: where else could the infection be | is this sepsis from another source | could it be endocarditis
  answer: Sepsis from any source can cause drowsiness and hypoxia. Examine his skin, throat, neck, heart, abdomen and joints, test the urine and look for injection marks, taking several blood cultures if endocarditis is possible.
- asks: how do i avoid overcalling in a sick patient | how do i tell vessels from disease | what should i check before saying normal
  answer: Check the heart borders, domes, apices and the lung behind the heart, and follow each doubtful shadow to see whether it branches. Inventing a pneumonia to fit the story is dangerous, because it ends the search for the real cause.
