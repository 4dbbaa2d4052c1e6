# Female, 61. Sharp chest pain after an operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1761397779
answers:
- asks: what do we do now | how is this managed | does she need a third drain
  answer: Assess her and check both drains for swing, bubbling, kinks and movement at the skin. This small pneumothorax doesn't need another drain if she is stable; give good analgesia and ask the surgeons to review the lower one.
- asks: how urgent is it | who do i ring | can it wait till morning
  answer: Tell the surgical team now, because one side hole lies close to the chest wall and could slip out. Call for emergency help if she becomes distressed, hypoxic or hypotensive.
- asks: when should we repeat the film | does she need another xray | does she need ct
  answer: Repeat the film if there is a new air leak, swelling under the skin or any deterioration, and after a drain is adjusted or removed. CT is needed only if the lung stays down or something else is suspected.
- asks: what do i tell her | how to explain this to the patient | she asks if something went wrong
  answer: 'You could say: "There''s a thin layer of air beside your right lung, which is common after chest surgery. The drains are there for that, and we''re asking the surgeons to check one of them. Let''s get your pain under control."'
- asks: why has she got a pneumothorax | what caused the air | is it a complication of surgery
  answer: The air probably remains from opening the chest, or comes from a small leak at the operated lung surface. It could also be drawn in through the lower drain if its side hole is slipping outside the pleura.
  shows: a thin right lateral pneumothorax
- asks: does it explain the sharp pain | why does it hurt so much | what else could cause her pain
  answer: The wound, drains and irritated pleura are probably causing more pain than this thin pneumothorax. Check her observations and an ECG, and keep embolism, pericarditis, myocardial infarction and a rib fracture in mind.
- asks: are the drains in the right place | is the lower drain falling out | why does the side hole matter
  answer: The lower drain's side hole lies close to the chest wall, near the lateral costophrenic angle. If it slips outside the pleura, air can enter the chest or the soft tissues, so the surgeons should check it now.
  shows: two right chest drains
- asks: can i push the drain back in | should it be resited | what if the hole is outside
  answer: Never push a drain back in, because that carries skin organisms into the pleura. Secure it, cover the site and call the surgical team, who may remove it and rely on the other or insert a new one.
  shows: two right chest drains
- asks: why two drains | how come theres still air with two drains | are the drains working
  answer: Surgeons often leave one drain for air and another for fluid. A thin pocket can persist away from their holes or with a small leak, and only the bedside swing and bubbling show whether they are working.
  shows: two right chest drains
- asks: when can the drains come out | can she go home soon | can we remove one today
  answer: Drains come out when the air leak has stopped, fluid output is acceptable and the lung stays expanded. The surgeons may remove the lower one sooner if it is slipping, but that is their decision.
  shows: two right chest drains
- asks: should i clamp it | does she need suction | what does bubbling mean
  answer: Never clamp a bubbling drain, as that risks tension. Bubbling means a leak from the lung or air entering through a loose connection or exposed side hole; check the system and ask the surgeons about suction.
  shows: two right chest drains
- asks: is it a tension pneumothorax | shouldnt the mediastinum be pushed over | does she need needle decompression
  answer: 'There is no sign of tension: the right dome is high and the mediastinum isn''t pushed left. Tension is a clinical emergency, so if she suddenly deteriorates, check for a blocked drain and get help immediately.'
- asks: why is the air at the side | shouldnt it be at the apex | how do i spot a lateral pneumothorax
  answer: After surgery, adhesions and a reclining position can hold air along the side wall instead of the apex. Run your eye down the inside of the ribs, looking for a thin black strip without vessels.
  shows: a thin right lateral pneumothorax
- asks: could it be a skin fold | is that just the scapula | how do you know its real
  answer: A skin fold gives a broad edge with vessels continuing beyond it, and the scapular border joins the rest of the bone. Here a thin black strip separates the lung from the ribs, which fits pleural air.
  shows: a thin right lateral pneumothorax
- asks: is the right base pneumonia | whats the patchy shadowing at the bases | does she need antibiotics
  answer: The patchy shadowing at both bases, greater on the right, is probably postoperative atelectasis. She needs analgesia, physiotherapy and mobilisation; antibiotics are for fever, purulent sputum or progressive shadowing.
  shows: postoperative atelectasis at the right base
- asks: why is the right diaphragm high | is the phrenic nerve damaged | why are the lungs so small
  answer: The right dome is probably high because of pain, atelectasis and any lung that was removed. Phrenic nerve injury is possible if it stays markedly raised, and ultrasound can then check its movement.
  shows: a raised right hemidiaphragm
- asks: what operation did she have | what are the clips at the right base | has she had a lobectomy
  answer: The history doesn't name the operation. Two drains and clips at the right base suggest right chest surgery, perhaps a lung resection or biopsy, but only the operation note can say what was removed.
  shows: clips at the right base
- asks: whats the metal by the aortic arch | why is there a clip on the left | is that clip in the wrong place
  answer: That is a surgical clip beside the aortic arch, probably from an earlier or additional procedure in the mediastinum or left chest. The history doesn't explain it, and it needs no action beyond checking her records.
  shows: a clip beside the aortic arch
- asks: could it be a pe | does she need a ctpa | what about a clot after the op
  answer: Embolism remains possible after any operation, and this film can't exclude it. Request CT pulmonary angiography if hypoxia or tachycardia is out of proportion to the small pneumothorax and atelectasis, or she has a swollen leg.
- asks: is the drain broken | whats the gap in the stripe | why does the white line stop and start
  answer: The gap in each drain's white stripe is deliberate and marks its last side hole. Use it to check that every hole lies inside the chest; on the lower drain it is close to the wall.
  shows: two right chest drains
- asks: why has she got two drains | whats the second tube for | is one for air and one for fluid
  answer: Surgeons often leave two drains after a chest operation, one placed high for air and one low for blood and fluid. That is probably the reason here, though the history doesn't say.
  shows: two right chest drains
- asks: what if the side hole comes out | what if her skin starts crackling | would she get surgical emphysema
  answer: A side hole outside the pleura lets air track under the skin or be sucked into the chest. New crackling, swelling or bubbling needs the surgeons at once, with a repeat film and probably removal or replacement of that drain.
  shows: two right chest drains
- asks: what are the metal bits at the right base | are those clips meant to be there | whats the clip by the aorta
  answer: The clips at the right base and beside the aortic arch are surgical, and are meant to stay. Those at the base probably mark this operation, while the one by the arch may be older.
  shows: clips at the right base
- asks: should the drains be on suction | would turning up the suction help | will the lung come up by itself
  answer: A thin pneumothorax like this usually settles as the lung seals. Suction is the surgeons' decision, so check that it is set as prescribed and tell them about the low side hole before changing anything.
  shows: two right chest drains
- asks: is she bleeding into the chest | could the white base be a haemothorax | how much drain output is too much
  answer: The basal shadowing looks like atelectasis, though a portable film can hide some blood. Call the surgeons at once for fresh blood above roughly 200 ml an hour, or for a rising pulse and falling pressure.
  shows: postoperative atelectasis at the right base
- asks: why is the left base patchy too | is the other lung ok | why are her lungs so small
  answer: Both lungs are underinflated, probably because it hurts to breathe in, and that has left patchy atelectasis at the left base too. It should improve with pain relief, physiotherapy and sitting out of bed.
  shows: patchy atelectasis at the left base
- asks: what pain relief can she have | is morphine safe with a pneumothorax | can she have entonox
  answer: She needs enough pain relief to cough, usually paracetamol, a regional block and a carefully monitored opioid. Avoid Entonox, because nitrous oxide diffuses into trapped pleural air and enlarges it.
- asks: how do i spot this next time | i only looked at the apex | how do i find air along the side wall
  answer: After checking the apex, run your eye down the inside of the ribs to the costophrenic angle. Look for a thin black strip with no vessels, bounded by the edge of the lung.
  shows: a thin right lateral pneumothorax
- asks: could it be a bronchopleural fistula | what if it keeps bubbling | will she need to go back to theatre
  answer: A small early leak usually comes from the lung surface and seals within days. Heavy bubbling, a falling lung or a leak beyond about five days needs surgical review for a fistula, but few patients need another operation.
- asks: is it under tension | what should the nurses watch for | how would i know its getting worse
  answer: There is no sign of tension. Watch for breathlessness, falling saturations, a fast pulse, gas under the skin and a drain that stops swinging.
- asks: when can the drain come out | should it be clamped | when do i repeat the film
  answer: It comes out once the bubbling has stopped and the lung stays up, with a film afterwards. Never clamp a bubbling drain.
- asks: why is the right diaphragm raised | did they remove some lung | what operation was it
  answer: The clips and drains point to lung surgery, and the dome has probably risen to fill the space. Pain and atelectasis add to it.
  shows: a raised right hemidiaphragm
