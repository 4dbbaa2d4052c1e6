# Male, 42. Vomiting after abdominal surgery. Film taken before feeding. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2918486143
answers:
- asks: what do we do now | how far do i advance it | does it need to come out
  answer: It needn't come out. Advance it until the tip is about 10 cm beyond the diaphragm, and confirm the position again before use.
  shows: a nasogastric tube that stops in the lower oesophagus
- asks: can i feed through it | its not in the lung so is it safe | what happens if we use it
  answer: It must not be used. Feed would pool in the oesophagus and could be inhaled, above all in someone who is vomiting.
  shows: a nasogastric tube that stops in the lower oesophagus
- asks: how urgent is it | who do i tell | can it wait
  answer: Tell the ward now, so that nothing is given through it. Advancing it takes minutes.
- asks: how do i know its not in the airway | how can you tell its the oesophagus | what are the checks for an ng
  answer: It stays in the midline and passes the carina without turning, so it is in the oesophagus. It fails the other checks, as it doesn't cross the diaphragm or end below the left dome.
- asks: why is it short | did the vomiting move it | was it measured wrong
  answer: It was either not passed far enough or has been brought up by vomiting. Compare the length at the nose with what was recorded.
- asks: should he be fed if hes vomiting | will it drain the stomach from there | could he have an ileus
  answer: Vomiting after surgery suggests an ileus or obstruction, so ask his surgeons before feeding. The tube can't drain the stomach from where it is.
- asks: is the picc ok | whats the other line | can the arm line be used
  answer: The fine line from the right arm is a PICC, and ends correctly in the superior vena cava.
  shows: a right PICC with its tip in the superior vena cava
- asks: has he aspirated | are the lungs clear | any pneumonia
  answer: The lungs are clear, though aspiration can take hours to show.
- asks: what do i tell him | how do i explain it | what would i say to the patient
  answer: 'You could say: "The tube hasn''t quite reached your stomach. We need to slide it in a little further, and check it again before we use it."'
