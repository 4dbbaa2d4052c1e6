# Male, 25. Still breathless two days after a procedure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4145259275
answers:
- asks: what do i do next | how do i work him up | can i send him home
  answer: Check his observations, walking saturations, ECG and blood count, examine his chest and calves, and calculate a Wells score. He can go home only if these are reassuring and embolism has been properly considered.
- asks: how urgent is this | who should i ring | can it wait until tomorrow
  answer: Continuing breathlessness after a procedure needs assessment today, and the team who did it should know. Call a senior immediately for hypoxia, tachycardia, low blood pressure, stridor or faintness.
- asks: does he need another film | should i get an expiratory view | any follow up xray
  answer: A normal film needs no routine repeat, and an expiratory view adds little. Image him again if he worsens, using ultrasound or CT if you still strongly suspect a small pneumothorax.
- asks: what do i tell him | how do i explain a normal result | he asks why he still cant breathe
  answer: 'You could say: "Your X-ray is normal, with no collapsed lung, fluid or sign of pneumonia. It can''t show everything, including clots, so we''ll do a few more checks. Tell us straight away if your breathing worsens."'
- asks: so why is he breathless | whats the differential with a clear film | what else could be going on
  answer: With a normal film, consider pulmonary embolism, bronchospasm, anaemia from bleeding, pain limiting his breathing, and pericardial disease or arrhythmia. Which is likeliest depends on the procedure, and anxiety comes last.
- asks: what can a normal xray miss | does this rule out anything serious | can i trust the film
  answer: The film excludes a sizeable pneumothorax, effusion or collapse. It can't exclude embolism, asthma, anaemia, a pericardial effusion, early infection or a tiny pneumothorax, so it doesn't finish the assessment.
- asks: could it be a pe | does he need a ctpa | is a d dimer any use
  answer: Embolism is the main thing to exclude, as the film is often normal. If the Wells score makes it likely, arrange CT angiography with interim anticoagulation if safe; otherwise check a D-dimer, accepting that procedures can raise it.
- asks: are you sure theres no pneumothorax | could there be a small one at the apex | has the procedure punctured his lung
  answer: No pneumothorax is visible, as lung markings reach the ribs on both sides and there is no pleural edge. A tiny one can escape a film, but would rarely make a healthy young man very breathless.
- asks: could it be pneumonia | did he aspirate | should i give antibiotics
  answer: The lungs are clear, and aspiration two days ago would usually be showing by now. Antibiotics aren't indicated on this film, but reassess if he develops fever, sputum or crackles.
- asks: could it be asthma | is it bronchospasm | should i try salbutamol
  answer: Asthma usually gives a normal film, so it remains possible. Listen for wheeze, measure his peak flow and ask about new anti-inflammatories or beta blockers, then give a bronchodilator if there is obstruction.
- asks: is it just anxiety | could he be hyperventilating | is this a panic attack
  answer: Anxiety is possible, but accept it only after normal observations, examination and ECG, with embolism and bleeding considered. A low carbon dioxide level doesn't prove panic, because embolism causes that too.
- asks: could it be his heart | what about tamponade or pericarditis | does he need an echo
  answer: His slim heart and clear lungs argue against failure, but an acute pericardial effusion needn't enlarge the outline. Do an ECG, and get urgent echocardiography if the procedure involved the heart or central veins, or he is hypotensive.
- asks: could he be bleeding | might he be anaemic | is there a haemothorax
  answer: Both angles are sharp, so there is no significant haemothorax, but he could have bled elsewhere. Check his pulse, blood pressure, haemoglobin and the procedure site, particularly before giving any anticoagulant.
- asks: whats the thin line on the right | isnt that hairline a lung edge | how do i tell fissure from pneumothorax
  answer: The hairline is the normal horizontal fissure. It runs horizontally from the hilum with vessels on both sides, whereas a pneumothorax edge follows the chest wall and has no markings beyond it.
  shows: the normal horizontal fissure
- asks: is there fluid in the fissure | should the fissure be visible | why no line on the left
  answer: A hair-thin horizontal fissure is visible on many normal films, and fluid would thicken it. There is normally none on the left, because that lung has no middle lobe.
  shows: the normal horizontal fissure
- asks: whats the gas under the left diaphragm | is that free air | could he have perforated
  answer: The gas under the left dome is in the stomach, which is normal. Free gas forms a thin crescent directly under the diaphragm; if he has severe pain after an endoscopy or abdominal procedure, get CT regardless.
  shows: gas in the stomach
- asks: what procedure did he have | does it matter what was done | what complications should i think of
  answer: The history doesn't say what was done, so find out first. Needles near the chest suggest pneumothorax or bleeding, sedation suggests aspiration, and surgery with immobility raises the risk of embolism.
- asks: is his heart too small | are the lungs overinflated | why is the heart so narrow
  answer: A slim heart is normal in a young man, particularly on a good breath in. His cardiac outline and lungs are within normal limits, and the shape doesn't indicate disease.
- asks: could it be a phrenic nerve palsy | is the diaphragm working | might a nerve block do this
  answer: Phrenic palsy can follow a neck block or line, but it usually raises one dome, and his film is normal. If the procedure makes it plausible, ultrasound will show whether each side moves.
- asks: how do i safely call it normal | what should i check after a procedure | tips for excluding a pneumothorax
  answer: Trace each lung edge from the apex to the costophrenic angle, magnified, and check that markings reach the ribs. Then look for fluid, mediastinal or soft tissue gas, and gas beneath the domes.
