# Male, 60. A former smoker with a cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4218195070
answers:
- asks: what do we do next | does he need a ct | how is the nodule worked up
  answer: Look for earlier films, and arrange a chest CT unless they show long-term stability. CT will confirm whether the nodule is real and in the lung, and its size and appearance then decide the rest.
  shows: a very faint small nodule in the outer right upper zone
- asks: how urgent is this | is it a two week wait | does he need admitting
  answer: He needs no admission, but a possible nodule in a former smoker with a cough warrants an urgent CT through the suspected lung cancer pathway. Request it today and make sure that someone chases the result.
- asks: can we just repeat the xray | why not a film in six weeks | would an apical view do
  answer: A repeat film is unreliable for something this faint, since a slight change in position could hide it and falsely reassure you. CT answers the question in one step.
- asks: what do i tell him | he asks if its cancer | how do i explain the smudge
  answer: 'You could say: "There''s a very faint spot on your right lung. Most small spots are harmless, and it may only be overlapping ribs. Because you used to smoke, I''d like a CT scan to make sure it isn''t an early cancer."'
- asks: is it cancer | how likely is malignancy | how worried should i be
  answer: Most small nodules are benign, but his age, smoking history and the upper lobe site all raise the risk. The film can't decide; after CT, the Brock model estimates the chance of cancer.
  shows: a very faint small nodule in the outer right upper zone
- asks: whats the differential | what else could it be | could it be a scar
  answer: The possibilities are overlapping shadows, a bone island in a rib, a scar or granuloma, a small inflammatory patch and an early lung cancer. CT separates most of these immediately.
  shows: a very faint small nodule in the outer right upper zone
- asks: does it explain his cough | why is he coughing then | is the nodule incidental
  answer: A small peripheral nodule is unlikely to cause a cough, so it is probably incidental. Consider COPD, asthma, reflux, postnasal drip, an ACE inhibitor or recent infection, and let the CT check the central airways.
- asks: isnt it just crossing ribs | convince me its real | could it be a bone island
  answer: Overlap of two ribs makes a patch with straight sides, confined to the bones. This smudge is rounded and spills just beyond the lower edge of the posterior rib, so it can't safely be dismissed.
  shows: a very faint small nodule in the outer right upper zone
- asks: could it be tb | is it an old granuloma | is it calcified
  answer: An old granuloma is possible in the upper zone, but a calcified one would be strikingly white for its size, and this is faint. Send sputum if he has fever, sweats, weight loss or exposure to tuberculosis.
  shows: a very faint small nodule in the outer right upper zone
- asks: could it be infection | should i give antibiotics | is it early pneumonia
  answer: There is no consolidation, and a tiny smudge alone doesn't justify antibiotics. Treat if he has clinical signs of bacterial infection, but arrange the CT regardless, unless old films show stability.
- asks: could it be a metastasis | is it a secondary | are there other nodules
  answer: A solitary metastasis is unlikely without a known cancer, and the history mentions none. The lungs are otherwise clear, so if this proves malignant an early lung primary is more probable.
- asks: whats at the right base | are those markings abnormal | i picked the lower zone shadow
  answer: The prominent markings at the right base are normal vessels. Where vessels overlap the front end of a rib they can imitate a patch or nodule, but you can trace them through it.
  shows: vessels overlapping an anterior rib end
- asks: whats the shadow beside the right heart | is that a mass in the cardiophrenic angle | does the fat pad matter
  answer: The smooth shadow in the angle between the heart and right dome is fat. It is common and harmless, and is unrelated to either the cough or the upper zone nodule.
  shows: fat in the right cardiophrenic angle
- asks: are the lungs hyperinflated | does he have copd | should he have spirometry
  answer: The lungs are large, which in a former smoker may reflect COPD or just a deep breath. Spirometry is needed to diagnose it, and is worthwhile anyway because of his cough.
- asks: what happens after the ct | how long is nodule surveillance | what size needs follow up
  answer: Under British guidance, solid nodules below five millimetres usually need no follow-up, and slightly larger ones have interval CT. From eight millimetres, a high risk score leads to PET-CT and perhaps biopsy or removal.
- asks: does he need a biopsy | should he have a pet scan | would bronchoscopy help
  answer: Biopsy and PET-CT are premature until CT confirms and measures the nodule. PET is unreliable for very small or ground-glass lesions, and ordinary bronchoscopy wouldn't reach something so peripheral.
- asks: what if its on an old film | how long stable is safe | why look for previous xrays
  answer: A solid nodule unchanged for at least two years is very likely benign. Be cautious with one this faint, since ground-glass cancers grow slowly and films measure them poorly; if comparison is doubtful, scan him.
- asks: he stopped smoking so is he still at risk | does quitting remove the risk | do pack years matter
  answer: Stopping lowers the risk of lung cancer steadily, but it stays above that of a never-smoker for decades. Ask how much he smoked, when he stopped, and about asbestos and family history.
- asks: if its cancer is it curable | what treatment would he have | whats the outlook
  answer: A small peripheral lung cancer without spread is often cured by keyhole surgery or stereotactic radiotherapy. That is why such a faint finding is worth pursuing, even though it may prove to be nothing.
- asks: how would i ever spot that | i cant see the nodule | is it bad that i missed it
  answer: This is very subtle, and experienced readers miss such nodules. Compare each rib crossing in the upper zones with its partner on the other side, then magnify any that looks whiter or rounder.
  shows: a very faint small nodule in the outer right upper zone
- asks: so why is he coughing | could the cough be copd or reflux | what do i do about his cough
  answer: His large lungs and past smoking make COPD worth testing for with spirometry. Reflux, asthma, postnasal drip and ACE inhibitors are other common causes, and the CT will also look for a hidden airway lesion.
- asks: would i be blamed for missing this | would most people see it | is it fair to expect me to find that
  answer: This nodule is very faint, and experienced readers miss ones like it where ribs cross. The safeguards are to check the formal report and to pursue a persistent cough in a former smoker even after a normal film.
  shows: a very faint small nodule in the outer right upper zone
- asks: how do i spot it next time | how do i stop missing small ones | its so faint
  answer: Compare the two sides space by space, and stop at anything round that doesn't branch. Zooming and inverting both help.
- asks: would it need a biopsy or pet | what if the ct confirms it | could it be removed
  answer: That depends on its size. Small ones are followed with CT, and larger ones go to PET, a biopsy or removal.
