# Male, 56. On chemotherapy, with a new cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3255248528
answers:
- asks: what do i do next | can he go home | how should i work up his cough
  answer: Check his observations, an urgent neutrophil count and a viral swab, because he is on chemotherapy. If he is well, afebrile and not neutropenic, he can usually go home with the oncology advice line number.
- asks: do i need to phone oncology | how urgent is this | can it wait till tomorrow
  answer: The hernia isn't urgent, but discuss a new cough on chemotherapy with acute oncology today. If he is feverish or unwell, treat as neutropenic sepsis, with intravenous antibiotics within the hour.
- asks: does he need a ct | should the film be repeated | what if the cough doesnt settle
  answer: The hernia needs no follow-up imaging and is probably visible on any staging CT. Request a new CT if the cough persists or he becomes breathless, hypoxic or febrile, since a film misses early disease.
- asks: what do i tell him | how do i explain this to the patient | he thinks the cancer has spread
  answer: 'You could say: "We can''t see pneumonia. The shadow is part of your stomach sitting above the diaphragm, a hernia rather than a growth. We''ll check your blood, and please ring straight away if you feel feverish or unwell."'
- asks: did chemo cause the hernia | why has he got this | is the hernia new
  answer: The hernia is probably long-standing and unrelated to his cancer, arising from a lax opening in the diaphragm. Vomiting on chemotherapy can aggravate its symptoms, and earlier scans will show whether it has changed.
  shows: a large hiatus hernia behind the heart
- asks: does the hernia explain his cough | so why is he coughing | is it just incidental
  answer: The hernia could cause cough through reflux, but it may well be incidental. A new cough on chemotherapy should first make you consider viral or opportunistic infection, drug pneumonitis and embolism.
- asks: whats the differential | what else gives a level behind the heart | what other things could that pouch be
  answer: The alternatives are a lung abscess, a cavitating tumour, a dilated oesophagus or a gastric pull-up after surgery. A smooth-walled pouch that continues down to the hiatus is characteristic of herniated stomach.
  shows: a large hiatus hernia behind the heart
- asks: could it be an abscess | why not a fungal cavity | isnt a cavity likelier on chemo
  answer: An infective cavity is a fair worry on chemotherapy, but this smooth wall continues down to the hiatus and there is no consolidation around it. An abscess usually has a thick, ragged wall within abnormal lung.
  shows: a large hiatus hernia behind the heart
- asks: could it be a necrotic tumour | is that a cavitating met | how do i know it isnt his cancer
  answer: A cavitating tumour usually has a thick, nodular wall and lies within the lung. This smooth pouch leads to the hiatus, so it is stomach, and any previous CT should confirm that quickly.
  shows: a large hiatus hernia behind the heart
- asks: can you rule out pneumonia | should he get antibiotics anyway | could he be infected with clear lungs
  answer: There is no pneumonia visible, but neutropenic patients can have infection with clear lungs. Give immediate antibiotics if he is febrile or unwell, without waiting for the count; a well man with normal results may need none.
- asks: could it be pneumonitis from the chemo | what about pcp | might his drugs be causing the cough
  answer: Drug pneumonitis and pneumocystis can both be invisible on an early film. Ask which drugs and steroids he takes, check his saturations on walking, and get thin-section CT if he is breathless or desaturates.
- asks: could he have a pe | should i get a ctpa | is a clot possible
  answer: Cancer and chemotherapy raise his risk of embolism, and this film can't exclude it. Cough alone is weak evidence, but breathlessness, pleuritic pain, haemoptysis or unexplained tachycardia should prompt formal assessment and probably CT angiography.
- asks: whats the thing on his right chest | what is the port for | is that a pacemaker
  answer: The device is an implanted port, a small chamber under the skin with a catheter running to the superior vena cava. It gives reliable venous access, almost certainly for his chemotherapy.
  shows: a right chest port, with its catheter running to the superior vena cava
- asks: can i use the port | is the line tip in the right place | ok to give chemo through it
  answer: The port catheter runs into the superior vena cava, although its exact tip is indistinct. Trained staff can use it if the position was confirmed at insertion and it aspirates and flushes without pain or swelling.
  shows: a right chest port, with its catheter running to the superior vena cava
- asks: whats the white spot near the right clavicle | is that a nodule at the top | could the dense bit be a met
  answer: That density is the calcified end of the right first rib, a normal ageing change. It lies in the line of the rib where it meets its cartilage, and needs no follow-up.
  shows: the calcified end of the right first rib
- asks: does the fluid need draining | can i tap that level | is it a hydropneumothorax
  answer: Never drain this level, because it is fluid inside the stomach and a needle could perforate it. A hydropneumothorax gives a level that reaches the chest wall, whereas this one stays within a rounded pouch.
  shows: a large hiatus hernia behind the heart
- asks: does the hernia need treating | should he have surgery for it | would a ppi help
  answer: Treat reflux symptoms with a proton pump inhibitor, after checking interactions with his cancer drugs, and advise small meals and a raised bed head. Surgery is reserved for obstruction or persistent, troublesome symptoms.
- asks: what cancer does he have | why is he on chemotherapy | can you tell the primary
  answer: The history doesn't say which cancer he has, and neither the port nor the hernia tells us. Check his oncology letters for the diagnosis, the regimen and the date of his last cycle.
- asks: could the stomach twist | when is a big hernia dangerous | what if he starts vomiting
  answer: A large hernia can occasionally twist or obstruct. Severe chest or upper abdominal pain, unproductive retching or vomiting blood needs urgent CT and surgical review, and shouldn't be blamed on chemotherapy.
  shows: a large hiatus hernia behind the heart
- asks: how do i catch this next time | whats the giveaway | i didnt look behind the heart
  answer: Look through the heart every time, and be suspicious of any perfectly horizontal line, because it means gas is meeting fluid. Then trace the wall around it and see whether it leads to the hiatus.
  shows: a large hiatus hernia behind the heart
