# Female, 32. Immunosuppressed, with a temperature spike. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1146627962
answers:
- asks: what do we do now | how should she be treated | what tests does she need
  answer: Send blood, line and tracheal cultures with viral, fungal and Pneumocystis tests, and start or broaden antibiotics within the hour. Use lung-protective ventilation, confirm the tube positions, and discuss CT and antifungal cover.
- asks: how urgent is this | who do i ring | does microbiology need to know tonight
  answer: Speak to the intensive care doctor now, and involve microbiology and her specialist team today. Mention the rounded right-sided focus and the poorly seen tubes, since both may change what is done tonight.
- asks: does she need a ct | when do we repeat the film | is she safe to move for a scan
  answer: Get a better penetrated film now to confirm the tubes. CT would clarify the rounded focus and any fluid, provided intensive care judges her stable enough to travel; bedside ultrasound helps if she isn't.
- asks: what do i tell the family | how do i explain this to relatives | will she pull through
  answer: 'You could say: "She has severe pneumonia in both lungs, and her weakened immunity makes it harder to fight. She is critically ill. The ventilator is supporting her while we treat the likely germs, and we''ll update you every day."'
- asks: what organism is it | which bugs cause this | is it ventilator associated
  answer: The film can't identify the organism. Pseudomonas, other Gram-negative rods and Staphylococcus aureus are typical on a ventilator, while her immunosuppression adds moulds, Pneumocystis, viruses and mycobacteria, and mixed infection is common.
- asks: whats the differential | what else could this be | does it explain her temperature
  answer: Extensive pneumonia readily explains her temperature, possibly with ARDS on top. Haemorrhage, oedema, drug toxicity and infiltration by her underlying disease are alternatives, and the line remains another possible source of fever.
- asks: whats the round patch on the right | is that a mass against the chest wall | could it be a tumour
  answer: The rounded patch against the right chest wall is most likely a focus of infection, particularly fungal. An infarct, abscess, trapped pleural fluid or tumour could look similar, and CT would help to separate them.
  shows: a peripheral mass-like opacity in the right mid zone
- asks: could it be fungal | is this aspergillus | should we start antifungals
  answer: A rounded focus within diffuse shadowing in an immunosuppressed patient makes invasive fungal infection a real concern. Send galactomannan and beta-D-glucan, and discuss starting a mould-active antifungal today without waiting for proof.
  shows: a peripheral mass-like opacity in the right mid zone
- asks: is it ards | how do you tell ards from pneumonia | should she be proned
  answer: Pneumonia and ARDS often coexist, and a film can't separate them; ARDS also depends on timing and oxygenation. Intensive care will use small breaths and careful fluids, and turn her prone if hypoxia is severe.
- asks: could it be pcp | what about cmv | is it viral
  answer: Pneumocystis and viral pneumonia can involve every zone, but usually give a finer, more even haze without a mass-like focus or effusion. Test for both anyway, since she could have more than one infection.
  shows: mottled shadowing through the rest of the right lung
- asks: is it pulmonary oedema | is she overloaded | would diuretics help
  answer: Oedema may contribute, but coarse nodular shadowing with a rounded focus and fever favours infection. Check her fluid balance and echocardiogram, and avoid excess fluid, which worsens gas exchange in injured lungs.
- asks: could it be haemorrhage | is she bleeding into the lungs | what if the secretions are bloody
  answer: Alveolar haemorrhage can cause widespread shadowing, especially with low platelets or vasculitis. Look for blood on suction and a falling haemoglobin, and check her clotting; lavage can confirm it.
- asks: could it be tb or septic emboli | why does it look nodular | is this miliary
  answer: Coarse nodular shadowing can come from bronchopneumonia, fungi, tuberculosis or septic emboli. Send mycobacterial samples and blood cultures, and arrange echocardiography if those grow Staphylococcus aureus or Candida, or CT shows cavitating peripheral nodules.
  shows: mottled shadowing through the rest of the right lung
- asks: is the et tube in the right place | i cant see the tube tip | could it be down the right bronchus
  answer: The endotracheal tip is poorly seen, so this film can't confirm its position. Check the length at her teeth, capnography and equal chest movement now, and obtain a better penetrated film.
  shows: an endotracheal tube, its tip poorly seen
- asks: can i feed down the ng | is the enteric tube ok | where does the feeding tube end
  answer: Don't feed on the strength of this film. A faint tube seems to pass below the diaphragm, but its tip is poorly seen, so confirm it by aspirate pH or a better penetrated film first.
  shows: a faint enteric tube passing below the diaphragm
- asks: can we use the central line | is the neck line ok | should the line be changed
  answer: The right jugular line ends over the superior vena cava, with no pneumothorax seen, so its position allows use. Culture it with this temperature spike, and consider replacing it if it is old or inflamed.
  shows: a right jugular line ending over the superior vena cava
- asks: is there an effusion | why has the left dome gone | does anything need draining
  answer: The left dome is lost behind dense lower lobe shadowing, and there may be pleural fluid on either side. Bedside ultrasound will separate fluid from solid lung, and any significant collection should be sampled.
  shows: a possible left effusion
- asks: does she need a bronchoscopy | should we do a lavage | how do we get a diagnosis
  answer: Lavage through the endotracheal tube gives the best chance of identifying the organism, and is worth doing early if her oxygenation allows. Treatment shouldn't be held back while it is arranged.
- asks: why is she immunosuppressed | whats her underlying illness | whats her prognosis
  answer: The history doesn't say why she is immunosuppressed. Bilateral pneumonia needing ventilation carries a high mortality in such patients, though her age helps, and much depends on finding the organism and whether her immunity can recover.
- asks: how do i describe such a messy film | which lung is worse | i only described one patch
  answer: 'Start with the distribution: coarse, mottled shadowing in every zone of both lungs, merging at the bases. Then add the exceptions, namely the dense left base and rounded right-sided focus, and finish with each tube.'
  shows: widespread left lung shadowing, densest at the base
- asks: did she catch it from the ventilator | is this vap | could she have aspirated
  answer: Ventilator-associated pneumonia is possible if the shadowing appeared after two days of ventilation, and aspiration also favours the bases. The history doesn't give the timing, so compare earlier films and send a tracheal aspirate.
  shows: coarse patchy consolidation in the right lower zone
- asks: could it be miliary tb | does she need isolating | does the mottling mean tuberculosis
  answer: Tuberculosis must be tested for, though miliary disease is usually finer and more even than this coarse, merging shadowing. Send airway samples for mycobacteria and viruses, and isolate her according to infection control advice meanwhile.
  shows: mottled shadowing through the rest of the right lung
- asks: could it be mets or lymphoma | are those nodules cancer | why isnt this malignant
  answer: Infection is much likelier than cancer, given her fever and the ill-defined shadows that merge at the bases. Lymphoma or metastases can mimic it, so they come back into question if cultures are negative and it doesn't clear.
  shows: a peripheral mass-like opacity in the right mid zone
- asks: how should she be ventilated | would you prone her | what if her oxygen keeps dropping
  answer: She needs lung-protective ventilation, with small breaths, limited pressures and careful fluid balance. If oxygenation stays poor, intensive care would consider turning her prone and an early discussion with an ECMO centre.
- asks: should she get steroids | do we stop her immunosuppressants | would gcsf help
  answer: Steroids help in severe pneumocystis and some other severe pneumonias, but can worsen fungal infection, so this is a consultant's decision. Her own specialists should review any immunosuppressants, and long-term steroids must never be stopped abruptly.
- asks: what if she suddenly desaturates | could she blow a pneumothorax on the vent | what should the nurse watch for
  answer: A sudden fall in saturations needs full oxygen and immediate help, with a check for a displaced or blocked tube and a pneumothorax. None is seen on this film, but stiff, ventilated lungs put her at risk.
  shows: an endotracheal tube, its tip poorly seen
- asks: could the left base be collapse | is the tube down the right bronchus | is it a mucus plug
  answer: The dense left base is probably consolidation, perhaps with fluid, but collapse could contribute. A plug or a low endotracheal tube can cause that, and the tip is poorly seen, so check its depth and repeat the film.
  shows: widespread left lung shadowing, densest at the base
- asks: when do we xray her again | how long will this take to clear | does she need daily films
  answer: Repeat the film now, better penetrated, to confirm the tubes, and afterwards whenever her condition or her lines change. Shadowing this extensive takes weeks to clear, so her oxygen requirement is the better guide to progress.
- asks: is the central line ok | any pneumothorax | can the jugular line be used
  answer: The right jugular line ends over the superior vena cava, and no pneumothorax is seen.
  shows: a right jugular line ending over the superior vena cava
