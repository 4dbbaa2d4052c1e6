# Male, 38. Fever on the first night after an abdominal operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1534407906
answers:
- asks: what do i do next | how should i work up his fever | does he need a ct
  answer: Examine his abdomen, wound and line site, and review the observations and drains. If he is well, give analgesia and physiotherapy and watch; peritonism or deterioration calls for cultures, lactate, antibiotics and probably CT.
- asks: do i need to wake the surgeon | how urgent is this | who should i tell
  answer: Let the on-call surgical team know about the fever, gas and line position tonight, although a well patient needs no emergency action. Call the registrar immediately for worsening pain, persistent tachycardia, low pressure or bowel contents in a drain.
- asks: does he need another xray | should i check the gas has gone | what follow up is needed
  answer: He needs no repeat film just to watch the gas disappear if he is recovering. Reimage for new chest symptoms or after the line is changed, and choose CT if the abdomen becomes a concern.
- asks: what do i tell him | how do i explain the air | he asks if something has gone wrong
  answer: 'You could say: "There''s a little air in your tummy, which is expected after this kind of surgery, and your lung bases aren''t fully open. Deep breaths and walking will help. Tell us straight away if the pain gets worse."'
- asks: why is there free gas | is that normal after surgery | where has the air come from
  answer: The gas was probably let in during his operation, and a small amount on the first night is expected. It rises to lie under the diaphragm and is then gradually absorbed.
  shows: a crescent of free gas under the right hemidiaphragm
- asks: could it be a leak | has his bowel perforated | how do i tell a leak from post op air
  answer: A leak is unlikely this early, but an unrecognised bowel injury is possible and the film can't distinguish it. Worsening pain, peritonism, tachycardia or increasing gas should prompt surgical review and CT.
  shows: a crescent of free gas under the right hemidiaphragm
- asks: how long should the gas last | when does free air become worrying | is it different after keyhole surgery
  answer: Postoperative gas usually clears within a week, and faster after laparoscopy because carbon dioxide absorbs quickly. It can linger longer, so the real warning is gas that increases or a patient who worsens.
  shows: a crescent of free gas under the right hemidiaphragm
- asks: so why has he got a temp | does the atelectasis cause the fever | does the film explain the pyrexia
  answer: His first-night fever is probably the inflammatory response to surgery. Atelectasis is traditionally blamed, but the evidence is poor, and this small amount of free gas doesn't cause fever by itself.
- asks: whats the differential | what other sources should i consider | what else causes fever on day one
  answer: Besides the response to surgery, consider infection present before the operation, aspiration, and drug or transfusion reactions. Bowel injury and necrotising wound infection are the rare early causes that you mustn't miss.
- asks: could the left base be pneumonia | did he aspirate | should i start antibiotics
  answer: Streaky shadowing on the first night is much more typical of atelectasis than pneumonia. Hold antibiotics unless he has purulent sputum, a rising oxygen need, spreading consolidation or signs of sepsis.
  shows: streaky atelectasis at the left base
- asks: could it be a pe | does he need a ctpa | might the streaks be an infarct
  answer: Embolism is an unlikely explanation for fever and basal streaks on the first night. Investigate if he has pleuritic pain, unexplained tachycardia or disproportionate hypoxia, and make sure that his thromboprophylaxis is prescribed.
- asks: could it be a subphrenic abscess | is that crescent bowel | how do you know its really free gas
  answer: A thin black crescent between the dome and the liver is typical of free gas. Bowel would show folds, and an abscess takes days to form and usually has a fluid level.
  shows: a crescent of free gas under the right hemidiaphragm
- asks: why has he got atelectasis | how do i treat the basal collapse | will the left base reopen
  answer: Anaesthesia and shallow, painful breathing have probably let parts of the lung bases close. They usually reopen within days with good analgesia, sitting up, deep breathing, supported coughing and early walking.
  shows: streaky atelectasis at the left base
- asks: can i use the central line | is the neck line in the right place | is the jugular line too short
  answer: The left jugular line stops short of the superior vena cava, probably in the brachiocephalic vein. Once confirmed as venous it can take ordinary fluids, but have it reviewed before parenteral nutrition, vasopressors or other irritant infusions.
  shows: a left jugular line, ending high, over the left brachiocephalic vein
- asks: could the line be in the aorta | how do i check its venous | why does it end over the arch
  answer: The left brachiocephalic vein crosses in front of the arch, so the line is probably venous, but transduce it and check a blood gas. If it is arterial, leave it in, don't use it and ring the vascular surgeons.
  shows: a left jugular line, ending high, over the left brachiocephalic vein
- asks: can i just push the line in | does the line need replacing | should the cvc come out
  answer: Never advance a line once the sterile insertion is over, because that carries skin organisms inwards. Remove it if he no longer needs it, or ask the anaesthetist to replace it if he needs a truly central tip.
  shows: a left jugular line, ending high, over the left brachiocephalic vein
- asks: is the fever from the line | could the line have caused a pneumothorax | should i culture the cvc
  answer: Line infection is very unlikely if it went in for this operation, and no pneumothorax is seen. Check the insertion date and site, and take paired line and peripheral cultures if he has rigors or looks septic.
  shows: a left jugular line, ending high, over the left brachiocephalic vein
- asks: whats the patch at the inner right base | is there something by the right heart border | is the right lung affected too
  answer: The small patch at the inner right base is a little more atelectasis, from the same shallow breathing. It needs nothing beyond the analgesia and physiotherapy that he is having for the left side.
  shows: a small patch of atelectasis at the inner right base
- asks: what operation did he have | was there an anastomosis | does the type of surgery matter
  answer: The history says only that it was an abdominal operation, so read the note. A bowel join or difficult dissection raises concern about a leak, and surgery for infection would itself explain the fever.
- asks: how do i avoid missing the gas | i only looked at the lungs | tips for spotting a thin crescent
  answer: Look under both domes on every film, whatever the request asks, and go right to the bottom edge. The right side is easiest, because black gas stands out against the solid white liver.
  shows: a crescent of free gas under the right hemidiaphragm
