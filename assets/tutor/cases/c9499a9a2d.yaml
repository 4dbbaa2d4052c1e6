# Male, 53. Palpitations and breathlessness on the stairs. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2005640366
answers:
- asks: what if the ecg shows af | does he need anticoagulating | should i start a beta blocker
  answer: If he has atrial fibrillation, control the rate, usually with a beta blocker provided he isn't acutely decompensated, and assess his stroke risk for anticoagulation. Get the ECG before prescribing, since the film can't show his rhythm.
- asks: could it be alcohol | is it his thyroid | what should i ask him about
  answer: Heavy drinking and an overactive thyroid can each cause both palpitations and an enlarged heart, and both are treatable. The history doesn't mention either, so ask about alcohol, stimulants, weight change, snoring and heart disease in the family.
- asks: could it be angina | has he had a silent heart attack | does he need a troponin
  answer: Coronary disease is a real possibility at 53, and can present as breathlessness without pain. Look for old infarction on the ECG and echocardiogram; troponin is for recent chest pain, sudden symptoms or acute ECG changes.
- asks: could it be aortic stenosis | what murmur should i listen for | is it a leaky valve
  answer: Aortic valve disease could give this left ventricular shape, with regurgitation widening the heart more than stenosis does. Listen for an ejection or early diastolic murmur; a murmur with breathlessness or fainting makes the echocardiogram urgent.
  shows: a mildly enlarged heart
- asks: could it be hocm | is it hereditary | should his family be screened
  answer: An inherited cardiomyopathy is possible, though the hypertrophic kind often leaves the heart a normal width. Ask about fainting and sudden deaths in young relatives, which would make referral urgent; family screening follows only if one is confirmed.
- asks: whats the shadow over the right dome | is that right base consolidation | can men have breast shadows
  answer: The shadow over the right dome is soft tissue of the breast, which men can have too, and the lung behind is clear. Examine it if it is new, tender or one-sided, and ask about alcohol and drugs such as spironolactone.
  shows: soft tissue of the right breast over the dome
- asks: can he drive | is he ok to work | does he have to tell the dvla
  answer: A mildly large heart doesn't itself stop him driving a car. He must stop if the palpitations cause dizziness or blackouts, until they are diagnosed and controlled, and the DVLA's rules are stricter for lorries and buses.
- asks: could it be a pe | is it just anxiety | might the breathlessness be from his lungs
  answer: Don't put this down to anxiety when the heart is enlarged. Clear lungs don't exclude asthma, COPD or an embolism, so check his saturations, consider spirometry, and assess for a clot if it began suddenly.
- asks: what bnp level matters | how soon should he get the echo | when do i refer to cardiology
  answer: An NT-proBNP above 2,000 needs specialist assessment and an echocardiogram within two weeks, and one of 400 to 2,000 within six. A lower result makes heart failure unlikely, but his palpitations and heart size still deserve investigation.
- asks: what next for him | does he need an echo | what tests would you do
  answer: He needs an ECG, a blood pressure check, BNP, a blood count and thyroid function, and then an echocardiogram. A rhythm monitor helps if the ECG misses the palpitations.
- asks: how urgent is it | does he need admitting | can the gp do this
  answer: With clear lungs it can be investigated as an outpatient, within weeks. A fast or irregular pulse now, chest pain or fainting needs assessment the same day.
- asks: why is his heart big | what caused it | is it hypertension or cardiomyopathy
  answer: The left ventricular shape suggests high blood pressure, aortic valve disease, ischaemia or a cardiomyopathy. The film can't choose between them.
- asks: does it explain the palpitations | could it be af | is that why hes breathless
  answer: An enlarged heart is prone to atrial fibrillation and other arrhythmias, and a prolonged fast rhythm can itself enlarge it. Either would make him breathless on stairs.
- asks: is he in heart failure | does he need diuretics | is there any oedema
  answer: There is no oedema or effusion, so he isn't congested on this film. The heart may still be weak, which BNP and an echocardiogram would show.
- asks: is it really enlarged | could it be a fat pad or a poor breath | its borderline isnt it
  answer: It is only mildly enlarged, at a little over half of the chest, but this is a PA film and the apex is rounded and displaced. An echocardiogram is the real test.
  shows: a mildly enlarged heart
- asks: could it be a pericardial effusion | is it fluid round the heart | how do i tell
  answer: Pericardial fluid tends to give a globular outline, whereas this has a left ventricular shape. Only an echocardiogram can be sure.
- asks: is that free air on the left | whats the white arc over the stomach | why so much gas
  answer: That gas is in the stomach and colon. The white arc is the diaphragm and the stomach wall together, too thick for free gas.
  shows: gas in the stomach and splenic flexure
- asks: is the left atrium enlarged | could it be mitral disease | which chamber is big
  answer: The contour is that of the left ventricle, with the apex out and down. A large left atrium would give a double right border and splay the carina, and neither is described.
- asks: what do i tell him | how do i explain it | can he exercise
  answer: 'You could say: "Your heart looks slightly large, and your lungs are clear. We need a tracing and a heart scan; avoid hard exercise until then, and come in if you faint or get chest pain."'
