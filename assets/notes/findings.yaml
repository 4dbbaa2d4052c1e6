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
wide_mediastinum:
  plain: The middle of the chest looks wider than usual.
  signs: The mediastinum is more than about 8 cm wide at the aortic arch, or has lost its usual outline.
  differential: An AP, supine or rotated film, an unfolded aorta, fat, nodes, a goitre, or bleeding from the aorta.
  urgency: An emergency with chest pain or after trauma.
  next_step: Check the projection and earlier films. If the aorta is in question, CT angiography.
