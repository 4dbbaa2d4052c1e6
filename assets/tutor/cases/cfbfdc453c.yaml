# Female, 63. Vomiting after abdominal surgery, now with a temperature. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1613227027
answers:
- asks: what do we do next | how is the atelectasis treated | does she need physio or bronchoscopy
  answer: Sit her up, optimise pain relief and ventilation, and arrange suction and physiotherapy; bands like these don't need bronchoscopy. Send cultures and a lactate, and have the surgeons assess the vomiting and fever.
- asks: how urgent is this | who should i ring | does the surgeon need to know tonight
  answer: The atelectasis isn't an emergency, but fever and vomiting in an intubated postoperative patient need review now. Tell the intensive care doctor and surgical registrar, particularly if her abdomen is distended or her lactate is rising.
- asks: when should we repeat the film | does she need daily xrays | any follow up imaging
  answer: Repeat the film if her oxygen requirement rises, a tube moves or the fever persists, since aspiration may show a day later. Routine daily films aren't needed for these bands.
- asks: what do i tell the family | how to explain this to relatives | what do i say to her
  answer: 'You could say: "Small areas at the bottom of her lungs have flattened, which is common after surgery, and her tubes are well placed. We''re helping those areas reopen and looking for the cause of the temperature and sickness."'
- asks: why has she got atelectasis | what caused the band | why does it happen on a ventilator
  answer: Abdominal surgery, lying flat and sedation probably all contribute. The diaphragm is pushed up, coughing is weak and the heart rests on the left lower lobe, so that part loses air first.
  shows: a band of atelectasis behind the heart
- asks: does it explain the temperature | why is she febrile and vomiting | whats the differential
  answer: Subsegmental atelectasis shouldn't be accepted as the cause of her fever. With vomiting, consider ileus, obstruction, an anastomotic leak or a collection, along with aspiration and infection of the line, urine or wound.
- asks: has she aspirated | could this be pneumonia | does she need antibiotics
  answer: The shadows are bands, which favours atelectasis over aspiration pneumonia, though aspiration may not show at first. Send a tracheal sample, and give antibiotics if she is septic or has purulent secretions with worsening oxygenation.
  shows: a band of atelectasis behind the heart
- asks: is the left lower lobe collapsed | why only subsegmental | is that a sail sign
  answer: This is a thick band within the left lower lobe rather than collapse of the whole lobe. Complete collapse would form a dense triangle behind the heart and erase the inner part of the dome.
  shows: a band of atelectasis behind the heart
- asks: could she have a leak or abscess | does she need an abdominal ct | is the problem in her belly
  answer: An abdominal complication is a real possibility with vomiting and fever, and this film can't exclude one. Surgical review and contrast-enhanced CT are appropriate if there is tenderness, distension, sepsis or failure to improve.
- asks: could it be a pe | should we get a ctpa | are the bands infarcts
  answer: Basal bands are expected after abdominal surgery and don't specifically suggest embolism. Consider CT pulmonary angiography if hypoxia or tachycardia is out of proportion to this modest atelectasis, and check her thromboprophylaxis.
- asks: can i feed down the ng | is the nasogastric tube ok to use | does the curled tube need pulling back
  answer: The nasogastric tube passes below the diaphragm and curls in the fundus, so it is in the stomach and needn't be pulled back. It can be used once someone trained has signed that off, though with her vomiting it is probably there to drain.
  shows: a nasogastric tube curling up into the gastric fundus
- asks: is the et tube ok | is the breathing tube too high | how far above the carina should it be
  answer: The endotracheal tube ends between the clavicles, well above the carina, and is satisfactory. Aim for about five centimetres above the carina with the head neutral, since the tip moves as the neck bends.
  shows: an endotracheal tube ending at the level of the clavicles
- asks: can we use the central line | why does the neck line cross over | is the left jugular line placed right
  answer: The left jugular line crosses through the brachiocephalic vein and ends in the superior vena cava, as it should. There is no pneumothorax, and it can be used after the usual bedside confirmation that it is venous.
  shows: a left jugular line with its tip in the superior vena cava
- asks: whats the ring at the right apex | is that a cavity up top | round thing over the right upper chest
  answer: The ring at the right apex is part of the ventilator tubing lying outside her. It isn't a lung cavity, and moving the tubing aside before the next film will make it vanish.
  shows: ventilator tubing over the right upper chest
- asks: why is the right diaphragm high | is there a subphrenic collection | is that phrenic palsy
  answer: The right dome is probably raised by abdominal distension and basal volume loss, or it may be long-standing. Compare with a preoperative film; a new rise with persistent fever warrants imaging beneath the diaphragm.
  shows: a raised right hemidiaphragm
- asks: what are the streaks at the right base | lines above the right dome | is the right lung affected too
  answer: The streaks above the high right dome are further subsegmental atelectasis. They have the same cause as the band behind the heart, and should respond to positioning, physiotherapy and better lung inflation.
  shows: streaky atelectasis above the right dome
- asks: whats the little mesh above the arch | why does she have a stent | small metal tube near the aorta
  answer: That is probably a small stent in a branch of the aortic arch, such as the left subclavian artery. The history doesn't say, so check her records and antiplatelet treatment, and compare blood pressure in both arms.
  shows: a probable small stent above the aortic arch
- asks: whats the white curve in the aortic knuckle | does the calcium matter | is that an aneurysm
  answer: The white curve is calcium in the wall of the aortic knuckle, a common sign of atherosclerosis. It doesn't itself mean an aneurysm, and is unrelated to her fever and vomiting.
  shows: calcium in the aortic knuckle
- asks: why is she intubated | what operation did she have | can she be extubated
  answer: The history doesn't name the operation or say why she is ventilated. These bands alone wouldn't prevent extubation, which depends on her alertness, gas exchange, cough and whether the vomiting and abdominal problem are controlled.
  shows: an endotracheal tube ending at the level of the clavicles
- asks: how do i spot it with all these tubes | i missed the band behind the heart | how do you read an icu film
  answer: Trace each tube to its tip first, then read the film again as though they weren't there. Look through the heart and follow the left dome, because ventilated patients most often lose volume there.
  shows: a band of atelectasis behind the heart
- asks: why is she vomiting | could it be an ileus or obstruction | does she need a ct abdomen
  answer: Ileus and drugs are the usual causes of vomiting after abdominal surgery, but fever raises a leak, a collection or obstruction. A chest film can't tell, so she needs surgical review and probably abdominal CT.
- asks: is there free air under the diaphragm | could she have perforated | would a leak show on this film
  answer: No free gas is described, but a bedside film of a ventilated patient misses it easily. A little is also expected after surgery, so a suspected leak or perforation needs CT.
