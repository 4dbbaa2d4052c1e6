# Particular questions, and the aims that they resemble. Model-written without sight of the code or the other examples.
general: >-
  why is it on the right and not the left | why doesnt it push the heart over | what would i look for if he got worse | would you even xray someone like this | can implants hide a met | how sensitive
  is a film for a small pneumothorax | could her methotrexate cause that | would being pregnant change things | what does silhouette sign mean | is there a mnemonic for the cavitating ones
  | why did we do a chest film for belly pain | ctpa or d dimer first | does that mean the heart might not really be big | why does tb like the top of the lung | how come the trachea goes towards it |
  why does fluid curve up at the edge | wat do u mean by veiling | sorry what is hilum, english not my first language | how much fluid before it shows on a film | would a lateral have helped here
  | could a skin fold fake that | can a nipple really look like a nodule | would ultrasound be better than ct for this | is it safe to give contrast with her kidneys | do you stop the apixaban before
  draining it | why not just aspirate instead of a drain | can he fly with that | when could she go diving again | does smoking weed do this too | would it look different in a child
  | why are the ribs closer together on that side | how does the air get under the diaphragm | how long does free air hang around after a laparoscopy | can you have a perf with a normal erect film |
  why must they sit up for ten minutes first | what if she cant stand for the xray | where does the air go if hes lying flat | where would fluid collect in a supine patient | why does ap make the
  heart look bigger | how does rotation make one lung darker
  | whats the point of an expiratory film | does anyone still do decubitus views | how much radiation is one cxr | is it ok to xray in first trimester | do i need to leave the bay for a portable | why
  is air black and bone white | what are kerley lines actually made of | why do upper lobe vessels get bigger in failure | can oedema be just one sided | how fast does oedema clear after furosemide
  | does the xray lag behind the patient | can pneumonia be invisible on day one | would dehydration hide a consolidation | why wait six weeks to repeat it | does a 25 year old really need the follow
  up film | can you tell viral from bacterial on a film | would the antibiotics change if he was penicillin allergic | does curb 65 work in young people | why does aspiration go to the right lower
  lobe | could reflux have done that
  | what does air bronchogram mean exactly | can cancer have air bronchograms too | why no air bronchograms in a collapse | is atelectasis the same word as collapse | whats the difference between
  opacity and consolidation | you said reticular, what is that | what does spiculated mean | meaning of subpleural pls | what do you mean by projected over | whats a meniscus
  | what does ctr stand for | lucent means dark right | what is a bulla when its at home | is a bleb just a small bulla | why do they call it a sail sign | who was golden anyway | what does luftsichel
  translate to | why is it called miliary | whats cephalisation in plain english | what does loculated mean
  | any trick for remembering the lobes | how do i remember upper vs lower zone fibrosis | is there an acronym for anterior mediastinal masses | easy way to remember lights criteria | how do you count
  ribs without getting lost | do i count front ribs or back ribs | why do we say zones instead of lobes | how do i tell a vessel end on from a nodule | how can you tell front from back on a frontal
  film | how do i know if a lesion is in the lung or the pleura
  | why is the left hilum higher than the right | why is the right diaphragm usually higher | how come you cant see the oblique fissure | why do we lose the heart border with middle lobe stuff | why
  can i still see the diaphragm through it | why isnt the mediastinum shifted with that much fluid | why would the diaphragm go up rather than down | why does the other lung look blacker when a lobe
  goes down | how does a tumour paralyse the diaphragm | why would a lung mass make him hoarse
  | how does an apical tumour give a droopy eyelid | why would her sodium be low with this | is the high calcium connected to the mass | could the clubbing be from something else | why does it hurt in
  the shoulder | why is he not more breathless with a whole lung down | how can sats be normal with a pneumothorax that big | why is she worse lying flat | why does oxygen help a pneumothorax resolve
  | is high flow risky given his copd
  | would niv make the pneumothorax bigger | what if he was on a ventilator | would you manage it differently if she were 90 | does it matter that he never smoked | would hiv change the differential |
  if she was neutropenic would it even show | does diabetes make a cavity more likely | would steroids mask the signs | what if the fever doesnt settle by day three | and if the tap comes back bloody
  | what if the biopsy is negative | suppose the ct is clean, do we stop there | what if she refuses the drain | would a normal bnp rule out failure | can d dimer be raised just from infection | is vq
  better than ctpa in pregnancy | why bother with a film if you suspect pe | how often is the cxr normal in pe | can a normal film exclude dissection | how reliable is mediastinal width really
  | how many lung cancers get missed on plain film | whats the smallest nodule an xray can pick up | do radiologists even agree with each other on this sign | is there any evidence for the 2 cm rule |
  honestly does anyone use the cardiothoracic ratio | isnt pocus more accurate than this anyway | why not ct everyone | how specific is bat wing shadowing | are rib views ever worth it | what percent
  of rib fractures dont show
  | could cpr have broken those ribs | can coughing alone crack a rib | why do first rib fractures worry people | how many ribs make a flail | how soon does a contusion show up after a crash | can you
  tell blood from water on an xray | how do you tell an old fracture from a new one | could a seatbelt do that | why would a lower rib fracture make you scan the spleen | can a diaphragm rupture show
  up years later
  | could amiodarone do this to the lungs | can radiotherapy leave a straight edge like that | might his pigeons have anything to do with it | could rheumatoid give you nodules | can pancreatitis give
  an effusion | could her ovarian cyst explain the fluid | can liver disease put fluid in the chest | would a mastectomy make one side darker | can hair braids mimic surgical emphysema | could obesity
  alone make the bases hazy
  | can scoliosis throw off the heart size | does pectus blur the right heart border | can a fat pad be mistaken for a mass | could vomiting cause air in the mediastinum | can asthma pop a lung | does
  vaping cause this sort of thing | could a transfusion have triggered it | can too much iv fluid do that in a healthy heart | does covid leave scars like these | could endometriosis really collapse a
  lung
  | how long after asbestos do plaques appear | do plaques turn into mesothelioma | can he claim compensation for that | could his wife be at risk from washing his overalls | why do plaques spare the
  angles | why does silica go for the upper lobes | why does sarcoid make the nodes symmetrical | does calcium in a nodule always mean benign | whats doubling time | why does two years of stability
  reassure us
  | why do squamous ones cavitate | does wall thickness tell you anything in a cavity | why are mets more at the bases | which primaries give cannonballs | can a cancer hide behind a pneumonia | can
  pet be falsely positive in tb | ebus or ct guided for a central lesion | why ct before bronch and not after | does a biopsy risk spreading it | is mri any use for lungs
  | do i need a mask if its tb | should her kids be screened | who has to notify public health | can you tell active from old tb on a film | does bcg affect the quantiferon | why three sputums and not
  one | how does a fungus ball get in there | can old tb scars bleed | why does pcp spare the pleura | why do we test urine for a chest infection
  | why go above the rib with the needle | whats the triangle of safety | why only take off a litre and a half | what is re expansion oedema | why must you never clamp a bubbling drain | what does
  swinging mean in a drain | how does talc stick the lung down | why does ph matter in pleural fluid | what does exudate actually mean | why not drain a heart failure effusion
  | second space or fifth for decompression | why shouldnt you xray a tension | why does tension drop the blood pressure | why tall thin men | what happens if you put a drain in a bulla | do you
  measure at the hilum or the apex in the guidelines | why is a flat fluid level different from a curved one | how does air get from the lung to the neck | where does the trapped air go when it heals
  | what fills the space after a pneumonectomy
  | why do et tubes tend to go down the right | does neck flexion move a tube up or down in general | is ph testing enough for an ng or do you always xray | does omeprazole mess up the aspirate test |
  why is the whoosh test banned | do all central lines need a film afterwards | is subclavian riskier than jugular | can people with pacemakers have an mri | whats a never event | why do we xray after
  pacemaker insertion
  | can you have heart failure with a normal size heart | do athletes get big hearts on xray | how would echo change what we do | can tamponade happen with a small heart shadow | why does a big left
  atrium splay the carina | what does unfolded mean | does high blood pressure widen the aorta | why do ribs get notched in coarctation | how does mitral stenosis make you cough blood | why do kidney
  patients get wet lungs
  | can you diagnose copd from an xray alone | why do the diaphragms flatten in emphysema | why does the heart look thin in copd | does every asthma attack need a film | why is alpha 1 worse at the
  bottom | what does tram tracking mean | is honeycombing a ct word or an xray word | why do fibrotic lungs shrink | whats the difference between hrct and normal ct | would spirometry be obstructive
  or restrictive with that
  | how does the stomach end up in the chest | can a hiatus hernia press on the heart | what is chilaiditi | how does a sniff test work | what does eventration mean | why would a goitre move when he
  swallows | whats myasthenia got to do with the thymus | why is the thymus so big in babies | why do peanuts trap air instead of collapsing the lung | would a plastic bead show on xray
  | what would i hear with my stethoscope over that bit | why is it stony dull and not just dull | which side should i nurse him on | would chest physio shift a plug | what obs should make me call the
  reg overnight | how would the film change if it turned into an empyema | what would it look like if it was the lingula instead | how would this appear on a lateral | what would tip you into calling
  itu | how do i word this to her without scaring her
  | can he keep driving his lorry | is she ok to breastfeed after contrast | would this stop him having his hip done | do we need routine preop films at all | are nurses allowed to request these |
  should relatives of smokers get screening xrays | is ai better than us at spotting nodules | does inverting the image actually help | what is satisfaction of search | why do people always miss the
  apices
  | why is size less important than the edge for nodules | does the size of a pneumothorax still decide treatment | why would an old film change your mind | how many ribs counts as a good breath in |
  what does penetration mean on a film | why does a poor breath mimic failure | what does clinical correlation advised even mean | why do reports say cannot exclude | who is responsible for chasing a
  report after discharge | does the history bias how you read a film
  | why is the outlook worse with small cell | why does the treatment differ between primary and secondary | would stopping smoking now make any difference | can you get this twice on the same side |
  does it run in families | why would symptoms come on so suddenly | can both causes be there at once | why is cancer on the list if hes only 30 | why is that more urgent in someone with one lung | is
  contrast needed for that ct or plain
  | why steroids for one and not the other | would antibiotics do harm if its really failure | does the flu jab prevent this kind | can altitude bring it on | could the fall be a result of this rather
  than the cause | why do old people get confused with pneumonia | does a normal crp make infection unlikely | troponin or echo first | tap it before or after the ct | why do they take it from behind
others: >-
  is the left border straight | is the retrocardiac area clear | aorta normal or not | are the hila ok | is the trachea central here | do the apices look alright | is the right heart border crisp |
  are both angles sharp | is her left diaphragm normal | bones all fine
  | is the mediastinum a normal width | does the aortic knuckle look ok to you | and the other lung is fine | is the carina normal on this one | are his clavicles intact | is the right hilum a normal
  shape | soft tissues ok | is the paratracheal stripe normal | hows the ap window looking | is the horizontal fissure where it should be
  | are the ribs on the left alright | is the heart outline normal | do the shoulders look ok | is the spine straight on this | is under the diaphragm all normal | stomach bubble normal here | are the
  lung bases clear | is the left costophrenic angle ok | do the vessels look normal to you | is the descending aorta outline preserved
  | are the breast shadows symmetrical | is the right upper zone clear | pleura look fine both sides | is the left hilum at the right height | are the diaphragms the usual shape | is behind the
  clavicles clear | does her neck look normal on the film | pulmonary arteries normal or no | is the left main bronchus ok | is the cardiac apex normal
  | what about the right base, is that ok | is his humeral head alright | are the lung volumes normal | is the upper mediastinal contour smooth | cardiophrenic angles clear yeah | is the left mid zone
  normal then | scapulae look ok | is the right dome smooth | are the rib spaces even on both sides | the windpipe looks fine doesnt it
device: >-
  is the tube too low or not | does the folded one matter | what are all these tubes | and is her trachy sitting ok | is the ng safe to feed through | where does that line end | whats the box under
  his collarbone | are the pacing wires in the right place | is the drain in far enough | what are those little wire loops down the middle
  | is the breathing tube ok | can we use the central line | does the picc need pulling back | whats that gadget on the left | is that a pacemaker or a defib | are those stickers just ecg leads | is
  the feeding tube in the stomach | is the drain kinked | that neck line looks a bit deep no | how far is the ett from the carina here
  | which valve is that metal ring in | is her port ok | whats the thin wire going to the heart | is the curly one meant to be coiled like that | how many leads has his pacer got | are all the drain
  holes inside the chest | is that oxygen tubing over the apex | should the nose tube go in further | whats the usb stick looking thing | is the dialysis catheter tip alright
  | are any of the sternal wires broken | btw is the swan ganz too far out | is that tube inside him or lying on top | has the line gone up into the neck | are those clips from surgery | is the stent
  in a good position | which of the two tubes is the ng | do i need to move that hose in his side | lines and tubes all ok then | is the balloon pump marker where it should be
  | why does his line cross the midline | has the tube gone down the right bronchus | is one of the leads loose | what is the plastic thing in her throat | does that drip line in the shoulder look
  right | oh and the chest tube, happy with it | is the battery pack flipped | whats that second drain for | can i give meds down that tube | is the thick lead a shock coil
patient: >-
  does he smoke | how old is she | any fever | what are his sats | how long has she had the cough | has he lost weight | what job did he do | is she on any meds | any recent travel | has he coughed up
  blood
  | whats her blood pressure | any asbestos exposure | did he have a fall | is she pregnant | any cancer in the past | what was the crp | is he on oxygen at home | any tb contacts | when did the pain
  start | does she have asthma
  | is he diabetic | any night sweats | how many pack years | does he drink much | is she on blood thinners | any family history | does he keep birds | what brought her in | has he been vomiting | are
  her ankles swollen
  | what did his chest sound like | any allergies | whats the resp rate | has she had antibiotics already | is he immunosuppressed | any long flights lately | do we know her white count | does he
  inject drugs | is the pain worse on breathing in | does she live alone
