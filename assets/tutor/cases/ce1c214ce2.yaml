# Female, 61. Breathless on walking, with upper abdominal discomfort. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2997256330
answers:
- asks: what do we do next | what tests does she need | should we tap it
  answer: Arrange ultrasound of the right chest and upper abdomen, and aspirate under guidance if there is enough fluid. Check her saturations, blood count, CRP, liver tests, albumin and natriuretic peptide; CT follows if it is an unexplained exudate.
  shows: a right pleural effusion, probably largely beneath the lung
- asks: how urgent is this | can she go home | who do i refer to
  answer: If she is comfortable, afebrile and not hypoxic, the pleural team can see her within days. Fever, jaundice, abdominal tenderness, hypoxia or suspected embolism needs same-day admission, and the team managing her PICC should know.
- asks: does she need a repeat film | what follow up | would a decubitus view help
  answer: Ultrasound has replaced the decubitus film, and shows the fluid, diaphragm and liver together. Repeat the chest film after drainage or treatment, and arrange CT if the effusion persists or returns unexplained.
- asks: what do i tell her | how do i explain the fluid | she asks if its serious
  answer: 'You could say: "Some fluid has collected under your right lung, which may be why you''re breathless. There are several possible causes. We''ll do an ultrasound of your chest and upper tummy, and probably take a sample with a fine needle."'
- asks: what caused the effusion | whats the differential | why has she got fluid on one side
  answer: With upper abdominal discomfort and a PICC, think of malignancy, liver disease, a collection beneath the diaphragm and pancreatitis. Pneumonia, embolism and heart failure are the other main causes, and the history doesn't allow a firm choice.
  shows: a right pleural effusion, probably largely beneath the lung
- asks: does it explain her symptoms | why the abdominal discomfort | is the fluid making her breathless
  answer: The effusion and compressed lung probably contribute to her breathlessness. Her discomfort could be referred from the pleura, but may instead point to a cause in the liver or beneath the diaphragm, so image both.
- asks: isnt it just a raised diaphragm | how do you know its fluid | could it be phrenic palsy
  answer: The apparent dome is too flat, and its outer end curls up the chest wall as a small meniscus. A truly raised diaphragm keeps its curve and a sharp angle; ultrasound will confirm the difference.
  shows: a right pleural effusion, probably largely beneath the lung
- asks: could it be a big liver | is there a subphrenic abscess | is something pushing up from below
  answer: An enlarged liver or subphrenic collection could lift the dome and cause an effusion too. The true diaphragm is hidden by fluid here, so ultrasound should look below it as well as above.
- asks: is it malignant | could this be cancer | does the picc mean she has cancer
  answer: Malignancy is an important possibility with a one-sided effusion at 61, particularly if the PICC is for chemotherapy. The history doesn't say that it is, so check her records and send the fluid for cytology.
- asks: could it be heart failure | is the heart enlarged | should i give diuretics
  answer: The heart looks broad largely because the breath is shallow, and there is no oedema or left effusion. Heart failure can cause right-sided fluid alone, so check natriuretic peptide, but don't give diuretics on this film.
  shows: a broad heart on a shallow breath
- asks: could it be pneumonia or empyema | does she need antibiotics | is the fluid infected
  answer: No fever is mentioned, and the lung above shows thin bands rather than consolidation. If she is febrile or her CRP is high, sample the fluid promptly for pH and culture and start antibiotics.
- asks: could it be a pe | does she need a ctpa | what about a clot from the line
  answer: Embolism can cause a modest effusion with basal atelectasis, and a PICC raises her risk. Request CT pulmonary angiography if the breathlessness was sudden, pleuritic or out of proportion to the fluid.
- asks: could it be from her liver | is this hepatic hydrothorax | what about ascites or an ovarian tumour
  answer: Ascites can pass through small holes in the diaphragm, usually on the right, whether it comes from cirrhosis or a tumour. Ultrasound will show abdominal fluid, and pleural protein and cytology help to separate those causes.
- asks: what do i send the fluid for | transudate or exudate | which tests on the aspirate
  answer: Send protein, LDH, glucose, pH, culture and cytology, with paired blood samples for Light's criteria. Add amylase if pancreatic disease is suspected; a transudate points towards the liver, heart or a low albumin.
- asks: does she need a drain | how much fluid is there | would draining it help
  answer: The effusion is small to moderate, although fluid beneath the lung is easily underestimated. Aspiration is usually enough for diagnosis and relief, and a drain is reserved for infection, blood or planned pleurodesis.
  shows: a right pleural effusion, probably largely beneath the lung
- asks: what are the lines above the fluid | is that collapse at the right base | are those bands scarring
  answer: The thin bands above the fluid are strips of compressed, airless lung. They are a consequence of the effusion and shallow breathing, and should reopen as the fluid clears.
  shows: linear atelectasis at the right base
- asks: is the picc ok | can we use the line | could the line have leaked into the chest
  answer: The right PICC ends in the superior vena cava and can be used if it bleeds back normally. Leakage into the pleura is very rare, but stop infusions and check it if blood return is lost.
  shows: a right arm PICC with its tip in the superior vena cava
- asks: whats the white rim on the aorta | does the calcified knuckle matter | is that an aneurysm
  answer: The white rim is calcium in the wall of the aortic knuckle, a common sign of atherosclerosis. It is unrelated to the effusion, but is a prompt to review her blood pressure, lipids and smoking.
  shows: a calcified aortic knuckle
- asks: why does the fluid sit under the lung | why isnt there a big meniscus | is it loculated
  answer: In an upright patient, free fluid first collects between the lung base and diaphragm, lifting the lung like a float. That doesn't mean it is loculated, and only a little has climbed the side wall here.
  shows: a right pleural effusion, probably largely beneath the lung
- asks: how do i spot it next time | i just called it a high dome | what are the signs of subpulmonic fluid
  answer: Question any high dome that looks flat or peaks further out than usual, then inspect its outer end for a meniscus. Compare the other angle, which here is sharp, and check old films.
  shows: a right pleural effusion, probably largely beneath the lung
- asks: could it be her gallbladder or pancreas | what about a subphrenic abscess | should i image the abdomen too
  answer: Inflammation beneath the diaphragm can cause this, so image her upper abdomen along with the pleura. Check liver tests, lipase and CRP; fever, jaundice or marked tenderness would need a same-day surgical opinion and probably CT.
- asks: what would i find on examination | would the base be stony dull | what will i hear with a stethoscope
  answer: Expect a stony dull right base, with quiet breath sounds and reduced vocal resonance. A high diaphragm or large liver can feel much the same, so examine her abdomen too, and confirm with ultrasound before any needle.
- asks: would a lateral or decubitus film help | does she need a ct | what if the tap shows nothing
  answer: Ultrasound has replaced lateral and decubitus films for confirming fluid. If it proves to be an unexplained exudate, she needs contrast CT of the chest, abdomen and pelvis, and perhaps a pleural biopsy, as negative cytology doesn't exclude cancer.
