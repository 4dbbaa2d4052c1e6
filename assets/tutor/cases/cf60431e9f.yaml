# Male, 21. Wheeze and a tight chest for two nights, and worse in the last hour. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1489413322
answers:
- asks: what do i do right now | how is this treated | whats the first step
  answer: Call for help, give high-flow oxygen and decompress the right side, followed by a chest drain. Treat the wheeze at the same time with oxygen-driven nebulisers and steroids, and admit him.
  shows: a large collection of pleural air under tension on the right
- asks: how urgent is this | who do i call | does icu need to know
  answer: This is an emergency, so get a senior doctor to the bedside now and put out an emergency call if he is distressed. Tell intensive care too, as probable acute asthma with a pneumothorax can deteriorate very quickly.
- asks: when do i repeat the film | what follow up does he need | what happens after discharge
  answer: Repeat the film after the drain goes in and whenever he worsens. He needs a respiratory clinic film in two to four weeks and, if this is asthma, a GP review within two working days of discharge.
- asks: what do i tell him | how do i explain this quickly | he thinks its just his asthma
  answer: 'You could say: "As well as the wheeze, air has leaked out and is squashing your right lung, which is why you suddenly got worse. We need to release it now with a needle and a tube, and that should help quickly."'
- asks: why did it happen | can asthma cause a pneumothorax | what changed in the last hour
  answer: Narrowed airways have probably trapped air until a weak spot in the lung burst, explaining the decline in the last hour. Two nights of wheeze suggest asthma, although the history doesn't say that he has it.
- asks: isnt it just asthma | could it be hyperinflation | why not just give more nebs
  answer: Asthma overinflates both lungs, but leaves vessels running out to the ribs. Here the right lung has shrunk away, with an empty space around it, and no amount of nebuliser will remove that air.
  shows: a large collection of pleural air under tension on the right
- asks: how can it be tension if the lung isnt flat | the shift is only slight | convince me its under pressure
  answer: The right ribs are spread, the dome is low and straight, and the mediastinum has moved left, all of which indicate pressure. A lung with obstructed airways traps air, so it may not flatten completely.
  shows: a large collection of pleural air under tension on the right
- asks: whats the lobed shadow at the right hilum | is that a mass | could the lump be pneumonia
  answer: The lobed shadow is the right lung itself, fallen in towards its root, with its separate lobes making the bulges. It still holds a few vessels and should open out after drainage.
  shows: a large collection of pleural air under tension on the right
- asks: where does the needle go | how do i decompress him | which space should i use
  answer: Use the right fourth or fifth space just in front of the mid-axillary line, or the second space in the midclavicular line, following local guidance. Go just above the rib, and follow it with a drain.
- asks: can i go straight to a drain | what if he looks stable | would aspiration be enough
  answer: If he is holding up and a skilled operator is ready immediately, going straight to a drain is reasonable, with a cannula to hand. Any distress, hypoxia or shock means decompressing first, and aspiration alone isn't enough.
- asks: do i still treat the wheeze | are nebulisers safe with a pneumothorax | should he have steroids
  answer: Nebulised bronchodilators and steroids are safe and should continue, because relieving the obstruction also reduces air trapping. They mustn't delay decompression, and skip peak flow measurements until the pneumothorax has been dealt with.
- asks: can he have niv | what if he needs intubating | is positive pressure dangerous
  answer: Positive pressure through a mask or tube can rapidly worsen an undrained pneumothorax and cause an arrest. Decompress first, and make sure that the anaesthetist knows and a working drain is in place.
- asks: could it be a bulla | whats the differential | is it a congenital cyst
  answer: An empty space surrounding a lung that has fallen towards its hilum is a pneumothorax. A bulla or cyst lies within the lung and pushes it aside with a rounded wall, and wouldn't usually worsen within an hour.
  shows: a large collection of pleural air under tension on the right
- asks: could it be a mucus plug | what about an inhaled foreign body | is it air trapping on one side
  answer: A ball-valve obstruction can make one lung large and dark, but vessels would still run through it to the chest wall. Here there is a lung edge with nothing beyond it, so the air is pleural.
  shows: a large collection of pleural air under tension on the right
- asks: could it be a pe or anaphylaxis | is there an infection too | does he need antibiotics
  answer: The pneumothorax explains his sudden decline, and the left lung is clear, so there is no reason here for antibiotics or a clot scan. Reconsider if he has a rash, swelling or fever, or fails to improve after drainage.
- asks: how would i pick this up clinically | what would i hear | how do i tell it from a silent chest
  answer: Compare the two sides, because asthma is symmetrical and a pneumothorax isn't. His right chest should be quieter, more resonant and moving less, and any sudden deterioration or one-sided pain in a wheezy patient should prompt that check.
- asks: why are the right ribs further apart | why is the right dome flat | why does that side look bigger
  answer: Pressure in the pleural space is holding the right chest open, spreading the ribs and pushing the dome down. The lung's inward pull on that side has been lost too, so it looks larger than the left.
  shows: a large collection of pleural air under tension on the right
- asks: when can the drain come out | what if it keeps bubbling | will he need surgery
  answer: The drain comes out once the lung is up and the leak has stopped. Ask the thoracic surgeons about a leak lasting three to five days, and discuss preventive surgery anyway, since this episode was under tension.
- asks: will it happen again | can he fly or dive | what advice do i give him
  answer: Recurrence is common, so he needs good control of any asthma and must avoid tobacco and cannabis. He can fly from seven days after confirmed resolution, should avoid scuba diving, and must ring 999 for similar symptoms.
- asks: how do i avoid missing this | should every asthmatic get an xray | i expected black lungs anyway
  answer: Request a film in asthma when the attack is life-threatening, fails to respond or has one-sided signs or pain. Then follow the vessels out to the ribs on each side, rather than judging by blackness.
  shows: a large collection of pleural air under tension on the right
