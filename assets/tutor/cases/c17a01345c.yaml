# Male, 51. Breathless after an operation for cancer. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2746834784
answers:
- asks: what do we do now | how would you manage this | does he need another drain
  answer: Assess him, and ring his thoracic surgeons before touching the drain. After a pneumonectomy a drain is handled differently, and suction can drag the mediastinum across, so they decide.
- asks: how urgent is it | who do i call | can it wait until morning
  answer: Ring the surgical team now, because he is breathless after major chest surgery. The air may be expected, but his symptom isn't explained until someone has seen him.
- asks: has he had a pneumonectomy | what operation was it | has the whole lung been taken out
  answer: The history doesn't say, but an opaque left chest with the mediastinum drawn into it, clips and a drain would fit removal of the left lung. The operation note will confirm it.
  shows: opacity of the rest of the left chest, with the mediastinum drawn into it
- asks: isnt air expected after a pneumonectomy | why does the pneumothorax matter then | is the air just the empty space
  answer: If the lung has been removed, air in the space is expected, and fluid replaces it over weeks. Air that increases, or a fluid level that falls, suggests a leak from the bronchial stump.
  shows: pneumothorax
- asks: why is the rest of that side white | is the white out an effusion | is it fluid or collapse
  answer: The mediastinum is drawn into the white side, so volume has been lost, by removal or collapse of the lung, probably with fluid in the space. A large effusion alone would push it away.
  shows: opacity of the rest of the left chest, with the mediastinum drawn into it
- asks: is it a tension pneumothorax | the mediastinum is shifted, is that tension | which way has it moved
  answer: The mediastinum is drawn towards the left, the side of the air, whereas tension would push it away. Shift to the right on a later film would be a warning.
- asks: could it be a bronchopleural fistula | how would i spot a stump leak | what do i look for on the next film
  answer: Look for more air, a fluid level that has dropped, the mediastinum moving back, or new shadowing in the right lung. Coughing up thin, bloody fluid is an emergency; lie him on the operated side.
- asks: why is he breathless | what else could be going on | could it be a pe or pneumonia
  answer: Losing lung explains some of it. After such surgery also think of an embolism, infection or oedema in the other lung, atrial fibrillation, bleeding and a stump leak.
- asks: is the drain ok | should the drain be on suction | whats the tube on the left
  answer: That is a left chest drain, whose position wasn't judged in this reading. If the lung has been removed it is not put on suction, so follow the surgeons' instructions.
  shows: a left chest drain
- asks: whats the gas in the neck | is that surgical emphysema | does the air in the soft tissues matter
  answer: There is a trace of gas in the left neck, which is common after chest surgery. It matters if it spreads, since that suggests an air leak.
  shows: a trace of gas in the left neck
- asks: is the port in the right place | whats the device on the right | can we use the port
  answer: That is a port for chemotherapy, with its catheter in the superior vena cava, which is the right vessel.
  shows: a right port with its catheter in the superior vena cava
- asks: what are the clips | whats the metal by the mediastinum | were nodes removed
  answer: Those are surgical clips in the left mediastinum, left where vessels were divided or nodes removed.
  shows: left mediastinal clips
- asks: what do i tell him | how do i explain this | what do i say to his family
  answer: 'You could say: "There is air and shadowing on the side of your operation, and some of that is expected. Because you are breathless, I am asking your surgeons to see you now."'
