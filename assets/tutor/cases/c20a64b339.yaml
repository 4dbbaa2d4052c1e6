# Female, 22. Sudden pain on breathing in, after a long flight. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 818766447
answers:
- asks: is she on the pill | does the flight really matter | why would a 22 year old get a clot
  answer: Flights over four hours roughly double or treble the risk of a clot, and oestrogen adds to it. The history doesn't say whether she takes the pill, so ask about that, pregnancy, smoking and clots in her family.
- asks: can i use perc | whats her wells score | shes low risk so can i skip tests
  answer: The history doesn't give her pulse, saturations or leg findings, so she can't be scored yet. PERC applies only when your suspicion is low, and sudden pleuritic pain after a long flight makes Wells scoring and at least a D-dimer safer.
- asks: could a small pneumothorax be missed | can flying collapse a lung | would an expiratory film help
  answer: No pneumothorax is seen on this well-inspired film, and an expiratory view adds little. A tiny one can hide, but it would show on CT if she is scanned, and an embolism is the more important possibility.
- asks: her sats are normal so can it be a clot | what if her obs and ecg are fine | would she have s1q3t3
  answer: Normal saturations and a normal ECG don't exclude an embolism, since a fit young woman compensates well. A fast sinus rhythm is the commonest ECG change, and the S1Q3T3 pattern appears in only a minority.
- asks: should i scan her legs | what if her calf is swollen | can she have a pe without a dvt
  answer: Examine both legs, and arrange ultrasound if one is swollen or tender; a proven thrombosis justifies treatment. Most people with an embolism have no leg signs, so normal calves don't remove the need to investigate.
- asks: how long would she be on blood thinners | what happens if the scan is positive | could a pe be treated at home
  answer: A confirmed embolism is treated for at least three months, usually with apixaban or rivaroxaban, or with heparin if she is pregnant. If she is stable and scores as low risk, she can often be treated at home with early review.
- asks: when can she fly again | can she take her return flight | how does she avoid clots on planes
  answer: She shouldn't fly until this pain has been explained. After a confirmed embolism, flying is usually delayed for about two weeks and until she is stable on treatment; on later trips, moving about and compression stockings help.
- asks: what if the d dimer is negative | what if the scan is clear | can she go home with ibuprofen
  answer: An unlikely Wells score with a negative D-dimer, or a normal scan, effectively excludes an embolism. If her ECG and observations are normal she can go home with simple pain relief, returning for breathlessness, fainting or coughing blood.
- asks: does she need a thrombophilia screen | should she stop the pill | could it run in her family
  answer: Thrombophilia testing isn't done acutely, as it seldom changes early treatment. If a clot is confirmed, any oestrogen contraceptive should be replaced with a safer method, without leaving a gap, because pregnancy must be avoided on oral anticoagulants.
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
