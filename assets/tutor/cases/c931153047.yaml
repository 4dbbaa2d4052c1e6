# Female, 49. A long stay in hospital, with a productive cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3972899235
answers:
- asks: what do we do next | how should she be managed | what tests does she need
  answer: Assess her breathing and tracheostomy, send sputum and bloods, and arrange suction and physiotherapy. Compare with earlier imaging, and request contrast-enhanced CT if the mass and diffuse shadowing haven't already been explained.
- asks: how urgent is this | who should i ring | does someone need to see her tonight
  answer: She needs senior review today, and immediately if her oxygen requirement is rising or the tracheostomy is hard to suction. Make sure her consultant knows about the mass, and involve the respiratory team.
- asks: does she need a repeat film | what follow up imaging | can we just xray again in six weeks
  answer: A repeat film after physiotherapy can show whether the atelectasis has reopened, but it isn't enough for a mass. Unless recent imaging already explains that, she needs CT rather than a six-week wait.
- asks: what do i tell her | how do i explain this to the family | should i mention cancer
  answer: 'You could say: "Part of your lung isn''t fully open, and there are shadows we need to understand. Infection is one possibility, and a growth is another. We''ll help clear the phlegm, check your earlier pictures and probably arrange a scan."'
- asks: why has she got atelectasis | what made the lung collapse | is it a mucus plug
  answer: Retained secretions are the likeliest cause of atelectasis in a long-stay patient with a tracheostomy and a productive cough. With a mass also reported, an obstructed or compressed bronchus has to be considered.
  shows: atelectasis
- asks: is the mass cancer | could it be a tumour at 49 | is this malignant
  answer: The mass could be malignant, but this film can't establish that. An abscess, rounded consolidation or trapped pleural fluid can also look like a mass, so her history, earlier imaging and CT are needed.
  shows: mass
- asks: whats the differential | what else could all this be | can one diagnosis explain everything
  answer: Hospital-acquired infection, aspiration, oedema and lung injury can all give diffuse shadowing here. A mass with fine nodules and a possible rib defect also raises disseminated malignancy or tuberculosis, and she may have more than one problem.
- asks: is it pneumonia | should i start antibiotics | does this explain her cough
  answer: Pneumonia is plausible with a productive cough and shadowing densest at the right base. If she has fever, purulent sputum or worsening oxygenation, culture and treat for hospital-acquired infection, guided by her previous microbiology.
  shows: diffuse shadowing in the right lung, densest at the base
- asks: could it be miliary tb | should she be isolated | is this tuberculosis
  answer: Tuberculosis belongs in the differential of fine nodular shadowing, although it can't be diagnosed from this film. If her history or CT supports it, isolate her and send respiratory samples for mycobacterial PCR and culture.
  shows: diffuse fine nodular shadowing in the left lung
- asks: what are the tiny dots in the left lung | are the nodules mets | why is the left lung speckled
  answer: The left lung shows diffuse fine nodular shadowing. Infection spreading through small airways, miliary infection and tiny metastases can all do this; CT separates them better by showing how the nodules are distributed.
  shows: diffuse fine nodular shadowing in the left lung
- asks: could it be oedema or ards | is she overloaded | why are both lungs hazy
  answer: Oedema or acute lung injury could contribute to the shadowing in both lungs, though neither readily explains a true mass. Her fluid balance, oxygenation, echocardiogram and the speed of change on earlier films will help.
- asks: has she aspirated | why is the right base so white | is feed going into the lung
  answer: Aspiration is a reasonable explanation for shadowing densest at the right base, and a tracheostomy doesn't prevent it. Check the enteric tube position and her swallow; fluid and atelectasis may add to the density.
  shows: diffuse shadowing in the right lung, densest at the base
- asks: is there an effusion | does the fluid need draining | should we tap the right side
  answer: There is probably a small right effusion. Bedside ultrasound would confirm it and show whether there is enough to sample, which is worthwhile if infection or malignancy is suspected.
  shows: a probable small right effusion
- asks: whats wrong with the rib | is that a bone met | could the rib gap be from surgery
  answer: There is a possible defect in a right lateral rib, but it is uncertain. Previous surgery, a fracture, overlapping shadows or tumour could account for it, so look for a scar or tenderness and review it on CT.
  shows: a possible defect in a right lateral rib
- asks: is the trachy in the right place | whats the tube in her neck | can we use the tracheostomy
  answer: The tube in the neck is a tracheostomy, but its exact position hasn't been recorded for this film. Check that it overlies the trachea above the carina, and confirm airflow and easy passage of a suction catheter.
  shows: a tracheostomy tube
- asks: can i feed down the ng | where is the enteric tube tip | is the feeding tube safe
  answer: This film can't clear the enteric tube for feeding, because it is lost behind the heart. Confirm gastric placement with an aspirate pH of 5.5 or less, or a better penetrated film that shows the tip.
  shows: an enteric tube, lost behind the heart
- asks: why does she have a tracheostomy | why has she been in so long | whats her underlying illness
  answer: The history doesn't give her underlying illness. A tracheostomy during a long admission is usually for slow weaning from ventilation, airway protection or clearing secretions, and her notes would greatly narrow the differential.
  shows: a tracheostomy tube
- asks: does she need a bronchoscopy | will physio reopen it | how do you clear the secretions
  answer: Start with humidification, suction, positioning and physiotherapy. Bronchoscopy is worthwhile if significant collapse persists, deep samples are needed or CT suggests that the mass is blocking an airway.
  shows: atelectasis
- asks: how do you tell mass from collapse | could the mass just be atelectasis | why call them two different things
  answer: Atelectasis shrinks lung and draws neighbouring structures towards it, whereas a mass takes up space and tends to bulge. They can be hard to separate on an AP film, and contrast-enhanced CT does it much better.
  shows: mass
- asks: is there anything else on the film | is there a pneumothorax | how do i approach such a busy film
  answer: This film has been only partly read, so other abnormalities, including a pneumothorax, can't be excluded. Work through the tubes, pleural edges, lungs, mediastinum and bones in turn, then compare with her previous film.
- asks: could it be hospital acquired pneumonia | does she need antibiotics | is the right base infected
  answer: Hospital-acquired pneumonia is quite likely, given her productive cough, tracheostomy and shadowing that is densest at the right base. Send a tracheal aspirate, and start antibiotics if she has fever, rising inflammatory markers or a greater oxygen need.
  shows: diffuse shadowing in the right lung, densest at the base
- asks: could it be pulmonary oedema | is this ards | should we try diuretics
  answer: Oedema and lung injury can both shadow the two lungs, though a fine nodular pattern favours infection or tumour. Her fluid balance, an echocardiogram and the speed of change on earlier films will help to separate them.
  shows: diffuse fine nodular shadowing in the left lung
- asks: does she need isolating | should i wear a mask for suction | is she infectious
  answer: Isolate her if tuberculosis or a respiratory virus is seriously suspected, and use a respirator mask for suction, which makes aerosols. The film can't show whether she is infectious, so send samples and ask infection control.
- asks: could the mass be an abscess | is it just round pneumonia | might the lump be trapped fluid
  answer: An abscess, rounded consolidation or trapped pleural fluid can each mimic a tumour after a long illness. Appearing within days favours those over cancer, so compare her earlier films and get a contrast CT.
  shows: mass
