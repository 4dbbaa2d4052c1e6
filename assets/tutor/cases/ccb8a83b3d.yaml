# Male, 53. Long-standing hypertension, now with central chest pain. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2515426524
answers:
- asks: what if the ecg and troponin are normal | can he leave after negative trops | does he need a chest pain clinic
  answer: Normal ECGs and appropriately timed troponins make a heart attack very unlikely, but don't exclude angina or dissection. If the pain has settled and a senior is satisfied, he can go home, with chest pain clinic review if it sounds cardiac.
- asks: what if theres st elevation | should the xray delay the cath lab | who do i ring for a stemi
  answer: ST elevation with this pain means ringing the primary angioplasty centre immediately and giving aspirin, and a film should never delay that. Tell them if the pain was tearing or the pulses differ, since a dissection can block a coronary artery.
- asks: could it be a pe | is a d dimer useful here | can a d dimer exclude dissection
  answer: An embolism is possible with a normal film, so use a Wells score if he is breathless or the pain is pleuritic. A negative D-dimer also makes dissection less likely in a low-risk patient, but real suspicion needs CT.
- asks: could it just be reflux | shall i try gaviscon | what if its tender when i press
  answer: Reflux and chest wall pain are common, but are diagnosed only after the heart and aorta have been considered. Neither relief with an antacid nor tenderness on pressing reliably excludes a heart attack in a hypertensive man of 53.
- asks: should i lower his blood pressure | what if his bp is very high | what pressure do you aim for in dissection
  answer: Treat his pain first and measure again, as pain itself raises the pressure. A confirmed dissection needs intravenous treatment, usually labetalol, aiming for a systolic of 100 to 120, and an immediate call to the aortic surgeons.
- asks: could it be pericarditis | what if its better leaning forward | would pericardial fluid show
  answer: Pericarditis usually leaves the film normal, and a small effusion wouldn't enlarge the heart. Sharp pain eased by sitting forward, a rub or widespread ST elevation suggests it, and calls for troponin, CRP and an echocardiogram.
- asks: could he have ruptured his oesophagus | what if it started after vomiting | is it boerhaaves
  answer: Oesophageal rupture is unlikely with normal mediastinal edges and clear pleural spaces, but an early film can miss it. Severe pain after forceful vomiting, especially with crackling in the neck, needs urgent CT and a surgical opinion.
- asks: what do i give for the pain | can he have gtn or morphine | does he need oxygen
  answer: Try glyceryl trinitrate if the pain sounds cardiac and his pressure allows, and give intravenous morphine if it is severe. Oxygen is only for low saturations, and a response to nitrate doesn't prove that the pain is coronary.
- asks: his arm pressures are equal so is it excluded | what bp difference matters | how do i examine for dissection
  answer: Equal arm pressures don't exclude a dissection, as most patients have no pulse deficit. A systolic difference over 20 mmHg, a new diastolic murmur or neurological signs raises suspicion, but abrupt, severe pain is enough to justify CT.
- asks: what next for him | what tests does he need | can he go home
  answer: He needs an ECG now and serial troponins, with the blood pressure taken in both arms. He shouldn't leave until a heart attack and a dissection have been considered.
- asks: could it still be a dissection | does he need a ct aortogram | is the mediastinum wide
  answer: The mediastinum isn't widened, but up to a fifth of dissections have a normal film. Sudden, tearing pain, unequal pulses or a new murmur needs CT angiography at once.
- asks: what is an unfolded aorta | is the aorta an aneurysm | does the unfolding matter
  answer: With age and high blood pressure the aorta lengthens and swings wider, which is called unfolding. It is mild here, with sharp edges, and needs no action.
  shows: a mildly unfolded aorta
- asks: whats the bulge above the right heart border | is that a hilar mass | is it the ascending aorta
  answer: That gentle convexity is the ascending aorta. It is smooth and continuous with the mediastinum, and the hilum is seen apart from it.
  shows: a mildly unfolded aorta
- asks: could it be an mi | would a heart attack show | so whats causing the pain
  answer: A heart attack is the first thing to exclude, and doesn't show on a film. Reflux, an embolism, pericarditis and muscular pain don't either.
- asks: how urgent is it | who do i call | is a normal film reassuring
  answer: The film shouldn't reassure you. Central chest pain needs an ECG within ten minutes, and a senior if the pain continues.
- asks: shouldnt the heart be big with hypertension | would lvh show | does he need an echo
  answer: High blood pressure thickens the ventricle inwards, so the heart often stays a normal width. An ECG and an echocardiogram show it.
- asks: what would a dissection look like | how wide is too wide | what signs should i check
  answer: Look for a mediastinum wider than about 8 cm, a blurred knuckle, a thick paratracheal stripe, a displaced trachea and a left effusion. None is present.
- asks: is that free air | whats the gas under the left dome | could it be a perforation
  answer: That gas is in the stomach and colon, and there is none free under the diaphragm.
  shows: gas in the stomach and colon
- asks: should i give aspirin | can i start acs treatment | is it safe to anticoagulate
  answer: That rests on the ECG and the story. If the pain suggests a dissection, get a senior and the CT first, as a normal film doesn't make it safe.
- asks: what do i tell him | can i reassure him | how do i explain it
  answer: 'You could say: "The X-ray shows nothing to explain the pain, but it can''t show the heart''s arteries. We still need a heart tracing and blood tests."'
