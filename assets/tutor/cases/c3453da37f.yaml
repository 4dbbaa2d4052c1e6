# Male, 34. Known cancer, with a cough for a month. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 447937999
answers:
- asks: what do we do now | how should he be managed | what tests does he need
  answer: Assess his airway now, keep him sitting up and give oxygen if needed. Arrange contrast-enhanced CT today, with senior anaesthetic advice if he can't lie flat, and involve oncology and an interventional airway team.
- asks: how urgent is this | who do i ring | can he go home
  answer: Marked tracheal narrowing is an emergency, and he should be admitted. Telephone his oncologist and the respiratory team now; stridor or breathlessness at rest needs a senior anaesthetist at the bedside immediately.
  shows: a right paratracheal mass that narrows the trachea and bows it to the left
- asks: can we just repeat the film | what follow up imaging | can the ct wait until next week
  answer: A repeat film isn't enough, and CT shouldn't wait. It must show how narrow and how long the compressed segment is, and whether the superior vena cava is involved; later scans will track the response.
- asks: what do i tell him | how do i explain this | he asks if the cancer has grown
  answer: 'You could say: "The X-ray shows a large growth in your upper right chest, probably the cancer, pressing on your windpipe. We need to keep you in and scan it today so we can protect your breathing. Tell us immediately if breathing gets harder."'
- asks: what is the mass | is it his cancer | are those nodes by the trachea
  answer: The upper zone opacity is most likely tumour related to his known cancer, and the rounded mass beside the trachea is probably enlarged nodes or direct extension. CT and earlier imaging will clarify both.
  shows: a large mass-like opacity filling the right upper zone
- asks: what cancer does he have | which tumours do this at 34 | is it lymphoma or a lung primary
  answer: The history doesn't name it. At 34, lymphoma, a germ cell tumour or metastatic sarcoma or melanoma is likelier than lung carcinoma, and the type matters because some shrink very quickly with treatment.
- asks: does it explain his cough | why isnt he more breathless | wouldnt he have stridor
  answer: Pressure on the trachea and upper lobe bronchus readily explains his cough. A slowly narrowing airway can lose over half its width before causing stridor, so few symptoms don't mean that he is safe.
  shows: a right paratracheal mass that narrows the trachea and bows it to the left
- asks: isnt it just pneumonia | could it be infection | does he need antibiotics
  answer: Pneumonia doesn't narrow the trachea or push it away, so this isn't simple infection. There may be infection behind a blocked bronchus, and fever needs prompt antibiotics, particularly if he is having chemotherapy.
  shows: a large mass-like opacity filling the right upper zone
- asks: isnt it upper lobe collapse | why is the trachea pushed and not pulled | is that goldens s sign
  answer: The raised fissure suggests partial upper lobe collapse, which alone would pull the trachea to the right. The trachea is bowed to the left instead, so there must be a mass big enough to overcome that pull.
  shows: partial collapse of the right upper lobe, with a raised fissure
- asks: whats the differential | could it be a goitre or aneurysm | what about tb or fungus
  answer: Tumour is much the likeliest with known cancer. A goitre or aneurysm could displace the trachea but wouldn't explain the lung opacity, and tuberculous or fungal disease rarely compresses an adult trachea this much.
- asks: could he have svc obstruction | what should i examine for | what if his face is swollen
  answer: The superior vena cava lies just to the right of the trachea, so it is at real risk. Look for a swollen face and arms, distended veins and headache; CT confirms it, and stenting gives quick relief.
  shows: a right paratracheal mass that narrows the trachea and bows it to the left
- asks: should i give dexamethasone | do steroids help the airway | anything to buy time
  answer: Steroids are commonly given for threatened malignant airway obstruction, so discuss them with oncology now, and don't delay if he has stridor. Sitting upright, humidified oxygen and sometimes heliox buy time until definitive treatment.
- asks: can he lie flat for the ct | is sedation safe | could he be intubated
  answer: Lying flat, sedation and anaesthesia can all close a compressed airway. Check that he tolerates lying down before the scan, avoid sedatives, and leave intubation to a senior anaesthetist with rigid bronchoscopy available.
- asks: would a tracheostomy help | can they stent the trachea | how is the airway opened
  answer: The narrowing is inside the chest, so an ordinary tracheostomy would sit above it and not help. A stent placed at rigid bronchoscopy can hold the airway open while radiotherapy or chemotherapy shrinks the tumour.
  shows: a right paratracheal mass that narrows the trachea and bows it to the left
- asks: whats the shadow over the apex | is that fluid capping the lung | is it a pancoast tumour
  answer: The opacity capping the right apex may be tumour, collapsed lung or trapped pleural fluid. Ask about shoulder or arm pain and look for Horner's syndrome; CT will show whether the chest wall is invaded.
  shows: opacity capping the right apex
- asks: whats the sharp lower edge | is that the fissure | why does the edge slope upwards
  answer: The sharp lower edge is the horizontal fissure, which normally lies level. It slopes up from the hilum because the upper lobe has partly collapsed, probably from tumour narrowing its bronchus.
  shows: partial collapse of the right upper lobe, with a raised fissure
- asks: whats the clip by the bronchus | has he had chest surgery | why is there metal near the hilum
  answer: The clip beside the right main bronchus indicates a previous procedure, perhaps a node biopsy or lung resection. The history doesn't say which, but it raises the possibility that this is a local recurrence.
  shows: a clip by the right main bronchus
- asks: whats his prognosis | is it treatable | would radiotherapy or chemo work
  answer: His outlook depends on the tumour type and previous treatment. Lymphoma and germ cell tumours can still be cured when bulky, whereas others may only be controlled; securing the airway comes first either way.
- asks: is the left lung ok | is there an effusion | has it spread elsewhere
  answer: The left lung is clear, the heart is of normal size and there is no basal effusion. That doesn't exclude small deposits or disease outside the chest, so the CT should restage him as well.
- asks: how do i spot tracheal narrowing | i saw the mass but missed the airway | what should the trachea look like
  answer: Follow the black column of the trachea from the neck to the carina on every film. It should keep an even width; here it is indented from the right, narrowed and bowed to the left.
  shows: a right paratracheal mass that narrows the trachea and bows it to the left
- asks: whats the white cap at the top | is there fluid over the apex | has it reached the pleura
  answer: The opacity capping the right apex could be tumour, collapsed lung, or pleural thickening or trapped fluid. The film can't separate these, though there is no basal effusion, and the CT will show whether the chest wall is involved.
  shows: opacity capping the right apex
- asks: does he need another biopsy | how would they get tissue | do they need a bronchoscopy
  answer: His oncologists may not need new tissue if this fits his known cancer. If they do, a neck node or a needle biopsy under local anaesthetic is safest, since bronchoscopy through a narrowed trachea needs a specialist team.
- asks: could it be a goitre | is the lump by the trachea nodes | whats pushing the windpipe over
  answer: The rounded mass beside the trachea is probably enlarged nodes or direct spread of tumour. A goitre can also displace the trachea, but it descends from the neck and wouldn't explain the opaque upper zone.
  shows: a right paratracheal mass that narrows the trachea and bows it to the left
- asks: could the wheeze be asthma | would nebulisers help him | should i try an inhaler for the cough
  answer: Any wheeze in him should be treated as airway compression rather than asthma, and bronchodilators won't open a squeezed trachea. The tumour probably explains his cough too, so a trial of inhalers mustn't delay senior review.
  shows: a right paratracheal mass that narrows the trachea and bows it to the left
- asks: why isnt it pneumonia or collapse | how do i know its a mass | is there collapse as well
  answer: There probably is some collapse, but collapse pulls the trachea towards it and pneumonia leaves it alone. This pushes it away and narrows it, so there is a mass.
  shows: a large mass-like opacity filling the right upper zone
- asks: how do i see the trachea is narrowed | which way is it pushed | how would i spot that next time
  answer: Follow the dark air column down to the carina. It thins and bows to the left beside the mass.
  shows: a right paratracheal mass that narrows the trachea and bows it to the left
