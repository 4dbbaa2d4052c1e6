# Male, 39. Sharp chest pain after a needle biopsy. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2957023529
answers:
- asks: what next for him | can he go home | does he need observing
  answer: With a normal film, watch him for the period that the biopsy protocol sets, and give simple pain relief. He can usually go home if his observations are normal, with advice to return if he is breathless.
- asks: should i repeat the film | could a pneumothorax show up later | what about a delayed pneumo
  answer: A pneumothorax can appear hours after a biopsy, and a tiny one can be invisible. Repeat the film if the pain persists or he becomes breathless or hypoxic.
- asks: so why does it hurt | whats causing his pain | is the pain just from the needle
  answer: The needle's track through the chest wall and pleura is the likeliest cause. A small bleed or a tiny pneumothorax can also hurt without showing on a film.
- asks: how can you be sure theres no pneumothorax | could one be hiding behind the clavicles | where would i look for air
  answer: There is no pleural line, and vessels run out to the edge of both lungs. The clavicles hide much of the apices, so compare the two sides gap by gap; a very small one can still be missed.
- asks: would an expiratory film or ultrasound help | should i get a ct | is there a better test for a small pneumothorax
  answer: An expiratory film adds little. Ultrasound is quick and more sensitive than a film, and CT is kept for a patient who stays unwell with no explanation.
- asks: what was biopsied | which side was the biopsy | why cant i see the lesion
  answer: The history doesn't say what was biopsied or on which side. No lung lesion shows, so the target may have been too small to see or outside the lung; the procedure note will say.
- asks: is that free air under the diaphragm | whats the gas under the left dome | could they have perforated something
  answer: That gas is in the stomach and the splenic flexure, in rounded pockets with folds. Free gas would form a thin crescent directly against the diaphragm.
  shows: normal gas in the stomach and splenic flexure
- asks: is that consolidation by the right heart border | could the streaks be bleeding from the biopsy | why is the right base so busy
  answer: Those are the normal lower lobe vessels. They branch, taper and stay distinct, whereas blood or consolidation would be a fluffy patch that hides them.
- asks: could he be bleeding | is there a haemothorax | what other complications should i look for
  answer: There is no effusion or new shadowing to suggest bleeding. After a biopsy look for a pneumothorax, pleural fluid, a hazy patch along the track and gas in the soft tissues.
- asks: is the heart too small | why is the heart so narrow | is a thin heart abnormal
  answer: A narrow heart is normal in a slim person who has taken a deep breath, and needs no action.
- asks: what do i tell him | what safety netting advice | can he fly after the biopsy
  answer: 'You could say: "The X-ray shows no air leak or bleeding. Come straight back if you get breathless, the pain worsens or you cough up more than streaks of blood." The biopsy team should advise on flying.'
- asks: could it be a pe or his heart | should i do an ecg | what else gives sharp chest pain
  answer: A normal film excludes neither a clot nor pericarditis. If the pain is out of proportion, or his pulse or saturations are abnormal, do an ECG and assess him for an embolism.
- asks: is it urgent | do i need to tell anyone | should i call the radiologist
  answer: A normal film needs no urgent call. Let the team that did the biopsy know of the pain, and escalate at once if his observations change.
