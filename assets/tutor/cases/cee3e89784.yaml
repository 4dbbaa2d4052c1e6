# Male, 54. Chest discomfort some days after major surgery. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 729387336
answers:
- asks: what do i do next | how should i manage him | does he need a ct
  answer: Assess him, keep him nil by mouth until the surgeons review, and get an ECG, inflammatory markers and lactate. Compare the last film, and arrange CT with oral and intravenous contrast if the gas has increased or he is unwell.
- asks: how urgent is this | who do i phone | can it wait until morning
  answer: Phone the surgical registrar now, whatever the hour, and mention both the free gas and the pneumothorax. Fever, tachycardia, new atrial fibrillation or a rising oxygen need should bring in the consultant and critical care.
- asks: when do i repeat the film | what follow up is needed | how do we know its resolving
  answer: If he is well and the surgeons choose observation, repeat the erect film within a day, or immediately if he worsens. Both the pneumothorax and the free gas should shrink, and any increase needs action.
- asks: what do i tell him | how do i explain the air | he asks if something has gone wrong
  answer: 'You could say: "There''s some air under your diaphragm and a little around the right lung. Both can be left over from surgery, but we need to be sure nothing is leaking. Please don''t eat or drink until the surgeon has seen you."'
- asks: what operation did he have | how can you tell its an oesophagectomy | was it for cancer
  answer: He has probably had an oesophagectomy, judging by the mediastinal clips and a right-sided contour that suggests stomach pulled into the chest. That is usually done for cancer, but the history doesn't say.
  shows: a widened right mediastinal contour, probably a gastric conduit
- asks: is free gas normal after surgery | how long does post op air last | why is there gas under the diaphragm
  answer: Gas let in at abdominal surgery commonly lasts up to a week, and sometimes longer, so his may be innocent. It should steadily decrease, and more gas than before means a leak until proved otherwise.
  shows: free gas under the right hemidiaphragm
- asks: could it be an anastomotic leak | has he perforated | how do i tell a leak from leftover air
  answer: A leak can't be excluded on this film. Increasing gas, fever, tachycardia, new atrial fibrillation, rising CRP or murky drain fluid would point to one, and CT with oral contrast, sometimes with endoscopy, is the test.
  shows: free gas under the right hemidiaphragm
- asks: why has he got a pneumothorax | what caused the air at the apex | are the two lots of air connected
  answer: The pneumothorax is probably left from opening the right chest or removing a drain. Air can also pass between abdomen and chest through the operated hiatus, and a leak from the lung or anastomosis is the concern if it grows.
  shows: a small right apical pneumothorax
- asks: does the pneumothorax need a drain | should i aspirate it | can we just watch the apex
  answer: A small apical pneumothorax can usually be watched if he is stable. Drainage is for enlargement, breathlessness or positive pressure ventilation, and should involve the surgeons because the probable conduit lies in the right chest.
  shows: a small right apical pneumothorax
- asks: whats causing his chest discomfort | whats the differential | do the findings explain the pain
  answer: The pneumothorax, diaphragmatic irritation or the wound could each explain his discomfort. Don't settle for those until you have considered a leak, conduit distension or ischaemia, embolism, pneumonia and a cardiac cause.
- asks: could it be a pe or mi | should i do a troponin | what if hes in af
  answer: Embolism and infarction are both possible after major surgery and won't show here, so do an ECG and troponin and assess his clot risk. New atrial fibrillation after oesophagectomy should also prompt a search for a leak.
- asks: isnt the left one just the stomach bubble | why does gas cross the midline | how do you know its free on the left
  answer: The left gas is a long crescent under a thin dome and continues beneath the heart to the midline, which a gastric bubble can't do. His stomach is probably in his chest anyway.
  shows: free gas under the left hemidiaphragm, reaching the midline
- asks: could it be bowel over the liver | is this chilaiditi | might it be atelectasis mimicking gas
  answer: This is true free gas, as it lies under both domes and outlines the diaphragm beneath the heart. Interposed colon would show folds, and a mimic from atelectasis would have lung vessels within the crescent.
  shows: free gas under the right hemidiaphragm
- asks: why is the mediastinum wide | whats the bulge on the right | is that a haematoma or mass
  answer: The broad right contour is probably stomach brought up to replace the oesophagus, an expected appearance. Compare earlier postoperative films, since progressive widening could mean a distended conduit, a collection or bleeding.
  shows: a widened right mediastinal contour, probably a gastric conduit
- asks: what are the metal bits in the middle | are those clips meant to be there | has something been left inside
  answer: Those are surgical clips in the mediastinum, placed deliberately to seal vessels and lymphatics. They stay permanently and do no harm, and here they help to identify the probable operation.
  shows: mediastinal clips
- asks: is that pneumonia at the bases | what are the basal streaks | does he need antibiotics
  answer: The basal streaks are atelectasis, which is expected after major surgery and needs analgesia and physiotherapy. Give antibiotics if he has clinical pneumonia or a suspected leak, rather than for these shadows alone.
  shows: atelectasis at the inner right base
- asks: can he eat and drink | can i pass an ng tube | should the feed be stopped
  answer: Keep him nil by mouth and ask the surgeons about any tube feed. Don't pass or reposition a nasogastric tube blindly after a probable oesophagectomy, because it can perforate the join.
- asks: is it under tension | can he have cpap | what if he gets more breathless
  answer: The pneumothorax is small and the mediastinum isn't displaced, but reassess at once if he deteriorates. Don't start CPAP without senior surgical and critical care advice, as it can enlarge the pneumothorax and distend the conduit.
  shows: a small right apical pneumothorax
- asks: what happens if it is a leak | will he go back to theatre | how is a leak treated
  answer: A contained leak is often managed with nil by mouth, antibiotics, drainage, nutritional support and sometimes endoscopic vacuum therapy or a stent. Uncontrolled sepsis, peritonitis or a dead conduit needs a return to theatre.
- asks: how do i avoid missing the pneumothorax | i stopped at the free gas | i cant see the apical line
  answer: Finish your search after the first finding, always including both apices. Magnify the area above the right clavicle and look for a fine line that doesn't belong to a rib, with no vessels beyond it.
  shows: a small right apical pneumothorax
