# Male, 36. Pain across the chest after a fall. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 85071556
answers:
- asks: what painkillers should he have | is ibuprofen ok for bruised ribs | should i strap his chest
  answer: Give regular paracetamol and an anti-inflammatory if it is safe for him, with a few days of a weak opioid if needed. Don't strap the chest, because restricting his breathing encourages collapse and pneumonia.
- asks: could he have hurt his spleen or liver | what if the lower ribs are tender | should i examine his belly
  answer: A chest film can't exclude injury to the spleen, liver or kidneys, which lie under the lower ribs. Abdominal tenderness, shoulder-tip pain, blood in the urine or a rising pulse needs senior review and contrast CT.
- asks: could he have torn his aorta | does a normal mediastinum rule out aortic injury | what if he fell from a height
  answer: Aortic injury is very unlikely after a simple fall, and his mediastinum isn't widened. A normal film doesn't exclude it after a fall from height, so a high-energy mechanism needs a trauma CT regardless.
- asks: could the pain be cardiac | did he faint before he fell | could he have bruised his heart
  answer: Chest wall injury is the likeliest cause, but do an ECG if the pain is central or the fall is unexplained. Pain, palpitations or a blackout before he fell points to a medical cause, and a heavy sternal blow warrants troponin.
- asks: could he have broken his back | would a spinal fracture show on this | why does the pain go right across
  answer: Pain that wraps across the chest can come from a thoracic vertebral fracture, which a frontal chest film shows poorly. Feel down his spine and check his legs; midline tenderness or neurological signs need dedicated imaging.
- asks: has the anchor come loose | does his shoulder need an xray | can he have an mri with that metal
  answer: The anchor projects over the left glenoid, where it belongs, and such implants are generally safe in MRI. A chest film doesn't assess the joint properly, so get shoulder views if it is painful or won't move.
  shows: a small metal anchor at the left glenoid
- asks: when can he go back to work | can he play sport or lift | is he ok to drive
  answer: He can do light work as the pain allows, and drive once he can turn and brake sharply without drowsy medication. Heavy lifting and contact sport should wait until he is pain-free, often four to six weeks.
- asks: could the lung be bruised | can a contusion show up later | what if his sats drop
  answer: No lung opacity is seen, but a contusion can take six hours or more to appear. Falling saturations, increasing breathlessness or coughing blood would need oxygen, admission and further imaging, usually with CT.
- asks: what if hes on blood thinners | when would you admit him | what if he cant cough for the pain
  answer: Admit him if he is hypoxic, has other significant injuries or can't breathe deeply and cough despite pain relief. The history doesn't mention anticoagulants, but they would lower the threshold for CT and observation, as bleeding can be delayed.
- asks: what next for him | would you get rib views or ct | can he go home with painkillers
  answer: If he is breathing comfortably with normal observations, he can go home with pain relief and advice to breathe deeply. Rib views change nothing, and CT is for a high-energy fall or abnormal signs.
- asks: could he still have a broken rib | does it matter if i miss a fracture | why does it hurt so much
  answer: He could still have a broken rib, since about half of rib fractures don't show. A bruised rib and a cracked one are treated alike, and the film is for the complications.
- asks: could a pneumothorax appear later | should i repeat the film | what should he come back for
  answer: A pneumothorax or bleeding can appear over a day or two. He should return if he becomes breathless, the pain worsens, or he gets a fever or coughs blood.
- asks: why does he have an anchor | is that a bone chip from the fall | whats the metal in the shoulder
  answer: That is a surgical anchor, used to reattach the rim of the socket, usually after a dislocation in a young adult. It is far denser than bone, and has nothing to do with this fall.
  shows: a small metal anchor at the left glenoid
- asks: what should i look for after trauma | is there a haemothorax or contusion | is the mediastinum ok
  answer: Look for a pneumothorax, pleural fluid, a patch of bruised lung, a wide mediastinum and displaced fractures. None is present.
- asks: could it be his sternum | would a lateral help | should i do an ecg
  answer: A frontal film doesn't show the sternum. If it is tender, do an ECG, and get a lateral view or CT.
- asks: is the dot by the left hilum a nodule | whats the round spot | how do i know its a vessel
  answer: That is a vessel seen end on, which is sharply round and as wide as its neighbours.
  shows: a vessel seen end on above the left hilum
- asks: is he rotated | why do the clavicles look uneven | is the clavicle broken
  answer: He is slightly turned, which makes the clavicles look unequal. No displaced fracture is seen.
- asks: how did he fall | which side is sore | how high was the fall
  answer: The history says only that he has pain across the chest after a fall. Ask how far he fell and why, since that decides on CT.
- asks: what do i tell him | how long will it hurt | how do i explain it
  answer: 'You could say: "Your lungs are fine and no break shows, though a small crack can hide. It may be sore for some weeks; take painkillers so that you can breathe deeply."'
