# Male, 62. Known cancer, with a worsening cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 996083208
answers:
- asks: what do i do next | which tests should i order | does he need to come in
  answer: Check his temperature, saturations, blood count and inflammatory markers, and arrange contrast CT with comparison to earlier scans. Admit him if he is hypoxic, febrile or neutropenic; otherwise urgent outpatient assessment is reasonable.
- asks: should i ring oncology today | how urgent is it | who needs to know
  answer: Tell his oncology team today, as this probably changes his treatment. If he is feverish or unwell after recent chemotherapy, treat for neutropenic sepsis immediately and ring the on-call oncologist.
- asks: does he need another xray | how is this followed up | when do we rescan
  answer: CT within days is the next image, and oncology will then time further scans around his treatment. Repeat the plain film only if he deteriorates, to look for an effusion, infection or collapse.
- asks: what do i tell him | how do i break this news | he asks if it has spread
  answer: 'You could say: "There are many small spots in both lungs. I''m worried that they are the cancer spreading, although infection can look similar. We''ll arrange a scan, speak to your cancer team today and help with the cough."'
- asks: which cancer does he have | what primaries give lots of small nodules | where has it spread from
  answer: The history doesn't name his cancer. Thyroid, kidney, melanoma and lung adenocarcinoma are classic sources of innumerable small deposits, and the possible radiation scar hints at an earlier tumour in the chest.
- asks: does this explain the cough | why is his cough getting worse | what can i give for the cough
  answer: So many nodules could well explain his cough, though added infection or treatment-related pneumonitis should be considered. Treat anything reversible; a simple linctus or an opioid can ease it, with palliative care advice if it persists.
- asks: whats the differential | what else causes so many nodules | are you sure they are mets
  answer: Metastases are much the likeliest, given known cancer and round nodules of varying size in the lower lungs. Disseminated tuberculosis or fungal infection is the main alternative, with sarcoidosis and pneumoconiosis well behind.
- asks: could it be miliary tb | why isnt this tuberculosis | should i isolate him
  answer: Miliary tuberculosis gives uniform, tiny nodules spread evenly to the apices, whereas his vary in size and favour the lower lungs. If he has fever, immunosuppression or exposure, isolate him and send samples while CT is arranged.
- asks: is the left side pneumonia | that looks like consolidation by the heart | should i start antibiotics
  answer: The dense area on the left is probably overlapping nodules, since separate round shadows appear at its edge. Infection could hide within it, so give antibiotics if he has fever, purulent sputum or other signs of sepsis.
  shows: innumerable small nodules in the left lung
- asks: could it be fungal | what about septic emboli | might it be an opportunistic infection
  answer: Disseminated infection is the real alternative if he is febrile, neutropenic or on steroids. Nodules appearing over days, or cavitating, would favour it, and he would then need cultures, fungal markers and possibly bronchoscopy.
- asks: is this lymphangitis | could it be carcinomatosis of the lymphatics | why not pulmonary oedema
  answer: Lymphangitis and oedema mainly produce lines, often with effusions, whereas these shadows are round. His heart isn't enlarged and there is no effusion, though CT may show some lymphatic spread alongside the nodules.
- asks: could it be drug pneumonitis | is this from immunotherapy | might his treatment have done it
  answer: Drug pneumonitis usually gives hazy or patchy shadowing rather than discrete round nodules of different sizes. It could coexist, so find out what he is receiving and let CT look for it.
- asks: could it be sarcoid | what about silicosis | is it dust disease
  answer: Sarcoidosis and silicosis favour the upper and middle zones, often with enlarged hilar nodes. His nodules crowd the middle and lower lungs and he has cancer, so both are unlikely.
- asks: whats the band by the right upper mediastinum | why is that edge so straight | has he had radiotherapy
  answer: The straight-edged band is atelectasis or scarring, possibly from radiotherapy, whose scars follow the beam rather than a lobe. The history doesn't say that he had any, so check his records.
  shows: a straight-edged band of atelectasis or scarring beside the right upper mediastinum
- asks: is the right upper shadow the primary | could that band be tumour | are those mediastinal nodes
  answer: A straight edge favours scarring or atelectasis, as tumour and nodes usually bulge. Recurrence can hide within a scar, though, so any new convexity compared with old imaging matters.
  shows: a straight-edged band of atelectasis or scarring beside the right upper mediastinum
- asks: why are they mostly at the bottom | why are the apices spared | how did they get there
  answer: Tumour cells arrive in the bloodstream, and the lower lungs receive the most blood. There is also more lung for the beam to cross there, and CT will probably show upper zone nodules too.
- asks: why is the left worse than the right | shouldnt mets be symmetrical | why do they differ in size
  answer: Blood-borne deposits needn't be symmetrical, and they vary in size because they seed and grow at different times. On the left they are numerous enough to overlap, which makes that side look denser.
  shows: innumerable small nodules in the left lung
- asks: does he need a biopsy | is bronchoscopy needed | do we have to prove it
  answer: Biopsy is often unnecessary when CT is typical and the cancer is known to be advanced. It is worthwhile if infection is plausible, this is the first relapse, or molecular results would change his treatment.
- asks: whats his prognosis | can this be treated | is it palliative now
  answer: Widespread lung metastases usually mean treatment for control rather than cure, but some cancers respond very well to drugs. His outlook depends on the type and his fitness, and palliative care can help alongside oncology.
- asks: how do i recognise this next time | how do i tell nodules from consolidation | any tips for a busy lung
  answer: Look at the edge of the crowded area, where the shadows separate, and ask whether they are dots, lines or haze. Round dots of differing sizes in both lower lungs suggest metastases.
  shows: many small nodules in the right lung
