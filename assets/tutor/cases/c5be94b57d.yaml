# Male, 67. Fever and a fast pulse during intravenous treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3080590239
answers:
- asks: what do we do next | would you tap or drain the effusions | how would you manage him
  answer: Scan the chest with ultrasound, and sample any sizeable fluid, since he is febrile. Meanwhile he needs cultures, antibiotics for possible pneumonia, a review of his fluid balance and chest physiotherapy.
- asks: how urgent is this | who do i tell | can it wait for the round
  answer: Tell the intensive care team now. Fever and a fast pulse in a ventilated patient mean sepsis until shown otherwise.
- asks: is it fluid or consolidation | how can you tell effusion from pneumonia here | why only probable
  answer: It is probably both. A veil that deepens towards the bases suggests fluid behind the lung, and the solid area behind the heart is airless lung; a portable film can't divide them, and ultrasound can.
  shows: a probable layering left effusion
- asks: why is there no meniscus | what does layering mean | why doesnt it look like a normal effusion
  answer: He is lying back, so the fluid spreads in a layer behind the lung instead of pooling at the base. It gives a graded veil, with no upper edge.
  shows: a probable layering left effusion
- asks: is it pulmonary oedema | is he overloaded | could it be heart failure or ards
  answer: Hazy perihilar vessels and fluid on both sides do suggest oedema, perhaps from intravenous fluid. ARDS and infection can look the same, so the fluid balance and an echocardiogram decide.
  shows: hazy perihilar shadowing on the right
- asks: can i feed down the ng | is the feeding tube in the stomach | where is the enteric tube tip
  answer: The enteric tube passes below the diaphragm, but its tip isn't seen, so don't feed yet. Confirm it by an acid aspirate or a lower film.
  shows: an enteric tube passing below the diaphragm, its tip not seen
- asks: is the ett ok | is the breathing tube too low | how far is the tube from the carina
  answer: The endotracheal tube ends in the lower trachea, so it hasn't entered a bronchus. The aim is about 5 cm above the carina, and it moves down when the neck is flexed.
  shows: an endotracheal tube ending in the lower trachea
- asks: is the central line ok | can we use the jugular line | is that a picc as well
  answer: The right jugular line ends over the upper superior vena cava, which is acceptable, and no pneumothorax is seen. There is probably a right PICC as well.
  shows: a right jugular line ending over the upper superior vena cava
- asks: whats causing the fever | is it ventilator pneumonia | could it be line sepsis or empyema
  answer: The basal consolidation could be ventilator-associated pneumonia, but his lines, urine and the pleural fluid are suspects too. Culture them all, as the film can't choose.
- asks: whats the dense bit behind the heart | is the left lower lobe collapsed | why cant i see the left diaphragm
  answer: The left lower lobe is airless, from collapse or consolidation, probably with fluid beside it. With no air against the dome, its outline is lost.
  shows: dense left lower lobe collapse or consolidation
- asks: is the heart enlarged | is that cardiomegaly | can i trust the heart size
  answer: The heart looks large, but a rotated AP film magnifies it, so it can't be called enlarged from this.
  shows: a heart that looks large on this AP film
- asks: would a ct help | should we repeat the film | would sitting him up help
  answer: Ultrasound comes first, as it needs no transfer. CT is for fever that persists, or a suspected empyema or embolism; a more upright film also helps to show fluid.
- asks: what do i tell the family | how do i explain this to relatives | what would i say to his wife
  answer: 'You could say: "There is fluid around both lungs, and probably infection at their bases. We are treating that, and will scan to see whether the fluid should be drained."'
- asks: how do i approach a film with so many lines | where do i start on an itu film | which wires matter
  answer: 'Follow each tube to its tip first: the airway, the feeding tube and then the venous lines. Ignore the monitoring leads, which run off the chest, and then read the lungs as usual.'
