# Male, 47. High blood pressure, and increasingly breathless over a month. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 972456516
answers:
- asks: could it be angina | can coronary disease just cause breathlessness | does he need a ct coronary angiogram
  answer: Angina can present as breathlessness on exertion without pain, and his blood pressure is a risk factor. Do an ECG, check lipids and HbA1c, and refer to the chest pain clinic if effort reliably brings it on.
- asks: does he need a ctpa | could he be throwing small clots | should i send a d dimer
  answer: Repeated small emboli can cause a month of worsening breathlessness with a normal film. Check his pulse, legs and saturations on walking, then use a Wells score to choose between a D-dimer and CT pulmonary angiography.
- asks: could it be asthma or copd | would an inhaler help | does he need spirometry
  answer: Asthma and early COPD usually leave the film normal, so both remain possible. Ask about smoking, wheeze and night symptoms, and confirm with spirometry and exhaled nitric oxide before committing him to inhalers.
- asks: could he have sleep apnoea | is it just obesity | is he simply unfit
  answer: His thick chest wall suggests a heavy build, but weight alone seldom explains worsening over one month. Ask about snoring and daytime sleepiness, since sleep apnoea drives high blood pressure, and look for heart and lung disease first.
- asks: could his tablets be causing it | is it the beta blocker | what bp medication is he on
  answer: The history doesn't list his medicines, so ask what changed a month ago. A beta blocker can cause wheeze or limit exercise, while amlodipine swells the ankles and an ACE inhibitor causes cough, either of which can confuse the picture.
- asks: what if his bnp is normal | can bnp be falsely low | does a normal echo end it
  answer: An NT-proBNP below 400 makes heart failure unlikely, but obesity and some blood pressure drugs lower it, so get an echocardiogram if suspicion remains. If that is normal too, move on to lung function tests and perhaps CT.
- asks: could it be early fibrosis | would interstitial disease show | does he need a high resolution ct
  answer: Early interstitial disease can be invisible, especially through a thick chest wall, though it is uncommon at 47. Fine crackles, clubbing, a fall in saturations on walking or reduced gas transfer would justify thin-section CT.
- asks: should i try furosemide | would a water tablet help | how do i treat him meanwhile
  answer: The film shows no oedema or effusion, so don't start a loop diuretic unless he has raised neck veins or other signs of overload. Treat his blood pressure in the usual way while the cause is investigated.
- asks: how high a pressure is an emergency | could it be his kidneys | what if his bp is over 180
  answer: A pressure of 180/120 or more with retinal haemorrhages, confusion, chest pain, heart failure or kidney injury needs same-day assessment. The history doesn't give his reading, so measure it, and check his fundi, urine and kidney function.
- asks: why isnt it cardiomegaly | the ratio is over half so how is it normal | the heart looks wide to me
  answer: The heart is at the upper limit of normal. A fat pad at the apex and a modest breath both add to its apparent width, so a ratio just over half isn't enough to call it enlarged.
  shows: a fat pad at the cardiac apex
- asks: how do i know its a fat pad | could it be lingular consolidation | do i include the fat when measuring
  answer: Fat is less dense than the heart, whose true border shows through it, and it fills only the corner by the dome. Measure to the true border.
  shows: a fat pad at the cardiac apex
- asks: what next for him | does he need an echo | what tests would you do
  answer: He needs an ECG, BNP, a blood count and spirometry, and an echocardiogram if the BNP or the ECG is abnormal. His blood pressure needs treating too.
- asks: could he still have heart failure | would lvh show on xray | is it hypertensive heart disease
  answer: He could still have heart failure. High blood pressure thickens the ventricle inwards and stiffens it, without widening the heart, so the film can be normal.
- asks: so why is he breathless | whats the differential | could it be his weight or a pe
  answer: A stiff heart, angina, asthma, anaemia, emboli and being overweight can all cause breathlessness with a normal film.
- asks: why is the film so grey | is it underexposed | is that oedema
  answer: The greyness comes from a thick chest wall. The lungs and pleural spaces are clear, and the film is good enough to read.
- asks: is the right diaphragm too high | is that a phrenic palsy | could there be fluid under the lung
  answer: The right dome is only slightly high, which is common with a modest breath and a heavy build. An old film would show whether it is new.
  shows: a mildly high right hemidiaphragm
- asks: is that free gas on the left | whats the lens of air under the dome | how do i know its stomach
  answer: It has a fluid level and a thick roof, so it is the stomach's bubble. Free gas has only the thin diaphragm above it.
  shows: the gastric air bubble
- asks: whats the dense patch in the left upper zone | is that a nodule | are you happy with the left apex
  answer: That is where ribs overlap. Each of its edges belongs to a rib, whereas a real lesion has an edge of its own.
  shows: overlapping ribs in the left upper zone
- asks: is it urgent | can he go home | does he need admitting
  answer: The film needs no urgent action. Chest pain, breathlessness at rest or a very high blood pressure would need care the same day.
- asks: what do i tell him | can i reassure him | how do i explain it
  answer: 'You could say: "Your lungs are clear and your heart is within the normal size. That doesn''t explain the breathlessness, so we will do a heart tracing and blood tests."'
