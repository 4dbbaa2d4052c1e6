# Male, 29. Dry cough and breathlessness for a year. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2108356521
answers:
- asks: what do i do next | which tests does he need | how do i work up a year of cough
  answer: Take a history of triggers, smoking, work and medicines, and check his saturations and blood count. Test for asthma with eosinophils or exhaled nitric oxide, then spirometry with reversibility, all of which can be done as an outpatient.
- asks: is this urgent | does he need referring | can the gp manage it
  answer: This isn't urgent, and his GP can start the tests. Refer to a respiratory clinic if they are unrevealing or treatment fails, and sooner for haemoptysis, weight loss, clubbing or low saturations.
- asks: does he need a ct | should the xray be repeated | when do i review him
  answer: Another film would add nothing, so review him with his results in six to eight weeks. Thin-section CT is worthwhile if he has crackles, desaturation, restrictive lung function or persisting unexplained symptoms.
- asks: what do i tell him | how do i explain a normal xray | he thinks we dont believe him
  answer: 'You could say: "Your X-ray is normal, which is good news, but your symptoms are real. Common causes such as asthma don''t show on X-rays, so the next step is some breathing tests to find the right treatment."'
- asks: so why is he coughing | whats the most likely cause | whats the differential with a clear film
  answer: Asthma is probably the leading cause of cough with breathlessness at 29. Reflux, nasal disease, smoking or vaping, workplace exposure and a breathing pattern disorder are the other common explanations.
- asks: what can a normal film miss | does this rule out lung disease | can i reassure him completely
  answer: A normal film doesn't exclude asthma, early interstitial disease, mild bronchiectasis, a small airway tumour or pulmonary vascular disease. It makes extensive lung disease unlikely, but a year of symptoms still deserves an explanation.
- asks: could it be asthma | should i try an inhaler | wouldnt asthma show on the xray
  answer: Asthma fits well and usually gives a normal film. Confirm it with objective tests before starting an inhaler containing a steroid if you can, because treatment can make the results look normal.
- asks: is that a pneumothorax on the left | whats the vertical line over the upper lung | convince me thats not a lung edge
  answer: That edge is the inner border of the left scapula. Vessels cross it and continue to the chest wall, and you can follow it out of the lung into the rest of the bone.
  shows: the inner border of the left scapula
- asks: whats the line on the right | is there a pleural edge on the right too | is that pleural thickening
  answer: The faint vertical edge on the right is the inner border of the other scapula. It has lung markings beyond it and a partner on the left, so it isn't pleural.
  shows: the inner border of the right scapula
- asks: are the lungs hyperinflated | could this be emphysema | why are his lungs so long
  answer: His lungs are long because he is young and took a deep breath. The domes keep their curve, whereas real overinflation flattens them, and spirometry is the proper test for obstruction.
- asks: could it be sarcoid | are the hila enlarged | what about lymphoma
  answer: His hila are normal and the lungs clear, which makes sarcoidosis and lymphoma unlikely. A film can miss small nodes, so eye inflammation, tender shin nodules, sweats or palpable glands would justify further tests.
- asks: could it be tb | should i send sputum | does he need antibiotics
  answer: A year of active pulmonary tuberculosis would almost always show on the film, and nothing here calls for antibiotics. Send sputum and offer an HIV test if he has exposure, fever, sweats or weight loss.
- asks: could it be early fibrosis | what about hypersensitivity pneumonitis | should i ask about birds or mould
  answer: Early interstitial disease, especially hypersensitivity pneumonitis, can hide behind a normal film. Ask about birds, mould and metalworking fluids, and request gas transfer and CT if he has crackles or desaturates on walking.
- asks: could it be reflux | what about postnasal drip | should i try a ppi
  answer: Reflux and nasal disease commonly cause a dry cough, but explain breathlessness less well. Try acid suppression only if he has heartburn, and a nasal steroid if he has nasal symptoms.
- asks: could it be his heart | what about chronic clots | does he need an echo
  answer: A normal heart outline doesn't exclude cardiomyopathy, pulmonary hypertension or chronic emboli. Do an ECG, and arrange echocardiography if he has a murmur, exertional faintness or chest pain, or his breathlessness remains unexplained.
- asks: could it be cancer | might he have a carcinoid | does he need a bronchoscopy
  answer: Cancer is very unlikely at 29 with a normal film. A small airway tumour such as carcinoid can imitate asthma, so haemoptysis, a fixed wheeze or recurrent pneumonia in one place should prompt CT.
- asks: is it anxiety | could it be dysfunctional breathing | might it be long covid
  answer: A breathing pattern disorder or post-viral syndrome is plausible, particularly with sighing, tingling or breathlessness at rest. Make that diagnosis after normal lung function and walking saturations, and refer him to a respiratory physiotherapist.
- asks: could it be his job | does smoking or vaping matter | what exposures should i ask about
  answer: Ask whether he improves on days off and holidays, and about flour, spray paints, wood dust, animals and stone cutting. The history gives neither his job nor smoking habits, and suspected occupational asthma needs early specialist referral.
- asks: why are the shoulder blades over the lungs | is the film badly positioned | is it good enough to call normal
  answer: His shoulders probably weren't rolled fully forwards, leaving the inner borders of the scapulae over the lungs. That is common, and with a full breath and visible vessels beyond them the film is perfectly adequate.
  shows: the inner border of the left scapula
- asks: how do i avoid this trap next time | how do i check if a line is pleural | tips for pneumothorax mimics
  answer: Follow any line to both ends and look for vessels beyond it. A pleural edge stays inside the chest with emptiness outside it, whereas scapulae, skin folds and clothing run out of the lung or have markings beyond.
  shows: the inner border of the left scapula
