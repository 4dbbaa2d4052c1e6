# Male, 63. Aching chest during a course of intravenous treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 782247791
answers:
- asks: what do i do next | how do i work up his chest ache | can he go home
  answer: Check his observations, ECG and troponin, examine the chest wall and the PICC arm, and find out what is being infused. The old fractures need nothing, but he shouldn't leave until cardiac pain, embolism and line problems have been considered.
- asks: how urgent is this | who should i ring | should i stop the infusion
  answer: New chest pain needs assessment now, although the fractures themselves aren't urgent. Pause the infusion if the ache comes on with it, and speak to the prescribing team and a senior doctor straight away.
- asks: does he need another xray | would you get rib views or ct | what follow up is needed
  answer: Healed fractures need no rib views or follow-up. A better-penetrated film can confirm the PICC tip if that isn't already documented, and CT is for suspected embolism or persistent focal bone pain.
- asks: what do i tell him | how do i explain the old fractures | he asks why his chest aches
  answer: 'You could say: "Your lungs look clear. Some ribs and your left collarbone were broken in the past and have healed, so they''re unlikely to be causing this ache. We''d like to check your heart and your line next."'
- asks: how did he break them | what caused so many fractures | was it one injury
  answer: One heavy fall or collision onto the left side probably broke them all, since the rib fractures line up and the clavicle on that side is involved. The history doesn't say, so ask him.
  shows: healed fractures of several left posterior ribs
- asks: do the fractures explain the ache | can old ribs still hurt | so whats causing his pain
  answer: Healed fractures are unlikely to cause a new ache, and the film shows no other explanation. Consider cardiac pain, embolism, thrombosis around the line, a drug effect, reflux or a muscular strain.
- asks: how do you know theyre old | could any be fresh | might there be a new crack too
  answer: The cortex runs smoothly and continuously across each bend, with no sharp dark line, so these have united. A fresh undisplaced crack can be invisible, so treat marked focal tenderness as a possible new fracture.
  shows: healed fractures of several left posterior ribs
- asks: could they be metastases | are these pathological fractures | what about myeloma
  answer: Fractures lined up on neighbouring ribs, with smooth remodelling and a healed clavicle, are typical of injury. Metastases and myeloma are usually scattered and destroy bone, though focal pain in someone with cancer would still merit CT.
  shows: healed fractures of several left posterior ribs
- asks: whats wrong with the left clavicle | why is the collarbone lumpy | does the clavicle need treating
  answer: The left clavicle is thickened and angled in its middle third, where an old fracture has healed. It needs no treatment unless it causes pain or nerve symptoms in the arm.
  shows: a healed fracture of the left clavicle
- asks: can i use the picc | where is the line tip | is the arm line in the right place
  answer: The left PICC reaches the upper mediastinum, but its tip is poorly seen, so this film can't confirm it. Check the insertion record and external length, and with new chest pain confirm its position before the next infusion.
  shows: a left PICC, which fades over the upper mediastinum
- asks: could the line be causing the pain | might he have a picc thrombosis | has the line migrated
  answer: A PICC can cause aching through thrombosis, migration or, rarely, leakage into the mediastinum. Look for arm or neck swelling, pain on flushing and absent blood return, and arrange ultrasound or a contrast study if you find any.
  shows: a left PICC, which fades over the upper mediastinum
- asks: could it be a pe | does he need a ctpa | is a clot likely with a picc
  answer: Embolism is possible, since a PICC and the illness behind it both raise his risk, and the film is often normal. Pleuritic pain, breathlessness, tachycardia or hypoxia should prompt formal assessment and probably CT angiography.
- asks: could it be his heart | should i do an ecg and troponin | can chemo cause chest pain
  answer: Cardiac pain must be excluded at 63, so do an ECG and troponin. Some cancer drugs, notably fluorouracil, cause coronary spasm, and if he is receiving one it should be stopped immediately pending oncology advice.
- asks: what treatment is he having | does he have cancer | why has he got a picc
  answer: The history says only that he is having intravenous treatment. A PICC usually means chemotherapy, prolonged antibiotics or nutrition, and finding out which will narrow the causes of his ache considerably.
  shows: a left PICC, which fades over the upper mediastinum
- asks: could it be pneumonia | is there a pneumothorax | are the lungs ok
  answer: His lungs are clear, with no pneumothorax or effusion, and the irregular shadows on the left belong to ribs. If he is feverish, look for line infection and check his neutrophils despite the clear lungs.
- asks: whats the differential | could it be shingles or reflux | what else causes an ache with clear lungs
  answer: After cardiac pain, embolism and line complications, consider reflux, oesophageal thrush, muscular pain and early shingles. Growth factor injections given with chemotherapy also cause aching in the sternum and ribs, so check his drug chart.
- asks: what are the round metal things | are those dense dots nodules | is that part of the line
  answer: The two dense objects are studs on his gown, outside the body. They are far whiter and sharper than any lung nodule, and have nothing to do with the PICC.
  shows: a gown stud
- asks: was this a flail chest | why did the ribs heal crooked | will they affect his breathing
  answer: Ribs often unite at an angle because they can't be splinted, and that seldom affects breathing. A flail needs several ribs each broken in two places, which isn't described here, and these are now stable.
  shows: healed fractures of several left posterior ribs
- asks: does he have osteoporosis | should i ask about falls or alcohol | does he need a dexa
  answer: This pattern suggests a substantial injury rather than weak bones. Ask how it happened, and about falls, alcohol and steroids, and assess his fracture risk if the force was minor.
- asks: how do i spot old fractures next time | i missed the ribs | whats your routine for the bones
  answer: Trace each rib and compare it with its partner, looking for an abrupt change of direction. When you find one, look above and below it, then check the clavicle and scapula on the same side.
  shows: healed fractures of several left posterior ribs
