# Male, 57. Falling saturations during intravenous treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 131764566
answers:
- asks: how would you treat it | what do we do for him now | does he need diuretics
  answer: Sit him up, give oxygen if he is hypoxic, stop any intravenous fluid and give a diuretic. He needs an ECG, troponin, BNP, kidney function and an echocardiogram, with CPAP if he doesn't respond.
- asks: how do i know its not pneumonia | could it be infection | should i give antibiotics too
  answer: Shadowing that is symmetrical, centred on the hila and spares the edges favours oedema. Fever, purulent sputum or a focal patch would favour pneumonia; oedema also clears within days.
- asks: could it be ards | whats the differential | could it be haemorrhage or pcp
  answer: ARDS, bleeding into the lung and pneumocystis can all give shadowing on both sides. The story, BNP, an echocardiogram and the response to a diuretic separate them.
- asks: when do i repeat the film | how quickly should it clear | does he need a ct
  answer: Repeat it a day or two after treatment, by when oedema should be clearing. CT is only for shadowing that stays.
- asks: what do i tell him | how do i explain it to the family | what would i say to the patient
  answer: 'You could say: "Fluid has built up in your lungs, which is why you are short of breath. We have treatment that clears it, and we will check your heart to find out why it happened."'
- asks: how do i spot it when both sides look the same | how would i see this next time | what are the signs of oedema here
  answer: Comparing sides fails when both are affected. Ask instead whether the vessels near the hila are sharp enough to draw round, and whether the middle of each lung is greyer than its edge.
- asks: how urgent is it | who do i call | can it wait
  answer: Tell the team now, as his saturations are falling. He needs review at the bedside, with his fluid chart.
- asks: is it fluid overload | what caused it | could it be a transfusion or drug reaction
  answer: Too much intravenous fluid is the likeliest cause, so check the fluid balance and his weight. A transfusion reaction, a drug reaction and a cardiac event are the alternatives.
- asks: is the heart enlarged | is that cardiomegaly | can i judge the heart here
  answer: The AP projection magnifies the heart, so its size is no evidence either way.
  shows: a heart magnified by the AP projection
- asks: is the picc ok | where does the line end | could the line have caused it
  answer: The left PICC ends in the lower superior vena cava, which is correct, and there is no pneumothorax. What went through it is the suspect, and not the line.
  shows: a left PICC ending in the lower superior vena cava
