# Male, 64. Aching in the chest and some weight loss. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3644549996
answers:
- asks: what happens next | what tests does he need | how is this worked up
  answer: Arrange urgent contrast-enhanced CT of the chest and upper abdomen, with referral on the suspected lung cancer pathway. Check blood count, calcium and renal and liver function, and ask about smoking and asbestos.
- asks: how urgent is this | does he need admitting | who do i refer to
  answer: Refer to the lung cancer team today, aiming for CT within days. He needs admission only for uncontrolled pain, breathlessness, high calcium, or back pain with weakness that could mean cord compression.
- asks: can we repeat the film in six weeks | try antibiotics first | is follow up xray enough
  answer: A peripheral mass with aching and weight loss needs CT now. Antibiotics and a six-week film would only delay the diagnosis, and nothing in the history suggests an acute infection.
- asks: what do i tell him | he asks if its cancer | how do i break the news
  answer: 'You could say: "The X-ray shows a shadow at the edge of your left lung. With the aching and weight loss, I''m concerned it could be cancer. We need an urgent scan and probably a sample, and we''ll treat your pain meanwhile."'
- asks: is it cancer | what type of tumour is it | how likely is malignancy
  answer: Malignancy is likely, given a mass, aching and weight loss at 64. A peripheral lung cancer, often an adenocarcinoma or squamous carcinoma, is the first thought, but it needs CT and a biopsy.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: whats the differential | what else could it be | could it be benign
  answer: Besides lung cancer, consider mesothelioma, a pleural or rib metastasis, lymphoma and myeloma. Tuberculosis, organising pneumonia, trapped pleural fluid and a fibrous pleural tumour are the main non-cancerous alternatives.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: does it explain the aching | why is he losing weight | why does it hurt
  answer: The mass could explain both symptoms. Lung tissue feels no pain, so aching over this spot suggests involvement of the outer pleura or chest wall; check where he feels it, and do an ECG too.
- asks: is it into the ribs | is the chest wall invaded | do intact ribs rule out invasion
  answer: No rib destruction is visible, but a film misses early invasion, and local pain would make it more likely. CT will show the ribs, with ultrasound or MRI if doubt remains.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: could it be mesothelioma | does asbestos matter | is it pleural or lung
  answer: The mass abuts the pleura, and the film can't say whether it starts there or in the lung. Mesothelioma usually brings an effusion or widespread thickening, but take a full occupational history and let CT decide.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: could it be pneumonia | is it an abscess or empyema | why not infection
  answer: Pneumonia usually brings fever and cough over days, neither of which is mentioned. A rounded opacity with aching and weight loss favours tumour, though indolent infection can imitate it, so any biopsy should be cultured.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: could it be tb | upper zone and weight loss so why not tuberculosis | should i send sputum
  answer: Tuberculosis is worth considering with upper zone shadowing and weight loss, although it is usually patchy or cavitating. Send sputum if he has a cough or risk factors, without delaying the CT.
- asks: could it be an infarct | is that a hamptons hump | what about a pe
  answer: An infarct lies against the pleura too, but is usually basal and comes with sudden pleuritic pain and breathlessness. Aching and weight loss fit a tumour better, and contrast-enhanced CT can check the arteries.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: isnt it just the scapula | convince me its real | could it be soft tissue overlap
  answer: The scapula has a straight inner border that joins the rest of the bone, and usually has a partner. This opacity has a rounded upper edge, and the same rib spaces on the right are black.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: is it a pancoast tumour | should i look for horners | could it affect his arm
  answer: A Pancoast tumour sits at the very apex, whereas this mass lies against the side wall of the upper chest. Still ask about shoulder and arm pain, and check for hand weakness and Horner's syndrome.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: whats the haze lower on the left | is there an effusion | has it spread along the pleura
  answer: The faint haze in the outer left lower zone could be overlying soft tissue, pleural thickening or a little fluid. No large effusion is seen, but the angles are cut off, so CT must check for pleural spread.
  shows: faint haze in the outer left lower zone
- asks: whats the dense bit under the right clavicle | is that a second nodule | why is the first rib so white
  answer: The density beneath the right clavicle is calcified cartilage at the end of the first rib. It is common with age and often uneven between the sides, and isn't a second tumour.
  shows: calcified right first costal cartilage
- asks: why is the heart over to the left | is there volume loss | is the mediastinum shifted
  answer: The heart lies a little to the left, which may simply be his position. Slight loss of volume from pleural or lung disease is also possible, so compare old films and check on CT.
- asks: how will they biopsy it | would bronchoscopy reach it | does he need a pet scan
  answer: A mass against the chest wall suits a needle biopsy guided by CT or ultrasound, as ordinary bronchoscopy won't reach it. PET-CT is added if staging suggests that curative treatment is possible.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: can it be removed | whats his prognosis | does chest wall invasion make it inoperable
  answer: Local chest wall invasion doesn't itself rule out surgery, since ribs can be removed with the lobe. His outlook depends more on cell type, nodes, pleural or distant spread and fitness, none of which is known yet.
- asks: how do i spot it next time | i missed the mass | why is it so hard to see
  answer: Peripheral masses blend with the chest wall, so run your eye down the inner edge of the ribs on each side. Compare matching rib spaces, and question any that is grey when its partner is black.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: did he work with asbestos | does he smoke | what should i ask him
  answer: The history doesn't give his smoking or his work, so ask about both, including building, shipyard and lagging jobs decades ago. Asbestos raises the risk of lung cancer and mesothelioma, and may entitle him to compensation.
- asks: what can i give for the ache | how do we control his pain | would radiotherapy help the pain
  answer: Start regular paracetamol, with an anti-inflammatory if it is safe, and add an opioid if needed, without waiting for a diagnosis. If tumour proves to be invading the chest wall, radiotherapy and the palliative care team can help considerably.
- asks: could it be loculated fluid | is it an empyema | might it be a lipoma or plaque
  answer: Loculated fluid or a lipoma usually has a smooth, sharp inner edge, whereas this opacity fades inwards. With his weight loss a tumour is likelier, and contrast CT readily separates fluid and fat from solid tissue.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: could it be a met or myeloma | is it coming from a rib | might the primary be somewhere else
  answer: A metastasis is possible, though myeloma or a rib deposit would usually destroy bone, and his ribs look intact. The staging CT includes the upper abdomen, and the biopsy should show where the tumour began.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: what bloods should i send | what do i look for on examination | does he need a calcium
  answer: Send a blood count, clotting, calcium, and kidney and liver tests, ready for contrast CT and biopsy. Examine for clubbing, neck nodes, a large liver and tenderness or a lump in the left chest wall.
- asks: could the ache be cardiac | should i do an ecg too | could it be a pulmonary infarct
  answer: The mass probably explains his ache, but chest pain at 64 still deserves an ECG. An infarct can lie against the pleura too, though it usually causes sudden pleuritic pain and wouldn't explain the weight loss.
- asks: the bottom of the film is cut off | should i repeat it for the angles | could we be missing an effusion
  answer: The tips of the costophrenic angles are off the film, so a small effusion could be missed, though no large one is seen. A repeat isn't worthwhile, because his urgent CT will cover both bases.
- asks: is it in the lung or the pleura | how do i tell a pleural mass | could it be chest wall
  answer: A pleural mass tends to have a smooth inner edge and to meet the wall at a gentle angle. This one is ill-defined, and only CT can place it.
  shows: an ill-defined peripheral mass in the left upper zone
- asks: is it invading the ribs | why does it ache | would rib destruction change the staging
  answer: No rib destruction is visible, but the ache suggests that it may involve the pleura or wall. Invasion would make it at least T3.
- asks: could it be pneumonia or tb | should i try antibiotics first | why call it a mass
  answer: It has a rounded upper edge, and the story is of weight loss, with no mention of fever. Antibiotics shouldn't delay the CT.
