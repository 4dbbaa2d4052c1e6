# Male, 43. Central chest pain since early this morning. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 419335150
answers:
- asks: what do i do next for him | what tests for the chest pain | does he need an ecg and troponin
  answer: He needs an immediate ECG, observations and high-sensitivity troponin through the chest pain pathway. Take a careful history for embolism, dissection and upper abdominal causes too; the wisp at the left base needs no treatment.
- asks: can he go home | does he need admitting | is he safe to discharge
  answer: This film can't clear him for discharge. He can go home if his ECG, troponins and clinical assessment are reassuring, with advice to ring 999 if the pain returns or he becomes breathless or faint.
- asks: how urgent is it | should i ring cardiology | do i need a senior now
  answer: The chest pain needs assessing now, although the film finding is trivial. Get a senior and ring cardiology immediately for ischaemic ECG changes or instability, and discuss a raised troponin or continuing pain promptly.
- asks: does he need a follow up xray | should we ct the line | repeat film in six weeks
  answer: A thin basal line without a mass needs neither CT nor a routine repeat. Compare with an old film if one exists, and let his symptoms decide whether any other imaging is required.
  shows: a faint wisp of atelectasis at the outer left base
- asks: what do i tell him | how do i explain the xray | hes worried about the shadow
  answer: 'You could say: "Your X-ray shows only a tiny crease or scar at the bottom of one lung, which is harmless. An X-ray can''t rule out a heart attack, so we need a heart tracing and blood tests too."'
- asks: what caused the line | why would he have atelectasis | where did that wisp come from
  answer: The line is probably a strip of lung deflated by a modest breath, or a small scar from old infection or surgery. The history doesn't say which, and either is common and harmless.
  shows: a faint wisp of atelectasis at the outer left base
- asks: does it explain his pain | is the atelectasis causing the chest pain | is this just incidental
  answer: The wisp doesn't explain central chest pain and is almost certainly incidental. Pain can make someone breathe shallowly and so produce such a line, but the cause of the pain must be sought separately.
  shows: a faint wisp of atelectasis at the outer left base
- asks: whats the differential for his pain | what else could be going on | what can the film not rule out
  answer: Acute coronary syndrome, pulmonary embolism, aortic dissection and pericarditis can all have a nearly normal film. Reflux, biliary or pancreatic disease and chest wall pain are other possibilities once the dangerous causes have been considered.
- asks: could it be a heart attack | would an mi show on xray | is this acs
  answer: A heart attack remains possible, because the film is usually normal unless heart failure develops. His normal heart size and clear lungs don't exclude it; the ECG and troponin answer that question.
- asks: could this be a pe | is the line an infarct | should i do a d-dimer
  answer: Pulmonary embolism can cause basal atelectasis, but a wisp like this is too common to point to it. If the pain is pleuritic or he is breathless or tachycardic, use the Wells score to choose D-dimer or CT.
- asks: what about dissection | could it be his aorta | does he need a ct aortogram
  answer: A chest film can't exclude aortic dissection. Abrupt, severe or tearing pain, unequal pulses, a new diastolic murmur or neurological signs should prompt immediate senior review and CT aortography, whatever the film looks like.
- asks: is it pneumonia | why not lingular consolidation | does he need antibiotics
  answer: Nothing here suggests pneumonia or calls for antibiotics. The line is thread-thin, and the broader soft shadow beside the cardiac apex is a fat pad rather than consolidated lung.
  shows: a fat pad at the cardiac apex
- asks: could it be a pneumothorax | is that line a lung edge | has his lung popped
  answer: 'The line isn''t a pleural edge: it runs outwards from beside the cardiac apex within the lung. A pneumothorax gives an edge parallel to the chest wall with no vessels beyond, usually at the apex.'
  shows: a faint wisp of atelectasis at the outer left base
- asks: whats the haze next to the heart | why is the apex blurry | does the fat pad matter
  answer: The soft shadow at the cardiac apex is a fat pad, which is less dense than the heart and fills the angle with the diaphragm. It is harmless, and should be left out when measuring the heart.
  shows: a fat pad at the cardiac apex
- asks: whats the metal bit under the left dome | why is there a clip | what surgery has he had
  answer: That is a single surgical clip in the left upper abdomen. The history doesn't say what was done, so ask him; surgery around the stomach, spleen, kidney or adrenal could leave one there.
  shows: a clip in the left upper abdomen
- asks: could the clip be causing pain | is the clip safe for mri | does that clip need removing
  answer: An old surgical clip is very unlikely to cause pain and doesn't need removing. Most abdominal clips are compatible with MRI, but he should declare it so that the department can check.
  shows: a clip in the left upper abdomen
- asks: scar or atelectasis | how do you know if its old | will the line go away
  answer: One film can't separate a fine scar from atelectasis. Atelectasis comes and goes, often clearing with a deeper breath, whereas a scar stays the same over years. Neither needs treatment here.
  shows: a faint wisp of atelectasis at the outer left base
- asks: isnt this basically normal | would you even report that | is it bad that i missed it
  answer: For practical purposes this is a nearly normal film, and missing the wisp wouldn't harm him. It is worth recognising so that you can dismiss it confidently and keep looking for the cause of his pain.
  shows: a faint wisp of atelectasis at the outer left base
- asks: how do i know its not a rib or vessel | how to spot it next time | is it a kerley b line
  answer: This thread crosses the slope of the posterior rib and doesn't branch, so it is neither rib edge nor vessel. Septal lines are short, usually multiple and meet the side wall at right angles.
  shows: a faint wisp of atelectasis at the outer left base
- asks: could it be cancer | is there a tumour behind that line | anything sinister here
  answer: Nothing on this film suggests cancer. The finding is a fine line with no mass, the rest of the lung is clear and both angles are sharp, so it needs no cancer investigation.
  shows: a faint wisp of atelectasis at the outer left base
- asks: could he have ruptured his oesophagus | is there pneumomediastinum | what about boerhaave
  answer: No mediastinal gas is described and the angles are sharp, which is against a ruptured oesophagus. An early film can be normal, though, so severe pain after forceful vomiting needs urgent CT.
- asks: could it be pericarditis | would myocarditis show on this | is there fluid round his heart
  answer: Pericarditis is quite possible at 43, and usually leaves the heart a normal size, as here. Ask whether the pain eases on sitting forward, listen for a rub, and check the ECG and troponin.
- asks: is that a kerley b line | could he be in heart failure | why isnt it a septal line
  answer: Septal lines come in groups, short and horizontal, touching the side wall of the chest. This is one thread running out from beside the apex, with a normal heart and sharp angles, so it isn't heart failure.
  shows: a faint wisp of atelectasis at the outer left base
- asks: is that line a rib fracture | could it be the edge of a rib | is the pain from his ribs
  answer: The line crosses the slope of the posterior rib instead of following it, so it is in the lung. A fracture breaks the outline of the bone, and hurts at that spot rather than centrally.
  shows: a faint wisp of atelectasis at the outer left base
- asks: can i give aspirin | is it safe to anticoagulate on this film | should i start acs treatment
  answer: Treat a suspected coronary syndrome on the history, ECG and troponin, as nothing on this film stands in the way. Sudden tearing pain, unequal pulses or a neurological deficit needs CT for dissection before blood thinners.
- asks: could it be reflux or an ulcer | is the pain from his stomach | what about gallstones or pancreatitis
  answer: Reflux, an ulcer, gallstones and pancreatitis can all cause central chest pain with a film like this. Examine his abdomen and add liver tests and a lipase, but exclude a cardiac cause first.
- asks: could it be a dissection or an mi | is the mediastinum wide | so whats causing the pain
  answer: The film shows no cause, and can't exclude either. Reflux, pericarditis and muscular pain are other possibilities.
- asks: could it be a pe | can a clot cause atelectasis | should i do a d dimer
  answer: An embolism can cause a band like this, but so does any shallow breath. Decide on a Wells score, and not on the wisp.
- asks: is it atelectasis or a scar | how do i tell it from a vessel | how would i spot it
  answer: It neither branches nor follows a rib, so it is airless lung or a scar. An old film would show which.
  shows: a faint wisp of atelectasis at the outer left base
- asks: is the apex consolidation | whats the soft shadow by the heart | is that fat
  answer: That is a fat pad, which is fainter than the heart.
  shows: a fat pad at the cardiac apex
