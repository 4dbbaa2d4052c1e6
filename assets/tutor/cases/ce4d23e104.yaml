# Male, 36. Breathless on the stairs for a fortnight. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 153591819
answers:
- asks: what do i do next for him | how would you treat this oedema | does he need admitting or can he go home
  answer: Admit him, sit him up, give oxygen if he is hypoxic and start an intravenous loop diuretic. Get an ECG, troponin, natriuretic peptide, blood count, renal and thyroid tests, and an echocardiogram within 48 hours.
- asks: how urgent is this | who should i ring tonight | can it wait until the morning
  answer: New pulmonary oedema at 36 needs the medical registrar now and cardiology the same day. Call critical care too if he is hypotensive, cold, confused or needing more and more oxygen.
- asks: does he need another xray later | what follow up will he get | how fast should the haze clear
  answer: Repeat the film after a few days of treatment, when oedema should be clearing; haze that persists needs another explanation. He should see the heart failure team within two weeks of going home.
- asks: what do i tell him | how would you explain this to the patient | he is asking if its serious
  answer: 'You could say: "Your heart looks enlarged and some fluid has built up in your lungs, which is why you''re breathless. We''d like you to stay in, so we can clear the fluid and scan your heart to find out why."'
- asks: why would a 36 year old have heart failure | whats caused the big heart | isnt he too young for this
  answer: A dilated cardiomyopathy is probably the likeliest cause at 36, whether inherited, viral or due to alcohol or stimulants. Valve disease, congenital disease, severe hypertension and renal failure also do this, and the history doesn't say which.
  shows: an enlarged heart
- asks: does this explain his breathlessness | why is he puffed on the stairs | do the symptoms fit the film
  answer: Pulmonary oedema explains his fortnight of breathlessness well, because wet lungs are stiff and the heart can't raise its output on the stairs. Ask about lying flat, waking breathless and swollen ankles.
- asks: whats the differential | what else gives haze around both hila | any other diagnoses to consider
  answer: Perihilar haze can also be fluid overload from renal failure, pneumocystis or viral pneumonia, or lung haemorrhage. The large heart and full upper zone vessels put heart failure well ahead of them all.
- asks: could it be pneumonia | why isnt the right side infection | should i give antibiotics
  answer: Pneumonia is unlikely, because the haze is on both sides and comes with a big heart and distended upper zone vessels. Hold antibiotics unless he has fever, purulent sputum or convincing inflammatory markers.
  shows: perihilar oedema on the right
- asks: could this be a pe | does he need a ctpa | might clots explain the big artery
  answer: Embolism doesn't account well for bilateral oedema with full upper zone vessels, so start with an echocardiogram. Look for clots if that shows isolated right heart strain, or he has pleuritic pain or a swollen leg.
- asks: could it be a pericardial effusion | is that fluid round the heart | how do i exclude tamponade
  answer: A pericardial effusion can enlarge the heart shadow, but usually leaves the lungs fairly clear, unlike his. Only an echocardiogram settles it, and he needs one immediately if he is hypotensive with raised neck veins.
  shows: an enlarged heart
- asks: could it be sarcoid | are those hilar lymph nodes | why not lymphoma at his age
  answer: Enlarged nodes give lobulated hila with sharp edges, whereas his are blurred and come with a large heart and full vessels. They are probably vascular, but arrange CT if they stay lumpy once the oedema clears.
  shows: a large, blurred right hilum, probably vascular
- asks: could this be myocarditis | can a virus do this | should i check a troponin
  answer: Myocarditis is a real possibility in a young man with two weeks of new heart failure. Ask about a recent viral illness and chest pain, check troponin and the ECG, and monitor his rhythm; cardiac MRI may follow.
- asks: whats the bump under the aortic knuckle | why is his pulmonary artery so big | has he got pulmonary hypertension
  answer: The bulge is the main pulmonary artery, and its size suggests pulmonary hypertension, probably from back pressure in the left heart. A film can't measure pressure, so he needs an echocardiogram to estimate it.
  shows: a bulging main pulmonary artery
- asks: why is the right hilum so dense | is that a mass at the right lung root | does the fat hilum need ct
  answer: The large right hilum is probably a distended pulmonary artery and veins, blurred by the oedema around them. Look again after diuresis, and request contrast CT only if a lump remains.
  shows: a large, blurred right hilum, probably vascular
- asks: could he have a hole in the heart | is this an asd | might it be congenital
  answer: An atrial septal defect can give a big heart and large pulmonary arteries, so the echocardiogram should look for one. However, shunt vessels are usually sharp and enlarged throughout, while his are blurred by oedema.
  shows: a bulging main pulmonary artery
- asks: could it be mitral stenosis | is a valve to blame | should i listen for a murmur
  answer: Mitral valve disease would fit, since it raises venous pressure and eventually enlarges the pulmonary artery. Listen for a murmur, ask about rheumatic fever and take blood cultures if he is febrile; echocardiography will decide.
- asks: why are there no effusions | can it be failure with sharp angles | shouldnt the bases be wet too
  answer: Oedema can occur without an effusion, because fluid gathers around the central vessels before it need collect in the pleura. His dark outer bases are typical of a perihilar pattern, and small effusions can hide on a frontal film.
- asks: is the heart really enlarged | couldnt it just be magnification | might it be an athletes heart
  answer: The enlargement is real, as the heart takes up more than half of the chest on a PA film, which magnifies it little. Athletic training wouldn't cause blurred vessels, oedema or breathlessness on stairs.
  shows: an enlarged heart
- asks: why are the upper vessels full | what does the upper lobe diversion tell me | why is blood going to the top
  answer: The full upper zone vessels show that his pulmonary venous pressure is raised. Upright, they are normally thinner than the lower ones, but they distend as pressure backs up from the left heart.
- asks: how do i spot this next time | any tips for picking up early oedema | what should i have looked at first
  answer: Measure the heart, then compare upper and lower vessels and ask whether their edges are crisp. A big heart with fuzzy vessels around both hila is oedema until proved otherwise, however young the patient.
