# Male, 25. Fever and a persistent cough, despite a course of antibiotics. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1971425987
answers:
- asks: could it be whooping cough | should i test for pertussis | what if he coughs until he vomits
  answer: Whooping cough causes a prolonged cough with a clear film, though fever is usually slight. Bouts ending in a whoop or vomiting call for testing and notification, and a macrolide reduces spread if it is given early.
- asks: could it be asthma | would an inhaler help | is it reflux or postnasal drip
  answer: Asthma, reflux and nasal drip all cause persistent cough with a normal film, but don't in themselves explain a fever. Look for sinusitis now, and arrange spirometry and exhaled nitric oxide if wheeze or night cough continues.
- asks: could it be lymphoma | should i worry about cancer at 25 | what if he has night sweats
  answer: Lymphoma is unlikely with a normal mediastinum and hila, though a film can't exclude it. Persistent fever with drenching sweats, weight loss or enlarged nodes needs a blood count, LDH and urgent referral.
- asks: what bloods would you do | could it be glandular fever | how do i work up the fever
  answer: Check a blood count and film, CRP and liver tests, with glandular fever and HIV tests. If the fever is confirmed and continues, add blood cultures and urine testing, and examine his throat, nodes, heart and abdomen.
- asks: did the antibiotics clear a pneumonia already | could it be partly treated | is this just a post infectious cough
  answer: A small pneumonia could have cleared, though shadowing usually lags behind recovery, so a substantial recent one is unlikely. Cough often lingers for weeks after infection, but continuing fever isn't part of that and needs explaining.
- asks: has he been abroad | could it be from vaping or birds | what else should i ask him
  answer: The history doesn't mention travel or exposures. Ask about recent trips, tuberculosis contacts, birds, mould, vaping, injected drugs and sexual health; fever after travel to a malarial area needs a malaria test the same day.
- asks: could it be pcp | what if hes immunocompromised | he desaturates when he walks
  answer: Pneumocystis can cause weeks of fever and dry cough with a normal film, and may be the first sign of HIV. Breathlessness or saturations that fall on walking would need same-day assessment, an HIV test and CT.
- asks: could it be endocarditis | is the fever the antibiotic itself | might the source be outside the chest
  answer: The fever may well arise outside the chest, from the sinuses, teeth, urine or a drug reaction. Endocarditis is rare, but a murmur or injected drug use calls for three sets of blood cultures before any more antibiotics.
- asks: when should i see him again | when do i refer him | how long is too long for this cough
  answer: Review him within a week with his results, or sooner if he worsens. Unexplained fever for three weeks, a cough beyond eight weeks, weight loss or haemoptysis needs referral, despite the normal film.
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
- asks: whats the edge over the right base | is that a pneumothorax or a fold | what are the curved shadows at the bases
  answer: Those are folds of chest wall soft tissue. The edge continues below the dome, and vessels run past it, so it isn't in the lung or the pleura.
  shows: a fold of chest wall soft tissue on the right
- asks: why didnt the antibiotics work | should i try a different antibiotic | is it resistant
  answer: Antibiotics do nothing for a viral cough, which is the usual reason. Look for another diagnosis before giving a second course.
