# Male, 32. Fever for three days. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3575135066
answers:
- asks: what next for him | does he need a ct | how would you work up the fever
  answer: Get his old films and operation record, and look for the usual sources of fever, with cultures. If the operated side is tender or no source is found, he needs CT.
- asks: what is a thoracoplasty | why would they remove ribs | why has the chest wall caved in
  answer: In a thoracoplasty several ribs are removed so that the chest wall falls in and closes the space beneath. It was once done for tuberculosis, and is now used for a chronic empyema or a space left by lung removal.
  shows: resected and deformed right ribs, from a thoracoplasty
- asks: has he had the lung removed | what operation did he have and why | was it for tb or cancer
  answer: The small, airless side with resected ribs most likely follows a pneumonectomy. The history doesn't say why; at 32, destructive infection or a tumour are both possible.
  shows: an opaque, small right hemithorax
- asks: why isnt it pneumonia | he has a fever so isnt it consolidation | how do i know its not infection
  answer: Pneumonia keeps the lung's volume and usually shows air bronchograms. This side is small and featureless, with cut ribs, so it is an old surgical change, though infection could hide within it.
  shows: an opaque, small right hemithorax
- asks: could it be a massive effusion | should it be drained | why not fluid
  answer: A massive effusion enlarges the side and pushes the trachea away. Here the side is small and the trachea leans towards it, so don't put a drain in on this film.
- asks: why hasnt the heart shifted | shouldnt the mediastinum be pulled over | why so little shift
  answer: The chest wall has come in to meet the mediastinum, so there is little space left for the heart to move into.
- asks: could it be a collapsed lung | how do i tell collapse from pneumonectomy | might it be a mucus plug
  answer: Collapse also makes a small white side, but leaves the ribs intact and pulls the mediastinum well across. Resected ribs show that this is surgical.
  shows: resected and deformed right ribs, from a thoracoplasty
- asks: could the space be infected | is it an empyema or a fistula | what would an air fluid level mean
  answer: Infection of the operated side can occur years later, and a film can't exclude it. A new air-fluid level would suggest a fistula or empyema; there is none here.
- asks: so why does he have a fever | is the left lung ok | does the film explain his temperature
  answer: The film doesn't explain it, since the left lung is clear and the right side looks long-standing. Look for a source elsewhere, and keep the operated side in mind.
- asks: how urgent is it | does he need admitting | who should i call
  answer: The appearance is probably old, but he depends on one lung, so have him assessed today with a low threshold for admission. Ring the thoracic surgeons if the operated side seems infected.
- asks: whats the differential for a white out | how do i approach a white hemithorax | what are the causes of one white lung
  answer: Look at the trachea and the ribs. Pushed away means fluid or a mass, pulled towards means collapse or pneumonectomy, and central suggests consolidation.
- asks: what do i tell him | how do i explain it | what should i ask him
  answer: 'You could say: "The right side shows your old operation, and your left lung is clear. Can you tell me what was done, and when? We will look for the cause of the fever."'
- asks: can you live with one lung | will he be breathless | whats his outlook
  answer: Most people manage ordinary life with one healthy lung, with less reserve for exercise. Any infection or pneumothorax in the remaining lung is more dangerous.
