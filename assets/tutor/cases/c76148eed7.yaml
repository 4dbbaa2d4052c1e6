# Female, 52. Receiving treatment for cancer. More breathless over two days. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1386927833
answers:
- asks: what do we do now | how would you treat her | should i give furosemide
  answer: Sit her up, give oxygen if hypoxic, review intravenous fluids and give a diuretic if she is clinically overloaded. Check an ECG, troponin, natriuretic peptide, blood count and renal function, and arrange an echocardiogram.
- asks: how urgent is this | who do i call | can she go home
  answer: She needs admission and assessment now, with the medical registrar and acute oncology team told today. Call critical care outreach if she is tiring, hypotensive or needing increasing oxygen.
- asks: when should we repeat the film | does she need a ct | what if it doesnt clear
  answer: Repeat the film after a day or two of treatment, since oedema should improve quickly. If it doesn't, arrange CT to look for infection, drug pneumonitis, lymphangitic spread and embolism.
- asks: what do i tell her | she asks if its the cancer | how to explain the fluid
  answer: 'You could say: "There''s fluid in and around your lungs, which is making you breathless. It may be related to your treatment, and we''ll also check for infection or the cancer itself. We''ll keep you in and start clearing it."'
- asks: why has she got oedema | could chemo have caused this | what caused the fluid
  answer: Fluid given with treatment, transfusion, kidney impairment or drug injury to the heart are the likely causes. The history doesn't name her drugs, so check for anthracyclines, trastuzumab or immunotherapy and review her weight and fluid charts.
- asks: whats the differential | what else could this be | how sure are you its oedema
  answer: Oedema is probable, given central shadowing, a thick fissure, two effusions and only two days of symptoms. Infection, lymphangitic spread, drug pneumonitis and haemorrhage can look similar, so the response to treatment is part of the diagnosis.
- asks: could it be pneumonia | should she have antibiotics too | what about pcp
  answer: Infection may coexist, so culture and give antibiotics promptly if she is febrile, unwell or possibly neutropenic. Pneumocystis can be perihilar too, but effusions and fissural fluid are unusual with it and favour oedema.
  shows: perihilar and basal airspace shadowing on the left
- asks: could it be lymphangitis | is this cancer spreading in the lungs | how do you tell carcinomatosis from oedema
  answer: Lymphangitic spread can look just like this, but usually builds over weeks and doesn't clear with diuretics. Her two-day history favours oedema; persistent shadowing needs CT, looking for nodular thickening of the septa.
- asks: is it drug pneumonitis | could immunotherapy do this | does she need steroids
  answer: Drug pneumonitis is possible, although two effusions and fissural fluid favour oedema. Hold her anticancer treatment pending oncology advice, and get early CT if she is on a likely drug, before deciding about steroids.
- asks: could it be a pe | does she need a ctpa | what about a clot
  answer: Embolism is common in cancer but wouldn't explain perihilar shadowing on both sides. It can coexist, so request CT pulmonary angiography if she has pleuritic pain, a swollen limb or hypoxia that persists as the lungs clear.
- asks: how can it be oedema without a big heart | is the heart enlarged | does she need an echo
  answer: Acute overload or new cardiac injury can flood the lungs before the heart enlarges, and her heart borders are partly hidden anyway. An echocardiogram will assess ventricular function and look for pericardial fluid.
- asks: do the effusions need draining | should we tap the fluid | are the effusions malignant
  answer: These small bilateral effusions should first be treated as part of the oedema, without drainage. Sample under ultrasound if one enlarges, persists after diuresis or comes with fever, sending cytology as well as culture.
  shows: a right effusion tracking up the wall and into the fissure
- asks: whats the sloping line in the right mid zone | why is the fissure thick | is that fluid in the fissure
  answer: The sloping white line is the horizontal fissure, thickened by fluid tracking in from the right pleural space. It supports fluid overload, and should thin quickly if treatment works.
  shows: a right effusion tracking up the wall and into the fissure
- asks: whats the dense bit at the inner right base | is that collapse by the right heart | could that band be a mass
  answer: The dense band at the inner right base is collapsed or consolidated lung. It may be compression from the fluid or added infection, and needs CT if it remains once the oedema has cleared.
  shows: a dense band of collapse or consolidation at the inner right base
- asks: is the line ok | can we use the hickman | has the line caused the effusion
  answer: The tunnelled right jugular line ends near the cavoatrial junction and can be used if it bleeds back normally. A leaking line would usually cause a one-sided effusion, rather than this bilateral pattern.
  shows: a tunnelled right jugular line ending near the cavoatrial junction
- asks: what are the odd shapes on the line | are those plastic things nodules | whats hanging on her chest
  answer: Those shapes are the clamps on the outer part of her tunnelled line. They lie on the skin, and you can trace them back to the catheter to avoid mistaking them for lung lesions.
  shows: the external clamps of the line
- asks: what are the clips | what cancer does she have | what surgery has she had
  answer: The clips show previous surgery in the left upper abdomen, possibly for her cancer. The history doesn't name the tumour or the operation; check whether a kidney was removed, as that could affect fluid handling.
  shows: clips in the left upper abdomen
- asks: why are the apices clear | is this bat wing shadowing | what makes it look like oedema
  answer: Oedema tends to collect around the hila and in the lower lungs, where venous pressure is highest, and so spares the apices. Fluid in the fissure and both pleural spaces completes the pattern.
  shows: perihilar and basal shadowing on the right
- asks: could it be from a transfusion | is this taco or trali | did we give too much fluid
  answer: 'Circulatory overload from fluids or blood would fit, but the history doesn''t mention a transfusion. Check the charts: overload usually raises the blood pressure and responds to diuretics, whereas transfusion-related lung injury begins within six hours and doesn''t.'
- asks: is there fluid on the left too | why are both angles blunt | does bilateral matter
  answer: There is a left effusion as well as the right one, and both are small. Fluid on both sides points towards a general cause, such as overload, heart failure or low albumin, rather than local pleural disease.
  shows: a left pleural effusion
- asks: could she have a pericardial effusion | is it tamponade | should i scan her heart before furosemide
  answer: A pericardial effusion is worth excluding in anyone breathless with cancer, and her heart borders are partly hidden. Low blood pressure with raised neck veins needs an immediate echocardiogram before any diuretic.
- asks: should i stop her iv fluids | what do i do at the bedside | does she need oxygen or cpap
  answer: Sit her up, give oxygen if she is hypoxic, stop unnecessary fluids and give an intravenous diuretic if she is congested. Call a senior about CPAP if she stays distressed or hypoxic.
- asks: can her chemo continue | should we hold her cancer treatment | which cancer drugs damage the heart
  answer: Her treatment should be paused until her oncologist has reviewed this. Anthracyclines and trastuzumab can weaken the heart, and immunotherapy can inflame the heart or lungs, so check her drugs, an ECG and a troponin.
- asks: how quickly should it clear | when do i repeat the xray | how will we know treatment is working
  answer: Oedema should visibly improve within a day or two of diuretics, although the effusions take longer. Follow her weight and oxygen need, repeat the film then, and get CT if the shadowing is unchanged.
