# Female, 32. Review two years after an operation for cancer. A new cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2733180792
answers:
- asks: what do i do next | how do i manage her cough | can she go home
  answer: Ask about duration, infection, blood, breathlessness and weight, and check her observations and neck nodes. If she is well with a short, viral-sounding cough, she can go home with clear advice about when to return.
- asks: is this urgent | do i need to tell oncology | who should know about this
  answer: A normal film needs no urgent call, but mention the cough to her cancer team. Haemoptysis or weight loss needs prompt CT, and sudden breathlessness or pleuritic pain needs same-day assessment.
- asks: does she need a ct | should i repeat the xray | what if the cough doesnt go
  answer: If the cough lasts beyond three or four weeks without explanation, discuss CT with her cancer team rather than repeating the film. Her scheduled surveillance should continue whatever this film shows.
- asks: what do i tell her | she asks if the cancer is back | how do i reassure her honestly
  answer: 'You could say: "Your X-ray is normal, with no sign of the cancer on it. Most coughs settle within three or four weeks. X-rays can miss very small things, so if yours doesn''t settle, we''ll arrange a scan."'
- asks: so why is she coughing | whats the likeliest cause | whats the differential
  answer: A viral infection is probably the cause of a new cough at 32 with clear lungs. Asthma, reflux, nasal disease, smoking and medicines come next, with recurrence or treatment effects to consider if it persists.
- asks: does this rule out mets | how small a nodule can you see | what could the film miss
  answer: No metastasis is visible, but a film misses many nodules under a centimetre, small nodes and tumour within an airway. CT shows deposits of a few millimetres, so it is the test if suspicion remains.
- asks: what cancer did she have | what was the operation | can you see signs of surgery
  answer: The history doesn't say which cancer or operation she had, and no surgical changes are reported on the film. Find out, because sarcoma or melanoma, for example, would lower your threshold for chest CT.
- asks: could it be pneumonia | does she need antibiotics | is it a chest infection
  answer: There is no consolidation, including behind the heart, so pneumonia is unlikely. Acute bronchitis gives a normal film and usually needs no antibiotics unless she is systemically unwell or immunosuppressed.
- asks: could it be a pe | should i do a d dimer | is she at risk of clots
  answer: Cough alone is an unlikely presentation of embolism, though a normal film can't exclude one. Assess her formally if she has breathlessness, pleuritic pain, haemoptysis, tachycardia or a swollen leg.
- asks: could it be lymphangitis | might it be early spread along lymphatics | what about a tumour in the airway
  answer: Early lymphangitis and an airway deposit can both cause cough with a normal film, but are uncommon. Progressive breathlessness, a fixed wheeze or haemoptysis would point towards them and should prompt CT.
- asks: could it be from her treatment | is this radiation damage | what about drug pneumonitis
  answer: The history mentions only surgery, and the film shows no scarring. Radiation pneumonitis usually occurs within six months, but ongoing targeted drugs or immunotherapy can inflame the lungs at any time, so check what she takes.
- asks: could it be asthma | what about reflux or postnasal drip | should i try an inhaler
  answer: Asthma, reflux and nasal disease all cause cough with a normal film. Ask about wheeze, night waking, heartburn and a blocked nose, and test for asthma if the cough persists or recurs.
- asks: is that free air under the left dome | whats the curl of gas on the left | why so much gas below the diaphragm
  answer: The pockets under the left dome are normal gas in the stomach and colon. The outer curl wraps around bowel contents, whereas free gas would form a clean crescent directly against the diaphragm.
  shows: gas in the stomach and colon
- asks: whats the bump at the top left of the heart | is that knuckle a mass | is the aorta normal
  answer: That bump is the normal aortic knuckle, where the arch turns backwards. It is smooth and has a small hollow beneath it, which a mass or enlarged nodes would tend to fill.
  shows: the normal aortic knuckle
- asks: are there any enlarged nodes | is the hilum bulky | why does the ap window matter
  answer: The hilar and mediastinal contours are normal, and the aortopulmonary window keeps its small hollow. Nodes there would make it bulge, which is worth checking after any cancer, although small ones would need CT.
  shows: the normal aortic knuckle
- asks: could something be behind the heart | are the hidden areas clear | would a lateral help
  answer: The lung behind her heart is clear, with no nodule seen. A lateral film adds little, and if you remain concerned about hidden disease, CT is the better next test.
- asks: are the bones ok | any sign of rib mets | is there an effusion
  answer: The pleural spaces are clear and no bone lesion is reported. A chest film is insensitive for early bone deposits, so persistent focal pain would need its own imaging.
- asks: why not just ct everyone like her | is the radiation a concern at 32 | isnt an xray pointless here
  answer: A film is a sensible first test for a new cough, with a tiny dose. CT gives much more radiation and often finds harmless nodules, so keep it for persistent symptoms, warning signs or planned surveillance.
- asks: what safety netting should i give | when should she come back | which symptoms are red flags
  answer: Ask her to return if the cough lasts more than three weeks, or sooner with blood, breathlessness, chest pain, fever, hoarseness or weight loss. Make sure that she has her specialist nurse's number.
- asks: how do i check a cancer follow up film | where do recurrences hide | how can i be confident its normal
  answer: Compare with her last film, then search the apices, hila, mediastinal borders and the lung behind the heart and domes. Finish with the pleura, bones and soft tissues, including the neck and breast outlines.
