# Female, 21. Breathless three days after an operation, with pain on breathing in. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 70963849
answers:
- asks: what operation did she have | does the type of surgery matter | why is she at risk at 21
  answer: The history doesn't name her operation. Any surgery makes blood clot more readily, and pelvic, leg or caesarean operations carry the most risk, so find out, and ask about oestrogen, pregnancy and clots in the family.
- asks: could it be atelectasis | isnt day three usually just collapse | should she just have physio
  answer: Atelectasis is common after surgery, but her lungs are clear on a deep breath, so it is a poor explanation here. Physiotherapy does no harm, but it mustn't take the place of investigating for an embolism.
- asks: can she have a clot despite prophylaxis | shes been on enoxaparin and stockings | isnt day three too early for a pe
  answer: An embolism can occur by the third day, and prophylaxis reduces the risk without abolishing it. The history doesn't say whether she had any, so check the chart for missed injections, but investigate her either way.
- asks: will she bleed if i anticoagulate | is heparin safe so soon after surgery | what if she has an epidural
  answer: Full anticoagulation three days after surgery can cause bleeding, so speak to her surgeon first, and to the anaesthetist if she has had an epidural. If the risk is high, scan immediately; unfractionated heparin or a caval filter are options.
- asks: whats her wells score | is a d dimer useless post op | can i use perc on her
  answer: Recent surgery rules out PERC and usually raises the D-dimer. It scores one and a half Wells points, and three more if an embolism is the likeliest diagnosis, which puts her in the group that goes straight to imaging.
- asks: could it be pneumonia or aspiration | does she need antibiotics | what if she spikes a temp
  answer: The film shows no consolidation, so it gives no reason for antibiotics. An embolism can itself cause a low fever; a high one or purulent sputum should prompt cultures, a check of the wound and repeat imaging.
- asks: could it be a leak or bleed | is it gas pain from laparoscopy | might the problem be in her abdomen
  answer: After abdominal surgery, retained gas, bleeding or a leak can irritate the diaphragm and make breathing painful. The history doesn't give the site, so examine her abdomen and wound, and check haemoglobin, CRP and lactate alongside the embolism tests.
- asks: what if she collapses | could she be thrombolysed after surgery | what do i do if her pressure drops
  answer: Collapse or low blood pressure suggests a massive embolism or bleeding, so call the emergency team, give oxygen and get a bedside echocardiogram. Recent surgery makes thrombolysis hazardous, and consultants may prefer to remove the clot by catheter or operation.
- asks: is it just anxiety | could she be hyperventilating from pain | her sats are fine so can i leave it
  answer: Anxiety and wound pain should be accepted only after an embolism has been excluded. A fit 21-year-old can keep normal saturations despite a sizeable clot, so treat her pain, check her pulse and respiratory rate, and investigate.
- asks: what next for her | does she need a ctpa or a d dimer | how do i rule out a pe
  answer: Assess her for a pulmonary embolism, with a Wells score, an ECG and a pregnancy test. If it is likely, go to CT pulmonary angiography or a perfusion scan; a D-dimer helps only when it is unlikely, and is raised after surgery.
- asks: could it still be a pe | why doesnt a clot show | is a normal film reassuring
  answer: A pulmonary embolism is the leading diagnosis, and the film is usually normal in it, since clot and blood look alike. A normal film with these symptoms should raise your suspicion.
- asks: should i start anticoagulation | do i treat before the scan | can she go home
  answer: If an embolism is likely and the scan will be delayed, anticoagulation is usually started meanwhile, after weighing any risk of bleeding with a senior. She shouldn't leave until it has been assessed.
- asks: how urgent is it | who do i call | can it wait until morning
  answer: She needs assessing now. Call a senior at once if she is hypoxic, has a fast pulse or a low blood pressure, or has fainted.
- asks: vq or ctpa in a young woman | what about the radiation | what if shes pregnant
  answer: With a normal film, a perfusion scan is a good choice in a young woman, as it gives the breasts less radiation. CT is quicker to get and shows other causes.
- asks: why do the xray then | what signs of pe can show | would i see a wedge
  answer: The film is taken to exclude a pneumothorax and pneumonia. An embolism occasionally gives a peripheral wedge, a small effusion or a band of atelectasis.
- asks: are the dark corners a pneumothorax | why are the bases so black at the edge | is that a deep sulcus
  answer: The dark corners are normal lung that the breasts don't cover, and begin exactly where they end. There is no pleural line.
- asks: is the haze consolidation | how do i know its breast | whats the curved edge at the bases
  answer: The haze is symmetrical, ends in a smooth curve that runs beyond the ribs, and has normal vessels through it, so it is the breasts.
  shows: the right breast shadow
- asks: what else could it be | whats the differential for pleuritic pain | could it be muscular or pericarditis
  answer: Viral pleurisy, pericarditis, a strained muscle, early pneumonia and a tiny pneumothorax can all have a normal film. They are diagnosed after an embolism has been considered.
- asks: is that free gas on the left | whats the bubble under the diaphragm | is the bowel gas normal
  answer: That is normal gas in the splenic flexure of the colon.
  shows: gas in the splenic flexure
- asks: what do i tell her | can i reassure her | how do i explain it
  answer: 'You could say: "The X-ray is normal, with no collapsed lung or infection. It can''t show a blood clot, which we need to rule out with further tests today."'
