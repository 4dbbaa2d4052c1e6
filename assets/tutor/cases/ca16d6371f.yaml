# Male, 19. Sharp chest pain and a cough while on treatment for leukaemia. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3372823726
answers:
- asks: what do we do next | what tests does he need | how would you manage him
  answer: Check his temperature, saturations, ECG, troponin, blood count and CRP, with line cultures and a viral swab. Unexplained sharp chest pain during leukaemia treatment usually needs CT, looking for both embolism and fungal infection.
- asks: how urgent is this | who do i ring | can he go home
  answer: Ring the haematology team now and have him assessed in hospital, despite the normal film. He shouldn't go home until they have seen his observations and counts and considered CT.
- asks: does he need antibiotics | is this neutropenic sepsis | what if he has no fever
  answer: Give broad-spectrum antibiotics within the hour if he is febrile or looks unwell, without waiting for the count. Steroids and neutropenia can mask fever, so a normal temperature doesn't exclude serious infection.
- asks: does he need a ct | should we repeat the xray | what follow up imaging
  answer: CT is much more useful than a repeat film if the pain or cough persists. A pulmonary angiogram shows emboli and the lungs together, including small fungal nodules that are invisible on a radiograph.
- asks: what do i tell him | how do i explain this to his parents | he asks if the leukaemia is worse
  answer: 'You could say: "Your X-ray is normal and your line is in the right place. During treatment, infections and clots can hide from an X-ray, so we''ll do blood tests and a heart tracing, and you may need a scan."'
- asks: why the pain if the film is normal | whats the differential | what else could it be
  answer: Viral pleurisy or a muscle strained by coughing is common, but he is also at risk of embolism, early fungal or bacterial infection and pericarditis. Reflux, oesophagitis, bone pain and early shingles are other possibilities.
- asks: could it be fungal | is it aspergillus | does he need antifungals
  answer: Sharp pleuritic pain and cough during neutropenia are a classic early presentation of invasive aspergillosis, often with a normal film. Ask haematology about prompt CT, galactomannan and antifungal treatment.
- asks: could it be a pe | does he need a ctpa | can he clot with low platelets
  answer: Embolism is a real possibility, since leukaemia, a central line and drugs such as asparaginase promote clots even with low platelets. D-dimer is unhelpful here; request CT pulmonary angiography, and ask haematology before anticoagulating.
- asks: is there a pneumothorax | is that long line a lung edge | whats the straight line down the right lung
  answer: The straight line down the right lung is the catheter, and there is no pneumothorax. Lung markings continue beyond it, vessels reach both apices, and the line carries on over the abdomen.
  shows: the outer length of the catheter and its limbs
- asks: could it still be pneumonia | can infection hide with no neutrophils | why no consolidation
  answer: Pneumonia is still possible, because without neutrophils there may be too little inflammation to cast a shadow. Treat according to his clinical state, and use CT if doubt remains.
- asks: could it be pcp | what about a virus | should he be isolated
  answer: Pneumocystis and respiratory viruses can both cause cough with a clear film, although sharp pain is less typical. Check his prophylaxis and walking saturations, send a viral swab and use a side room.
- asks: could it be pericarditis | might chemo have affected his heart | does he need an echo
  answer: Pericarditis or myocarditis can follow infection or drugs such as cytarabine and anthracyclines, and the heart often looks normal. Check an ECG and troponin, and request echocardiography if either is abnormal or you hear a rub.
- asks: is the line in the right place | can we use the hickman | is the tip in the heart
  answer: The tunnelled line ends in the superior vena cava at hilar level, above the right atrium, which is satisfactory. It can be used if it bleeds back and flushes without pain.
  shows: a tunnelled right jugular line with its tip in the superior vena cava
- asks: could the line be causing the pain | is the catheter infected or clotted | what if it hurts on flushing
  answer: A well-placed line rarely hurts, but tunnel infection, thrombosis or a split catheter can. Inspect its track and look for arm or neck swelling; if flushing is painful, stop using it and have it checked.
  shows: a tunnelled right jugular line with its tip in the superior vena cava
- asks: why does the line go up and then down | is it kinked at the neck | why is the catheter so long
  answer: A tunnelled line climbs under the skin of the chest, turns over at the root of the neck and enters the jugular vein. Only the short descending limb is in a vein, so this shape is normal.
  shows: the outer length of the catheter and its limbs
- asks: is there a mediastinal mass | would leukaemia show on the xray | has it relapsed
  answer: The mediastinum is slim, with no mass of the kind that T-cell leukaemia can cause. Leukaemia is otherwise rarely visible on a film, so his response is judged from blood and marrow tests.
- asks: could it be a rib fracture | is it just musculoskeletal | might it be bone pain
  answer: Chest wall pain is common with coughing, and steroids or leukaemia can weaken ribs and vertebrae without an obvious fracture on the film. Accept that explanation only after infection, embolism and pericarditis have been considered.
- asks: what can i give for the pain | is ibuprofen ok | can he have paracetamol
  answer: Avoid anti-inflammatory drugs, because they add to the risk of bleeding and kidney injury. Paracetamol can mask a fever, so check his temperature first and follow the unit's policy; a mild opioid is often preferred.
- asks: can his chemo go ahead | what type of leukaemia is it | should treatment be paused
  answer: The history doesn't give his type of leukaemia or regimen. The film is no reason to stop treatment, but his haematologist should review the pain, cough and blood results before the next drugs are given.
- asks: how do i tell a line from a pleural edge | i called it a pneumothorax | how can i be sure its normal
  answer: Follow the line to both ends. A pleural edge is hair-thin, stays inside the ribs and has no vessels beyond it, whereas this one is part of a catheter and runs on over the abdomen.
  shows: the outer length of the catheter and its limbs
- asks: could a small pneumothorax be missed | hes young with sharp pain so is it collapsed | did the line puncture his lung
  answer: No pneumothorax is seen, and vessels are visible at both apices. A tiny one can escape any film, particularly just after a line insertion, so repeat the imaging if he becomes breathless or the pain worsens.
- asks: could it just be muscular | has he cracked a rib coughing | might it be reflux or shingles
  answer: A strained muscle, reflux from steroids or early shingles could each cause pain with a normal film, so examine his skin and chest wall. Accept them only after an embolism, infection and pericarditis have been considered.
- asks: could he still have pneumonia | could it be fungal or pcp | why wouldnt infection show
  answer: With few neutrophils there may be little shadowing, and early fungal or pneumocystis infection is often invisible. CT finds it days sooner.
- asks: could the line be infected | is it line sepsis | should the line come out
  answer: Infection of a line doesn't show on a film. Look at the skin over it, and take paired cultures; his team decides on removal.
  shows: a tunnelled right jugular line with its tip in the superior vena cava
