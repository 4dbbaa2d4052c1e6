# Male, 53. Central chest pain since early this morning, and now breathless. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 823795928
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
- asks: how urgent is it | who do i call | does he need the cath lab
  answer: This is an emergency. Get an ECG at once and call the cardiology team, since chest pain with acute oedema suggests a heart attack.
- asks: why is the heart not enlarged | can you have failure with a normal heart size | shouldnt there be cardiomegaly
  answer: A heart that fails suddenly has had no time to enlarge. A normal size with oedema points to an acute cause, such as an infarct or a ruptured valve.
- asks: what caused it | is it an mi | does it explain the chest pain
  answer: A myocardial infarction is the likeliest cause, with the pain coming from the heart and the breathlessness from the oedema. The ECG and troponin will tell.
- asks: could it be a dissection | is the aorta too wide | could it be a pe
  answer: The aorta is only mildly unfolded, though a film can't exclude dissection. An embolism wouldn't cause oedema in both lungs.
  shows: a mildly unfolded aorta
- asks: are there effusions | why are the angles blunt | do the effusions need tapping
  answer: There are small effusions on both sides, which belong to the oedema. They clear with treatment, and needn't be tapped.
