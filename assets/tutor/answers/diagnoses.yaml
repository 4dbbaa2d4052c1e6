# Model-written, and not reviewed by a radiologist. findings.yaml describes the form.

Cancer:
  terms: cancer\w*|malignan\w+|carcinoma|sinister|nasty|nastier|benign|primary|recurrence|small cell|squamous|adeno\w*
  in_cases: tumou?r|metasta\w+|neoplas\w+
  note: A film can raise the suspicion of cancer, and can neither prove nor exclude it. That takes CT, and then tissue.
  what type of lung cancer is it | can you tell small cell from non small cell | is it squamous or adenocarcinoma | can you tell the histology from the film | can you say which kind of tumour he has | is it squamous or adeno from the look | do we need a biopsy to know the cancer type: Only tissue gives the type. Squamous and small cell cancers tend to be central, squamous ones cavitate, and adenocarcinomas tend to lie further out.
  can a non smoker get lung cancer | is the patient too young for cancer | does smoking history change things | she never smoked so can it really be cancer | hes only thirty, surely not a tumour | how common is lung cancer in never smokers: Age and smoking raise the odds a great deal, but about one lung cancer in seven is in someone who never smoked. In the young, infection, lymphoma and spread from elsewhere are likelier.
  could it be the cancer coming back | is it a recurrence | does a history of cancer change how you read it | has her old cancer returned | he had cancer before, is this a relapse | does a past tumour make this new spot more worrying: With a past cancer, any new nodule, node or effusion is taken as possible spread until shown otherwise, though infection and the effects of treatment are common too. Old films and CT tell them apart.
  is that not giving false hope | should i be honest that it could be cancer | how do i tell them without terrifying them: Be honest without going beyond what is known. Say that you are concerned, that cancer is one of the possibilities, and that a scan comes next, and don't say that it is probably harmless when you don't think so.
  how do I break bad news about this | should I say the word cancer to the patient | how do i tell her it might be cancer | what words do i use about the shadow | he asked if its a tumour, what do i say: Find out what they know and want to know. Say plainly that there is a shadow, that it has several possible causes, cancer among them, and that a scan comes next. Don't give a diagnosis from a film.
Melanoma:
  terms: melanoma
  note: Melanoma often spreads to the lungs, as smooth round nodules, and can do so many years later. So any new nodule in such a patient leads to CT.
  what is the outlook if melanoma has spread to the lung | is metastatic melanoma treatable | what is the prognosis with melanoma mets | how long has he got with melanoma lung mets | does immunotherapy work once melanoma has spread | can anything be done for her skin cancer secondaries: Melanoma in the lung is stage four disease, and is serious. Immunotherapy and targeted drugs now give many patients years of control, and a lone deposit is sometimes removed.
Lymphoma:
  terms: lymphoma|hodgkin\w*|leuka?emia
  note: Lymphoma usually shows as a wide, lumpy mediastinum or large hila, often in a young adult with sweats and weight loss. It takes CT and a biopsy to diagnose.
  small cell or lymphoma | how do you tell lymphoma from lung cancer: Both can make bulky nodes, and a film can't separate them. An older smoker favours lung cancer, above all small cell, and a young adult with sweats favours lymphoma. A biopsy decides.
  can she still have lymphoma or tb with a normal film | does a normal film rule out lymphoma: A normal film excludes neither lymphoma nor tuberculosis, as small nodes and disease outside the chest don't show. Sweats and weight loss still call for examination, blood tests and usually CT.
Lymph nodes:
  terms: node|lymphadenopathy|adenopathy|gland
  in_cases: hil(?:um|a|ar)|paratracheal
  note: Normal nodes don't show. Large ones make a hilum lumpy or the mediastinum wide, and the usual causes are cancer, lymphoma, tuberculosis and sarcoidosis. CT is far more sensitive.
  what does hilar lymphadenopathy look like | where would i see big nodes | if she did have enlarged nodes where would they show: Large nodes make a hilum dense and lumpy, with a bulging outer edge. Look also for a thick stripe to the right of the trachea, and a filled-in hollow under the aortic knuckle.
Sarcoidosis:
  terms: sarcoid\w*
  note: Sarcoidosis typically enlarges both hila evenly, with nodes beside the trachea, and may add fine nodules or scarring in the upper and middle zones.
Tuberculosis:
  terms: tb|tubercul\w+|ghon|mycobacter\w+
  note: Tuberculosis favours the upper zones, as patchy shadowing that may cavitate, and later as scars and calcium. A film can neither prove nor exclude it, so if the story fits, sputum is sent.
  can you tell active tb from old tb | is it old tb | could the tb be reactivating | is his tb live or just scarring | how do i know the tuberculosis is healed | does calcification mean its burnt out: Calcium and sharp scars suggest old disease, and soft shadows or a cavity suggest active disease. Only an unchanged old film and negative sputum make that safe to say.
  should the patient be isolated | do i need a side room for tb | how do you test for tb | can she stay in the bay if its possibly tb | do we isolate before the sputum is back | does he need his own room for suspected tuberculosis: If tuberculosis is a real possibility, the patient goes into a side room while three sputum samples are tested. Don't wait for the results to isolate.
  why does tb like the upper lobes | why is tb at the apex | why does tuberculosis go for the lung tops | what makes tb prefer the upper zones | why does it reactivate up there and not lower: The apices have the most oxygen and the least lymph flow, which suits the bacillus when it reactivates.
  does a normal film rule out tb | can you have tb with a clear film: A normal film makes active tuberculosis of the lungs unlikely, but doesn't exclude it, above all with HIV or disease in an airway. If the story fits, send sputum.
  what does tb look like on a chest x-ray | how do I recognise tuberculosis: Tuberculosis favours the upper zones, as patchy shadowing that may cavitate, and later as scars and calcium. It can also give large nodes, an effusion or countless tiny dots. Only sputum or tissue proves it.
  what xray signs would make me think tb | typical film findings in tuberculosis | how would it look if he had tb: It favours the upper zones, as patchy shadowing that may cavitate, and later as scars and calcium. It can also give large nodes, an effusion or countless tiny dots. Only sputum or tissue proves it.
Miliary shadowing:
  terms: miliary|tiny dots
  in_cases: fine nodular
  note: Miliary means countless dots of 1 to 3 mm throughout both lungs. Tuberculosis, fungi, sarcoidosis and spread from a cancer all cause it, and a film can't tell which, so CT and cultures follow.
Granulomas:
  terms: granuloma\w*|hamartoma
  note: A granuloma is a small scar from an old infection, such as tuberculosis. When it is calcified it is denser than a rib for its size, and needs no follow-up. A hamartoma is a benign lump that may hold fat or popcorn-like calcium.
Heart failure:
  terms: (?:heart|cardiac|ventricular) failure|in failure|failure|ccf|chf|lvf|overload\w*
  in_cases: o?edema|congest\w+
  note: Heart failure
  should i give furosemide | does the patient need diuretics | would you diurese | is it worth a trial of diuretics | does she need water tablets for this | shall i offload him with some frusemide | is a big heart enough reason to diurese: Diuretics are for congestion, judged from the breathing, the venous pressure, the ankles and any oedema on the film. A large heart alone is no reason for them, and the choice is for whoever has examined the patient.
  can you have heart failure with a clear film | does a normal x-ray rule out heart failure | why the ankle swelling if the lungs are clear | lungs look dry, could she still be in failure | can ccf be missed on a cxr | his xray is fine so is heart failure excluded: Heart failure can exist with clear lungs and a normal heart size, above all when it is treated or mainly right-sided. BNP and an echocardiogram are the tests for it.
  what are the signs of heart failure on a film | what is the abcde of heart failure | how do i spot ccf on the xray | what would i see if shes fluid overloaded | run through the heart failure features for me: Heart failure
  does a big heart mean heart failure | can you have heart failure with a normal sized heart | is he in failure | his heart is enlarged so is he in failure | is cardiomegaly the same as ccf | can she be in lvf without a large heart: Size and failure are separate things. A large heart with clear lungs isn't in failure on the film, and a sudden failure can flood the lungs while the heart is still small.
Pericardial fluid:
  terms: 'pericardi(?:al|um|tis)(?: effusion| fluid)?|tamponade|fluid a?round the heart'
  note: A film can't tell pericardial fluid from large chambers. A globular heart that has grown quickly, with clear lungs, suggests fluid, and an echocardiogram settles it.
  could it be tamponade | can you see tamponade on a film | how would i know if hes tamponading | does a normal heart shadow exclude tamponade | could fluid be squashing her heart: Tamponade is diagnosed at the bedside and by echocardiogram, from low pressure, a fast pulse and full neck veins. The heart can look normal if the fluid came quickly.
  could it be fluid round the heart | how do I tell a pericardial effusion from a big heart: A film can't tell pericardial fluid from a large heart. A globular heart that has grown quickly, with clear lungs, suggests fluid, and an echocardiogram settles it.
  is that cardiomegaly or fluid in the sac | does a globular heart mean pericardial effusion | how do we check for water around her heart: A film can't separate them. A globular heart that has grown quickly, with clear lungs, suggests fluid, and an echocardiogram settles it.
Heart muscle and valves:
  terms: cardiomyopathy|valve|valvular|lvh|hypertroph\w+|myocarditis|hypertension|blood pressure|atrial fibrillation|af|palpitation
  note: A film shows only the heart's outline, so it can't tell disease of the muscle from that of a valve, and a thick wall may not enlarge it at all. An ECG and an echocardiogram find the cause.
Pulmonary embolism:
  terms: pe|embol\w+|clot|ctpa|infarct\w*|wells|d dimer
  note: A film can neither show nor exclude a pulmonary embolism. It is usually normal, or has only a little atelectasis or fluid, so suspicion is followed with a Wells score and then a D-dimer or a CT pulmonary angiogram.
  could it be a pe | would a pe show on an x-ray | can you see a clot on a chest film | should i get a ctpa | do i need to rule out pe | you can't see a pe on a film right | would that even show | pe won't show on this will it | might she have a clot in her lung | can i rule out pulmonary embolism from this | does a lung clot look like anything on cxr: A film can neither show nor exclude a pulmonary embolism. It is usually normal, or has only a little atelectasis or fluid, so suspicion is followed with a Wells score and then a D-dimer or a CT pulmonary angiogram.
  what is hampton's hump | what is westermark's sign | what does a lung infarct look like | what are the named xray signs of pe | whats the wedge shaped shadow you get with a clot | explain hamptons and westermark to me: Hampton's hump is a wedge of infarcted lung against the pleura, and Westermark's sign is a patch with too few vessels. Both are rare signs of an embolism.
  why do a chest film if you suspect pe | what is the point of the x-ray then | if clots dont show why xray her | why not go straight to ctpa | what does a cxr add in a pe workup: The film looks for other causes of the same symptoms, such as a pneumothorax, pneumonia or oedema, and helps to choose the next scan.
  ctpa or d dimer first | is a d dimer any use in cancer or after surgery | would you go straight to ctpa: A D-dimer is for when an embolism is unlikely by the Wells score. With cancer or recent surgery it is often raised anyway, so real suspicion goes straight to a CT pulmonary angiogram.
Aortic dissection:
  terms: dissect\w+|aneurysm\w*
  in_cases: aort\w+|mediastinum
  note: A dissection or an aneurysm may widen the mediastinum or blur the knuckle, but the film is often normal and can't exclude either. Sudden tearing pain, or unequal pulses, calls for an urgent CT aortogram whatever the film shows.
COPD and asthma:
  terms: copd|asthma\w*|bronchitis|wheez\w+
  in_cases: emphysema\w*|hyperinflat\w+|inflated|lucent
  note: COPD and asthma are diagnosed from the story and spirometry, and the film is often normal. Flat domes and large, dark lungs support COPD, but a fit person's deep breath also gives large lungs, with domes that stay curved.
  would you even x-ray a wheezy young person | does an asthma attack need a film | when do you image asthma: A usual attack of asthma needs no film. One is taken if it is severe or isn't responding, or for chest pain, fever or signs on one side.
  do asthmatics get pneumothorax or air in the mediastinum | what complications of asthma show on a film: A severe attack can burst air sacs and leak air into the mediastinum or the pleural space, and mucus can collapse a lobe. Those, with pneumonia, are what a film is for.
Bronchiectasis:
  terms: bronchiectasis|tram ?(?:line|track)\w*|cystic fibrosis
  note: Bronchiectasis is permanent widening of the airways, seen as rings and parallel lines. A film misses most of it, and CT is the test.
Infection in the immunosuppressed:
  terms: pcp|pjp|pneumocystis|fung(?:al|us|i)|aspergill\w+|cmv|opportunistic|immuno ?(?:suppress|compromis)\w+|neutropa?eni\w+|hiv
  note: In the immunosuppressed, ordinary bacteria are still the commonest cause. Pneumocystis gives a fine haze spreading from both hila, and fungi give nodules or cavities. A film can't tell them apart and may be normal, so CT is used early.
  is this neutropenic sepsis | fever on chemo, do i wait for the film before antibiotics | can someone neutropenic go home on oral antibiotics | how urgent is fever after chemo or a transplant | shes hot after chemo, do i treat straight away | should antibiotics wait for his neutrophil count | how fast must we act in febrile neutropenia: Fever after chemotherapy or a transplant is treated as neutropenic sepsis until the count is known. That means cultures, hospital antibiotics within the hour and a call to the patient's own team, whatever the film shows.
  why is pneumonia so faint in neutropenia | can the film be clear because there are no neutrophils | why does infection not show when immunosuppressed | would low white cells hide her pneumonia | why so little shadowing when hes neutropenic | will it show up once the count recovers: Much of a pneumonia's shadow is the body's own white cells, so with few of them it can be faint or absent. It may appear as the count recovers, and CT finds it sooner.
  where else could the fever be coming from | what is the source if the chest is clear | what is a septic screen | lungs are clear so why is she febrile | where else do i look for his infection | what other sources go in the septic screen: With a clear film, look at any line, the urine, the skin, the mouth, the abdomen and any wound, and send cultures. Early chest infection is still possible.
  what bugs should i think of | which organisms in the immunosuppressed | could it be viral or pcp: In the immunosuppressed, think of ordinary bacteria first, and then pneumocystis, viruses such as cytomegalovirus, fungi such as aspergillus, and tuberculosis. A film can't tell them apart.
  what does opportunistic mean | what is an opportunistic infection: An opportunistic infection is one by a germ that seldom harms healthy people, such as a fungus or pneumocystis, in someone whose defences are weak.
  could this be pcp | what infections do immunosuppressed patients get | could it be fungal | what does pneumocystis look like | which bugs should i consider with his weak immune system | what does pneumocystis look like on xray | shes had a transplant, could it be fungal: Ordinary bacteria are still the commonest. Pneumocystis gives a fine haze spreading from both hila, and fungi give nodules or cavities. The film can be normal in any of them, so CT is used early.
Viral pneumonia:
  terms: covid\w*|viral|virus|flu|influenza|atypical|mycoplasma|legionella
  note: Viruses and atypical bacteria tend to give hazy patches in both lungs, and ordinary bacteria one dense area. They overlap too much for a film to name the germ.
  what does covid look like on a chest x-ray | can you tell viral from bacterial pneumonia | is this a virus or a bacterial infection | how would i recognise covid pneumonia | can the pattern tell me which germ he has: Viruses, COVID-19 among them, tend to give hazy patches in both lungs, and bacteria one dense area. They overlap too much for a film to name the germ.
Aspiration:
  terms: aspirated|aspiration pneumonia|aspiration
  note: Aspiration goes to the lowest parts of the lungs, which are the bases when upright, more often the right, and the backs of the lobes when lying. It looks like any other consolidation, so drowsiness, vomiting or a poor swallow make the diagnosis.
  why does aspiration go to the right lung and not the left | is the right main bronchus steeper | why the right side with aspiration: The right main bronchus is wider and steeper than the left, so what is inhaled tends to go down it, to whichever part of that lung is lowest.
Abscess:
  terms: abscess
  in_cases: cavit\w+
  note: An abscess is a pocket of pus in the lung. It looks like a mass until it drains into an airway, and then is a thick-walled cavity with a fluid level. Fever and foul sputum suggest it, and CT helps to tell it from a tumour.
Empyema:
  terms: empyema|loculat\w+|parapneumonic|pus
  note: Fluid beside a pneumonia can turn to pus, an empyema. It tends to be loculated, or trapped in pockets, so that it bulges from the chest wall and doesn't run to the base. Ultrasound and a sample decide.
  could it be an empyema | what does loculated mean | how do I know if the fluid is infected | what is a parapneumonic effusion | might there be pus around his lung | how does an empyema look on the film | what does it mean when fluid is in pockets: Fluid beside a pneumonia can turn to pus, an empyema. It tends to be loculated, or trapped in pockets, so that it bulges from the chest wall and doesn't run to the base. Ultrasound and a sample decide.
Bleeding:
  terms: ha?emothorax|ha?emorrhage|bleed\w*|contusion|ha?ematoma|chylothorax|chyle
  note: Blood looks like any other fluid on a film, whether it is in the pleura or in the lung. Recent surgery, a needle or an injury, low platelets and a falling haemoglobin are what suggest it.
  how can i know it is blood and not pneumonia | haemorrhage or infection, how do you tell: Blood in the lung looks the same as pneumonia. Coughing blood, low platelets, a falling haemoglobin and clearing within days favour bleeding, and bronchoscopy can prove it.
  could she have bled from the line going in | is the wide mediastinum a bleed from the line: A line can tear a vein, which widens the mediastinum or puts blood in the pleura. Rotation widens it far more often, so check the clavicles, the earlier film and the patient's pulse and pressure.
ARDS:
  terms: ards|lung injury|non cardiogenic
  note: ARDS is oedema from leaking capillaries, within a week of an insult such as sepsis. The film shows shadowing in both lungs, and the diagnosis also needs low oxygen levels that heart failure doesn't explain.
  how do I tell ards from heart failure | what is ards | is this ards or just fluid overload | explain acute respiratory distress syndrome simply | what points to leaky lungs rather than cardiac oedema: ARDS is oedema from leaking capillaries. It is patchier and reaches the edges of the lungs, usually with a normal heart and without septal lines or much pleural fluid. The story separates them better than the film does.
Transfusion reactions:
  terms: trali|taco|transfusion
  note: Breathlessness within hours of a transfusion may be overload, called TACO, or lung injury, called TRALI. Both give oedema, which can lag behind the symptoms, and a large heart with high pressure favours overload.
Sickle cell disease:
  terms: sickle\w*|acute chest
  note: Sickle cell disease can enlarge the heart and leave dense humeral heads and notched vertebrae, though it takes a blood test to diagnose. In it, any new shadow with fever or chest pain is acute chest syndrome, an emergency, and the first film may be normal.
  how do i tell oedema from acute chest syndrome | acute chest or overload: A film often can't tell them apart. Fever, chest pain and a new focal shadow favour acute chest syndrome, and septal lines after fluids or a transfusion favour overload. If in doubt, call the haematologist at once.
Effects of cancer treatment:
  terms: pneumonitis|radiotherapy|radiation (?:fibrosis|change|damage)|drug (?:reaction|toxicity|induced)|bleomycin|immunotherapy|chemo\w*|amiodarone|methotrexate
  note: Some drugs, chemotherapy among them, inflame the lungs or weaken the heart, and radiotherapy leaves a straight-edged scar in the line of its beam. A film can't tell these from infection, so the timing and CT matter.
Transplants:
  terms: transplant\w*|gvhd|graft|rejection|engraftment
  note: After a transplant, new shadowing may be infection of any kind, fluid, bleeding, a drug's effect or an immune reaction. A film can't separate them, so the transplant team is told the same day, and CT is used early.
Lymphangitis:
  terms: lymphangi\w+
  note: Lymphangitis is cancer spreading along the lung's lymphatics. It gives septal lines like oedema, but is often lopsided and nodular, with a normal heart, and doesn't clear with treatment for fluid.
  how do I tell oedema from lymphangitis | could it be lymphangitis carcinomatosa: Oedema and lymphangitis both give septal lines. Cancer in the lymphatics is often lopsided and nodular, with a normal heart, and doesn't clear with treatment for fluid. Oedema is even, and changes within days.
  are those lines fluid or cancer in the lymphatics | diuretics havent cleared it, is it lymphangitis | what favours lymphangitic spread over heart failure: Both give septal lines. Cancer in the lymphatics is often lopsided and nodular, with a normal heart, and doesn't clear with treatment for fluid. Oedema is even, and changes within days.
Asbestos:
  terms: asbestos\w*|mesothelioma|plaque
  note: Asbestos leaves plaques on the pleura, often calcified and on both sides. Mesothelioma gives lumpy thickening around one lung, usually with fluid. It takes CT and a biopsy to diagnose.
  could it be mesothelioma | what do pleural plaques look like | what does asbestos do on an x-ray | he worked with asbestos, what should i look for | how do i tell plaques from mesothelioma | what does asbestos do to the lung lining: Asbestos leaves plaques on the pleura, often calcified and on both sides. Mesothelioma gives lumpy thickening around one lung, usually with fluid. It takes CT and a biopsy to diagnose.
Pancoast tumour:
  terms: pancoast|horner\w*
  note: A Pancoast tumour is a cancer at the very top of the lung, which can invade ribs and nerves, giving arm pain and a drooping eyelid. Look for one apex that is whiter than the other.
  what is a pancoast tumour | could it be a pancoast | could a tumour at the top cause his arm pain | how would i spot a pancoast | she has horners, is it an apical cancer: A cancer at the very top of the lung, which can invade ribs and nerves, giving arm pain and a drooping eyelid. Look for one apex that is whiter than the other.
Bullae:
  terms: bullae?|bullous|bleb|cyst
  note: A bulla is a thin-walled air space within the lung, and its wall curves away from the ribs. A bleb is a small one under the pleura, which can burst.
  how do I tell a bulla from a pneumothorax | what is a bulla | is that black area a big air cyst | what are bullae exactly | how do i know its bullous lung and not a leak: A bulla is a thin-walled air space within the lung, and its wall curves away from the ribs. The edge of a pneumothorax runs alongside them. When it is unclear, CT decides.
Scars:
  terms: scar|scarring|scarred
  note: A scar is a thin, sharp line or patch that stays the same from film to film. One film can't tell it from a band of atelectasis, which clears in days, so look at an old one.
Mucus plugging:
  terms: mucus|mucous|plug\w*|secretion
  note: A plug of mucus blocks a bronchus, and the lung beyond collapses within hours. It is common after surgery and on a ventilator, and clears as quickly with physiotherapy, suction or bronchoscopy.
Lung surgery:
  terms: lobectomy|pneumonectomy|resection|thoracotomy|vats|wedge resection|pleurodesis
  in_cases: surgery|postoperative|staple\w*
  note: After part of a lung is removed, that side is smaller, with a raised dome, a shifted hilum and clips or staples. After a whole lung is removed, the space fills with fluid over weeks and turns white.
  is this normal after an operation | what changes are expected post op | is it just postoperative | what should i look for after surgery | is this just what a post op chest looks like | what findings are ok two days after surgery | should i worry about these changes after her operation: Low lung volumes, bands at the bases and a little pleural fluid are usual in the first days, as is a little pleural air after chest surgery. What matters is anything large, anything that grows from film to film, and a patient who is getting worse.
  why is that lung smaller after the operation | why is the diaphragm pulled up after a lobectomy | why has everything shifted over since his lobectomy | is volume loss expected after lung resection | they took part out, is that why her dome is high: After part of a lung is removed, the rest can't quite fill the space, so the dome rises, the mediastinum moves over and the hilum shifts.
  what is a bronchopleural fistula | how would i tell a bronchopleural fistula on the next film: A bronchopleural fistula is a leak from the cut bronchus into the pleural space. After a pneumonectomy the fluid level should keep rising, so one that falls, or new air, is the warning.
  isn't air in the space expected after a pneumonectomy | what should a pneumonectomy space look like: After a pneumonectomy the space first holds air, and fills with fluid over weeks, while the mediastinum moves towards it. New air, a falling level or a shift away is abnormal.
Pneumomediastinum:
  terms: pneumomediastinum|boerhaave\w*
  note: Air in the mediastinum shows as thin dark lines along the heart and aorta and up into the neck. After vomiting or an endoscopy it may mean a torn oesophagus, which is an emergency.
Phrenic nerve palsy:
  terms: phrenic|eventration|sniff test
  in_cases: (?:raised|high|hump\w*) (?:\w+ ){0,3}(?:hemidiaphragm|dome)
  note: A weak phrenic nerve leaves one whole dome high, and surgery or a tumour in the mediastinum can cause it. An eventration is a thin patch of the muscle, which makes a hump. Old films and a sniff test under ultrasound tell them apart.
  can you tell collapse from a phrenic palsy on one film | can you tell those apart on one film: One film can't tell a dome that is pulled up from one that is paralysed. A sniff test under ultrasound can, as a paralysed dome moves the wrong way.
Vasculitis:
  terms: vasculitis|wegener\w*|gpa|rheumatoid|lupus|scleroderma
  note: Immune diseases can give nodules, cavities, bleeding, fibrosis or pleural fluid, none of which is particular to them. The story, blood tests and CT make the diagnosis.
Metastases:
  terms: met|metasta\w+
  note: A metastasis is cancer that has travelled from where it began. In the lungs they are usually several, round and smooth, and a primary is more often single and spiky. One alone can be either, and only tissue tells.
  which cancers spread to the lung | where is the primary likely to be | what gives cannonball mets | where do lung secondaries come from | where might these secondaries have come from | what tumours usually send mets to the chest | which primary gives cannonball lesions: Lung metastases commonly come from breast, bowel, kidney, lung, and head and neck cancers, melanoma and sarcoma. Large cannonball deposits classically suggest renal cancer, choriocarcinoma or a testicular tumour.
  could multiple nodules be something other than mets | how do i tell metastases from infection | septic emboli or secondaries | are lots of round shadows always cancer | do lots of spots always mean cancer | what else looks like lung mets | could all these nodules be infection instead: Multiple nodules can also be septic emboli, fungal infection, tuberculosis, sarcoidosis, vasculitis or rheumatoid nodules. Smooth nodules of varied size with a known cancer favour metastases, while fever and change over days favour infection.
  what next for suspected lung mets | do metastases need a biopsy | how do you find the primary | which scan for secondaries | how do i work up these secondaries | does she need a staging ct for the mets | looks like it has spread, what do i order: Suspected lung metastases need contrast CT of the chest, abdomen and pelvis, and referral to the relevant cancer team. Biopsy is usual when the primary is unknown, the diagnosis is doubtful or the result would guide treatment.
  can lung metastases be cured | do mets mean its terminal | can secondaries be removed | is there any treatment once it has spread to the lungs | is he going to die from these mets | whats the prognosis with lung secondaries | is it still treatable once it has spread there: Lung metastases usually mean treatment aims at control, but the outlook varies greatly with the primary. Germ cell tumours are often cured, a few deposits may be removed or ablated, and immunotherapy can give lasting remission in melanoma.
  why are mets mostly at the bases | why are secondaries different sizes | why are metastases so round | how does cancer get to both lungs | why do the mets cluster low down | how come metastases are so round | why are some deposits big and others tiny: Most lung metastases arrive in the blood, so they favour the well-perfused lower and outer lung. They grow evenly outwards into spheres, and differ in size because they seed at different times.
  do lung mets cause breathlessness | can metastases be symptomless | why is someone with secondaries suddenly short of breath | do lung deposits need admitting | would she even feel these secondaries | are the mets why hes short of breath | how can he be so well with all those deposits: Lung metastases often cause no symptoms until extensive, and alone do not need admission. New breathlessness needs prompt assessment for embolism, effusion, infection, a blocked airway or pneumonitis from treatment.
  what is lymphangitis carcinomatosa | can mets look like lines instead of lumps | can cancer spread mimic oedema | what does lymphatic spread look like | explain lymphangitic spread to me | can cancer spread as a streaky pattern | what does tumour in the lung lymphatics look like: Lymphangitis carcinomatosa is tumour spreading through the lung lymphatics, giving septal lines and fine nodular shadowing. It resembles oedema, but is often asymmetrical and does not clear with diuretics. CT shows it better.
  does a clear xray rule out mets | is cxr enough for melanoma follow up | would ct show more secondaries | can you judge chemo response on a plain film | could she have secondaries too small to see | film is clear so has his cancer not spread | is an xray good enough to screen for mets: A film misses many metastases under about 1 cm, so a clear one does not exclude them. CT is the standard for staging, for surveillance of high-risk cancers and for measuring response to treatment.
  is the mass a primary or a metastasis | is it a met or a new primary | could it be a secondary | did this start in the lung or spread there | is that lump from her old cancer or a new one | can the film separate a secondary from a primary: A film can't tell a metastasis from a new primary. A known cancer and several smooth, round lesions favour spread, and a single spiky one in a smoker favours a primary. CT and a biopsy decide.
  what is a metastasis | how do I tell a metastasis from a primary | could it be a met rather than a new primary | what are cannonballs | what does mets actually mean | what do people mean by secondaries in the lung | explain metastatic versus primary in simple words: A metastasis is cancer that has travelled from where it began. In the lungs they are usually several, round and smooth, and a primary is more often single and spiky. One alone can be either, and only tissue tells.
Anaemia:
  terms: ana?emi[ac]|thalassa?emia
  note: Anaemia doesn't show on a film. It causes breathlessness with clear lungs, and when it is severe and long-standing it can enlarge the heart.
