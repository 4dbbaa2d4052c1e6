# Female, 21. Fever and low blood pressure overnight. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 946661105
answers:
- asks: what do i do next | how should she be treated | which tests and antibiotics
  answer: Treat her as septic shock, with cultures, lactate, immediate intravenous antibiotics, fluids and noradrenaline if the pressure stays low. Send a tracheal aspirate, viral swab, urinary antigens and a pregnancy test, and scan the left pleura.
- asks: how urgent is this | who do i tell | should i ring icu now
  answer: Fever with low blood pressure is an emergency, and antibiotics are due within the hour. Tell the intensive care team now that the left lower lobe is consolidated and the tubes and line are satisfactory.
- asks: when do i repeat the film | does she need daily xrays | will she need follow up
  answer: Repeat the film if her oxygenation worsens, a tube moves or the fever fails to settle, rather than daily. At 21 she needs a convalescent film only if symptoms persist or pneumonia recurs.
- asks: what do i tell her parents | how do i explain this to the family | what should the relatives know
  answer: 'You could say: "She is seriously ill, with what looks like pneumonia, and the infection has lowered her blood pressure. The tubes supporting her are in the right places. We''re treating it urgently and will update you through the day."'
- asks: what organism is likely | why would a 21 year old be this ill | what caused the pneumonia
  answer: Pneumococcus is probably the cause if she fell ill at home, with staphylococcus or group A streptococcus possible, especially after influenza. If she was already ventilated, think of hospital organisms; the history doesn't say which applies.
  shows: consolidation in the left lower zone
- asks: does this explain the low blood pressure | is the chest the source of sepsis | can such a small pneumonia cause shock
  answer: Pneumonia in one lobe can certainly cause septic shock. Still examine her fully for a rash, meningism, urinary, abdominal or pelvic infection and a retained tampon, because basal consolidation can be secondary.
- asks: whats the differential | what else could the left base be | could it be aspiration
  answer: Pneumonia is likeliest with fever, but aspiration, lower lobe collapse and pleural fluid can all whiten the left base in an intubated patient. Infarction is less likely, and ultrasound and airway samples will help.
  shows: consolidation in the left lower zone
- asks: could it just be collapse | is it a mucus plug | how do i tell atelectasis from pneumonia
  answer: Left lower lobe collapse is common on a ventilator and may contribute, but fever and shock mean treating this as pneumonia. Shadowing that clears within hours of suction and physiotherapy was probably atelectasis.
  shows: consolidation in the left lower zone
- asks: could it be a pe | might a clot explain the shock | does she need a ctpa
  answer: Sepsis fits fever and consolidation better than embolism does. If the shock or hypoxia seems out of proportion, bedside echocardiography can look for right heart strain before you consider moving her for CT.
- asks: is this ards | could it be oedema | whats the faint patch on the right
  answer: The faint patch above the horizontal fissure is probably a second focus of infection in the right upper lobe. The film isn't typical of oedema or established ARDS, but watch for spreading bilateral shadowing and worsening oxygenation.
  shows: a faint patch above the horizontal fissure
- asks: is there an effusion | could it be an empyema | does the fluid need draining
  answer: There is probably a small left effusion, which needs bedside ultrasound. Sample it if there is a safe pocket, and drain it if you find pus, organisms or a pH of 7.2 or less.
  shows: a probable small left effusion
- asks: is the et tube ok | is the breathing tube too far in | could the left base be from bronchial intubation
  answer: The endotracheal tube ends in the trachea above the carina, so it is satisfactory and isn't causing the left basal shadowing. Record its length at the teeth so that any movement is noticed.
  shows: an endotracheal tube, ending in the trachea above the carina
- asks: can i feed down the ng | is the enteric tube in the stomach | can drugs go down the tube
  answer: The enteric tube and its side hole are in the stomach, so it can be used once a trained person has signed it off. The intensive care team may delay feeding until her shock is controlled.
  shows: an enteric tube, passing well into the stomach
- asks: why is there a gap in the tube | is the ng broken | whats the break in the stripe
  answer: The gap in the stripe is the tube's side hole, a normal feature. It lies well below the diaphragm, which matters because anything given through it will enter the stomach rather than the oesophagus.
  shows: an enteric tube, passing well into the stomach
- asks: can we use the central line | is the subclavian line in the right place | ok to start noradrenaline through it
  answer: The left subclavian line ends in the superior vena cava, and no pneumothorax is seen. It can be used, including for vasopressors, once the usual bedside checks have confirmed venous placement.
  shows: a left subclavian line, with its tip in the superior vena cava
- asks: why does the line cross the midline | shouldnt it stay on the left | could it be in an artery
  answer: A line from the left must cross in the brachiocephalic vein to reach the superior vena cava on the right. Hers crosses and turns down as it should; one that stayed on the left would need checking.
  shows: a left subclavian line, with its tip in the superior vena cava
- asks: did the line cause a pneumothorax | could the low bp be tension | is the left fluid blood from the line
  answer: No pneumothorax is seen, and the small probable effusion is more likely due to pneumonia than bleeding. Portable films can miss both air and blood, so use ultrasound if she deteriorated just after the line went in.
- asks: why cant i see the left diaphragm | how do you know its the lower lobe | why not the lingula
  answer: The left dome is lost because the lower lobe resting on it no longer contains air, with a little fluid probably contributing. Lingular consolidation would blur the left heart border instead.
  shows: consolidation in the left lower zone
- asks: why is she intubated | why so many tubes | will she recover
  answer: The history doesn't say why she was intubated, but shock with respiratory failure or drowsiness is the probable reason. Septic shock is life-threatening, although most previously fit young people survive with prompt treatment.
- asks: how do i read an icu film | how do i tell leads from tubes | i got lost in all the lines
  answer: Trace one tube at a time from entry to tip, discarding leads, which each end at a clip. Then check for a pneumothorax and read the lungs, especially behind the heart, where her pneumonia lies.
