# Female, 35. Chest tightness and breathlessness since this morning. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 250483987
answers:
- asks: what do i do next | how should she be managed | can she go home
  answer: Keep her in for assessment, with observations, an ECG, controlled oxygen if hypoxic and bronchodilators if wheezy. Find her old films today, and get CT before any drainage if the lucency is new or nothing is available to compare.
- asks: how urgent is this | who do i call | does ct need doing tonight
  answer: Sudden breathlessness with lungs like these needs senior review now and a call to the respiratory team. Get CT the same day, including out of hours, if old films can't show that the space is unchanged.
- asks: what follow up does she need | does she need lung function tests | should she be seen in clinic
  answer: She needs respiratory follow-up with thin-section CT, lung function including gas transfer, and an alpha-1 antitrypsin level, unless already done. Help her stop any smoking, and tell her to ring 999 for sudden pain or breathlessness.
- asks: what do i tell her | how do i explain the bulla to the patient | she is asking if her lung has collapsed
  answer: 'You could say: "There''s a large air pocket in your right lung, which looks more like a cyst than a collapse. We''ll compare your earlier pictures and may do a scan today, so that we choose the safest treatment."'
- asks: why would a 35 year old have bullae | what caused this | isnt she too young for emphysema
  answer: At 35, think of lymphangioleiomyomatosis, alpha-1 antitrypsin deficiency, Langerhans cell histiocytosis, or heavy tobacco or cannabis smoking. The history doesn't say which applies, and CT is the best way to separate them.
- asks: does the bulla explain her symptoms | why is she suddenly breathless today | whats causing the chest tightness
  answer: A long-standing bulla doesn't by itself explain symptoms that began this morning. Look for bronchospasm, infection, embolism or a small pneumothorax, which can be hard to see and poorly tolerated in lungs like hers.
- asks: whats the differential | what else could the black space be | other causes of big lacy lungs
  answer: The space is most likely a bulla, with a loculated pneumothorax the important alternative. The background could be emphysema or a diffuse cystic disease such as lymphangioleiomyomatosis or Langerhans cell histiocytosis.
  shows: a large bulla in the overinflated right lung
- asks: why isnt it a pneumothorax | how do i tell bulla from pleural air | convince me the lung isnt down
  answer: The wall bows towards the hilum and curls back underneath, enclosing a rounded space, whereas a pneumothorax edge usually parallels the ribs. Previous surgery can loculate pleural air, though, so old films or CT must confirm it.
  shows: a large bulla in the overinflated right lung
- asks: should i put a drain in | can i aspirate it | what happens if you needle a bulla
  answer: Don't drain or aspirate this space while she is stable. Puncturing a bulla can create a pneumothorax and a lasting air leak, so get old films or CT and a respiratory opinion first.
  shows: a large bulla in the overinflated right lung
- asks: could it be lam | is this lymphangioleiomyomatosis | is it a cystic lung disease
  answer: Lymphangioleiomyomatosis is a strong possibility in a woman of 35 with large, lacy lungs and probable earlier apical surgery. CT would show thin-walled round cysts throughout both lungs; also ask about tuberous sclerosis and kidney tumours.
  shows: an overinflated left lung with a fine lacy pattern
- asks: could it just be asthma | is this an asthma attack | should i give nebs
  answer: Asthma can cause tightness and overinflation, but not a bulla or a lacy lung texture. Give bronchodilators if she is wheezy, while still looking for pleural air and the underlying lung disease.
- asks: could she have a pe | do i need a ctpa | what about a clot
  answer: Embolism remains possible with sudden breathlessness, and this film can't exclude it. Assess her Wells score and pregnancy status, and if she needs a CT pulmonary angiogram it will settle the nature of the air space too.
- asks: is it a cavity or abscess | could this be tb | is the bulla infected
  answer: An abscess or tuberculous cavity usually has a thick wall and surrounding shadowing, while this space is empty with a thin wall. A new fluid level with fever would suggest that the bulla had become infected.
  shows: a large bulla in the overinflated right lung
- asks: whats the fine line at the right apex | why has she got staples | what operation did she have
  answer: The fine line is probably a row of staples from an earlier bullectomy, pneumothorax operation or biopsy. The history doesn't say, so ask her; the old notes may already give her diagnosis.
  shows: a fine staple line at the right apex
- asks: why is the right angle blunt | is that an effusion | does the right corner need tapping
  answer: The blunt right angle is either a little fluid or pleural scarring, and probable earlier surgery makes scarring plausible. Old films or ultrasound will tell, and it shouldn't be tapped on this appearance alone.
  shows: a blunt right costophrenic angle, from fluid or scarring
- asks: whats the lacy pattern | is the mesh at the right base fibrosis | why do the lungs look net like
  answer: The fine mesh is probably the overlapping walls of many small cysts or emphysematous spaces. Ordinary fibrosis shrinks the lungs, whereas hers are overinflated, which points towards cystic or obstructive disease.
  shows: fine reticulation in the right lower lung
- asks: is it under tension | what if she suddenly deteriorates | shouldnt the mediastinum be shifted
  answer: Her mediastinum is central, and a bulla often causes no shift, but tension is judged at the bedside. If she becomes shocked or severely hypoxic with one silent side, call for emergency help and treat for tension pneumothorax.
- asks: can she fly | is scuba diving allowed | is it safe for her to travel
  answer: She shouldn't fly until a pneumothorax is excluded and the respiratory team has assessed her, because trapped gas expands at altitude. Scuba diving should be avoided permanently with a bulla or cystic lungs.
- asks: can the bulla be removed | will she need surgery | does it go away by itself
  answer: A bulla won't usually go away, and surgery is considered when it is very large, compresses useful lung or causes recurrent pneumothorax. With disease in both lungs she may gain less, so CT and lung function come first.
  shows: a large bulla in the overinflated right lung
- asks: how do i spot a bulla next time | any tips so i dont drain one | what should i check in a black area
  answer: Follow the line all the way round before naming it. A wall that curls back to enclose a rounded space suggests a bulla, especially when the rest of the lungs are abnormal, and old films are your best check.
  shows: a large bulla in the overinflated right lung
