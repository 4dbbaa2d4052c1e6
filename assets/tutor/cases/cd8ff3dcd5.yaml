# Female, 45. Tired and short of breath during a course of intravenous treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1013508401
answers:
- asks: could it be endocarditis | should i take blood cultures | what if she has a fever
  answer: Endocarditis is possible with a long-term line, and a leaking valve can enlarge the heart. With fever or a new murmur, take three sets of cultures and arrange an urgent echocardiogram; if she is septic or on chemotherapy, don't delay antibiotics.
- asks: what is her iv treatment | does she have cancer | why has she got a picc
  answer: The history doesn't say what she is being treated for. A PICC is used for weeks of chemotherapy, antibiotics or feeding, so read her drug chart, looking especially for anthracyclines, trastuzumab and immunotherapy, which can harm the heart.
  shows: a left arm PICC with its tip in the lower superior vena cava
- asks: will her heart recover | is the damage permanent | whats her outlook
  answer: Her outlook depends on the cause, which isn't yet known. Enlargement from anaemia or pericardial fluid usually reverses with treatment, as weakness from trastuzumab often does, while anthracycline damage recovers best when it is treated early.
  shows: an enlarged heart
- asks: what if the echo shows a weak ventricle | how would cardiomyopathy be treated | does she need a cardiologist
  answer: A weak ventricle needs prompt cardiology review and standard heart failure drugs, such as an ACE inhibitor and a beta blocker. Diuretics are only for congestion, and her specialists should agree together whether the intravenous treatment can continue.
- asks: how do i check for tamponade at the bedside | what is pulsus paradoxus | what would the ecg show
  answer: Look for a fast pulse, raised neck veins and a systolic pressure that falls by more than 10 mmHg on breathing in. Small or alternating ECG complexes support tamponade, and any suspicion needs an echocardiogram immediately.
- asks: can i give her iv fluids | is it safe to transfuse her | should i fluid restrict
  answer: Her lungs aren't congested, so necessary fluid or blood can be given, but slowly and with reassessment until her heart function is known. Record her weight and fluid balance, and stop for review if she becomes more breathless.
- asks: how do i measure the ratio | whats her cardiothoracic ratio | how big is too big
  answer: Divide the widest span of the heart by the widest span inside the ribs, on a PA film. Hers is about three fifths, clearly above the usual limit of one half, with the left border close to the ribs.
  shows: an enlarged heart
- asks: could it be pneumonitis or pcp | does this rule out infection | what if her sats drop on walking
  answer: No consolidation is seen, but early drug pneumonitis and pneumocystis can be invisible on a film. A dry cough, fever or saturations that fall on walking would call for CT, whatever the echocardiogram shows.
- asks: could it be a mediastinal mass | is it just fat or breast shadow | how do i know thats all heart
  answer: The shadow has the rounded outline of a large heart, whereas a mass usually makes a separate bulge and fat is paler. Overlying soft tissue greys the bases but doesn't widen the heart, and an echocardiogram will confirm it.
  shows: an enlarged heart
- asks: what next for her | does she need an echo | what tests would you do
  answer: Compare old films, and arrange an echocardiogram if the enlargement is new. Add an ECG, BNP, a blood count and thyroid function.
- asks: how urgent is it | does she need admitting | should i call someone
  answer: Tell her team today. It is urgent if her pulse is fast, her blood pressure low or her neck veins raised, which would suggest tamponade.
- asks: could it be from chemo | why is her heart big at 45 | what caused it
  answer: The history doesn't name her treatment. Some chemotherapy weakens heart muscle, and anaemia, pericardial fluid and endocarditis are other causes to consider in someone with a line.
- asks: could it be a pericardial effusion | is it fluid round the heart | is it tamponade
  answer: It could be pericardial fluid, as a film can't tell pericardial fluid from a dilated heart. Rapid enlargement with clear lungs favours fluid, and an echocardiogram settles it.
- asks: is she in heart failure | is there any oedema | does she need diuretics
  answer: There is no oedema or effusion, so the film doesn't show failure. The heart can still be weak with clear lungs, which BNP and an echocardiogram would reveal.
- asks: why are the bases grey | is that consolidation or fluid | are the lower zones ok
  answer: The bases look grey because of overlying soft tissue and a modest breath. The angles are clear, and there is no consolidation.
- asks: could it just be a poor breath | is it really enlarged | can i trust the size
  answer: The breath is modest, but a heart three fifths as wide as the chest on a PA film is beyond what that explains.
  shows: an enlarged heart
- asks: is the picc ok | why does the line cross the midline | could the line have caused it
  answer: The PICC crosses in the left brachiocephalic vein and ends in the lower superior vena cava, which is correct. A tip within the heart can, rarely, cause pericardial fluid, but this one isn't there.
  shows: a left arm PICC with its tip in the lower superior vena cava
- asks: does it explain her symptoms | could it be a pe or anaemia | why is she breathless
  answer: A weak heart or pericardial fluid would explain them. So would anaemia or an embolism, both common during intravenous treatment, so check for those too.
- asks: what do i tell her | how do i explain it | should she stop her treatment
  answer: 'You could say: "Your heart looks larger than usual, though your lungs are clear. A heart scan will tell us why." Her own team decides whether to pause the treatment.'
- asks: what are the bumps on the spine | are those bone mets | is the spine normal
  answer: Those are osteophytes on the lower thoracic spine, from ordinary wear.
  shows: osteophytes on the lower thoracic spine
