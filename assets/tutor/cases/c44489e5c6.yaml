# Male, 34. First evening after an operation. Pain on breathing in. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1648675131
answers:
- asks: what do we do now | how is this managed | does he need another drain
  answer: A tiny pneumothorax with a drain in place needs only observation. Check that the drain swings and isn't kinked or clamped, note any bubbling, and improve his pain relief so that he can breathe deeply.
  shows: a tiny left apical pneumothorax
- asks: how urgent is this | do i ring the surgeon tonight | can it wait for the morning
  answer: If he is stable and the drain is working, let the surgical team know and review him in the morning. Ring immediately for breathlessness, falling saturations, spreading neck swelling or heavy bloody drainage.
- asks: when do we repeat the film | does he need another xray tonight | does he need ct
  answer: Repeat the film before the drain is removed, or straight away if he worsens. CT isn't needed to confirm so tiny a pneumothorax, because it wouldn't change his treatment.
- asks: what do i tell him | how do i explain the air | he asks if his lung has collapsed
  answer: 'You could say: "Your lung is almost fully up, with just a tiny pocket of air at the top, which is normal after this surgery. The tube is there to clear it. We''ll improve your pain relief so you can breathe deeply."'
- asks: why has he got a pneumothorax | is it from the operation | why is there air with a drain in
  answer: The air is probably left over from opening the chest, or from a slight leak at the lung surface. A trace often stays at the apex above the drain tip, and doesn't mean that the drain has failed.
  shows: a tiny left apical pneumothorax
- asks: did the central line cause it | is it from the subclavian puncture | could the line have hit the lung
  answer: A subclavian puncture can cause a pneumothorax on that side, but the chest drain suggests that surgery opened the pleura anyway. The film can't separate the two, and the management is the same.
  shows: a left subclavian line with its tip in the lower superior vena cava
- asks: does it explain the pain | why does it hurt to breathe | whats the differential
  answer: The wound and the drain rubbing on the pleura are much likelier causes than this trace of air. Check his observations and ECG, keeping pericarditis, bleeding, a rib fracture and embolism in mind.
- asks: is it under tension | shouldnt the mediastinum shift | could it get bigger overnight
  answer: 'There is no tension: the mediastinum isn''t displaced and the lung is almost fully expanded. It could enlarge if the drain blocks or is clamped, so check the drain with each set of observations.'
- asks: whats the dark streak in the neck | is that surgical emphysema | does the chest wall gas matter
  answer: The dark streaks at the root of the neck and in the lower left chest wall are gas in the soft tissues. A little is expected and absorbs by itself; rapid spread suggests that the drain isn't coping.
  shows: a little gas at the root of the left neck
- asks: could the neck gas be an oesophageal leak | is it pneumomediastinum | is the airway injured
  answer: A little neck gas on the first evening has most likely tracked from the chest wound or drain. Increasing gas with fever, severe pain or cloudy drainage would need urgent surgical review and CT.
  shows: a little gas at the root of the left neck
- asks: is the drain in the right place | is the tube broken | whats the gap in the white stripe
  answer: The large drain reaches the left upper zone, which suits draining air. The gap in its white stripe isn't a break; it marks the last side hole, which must stay within the pleural space.
  shows: a left chest drain with its tip in the upper zone
- asks: why is there a second drain | whats the tube at the left base | is the lower one in the chest or abdomen
  answer: The second drain overlies the left base, and is probably there to remove fluid. One frontal view can't say whether it lies above or below the diaphragm, so check the operation note and label it.
  shows: a second drain over the left base
- asks: when can the drain come out | should i clamp it | does it need suction
  answer: The surgeons remove the drain once bubbling has stopped, output is low and the lung stays up, often within a few days. Never clamp a bubbling drain, and use suction only as they have prescribed.
  shows: a left chest drain with its tip in the upper zone
- asks: can we use the central line | is the subclavian line ok | why does the line cross the midline
  answer: The left subclavian line crosses through the brachiocephalic vein and ends in the lower superior vena cava, as it should. It can be used once it is confirmed as venous and every lumen aspirates.
  shows: a left subclavian line with its tip in the lower superior vena cava
- asks: why is it hazy behind the heart | is that pneumonia | does he need antibiotics
  answer: The haze behind the heart is probably atelectasis from the anaesthetic and shallow breathing. Pneumonia would be unusual on the first evening, so he needs analgesia, sitting up and physiotherapy rather than antibiotics.
  shows: haziness behind the heart, probably atelectasis
- asks: what operation did he have | what are the clips in the abdomen | why clips below the left dome
  answer: The history doesn't name the operation. The drains suggest that the left chest was opened, and the left upper abdominal clips may be from the same procedure or an earlier one.
  shows: clips in the left upper abdomen
- asks: could it be a pe | is he bleeding into the chest | could it be a haemothorax
  answer: Embolism is uncommon this early, and bleeding is the more immediate worry after surgery. No large collection is reported, but tachycardia, low blood pressure or brisk bloody drainage needs the surgeon at once.
- asks: what can he have for pain | is entonox safe | will morphine stop him breathing
  answer: Give regular paracetamol with an opioid or regional block as prescribed, and call the pain team if he can't cough. Avoid Entonox, which expands trapped air, and monitor his breathing rate and alertness.
- asks: i cant see the pneumothorax | how sure are you | how do i spot it next time
  answer: The pneumothorax is probable rather than certain, as the clavicle and ribs hide most of its edge. Let the drain and neck gas prompt you to magnify the left apex, which is a little too dark and empty.
  shows: a tiny left apical pneumothorax
- asks: what should the nurses watch overnight | can he get out of bed | what obs does he need
  answer: Record his breathing, saturations, pulse, blood pressure and pain, with drain swing, bubbling and output, and feel for spreading crackling under the skin. He can sit out with help, keeping the bottle upright below chest level.
- asks: when can the drains come out | how long does the tube stay in | when can he go home
  answer: His surgeons remove the drains once there is no air leak and little fluid, often within one to three days. A tiny, stable pneumothorax needn't delay that, and going home then depends on his operation and his pain.
- asks: can i clamp the drain | can he get out of bed with it | how do i move him safely
  answer: Don't clamp the drain to move him, because a continuing leak could then build up under tension. He can and should sit out with help, with the bottle upright and below his chest and the tubing secured.
  shows: a left chest drain with its tip in the upper zone
- asks: could he be bleeding | is there a haemothorax | how much drain output is too much
  answer: No pleural collection is described, though blood can be hard to see on a portable film. Ring his surgeon at once for fresh blood approaching 200 ml an hour, a rising pulse or a falling blood pressure.
- asks: could it turn into a tension | how would i know its getting bigger | what if he suddenly cant breathe
  answer: Tension is unlikely while the drain works, and there is no mediastinal shift now. If he becomes suddenly distressed or hypotensive, call for help, give oxygen and check for a clamp or kink; he may need immediate decompression.
  shows: a tiny left apical pneumothorax
- asks: what if the drain falls out | the tubing has come apart | what if the side hole slips outside
  answer: If the drain falls out, cover the wound with a dressing taped on three sides and call the surgeons at once. Reconnect separated tubing promptly to a working seal, and never push a slipped drain back in.
  shows: a left chest drain with its tip in the upper zone
- asks: when do i repeat the film | how long does the air take to go | when can he fly
  answer: Repeat the film before the drain is removed, or at once if he worsens. A tiny pneumothorax is usually absorbed within days, and he shouldn't fly until at least a week after it has cleared and his surgeons agree.
  shows: a tiny left apical pneumothorax
- asks: how can you tell without an edge | is it really there | why only probable
  answer: The very top of the lung is too dark and empty, and there is gas in the neck. The clavicle and ribs hide most of the edge, so it is only probable.
  shows: a tiny left apical pneumothorax
- asks: is the drain broken | whats the gap in the line | what is a side hole
  answer: The gap in the stripe marks the drain's last side hole, which should lie inside the ribs. Nothing is broken.
  shows: a left chest drain with its tip in the upper zone
