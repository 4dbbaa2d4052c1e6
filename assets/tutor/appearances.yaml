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
# Names that no key uses, and what to say of each. It is the same on every film.
nudges:
  'covid\w*|corona\w*|flu|influenza|virus|viral|bacteri\w+|aspiration|sepsis|bronchitis': That is a cause, which a film can't prove. Name the shadow that it makes.
  'tb|tubercul\w+|sarcoid\w*|asbesto\w+|lymphoma|mesothelioma|ards|abscess|empyema': That is a diagnosis, which takes more than a film. Name the shadow that made you think of it.
  'scar\w*': A scar is thin, old and unchanging, and one film can't show its age. If you see a band or coarse lines, name that, or else describe what you see.
  'fluid|water|liquid|blood|pus': Fluid has a different name in each place where it can collect, so say where you think it is.
  'air|gas': Air is normal in some places and has a name in others, so say where you think it is.
  'heart failure|cardiac failure|ccf|chf|lvf': That is the patient's diagnosis, and it has several signs on a film. Name the one in your box.
  'asthma|copd|smok\w+': That is a diagnosis for the clinic. Say what has changed on the film.
  'clot|embol\w+|pe|heart attack': A plain film seldom shows that. Say what you can see in your box.
  'artefact|artifact|nipple|vessel|skin fold': If you now think that it is nothing, look again, because your box is on a real finding.
findings:
  atelectasis:
    traits: [whiter, band]
    hint: ask whether this part of the lung has kept its volume.
    mimics: scar\w*|fibrosis|consolidation|pneumonia|infection|fissure|effusion|fluid|mass|tumou?r
    tests: ct|bronchoscop\w+|compar\w+|old|earlier|previous|prior|repeat|physio\w*|lateral
  cardiomegaly:
    traits: [whiter, wide]
    hint: compare the width of what you boxed with the width of the chest.
    mimics: pericardi\w+|tamponade|fat|magnif\w+|ap|projection|portable|inspiration|breath|expirat\w+|rotat\w+|pectus
    tests: echo\w*|tte|ultrasound|compar\w+|old|earlier|previous|prior|projection|bnp|ecg|cardiolog\w+
  consolidation: &airspace
    traits: [whiter, fluffy]
    hint: its edge fades, and the volume is kept. What has happened to the air in that part of the lung?
    mimics: aspirat\w+|atelectasis|collapse|o?edema|ha?emorrhage|blood|bleed\w*|contusion|infarct\w*|tumou?r|cancer|mass|effusion|tb
    tests: repeat|follow\w*|weeks|symptoms|antibiotic\w*|abx|bloods?|cultures?|crp|compar\w+|clinical\w*|history
  infiltration: *airspace
  pneumonia: *airspace
  edema:
    traits: [whiter, fluffy, net]
    hint: look at how sharp the vessels are, and at whether both lungs share it.
    mimics: ards|injury|infection|pneumonia|ha?emorrhage|fibrosis|lymphangitis
    tests: diure\w+|furosemide|oxygen|assess\w*|echo\w*|repeat|bnp|ecg
  effusion:
    traits: [whiter, layered]
    hint: this lies outside the lung, and gravity shapes it.
    mimics: thicken\w+|diaphragm|hemidiaphragm|collapse|atelectasis|consolidation|pneumonia|scar\w*
    tests: ultrasound|uss?|pocus|tap|sampl\w+|aspirat\w+|thoraco?e?centesis|drain\w*|decubitus
  emphysema:
    traits: [blacker]
    hint: judge the size of the lungs, and how many vessels reach their edge.
    mimics: asthma|breath|inspiration|pneumothorax|exposure|overexpos\w+
    tests: spirometry|function|pfts?|ct|hrct
  fibrosis:
    traits: [whiter, net, band]
    hint: look at the texture of the lung, and at whether it has kept its volume.
    mimics: o?edema|bronchiectasis|infection|tb|lymphangitis
    tests: ct|hrct|function|pfts?|spirometry|compar\w+|old|earlier|previous|prior
  hernia:
    traits: [whiter, round, layered]
    hint: ask what could hold both air and liquid there, and where it has come from.
    mimics: abscess|o?esophag\w+|achalasia|aneurysm|mass|tumou?r
    tests: lateral|ct|barium|swallow|endoscop\w+|compar\w+
  mass:
    traits: [whiter, round]
    hint: it takes up room, and has an edge that you can trace.
    mimics: abscess|pneumonia|fissure|effusion|fluid|metasta\w+|mets|cyst|lymph\w*|nodes?|tb|aneurysm|atelectasis|collapse|hamartoma
    tests: ct|biopsy|pet|bronchoscop\w+|compar\w+|old|earlier|previous|prior|refer\w*|mdt
  nodule:
    traits: [whiter, round]
    hint: it has a rounded shape, and an edge that you can trace.
    mimics: nipple|ribs?|vessel|granuloma|hamartoma|metasta\w+|mets|cancer|tumou?r|button|skin|mole|electrode|bone|tb
    tests: ct|compar\w+|old|earlier|previous|prior|follow\w*|pet|biopsy
    may_wait: true
  pleural_thickening:
    traits: [whiter, band, layered]
    hint: it lies against the ribs, and gravity doesn't shape it.
    mimics: effusion|fluid|fat|plaques?|mesothelioma|tumou?r
    tests: ultrasound|uss?|ct|compar\w+|old|earlier|previous|prior
  pneumothorax:
    traits: [blacker, edge]
    hint: look for a fine line, and at what is missing beyond it.
    mimics: skin|folds?|scapula|shoulder blade|bulla\w*|emphysema|tub(?:e|ing)|cloth\w+|sheets?|hair|ribs?|cyst
    tests: drain\w*|aspirat\w+|tube|needle|decompress\w*|oxygen|observ\w+|watch\w*|size|assess\w*|tell|call|senior
  white_out:
    traits: [whiter]
    hint: ask how much of that side still holds air, and which way the trachea has gone.
    mimics: effusion|fluid|collapse|atelectasis|pneumonectomy|pneumonia|consolidation|ha?emothorax|tumou?r
    tests: ultrasound|uss?|ct|bronchoscop\w+|compar\w+|previous|prior|senior|assess\w*
  cavity:
    traits: [round, blacker, layered]
    hint: it has a wall, so ask what is inside it.
    mimics: abscess|tb|tubercul\w+|cancer|tumou?r|bulla\w*|cyst|hernia|infarct\w*|vasculitis
    tests: ct|sputum|cultures?|isolat\w+|bronchoscop\w+|compar\w+
  hilar_enlargement:
    traits: [whiter, round, wide]
    hint: it is a normal structure that has grown. Which one lies there?
    mimics: arter\w+|hypertension|rotat\w+|mass|tumou?r|cancer|nodes?|sarcoid\w*|lymphoma|tb
    tests: ct|compar\w+|previous|prior|ebus|biopsy
  wide_mediastinum:
    traits: [whiter, wide]
    hint: judge the width of what lies between the lungs, above the heart.
    mimics: ap|supine|portable|rotat\w+|fat|unfold\w+|goitre|thyroid|nodes?|lymph\w+|aneurysm|dissection
    tests: ct|cta|angiogra\w+|compar\w+|pa|pressures?|senior
  raised_hemidiaphragm:
    traits: [whiter, band]
    hint: compare the heights of the two domes.
    mimics: effusion|subpulmonic|fluid|eventration|hernia|collapse|liver
    tests: compar\w+|previous|prior|ultrasound|sniff|fluoroscop\w+|ct
  free_air:
    traits: [blacker, band]
    hint: ask why you can see both surfaces of the dome.
    mimics: stomach|gastric|bowel|colon|chilaiditi\w*|atelectasis|fat
    tests: ct|surg\w+|senior|examin\w+|assess\w*
  subcutaneous_emphysema:
    traits: [blacker, band]
    hint: it lies outside the ribs. What could be that dark there?
    mimics: fat|skin|folds?|hair|cloth\w+|gangrene|infection
    tests: pneumothorax|drain\w*|ct|examin\w+|source
