# Male, 32. Night sweats and a dull chest ache for several weeks. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1271240257
answers:
- asks: what do i do next | which tests does he need | how do i work up night sweats
  answer: Examine his nodes, spleen, testes, heart and chest wall, and record his temperature and weight. Do an ECG, blood count, CRP, LDH, liver, thyroid and glucose tests, and offer an HIV test.
- asks: is this urgent | can he go home | who should i refer to
  answer: He can be investigated as an outpatient over a week or two if his observations and ECG are normal. Fever with a murmur needs same-day assessment, and enlarged nodes or weight loss need an urgent referral.
- asks: does he need a ct | should i repeat the film | when do i see him again
  answer: Review him in about two weeks with the results. Persistent drenching sweats, weight loss, nodes or raised inflammatory markers would justify contrast CT, which is far more useful than a second film.
- asks: what do i tell him | how do i explain the result | he is worried about cancer
  answer: 'You could say: "Your X-ray shows no lump or infection, just a slight curve of the spine, which is common. That''s reassuring, but it doesn''t explain the sweats, so we''ll do blood tests and see you again soon."'
- asks: so what is causing his symptoms | whats the differential | why the sweats if the chest is clear
  answer: A lingering viral illness, chest wall pain, reflux, anxiety, alcohol or medicines such as antidepressants are common explanations. Lymphoma, tuberculosis, HIV, endocarditis and an overactive thyroid are less likely but need considering.
- asks: what could the film miss | does normal mean nothing serious | can i trust this xray
  answer: A film can miss modest mediastinal nodes, a small mass behind the sternum, pericarditis and early spinal infection. It also shows nothing of disease elsewhere, so persistent symptoms outweigh a normal result.
- asks: could it be lymphoma | is there a mediastinal mass | does this exclude hodgkins
  answer: No mass is seen, which makes bulky chest lymphoma unlikely, but smaller nodes or disease elsewhere would be invisible. Feel his neck, armpits, groins and spleen, and get CT if the sweats are drenching and persistent.
- asks: could it be tb | should i send sputum | does he need an igra
  answer: Clear lungs make pulmonary tuberculosis unlikely, but not disease in nodes, pericardium or spine. Ask about contacts and travel, and send sputum if he coughs; an interferon test can neither confirm nor exclude active disease.
- asks: could it be pericarditis | what about myocarditis | is the ache cardiac
  answer: Pericarditis and myocarditis can both occur with a normal film. Ask whether the pain eases on sitting forwards, listen for a rub, and check an ECG, troponin and CRP, with echocardiography if any is abnormal.
- asks: could it be endocarditis | should i take blood cultures | does he need an echo
  answer: Endocarditis can cause weeks of sweats with a normal film. If he has fever, a murmur, valve disease or injects drugs, take three sets of blood cultures before any antibiotics and arrange echocardiography.
- asks: is it just musculoskeletal | could it be costochondritis | might it be reflux or stress
  answer: Chest wall pain is the commonest cause of an ache at 32, especially if pressing reproduces it, and reflux and stress are common too. Chest wall pain doesn't cause night sweats, so those still need explaining.
- asks: what are the dots at the right hilum | are those nodules | could they be calcified nodes
  answer: The round dots are vessels seen end-on. They are no wider than the vessels next to them and lie where branches run towards the beam, so they need no follow-up.
  shows: vessels seen end-on at the right hilum
- asks: could it be sarcoid | are the hila bulky | is there lymphadenopathy
  answer: No hilar enlargement is reported and the lungs are clear, so there is nothing here to suggest sarcoidosis. The round shadows at the right hilum are vessels, whereas enlarged nodes would make larger, lobulated lumps.
  shows: vessels seen end-on at the right hilum
- asks: is the scoliosis causing the ache | does the curve matter | why is his spine bent
  answer: The mild curve is probably long-standing and idiopathic, or partly postural. It rarely causes much pain and can't cause sweats, so don't accept it as the explanation for his symptoms.
  shows: a mild thoracic curve, convex to the right
- asks: does the scoliosis need referral | will the curve get worse | should i get spine films
  answer: A mild curve in an adult seldom progresses and needs no referral or further films. Investigate if it is new, painful or accompanied by neurological signs.
  shows: a mild thoracic curve, convex to the right
- asks: could it be discitis | might the spine be infected | does he need an mri
  answer: Spinal infection or tumour can cause sweats and pain radiating round the chest, and a chest film would miss it early. Focal spinal tenderness, night pain or neurological signs, particularly with a raised CRP, needs urgent MRI.
- asks: why do the two sides look different | is the film rotated | why are the ribs uneven
  answer: His spinal curve spreads the ribs on one side and crowds them on the other, and slightly alters the mediastinal outline. The asymmetry comes from the skeleton, and the lungs themselves are clear.
  shows: a mild thoracic curve, convex to the right
- asks: is the heart borderline | is that cardiomegaly | could there be a pericardial effusion
  answer: The heart measures a little under half of the chest width on this PA film, which is normal. A small pericardial effusion wouldn't alter that, so use echocardiography if the pain or ECG suggests one.
- asks: should i give antibiotics | can i try steroids | what can he take meanwhile
  answer: Avoid trials of antibiotics or steroids, since they can mask endocarditis, tuberculosis or lymphoma. Simple analgesia is reasonable while he keeps a record of his temperature and weight and the tests are done.
- asks: how do i safely call this normal | where should i look with night sweats | tips for reading a film with scoliosis
  answer: Note the spinal curve first, so that it doesn't mislead you about symmetry. With night sweats, then look deliberately at the apices, both hila, the stripe beside the trachea and the hollow under the aortic knuckle.
