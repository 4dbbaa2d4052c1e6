# Male, 47. Assessment before an operation. Tires easily. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 41773504
answers:
- asks: can the operation go ahead | is he fit for surgery | does this clear him for theatre
  answer: Nothing on this film should delay surgery, but it doesn't establish fitness. The anaesthetist will want to know why he tires easily, using his exercise tolerance, examination, blood results and ECG.
- asks: what tests does he need | what do i do next | how do i work up the tiredness
  answer: Clarify whether he means fatigue, sleepiness or breathlessness, and examine him. Check a blood count, ferritin, renal, liver and thyroid function and HbA1c, with an ECG if the symptom is exertional.
- asks: is anything urgent | do i need to tell the anaesthetist | who should i call
  answer: The film needs no urgent call. Tell the preassessment anaesthetist about the tiredness before the day of surgery, particularly if he can't manage two flights of stairs or has chest pain or faints.
- asks: does he need another xray | should we repeat it without the bar | any follow up
  answer: He needs no follow-up film. The bar lies over the abdomen and doesn't hide the lungs, so asking the radiographer what it was is enough, without further exposure.
  shows: a curved dense object over the right abdomen, probably outside the patient
- asks: what do i tell him | how do i explain the result | he asks if hes ok for the op
  answer: 'You could say: "Your chest X-ray is normal, with clear lungs and a normal-sized heart. It doesn''t explain the tiredness, so we''ll check some blood tests, and the anaesthetist will go through everything before your operation."'
- asks: why is he tired if its normal | whats the differential | what else causes fatigue
  answer: Anaemia, thyroid disease, diabetes, sleep apnoea, depression, medicines and being unfit are common causes, and none shows on a film. The condition needing surgery may itself be responsible.
- asks: could it be his heart | does he need an echo | does normal size exclude heart failure
  answer: A normal heart size doesn't exclude coronary, valve or muscle disease. Request echocardiography if he has a murmur, breathlessness, signs of failure, an abnormal ECG or raised natriuretic peptide, rather than routinely.
- asks: are the lungs too black | is this emphysema | does he have copd
  answer: Dark lungs usually reflect exposure, build and a good breath, and these are within normal limits. COPD is diagnosed by spirometry, which is worthwhile if he smokes and has cough, wheeze or breathlessness.
- asks: could he be anaemic | would anaemia show on xray | does low hb matter before surgery
  answer: Anaemia is a common cause of tiring easily and usually leaves the film normal. Check his blood count and iron stores, since it should be explained and treated before major elective surgery.
- asks: could it be sleep apnoea | should i do a stop bang | does snoring matter for the anaesthetic
  answer: Sleep apnoea causes daytime tiredness with a normal film, and increases the risk from anaesthesia and opioids. Ask about snoring and witnessed pauses, use the STOP-Bang questionnaire and tell the anaesthetist if he scores highly.
- asks: could it be cancer | does this rule out a tumour | any sign of tb
  answer: The lungs and hila show nothing to suggest cancer or tuberculosis. A film can miss small lesions and says nothing about other organs, so weight loss, sweats or bleeding would need separate investigation.
- asks: whats the curved thing at the bottom | what is that white bar | is there metal in his abdomen
  answer: The dense curved bar over the right abdomen is probably part of a support or chair outside him. It has machined edges and runs off the film, and the radiographer can confirm it.
  shows: a curved dense object over the right abdomen, probably outside the patient
- asks: could the bar be a drain | is it a retained instrument | how do you know its outside him
  answer: A drain is a tube, usually with a marker stripe, whereas this is a dense bar that runs off the film. An external object is much likelier; ask the radiographer and look at his abdomen to be sure.
  shows: a curved dense object over the right abdomen, probably outside the patient
- asks: what are the spurs on the spine | do the osteophytes matter | has he got arthritis in his back
  answer: The small bony spurs along the spine are osteophytes, a common sign of wear in middle age. They don't explain his tiredness, and need no treatment or change to his operation.
  shows: small spinal osteophytes
- asks: why is the left hilum higher | is the hilum pulled up | should the hila be level
  answer: The left hilum is normally a little higher, because its artery arches over the main bronchus. A right hilum higher than the left would be the one to question, as it suggests volume loss.
- asks: are the hila enlarged | could it be sarcoid | are those nodes or vessels
  answer: Both hila are normal, made of vessels that branch and taper into the lungs. Enlarged nodes, as in sarcoidosis, would add dense, lobulated lumps that don't lead into vessels.
- asks: does everyone need a preop xray | why was this film done | was the xray necessary
  answer: Routine preoperative chest films aren't recommended in UK practice. They are reserved for a specific question about the heart or lungs, and his tiring easily was probably the reason for this one.
- asks: what operation is he having | why is he having surgery | does the type of op matter
  answer: The history doesn't say what is planned. It matters, because unexplained poor exercise tolerance may need formal assessment before major surgery, but would seldom hold up a minor procedure.
- asks: does he need lung function tests | should he have cpet | how do you assess his exercise capacity
  answer: Start by asking what he can do, such as climbing two flights of stairs. Spirometry is for respiratory symptoms, and cardiopulmonary exercise testing is useful before major surgery when capacity is poor or uncertain.
- asks: how do i know im not missing something | what are the review areas | how to call a film normal
  answer: Check the apices, hila, behind the heart, below the domes and the bones, then the edges of the film. Here the lungs are clear, both angles are sharp and the heart is of normal size.
- asks: are the lungs hyperinflated | could he have copd | does he need spirometry
  answer: Dark lungs alone usually reflect exposure and build, and his were read as normal; flat domes are the better sign of hyperinflation. A film can't exclude COPD, so do spirometry if he smokes, wheezes or is breathless.
- asks: does normal mean hes fit for anaesthetic | how do you assess his fitness | does he need an exercise test
  answer: A normal film says little about fitness for anaesthesia. Ask whether he can climb two flights of stairs, and if he can't and the surgery is major, the anaesthetist may want an exercise test.
- asks: how can i be sure its normal | what areas should i double check | am i missing something subtle
  answer: Recheck the apices, the hila, behind the heart, below the domes and the bones before calling any film normal. Here that turns up only small spinal osteophytes and a bar that is probably outside him.
- asks: whats the curved thing over the abdomen | is that a drain | has he swallowed something
  answer: It has machined edges and runs off the film, so it is probably part of a support or chair. The radiographer can confirm that.
  shows: a curved dense object over the right abdomen, probably outside the patient
- asks: did he need a pre op xray | why was it taken | is it routine
  answer: A chest film isn't recommended routinely before surgery. It is taken for symptoms or for chest operations.
- asks: what are the bumps on the spine | what is an osteophyte | are the bones ok
  answer: Those are small osteophytes, spurs of bone from ordinary wear.
  shows: small spinal osteophytes
