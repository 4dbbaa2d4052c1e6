# Male, 59. Vomiting after abdominal surgery. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1814323491
answers:
- asks: what do i do next | how should i manage him | what about the vomiting
  answer: Examine his abdomen, keep him nil by mouth, advance and aspirate the nasogastric tube if the surgeons agree, and correct fluids and electrolytes. Give good analgesia and physiotherapy for the lung bases.
- asks: how urgent is this | do i call the surgical reg | can it wait till morning
  answer: The lung findings aren't urgent, but the surgical team should review the vomiting and the tube today. Ring immediately for peritonism, worsening pain, fever, tachycardia or a rising oxygen requirement.
- asks: does he need another xray | do i reimage after advancing it | will the atelectasis need follow up
  answer: Linear atelectasis needs no follow-up film if he recovers. After advancing the tube, record its new length and confirm the position by aspirate pH, or by a film if that fails, before anything goes down it.
- asks: what do i tell him | how do i explain the tube and lungs | he asks what the xray showed
  answer: 'You could say: "The tube is in your stomach, though we may ease it in a little to relieve the sickness. The bottoms of your lungs aren''t fully open, which is common after surgery, and deep breaths and walking will help."'
- asks: why has he got atelectasis | what caused the band on the right | is this normal after surgery
  answer: Pain, anaesthesia and probably a distended abdomen have made his breathing shallow, so a strip of lower lung has closed. It is very common after abdominal surgery and usually reopens within days.
  shows: a band of atelectasis in the right lower zone
- asks: why is he vomiting | is it ileus or obstruction | does the film explain the sickness
  answer: The chest film doesn't explain his vomiting. Postoperative ileus is probably the cause, with opioids, electrolyte disturbance, obstruction or a leak as alternatives, and abdominal CT is needed if he is unwell or not settling.
- asks: can i feed down that ng | is the nasogastric tube in the right place | is the tube ok to use
  answer: The tip is in the upper stomach, but the side hole isn't seen and could be in the oesophagus. The tube can drain, but advance and recheck it before giving anything down it; while he vomits, he shouldn't be fed.
  shows: a nasogastric tube, with its tip in the upper stomach
- asks: how far should i advance it | why does the side hole matter | can i push the tube in myself
  answer: Advancing about five to ten centimetres usually puts the side hole safely in the stomach, so that it drains properly. Ask the surgeon first if he had oesophageal or gastric surgery, as the tube may lie near a join.
  shows: a nasogastric tube, with its tip in the upper stomach
- asks: could the ng be in the lung | how do you know its not in a bronchus | i cant see the tip
  answer: The tube runs straight down the midline past the carina, then bends left below the diaphragm, so it isn't in the airway. Change the window to see its tip, just above the bottom of the film.
  shows: a nasogastric tube, with its tip in the upper stomach
- asks: could it be aspiration | is this pneumonia | does he need antibiotics
  answer: A thin band is typical of atelectasis rather than pneumonia, and doesn't need antibiotics. Vomiting does put him at risk of aspiration, so reassess if he develops fever, purulent sputum or spreading patchy shadowing.
  shows: a band of atelectasis in the right lower zone
- asks: could he have a pe | is that band an infarct | when would you get a ctpa
  answer: The band is much more likely to be simple atelectasis, but a film can't exclude embolism after surgery. Request CT angiography for sudden breathlessness, pleuritic pain or hypoxia out of proportion to these modest changes.
- asks: whats the haze at both bases | are those effusions | do they need draining
  answer: The basal haze is probably small effusions, with some atelectasis on the left, which is common after abdominal surgery. They need no drainage, but use ultrasound if one enlarges or he becomes febrile.
  shows: haze at the left base, probably an effusion with atelectasis
- asks: is he fluid overloaded | could it be heart failure | should i give furosemide
  answer: Small effusions and atelectasis after surgery don't by themselves mean heart failure. Check his fluid balance and examine him before considering a diuretic, because a vomiting patient is more often dry.
- asks: could there be a leak or collection | is there free air | what about a subphrenic abscess
  answer: Free gas isn't reported, but an AP chest film can't exclude a leak or collection. Fever, tachycardia, rising CRP or an enlarging effusion on one side should prompt surgical review and abdominal CT.
- asks: could he have ruptured his oesophagus | what about boerhaave | whats the differential for the bases
  answer: Postoperative atelectasis with small effusions is likeliest, ahead of aspiration, overload or a collection under the diaphragm. Oesophageal rupture is rare, but severe chest pain after vomiting, neck crepitus or shock needs urgent CT.
- asks: is the picc ok to use | whats the line from the right arm | can tpn go through the picc
  answer: The right PICC ends over the superior vena cava, which is a central position, and no pneumothorax is seen. It can be used if it aspirates and flushes, following local policy for parenteral nutrition.
  shows: a right PICC, ending over the superior vena cava
- asks: whats the line in his neck | why has he got two central lines | can the jugular line come out
  answer: There is a probable right jugular line over the superior vena cava, perhaps placed for the operation, with the PICC for longer use. Confirm it at the bedside, and remove whichever is no longer needed to reduce infection.
  shows: a right jugular line
- asks: has he swallowed a safety pin | whats the bright line over the right shoulder | why is there a pin on the film
  answer: The safety pin is outside him, fastening the outer end of the nasogastric tube to his gown. The bright line slanting across the right shoulder is that same tube, and is harmless.
  shows: the outer end of the tube and a safety pin
- asks: what operation did he have | can you tell what surgery it was | does the type of surgery matter
  answer: The history says only that it was abdominal surgery. Check the operation note, because after oesophageal, gastric or bariatric surgery the nasogastric tube shouldn't be moved or replaced without the surgeon's agreement.
- asks: how do i recognise atelectasis next time | how do i tell the band from a fissure | is that line a scar
  answer: Linear atelectasis is a roughly horizontal band near the base, thicker and less even than a fissure. It comes and goes over days, whereas a scar is unchanged from the preoperative film.
  shows: a band of atelectasis in the right lower zone
