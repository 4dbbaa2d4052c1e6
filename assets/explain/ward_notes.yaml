# What Explain says when a question raises one of these subjects. Model-written, and not reviewed by a radiologist.
#
# terms  a pattern for the question's words, in lower case and without hyphens
# with   by a finding or device that the film shows, a concern in the history, or "acute" for any pressing one;
#         the first that fits is said
# says   what is said otherwise, if anything
# acts   the kinds of question that it answers, where that isn't all of them
# told   true where the subject matters even if it is only mentioned in the history
#
# A note never chooses a drug, a dose or a procedure, and never clears anyone to leave.

# Whom to tell, and how soon.
whom to tell:
  terms: |-
    who(?:m|'s)?(?: \w+){0,4} (?:ring|call|tell|get|bleep|page|refer|phone|contact|speak|inform|see|involve|ask)\w*|which (?:team|specialty|speciality|service|clinic)|who to
  with:
    acute: Call your senior or the emergency team now. Outside hospital, call an ambulance.
    pneumothorax: Tell your senior now, and the respiratory or thoracic team.
    mass: Tell the patient's own consultant or GP today, and refer to the lung cancer team.
    edema: Tell the medical registrar or your own senior today, and then the heart failure team.
    nodule: Tell the patient's own consultant or GP, and refer to the respiratory team.
    effusion: Tell your own senior, and the respiratory or pleural team.
  says: Start with your own senior, and ask the duty radiologist about the film.
waiting for a scan:
  terms: |-
    too long|(?:wait|delay|put (?:it )?off|leave it)\w*(?: \w+){0,4} (?:weeks?|months?)|(?:weeks?|months?)(?: \w+){0,2} wait|routine(?:ly)? (?:or|ok|enough)
  with:
    acute: This can't wait.
    mass: A suspected cancer should be scanned within two weeks, so I wouldn't accept a longer wait.
    effusion: An unexplained effusion on one side should be looked into within two weeks, and today if there is fever.
    haemoptysis: Haemoptysis should be looked into within two weeks, and today if it is more than streaks.
    nodule: Several nodules, or one in a patient at risk of cancer, should be scanned within about two weeks.
surgery on the list:
  terms: |-
    cancel\w*|postpon\w+|(?:before|after) (?:the |his |her )?(?:theatre|surgery|op|operation)|go(?:es)? ahead with (?:the )?(?:surgery|op\w*|list)
  says: Whether an operation goes ahead, or waits for tests, is for the surgeon and the anaesthetist. Tell both what the film shows beforehand.
  acts: [treatment, next_step, urgency, clinical, overview, limits]
no imaging here:
  terms: |-
    no (?:ct|scanner|ultrasound|radiologist)(?! (?:needed|then|required))|(?:ct|scanner) (?:is )?(?:down|broken|unavailable)|(?:can't|cannot) get (?:a|an) (?:ct|scan|echo|ultrasound)
  says: If the test isn't available in time, discuss transfer with the nearest centre, as another film won't stand in for it.
fewer tests:
  terms: |-
    (?:non|less|least|isn't|not) invasive|(?:don't|doesn't|not) want (?:a |any )?(?:biopsy|tests|investigat\w+|scans?)|(?:declin|refus)\w+|even worth|worth it|palliative|comfort care|hospice|ceiling of care
  says: Earlier films, a repeat film, ultrasound and CT need no biopsy. A test is worth doing only if its result would change the care that the patient wants.
reassuring:
  terms: |-
    (?:can|could|may|shall|should|ok to|safe to) (?:i |we )?(?:\w+ )?reassur\w+|all clear
  with:
    haemoptysis: I wouldn't reassure on this film.
    weight loss: I wouldn't reassure on this film.
    hoarseness: I wouldn't reassure on this film.
    mass: I wouldn't reassure on this film.
    nodule: I wouldn't reassure on this film.
a colleague's reading:
  terms: |-
    (?:reg|registrar|consultant|attending|senior|radiolog\w+|boss|colleague|resident|report|note|sho|gp|surgeons?)(?: \w+){0,3} (?:says?|said|thinks?|thought|reckons?|sees?|saw|called|disagree\w*|insists?)(?!(?: \w+){0,8} (?:skip|need|ct|scan|go|give|start|mean)\w*)|contradict\w*|disagree\w*
  says: Where a colleague and I differ, record both readings and ask a radiologist to settle it. I miss things, and I overcall some.

getting to hospital:
  terms: |-
    ambulance|999|911|blue light\w*|(?:wife|husband|family|son|daughter|partner) (?:\w+ )?(?:drive|take|bring)|drive (?:him|her)self
  with:
    acute: Call an emergency ambulance. Someone this unwell shouldn't travel by car.
    pneumothorax: Someone with a pneumothorax should travel by ambulance.
the records:
  terms: |-
    (?:been|already) (?:booked|requested|ordered|referred|arranged|reported|told)|(?:is|was) (?:it|one|a \w+|the \w+) booked|in (?:his|her|the) (?:notes|records?|chart)\?
  says: I can't see the records or book anything, so assume that it hasn't been done until someone confirms it.
what would change my reading:
  terms: |-
    change your (?:mind|view|read\w*|opinion)|talk you out|convince you|prove you wrong|make you (?:more )?(?:sure|certain|confident)
  says: Nothing that I am told changes my reading, as it comes from the pixels alone. An earlier film, a repeat, ultrasound or CT could overturn it.
feeling better than the film:
  terms: |-
    (?:feels?|feeling|looks?|clinically)(?: \w+){0,2} (?:better|well|fine|improv\w+)|asymptomatic|no symptoms
  with:
    mass: Feeling well doesn't make a mass harmless, as an early cancer often gives no symptoms.
    nodule: Nodules seldom cause symptoms, so feeling well doesn't settle what they are.
    edema: A film can lag a day or two behind a patient who is improving, and pleural fluid clears more slowly still.
    consolidation: A film lags weeks behind a patient who is recovering from pneumonia.
  acts: [explains, confidence, clinical, change, limits]
  told: true

# Tests.
an expiratory film:
  terms: |-
    expirat\w+ (?:film|view|one|x ?ray|cxr)
  says: An expiratory film adds little. If a pneumothorax is still suspected, ultrasound or CT is the test.
  acts: [next_step, clinical, teach, limits]
contrast and the kidneys:
  terms: |-
    e?gfr|creat(?:inine)?|ckd|aki|renal (?:function|impairment|failure)|kidneys?(?! (?:out|removed|cancer))|metformin
  says: Poor kidney function doesn't forbid a scan, and shouldn't delay an emergency one. Give radiology the eGFR, and they will choose whether to use contrast.
contrast allergy:
  terms: |-
    (?:contrast|dye|iodine) (?:allerg|reaction|anaphyl)\w*|(?:allerg|react)\w+ to (?:the )?(?:contrast|dye|iodine)
  says: Tell radiology about the contrast reaction. They can scan without contrast, or offer ultrasound or a V/Q scan.
with or without contrast:
  terms: |-
    (?:with|without|non|need|needs|use) contrast|contrast or|contrast\?
  with:
    mass: Contrast is usual for a mass, as it shows the nodes and the vessels.
    effusion: Contrast is usual for an effusion, as it shows the pleura.
    nodule: A single small nodule needs no contrast, but staging does.
  says: Contrast is needed for an embolism, the aorta, a mass or the pleura, and not for the lung tissue alone.
which scan for an embolism:
  terms: |-
    v ?/? ?q|perfusion scan
  says: A V/Q scan suits a clear film, poor kidneys or a contrast allergy, and gives the breasts less radiation. CTPA is quicker, and shows other causes. Radiology will choose with you.
d-dimer:
  terms: |-
    d ?dimer|dimer
  says: A D-dimer helps only where an embolism is unlikely by the Wells score. Surgery, pregnancy, cancer and infection all raise it.
radiation:
  terms: |-
    radiation(?! (?:pneumonitis|fibrosis|change|therapy))|(?:safe|harm\w*|risk\w*)(?: \w+){0,3} (?:pregnan\w+|baby|fo?etus|breast ?feeding)
  with:
    pregnancy: A chest film, a CTPA and a V/Q scan each give the baby far less radiation than the level that causes harm, and a missed diagnosis is the greater risk. Tell radiology about the pregnancy.
  says: A chest film gives about as much radiation as a few days of natural background, and a CT some hundreds of times more.
  told: true
anticoagulants:
  terms: |-
    apixaban|rivaroxaban|edoxaban|dabigatran|warfarin|eliquis|xarelto|doac|anticoagula\w+|blood thinners?|clopidogrel|inr
  with:
    effusion: Anticoagulation doesn't stop an ultrasound or a CT. It makes blood a possible cause of the fluid, and whoever samples it must know first.
    mass: Anticoagulation doesn't stop a CT, but whoever plans a biopsy must know of it.
    trauma: After an injury, anticoagulation raises the risk of bleeding that a film doesn't show, and lowers the bar for CT.
blood tests:
  terms: |-
    (?:what|which|any)(?: \w+){0,2} (?:bloods|labs|blood (?:tests?|work))
  with:
    edema: The usual ones are BNP, troponin, a blood count, and kidney, liver and thyroid function.
    effusion: The usual ones are a blood count, CRP, clotting, kidney and liver function, and protein and LDH to pair with the fluid.
    consolidation: The usual ones are a blood count, CRP, urea and electrolytes, with cultures and a blood gas if the patient is unwell.
    mass: The usual ones are a blood count, calcium, sodium, clotting, and kidney and liver function.
    nodule: The usual ones are a blood count, CRP, calcium, and kidney function for the contrast.
testing pleural fluid:
  terms: |-
    send(?: \w+){0,3} (?:fluid|sample|aspirate)|tests?(?: \w+){0,3} (?:on|for) the (?:fluid|sample|aspirate)|(?:fluid|sample)(?: \w+){0,3} (?:sent|send|tested) for|light's|pleural (?:ph|fluid (?:tests?|analysis|studies))
  says: Pleural fluid is usually sent for pH, protein, LDH, glucose, culture and cytology, with protein and LDH in the blood for Light's criteria.
exudate or transudate:
  terms: |-
    exudat\w+|transudat\w+
  says: A film can't tell. By Light's criteria, fluid is an exudate if its protein is over half the serum's, or its LDH is over 0.6 of the serum's or two thirds of the upper limit. A pH under 7.2 suggests pleural infection.
  acts: [clinical, teach, not_assessed, differential, unknown]
views of the ribs:
  terms: |-
    rib (?:views?|series|films?)|oblique views?
  says: Views of the ribs seldom change care. CT is the test if the injury was significant.
blood results:
  terms: |-
    (?:crp|white (?:cell )?count|wcc|wbc|procalcitonin|bnp|nt ?pro ?bnp|trop\w*)
  says: A blood result doesn't change what the film shows. A high CRP or white count leans towards infection, and a high BNP towards heart failure, but neither proves it.
  acts: [explains, clinical, differential]
low sodium:
  terms: |-
    hyponatr\w+|siadh|na (?:is |of )?1[012]\d|low sodium|sodium(?: \w+){0,2} 1[012]\d|hypercalc\w+
  with:
    mass: A low sodium or a high calcium can come from a lung cancer.
  says: A low sodium or a high calcium has many causes, and a film doesn't exclude a small lung cancer among them.
  acts: [explains, clinical, differential, next_step]
  told: true
grading schemes:
  terms: |-
    ilo|recist|lung ?rads|tnm|brixia|rale
  says: I don't apply formal grading schemes. RECIST, Lung-RADS and TNM need CT, and an ILO grade needs a certified reader.
staging:
  terms: |-
    stag(?:e|ing)|(?:has|have) (?:it|they|the \w+) spread|operable|resectable|curable
  says: A film can't stage a cancer. That takes CT, often PET, and a tissue diagnosis.
  acts: [not_assessed, clinical, syndrome, treatment, unknown, size]
following a nodule:
  terms: |-
    fleischner|bts guid\w+|surveillance
  says: The guidelines for following a nodule go by its size on CT, and don't apply to a patient with a known cancer.
when to repeat:
  terms: |-
    (?:when|how soon|how long|how often|what interval)(?: \S+){0,7} (?:repeat\w*|re ?(?:x ?ray|image|check)\w*|(?:another|next|follow up) (?:film|x ?ray|cxr))|(?:repeat|follow up)(?: \S+){0,4} when
  with:
    pneumothorax: A senior sets the timing. It is usually repeated after any change to a drain, daily while air remains, and at once if the patient worsens.
    mass: A repeat film is no substitute for CT here.
    edema: Oedema changes within a day or two, so that is when a repeat tells most.
    consolidation: Six weeks is the usual interval, or sooner if the patient isn't improving.
    effusion: It is usually repeated after any sampling or treatment, and sooner if the breathing worsens.
how fast it changes:
  terms: |-
    how (?:long|quickly|fast|soon)(?: \S+){0,7} (?:clear|resolve|go away|get better|re ?expand|settle|come on|develop)\w*|(?:that|so|this) (?:fast|quickly)|lags?|lagging
  with:
    edema: Oedema can come and go within hours to days.
    pneumothorax: Pleural air is absorbed over days to weeks, unless it is still leaking.
    consolidation: A film lags behind the patient. Pneumonia can look worse for a few days, and takes about six weeks to clear, or longer in the old.
    effusion: Fluid can gather within days, and how fast it goes depends on its cause.
    mass: A tumour usually grows over months. A shadow that comes within days is more often infection, blood or fluid.
  says: A film can lag a day or two behind the patient, above all in early pneumonia.

# Infection.
isolation:
  terms: |-
    side ?room|isolat(?:e|ed|ion|ing)|negative pressure room|barrier|precautions|contagious|infectious to|catching|ppe|masks?
  with:
    tuberculosis risk: If tuberculosis is suspected, the usual rule is a single room with airborne precautions until the sputum is back. Ask infection control now.
  says: A film doesn't decide isolation. It goes by the infection that is suspected, such as tuberculosis or a respiratory virus, so ask infection control.
contacts and notification:
  terms: |-
    notif\w+|public health|contacts|contact tracing|(?:wife|husband|family|household|children|kids)(?: \w+){0,2} (?:tested|screened)
  says: Tuberculosis and legionella are notifiable in most countries, and public health then traces contacts. Ask infection control.
  acts: [clinical, next_step, urgency, treatment, unknown]
the severity score:
  terms: |-
    curb\S*
  says: CURB-65 gives a point each for new confusion, urea over 7 mmol/L, 30 breaths a minute or more, a pressure under 90 systolic or at most 60 diastolic, and an age of 65 or more.
  acts: [clinical, teach, not_assessed, treatment, size, unknown, urgency]
aspiration:
  terms: |-
    aspirat(?:ion|ed)(?! of (?:the )?(?:fluid|air|pleura))
  says: A film can't tell aspiration from another pneumonia. It favours the lower zones, more often the right, but can lie on either side and may not show for a day.
  acts: [syndrome, differential, explains, not_assessed, presence, teach, clinical]
the usual side:
  terms: |-
    (?:one sided|unilateral)(?: \w+){0,3} (?:odd|unusual|against|atypical)|(?:usually|normally|typically|classically|meant to be|supposed to be|always)(?: \w+){0,2} (?:on |to )?(?:the )?(?:right|left|bilateral|both)|(?:only|just) (?:on )?(?:the |one )(?:right|left|side)(?: \w+){0,3} (?:cardiac|failure|heart)|unilateral(?: \w+){0,3} (?:cardiac|failure)
  with:
    edema: Effusions in heart failure are usually on both sides, but often larger on the right, or only there. One that stays after treatment needs its own cause.
    consolidation: Aspiration is commoner on the right, but it goes wherever was lowest, so the left doesn't exclude it.
round pneumonia:
  terms: |-
    round(?:ed)? (?:pneumonia|atelectasis|consolidation)
  says: Round pneumonia can look just like a mass, but it is rare in adults, and I can't tell them apart. CT shouldn't wait on that hope.
atypical infection:
  terms: |-
    atypical|mycoplasma|legionella|aspergill\w+|fungus|mucor\w*|histoplasm\w+|cocci\w*|melioid\w+|nocardia
  says: A film can't name an organism. That takes microbiology, and in the immunosuppressed an early CT.
hydatid:
  terms: |-
    hydatid|echinococc\w+
  says: A hydatid cyst can look just like a mass on a film. CT and serology tell them apart, and should come before any biopsy.
septic emboli:
  terms: |-
    septic embol\w+|endocarditis
  says: Septic emboli give several nodules, often with cavities. Blood cultures, an echocardiogram and CT look for them.
severity of pneumonia:
  terms: |-
    (?:severe|severity|bad)(?: \w+){0,3} (?:pneumonia|cap)|(?:pneumonia|cap)(?: \w+){0,2} severe
  says: The severity of a pneumonia goes by the patient, as in CURB-65, and not by the film.

# Other named diseases.
drug reactions in the lung:
  terms: |-
    pneumonitis|(?:drug|lung|pulmonary|amiodarone|bleomycin|methotrexate|nitrofurantoin) (?:toxicity|induced|reaction|lung)|amiodarone|bleomycin|nitrofurantoin
  says: A film misses early pneumonitis, and can't tell it from infection or oedema. High-resolution CT is the test, and the prescriber should hear of the suspicion today.
cough from a drug:
  terms: |-
    \w+pril|ace ?i|ace inhibitors?
  with:
    cough: An ACE inhibitor is a common cause of a dry cough, which no film shows. The prescriber can review it.
  told: true
interstitial disease:
  terms: |-
    ground ?glass|ggos?|ild|interstitial (?:lung|disease|change\w*)|tree in bud|miliary|silicosis|pneumoconiosis|asbestosis|hypersensitivity|lymphangit\w+
  says: A film often misses fine or early disease of the lung tissue. High-resolution CT shows it.
sarcoidosis:
  terms: |-
    sarcoid\w*|lymphoma
  says: A film can't diagnose or exclude sarcoidosis or lymphoma, and I don't read the hila or the nodes. CT is the test.
  acts: [not_assessed, differential, syndrome, presence, clinical, unknown]
inflammatory nodules:
  terms: |-
    rheumatoid nodules?|vasculitis|gpa|wegener\S*|hamartoma|avm|carcinoid
  says: A film can't tell inflammatory or benign lumps from a cancer. Earlier imaging and CT narrow it down, and a biopsy may be needed.
primary or secondary:
  terms: |-
    primary or|or (?:a )?primary|small cell|adeno\w*|squamous|histolog\w+|(?:type|kind|sort) of (?:cancer|tumou?r)
  says: A film can't give the kind of tumour, or say whether it began in the lung. That takes CT and a biopsy.
mesothelioma:
  terms: |-
    meso(?:thelioma)?|plaques?
  says: A film can't diagnose or exclude mesothelioma, and an effusion may be its only sign. Contrast CT shows the pleura.
  acts: [not_assessed, differential, syndrome, presence, clinical, unknown, explains]
apical tumour:
  terms: |-
    pancoast|horner\S*|superior sulcus
  says: An apical tumour hides behind the clavicle and the first rib, so a film doesn't exclude it. That takes CT or MRI.
bronchiectasis:
  terms: |-
    bronchiecta\w+
  says: A film misses most bronchiectasis. Thin-section CT shows it.
  acts: [not_assessed, differential, syndrome, presence, clinical, unknown]
airways disease:
  terms: |-
    asthma\w*|bronchitis|bronchospasm
  says: A film is usually clear in asthma and bronchitis, so it can neither show nor exclude them.
  acts: [not_assessed, differential, syndrome, presence, clinical, unknown, explains]
pulmonary hypertension:
  terms: |-
    pulmonary (?:arterial )?(?:hypertension|htn)|cor pulmonale|right heart (?:strain|failure)
  says: A film can neither show nor exclude pulmonary hypertension. That starts with an echocardiogram.
a coronary event:
  terms: |-
    mi|n?stemi|acs|heart attack|angina|myocarditis|pericarditis|valv(?:e|ular)
  says: A film can't show or exclude disease of the coronary arteries, the valves or the heart's muscle. That takes an ECG, troponin and an echocardiogram.
  acts: [not_assessed, differential, syndrome, presence, clinical, unknown]
other causes of oedema:
  terms: |-
    negative pressure|non ?cardi\w+|trali|taco|neurogenic|flash|re ?expansion (?:pulmonary )?o?edema|cardiogenic
  says: One film can't tell cardiac oedema from other kinds. A large heart and effusions lean towards the heart, but the story, BNP and an echocardiogram decide.
  acts: [not_assessed, differential, syndrome, presence, clinical, unknown, explains]
ruptured oesophagus:
  terms: |-
    boerhaave\S*|o?esophag\w+ (?:rupture|perforation|tear|leak)|pneumomediastinum|mediastinal (?:air|gas)|(?:air|gas) in (?:the |his |her )?mediastinum|anastomotic leak
  says: No film excludes a torn oesophagus or air in the mediastinum. If you suspect it, it is an emergency, and needs CT.
air under the skin:
  terms: |-
    (?:surgical|subcut\w*|sub ?q|s/c) (?:emphysema|air)
  says: Air under the skin shows as dark streaks in the neck or chest wall, and crackles under the fingers. If it is spreading, tell a senior now.
injury inside the chest:
  terms: |-
    contusions?|bruis\w+ (?:of the )?lung|lung bruis\w+|spleen|splenic|diaphragm\w* (?:rupture|injury)
  says: A bruised lung can take hours to show, and a film says nothing of the spleen or the liver. After a significant injury, that takes CT.
the diaphragm:
  terms: |-
    phrenic|(?:raised|elevated|high|paralys\w+) (?:\w+ )?(?:hemi)?diaphragm|(?:hemi)?diaphragm(?: \w+){0,3} (?:raised|elevated|high|up|palsy|paralys\w+|side)
  says: Compare the domes, of which the right is normally up to a rib space higher. Ultrasound shows whether one moves.
  acts: [not_assessed, differential, presence, clinical, unknown, explains, place]
a lost outline:
  terms: |-
    (?:can't|cannot|don't|not) (?:\w+ )?(?:see|make out|find|follow|trace) (?:the |his |her )?(?:\w+ )?(?:(?:hemi)?diaphragm|heart border|dome)|(?:diaphragm|heart border)(?: \w+){0,2} (?:lost|obscured|gone|missing|blurred)|silhouette sign
  says: An outline is lost where airless lung or fluid touches it, which is the silhouette sign. A lost dome points to the lower lobe or to fluid, and a lost heart border to the middle lobe or the lingula.
the hila:
  terms: |-
    hil(?:a|ar|um)(?: \w+){0,2} (?:enlarge\w+|bulky|big|nodes?|normal|ok)|(?:bulky|enlarged|prominent) (?:\w+ )?hil\w+
  says: The hila should be alike in size and density, with the left a little higher. CT settles a doubtful one.
the mediastinum's width:
  terms: |-
    mediastin\w+(?: \w+){0,2} wide\w*|wide\w* mediastin\w+
  says: Use the ruler at the aortic arch. More than about 8 cm is wide, though an AP, supine or rotated film exaggerates it.
the spine:
  terms: |-
    wedge|vertebr\w+|compression fractures?|spinal|osteopor\w+|lytic|bon[ey] (?:mets|metasta\w+|lesions?|destruction)|rib (?:erosion|destruction)
  says: A chest film shows the bones poorly. That takes their own views, or CT.
  acts: [not_assessed]
one side whiter:
  terms: |-
    (?:whiter|darker|blacker|denser|hazier|more (?:opaque|lucent|inflated|dense))(?: \w+){0,6} (?:other|opposite|left|right)
  says: I don't compare the two sides' brightness or volume. Rotation, breast and muscle often make them differ, but if you still see a difference, have a radiologist look.
a supine film:
  terms: |-
    supine|lying flat
  says: On a supine film, air lies in front and fluid behind, so either can be missed. Bedside ultrasound or CT settles it.
  acts: [limits, presence, confidence, not_assessed]
an old film:
  terms: |-
    (?:film|x ?ray|cxr) (?:is|was)(?: \w+)? (?:from|taken|done)(?: at)? (?:\d+ ?(?:am|pm)|this morning|yesterday|last night|\w+ hours|before)|hours old
  says: This film shows the chest only as it was then. If the patient has changed since, it needs repeating.
  told: true

# Drains, tubes and lines.
down a feeding tube:
  terms: |-
    down (?:it|the (?:tube|ng))|(?:through|via) (?:it|the (?:tube|ng))|flush\w*
  with:
    feeding tube: Nothing should go down the tube, not even water or medicines, until someone trained has confirmed its position. Coughing can mean that it is in an airway.
bubbling:
  terms: |-
    (?<!stopped )(?<!no )(?<!not )(?<!gas )(?<!air )bubbl(?:ing|es)|air leak (?:in|from|on) the (?:drain|bottle|chamber)
  says: Bubbling means that air is still leaving the chest, or entering at a loose joint. A bubbling drain must not be clamped, and the team should know if it is new.
  told: true
bubbling that has stopped:
  terms: |-
    (?:stopped|not?|isn't|no longer|no more) bubbl\w+
  says: A drain stops bubbling when the leak has sealed, but also when it is blocked or kinked, so check that it still swings.
  told: true
clamping:
  terms: |-
    clamp\w*
  says: The standing rule is never to clamp a drain that is bubbling, or for transport, as that can cause tension. Keep the bottle upright and below the chest, and ask a senior.
taking a drain out:
  terms: |-
    (?:drain|tube|it)(?: \w+){0,2} (?:come|came|be taken|be pulled) out|(?:drain|tube) out|(?:pull|remove|take out) (?:the |his |her )?(?:chest )?(?:drain|tube)|suction|water ?seal
  with:
    pneumothorax: I still see a pneumothorax, which whoever decides about the drain needs to know. They will also go by whether it bubbles.
  acts: [treatment, clinical, next_step, urgency, change]
a drain's holes:
  terms: |-
    side ?(?:holes?|ports?)|sentinel (?:eye|hole)|eyelets?|(?:last|all the) holes?
  says: The last side hole shows as a gap in the drain's white stripe, and should lie inside the ribs.
what a tube is for:
  terms: |-
    what(?:'s| is| are)(?: \w+){1,3} (?:tube|drain|line|port|wires?)s?(?: \w+)? (?:for|doing)|why(?: \w+){1,5} (?:a |the )(?:tube|drain|port)
  with:
    chest_drain: A chest drain lets air or fluid out of the space around the lung, so that the lung can expand again.
    endotracheal_tube: An endotracheal tube connects the windpipe to a ventilator, and an enteric tube goes to the stomach.
    port: An implanted port gives long-term access to a large vein, most often for chemotherapy.
a tube in a bronchus:
  terms: |-
    main ?stem\w*|(?:right|left) main|endobronchial|too (?:deep|far|low|high)|carina
  with:
    endotracheal_tube: Check its tip on the film against the carina, and at the bedside check the length at the teeth and listen to both sides.
fluids and wet lungs:
  terms: |-
    bolus|(?:a|another|\d) (?:litre|liter|bag|l)(?! (?:of )?(?:o2|oxygen|off|out|nc))|(?:iv|more|give|giving|the) fluids|saline|drip|transfus\w+
  with:
    edema: The film suggests oedema, which more fluid can worsen, so whoever prescribes it must know that first.
  acts: [treatment, clinical, urgency, overview, explains, unknown]
positive pressure:
  terms: |-
    positive pressure|niv|cpap|bipap|ippb|pep|peep
  with:
    pneumothorax: Positive pressure can put a pneumothorax under tension, so a senior must know of this one first.
  says: The main thing to look for on a film before positive pressure is a pneumothorax, which I can miss.
  acts: [treatment, clinical, urgency, overview, explains]
flying:
  terms: |-
    fly|flying|flown|flight|aero\w+|helicopter|altitude|div(?:e|ing)|scuba
  with:
    pneumothorax: Pleural air expands at altitude, so the crew or the airline must know of the pneumothorax, and a drain must stay unclamped. Ordinary flying waits until it has resolved, and diving needs a specialist's advice.
  acts: [treatment, clinical, urgency, overview, explains, handover, watch_for]
enough to sample:
  terms: |-
    tapp?able|drainable|enough (?:\w+ ){0,4}needle|(?:enough|amenable|safe|able) (?:\w+ )?(?:to|for) (?:a )?(?:tap|drain|aspirat|sampl|thora)\w*|where(?: \w+){0,4} (?:needle|tap|drain go)
  with:
    effusion: Ultrasound, not a film, shows whether there is enough fluid to sample and where it is safe.
coming back:
  terms: |-
    (?:will|would|could|can|likely to|chance\w*)(?: \w+){0,3} (?:come back|recur|happen again|reaccumulate)
  with:
    pneumothorax: A spontaneous pneumothorax comes back in about a third of people, and more often in smokers.
    effusion: Whether fluid comes back depends on its cause. A malignant effusion usually does.

# The patient, and the course of the illness.
at the bedside:
  terms: |-
    (?:hear|find|expect|feel)(?: \w+){0,4} (?:examin\w+|stethoscope|listen\w*|auscultat\w+|percuss\w+)|(?:clinical|physical|examination|bedside) (?:signs|findings)|sound like
  with:
    pneumothorax: Over a pneumothorax, expect quiet breath sounds, less movement and a hollow note on percussion.
    effusion: Over an effusion, expect a stony dull note, quiet breath sounds and less vocal resonance.
    edema: With oedema, expect fine crackles at both bases, and often a raised JVP and swollen ankles.
    consolidation: Over consolidation, expect a dull note, crackles and bronchial breathing.
    mass: A mass often gives no signs in the chest. Look for clubbing and for nodes above the clavicles.
signs that disagree:
  terms: |-
    (?:crackles|creps|crepitations|wheeze|dullness|air entry|signs|pain)(?: \w+){0,3} (?:on the (?:other|opposite)|(?:right|left) (?:though|but))|(?:can|could|i) heard? (?:crackles|creps|bronchial)
  says: Signs can come before a film changes, and can be on another side. If the sides disagree, check the film's side marker and the patient's name.
  told: true
no response to treatment:
  terms: |-
    (?:should(?:n'?t| not)? (?:it|that|this) have|why (?:is|has)(?:n't| not)|why (?:is|has) (?:it|he|she) not)(?: \w+){0,2} (?:shift|clear|gone|improv|better|respond|resolv|work)\w*|not (?:responding|improving|shifting)|despite (?:\w+ ){0,3}(?:antibiotics|abx|diure\w+|furosemide|treatment)
  with:
    effusion: An effusion can take a week or more to shrink. One that stays on one side despite treatment needs its own cause, by ultrasound and a sample.
    consolidation: A film lags behind the patient. If the patient isn't better in three days, look for an effusion, an abscess, another organism or a blocked bronchus.
    edema: Oedema from the heart usually improves within a day or two. If it doesn't, think of lung injury or infection.
usual after an operation:
  terms: |-
    (?:expect\w*|normal|usual|common)(?: \w+){0,3} (?:after|post) ?(?:an? |the )?(?:op\w*|surgery|laparo\w+|cabg|\w+ectomy)|(?:is|are) (?:it|that|this|they) (?:expected|usual)
  with:
    surgery: Bands of atelectasis and small effusions are common after an operation, and gas under the diaphragm can last a week after an abdominal one. Any of them matters if it grows or the patient worsens.
benign or not:
  terms: |-
    benign|harmless|innocent|nothing to worry|doubling time|slow ?growing
  with:
    mass: No film shows a mass to be benign. Even no growth over two years is only suggestive, and I don't measure a rate of growth.
    nodule: No film shows a nodule to be benign, unless it is wholly calcified or unchanged over two years.
a scan that is refused:
  terms: |-
    (?:radiolog\w+|they|ct)(?: \w+){0,2} (?:won't|wont|will not|refus\w+|declin\w+|bounc\w+|reject\w+|push\w* back)
  says: The case for a scan rests on the patient's story and signs, which a clear film doesn't lessen. If it is still refused, ask your senior to speak to the radiologist.
  told: true
clothes and skin:
  terms: |-
    cloth\w+|gown|bra|necklace|jewell?e?ry|hair|button|ecg (?:dots?|leads?|stickers?)|on (?:the|his|her) skin
  says: Something outside the patient often runs past the lung's edge. Look at the skin and the clothes, and repeat the film without them if in doubt.
  acts: [mimic, why, confidence, differential, limits]
the lobe:
  terms: |-
    lingula\w* or|or (?:the )?lingula|(?:middle|lower) (?:lobe )?or (?:the )?(?:middle|lower)
  says: The outline that is lost tells the lobe. A lost dome points to the lower lobe, and a lost heart border to the middle lobe or the lingula.
  acts: [location, teach]
a vessel seen end on:
  terms: |-
    end on|(?:just|be|like|not) (?:a )?(?:blood )?vessels?
  says: A vessel seen end on is small, lies near a hilum, and is no wider than its neighbours. CT settles a doubtful one.
  acts: [mimic, confidence, differential]
everyday sizes:
  terms: |-
    everyday|golf ball|walnut|grape|(?:in|the) (?:cm|centimet\w+|mm|inches)
  with:
    mass: As a rough guide, an adult's chest is about 30 cm wide, so a tenth of it is about 3 cm.
    nodule: As a rough guide, an adult's chest is about 30 cm wide, so a tenth of it is about 3 cm.
  acts: [size]
which film:
  terms: |-
    which (?:of the two|films?|ones?|images?|x ?rays?)(?: \w+){0,3} (?:describ|read|talk|look|mean|refer)\w*
  says: I describe the current film, unless an answer says that it is of the prior or of an edit. I don't read a lateral.
is it cancer, asked by the patient:
  terms: |-
    (?:ask\w+|wants to know)(?: \w+){0,2} (?:if|whether)(?: \S+){1,2} cancer|honestly (?:say|tell)
  says: It is honest to say that an X-ray can't tell, that cancer is one of the possible causes, and that a scan is the way to find out.
  told: true

# The reading itself.
a side that disagrees:
  terms: |-
    (?:notes?|request|handover|referral|card|form|report) (?:says?|said|has|had)(?: \w+){0,6} (?:left|right)|mismatch|wrong side
  says: If the side in the notes isn't the side that I give, check the film's side marker and the patient's name, and tell a senior before any procedure.
  told: true
hindsight:
  terms: |-
    should(?:n't)? (?:it|that|this|they|someone|we) have (?:been )?(?:picked|spotted|seen|reported|caught|noticed)|negligen\w+|candour
  says: Whether it should have been seen is for the radiologists' own review, as hindsight makes a shadow easier to find. Report it through your local process.
the order of the films:
  terms: |-
    (?:film|x ?ray|cxr|one)(?: \w+){0,2} (?:before|after)(?: \w+){1,2} or (?:before|after)|when was (?:it|the|that|this)(?: \w+){0,2} (?:taken|done)
  says: I know only which film was opened as the prior, and any dates in their headers. Check the times with radiology.
a difference of exposure:
  terms: |-
    exposure|penetrat\w+
  says: Exposure and the depth of the breath do change how white the lungs look, so a small change between films may not be real.
  acts: [confidence, mimic]
the stomach's gas:
  terms: |-
    (?:bubble|gas|black \w+|dark \w+) (?:\w+ )?(?:under|below|beneath) the left|(?:gastric|stomach) (?:bubble|gas)
  says: Gas under the left dome is usually in the stomach, and has a thick wall above it. Free gas is a thin crescent, best seen on the right.
an erect film:
  terms: |-
    (?:sat|sitting|sit) up|semi ?(?:sitting|erect|recumbent)|upright
  with:
    acute abdomen: Free gas needs about ten minutes upright to rise, and even then a film misses about a third of perforations.
  told: true
after draining fluid:
  terms: |-
    cough\w*|tight\w*|breathless\w*|sob
  with:
    fluid sampled: Cough, tightness or breathlessness soon after fluid is drained can be re-expansion oedema or a pneumothorax. If it is new, have the patient seen now and repeat the film.
  acts: [history]
  told: true
legionella:
  terms: |-
    hotel|spa|hot tubs?|cruise|air ?con\w*
  with:
    consolidation: After a stay in a hotel or a spa, send a urinary antigen test for legionella, above all with diarrhoea or a low sodium.
  acts: [next_step, differential, explains]
  told: true
failing kidneys:
  terms: |-
    creat\w*(?:'s)?(?: \w+){0,2} (?:doubled|rising|climbing|up)|aki|e?gfr(?: is| of)? [12]?\d
  with:
    mass: Give radiology the kidney function before any contrast.
    nodule: Give radiology the kidney function before any contrast.
  acts: [history]
  told: true
the lungs and the kidneys:
  terms: |-
    nose ?bleeds?|ha?ematuria|blood in (?:his|her|the) urine|anca
  with:
    nodule: Nodules with nosebleeds or blood in the urine suggest a vasculitis, which needs a senior today, a urine dip and ANCA.
  acts: [differential, explains]
  told: true
never a smoker:
  terms: |-
    never smok\w+|non ?smoker
  with:
    mass: About one lung cancer in seven is in someone who has never smoked, so that doesn't clear a mass.
  acts: [limits, differential, syndrome, explains, confidence]
old granulomas:
  terms: |-
    chicken ?pox|varicella|old (?:tb|granulom\w+|infection)
  with:
    nodule: Old infection leaves small, calcified nodules that don't change. I can't see calcium, so that takes an earlier film or CT.
too early to show:
  terms: |-
    too (?:early|soon)
  says: It can be. A pneumothorax or bleeding can take hours to show, and pneumonia a day or two, so repeat the film if symptoms start.
clubbing:
  terms: |-
    clubb\w+
  says: Clubbing points to a lung cancer, fibrosis or chronic infection, and is a reason for CT even if the film is clear.
  told: true
latent tuberculosis:
  terms: |-
    igra|quantiferon|mantoux|t spot
  says: A film can't show latent tuberculosis, so it doesn't replace an IGRA, and a positive one needs the TB team's advice.
  acts: [next_step, clinical, treatment, unknown]
waiting for results:
  terms: |-
    (?:hold|wait|delay)\w*(?: \w+){0,4} (?:till|until|for)
  with:
    neutropenic fever: Suspected neutropenic sepsis is treated at once by your local pathway, and doesn't wait for results.
an outside film:
  terms: |-
    get(?:ting)? hold of|track\w* down|(?:chase|find|get|request)(?: \w+){0,2} (?:old|previous|outside) (?:films?|x ?rays?|imaging)
  says: An earlier film is always worth getting, as no change over two years matters, but don't let the search delay an urgent scan.
  acts: [next_step, clinical]
the wrong patient:
  terms: |-
    wrong (?:patient|film|x ?ray|cxr|name)|name(?: \w+){0,3} (?:isn't|is not|doesn't match)
  says: If this may be another patient's film, act on none of my reading. Check the name and the date with radiology, and open the right film.
  told: true
the smallest that shows:
  terms: |-
    smallest|how small
  says: A lump under about 1 cm often doesn't show on a film, and I miss larger ones too.
  acts: [limits, confidence, teach]
anxiety:
  terms: |-
    anxiety|panic\w*|musculoskeletal|msk|pulled muscle|costochondritis|just (?:a )?(?:vir\w+|cold|exacerbation)
  says: A film can't confirm that. It is a diagnosis to make only once the serious causes have been considered.
  acts: [limits, differential, explains, not_assessed, syndrome, clinical]
relying on it:
  terms: |-
    (?:need|wait for|get|still)(?: \w+){0,3} (?:formal|official|radiolog\w+)(?: \w+)? ?(?:report|read|review)?|are you (?:a radiologist|approved|certified|validated)|medico ?legal\w*|sign (?:it|this) off
  says: I am a tool for research and teaching, so this film still needs a radiologist's report.
