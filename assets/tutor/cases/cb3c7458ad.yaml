# Male, 44. An inpatient with abdominal pain and a mild fever. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2938678465
answers:
- asks: what do we do next | how is this treated | does he need physio
  answer: The band needs only pain relief, deep breathing and walking. The real work is his abdominal pain and fever, so examine him and send a blood count, CRP, liver tests, lipase and cultures.
- asks: how urgent is it | who should i call | can this wait till morning
  answer: The atelectasis needs no call, but abdominal pain with fever deserves review today. Ring the surgical registrar now if he has guarding, worsening pain, jaundice, a fast pulse or low blood pressure.
- asks: does he need a repeat film | should we ct the band | any follow up
  answer: A thin basal band needs neither CT nor a routine repeat. Take another film if he develops a cough or hypoxia; any CT should be directed at the abdominal symptoms.
  shows: a thin band of atelectasis at the left base
- asks: what do i tell him | how to explain the line on his lung | he asks if its pneumonia
  answer: 'You could say: "There''s a tiny crease at the bottom of your left lung, probably because it hurts to breathe deeply. It isn''t pneumonia and should open up. We now need to find the cause of your tummy pain and temperature."'
- asks: why has he got atelectasis | what caused the band | is it from his abdominal pain
  answer: Abdominal pain is probably making him breathe shallowly, allowing a strip of basal lung to deflate. Lying in bed and opioids add to that, as can inflammation beneath the diaphragm.
  shows: a thin band of atelectasis at the left base
- asks: does it explain the fever | is the band causing his pain | why does he have a temperature
  answer: So thin a band explains neither the fever nor the pain, and is more likely a result of the pain. Look for the cause in his abdomen, and remember the venous catheter.
- asks: whats the differential | what else could be wrong with him | what could the abdominal cause be
  answer: With previous upper abdominal surgery, consider a collection, biliary infection, pancreatitis or bowel obstruction, along with urinary and line infection. The band itself is either atelectasis or a small scar.
- asks: could it be pneumonia | why not consolidation | does he need antibiotics for his chest
  answer: A short, thin, nearly horizontal line isn't pneumonia, which is patchy or confluent. His chest needs no antibiotics on this evidence, though an abdominal or line infection might.
  shows: a thin band of atelectasis at the left base
- asks: could it be a pe | is that an infarct | does he need a ctpa
  answer: A basal band is too common to suggest embolism by itself. As an inpatient he is at risk, so investigate if he has pleuritic pain, unexplained hypoxia, tachycardia or a swollen limb.
- asks: is that a kerley line | could it be oedema | is there an effusion
  answer: This is a single band above the outer left dome, whereas septal lines are fine and usually multiple. The heart isn't enlarged and there is no effusion, so oedema is unlikely.
  shows: a thin band of atelectasis at the left base
- asks: could it be a scar | will it go away | how do you know its new
  answer: One film can't distinguish plate atelectasis from a scar. Atelectasis usually clears within days of breathing deeply again, while a scar would look the same on earlier and later films.
  shows: a thin band of atelectasis at the left base
- asks: is there a subphrenic abscess | does he need an abdominal scan | could he have perforated
  answer: This film can't exclude a collection or perforation. With pain, fever and previous surgery, contrast-enhanced abdominal CT is appropriate if he is tender or his inflammatory markers are rising; ultrasound suits suspected biliary disease.
- asks: why is the right diaphragm bumpy | is that hump a mass | does the lobulated dome matter
  answer: The lobulated right dome is probably a normal variant, where thinner parts of the muscle bulge upwards. It needs no action if old films match; a new bulge with fever would justify imaging the liver.
  shows: a lobulated right hemidiaphragm
- asks: whats the thin line over the mediastinum | is the picc in the right place | can we use the catheter
  answer: The fine catheter is probably a left PICC, and it ends in the superior vena cava, which is satisfactory. It can be used if it aspirates and flushes normally and the site looks healthy.
  shows: a fine catheter, probably a left PICC, ending in the superior vena cava
- asks: could the line be the source | should the picc come out | do i culture the line
  answer: The catheter is a possible source of fever, so inspect the site and send paired line and peripheral cultures. Remove it if it is no longer needed, the site is purulent or line sepsis is strongly suspected.
  shows: a fine catheter, probably a left PICC, ending in the superior vena cava
- asks: why does he have a picc | what is the line for | is he on tpn
  answer: The history doesn't say what the catheter is for. In an inpatient with previous abdominal surgery, it is probably for prolonged antibiotics, intravenous nutrition or difficult venous access.
  shows: a fine catheter, probably a left PICC, ending in the superior vena cava
- asks: what are the clips | what surgery has he had | metal under both domes
  answer: The clips beneath both domes mark previous upper abdominal surgery, which the history doesn't name or date. They are harmless, but the operation may be very relevant to his pain, so read his notes.
  shows: clips in the left upper abdomen
- asks: is the film underinspired | why are the lungs small | should we redo it with a big breath
  answer: The breath is shallow, probably because of his abdominal pain, and that encourages basal bands. The lungs are otherwise clear, so the film answers the question and needn't be repeated.
- asks: how do i spot plate atelectasis | how is it different from a vessel | i missed the line
  answer: Look just above each dome for a short, nearly horizontal line. Vessels fan out from the hilum, branching and tapering, whereas plate atelectasis cuts across them and doesn't branch.
  shows: a thin band of atelectasis at the left base
- asks: is it even worth reporting | isnt this basically normal | has the lobe collapsed
  answer: Only a sliver of lung is airless, so the film is close to normal. Naming it is useful because it stops someone treating it as pneumonia and overlooking the real source of fever.
  shows: a thin band of atelectasis at the left base
- asks: what operation did he have | was his gallbladder taken out | is the surgery recent
  answer: The history doesn't mention an operation, but clips beneath both domes show upper abdominal surgery at some time. Those on the right often follow removal of the gallbladder, and a film can't date them.
  shows: clips in the right upper abdomen
- asks: has the lung collapsed | is atelectasis the same as a pneumothorax | could the whole lobe go down
  answer: Only a thin strip of lung has deflated, which is quite different from a pneumothorax or a collapsed lobe. It seldom progresses, provided that he can breathe deeply and cough up his sputum.
  shows: a thin band of atelectasis at the left base
- asks: how do i spot it next time | i thought it was a rib | why is it called plate atelectasis
  answer: Look just above each dome for a short, nearly horizontal line that cuts across the vessels and doesn't follow a rib. It is a flat plate of airless lung, seen edge on.
  shows: a thin band of atelectasis at the left base
- asks: would it drop his sats | does he need oxygen | what if he becomes breathless
  answer: A band this thin shouldn't lower his saturations or need oxygen. If he becomes breathless or hypoxic, look for something else, such as an embolism, a new pneumonia or abdominal sepsis.
- asks: is it a poor inspiration | why are the lungs so small | should we retake it with a deeper breath
  answer: His lungs look small because the breath is shallow, probably from abdominal pain. The film still shows that there is no consolidation or effusion, so it needn't be retaken for that reason.
- asks: why has it happened | why at the base | is it from shallow breathing
  answer: Abdominal pain makes each breath shallow, so strips of lung at the bases close. That is why it so often accompanies trouble below the diaphragm.
- asks: is a repeat film needed | how long does it take to clear | does it need follow up
  answer: It usually clears within days once breathing is deeper. Repeat the film if the fever persists or a cough develops.
- asks: is there free air | could it be a perforation or collection | should the abdomen be scanned
  answer: No free gas is described, but a film can't exclude a collection or a leak. Worsening pain or fever needs ultrasound or CT of the abdomen.
