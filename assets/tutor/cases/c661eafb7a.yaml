# Female, 66. Low-grade fever two days after an abdominal operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2535464085
answers:
- asks: what do we do for her now | how is this atelectasis treated | does she need chest physio
  answer: She needs good pain relief, sitting out, walking and deep breathing, with physiotherapy if her cough is weak. Check her observations, wound, urine, cannulas and calves too, because the fever may come from elsewhere.
- asks: how urgent is this | do i ring anyone tonight | can it wait for the ward round
  answer: Mild basal atelectasis can wait for the ward round if she looks well. Ring the surgical registrar tonight if she has worsening abdominal pain, a fast pulse, low blood pressure or a new need for oxygen.
- asks: does she need another xray | when should we repeat the film | any follow up imaging
  answer: She needs no routine repeat for the band alone. Repeat the film if fever persists or her breathing worsens, and look at any preoperative film to see whether the high right dome is new.
- asks: what do i tell her | how would you explain it to the patient | she asks if her lungs are ok
  answer: 'You could say: "A small strip of lung has flattened since your operation, which is common and usually reopens. Deep breaths and walking will help, so tell us if pain stops you. We''re also checking why you have a temperature."'
- asks: why has she got atelectasis | what caused the band | is it from the anaesthetic
  answer: The band is probably due to the anaesthetic and shallow breathing from a sore abdomen. The diaphragm moves poorly after abdominal surgery, secretions linger, and strips of basal lung lose their air.
  shows: a near-vertical band of atelectasis behind the heart
- asks: does this explain the fever | why has she got a temp | can atelectasis make you febrile
  answer: Atelectasis is traditionally blamed for early fever, but the evidence is poor. A low fever on day two is often the inflammatory response to surgery, though wound, urine, line and abdominal infection still need considering.
- asks: whats the differential | what else could the band be | any other causes of that line
  answer: A band like this is usually subsegmental atelectasis, and an old scar is the main alternative. Early infection or a small infarct is less likely. An earlier film without the band would favour atelectasis.
  shows: a near-vertical band of atelectasis behind the heart
- asks: could it be pneumonia | why isnt this consolidation | how do i tell it from infection
  answer: Pneumonia is unlikely to look like this thin, defined band; it is usually patchy or fluffy, sometimes with air bronchograms. Reconsider if she develops purulent sputum, a rising fever or an oxygen requirement.
  shows: a near-vertical band of atelectasis behind the heart
- asks: should i start antibiotics | does she need co-amoxiclav | would you cover her chest
  answer: Antibiotics aren't needed for this band and a low fever alone. Examine her and send bloods, then treat if you find a source of infection or she shows signs of sepsis.
- asks: could it be a pe | does she need a ctpa | what about a clot after surgery
  answer: Pulmonary embolism can cause basal bands and a trace of fluid, and no film excludes it. Ordinary postoperative atelectasis is far likelier, but unexplained hypoxia, tachycardia or pleuritic pain should prompt a CT pulmonary angiogram.
- asks: is the left lower lobe collapsed | why not lobar collapse | is that a sail sign
  answer: Only a strip of the left lower lobe is airless. Collapse of the whole lobe would give a dense triangle behind the heart and hide much of the dome, rather than this thin band.
  shows: a near-vertical band of atelectasis behind the heart
- asks: why is the right diaphragm high | is that a phrenic nerve palsy | does the raised dome matter
  answer: The right dome is probably high from poor postoperative movement and basal volume loss, or it may always have been so. Old films help most; phrenic palsy or something beneath the dome matters if it is new and persists.
  shows: a raised right hemidiaphragm
- asks: could there be a subphrenic abscess | is there a collection under the dome | does she need an abdominal ct
  answer: A subphrenic abscess would be unusual as early as day two, although it can raise a dome. Swinging fever, worsening pain or climbing inflammatory markers would justify surgical review and abdominal CT.
  shows: a raised right hemidiaphragm
- asks: whats the round white thing at the right base | is that a mass low on the right | could the right lump be a tumour
  answer: The round white shape at the right base is the high dome overlapping the breast. Two soft-tissue shadows add together there and imitate a mass, so it needs no investigation as a lump.
  shows: a raised right hemidiaphragm
- asks: what are the streaks on the right | lines above the right dome | is the right base infected too
  answer: The thin streaks above the right dome are small strips of compressed lung. They go with the high diaphragm, and should improve with the same deep breathing and walking as the left-sided band.
  shows: thin streaks above the right dome
- asks: is there an effusion | why is the left angle blunt | does that fluid need tapping
  answer: The slightly blunt left angle may hold a trace of fluid, which is common after abdominal surgery. It is too little to tap; ultrasound is worthwhile only if it grows or the fever persists.
  shows: slight blunting of the left costophrenic angle
- asks: is that free air under the diaphragm | has she perforated | would free gas be normal after surgery
  answer: The gas under the left dome is in the stomach, with a thick roof and a short fluid level. No free gas is seen, although a little would be expected two days after an abdominal operation.
- asks: what are the things on her shoulders | are those surgical clips up top | little dense objects over both shoulders
  answer: The small objects over both shoulders are fasteners on her gown. They lie outside her body and have nothing to do with the operation, so they need no action.
  shows: a gown fastener over the right shoulder
- asks: how can atelectasis be vertical | i thought plate atelectasis was horizontal | why isnt that line a vessel
  answer: Linear atelectasis can run in any direction, depending on which strip of lung folds up. This band neither branches nor tapers as a vessel would, and it blurs the dome where they meet.
  shows: a near-vertical band of atelectasis behind the heart
- asks: how do i spot it next time | i missed the band completely | tips for looking behind the heart
  answer: Look through the heart deliberately and trace the left dome in towards the spine. Where its outline blurs, look just above for a line that doesn't branch, adjusting the window if the heart is too white.
  shows: a near-vertical band of atelectasis behind the heart
- asks: is the gas under the left dome just stomach | how do you tell stomach bubble from pneumoperitoneum | whats the black bit below the left diaphragm
  answer: The gas under the left dome is in the stomach, because it has a thick roof and a short fluid level. Free gas makes a thin crescent beneath a pencil-thin diaphragm, and there is none here.
- asks: what operation did she have | why was she in theatre | does the type of surgery matter
  answer: The history says only that she had an abdominal operation two days ago. Upper abdominal wounds cause the most atelectasis, and any join in the bowel would make a leak an important cause of fever.
- asks: could she have aspirated | is this from inhaling vomit under anaesthetic | why not aspiration pneumonia
  answer: Aspiration is unlikely, because it gives fluffy patches in the dependent lung and she has only thin bands. Think again if she has vomited and then develops a cough or needs oxygen.
  shows: a near-vertical band of atelectasis behind the heart
- asks: could it be a phrenic nerve palsy | is her right diaphragm paralysed | does she need a sniff test
  answer: A paralysed diaphragm is much less likely than shallow breathing and a distended abdomen two days after surgery. Look at a film from before the operation, and use ultrasound to watch it move only if it stays high unexplained.
  shows: a raised right hemidiaphragm
- asks: can she go home | will this delay her discharge | does she have to stay in for this
  answer: This mild atelectasis wouldn't keep her in hospital by itself. Her surgeons will want the fever settled or explained, her saturations normal and her pain controlled well enough for her to cough and walk.
- asks: how do you know which lobe its in | why isnt it the lingula | is the band in front of or behind the heart
  answer: The band is in the left lower lobe, which lies behind the heart and sits on the dome that it blurs. The lingula lies in front, and disease there blurs the left heart border instead.
  shows: a near-vertical band of atelectasis behind the heart
- asks: does it need treating | what next | are antibiotics needed
  answer: The atelectasis needs only pain relief, deep breathing and mobilising, and no antibiotics. The fever needs its own work-up, starting with the abdomen.
- asks: why has it happened | why at the base | is it from shallow breathing
  answer: Abdominal pain makes each breath shallow, so strips of lung at the bases close. That is why it so often accompanies trouble below the diaphragm.
- asks: does it even matter | how urgent is it | do i need to call anyone
  answer: The band itself is minor and needs no call. How urgent things are depends on the cause of the fever.
- asks: is a repeat film needed | how long does it take to clear | does it need follow up
  answer: It usually clears within days once breathing is deeper. Repeat the film if the fever persists or a cough develops.
- asks: is there free air | could it be a perforation or collection | should the abdomen be scanned
  answer: No free gas is described, but a film can't exclude a collection or a leak. Worsening pain or fever needs ultrasound or CT of the abdomen.
- asks: why is the right diaphragm so high | is the round white thing a mass | could there be a collection under it
  answer: The round shape is the raised dome overlapping the breast. It is probably high from shallow breathing, though a collection beneath it is possible if the fever persists.
  shows: a raised right hemidiaphragm
- asks: why is the band vertical | isnt atelectasis horizontal | how do i spot it behind the heart
  answer: Linear atelectasis can run in any direction. Look through the heart for a line that doesn't branch or taper, and for blurring where it meets the dome.
  shows: a near-vertical band of atelectasis behind the heart
