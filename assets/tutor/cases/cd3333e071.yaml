# Male, 64. Short of breath at night for a week. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2477244441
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
- asks: how urgent is it | does he need admitting | who should i tell
  answer: Tell the team today. New oedema usually needs same-day assessment, and admission if he is hypoxic or breathless at rest.
- asks: why is the heart normal size | can it be heart failure without cardiomegaly | what caused it
  answer: A stiff ventricle, a recent infarct or a valve problem can cause oedema without enlarging the heart, and so can kidney failure. An echocardiogram and blood tests will tell.
- asks: why is it worse at night | does it explain his breathlessness | is that pnd
  answer: Lying flat returns more blood to the chest, so the lungs grow wetter. Waking breathless is typical of this.
- asks: could the lines be lymphangitis | what are the kerley lines | is it fibrosis
  answer: The short level lines at the bases are septa thickened by fluid. Lymphangitis gives the same lines, but is often uneven and doesn't clear with a diuretic.
- asks: whats the knobbly bit under the clavicle | is that a nodule at the top | are the apices ok
  answer: Those are the calcified cartilages of the first ribs, present on both sides, and are normal.
  shows: the left first rib's calcified cartilage
