# Male, 44. An inpatient with a low-grade fever after abdominal surgery. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 911130090
answers:
- asks: what do i do next | what tests for his fever | how would you work him up
  answer: Examine his wound, abdomen, cannulas and calves, and review the observations and drug chart. Send a blood count, CRP and cultures as indicated, and discuss abdominal CT if the fever persists or his recovery stalls.
- asks: how urgent is this | do i ring the surgeons tonight | can it wait for the round
  answer: A low fever in a comfortable man with stable observations can be reviewed on the next round. Ring the surgical registrar now for worsening pain, tachycardia, low blood pressure, confusion or falling urine output.
- asks: does he need another xray | should we repeat the film | any follow up imaging
  answer: He needs no routine repeat of a normal film. Take another if he develops a cough, breathlessness or low saturations; for persistent fever alone, imaging the abdomen is likely to be more useful.
- asks: what do i tell him | how to explain the result | he asks why hes hot
  answer: 'You could say: "Your chest X-ray is clear, with no sign of pneumonia. A slight temperature is common after an operation, but we''ll check your wound, urine and blood. Tell us if your tummy pain gets worse."'
- asks: why the temp if the chest is clear | whats the differential | where else could the fever come from
  answer: Early fever is often just the inflammatory response to surgery. Later on, think of the wound, urine, cannulas, an abdominal collection or leak, venous thrombosis and drug reactions; the history doesn't say which day this is.
- asks: should i start antibiotics | does he need cover anyway | treat or watch
  answer: A low fever with a clear film doesn't itself need antibiotics. Look for a source first, and treat promptly after cultures if you find one or he shows signs of sepsis.
- asks: could it be pneumonia | can an early infection be missed | is there anything behind the heart
  answer: There is no consolidation, and the left dome can be traced behind the heart, so pneumonia is unlikely. Very early infection can be invisible, so reassess if he develops sputum, crackles or hypoxia.
- asks: isnt it atelectasis | doesnt collapse cause post op fever | would physio help
  answer: No atelectasis is reported here, and its link with fever is weak in any event. Deep breathing and walking are still worthwhile, but don't let that label end the search for a source.
- asks: could it be a pe | might a dvt cause the fever | does he need a ctpa
  answer: Venous thrombosis can cause a low fever with a normal film. Check his legs and prophylaxis, and request CT pulmonary angiography if he has unexplained breathlessness, pleuritic pain, hypoxia or tachycardia.
- asks: could he have an anastomotic leak | is there an abscess | does he need an abdominal ct
  answer: A chest film can't exclude a leak or collection. Increasing pain, ileus, tachycardia or a CRP that keeps rising after the third day should prompt senior surgical review and contrast-enhanced abdominal CT.
- asks: why are the domes high | is the inspiration good enough | is something pushing the diaphragm up
  answer: The domes are fairly high because he has taken only a moderate breath, probably limited by his wound. The film is still readable, and with clear lungs and no effusion this needs no action.
- asks: whats the shadow by the right heart border | is that a mass in the corner | why is the cardiophrenic angle filled
  answer: The smooth, low-density shadow between the right heart border and diaphragm is a fat pad. It is common and harmless, and an old film would probably show it unchanged.
  shows: fat in the right cardiophrenic angle
- asks: is the fat pad middle lobe consolidation | how do you know its fat | could it be a hernia or cyst
  answer: Fat is smooth, less dense than the heart and confined to the angle, whereas middle lobe consolidation is patchy and blurs more of the border. A cyst or hernia is worth considering only if the shadow is large or growing.
  shows: fat in the right cardiophrenic angle
- asks: whats below the right hilum | the right base looks streaky | are those markings infection
  answer: The markings below the right hilum are normal vessels bunched together by a modest breath. They branch and keep their edges, whereas consolidation would blur them into a patch.
- asks: why are the bases grey | is there an effusion | is that haze fluid
  answer: The even greyness at the bases is overlying soft tissue. The domes remain crisp and no effusion is seen, whereas fluid or consolidation against a dome would erase its outline.
- asks: what are the clips | little metal bits in the abdomen | are the clips meant to be there
  answer: The faint densities on both sides of the upper abdomen are surgical clips, left deliberately to seal vessels or ducts. They stay permanently and aren't a likely cause of his fever.
  shows: faint clips in the left upper abdomen
- asks: what operation did he have | has he had his gallbladder out | why clips on both sides
  answer: The history doesn't name the operation. Right upper abdominal clips often follow gallbladder removal, but clips on both sides suggest wider or repeated surgery, so read the operation note.
  shows: faint clips in the right upper abdomen
- asks: is there free air | would gas under the diaphragm matter | has he perforated
  answer: No free gas is reported, although a film can't exclude perforation. A little gas is expected for several days after abdominal surgery; an increasing amount, or any with peritonism, needs urgent surgical review.
- asks: can he go home | does the fever delay discharge | is a clear xray enough to discharge
  answer: A clear film alone doesn't make him fit for discharge. His surgeons will want the fever settling, stable observations, a healthy wound, a working gut and reassuring blood results first.
- asks: how do i call it normal confidently | what should i check on a post op film | i overcalled the bases
  answer: Trace both domes and heart borders, look behind the heart and into the angles, then check the apices and beneath the diaphragm. When the outlines stay crisp, even greyness at the bases is rarely disease.
- asks: could there be a subphrenic abscess | would a collection show on this | is there pus under the diaphragm
  answer: A subphrenic collection often raises one dome and causes an effusion above it, and he has no effusion. That doesn't exclude one, so a swinging fever or a rising CRP needs abdominal CT.
- asks: does it matter which day post op he is | what are the five ws | when do the different causes of fever appear
  answer: The history doesn't give the day, and it helps. Fever in the first two days is usually inflammatory, chest and urine infections follow at about three to five, and wounds, leaks, collections and clots tend to come later.
- asks: could his anastomosis be leaking | what are the red flags | when should i call the surgical reg
  answer: If he has a join in the bowel, a leak is the cause not to miss. Call the surgical registrar now for worsening pain, a fast or newly irregular pulse, low blood pressure or murky drain fluid.
- asks: could pneumonia be hiding behind the heart | how do you clear the left lower lobe | would a lateral help
  answer: His left dome can be traced through the heart, which argues against consolidation in the lower lobe. A lateral would add little, and a repeat film is more useful if he develops chest symptoms.
- asks: are the clips causing the fever | do the staples have to come out | has something been left inside him
  answer: The clips were left on purpose to seal vessels or ducts, and they stay for life without causing fever. A retained swab would show as a crinkled marker thread, and none is described.
  shows: faint clips in the left upper abdomen
- asks: could it be a drug or transfusion fever | is it from his cannula | what non infectious causes are there
  answer: Drugs, a recent transfusion, a haematoma and an inflamed cannula site can all cause a low fever after surgery. Check his chart and arms, but blame a drug only once infection has been looked for.
- asks: does he need chest physio | how do we stop him getting pneumonia | should he do breathing exercises
  answer: He should take regular deep breaths, cough with the wound supported and walk early, with enough pain relief to do so. Formal physiotherapy is needed only if he can't clear sputum or needs oxygen.
- asks: is it urgent | who do i tell | should i repeat the film
  answer: The film needs no action. Tell his surgical team of the fever, and repeat it if he develops a cough or needs oxygen.
