# Male, 66. Known cancer, with abdominal pain and a cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3678178322
answers:
- asks: what do i do next | how should i manage him | can he go home
  answer: Examine his abdomen and check observations, blood count, liver tests, lipase, calcium and lactate. The atelectasis needs only analgesia and deep breathing, but he shouldn't go home until the abdominal pain has been properly assessed.
- asks: do i need to call the surgeons | how urgent is this | who should i ring
  answer: The film alone doesn't call for a surgeon, but guarding, severe pain or shock does, immediately. Tell acute oncology today, and give antibiotics within the hour if he could have neutropenic sepsis.
- asks: does he need a ct | should i repeat the film | would a decubitus view help
  answer: Get CT if you suspect perforation or the pain is significant and unexplained, as it is far better than further plain views. The atelectasis itself needs another film only if his chest symptoms persist.
- asks: what do i tell him | how do i explain the result | he asks if something has burst
  answer: 'You could say: "The X-ray shows a small strip of lung that isn''t fully open, and no clear sign of a leak from the bowel. We still need to explain your pain, which may mean a scan, and we''ll check your port."'
- asks: why has he got atelectasis | what caused the band | why is the right base not expanding
  answer: Abdominal pain is probably making him breathe shallowly, so a strip of basal lung has closed. Retained mucus, or something beneath the right dome such as an enlarged liver, could contribute.
  shows: a curved band of atelectasis above the right dome
- asks: whats causing his abdominal pain | does the film explain his symptoms | whats the differential for the pain
  answer: The film doesn't explain his pain, and the atelectasis is probably a result of it. With cancer, consider obstruction, constipation, liver deposits, biliary disease, pancreatitis, treatment-related colitis and high calcium, as well as perforation.
- asks: why isnt that free gas | convince me its not pneumoperitoneum | whats the dark crescent on the right
  answer: The dark crescent contains lung markings, so it is lung lying between a band of atelectasis and the true dome. The band also peaks and varies in thickness, whereas a diaphragm lifted by gas is a smooth, even arc.
  shows: a curved band of atelectasis above the right dome
- asks: does this rule out perforation | could he still have perforated | how good is an erect film for free air
  answer: A chest film misses a substantial minority of perforations, so it can't rule one out. Steroids and chemotherapy can also mask the signs, so get CT if the story or examination worries you.
- asks: could it be chilaiditi | is that bowel above the liver | might it be a subphrenic abscess
  answer: Interposed colon would show haustral folds, and a gas-containing abscess usually has a fluid level, both beneath the dome. This dark space contains lung vessels and lies above the true diaphragm.
  shows: a curved band of atelectasis above the right dome
- asks: could it be pneumonia | does he need antibiotics for the cough | why is he coughing
  answer: A narrow curved band is atelectasis rather than pneumonia, and his cough may be viral, reflux or treatment-related. Give antibiotics for clinical infection, and immediately if he is febrile or unwell after recent chemotherapy.
  shows: a curved band of atelectasis above the right dome
- asks: could it be a pe | is the band an infarct | should i get a ctpa
  answer: Embolism can cause basal atelectasis and upper abdominal pain, and cancer raises his risk. The band is non-specific, so request CT angiography if he has pleuritic pain, breathlessness, hypoxia or unexplained tachycardia.
- asks: is the band a metastasis | could it be tumour | has the cancer spread to the lung
  answer: A curved band isn't the shape of a metastasis, which is usually round. Small deposits can be invisible on a film, though, so rely on CT for staging and investigate if the band persists or thickens.
  shows: a curved band of atelectasis above the right dome
- asks: is the loop in the line a problem | would you give chemo through it | can i use the right port
  answer: The right catheter loops in the neck, but its tip is well placed in the lower superior vena cava. Use it only if it aspirates and flushes freely without pain or swelling, and have the vascular access team review it before chemotherapy.
  shows: an accessed right port, with a loop in the neck and its tip in the lower superior vena cava
- asks: why has the catheter looped | does the loop need fixing | what if the port wont flush
  answer: The loop probably formed at insertion or as slack catheter shifted, and old films will show whether it is new. If flow is poor, don't force it; stop and request a contrast study, as it may need revising.
  shows: an accessed right port, with a loop in the neck and its tip in the lower superior vena cava
- asks: why does he have two ports | whats the device on the left | is one of them a pacemaker
  answer: Both devices are venous ports, and the history doesn't say why he has two. One may have replaced a port that stopped working, or a treatment may need two separate routes, so check his records.
  shows: a left port, whose catheter fades over the mediastinum
- asks: can i use the left port | where does the left catheter end | is the left line broken
  answer: The left catheter fades over the mediastinum, so its tip can't be confirmed, though that doesn't mean it is broken. Check earlier imaging and why the other port is the one accessed before you use it.
  shows: a left port, whose catheter fades over the mediastinum
- asks: what does accessed port mean here | is there a needle in the right port | could the port be infected
  answer: The right port has a needle in it, so it is in current or recent use. A film can't show infection; inspect the site, and take paired port and peripheral cultures if he has fever or rigors.
  shows: an accessed right port, with a loop in the neck and its tip in the lower superior vena cava
- asks: whats the white spot at the top left | is that a nodule under the left clavicle | is the first rib abnormal
  answer: That density is calcified cartilage at the front of the left first rib, a normal change with age. It lies in line with the rib end and needs no follow-up.
  shows: calcified first costal cartilage on the left
- asks: what cancer does he have | is he on chemotherapy | can you tell the primary
  answer: The history doesn't name his cancer, and the film doesn't reveal it. An accessed port suggests current treatment, so find out which drugs, since some cause neutropenia, colitis or bowel perforation.
- asks: how do i avoid this trap next time | how do i find the real diaphragm | tips for mimics of free air
  answer: Magnify the crescent and look for vessels within it, then follow the white line to both ends. A true dome is smooth and even, while atelectasis thickens, peaks or fades out in the lung.
  shows: a curved band of atelectasis above the right dome
