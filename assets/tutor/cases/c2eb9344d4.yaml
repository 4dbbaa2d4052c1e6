# Female, 69. Cough and breathlessness on hills. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2481399478
answers:
- asks: what next for her | how is it treated | what tests does she need
  answer: Confirm obstruction with spirometry, and compare the left mid zone with old films. Treatment is stopping smoking, inhalers, pulmonary rehabilitation and vaccination.
- asks: can you diagnose copd from this | is it emphysema or asthma | could it just be a deep breath
  answer: The film only suggests it. Domes this low, a stretched heart and sparse vessels go beyond a deep breath and favour emphysema over asthma, but spirometry makes the diagnosis.
- asks: how do i count the ribs | how many ribs is hyperinflated | how do i tell the lungs are too big
  answer: Count the posterior ribs, the more horizontal ones, down to the dome. More than ten, with low domes and a narrow, upright heart, indicates overinflation.
  shows: an overinflated right lung with sparse vessels
- asks: could it be a pneumothorax | why are the lungs so black | is the film just overexposed
  answer: The lungs are dark because they hold more air and fewer vessels. Fine markings persist to the edge and there is no pleural line, so it isn't a pneumothorax, and exposure wouldn't push the domes down.
- asks: why is the heart so small | is the narrow heart abnormal | does she have cor pulmonale
  answer: The low diaphragm lets the heart hang upright, so it looks narrow. That can mask enlargement, so suspected right heart strain needs an ECG and an echocardiogram.
- asks: what are the clips in the armpit | did she have breast cancer | what surgery has she had
  answer: Clips in the left axilla and chest wall usually mean surgery for breast cancer, with removal of nodes. The history doesn't confirm that, so ask her.
  shows: clips in the left axilla and chest wall
- asks: whats the faint patch on the left | could that be a cancer or a met | does she need a ct
  answer: The faint density over the left mid zone may be in the chest wall, from her surgery. Compare old films, and arrange CT if it is new, since emphysema and a possible past cancer both raise the risk.
  shows: faint density over the left mid zone, perhaps in the chest wall
- asks: what caused it | is it from smoking | could it be alpha 1 antitrypsin
  answer: Smoking is by far the commonest cause, though the history doesn't say that she smokes. Test for alpha-1 antitrypsin deficiency if she smoked little or it runs in the family.
- asks: does it explain her breathlessness | could it be heart failure instead | is there any infection
  answer: Emphysema fits a cough and breathlessness on hills well. There is no consolidation or effusion, and the heart is narrow, so nothing points to pneumonia or heart failure.
- asks: is it urgent | does she need admitting | can the gp manage this
  answer: This is a long-standing change, for the GP or a clinic. She needs admission only for a flare with low saturations, drowsiness or marked distress.
- asks: will it get better | whats the prognosis | can it be reversed
  answer: Destroyed lung doesn't regrow, but stopping smoking slows the decline, and inhalers and exercise ease the symptoms. Spirometry predicts the outlook better than the film.
- asks: what do i tell her | how do i explain emphysema | what would i say to the patient
  answer: 'You could say: "Your lungs look overstretched, which suggests a condition called emphysema. A breathing test will tell us for sure, and there is treatment that helps."'
- asks: are there bullae | would a lateral help | what would ct show
  answer: No bulla is described here. A lateral would show flat domes and a deep space behind the sternum, and CT shows the holes in the lung directly.
