# Female, 31. Chest discomfort and nausea some days after major surgery. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1815108703
answers:
- asks: what do i do next | how do i work her up | which tests should i send
  answer: Check her observations and ECG, examine her chest, abdomen, wound and calves, and send troponin, blood count, CRP, electrolytes, liver tests and lipase. Treat the nausea and pain while you assess the risk of embolism and a leak.
- asks: how urgent is this | who do i call | can it wait till morning
  answer: New chest discomfort after major surgery needs assessment now, and the surgical team should hear today. Ring a senior immediately for tachycardia, hypoxia, fever, low blood pressure or an abnormal ECG.
- asks: does she need a ct | should i repeat the xray | any follow up imaging
  answer: The normal film needs no follow-up. Choose CT pulmonary angiography if embolism is likely, or abdominal CT if she has increasing pain, fever or a rising CRP, rather than repeating it.
- asks: what do i tell her | how do i explain the normal film | she asks whats wrong
  answer: 'You could say: "Your chest X-ray is normal, with no sign of pneumonia or a collapsed lung. It can''t show clots or every problem after surgery, so we''ll do a heart tracing and blood tests, and treat the sickness."'
- asks: so whats causing her symptoms | whats the differential | why the discomfort and nausea
  answer: Reflux, a sluggish gut, opioids or wound pain are probably the commonest explanations. Embolism, a leak or collection, pancreatitis and a cardiac cause are the ones to exclude before you accept those.
- asks: what can a normal film miss | does this exclude a complication | can i be reassured
  answer: A normal film makes pneumonia, a sizeable effusion and pneumothorax unlikely. It can't exclude embolism, myocardial injury, pericarditis, an anastomotic leak or an abdominal collection, so her observations matter more.
- asks: could it be a pe | should i get a ctpa | is a d dimer useful after surgery
  answer: Embolism is a real risk some days after major surgery and often leaves the film normal. A D-dimer will probably be raised anyway, so calculate a Wells score and request CT angiography if suspicion is significant.
- asks: is that free gas on the left | whats the slit under the diaphragm | convince me its only stomach
  answer: The slit is gas in the top of the stomach, above a fluid level. Its roof is thicker than diaphragm alone, it stops short of the outer dome, and there is no gas under the right side.
  shows: a flat gastric bubble
- asks: could she still have a leak | does no free air rule out perforation | might there be a collection
  answer: A leak or collection can be present without visible free gas. Fever, a fast pulse, increasing pain or a CRP that fails to fall should prompt surgical review and CT, despite this film.
- asks: could it be cardiac | is she too young for an mi | what about pericarditis
  answer: A heart attack is rare at 31, but chest discomfort with nausea still deserves an ECG and troponin. Pericarditis and arrhythmia are also possible after surgery, and none would be expected to show on a film.
- asks: could it be pneumonia | are the lower zones hazy | is there any atelectasis
  answer: The lungs are clear, and the lower zone haze is simply overlying breast tissue. Early infection can lag behind symptoms, so reconsider if she develops fever, sputum or an oxygen requirement.
  shows: the right breast shadow
- asks: could it be reflux | is it the painkillers | should i give a ppi and antiemetic
  answer: Reflux, opioids and anti-inflammatories commonly cause these symptoms after surgery. An antiemetic, acid suppression and a review of her analgesia are reasonable, but improvement doesn't exclude a more serious cause.
- asks: could it be ileus | is she obstructed | does the stomach fluid level matter
  answer: A fluid level in the stomach is normal on an upright film and doesn't indicate obstruction. Ileus is judged by distension, vomiting and absent flatus, with abdominal CT if it is prolonged or painful.
  shows: a flat gastric bubble
- asks: could she have torn her oesophagus | is there pneumomediastinum | what if shes been vomiting
  answer: There is no effusion or pneumothorax, and no mediastinal gas is reported, but an early tear can leave the film normal. Severe pain after vomiting or upper gastrointestinal surgery needs urgent CT with oral contrast.
- asks: whats the dark strip above the diaphragm | is that a basal pneumothorax | what are the curved lines across the bases
  answer: The curved lines are the lower edges of her breasts, and the darker strips are normal lung with less tissue over it. The edges continue beyond the ribs, which a pleural line never does.
  shows: the left breast shadow
- asks: whats the little ring above the right hilum | is that a cavity | could the ring be bronchiectasis
  answer: The small ring is a normal bronchus seen end-on. Its wall is thin and it lies near the hilum where airways run towards the beam, so it is neither a cavity nor a diseased airway.
  shows: a bronchus seen end-on
- asks: whats the other gas on the left | is that bowel under the ribs | is the colon distended
  answer: The other pocket is gas in the splenic flexure of the colon, which is a normal finding. It shows too little of the bowel to judge ileus or obstruction, so examine her abdomen.
  shows: gas in the splenic flexure
- asks: what operation did she have | does the type of surgery matter | why are there no clips or drains
  answer: The history says only that it was major surgery, and many operations leave nothing visible on a chest film. Read the note, as bowel surgery raises concern about a leak, and pelvic or orthopaedic surgery about embolism.
- asks: shouldnt there be free air after surgery | has the post op gas gone already | would a bit of gas have been normal
  answer: A little free gas can persist for a week or more after abdominal surgery, but it has often gone within days. None is seen here, and the history doesn't say that her abdomen was opened.
- asks: how do i tell stomach from free gas next time | tips for gas under the left dome | how do i avoid overcalling this
  answer: Look at the thickness of the roof, and then at the right side. Free gas leaves a very thin line of diaphragm and usually shows over the liver too, while stomach gas has a thicker roof and a fluid level.
  shows: a flat gastric bubble
