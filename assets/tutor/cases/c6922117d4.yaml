# Female, 51. Upper abdominal pain and a low fever during chemotherapy. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2095751867
answers:
- asks: what should i do now | how do we manage her | what tests does she need
  answer: Treat fever during chemotherapy as neutropenic sepsis until the count is known, with line and peripheral cultures and prompt antibiotics. Examine the abdomen and send liver tests, lipase and lactate; the atelectasis needs only analgesia and deep breathing.
- asks: how urgent is this | do i ring oncology tonight | can she go home
  answer: She needs emergency assessment in hospital and a call to acute oncology now, even with a low fever. Involve the surgeons if the abdomen is tender or guarded; the mild film findings shouldn't reassure you.
- asks: should i give antibiotics | wait for the neutrophils first | its only a low grade temp
  answer: Give broad-spectrum antibiotics within the hour if neutropenic sepsis is suspected, without waiting for the count. Chemotherapy, steroids and paracetamol can blunt a fever, so a modest temperature may hide serious infection.
- asks: does she need a repeat xray | what follow up imaging | should we ct the chest
  answer: Repeat the film if the fever persists, looking again at the right upper zone. If she is neutropenic and not responding, or develops respiratory symptoms, chest CT is more sensitive.
- asks: what do i tell her | how do i explain the xray | she asks if its spread
  answer: 'You could say: "The X-ray shows small creases at the bottom of the lungs, probably from shallow breathing. A temperature during chemotherapy can be serious, so we''ll start antibiotics now and find out why your tummy hurts."'
- asks: why has she got atelectasis | what caused the bands | is it from the abdominal pain
  answer: Upper abdominal pain is probably stopping her from breathing deeply, so strips of basal lung have deflated. Inflammation beneath the diaphragm can do the same, making the bands a possible clue to an abdominal problem.
  shows: linear atelectasis at the left base
- asks: does this explain her pain and fever | whats the differential | where is the fever coming from
  answer: These thin bands explain neither the pain nor the fever. Consider biliary infection, pancreatitis, ulcer disease, neutropenic enterocolitis, liver or splenic disease and line infection, as well as pneumonia too early to see.
- asks: could it be pneumonia | why isnt this consolidation | is the left base infected
  answer: Thin curved bands parallel to the dome are typical of atelectasis rather than pneumonia, which is patchier and fluffier. Infection can look very slight in neutropenia, however, so the film doesn't exclude it.
  shows: linear atelectasis at the left base
- asks: are those kerley b lines | is this heart failure | could chemo have affected her heart
  answer: These bands are longer and thicker than septal lines, which are short and meet the side wall. With a normal heart and no effusion, the film doesn't suggest heart failure.
  shows: linear atelectasis at the left base
- asks: could it be a pe | are the bands infarcts | does she need a ctpa
  answer: Embolism is possible, since cancer raises the risk and basal pleurisy can be felt in the abdomen. The bands are non-specific, so request CT pulmonary angiography if the pain is pleuritic or there is unexplained hypoxia or tachycardia.
- asks: could she have perforated | is there free air | does she need an abdominal ct
  answer: No free gas is reported, but a chest film misses some perforations. Significant pain or tenderness during chemotherapy warrants urgent contrast-enhanced abdominal CT, as neutropenia and steroids can mask peritonitis.
- asks: why is the left dome higher | is the raised diaphragm important | is something under the left dome
  answer: The left dome is slightly high, probably from splinting and basal volume loss. A distended stomach, large spleen or collection could also lift it, so examine the left upper abdomen and compare with old images.
  shows: linear atelectasis at the left base
- asks: whats the patch in the right upper zone | could that faint spot be fungal | is that a met up on the right
  answer: The faint patch in the outer right upper zone may be only overlapping bone. Early infection or a nodule can't be excluded, so compare with earlier imaging and recheck it, by CT if neutropenic fever persists.
  shows: a faint patch in the outer right upper zone, possibly overlapping bone
- asks: what are the streaks at the right base | is the right side affected too | faint lines lower right
  answer: The faint streaks at the right base are probably a milder version of the atelectasis on the left. Shallow breathing affects both sides, and they need no separate treatment.
  shows: faint streaky opacity at the right base
- asks: is the line ok to use | whats the tube on the right | is the hickman in the right place
  answer: The tube is a tunnelled right jugular line, and its tip is correctly placed in the superior vena cava. It can be used if it aspirates and flushes normally, after taking cultures from each lumen.
  shows: a tunnelled right jugular line ending in the superior vena cava
- asks: why does the line loop above the clavicle | is it kinked | is that bend in the neck normal
  answer: The loop is the normal route of a tunnelled line, which runs up under the skin and turns down into the jugular vein. A true kink would be a sharp angle, usually with difficulty flushing.
  shows: a tunnelled right jugular line ending in the superior vena cava
- asks: could the line be infected | should we take the line out | is it line sepsis
  answer: Line infection is possible and won't show on a film. Inspect the exit site and tunnel and send paired cultures; don't remove it routinely, but discuss removal for tunnel infection, shock or persistently positive cultures.
  shows: a tunnelled right jugular line ending in the superior vena cava
- asks: what cancer does she have | can her chemo go ahead | should treatment be paused
  answer: The history doesn't name her cancer or regimen. Hold further chemotherapy, including any tablets or pump, until oncology has reviewed the fever and pain; the atelectasis itself wouldn't delay treatment.
- asks: has the lobe collapsed | will the bands clear | is it permanent scarring
  answer: 'Only small strips of lung are airless: the dome remains visible and there is no wedge behind the heart. They should reopen as her pain settles, whereas a scar would be unchanged on old films.'
  shows: linear atelectasis at the left base
- asks: why are both bases grey | are those effusions | what are the big curved shadows
  answer: The smooth shadows over both lower zones are the breasts, and there is no effusion. Look through them for the thin bands just above the left dome, which are the real finding.
  shows: the right breast shadow
- asks: why is the left diaphragm higher | shouldnt the right dome be on top | could her spleen be enlarged
  answer: The left dome is slightly higher than the right, probably from the atelectasis or gas beneath it. With upper abdominal pain and fever, a splenic problem or a collection is worth looking for on ultrasound or CT.
- asks: does she need admitting | can she go home tonight | is a low fever enough to keep her in
  answer: She needs hospital assessment now, and will probably be admitted, because even a low fever with abdominal pain can be serious during chemotherapy. Going home depends on her neutrophils, her abdomen and a senior review.
- asks: is the lower lobe collapsed | what makes it subsegmental | how much lung has closed
  answer: Only thin strips of lung, each smaller than a segment, have closed. The left dome remains visible and there is no wedge behind the heart, so the lobe as a whole is still inflated.
  shows: linear atelectasis at the left base
- asks: could it be pneumonitis from the chemo | is this a drug reaction | would pcp look like this
  answer: Drug pneumonitis and pneumocystis usually haze both lungs, with breathlessness and a dry cough, rather than making basal bands. Either can be invisible early, so get CT if her saturations fall.
- asks: does it need treating | what next | are antibiotics needed
  answer: The atelectasis needs only pain relief, deep breathing and mobilising, and no antibiotics. The fever needs its own work-up, starting with the abdomen.
- asks: does it explain the fever | so where is the temperature from | does atelectasis cause fever
  answer: So little atelectasis is unlikely to cause a fever. Look at the abdomen, the urine and any wound or line before blaming the chest.
- asks: why has it happened | why at the base | is it from shallow breathing
  answer: Abdominal pain makes each breath shallow, so strips of lung at the bases close. That is why it so often accompanies trouble below the diaphragm.
- asks: does it even matter | how urgent is it | do i need to call anyone
  answer: The band itself is minor and needs no call. How urgent things are depends on the cause of the fever.
- asks: is a repeat film needed | how long does it take to clear | does it need follow up
  answer: It usually clears within days once breathing is deeper. Repeat the film if the fever persists or a cough develops.
- asks: could she be neutropenic | should she have antibiotics anyway | is it neutropenic sepsis
  answer: Fever during chemotherapy is treated as neutropenic sepsis, with antibiotics within the hour, whatever the film shows.
