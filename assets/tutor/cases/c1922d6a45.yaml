# Male, 32. On regular transfusions, admitted with chest pain. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2946748461
answers:
- asks: what do we do next | how would you manage him | what tests does he need
  answer: Give prompt pain relief and check saturations, an ECG, troponin, blood count, reticulocytes and a group and screen. Find out his diagnosis and last transfusion date, culture if febrile, and arrange echocardiography.
- asks: how urgent is this | who should i ring | do i call haematology tonight
  answer: Chest pain in a regularly transfused man needs assessment now and a call to the on-call haematologist. Escalate to critical care for falling saturations, fast breathing, arrhythmia or low blood pressure.
- asks: should we repeat the film | does he need a pa view | what follow up imaging
  answer: Obtain a PA film when he is able, to judge the heart, vessels and port properly. Repeat sooner if he develops fever or hypoxia, since acute chest syndrome can appear after an unremarkable first film.
- asks: what do i tell him | how do i explain the xray | he asks about his heart
  answer: 'You could say: "Your heart looks enlarged, which can happen with long-term anaemia or iron from transfusions. We can''t see pneumonia. We''ll treat your pain and check your heart; tell us at once if your breathing changes."'
- asks: why is his heart big | what causes cardiomegaly at 32 | whats the differential
  answer: Chronic anaemia probably enlarges his heart by demanding a high output. Iron overload cardiomyopathy, pulmonary hypertension and pericardial fluid are the other main possibilities, and echocardiography is the first step in separating them.
  shows: an enlarged heart
- asks: why is he on transfusions | does he have sickle cell | is it thalassaemia
  answer: The history doesn't name his condition. Regular transfusions, chest pain, dense ribs and a double port make sickle cell disease likely, although thalassaemia and marrow disorders are possible, so ask him and check his care plan.
- asks: does this explain the chest pain | what is causing his pain | is it a sickle crisis
  answer: An enlarged heart doesn't itself explain pain. If he has sickle cell disease, a painful crisis in the ribs or sternum is likely, but acute chest syndrome, embolism, pericarditis and myocardial ischaemia need considering.
- asks: is this acute chest syndrome | could it be pneumonia | does he need an exchange transfusion
  answer: Acute chest syndrome requires new lung shadowing with fever or respiratory symptoms, and there is no focal consolidation here. It can evolve within hours, so monitor saturations and use incentive spirometry; haematology decides about exchange transfusion.
- asks: could it be iron overload | is this haemosiderosis of the heart | does he need a cardiac mri
  answer: Cardiac iron loading is possible after years of transfusion, particularly in thalassaemia, and causes heart failure and arrhythmias. Check ferritin and his chelation history, but T2-star cardiac MRI is the test that measures it.
  shows: an enlarged heart
- asks: is he in heart failure | are the lungs congested | should i give furosemide
  answer: Mild congestion is possible, but hazy vessels are unreliable on such a pale film. Examine him and check natriuretic peptide before giving a diuretic, as dehydration can worsen a sickle crisis.
  shows: hazy vessels in the right lung, suggesting congestion
- asks: could it be taco or trali | is this a transfusion reaction | does the last transfusion date matter
  answer: Circulatory overload or lung injury follows within hours of a transfusion, and the film shows at most mild congestion. Pain with dark urine and falling haemoglobin days later suggests delayed haemolysis and needs urgent haematology advice.
- asks: could it be a pe | does he need a ctpa | might the port have thrown a clot
  answer: Embolism is a real possibility with a long-term catheter, especially if he has sickle cell disease or no spleen. The film can't exclude it, so arrange CT pulmonary angiography for unexplained hypoxia, tachycardia or pleuritic pain.
- asks: isnt it just the ap projection | is the heart really enlarged | can you call cardiomegaly on this film
  answer: An AP film magnifies the heart, but this one is broad even allowing for that, with its apex reaching towards the chest wall. A PA film and echocardiogram will show the true degree.
  shows: an enlarged heart
- asks: why are the ribs so white | what causes dense bones | are those sclerotic mets
  answer: Diffusely dense ribs in a transfused young man probably reflect his blood disorder, such as repeated bone infarction in sickle cell disease or myelofibrosis. Renal bone disease is another cause, and underpenetration can exaggerate the whiteness.
  shows: diffusely dense ribs
- asks: whats the thing on his left chest | why does the port have two chambers | is that a pacemaker
  answer: That is a double-chamber port under the skin, with a catheter entering the jugular vein. Two chambers allow blood to be removed and returned together, so it is probably used for exchange transfusions.
  shows: a double-chamber left chest port with a jugular catheter
- asks: can we use the port | where is the catheter tip | is the port in the right place
  answer: The catheter fades in the pale mediastinum, so this film can't confirm its tip. Trained staff can use an established port if earlier imaging was satisfactory and it aspirates and flushes painlessly; otherwise image it first.
  shows: a double-chamber left chest port with a jugular catheter
- asks: is there a left effusion | why is the left base white | is there consolidation behind the heart
  answer: The left base looks white largely because the film is underpenetrated and the heart is large. No large effusion is seen, though something small could hide there, so use ultrasound or a PA film if signs suggest it.
- asks: how can you tell its underpenetrated | why is the film so pale | what can i trust on this film
  answer: On a well-penetrated film you can just see the spine and any lines through the heart, whereas here the catheter vanishes. You can trust the broad heart outline, but not mild haziness or a white base.
- asks: could it be a heart attack | what about pericarditis | is there fluid round the heart
  answer: Myocardial injury and pericarditis are both possible at 32 in someone regularly transfused, so do an ECG and troponin. Pericardial fluid can enlarge the outline, and needs immediate echocardiography if he is hypotensive.
  shows: an enlarged heart
- asks: should i transfuse him | can i give iv fluids | is it safe to fill him up
  answer: Don't transfuse without haematology advice, as he may have antibodies and need specially matched blood. Keep him normally hydrated, by mouth if possible, with a careful fluid chart because the heart is large and congestion is possible.
- asks: should we transfuse him | does he need an exchange | what if his haemoglobin is low
  answer: Transfusion is a decision for his haematologist, made against his usual haemoglobin and any antibodies. If he has sickle cell disease, acute chest syndrome may need a top-up or an exchange, with care over volume given his heart.
- asks: how do you check for iron in the heart | is ferritin enough | does he need chelation
  answer: Cardiac MRI with T2* measurement is the test for iron in the heart, since ferritin reflects it poorly. People on regular transfusions often need chelation, so ask what he takes and whether he manages it.
  shows: an enlarged heart
- asks: can i give him iv fluids | should he have furosemide | hydrate him or dry him out
  answer: Aim for normal hydration, by mouth if possible, because his heart is large and there may be mild congestion. Avoid routine boluses, and give a diuretic only if he is clinically overloaded.
- asks: what pain relief should he get | can he have morphine | how do i treat a painful crisis
  answer: If this is a sickle crisis, give pain relief within 30 minutes, usually a strong opioid, following his own care plan. Monitor his breathing and saturations, and use incentive spirometry to keep the lung bases open.
- asks: could he have pulmonary hypertension | is it the right heart thats big | which chamber is enlarged
  answer: Pulmonary hypertension is a recognised complication of sickle cell disease and thalassaemia, so it is worth seeking. This pale AP film can't identify the enlarged chamber, but an echocardiogram can, and will estimate the pressure.
  shows: an enlarged heart
- asks: how do you know its underpenetrated | why is the film so white | should it be repeated
  answer: A well penetrated film shows the spine and any catheter through the heart, whereas here the port catheter fades in the mediastinum. Get a PA film when he is fit to stand, without delaying treatment.
- asks: could the port be infected | does he need antibiotics | what if he spikes a fever
  answer: A film can't show port infection, so inspect the site and culture both chambers and a vein if he is feverish. Give antibiotics promptly, because people with his likely blood disorder often have no working spleen.
  shows: a double-chamber left chest port with a jugular catheter
