# Male, 42. A long stay in hospital, with a new fever. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1739397887
answers:
- asks: what do we do now | how should he be managed | what tests does he need
  answer: Assess his breathing, send blood, line and tracheal cultures, and start antibiotics for hospital-acquired pneumonia. Arrange bedside ultrasound of both sides, with a view to sampling and draining the right effusion.
- asks: how urgent is this | who do i ring | does it need draining tonight
  answer: Tell intensive care now. Ultrasound and sampling should be done today, and drainage shouldn't wait overnight if he is septic with infected fluid or the effusion is compromising his ventilation.
- asks: when do we repeat the film | does he need a ct | what imaging next
  answer: Ultrasound comes first, with a repeat film after any drain. Contrast-enhanced CT is useful if the fluid is loculated or he doesn't improve, and can look for an abscess or a source below the diaphragm.
- asks: what do i tell the family | how do i explain this to him | relatives want to know whats happening
  answer: 'You could say: "He has a lot of fluid around the right lung and probably pneumonia in both. That''s a serious setback. We''re giving antibiotics and will scan the fluid at the bedside, then probably drain it to help his breathing."'
- asks: why has he got an effusion | what caused the fluid | whats the differential
  answer: With new fever and consolidation, a parapneumonic effusion or empyema is the main concern. Fluid overload, low albumin and heart failure are common after a long illness, and bleeding or an abdominal collection are other causes.
  shows: a large layering right effusion
- asks: does it explain the fever | is this hospital acquired pneumonia | where is the infection
  answer: Pneumonia, with or without infected pleural fluid, probably explains the fever. The central line, urine, pressure areas and abdomen still need checking, since long-stay patients often have more than one source.
  shows: airspace shadowing in the left mid zone
- asks: could it be an empyema | what do i send the fluid for | when does it need a chest drain
  answer: Empyema is possible and can't be excluded on a film. Send fluid for pH, glucose, protein, LDH and culture; pus, organisms or a pH of 7.2 or below calls for a chest drain.
  shows: a large layering right effusion
- asks: why no meniscus | how do you know its fluid | why is the whole right side grey
  answer: He is lying flat, so the fluid spreads behind the lung and casts a veil over the whole side. It thickens along the wall and caps the apex, which is how a large supine effusion looks.
  shows: a large layering right effusion
- asks: isnt the right side just consolidation | could the right lung be collapsed | how do i tell fluid from solid lung
  answer: There is consolidation or oedema in the right lung too, but neither makes a band along the wall and over the apex. Collapse would pull the mediastinum across, and ultrasound separates fluid from solid lung directly.
  shows: consolidation or oedema in the right lung
- asks: could it be oedema | is this ards | would diuretics help
  answer: Oedema or ARDS may well contribute to the shadowing in both lungs. Review his fluid balance, albumin and echocardiogram, and remove fluid if he is overloaded, but new fever means that infection must be treated too.
- asks: could it be a haemothorax | has the line leaked into the chest | did the central line cause this
  answer: Blood or infused fluid looks the same as any effusion. If the line is recent, check that every lumen aspirates and look for a falling haemoglobin; a pleural sample will usually settle it.
  shows: a right jugular line ending over the upper superior vena cava
- asks: what are the dark branches on the left | whats the fluffy patch in the left mid zone | are those air bronchograms
  answer: The dark branching lines are air-filled bronchi surrounded by fluid-filled alveoli. They show that the left mid zone shadowing is within the lung, most likely pneumonia, rather than pleural fluid.
  shows: airspace shadowing in the left mid zone
- asks: why is it white behind the heart | is the left lower lobe collapsed | why are both domes missing
  answer: The left lower lobe is collapsed or consolidated, and fluid lies against the right dome, so neither dome is outlined by air. Suction and physiotherapy may reopen the lobe if secretions are responsible.
  shows: dense left lower lobe collapse or consolidation
- asks: is there fluid on the left too | do both sides need draining | does bilateral mean heart failure
  answer: There is probably a smaller left effusion. Bilateral fluid suggests that overload or low albumin contributes, but the larger right side with fever needs sampling; scan both and drain the right first.
  shows: a probable left effusion
- asks: is the trachy ok | is the tracheostomy in the right place | whats the tube in the neck
  answer: The tracheostomy is well sited, ending above the carina. The film can't show whether it is clear of secretions, so check the inner tube and pass a suction catheter if his breathing worsens.
  shows: a tracheostomy tube ending above the carina
- asks: can we use the central line | is the jugular line too high | should the line be changed
  answer: The right jugular line ends over the upper superior vena cava, which is acceptable for most uses if all lumens aspirate. With new fever, culture it and consider replacing it if it is old or inflamed.
  shows: a right jugular line ending over the upper superior vena cava
- asks: how much fluid is there | how much can we drain | can i put a drain in without ultrasound
  answer: A supine film can't measure the volume, though a veil with an apical cap means a lot. Always use ultrasound to place the drain, and release no more than about one and a half litres at first.
  shows: a large layering right effusion
- asks: is there a pneumothorax | why is the left side darker | can a supine film miss air
  answer: No pneumothorax is seen, and any darker lung on the left probably just has less fluid behind it. Supine films can miss air lying at the front, so use ultrasound if he deteriorates suddenly.
- asks: why does he have a tracheostomy | why has he been in so long | whats his outlook
  answer: The history doesn't give his original illness, though a tracheostomy suggests prolonged ventilation or a need for airway protection. This is a serious setback, but pneumonia and pleural fluid are both treatable.
- asks: how do i spot a supine effusion | i thought it was just a bad exposure | would sitting him up help
  answer: Look for one side being greyer, with a lost dome, a band along the ribs and a cap over the apex. Sitting him up would move free fluid to the base, but ultrasound is quicker and more certain.
  shows: a large layering right effusion
- asks: which antibiotics does he need | what bugs are likely | should we cover mrsa and pseudomonas
  answer: After a long stay he needs broad intravenous cover for Pseudomonas and other Gram-negative rods, adding MRSA cover if he is at risk. Take blood and tracheal cultures first, and check his previous results with microbiology.
- asks: could it be from low albumin | is it just overload | would diuretics clear the effusion
  answer: Fluid overload and a low albumin commonly cause effusions after a long illness, and may contribute. With a new fever and much more on the right, sample it rather than waiting to see whether diuretics work.
  shows: a large layering right effusion
- asks: could the line be the source of fever | should we change the central line | where else could the infection be
  answer: His chest is the likeliest source, but the jugular line, urine, sinuses, pressure areas and bowel also need checking. Take paired cultures, and remove the line if its site is inflamed or it isn't needed.
  shows: a right jugular line ending over the upper superior vena cava
- asks: is it oedema or pneumonia | is it ards | why is the left side different
  answer: The left has fluffy consolidation with air bronchograms, which is in the lung. Oedema or ARDS may contribute, and the film can't separate them.
  shows: airspace shadowing in the left mid zone
