# Male, 38. High fever and low saturations after a stem cell transplant. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2041700981
answers:
- asks: what do we do now | how should he be treated | what tests does he need
  answer: Give oxygen, culture both lines and peripheral blood, and start broad-spectrum antibiotics within the hour. Send a blood gas, counts, clotting, viral PCR and fungal markers, then discuss urgent CT and bronchoscopic sampling.
- asks: how urgent is this | who do i ring | does he need icu
  answer: This is an emergency. Telephone the transplant consultant or haematology registrar now and involve critical care early, because hypoxia with bilateral shadowing after a transplant can progress within hours.
- asks: does he need a ct | when do we repeat the film | what follow up imaging
  answer: CT within a day or so helps to show nodules, haloes or ground glass and guides lavage, provided he is safe to move. Repeat the film with any deterioration, and image again after recovery to confirm clearing.
- asks: what do i tell him | how do i explain this to his family | he asks how serious it is
  answer: 'You could say: "There''s inflammation in both lungs, most likely pneumonia. That''s serious after a transplant, so we''re giving oxygen and strong antibiotics now. You''ll probably need a scan, and the intensive care team will help us watch you."'
- asks: what organism is it | which infections after a transplant | does time since transplant matter
  answer: The film can't name the organism, but timing helps. Bacteria and moulds dominate in the first neutropenic month, cytomegalovirus and Pneumocystis over the next few, and encapsulated bacteria later; respiratory viruses occur throughout.
- asks: whats the differential | what else could this be | could it be non infective
  answer: Multifocal pneumonia is likeliest with high fever. Alveolar haemorrhage, oedema, engraftment syndrome, idiopathic pneumonia syndrome and drug toxicity can all look similar, which is why early CT and lavage are valuable.
- asks: could it be haemorrhage | is he bleeding into the lungs | but he has no haemoptysis
  answer: Alveolar haemorrhage is a real alternative and often occurs without haemoptysis. Check for a falling haemoglobin, low platelets and abnormal clotting; increasingly bloody returns at lavage would support it.
  shows: patchy consolidation in the left upper and mid zones
- asks: could it be fungal | is it aspergillus | should we start antifungals
  answer: Invasive fungal infection is a serious possibility, particularly with prolonged neutropenia or steroids. Send galactomannan and beta-D-glucan, get CT, and ask the transplant team today about starting or changing antifungal treatment.
- asks: could it be pcp | what about cmv | is it viral pneumonitis
  answer: Pneumocystis and cytomegalovirus usually give a more even, symmetrical haze, but neither can be excluded. Check his prophylaxis and viral load, and test lavage fluid for both along with respiratory viruses.
- asks: why isnt it pulmonary oedema | is he fluid overloaded | should i give furosemide
  answer: Patchy, asymmetrical shadowing with no sizeable effusion and a high fever favours infection over cardiac oedema. Overload often adds to it after a transplant, so check his weight and fluid balance before deciding on diuretics.
- asks: could it be gvhd | is this engraftment syndrome | does he need steroids
  answer: Engraftment syndrome can cause fever and lung shadowing as neutrophils return, often with a rash and weight gain. Lung graft-versus-host disease usually comes later and affects airways; steroids are the transplant consultant's decision, with infection covered.
- asks: is this ards | will he need ventilating | is cpap or high flow enough
  answer: Bilateral shadowing with hypoxia may meet the definition of ARDS, depending on his blood gases. High-flow oxygen is often tried first, but rising needs or tiring should prompt intensive care review rather than a prolonged struggle.
- asks: does he need a bronchoscopy | is lavage safe with low sats | should antibiotics wait for samples
  answer: Early lavage gives the best chance of a diagnosis, but can worsen hypoxia, so it is planned with critical care and with his platelets checked. Never hold antibiotics while waiting for it.
- asks: why has he got two lines | are both lines in the right place | can we use the picc and the neck line
  answer: A right jugular line and a right PICC overlap in the superior vena cava, the lower ending near the cavoatrial junction. Both positions allow use, and transplant patients often need many lumens for incompatible infusions.
  shows: a right jugular line descending to the superior vena cava
- asks: could the lines be the source | should the picc come out | are these septic emboli
  answer: Either line could be infected, so culture every lumen. Septic emboli are usually discrete peripheral nodules rather than fluffy patches; remove a line for shock without another source, or Staphylococcus aureus or Candida in the blood.
  shows: a right PICC ending near the cavoatrial junction
- asks: is the right lung affected too | i only saw the left side | which lobes are involved
  answer: Both lungs are affected. The left upper and mid zones are worst, but there is also consolidation in the right mid and lower zones, so several lobes are involved and the illness is more severe.
  shows: patchy consolidation in the right mid and lower zones
- asks: why is it dense behind the heart | is the left lower lobe involved | is that collapse
  answer: The increased density behind the heart suggests that the left lower lobe is also consolidated or partly collapsed. Rotation and portable technique make it harder to judge, and CT will clarify it.
  shows: increased density behind the heart
- asks: whats the small round metal thing | is that ring a cavity | what is the button on the film
  answer: The small, neat object is a stud on his clothing, outside the body. Its manufactured outline distinguishes it from a nodule or cavity, and it needs no action.
  shows: a clothing stud
- asks: can you get consolidation with no neutrophils | why did he have a transplant | is he neutropenic
  answer: The history doesn't give his diagnosis, count or transplant date. Consolidation can form without neutrophils, from fluid, organisms and blood, and often looks worse as the count recovers.
- asks: whats his prognosis | will he survive this | how bad is it
  answer: Bilateral pneumonia with hypoxia after a stem cell transplant is life-threatening, especially if he needs ventilation. Many patients recover with prompt treatment, and his outlook depends on the cause, marrow recovery and other organs.
- asks: could it be graft versus host | is it engraftment syndrome | what is idiopathic pneumonia syndrome
  answer: Engraftment syndrome and idiopathic pneumonia syndrome can both cause fever and shadowing like this, but are diagnosed only after infection is excluded. Chronic graft-versus-host disease comes later, and usually narrows the airways with a nearly clear film.
- asks: should he have steroids | do we stop his ciclosporin | what about his immunosuppression
  answer: Leave changes in immunosuppression to the transplant consultant, and never stop existing steroids suddenly. Steroids help hypoxic pneumocystis and some transplant lung injuries, but can worsen fungal and viral infection.
- asks: will he need intubating | should we try high flow or cpap | when does he go to itu
  answer: Ask intensive care to see him now, since he is hypoxic with both lungs affected. High-flow nasal oxygen is often tried first, but a rising oxygen need, exhaustion or drowsiness means that intubation shouldn't be delayed.
- asks: is bronchoscopy safe with low platelets | is he too hypoxic for a lavage | what do we send the bal for
  answer: Lavage is usually possible with low platelets, but can worsen hypoxia, so plan it with intensive care. Send it for bacterial, fungal and mycobacterial culture, galactomannan, pneumocystis and viral PCR, and don't hold treatment for it.
- asks: what would the ct add | what is the halo sign | how would aspergillus look
  answer: CT may show nodules with a hazy halo, suggesting Aspergillus, or widespread ground glass, suggesting pneumocystis, a virus or bleeding. It also shows where to take the lavage, but treatment starts before it.
- asks: does he need isolating | could it be covid or flu | can his family visit
  answer: He needs a single room and an urgent viral swab, because influenza, COVID and RSV can all cause this after a transplant. Visitors who are well can usually come, following the unit's precautions.
- asks: what bugs should i think of | is it fungal or pcp | what does opportunistic mean
  answer: Opportunistic organisms are those that take hold only when the defences are down, such as Aspergillus, pneumocystis and cytomegalovirus. Ordinary bacteria are still common.
- asks: could it be heart failure | is the heart big | why not oedema
  answer: The shadowing is patchy and uneven, with clear angles, which is against cardiac oedema. The heart can't be judged on a rotated AP film.
