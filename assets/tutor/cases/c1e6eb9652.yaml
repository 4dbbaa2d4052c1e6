# Female, 55. Short of breath on stairs for six weeks. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 627638867
answers:
- asks: what next for her | would you tap it or try diuretics first | does it need draining
  answer: If she has clear signs of heart failure, treat that and repeat the film. Otherwise, as the two sides are so unequal, sample the left under ultrasound and arrange CT; drain it only for symptoms or infection.
- asks: why has she got effusions on both sides | whats the cause | whats the differential here
  answer: Fluid on both sides suggests heart, kidney or liver failure, or a low albumin. Unequal effusions over six weeks at 55 also raise cancer, and less often an autoimmune disease or tuberculosis.
- asks: is it heart failure | is the heart enlarged | does she need an echo
  answer: Heart failure is possible, but the heart is partly hidden, so its size can't be judged, and failure usually puts more fluid on the right. BNP and an echocardiogram will tell.
- asks: could it be cancer | is it malignant | could there be a tumour under the fluid
  answer: Cancer is a real possibility, with unequal effusions and a reticular pattern, and fluid can hide a mass. Cytology of the fluid and CT are the tests.
- asks: why is the left bigger than the right | does the asymmetry matter | shouldnt they be equal
  answer: Heart failure usually gives similar effusions or a larger right one. A clearly larger left effusion is a reason to look for another cause, and to sample it.
  shows: a moderate left pleural effusion
- asks: how much fluid is there | how many mls is that | how big are the effusions
  answer: The left is moderate, which usually means something like half a litre to a litre, and the right is smaller. About 200 ml blunts an angle; ultrasound gives a better estimate.
- asks: how do i know its fluid and not consolidation | could the left base be collapse or pneumonia | whats under the effusion
  answer: The opacity is uniform and curves up the chest wall as a meniscus, which is fluid. The lung beneath is probably compressed, as it always is beside an effusion of this size.
  shows: compressed lung at the left base
- asks: why isnt the trachea pushed over | shouldnt there be shift | does no shift mean collapse
  answer: A moderate effusion seldom shifts the trachea, since the lung beneath it gives way and the other side has fluid too. No shift with a very large effusion would suggest collapse.
- asks: what are the fine lines in the right lung | is that oedema or lymphangitis | is the reticular pattern fibrosis
  answer: The fine reticular markings could be interstitial oedema, lymphangitis or fibrosis, and one film can't say which. Oedema clears with treatment, and CT separates the others.
  shows: fine reticular markings in the right lower lung
- asks: what are the clips in the abdomen | has she had her gallbladder out | are the clips relevant
  answer: Small clips in the right upper abdomen are usually from removal of the gallbladder, and are unlikely to be related.
  shows: small clips in the right upper abdomen
- asks: what do i send the fluid for | transudate or exudate | what would the tap show
  answer: Send protein and LDH with paired blood samples, and pH, glucose, culture and cytology. A transudate points to heart, liver or kidney disease, and an exudate to cancer, infection or inflammation.
- asks: how urgent is it | does she need admitting | can this be done as an outpatient
  answer: Tell the team today. If she is comfortable at rest with normal saturations, a pleural clinic within days is enough; fever, hypoxia or breathlessness at rest means admission.
- asks: what do i tell her | how do i explain it to the patient | she asks if its serious
  answer: 'You could say: "There is fluid around both lungs, more on the left, and that is why you are breathless. It has several possible causes, so we need a scan and probably a sample of it."'
- asks: what is a subpulmonic effusion | why does the gap to the bowel gas matter | how do you know theres fluid under the lung
  answer: Gas in the stomach or bowel normally lies within about 2 cm of the base of the lung. Here the gap is wide, so fluid probably lies under the lung as well as around it.
  shows: a moderate left pleural effusion
