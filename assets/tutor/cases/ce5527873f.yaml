# Female, 47. Increasingly breathless over a month. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3741356114
answers:
- asks: what do i do next | how should she be managed | does she need admitting
  answer: Admit her, give oxygen if needed, and arrange ultrasound-guided sampling with controlled drainage. Check her blood count, clotting and anticoagulants, find out what the fine tube is, and follow with contrast CT to seek the cause.
- asks: how urgent is this | should it be drained tonight | who do i phone
  answer: Phone the medical or respiratory registrar now, as the mediastinum is displaced. If she is stable, drainage is safest in working hours within a day; hypoxia, distress or low blood pressure needs ultrasound-guided aspiration tonight.
- asks: when do i repeat the film | what follow up does she need | what if the cytology is negative
  answer: Repeat the film after drainage, to check re-expansion and look for a pneumothorax. She needs early pleural clinic review, and negative cytology should lead to thoracoscopy or image-guided biopsy if the cause remains unexplained.
- asks: what do i tell her | how do i explain the fluid | she asks if its cancer
  answer: 'You could say: "A lot of fluid has collected around your right lung, and draining it should ease your breathing. Causes include infection and sometimes cancer, so we''ll test the fluid and do a scan, then talk you through the results."'
- asks: what has caused it | is it malignant | which cancers do this at 47
  answer: Malignancy is probably the cause of such a large one-sided effusion developing over a month. In a woman of 47, think of breast, lung and ovarian cancer and lymphoma, although the history names none and it needs proof.
  shows: a massive right effusion, whiting out most of the hemithorax
- asks: does it explain her breathlessness | how is she coping with so much fluid | how many litres is that
  answer: The effusion fully explains her breathlessness, by compressing the lung and hampering the diaphragm. It probably amounts to several litres, which she has tolerated because it built up gradually over weeks.
  shows: a massive right effusion, whiting out most of the hemithorax
- asks: whats the differential | what else causes a white out | other causes of a huge effusion
  answer: A white hemithorax can be fluid, collapse, consolidation, a huge tumour or a pneumonectomy, and displacement away favours fluid. After malignancy, massive effusions are usually empyema, tuberculosis, hepatic hydrothorax, blood or chyle.
- asks: why isnt it collapse | how do i tell effusion from a collapsed lung | could she have had a pneumonectomy
  answer: Collapse and pneumonectomy lose volume and pull the mediastinum towards the white side. Hers is pushed to the left, so something is taking up room, although the lung beneath the fluid is certainly compressed.
  shows: the heart and mediastinum pushed to the left
- asks: could it be pneumonia | is this an empyema | does she need antibiotics
  answer: Consolidation alone wouldn't push the heart across or climb round the lung like this. Empyema is possible if she is febrile, in which case give antibiotics and sample promptly; pus or a pH of 7.2 or less needs a drain.
- asks: could it be heart failure | should i give furosemide | what about liver disease
  answer: Heart failure rarely gives a massive one-sided effusion that displaces the mediastinum, so don't rely on diuretics. Cirrhosis can cause a large right effusion, so look for ascites and check whether the fluid is a transudate.
- asks: could it be tb | what about mesothelioma | should i ask about travel or asbestos
  answer: Tuberculosis and mesothelioma can both cause a large one-sided effusion, though mesothelioma is uncommon at 47. Ask about exposure to each, send fluid for mycobacterial culture, and expect to need a pleural biopsy to prove either.
- asks: what do i send the fluid for | which tests on the tap | how do i apply lights criteria
  answer: Send protein and LDH with paired serum, glucose, culture and a generous cytology sample, adding pH if infection is possible. An exudate has a protein ratio over 0.5, an LDH ratio over 0.6, or LDH above two thirds of the serum upper limit.
- asks: how much can i drain at once | whats the risk of reexpansion oedema | why not drain it all
  answer: Take no more than about one and a half litres at first, then pause according to local policy. Stop earlier for chest tightness, persistent cough or worsening breathlessness, because rapid emptying can cause re-expansion oedema.
- asks: whats the thin tube on the right | has she already got a drain | can i use that catheter
  answer: The fine tube over the right chest and flank could be a pleural catheter or something lying outside her, and the history doesn't say. Examine her before using it; if it is a drain, it isn't clearing the fluid.
  shows: a fine tube projected over the right chest and flank
- asks: is the dark bit at the top a cavity | is that a pneumothorax | why is there still air in the upper zone
  answer: The dark island is the remaining aerated upper lobe, with vessels running through it. Its curved edge is the meniscus of fluid climbing round the lung, and there is no cavity or pneumothorax.
  shows: a massive right effusion, whiting out most of the hemithorax
- asks: why is the heart pushed over | is this a tension effusion | is the heart enlarged
  answer: The volume of fluid is pushing her heart to the left, and its size can't be judged with the right border hidden. Tachycardia, low blood pressure or distended neck veins would suggest tension, which needs immediate drainage.
  shows: the heart and mediastinum pushed to the left
- asks: whats the mottling in the left lung | has it spread to the other side | is the left base infected
  answer: The faint left lower zone mottling is non-specific, and may be crowded vessels in lung squeezed by the displaced heart. Infection or tumour spread is also possible, so it needs a look on the CT.
  shows: fine mottled shadowing in the left lower lung
- asks: whats the gas under the left diaphragm | is that free air | are those bowel loops normal
  answer: The gas below the left dome is in the stomach and colon, which is normal. It has nothing to do with the effusion and needs no action unless she has abdominal symptoms.
  shows: gas in the stomach and colon
- asks: ct before or after drainage | why ultrasound if its so obvious | could a tumour be hiding under it
  answer: Ultrasound comes first, to confirm fluid and find a safe site, because tumour or a raised diaphragm can hide in the whiteness. Relieve her breathlessness, then get contrast CT, which shows the pleura best while some fluid remains.
- asks: will it come back | will she need pleurodesis | what about an indwelling catheter
  answer: A malignant effusion usually returns within weeks of simple drainage. She could then choose between talc pleurodesis, if the lung re-expands, and an indwelling catheter drained at home, alongside treatment of the cause.
