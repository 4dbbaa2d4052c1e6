# Male, 46. In intensive care, with thick sputum. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 422827754
answers:
- asks: what do we do now | how do you treat this | what is the management
  answer: Give oxygen, check that the tracheostomy is clear, and arrange suction, humidification and urgent physiotherapy. Send sputum and blood cultures and treat hospital-acquired pneumonia, with bronchoscopy if the lower lobe doesn't reopen.
- asks: how urgent is this | who do i ring | can it wait for the morning round
  answer: Telephone the intensive care doctor now, because much of the left lung isn't working and a plug may be removable. Ask for the on-call physiotherapist, and mention that the neck line needs confirming as venous.
- asks: when do we repeat the film | how will we know its reopened | does he need a ct
  answer: Repeat the film after physiotherapy or bronchoscopy, looking for the left dome to reappear and the heart to move back. CT is for collapse that persists or recurs, or suspected abscess or empyema.
- asks: what do i tell the family | how do i explain it to him | relatives want an update
  answer: 'You could say: "He has pneumonia in the left lung, and thick phlegm has probably blocked off its lower part. It''s serious but treatable. We''ll give antibiotics and clear the phlegm, using a small camera if needed."'
- asks: why has the lobe collapsed | is it a mucus plug | what caused this
  answer: Thick secretions have probably plugged the left lower lobe bronchus, and the air beyond has been absorbed. A tracheostomy bypasses normal humidification and weakens coughing, while pneumonia adds more sputum.
  shows: a dense left base with leftward shift, in keeping with left lower lobe collapse
- asks: whats the differential | what else could make the left lung white | could it be bleeding or aspiration
  answer: Pneumonia with lower lobe collapse fits best, and aspiration could have started it. Haemorrhage, asymmetrical oedema and pleural fluid are alternatives or additions, but none of those alone would pull the heart to the left.
- asks: isnt it a big effusion | why not put a drain in | how do you tell collapse from fluid
  answer: A large effusion would push the heart away, whereas his has moved towards the white side. Some fluid may coexist, so use ultrasound before any needle; a drain won't reopen a plugged lobe.
  shows: possible fluid at the left base
- asks: isnt it just pneumonia | how do you know theres collapse too | why is the heart pulled left
  answer: Consolidation alone keeps its volume. Here the heart has moved so far left that the spine is bare, and the dense area behind it has erased the dome, showing that the lower lobe has also shrunk.
  shows: a dense left base with leftward shift, in keeping with left lower lobe collapse
- asks: could the shift just be rotation | is the film too rotated to tell | convince me its real volume loss
  answer: Rotation may exaggerate the shift, but it doesn't make the lung behind the heart solid or erase the dome. Those signs together with the leftward heart make real lower lobe collapse much more likely.
  shows: a dense left base with leftward shift, in keeping with left lower lobe collapse
- asks: could it be ards | is this pulmonary oedema | would diuretics help
  answer: ARDS and oedema usually affect both lungs more evenly, whereas this is overwhelmingly left-sided with volume loss. Thick sputum favours infection and plugging, so diuretics would help only if he is also overloaded.
  shows: extensive patchy consolidation in the left lung
- asks: could a tumour be blocking it | is this cancer | what about a foreign body
  answer: A mucus plug is much likelier than a tumour in an intensive care patient with thick sputum. If the collapse persists or keeps returning, bronchoscopy and CT should look for a tumour or inhaled material.
  shows: a dense left base with leftward shift, in keeping with left lower lobe collapse
- asks: which antibiotics should he have | what bugs cause this | is it ventilator associated pneumonia
  answer: Follow the unit's policy for hospital-acquired pneumonia, guided by his previous cultures. Pseudomonas, other Gram-negative rods and Staphylococcus aureus are typical; it counts as ventilator-associated if he has been ventilated for over two days.
  shows: extensive patchy consolidation in the left lung
- asks: does he need a bronchoscopy | will physio be enough | when would you scope him
  answer: Suction and physiotherapy often clear a plug and are usually tried first. Bronchoscopy is appropriate if he is badly hypoxic or the lobe stays down, and it also provides good samples for culture.
- asks: is the trachy in the right place | has the tube gone down the right bronchus | could the tracheostomy be blocked
  answer: The tracheostomy is well placed, with its tip above the carina, so malposition hasn't caused the collapse. A film can't show that it is clear, so check the inner tube and pass a suction catheter.
  shows: a tracheostomy tube with its tip above the carina
- asks: can i use the neck line | is the central line arterial | why does the line stop at the arch
  answer: The left jugular line is seen only as far as the top of the aortic arch, so the film can't prove it is venous. Confirm with a pressure trace or blood gas before use, and review whether it is too short.
  shows: a left jugular line, lost to view at the top of the aortic arch
- asks: what if the line is in an artery | should i pull the line out | what if the gas looks arterial
  answer: If the line proves arterial, stop any infusion, leave it in place and call the intensive care consultant and vascular team. Pulling it out on the unit risks serious bleeding or stroke.
  shows: a left jugular line, lost to view at the top of the aortic arch
- asks: is the right lung affected | whats the patchy bit at the right base | is it spreading to the other side
  answer: There is mild patchy shadowing at the right base, probably early infection, spilled secretions or atelectasis. It matters because he is relying on that lung, so watch it on the next film.
  shows: mild patchy shadowing at the right base
- asks: which side should he lie on | how should we position him | good lung up or down
  answer: Lying with the better right lung down usually improves oxygenation and helps the left side drain. Secretions can spill into the good lung, so do it with suction ready and the physiotherapist's guidance.
- asks: why is the left diaphragm missing | which lobes are involved | why is it solid behind the heart
  answer: The left dome has vanished because the airless lower lobe lies against it, leaving no air to outline it. The fluffy consolidation filling much of the remaining lung suggests that the upper lobe is infected too.
  shows: a dense left base with leftward shift, in keeping with left lower lobe collapse
- asks: will the lung recover | how do we stop it plugging again | how long to clear
  answer: A plugged lobe can reopen within hours of clearance, while the pneumonia takes weeks to fade. Humidification, adequate hydration, regular suction, turning and early mobilisation reduce the chance of it happening again.
- asks: what if he suddenly desaturates | the suction catheter wont pass | what do i do if the trachy blocks
  answer: Call for airway help, give oxygen to both face and tracheostomy, remove any valve and inner tube, and try a suction catheter. If it won't pass, deflate the cuff, and remove the tube if he still isn't improving.
  shows: a tracheostomy tube with its tip above the carina
- asks: could he have aspirated | is it from his feed | wouldnt aspiration go to the right
  answer: Aspiration is possible, since it goes to whichever lung is lowest and a tracheostomy cuff doesn't fully prevent it. Ask about vomiting or feed in the suction; he needs airway clearance either way.
  shows: extensive patchy consolidation in the left lung
- asks: how do i know its not an effusion | should it be drained | why has the heart moved
  answer: The heart has moved towards the white side, which means collapse. There may be a little fluid too, but a large effusion would push it away.
  shows: a dense left base with leftward shift, in keeping with left lower lobe collapse
- asks: is the neck line ok | could it be in the artery | can it be used
  answer: The left jugular line stops near the arch, so confirm that it is in a vein, by its pressure trace or a blood gas, before use.
  shows: a left jugular line, lost to view at the top of the aortic arch
- asks: is the right lung ok | is it spreading | when do i repeat the film
  answer: There is mild shadowing at the right base. Repeat the film after treatment, to see that the lobe has reopened.
  shows: mild patchy shadowing at the right base
