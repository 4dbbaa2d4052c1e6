# Male, 41. Chronic anaemia, with worsening breathlessness. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4012100416
answers:
- asks: would he need an exchange transfusion | how is acute chest syndrome treated | what if this is a sickle crisis
  answer: If he has sickle cell disease, new shadowing with breathlessness is treated as acute chest syndrome, with oxygen, pain relief, antibiotics and urgent haematology review. Worsening hypoxia may need exchange transfusion, which avoids adding much volume.
  shows: diffuse hazy and patchy shadowing in the right lung
- asks: could a transfusion have caused this | is it taco or trali | what if he just had blood
  answer: The history doesn't mention a recent transfusion, but ask, since breathlessness within hours suggests circulatory overload or lung injury. His large heart would favour overload; stop any blood that is running, sit him up and tell the transfusion laboratory.
- asks: could it be a pe | does he need a ctpa | has he got pulmonary hypertension
  answer: Congestion probably explains his breathlessness, but two central lines and some chronic anaemias raise the risk of emboli and pulmonary hypertension. An echocardiogram assesses the right heart, and CT angiography follows if hypoxia is disproportionate or persists.
- asks: should i give him fluids | is a drip safe with that heart | dont sickle patients need hydration
  answer: Avoid routine fluid boluses, because his heart is very large and his lungs are probably congested. Even in a sickle crisis the aim is only normal hydration, with a strict fluid chart, daily weights and senior review.
- asks: is there an effusion on the right | does the fluid need draining | should i tap the right base
  answer: There is probably a small right effusion, which fits congestion and should shrink with treatment. It needs no drain; scan and sample it if it grows or he has a persistent fever or pleuritic pain.
  shows: a probable small right effusion
- asks: wheres the kerley lines and bat wings | what signs of failure are there | how do i know the vessels are blurred
  answer: The signs here are a very large heart, vessels that have lost their crisp edges, haze in both lungs and a probable small effusion. Oedema often lacks the textbook bat's wings or septal lines, especially on a portable film.
  shows: diffuse hazy and patchy shadowing in the right lung
- asks: does he need cpap or itu | what if oxygen isnt enough | when should i escalate
  answer: Call critical care if his oxygen need rises, he tires, or he becomes drowsy or hypotensive. CPAP can help pulmonary oedema, and remember that in severe anaemia a normal saturation can hide poor oxygen delivery.
- asks: when do i repeat the film | how fast should the haze clear | what if diuretics dont help
  answer: Repeat the film after a day or two of treatment, or sooner if he worsens. Oedema clears quickly, so shadowing that persists or spreads points to infection or acute chest syndrome; the heart will probably stay large.
  shows: diffuse hazy and patchy shadowing in the right lung
- asks: what bloods does he need | how do i check for iron in the heart | should i send ferritin and bnp
  answer: Send a blood count, reticulocytes, group and screen, kidney and liver tests, CRP, troponin and BNP, with cultures if he is febrile. Ferritin is only a rough guide to iron loading, and cardiac MRI measures it in the heart.
- asks: what do we do for him | does he need diuretics or a transfusion | how would you manage this
  answer: He needs review now, with oxygen, a blood count, an ECG and an echocardiogram. Treat the congestion, cover infection if he is febrile, and take haematology's advice before transfusing, as blood can worsen overload.
- asks: how urgent is it | who should i call | does he need admitting
  answer: Tell the team now. Worsening breathlessness with shadowing in both lungs needs care in hospital, and haematology should be involved.
- asks: why does anaemia make the heart big | what caused the cardiomegaly | could it be iron overload
  answer: Long-standing anaemia makes the heart pump more, and in time it dilates. Iron from repeated transfusions and raised pressure in the lungs can add to it.
- asks: can i call it on an ap film | is it just rotation | can i trust the heart size
  answer: The AP projection and the rotation both exaggerate it, but neither explains a heart this broad. Gross enlargement can be called on any film.
  shows: a markedly enlarged heart
- asks: is it sickle cell disease | why are the shoulders white | whats the sclerosis in the humeral heads
  answer: Patchy sclerosis of both humeral heads suggests bone infarcts, and with chronic anaemia that points to sickle cell disease. The history doesn't confirm it.
  shows: patchy sclerosis of the right humeral head
- asks: is the haze oedema or pneumonia | could it be acute chest syndrome | does he have water in the lungs
  answer: The big heart and blurred vessels favour oedema, but infection or an acute chest syndrome could coexist, and the film can't separate them. Fever, pain and the response to treatment help.
  shows: diffuse hazy and patchy shadowing in the right lung
- asks: why is it worse on the right | can oedema be uneven | why is one lung hazier
  answer: Oedema is often uneven, and rotation makes one side look whiter. There is probably a small right effusion adding to it.
  shows: diffuse hazy and patchy shadowing in the right lung
- asks: could it be a pericardial effusion | is it fluid round the heart | does he need an echo
  answer: Pericardial fluid can't be excluded, and an echocardiogram is the test. It would also show the ventricles and the pressure in the lungs.
- asks: are the lines ok | why does he have a port and a picc | what are all the tubes
  answer: The right port and the left PICC both project over the superior vena cava. A port is often placed for repeated transfusions, though the history doesn't say.
  shows: a right chest port with a jugular catheter
- asks: whats the drain in the abdomen | is that a chest drain | why is there a tube over the liver
  answer: That drain lies over the right upper abdomen, perhaps in the gallbladder or bile ducts. The history doesn't explain it.
  shows: a drain over the right upper abdomen
- asks: how can you tell hes rotated | which way is he turned | why does the heart stick out to the right
  answer: On a straight film the spinous processes lie midway between the clavicles. He is turned, which throws the heart further into the right chest.
- asks: what do i tell him | how do i explain it | what would i say to the patient
  answer: 'You could say: "Your heart is enlarged, probably from working hard against the anaemia, and some fluid has built up in your lungs. We will treat that, and scan your heart."'
