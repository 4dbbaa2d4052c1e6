# Male, 21. Wheeze and thick sputum for a week. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2635235624
answers:
- asks: why is collapsed lung white | is collapse the same as a pneumothorax | why isnt it black
  answer: A collapsed lobe has lost its air, so it is solid and white. A pneumothorax is air outside the lung, and is black.
- asks: what would i hear | would there be any signs | what would i find on examination
  answer: There may be dullness and quiet breath sounds over that lobe, but the examination is often normal.
- asks: what next for him | how do you treat it | does he need a bronchoscopy
  answer: Treat the wheeze, add physiotherapy, and repeat the film in a few weeks. If the lobe hasn't reopened, he needs CT and bronchoscopy.
- asks: what caused it | is it a mucus plug from asthma | could it be abpa or a tumour
  answer: A mucus plug is likeliest, with wheeze and thick sputum. Allergic aspergillosis causes repeated plugs, and a carcinoid or an inhaled object is sought if it persists.
- asks: how do i know its not pneumonia | does he need antibiotics | why is there no volume loss
  answer: The two can look alike from the front, because the middle lobe is too small to move much. A lateral shows a thin wedge in collapse; fever would favour infection.
  shows: collapse of the middle lobe, against the right heart border
- asks: would a lateral help | how do i confirm it | why the middle lobe and not the lower
  answer: The middle lobe touches the right heart border, which is lost, while the dome stays sharp. A lateral film confirms it, as a thin wedge over the heart.
- asks: is the heart enlarged | could it be pectus | could it be a fat pad
  answer: The shadow merges with the heart and only makes it look wide. A sunken sternum or a fat pad can blur this border too, and a lateral tells them apart.
- asks: how urgent is it | does he need admitting | can he go home
  answer: The collapse itself isn't an emergency. His wheeze and saturations decide on admission, but the follow-up film must be booked.
- asks: what do i tell him | how do i explain it | what would i say to the patient
  answer: 'You could say: "A small part of your right lung has closed, probably from sticky phlegm. It should reopen with treatment, and we will repeat the X-ray to be sure."'
