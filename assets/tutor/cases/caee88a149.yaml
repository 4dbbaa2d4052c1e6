# Male, 64. Repeated chest infections, and feverish again. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2534420483
answers:
- asks: which antibiotic would you choose | does he need anaerobic cover | how long should i treat for
  answer: Co-amoxiclav is a common choice, as infection behind an obstruction is often mixed and includes anaerobes. Follow local guidance and his earlier cultures, and expect that he may need a longer course than for simple pneumonia.
  shows: irregular consolidation with volume loss at the inner right base
- asks: could it be an inhaled foreign body | might something be stuck in the bronchus | what about a mucus plug
  answer: A foreign body can cause repeated infection at the right base, so ask about choking. It wouldn't usually produce a rounded hilar mass, however, and at 64 a tumour is much likelier; bronchoscopy shows either.
  shows: a rounded mass at the right hilum
- asks: could it be bronchiectasis or copd | is it middle lobe syndrome | does he have an immune problem
  answer: Bronchiectasis, COPD and poor immunity all cause repeated infections, but none accounts well for a rounded hilar mass. Infections that return to the same place suggest a local blockage, so look at where his earlier ones were.
  shows: a rounded mass at the right hilum
- asks: was it missed before | should he have been xrayed sooner | would old films help
  answer: The history doesn't say whether he had earlier films, so a miss can't be assumed. Find them, as they show how fast this has grown; recurrent chest infection over the age of 40 is itself a reason for an urgent film.
- asks: how do they get a biopsy | what is ebus | can he have a bronchoscopy while febrile
  answer: A central mass is usually sampled at bronchoscopy, with an ultrasound-guided needle, called EBUS, for the nodes. CT comes first to plan it, and the procedure can go ahead once his infection and oxygen levels are reasonably controlled.
  shows: a rounded mass at the right hilum
- asks: can they unblock the airway | would a stent help | will the lobe re expand
  answer: The airway can sometimes be reopened by removing tumour at bronchoscopy, by a stent or by shrinking it with radiotherapy or drugs. The lung beyond is likeliest to recover if it hasn't been collapsed and infected for long.
  shows: irregular consolidation with volume loss at the inner right base
- asks: does he smoke | what else should i ask him | is it too late to quit
  answer: The history doesn't say whether he smokes. Ask about that, asbestos, weight loss, hoarseness and coughing blood, and feel for neck nodes; stopping smoking is still worthwhile, as it improves the results of any cancer treatment.
- asks: what if the fever doesnt settle | could he get an abscess | is there an empyema
  answer: No sizeable effusion is seen now, but infection behind a blockage can progress to an abscess or empyema. Fever that continues after three days of antibiotics is a reason to bring the CT forward and review his cultures.
  shows: irregular consolidation with volume loss at the inner right base
- asks: what if he gets better on antibiotics | can we cancel the ct if it clears | shouldnt the scan wait until the infection settles
  answer: He needs the CT promptly even if he feels completely better. Antibiotics can clear the fever and some consolidation while leaving the hilar mass untouched, and that temporary improvement is how such cancers come to be diagnosed late.
  shows: a rounded mass at the right hilum
- asks: what next for him | does he need a ct or bronchoscopy | can i just treat and repeat the film
  answer: Treat the infection, and arrange an urgent contrast CT and a respiratory referral at the same time. Bronchoscopy will probably follow, for tissue.
- asks: how urgent is it | does he need admitting | is it a two week wait
  answer: Tell the team today, and refer on the cancer pathway. Admission depends on how ill the pneumonia has made him.
- asks: why does he keep getting infections | what is post obstructive pneumonia | how are the two findings linked
  answer: The mass probably narrows a bronchus, so the lung beyond can't clear its secretions. It becomes infected again and again, and partly collapses.
  shows: irregular consolidation with volume loss at the inner right base
- asks: is it cancer | what type of tumour | whats the differential for the hilar mass
  answer: Lung cancer is the likeliest cause at 64, and central ones are often squamous or small cell. Lymphoma, a carcinoid and tuberculous nodes are less likely.
- asks: could it just be reactive nodes or a vessel | how do i know the hilum is abnormal | could it be rotation
  answer: The outer edge of the hilum is rounded where it should be concave, which slight rotation doesn't cause. Ordinary pneumonia seldom gives nodes large enough to see.
  shows: a rounded mass at the right hilum
- asks: could it be tb | should i send sputum | is it aspiration
  answer: Tuberculosis can give hilar nodes with collapse, so sputum is worth sending, and aspiration favours this base. Neither should delay the CT.
- asks: whats the nodule on the left | is that a met | would it change the staging
  answer: The small left nodule is indeterminate. If it is a metastasis the disease is stage four, so CT must characterise it.
  shows: a small nodule in the left lower zone
- asks: which lobe is it | is it middle or lower lobe | why is the heart border lost
  answer: The lost right heart border puts it in the middle lobe, and the blurred inner dome suggests the lower lobe too. One blockage, in the bronchus intermedius, would affect both.
  shows: irregular consolidation with volume loss at the inner right base
- asks: why is the diaphragm pulled up | is that collapse | is it phrenic nerve palsy
  answer: The inner part of the dome is drawn up because the lung above it has lost volume. A phrenic palsy would raise the whole dome.
  shows: a right hemidiaphragm drawn up medially
- asks: is the left hilum big too | could it be sarcoid or lymphoma | are both hila enlarged
  answer: The left hilum is prominent, but is probably just its artery. CT will check it.
  shows: a prominent left hilum, probably vascular
- asks: does he still need antibiotics | will the pneumonia clear | how is it treated
  answer: He needs antibiotics now, but the infection is likely to return until the bronchus is opened or the mass is treated.
- asks: what do i tell him | do i mention cancer | how do i explain it
  answer: 'You could say: "You have another infection, and there is a swelling near the airway that may be why it keeps returning. It could be a growth, so we need a scan soon."'
- asks: whats his prognosis | is it operable | has it spread
  answer: That depends on the tissue and the stage, and above all on the left nodule and the mediastinal nodes. A film can't say.
