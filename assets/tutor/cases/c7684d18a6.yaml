# Male, 59. Fever and cough during treatment for lymphoma. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2262050957
answers:
- asks: what do we do now | how should he be treated | what tests should i send
  answer: Take peripheral and port cultures and give broad-spectrum intravenous antibiotics within the hour, as for neutropenic sepsis. Check his saturations, blood count, lactate and renal function, and send sputum, viral swabs and urinary antigens.
- asks: how urgent is this | who do i ring | should i wait for the neutrophil count
  answer: Fever during lymphoma treatment is an emergency, so start antibiotics without waiting for the count. Ring the haematology team now, and involve critical care outreach if he is hypoxic, hypotensive or confused.
- asks: can he go home | does he need admitting | is curb65 useful here
  answer: He should be admitted. Pneumonia during lymphoma treatment can progress quickly, and CURB-65 underestimates the risk; haematology can change to oral treatment once he is improving and his count is safe.
- asks: when do we repeat the film | does he need a ct | what follow up
  answer: Repeat the film about six weeks after treatment, unless a lymphoma scan will cover it. Arrange CT sooner if he worsens or is still febrile after three or four days of antibiotics.
- asks: what do i tell him | he asks if its the lymphoma | how do i explain the xray
  answer: 'You could say: "You have pneumonia at the bottom of your left lung. It looks like infection rather than the lymphoma. Your treatment lowers your defences, so we''ll keep you in for antibiotics and check afterwards that it has cleared."'
- asks: what bug is it | why has he got pneumonia | which organisms in lymphoma
  answer: Lymphoma and its treatment can lower both neutrophils and antibodies. Pneumococcus, Haemophilus and respiratory viruses are common, with Pseudomonas and fungi more likely during neutropenia, but the film can't identify the organism.
- asks: whats the differential | does it explain the fever and cough | what else could it be
  answer: Left lower lobe pneumonia explains his fever and cough well. Aspiration, atelectasis, an infarct, drug-related organising pneumonia and lymphoma in the lung are alternatives to revisit if it doesn't clear.
  shows: patchy consolidation behind the heart
- asks: could it be lymphoma in the lung | is the fever a b symptom | has the disease progressed
  answer: Lymphoma can cause fever and consolidate lung, but infection is far commoner during treatment and must be treated first. Shadowing that persists despite antibiotics needs CT and perhaps a biopsy.
  shows: patchy consolidation behind the heart
- asks: could it be fungal | is it aspergillus | does he need antifungals
  answer: Fungal infection is possible after prolonged neutropenia or high-dose steroids, though less common in lymphoma than in acute leukaemia. Fever persisting despite antibiotics should prompt CT, fungal markers and haematology advice about antifungals.
- asks: could it be pcp | what about tb or covid | is it an opportunistic infection
  answer: Pneumocystis usually gives a diffuse haze in both lungs, so focal basal consolidation is less typical. Check his prophylaxis and viral swab, and test for Pneumocystis and tuberculosis if he is very hypoxic or slow to respond.
- asks: is it bleomycin lung | could it be drug pneumonitis | is oxygen safe
  answer: Drug pneumonitis is usually bilateral, with a dry cough and breathlessness, so infection is likelier here. The history doesn't give his drugs; if he has had bleomycin, tell haematology and give only enough oxygen to correct hypoxia.
- asks: could it be a pe | is that an infarct | does he need a ctpa
  answer: Lymphoma and a port both raise his risk of embolism, but fever, cough and consolidation fit pneumonia. Request CT pulmonary angiography if he has pleuritic pain, haemoptysis, limb swelling or disproportionate hypoxia.
- asks: why can i still see the heart border | which lobe is it | why isnt it the lingula
  answer: The heart border survives because the lingula beside it still contains air. The consolidation lies further back, in the left lower lobe, so it shows as blotchy whiteness through the heart.
  shows: patchy consolidation behind the heart
- asks: is it collapse | could it be a hiatus hernia | is there an effusion
  answer: The shadowing is patchy, whereas lower lobe collapse forms a sharp-edged triangle and a hiatus hernia is rounded, often with a fluid level. There is no effusion, so nothing needs draining.
  shows: patchy consolidation behind the heart
- asks: is the right base infected too | what are the streaks on the right | is it in both lungs
  answer: The milder streaking at the right base may be early infection around the bronchi. It doesn't change the antibiotics, but involvement of both lungs is a reason to watch his saturations closely.
  shows: milder streaky shadowing at the right base
- asks: whats the device on the left chest | why does the port have two chambers | is that a pacemaker
  answer: That is an implanted port with two reservoirs side by side, each with its own channel in the catheter. It allows incompatible drugs or blood products to be given at the same time.
  shows: a double-chamber left chest port with its catheter to the superior vena cava
- asks: can we use the port | is the catheter in the right place | could the port be infected
  answer: The port catheter lies in the superior vena cava, and trained staff can use it if it bleeds back and the pocket looks healthy. Culture both chambers, since either could be infected alongside the pneumonia.
  shows: a double-chamber left chest port with its catheter to the superior vena cava
- asks: is the aorta abnormal | is the mediastinum wide from nodes | whats the curve beside the spine
  answer: The aorta is unfolded, meaning that it has lengthened and curves outwards, which is common at 59. It forms a smooth, continuous line, unlike lobulated nodes, and is unrelated to his illness.
  shows: an unfolded aorta
- asks: can his chemo go ahead | should the next cycle be delayed | does he need gcsf
  answer: The next cycle is usually deferred until the infection has settled and his counts have recovered. Haematology may give G-CSF if he is neutropenic, and check his immunoglobulins if infections keep recurring.
- asks: how do i spot it next time | i was distracted by the port | what should the heart shadow look like
  answer: Check the port, then set it aside and look through the heart. The heart shadow should be evenly dense, with vessels visible through it, so a blotchy patch towards the apex belongs to the lung behind.
  shows: patchy consolidation behind the heart
- asks: can antibiotics go through the port | do i culture both chambers | should the port be removed
  answer: Trained staff can use the port if the skin is healthy and it flushes and aspirates. Culture each chamber and a peripheral vein first, without delaying antibiotics; pneumonia alone is no reason to remove it.
  shows: a double-chamber left chest port with its catheter to the superior vena cava
- asks: could it be covid or flu | does he need isolating | should i send a viral swab
  answer: Send a respiratory viral swab and nurse him in a single room. Influenza, COVID-19 and RSV can be severe and prolonged during lymphoma treatment, may coexist with bacteria, and some have specific antiviral treatment.
- asks: could it be tb | might tuberculosis have reactivated | should i send sputum for afb
  answer: Tuberculosis is less likely than ordinary bacteria, but it can reactivate during lymphoma treatment and affect the lower lobes. Send sputum for mycobacteria if he has been exposed, has lived where it is common or doesn't respond.
  shows: patchy consolidation behind the heart
- asks: would gcsf help | does he need immunoglobulin | can we boost his immune system
  answer: His haematologist may add G-CSF if he is neutropenic, since pneumonia makes that high risk. Immunoglobulin replacement is considered for repeated infections with low antibody levels, which can follow rituximab; neither replaces prompt antibiotics.
- asks: will he be ok | how dangerous is this for him | what should the nurses watch for
  answer: Most patients recover with prompt treatment, but pneumonia during lymphoma treatment can worsen within hours. Watch his respiratory rate, saturations, blood pressure and alertness closely, and call a senior and outreach for any deterioration.
- asks: how do i tell it from atelectasis | could it be collapse | how do i know its infection
  answer: Atelectasis makes thin bands, or a triangle that pulls things towards it. This is patchy and keeps its volume, and he has a fever.
  shows: patchy consolidation behind the heart
- asks: could it be fungal or pcp | what bugs should i think of | is it from the line
  answer: A single patch is usually bacterial. If he is immunosuppressed and doesn't respond, think of fungus, and of his line as a source.
