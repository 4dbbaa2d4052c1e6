# Model-written teaching notes. No radiologist has reviewed them, and the app says so wherever it shows one.
atelectasis:
  plain: Part of the lung is not fully filled with air.
  signs: A band or wedge of opacity with loss of volume. Look for a raised hemidiaphragm, a displaced fissure or hilum, and crowded ribs on the same side.
  differential: Scarring, consolidation (which keeps its volume), or fluid in a fissure.
  urgency: Thin basal bands are common and seldom urgent. A newly collapsed lobe needs a cause found promptly.
  next_step: Compare with earlier films. For a collapsed lobe that persists, CT or bronchoscopy looks for an obstruction.
cardiomegaly:
  plain: The heart's shadow looks wider than usual.
  signs: The heart spans more than half the inner width of the chest on a well-inspired PA film. An AP film or a shallow breath exaggerates it.
  differential: Dilated chambers, pericardial fluid, a prominent fat pad, or magnification alone.
  urgency: Routine on its own; urgent if it has grown quickly or comes with oedema.
  next_step: Check the projection and earlier films, then consider echocardiography.
consolidation:
  plain: A patch of lung is filled with something other than air, often because of an infection.
  signs: Ill-defined opacity that hides the vessels without loss of volume, often with air bronchograms. The border that it erases tells you where it lies.
  differential: Infection, aspiration, haemorrhage, infarction, oedema, or a tumour growing along the airspaces.
  urgency: Same-day review if the patient is unwell.
  next_step: Correlate with symptoms. In smokers and older adults, repeat the film after about six weeks to see it clear.
edema:
  plain: There is extra fluid in the lungs themselves, often because the heart is under strain.
  signs: Hazy vessels, cuffed bronchi and short septal lines at the bases, then opacity spreading out from both hila. Effusions and a large heart often come with it.
  differential: Heart failure, fluid overload, acute lung injury, diffuse infection or haemorrhage.
  urgency: Urgent when it is new.
  next_step: Assess the patient now. A film after treatment should improve within a day or two.
effusion:
  plain: Fluid has collected between the lung and the chest wall.
  signs: Uniform opacity at the base that blunts the costophrenic angle and curves up the chest wall as a meniscus. In a supine patient it is only a veil over the lung.
  differential: Pleural thickening, a raised hemidiaphragm, or basal collapse or consolidation.
  urgency: Urgent if it is large, if the mediastinum is pushed away, or if there is fever or trauma.
  next_step: Ultrasound confirms it and guides sampling, which an unexplained one-sided effusion needs.
emphysema:
  plain: The lungs look larger and fuller of air than usual. A breathing test is needed to say why.
  signs: Large, dark lungs with flat hemidiaphragms, sparse outer vessels and sometimes thin-walled bullae.
  differential: Asthma, a very deep breath in a slim person, or a pneumothorax when a bulla is large.
  urgency: Routine.
  next_step: Spirometry makes the diagnosis, and CT shows the extent.
fibrosis:
  plain: The lung tissue looks scarred.
  signs: A net of fine or coarse lines with small lungs and shaggy heart and diaphragm borders, unchanged from film to film.
  differential: Interstitial oedema, bronchiectasis, or old infection.
  urgency: Routine, unless the patient is worsening quickly.
  next_step: Compare with earlier films, then thin-section CT and lung function tests.
hernia:
  plain: Part of the stomach has slid up into the chest.
  signs: A rounded density behind the heart, often with an air-fluid level.
  differential: An abscess, a dilated oesophagus, or an aneurysm of the descending aorta.
  urgency: Usually incidental. With severe pain and retching, think of volvulus.
  next_step: A lateral film or an earlier CT usually settles it.
infiltration:
  plain: There is a hazy patch in the lung, which can have several causes, infection among them.
  signs: Patchy, ill-defined opacity that blurs the vessels. The word is imprecise; "airspace opacity" and its place say more.
  differential: Infection, aspiration, oedema, haemorrhage or atelectasis.
  urgency: It depends on the patient; same-day review with fever or low oxygen.
  next_step: Correlate with symptoms and earlier films, and follow it until it clears.
mass:
  plain: There is a lump in the chest. A scan is needed to find out what it is.
  signs: A discrete opacity more than 3 cm across. Note its edge, any cavity, and whether the hila, pleura or ribs are involved.
  differential: Lung cancer, metastasis, an abscess, round pneumonia, or fluid trapped in a fissure.
  urgency: Urgent. Treat it as cancer until shown otherwise.
  next_step: Contrast CT of the chest, and a check of earlier films.
nodule:
  plain: There is a small spot on the lung. Many are harmless, but it needs checking.
  signs: A rounded opacity up to 3 cm across, surrounded by lung. They hide behind the clavicles, the hila, the heart and the diaphragm.
  differential: A granuloma, a primary cancer, a metastasis or a hamartoma; or a nipple, a rib end or a vessel seen end on.
  urgency: Not an emergency, but it must be followed up.
  next_step: Look for it on earlier films. If it is new or has grown, CT.
pleural_thickening:
  plain: The lining around the lung looks thickened.
  signs: A stripe of soft tissue between lung and ribs, or a blunt angle that doesn't change with position or time.
  differential: A small effusion, fat outside the pleura, asbestos plaques, or a pleural tumour.
  urgency: Routine if smooth and stable; prompt if lumpy, thick or growing.
  next_step: Compare with earlier films. Ultrasound tells it from fluid.
pneumonia:
  plain: There is a patch in the lung that could be an infection.
  signs: Airspace opacity, lobar or patchy, in a patient with signs of infection. Look for air bronchograms and for a lost heart or diaphragm border.
  differential: Aspiration, atelectasis, oedema, infarction, or a tumour with infection behind it.
  urgency: Same-day review.
  next_step: Look for an effusion or a cavity. In smokers and older adults, repeat the film after about six weeks.
pneumothorax:
  plain: Air has leaked into the space around the lung, and the lung has partly deflated.
  signs: A thin white pleural line, parallel to the chest wall, with no lung markings beyond it. Look at the apex if erect, and for a deep costophrenic angle if supine.
  differential: A skin fold, the edge of the scapula, a large bulla, or tubing on the skin.
  urgency: Tell the team at once. With the mediastinum pushed away or a patient in distress, it is an emergency.
  next_step: Judge its size and the patient's state, which decide between watching, aspiration and a drain.
free_air:
  plain: There is air in the belly, outside the gut.
  signs: A thin dark crescent under a dome on an upright film, easiest to see over the liver.
  differential: The stomach's bubble, bowel lying between liver and diaphragm, or a band of atelectasis above the dome.
  urgency: An emergency, unless there has been recent abdominal surgery.
  next_step: Tell the surgical team at once. CT finds the source.
misplaced_tube:
  plain: A tube or line is not where it should be.
  signs: Follow each tube to its tip. A tracheal tube should end about 5 cm above the carina, and a feeding tube well below the left dome.
  differential: Leads and tubing that lie outside the patient.
  urgency: Tell the team at once. A feeding tube in the airway must not be used.
  next_step: Have it moved, and repeat the film.
rib_fracture:
  plain: A rib is broken.
  signs: A step or a gap in a rib's edge, sometimes with a bulge of the pleura beside it.
  differential: An old, healed fracture, overlapping ribs, or a deposit in the bone.
  urgency: Urgent with several ribs, a frail patient, or air or blood in the pleura.
  next_step: Look for a pneumothorax and for fluid. CT shows the extent after serious injury.
healed_rib_fracture:
  plain: A rib was once broken, and has mended.
  signs: A smooth bulge or kink in a rib, with an unbroken edge and no dark line through it. Neighbouring ribs often have one too.
  differential: A fresh fracture, a deposit in the bone, or a nodule in the lung behind the rib.
  urgency: Routine.
  next_step: None, if its edge is smooth. Ask about falls if there are several of different ages.
clavicle_fracture:
  plain: The collarbone is broken.
  signs: A step or a gap, most often in the middle third, with the inner part lifted. Smooth, rounded ends mean that it is old.
  differential: The overlapping edge of the scapula or a rib, or a dislocated joint at either end.
  urgency: Routine, unless the skin is stretched over it or the arm is weak, numb or cold.
  next_step: Look for a pneumothorax and for broken ribs, and take views of the clavicle if it is tender.
wide_mediastinum:
  plain: The middle of the chest looks wider than usual.
  signs: The mediastinum is more than about 8 cm wide at the aortic arch, or has lost its usual outline.
  differential: An AP, supine or rotated film, an unfolded aorta, fat, nodes, a goitre, or bleeding from the aorta.
  urgency: An emergency with chest pain or after trauma.
  next_step: Check the projection and earlier films. If the aorta is in question, CT angiography.
tension_pneumothorax:
  plain: Air is trapped around the lung under pressure, and is squeezing the heart and the other lung.
  signs: One side is black and overfull, with its lung pressed against the hilum. The trachea and heart are pushed away, the dome is pushed down and the ribs are spread.
  differential: A giant bulla, a rotated film, or collapse of the other lung, which pulls the mediastinum the same way.
  urgency: An emergency. In a patient who is failing, it is treated without waiting for a film.
  next_step: Call for help and go to the patient. The chest needs decompressing now, and then a drain.
lobar_collapse:
  plain: A whole section of the lung has lost its air, usually because its airway is blocked.
  signs: A dense wedge with a sharp edge that points to the hilum, and a smaller lung around it. The upper lobes rise. The lower lobes fold in behind the heart and hide the dome, and the middle lobe hides the right heart border.
  differential: Lobar pneumonia, which keeps its volume; fluid; or an earlier lobectomy.
  urgency: It needs a cause found promptly, and at once if the patient is short of oxygen.
  next_step: In a ventilated or post-operative patient, check the tube and think of a mucus plug. Otherwise, CT and bronchoscopy look for a tumour.
metastases:
  plain: There are several lumps in the lungs, which may have spread from somewhere else.
  signs: Many round, well-defined nodules of different sizes in both lungs, more of them towards the bases.
  differential: Septic emboli, granulomas, vasculitis or rheumatoid nodules.
  urgency: Urgent if they are new. The referrer should hear today.
  next_step: Compare with earlier films, then CT of the chest, abdomen and pelvis.
calcified_granuloma:
  plain: There is a small, hard scar from an old infection. It is harmless.
  signs: A small, sharp nodule that is denser than a rib, though it is much thinner.
  differential: A vessel seen end on, a bone island in a rib, or a nodule that isn't calcified.
  urgency: Routine.
  next_step: None, if it is wholly calcified or unchanged from earlier films.
misplaced_endotracheal_tube:
  plain: The breathing tube is too far in, or not far enough.
  signs: The tip should lie in the mid trachea, about 5 cm above the carina. One that is too far in usually enters the right main bronchus, and the left lung then loses its air.
  differential: A flexed neck, which sends the tip down by up to 2 cm, or another tube lying over the airway.
  urgency: An emergency. Tell whoever is looking after the airway now.
  next_step: Have it repositioned, and repeat the film to see the tip and both lungs.
misplaced_enteric_tube:
  plain: The feeding tube has not reached the stomach.
  signs: A safe tube runs down the midline, crosses the carina without following a bronchus, passes the diaphragm in the midline and ends well below the left dome. One that fails any of the four is misplaced.
  differential: A lead or tubing on the skin, or a tube in a hiatus hernia.
  urgency: An emergency. Feed or drugs given into the lung can kill.
  next_step: Stop anything going down it and tell the ward now. A tube in the airway comes out, and a new one is checked before use.
misplaced_central_line:
  plain: The tip of the drip line is not in the large vein above the heart.
  signs: The tip should lie in the superior vena cava, near the level of the carina, and run parallel to its wall. Look for one that turns up into the neck, crosses the midline or goes deep into the heart.
  differential: A left-sided vena cava, or a line in an artery, which runs to the left of the spine towards the arch.
  urgency: Tell the team before it is used. A line that may be in an artery is an emergency, and must not just be pulled out.
  next_step: Have it checked and repositioned. Look for a pneumothorax on the side of the puncture.
white_out:
  plain: One whole side of the chest has no air in it.
  signs: One hemithorax is opaque. The trachea tells the cause. It is pushed away by fluid, pulled across by collapse or a pneumonectomy, and left in the middle by consolidation.
  differential: A massive effusion, collapse of the whole lung, a pneumonectomy, or consolidation of the whole lung.
  urgency: Urgent, and an emergency if the patient is in distress.
  next_step: Look at the trachea, earlier films and any tube. Ultrasound comes before a drain, which would harm a collapsed lung.
cavity:
  plain: There is a hollow space in the lung.
  signs: A pocket of air with a wall around it, sometimes with a level of fluid inside.
  differential: An abscess, tuberculosis, a tumour, an infarct or vasculitis.
  urgency: Urgent. Think of isolation if it may be tuberculosis.
  next_step: Sputum tests and CT.
hilar_enlargement:
  plain: The root of the lung looks larger than usual.
  signs: A hilum is larger or denser than it should be, and its outer edge bulges where it should be hollow. Nodes are lumpy, while large arteries are smooth and taper into branches.
  differential: Sarcoidosis, lymphoma, tuberculosis or a tumour; large pulmonary arteries; or rotation.
  urgency: It needs a plan, and an urgent one if it is on one side in a smoker.
  next_step: Compare with earlier films, then contrast CT.
subcutaneous_emphysema:
  plain: Air has leaked under the skin.
  signs: Dark streaks in the neck or the chest wall, which may outline the fibres of the pectoral muscle.
  differential: Fat between muscles, hair, clothing, or air trapped in a skin fold.
  urgency: Harmless in itself, but its source may not be.
  next_step: Look for a pneumothorax, a broken rib, air in the mediastinum, or a drain whose side hole has slipped out.
raised_hemidiaphragm:
  plain: The breathing muscle sits higher on one side than usual.
  signs: The left dome is higher than the right, or the right is more than about a rib space above the left.
  differential: Lost lung volume, a phrenic nerve palsy, an eventration, fluid under the lung, or something large below it.
  urgency: Routine if it is old. If it is new, look for a cause.
  next_step: Compare with earlier films, and look at the hilum and mediastinum on that side.
