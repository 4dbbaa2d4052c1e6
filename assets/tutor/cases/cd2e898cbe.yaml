# Female, 24. Fever and a fast pulse overnight. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1271112496
answers:
- asks: what do i do next | what tests does she need | how would you manage her
  answer: Assess her for sepsis, with full observations, an ECG, blood count, CRP, lactate, cultures, urine and a pregnancy test. Give fluids if she is dry, and antibiotics promptly if she is high risk or has a bacterial source.
- asks: how urgent is this | who should i call | can it wait until morning
  answer: Fever with a fast pulse needs bedside review now, since young adults compensate well until late. Call a senior straight away for low blood pressure, fast breathing, confusion, a rash or a raised lactate.
- asks: should we repeat the film | does she need a pa view | any follow up xray
  answer: A well-inspired PA film is worthwhile if she has chest symptoms or the fever stays unexplained, as it would clarify both bases. At 24 she needs no routine six-week film if she recovers fully.
- asks: what do i tell her | how do i explain the xray | she asks if its pneumonia
  answer: 'You could say: "The X-ray shows some haziness at the bottom of your lungs, which may be the way it was taken or an early infection. We''ll examine you and do blood and urine tests to find the cause of your temperature."'
- asks: why is it called normal with basal shadows | is this film really normal | i saw opacities so was i wrong
  answer: The film is classed as normal, but patchy right and hazy left basal opacity were noted, so you weren't wrong to see them. It has been only partly read, and they need checking against her signs.
  shows: patchy opacity at the right base
- asks: whats the patchy bit at the right base | is that right lower lobe pneumonia | is the right base consolidated
  answer: The patchy opacity at the right base could be crowded vessels, atelectasis or early infection. With her fever it shouldn't be dismissed, so listen there and get a better film if doubt remains.
  shows: patchy opacity at the right base
- asks: why is the left base hazy | is there a left effusion | is that just breast shadow
  answer: The haze at the left base may be overlying soft tissue on an AP film, but atelectasis, consolidation or a little fluid could look similar. A PA film or bedside ultrasound would separate them.
  shows: hazy opacity at the left base
- asks: whats the differential | where is the fever coming from | what else should i think of
  answer: Think of viral infection, pneumonia, pyelonephritis, and pelvic, abdominal, throat or skin infection, without forgetting meningitis. Ask about travel, tampons, medicines and lines, because the history gives no source.
- asks: does the film explain the fever | could early pneumonia be missed | is the chest the source
  answer: The film doesn't establish the chest as the source, and doesn't exclude it either. Cough, crackles or low saturations would make the basal opacities significant; without them, keep looking elsewhere.
- asks: should i start antibiotics | treat as a chest infection | does she need the sepsis six
  answer: Give antibiotics within the hour if she has high-risk features of sepsis or may be neutropenic. If she is otherwise well, examine her and get initial results first, rather than treating these uncertain shadows alone.
- asks: why is her pulse fast | is the tachycardia just from fever | does she need an ecg
  answer: Fever raises the pulse by roughly ten beats for each degree, and dehydration or pain adds more. Do an ECG, and look for sepsis, bleeding, embolism, myocarditis or thyrotoxicosis if it is faster than that explains.
- asks: could it be a pe | should i do a d-dimer | does being on the pill matter
  answer: Embolism can cause tachycardia, mild fever and basal shadowing, and a film can't exclude it. Ask about oestrogen, pregnancy and immobility, and use the Wells score if she has breathlessness, pleuritic pain or leg swelling.
- asks: could it be flu or covid | is it viral | should she be swabbed
  answer: A respiratory virus is a common cause of sudden fever at her age, and can give faint basal shadowing. Swab and isolate her as local policy requires, while still checking for bacterial sepsis.
- asks: could it be myocarditis | is her heart ok | does she need a troponin
  answer: Myocarditis is worth considering if the tachycardia is out of proportion, or she has chest pain or breathlessness. An AP film can't exclude it, so check an ECG and troponin, then echocardiography if either is abnormal.
- asks: could she have aspirated | is it atelectasis | why would both bases be affected
  answer: Shallow breathing commonly causes atelectasis at both bases in someone lying in bed. Aspiration affects the same areas, so ask about vomiting, seizures, sedation or alcohol, none of which the history mentions.
  shows: patchy opacity at the right base
- asks: could it be a urine infection | what about pyelonephritis | could the source be abdominal
  answer: Pyelonephritis is one of the commonest causes of fever and tachycardia in a young woman. Check for loin, abdominal and pelvic tenderness and send urine; pain there can also cause shallow breathing and basal haze.
- asks: what if shes pregnant | should i do a pregnancy test | was the xray safe in pregnancy
  answer: Do a pregnancy test, because pregnancy or recent delivery changes the likely sources, the urgency and the choice of antibiotics. The fetal exposure from a chest film is negligible and shouldn't worry her.
- asks: can she go home | does she need admitting | when is she safe to discharge
  answer: She should stay until the pulse has settled and serious infection has been reasonably excluded. Persistent unexplained tachycardia is a reason not to discharge her, whatever the film shows.
- asks: what are the wires | is that a central line | why is she on a monitor
  answer: The wires are monitoring leads on her skin, probably attached because of the fast pulse. Leads cross the chest without following a vein, which is how you tell them from a catheter.
  shows: a monitoring lead
- asks: is anything else on the film | is there a pneumothorax | how reliable is an ap film
  answer: This film has been only partly read, so other findings can't be excluded. AP views magnify the heart and show the bases poorly; check the apices and behind the heart yourself, and read the formal report.
- asks: could it be meningitis | what mustnt i miss | what about toxic shock or malaria
  answer: Meningococcal disease, toxic shock and malaria are the dangerous causes that a chest film won't show. Look for a rash and neck stiffness, ask about tampons and travel, and get senior help at once if any fits.
- asks: is there an effusion on the left | could the left haze be fluid | would ultrasound help
  answer: Fluid can haze a base on an AP film, and this one was only partly read, so I can't exclude it. Bedside ultrasound would quickly show either fluid or consolidation there.
  shows: hazy opacity at the left base
- asks: does she need a ct | when should i repeat the film | does she need a six week xray
  answer: She doesn't need CT for these doubtful basal shadows. Get a PA film in a day or two if fever persists or chest symptoms appear; at 24, a six-week film is unnecessary if she recovers fully.
- asks: why is it normal if the bases are hazy | is the right base pneumonia | should i have called the opacity
  answer: Radiologists read this film as normal, but a second reading noted patchy opacity at the right base and haze at the left. It would be fair to mention them, and to repeat the film.
  shows: patchy opacity at the right base
