# Male, 79. Cough and fever for five days. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2528206866
answers:
- asks: what next for him | does he need a ct or bronchoscopy | how would you manage this
  answer: Ask about surgery, look for a scar and find his old films. If the lung was removed, treat his infection on clinical grounds; if it wasn't, he needs urgent CT for a blocked bronchus.
- asks: how do you know its a pneumonectomy and not collapse | could the whole lung have collapsed | could it be a tumour blocking the bronchus
  answer: Both give a small white side with the mediastinum pulled in. The clips favour removal of the lung, but only the history or an old film proves it.
  shows: small clips in the left upper chest
- asks: why isnt it an effusion | should i put a drain in | what would happen if i drained it
  answer: An effusion this large would push the trachea and heart away, and here they are pulled towards it. The heart now lies against the left chest wall, so a drain could enter it.
  shows: the trachea pulled to the left
- asks: isnt it pneumonia with the fever | why did a radiologist call it pneumonia | could it be consolidation
  answer: Pneumonia doesn't shrink the side or drag the heart across. One radiologist did box it as pneumonia, but the volume loss and clips favour old surgery.
  shows: an opaque, shrunken left hemithorax, probably after pneumonectomy
- asks: so why has he got a cough and fever | is the right lung clear | does he need antibiotics
  answer: The right lung shows no consolidation, so bronchitis or an early pneumonia is likely, and infection in the old space is possible. With one lung at 79, have a low threshold for antibiotics.
- asks: where is the heart | why can i see the spine so clearly | is it dextrocardia
  answer: The heart has been pulled into the left chest, where it is lost in the white. It no longer covers the spine, which is why that stands out.
- asks: why is the stomach bubble so high | is the diaphragm raised | is that air in the chest
  answer: The left dome has risen to fill the empty space, and the stomach has come up with it. That bubble is the only marker of where the dome lies.
  shows: a high gastric bubble, marking a raised left hemidiaphragm
- asks: why is the right lung so big | is the other lung emphysematous | is the overexpansion a problem
  answer: The remaining lung expands to fill the room that it is given. That is an expected compensation, and not emphysema.
- asks: what fills the space | why is it white if the lung is gone | shouldnt it be black
  answer: After a pneumonectomy the air is absorbed over weeks, and fluid and fibrous tissue replace it, so the side turns white.
  shows: an opaque, shrunken left hemithorax, probably after pneumonectomy
- asks: could it be an empyema or fistula | what would worry you on this side | could the cancer have come back
  answer: A new air-fluid level, or a mediastinum that has moved back towards the middle, would suggest a fistula, infection or recurrence. There is no fluid level here; CT is needed if he doesn't improve.
- asks: why was the lung removed | did he have lung cancer | what are the clips
  answer: The small clips are from surgery in the left chest. Lung cancer is the usual reason for a pneumonectomy, but the history doesn't say.
  shows: small clips in the left upper chest
- asks: how urgent is it | does he need admitting | who should i call
  answer: Establish today whether he has had the operation. The appearance is then old, but a feverish man of 79 with one lung will often need admission.
- asks: what do i tell him | what should i ask him | how do i explain it
  answer: 'You could say: "The left side looks as though the lung has been removed. Is that right? Your right lung looks clear, and we will treat the infection and watch your breathing."'
- asks: whats the differential for a white out | how do i approach a white hemithorax | push or pull
  answer: Look at the trachea. Pulled towards the white side means collapse or pneumonectomy, pushed away means fluid or a mass, and central suggests consolidation.
