# Male, 54. Needing oxygen four days after abdominal surgery for cancer. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4194543491
answers:
- asks: what do we do now | how should he be managed | does he need chest physio
  answer: Give oxygen, good analgesia and chest physiotherapy, and get him sitting out and walking. Check his temperature, CRP, blood count and fluid balance, and examine the abdomen and drain for a surgical complication.
- asks: how urgent is this | who do i ring | can it wait for the round
  answer: He needs review today, with the surgical registrar and physiotherapist told. Call straight away, and involve outreach, if his oxygen requirement is rising or he has fever, tachycardia or worsening abdominal pain.
- asks: when do we repeat the film | does he need a ct | what follow up
  answer: Repeat the film in a day or two if he isn't improving, or sooner if he worsens. CT of the chest and abdomen is appropriate if you suspect embolism, a leak or a collection.
- asks: what do i tell him | how do i explain this | he asks if the cancer is in his lungs
  answer: 'You could say: "The bottoms of your lungs aren''t opening fully and there''s a little fluid around them, which is common after this kind of surgery. Pain relief, deep breathing and walking should help, and we''ll check for infection."'
- asks: why has this happened | what caused the effusions and collapse | is this normal after surgery
  answer: Abdominal surgery inhibits the diaphragm, and pain limits deep breaths and coughing, so the lower lobes lose air. Irritation beneath the diaphragm, intravenous fluid and a low albumin probably account for the small effusions.
- asks: does it explain the oxygen requirement | why is he hypoxic | whats the differential
  answer: Blood passing through the airless left lower lobe picks up no oxygen, which can explain his requirement. Pneumonia, aspiration, embolism, fluid overload and abdominal sepsis are the other things to consider on day four.
  shows: dense, airless left lower lobe behind the heart
- asks: is it pneumonia | collapse or consolidation | does he need antibiotics
  answer: The film can't separate collapse from consolidation in the left lower lobe, and they often coexist. Treat as hospital-acquired pneumonia if he has fever, purulent sputum or a rising CRP; otherwise start with physiotherapy.
  shows: dense, airless left lower lobe behind the heart
- asks: could it be a pe | does he need a ctpa | is a d-dimer useful
  answer: Cancer and recent surgery put him at high risk of embolism, and these findings don't exclude it. Skip the D-dimer, and request CT pulmonary angiography if hypoxia is sudden, disproportionate or fails to improve.
- asks: is he overloaded | is this heart failure | should i give furosemide
  answer: There is no overt oedema, and small effusions are common after abdominal surgery without heart failure. Check his weight, fluid balance and neck veins, and stop unnecessary intravenous fluid before reaching for a diuretic.
- asks: could he have an anastomotic leak | is there a subphrenic collection | is the problem in the abdomen
  answer: A leak or collection often first shows as a chest problem around day four. Fever, tachycardia, new atrial fibrillation, a rising CRP or a change in the drain fluid should prompt senior review and abdominal CT.
- asks: do the effusions need draining | should we tap the right side | how much fluid is there
  answer: These small effusions usually resolve without drainage. Use ultrasound and sample the fluid if one enlarges or he has unexplained fever, since it could then be infected or linked to an abdominal collection.
  shows: a small right pleural effusion
- asks: are the effusions malignant | has the cancer spread to the pleura | should we send cytology
  answer: Small effusions four days after abdominal surgery are much more likely to be reactive than malignant. Check his preoperative scan, and send cytology only if fluid was already present, persists or grows.
  shows: a small right pleural effusion
- asks: why is the heart so white | how do you know the left lower lobe is airless | how do i spot it next time
  answer: You should see vessels and the left dome through the heart. Here both disappear, because the lower lobe behind is airless, so make tracing the dome in to the spine a habit.
  shows: dense, airless left lower lobe behind the heart
- asks: is there fluid on the left too | whats the patchy shadow by the apex of the heart | why is the left base hazy
  answer: The patchy shadowing beside the cardiac apex is atelectasis, and there is probably a small left effusion with it. Ultrasound can show how much of the density is fluid and how much is lung.
  shows: atelectasis at the left base
- asks: why is the right base hazy | how do you know thats fluid | is the right lung collapsed too
  answer: The right angle is filled in and the haze fades upwards, which is how pleural fluid behaves. There is some patchy atelectasis at that base too, but the left side is the denser.
  shows: patchy atelectasis at the right base
- asks: whats the wide tube at the bottom left | is that a chest drain | when can the drain come out
  answer: The wide tube is a surgical drain in the left upper abdomen, ending well below the dome, so it won't drain the pleura. His surgeons decide on removal from the amount and nature of its output.
  shows: a surgical drain in the left upper abdomen
- asks: whats the device on the right chest | can we use the port | why is there a needle in it
  answer: That is an implanted port, with an access needle in place and its tip well positioned near the cavoatrial junction. Trained staff can use it if it bleeds back; culture it if he becomes febrile.
  shows: an accessed right port with its tip near the cavoatrial junction
- asks: whats the gas under the left dome | is that free air | is the bowel obstructed
  answer: The gas beneath the left dome is within a loop of bowel, which is common while the gut is sluggish after surgery. Vomiting, increasing distension or pain would need surgical review and abdominal imaging.
  shows: a gas-filled loop of bowel under the left dome
- asks: what operation did he have | what cancer is it | has he had his spleen out
  answer: The history doesn't name the cancer or operation. A left upper abdominal drain suggests surgery near the stomach, spleen, pancreatic tail or colon, and the operation note will say which complications to expect.
- asks: does he need a bronchoscopy | would cpap help | what if physio doesnt work
  answer: If physiotherapy isn't enough, critical care may try high-flow oxygen or CPAP, after asking the surgeon about any upper gastrointestinal join. Bronchoscopy is reserved for persistent collapse with suspected mucus plugging.
  shows: dense, airless left lower lobe behind the heart
- asks: why is he needing oxygen | is this enough to explain his sats | how does atelectasis cause hypoxia
  answer: Blood is still flowing through the airless lower lobes without picking up oxygen, which probably explains a modest requirement. A high or rising requirement would be out of proportion, and should prompt a search for pneumonia or an embolism.
  shows: dense, airless left lower lobe behind the heart
- asks: why do the bases collapse after surgery | how does a belly operation affect the lungs | could it have been prevented
  answer: Anaesthesia closes the small basal airways, and a painful abdominal wound then stops him breathing deeply or coughing. Good pain relief, sitting upright and walking early reduce it, though some atelectasis is almost universal after major surgery.
  shows: atelectasis at the left base
- asks: when can he come off oxygen | how long will it take to clear | will this delay going home
  answer: Postoperative atelectasis usually improves over several days once he is walking, and small effusions clear over a few weeks. Wean the oxygen to his target, usually 94 to 98 per cent; he should manage on air before going home.
- asks: should i cut his morphine | could the opioids be making it worse | he wont cough because it hurts
  answer: He needs enough pain relief to cough, so don't simply withdraw it, though oversedation also makes breathing shallow. Check his respiratory rate and alertness, and ask the pain team about regional or other opioid-sparing options.
- asks: is it collapse or pneumonia | how do i tell behind the heart | has he aspirated
  answer: The left lower lobe is airless, and the film can't say which it is. On the fourth day, fever, sputum and rising inflammatory markers would favour pneumonia.
  shows: dense, airless left lower lobe behind the heart
- asks: why does he have effusions | is it normal after abdominal surgery | is it overload or cancer
  answer: Small effusions are common after upper abdominal surgery, from irritation of the diaphragm, intravenous fluid and a low albumin. There is no overt oedema.
