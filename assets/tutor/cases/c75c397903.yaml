# Female, 29. Suddenly unwell on the ward after abdominal surgery, with a fast pulse. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1946568182
answers:
- asks: what do i do next | how do i manage her right now | which tests should i send
  answer: Assess her airway, breathing and circulation, get intravenous access and give fluid if she is underperfused. Do an ECG, a gas with lactate and haemoglobin, blood count, cultures and crossmatch, and examine her abdomen, drains and calves.
- asks: how urgent is this | who do i call | can i relax as the xray is normal
  answer: Sudden deterioration after surgery is an emergency, whatever the film shows. Call the surgical registrar and critical care outreach now, and put out an emergency call if she is hypotensive or drowsy.
- asks: does she need a ct | should i repeat the xray | what imaging comes next
  answer: Contrast CT is next if she is stable enough, often combining pulmonary angiography with the abdomen and pelvis. Another chest film adds little, and an unstable patient with suspected bleeding may need theatre instead.
- asks: what do i tell her | how do i explain whats happening | she is frightened what do i say
  answer: 'You could say: "Your chest X-ray is clear, but your pulse is fast and we need to find out why quickly. We''re checking for bleeding, infection and clots. A senior doctor is coming, and you may need a scan."'
- asks: so why is she tachycardic | whats the differential | what makes someone suddenly unwell post op
  answer: Bleeding, a leak with sepsis, and pulmonary embolism are the three to exclude first. Pain, dehydration, arrhythmia, urinary retention and a drug reaction are other causes, but don't settle on them too early.
- asks: what can this film miss | does a normal xray exclude anything | what has the film ruled out
  answer: The film excludes a sizeable pneumothorax, lobar collapse and obvious pneumonia or oedema. It can't exclude embolism, abdominal bleeding, a leak or early sepsis, which are the most dangerous possibilities for her.
- asks: could it be a pe | does she need a ctpa | should i send a d dimer
  answer: Embolism is a leading possibility, and a normal film is typical. Recent surgery and a fast pulse make a D-dimer unhelpful, so request CT pulmonary angiography if nothing else clearly explains her deterioration.
- asks: should i start heparin | can i anticoagulate before the scan | is it safe to treat for a clot
  answer: Don't give treatment-dose anticoagulation until a senior has considered bleeding, which can look exactly like embolism after surgery. Aim for immediate CT, and agree any interim treatment with her surgeon.
- asks: could she be bleeding | does a normal hb exclude a bleed | what if her blood pressure is fine
  answer: Bleeding is a real possibility, and a young woman can keep a normal blood pressure and initial haemoglobin despite major loss. Look for pallor, cold hands, distension and bloody drains, and crossmatch now.
- asks: could it be a leak | doesnt no free gas exclude perforation | is this abdominal sepsis
  answer: A leak remains possible, since many produce no visible free gas, and tachycardia is often the first sign. She needs surgical review and CT, with prompt antibiotics if she looks septic.
- asks: is that consolidation at the bases | why are the lower zones grey | could it be pneumonia
  answer: The grey lower zones are her breasts overlying normal lung. Vessels and both domes stay sharp through the haze, and its curved edges run outside the ribs, none of which would fit consolidation.
  shows: the right breast shadow
- asks: could the haze be effusions | is it pulmonary oedema | is she overloaded
  answer: There is no effusion or oedema, as the domes are clear, the vessels sharp and the heart normal in size. The haze is breast tissue, and shouldn't put you off giving fluid if she needs it.
  shows: the left breast shadow
- asks: is that free air under the left dome | whats the big gas pocket | is her stomach dilated
  answer: The pocket is the gastric bubble, rounded with a wall above and contents below. If she is also distended, hiccuping or vomiting, consider acute gastric dilatation and ask the surgeon about a nasogastric tube.
  shows: the gastric bubble
- asks: what are the clips | what operation did she have | did they take her spleen or kidney
  answer: The left upper abdominal clips could follow gastric, splenic, pancreatic, adrenal or kidney surgery, and the history doesn't say which. Read the operation note, because it tells you what might be bleeding or leaking.
  shows: clips in the left upper abdomen
- asks: whats the dot near the right hilum | is that a nodule | could the round spot be a clot
  answer: The dot is a normal vessel seen end-on, about as wide as its neighbours. Clots inside pulmonary arteries can't be seen directly on a plain film, so it says nothing about embolism.
  shows: a vessel seen end-on near the right hilum
- asks: could it be an arrhythmia | is it svt or af | should i give a beta blocker
  answer: Get a twelve-lead ECG, since a sudden fast pulse can be supraventricular tachycardia or atrial fibrillation. If it is sinus tachycardia, don't slow it with drugs, because it is probably compensating for something serious.
- asks: could it just be pain or anxiety | is she simply dehydrated | might it be a panic attack
  answer: Pain, anxiety and dehydration all raise the pulse, but are unsafe explanations for becoming suddenly unwell after surgery. Treat them while you exclude bleeding, sepsis and embolism, and reassess her frequently.
- asks: is there a pneumothorax | could she have aspirated | what about atelectasis
  answer: The lungs are clear, with no pneumothorax or atelectasis reported. Aspiration can take several hours to appear, so repeat the film if she has vomited and then develops a cough or needs oxygen.
- asks: could it be anaphylaxis | might a drug have done this | what about a transfusion reaction
  answer: Check what she was given just before she deteriorated, and stop any suspect infusion or blood. Wheeze, airway swelling or sudden hypotension after a drug, with or without a rash, needs intramuscular adrenaline immediately.
- asks: how do i tell breast from lung shadowing | how do i avoid overcalling the bases | tips for hazy lower zones
  answer: Follow the edge of the haze, and see whether it leaves the rib cage. Then look through it, because sharp vessels and a sharp diaphragm mean that the lung behind is full of air.
  shows: the right breast shadow
