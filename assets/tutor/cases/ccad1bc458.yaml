# Male, 21. Sudden pain on breathing in, after a long flight. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1920588631
answers:
- asks: what do i do next | aspirate or drain | can he be managed conservatively
  answer: Assess his symptoms and observations, and give analgesia. If he is barely troubled and stable, observation is an option even at this size; otherwise offer needle aspiration, an ambulatory valve or a drain, according to his preference.
  shows: a wide rim of pleural air over the left upper lung
- asks: how urgent is this | who do i ring | can he go home tonight
  answer: Phone the emergency or medical team now, as he needs assessing straight away. He may go home the same day only if he is stable and comfortable, with senior agreement, support and an early review booked.
- asks: when do i repeat the film | what follow up does he need | how long does it take to resolve
  answer: Repeat the film after any aspiration, and every two to four days at first if he is managed as an outpatient. Untreated, it may take several weeks to resolve, and a respiratory clinic should confirm that it has.
- asks: what do i tell him | how do i explain a collapsed lung | he asks if its dangerous
  answer: 'You could say: "Air has leaked around your left lung and it has partly gone down. It usually heals well, either by itself or after we draw the air off. If you become more breathless, get help immediately."'
- asks: did the flight cause it | why did this happen | why would a healthy 21 year old get one
  answer: A small bleb at the top of the lung has probably burst, as happens in otherwise healthy young men, especially smokers. Low cabin pressure expands trapped gas and may have contributed, but the flight could be a coincidence.
- asks: could it be a pe | doesnt the long flight suggest a clot | should i send a d dimer
  answer: The flight suggests embolism, but the pneumothorax fully explains sudden pleuritic pain, so a D-dimer isn't needed. Look for a clot only if he has a swollen leg or stays hypoxic after the lung is up.
- asks: does it explain the pain | why does it hurt to breathe in | why isnt he more breathless
  answer: A pneumothorax typically causes sudden pain on breathing, from irritation of the pleura. The history doesn't mention breathlessness, and a fit young man can tolerate a large one surprisingly well, so ask and check his saturations.
- asks: is it a tension pneumothorax | shouldnt the mediastinum be pushed over | does he need needle decompression
  answer: The mediastinum is central and the dome keeps its curve, so the film shows no tension. Emergency decompression is needed only if he develops severe distress, hypoxia or shock, which you judge at the bedside.
- asks: could that be the scapula | how do i know its the lung edge | is the line just a rib
  answer: The line curves across several ribs, has no partner on the right and has no vessels beyond it. The scapular border nearby is straight, with vessels running past it.
  shows: a wide rim of pleural air over the left upper lung
- asks: could it be a skin fold | is it an artefact | might it be clothing
  answer: Skin folds and clothing have lung markings beyond them and often run outside the chest. Outside this edge there are only ribs, so it is the surface of the lung.
  shows: a wide rim of pleural air over the left upper lung
- asks: could it be a bulla | does he need a ct | whats the differential
  answer: A smooth edge curving parallel to the chest wall after sudden pain is a pneumothorax, whereas a bulla curves the opposite way. CT isn't needed for a typical first episode unless lung disease is suspected or surgery planned.
  shows: a wide rim of pleural air over the left upper lung
- asks: could it be pleurisy or pericarditis | is it just muscular | what about pneumonia
  answer: Pleurisy, pericarditis and muscle strain are fair thoughts before the film, but none separates the lung from the chest wall. There is no consolidation or fluid reported, and the pneumothorax is explanation enough.
- asks: how big is it | how do you measure it | does large mean he needs a drain
  answer: This is a large pneumothorax, traditionally meaning a rim over two centimetres at the hilum. Current British guidance treats according to symptoms and risk, using size mainly to judge whether a needle can be inserted safely.
  shows: a wide rim of pleural air over the left upper lung
- asks: how do i aspirate it | how much air can i take off | what if aspiration fails
  answer: Under local anaesthetic, aspirate through a cannula in the safe triangle or second space, stopping at resistance or two and a half litres. Repeat the film, and insert a small drain if he remains symptomatic with the lung down.
- asks: when can he fly again | how does he get home | is it safe to take the return flight
  answer: He mustn't fly until at least seven days after a film shows complete resolution, because trapped air expands at altitude. If he is away from home, he should contact his insurer and delay or travel overland.
- asks: can he scuba dive | when can he go back to the gym | what should he avoid
  answer: Scuba diving should be avoided permanently unless he has definitive surgery and specialist clearance. He can resume gentle activity when comfortable, leaving heavy exertion until it has resolved, and should avoid tobacco and cannabis.
- asks: will it happen again | does he need surgery | when would you do a pleurodesis
  answer: About a third recur, most often in the first year. Surgery is usually offered for a second episode or a persistent leak, or after the first if he is a pilot, diver or in a similar job.
- asks: whats the dot above the right hilum | is that a nodule on the right | is the other lung ok
  answer: The dot above the right hilum is a normal vessel seen end-on, and the right lung is clear. It has nothing to do with the pneumothorax and needs no follow-up.
  shows: a vessel seen end on above the right hilum
- asks: whats the gas under the left diaphragm | has the air leaked into his abdomen | is that free air
  answer: The gas beneath the left dome is the normal stomach bubble. It is separate from the pleural air, which lies over the upper and middle zones, and needs no action.
  shows: gas in the stomach
- asks: how do i spot it next time | i couldnt see the line | would an expiratory film help
  answer: Magnify each apex and look for a fine line that cuts across the ribs, then check for vessels beyond it. An ordinary inspiratory film is enough, and expiratory views are no longer routine.
  shows: a wide rim of pleural air over the left upper lung
