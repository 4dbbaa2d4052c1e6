# Male, 10. Wheeze and a tight chest for two nights. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3101418903
answers:
- asks: what do we do next | how would you manage him | what tests does he need
  answer: Assess and treat the wheeze as acute asthma if that fits. Because of the heart size, also check pulses, blood pressure, murmurs and the liver edge, do an ECG and arrange echocardiography unless it is already explained.
- asks: how urgent is this | can he go home | who should i ring
  answer: Discuss him with a senior paediatrician today. He can go home with an early echocardiogram if the wheeze settles and his examination and ECG are normal; persistent tachycardia, a gallop, fainting or hypoxia means admission.
- asks: should we repeat the film | does he need another xray | what follow up
  answer: Look for old films, but choose echocardiography over a repeat, since it settles the question without radiation. He also needs an asthma review within two working days if he is treated for an attack.
- asks: what do i tell his parents | how do i explain this to mum | dad asks if his heart is ok
  answer: 'You could say: "His lungs are clear. His heart looks slightly large, which may partly be because he took a small breath, so we''d like a painless ultrasound to check. Bring him straight back if he''s more breathless, faint or very tired."'
- asks: what gives a child a big heart | whats the differential | why is his heart enlarged
  answer: Causes at ten include a shunt or valve lesion, cardiomyopathy, myocarditis, pericardial fluid and chronic anaemia such as sickle cell disease. His rather shallow breath also adds width, so the heart may prove normal.
  shows: a mildly enlarged heart
- asks: could the wheeze be from his heart | is this cardiac asthma | does the big heart explain the tight chest
  answer: Cardiac wheeze comes from congested lungs, and his are clear, with crisp vessels and no effusions. Asthma is therefore likelier, but think again if he responds poorly to bronchodilators or has a gallop or large liver.
- asks: is it just asthma | does a clear film rule out asthma | why no hyperinflation
  answer: Asthma or viral wheeze is the likeliest cause of night-time wheeze and tightness, and the film is usually normal. Hyperinflation needn't be present; the heart size is a separate finding that needs its own explanation.
- asks: is salbutamol safe | can i give nebs with a big heart | should he have steroids
  answer: Give salbutamol, and steroids for an asthma attack, as you normally would; mild cardiomegaly is no reason to withhold them. Watch his pulse, and get a senior to reassess him if he gets worse rather than better.
- asks: could it be myocarditis | should i send a troponin | what red flags should i look for
  answer: Myocarditis is uncommon but can masquerade as wheeze after a viral illness. Disproportionate tachycardia, pallor, chest pain, fainting, a large liver or an abnormal ECG calls for troponin and same-day echocardiography.
  shows: a mildly enlarged heart
- asks: could it be a hole in the heart | is it congenital | would an asd show like this
  answer: An atrial septal defect can go unnoticed until this age and enlarge the heart, usually with prominent lung vessels too. Listen for a murmur and fixed splitting, feel the femoral pulses, and let echocardiography decide.
  shows: a mildly enlarged heart
- asks: could it be a pericardial effusion | is there fluid round his heart | what about pericarditis
  answer: Pericardial fluid can give a rounded, enlarged outline with clear lungs, and a film can't exclude it. Ask about pain eased by sitting forward, check the ECG and get urgent echocardiography if he is unwell.
  shows: a mildly enlarged heart
- asks: is the heart really big | isnt it just a poor breath | convince me its cardiomegaly
  answer: The heart spans nearly three fifths of the chest on a PA film, where about half is the limit at ten. The rather shallow breath accounts for some of that, but probably not all.
  shows: a mildly enlarged heart
- asks: dont children have bigger hearts | whats the normal ratio at ten | how do i measure it in a child
  answer: A ratio up to about 0.6 is accepted in infants, but by school age the limit is close to the adult 0.5. Compare the widest heart with the widest inner rib cage, then check projection and inspiration.
  shows: a mildly enlarged heart
- asks: could it be the thymus | is that a mediastinal mass | what about lymphoma
  answer: The thymus can widen the outline in infants, but is rarely prominent at ten and lies higher. This enlargement is of the cardiac outline itself; wheeze that worsens lying flat would still warrant a careful look for airway compression.
  shows: a mildly enlarged heart
- asks: is he in heart failure | is there any oedema | does he need diuretics
  answer: 'There is no sign of heart failure on this film: the vessels are crisp, with no septal lines or effusions. He doesn''t need diuretics, though ventricular function can only be judged by echocardiography.'
- asks: is there pneumonia | does he need antibiotics | could it be a pneumothorax
  answer: The lungs are clear and both angles are sharp, with no consolidation or reported pneumothorax. Antibiotics aren't indicated for wheeze alone, which at his age is usually triggered by a virus or allergen.
- asks: could he have inhaled something | what about a foreign body | why is he wheezing suddenly
  answer: An inhaled object is unlikely without a choking episode or one-sided wheeze, but a clear film doesn't exclude it. Ask directly, and refer for bronchoscopy if the story is convincing.
- asks: whats the bubble under the left dome | is that free air | why is there a fluid level
  answer: The gas and fluid level beneath the left dome are in his stomach, and are normal on an upright film. Free gas would form a thin crescent under a much thinner roof.
  shows: a normal gas and fluid level in the stomach
- asks: are those gaps in his bones normal | is that a fracture at the shoulder | why do the bones look unfinished
  answer: His skeleton is still immature, so smooth gaps at the growth plates are normal. The bones are unremarkable for his age, and these shouldn't be mistaken for fractures.
- asks: can he do sport | should he stay off games at school | any restrictions until the echo
  answer: He can return to ordinary play once the wheeze settles, if his examination and ECG are normal. Hold strenuous sport until cardiology review if he has exertional fainting, chest pain or a family history of sudden death.
- asks: did he need an xray at all | do you xray every wheezy child | why was the film taken
  answer: Most wheezy children don't need a film, and the history doesn't say why he had one. It is kept for severe attacks, a poor response, one-sided signs or doubt about the diagnosis.
