# Male, 65. Drowsy and short of breath, on oxygen. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1650715192
answers:
- asks: what do we do for him now | how would you treat this | what tests does he need
  answer: He needs prompt review, a blood gas, cultures and antibiotics for pneumonia, with oxygen to a target. Sit him up, keep him nil by mouth until his swallow is safe, and find out why he is drowsy.
- asks: how urgent is it | should i call itu | do i ring someone now
  answer: Ring the team now. Drowsiness with shadowing in both lungs may mean respiratory failure or an unsafe airway, so critical care should hear early if the gas is poor.
- asks: could it be pulmonary oedema instead | how do i know its not heart failure | should i give furosemide
  answer: Oedema could look similar, and the film can't exclude it. The patchy, uneven shadowing, a heart that isn't clearly enlarged and no sizeable effusion favour infection or aspiration; the examination, BNP and an echocardiogram decide.
- asks: has he aspirated | why do you think its aspiration | why is it worse on the right
  answer: Aspiration is likely, because drowsiness dulls the cough and the shadowing is in the dependent lung. The right main bronchus is wider and steeper, so that side usually gets more.
  shows: patchy consolidation in the right middle and lower zones
- asks: why is he drowsy | could it be co2 retention | is the oxygen making him sleepy
  answer: Drowsiness may be the cause or the result. Sepsis, hypoxia, carbon dioxide retention, sedatives and a stroke are the main possibilities, so a blood gas and a glucose come first.
- asks: is this ards | could it be covid or viral | whats the differential for both lungs
  answer: Pneumonia or aspiration comes first, and oedema next. Viral pneumonia, bleeding and early ARDS can all look like this; ARDS is defined by how low the oxygen is once heart failure is excluded.
- asks: why cant i see the apices | whats covering the top of the lungs | whats that tubing over his chin
  answer: His chin and an oxygen mask lie over the apices, as often happens in a drowsy patient. A small apical pneumothorax could hide there, so the next film should be taken with the chin raised.
  shows: an oxygen mask and tubing over the chin and apices
- asks: is there an effusion | is there fluid at the bases | why can i still see the diaphragms
  answer: There is no sizeable effusion. Both domes can still be seen because aerated lung still touches them between the patches.
- asks: is the heart enlarged | can i judge the heart on this | does the heart size help
  answer: The heart isn't clearly enlarged, allowing for the AP projection, which magnifies it. That counts a little against heart failure, without excluding it.
- asks: does he need a repeat film | how long until it clears | would you ct him
  answer: Repeat the film in a day or two to judge the response, and again at about six weeks given his age. Oedema clears in days and pneumonia in weeks; CT is for failure to improve.
- asks: how do i know its not just soft tissue | could it be an underexposed film | isnt the greyness just his build
  answer: Soft tissue gives a smooth veil through which the vessels stay sharp. This shadowing is mottled, with small fluffy patches that run together, so it is in the lung.
  shows: mottled airspace shadowing in the right lung
- asks: what do i tell the family | how do i explain this to his wife | what would i say to relatives
  answer: 'You could say: "There is inflammation in both lungs, probably an infection, which may have come from fluid going down the wrong way. He is seriously unwell, and we are treating it and watching him closely."'
- asks: which antibiotics | what bugs cause aspiration pneumonia | do i need anaerobic cover
  answer: Follow the local guideline for severe or aspiration pneumonia. The usual organisms are mouth bacteria and pneumococcus, with Gram-negative ones if he has been in hospital.
- asks: which lobes are involved | is it lower lobe or middle | is it on both sides
  answer: Both lungs are involved, in the middle and lower zones and more on the right. It is patchy and doesn't keep to one lobe, which is the pattern of bronchopneumonia.
  shows: patchy consolidation in the right middle and lower zones
