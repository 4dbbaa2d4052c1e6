# Male, 36. Pain across the chest after a fall. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1128973093
answers:
- asks: what do i do next | does he need a chest drain | how should he be managed
  answer: Assess him as a trauma patient, with oxygen, two cannulas, a crossmatch and good analgesia. He needs a right chest drain and contrast CT for other injuries, with the drain first if he is compromised.
  shows: air above a level of fluid in the right pleural space
- asks: how urgent is this | who do i ring | should i put out a trauma call
  answer: Call the trauma team or senior emergency doctor now, because he may be bleeding into his chest. Shock or severe breathlessness needs immediate decompression, blood and the thoracic surgeons.
- asks: when do i repeat the film | what follow up does he need | what if the fluid doesnt clear
  answer: Repeat the film after drainage and again a few weeks after discharge. If fluid remains after two or three days, get CT and a thoracic opinion, because retained clot can become infected or trap the lung.
- asks: what do i tell him | how do i explain the drain | he asks how bad it is
  answer: 'You could say: "There''s air and fluid, probably blood, around your right lung, most likely from the fall. We need to put in a tube, with pain relief, to drain it, and scan you for other injuries. Most people recover fully."'
- asks: what caused it | how does a fall do this | where is the blood coming from
  answer: The fall has probably torn the lung, perhaps with a broken rib, letting air escape. Blood usually comes from the lung or an intercostal vessel, and contrast CT can show whether it is still bleeding.
- asks: is the fluid blood | can you tell blood from effusion | is this a haemopneumothorax
  answer: Blood and other fluids look the same on a film, but after a fall you must assume that this is a haemopneumothorax. What comes out of the drain, or its density on CT, will confirm it.
  shows: air above a level of fluid in the right pleural space
- asks: why is the top so straight | why is there no meniscus | isnt it just an effusion
  answer: Fluid alone curves up around the lung in a meniscus. A ruler-straight level means that air lies above it, and the black band without vessels confirms a pneumothorax as well.
  shows: air above a level of fluid in the right pleural space
- asks: are any ribs broken | can it happen without a fracture | should i get rib views
  answer: No rib fracture is reported, but plain films miss about half of them and the fluid hides the lower ribs. Rib views are unnecessary, since his CT will show the ribs, spine and upper abdomen.
- asks: is it under tension | does he need a needle first | what if he deteriorates
  answer: No mediastinal shift is reported, but tension is judged at the bedside and can develop quickly. If he becomes shocked or severely breathless, decompress the right chest at once and treat for blood loss too.
- asks: what size drain | where does the tube go | do i need two drains
  answer: One drain in the right safe triangle usually clears both air and blood. A larger tube placed by blunt dissection is usual in trauma, with intravenous access and blood available before it goes in.
- asks: when does he need a thoracotomy | how much blood is too much | when do i call the thoracic surgeons
  answer: Call the surgeons immediately for about one and a half litres on insertion, over 200 millilitres an hour for several hours, or continuing shock. His physiology matters more than the numbers, and the drain shouldn't be clamped.
- asks: how much fluid is there | could he be shocked from this | will he need a transfusion
  answer: Fluid filling the lower half of the chest probably amounts to well over a litre. A fit man can hide that loss, so crossmatch now, transfuse for shock and give tranexamic acid if he is bleeding within three hours of injury.
  shows: air above a level of fluid in the right pleural space
- asks: could it be a lung abscess | might it be an empyema | whats the differential
  answer: An abscess has a thick, rounded wall within the lung, whereas here the lung has come away from the ribs. Empyema with an air leak can look similar, but would mean fever and illness before the fall.
- asks: could it be a ruptured diaphragm | is that bowel in the chest | could his liver be injured
  answer: The lung edge and long fluid level indicate pleural air and fluid rather than bowel. The fluid hides the right dome, though, so CT must check the diaphragm and liver, and a finger sweep should precede the drain.
- asks: is the white area contusion | could it be pneumonia or collapse | is the lung bruised
  answer: Contusion and pneumonia are patchy and never have a ruler-straight top, so the white area is fluid. Bruised or collapsed lung may well lie behind it, and CT will show that.
  shows: air above a level of fluid in the right pleural space
- asks: whats the metal in his left shoulder | why would a 36 year old have that anchor | is that from the fall
  answer: The small anchor in the left glenoid is from earlier shoulder surgery, probably a labral repair for dislocation. It has nothing to do with this injury and needs no action unless that shoulder hurts.
  shows: a small metal anchor at the left glenoid
- asks: ct or drain first | is he safe to go to the scanner | does he really need a ct
  answer: He needs CT, because a fall that does this can also injure the spine, liver or aorta. Drain first if he is breathless, hypoxic or unstable; a stable patient can be scanned immediately with a skilled escort.
- asks: what pain relief should he have | does he need antibiotics with the drain | does it explain his pain
  answer: Pleural injury and possible rib fractures explain his pain, which needs regular analgesia and perhaps a regional block so that he can cough. Give antibiotic cover for the drain according to local trauma policy, and check an ECG.
- asks: when can the drain come out | how long will he be in | when can he fly
  answer: The drain can come out when the lung is up, bubbling has stopped and the output is small, usually after a few days. He should wait two weeks after confirmed resolution before flying.
- asks: how do i avoid missing the air | i only saw the effusion | whats the clue next time
  answer: Whenever the top of pleural fluid is dead straight, say to yourself that there must be air. Then go up the chest wall above the level until you find the lung's edge.
  shows: air above a level of fluid in the right pleural space
