# Male, 39. Unable to swallow, with a cough since a procedure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 991054121
answers:
- asks: can i start the feed | is the tube safe to use | can i sign it off
  answer: The tube meets every check, so it can be used once someone trained to do so has recorded that. Note the length at the nose.
  shows: a nasogastric tube that ends in the stomach
- asks: how do i know its in the stomach | what are the four checks | how can you tell its not in the lung
  answer: It keeps to the midline, passes the carina without turning, crosses the diaphragm centrally, and has a tip that can be seen below the left dome.
  shows: a nasogastric tube that ends in the stomach
- asks: when does it need rechecking | do i need another xray before each feed | what if it gets pulled
  answer: Check the length at the nose and the pH before each use. Repeat the film if it has moved, or after vomiting or coughing when no acid aspirate can be had.
- asks: how far below the diaphragm should the tip be | does it need advancing | where should the side hole be
  answer: The tip should be about 10 cm beyond the diaphragm, so that the side holes are in the stomach too. This one needn't be moved.
- asks: has the patient aspirated | could there still be pneumonia | why the cough if the tube is fine
  answer: The lungs are clear. A tube can irritate the throat, and a poor swallow lets saliva be inhaled, which may take a day to show, so repeat the film if fever or hypoxia develops.
- asks: what would a misplaced tube look like | what if it was in the bronchus | what should make me worry
  answer: A tube in the airway turns to one side at the carina and ends over a lung. One that is too short stays in the midline and stops above the diaphragm.
- asks: is that free gas | whats the gas under the left dome | is the bowel gas normal
  answer: That is normal gas within the gut under the left dome.
  shows: normal gas in the stomach and splenic flexure
- asks: what do i tell the patient | what do i write in the notes | what do i tell the nurses
  answer: Say that the tube is in the stomach and may be used. Record the film's time, the checks that it met and the length at the nose.
