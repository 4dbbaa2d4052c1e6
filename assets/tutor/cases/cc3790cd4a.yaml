# Male, 29. Worsening cough, with streaks of blood in the sputum. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 782822097
answers:
- asks: what do we do next | what tests does he need | how do you work up the haemoptysis
  answer: Establish how much blood there is and that it comes from the chest, then check observations, blood count, clotting, renal function and a urine dip. Send sputum, including for tuberculosis if he is at risk, and assess for embolism.
- asks: can he go home | how urgent is this | does he need admitting
  answer: He can go home if there are only streaks, his observations are normal and embolism isn't suspected. More than a few spoonfuls of fresh blood, breathlessness, hypoxia or abnormal renal tests needs same-day hospital assessment.
- asks: does he need a ct | should we repeat the xray | what if the bleeding carries on
  answer: Review him in two or three weeks, and arrange contrast-enhanced CT if the bleeding continues or recurs. A repeat film adds little, since the causes you would then be seeking are often invisible on one.
- asks: what do i tell him | he asks if its cancer | how do i explain a normal result
  answer: 'You could say: "Your X-ray is clear. Streaks of blood at your age usually come from airways irritated by coughing. If it continues we''ll arrange a scan; ring 999 if you bring up a lot or become breathless."'
- asks: why is he coughing blood if its normal | what caused the bleeding | where is the blood coming from
  answer: Acute bronchitis is the likeliest cause. Hard coughing breaks tiny vessels in the inflamed airway lining, which streaks the sputum with blood without casting any shadow on the film.
- asks: whats the differential | what can a normal film not exclude | what else causes haemoptysis at 29
  answer: After bronchitis, consider bronchiectasis, pulmonary embolism, early tuberculosis, a bronchial carcinoid, vasculitis and a clotting problem. All can have a normal film, as can blood coming from the nose or gums.
- asks: could it be tb | should i send sputum for afb | does he need isolating
  answer: Tuberculosis is unlikely with clear apices, no cavity and normal hila, but it isn't impossible. Send three sputum samples if he has coughed for over three weeks, or has sweats, weight loss, exposure or HIV.
- asks: could it be lung cancer | is this a two week wait | is he too young for a tumour
  answer: Lung cancer is very rare at 29 and no mass is seen. The urgent pathway for unexplained haemoptysis starts at forty, but bleeding that persists deserves CT and respiratory referral at any age.
- asks: could it be a pe | should i do a d-dimer | can i use perc
  answer: Embolism can cause haemoptysis with a normal film, and haemoptysis means that the PERC rule can't exclude it. If he has pleuritic pain, breathlessness, tachycardia or risk factors, use the Wells score and D-dimer.
- asks: could it be bronchiectasis | would dilated airways show | what about cystic fibrosis
  answer: Mild bronchiectasis is often invisible on a film and commonly causes blood-streaked sputum. Ask about daily phlegm, repeated infections and childhood illness; thin-section CT is the test if that history fits.
- asks: could it be a carcinoid | might something be inside the airway | does he need a bronchoscopy
  answer: A carcinoid can bleed from within a bronchus in a young adult while the film stays normal. Recurrent bleeding, a fixed wheeze or repeated infection in one lobe calls for CT, followed by bronchoscopy if needed.
- asks: could it be goodpastures | what about vasculitis | why dip the urine
  answer: Vasculitis and anti-GBM disease are rare, and significant lung bleeding usually causes shadowing. A urine dip and creatinine are a cheap safeguard, since blood or protein in the urine with haemoptysis needs urgent assessment.
- asks: is it pneumonia | does he need antibiotics | should i treat a chest infection
  answer: There is no consolidation, so this isn't established pneumonia. Acute bronchitis is usually viral and needs no antibiotics, unless he is systemically unwell, has a high CRP or has underlying lung disease.
- asks: whats the round spot at the right hilum | is that a lymph node | could that dot be a nodule
  answer: The round spot at the top of the right hilum is where vessels overlap end on. The hilum is no denser than the left and divides into vessels, whereas a node would add a lump that leads nowhere.
  shows: a vessel seen end on at the top of the right hilum
- asks: are the hila normal | could it be sarcoid or lymphoma | how do i judge a hilum
  answer: Both hila are normal, of similar density and made of branching vessels. Compare the two sides for density, shape and size; enlarged nodes make a hilum whiter and give it a lobulated, convex edge.
  shows: a vessel seen end on at the top of the right hilum
- asks: could the blood be from his nose | is it haematemesis instead | how do i know its really haemoptysis
  answer: Blood from the lungs is coughed up, bright and mixed with sputum, while vomited blood is usually darker and comes with nausea. Examine his nose, gums and throat, since blood trickling back is a common mimic.
- asks: does smoking or vaping matter | what should i ask him | could drugs cause this
  answer: Ask about smoking, vaping, cannabis, cocaine, anticoagulants, travel and tuberculosis contact, none of which the history covers. Inhaled irritants inflame the airways and can cause bleeding, and heavy smoking lowers the threshold for CT.
- asks: what if he coughs up a lot | when is haemoptysis an emergency | should i give tranexamic acid
  answer: Streaks need no specific treatment. Brisk bleeding threatens the airway, so call for emergency help, give oxygen and lie him bleeding side down if known; tranexamic acid, CT angiography and embolisation may follow.
- asks: could it be his heart | what about mitral stenosis | is it an avm
  answer: Mitral stenosis and pulmonary arteriovenous malformations are rare causes, and nothing on this film suggests either. Listen for a murmur and ask about nosebleeds, telangiectasia and family history, which would justify further tests.
- asks: how can i be sure its normal | where would a lesion hide | is the film good enough
  answer: The film is well centred, and the lungs are clear from the apices to the sharp angles. Before calling any haemoptysis film normal, recheck the apices, hila, main airways and the lung behind the heart.
- asks: should i give him antibiotics | is it just bronchitis | how would you treat the cough
  answer: Acute bronchitis is the likeliest explanation, and usually settles without antibiotics in a fit man of 29. They are worth considering if he is systemically unwell, has a high CRP or grows something in his sputum.
- asks: how do i know the blood is from his lungs | could it be a nosebleed | might he be vomiting it up
  answer: Blood streaked through coughed sputum usually comes from the airways. Look in his nose and mouth all the same, and ask about vomiting, since blood from the stomach tends to be dark and mixed with food.
- asks: does he need another xray later | when should he be seen again | what follow up would you arrange
  answer: Review him in two or three weeks, with his sputum results. Repeating a normal film adds little unless he develops fever or chest signs; bleeding that continues calls for CT and a respiratory opinion.
- asks: how do i know the hila are normal | the right hilum looks bulky to me | what would hilar nodes look like
  answer: His hila are of similar density, and each divides into tapering vessels, so they are normal. Enlarged nodes or a mass would make one denser and lumpy, with a bulging edge that doesn't branch.
  shows: a vessel seen end on at the top of the right hilum
- asks: could it be pneumonia | why isnt this a chest infection | can early consolidation be invisible
  answer: Pneumonia is unlikely, as the lungs are clear from the apices to the angles. Infection confined to the airways casts no shadow, and very early pneumonia can be missed, so reassess him if he develops fever or crackles.
- asks: what if he coughs up a lot of blood | how do you manage massive haemoptysis | what do i do if it pours
  answer: A large bleed threatens the airway, so call the emergency team, give oxygen and lie him with the bleeding side down, if that is known. Take blood for crossmatching; CT angiography and bronchial artery embolisation usually follow.
- asks: does this rule out tb | should he be isolated | could it still be tuberculosis
  answer: Clear apices make tuberculosis unlikely, but don't exclude it. Send sputum, and ask about contacts, travel and HIV.
