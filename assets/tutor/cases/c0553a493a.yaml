# Female, 8. Immunosuppressed, with fever and faster breathing. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1076748978
answers:
- asks: what do we do now | how should she be treated | what tests does she need
  answer: Give oxygen, check and suction the tracheostomy, take cultures and start broad-spectrum antibiotics within the hour. Send a blood gas, blood count, clotting and tracheal samples for bacteria, viruses, fungi and Pneumocystis.
- asks: how urgent is this | who do i ring | does she need picu
  answer: This is an emergency in an immunosuppressed child. Call the senior paediatrician and her specialist team now, and involve paediatric intensive care early if she needs more oxygen, is tiring or is poorly perfused.
- asks: when do we repeat the film | does she need a ct | what follow up
  answer: Compare with recent films now, and repeat if she worsens or a tube may have moved. CT and bronchial lavage are worth considering if no cause is found or she hasn't improved within two or three days.
- asks: what do i tell her parents | how do i explain this to mum | what do i say to the child
  answer: 'You could say: "There''s shadowing in both her lungs, most likely an infection. That''s serious with her weakened immunity, so we''re starting strong treatment now and watching her breathing closely. You can stay with her, and we''ll keep you updated."'
- asks: what bug is causing it | which organisms in a child like this | is it viral or bacterial
  answer: The film can't identify the organism. Respiratory viruses, cytomegalovirus, Pneumocystis, fungi and bacteria are all possible, and her tracheostomy adds Pseudomonas and Staphylococcus aureus, so check her previous cultures.
- asks: whats the differential | what else gives perihilar shadowing | how sure are you its infection
  answer: Infection is likeliest with fever and immunosuppression, but oedema and haemorrhage can look identical. Aspiration, drug toxicity and acute lung injury are further possibilities, and the history and speed of change help to separate them.
- asks: does it explain the fast breathing | how bad is this | why is she tachypnoeic
  answer: Airspace shadowing across several lobes of both lungs readily explains her fast breathing. It is extensive, and children can compensate well before tiring suddenly, so judge her by effort, oxygen need and alertness.
- asks: could it be pcp | should we add co-trimoxazole | what about pneumocystis
  answer: Pneumocystis is an important possibility with bilateral perihilar shadowing, especially if she has missed prophylaxis or is markedly hypoxic. Discuss starting treatment straight away, since samples remain positive for days afterwards.
- asks: could it be pulmonary oedema | is she fluid overloaded | would diuretics help
  answer: Oedema can give this pattern, although fever favours infection and there is no large effusion. Check her weight, fluid balance and liver edge; rapid clearing after a diuretic would suggest that fluid contributed.
- asks: could it be haemorrhage | is she bleeding into her lungs | what if her platelets are low
  answer: Pulmonary haemorrhage is a real alternative, particularly with low platelets or after a stem cell transplant. Look for blood on tracheal suction and a falling haemoglobin, though it can occur without visible bleeding.
- asks: could it be fungal | does she need antifungals | is it aspergillus
  answer: Fungal infection is possible, particularly with prolonged neutropenia, although it more often forms nodules. Send fungal markers and ask her specialist team about early CT and antifungal cover if fever persists or her risk is high.
- asks: has she aspirated | could feed have gone into her lungs | does a trachy stop aspiration
  answer: Aspiration is possible, because a tracheostomy doesn't prevent it and the shadowing reaches the bases. Ask about vomiting or feed in her secretions, and pause oral intake while she is breathing fast.
- asks: is the heart enlarged | why cant i see the heart borders | does she need an echo
  answer: The heart can't be measured here, because airless lung touches it and erases its borders, and the AP view magnifies it. Use echocardiography if there is a gallop, large liver or previous cardiotoxic treatment.
  shows: airspace shadowing round the right hilum, merging with the heart
- asks: is the tracheostomy in the right place | whats the tube in her neck | could the trachy be blocked
  answer: The tracheostomy is satisfactorily placed, with its tip in the upper trachea. A film can't show whether it is clear, so pass a suction catheter, and follow the emergency tracheostomy algorithm if it won't go.
  shows: a tracheostomy tube with its tip in the upper trachea
- asks: can we use the central line | is the subclavian line ok | whats the line under the right clavicle
  answer: The right subclavian line ends in the superior vena cava, with no pneumothorax, so its position allows use. Take cultures from it first if that causes no delay, as it may also be infected.
  shows: a right subclavian line with its tip in the superior vena cava
- asks: whats the little object near her neck | is that a foreign body | what is that clip thing
  answer: That small object is a fastener on the strap of her tracheostomy mask. It lies outside her body, and isn't something she has inhaled or swallowed.
  shows: a fastener on the tracheostomy mask strap
- asks: why does she have a tracheostomy | why is she immunosuppressed | whats her underlying condition
  answer: The history doesn't give her diagnosis or the reason for the tracheostomy. Find out quickly, since chemotherapy, transplantation and inherited immune deficiency carry different risks, and you need to know whether her upper airway is usable.
- asks: are those gaps in the bones fractures | how can you tell its a child | why do the shoulders look odd
  answer: The smooth gaps near the ends of the bones are open growth plates, which are normal at eight. Growth plates have regular edges and match on both sides, unlike fractures.
- asks: is that the thymus | could it be hilar nodes or a mass | is it tb or lymphoma
  answer: The shadowing is coarse, patchy and spreads into both lungs, unlike the smooth outline of a thymus or mass. It could conceal enlarged nodes, so CT and tuberculosis tests are sensible if it doesn't clear.
  shows: airspace shadowing round the right hilum, merging with the heart
- asks: which lobes are affected | which side is worse | is the left lung involved too
  answer: Several lobes in both lungs are involved. The shadowing is densest round the right hilum, while on the left it spreads from the hilum to the base and relatively spares the apex.
  shows: patchy shadowing spreading from the left hilum to the base
- asks: whats the thing by her neck | has she swallowed something | is that clip part of the trachy
  answer: That object is a fastener on the strap of her tracheostomy mask, so it lies outside her. It isn't something swallowed or inhaled, and needs no action.
  shows: a fastener on the tracheostomy mask strap
- asks: is it just bronchiolitis or asthma | could it be a simple viral wheeze | why isnt it ordinary perihilar thickening
  answer: Bronchiolitis is a disease of infants, and asthma gives large lungs with at most thickened airways. She has coarse airspace shadowing that erases the heart borders, so this must be treated as pneumonia.
  shows: patchy shadowing spreading from the left hilum to the base
- asks: will she need ventilating | how do i know shes tiring | what breathing rate is worrying at 8
  answer: A rate above about 30 is worrying at 8, as are recession and a rising oxygen need. Drowsiness, slowing breaths or a rising carbon dioxide mean that she is tiring and needs intensive care immediately.
- asks: should we start co trimoxazole | does she need antifungals or steroids | do we wait for cultures
  answer: Start antibiotics within the hour, without waiting for results. Ask her consultant today about adding co-trimoxazole, especially if she is hypoxic or has missed prophylaxis, and about steroids, antifungals and antivirals.
- asks: does she need isolating | is she infectious to other children | what about chickenpox or measles
  answer: Nurse her in a single room, both to protect her and because she may have a respiratory virus. Ask about chickenpox and measles contacts, as either can cause severe pneumonia in an immunosuppressed child.
- asks: what bugs should i think of | could it be pcp or viral | is it fungal
  answer: Bacteria, respiratory viruses, cytomegalovirus, pneumocystis and fungi are all possible, and the film can't choose. Shadowing around both hila particularly raises pneumocystis and viruses.
- asks: is the central line ok | can it be used | any pneumothorax
  answer: The right subclavian line ends in the superior vena cava, and there is no pneumothorax.
  shows: a right subclavian line with its tip in the superior vena cava
