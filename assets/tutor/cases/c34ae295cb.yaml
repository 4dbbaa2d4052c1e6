# Male, 62. Second day after major abdominal surgery, with low saturations. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1901957915
answers:
- asks: what should i do next | how do you manage his low sats | what tests does he need
  answer: Give oxygen to his target range, sit him up and assess him from airway onwards. Check a blood gas, ECG, bloods, opioid use and fluid balance, and arrange CT pulmonary angiography if the hypoxia remains unexplained.
- asks: who should i call | is this urgent with a normal film | can he wait till morning
  answer: New hypoxia after major surgery needs review now, whatever the film shows. Tell the surgical registrar, and call critical care outreach if his oxygen requirement is climbing or he is drowsy or hypotensive.
- asks: does he need a repeat film | should we xray him again | any more imaging tomorrow
  answer: Repeat the chest film if he worsens or stays hypoxic, since aspiration and pneumonia can appear late. A lower, better penetrated view is also needed to show the nasogastric tip if the tube is to be used for feeding.
- asks: what do i say to him | how to explain this to the patient | his family want an update
  answer: 'You could say: "Your X-ray shows no pneumonia or collapsed lung, which is good. Your oxygen is still low, so we''ll give you extra, help you breathe deeply and check for other causes, including a clot."'
- asks: why are his sats low then | what causes hypoxia with clear lungs | whats the differential
  answer: Shallow breathing from pain or opioids, with atelectasis too fine to see, is the likeliest cause. Pulmonary embolism, early aspiration, bronchospasm and abdominal sepsis can also lower the saturations while the film looks clear.
- asks: could it be a pe | does he need a ctpa | does a clear film rule out a clot
  answer: Pulmonary embolism must be considered, because recent surgery and hypoxia with clear lungs fit it well. If there is no other convincing explanation, request CT pulmonary angiography and discuss anticoagulation with his surgeon first.
- asks: should i send a d-dimer | is a dimer useful after surgery | can a blood test exclude embolism
  answer: A D-dimer is of little use two days after major surgery, because it will almost certainly be raised. Decide on clinical probability, and go straight to CT pulmonary angiography if embolism is a real concern.
- asks: could he have aspirated | why isnt this pneumonia | does he need antibiotics
  answer: There is no consolidation, but aspiration or early pneumonia may take a day to show. Ask about vomiting and listen to his bases; give antibiotics for clinical evidence of infection, rather than for low saturations alone.
- asks: isnt it just atelectasis | could the bases be collapsed | would physio help
  answer: Fine postoperative atelectasis can lower the saturations without showing on a film, and it is a likely contributor. Pain relief, sitting out and physiotherapy are sensible, but don't settle on it if he fails to improve.
- asks: is he fluid overloaded | could this be pulmonary oedema | should i give furosemide
  answer: 'The film gives no support for pulmonary oedema: the heart is normal in size, with no airspace shadowing or visible effusion. Check his fluid balance and examine him before considering a diuretic, which could harm a dry patient.'
- asks: could it be the morphine | is he over sedated | might the pca be causing it
  answer: Opioids are a common cause of low saturations with clear lungs, although the history doesn't say what he is having. Check his respiratory rate, alertness, pupils and carbon dioxide, and get immediate help if he is hard to rouse.
- asks: can i feed down the ng | is the nasogastric tube safe to use | can meds go down the tube
  answer: Don't use the nasogastric tube for feed or medicines on this film alone. It passes below the diaphragm, but the tip isn't clearly shown, so confirm it with a lower, better penetrated view and get that documented.
  shows: a nasogastric tube that reappears faintly beneath the left dome
- asks: is the ng in the lung | whats the tube across the left chest | has it gone down a bronchus
  answer: The tubing across the left chest is the outer length of the nasogastric tube lying on him. It leaves the midline in the neck, far above the carina, and carries on over the arm, which a bronchial tube couldn't do.
  shows: the outer length of the nasogastric tube lying on the chest
- asks: why does the tube disappear | i lose the ng behind the heart | where is the nasogastric tip
  answer: The nasogastric tube fades behind the heart because too few X-rays penetrate there on this film. It reappears faintly beneath the left dome, but its tip can't be identified with confidence.
  shows: a nasogastric tube that reappears faintly beneath the left dome
- asks: is the picc ok to use | whats the line from the right arm | is the arm catheter in the right place
  answer: The right arm line is a PICC, and it turns down into the superior vena cava as it should. It can be used after the usual checks of blood return, flushing and the recorded tip position.
  shows: a right arm PICC running down the superior vena cava
- asks: why has he got an ng and a picc | what are the tubes for | what operation did he have
  answer: The history says only that he had major abdominal surgery. The nasogastric tube is probably draining a sluggish stomach, and the PICC probably provides fluids, medicines or intravenous nutrition while his gut recovers.
- asks: whats the round dot at the right hilum | is that a nodule by the hilum | could the white spot be a node
  answer: The dot at the right hilum is a vessel seen end on. It looks round and dense because the beam passes along its length, and it needs no follow-up.
  shows: an end-on vessel at the right hilum
- asks: could he have a pneumothorax | did the line puncture the lung | any air in the pleura
  answer: No pneumothorax is seen, and a PICC inserted in the arm carries virtually no risk of one. If he is lying flat and suspicion remains, bedside ultrasound can find anterior air that a film misses.
- asks: is the film adequate | the angles are cut off | could we be missing an effusion
  answer: The film is adequate to exclude major consolidation, but the extreme angles are cut off, so a small effusion could be missed. That little fluid wouldn't explain significant hypoxia, and ultrasound can check if needed.
- asks: how is it normal with all those tubes | why call this film normal | surely something is wrong if hes hypoxic
  answer: Normal here means that the heart and lungs show no acute disease; the tubes are described separately. It doesn't mean he is well, and hypoxia with clear lungs should make you think harder about embolism and underbreathing.
- asks: why has he got an ng tube | is the nasogastric for drainage | whats the nose tube there for
  answer: On the second day after major abdominal surgery the nasogastric tube is probably draining the stomach while the bowel is sluggish. The history doesn't say, so ask his surgeons before putting anything down it.
  shows: a nasogastric tube that reappears faintly beneath the left dome
- asks: what ph do i need on the aspirate | how do i confirm the ng position | what if i cant get an aspirate
  answer: An aspirate with a pH of 5.5 or below confirms that the tube is in the stomach. If you can't get one, or the pH is higher, request a lower, better penetrated film before using it.
  shows: a nasogastric tube that reappears faintly beneath the left dome
- asks: could it be an anastomotic leak | might the problem be in his abdomen | what surgery did he have
  answer: The history doesn't name his operation, but a leak or other abdominal sepsis can first show as fast breathing and low saturations. Examine his abdomen and drains, and call the surgical registrar for worsening pain, fever or a fast pulse.
- asks: could there be early pneumonia or atelectasis | should i repeat the film | are the bases clear
  answer: There is no consolidation, though infection can take a day or two to show. Repeat the film if a fever develops or more oxygen is needed.
