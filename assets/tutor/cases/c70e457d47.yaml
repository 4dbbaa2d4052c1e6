# Male, 46. Routine review two years after surgery for melanoma. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1107560927
answers:
- asks: what happens next | what scans does he need | how is he staged
  answer: He needs contrast-enhanced CT of the chest, abdomen and pelvis, with brain MRI, routine bloods and LDH. Examine his skin, scar and nodes, and refer back to the melanoma team for biopsy and treatment planning.
- asks: how urgent is this | do i phone oncology today | does he need admitting
  answer: Alert his oncology or melanoma team today, aiming for staging within a week or two. He needn't be admitted if well, but new headache, seizures, weakness or back pain needs emergency assessment.
- asks: can we repeat the film in three months | is it ok to watch them | what follow up
  answer: Nodules in both lungs after melanoma need CT now rather than a repeat film. Compare with his last surveillance images to show how quickly they have appeared; later follow-up will also be by CT.
- asks: what do i tell him | he asks if the melanoma is back | how do i break this
  answer: 'You could say: "I''m sorry, the X-ray shows some spots in both lungs, and I''m worried the melanoma may have returned. We need scans to be sure. Treatments have improved greatly, and your specialist team will see you quickly."'
- asks: are they definitely mets | how sure can you be | what are these nodules
  answer: Round nodules of differing sizes in both lungs, two years after melanoma, are very likely to be metastases. A film can't prove it, so CT and usually a biopsy come before treatment.
  shows: a well-defined round nodule in the outer right mid zone
- asks: whats the differential | what else gives multiple nodules | could they be benign
  answer: Granulomas, sarcoidosis, fungal infection, septic emboli, rheumatoid nodules and vasculitis can all give several nodules. At a routine review after melanoma they are much less likely, unless old films show the nodules unchanged.
- asks: could they be fungal or septic emboli | is it tb | why not infection
  answer: Septic emboli and fungal nodules usually occur in febrile or immunosuppressed patients, and tend to be ill-defined or cavitating. Smooth nodules found at a routine review fit metastases much better than infection.
- asks: its smooth so isnt it benign | shouldnt cancer be spiculated | could it be a hamartoma
  answer: A smooth outline isn't reassuring here, because blood-borne metastases typically grow as round, sharp nodules. A hamartoma could look like the largest one, but wouldn't explain the others.
  shows: a well-defined round nodule in the outer right mid zone
- asks: could it be a lung primary | is it a new cancer | why secondary and not primary
  answer: A primary lung cancer is usually a single, irregular lesion. Several smooth nodules in both lungs suggest spread through the blood, and melanoma is the obvious source, which biopsy can confirm.
- asks: is the right one a nipple | could it be on the skin | is it a rib shadow
  answer: A nipple usually lies lower, has a partner and loses part of its edge. This nodule is round and well defined in the outer mid zone, and another lies in the left upper zone, so a mimic is unlikely.
  shows: a well-defined round nodule in the outer right mid zone
- asks: how many nodules are there | are the faint ones real | is there one below the right hilum
  answer: Two nodules are definite, in the right mid zone and left upper zone. Three more are possible, below the right hilum, in the right upper zone and further out on the left, and CT may well show more.
  shows: a possible nodule below the right hilum
- asks: why does the second nodule matter | whats the spot above the left hilum | why are they different sizes
  answer: The smaller nodule above the left hilum makes this a disease of both lungs, which strongly favours metastases. Differing sizes suggest that deposits arrived at different times or grew at different rates.
  shows: a smaller nodule in the left upper zone
- asks: what are the clips in the armpit | what surgery did he have | why metal over the left chest
  answer: The clips in the left axilla probably mark a sentinel node biopsy or clearance, and those on the chest wall may mark the melanoma excision. The history doesn't give the site, and the clips themselves are harmless.
  shows: clips in the left axilla
- asks: whats the line at the left base | is that streak tumour | does the atelectasis matter
  answer: The line at the left base is a small strip of atelectasis. It is common and probably unrelated to the nodules, and needs no action beyond a glance on the CT.
  shows: linear atelectasis at the left base
- asks: how can it come back after two years | wasnt it all removed | did the surgery fail
  answer: Microscopic cells can leave a melanoma before it is removed and lie undetected for years. Most recurrences appear in the first three years, so this timing is typical and doesn't mean that the surgery was inadequate.
- asks: he feels fine | wouldnt mets cause symptoms | why isnt he breathless
  answer: Small lung metastases rarely cause symptoms, because they spare the large airways and pleura and replace very little lung. Feeling well doesn't argue against them, though it does help him to tolerate treatment.
- asks: does he need a biopsy | which one would you sample | why test braf
  answer: A biopsy is usual, taken from the safest site found on staging, perhaps the outer right nodule or a skin or nodal deposit. BRAF testing shows whether targeted tablets are an option.
  shows: a well-defined round nodule in the outer right mid zone
- asks: what treatment will he get | can they be cut out | is it chemo or immunotherapy
  answer: Melanoma in both lungs is usually treated with immunotherapy, or targeted drugs if the tumour has a BRAF mutation. Surgery or focused radiotherapy is reserved for a few deposits, and conventional chemotherapy has little role.
- asks: whats his prognosis | is it stage four | can he be cured
  answer: Confirmed lung metastases mean stage four melanoma. With combination immunotherapy, around half of patients in trials are alive at five years, and disease confined to the lungs does better than liver or brain spread.
- asks: how do i find the smaller ones | i stopped after the first nodule | nodule or vessel how do i tell
  answer: After one nodule, search both lungs again rib space by rib space, including behind the heart and domes. A round shadow wider than the vessels around it, with no branch leading away, is probably a nodule.
  shows: a smaller nodule in the left upper zone
- asks: does he need a brain scan | should he have a pet ct | what does restaging involve
  answer: He needs contrast CT of the chest, abdomen and pelvis, and MRI of the brain, because melanoma often spreads there silently. Check his LDH too; PET-CT is mainly for when surgery is being considered.
- asks: would he get immunotherapy | what is braf testing for | is chemo any use in melanoma
  answer: Immunotherapy is the usual first treatment for metastatic melanoma, with targeted tablets if the tumour has a BRAF mutation. Chemotherapy is now seldom used, and a substantial minority gain control lasting many years.
- asks: what stage is he now | is this stage 4 | does both lungs make it worse
  answer: Confirmed lung metastases would make his melanoma stage four, whether in one lung or both. Disease confined to the lungs generally does better than spread to the liver or brain, which is why full staging matters.
- asks: can they cut the nodules out | would radiotherapy work | why not operate on the big one
  answer: Surgery or focused radiotherapy suits one or a very few deposits. He has nodules in both lungs and hints of more, so drug treatment is likelier, and removing only the largest wouldn't control the rest.
  shows: a well-defined round nodule in the outer right mid zone
- asks: could it be a nipple | is the round one on his skin | are they just vessels end on
  answer: A nipple or skin lump could mimic one nodule, so examine him, but it wouldn't explain another in the left upper zone. End-on vessels lie near the hila, rather than out in the periphery.
  shows: a well-defined round nodule in the outer right mid zone
- asks: can he have mets and feel fine | can he go home today | what symptoms should he report
  answer: Small lung metastases usually cause no symptoms, so he may feel well and can go home with CT arranged. He needs emergency care for a fit, severe headache, weakness, or back pain with bladder trouble.
- asks: could it be sarcoid | are they old granulomas | might they be rheumatoid nodules
  answer: Old granulomas are usually dense and unchanged for years, and sarcoidosis generally enlarges both hila. Round nodules of different sizes two years after melanoma are most likely metastases, unless earlier images show them unchanged.
  shows: a well-defined round nodule in the outer right mid zone
- asks: could it be a new primary | how do you know its mets | doesnt a smooth edge mean benign
  answer: Metastases are typically round and sharply outlined, so a smooth edge is no comfort, and there is more than one lesion. Only tissue can exclude a primary.
- asks: whats the prognosis | is it curable | how would it be treated
  answer: If these are metastases, treatment is mainly with drugs, and a few deposits can sometimes be removed. The outlook depends on the cancer, and can't be read from a film.
- asks: how do i avoid missing the second one | why did i stop after one | are there more
  answer: After finding one, start again, and search the hila, behind the heart and below the domes. CT often shows more than the film.
- asks: what are the clips | did he have a node clearance | can melanoma come back after two years
  answer: The clips in the left axilla are from surgery to the nodes. Melanoma often returns in the first few years, and the lung is a common site.
  shows: clips in the left axilla
