# Female, 57. Routine film after a procedure, before cancer treatment. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 646289819
answers:
- asks: what happens next | anything else to do after this film | does she need to stay in
  answer: Document the satisfactory tip position, check that the PICC aspirates and flushes, and arrange weekly line care. Nothing on this film requires admission or should delay her planned cancer treatment.
- asks: can we use the line | ok to give chemo through it | is the picc good to go
  answer: The PICC can be used, including for chemotherapy, once its position is documented and it bleeds back and flushes easily. It follows a smooth course and ends in the lower superior vena cava.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: do i need to ring anyone | is anything urgent here | who should be told the result
  answer: Nothing here needs an urgent call. Let the vascular access nurse or chemotherapy unit know that the tip is satisfactory, and record that in the notes so that treatment can go ahead.
- asks: does she need another xray | when do you recheck the line | any follow up film
  answer: She needs no routine repeat film. Recheck the position if the external length changes, the line stops bleeding back, or she notices palpitations, neck discomfort or a gurgling in her ear on flushing.
- asks: what do i tell her | what advice about the line | how to explain the result
  answer: 'You could say: "Your line is in the right place and your lungs look clear. Keep the dressing dry, and ring the chemotherapy helpline straight away if you have a temperature, shivers, a swollen arm or breathlessness."'
- asks: what procedure did she have | why was this film taken | whats the thin line from her arm
  answer: The thin line is a PICC, a long catheter passed from a right arm vein to the superior vena cava. Its insertion was almost certainly the procedure, and the film checks where the tip ended up.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: why does she need a picc | why not just a cannula | why not a port instead
  answer: A PICC delivers irritant drugs into a large, fast-flowing vein and spares her repeated cannulas. It suits weeks or months of treatment and is simple to insert; a port is often chosen for longer, intermittent use.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: what cancer has she got | can you see the tumour | is it breast cancer
  answer: The history doesn't say which cancer she has, and the film shows no tumour to suggest one. Both breast shadows are present, but a chest film can neither diagnose nor exclude breast cancer.
- asks: are there any mets | does a clear film mean no spread | is this enough for staging
  answer: No metastases are visible, but a portable film misses small lung deposits and most nodal disease. Staging relies on CT or other tests chosen for her cancer, so don't tell her this excludes spread.
- asks: whats the dot in the right upper zone | is that tiny spot a met | does the white speck need ct
  answer: The tiny dense dot is probably a calcified granuloma or a vessel seen end on. Something so small yet so white is unlikely to be a metastasis; a glance at any staging CT would settle it.
  shows: a tiny dense dot in the right upper zone, a granuloma or an end-on vessel
- asks: does a granuloma mean tb | could old tb reactivate on chemo | should she be screened for tuberculosis
  answer: A possible tiny granuloma doesn't indicate active tuberculosis, and this dot may only be a vessel. Ask about previous TB and exposure; her oncology team can test for latent infection if her risk and treatment warrant it.
  shows: a tiny dense dot in the right upper zone, a granuloma or an end-on vessel
- asks: why are the bases hazy | are there effusions | is that layering fluid
  answer: The veil over both bases is breast tissue. The domes stay sharp through it, whereas pleural fluid layering behind the lungs would tend to blur them and fill the costophrenic angles.
- asks: could the haze be pneumonia | is there basal infection | why isnt that consolidation
  answer: There is no consolidation. Breast tissue greys both bases smoothly and leaves the domes sharp, whereas pneumonia is usually patchy or one-sided and erases the outline of whatever it touches.
- asks: is there a pneumothorax | can a picc drop a lung | did the procedure cause complications
  answer: No pneumothorax or other complication is seen. A PICC enters a vein in the arm, well away from the pleura, so the film is chiefly a check for a misplaced tip.
- asks: is the tip too deep | is it in the right atrium | does the line need pulling back
  answer: The tip lies in the lower superior vena cava, above the right atrium, so it needn't be pulled back. A tip deep in the heart can provoke arrhythmias and would need withdrawing.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: how do i find the tip | what landmark shows the svc | how do you check picc position
  answer: Follow the catheter from the arm, under the clavicle and down the right edge of the mediastinum. The tip should point downwards a little below the carina; the cavoatrial junction is roughly two vertebral bodies below that landmark.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: how do you know its not arterial | could it be in the wrong vessel | is it definitely in a vein
  answer: The smooth descent along the right edge of the mediastinum is typical of the superior vena cava. An arterial line would head medially towards the aortic arch, and would give bright, pulsatile blood.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: what can go wrong with a picc | what if her arm swells | what if the line wont bleed back
  answer: The main problems are infection, thrombosis, blockage and migration. A swollen arm needs same-day assessment and ultrasound, and a line that won't bleed back must be checked before any chemotherapy goes through it.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: is her heart too small | can you judge heart size on ap | why is the heart so narrow
  answer: Her narrow heart is a normal finding. An AP view magnifies the heart, so one that still looks slim on this projection can safely be called not enlarged.
- asks: why is it normal if theres a line | i called the catheter abnormal | does a picc count as a finding
  answer: A correctly placed line should always be described, but it isn't disease. The film counts as normal because the lungs, pleura and heart are unremarkable and the PICC has caused no complication.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: how long can it stay in | when does the picc come out | does it need changing regularly
  answer: A PICC can stay for months, and isn't changed routinely while it works and the site is clean. It usually needs a weekly flush and dressing change, and comes out when her treatment ends.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: what if her arm swells up | could the line cause a clot | what complications should she watch for
  answer: A swollen or painful right arm suggests a clot around the PICC, and needs an ultrasound the same day. Fever, shivers or a red entry site suggests infection, and she should ring the oncology helpline at once.
- asks: how do i know its a picc | why not a port or hickman | what kind of line is that
  answer: It is a PICC because it can be followed in from the right arm. A Hickman line leaves through the chest wall, and a port ends in a dense chamber under the skin of the chest.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: could the line be in an artery | how do you know its venous | is it in the aorta
  answer: The catheter runs down the right edge of the mediastinum, which is the course of the superior vena cava. An arterial line would head towards the aortic arch, and give bright, pulsing blood.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: what if it wont bleed back | the picc flushes but wont aspirate | can chemo go in with no blood return
  answer: Don't give chemotherapy through a PICC with no blood return until it has been checked. Change her arm position and flush gently, then ask the line team, as a fibrin sheath or a moved tip is the usual cause.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: can she shower with it | can we take blood pressure on that arm | can i take bloods from the picc
  answer: She can shower with a waterproof cover, but shouldn't swim or lift heavy loads with that arm. Trained staff can take blood from the PICC, and blood pressure cuffs should go on the other arm.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: can the picc be used | is it ok for chemo | is the tip in the right place
  answer: The PICC ends in the lower superior vena cava with no kink, so its position is right for chemotherapy.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: what cancer does she have | any sign of it | what next
  answer: The history doesn't name it, and the film shows no tumour. Nothing here need delay her treatment.
