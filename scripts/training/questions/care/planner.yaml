# Sentences of the built-in planner, which a model may repeat or reword.
fine: >-
  nothing abnormal found in the lungs, pleura or heart size. | nothing definite on the film accounts for the chest
  pain. | a film can neither show nor exclude a pulmonary embolism. | the chest pain and risk of a clot needs prompt
  assessment, though i see no emergency on the film. | i don't check where tubes lie, bones or free air, and how the
  patient looks outranks the film. | if they are unwell or getting worse, call a senior now. | or were you asking
  whether it is there? | with the hypoxia, call for a senior's review now, whatever the film shows. | a film can look
  clear in pulmonary embolism, bronchospasm and early infection. | a d-dimer helps only where an embolism is unlikely
  by the wells score. | surgery, pregnancy, cancer and infection all raise it. | choose them by the symptoms. | is
  there a pulmonary embolism? | also possible atelectasis on the right. | the pleural effusion is moderate on the
  left. | that is from its height against the lung's. | a film can't give a volume: ultrasound shows how much there
  is, and whether it can be sampled. | the pleural effusion was there on the prior. | left pleural effusion:
  unchanged. | whether to do a procedure is a senior's clinical decision. | check the side on the film yourself first.
  | ultrasound, not a film, shows whether there is enough fluid to sample and where it is safe. | moderate left
  pleural effusion, of uncertain cause: infection and malignancy need excluding. | ultrasound to confirm the effusion
  and guide sampling, then contrast ct if it is unexplained. | none seen, though a thin tube or line can be missed. |
  possible atelectasis in the right lower zone. | no consolidation, pulmonary oedema or mass is seen. | moderate left
  pleural effusion. | no pneumothorax is seen. | the heart's size is borderline (cardiothoracic ratio 0.52). | right
  pneumothorax (probability 0.86). | that reading is unreliable on a film with part of a lung cut off. | the
  pneumothorax can cause sudden pleuritic pain, breathlessness and low saturations. | a film can't prove the link, so
  look for another cause if it doesn't fit. | senior review now of the pneumothorax and of whether the drain is
  working, then a repeat film. | a drain that has stopped swinging may be kinked, blocked or out of the chest, so have
  it checked now. | if that isn't what you asked, could you put it another way? | with the crackling under the skin,
  and a pneumothorax, suspect tension: get help now, and don't wait for imaging. | the pneumothorax could account for
  the crackling under the skin. | the standing rule is never to clamp a drain that is bubbling, or for transport, as
  that can cause tension. | keep the bottle upright and below the chest, and ask a senior. | moderate right
  pneumothorax, with a chest drain in place. | the concern is the crackling under the skin and drain that may not be
  working. | the chest x-ray shows right pneumothorax. | no change from the prior. | mass in the right middle zone. |
  the mass needs a senior's review today. | the mass could account for the cough. | with the smoking, think of a lung
  cancer. | urgent contrast ct of the chest and upper abdomen, and referral on the suspected lung cancer pathway. |
  the mass measures about 10% of the chest's width across (no millimetres, as the film isn't calibrated). | check it
  with the ruler. | as a rough guide, an adult's chest is about 30 cm wide, so a tenth of it is about 3 cm. | i don't
  read the lateral, so i can't say what it shows. | it is in the viewer for you to check. | on the frontal film: the
  mass is in the right middle zone, marked on the film. | sides are the patient's. | one frontal film can't show which
  lobe, or how far back, so i give zones. | the mass could account for the haemoptysis, weight loss and cough. | with
  the haemoptysis, think of a lung cancer. | what i see stays the same: mass in the right middle zone. | mass in the
  right middle zone, suspicious for malignancy until shown otherwise. | the heart is not enlarged (cardiothoracic
  ratio 0.50). | i find nothing abnormal at the costophrenic angles. | i can't promise that a film is normal. | no
  pleural effusion or pneumothorax is seen. | none from the film. | if symptoms persist, go by the patient. | that is
  a weak call, so check it on the film. | pulmonary oedema: seen on both films, and i am unsure whether it has
  changed. | right pleural effusion: new. | the films differ in position and exposure, which isn't disease. | the
  clearest change is in the pleural effusion. | i can't advise on drugs, fluids or doses: that is a clinical decision,
  by your local guideline. | suspected pulmonary oedema with cardiomegaly and moderate right pleural effusion, in
  keeping with heart failure or fluid overload. | assess today for heart failure, with ecg, bnp and echocardiography,
  and a repeat film after treatment. | the airspace opacity and atelectasis could account for the fever. | with the
  fever, think of pneumonia. | suspected airspace opacity in the left lower zone. | atelectasis in the left lower
  zone. | assess its severity today, with blood tests and a sputum culture, and repeat the film in six weeks to
  confirm that it clears, with ct if it doesn't. | the airspace opacity is in the left lower zone, marked on the film.
  | no shadow on the left stands out enough for me to outline it. | i find no pleural effusion (probability 0.04). |
  fluid is uniform, hides the costophrenic angle and curves up the chest wall. | consolidation is patchy or follows a
  lobe, often spares the angle, and may have air bronchograms, which fluid never has. | not before a senior has
  reviewed the acute deterioration. | i can't clear anyone to go home: that is a clinical decision, on the patient and
  not the film. | with the acute deterioration, call for a senior's review now, whatever the film shows. | six weeks
  is the usual interval, or sooner if the patient isn't improving. | i would advise a repeat film. | i see an
  endotracheal tube and a possible enteric tube, marked on the film. | i don't judge where a tip lies, so nothing that
  i say clears a tube or line for use. | a pneumothorax can appear hours after a procedure, so repeat the film if
  symptoms start. | i can't assess the tube's distance from the carina, so please check the film yourself. | measure
  it with the ruler: a tracheal tube should end about 5 cm above. | check its tip on the film against the carina, and
  at the bedside check the length at the teeth and listen to both sides. | that is all i have on it. | if you meant
  something else, ask it another way. | i find no pneumothorax (probability 0.03). | that doesn't rule it out: in
  testing, i missed it on about 1 in 4 of the films that had it. | with the signs of shock and trouble on the
  ventilator, call for a senior's review now, whatever the film shows. | on positive pressure, check for tension at
  the bedside: a supine film can hide a pneumothorax. | a tube that has moved or blocked, or a pneumothorax, has to be
  looked for at the bedside. | the pulmonary oedema could account for the signs of shock. | a repeat film or bedside
  ultrasound, if it began after this film was taken. | suspected nodule in the right middle and lower zones. | i also
  see an implanted port on the left. | i mark only the clearest, so there may be more. | the largest nodule that i
  mark measures about 9% of the chest's width across (no millimetres, as the film isn't calibrated). | i find nothing
  abnormal in the left lung. | what i do see is on the other side: suspected nodule in the right middle and lower
  zones. | with the history of cancer, think of metastases. | urgent contrast ct to restage, with comparison to
  earlier imaging, and tell the patient's cancer team. | urgent means within two weeks, or sooner if the patient is
  unwell. | suspected multiple nodules in the right middle and lower zones, which may be metastases. | your box is in
  the left upper zone. | i place nothing abnormal in it. | i can miss a small or faint shadow, so if you still see
  one, have a radiologist look. | so it may well be normal structures overlapping, though i can miss a faint shadow. |
  a vessel seen end on is small, lies near a hilum, and is no wider than its neighbours. | ct settles a doubtful one.
  | outside your box: nothing abnormal found in the lungs, pleura or heart size. | i don't assess the trachea, so
  check that it is central. | i don't assess the mediastinum or the hila. | i don't assess the domes, so check their
  outlines, and look for gas beneath them. | e, everything else: i don't assess the bones or the soft tissues. | the
  concave upper edge of pleural fluid in an upright patient, highest against the chest wall. | left pleural effusion
  (probability 0.85). | the outlined part of the left lower zone is whiter than lung should be there. | possible
  atelectasis in the right lower zone (probability 0.42; i call it from 0.50). | both whiten a base. | collapse pulls
  its neighbours towards it and leaves a band or a wedge. | fluid blunts the angle, climbs the chest wall as a
  meniscus and, when large, pushes the mediastinum away. | there is no edited image yet. | ask me to remove or add a
  finding first. | better than the prior. | against the prior, the left lower zone is clearer, and no finding accounts
  for it. | compare the films there. | the films differ in projection (ap, now pa), position and exposure, which isn't
  disease. | i find nothing new. | the heart is enlarged (cardiothoracic ratio 0.67), even allowing for an ap film. |
  i also see a chest drain on the right. | on the current film: the cardiothoracic ratio is 0.50, within the 0.50
  limit. | your box is in the right middle zone. | it lies on the mass. | your box measures 11% of the film's width by
  12% of its height (no millimetres, as the film isn't calibrated). | the film could fit malignancy, but doesn't
  settle it. | a film can't tell whether a shadow is cancer, stage it or exclude it: that takes ct or a biopsy. | i
  read it as mass in the right middle zone. | i don't call pneumonia, but one film can't exclude it. | round pneumonia
  can look just like a mass, but it is rare in adults, and i can't tell them apart. | ct shouldn't wait on that hope.
  | you can draw round a mass with a pencil, as its edge is distinct and convex. | consolidation fades into the lung,
  and may have air bronchograms. | if it hasn't cleared in about six weeks, doubt it. | right pleural effusion
  (probability 0.96). | the pleural effusion is in the right lower zone, marked on the film. | with the tearing pain,
  call for a senior's review now, whatever the film shows. | no film excludes aortic dissection. | i can't assess the
  mediastinum, so please check the film yourself. | use the ruler at the aortic arch. | more than about 8 cm is wide,
  though an ap, supine or rotated film exaggerates it. | of what i do read: nothing abnormal found in the lungs,
  pleura or heart size. | so nothing that i have said rules it out. | no film excludes one. | if you suspect it, it is
  an emergency, and needs a ct angiogram. | emergency ct angiography of the aorta if dissection is suspected, as no
  film excludes it. | ct angiogram of the aorta (emergency). | is there an aortic dissection? | the pneumothorax is
  moderate on the right. | i don't measure the rim: use the ruler, from the chest wall to the lung's edge at the
  hilum. | i see a chest drain on the right, marked on the film. | of related findings, i do see right pneumothorax. |
  i can't assess the trachea, so please check the film yourself. | check that the trachea lies midway between the
  clavicles' inner ends. | no pulmonary oedema or mass is seen. | airspace opacity in the left lung: new. |
  atelectasis in the left lung: new. | correlate with signs of infection, and repeat the film in six weeks to confirm
  that it clears, with ct if it doesn't. | the airspace opacity and atelectasis are new. | on the frontal film:
  suspected airspace opacity in the left lower zone with some volume loss, in keeping with infection in the right
  clinical setting. | atelectasis in the left lower zone (probability 0.73). | i would advise a ct, within two weeks.
  | ct of the chest, and then bronchoscopy, as infection that keeps returning can hide a tumour. | with the recurrent
  infections, think of a bronchus blocked by a tumour or a foreign body; with the smoking, think of an underlying
  cancer, if it doesn't clear. | i don't see an enteric tube. | nothing should go down it until someone trained has
  confirmed its position. | nothing should go down a feeding tube until someone trained has confirmed its position. |
  nothing should go down the tube, not even water or medicines, until someone trained has confirmed its position. |
  coughing can mean that it is in an airway. | have someone trained confirm the feeding tube's position before
  anything goes down it, with a repeat film that includes the upper abdomen if its tip isn't seen. | repeat chest
  x-ray (today). | where does the feeding tube end, and is it safe to use? | no better than the prior in the main
  finding, though others have improved. | atelectasis in the right lung: resolved. | with immunosuppression, a film
  can look clear in serious infection. | i don't find the nodule on the prior. | on the current film: the largest
  nodule that i mark measures about 9% of the chest's width across (no millimetres, as the film isn't calibrated). |
  the atelectasis is moderate on the right. | with the fever on immunosuppression, call for a senior's review now,
  whatever the film shows. | that may be neutropenic sepsis, and a clear film is no reason to wait. | the nodule could
  account for the fever. | i see an endotracheal tube, a possible enteric tube and sternotomy wires, marked on the
  film. | i also see an endotracheal tube and sternotomy wires. | one film can't tell cardiac oedema from other kinds.
  | a large heart and effusions lean towards the heart, but the story, bnp and an echocardiogram decide. | heart
  failure, fluid overload, acute lung injury, diffuse infection or haemorrhage. | dilated chambers, pericardial fluid,
  a prominent fat pad, or magnification alone. | that takes opacity in both lungs, the oxygenation, and a heart that
  doesn't explain it. | technique adds to it, but is unlikely to be all of it. | ap (by its look); adequate
  inspiration and exposure. | a pa film in full inspiration, or an echocardiogram, settles it. | suspected pulmonary
  oedema with cardiomegaly, in keeping with heart failure or fluid overload. | i find no consolidation (probability
  0.05). | on the frontal film: i find no consolidation (probability 0.05). | i find nothing abnormal behind the
  heart. | shadows there are easily missed, and a lateral film helps. | a film can look normal in a sick patient, as
  with a pulmonary embolism, so go by the patient. | the computer found nothing wrong with the lungs, and the heart
  isn't enlarged. | an x-ray can't show everything, and a doctor needs to check this reading. | get help quickly for
  worse breathing, chest pain or coughing blood, and come back if symptoms go on. | i favour pleural effusion. | your
  box is in the left lower zone. | it lies on the pleural effusion. | i find no consolidation. | the pleural effusion
  is in the left lower zone, marked on the film. | compare my outline with your box to see how far beyond it that
  reaches. | the pleural effusion could account for the fever. | with the fever, think of pleural infection. |
  ultrasound of the effusion today, with sampling to exclude pleural infection. | ultrasound of the chest (today). |
  is this an empyema? | please look for septations, and mark a site for sampling. | a film can lag a day or two behind
  a patient who is improving, and pleural fluid clears more slowly still. | or were you asking what has changed since
  the prior? | many fractures don't show on a chest film. | of related findings, i find no pneumothorax or pleural
  effusion. | after an injury, a film can miss fractures, a small pneumothorax and bleeding. | that doesn't rule them
  out. | with the signs of possible bleeding, call for a senior's review now, whatever the film shows. | a film can
  miss blood in the chest, and shows nothing of the spleen, the liver or the head. | emergency ct of the chest and
  abdomen once a senior has seen the patient, to find any bleeding. | the film doesn't explain it: nothing abnormal
  found in the lungs, pleura or heart size. | call your senior or the emergency team now. | outside hospital, call an
  ambulance. | the mass was there on the prior. | something could be hidden there, and i wouldn't be able to tell. | i
  can't see through the mass in the right middle zone. | ct, or another film once it has cleared, shows what lies
  behind. | on a film, that is the same shadow as pneumonia. | i find nothing abnormal in the right lung. | the
  probability comes from the film alone, and takes no account of this patient's history. | i haven't edited the film.
  | if you want an edit, say what to remove or add. | get a review at once for worse breathlessness, a rising oxygen
  need or breathing rate, new chest pain, coughing blood, a falling blood pressure, or new confusion. | symptoms that
  last over three weeks need another look. | i haven't changed the film. | do you want a simulated version with the
  pleural effusion? | i can't say what has changed from one film. | add the earlier film as a prior, and ask again. |
  i can't trace the right lung's edge. | look for a thin white line, first at the apex. | or were you asking what lies
  in that place? | i can't tell it from a mimic myself, so treat it as real until you have checked. | a skin fold or
  the scapula has lung markings beyond it, and often runs past the ribs. | a pleural line is thin and white, with none
  beyond it. | i still see a pneumothorax, which whoever decides about the drain needs to know. | they will also go by
  whether it bubbles. | bubbling means that air is still leaving the chest, or entering at a loose joint. | a bubbling
  drain must not be clamped, and the team should know if it is new. | flying and diving are dangerous until a
  pneumothorax has resolved. | with the risk of tuberculosis, think of tuberculosis; with the weight loss, think of a
  lung cancer. | a granuloma, a primary cancer, a metastasis or a hamartoma; or a nipple, a rib end or a vessel seen
  end on. | a film can't prove or exclude tuberculosis: that takes sputum tests. | if tuberculosis is suspected, the
  usual rule is a single room with airborne precautions until the sputum is back. | ask infection control now. |
  urgent contrast ct of the chest for the nodules, comparison with any earlier imaging, and referral. | sputum tests
  for tuberculosis, or an igra for latent infection if there are no symptoms. | with the asbestos exposure, think of
  mesothelioma or benign asbestos disease. | pleural thickening, a raised hemidiaphragm, or basal collapse or
  consolidation. | the x-ray appears to show what doctors call pulmonary oedema. | there is extra fluid in the lungs
  themselves, often because the heart is under strain. | the x-ray appears to show what doctors call cardiomegaly. |
  the heart's shadow looks wider than usual. | the next step is likely to be an ultrasound scan of the heart. | with
  the chance that a tube has moved, call for a senior's review now, whatever the film shows. | a film shows a tube
  only as it lay then. | one that has slipped into a bronchus or out of the chest, or a pneumothorax, has to be looked
  for at the bedside. | with the hypoxia and chance that a tube has moved, call for a senior's review now, whatever
  the film shows. | the pulmonary oedema could account for the hypoxia. | check the tube's length and listen to both
  sides now, then repeat the film. | of related findings, i find no consolidation, nodule or pleural effusion. | i
  find nothing abnormal at the apices. | ct shows a shadow's edge and any calcium. | of related findings, i find no
  nodule or mass. | a film doesn't exclude tuberculosis, active or latent. | the pulmonary oedema can cause
  breathlessness, low saturations, crackles and wheeze. | the pleural effusion can cause breathlessness, cough and
  pleuritic pain, and low saturations if it is large. | the cardiomegaly causes no symptoms of itself, but points to
  heart disease, which can cause breathlessness. | the outlined part of the right lower zone and the left middle and
  lower zones is whiter than lung should be there. | there is no edited film. | of related findings, i do see
  suspected pulmonary oedema. | a film can be clear in the first day or two of a pneumonia, in dehydration and in
  neutropenia. | i would advise blood tests. | i find nothing else. | that leaves the suspected pulmonary oedema,
  right pleural effusion and cardiomegaly. | what are the ventricular and valvular function? | the mass is in the
  right middle zone, marked on the film. | i can't assess the edges smooth or spiculated, so please check the film
  yourself. | of related findings, i do see mass in the right middle zone. | lung cancer, metastasis, an abscess,
  round pneumonia, or fluid trapped in a fissure. | ct of the chest (urgent). | i find no nodule. | a nodule under
  about 1 cm often doesn't show, and a larger one can hide behind the heart, a hilum, a clavicle or the diaphragm. | i
  have nothing to place or measure: nothing abnormal found in the lungs, pleura or heart size. | the film calls for no
  other test. | with the poor swallow or choking, think of aspiration. | or were you asking for a full report? |
  aspiration is commoner on the right, but it goes wherever was lowest, so the left doesn't exclude it. | i find no
  airspace opacity (probability 0.02). | with the signs of shock and acute deterioration, call for a senior's review
  now, whatever the film shows. | the airspace opacity could account for the signs of shock. | a chest drain on the
  right. | a reading of pneumothorax is unreliable on a film with part of a lung cut off. | no pleural effusion is
  seen. | air under the skin shows as dark streaks in the neck or chest wall, and crackles under the fingers. | if it
  is spreading, tell a senior now. | what i do see is on the other side: right pneumothorax. | a senior sets the
  timing. | it is usually repeated after any change to a drain, daily while air remains, and at once if the patient
  worsens. | with the abdominal signs, call for a senior's review now, whatever the film shows. | no film excludes a
  perforation. | if you suspect one, it is an emergency. | surgical review, and ct of the abdomen, as no film excludes
  a perforation. | i find nothing abnormal at the bases. | i find no pneumonia (probability 0.13). | ct of the abdomen
  (emergency). | is there a perforation? | as the fluid has been sampled, chase its results, and ask the pleural team
  about contrast ct and about fluid that returns. | your box is in the right lower zone. | it lies on the suspected
  nodule. | an overlap or an artefact moves or goes on a second film, and a real shadow stays. | there are no
  candidates yet. | on the frontal film: no acute abnormality is seen in the lungs, pleura or heart size. | i can't
  outline or grade it, so judge its extent on the film. | it is marked on the film. | at the right base: right pleural
  effusion. | there is suspected pulmonary oedema. | i can't place it surely enough to say that it spares this region.
  | i see an endotracheal tube, marked on the film. | the pulmonary oedema and cardiomegaly could account for the
  hypoxia and signs of fluid retention. | with the signs of fluid retention, think of heart failure or fluid overload.
  | a film doesn't exclude a coronary event, an embolism or a dissection as the cause of chest pain. | an expiratory
  film adds little. | if a pneumothorax is still suspected, ultrasound or ct is the test. | i wouldn't rely on a
  repeat film. | ecg and troponin for the chest pain, and think of pulmonary embolism if it is pleuritic. | not before
  a senior has reviewed the chest pain. | left pleural effusion: resolved. | atelectasis in the left lung: resolved. |
  the hila should be alike in size and density, with the left a little higher. | with the facial swelling, call for a
  senior's review now, whatever the film shows. | contrast ct of the chest today, for obstruction of the superior vena
  cava. | with the facial swelling, think of a tumour pressing on the superior vena cava. | is the superior vena cava
  obstructed? | i can't assess the diaphragm, so please check the film yourself. | an outline is lost where airless
  lung or fluid touches it, which is the silhouette sign. | a lost dome points to the lower lobe or to fluid, and a
  lost heart border to the middle lobe or the lingula. | of what i do read: suspected airspace opacity on the left and
  atelectasis on the left. | the outline that is lost tells the lobe. | a lost dome points to the lower lobe, and a
  lost heart border to the middle lobe or the lingula. | causes that a film doesn't show include an embolism, asthma
  or copd, early infection, a small cancer, heart disease and anaemia. | nothing in the film or the history so far
  calls for an echocardiogram. | a film doesn't show how the heart pumps, so symptoms, a murmur or a raised bnp can
  justify one. | i see no pleural effusion on the right, though i can miss a second one. | there is one on the other
  side: left pleural effusion. | where a colleague and i differ, record both readings and ask a radiologist to settle
  it. | i miss things, and i overcall some. | i take the film to be the right way round. | i don't read its side
  marker, so check that. | no emergency on the film that i can see, but it does need acting on. | it needs a plan, and
  review today if the patient is unwell. | urgent if it is large, if the mediastinum is pushed away, or if there is
  fever or trauma. | with the anticoagulation, think of blood in the pleura. | on the current film: i see a chest
  drain on the right, marked on the film. | i can't tell whether it has moved. | do you want a simulated version
  without the pneumothorax? | an edited picture is a simulation, and is marked as one. | it isn't the patient: it
  doesn't show what lies under a finding, or how they will look after treatment. | keep it out of the record, and say
  that it is simulated if you show it to anyone. | the real film is unchanged. | my readings, comparisons and reports
  are of the real film, unless an answer begins "on the edited film". | films miss about a fifth of lung cancers,
  mostly at the apices, at the hila and behind the heart. | i find no mass. | i see no direct sign of infection. | a
  film can't prove infection or tell bacterial from viral, and early on it can be clear. | or were you asking what the
  film shows? | on the frontal film: the nodule is in the right middle and lower zones, marked on the film. | with the
  immunosuppression, think of an opportunistic infection or a drug reaction. | nodules seldom cause symptoms, so
  feeling well doesn't settle what they are. | i can't advise on treatment from a film: that is a clinical decision. |
  the pulmonary oedema matters most. | i see no pleural effusion on the left, though i can miss a second one. | there
  is one on the other side: right pleural effusion. | not sure about pulmonary oedema. | suspected pulmonary oedema (a
  weak call, at probability 0.10; i call it from 0.06). | i am weak at this finding, so trust your own eyes over me. |
  fairly sure about pleural effusion. | fairly sure about cardiomegaly. | no consolidation or mass is seen. | moderate
  right pleural effusion. | image today for pulmonary embolism, as scores and d-dimer are unreliable around pregnancy.
  | ask radiology whether ctpa or v/q suits. | a fast pulse needs a cause: a film doesn't exclude an embolism, sepsis,
  bleeding or an arrhythmia. | a v/q scan suits a clear film, poor kidneys or a contrast allergy, and gives the
  breasts less radiation. | ctpa is quicker, and shows other causes. | radiology will choose with you. | i would
  advise a ctpa, today. | the next step is likely to be a ct scan, which shows much more detail. | a chest film, a
  ctpa and a v/q scan each give the baby far less radiation than the level that causes harm, and a missed diagnosis is
  the greater risk. | tell radiology about the pregnancy. | nothing that i am told changes my reading, as it comes
  from the pixels alone. | an earlier film, a repeat, ultrasound or ct could overturn it. | or were you asking how
  many there are? | a nipple lies low, is sharp on one edge only, and often has a twin. | a film with nipple markers
  settles it. | i can't assess the clothes, so please check the film yourself. | a low sodium or a high calcium can
  come from a lung cancer. | the mass can cause cough, haemoptysis, pain and weight loss. | ct of the chest if the
  injury was significant or the patient is frail, as a film misses much. | came in after a fall. | the film is
  adequate to read. | pa (by its look); no tilt; inspiration adequate; exposure adequate; apices and angles included;
  rotation about the spine not assessed. | i take it to be pa. | the way that the beam passes. | a pa film is taken
  standing, from behind. | an ap film is usually portable, and it magnifies the heart and the mediastinum. | i find
  nothing abnormal in the lungs. | i find no cardiomegaly (probability 0.03). | so there is nothing to remove. | if
  you see it, box it and ask again. | i find no pulmonary oedema (probability 0.01). | that turns on what you suspect,
  and not on this film. | a chest film says nothing of the abdomen, so go by the examination. | i can't see through
  the left pleural effusion. | with the history of cancer, think of a malignant effusion. | what is causing the
  effusion? | with the heavy haemoptysis, get emergency help now, from a senior and an anaesthetist, whatever the film
  shows. | heavy bleeding threatens the airway. | ct angiography of the chest to find the bleeding, once the patient
  is safe to move. | get help first, and let a senior decide on a referral. | call an emergency ambulance. | someone
  this unwell shouldn't travel by car. | with the signs of shock, acute deterioration and signs of possible bleeding,
  and a pneumothorax, suspect tension: get help now, and don't wait for imaging. | the pneumothorax could account for
  the signs of shock, acute deterioration and tachycardia. | with the injury, think of a lung that was punctured. |
  don't wait for another film. | the pulmonary oedema was there on the prior. | i don't find the pleural effusion on
  the prior. | the cardiomegaly was there on the prior. | on the frontal film: cardiomegaly. | or were you asking how
  well the film was taken? | that takes an echocardiogram. | i would advise an echocardiogram, today. | a frontal film
  can miss an embolism, a dissection, early infection, fine lung disease, a small pneumothorax, fractures, and a
  tumour at an apex, at a hilum or behind the heart. | with the injecting or bloodstream infection, think of septic
  emboli. | blood cultures and an echocardiogram if there is fever, for endocarditis. | of related findings, i do see
  suspected nodule in the right middle and lower zones. | i find no mass or consolidation. | i read it as suspected
  nodule in the right middle and lower zones. | i don't call hyperinflated lungs, but one film can't exclude it. |
  septic emboli give several nodules, often with cavities. | blood cultures, an echocardiogram and ct look for them. |
  please characterise the nodules, and look for a primary tumour. | that takes ultrasound and a sample of the fluid. |
  of related findings, i do see suspected airspace opacity on the left. | i find no mass, nodule or pleural effusion.
  | it usually follows a ct that shows something in an airway. | what i would advise: as it isn't responding: senior
  review and cultures today, ultrasound for pleural infection, and ct for an abscess or a blocked bronchus. | i can't
  clear anyone for physiotherapy, exertion or a position: that is a clinical decision. | with a pneumonia, no
  improvement after two or three days calls for a review and another film. | your box is above the lungs, over the
  neck or shoulder. | i don't assess that area. | a small or early pneumothorax can be invisible, most of all on a
  supine film. | ultrasound or ct is more sensitive. | most swallowed or inhaled objects don't show on a film unless
  they are metal. | if the story fits, it takes ct or endoscopy. | most inhaled objects don't show on a film, and i
  don't look for them. | no film excludes a torn oesophagus or air in the mediastinum. | a respiratory or ent opinion
  today, with ct or bronchoscopy, if an object may have been inhaled. | or were you asking for a general explanation?
  | swallowed a fishbone last night. | the x-ray appears to show what doctors call a mass on the right. | there is a
  lump in the chest. | a scan is needed to find out what it is. | i can't see the records or book anything, so assume
  that it hasn't been done until someone confirms it. | at the left base: left pleural effusion. | no hyperinflated
  lungs detected on either film. | please review this patient for the acute deterioration. | bnp, and echocardiography
  if it is raised, as a film doesn't exclude heart failure. | the unconfirmed feeding tube needs prompt assessment,
  though i see no emergency on the film. | i am a tool for research and teaching, so this film still needs a
  radiologist's report. | the pneumothorax was there on the prior. | ultrasound of the chest. | on a good breath the
  diaphragm meets the fifth to seventh rib in front, or the ninth or tenth behind. | a shallow breath widens the heart
  and crowds the bases, which mimics disease. | i have outlined the right lung and the left lung. | i don't see a
  chest drain. | nothing from the film. | go by the patient, and review if anything changes. | i find no mass
  (probability 0.08). | the cardiothoracic ratio is 0.50, within the 0.50 limit. | only moderately sure about
  hyperinflated lungs. | i find no hyperinflated lungs (probability 0.00). | fairly sure about pneumothorax. | i can't
  advise on ventilation: that is a clinical decision, on the patient's breathing and gases. | the main thing to look
  for on a film before positive pressure is a pneumothorax, which i can miss. | draw a box on the film first, with the
  box tool, and ask about your box. | i can't weigh what you have just told me, as i know only the common red flags. |
  if it means that the patient is worse, have a senior see them now. | i place nothing abnormal at the bases. | my
  reading doesn't rule it out. | a film can neither show nor exclude an embolism: that takes a clinical score, then a
  d-dimer or a ct. | the film fits heart failure. | a film can't show how well the heart pumps: that takes
  examination, bnp and an echocardiogram. | ultrasound the effusion if it persists. | ask me what is abnormal, whether
  a finding is there, where and how big it is, how sure i am, or what to do next. | i can also write a report, a
  handover or a request, compare with a prior, and show the film with a finding removed or added. | so i have no sign
  of it to show. | airspace opacity, lobar or patchy, in a patient with signs of infection. | look for air
  bronchograms and for a lost heart or diaphragm border. | nothing in the film so far calls for a repeat film. |
  repeat it if the patient changes, or if symptoms persist. | tension is a clinical diagnosis, which i can't make or
  exclude. | if the patient is in distress, hypoxic or hypotensive, treat it as an emergency: call for help now, and
  don't wait for imaging. | i judge mediastinal shift only beside gross disease, so check the trachea. | that is a
  clinical question, which a film can't answer. | ask a senior, or see your local guideline. | the concern is the
  hypoxia, acute deterioration and chance that a tube has moved. | with the hypoxia, acute deterioration and chance
  that a tube has moved, call for a senior's review now, whatever the film shows. | ct of the chest if the cough lasts
  over three weeks unexplained, as a film can miss a cancer in someone at risk. | an ace inhibitor is a common cause
  of a dry cough, which no film shows. | the prescriber can review it. | i see no tube, line or implant, though i can
  miss a thin one. | i can't assess the neck, so please check the film yourself. | of related findings, i find no
  pleural effusion. | i find no nodule (probability 0.06). | the guidelines for following a nodule go by its size on
  ct, and don't apply to a patient with a known cancer. | i can't tell whether the patient was erect or supine: look
  for the radiographer's label. | a thin white pleural line, parallel to the chest wall, with no lung markings beyond
  it. | look at the apex if erect, and for a deep costophrenic angle if supine. | i find nothing in either lung, so
  neither side looks worse to me. | the recent procedure needs prompt assessment, though i see no emergency on the
  film. | a film misses early pneumonitis, and can't tell it from infection or oedema. | high-resolution ct is the
  test, and the prescriber should hear of the suspicion today. | pleural effusion: pleural fluid sinks into the
  costophrenic angle and wraps around the lung. | the beam crosses more of it at the side of the chest, so its upper
  edge appears to curve upwards as a meniscus. | pleural effusion, in general. | uniform opacity at the base that
  blunts the costophrenic angle and curves up the chest wall as a meniscus. | in a supine patient it is only a veil
  over the lung. | ultrasound confirms it and guides sampling, which an unexplained one-sided effusion needs. | i find
  nothing abnormal in the left lower zone. | on the frontal film: i find nothing abnormal in the lungs. | i see no
  direct sign of malignancy. | i find no mass or nodule. | please exclude a lung cancer that the film doesn't show. |
  findings are missed where something lies over them. | go back to the apices, the hila, behind the heart, the
  costophrenic angles, below the diaphragm, and the bones. | i didn't understand that. | a film can't tell aspiration
  from another pneumonia. | it favours the lower zones, more often the right, but can lie on either side and may not
  show for a day. | of related findings, i find no mass, nodule or consolidation. | i find no atelectasis (probability
  0.33). | unexplained weight loss needs investigating whatever the film shows, as a film can miss a cancer. | urgent
  ct and referral if the weight loss is unexplained, as a film can miss a cancer. | technique doesn't explain it. | pa
  (by its look); adequate inspiration and exposure. | a blood result doesn't change what the film shows. | a high crp
  or white count leans towards infection, and a high bnp towards heart failure, but neither proves it. | a film
  doesn't decide isolation. | it goes by the infection that is suspected, such as tuberculosis or a respiratory virus,
  so ask infection control. | no emergency on the film that i can see. | the next step is likely to be another x-ray,
  to see how it changes. | what i see stays the same: nothing abnormal found in the lungs, pleura or heart size. | i
  find no pneumonia. | i don't see a pacemaker or defibrillator. | urgent ct of the chest and a respiratory referral
  for the haemoptysis, which no film can settle. | haemoptysis needs investigating whatever the film shows: a film can
  miss a cancer or an embolism. | a film misses most bronchiectasis. | thin-section ct shows it. | please find the
  cause of the haemoptysis, and exclude a lung cancer. | i find no shadow in the lung at the hila. | i don't assess
  the size and shape of the hila. | i find no shadow in the lung at the left hilum. | a bruised lung can take hours to
  show, and a film says nothing of the spleen or the liver. | after a significant injury, that takes ct. | if you see
  it, this applies. | infection, aspiration, haemorrhage, infarction, oedema, or a tumour growing along the airspaces.
  | i find no pulmonary oedema. | on a film, that is the same shadow as consolidation. | there is a hazy patch in the
  lung, which can have several causes, infection among them. | as the film shows no cause: ecg, blood count and bnp,
  then spirometry, or a wells score if the onset was sudden. | i find no pleural effusion. | the inspiration is
  adequate. | what has changed since this film? | i can't assess the airway, so please check the film yourself. | i
  can't assess the bones, so please check the film yourself. | a film can't stage a cancer. | that takes ct, often
  pet, and a tissue diagnosis. | please review this patient. | i find nothing abnormal at the right base. | compare
  the domes, of which the right is normally up to a rib space higher. | ultrasound shows whether one moves. | it is
  the first test for pleural fluid, and finds small amounts that a film misses. | no edit is open. | on the current
  film: no acute abnormality is seen in the lungs, pleura or heart size. | ct of the chest. | no prior is open, so i
  can't say. | a chest film shows the bones poorly. | that takes their own views, or ct. | on the frontal film: i
  can't assess vertebral collapse, so please check the film yourself. | i see no direct sign of copd. | i find no
  hyperinflated lungs. | a film can neither diagnose nor exclude copd: that takes spirometry. | mild emphysema doesn't
  show on a film. | spirometry and ct show it. | nothing in the film so far calls for spirometry. | it is the test for
  asthma and copd, which a film doesn't exclude. | with the signs of shock, call for a senior's review now, whatever
  the film shows. | no finding's score reaches the level at which i call it. | i have no note on that. | no pleural
  effusion detected on either film. | i see no direct sign of heart failure. | i find no pulmonary oedema,
  cardiomegaly or pleural effusion. | early oedema may not show, and a film can lag hours behind the patient. |
  collapse pulls the fissure, hilum, diaphragm or trachea towards it and has a sharp edge. | consolidation keeps its
  volume, fades out at its edge unless a fissure stops it, and often has air bronchograms. | a band or wedge of
  opacity with loss of volume. | look for a raised hemidiaphragm, a displaced fissure or hilum, and crowded ribs on
  the same side. | a collapsed lower lobe can hide behind the heart. | i find no atelectasis. | something outside the
  patient often runs past the lung's edge. | look at the skin and the clothes, and repeat the film without them if in
  doubt. | no lateral is open, and i read only frontal films. | a film can't show or exclude disease of the coronary
  arteries, the valves or the heart's muscle. | that takes an ecg, troponin and an echocardiogram. | a film can miss a
  cancer, an abscess or an embolism, so persistent or worrying symptoms can justify one. | i can't assess the
  organism. | a film can't name an organism: that takes microbiology. | of related findings, i find no consolidation.
  | early ct if infection is suspected, as a film can look clear with immunosuppression. | the shadow of pneumonia
  clears more slowly than the symptoms, usually over four to eight weeks and longer in older people. | clearing within
  a day or two suggests oedema, atelectasis or aspirated fluid instead. | i find nothing abnormal in the right middle
  zone. | one film can't give a prognosis: that needs a diagnosis, and the team who know the patient. | no mass
  detected on either film. | i find nothing abnormal at the left base. | the tachycardia needs prompt assessment,
  though i see no emergency on the film. | i find no fibrosis (probability 0.03). | start with your own senior, and
  ask the duty radiologist about the film. | of related findings, i find no pulmonary oedema or consolidation. | i
  can't assess the gas bubble, so please check the film yourself. | aspiration, atelectasis, oedema, infarction, or a
  tumour with infection behind it. | i have outlined the left lung. | the horizontal fissure runs from the right hilum
  to about the sixth rib at the side. | the oblique fissures show only on a lateral. | a fissure that has moved means
  lost volume, and a thick one means fluid. | the pleural effusion could account for the breathlessness. | with the
  signs of shock, and a pneumothorax, suspect tension: get help now, and don't wait for imaging. | moderate right
  pneumothorax; a chest drain is in place. | a clear film doesn't exclude an embolism, asthma or copd, early
  infection, a small cancer, heart disease, acidosis or anaemia. | i place nothing abnormal in the left lung. | an
  endotracheal tube, a possible enteric tube and sternotomy wires. | not an emergency, but it must be followed up. |
  with the hypoxia and abdominal signs, call for a senior's review now, whatever the film shows. | i would advise an
  abdominal ct. | fluid has collected between the lung and the chest wall. | septic, 7 litres positive. | the
  cardiothoracic ratio is 0.91, but an ap film magnifies the heart, so the 0.50 limit doesn't apply. | where the
  patient is cared for is a clinical decision, on their observations and not the film. | i have no shadow to account
  for: nothing abnormal found in the lungs, pleura or heart size. | an assessment of the swallow. | i would advise
  bronchoscopy. | is there a foreign body in the airway or the oesophagus? | is the swallow safe? | ct of the chest
  (emergency). | spirometry if the cough persists, and a respiratory opinion with ct if it is unexplained after eight
  weeks. | the next step is likely to be a breathing test. | nothing is called present, so there is nothing to remove.
  | high-resolution ct and lung function tests after heavy exposure to dust, or with symptoms. | a film misses early
  disease from dust. | a film often misses fine or early disease of the lung tissue. | high-resolution ct shows it. |
  not before a senior has reviewed the exposure to dust. | is there silicosis or other interstitial disease? | feed's
  already been running an hour, he's coughing. | with a clear film, the cough may come from a recent infection,
  asthma, reflux, a nasal drip, an ace inhibitor, bronchiectasis or a small cancer. | i wouldn't start with a biopsy.
  | urgent contrast ct of the chest, abdomen and pelvis, comparison with any earlier imaging, and referral. | with the
  recent surgery, think of a reaction to the operation, blood or infection. | the pulmonary oedema needs a senior's
  review today. | i don't see an implanted port. | my reading stands: nothing abnormal found in the lungs, pleura or
  heart size. | if that was a question, ask it another way. | i would advise an hrct. | high-resolution ct of the
  chest (routine). | mass in the right middle zone (probability 0.69). | i make it moderate, not large, but my sizes
  are rough. | i find nothing abnormal in both upper zones. | i find nothing abnormal in the right lower zone. | of
  what i do read: suspected pulmonary oedema and cardiomegaly. | with the crackling under the skin, call for a
  senior's review now, whatever the film shows. | it means that air is leaking from the lung, a drain or the
  oesophagus. | please characterise the film's findings, and look for their cause. | the film fits infection. | with
  the acute deterioration, and a pneumothorax, suspect tension: get help now, and don't wait for imaging. | i place it
  on the left only. | my placing can be wrong, so check it on the film. | with the risk of a clot, think of a
  pulmonary embolism. | i wouldn't reassure on this film. | i wouldn't take comfort from the film alone. | urgent
  contrast ct of the chest and the root of the neck, for an apical tumour. | horner's syndrome, or pain down the arm,
  can come from an apical tumour that a film hides. | it shows the lungs poorly, and is kept for the chest wall, the
  spine and the heart. | is there a tumour at the apex? | look elsewhere for the fever's source, with blood tests,
  blood and urine cultures and a viral swab, and repeat the film in a day or two if the chest is still suspected. |
  bat's wing shadowing: airspace shadowing that spreads from both hila and spares the edges of the lungs. | fluid in
  the alveoli is the usual cause; bleeding and some infections do it too. | on the frontal film: i can't assess
  sternum, so please check the film yourself. | the risk of tuberculosis needs prompt assessment, though i see no
  emergency on the film. | the chest pain needs prompt assessment, though i see no emergency on the film. | with the
  threatened airway, get emergency help now, from a senior and an anaesthetist, whatever the film shows. | a film can
  look clear with the upper airway obstructed. | no, this can't wait. | the airspace opacity is small on the left. |
  infection that keeps returning can come from a blocked bronchus, which a film can miss. | is a bronchus obstructed,
  or is there bronchiectasis? | i can't place it, so i can't compare the sides. | one film can't confirm or exclude
  embolism. | of what i do read: left pleural effusion and possible atelectasis on the right. | my reading stands:
  left pleural effusion and possible atelectasis on the right. | whether an operation goes ahead, or waits for tests,
  is for the surgeon and the anaesthetist. | tell both what the film shows beforehand. | of what i do read: mass in
  the right middle zone. | i have no way to assess "tiny ones would show", so please check that yourself. | the film
  could fit heart failure, but doesn't settle it. | i find no pulmonary oedema or cardiomegaly. | in both lower zones:
  suspected airspace opacity in the left lower zone. | it depends on the patient; same-day review with fever or low
  oxygen. | on its own it isn't urgent. | thin basal bands are common and seldom urgent. | a newly collapsed lobe
  needs a cause found promptly. | a rounded opacity up to 3 cm across, surrounded by lung. | they hide behind the
  clavicles, the hila, the heart and the diaphragm. | look for it on earlier films. | if it is new or has grown, ct. |
  nodule in the right middle zone (probability 0.89). | not before a senior has reviewed the pulmonary oedema and
  injury.
