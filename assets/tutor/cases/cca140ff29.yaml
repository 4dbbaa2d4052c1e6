# Female, 21. Sudden breathlessness and a tight chest. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4140610420
answers:
- asks: what next for her | can she go home | what tests would you do
  answer: Check her saturations, pulse and peak flow, and do an ECG and a pregnancy test. Assess her for a pulmonary embolism before she goes anywhere, as the film can't show one.
- asks: could it be a pe | does she need a d dimer or ctpa | what if shes on the pill
  answer: A pulmonary embolism is the diagnosis not to miss, and the film is usually normal in it. Use a Wells score, then a D-dimer if it is unlikely and imaging if it is likely; the pill and pregnancy raise the risk.
- asks: so why is she breathless | is it asthma or a panic attack | whats the differential
  answer: Asthma, a pulmonary embolism, an arrhythmia, an allergic reaction and panic all leave the film normal. Anxiety is the diagnosis only once the others have been considered.
- asks: is that line a pneumothorax | how do i tell the scapula from a pleural edge | whats the edge over the outer upper lung
  answer: That is the inner border of the scapula. It continues into the bone outside the chest, and vessels run beyond it; a pleural line follows the chest wall with nothing past it.
- asks: could a small pneumothorax be missed | would an expiratory film help | should i repeat the xray
  answer: A tiny one can be missed, but would not make her very breathless. An expiratory film adds little, so repeat the film or use ultrasound only if she worsens.
- asks: is there pneumomediastinum | where would mediastinal air show | what else should i look for in sudden breathlessness
  answer: There is no pneumomediastinum. Look for dark streaks along the edges of the mediastinum and in the neck, and for a pleural line at each apex.
- asks: are the bases hazy | is that breast shadow or consolidation | could it be pneumonia
  answer: The lower zone haze is the breasts, with normal vessels showing through. The heart borders and domes are sharp, so there is no consolidation.
  shows: the right breast shadow
- asks: is the aortic knuckle too small | is her heart normal | could it be cardiac
  answer: A small aortic knuckle is normal at 21, and the heart is under half the width of the chest. Myocarditis and arrhythmias can have a normal film, which is why she needs an ECG.
- asks: whats the gas under the left dome | is that a perforation | is the bubble normal
  answer: That gas lies in the stomach and colon, and is normal. Free gas would be a thin crescent under the dome, usually on the right.
- asks: what do i tell her | can i reassure her | how do i explain the result
  answer: 'You could say: "The X-ray is normal, with no collapsed lung or infection. It can''t show asthma or a blood clot, so we have a few more checks to do."'
- asks: is it urgent | do i need a senior | how worried should i be
  answer: Sudden breathlessness needs assessment now, even with a normal film. Get senior help if her saturations are low, her pulse is fast or she has fainted.
- asks: what signs of pe can show on a film | would i see a hamptons hump | why xray if it cant show a clot
  answer: An embolism occasionally gives a peripheral wedge, a small effusion or a band of atelectasis. The film is taken mainly to exclude a pneumothorax and pneumonia.
