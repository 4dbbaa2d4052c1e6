# Male, 39. Cough and an ache in the chest since yesterday. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3418331433
answers:
- asks: what do i do next | does he need a drain | can we just observe him
  answer: Check his observations, symptoms and smoking and lung history. With healthy lungs and minimal symptoms he can be observed; otherwise offer aspiration, an ambulatory valve or a drain, favouring a drain if he has lung disease or hypoxia.
  shows: a wide rim of pleural air around the right upper lung
- asks: how urgent is this | who should i ring | hes gone home do i call him back
  answer: Tell the treating team now, and if he has left, ring him to attend the emergency department straight away without driving himself. He needs assessment today, even though it probably began yesterday.
- asks: when do i repeat the film | what follow up does he need | how long until it resolves
  answer: Repeat the film after any procedure, and every two to four days initially if he is managed at home. The air can take several weeks to absorb, and a respiratory clinic should confirm complete resolution.
- asks: what do i tell him | how do i explain this | he thought it was a chest infection
  answer: 'You could say: "Air has leaked around your right lung, so it has partly gone down, which explains the ache and cough. It usually heals well. We''ll decide together today whether to draw the air off or watch it closely."'
- asks: why did it happen | did coughing cause it | is it primary or secondary
  answer: A small bleb has probably burst, making this a primary spontaneous pneumothorax if his lungs are otherwise healthy. The history doesn't mention smoking or lung disease, so ask; the cough may be a result rather than the cause.
- asks: does it explain the cough and ache | why isnt he more breathless | can a big one be this mild
  answer: A pneumothorax commonly causes a dry cough and an ache, and the pain often eases after the first day. With a healthy other lung, even a large one may cause little breathlessness at rest.
- asks: is it under tension | why is there no shift | could it turn into a tension
  answer: There is no mediastinal shift, so the film doesn't suggest tension, probably because the leak has slowed or sealed. It remains possible, so increasing breathlessness, a racing pulse or faintness needs immediate reassessment.
- asks: could it be pneumonia | does he need antibiotics | why is the right lung slightly grey
  answer: The right lung is slightly greyer only because it is partly deflated, and no consolidation is reported. Antibiotics aren't needed unless he has separate evidence of infection, such as fever and purulent sputum.
- asks: why isnt the collapsed lung white | both sides look equally black | shouldnt it be more obvious
  answer: A partly deflated lung loses blood flow as well as air, so its density hardly changes until it is almost flat. You have to find the edge and the missing vessels rather than rely on a difference in shade.
  shows: a wide rim of pleural air around the right upper lung
- asks: could it be a bulla | how do i know its not emphysema | whats the differential
  answer: The edge sweeps down and out, following the shape of the chest wall, which indicates a pneumothorax. An apical bulla would curve the other way, like a bowl, and CT can settle it if he has known emphysema.
  shows: a wide rim of pleural air around the right upper lung
- asks: is that line the scapula | could it be a skin fold | isnt it just a rib edge
  answer: This fine line arches over the top of the lung and crosses the ribs, with no vessels above it. Scapulae, ribs and skin folds all have lung markings continuing beyond them.
  shows: a wide rim of pleural air around the right upper lung
- asks: could it be a pe | should i do an ecg or troponin | is the ache cardiac
  answer: The pneumothorax explains his symptoms, so tests for embolism aren't needed unless something else points to it. An ECG is sensible for any chest pain, with troponin only if the story or tracing suggests ischaemia.
- asks: why is the gap biggest at the top | why is the base still up | where would the air be lying down
  answer: He is upright, so the air rises and the lung sinks, making the gap widest at the apex. Lying down, it would collect at the front and base, where it is much harder to see.
  shows: a wide rim of pleural air around the right upper lung
- asks: is there any fluid or blood | is it a hydropneumothorax | why check the costophrenic angle
  answer: The right costophrenic angle is sharp, with no level, so there is no visible fluid. It is worth checking because a torn adhesion occasionally bleeds, giving a straight fluid level that needs a drain and surgical advice.
- asks: how do you know its large | how do i measure it | does the size decide treatment
  answer: The top of the lung has dropped below the clavicle, leaving a wide rim, and a rim takes up more volume than you would think. Treatment depends mainly on symptoms and risk, with size showing whether intervention is safe.
  shows: a wide rim of pleural air around the right upper lung
- asks: how is aspiration done | where would the drain go | what if aspirating doesnt work
  answer: Aspirate under local anaesthetic in the right safe triangle or second space, stopping at resistance or two and a half litres. If he stays symptomatic with the lung down, insert a small drain in the safe triangle.
- asks: whats the gas under the left dome | is that free air | are those bubbles in the abdomen normal
  answer: The gas under the left dome is in the stomach and the splenic flexure of the colon, which is normal. It is unrelated to the air in the right pleural space.
  shows: normal gas in the stomach and splenic flexure
- asks: can he fly | when can he go back to work | is diving allowed
  answer: He can fly from seven days after a film confirms resolution, and should avoid scuba diving permanently unless cleared after surgery. Light work is fine once he is comfortable, but heavy exertion should wait until it has resolved.
- asks: will it come back | does he need surgery or a ct | does stopping smoking help
  answer: About a third recur, and stopping any smoking is the best way to lower that risk. Surgery is for recurrence, a persistent leak or a high-risk job, and CT for suspected lung disease or a family history.
- asks: how do i avoid missing this | i called it normal | tips for finding the lung edge
  answer: Before calling any film normal, compare the apices and follow the vessels out to the ribs on both sides. Magnify and adjust the window, looking for a hairline that doesn't run with a rib.
  shows: a wide rim of pleural air around the right upper lung
