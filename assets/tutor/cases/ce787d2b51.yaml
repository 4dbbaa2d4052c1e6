# Female, 32. Fever and cough for five days. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2149111468
answers:
- asks: what if i can hear crackles | she sounds chesty but the xray is clear | do i trust my examination or the film
  answer: Focal crackles with fever, fast breathing or low saturations can justify treating her for pneumonia despite a clear film. Scattered wheeze or coarse sounds that shift with coughing are more in keeping with bronchitis.
- asks: what crp would make you prescribe | would a delayed prescription do | her phlegm is green so is it bacterial
  answer: Green sputum alone doesn't mean that she needs antibiotics. As a guide, withhold them with a CRP below 20, consider a delayed prescription between 20 and 100, and offer them above 100 or if she is systemically very unwell.
- asks: what can she take for the cough | does cough mixture work | would steroids or an inhaler help
  answer: Advise rest, fluids, honey and paracetamol, as cough mixtures add little. Steroids and inhalers don't help simple bronchitis, and are worthwhile only if she has asthma or another airway disease with wheeze.
- asks: could it be a pe | does she need a d dimer | what if it hurts to breathe in
  answer: Five days of fever and cough fit infection much better than an embolism. Pleuritic pain, haemoptysis, unexplained breathlessness or a swollen leg would call for a Wells score, especially with oestrogen or pregnancy, since the film can't exclude one.
- asks: what if shes pregnant | was the xray safe for a baby | would pregnancy change anything
  answer: The history doesn't say whether she is pregnant, but a chest film gives a negligible dose to a baby. Pregnancy makes influenza and COVID-19 more dangerous, so it lowers the threshold for antivirals and review; avoid doxycycline and ibuprofen.
- asks: is she contagious | can she go back to work | should she stay away from her kids
  answer: She is probably infectious if this is viral, and should stay off work until the fever has gone and she feels better. Handwashing and fresh air help at home, and she should avoid newborns and people with weak immunity.
- asks: whats the gas under the left diaphragm | is that free air | whats the dark bubble at the bottom
  answer: That is normal gas in the splenic flexure, where the colon turns beneath the left dome. It is contained within bowel, whereas free air makes a thin crescent directly under the diaphragm, and it needs no action.
  shows: gas in the splenic flexure
- asks: should she get tamiflu | is it too late for antivirals | what if the flu swab is positive
  answer: Antivirals are unlikely to help an otherwise healthy woman five days into influenza, as they work best within two. They are still considered if she is pregnant, immunosuppressed, otherwise at risk or ill enough to be admitted.
- asks: did she even need an xray | when should a cough be xrayed | does she need a follow up film
  answer: A film is reasonable with persisting fever, abnormal observations or focal chest signs, but most short coughs need none. This normal one needs no routine repeat, unless she worsens or the cough lasts beyond about three weeks.
- asks: what next | are antibiotics needed | can the patient go home
  answer: With no pneumonia on the film, antibiotics aren't usually needed. Check the observations and CRP, and if those are satisfactory give advice on returning if things worsen.
- asks: so whats causing the fever and cough | is it viral or bronchitis | whats the differential
  answer: A viral infection or bronchitis is the likeliest cause. Whooping cough, mycoplasma, sinusitis and asthma also give a cough with a clear film.
- asks: could it still be pneumonia | can it be too early to show | should i repeat the film
  answer: A film can miss an early or small pneumonia, above all in the dehydrated or immunosuppressed. Repeat it in a few days if the fever persists or there are focal crackles.
- asks: could it be tb | should i send sputum | what about hiv
  answer: A clear film makes tuberculosis of the lung unlikely. If the cough passes three weeks, or there are sweats, weight loss or contacts, send sputum and offer an HIV test.
- asks: is the white dot at the hilum a nodule | is that a granuloma or node | how do i tell an end on vessel
  answer: That is a vessel seen end on. It is very dense for its size, lies near the hilum and is no wider than its neighbours.
- asks: how do i know nothing is hiding behind the heart | where does pneumonia get missed | would a lateral help
  answer: Check that vessels show through the heart and that both heart borders and domes are sharp. They are here, so a lateral would add little.
- asks: is a ct needed | when would you scan | is it urgent
  answer: Nothing here is urgent, and CT isn't needed. It is for symptoms that persist for weeks, haemoptysis or a weak immune system.
- asks: could it be covid or flu | would an atypical show | is it mycoplasma
  answer: Influenza, COVID-19 and mycoplasma often leave the film normal, and a swab is the test for them.
- asks: what do i tell the patient | what safety netting | how do i explain it
  answer: 'You could say: "The X-ray shows no pneumonia. A cough like this can take three weeks to settle, but come back if you get breathless, cough blood or the fever goes on."'
