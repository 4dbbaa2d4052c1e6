# Female, 55. Coughed up a little blood twice this week. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1939341116
answers:
- asks: what happens next | what tests does she need | how is this worked up
  answer: Unless this has already been investigated, she needs urgent contrast-enhanced CT of the chest and upper abdomen, then bronchoscopy. Check her blood count, clotting, calcium and renal function, and review any anticoagulants.
- asks: how urgent is this | who do i ring | does she need admitting
  answer: Speak to the respiratory team, or her oncologist if she has one, today, and get CT within days. Admit her if the bleeding increases or she is breathless, hypoxic or febrile.
- asks: can we repeat the film after antibiotics | is six week follow up enough | does she need another xray
  answer: A hilar mass with lobar collapse and haemoptysis needs CT now, rather than antibiotics and a repeat film. Old images are useful, however, to show whether this is new or already known.
- asks: what do i tell her | she asks if its cancer | how do i break the news
  answer: 'You could say: "The X-ray shows a lump blocking the upper part of your left lung, and I''m concerned it may be cancer. We need an urgent scan and a camera test. Ring 999 if you cough up more than a little blood."'
- asks: is it lung cancer | what is the mass | what type of tumour
  answer: An irregular hilar mass with lobar collapse is most likely a bronchial carcinoma, often squamous or small cell when central. A metastasis or lymphoma can do the same, so a biopsy is needed.
  shows: a left hilar mass
- asks: why is she coughing blood | why has the lobe collapsed | does this explain the haemoptysis
  answer: The mass is probably growing into the left upper lobe bronchus. Its fragile surface bleeds, and the blockage lets the air beyond be absorbed, so one lesion explains both the blood and the collapse.
  shows: a left hilar mass
- asks: whats the differential | could it be a carcinoid or mucus plug | what else could it be
  answer: Lung cancer leads, followed by metastatic nodes, lymphoma, carcinoid and tuberculosis. A plug of mucus or clot can collapse a lobe, but wouldn't account for the bulky, irregular hilum.
  shows: a left hilar mass
- asks: isnt it pneumonia | why not consolidation | does she need antibiotics
  answer: Pneumonia keeps its volume, whereas here the heart has moved left and the hilum and dome have risen. Infection can develop behind the blockage, so give antibiotics if she is febrile, without delaying CT.
  shows: collapse of the left upper lobe
- asks: could it be tb | upper zone and blood so why not tuberculosis | should she be isolated
  answer: Tuberculosis can cause haemoptysis and a shrunken upper lobe, so send sputum and isolate her if she has risk factors. A bulky, irregular hilum makes an obstructing tumour much more likely.
- asks: could it be a pe | is that an infarct | should i anticoagulate
  answer: Embolism doesn't explain a hilar mass or lobar collapse, although cancer makes it more likely to coexist. Don't anticoagulate on suspicion without senior advice while she is bleeding; the CT can assess the pulmonary arteries.
- asks: why has the heart moved left | how do you know theres volume loss | why can i see the spine so well
  answer: The collapsed upper lobe takes up less room, so the heart is drawn left and uncovers the spine. The high left hilum and raised, peaked dome are further signs of the same loss of volume.
  shows: collapse of the left upper lobe
- asks: why is the left diaphragm peaked | is the phrenic nerve involved | whats the little tent on the dome
  answer: The small peak is where the shrunken upper lobe tugs on the tissues attached to the dome. Collapse explains the raised diaphragm, though a tumour here can also paralyse the phrenic nerve.
  shows: a raised, peaked left hemidiaphragm
- asks: whats the spot in the right lung | is that a met on the other side | are there more nodules
  answer: There is a small nodule in the right upper zone, and possibly another lower down. They may be metastases, which would change her stage and treatment, but could be benign, so CT must assess them.
  shows: a small nodule in the right upper zone
- asks: why does she already have a picc | is this a known cancer | is the line ok to use
  answer: The PICC ends in the superior vena cava and can be used if it bleeds back. The history doesn't say why she has it, but she may already be under treatment, so check before breaking any news.
  shows: a right arm PICC with its tip in the superior vena cava
- asks: what if she has a big bleed | which side should she lie on | how do you stop the haemoptysis
  answer: For a large bleed, call the emergency team, give oxygen and lie her left side down to protect the right lung. Tranexamic acid, bronchial artery embolisation, bronchoscopic treatment and radiotherapy are the options for control.
- asks: how will they biopsy it | does she need a bronchoscopy | why ct before the scope
  answer: Bronchoscopy can see and sample the blocked upper lobe bronchus, with endobronchial ultrasound for the nodes. CT comes first because it maps the tumour and may reveal a target that gives the stage as well.
- asks: can it be operated on | what stage is it | whats her prognosis
  answer: A film can't stage this. If the right-sided nodule is a metastasis, treatment would be with drugs and radiotherapy rather than surgery, and her outlook would depend greatly on cell type, molecular results and fitness.
- asks: will the lobe reopen | can they unblock it | would a stent help
  answer: The lobe may reopen if radiotherapy or drug treatment shrinks the tumour, or it is cleared at bronchoscopy. Stents are mainly used in larger airways, and long-collapsed lung is less likely to recover.
  shows: collapse of the left upper lobe
- asks: is it an effusion at the apex | could it be a pancoast tumour | why is the top of the left lung white
  answer: The white upper zone is the airless upper lobe, beyond a mass at the hilum. Fluid would not pull the heart towards it, and a Pancoast tumour arises at the apex itself.
  shows: collapse of the left upper lobe
- asks: how do i recognise left upper lobe collapse | how to spot it next time | why is there no sharp edge
  answer: The left upper lobe collapses forwards, so it often casts a veil without a sharp lower edge. Look for a high hilum, a peaked dome and shift towards the opacity, then search the other lung.
  shows: collapse of the left upper lobe
- asks: will the lobe open up again | can they stent it | would physio reinflate it
  answer: The lobe is unlikely to reopen until the blockage is relieved, so physiotherapy alone won't do it. Shrinking the tumour with drugs or radiotherapy, or clearing the airway at bronchoscopy, sometimes works if the collapse is recent.
  shows: collapse of the left upper lobe
- asks: could it be a mucus plug | what about an inhaled foreign body | might it be a carcinoid
  answer: A plug or foreign body can collapse a lobe, but wouldn't explain the bulky, irregular hilum. A carcinoid can both bleed and obstruct, though carcinoma is much likelier at 55, and bronchoscopy will tell.
  shows: a left hilar mass
- asks: is the white apex fluid | why isnt it an effusion | how do i tell collapse from effusion
  answer: This is collapse, because the heart has moved towards the white area and the left dome has risen. A large effusion pushes things away and normally fills the base first, and no basal fluid is seen.
  shows: collapse of the left upper lobe
- asks: does she smoke | can never smokers get this | isnt 55 young for lung cancer
  answer: The history doesn't say whether she smokes, and it wouldn't alter the referral. Lung cancer is well recognised at 55, and about one in seven UK patients has never smoked, so a central mass always needs investigating.
- asks: could the shift just be rotation | can i trust this on a portable | why can i see her spine so clearly
  answer: The spine is uncovered because the heart has been pulled to the left. Rotation can mimic that on a portable film, but wouldn't also explain the high hilum, the opaque upper zone and the raised, peaked dome.
  shows: a raised, peaked left hemidiaphragm
- asks: what should i examine her for | would she be hoarse | what bloods should i send
  answer: Feel for neck nodes, look for clubbing, and listen for hoarseness, as a left hilar tumour can catch the recurrent laryngeal nerve. Send a blood count, clotting, calcium, sodium, and kidney and liver tests.
- asks: wheres the veil sign | why doesnt it look like textbook lul collapse | what is luftsichel
  answer: 'The left upper lobe collapses forwards, classically giving a veil, sometimes with a crescent of air beside the aortic knuckle called the luftsichel. Appearances vary, so rely on her signs of volume loss: a high hilum, leftward shift and peaked dome.'
  shows: collapse of the left upper lobe
