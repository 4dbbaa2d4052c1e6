# Female, 25. Repeated chest infections, and feverish again this week. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2353935495
answers:
- asks: what do we do next | how would you manage her | what tests does she need
  answer: Examine her, check observations and send sputum and a viral swab, treating this episode on its merits. For the recurrent infections, request a blood count, immunoglobulins, an HIV test and spirometry, and consider thin-section CT.
- asks: can she go home | is this urgent | who should i refer to
  answer: She can go home if her observations are satisfactory and she isn't immunosuppressed, with advice to return if worse. Repeated chest infections at 25 justify a routine respiratory referral rather than an emergency call.
- asks: does she need another xray | any follow up film | repeat in six weeks
  answer: A normal film needs no six-week repeat. Take another if she worsens or during a future episode, since consolidation returning to the same place would suggest a local airway problem.
- asks: what do i tell her | how do i explain a normal result | she asks why she keeps getting ill
  answer: 'You could say: "Your X-ray is clear, with no pneumonia today. It doesn''t explain why you keep getting infections, so we''d like some blood, phlegm and breathing tests. Come back promptly if you''re breathless or getting worse."'
- asks: why is she feverish if its clear | whats the differential | what else could cause the temperature
  answer: A viral infection or bronchitis is likeliest, and neither usually shows on a film. Also consider her throat, sinuses and urine, recent travel, and pneumonia too early to see.
- asks: why does she keep getting infections | what causes recurrent chest infections at 25 | is there an underlying problem
  answer: Asthma, smoking and repeated viral illnesses are the common explanations. The important ones to exclude are bronchiectasis, antibody deficiency, HIV, mild cystic fibrosis, ciliary dyskinesia and recurrent aspiration.
- asks: does she need antibiotics | should i treat anyway | would you give amoxicillin
  answer: The film gives no reason for antibiotics, so decide clinically. They are reasonable if she is systemically unwell, has a high CRP or has known bronchiectasis with purulent sputum; send a sample first.
- asks: could it be bronchiectasis | does she need an hrct | can the xray miss dilated airways
  answer: Bronchiectasis remains possible, since mild disease is often invisible on a film. Thin-section CT is justified if she has daily sputum, haemoptysis, persistent crackles or repeated proven bacterial infections.
- asks: could she have cystic fibrosis | should we do a sweat test | wouldnt cf have been found already
  answer: Mild cystic fibrosis can present in adults and can escape newborn screening. Arrange a sweat test if CT shows bronchiectasis, or if she has sinus disease, pancreatitis, malabsorption or sputum growing Staphylococcus aureus or Pseudomonas.
- asks: is she immunodeficient | should i test for hiv | what about cvid
  answer: Immune deficiency is worth excluding, and a normal film says nothing against it. Offer an HIV test and check a blood count and immunoglobulins, with vaccine antibody responses if suspicion remains.
- asks: could it be asthma | are these really infections | does she need spirometry
  answer: Asthma is often mislabelled as repeated chest infections and usually has a normal film, though it doesn't itself cause fever. Ask about wheeze and night cough, and arrange exhaled nitric oxide and spirometry once she has recovered.
- asks: could it be tb | should i send sputum for afb | does a clear film exclude tuberculosis
  answer: Active pulmonary tuberculosis is unlikely with clear lungs and a normal mediastinum. Send sputum for mycobacteria if she has a prolonged cough, weight loss, night sweats, known exposure or HIV.
- asks: are the lungs hyperinflated | isnt ten ribs too many | is this emphysema
  answer: Ten posterior ribs can be normal in a young adult taking a full breath. Both domes keep their curve, whereas true hyperinflation flattens them, so this isn't evidence of air trapping.
- asks: could pneumonia be hiding | is there consolidation at the bases | could it be too early to show
  answer: No consolidation is seen on this well-inspired film, which makes pneumonia unlikely. Very early infection can lag behind the symptoms, so reassess her if focal crackles, hypoxia or persistent fever develop.
- asks: whats the dot by the left hilum | is that a nodule | could the round spot be a lymph node
  answer: The small round dot beside the left hilum is a vessel seen end on. It looks dense because the beam runs along its length, and it needs no follow-up.
  shows: a vessel seen end on beside the left hilum
- asks: whats the tiny ring below the right dome | is that little circle a gallstone | has she swallowed something
  answer: The tiny ring is something on her skin or clothing. Its perfect shape marks it as manufactured, and it has nothing to do with her fever or infections.
  shows: a tiny ring on the skin or clothing
- asks: why are the lower zones greyer | what are the curved lines at the bases | is that haze infection
  answer: The even greyness over both lower zones is breast tissue. Breast shadows have smooth curved lower edges, with normal vessels visible through them, whereas consolidation would blur the vessels or a dome.
  shows: the right breast shadow
- asks: is her heart too small | why is the heart so thin | is a narrow heart normal
  answer: A slim heart is normal in a young woman taking a deep breath. As the diaphragm descends, the heart hangs more vertically and looks narrower, so it needs no investigation.
- asks: could it be kartagener | what about a foreign body or carcinoid | could something be blocking an airway
  answer: Her normal heart position rules out Kartagener's syndrome, though not ciliary dyskinesia itself. An obstructing carcinoid or foreign body causes infection in the same lobe each time, so review earlier films and use CT if that pattern appears.
- asks: how can you be sure its normal | what should i check before calling it clear | i thought i must be missing something
  answer: Check the apices, hila, behind the heart and below the domes, then look for tram lines or rings suggesting dilated bronchi. These lungs are clear, and a worrying history shouldn't push you into inventing a finding.
- asks: what would bronchiectasis look like | are there any tram tracks | what signs am i looking for in the airways
  answer: Bronchiectasis shows as parallel tram lines, clustered rings or finger-like plugs of mucus, often in the lower lungs. No dilated bronchi are visible here, but mild disease usually needs thin-section CT to be seen.
- asks: so why has she got a fever | is it just bronchitis or flu | where else could the infection be
  answer: With clear lungs, a viral infection or bronchitis is the likeliest cause of her fever. Check her throat, sinuses and urine, and ask about travel, rash and headache.
- asks: are the lower zones hazy | is that shadowing at the bases just breast | could the grey bits be consolidation
  answer: The even greyness over the lower chest is her breasts, each ending in a smooth curved margin. Consolidation would be patchy and would blur the vessels or the domes, and her lungs are clear.
  shows: the right breast shadow
- asks: how many infections is too many | when should i refer her | does she need a repeat xray
  answer: Refer her to a chest clinic for two proven pneumonias in a year, three or more chest infections a year, or daily sputum. This normal film needs no repeat unless she worsens.
- asks: could it be kartageners | is her heart on the correct side | what about ciliary dyskinesia
  answer: Her heart and mediastinum are normal, so there is no dextrocardia to suggest Kartagener's syndrome. About half of people with ciliary dyskinesia have normally placed organs, so ask about lifelong wet cough, sinusitis and ear trouble.
- asks: whats the little ring | is that a cavity or dilated bronchus | is it on her clothes
  answer: That perfect ring is on her skin or clothing.
  shows: a tiny ring on the skin or clothing
