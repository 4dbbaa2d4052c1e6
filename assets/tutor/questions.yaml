# The questions that each note answers, parted by "|". A note is offered to a learner only for a question like these,
# or for one that names it. An entry with a `text` is a note of its own: model-written, and not reviewed by a radiologist.

A system for reading: what order should I look at things in | what does abcde stand for | is there a mnemonic for reading a chest x-ray
Review areas: which bits do people usually overlook | where do findings hide | what are the review areas
Describing an opacity: what words do I use to describe a white patch | how do I describe a shadow
Writing a report: what goes in the impression and what in the findings | how is a report laid out
The five densities: why is bone white and air black | what does lucent mean | so white means dense and black means air | why does fluid look white | can you tell blood from pus or water on a film | why are the lungs dark
Left and right: is the left of the picture the patient's left | which side is which on the film | why are left and right swapped | do you mean my left or the patient's left
Satisfaction of search: I found one thing and stopped looking, is there a name for that
Earlier films: why compare with old films
Limits of a chest film: can a normal x-ray exclude a clot | can the film be normal and the patient still have something serious | can you see a pulmonary embolism on a chest x-ray | does a normal film rule out cancer
Film quality: how do I judge whether a film is adequate | what does ripe stand for
PA and AP: why does the heart look bigger on a portable film | what is the difference between ap and pa | can you judge heart size on an ap film | why does the projection matter
Rotation: how can I tell that the patient was turned | how do I check rotation | why does rotation matter
Inspiration: how do I know if they took a big enough breath | how many ribs should I see | do I count anterior or posterior ribs
Exposure: how do I judge whether a film is too dark or too pale | what is good penetration
Supine films: where does air or fluid go when the patient is lying flat | how does it look different on a supine film
The lateral film: when is a side view useful | would a lateral help
Zones and lobes: is the lower zone the same as the lower lobe | how many lobes are there | why say zone and not lobe | where does each zone start and end
Hilum: what is the hilum | which hilum is higher | what are the white lumps on either side of the heart | what is the root of the lung | what is the white blob next to the heart in the middle of the lung
Trachea and carina: what is the black stripe down the middle | where does the windpipe split | why do tubes go down the right bronchus
Heart borders: which chamber makes the right heart border | what makes up the edges of the heart
Mediastinum: what is the bump at the top left of the heart | what is the aortic knuckle | what is the knob beside the spine above the heart | what is the white stuff in the middle of the chest | is that the aorta
Diaphragm: why is the right dome higher than the left | what is the dark bubble under the left lung | is gas under the left diaphragm normal | is that the stomach | what is the white area under the right lung
Costophrenic angle: what is the corner where the diaphragm meets the ribs | how much fluid is needed before it shows | what does blunting mean
Lung markings: what are the branching white lines in the lungs | what are all the streaks | what are the little white dots near the middle | should vessels reach the edge of the lung
Pleura: what is the pleural space | what is the lining of the lung
Ribs: how do I tell the front of a rib from the back | how do I look for a broken rib
Cardiothoracic ratio: how wide is the heart allowed to be | how do you measure if the heart is too big | what is a normal heart size
Silhouette sign: what does it mean when you can't see the edge of the heart | why does a border disappear | how do I tell which lobe it is in
Air bronchogram: what are dark branching tubes inside a white area
Meniscus sign: why does fluid curve up at the side | why is the top of the fluid curved
Kerley B lines: what are the little horizontal lines at the edge of the lung
Volume loss: how can I tell that a lung has shrunk | what are the signs of lost volume
Mediastinal shift: why is the windpipe off to one side | what pushes the trachea and what pulls it | does it shift towards or away
A white hemithorax: one whole side is white, what could it be
Tension: how do I tell if a pneumothorax is under tension | what is the difference between a simple and a tension pneumothorax
Air-fluid level: why is the top of the fluid flat and straight | what does a horizontal level mean
Cavity: what is a hole in the lung with a thick wall
Airspace and interstitial patterns: what is the difference between alveolar and interstitial shadowing | what does reticular mean
Hyperinflation: how do I tell that the lungs are too big | what does copd look like
Heart failure: what are the signs of heart failure on a film | what is the abcde of heart failure
Edges and calcium: what makes a lump look cancerous | how can I tell if a round spot is benign or malignant
Free air under the diaphragm: what does a perforated bowel look like | how do I tell free gas from the stomach bubble
Skin folds: how do I tell a skin fold from a pneumothorax | what line looks like a pneumothorax but isn't
Nipple and breast shadows: how do I tell a nipple from a nodule | are those breast shadows | is that a nipple
Tubes and lines: where should the breathing tube end | how do I know that the feeding tube is in the stomach | where should a central line end | when is an ng tube safe to feed

Opacity:
  asks: what does opacity mean | what is opacification | is a shadow white or black | is an opacity the same as consolidation
  text: An opacity, or shadow, is any area that is whiter than it should be. The word describes, and doesn't say what the cause is.
Gravity:
  asks: does fluid always sink to the bottom | why does air go to the top | why is an effusion at the base | does the fluid move when the patient moves
  text: In the pleural space, free fluid sinks and air rises. Upright, look for fluid at the base and air at the apex. Either can be trapped elsewhere by adhesions.
Radiation:
  asks: how much radiation is a chest x-ray | what is the radiation dose of one of these | is an x-ray dangerous | is a chest x-ray safe in pregnancy
  text: One frontal film gives about 0.02 mSv, which is a few days of natural background. A chest CT gives a few hundred times more.
Film or CT:
  asks: why not just do a ct | what does ct show that an x-ray can't | how small a thing can an x-ray show
  text: A film is quick, portable and low in dose, but it lays everything on top of everything else, and often misses what is under a centimetre. CT separates the layers.
Ports:
  asks: what is a port for | what is a portacath | how do I tell a port from a pacemaker
  text: A port is a small chamber under the skin, with one soft catheter that ends in the superior vena cava. It is for repeated infusions, such as chemotherapy. A pacemaker is larger and denser, and its metal leads go on into the heart.
Pacemakers:
  asks: what does a pacemaker look like | where should pacemaker leads go | how do I tell a pacemaker from a defibrillator
  text: A pacemaker is a metal box below a clavicle, with leads to the right ventricle and often the right atrium. A defibrillator's lead has thick coils on it. Check that each lead is unbroken.
Sternal wires:
  asks: what are the little wire loops down the middle | what are sternotomy wires | what are surgical clips
  text: A row of wire loops in the midline closes the breastbone after heart surgery. Small metal clips nearby mark a bypass graft or other surgery.
Things outside the patient:
  asks: what are ecg leads and stickers on a film | how do I tell that something is outside the body | is that jewellery or a bra clip | what is an artefact
  text: Monitoring leads, buttons, jewellery, hair and clothing all cast shadows. They have sharp, made edges, or run on beyond the chest without following any anatomy.
Chest drains:
  asks: where should a chest drain be | what does a chest drain look like
  text: A drain enters between the ribs and has a dense stripe, with a gap at its last side hole. That hole must lie inside the ribs.
Markers:
  asks: what is the letter in the corner | what does the L or R on the film mean
  text: The radiographer's marker gives the patient's side, and often says how the film was taken, such as AP, portable or supine.
The scapula:
  asks: what is the curved edge over the upper outer lung | is that the shoulder blade | how do I tell the scapula from a lung edge
  text: The inner edge of the scapula often lies over the upper lung as a straight line. You can follow it out of the chest into the rest of the bone, and vessels carry on past it.
Vessels seen end on:
  asks: how do I tell a vessel from a nodule | what is an end-on vessel
  text: A vessel that points at you makes a small, sharp dot near the hilum. It is no wider than the vessels beside it, and often has the ring of a bronchus next to it.
Transudate and exudate:
  asks: what is the difference between a transudate and an exudate | what are light's criteria | can the film tell what kind of fluid it is
  text: A transudate is thin fluid pushed out by pressure, and an exudate is rich in protein and leaks from diseased pleura. Light's criteria tell them apart on a sample. They look the same on a film.
Two kinds of collapse:
  asks: is a collapsed lung the same as a pneumothorax | is collapse the same as atelectasis
  text: Radiologists say collapse, or atelectasis, for lung that has lost its air, and that looks white. Patients say collapsed lung for a pneumothorax, where air outside the lung looks black.
Tuberculosis:
  asks: what does tb look like on a chest x-ray | how do I recognise tuberculosis
  text: It favours the upper zones, as patchy shadowing that may cavitate, and later as scars and calcium. It can also give large nodes, an effusion or countless tiny dots. Only sputum or tissue proves it.
Viral pneumonia:
  asks: what does covid look like on a chest x-ray | can you tell viral from bacterial pneumonia
  text: Viruses, COVID-19 among them, tend to give hazy patches in both lungs, and bacteria one dense area. They overlap too much for a film to name the germ.
Sizing a pneumothorax:
  asks: how do you measure a pneumothorax | when is a pneumothorax large
  text: Measure from the lung's edge to the chest wall, level with the hilum. Over 2 cm is called large, though how the patient is matters more than the size.
Devices in a report:
  asks: do lines and devices count as abnormal | should I mention a pacemaker in the report | is a film with a line still normal
  text: Report every device, and where its tip lies. One that is well placed isn't a disease, so here such a film still counts as normal.
Words in a history:
  asks: what does orthopnoea mean | what is haemoptysis | what does pleuritic mean | what is dyspnoea
  text: Dyspnoea is breathlessness, and orthopnoea is breathlessness on lying flat. Haemoptysis is coughing up blood. Pleuritic pain is sharp, and worse on breathing in.
Kinds of central line:
  asks: what is the difference between a port and a picc | what is a picc | what is a hickman line
  text: All end in a great vein near the heart. A PICC comes in from the arm, an ordinary central line from the neck or under the clavicle, and a tunnelled line through the skin of the chest. A port lies wholly under the skin.
Checking a feeding tube:
  asks: what ph is safe for an ng tube | can I start the feed | who can sign off an ng tube | can we still use the tube
  text: A tube is used only once its place has been confirmed, by an acid aspirate or by a film, and by someone whom your hospital has trained to do so. Follow your local policy, and if in any doubt, don't use it.
Expiratory films:
  asks: would an expiratory view help | why is the film taken on inspiration
  text: Films are taken on a full breath, which spreads the lungs out. One on breathing out adds little, even for pleural air, but can show air trapped behind an inhaled object.
Bullae:
  asks: how do I tell a bulla from a pneumothorax | what is a bulla
  text: A bulla is a thin-walled air space within the lung, and its wall curves away from the ribs. The edge of a pneumothorax runs alongside them. When it is unclear, CT decides.
Honeycombing:
  asks: what is honeycombing | is that honeycombing
  text: Stacked rings of a few millimetres at the edges and bases of the lungs, in advanced scarring. A film may suggest it, but it takes CT to be sure.
Lung injury or heart failure:
  asks: how do I tell ards from heart failure | what is ards
  text: ARDS is oedema from leaking capillaries. It is patchier and reaches the edges of the lungs, usually with a normal heart and without septal lines or much pleural fluid. The story separates them better than the film does.
Pericardial fluid:
  asks: could it be fluid round the heart | how do I tell a pericardial effusion from a big heart
  text: A film can't separate them. A globular heart that has grown quickly, with clear lungs, suggests fluid, and an echocardiogram settles it.
Spellings:
  asks: is edema the same as oedema | which spelling should I use
  text: Oedema and edema are one word, in British and American spelling, as are haemothorax and hemothorax. Either is accepted here.
Overcalling:
  asks: how do I stop overcalling | how do I know if something is real or normal
  text: Before you call a shadow, trace its whole edge, and see whether the other side has the same. If it is made of ribs and vessels that you can follow through it, it is overlap.
