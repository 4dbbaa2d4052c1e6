# Male, 73. In hospital with weight loss and a persistent cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1780909065
answers:
- asks: is it a pancoast | could he get svc obstruction | should i look for horners
  answer: This mass lies mainly in the outer upper and mid zones, with aerated lung between it and the mediastinum, so neither a Pancoast syndrome nor caval obstruction is expected. Still check his face, neck veins, pupils and hand.
  shows: a very large mass in the right upper and mid zones
- asks: could it be mesothelioma | should i ask about asbestos | does he smoke
  answer: Mesothelioma is less likely, as it usually gives an effusion or a lumpy rind around the lung rather than one large mass. The history doesn't mention smoking or asbestos; ask about both, since each raises the risk of lung cancer.
  shows: a very large mass in the right upper and mid zones
- asks: what stage is it | does size alone make it advanced | whats the t stage
  answer: A film can't stage it, but a lung cancer over 5 cm is at least T3, and over 7 cm is T4. This one is probably in that range, while nodes and distant spread need CT and often PET.
  shows: a very large mass in the right upper and mid zones
- asks: what bloods should i send | could his calcium be high | what if he gets confused
  answer: Send a blood count, clotting, calcium, sodium, and kidney and liver tests. Lung cancer can raise the calcium or lower the sodium, and new confusion should prompt those checks, a search for infection and imaging of the brain.
- asks: does he need a pet or brain scan | where would it spread to | what should i examine for
  answer: Lung cancer spreads to nodes, adrenals, liver, bone and brain, so feel his neck and liver and ask about bone pain and headache. PET-CT and brain imaging follow the first CT if treatment aimed at cure looks possible.
- asks: what if hes too frail for treatment | should palliative care see him | how do we help the cough and weight loss
  answer: Symptom care should start now, with a lung cancer nurse, a dietitian and palliative care as needed, and a little opioid can ease cough. If he is too frail for treatment, discuss with him whether a biopsy would change anything.
- asks: why isnt the trachea pushed over | shouldnt something that big cause shift | is his airway at risk
  answer: A lung tumour often replaces lung as it grows, so even a large one may shift little. His is peripheral, with aerated lung between it and the mediastinum, so the trachea is probably not under immediate threat.
  shows: a very large mass in the right upper and mid zones
- asks: what are the little metal dots | are those round things clips | has he had surgery before
  answer: The small metal objects are studs on his clothing, lying outside the body. They aren't surgical clips or nodules, and they tell you nothing about any earlier operation, which the history doesn't mention.
  shows: a clothing stud
- asks: can he go home while we wait | does he have to stay in for the biopsy | who follows him up
  answer: He can go home once the reason for his admission is dealt with and he can cope, since biopsy is usually a day procedure. Get the CT first, and make sure the lung cancer team has taken him on.
- asks: what next for him | does he need a ct | whats the pathway from here
  answer: He needs an urgent contrast CT of the chest and upper abdomen and referral to the lung cancer team. A biopsy follows, and their meeting decides on treatment.
- asks: how urgent is it | do i phone someone tonight | is it a two week wait
  answer: Tell his team today, and get the CT while he is in hospital. It isn't an overnight emergency unless he has a large haemoptysis, stridor or a swollen face.
- asks: is it definitely cancer | what type is it likely to be | could it be benign
  answer: A mass this large with weight loss at 73 is lung cancer until shown otherwise. Only tissue gives the type; lymphoma, a sarcoma or a pleural tumour are less likely.
- asks: why isnt it consolidation | could it be pneumonia or an abscess | how do i tell a mass from infection
  answer: Its borders bulge and are well defined, and it is uniformly solid, with no air bronchograms or cavity. Pneumonia fades at its edges or stops at a fissure.
  shows: a very large mass in the right upper and mid zones
- asks: could it be upper lobe collapse | is it loculated fluid | is it pleural or in the lung
  answer: Collapse would lift the fissure and pull the trachea across, and this bulges outwards instead. It meets the pleura, so CT is needed to be sure where it arises.
  shows: a very large mass in the right upper and mid zones
- asks: could it be tb | should he be isolated | whats the differential
  answer: Tuberculosis usually gives patchy shadowing with cavities rather than one solid mass. Cancer is far likelier, though sputum is easily sent.
- asks: is it invading the ribs | has it gone into the chest wall | does touching the pleura matter
  answer: No definite rib destruction is seen, and touching the pleura doesn't prove invasion. Local pain is the best clinical clue, and CT or MRI shows it.
- asks: how would you biopsy it | bronchoscopy or ct guided | how do they get tissue
  answer: It lies against the chest wall, so a needle through the skin, guided by ultrasound or CT, is the easy route. If CT shows nodes or a metastasis, sampling those gives the stage too.
- asks: is it operable | how would it be treated | whats his prognosis
  answer: That depends on the stage and his fitness. A tumour this large with weight loss is often advanced, and is treated with drugs or radiotherapy rather than surgery.
- asks: whats the round thing at the right base | is that a met | is it a nipple or a second nodule
  answer: The faint round shadow at the right base may be the nipple. A second nodule would alter the stage, and the CT will settle it.
  shows: a faint round shadow at the right base, possibly the nipple
- asks: what are the streaks at the left base | is the other lung ok | has it spread to the left
  answer: The left base has only minor streaks of atelectasis, and no nodule is described in that lung.
  shows: minor streaks of atelectasis at the left base
- asks: is the picc ok | why does he have a line | whats the line crossing the mass
  answer: That is a right PICC, running to the superior vena cava. It only lies in front of the mass; the history doesn't say what it is for.
  shows: a right PICC running to the superior vena cava
- asks: what do i tell him | do i say cancer | how do i break the news
  answer: 'You could say: "The X-ray shows a large shadow in your right lung. I am concerned that it could be a cancer, and we need a scan and a sample to know. Would you like someone with you?"'
- asks: does it explain the weight loss | how long has it been there | why so few symptoms for the size
  answer: It explains both the cough and the weight loss. A tumour at the edge of the lung can grow for many months before it causes trouble.
