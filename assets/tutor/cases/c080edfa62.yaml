# Male, 65. A smoker with a cough for six weeks. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3454416671
answers:
- asks: what happens next | what tests does he need | how is this worked up
  answer: He needs urgent contrast-enhanced CT of the chest and upper abdomen and a suspected lung cancer referral. Check blood count, renal and liver function and calcium; bronchoscopy or endobronchial ultrasound will probably provide the tissue.
- asks: how urgent is this | does he need admitting | who do i ring
  answer: Refer to the lung cancer team today, aiming for CT within days. He can stay at home if comfortable, but stridor, facial swelling, significant haemoptysis, hypoxia or sepsis needs emergency admission.
- asks: can we repeat the film in six weeks | try antibiotics first | does he need a follow up xray
  answer: Don't wait for antibiotics and a repeat film. A mass with lobar collapse in a smoker needs CT now; treat any infection alongside that, without letting it delay the referral.
- asks: what do i tell him | he asks if its cancer | how do i break the news
  answer: 'You could say: "I''m afraid the X-ray shows a lump blocking part of your right lung. I''m concerned it could be cancer, though we need a scan and a sample to know. I''m arranging those urgently, and a specialist nurse will support you."'
- asks: is it definitely cancer | what type of tumour is it | squamous or small cell
  answer: Bronchial carcinoma is much the likeliest diagnosis, but it needs a biopsy. Central obstructing tumours in smokers are most often squamous or small cell carcinomas, and the film can't tell them apart.
  shows: a large mass above the right hilum
- asks: why has the lobe collapsed | does this explain his cough | what is blocking it
  answer: The mass has probably blocked the right upper lobe bronchus, so the air beyond has been absorbed and the lobe has shrunk. Irritation of that airway readily explains his six weeks of cough.
  shows: collapse of the right upper lobe against the mediastinum
- asks: whats the differential | what else could it be | could it be a mucus plug
  answer: Lymphoma, metastatic nodes, carcinoid and tuberculosis can occasionally do this, but lung cancer is far likelier. A mucus plug or foreign body could collapse the lobe, yet wouldn't produce the bulging mass.
  shows: a large mass above the right hilum
- asks: could it be pneumonia | why isnt it consolidation | is it just infection
  answer: Pneumonia usually keeps the lobe's volume and doesn't bulge at the hilum. Here the lobe has shrunk, the dome is pulled up and there is a large mass, although infection can develop behind the blockage.
  shows: collapse of the right upper lobe against the mediastinum
- asks: could it be tb | upper lobe so why not tuberculosis | should i send sputum
  answer: Tuberculosis favours the upper lobes, but more often gives patchy shadowing and cavities than a large central mass. Send sputum if he has risk factors, while continuing urgently down the cancer pathway.
- asks: is it just a wide mediastinum | could it be an aneurysm or goitre | how do you know its lung
  answer: The collapsed lobe lies flat against the mediastinum and imitates widening. Its edge slopes to the apex like a displaced fissure and the right dome is pulled up, which an aneurysm or goitre wouldn't explain.
  shows: collapse of the right upper lobe against the mediastinum
- asks: i cant see the s shape | show me goldens sign | how do i spot this next time
  answer: Follow the edge of the shadow down from the apex. The upper part is the fissure drawn up by collapse, and the lower part bulges outwards round the mass, together making a reversed S.
  shows: a large mass above the right hilum
- asks: why is the right diaphragm high | is the phrenic nerve involved | whats the peak on the dome
  answer: The right dome is raised and tented, probably because the shrunken upper lobe pulls it up. Phrenic nerve invasion is also possible with a tumour here, and ultrasound during a sniff would show any paralysis.
  shows: a raised, tented right hemidiaphragm
- asks: whats the haze beside the mass | is there infection behind the blockage | is that tumour spreading
  answer: The haze in the right middle zone may be inflammation or partial collapse from obstruction, or local tumour spread. CT will help to separate them; give antibiotics if he has fever or purulent sputum.
  shows: haze beside the mass in the right middle zone
- asks: is that a met on the left | whats the tiny spot in the other lung | has it spread
  answer: There is a possible tiny nodule in the left middle zone, but it may be a vessel or something benign. CT must check it, since a true deposit in the other lung would mean metastatic disease.
  shows: a possible tiny left middle zone nodule
- asks: is the heart big | could there be a pericardial effusion | does the heart size matter
  answer: The heart is only borderline in size, which may be unrelated. The staging CT will show any pericardial fluid, and he may need echocardiography before treatment or sooner if he is breathless.
  shows: a borderline large heart
- asks: can it be operated on | what treatment will he get | what stage is it
  answer: A film can't stage this or decide operability. Surgery depends on nodal and mediastinal involvement and his fitness; large central tumours often need chemoradiotherapy or drug treatment instead, decided by the lung cancer team.
- asks: whats his prognosis | how long has he got | is it curable
  answer: His outlook can't be given from one film. A large central tumour is serious, but cell type, stage, molecular results and fitness make a great difference, and some are still treated with the aim of cure.
- asks: could he get svc obstruction | what red flags should i look for | is it a pancoast tumour
  answer: This mass is central rather than a Pancoast tumour, and lies close to the superior vena cava. Look for a swollen face or arms, distended veins, stridor, hoarseness, bone pain and neurological symptoms.
  shows: a large mass above the right hilum
- asks: is it into the ribs | is there an effusion | any sign of invasion
  answer: No rib destruction or effusion is visible. That doesn't exclude invasion of the mediastinum or involved nodes, which are the main concerns with a central tumour and need CT and often PET-CT.
- asks: will the lobe reopen | can they stent it | is it worth stopping smoking now
  answer: The lobe may reopen if treatment shrinks the tumour, though stents are mainly used for larger airways. Stopping smoking is still worthwhile, since it reduces complications and improves the results of treatment.
  shows: collapse of the right upper lobe against the mediastinum
- asks: will the lobe reinflate | can they stent the airway | does he need a chest drain
  answer: The lobe may reopen if radiotherapy, drugs or treatment through a bronchoscope relieves the blockage. A chest drain wouldn't help, because the collapse comes from a blocked airway rather than pleural air or fluid.
  shows: collapse of the right upper lobe against the mediastinum
- asks: is there any point stopping smoking now | did smoking cause it | should i bring up the cigarettes
  answer: Smoking is the likeliest cause, and stopping is still well worthwhile, because it reduces complications and improves survival with treatment. Offer him medication and a stop smoking service, without blame.
- asks: why isnt he more breathless | what would i hear on his chest | can you lose a lobe and only cough
  answer: One lobe closing slowly may cause little breathlessness, because the others expand to compensate. You might find dullness and quiet breath sounds below the right clavicle, but examination can be nearly normal.
  shows: collapse of the right upper lobe against the mediastinum
- asks: how long has it been there | did it grow in six weeks | would an earlier xray have caught it
  answer: A mass this large has probably been growing for many months or longer, with the cough starting as it narrowed the airway. Only earlier images can say whether it was visible before.
  shows: a large mass above the right hilum
- asks: what is golden s sign | how do you know theres a mass and not just collapse | why does the edge bulge
  answer: A collapsed lobe has a straight or concave edge. Here the outer part slopes up, while the inner part bulges round a mass, which makes a reversed S.
  shows: a large mass above the right hilum
- asks: is the speck on the left a met | would it change the staging | is there a nodule in the other lung
  answer: There may be a tiny nodule on the left. If it is a metastasis the disease is stage four, and CT will show whether it is real.
  shows: a possible tiny left middle zone nodule
- asks: isnt it just a wide mediastinum | whats the haze beside it | is there pneumonia too
  answer: The collapsed lobe lies flat against the mediastinum and mimics widening. The haze beside it may be infection or more collapse beyond the blockage.
  shows: collapse of the right upper lobe against the mediastinum
