# Male, 37. High temperature after a stem cell transplant. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 100185065
answers:
- asks: what do we do now | what tests does he need | how would you manage him
  answer: 'Treat this as neutropenic sepsis: take port and peripheral cultures and give broad-spectrum intravenous antibiotics within the hour. Check his blood count, lactate, renal and liver function, urine and viral swabs, and examine him fully.'
- asks: how urgent is this | who do i ring | can it wait until morning
  answer: A high temperature after a stem cell transplant is an emergency, whatever the film shows. Ring the transplant team now, and call critical care outreach if he is hypotensive, confused or breathing fast.
- asks: antibiotics even with a clear xray | should i wait for the neutrophil count | what if his count is normal
  answer: Give antibiotics straight away, without waiting for the count or finding a source. Transplant patients remain badly immunosuppressed even after their neutrophils recover, and bloodstream infection usually leaves the film clear.
- asks: can he go home | does he need admitting | he looks well so can we discharge
  answer: He should be admitted to a side room unless his transplant team decides otherwise. Such patients can look well and become shocked within hours, and a clear film offers no protection against that.
- asks: does he need a ct | should we repeat the film | what if the fever doesnt settle
  answer: Arrange chest CT if the fever persists after three or four days of antibiotics, or sooner with cough, pain or hypoxia. It shows early fungal nodules and ground glass that repeat films will miss.
- asks: what do i tell him | how do i explain the result | he asks if he has pneumonia
  answer: 'You could say: "Your X-ray is clear and your port is in the right place. After a transplant, a fever can still mean serious infection, so we''re starting antibiotics now and keeping you in while we look for the cause."'
- asks: why the fever if the chest is clear | whats the differential | where is the source
  answer: The port and bacteria crossing a damaged mouth or gut lining are the usual sources, and often none is found. Also consider urine, sinuses, skin, viral reactivation, drugs, transfusion and graft-versus-host disease.
- asks: could it still be pneumonia | can infection hide on the film | why no shadow without neutrophils
  answer: Pneumonia is still possible, because without neutrophils there may be too little inflammation to cast a shadow. CT finds lung infection in many persistently febrile neutropenic patients whose films are normal.
- asks: could it be fungal | is it aspergillus | should we add antifungals
  answer: No nodule is seen, but early fungal disease is usually invisible on a film. Persistent fever should prompt CT of the chest, and sinuses if symptomatic, with fungal markers and the transplant team's advice about antifungals.
- asks: could it be cmv or pcp | is it viral | what about flu or covid
  answer: Cytomegalovirus, other reactivating viruses, respiratory viruses and early Pneumocystis can all cause fever with a clear film. Send blood PCR and a respiratory swab, and check that he has been taking his prophylaxis.
- asks: is it gvhd | could it be engraftment syndrome | might it be a drug fever
  answer: Engraftment, graft-versus-host disease and drugs can all cause fever, so look for a rash, diarrhoea, jaundice and weight gain. They are diagnoses of exclusion, and infection must be treated first.
- asks: whats the triangle on his chest | is that a pacemaker | what is the metal object
  answer: The triangular object is the reservoir of an implanted venous port, lying under the skin. A pacemaker would be larger, with metal leads running into the heart rather than a single catheter.
  shows: a right chest port with its catheter ending near the cavoatrial junction
- asks: can we use the port | is the tip in the right place | ok to give antibiotics through it
  answer: The port catheter looks intact and ends near the cavoatrial junction, so trained staff can use it if it bleeds back. Avoid it if the pocket is inflamed, and don't delay antibiotics waiting for access.
  shows: a right chest port with its catheter ending near the cavoatrial junction
- asks: is the catheter kinked | why is the bend at the top so sharp | is the line broken
  answer: The turn above the clavicle looks sharp because the loop is seen edge on, and the catheter appears intact. A true kink would make it hard to flush or aspirate.
  shows: a right chest port with its catheter ending near the cavoatrial junction
- asks: could the port be infected | how do you diagnose port sepsis | what if he rigors after a flush
  answer: The port is a leading suspect, and infection won't show on a film. Inspect the pocket and send paired cultures; rigors after flushing, or port cultures turning positive two hours earlier, point to it.
  shows: a right chest port with its catheter ending near the cavoatrial junction
- asks: should the port come out | when do you remove the line | can we treat through it
  answer: Don't remove the port for fever alone. Removal is usual for an infected pocket, septic shock without another source, persistent bacteraemia, or Staphylococcus aureus, Pseudomonas or Candida in the blood.
  shows: a right chest port with its catheter ending near the cavoatrial junction
- asks: could the port be hiding something | is there a nodule behind the device | is any lung obscured
  answer: The reservoir covers a small patch of the right mid zone, so a tiny lesion could lie behind it. The rest of the lungs are clear, and CT would show that area if the fever persists.
  shows: a right chest port with its catheter ending near the cavoatrial junction
- asks: could it be a pe | might the catheter have clotted | does he need a ctpa
  answer: A high temperature is much more likely to be infection than thrombosis. Request ultrasound for a swollen arm or neck, and CT pulmonary angiography if he has pleuritic pain or unexplained hypoxia.
- asks: why did he have a transplant | does time since transplant matter | is he neutropenic
  answer: 'The history doesn''t give his diagnosis, count or transplant date. Timing matters: bacteria and fungi dominate the first month, cytomegalovirus and Pneumocystis the next few, and encapsulated bacteria and shingles later.'
- asks: what was the point of the xray | how can it be normal when hes so hot | what should i check before calling it clear
  answer: The film excludes obvious pneumonia, checks the port and gives a baseline for comparison. Search the apices, hila, behind the heart and below the domes, then accept that it is normal and treat him anyway.
- asks: why do the xray if it can miss things | was this film even needed | what use is a normal film
  answer: The film is quick, and would have shown established pneumonia, an effusion or a displaced catheter. It also gives a baseline for comparison, but it should never delay antibiotics or be a reason to withhold them.
- asks: what cultures do i send | what goes in the septic screen | which bloods does he need
  answer: Take blood cultures from the port and a vein, with a blood count, CRP, lactate, and kidney and liver tests. Add urine, a respiratory viral swab, stool if he has diarrhoea, and the viral blood tests his team monitors.
- asks: which antibiotic do i start | do i wait for his neutrophils | does he need vancomycin for the port
  answer: Start the local neutropenic sepsis regimen, usually piperacillin with tazobactam, after checking allergies and past cultures, without waiting for the count. A glycopeptide isn't added merely because he has a port, but may be if it looks infected.
- asks: what if hes still febrile in three days | when would you add antifungals | should i repeat the xray
  answer: Fever that persists for three or four days on antibiotics calls for chest CT rather than another film, with repeat cultures and fungal markers. His team then decides on antifungals, and acts sooner if he develops cough or hypoxia.
- asks: what if he rigors when the port is flushed | the skin over the port is red | should we stop using the port
  answer: Rigors after flushing, or redness over the reservoir, strongly suggest that the port is infected. Stop using it, give antibiotics through a peripheral cannula and ring his team now, as it may have to be removed.
  shows: a right chest port with its catheter ending near the cavoatrial junction
- asks: can i give paracetamol | what should the nurses monitor | when do i call outreach
  answer: Paracetamol is reasonable once the fever is recorded and treatment has started, but regular use can hide further spikes. Check observations at least hourly at first, and escalate for low blood pressure, fast breathing, confusion or poor urine output.
- asks: could he still have pneumonia | could it be fungal or pcp | why wouldnt infection show
  answer: With few neutrophils there may be little shadowing, and early fungal or pneumocystis infection is often invisible. CT finds it days sooner.
- asks: could the line be infected | is it line sepsis | should the line come out
  answer: Infection of a line doesn't show on a film. Look at the skin over it, and take paired cultures; his team decides on removal.
  shows: a right chest port with its catheter ending near the cavoatrial junction
- asks: is the line in the right place | can it be used | where is the tip
  answer: The catheter enters the jugular vein and descends in the superior vena cava, so it is correctly sited.
  shows: a right chest port with its catheter ending near the cavoatrial junction
