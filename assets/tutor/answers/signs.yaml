# Model-written, and not reviewed by a radiologist. findings.yaml describes the form.

Opacity:
  terms: opacit(?:y|ies)|opacification|opaque|lucen(?:t|cy)|radiolucent
  note: An opacity, or shadow, is any area that is whiter than it should be, and a lucency is one that is darker. The words describe, and don't say what the cause is.
  what does ill defined mean | what is the difference between patchy and confluent | what does focal or diffuse mean | what does homogeneous mean | what do you mean by a patchy shadow | when is an opacity called confluent | explain focal and diffuse shadowing in plain words: Ill-defined means that you couldn't draw its edge. Patchy shadowing has gaps of normal lung, and confluent or homogeneous shadowing has none. Focal is in one place, and diffuse is widespread.
  what do medial and lateral mean | what does bilateral or ipsilateral mean | what does basal or perihilar mean | what is a hemithorax | what do basal and perihilar mean | which direction is medial on her film | what does it mean that the shadow is ipsilateral: Medial is towards the midline and lateral away from it. Basal is at the bottom of a lung, and perihilar around its root. Bilateral is on both sides, ipsilateral on the same side, and a hemithorax is one half of the chest.
  what words do I use to describe a white patch | how do I describe a shadow | how do i put this opacity into words | what should i say about that white area on her lung | which features of a shadow do i comment on: Describing an opacity
  why is bone white and air black | what does lucent mean | so white means dense and black means air | why does fluid look white | can you tell blood from pus or water on a film | why are the lungs dark | why do things come out different shades on xray | what are the basic radiographic densities | what makes an area dark rather than opaque: The five densities
  what does opacity mean | what is opacification | is a shadow white or black | is an opacity the same as consolidation | the report says she has an opacity what is that | is an opacity the same as a shadow | does opacified just mean whiter: An opacity, or shadow, is any area that is whiter than it should be. The word describes, and doesn't say what the cause is.
Silhouette sign:
  terms: silhouette
  note: Silhouette sign
  what does it mean when you can't see the edge of the heart | why does a border disappear | how do I tell which lobe it is in | why has her heart border vanished | explain the silhouette sign simply | what does a lost outline tell me: Silhouette sign
  why can I still see the heart border if there is consolidation | why is the diaphragm still visible | how is his heart edge sharp with a shadow over it | why is there no silhouette sign here | shouldnt her pneumonia blur the diaphragm outline: An outline is lost only if the dense lung touches it. A shadow in front of it or behind it overlaps it and leaves it sharp.
Air bronchogram:
  terms: bronchogram
  note: Air bronchogram
  what are dark branching tubes inside a white area | explain air bronchograms to me | why can i see his airways through the shadow | what does an air bronchogram in her lung tell me: Air bronchogram
Meniscus sign:
  terms: meniscus
  note: Meniscus sign
  why does fluid curve up at the side | why is the top of the fluid curved | what is the meniscus sign | why does her effusion climb up the chest wall | what makes that scooped meniscus on his fluid: Meniscus sign
Kerley B lines:
  terms: kerley|septal line
  note: Kerley B lines
  what are the little horizontal lines at the edge of the lung | what are kerley lines exactly | whats causing those short streaks by her lower ribs | what do his kerley b lines mean: Kerley B lines
Deep sulcus sign:
  terms: sulcus
  note: Deep sulcus sign
Bat's wing shadowing:
  terms: bat'?s? ?wing|butterfly
  note: Bat's wing shadowing
Upper lobe diversion:
  terms: diversion|cephali[sz]ation|redistribution
  note: Upper lobe diversion
Peribronchial cuffing:
  terms: cuffing
  note: Peribronchial cuffing
Sail sign:
  terms: sail
  note: Sail sign
Golden's S sign:
  terms: golden'?s?
  note: Golden's S sign
Veil and luftsichel signs:
  terms: veil sign|luftsichel
  note: Veil and luftsichel signs
Hilum overlay sign:
  terms: overlay sign
  note: Hilum overlay sign
Volume loss:
  terms: volume loss|los[st] (?:of )?volume
  in_cases: volume|pulled|drawn|shrunk\w*
  note: Volume loss
  how can I tell that a lung has shrunk | what are the signs of lost volume | has she lost volume on that side | what shows that his lung is smaller than it should be | what do you mean by volume loss: Volume loss
Mediastinal shift:
  terms: shift|shifted|deviat\w+
  in_cases: pushed|pulled|central|moved|displac\w+
  note: Mediastinal shift
  pulled towards it means collapse not fluid, right | if the mediastinum is drawn in is it volume loss | why is the windpipe off to one side | what pushes the trachea and what pulls it | does it shift towards or away | why is her trachea deviated | what does his mediastinal shift mean | is the mediastinum being shoved or dragged over: Mediastinal shift
Tension:
  terms: tension|tensioning
  note: Tension
  how do I tell if a pneumothorax is under tension | what is the difference between a simple and a tension pneumothorax | is his pneumothorax tensioning | what does tension look like on her film | what makes a collapsed lung a tension one: Tension
  what would tell me on the ward that it is turning into a tension | what should I watch for with a pneumothorax | could it get bigger | which obs would warn me shes tensioning | how will i know if his pneumothorax is getting dangerous | what should the nurses monitor overnight in case of tension: Watch for worsening breathlessness, falling saturations, a rising pulse and then a falling blood pressure, with that side silent. A shifted trachea comes late. Call for help at once, without waiting for a film.
Air-fluid level:
  terms: fluid level|hydro ?pneumothorax
  note: Air-fluid level
  does a flat top mean there is air in there too | why is the fluid level straight | why is the top of the fluid flat and straight | what does a horizontal level mean | what is an air fluid level | why does her fluid have a ruler straight top | does that flat fluid line mean theres air too: Air-fluid level
Cavity:
  terms: cavit\w+
  note: Cavity
  what is a hole in the lung with a thick wall | whats that ring with a dark middle in his lung | what does a lung cavity mean | what causes cavitation like hers: Cavity
Hyperinflation:
  terms: hyper ?(?:inflat|expan)\w+|over ?inflat\w+
  in_cases: inflated
  note: Hyperinflation
  how do I tell that the lungs are too big | what does copd look like | what does hyperinflated mean | why do his lungs look so long and large | what are the signs her chest is overinflated: Hyperinflation
Airspace and interstitial patterns:
  terms: interstitial|alveolar|airspace|reticul\w+
  note: Airspace and interstitial patterns
  what is the difference between alveolar and interstitial shadowing | what does reticular mean | is her shadowing airspace or interstitial | what does a fluffy versus a lacy pattern mean | how do i recognise an interstitial pattern: Airspace and interstitial patterns
Ground glass:
  terms: ground glass
  note: Ground glass is a haze through which the vessels can still be seen. It is mainly a CT term, and means that the airspaces are only partly filled.
Honeycombing:
  terms: honeycomb\w*
  note: Honeycombing is stacked rings of a few millimetres at the edges and bases of the lungs, in advanced scarring. A film may suggest it, but it takes CT to be sure.
  what is honeycombing | is that honeycombing | does she have honeycomb lung | what are those stacked little rings at his bases | can a plain film confirm honeycombing: Stacked rings of a few millimetres at the edges and bases of the lungs, in advanced scarring. A film may suggest it, but it takes CT to be sure.
Edges and calcium:
  terms: spicul\w+|lobulat\w+|calcif\w+|calcium
  note: Edges and calcium
  what does spiculated mean | what does lobulated mean | what is a spiky edge | what does a spiky outline on her lump mean | is a bumpy edge a bad sign | explain spiculation and lobulation to me: A spiculated edge has fine spikes running into the lung, and a lobulated one is bumpy. Both suggest uneven growth, and so raise the odds of cancer.
  how can i tell if it is calcified | how do you know a spot is calcium | is there calcium in her spot | does being that bright mean its calcified | how white does his nodule need to be for calcification: A spot that is as white as a rib or whiter, though it is only a few millimetres wide, is probably calcified. A film is often wrong about this, and CT is not.
  what makes a lump look cancerous | how can I tell if a round spot is benign or malignant | do the edges tell you if her lump is nasty | what do margin and calcium say about his nodule | which features make a round shadow look harmless: Edges and calcium
Subpulmonic fluid:
  terms: sub ?pulmon\w+
  note: Subpulmonic fluid lies between the lung and the dome, and imitates a high diaphragm whose peak is further out than usual. Ultrasound, or a film with the patient lying on that side, proves it.
  how would i prove it is fluid and not a high diaphragm | fluid or just a raised dome | what test tells fluid from a high diaphragm | could there be fluid hiding under her lung | how do i confirm a subpulmonic effusion | is his high dome really subpulmonary fluid: Subpulmonic fluid lies between the lung and the dome, and imitates a high diaphragm whose peak is further out than usual. Ultrasound, or a film with the patient lying on that side, proves it.
Rigler's sign:
  terms: rigler\w*|continuous diaphragm|football sign
  note: In Rigler's sign both sides of the bowel wall are seen, because there is gas outside it too. A diaphragm that can be followed right across under the heart also means gas where there should be none.
Composite shadows:
  terms: composite|summation|overlap\w*|end on
  note: Where ribs and vessels cross they make a false spot, whose every edge belongs to one of them, and a vessel seen end on makes a sharp dot. A real lesion has an edge of its own.
  how do I know it is not just a rib | could it be overlapping ribs or a bone island | what is a composite shadow | is that calcified cartilage | how do I tell first rib cartilage from a nodule at the apex | is that spot just where her ribs cross | could his lesion be normal things overlapping: Where ribs and vessels cross they make a false spot, whose every edge belongs to one of them. A real lesion has an edge of its own. The first rib's cartilage often calcifies, and is a common false alarm at the apex.
Normal variants:
  terms: variant|incidental\w*
  note: A variant is a harmless difference between people, and an incidental finding is a real one that has nothing to do with the complaint. Mention either briefly if it could be mistaken for disease, or needs a plan of its own.
