# Male, 75. Mild cough after several days in bed. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1967379795
answers:
- asks: what do we do for him | how is this treated | does he need physio
  answer: Get him sitting out and walking, with regular deep breaths and enough pain relief and fluids. Check his temperature and saturations, and ask for physiotherapy if he is weak or struggling to clear sputum.
- asks: how urgent is this | do i need to call anyone | can he go home
  answer: Minor atelectasis needs no urgent call and isn't a reason for admission. Seek same-day review if he develops fever, confusion, breathlessness or low saturations, and make sure that he can move about safely.
- asks: does he need a repeat film | should we ct it | what follow up
  answer: These streaks need neither CT nor a routine repeat if his cough settles. Image again if it lasts beyond three weeks, or he coughs blood or loses weight, particularly if he has smoked.
- asks: what do i tell him | how do i explain this to his family | he asks if its pneumonia
  answer: 'You could say: "There''s no sign of pneumonia. A few small strips at the bottom of your lung have flattened, probably from lying in bed. Sitting up, walking and deep breaths should open them; tell us if you become feverish or breathless."'
- asks: why has he got atelectasis | is it from lying in bed | what caused the streaks
  answer: Several days in bed are the probable cause. Lying down pushes the diaphragm up and makes breathing shallow, so small basal airways close and the strips of lung beyond them lose their air.
  shows: linear atelectasis just above the left hemidiaphragm
- asks: does it explain the cough | why is he coughing | whats the differential
  answer: Retained secretions may cause both the streaks and a mild cough, but the atelectasis itself is probably incidental. A viral infection, reflux, minor aspiration, airways disease and ACE inhibitors are other explanations.
- asks: could it be pneumonia | does he need antibiotics | how do i tell it from consolidation
  answer: Thin, flat streaks are atelectasis, whereas pneumonia is patchy or confluent, so the film doesn't call for antibiotics. Older people may have little fever, so reassess if he becomes confused, breathless or off his food.
  shows: linear atelectasis just above the left hemidiaphragm
- asks: could it be a pe | hes been immobile so what about a clot | should i do a d-dimer
  answer: Days in bed raise his risk of embolism, which can cause basal bands, but a mild cough alone doesn't suggest it. Check his legs, pulse and saturations, and use the Wells score if anything is amiss.
- asks: could he be aspirating | does he need a swallow assessment | is it from reflux
  answer: Minor aspiration is common in older people confined to bed, although there is no consolidation here. Ask whether he coughs with meals or has a wet voice, and if so arrange a swallowing assessment.
- asks: is it heart failure | are those kerley lines | is there an effusion
  answer: The heart is normal in size and there is no sizeable effusion, so failure is unlikely. These streaks skim the dome, whereas septal lines are short, fine and meet the side wall on both sides.
  shows: linear atelectasis just above the left hemidiaphragm
- asks: could it be scarring | is this fibrosis | will the lines go away
  answer: An old scar can look identical, and only an earlier or later film separates the two. Fibrosis usually forms a fine net at both bases with persistent crackles, rather than a few flat bands.
  shows: linear atelectasis just above the left hemidiaphragm
- asks: could it be cancer | is something blocking an airway | at 75 should i worry about a tumour
  answer: Minor basal streaks with normal hila don't suggest a tumour, which more often collapses a whole segment or lobe. A persistent cough, haemoptysis or weight loss would still justify CT at his age.
- asks: is the left lower lobe collapsed | how much lung is affected | why only subsegmental
  answer: Only small strips of lung are airless. Collapse of the lower lobe would give a dense triangle behind the heart and draw the mediastinum to the left, and neither is present.
  shows: linear atelectasis just above the left hemidiaphragm
- asks: why are the upper zones so dark | is this emphysema | does he have copd
  answer: The rather dark upper zones may reflect emphysema, or simply his build and the exposure. Ask about smoking and breathlessness and arrange spirometry if relevant, since a film can't diagnose COPD.
  shows: a rather lucent right upper zone
- asks: is there a pneumothorax | are those bullae at the top | why so few markings at the apices
  answer: Both upper zones are somewhat lucent, but there is no pleural edge, so this isn't a pneumothorax. Darkness on both sides is more likely to be thin soft tissues or emphysema.
  shows: a rather lucent left upper zone
- asks: whats at the inner right base | is the right side affected too | streaks beside the right heart
  answer: The slight streaking at the inner right base may be a little more atelectasis, or just crowded vessels. There is no consolidation, and it needs nothing beyond the same deep breathing and mobilisation.
  shows: slight streaking at the inner right base
- asks: why is the left dome fuzzy | is that a silhouette sign | why is the diaphragm blurred
  answer: The outer left dome is blurred because strips of airless lung lie directly against it, removing the air that outlines it. That is a small silhouette sign, and doesn't have to mean pneumonia.
  shows: linear atelectasis just above the left hemidiaphragm
- asks: why was he in bed | does the reason for immobility matter | does he need clot prophylaxis
  answer: The history doesn't say, and the reason may matter more than the film. Look for infection, a fall, pain or a stroke, and assess his risk of thrombosis and pressure damage while he is immobile.
- asks: could it turn into pneumonia | how do we stop it getting worse | how long until it clears
  answer: Atelectasis usually clears within days of getting up, but continued immobility and retained sputum can lead to pneumonia. Sitting upright for meals, mouth care, walking and avoiding sedatives all reduce that risk.
- asks: how do i spot it next time | isnt this basically normal | i missed the streaks
  answer: 'Trace both domes and compare them: the right is a clean curve, while the outer left is fuzzy with flat streaks above it. It is a minor finding, and the important thing is not to call it pneumonia.'
  shows: linear atelectasis just above the left hemidiaphragm
- asks: is there a small effusion | why is the left diaphragm fuzzy | is that fluid at the base
  answer: The outer left dome looks fuzzy because strips of airless lung lie against it. Fluid would usually fill in the angle with an upward curve, and no sizeable effusion is seen on this film.
  shows: linear atelectasis just above the left hemidiaphragm
- asks: could it be fibrosis | is this asbestos related | what if i hear basal crackles
  answer: Fibrosis gives a fine net of lines in small lungs, whereas he has a few flat streaks in well-inflated ones. Crackles from atelectasis tend to clear after coughing; persistent fine crackles or clubbing would justify CT.
  shows: linear atelectasis just above the left hemidiaphragm
- asks: how long does it take to clear | is the damage permanent | will the lung reopen
  answer: Atelectasis like this usually reopens within days of his getting up and breathing deeply, and leaves no damage. A line that stays unchanged for months is a small scar, which is also harmless.
  shows: linear atelectasis just above the left hemidiaphragm
- asks: would physio or nebs help | what breathing exercises should he do | does he need oxygen
  answer: Sit him out, walk him, and have him take a few slow, deep breaths and a cough every waking hour. Physiotherapy helps if he can't clear sputum; streaks this small shouldn't need oxygen, so low saturations need another explanation.
- asks: does it even matter | how urgent is it | does he need a follow up film
  answer: It is minor, and needs no call. Repeat the film only if the cough persists.
