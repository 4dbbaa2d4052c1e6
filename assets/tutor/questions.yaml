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
Cardiothoracic ratio: how wide is the heart allowed to be | how do you measure if the heart is too big | how do I measure the heart correctly | what is a normal heart size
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
  asks: what is the curved edge over the upper outer lung | is that the shoulder blade | how do I tell the scapula from a lung edge | how do I tell the scapula's edge from a pneumothorax | could that line be only the scapula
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
What a normal film can miss:
  asks: can he still have pneumonia if the x-ray is normal | does a normal film exclude infection | could a tiny pneumothorax be there and not show | should I repeat the film later if it is normal | could a small cancer be missed on a normal film | if it is normal why does the patient have symptoms | does he need a ct even though the film is normal | could it still be a pe | can a normal x-ray exclude infection in a patient with fever
  text: A normal film can miss early pneumonia, above all in the immunosuppressed, a small or delayed pneumothorax, a small tumour and a rib fracture, and it doesn't show a clot, asthma or angina. If suspicion stays, the film is repeated or CT is done.
Lung or pleura:
  asks: how do I tell if it is coming from the pleura or the lung | what does the angle with the chest wall tell you | is it pleural based or in the lung
  text: A lesion in the lung meets the chest wall at an acute angle, and has an edge all round. One from the pleura or the wall meets it at an obtuse angle, and is sharp on one side only. CT settles it.
Staging:
  asks: would that change the staging | what stage is it | can you stage cancer from an x-ray | does rib destruction matter | has it spread | is it operable
  text: A film can't stage a cancer. That takes CT, and often PET and a biopsy. Greater size, invasion of a rib or the chest wall, large nodes, an effusion and further nodules all raise the stage.
Metastases:
  asks: what is a metastasis | how do I tell a metastasis from a primary | could it be a met rather than a new primary | what are cannonballs
  text: A metastasis is cancer that has travelled from where it began. In the lungs they are usually several, round and smooth, and a primary is more often single and spiky. One alone can be either, and only tissue tells.
Following a nodule:
  asks: what size of nodule needs follow up | what are the fleischner guidelines | how long do you follow a nodule for | does a calcified nodule need follow up | is a granuloma anything to worry about
  text: Old films come first. A nodule that is densely calcified, or solid and unchanged for two years, is taken as benign. Any other has CT, and is followed by its size and the patient's risk, though those rules don't hold for someone with a known cancer.
How much fluid:
  asks: how much fluid is in there | how many litres is the effusion | can you estimate the volume of an effusion
  text: A film gives only a rough idea. About 200 mL blunts the angle, about 500 mL hides the dome, and fluid up to the hilum is well over a litre. Ultrasound estimates it better.
Sampling fluid:
  asks: do I need to tap it if it is bilateral | when do you tap an effusion | what do you send pleural fluid for | should I tap it or give diuretics first
  text: Fluid on both sides in plain heart failure is usually treated first, and sampled only if it stays. Fluid on one side, very unequal fluid, fever or pain call for a sample, which goes for protein, LDH, pH, culture and cytology.
Unequal effusions:
  asks: why is one effusion bigger than the other | why is the left one so much bigger than the right | does it matter that it is only on one side | can heart failure give a one sided effusion
  text: Heart failure gives fluid on both sides, often a little more on the right. Fluid on one side only, or much more on the left, makes infection, cancer or an embolism likelier.
Empyema:
  asks: could it be an empyema | what does loculated mean | how do I know if the fluid is infected | what is a parapneumonic effusion
  text: Fluid beside a pneumonia can turn to pus, an empyema. It tends to be loculated, or trapped in pockets, so that it bulges from the chest wall and doesn't run to the base. Ultrasound and a sample decide.
What lies under fluid:
  asks: could there be something hiding under the effusion | can you judge the heart size with an effusion | is the lung underneath collapsed
  text: Fluid squeezes the lung beneath it, and hides whatever is there, the heart's edge included. That is why the film is repeated, or CT is done, once it has gone.
Looking after a drain:
  asks: should the drain be bubbling | is it ok to clamp the drain | what does swinging mean | when can the drain come out
  text: Swinging shows that a drain is open to the pleural space, and bubbling that air is still leaking. A bubbling drain is never clamped, as that can cause tension. Clamping and removal are for the team that placed it.
A drain's side hole:
  asks: what is a side hole | what is the gap in the line on the drain | how do I know the drain is in the right place
  text: A drain has holes near its tip, and the last shows as a gap in its white stripe. That gap must lie inside the ribs, or air leaks into the chest wall. The tip usually points up for air and down for fluid.
Using a line:
  asks: can the nurses use the line | is the picc safe to use | can we give antibiotics through the line | why does the tip position matter | what if the line is too far in
  text: A central line should end in the lower superior vena cava, or where that meets the atrium. Deeper, it can upset the rhythm, and higher, it clots more. Whoever is responsible for the patient signs it off, after checking the film for a pneumothorax.
Signs of tension at the bedside:
  asks: what would tell me on the ward that it is turning into a tension | what should I watch for with a pneumothorax | could it get bigger
  text: Watch for worsening breathlessness, falling saturations, a rising pulse and then a falling blood pressure, with that side silent. A shifted trachea comes late. Call for help at once, without waiting for a film.
Finding a lung edge:
  asks: how do I see the lung edge | any tips for spotting a small pneumothorax | what is the visceral pleural line | why are there no lung markings beyond it
  text: Zoom in on each apex, and look between the ribs for a hair-thin white line that curves with the chest wall. Beyond it there is only air, so there are no vessels. Inverting the film can help.
False cardiomegaly:
  asks: how do you know it is not just a fat pad or a poor breath | what makes the heart look falsely big | what is an epicardial fat pad | is a borderline ratio really abnormal | could it just be the projection
  text: An AP film, a shallow breath, rotation and a sunken sternum all widen the heart, so check those first. A fat pad is fainter than the heart, whose edge shows through it. The limit of a half is a convention, and a ratio just over it is a prompt, not a diagnosis.
Which chamber:
  asks: is there any sign of left atrial enlargement | what is a double heart border | what does a splayed carina mean | can you tell which chamber is enlarged
  text: A large left atrium gives a second right border, a splayed carina and a bulge below the left hilum. A large left ventricle takes the apex down and out, and a large right one lifts it. An echocardiogram is far more reliable.
A large heart and failure:
  asks: does a big heart mean heart failure | can you have heart failure with a normal sized heart | is he in failure
  text: Size and failure are separate things. A large heart with clear lungs isn't in failure on the film, and a sudden failure can flood the lungs while the heart is still small.
The aorta:
  asks: what is an unfolded aorta | is the aorta too big | does aortic calcification matter | could it be a dissection or an aneurysm
  text: With age the aorta lengthens, unfolds and calcifies, which makes the knuckle stand out. A film can't measure it or exclude a dissection, so pain or a change from an old film calls for CT.
Infection in the immunosuppressed:
  asks: could this be pcp | what infections do immunosuppressed patients get | could it be fungal | what does pneumocystis look like
  text: Ordinary bacteria are still the commonest. Pneumocystis gives a fine haze spreading from both hila, and fungi give nodules or cavities. The film can be normal in any of them, so CT is used early.
Which germ:
  asks: can you tell which organism it is | is it typical or atypical pneumonia | could it be aspiration | can you tell it is infection from the film alone
  text: A film shows that airspaces are filled, and not with what. Fever and cough make it pneumonia, and cultures name the germ. Aspiration favours the lowest parts of the lungs, more on the right.
The six-week film:
  asks: why repeat the film in six weeks | why do you follow up pneumonia | what if it has not cleared on the repeat film
  text: Pneumonia takes weeks to clear from a film, and can hide the tumour that caused it. So smokers and those over 50 have another at about six weeks, and CT if the shadow is still there.
Severity of pneumonia:
  asks: what is curb 65 | does the x-ray tell you how severe the pneumonia is
  text: Severity is judged at the bedside, as in CURB-65, which counts confusion, urea, breathing rate, blood pressure and age. On the film, several lobes, fluid or a cavity are bad signs.
Which lobe:
  asks: how do I tell middle lobe from lower lobe | is that the lingula or the lower lobe, and how do you tell | which border goes with which lobe | how can you tell the lobe on a frontal film
  text: A lost right heart border means the middle lobe, and a lost left one the lingula. A lost dome means the lower lobe. If no border is lost, one view gives only the zone.
Bands at the bases:
  asks: what is plate or linear atelectasis | how do I tell atelectasis from a scar | why do people get atelectasis after surgery | does a bit of atelectasis matter
  text: A thin band at a base is a strip of lung that has closed, usually from shallow breathing. It comes and goes within days, where a scar stays the same on old films. Alone it seldom matters.
Asbestos:
  asks: could it be mesothelioma | what do pleural plaques look like | what does asbestos do on an x-ray
  text: Asbestos leaves plaques on the pleura, often calcified and on both sides. Mesothelioma gives lumpy thickening around one lung, usually with fluid. It takes CT and a biopsy to diagnose.
Overlapping ribs:
  asks: how do I know it is not just a rib | could it be overlapping ribs or a bone island | what is a composite shadow | is that calcified cartilage | how do I tell first rib cartilage from a nodule at the apex
  text: Where ribs and vessels cross they make a false spot, whose every edge belongs to one of them. A real lesion has an edge of its own. The first rib's cartilage often calcifies, and is a common false alarm at the apex.
A bulky hilum:
  asks: how do I tell hilar nodes from the pulmonary artery | how do I know if a hilum is enlarged | is the hilum too big or just the artery
  text: A normal hilum has a hollow outer edge, with vessels running out of it, and is as dense as the other. Nodes make it lumpy, convex or denser.
Shunts:
  asks: what is a vp shunt | could the shunt be infected | does the shunt matter
  text: A ventriculoperitoneal shunt drains fluid from the brain to the abdomen, under the skin of the chest. A film shows only whether it is unbroken. It can be infected and still look normal.
After a biopsy or a line:
  asks: what complications do you look for after a biopsy | what should I check after a line goes in | what would you worry about after a chest procedure | what would you worry about in someone with a drain
  text: After any needle or tube in the chest, look for air in the pleural space or the soft tissues, new fluid, and bleeding into the lung, and check where each tip lies.
Contrast and other scans:
  asks: does the ct need contrast | what is a pet scan for | would an mri help | what kind of ct would you ask for
  text: CT for a mass, nodes, the pleura or the vessels uses contrast, and CT for a small nodule or for fibrosis doesn't. PET shows whether a lesion is active and has spread. MRI has little part in the lungs.
The urgent referral:
  asks: what is a two week wait | who do I refer a lung mass to | what is the mdt
  text: A film that suggests cancer goes by the urgent cancer pathway to the chest physicians, with CT first. A multidisciplinary team then decides on biopsy and treatment.
Telling a patient:
  asks: how do I break bad news about this | should I say the word cancer to the patient
  text: Find out what they know and want to know. Say plainly that there is a shadow, that it has several possible causes, cancer among them, and that a scan comes next. Don't give a diagnosis from a film.
Hilum, the program:
  asks: who or what is hilum and why should I trust its measurement | how does the software measure the ratio | how accurate is your measurement
  text: Hilum is this program's name. It measures the ratio from outlines of the heart and lungs that a model draws, which can be a little out, so check it with the Ruler.
Silhouettes that survive:
  asks: why can I still see the heart border if there is consolidation | why is the diaphragm still visible
  text: An outline is lost only if the dense lung touches it. A shadow in front of it or behind it overlaps it and leaves it sharp.
Why things are missed:
  asks: why did I miss it | why did I go for the wrong thing | why do radiologists miss things
  text: Most misses are of three kinds. The eye never reached it, passed over it, or stopped and dismissed it. Bold normal structures draw the eye from faint disease, so a fixed search, side against side, is the cure.
A child's film:
  asks: do I read a child's film differently from an adult's | is the heart size limit the same in children | what is the thymus
  text: The search is the same. In infants the thymus widens the upper mediastinum, and the heart may span up to 0.6 of the chest. From school age the adult limit of a half applies, and open growth plates are normal.
A wide mediastinum:
  asks: how wide should the mediastinum be | is the mediastinum wide | can an x-ray rule out a dissection | how do I judge the mediastinum
  text: At the aortic knuckle it is usually under 8 cm on a PA film, and under a third of the chest. An AP, supine or rotated film widens it. A normal width doesn't exclude a dissection, which needs CT.
Lymphangitis:
  asks: how do I tell oedema from lymphangitis | could it be lymphangitis carcinomatosa
  text: Both give septal lines. Cancer in the lymphatics is often lopsided and nodular, with a normal heart, and doesn't clear with treatment for fluid. Oedema is even, and changes within days.
Other causes of a large heart:
  asks: can anaemia make the heart big | can high blood pressure or thyroid disease enlarge the heart | can an athlete or a pregnant woman have a big heart
  text: Whatever makes the heart work harder for long can enlarge it, such as severe anaemia, high blood pressure, an overactive thyroid, kidney failure, pregnancy or hard training.
A raised dome:
  asks: why is the diaphragm so high | is that phrenic nerve damage | what causes a raised hemidiaphragm | what is an eventration
  text: A dome rises when the lung above has lost volume, as after a resection, when its phrenic nerve is weak, when its muscle is thin, or when something pushes from below. Old films and a sniff test under ultrasound tell which.
The breathing tube:
  asks: how far above the carina should the ett be | where should the endotracheal tube tip be | what happens if the tube is too far in | how do I find the carina
  text: Its tip should lie about 5 cm above the carina, give or take 2, with the neck straight. The carina is where the dark trachea forks, near the level of the aortic knuckle. Too far in, the tube enters the right main bronchus and the left lung collapses.
Other tests for the symptoms:
  asks: should I get an ecg and troponin | what bloods would you send | would you do a d dimer | does the finding explain the chest pain or is it incidental | can I ignore it as incidental
  text: The film is only one test. A slight finding seldom explains a marked symptom, so chest pain or breathlessness still gets its own work-up, such as an ECG and blood tests, and the finding still goes in the report.
Pancoast tumour:
  asks: what is a pancoast tumour | could it be a pancoast
  text: A cancer at the very top of the lung, which can invade ribs and nerves, giving arm pain and a drooping eyelid. Look for one apex that is whiter than the other.
