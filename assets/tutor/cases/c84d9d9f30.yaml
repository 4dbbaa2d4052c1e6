# Male, 26. Fever on the first night after an operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3258160447
answers:
- asks: what do i do next | how do i work up this fever | does he need cultures
  answer: Examine him, including the wound, cannulas, calves and operative site, and review his observations and drug chart. If he is well, give analgesia, fluids and time; take cultures, bloods and lactate if he looks ill or stays febrile.
- asks: do i need to wake the registrar | is this urgent | who should i tell tonight
  answer: A well patient with a mild first-night fever can be reviewed on the morning round. Ring the surgical registrar now for low pressure, persistent tachycardia, hypoxia, confusion, rigidity or pain out of proportion.
- asks: does he need another xray | when would you reimage | any follow up needed
  answer: A normal film needs no routine follow-up. Repeat it if he develops cough, breathlessness or falling saturations, or if fever persists beyond about 48 hours without a source, as pneumonia can appear late.
- asks: what do i tell him | how do i reassure the patient | he is asking if he has an infection
  answer: 'You could say: "Your chest X-ray is clear. A temperature on the first night is often just the body''s reaction to surgery. We''ll keep checking you, and please tell us if your pain or breathing gets worse."'
- asks: so why has he got a temp | whats causing the fever if the chest is clear | is a day one fever normal
  answer: A first-night fever is most probably the inflammatory response to surgery, which settles in a day or two. Infection present before the operation, a drug reaction or a transfusion reaction are the other early causes.
- asks: what can a normal film miss | does this rule out a chest cause | can i trust a clear xray
  answer: A normal film can't exclude early pneumonia, recent aspiration, minor atelectasis or pulmonary embolism. It also says nothing about the wound, urine or abdomen, so let his observations and examination guide you.
- asks: whats the differential | what other sources should i look for | list the causes of post op fever
  answer: Early on, consider the surgical inflammatory response, pre-existing infection, aspiration, and drug or transfusion reactions. Chest, urinary, cannula and wound infections, collections and venous thrombosis become likelier over the following days.
- asks: could it be atelectasis | isnt day one fever always basal collapse | does he need chest physio
  answer: There is no visible atelectasis, and the evidence that it causes fever is poor anyway. Good pain relief, deep breathing and getting out of bed are still worthwhile to prevent chest complications.
- asks: could it be early pneumonia | did he aspirate under anaesthetic | are you sure theres no consolidation
  answer: There is no consolidation, and both lungs are evenly dark. Aspiration can take hours to show, so read the anaesthetic chart and repeat the film if he coughs or needs oxygen.
- asks: could this be a pe | does he need a ctpa | should i do a d dimer
  answer: Embolism is an unlikely cause of fever alone on the first night, and a D-dimer will probably be raised by surgery. Assess for it if he has hypoxia, pleuritic pain or unexplained tachycardia, and check his thromboprophylaxis.
- asks: should i start antibiotics | shall i cover him just in case | is paracetamol enough
  answer: Don't start antibiotics for an isolated first-night fever in a well patient; paracetamol and observation are enough. Treat promptly, after cultures, if you find a source or he shows signs of sepsis.
- asks: could it be a wound infection | is it too early for a leak | might the operation site be the source
  answer: Ordinary wound infections and leaks usually take several days to appear. Look anyway, because severe pain, spreading redness, crepitus or peritonism this early could mean necrotising infection or bowel injury and needs a surgeon immediately.
- asks: could it be a drug reaction | what about malignant hyperthermia | might a transfusion do this
  answer: Drugs and blood products can cause early fever, so check the charts and stop any running transfusion while you assess him. Rigidity, marked tachycardia or dark urine raises malignant hyperthermia, and needs an anaesthetist immediately.
- asks: whats the round dot at the right hilum | is that a nodule on the right | is the white spot a lymph node
  answer: The round dot is a normal vessel seen end-on, which looks dense because the beam runs along its length. It matches the neighbouring vessels in size and needs no follow-up.
  shows: a vessel seen end-on at the right hilum
- asks: is the left hilum bulky | is that a mass on the left | convince me those arent nodes
  answer: That density is the normal left pulmonary artery. Its outline is made of branches that taper into the lung, whereas nodes or a mass would give a rounded, lobulated lump.
  shows: the normal left pulmonary artery
- asks: why is the left hilum higher | is the hilum being pulled up | shouldnt both hila be level
  answer: The left hilum is normally a little higher, because the left pulmonary artery arches over its bronchus. A right hilum higher than the left would be the thing to make you look for volume loss.
  shows: the normal left pulmonary artery
- asks: is his spine bent | does the scoliosis matter | why does the backbone curve
  answer: He has a mild curve of the lower thoracic spine, which may be posture or slight scoliosis. It has nothing to do with his fever and needs no action unless he has back symptoms or visible deformity.
  shows: a mild curve of the lower thoracic spine
- asks: what operation did he have | can you tell what surgery it was | does the type of op matter
  answer: The history doesn't say which operation he had, so read the operation note. It matters, because surgery for something infected, such as appendicitis, would readily explain a fever on the first night.
- asks: did he even need this xray | should every post op fever get a film | was the request justified
  answer: A chest film adds little for an isolated first-night fever in a well young man. It is worth doing when there are chest symptoms or signs, low saturations, suspected aspiration or sepsis without a source.
- asks: how do i confidently call it normal | where would a pneumonia hide | what should i check before saying clear
  answer: Compare the lungs zone by zone, then check the apices, hila and the lung behind the heart and domes. His left dome stays sharp right to the spine, which is good evidence of an aerated lower lobe.
