# Male, 12. Pale and tired, on long-term intravenous treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2006548230
answers:
- asks: could it be a hole in the heart | is it an asd | was he born with this
  answer: An atrial septal defect can go unnoticed until this age, and enlarges the heart and pulmonary trunk. It usually makes the lung vessels prominent too, and wouldn't explain his pallor; the echocardiogram will look for it.
  shows: a mildly enlarged heart with a full upper left border
- asks: could the bulge be lymph nodes | is it a mediastinal mass | does he need a ct
  answer: The bulge lies where the pulmonary trunk and left atrial appendage sit, so it is probably cardiac. Start with an echocardiogram and old films; CT or MRI is for a contour that those don't explain, particularly if he has had cancer.
  shows: a mildly enlarged heart with a full upper left border
- asks: does he need a transfusion | what if his haemoglobin is very low | is blood safe with a big heart
  answer: Transfusion depends on his haemoglobin, symptoms and diagnosis, which his paediatric team must weigh. In long-standing anaemia with a large heart, blood is given slowly and by weight, with close watch for overload.
- asks: will his heart go back to normal | is it permanent | whats the outlook for him
  answer: A heart enlarged by anaemia usually shrinks once the blood count is corrected. Damage from chemotherapy or iron needs longer treatment and follow-up, so his outlook can't be given until the echocardiogram and blood results are back.
  shows: a mildly enlarged heart with a full upper left border
- asks: can he do pe at school | should he stop football | is exercise safe for him
  answer: He can go to school and play gently if he feels well, but should avoid strenuous sport until the echocardiogram is done. Fainting, chest pain or palpitations on exertion needs same-day assessment, and the PICC rules out swimming.
- asks: could it be pulmonary hypertension | is it rheumatic mitral disease | what should i listen for
  answer: Pulmonary hypertension enlarges the pulmonary trunk and mitral disease the atrial appendage, so either could fill in this border. Listen for a loud second sound or an apical murmur, and check his saturations; the echocardiogram separates them.
  shows: a mildly enlarged heart with a full upper left border
- asks: what if he gets a fever | could the line be infected | might he be neutropenic
  answer: A fever in a child with a PICC needs immediate hospital assessment, with line cultures and a blood count. If he is having chemotherapy or has sickle cell disease, give antibiotics within the hour, despite the clear lungs.
  shows: a right PICC ending in the upper superior vena cava
- asks: should his treatment be stopped | can he have his next infusion | which drugs harm a childs heart
  answer: Ask his consultant before the next infusion, rather than stopping it yourself. The history doesn't name the drug, but anthracyclines such as doxorubicin can weaken the heart, and he would need an echocardiogram before any more.
- asks: does the heart explain why hes tired | why is he so pale | could it be myocarditis
  answer: Anaemia is the likeliest link between his pallor, tiredness and heart size, so get a blood count today. Myocarditis or a weak ventricle can look similar in a child; a fast pulse, cool hands or a large liver needs urgent review.
- asks: what next for him | does he need an echo | what tests would you do
  answer: He needs an echocardiogram, unless he has had one recently, with an ECG and a blood count. Compare his earlier films too.
- asks: how urgent is it | who do i tell | does he need admitting
  answer: Tell his paediatric team today. A fast pulse, breathlessness, fever or a low blood pressure would make it urgent.
- asks: why is his heart big | could it be anaemia or chemo | what causes cardiomegaly in a child
  answer: Chronic anaemia fits his pallor, and makes the heart dilate. Chemotherapy, iron overload, pericardial fluid and a congenital shunt are other causes.
- asks: whats the bulge on the left border | what is the left atrial appendage | is that the pulmonary artery or thymus
  answer: The upper left border is made by the pulmonary trunk and, below it, the appendage, a small pouch of the left atrium. A bulge there may be either, and a full trunk can be normal at his age.
  shows: a mildly enlarged heart with a full upper left border
- asks: is the ratio the same in children | how do i measure a childs heart | do i read kids films differently
  answer: By 12 the adult limit of half the chest applies. Only infants are allowed more, up to about three fifths.
- asks: is he in heart failure | are the lungs clear | is there any oedema
  answer: The lungs are clear, with no oedema or effusion, so the film doesn't show failure.
- asks: could it be pericardial fluid | could it be endocarditis from the line | is it tamponade
  answer: Pericardial fluid can't be told from a large heart on a film, and endocarditis doesn't show. The echocardiogram looks for both.
- asks: is the picc ok | is the line too short | can it be used
  answer: The PICC ends in the upper superior vena cava. That is within a central vein, though lower is preferred for irritant drugs.
  shows: a right PICC ending in the upper superior vena cava
- asks: what treatment is he on | whats his diagnosis | does he have leukaemia or thalassaemia
  answer: The history says only that he is on long-term intravenous treatment. The film doesn't show what for.
- asks: are those gaps in the bones fractures | what are the lines at the shoulders | are the bones normal
  answer: Those are growth plates, which are normal at 12.
- asks: what do i tell his parents | how do i explain it to mum | what do i say to him
  answer: 'You could say: "His lungs are clear. His heart looks a little large, which can happen with a low blood count, and we would like a painless ultrasound scan to check it."'
