# Female, 31. A cough and worsening oxygen levels. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3896703821
answers:
- asks: what do i do next | how should she be treated | which tests should i send
  answer: Check the tube, ventilator and blood gas, and send cultures, a tracheal aspirate, viral tests, urinary antigens and an HIV test. Give prompt antibiotics, with lung-protective ventilation and careful fluid balance led by intensive care.
- asks: how urgent is this | who do i tell | should i ring the icu consultant
  answer: Worsening oxygenation on a ventilator needs the intensive care doctor at the bedside now. Tell them that the airway tube is satisfactory, no pneumothorax is seen and both lungs are extensively consolidated.
- asks: when should the film be repeated | does she need a ct | how long will it take to clear
  answer: Repeat the film for deterioration or a change of tubes, and consider CT if she fails to improve and can be moved safely. The shadowing may take weeks to clear, so she will need imaging after recovery.
- asks: what do i tell her family | how do i explain this to relatives | they ask if she will be ok
  answer: 'You could say: "Both her lungs are badly inflamed, possibly from infection, and she is critically ill. The ventilator is supporting her while we treat her and look for the cause. It''s too early to be sure, and we''ll update you daily."'
- asks: what has caused this | why is a 31 year old so ill | which organisms do this
  answer: Severe pneumonia is probably the cause, from pneumococcus, staphylococcus, legionella or a respiratory virus, with or without acute lung injury. The history doesn't say whether she has aspirated, is pregnant or is immunosuppressed, so find out.
- asks: why is she so hypoxic | does the film explain her oxygen levels | why isnt more oxygen helping
  answer: The consolidation explains her hypoxia, because blood is passing through lung that contains no air. That shunt responds poorly to extra oxygen alone, which is why airway pressure and positioning matter.
  shows: widespread consolidation in the left lung
- asks: whats the differential | what else gives bilateral consolidation | could it be something other than infection
  answer: Besides infection, consider ARDS, aspiration, pulmonary oedema, alveolar haemorrhage, and eosinophilic, drug or vaping-related lung injury. The film can't separate them, so history, echocardiography and airway samples must.
- asks: is this ards | how do i tell ards from pneumonia | does she meet the berlin criteria
  answer: She may well have ARDS, which pneumonia often causes. It requires bilateral opacities within a week of an insult, not explained by heart failure, and an oxygen ratio of 40 kilopascals or less on positive pressure.
- asks: could it be pulmonary oedema | is she fluid overloaded | does she need an echo
  answer: Patchy, asymmetrical consolidation with a cough favours infection or lung injury, but a supine film can't exclude oedema. Check her fluid balance and get a bedside echocardiogram, since myocarditis and peripartum cardiomyopathy occur at her age.
- asks: could it be pcp | what about covid or flu | might it be tb
  answer: Viral pneumonia and pneumocystis can both cause this, and tuberculosis occasionally does. Isolate her pending results, test for HIV and send deep respiratory samples, treating empirically if the season or her immune state suggests one.
- asks: could it be pulmonary haemorrhage | what about vasculitis or lupus | does she need a bronchoscopy
  answer: Alveolar haemorrhage looks just like this, so check for blood in the tube, a falling haemoglobin and blood or protein in the urine. If suspected, send ANCA, anti-GBM and lupus tests, and consider lavage when safe.
- asks: is the et tube in the right place | is it down the right main bronchus | does the breathing tube need moving
  answer: The endotracheal tube ends just below the clavicular heads and above the carina, so it is satisfactory. It isn't the reason that the left lung is denser, and needn't be moved.
  shows: an endotracheal tube, with its tip above the carina
- asks: can i feed down the ng | is the enteric tube ok to use | where is the tip of the feeding tube
  answer: The enteric tube passes into the stomach, but its tip is beyond the film. Before feeding, confirm it with an aspirate pH of 5.5 or less, or a lower film, according to local policy.
  shows: an enteric tube, passing below the diaphragm and off the film
- asks: whats the big loop over the upper chest | is the tube coiled in her throat | why are there two lines in the trachea
  answer: The big loop is the outside part of the enteric tube, lying on her chest. The two stripes overlap because the oesophagus lies behind the trachea; the thicker is the airway tube, and the thinner continues below the diaphragm.
  shows: an enteric tube, passing below the diaphragm and off the film
- asks: can i use the picc | is the arm line tip ok | is the picc too deep
  answer: The right PICC ends near the cavoatrial junction, which is the ideal position. It can be used if it aspirates and flushes, and should be cultured along with peripheral blood if she is febrile.
  shows: a right PICC, ending near the cavoatrial junction
- asks: why has she got a picc | was she already in hospital | is this ventilator associated pneumonia
  answer: The history doesn't say why she has a PICC or how long she has been ventilated. Find out, because earlier chemotherapy, prolonged antibiotics or more than two days of ventilation would change the likely organisms.
  shows: a right PICC, ending near the cavoatrial junction
- asks: why is the left lung whiter | is the left lung collapsed | is there an effusion on the left
  answer: The left lung is more densely consolidated, and rotation may exaggerate the difference. Layering fluid or mucus plugging can add to it on a supine film, so use bedside ultrasound and suction if you suspect either.
  shows: widespread consolidation in the left lung
- asks: is there a pneumothorax | what if she suddenly desaturates | could it be barotrauma or a pe
  answer: No pneumothorax is seen, although a supine film can miss one. For a sudden fall, call for help and check for a displaced or blocked tube, pneumothorax and equipment failure, then consider embolism.
- asks: should she be proned | when do you refer for ecmo | what ventilator settings help
  answer: Use small tidal volumes for her predicted weight, limited pressures and adequate PEEP. Prone her if the oxygen ratio stays below about 20 kilopascals, and speak early to an ECMO centre if that fails.
- asks: how do i sort out overlapping tubes | whats your routine for an icu film | how do i find the carina
  answer: Follow the tracheal air column down to where it divides, then find the end of each stripe in turn. The airway tube must stop above that point, and the enteric tube must pass it and cross the diaphragm.
  shows: an endotracheal tube, with its tip above the carina
