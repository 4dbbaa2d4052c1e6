# Female, 66. Sharp chest pain since this morning. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1820716555
answers:
- asks: what do we do now | how is this treated | does she need a drain
  answer: A pneumothorax this tiny is observed if she is comfortable and stable, as there is too little space for a safe needle or drain. Give analgesia, check her saturations and ECG, and repeat the film.
  shows: a tiny right apical pneumothorax
- asks: can she go home | does she need admitting | is overnight observation needed
  answer: At 66 she may have underlying lung disease, so a period of observation in hospital, usually overnight, is prudent. She can go home once symptoms are controlled and a repeat film is stable, with early follow-up.
- asks: how urgent is this | who do i tell | do i call respiratory tonight
  answer: Tell the responsible team now, so that she is monitored and nobody starts positive pressure ventilation unawares. Respiratory review can follow in working hours, unless she becomes breathless, hypoxic or hypotensive.
- asks: when do we repeat the film | what follow up does she need | how long to resolve
  answer: Repeat the film before discharge, or immediately if she worsens. A tiny pneumothorax usually absorbs within days to a couple of weeks, and a respiratory review with a film at two to four weeks should confirm that.
- asks: what do i tell her | how do i explain it | she asks if her lung has collapsed
  answer: 'You could say: "A tiny amount of air has leaked from the top of your right lung. It should absorb by itself, so we''ll give pain relief and repeat the X-ray. Get help at once if you become breathless or the pain worsens."'
- asks: why has she got a pneumothorax | what caused it | primary or secondary
  answer: A small bleb at the thickened lung tip has probably leaked. At 66 assume underlying lung disease until shown otherwise, and ask about smoking, injury and recent procedures, none of which the history mentions.
  shows: irregular thickening at the tip of the right lung
- asks: can something so small hurt | does it explain her pain | whats the differential
  answer: Even a tiny pneumothorax can cause sharp pleuritic pain, since pain bears little relation to size. At her age, still consider embolism, coronary disease, pericarditis and a rib fracture, particularly if the pain isn't right-sided.
- asks: could it be a pe | should i still do a troponin | might it be her heart
  answer: Do an ECG, and a troponin if the pain could be cardiac. The pneumothorax is too small to cause significant hypoxia or tachycardia by itself, so either should prompt a repeat film and a search for embolism.
- asks: is it under tension | shouldnt the trachea be shifted | could it get bigger
  answer: 'There is no tension: the air is a sliver and the mediastinum is central. It could enlarge, which is why she is observed, and sudden breathlessness or collapse needs immediate reassessment.'
- asks: why is the line so thick and wavy | shouldnt the pleura be hair thin | is that really the lung edge
  answer: The line is the visceral pleura over a thickened, irregular lung tip, so it is thicker and wavier than the usual hairline. The sliver of black above it shows that the tip has dropped from the chest wall.
  shows: irregular thickening at the tip of the right lung
- asks: what are the long lines over the upper lungs | is that a bigger pneumothorax | scapula or pleural edge
  answer: The long lines running down over both upper lungs are the inner borders of the scapulae. They join the rest of the bone and have lung markings beyond them; the true pleural line is short and above the right clavicle.
- asks: could it be a bulla | is it just a rib shadow | how do you know its pleural air
  answer: A bulla has a wall that curves away from the chest wall, and a rib edge can be followed round the bone. This line follows the shape of the lung tip with black above it, which fits pleural air.
  shows: a tiny right apical pneumothorax
- asks: what is the apical thickening | is it old tb | why is the left apex thick too
  answer: Slight thickening at both apices is usually age-related scarring, though old tuberculosis can also cause it. Compare with earlier films, and test for active infection only if she has symptoms or the appearance has changed.
  shows: slight left apical thickening
- asks: could it be a pancoast tumour | is the irregular tip cancer | does she need a ct
  answer: Mild thickening at both apices is usually benign. CT is reasonable at her age to look for underlying lung disease, and is needed if the right side is growing or she has arm pain, weight loss or Horner's syndrome.
  shows: irregular thickening at the tip of the right lung
- asks: should i give oxygen | does high flow speed it up | what sats should i aim for
  answer: Give oxygen if she is hypoxic, aiming for 94 to 98 per cent, or 88 to 92 if she risks retaining carbon dioxide. It can speed absorption, but so tiny a pneumothorax should clear without it.
- asks: can she fly | what about diving | what advice on discharge
  answer: She shouldn't fly until seven days after a film confirms full resolution, and should avoid scuba diving permanently unless she has definitive surgery. Advise against smoking, and to return immediately with breathlessness or more pain.
- asks: will it happen again | does she need surgery | would you do a pleurodesis
  answer: Spontaneous pneumothorax recurs in roughly a third of people, more often with lung disease or continued smoking. Surgery or pleurodesis is usually considered after a recurrence or persistent leak, rather than a first tiny episode.
- asks: how do you measure it | how big is it | does size decide treatment
  answer: Size is conventionally measured from lung edge to chest wall at the hilum, and here there is only a sliver at the apex. Current British guidance bases treatment mainly on symptoms and risk rather than size.
  shows: a tiny right apical pneumothorax
- asks: can she have cpap | is an anaesthetic safe | is entonox ok for the pain
  answer: Avoid Entonox, because nitrous oxide expands trapped air. Positive pressure from CPAP or an anaesthetic can turn a small pneumothorax into a tension one, so get senior advice first; ordinary analgesics are fine.
- asks: how do i spot this next time | i cant see it | would an expiratory film help
  answer: Magnify both apices and compare them space by space above the clavicles, looking for a white line with only black beyond. Expiratory films add little and aren't routine; CT settles real doubt.
  shows: a tiny right apical pneumothorax
- asks: could it tension | what should the nurses watch for | what if she suddenly gets worse
  answer: Tension is very unlikely now, as the pneumothorax is tiny and the mediastinum central. Sudden distress, falling saturations or low blood pressure needs emergency help, and tension is decompressed without waiting for another film.
- asks: can i aspirate it | why not just put a needle in | is it big enough to drain
  answer: This sliver of air is too small to needle safely, since the lung lies immediately beneath it. Intervention generally needs significant symptoms and a gap of about 2 cm, or guidance by CT.
  shows: a tiny right apical pneumothorax
- asks: could it be from a procedure or a fall | has she broken a rib | what should i ask her
  answer: The history mentions no injury or procedure, so ask about falls, biopsies, neck lines, injections and acupuncture. Ask about smoking, lung disease and previous episodes too, and feel her ribs for tenderness.
- asks: how do i spot it next time | how do i tell it from the scapula or a rib | any tricks
  answer: Enlarge both apices, and compare them space by space. The scapula gives a long, straight edge with vessels beyond it.
- asks: whats the thickening at the apices | is that tb or a pancoast | does the left apex matter
  answer: Slight thickening at both apices is common scarring at her age. It matters if it is growing or is much thicker on one side.
  shows: slight left apical thickening
