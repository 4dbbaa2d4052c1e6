# Male, 28. Feverish, with low saturations overnight. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1356082474
answers:
- asks: which antibiotics does he need | what bugs do this at 28 | what cultures should i send
  answer: He needs broad intravenous antibiotics now, chosen with microbiology to cover pleural infection and, if relevant, hospital organisms. Pneumococcus, other streptococci and Staphylococcus aureus are likely; send blood, tracheal and pleural cultures, viral swabs and urinary antigens.
- asks: why is a 28 year old this sick | is he immunosuppressed | should i test for hiv
  answer: The history doesn't say why he is so ill, though the PICC suggests that he may already have been on prolonged treatment. Check his notes and blood count, test for HIV, and ask about recent influenza and injected drugs.
- asks: could it be tb | could it be lymphoma or another cancer | what if the fluid isnt bacterial
  answer: Tuberculosis and lymphoma can both cause fever and a large effusion at 28, though acute infection is likelier. Send the fluid for mycobacterial culture and cytology too, especially if it is rich in lymphocytes.
  shows: a large left effusion tracking over the apex
- asks: what if the drain doesnt clear it | would he need vats | can you use fibrinolytics
  answer: If infected fluid remains despite a well-placed drain, CT and a thoracic surgical opinion come next. The options are a fibrinolytic with DNase through the drain, if his bleeding risk allows, or surgical washout.
  shows: a large left effusion tracking over the apex
- asks: why are his sats low on a ventilator | would proning help | does he need ecmo
  answer: Blood is passing through consolidated and compressed lung without meeting air, so extra oxygen helps only partly. He needs protective ventilation and consideration of drainage; proning and a call to an ECMO centre follow if he stays severely hypoxic.
  shows: widespread patchy airspace shadowing in the right lung
- asks: what if he suddenly crashes | could that sliver become a tension | what if the airway pressures shoot up
  answer: Sudden hypoxia, high airway pressures or hypotension needs immediate help, full oxygen and a check of the tube. Suspect a left tension pneumothorax, since the basal sliver may be air, and decompress without waiting for a film if the signs fit.
  shows: a sliver of lucency at the left base, possibly pleural air
- asks: is the left lung collapsed | could it be a mucus plug | does he need a bronchoscopy
  answer: Simple collapse wouldn't explain the thick band of fluid separating the left lung from the ribs. Plugging may add to the dense lung within it, and bronchoscopy can clear secretions and obtain samples if he is stable enough.
  shows: dense consolidation in the left lung
- asks: could it be pancreatitis | is it coming from his abdomen | is that abdominal drain a clue
  answer: Pancreatitis or a collection under the diaphragm can cause a left effusion with ARDS, and the possible abdominal drain makes that worth checking. The history doesn't say, so review his notes, measure lipase and include the abdomen in any CT.
  shows: a catheter over the left upper abdomen, possibly a drain
- asks: could it be heart failure | is he just overloaded | would furosemide clear it
  answer: Heart failure alone is unlikely with fever, dense consolidation and one large, possibly loculated effusion. Overload may add to the shadowing, so a bedside echocardiogram and careful fluid balance are sensible, but diuretics won't clear an infected collection.
  shows: widespread patchy airspace shadowing in the right lung
- asks: what next for him | would you drain it | does he need ultrasound or ct
  answer: He needs a pleural ultrasound, or CT, before any drain, since the fluid may be loculated and the lung beneath is solid. Sample it, and drain it if it is infected or is hindering ventilation.
- asks: how urgent is it | who do i call | can it wait until morning
  answer: Telephone intensive care now. He is ventilated, febrile and hypoxic, with a large collection.
- asks: could it be an empyema | is the fluid infected | what would the tap show
  answer: With fever and consolidation, an empyema is the main worry. Pus, organisms or a pH below 7.2 in the fluid would mean a drain.
- asks: why is the fluid over the apex | why is there no meniscus | is it loculated
  answer: He is lying down, so the fluid spreads up the side and over the apex. A band this thick may also be loculated, which ultrasound will show.
  shows: a large left effusion tracking over the apex
- asks: could the left side all be consolidation | how do i know its fluid | how much is fluid and how much lung
  answer: The smooth band between the lung and the ribs is fluid, and the mottled centre is consolidated lung. Ultrasound measures each.
  shows: a large left effusion tracking over the apex
- asks: is it ards | whats in the right lung | is it pneumonia or haemorrhage
  answer: The fluffy shadowing in both lungs may be infection, bleeding or ARDS, and the film can't tell which. The fever favours infection.
  shows: widespread patchy airspace shadowing in the right lung
- asks: whats the dark sliver at the left base | is there a pneumothorax | is that air
  answer: That sliver may be aerated lung or a pocket of pleural air, so a small pneumothorax isn't excluded. It matters on a ventilator, and ultrasound or CT would settle it.
  shows: a sliver of lucency at the left base, possibly pleural air
- asks: shouldnt the mediastinum be pushed over | is there any shift | why no tracheal deviation
  answer: No shift is described, and he is rotated, which makes it hard to judge. Solid or collapsed lung beneath an effusion often keeps the mediastinum central.
- asks: is the ett ok | could the tube be down the right bronchus | how far above the carina is it
  answer: The endotracheal tube ends at about the level of the clavicles, above the carina, so it doesn't explain the white left side.
  shows: an endotracheal tube ending at about the level of the clavicles
- asks: can we feed down the ng | is the feeding tube in the stomach | where is the ng tip
  answer: The enteric tube passes below the diaphragm, but its tip is off the film. Confirm it by an acid aspirate or a lower film before feeding.
  shows: an enteric tube passing below the diaphragm and off the film
- asks: are the central lines ok | can i use the jugular line | where does the picc end
  answer: The right jugular line and the left PICC both end over the superior vena cava.
  shows: a right jugular line ending over the superior vena cava
- asks: could it be blood | is it a haemothorax from the line | what caused the effusion
  answer: Fluid beside a pneumonia is likeliest, but blood looks the same. A recent line or injury, or a falling haemoglobin, would suggest it.
- asks: what are the metal rings | are those piercings | whats the catheter over the abdomen
  answer: The two rings are nipple piercings. The catheter over the left upper abdomen may be a drain, which the history doesn't explain.
  shows: a right nipple ring
- asks: what do i tell the family | whats his outlook | how do i explain it
  answer: 'You could say: "Both lungs are badly inflamed, and fluid has collected around the left one, which we may need to drain. He is critically ill, and the ventilator is supporting him."'
