# Female, 50. Cough and breathlessness, worse at night. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1791055194
answers:
- asks: what do we do for her | how would you treat it | does she need diuretics
  answer: Sit her up, give oxygen if she is hypoxic, and treat with a diuretic. She needs an ECG, BNP, troponin, kidney function and an echocardiogram, and a repeat film afterwards.
- asks: how urgent is it | does she need admitting | who should i call
  answer: She should be assessed for heart failure today, and new oedema usually means admission. Get senior help at once if she is hypoxic or distressed.
- asks: why has she got heart failure at 50 | whats the cause | could it be from chemo
  answer: The film can't say. High blood pressure, ischaemia, valve disease and cardiomyopathy are the usual causes, and the axillary clips raise the possibility of past chemotherapy that harmed the heart.
- asks: could it be lymphangitis | are those dots mets | how do i know its not cancer spread
  answer: 'The dots are probably swollen vessels seen end on, and the big heart favours oedema. Lymphangitis can look alike, so repeat the film after treatment: oedema clears in days, and cancer doesn''t.'
- asks: could it be pneumonia | how do i know its not infection | is it fibrosis
  answer: The change is in both lungs, with a large heart and swollen, fuzzy vessels, which is the pattern of oedema. Fever or a focal patch would suggest infection, and fibrosis wouldn't clear with treatment.
- asks: is the heart really big or is it the poor breath | does the shallow inspiration matter | can i trust the heart size
  answer: The shallow breath adds to the width, but the heart is enlarged even allowing for it, and this is a PA film.
  shows: an enlarged heart
- asks: what is upper lobe diversion | how do i judge the upper vessels | why are the vessels bigger at the top
  answer: When upright, the upper vessels are normally thinner than the lower ones. Raised pressure in the left atrium opens them up, and here they are as large as the lower.
  shows: congestion and interstitial oedema in the right lung
- asks: why no effusions | are there kerley lines | is it interstitial or alveolar oedema
  answer: This is the interstitial stage, with fuzzy vessels, a mottled lung and a visible fissure. Sizeable effusions and fluffy alveolar shadowing come later, and aren't needed for the diagnosis.
- asks: whats the thin line on the right | is that fluid in the fissure | is the horizontal line abnormal
  answer: That is the horizontal fissure. It can be seen normally, and becomes plainer when oedema thickens it.
- asks: what are the clips | has she had breast cancer | what surgery has she had
  answer: Clips in the left axilla usually follow surgery for breast cancer, and there are others in the right abdomen. The history doesn't confirm either, so ask, along with what treatment she had.
  shows: clips in the left axilla
- asks: whats wrong with the shoulder | is the white humeral head a met | could it be sickle cell or avascular necrosis
  answer: Patchy sclerosis of a humeral head suggests avascular necrosis, as after steroids or in sickle cell disease, or less often a metastasis. It deserves old films and its own views.
  shows: patchy sclerosis of the right humeral head
- asks: why is it worse at night | does it explain her cough | is that orthopnoea
  answer: Lying flat returns more blood to the chest, which a failing heart can't clear, so the lungs grow wetter. That explains both the cough and the breathlessness at night.
- asks: could it be a pericardial effusion | is it fluid round the heart | how do i tell from a big heart
  answer: A pericardial effusion gives a globular heart, usually with clear lungs, so the congestion here favours heart failure. The echocardiogram will settle it.
- asks: what do i tell her | how do i explain heart failure | what would i say to the patient
  answer: 'You could say: "Your heart looks enlarged and some fluid has built up in your lungs, which is why you are breathless. Treatment should clear it, and a heart scan will look for the reason."'
- asks: when do i repeat the film | how fast should it clear | does she need follow up
  answer: Repeat it after a few days of treatment, when oedema should have cleared. Shadowing or nodules that remain need CT.
