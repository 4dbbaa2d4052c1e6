# Male, 42. Immunosuppressed, with fever and faster breathing. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1678143537
answers:
- asks: what do i do now | what tests does he need | how would you manage him
  answer: 'Treat him as having sepsis until shown otherwise: take peripheral and PICC cultures, a blood count, lactate and viral swabs, and give broad-spectrum antibiotics promptly. Check his oxygenation, and arrange CT if the fast breathing is unexplained.'
- asks: how urgent is this | who do i ring tonight | can it wait until morning
  answer: Fever and fast breathing in an immunosuppressed man are an emergency despite the clear film. Call the medical registrar and his specialist team now, and involve critical care outreach if he is hypoxic or hypotensive.
- asks: should i give antibiotics with a clear film | wait for the neutrophil count | is this neutropenic sepsis
  answer: Give antibiotics within the hour if he could be neutropenic, without waiting for the count. The history doesn't give his neutrophils, and a clear film is no reason to hold back treatment.
- asks: can he go home | does he need admitting | xray is fine so discharge
  answer: He should be in hospital for assessment and treatment. Fast breathing is an early warning of sepsis or lung infection, and immunosuppressed patients can deteriorate within hours of a normal film.
- asks: does he need a ct | should we repeat the xray | what imaging next
  answer: Thin-section CT is the best next test if his breathing or fever doesn't settle, and should be done early if he is hypoxic. It shows ground-glass change and small nodules that a repeat film may still miss.
- asks: what do i tell him | how to explain a normal xray | he asks if its pneumonia
  answer: 'You could say: "Your X-ray looks clear, but with a weakened immune system an infection can hide. We''d like to keep you in, take blood tests and start antibiotics now, and you may need a scan."'
- asks: why the fever if the chest is clear | whats the differential | where else could the infection be
  answer: Line infection, bloodstream infection, a respiratory virus and early pneumonia lead the list. Examine his mouth, skin, abdomen and perianal area and test the urine; drug reactions and pulmonary embolism are other possibilities.
- asks: why is he breathing fast | what explains the tachypnoea | normal lungs but high resp rate
  answer: Fever, the acidosis of sepsis, anaemia, embolism or lung infection too early to see can all quicken breathing. A blood gas with lactate helps to separate a problem with oxygenation from compensation for acidosis.
- asks: could it be pcp | what about pneumocystis | does this exclude pjp
  answer: Pneumocystis pneumonia is possible, since the early film can be normal. Ask about prophylaxis and dry cough, look for desaturation on exertion, and consider CT, beta-D-glucan and a respiratory sample for PCR.
- asks: could it still be pneumonia | can infection hide on xray | why no consolidation if hes infected
  answer: Pneumonia is still possible. A weak immune system may produce too little inflammation to cast a shadow, particularly in the first day or two, so treat the patient and use CT if doubt remains.
- asks: what about fungal infection | could it be aspergillus | does he need antifungals
  answer: Early fungal nodules are often invisible on a portable film. If he has prolonged neutropenia or fever persisting through several days of antibiotics, arrange CT and fungal markers and discuss antifungals with his specialist team.
- asks: could it be a pe | should i get a ctpa | might he have a clot
  answer: Pulmonary embolism can give fast breathing, some fever and a clear film, and a PICC adds thrombotic risk. Treat possible sepsis first, but request CT pulmonary angiography for unexplained hypoxia, pleuritic pain or a swollen limb.
- asks: is the picc in the right place | can i use the line | whats the thin catheter on the right
  answer: The right PICC ends in the mid to lower superior vena cava, which is satisfactory. Its position allows use, but take cultures from it first, and stop and seek advice if flushing provokes rigors.
  shows: a right PICC with its tip in the superior vena cava
- asks: could the line be infected | should the picc come out | how do you diagnose line sepsis
  answer: The PICC could be the source, and a film can't show that. Inspect the site and send paired cultures; removal is usual for septic shock, persistent bacteraemia, or Staphylococcus aureus or Candida in the blood.
  shows: a right PICC with its tip in the superior vena cava
- asks: is that a pneumothorax | whats the straight edge in the upper zone | how do i tell scapula from pleura
  answer: The straight edges over both upper zones are the inner borders of the scapulae. Each joins the rest of the bone, and the film is whiter outside it, whereas a pneumothorax is blacker and has no vessels.
- asks: why are the scapulae in the way | is this a poor film | should we get a pa instead
  answer: On a portable AP film the shoulders can't easily be rolled forwards, so the scapulae overlap the lungs. This film is adequate for a first look, and CT would add much more than a PA view.
- asks: are the lungs hyperinflated | is this asthma or copd | why do the lungs look so big
  answer: The lungs are deeply inflated, which may simply reflect a good breath or his increased respiratory effort. That alone doesn't diagnose airways disease; listen for wheeze and ask about asthma and smoking.
- asks: the angles are cut off | could an effusion be missed | do we need the bases repeated
  answer: The costophrenic tips are excluded, so a tiny effusion could be missed, but no sizeable one is seen. That wouldn't change his immediate treatment, and ultrasound or CT can check later.
- asks: why is he immunosuppressed | does he have hiv or leukaemia | what is the picc for
  answer: The history doesn't say why he is immunosuppressed, although the PICC suggests prolonged intravenous treatment. Find out, because neutropenia, steroids, transplantation and HIV each favour different infections and change the treatment.
- asks: could it be tb or covid | should he be isolated | what about a viral infection
  answer: Respiratory viruses often leave the film clear, and tuberculosis occasionally does in immunosuppressed people. Use a side room, send a viral swab, and request mycobacterial samples if he has a longer illness or relevant exposure.
- asks: could it be fungal | would aspergillus show on this | should i send galactomannan
  answer: Early fungal infection is often invisible on a film, so clear lungs don't exclude it. If he is neutropenic and the fever lasts several days despite antibiotics, he needs a chest CT and fungal markers.
- asks: how would i test for pneumocystis | what if he desaturates on walking | does he need co trimoxazole
  answer: Saturations that fall on walking, with a dry cough, point to pneumocystis even when the film is clear. Arrange CT, beta-D-glucan and a deep respiratory sample, and discuss starting co-trimoxazole the same day.
- asks: could it be flu or covid | does he need isolating | is it just a virus
  answer: A respiratory virus could well cause fever and fast breathing with clear lungs. Swab him and use a side room, but still cover bacterial sepsis, because he is immunosuppressed.
- asks: why do the scapulae overlap the lungs | is the positioning bad | would a pa film be better
  answer: On a portable AP film the shoulders aren't rolled forward, so the scapulae stay over the upper lungs. A standing PA film clears them, but if he stays unwell CT will add far more.
- asks: could he still have pneumonia | is it too early to show | could it be pcp or aspiration
  answer: He could still have pneumonia. Early infection or aspiration may take a day or two to show, and longer with a weak immune response, so repeat the film if he doesn't settle.
- asks: is the picc ok | can the line be used | where is the tip
  answer: The PICC ends in the mid to lower superior vena cava, which is satisfactory.
  shows: a right PICC with its tip in the superior vena cava
