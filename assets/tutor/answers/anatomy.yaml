# Model-written, and not reviewed by a radiologist. findings.yaml describes the form.

Hilum:
  terms: hil(?:um|a|ar|us)|lung root
  in_cases: perihilar
  note: Hilum
  why is the left hilum higher | is it normal for the left hilum to be higher | is it bad if one hilum is higher | what if the right hilum is higher | her left hilum sits above the right, is that ok | should both lung roots be at the same level | how much height difference between the hila is allowed: The left hilum is normally level with the right or up to 2 cm higher, because its artery arches over the main bronchus. A right hilum that is the higher has been pulled up, or the left pulled down.
  why does one hilum look bigger | can rotation make a hilum look bulky | why do i keep overcalling the hilum | the hila always look big to me | his right hilum looks chunkier than the other one | could being twisted make one lung root stand out | the two sides dont match in size, is that normal: Normal hila vary a great deal, and a slight turn of the patient uncovers one and hides the other. Trust a lumpy outline, extra density or a change from an old film more than size.
  what makes up the hilar shadow | why can't you see the bronchi or nodes at the hilum | what am i actually seeing at the hilum | is the white at the lung root just blood vessels | do normal glands add to that shadow: A hilum's shadow is almost all pulmonary artery and vein. The bronchi hold air and normal nodes are too small, so neither adds to it.
  what is the hilum | which hilum is higher | what are the white lumps on either side of the heart | what is the root of the lung | what is the white blob next to the heart in the middle of the lung | remind me what hilum means | what are the lung roots exactly | whats the bit where vessels enter each lung called: Hilum
  how do I tell hilar nodes from the pulmonary artery | how do I know if a hilum is enlarged | is the hilum too big or just the artery | is that bulky hilum glands or just a vessel | what would swollen nodes at the lung root look like | when do i call his hila too big: A normal hilum has a hollow outer edge, with vessels running out of it, and is as dense as the other. Nodes make it lumpy, convex or denser.
Trachea and carina:
  terms: trachea|tracheal|windpipe|carina|main bronchus|airway
  in_cases: shift\w*|midline
  note: Trachea and carina
  is the trachea deviated or is it rotation | how do i tell if the trachea is central | is it normal for the trachea to be a bit to the right | is his windpipe really shifted or is he just turned | what do i line the trachea up against | it leans slightly right, is that a true shift: The trachea should overlie the spinous processes, and bends a little to the right at the aortic arch. If the clavicles are uneven about the spine, rotation is the likelier cause of a shift.
  what is the black stripe down the middle | where does the windpipe split | why do tubes go down the right bronchus | whats that dark tube running down from her neck | where do i find the carina | at what level does the trachea fork: Trachea and carina
Mediastinum:
  terms: mediastin(?:um|al)|paratracheal
  note: Mediastinum
  what is the mediastinum | what is in the mediastinum | what does mediastinum mean | explain mediastinum in simple words | which organs sit in the mediastinum | what lives in the space between the lungs: The mediastinum is the middle of the chest, between the lungs. It holds the heart, the great vessels, the trachea, the oesophagus and lymph nodes.
  what is the paratracheal stripe | what is the azygos vein | what is the bump beside the trachea on the right | how thick can the right paratracheal line be | where would i find the azygos | whats the thin white band beside his windpipe: The right wall of the trachea shows as a stripe under 4 mm thick, which ends below in the small oval of the azygos vein. Thickening there suggests nodes.
  what is the aortopulmonary window | what are the moguls | what are the bumps down the left side | where do i look for the ap window | talk me through the bumps down the left mediastinal edge | whats the dip just under the knuckle: From above, the left edge is the aortic knuckle, a hollow called the aortopulmonary window, the pulmonary trunk, the left atrial appendage and the left ventricle. Nodes fill the hollow in.
  what is the differential for a paratracheal mass | what causes a mediastinal mass | what are the four ts: Beside the trachea, the usual cause is enlarged nodes, from lung cancer, lymphoma, tuberculosis or sarcoidosis, and then a goitre or a vessel. In front of the heart, think of thymus, thyroid, teratoma and lymphoma.
  what is the bump at the top left of the heart | what is the aortic knuckle | what is the knob beside the spine above the heart | what is the white stuff in the middle of the chest | is that the aorta | whats that round knob above her heart | is that bulge by the spine the aortic arch | what does aortic knob refer to: Mediastinum
  how wide should the mediastinum be | is the mediastinum wide | can an x-ray rule out a dissection | how do I judge the mediastinum | whats the cutoff for a widened mediastinum | his mediastinum looks broad, how many cm is allowed | does a portable make the middle look wider: At the aortic knuckle it is usually under 8 cm on a PA film, and under a third of the chest. An AP, supine or rotated film widens it. A normal width doesn't exclude a dissection, which needs CT.
The aorta:
  terms: aorta|aortic|knuckle|knob|unfold\w+|tortuous
  note: The aorta makes the knuckle at the top left of the mediastinum, then runs down behind the heart. With age it lengthens, unfolds and calcifies, which is common and seldom matters in itself.
  is an unfolded aorta something to worry about | does a wiggly aorta matter | why is the aorta tortuous | is a prominent knuckle significant | aneurysm or just old | is a wiggly aorta normal at that age | does her unfolded aorta need anything doing | should i be worried about a tortuous aorta | is a bendy main artery dangerous at his age: An unfolded aorta is a common effect of age and blood pressure, and needs nothing in itself. A film can't exclude an aneurysm or a dissection, so tearing pain or a change from an old film calls for CT.
  what is an unfolded aorta | is the aorta too big | does aortic calcification matter | could it be a dissection or an aneurysm | report says aortic unfolding, meaning what | why does his aorta stick out so much | is a prominent knuckle just an age thing: With age the aorta lengthens, unfolds and calcifies, which makes the knuckle stand out. A film can't measure it or exclude a dissection, so pain or a change from an old film calls for CT.
The heart:
  terms: heart(?! (?:failure|attack|border|rate))|cardiac (?:size|shadow|silhouette)
  in_cases: cardiomegaly|cardiac
  note: On a PA film the heart spans no more than half of the chest, with about a third of it to the right of the midline.
  what is dextrocardia | why is the heart on the wrong side | is the film flipped | his heart points right, is the film flipped | how do i know its true dextrocardia | can someone really have their heart back to front: A heart on the right is more often a film that is labelled or shown the wrong way round than true dextrocardia. Check the marker, the aortic knuckle and the stomach's gas.
  why is the heart so small and narrow | can a heart be too small | her heart looks tiny, does that matter | is a long thin heart abnormal | what does a skinny cardiac shadow mean: A narrow heart is usual in tall, slim people and with large lungs, and seldom means anything in itself.
  can you see a heart attack on a film | would an mi show on an x-ray | can you see coronary disease | can this tell me if hes having a heart attack | does angina show up on the picture | would a stemi change her cxr at all: A film doesn't show a heart attack or angina, only the oedema that may follow. That takes an ECG and troponin.
  what is the heart's normal size | how big should the heart be | what is the cut off for a big heart | how wide is a healthy heart on xray | whats the limit before you call cardiomegaly | should it be under half the chest width: Cardiothoracic ratio
Heart borders:
  terms: (?:left|right) border|(?:heart|cardiac) (?:border|edge|outline|contour)|right atrium|ventricle|cardiac apex
  in_cases: border
  note: Heart borders
  why is the heart border blurred | why can't i see the right heart border | what does a fuzzy heart border mean | the heart border is not clear, why | the edge of his heart is fuzzy, why | what makes a heart border disappear | her cardiac outline is smudged on one side, meaning: A heart border blurs when something as dense as the heart touches it, which is the middle lobe on the right and the lingula on the left. A fat pad or a sunken sternum can do the same.
  which chamber makes the right heart border | what makes up the edges of the heart | which bit of the heart forms the left edge | is the right border atrium or ventricle | which chambers am i seeing along the outline: Heart borders
Left atrium:
  terms: left atri\w+|appendage|double (?:right |heart )?border|splayed carina|mitral
  note: The left atrium lies at the back of the heart, and its appendage is a small pouch just below the left hilum. That part of the outline is normally flat or hollow, and it bulges when the atrium is stretched, as in mitral valve disease.
  does a straight left heart border mean mitral stenosis | what is mitralisation | what does mitral valve disease look like: A large left atrial appendage straightens the left heart border, as in mitral disease, but so do rotation, a curved spine and youth. It takes an echocardiogram to tell.
  is there any sign of left atrial enlargement | what is a double heart border | what does a splayed carina mean | can you tell which chamber is enlarged | how would a big left atrium show up | why are there two edges on the right of her heart | does a splayed carina mean the atrium is dilated: A large left atrium gives a second right border, a splayed carina and a bulge below the left hilum. A large left ventricle takes the apex down and out, and a large right one lifts it. An echocardiogram is far more reliable.
Behind the heart:
  terms: behind the heart|retrocardiac|through the heart
  note: Much of the left lower lobe lies behind the heart. You should see vessels, the descending aorta and the whole left dome through it, and both sides of the heart should be equally white.
  is it supposed to be that white behind the heart | how white should the heart be: Much of the left lower lobe lies behind the heart. You should see vessels, the descending aorta and the whole left dome through it, and both sides of the heart should be equally white.
Diaphragm:
  terms: (?:hemi ?)?diaphra(?:gm|m|gms)|dome
  note: Diaphragm
  what is the bump on the diaphragm | why is the dome humped or scalloped | is a lumpy diaphragm a liver met pushing up | what is a diaphragmatic hump | his diaphragm has a hump, is that bad | what is an eventration | why does her right dome look lumpy: A smooth hump on a dome is nearly always a thin patch of its muscle, called an eventration, and is common on the right with age. Disease in the liver seldom shows in this way, and takes ultrasound or CT to see.
  what does a peak on the diaphragm mean | what is tenting | what is a juxtaphrenic peak | her diaphragm comes up to a little point, why | what causes a tented dome | whats pulling that small spike up at the base: A small peak on a dome is pleura being pulled upwards, by old scarring or by lost volume in the upper lobe.
  why can't i see the left diaphragm | what does a lost dome mean | why is the diaphragm blurred | his left hemidiaphragm has disappeared, why | what makes the diaphragm outline go missing | i lose the dome on one side, is that significant: A dome vanishes when the lung on it loses its air, or when fluid lies there. On a pale or tilted portable film the left one can be lost with no disease.
  how do i tell if the diaphragm is flat | what does a flat diaphragm mean | are his domes flattened, how would i measure that | why would her diaphragm lose its curve | do flat hemidiaphragms point to copd: A dome is flat when it rises less than about 1.5 cm above a line joining its two ends. That suggests trapped air, as in COPD.
  what is a dome | is the dome the diaphragm | what is a hemidiaphragm: A dome, or hemidiaphragm, is one half of the diaphragm, the curved sheet of muscle under each lung.
  why is the right dome higher than the left | what is the dark bubble under the left lung | is gas under the left diaphragm normal | is that the stomach | what is the white area under the right lung | is it normal for the diaphragms to be uneven | whats that pocket of gas below the left dome | does the liver push the right side up: Diaphragm
  why is the diaphragm so high | is that phrenic nerve damage | what causes a raised hemidiaphragm | what is an eventration | could his diaphragm be paralysed | one dome is way up, what would do that: A dome rises when the lung above has lost volume, as after a resection, when its phrenic nerve is weak, when its muscle is thin, or when something pushes from below. Old films and a sniff test under ultrasound tell which.
Costophrenic angle:
  terms: costophrenic|cp angle|cpa|angle(?! (?:it|with))|blunt(?:ed|ing)?|corner
  in_cases: effusions?|pleural fluid
  note: Costophrenic angle
  is a blunt angle fluid or thickening | how do i tell a small effusion from old scarring at the angle | does a slightly blunt angle matter | her angle is blunted, is it new fluid or old | could that blunt corner just be pleural scar | how do i know the blunting isnt longstanding: A little fluid and old pleural scarring blunt an angle alike. An unchanged old film means scar, and ultrasound shows fluid at once.
  what is the corner where the diaphragm meets the ribs | how much fluid is needed before it shows | what does blunting mean | what does costophrenic angle mean | whats the pointy bit at the bottom outer lung | should the cp angles be sharp: Costophrenic angle
Apex:
  terms: ap(?:ex|ices|ical)|tops? of the lungs?
  note: Apex
  how do i check the apices | what is an apical or lordotic view | what is an apical cap | any tips for looking at the lung tops | how do i see the apex behind his collarbone | is a thin apical cap normal: Compare the two apices, zoomed in, above and below each clavicle. A thin, even cap of pleura is common with age, and one that is thick or on one side only needs CT.
The lungs:
  terms: lungs|lung fields
  in_cases: zones?|bases?|basal|lobe
  note: Normal lungs are equally dark on both sides, with vessels that branch and taper towards the edge.
  why is one lung blacker than the other | what causes a unilateral dark lung | why is one side greyer | why do the lungs look different shades | is that why the lung looks so black | is the black side a pneumothorax | his left lung is darker than the right, why | differential for a hyperlucent hemithorax | could rotation make one side look more black: Rotation is the commonest reason, and then a difference in the chest wall, such as a missing breast. After those, think of pleural air or trapped air on the dark side, and of fluid lying behind the pale one.
  why do the upper zones look darker | is it normal for the tops to be blacker | why are the bases whiter than the top | the tops of her lungs look blacker, is that ok | why are the lungs whiter lower down | should the upper zones be more lucent than the bases: Standing, more blood goes to the bases, and the breasts and chest wall lie over them, so the upper zones are normally darker.
  can lungs be too big in a healthy person | are large lungs always copd | is it just a really good breath | hes young with huge lungs, is that normal | i count eleven ribs, must that be hyperinflation | could big lungs just be a really deep breath: A young or tall person's deep breath can show eleven ribs behind. That is normal if the domes stay curved and the vessels reach the edges.
Lung markings:
  terms: markings?|vessel|vascular\w*|vasculature
  note: Lung markings
  are the markings increased | how do i know if the markings are too prominent | the lungs look busy or dirty, is that normal | why do the markings look crowded at the right base | her lungs look busy, is that abnormal | when do lung markings count as too many | are those heavy markings at the right base normal: Normal markings are sharp, branch and taper, and look busiest at the inner right base and on a shallow breath. Call them abnormal when they are blurred, don't branch, or reach the very edge of the lung.
  do blurred vessels mean water in the lung | foggy vessels, does that mean fluid in the lungs: Blurred vessels in both lungs suggest fluid around them, which is early oedema, though infection or a poor breath can look alike.
  what are the branching white lines in the lungs | what are all the streaks | what are the little white dots near the middle | should vessels reach the edge of the lung | what are those twiggy lines spreading out from the middle | are lung markings vessels or airways | why do normal lungs have white strands in them: Lung markings
  how do I tell a vessel from a nodule | what is an end-on vessel | is that dot a nodule or a blood vessel | could the round spot be a vessel pointing at me | how do i know that blob by the hilum is vascular: A vessel that points at you makes a small, sharp dot near the hilum. It is no wider than the vessels beside it, and often has the ring of a bronchus next to it.
Zones and lobes:
  terms: lobe|zone|lingula
  note: Zones and lobes
  what is the lingula | where is the lingula | does the left lung have a middle lobe | which lobe does the lingula belong to | never heard of the lingula, explain | whats the left sided version of the middle lobe: The lingula is the tongue of the left upper lobe that lies against the heart. It is the left lung's counterpart of the middle lobe.
  is the middle lobe in the lower zone | why is the middle lobe not the middle zone: The middle lobe lies low and in front, against the right heart border, so it is mostly in the lower zone. Zones are only levels on the film, and don't match the lobes.
  does that make it the middle lobe | the right heart border is lost so is it middle lobe | how do I tell middle lobe from lower lobe | is that the lingula or the lower lobe, and how do you tell | which border goes with which lobe | how can you tell the lobe on a frontal film | how do i work out which lobe its in | heart edge is gone so is that middle lobe | which border goes with a lower lobe shadow: A lost right heart border means the middle lobe, and a lost left one the lingula. A lost dome means the lower lobe. If no border is lost, one view gives only the zone.
  is the lower zone the same as the lower lobe | how many lobes are there | why say zone and not lobe | where does each zone start and end | why say zone rather than lobe | do the zones match up with the lobes | does each lung have three lobes: Zones and lobes
Fissures:
  terms: fissure|azygos lobe
  note: Fissures
  what is an azygos lobe | what is the curved line with a teardrop at the right apex | is an azygos lobe anything to worry about | what does an azygos fissure look like | whats that comma shaped line at her right lung top: An azygos lobe is a harmless variant, in which the azygos vein cuts through the right apex and leaves a fine curved line that ends in a teardrop.
Pleura:
  terms: pleura|pleural (?:space|cavity|line)
  note: Pleura
  what is the pleural space | what is the lining of the lung | explain the pleura simply | where exactly is the pleural cavity | whats the membrane wrapped round the lungs called: Pleura
  does fluid always sink to the bottom | why does air go to the top | why is an effusion at the base | does the fluid move when the patient moves | does pleural fluid just follow gravity | where do air and fluid settle when hes upright | can air get stuck somewhere other than the top: In the pleural space, free fluid sinks and air rises. Upright, look for fluid at the base and air at the apex. Either can be trapped elsewhere by adhesions.
  how do I tell if it is coming from the pleura or the lung | what does the angle with the chest wall tell you | is it pleural based or in the lung | is that lump in her lung or on the lining | what makes a mass look pleural rather than pulmonary | does an obtuse angle mean its outside the lung: A lesion in the lung meets the chest wall at an acute angle, and has an edge all round. One from the pleura or the wall meets it at an obtuse angle, and is sharp on one side only. CT settles it.
Bones:
  terms: bone|bony|skeleton
  in_cases: ribs?|clavicles?|spine|humer\w+|fractures?|osteophytes?|scoliosis|sclerosis
  note: Follow each rib, clavicle and shoulder for a step, a gap or a patch that is too dark or too white, and check the height of each vertebra. A chest film shows bones poorly, so it can't clear them.
  what do bone mets look like | how would i see rib destruction | what does lytic or sclerotic mean | how would cancer in his ribs show up | lytic versus sclerotic deposits, how do they look | what do i look for if its spread to bone: A lytic deposit eats bone, so a length of rib fades or is missing, often with a soft swelling beside it. A sclerotic one is a patch that is too white. Compare each rib with its partner.
  what is a bone island | could the spot be in the rib | is that white dot in bone rather than lung | are bone islands harmless | how do i know the nodule isnt part of a rib: A bone island is a harmless dense spot within a bone. It stays inside the same rib on every view, where a lung nodule moves off it.
Ribs:
  terms: rib
  note: Ribs
  what is a cervical rib | is there an extra rib | has she got a spare rib in her neck | do cervical ribs cause problems | how common is an additional rib above the first: A cervical rib is an extra one from the lowest neck vertebra, found in about one person in a hundred. It seldom causes trouble.
  why is a rib missing or deformed | what is a thoracoplasty | what does a thoracotomy look like | one of his ribs seems to be gone, why | would old surgery leave a rib that odd shape | why did they take ribs out for tb: A surgeon may cut or remove a rib to open the chest, and it heals unevenly. A thoracoplasty removes several, to shrink that side, as was once done for tuberculosis.
  how do I tell the front of a rib from the back | how do I look for a broken rib | which ribs are anterior and which posterior | best way to check her ribs for a fracture | how should i trace them so i dont miss a crack: Ribs
Costal cartilage:
  terms: cartilage|costochondral|first rib
  note: The cartilage at the front of each rib calcifies with age, the first most of all, and often unevenly. It is harmless, and it continues the line of its rib, where a nodule would stand apart.
Clavicles and shoulders:
  terms: clavicle|collar ?bone|shoulder(?! blade)|humer(?:us|al)|amputat\w+
  note: The clavicles cross the apices, and their inner ends show whether the patient is turned. The shoulders are at the edge of the film, where a fracture, a dislocation or a deposit is easily missed.
The scapula:
  terms: scapulae?|shoulder blade
  note: The inner edge of the scapula often lies over the upper lung as a straight line. You can follow it out of the chest into the rest of the bone, and vessels carry on past it.
  what is the curved edge over the upper outer lung | is that the shoulder blade | how do I tell the scapula from a lung edge | how do I tell the scapula's edge from a pneumothorax | could that line be only the scapula | is that line just his scapula | how do i know that edge is shoulder blade | whats the straight line overlapping the top outer lung: The inner edge of the scapula often lies over the upper lung as a straight line. You can follow it out of the chest into the rest of the bone, and vessels carry on past it.
The spine:
  terms: spine|spinal|vertebra[el]?|scoliosis|osteophyte|paraspinal|kyphosis
  note: The spine should just show through the heart. Bony spurs, called osteophytes, are common with age, and a sideways curve, or scoliosis, shifts the mediastinum and can imitate rotation.
  does the scoliosis matter | is the spine curved or is it rotation | are osteophytes important | her back looks bent, is that important | does a curved spine affect how i read this | should i care about those spurs on his spine: A mild curve and bony spurs are common and seldom matter. They are worth knowing because they shift the mediastinum and cast shadows that can pass for disease.
The stomach and bowel:
  terms: stomach|gastric|bubble|bowel|colon|splenic flexure|(?:belly|abdomen|tummy|abdominal)(?! pain)
  in_cases: under the \w+ dome|beneath \w+ \w* ?dome
  note: Gas under the left dome is normally in the stomach or the colon. It is rounded, has a thick roof and often a fluid level, where free gas makes a thin crescent that follows the dome.
  is that contrast in the bowel | why is there very white stuff in the abdomen | what does barium look like | whats the bright white material in his gut | is that leftover barium | does dye from her scan stay in the bowel: Contrast that was swallowed for a scan stays in the bowel for days, and is as white as metal but takes the bowel's shape. It is harmless.
  what is chilaiditi | can bowel sit above the liver | is that colon under his right diaphragm | how do i tell chilaiditi from free air | does gut between liver and diaphragm matter: A loop of colon can lie between the liver and the right dome, which is called Chilaiditi's sign. Its folds tell it from free gas, and it is harmless.
  is that much gas in the stomach normal | why is the stomach bubble so big | why is there a fluid level in the stomach | her stomach looks full of air, is that ok | how large can a normal gastric bubble be | why has he got so much wind in there: Swallowed air collects at the top of the stomach, over its contents, and the amount varies a great deal. A very large bubble after surgery or ventilation is worth mentioning.
The liver:
  terms: liver|hepat\w+|spleen
  note: The liver is the even white under the right dome, and the spleen lies under the left. A chest film can't show disease in either, which takes ultrasound or CT.
Breasts and nipples:
  terms: breast(?! cancer)|nipple|mastectomy|boob|implant
  note: Nipple and breast shadows
  is the haze at the bases just breast tissue | how do i tell breast shadow from consolidation or effusion | can men have breast shadows | is that fluid or just breasts | both bases look white, is it breast shadow | could her breasts be making the bases look white | is that lower zone haziness only soft tissue | can man boobs mimic a basal shadow: A breast casts an even haze that ends in a curved edge and carries on beyond the ribs, in heavier men too. The vessels, the dome and the angle all stay sharp through it, as they wouldn't with disease.
  why is one breast shadow missing or bigger | how do i spot a mastectomy | has she had a breast removed, how would i tell | why do her breast outlines not match | does a mastectomy make that side look darker: After a mastectomy, that side's lower zone is darker and its curved lower edge is gone. The other side then looks hazy by comparison, and is easily called abnormal.
  can implants hide a met behind them | can breast tissue hide a nodule | do big breasts make it easier to miss things: Breasts and implants lower the contrast of whatever lies behind them, so a small nodule is easier to miss. Darken the film there, and use CT if it matters.
  how do I tell a nipple from a nodule | are those breast shadows | is that a nipple | could that round spot just be his nipple | what do nipple shadows look like | are the curved lines low down her breasts: Nipple and breast shadows
Fat pads:
  terms: fat pad|cardiophrenic|epicardial fat|pericardial fat
  in_cases: fat
  note: A fat pad fills the corner between the heart and a dome. It is fainter than the heart, whose true edge shows through it, and it is harmless.
  do i include the fat pad when i measure | do i count it in the ratio: Leave a fat pad out of the measurement, and measure to the heart's own edge, which shows through it.
Skin folds:
  terms: skin ?fold
  note: Skin folds
  how do I tell a skin fold from a pneumothorax | what line looks like a pneumothorax but isn't | could that edge just be a crease of skin | what do skin folds look like on a portable | can loose skin fake a collapsed lung: Skin folds
Soft tissues:
  terms: soft tissue|chest wall|axilla|armpit|neck|obes\w+|body habitus
  note: Check the neck, armpits and chest wall for gas, swelling, clips and a missing breast. Thick soft tissue makes both lungs look hazy, and a lack of it makes one look dark.
The superior vena cava:
  terms: svc|vena cava|cavo ?atrial|brachiocephalic|innominate
  note: The superior vena cava forms the right edge of the upper mediastinum. It begins where the two brachiocephalic veins join, behind the first right rib's cartilage, and enters the atrium about two vertebrae below the carina.
The pulmonary arteries:
  terms: pulmonary (?:arter(?:y|ies)|trunk|hypertension)
  note: The pulmonary arteries make most of each hilum, and the right lower one is normally under 16 mm wide. In pulmonary hypertension they are large and smooth, and taper abruptly.
The oesophagus:
  terms: o?esophag\w+|gullet|achalasia
  note: The oesophagus isn't normally seen. When it is widened, or replaced by stomach after surgery, it adds an edge to the right of the mediastinum, often with a fluid level.
The sternum:
  terms: sternum|breastbone|pectus|manubrium
  note: The sternum is mostly hidden on a frontal film. When it is sunken, it pushes the heart to the left and blurs the right heart border, which imitates middle lobe disease.
Thymus and thyroid:
  terms: thym(?:us|ic|oma)|thyroid|goit(?:re|er)
  note: The thymus normally widens the upper mediastinum in young children, and not in adults. A goitre widens it from the neck down, and pushes the trachea aside.
