# Male, 24. In hospital for cancer treatment, with a new fever and low saturations. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3271635772
answers:
- asks: how much oxygen do i give | what if hes had bleomycin | what sats should i target
  answer: Aim for 94 to 98 per cent, and check whether he has had bleomycin, which is used for cancers common at his age. If so, oxygen can worsen lung injury, so aim for 88 to 92 and get senior advice.
- asks: could the chemo have damaged his lungs | is it drug pneumonitis | does he need steroids
  answer: Drug pneumonitis can cause fever and hypoxia before a film changes, and the history doesn't name his drugs. CT shows it earlier; treat infection first, and leave the decision on steroids to his oncologist.
- asks: how do i test for pneumocystis | should i start co trimoxazole | is he on pcp prophylaxis
  answer: Check whether he takes prophylaxis, which the history doesn't say, and send beta-D-glucan and a deep respiratory sample for PCR. If CT shows ground-glass change or suspicion is high, his team should start co-trimoxazole without waiting for the results.
- asks: which antibiotic do i give | do i wait for the neutrophil count | what bloods should i send
  answer: Give the local neutropenic sepsis antibiotic, usually piperacillin with tazobactam, after checking allergies and without waiting for the count. Send line and peripheral cultures, a blood count, CRP, lactate, kidney and liver tests and a blood gas.
- asks: should i anticoagulate him | is a d dimer worth doing | could there be a clot on the line
  answer: A D-dimer won't help with cancer and fever, so go straight to CT pulmonary angiography and examine his arm and neck for swelling. Check his platelets and ask a senior before giving an anticoagulant while you wait.
  shows: a tunnelled right jugular double-lumen line ending in the superior vena cava
- asks: could it be covid or flu | does he need a side room | should i do a viral swab
  answer: Influenza, COVID-19 and RSV can all cause fever and hypoxia with a clear early film. Swab him now and isolate him, as antivirals work best early and other patients on a cancer ward are vulnerable.
- asks: does he need itu | when do i call outreach | what should the nurses watch for
  answer: Tell critical care outreach now, as a young patient can compensate well and then deteriorate abruptly. A rising oxygen need or respiratory rate, low blood pressure, a high lactate or confusion needs immediate review for intensive care.
- asks: why is he breathing so shallowly | could a poor breath explain the sats | why are the diaphragms so high
  answer: The high domes may reflect only a poorly timed breath, or else pain, weakness, sedation or a distended abdomen, so examine him for those. Don't blame low saturations on shallow breathing in a febrile patient having cancer treatment.
  shows: crowded basal vessels from a shallow breath
- asks: could it be a transfusion reaction | is he fluid overloaded | what if he just had platelets
  answer: The film shows no oedema or effusion, so overload is unlikely, but an early transfusion reaction can precede any shadowing. The history doesn't mention blood products; if any are running, stop them, get him reviewed and ring the laboratory.
- asks: what next for him | does he need antibiotics | does he need a ct
  answer: Treat him for neutropenic sepsis now, with cultures and antibiotics within the hour. Low saturations with a clear film then call for CT, with pulmonary angiography.
- asks: how urgent is it | who do i call | is a normal film reassuring
  answer: The film isn't reassuring here. Fever with hypoxia during cancer treatment needs a senior and the oncology team now.
- asks: why are his sats low with a normal film | could it be a pe or pcp | whats the differential
  answer: An embolism, early pneumocystis, a viral or fungal infection and sepsis can all cause hypoxia with a normal film. Shallow breathing adds to it.
- asks: is the right base pneumonia | how do i know its just crowding | why is the base so busy
  answer: The shallow breath crowds the vessels together, but they still branch and stay distinct, with no solid patch. A film in full inspiration would confirm it.
  shows: crowded basal vessels from a shallow breath
- asks: how do i judge the inspiration | how many ribs should i see | should i repeat it with a better breath
  answer: A good breath shows about six ribs in front, or ten behind, above the dome. His domes are high, so repeat the film if doubt remains.
- asks: could he still have pneumonia | why wouldnt it show if hes neutropenic | could it be too early
  answer: He could still have pneumonia. Without neutrophils there may be little shadowing, and CT finds infection days before a film does.
- asks: could the line be infected | is it line sepsis | should the line come out
  answer: The line is a real suspect, and infection of it doesn't show on a film. Take cultures from each lumen and a vein; his team decides on removal.
  shows: a tunnelled right jugular double-lumen line ending in the superior vena cava
- asks: is the line in the right place | can it be used | why does it arch over the clavicle
  answer: It is tunnelled up the chest wall, enters the jugular vein above the clavicle and ends in the superior vena cava, as it should.
  shows: a tunnelled right jugular double-lumen line ending in the superior vena cava
- asks: what are the dense spots over the right dome | are those nodules or calcification | are they clips
  answer: Those are the clamps on the outer part of his line, lying on the skin.
  shows: the catheter's clamps over the right dome
- asks: is the heart big | is that cardiomegaly | could it be from chemo
  answer: The shallow breath broadens the heart, and it was read as not enlarged.
- asks: what cancer does he have | any sign of tumour | are there mets
  answer: The history doesn't name his cancer, and the film shows no mass or nodule.
- asks: what do i tell him | how do i explain it | can i reassure him
  answer: 'You could say: "The X-ray is clear, but it can miss early problems, and your oxygen is low. We are starting antibiotics now and will probably arrange a scan."'
