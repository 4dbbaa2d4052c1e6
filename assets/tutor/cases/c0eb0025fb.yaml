# Male, 60. Long-term smoker with a worsening cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4071109195
answers:
- asks: what do i do next | which tests does he need | how do i manage his cough
  answer: Ask about duration, haemoptysis, weight and hoarseness, examine for clubbing and nodes, and arrange spirometry and a blood count. Offer help to stop smoking, and request CT if the change in his cough persists unexplained.
- asks: is this urgent | does he need a two week wait | should i refer despite a normal film
  answer: Nobody needs ringing tonight, but unexplained haemoptysis at his age needs a suspected cancer referral whatever the film shows. Weight loss, clubbing, raised platelets or a persistently worsening cough also justify urgent CT or referral.
- asks: does he need a ct | should i repeat the xray | when do i review him
  answer: Review him in three or four weeks, and arrange CT if the cough is no better, rather than repeating the film. Don't wait that long if he has any warning signs.
- asks: what do i tell him | he asks if he has the all clear | how do i explain the result
  answer: 'You could say: "Your X-ray looks normal, which is good, but it can miss small problems. If the cough hasn''t settled in three weeks, or you see blood, we''ll arrange a scan. Stopping smoking would help, and we can support you."'
- asks: so why is he coughing | whats the differential | what is the likeliest cause
  answer: Smoking-related chronic bronchitis or COPD is probably the cause, perhaps with a recent infection. Reflux, asthma, an ACE inhibitor and bronchiectasis are alternatives, and a cancer too small or central to see must stay in mind.
- asks: does this rule out lung cancer | how often does an xray miss a tumour | what could be hiding
  answer: A normal film doesn't rule out lung cancer, and about a fifth are missed on the first one. Small tumours and those in a central airway, at the apex or behind the heart are the usual culprits.
- asks: whats the patch under the left clavicle | is that an apical nodule | convince me that isnt a tumour
  answer: The irregular patch is calcified cartilage at the end of the left first rib. You can trace the rib round into it, and old films or an apical view would settle any remaining doubt.
  shows: calcified first costal cartilage on the left
- asks: why is it only on the left | shouldnt the cartilage be symmetrical | why has the rib calcified
  answer: The first costal cartilages calcify with age and often do so unequally, so a more obvious patch on one side is normal. It causes no symptoms and has nothing to do with his cough.
  shows: calcified first costal cartilage on the left
- asks: could it be copd | is there emphysema | are the lungs overinflated
  answer: His lungs are well inflated, with no emphysema reported, but mild or moderate COPD often gives a normal film. Diagnose it by spirometry, looking for a ratio below 0.7 after a bronchodilator.
- asks: could it be an infection | should i give antibiotics | is there any pneumonia
  answer: There is no pneumonia on the film. Antibiotics are worthwhile only if he is systemically unwell or has an exacerbation with purulent sputum, and repeated courses shouldn't delay investigation of a persisting cough.
- asks: could it be tb | is that old tuberculosis at the apex | should i send sputum
  answer: The patch near the left apex is rib cartilage rather than tuberculosis, and the lungs are clear. Send sputum for mycobacteria if he has a prolonged productive cough with sweats, weight loss or exposure.
  shows: calcified first costal cartilage on the left
- asks: is the right hilum enlarged | whats the thick shadow beside the right heart | could that be a hilar mass
  answer: That shadow is the normal right lower lobe artery. It tapers and branches as it descends, whereas a hilar mass would be rounded, add density and fail to divide into vessels.
  shows: the normal right lower lobe artery
- asks: is that free air under the left dome | whats the thin gas on the left | is the stomach bubble normal
  answer: The thin pocket under the left dome is the normal gastric bubble, which flattens when it holds little gas. It has stomach wall as well as diaphragm above it, and needs no action.
  shows: a thin gastric bubble
- asks: could it be heart failure | is the heart ok | might the cough be cardiac
  answer: His heart is normal in size and the lungs and pleura are clear, so failure is unlikely. Check an ECG and natriuretic peptide if he also has breathlessness lying flat or swollen ankles.
- asks: could it be his tablets | what about reflux | is it an ace inhibitor cough
  answer: An ACE inhibitor or reflux can cause a persistent cough with a normal film, and the history doesn't list his medicines. Address either if present, but set a review date so that a cancer isn't overlooked.
- asks: could it be bronchiectasis | what about early fibrosis | what if i hear crackles
  answer: Mild bronchiectasis and early fibrosis can both be invisible on a film. Daily purulent sputum, recurrent infections, persistent crackles or clubbing should prompt thin-section CT.
- asks: is he eligible for lung screening | should he have a low dose ct | can screening cover this
  answer: People aged 55 to 74 who have ever smoked are offered lung screening assessment where the programme runs, so he may qualify. Screening is for those without symptoms, though, and his worsening cough needs a diagnostic pathway.
- asks: how do i help him quit | is it worth stopping at 60 | will the cough improve if he stops
  answer: Stopping at 60 still adds years of life and usually eases the cough within months. Refer him to a stop smoking service and offer varenicline, cytisinicline or combined nicotine replacement, and don't let a normal film reassure him into continuing.
- asks: why can i see vessels through the heart | is the area behind the heart clear | is the film good enough
  answer: Vessels seen through the heart are normal, and show that the film is well penetrated and the left lower lobe contains air. That makes this a good film for checking a place where tumours often hide.
- asks: how do i check a smokers film | where do cancers get missed | how do i tell rib from nodule next time
  answer: Compare the apices and hila side by side, then look behind the heart and through the domes. For anything beneath the inner clavicle, trace the first rib round to it before deciding that it lies in the lung.
  shows: calcified first costal cartilage on the left
