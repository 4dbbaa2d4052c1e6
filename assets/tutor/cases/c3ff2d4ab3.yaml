# Male, 46. Known cancer, with a worsening cough and tiredness. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2093333531
answers:
- asks: what do we do next | what tests does he need | how would you manage him
  answer: Check his temperature, saturations, blood count, CRP, calcium and renal function, and find out what treatment he is having. A worsening cough in someone with cancer usually warrants CT if no simple explanation emerges.
- asks: how urgent is this | should i ring oncology | can he go home
  answer: He can be investigated as an outpatient if he is well with normal observations. Ring acute oncology today if he is having chemotherapy or immunotherapy, and admit him for fever, hypoxia or significant breathlessness.
- asks: does he need a ct | should we repeat the xray | what follow up
  answer: CT is more useful than another film if the cough keeps worsening or lasts beyond about three weeks. It can show small metastases, airway lesions, pneumonitis and emboli that a radiograph misses.
- asks: what do i tell him | he asks if the cancer has spread | how do i explain the result
  answer: 'You could say: "Your X-ray looks clear, which is encouraging, but it can''t show everything. As the cough is getting worse, we''ll do blood tests and discuss a scan. Ring us straight away with fever, breathlessness or any blood."'
- asks: why is he coughing if its normal | whats the differential | what else causes the cough
  answer: Viral bronchitis, asthma, reflux, postnasal drip and ACE inhibitors are the common causes. With cancer, also consider drug or radiation pneumonitis, opportunistic infection, embolism and tumour in an airway, all of which can be invisible here.
- asks: why is he tired | does the film explain the fatigue | could he be anaemic
  answer: The film doesn't explain his tiredness. Anaemia, infection, high calcium, poor sleep and the cancer or its treatment are likely causes; check thyroid function and cortisol too if he is having immunotherapy.
- asks: does this rule out mets | could there be small secondaries | what about lymphangitis
  answer: A clear film doesn't rule out metastases. Nodules under about a centimetre, early lymphangitic spread and modestly enlarged nodes are often invisible, so CT is needed if spread is a real question.
- asks: is the mediastinum wide | are those lymph nodes | convince me its not a mass
  answer: The upper mediastinum looks broad because he is turned to the right, probably with some fat. Its edge is smooth and straight and the trachea isn't narrowed, whereas enlarged nodes usually make a lobulated bulge.
  shows: a broad upper mediastinal outline, probably from rotation and fat
- asks: how do you know hes rotated | how do i check rotation | why does turning widen the mediastinum
  answer: The spinous processes should lie midway between the inner ends of the clavicles. When he turns right, the great veins and other front structures swing over the right lung and widen that side.
  shows: a broad upper mediastinal outline, probably from rotation and fat
- asks: could it be svc obstruction | what if his face is swollen | is the trachea compressed
  answer: The trachea isn't narrowed and the mediastinal outline is normal for his position. Facial or arm swelling, distended chest veins or stridor would still need urgent contrast-enhanced CT, because a film can miss caval obstruction.
  shows: a broad upper mediastinal outline, probably from rotation and fat
- asks: why is the right diaphragm high | is that phrenic nerve palsy | could it be liver mets
  answer: The right dome normally sits a little higher than the left, and this is only slightly high. Compare with old images; a new rise would justify looking at the liver and the phrenic nerve's course.
  shows: a slightly high right hemidiaphragm
- asks: whats the round spot at the left hilum | is that a nodule | could the dot be a met
  answer: The round spot at the left hilum is a vessel seen end on. Such dots are sharp, match nearby vessels in size and often sit beside a ring-shaped bronchus, and they need no investigation.
  shows: a vessel seen end on at the left hilum
- asks: could it be pneumonia | does he need antibiotics | is it a chest infection
  answer: There is no consolidation, so antibiotics depend on his clinical state. If he is febrile or unwell after recent chemotherapy, treat for neutropenic sepsis immediately, because infection may cast no shadow.
- asks: could it be pneumonitis | is it from his immunotherapy | might radiotherapy cause this cough
  answer: Early drug or radiation pneumonitis often has a normal film. The history doesn't give his treatment, but a new cough on immunotherapy or after chest radiotherapy needs prompt oncology advice and CT.
- asks: could it be a pe | should i request a ctpa | is a d-dimer any use in cancer
  answer: Cancer raises his risk of embolism, and the film is often normal. Breathlessness, pleuritic pain, tachycardia or haemoptysis should prompt a Wells score and usually CT pulmonary angiography, since D-dimer is often raised anyway.
- asks: what about pcp or tb | could it be an opportunistic infection | does it matter if hes on steroids
  answer: Pneumocystis can cause a dry cough and fatigue with a clear film, particularly after steroids or chemotherapy. Check his saturations on walking, send sputum including mycobacterial culture if relevant, and arrange CT if suspicion remains.
- asks: what cancer does he have | can you see the primary | is it lung cancer
  answer: The history doesn't say which cancer he has, and no tumour is visible on this film. Find out, because the type and its treatment decide how likely lung spread or drug toxicity is.
- asks: could a tumour be inside the airway | does he need a bronchoscopy | what if he coughs blood
  answer: A small tumour within a bronchus can cause cough with a normal film until it blocks the lobe. Haemoptysis, a fixed wheeze or persistent unexplained cough calls for CT, followed by bronchoscopy if needed.
- asks: can his treatment go ahead | should chemo be delayed | is he fit for the next cycle
  answer: Nothing on this film would stop cancer treatment, but his symptoms might. His oncologist should review the cough, observations and blood results first, particularly if infection or pneumonitis is possible.
- asks: how do i avoid overcalling | the history made me see a mass | how can i be confident its normal
  answer: Check position first, then ask whether each odd contour is lobulated, dense or displacing something. Here the edge is smooth and the lungs are clear; an earlier film is the best protection against a leading history.
  shows: a broad upper mediastinal outline, probably from rotation and fat
- asks: could it be reflux or asthma | is the cough from his tablets | what ordinary things cause cough with a clear film
  answer: Reflux, asthma, postnasal drip, smoking and ACE inhibitors are common causes of cough with a normal film, even in people with cancer. Ask about each, but don't let trials of treatment delay CT if he keeps worsening.
- asks: what would enlarged nodes look like | how would lymphoma show here | where do i look for lymphadenopathy
  answer: Enlarged nodes make a lobulated bulge beside the trachea, fill the notch below the aortic knuckle or make a hilum lumpy and dense. His edge is smooth and straight, although small nodes show only on CT.
  shows: a broad upper mediastinal outline, probably from rotation and fat
