# Female, 37. Palpitations and tiredness on exertion. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3907837239
answers:
- asks: what tests does she need | what do we do next | should she have an echo
  answer: She needs an ECG, blood count, thyroid function, electrolytes and an echocardiogram, with ambulatory monitoring to catch the palpitations. Listen for murmurs, check natriuretic peptide if she is breathless, and ask about pregnancy.
- asks: how urgent is this | can she go home | do i need to call cardiology
  answer: Outpatient investigation is reasonable if she is stable with a reassuring ECG. Seek same-day cardiology advice for fainting, chest pain, a sustained arrhythmia, heart failure, recent childbirth or a family history of sudden death.
- asks: does she need a repeat film | any follow up xray | should we get a ct
  answer: Echocardiography will say more about her heart than another film. Compare the right paratracheal contour with earlier images; if it is new or can't be explained, a repeat well-positioned film or CT is reasonable.
- asks: what do i tell her | how do i explain the big heart | shes worried about her heart
  answer: 'You could say: "Your heart looks slightly large, though the curve in your spine may exaggerate that. There''s no fluid on your lungs. We''ll arrange a tracing and an ultrasound; seek help urgently if you faint or get chest pain."'
- asks: why would a 37 year old have a big heart | whats the differential | what could cause this
  answer: Valve disease, an atrial septal defect, cardiomyopathy, pericardial fluid, anaemia and thyroid disease are the main possibilities. Some of the apparent size comes from her scoliosis and modest breath, so the echocardiogram may even be normal.
  shows: a mildly enlarged heart
- asks: does it explain the palpitations | is this why shes tired | could it be af
  answer: An enlarged heart could go with an arrhythmia such as atrial fibrillation and with tiredness on exertion. A film can't show rhythm, though, so she needs an ECG, ideally recorded during symptoms.
- asks: is the heart really enlarged | isnt it just the scoliosis | could it be the poor breath
  answer: The heart is mildly enlarged on this film, but the scoliosis and small lungs both exaggerate it. The measurement is therefore less reliable than usual, and her symptoms are what make an echocardiogram worthwhile.
  shows: a mildly enlarged heart
- asks: could it be mitral stenosis | why is the left heart border straight | is the left atrium big
  answer: A straight upper left border can reflect an enlarged left atrial appendage, as in mitral disease, but scoliosis can produce it too. Listen at the apex, ask about rheumatic fever and let echocardiography decide.
  shows: a mildly enlarged heart
- asks: is that a double right heart border | whats the line inside the right heart | is that a double density sign
  answer: The extra edge just inside the right heart border is her curved spine. The spine continues above and below the heart, whereas an enlarged left atrium would curve inwards and end.
  shows: a thoracic scoliosis, convex to the right
- asks: could it be an asd | is it congenital heart disease | might she have a hole in the heart
  answer: An atrial septal defect can present at this age with palpitations and fatigue. It usually enlarges the pulmonary arteries too, but a film can't exclude it; listen for a fixed split second sound and arrange echocardiography.
- asks: is she in heart failure | is there oedema | does she need diuretics
  answer: There is no frank oedema or effusion, so the film gives no reason for diuretics. Impaired ventricular function can exist with dry lungs, which is why examination, natriuretic peptide and echocardiography still matter.
- asks: could it be a pericardial effusion | what about cardiomyopathy | is it muscle or fluid
  answer: A film can't reliably separate a dilated heart from pericardial fluid. Echocardiography shows both; ask about a recent viral illness, pregnancy, alcohol and heart disease in the family.
  shows: a mildly enlarged heart
- asks: could it be anaemia or thyroid | is it just anxiety | what non cardiac causes are there
  answer: Anaemia and an overactive thyroid both cause palpitations and fatigue, and can enlarge the heart if severe. Check for them first, and don't settle on anxiety until her rhythm and heart have been assessed.
- asks: whats the round shadow beside the trachea | is that a lymph node | could it be lymphoma or a goitre
  answer: The rounded right paratracheal shadow may be the manubrium or azygos vein, made prominent by her scoliosis. Compare with earlier films; if it is new, or she has nodes, sweats or weight loss, arrange CT.
  shows: a rounded right paratracheal shadow, possibly the manubrium or azygos vein
- asks: is the right base infected | why is it streaky lower right | is that consolidation
  answer: The markings at the right base are crowded together, probably by a modest breath and her chest shape. Without cough or fever they don't suggest pneumonia, and they need no treatment.
  shows: crowded markings at the right base
- asks: why is her spine curved | does the scoliosis need treating | which way does the curve go
  answer: She has a thoracic scoliosis, convex to the right, which is most often idiopathic and dates from adolescence. It needs referral only if it is painful, progressing or associated with neurological or breathing problems.
  shows: a thoracic scoliosis, convex to the right
- asks: could the scoliosis cause her symptoms | does the curve affect her lungs | should she have spirometry
  answer: Only a severe scoliosis usually restricts breathing or strains the right heart. Spirometry is reasonable if her cardiac tests are normal, but don't blame the spine for palpitations without an ECG and echocardiogram.
  shows: a thoracic scoliosis, convex to the right
- asks: could she have marfan | is scoliosis linked to heart disease | what about mitral valve prolapse
  answer: Scoliosis is associated with mitral valve prolapse, congenital heart disease and Marfan syndrome, although most people with it have none. Check her build and family history; the echocardiogram will show the valve and aortic root.
- asks: whats the thing at her neck | is that metal a device | should the necklace have come off
  answer: The metal at her neck is jewellery, outside the body. It is best removed before a film because it can hide the apices, but it has no bearing on her symptoms.
  shows: jewellery at the neck
- asks: how do you measure the heart with scoliosis | how do i judge heart size here | does the ctr still work
  answer: Add the heart's greatest reach to the right and left of a vertical line, and compare that with the inner chest width. Over half suggests enlargement, but trace the spine and assess the breath before trusting it.
  shows: a mildly enlarged heart
- asks: could she be pregnant | is it peripartum cardiomyopathy | what if she has just had a baby
  answer: The history doesn't say, so ask, because pregnancy itself causes palpitations and a slightly larger heart shadow. Symptoms late in pregnancy or in the months after delivery need same-day assessment for peripartum cardiomyopathy.
- asks: could it be af or svt | does she need a holter | what if the ecg is normal
  answer: Atrial fibrillation, another tachycardia or simple ectopic beats could each cause her palpitations, and a film can't show rhythm. If the resting ECG is normal, arrange an ambulatory monitor long enough to catch an episode.
- asks: could it just be anxiety | is it only stress or caffeine | cant i just reassure her
  answer: Anxiety and caffeine cause palpitations, but don't enlarge the heart. With tiredness on exertion and a mildly large heart shadow, she needs an ECG, blood tests and an echocardiogram before she is reassured.
  shows: a mildly enlarged heart
- asks: whats the metal at her neck | is that a necklace or a clip | has she had thyroid surgery
  answer: The metal at her neck is jewellery, lying outside her, and isn't a sign of surgery. It doesn't affect the reading of the heart, though it is best removed for any further film.
  shows: jewellery at the neck
- asks: can she keep exercising | is she safe to drive | what symptoms should bring her back
  answer: She should avoid strenuous exercise until she has had the ECG and echocardiogram. Fainting, chest pain, breathlessness at rest or sustained palpitations need emergency care, and she shouldn't drive if attacks make her dizzy.
- asks: how do i measure the heart with a scoliosis | does the cardiothoracic ratio still work | where do i put the calipers
  answer: Measure between the outermost right and left heart borders, taking care not to use the spine's edge, and compare with the inner chest width. Scoliosis and a modest breath inflate the ratio, so treat it as approximate.
  shows: a mildly enlarged heart
- asks: is it really enlarged | could it just be the shallow breath | should i repeat the film
  answer: Small lungs exaggerate it, but it was still read as enlarged. An echocardiogram will settle it better than another film.
  shows: a mildly enlarged heart
