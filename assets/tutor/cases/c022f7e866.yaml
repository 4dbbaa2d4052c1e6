# Female, 47. A dry cough and breathlessness on the stairs. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2129976783
answers:
- asks: what tests does she need | what do we do next | how would you work this up
  answer: Compare old films and arrange echocardiography, high-resolution CT and lung function with gas transfer. Check resting and walking saturations, an ECG, natriuretic peptide and an autoimmune screen, and ask about drugs and exposures.
- asks: how urgent is this | does she need admitting | who do i refer to
  answer: She needs urgent respiratory referral and an early echocardiogram if this is new. Admit her today if she is hypoxic at rest, has fainted, is worsening quickly or shows signs of right heart failure.
- asks: what follow up does she need | should we repeat the xray | how is it monitored
  answer: Another plain film adds little unless she deteriorates or is treated for oedema. Follow-up belongs with an interstitial lung disease service, using lung function, walking tests, echocardiography and CT when needed.
- asks: what do i tell her | how do i explain this | she asks if its serious
  answer: 'You could say: "Your X-ray suggests scarring in the lungs, and your heart looks enlarged, perhaps from working harder. That could explain your symptoms and needs prompt attention. We''ll arrange lung and heart scans and a specialist appointment."'
- asks: what causes this at 47 | why would she have fibrosis | whats the differential
  answer: In a woman of 47, connective tissue disease, particularly systemic sclerosis, is the first thought. Sarcoidosis, chronic hypersensitivity pneumonitis and drug-related fibrosis are alternatives, but the history doesn't give enough to choose.
- asks: does it explain her symptoms | why the dry cough | why is she breathless on stairs
  answer: The film explains her symptoms well. Fibrosis causes a dry cough and stiff lungs that transfer oxygen poorly, while pulmonary hypertension limits how far the heart can raise its output on exertion.
- asks: isnt this heart failure | why not pulmonary oedema | should i try diuretics
  answer: The coarse net of lines, with no large effusion, looks more like fibrosis than oedema, though added oedema isn't excluded. Old films and echocardiography will help; give diuretics if she is clinically congested.
  shows: coarse reticular shadowing in the right lung
- asks: could it be scleroderma | what should i look for on examination | which antibodies should i send
  answer: Systemic sclerosis would tie together basal fibrosis and pulmonary hypertension. Look for Raynaud's phenomenon, tight skin, telangiectasia and reflux, and send antinuclear, extractable nuclear antigen, rheumatoid and myositis antibodies.
- asks: could it be sarcoid | are the hila nodes | is that lymphadenopathy
  answer: Sarcoidosis is possible, but its fibrosis usually favours the upper zones. The large right hilum goes with a bulging pulmonary trunk, which suggests dilated arteries rather than lobulated nodes; CT will confirm that.
  shows: a large right pulmonary artery
- asks: is it ipf | is this honeycombing | could it be idiopathic fibrosis
  answer: Idiopathic pulmonary fibrosis is unusual at 47, so look hard for an autoimmune or environmental cause. The film shows coarse reticulation, and only high-resolution CT can reliably show honeycombing and classify the pattern.
  shows: coarse reticular shadowing in the left lung
- asks: could it be infection | is it atypical pneumonia or tb | does she need antibiotics
  answer: Infection wouldn't explain the large heart and pulmonary arteries, and this coarse pattern looks chronic. Antibiotics are appropriate only if fever, sputum or a sudden decline suggests infection on top.
- asks: why is the heart so big | is it the right ventricle | is this cor pulmonale
  answer: The heart is probably large because the right side has dilated against high pulmonary pressure. The big central arteries support that, but echocardiography is needed to check the left heart and pericardium too.
  shows: a markedly enlarged heart
- asks: could it be a pericardial effusion | is there fluid round the heart | what about cardiomyopathy
  answer: Pericardial fluid or cardiomyopathy could contribute, and both occur in connective tissue disease. A film can't separate them from right heart enlargement, so she needs echocardiography, immediately if she is hypotensive or faint.
  shows: a markedly enlarged heart
- asks: whats the bulge below the aortic knuckle | is that a mass on the left | why is the left heart border bumpy
  answer: The bulge below the aortic knuckle is the dilated pulmonary trunk. Together with the large right pulmonary artery, it points to pulmonary hypertension rather than a mass.
  shows: a bulging pulmonary trunk
- asks: could it be an asd | what about chronic clots | other causes of big pulmonary arteries
  answer: An atrial septal defect, chronic thromboembolism and left heart disease can all enlarge the pulmonary arteries, though they wouldn't explain coarse fibrosis. Echocardiography and a perfusion scan are used to look for them.
  shows: a large right pulmonary artery
- asks: can you diagnose pulmonary hypertension on xray | does she need a right heart catheter | how is the pressure confirmed
  answer: A film can only suggest pulmonary hypertension. Echocardiography estimates its probability, and right heart catheterisation at a specialist centre confirms it when the result would change her treatment.
  shows: a bulging pulmonary trunk
- asks: is there an effusion | why is the right angle blunt | does that need tapping
  answer: The slight blunting of the right angle may be a trace of fluid or pleural thickening. It is too small to explain her breathlessness or to tap, and CT will show which it is.
  shows: slight blunting of the right costophrenic angle
- asks: how is it treated | will she need steroids | can fibrosis be reversed
  answer: Established scarring doesn't reverse, but treatment can slow it. Depending on the cause, specialists use immunosuppression or antifibrotic drugs, with oxygen and rehabilitation. Don't start steroids blindly, as they can provoke renal crisis in systemic sclerosis.
- asks: whats her prognosis | will she need a transplant | how bad is this
  answer: Fibrosis with pulmonary hypertension is serious, but her outlook depends on the cause, lung function and rate of change. At 47, progressive disease should prompt an early discussion with a transplant centre.
- asks: how do i tell fibrosis from normal markings | what does reticular look like here | how to spot this next time
  answer: Normal vessels branch and fade towards the edge of the lung. Here irregular lines cross one another to form a coarse net, worst in the middle and lower zones; having seen that, check the heart and central arteries.
  shows: coarse reticular shadowing in the right lung
- asks: how do you measure the heart | is it really that big | whats her cardiothoracic ratio
  answer: Her heart spans about two thirds of the chest, measured from its widest points against the inside of the ribs. The limit on a PA film is one half, so this is marked enlargement.
  shows: a markedly enlarged heart
- asks: is there honeycombing | what will the hrct show | what are all the lines in her lungs
  answer: The coarse net of lines in both lungs looks like fibrosis, worst in the middle and lower zones. A film can't reliably show honeycombing, so CT is needed to find that and any inflammation that might respond to treatment.
  shows: coarse reticular shadowing in the right lung
- asks: should i start steroids | would antifibrotics help | what drugs treat this
  answer: Don't start steroids on the strength of this film. A specialist team chooses immune suppression or antifibrotic drugs once CT and blood tests have shown the cause, and pulmonary hypertension is treated through a specialist centre.
- asks: could it be chronic clots | what about pulmonary embolism | does she need a vq scan
  answer: Chronic clots can enlarge the pulmonary arteries and heart, but wouldn't cause this net of lines. They are still excluded in any pulmonary hypertension work-up, usually with a perfusion scan or CT angiogram.
  shows: a large right pulmonary artery
- asks: could it be an asd or mitral stenosis | is it congenital heart disease | could a shunt give those big arteries
  answer: An atrial septal defect or mitral stenosis can give a large heart with a bulging pulmonary trunk. Neither explains coarse fibrosis well, but the echocardiogram should look for both.
  shows: a bulging pulmonary trunk
- asks: what should i ask her | what would i find on examination | could birds or drugs have done it
  answer: Ask about Raynaud's, joint pain, muscle weakness, birds, mould, dusts and drugs such as nitrofurantoin or methotrexate. Look for fine basal crackles, clubbing, tight skin on the fingers, raised neck veins and swollen ankles.
- asks: how can you tell theres pulmonary hypertension | is the hilum nodes or artery | whats the bulge under the knuckle
  answer: The bulge is the pulmonary trunk, and the right hilum is a large artery that branches. Nodes would be lumpy.
  shows: a bulging pulmonary trunk
