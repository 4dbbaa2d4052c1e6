# Female, 23. Drowsy and feverish. Film taken after a procedure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3469827037
answers:
- asks: what do i do next | how should she be treated | which antibiotics and tests
  answer: Treat her for severe pneumonia and sepsis, with cultures, lactate and prompt intravenous antibiotics under local guidance. Send a tracheal aspirate, viral swab and urinary antigens, and arrange suction and physiotherapy while she is ventilated.
- asks: how urgent is it | who do i tell | do i ring itu now
  answer: Tell the intensive care team now that the airway tube is satisfactory and the left lung is consolidated. If she hasn't had antibiotics, she needs them within the hour.
- asks: when should the film be repeated | does she need daily xrays | what follow up is needed
  answer: Repeat the film if her oxygenation worsens, a tube moves or a new line goes in, rather than daily. After recovery she needs another only if symptoms persist or there is concern about underlying disease.
- asks: what do i tell her family | how do i explain this to the parents | what should the relatives hear
  answer: 'You could say: "She is seriously ill, with what looks like pneumonia in her left lung. The breathing tube is in the right place and supporting her while we treat the infection. The intensive care team will update you today."'
- asks: what caused the consolidation | did she aspirate | why would a 23 year old get this
  answer: She probably has either a severe community-acquired pneumonia or aspiration while drowsy, and the film can't separate them. Find out which symptom came first, and ask about seizures, overdose, vomiting and immunosuppression.
  shows: consolidation in the left mid and lower lung
- asks: does pneumonia explain the drowsiness | could she have meningitis | does she need a ct head
  answer: Pneumonia can cause drowsiness through sepsis or respiratory failure, but don't assume that at 23. Check glucose and gases, and treat promptly for meningitis or encephalitis if suspected, with brain imaging and lumbar puncture when safe.
- asks: whats the differential | what else whitens the left lung | could it be something other than infection
  answer: Pneumonia or aspiration is likeliest, possibly with some collapse from mucus plugging. Layering pleural fluid, haemorrhage and uneven oedema are alternatives, and a tube in the right main bronchus has been excluded.
  shows: consolidation in the left mid and lower lung
- asks: is the et tube ok | is it down the right main bronchus | does the breathing tube need pulling back
  answer: The endotracheal tube ends in the trachea a little below the clavicles, so it needn't be moved. Record its length at the teeth, and confirm ventilation with capnography as usual.
  shows: an endotracheal tube, with its tip in the trachea below the clavicles
- asks: why does the tube look so long | which line is the ett and which the ng | how do i separate the two tubes
  answer: The enteric tube overlaps the airway tube and carries on from almost the same point, making them look like one. The thicker stripe stops in the trachea, while the thinner one continues below the diaphragm.
  shows: an endotracheal tube, with its tip in the trachea below the clavicles
- asks: can i feed down the ng | is the enteric tube in the stomach | does it matter that the tip is off the film
  answer: The enteric tube passes below the diaphragm, so it is probably in the stomach or beyond, but its tip isn't shown. Before feeding, confirm it with an aspirate pH of 5.5 or less, or a lower film, under local policy.
  shows: an enteric tube, passing below the diaphragm and off the film
- asks: can we use the central line | is the neck line in the right place | ok to run noradrenaline through it
  answer: The right jugular line ends near the cavoatrial junction, a good position, and no pneumothorax is seen. It can be used once the usual bedside checks confirm that it is venous and the lumens aspirate.
  shows: a right jugular line, ending near the cavoatrial junction
- asks: why has she got sternal wires | what surgery did she have at 23 | are the wires relevant
  answer: The wires mean a previous sternotomy, at her age probably for congenital heart or valve disease, though the history doesn't say. Find out when and why, as recent surgery, prosthetic material or a transplant would change the infection work-up.
  shows: sternal wires
- asks: could it be endocarditis | does she need an echo | might a valve be infected
  answer: Endocarditis must be considered with fever, drowsiness and a previous sternotomy. Take three sets of blood cultures without delaying antibiotics and arrange echocardiography, although septic emboli usually give scattered nodules rather than one consolidated area.
  shows: sternal wires
- asks: is it collapse rather than consolidation | could it be a mucus plug | does she need a bronchoscopy
  answer: The left lung is consolidated, possibly with some collapse, and rotation makes volume loss hard to judge. Try suction, positioning and physiotherapy first, keeping bronchoscopy for persistent collapse or poor oxygenation.
  shows: consolidation in the left mid and lower lung
- asks: could that be an effusion | is there an empyema | should i scan the left chest
  answer: Pleural fluid layers behind the lung on a supine film and can hide within consolidation. Bedside ultrasound will tell, and a significant collection should be sampled if she remains septic.
  shows: consolidation in the left mid and lower lung
- asks: is this ards | could it be pulmonary oedema | whats the haze at the right base
  answer: The faint right basal shadowing is probably atelectasis or a little more infection or aspiration. Such one-sided disease isn't typical of oedema or ARDS, though spreading bilateral opacity with worsening oxygenation would suggest that.
  shows: faint shadowing at the right base
- asks: is there a pneumothorax from the line | can you exclude air on a supine film | what if she suddenly desaturates
  answer: No pneumothorax is seen, but a supine film can miss air lying at the front. If she suddenly desaturates, call for help, check the tube and circuit, and examine for tension, using ultrasound if immediately available.
- asks: is the mediastinum shifted | does the rotation matter | is her heart big
  answer: She is rotated to the left on a supine AP film, which displaces and magnifies the heart and mediastinum. Don't diagnose shift or cardiomegaly from it; the consolidation is still a real finding.
- asks: what procedure did she have | why was she intubated | why so many tubes
  answer: The procedure was probably intubation, with a central line and enteric tube placed alongside. The history doesn't give the reason, but drowsiness threatening her airway or respiratory failure from pneumonia would each justify it.
- asks: how do i check an ett next time | how far above the carina should it be | whats your routine for an icu film
  answer: Trace each tube separately to its tip before looking at the lungs. The airway tube should end about three to seven centimetres above the carina with the head neutral, remembering that flexing the neck pushes it down.
  shows: an endotracheal tube, with its tip in the trachea below the clavicles
