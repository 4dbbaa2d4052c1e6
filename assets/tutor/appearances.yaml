# Model-written, and not reviewed by a radiologist. What the tutor listens for in a learner's own words.
traits:
  whiter: 'whit(?:e|er|ish|ening|eness|ed)|whiteout|opa(?:que|cit\w+|cifi\w+)|dens(?:e|er|it(?:y|ies))|bright\w*|lighter|paler?|shadow\w*|cloud\w*|haz\w+'
  blacker: 'black\w*|dark\w*|(?:hyper|radio|trans)?lucen\w+'
  round: 'round\w*|ball|circ(?:le|ular)|oval|spot|dot|blob|lump|lesion|well (?:defined|circumscribed)|spiculated|lobulated|growth|granuloma'
  fluffy: 'haz\w+|cloud\w*|patch\w*|fluffy|fuzzy|blurr\w+|smudg\w+|(?:ill|poorly) defined|ground glass|mist\w*|fog\w*'
  band: 'band|wedge|streak\w*|linear|plate\w*|triang\w+|strip|stripe|pulled|shr[aiu]nk\w*|raised|elevated'
  layered: 'blunt\w*|curved?|fluid|water|liquid|level|(?:angle|corner)(?: \w+){0,2} (?:lost|gone|filled|obscured|obliterated)|loss of (?:the )?(?:\w+ ){0,2}angle'
  edge: '(?:thin|fine|faint) (?:white )?line|lung edge|edge of the lung|markings|come away|pulled away|gap|rim of air'
  wide: 'wide\w*|broad|too (?:big|large)|(?:more than|over) half|takes up|bulg\w+|globular'
  net: 'net|reticula\w+|mesh|lac[ey]|coarse'
normally_there:
  hilum: The pulmonary arteries make each hilum dense, and a vessel seen end on makes a small, sharp dot.
  apex: The clavicle and the first rib cross at the apex, and the rib's cartilage often calcifies unevenly.
  costophrenic angle: A breast or a thick chest wall can veil the angle, but leaves its point sharp.
  heart: The spine, the descending aorta and the lower lobe's vessels all show through the heart.
  upper zone: Crossing ribs and the inner edge of the scapula are the usual false alarms in the upper zones.
  middle zone: Branching vessels, crossing ribs and the edge of the scapula are the usual false alarms in the middle zones.
  lower zone: Vessels are largest in the lower zones, and a breast or a nipple adds its own shadow there.
  mediastinum: The trachea is a dark band in the mediastinum, and the aortic knuckle a normal bulge on the left.
  below the diaphragm: The liver is solid under the right dome, and gas in the stomach or colon is dark under the left.
  outside the lungs: The shoulders, folds of skin and anything worn all cast shadows outside the lungs.
findings:
  atelectasis:
    causes: Shallow breathing after surgery or with pain is the commonest cause. A mucus plug, a tumour or a foreign body can block a bronchus, and fluid can squeeze the lung from outside.
    traits: [whiter, band]
    hint: ask whether this part of the lung has kept its volume.
    mimics: scar\w*|fibrosis|consolidation|pneumonia|infection|fissure|effusion|fluid|mass|tumou?r
    tests: ct|bronchoscop\w+|compar\w+|old|earlier|previous|prior|repeat|physio\w*|lateral
  cardiomegaly:
    causes: Ischaemic heart disease, high blood pressure, valve disease and cardiomyopathy enlarge the chambers. Pericardial fluid widens the shadow too.
    traits: [whiter, wide]
    hint: compare the width of what you boxed with the width of the chest.
    mimics: pericardi\w+|tamponade|fat|magnif\w+|ap|projection|portable|inspiration|breath|expirat\w+|rotat\w+|pectus
    tests: echo\w*|tte|ultrasound|compar\w+|old|earlier|previous|prior|projection|bnp|ecg|cardiolog\w+
  consolidation: &airspace
    causes: Infection is the commonest cause. Inhaled stomach contents, blood, oedema and tumour can fill the airspaces too.
    traits: [whiter, fluffy]
    hint: its edge fades, and the volume is kept. What has happened to the air in that part of the lung?
    mimics: aspirat\w+|atelectasis|collapse|o?edema|ha?emorrhage|blood|bleed\w*|contusion|infarct\w*|tumou?r|cancer|mass|effusion|tb
    tests: repeat|follow\w*|weeks|symptoms|antibiotic\w*|abx|bloods?|cultures?|crp|compar\w+|clinical\w*|history
  infiltration: *airspace
  pneumonia: *airspace
  edema:
    causes: Left heart failure and fluid overload raise the pressure in the capillaries. Sepsis and other lung injury make them leak.
    traits: [whiter, fluffy, net]
    hint: look at how sharp the vessels are, and at whether both lungs share it.
    mimics: ards|injury|infection|pneumonia|ha?emorrhage|fibrosis|lymphangitis
    tests: diure\w+|furosemide|oxygen|assess\w*|echo\w*|repeat|bnp|ecg
  effusion:
    causes: Heart, liver and kidney failure usually give fluid on both sides. Pneumonia, cancer, tuberculosis, pulmonary embolism and trauma more often give it on one.
    traits: [whiter, layered]
    hint: this lies outside the lung, and gravity shapes it.
    mimics: thicken\w+|diaphragm|hemidiaphragm|collapse|atelectasis|consolidation|pneumonia|scar\w*
    tests: ultrasound|uss?|pocus|tap|sampl\w+|aspirat\w+|thoraco?e?centesis|drain\w*|decubitus
  emphysema:
    causes: Smoking causes most of it, and alpha-1 antitrypsin deficiency a little.
    traits: [blacker]
    hint: judge the size of the lungs, and how many vessels reach their edge.
    mimics: asthma|breath|inspiration|pneumothorax|exposure|overexpos\w+
    tests: spirometry|function|pfts?|ct|hrct
  fibrosis:
    causes: Often no cause is found. Connective tissue disease, asbestos and other dusts, some drugs and radiotherapy are the known ones.
    traits: [whiter, net, band]
    hint: look at the texture of the lung, and at whether it has kept its volume.
    mimics: o?edema|bronchiectasis|infection|tb|lymphangitis
    tests: ct|hrct|function|pfts?|spirometry|compar\w+|old|earlier|previous|prior
  hernia:
    causes: The opening in the diaphragm slackens, more so with age and obesity.
    traits: [whiter, round, layered]
    hint: ask what could hold both air and liquid there, and where it has come from.
    mimics: abscess|o?esophag\w+|achalasia|aneurysm|mass|tumou?r
    tests: lateral|ct|barium|swallow|endoscop\w+|compar\w+
  mass:
    causes: Lung cancer is the commonest cause in an older adult, and smoking its main risk. A metastasis, an abscess and a benign tumour are others.
    traits: [whiter, round]
    hint: it takes up room, and has an edge that you can trace.
    mimics: abscess|pneumonia|fissure|effusion|fluid|metasta\w+|mets|cyst|lymph\w*|nodes?|tb|aneurysm|atelectasis|collapse|hamartoma
    tests: ct|biopsy|pet|bronchoscop\w+|compar\w+|old|earlier|previous|prior|refer\w*|mdt
  nodule:
    causes: Most are healed infections or benign tumours. An early cancer or a metastasis is likelier with age, smoking, or a cancer elsewhere.
    traits: [whiter, round]
    hint: it has a rounded shape, and an edge that you can trace.
    mimics: nipple|ribs?|vessel|granuloma|hamartoma|metasta\w+|mets|cancer|tumou?r|button|skin|mole|electrode|bone|tb
    tests: ct|compar\w+|old|earlier|previous|prior|follow\w*|pet|biopsy
    may_wait: true
  pleural_thickening:
    causes: Old infection or bleeding in the pleural space, and asbestos. Thickening that is nodular or goes all round the lung suggests tumour.
    traits: [whiter, band, layered]
    hint: it lies against the ribs, and gravity doesn't shape it.
    mimics: effusion|fluid|fat|plaques?|mesothelioma|tumou?r
    tests: ultrasound|uss?|ct|compar\w+|old|earlier|previous|prior
  pneumothorax:
    causes: A bleb bursts, often in a tall young smoker, or diseased lung tears. Trauma, ventilation, and a needle for a line or a biopsy are the other causes.
    traits: [blacker, edge]
    hint: look for a fine line, and at what is missing beyond it.
    mimics: skin|folds?|scapula|shoulder blade|bulla\w*|emphysema|tub(?:e|ing)|cloth\w+|sheets?|hair|ribs?|cyst
    tests: drain\w*|aspirat\w+|tube|needle|decompress\w*|oxygen|observ\w+|watch\w*|size|assess\w*|tell|call|senior
