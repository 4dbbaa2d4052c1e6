# Female, 68. Chest discomfort on the day after a procedure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2776060129
answers:
- asks: what do we do now | how is this pneumothorax managed | does she need a second drain
  answer: A small residual pneumothorax with a drain in place usually needs only observation. Check that the drain swings and isn't kinked or clamped, note any bubbling, and give pain relief so that she can breathe deeply.
  shows: a small right apical pneumothorax
- asks: who do i tell | how urgent is this | do i ring the surgeons tonight
  answer: Tell the team responsible for the drain today. Call them immediately if she becomes more breathless, her saturations or blood pressure fall, or swelling with crackling spreads under the skin.
- asks: when should we repeat the film | does she need another xray | what follow up does she need
  answer: Repeat the film straight away if her symptoms change, and otherwise around drain removal as her team prefers. A later film should confirm that the lung is up and the right lower zone has cleared.
- asks: what do i tell her | how to explain the air | she asks if her lung has collapsed
  answer: 'You could say: "There''s a small pocket of air above your right lung, which is common after a chest procedure, and the tube is there to let it out. We''ll ease the soreness; tell us at once if breathing gets harder."'
- asks: what caused the pneumothorax | what procedure did she have | why has she got a drain
  answer: The history doesn't name the procedure, but a large-bore drain suggests chest surgery or treatment of a procedural air leak. Air probably entered when the pleura was opened, or leaked from the lung surface.
  shows: a right chest drain with its tip in the medial upper zone
- asks: does it explain her discomfort | why does her chest hurt | what else could cause the pain
  answer: The drain and the procedure are likelier causes of discomfort than this small amount of air. Check an ECG and observations as well, since cardiac ischaemia, atrial fibrillation, infection and embolism can all follow a procedure.
- asks: is the drain in the right place | is the tube too far in | does the drain need moving
  answer: The drain is suitably placed for air, with its tip in the medial upper zone and its side hole well inside the chest. It needn't be moved if it is working and she is reasonably comfortable.
  shows: a right chest drain with its tip in the medial upper zone
- asks: is the drain broken | whats the gap in the white line | why is there a break in the tube
  answer: The gap in the white stripe marks the drain's last side hole and is made that way. It lies near the right hilum, well inside the ribs, which is what you want to see.
  shows: a right chest drain with its tip in the medial upper zone
- asks: when can the drain come out | can we pull the tube today | can she go home
  answer: The drain can usually come out when bubbling has stopped, fluid output is acceptable and the lung is staying up. A small stable apical space needn't prevent removal, but her team decides, and discharge generally follows that.
  shows: a right chest drain with its tip in the medial upper zone
- asks: why is there still air with a drain in | is the drain not working | is the tube blocked
  answer: A little air often remains above the drain tip, or reflects a small continuing leak. It doesn't prove blockage; look for a swing in the tubing and check for kinks and loose connections.
  shows: a small right apical pneumothorax
- asks: should i clamp the drain | does it need suction | what if its bubbling
  answer: Never clamp a bubbling drain, because trapped air can cause tension. Bubbling means air is still escaping; keep the bottle upright below her chest, and leave decisions about suction to the responsible team.
  shows: a right chest drain with its tip in the medial upper zone
- asks: is it under tension | shouldnt the mediastinum be shifted | could it get bigger
  answer: 'There is no sign of tension: the pneumothorax is small and the trachea and heart are in their usual places. It could enlarge if the drain blocked, so sudden distress needs immediate assessment.'
- asks: is the right base pneumonia | whats the patchy stuff lower right | does she need antibiotics
  answer: The right lower zone shadowing is probably atelectasis on the first day after a procedure, though consolidation looks similar. Start with analgesia and physiotherapy, and give antibiotics if fever, purulent sputum or worsening oxygenation suggest infection.
  shows: patchy atelectasis or consolidation in the right lower zone
- asks: could it be re-expansion oedema | is that bleeding into the lung | is there a haemothorax
  answer: Bruised lung or re-expansion oedema could give patchy shadowing, depending on what was done, but atelectasis is commoner. Heavy bloody drainage, a falling haemoglobin or rapidly worsening breathlessness would need urgent review.
  shows: patchy atelectasis or consolidation in the right lower zone
- asks: whats at the left base | why is the other lung streaky | does the left side matter
  answer: There is slight atelectasis at the left base, probably from shallow breathing after the procedure. It needs only pain relief, deep breaths and walking, and should clear as she recovers.
  shows: slight atelectasis at the left base
- asks: could it be a pe | is this a heart attack | should i do a troponin
  answer: Neither embolism nor myocardial infarction is excluded by this film. Do an ECG, add troponin if the pain sounds cardiac, and consider CT pulmonary angiography if hypoxia or tachycardia is out of proportion to these small findings.
- asks: i cant see the pneumothorax | how do i spot it next time | where do i look with a drain in
  answer: Magnify the right apex and look above the drain tip for a faint curved edge near the clavicle. Check that it doesn't follow a rib and that vessels stop at it, then compare with the left.
  shows: a small right apical pneumothorax
- asks: is that just a rib edge | how sure are you its a pneumothorax | do we need ct to confirm
  answer: The edge is faint, so the pneumothorax is probable rather than certain. CT isn't needed to prove it, because a drain is already in and so small a collection wouldn't change her treatment.
  shows: a small right apical pneumothorax
- asks: can she fly | when can she travel | any advice for after discharge
  answer: She shouldn't fly until at least a week after a film shows full resolution, and longer if her surgical team advises. She should return urgently with new breathlessness or chest pain, and take specialist advice before any diving.
- asks: can she walk with the drain | what should the nurses watch | what obs does she need
  answer: She should sit out and walk, with the drain kept upright and below chest level. Record her breathing, saturations, pain, swing, bubbling and drainage, and report new swelling under the skin or a sudden change.
  shows: a right chest drain with its tip in the medial upper zone
- asks: how do i see the pneumothorax | i cant find the lung edge | any tips for spotting apical air
  answer: Magnify the right apex and look above the tip of the drain for a faint curved line near the clavicle. Check that no vessels run beyond it, and compare the same space on the left.
  shows: a small right apical pneumothorax
- asks: should the drain go on suction | would suction pull the lung up | does she need high flow oxygen for it
  answer: A small residual pneumothorax doesn't routinely need suction, which is her specialist team's decision if the leak persists or the lung drops. Give oxygen only to keep her saturations in their target range.
  shows: a right chest drain with its tip in the medial upper zone
- asks: how big is the pneumothorax | how do you measure it | is it over 2 cm
  answer: It is small, and seen only at the apex. Size is traditionally measured from lung edge to chest wall at the hilum, where over 2 cm is large, but her symptoms and the drain's function matter more.
  shows: a small right apical pneumothorax
- asks: could it be re expansion oedema | is the patchy bit from reinflating the lung | did it come up too fast
  answer: Re-expansion oedema is unlikely unless a large collapse or effusion was drained quickly, which the history doesn't say. It usually causes cough and hypoxia within hours, and shadows more of the lung than this.
  shows: patchy atelectasis or consolidation in the right lower zone
- asks: what if the drain falls out | the tubing has come apart what do i do | what if it gets disconnected
  answer: If the drain falls out, cover the wound, give oxygen as needed and call a doctor at once for review and a film. If the tubing disconnects, restore the underwater seal immediately with clean tubing.
  shows: a right chest drain with its tip in the medial upper zone
- asks: can she walk about with the drain | can she go home with it | where should the bottle be kept
  answer: She should be up and walking, with the bottle upright, unclamped and below her chest. She would normally stay in until the drain is out, unless her team arranges a portable valve for a prolonged leak.
  shows: a right chest drain with its tip in the medial upper zone
