# Female, 50. In intensive care, with a rising oxygen requirement after a transfusion. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 710637903
answers:
- asks: what do i do now | how should she be managed | do i stop the transfusion
  answer: Stop any blood still running, give oxygen and assess her, checking the unit against her identity. Send a blood gas, blood count and transfusion reaction samples, keep the bag, and review her fluid balance.
- asks: how urgent is this | who do i ring | do i tell the blood bank
  answer: A rising oxygen requirement after transfusion is urgent despite the clear film. Call the intensive care doctor and the transfusion laboratory now, and discuss it with the on-call haematologist before giving more blood.
- asks: when should we repeat the film | does she need a ct | would lung ultrasound help
  answer: Repeat the film within a few hours if she is no better, since oedema can lag behind hypoxia. Bedside ultrasound may show it sooner, and CT pulmonary angiography is appropriate if hypoxia persists with clear lungs.
- asks: what do i tell her | how do i explain this to the family | she asks if it was the blood
  answer: 'You could say: "Your X-ray is clear, but you''re needing more oxygen and we want to know why. It could be a reaction to the transfusion, so we''re holding further blood, running tests and watching you closely."'
- asks: why is she hypoxic with a clear film | whats the differential | what else could it be
  answer: Early transfusion-related lung injury or overload, an allergic reaction with bronchospasm, sepsis and pulmonary embolism are the main possibilities. Also check the probe, oxygen delivery and sedation before assuming that the blood is responsible.
- asks: is this trali | does a normal film exclude transfusion lung injury | could it be early ards
  answer: Transfusion-related lung injury requires new bilateral shadowing, usually within six hours, and this film shows none. It may simply be too early, so keep it in mind and image again if she worsens.
- asks: is it taco | is she fluid overloaded | should i give furosemide
  answer: The clear lungs, normal heart and absence of pleural fluid argue against significant circulatory overload. Give a diuretic only if raised neck veins, hypertension, a positive balance or ultrasound findings support it.
- asks: how do you tell taco from trali | overload versus lung injury | would bnp help
  answer: Overload tends to bring hypertension, raised neck veins, a high natriuretic peptide and improvement with diuretics. Lung injury more often brings fever and hypotension with normal filling pressures; both usually produce shadowing that she doesn't have.
- asks: could it be anaphylaxis | is it an allergic reaction | what if shes wheezy
  answer: Anaphylaxis can cause hypoxia with a normal film. Look for wheeze, stridor, rash and hypotension; if her airway, breathing or circulation is affected in that way, give intramuscular adrenaline and call for help.
- asks: could it be the wrong blood | is this a haemolytic reaction | might the unit be contaminated
  answer: Incompatible or contaminated blood can cause breathlessness with fever, pain and shock while the film is clear. Recheck her identity, return the unit, and send cultures, a repeat group and a direct antiglobulin test.
- asks: could it be a pe | does she need a ctpa | is the transfusion a red herring
  answer: Embolism fits hypoxia with clear lungs in an intensive care patient with a central line, and the timing may be coincidence. Request CT pulmonary angiography if no other cause emerges promptly.
- asks: could it be pneumonia | does she need antibiotics | what about pcp
  answer: There is no consolidation, but early or opportunistic infection can be invisible, especially if she is immunosuppressed. Culture and treat promptly if she is febrile or septic, and consider CT if the hypoxia persists.
- asks: isnt that haze oedema | why are the lower zones grey | are those effusions
  answer: The haze over both lower zones is breast tissue. It ends at a curved margin with black lung beyond, and the vessels and domes stay sharp through it, which oedema or fluid wouldn't allow.
  shows: the right breast shadow
- asks: is the line in the right place | can we use the catheter | does the line need moving
  answer: The tunnelled right jugular catheter ends in the lower superior vena cava and needs no adjustment. It can be used if it aspirates normally, but change the giving set so that no more of the suspect blood is flushed in.
  shows: a tunnelled right jugular catheter with its tip in the lower superior vena cava
- asks: is the line coiled | whats the loop near the armpit | is the catheter kinked
  answer: The loop near the right axilla is in the outer part of the catheter, on the chest wall. The part within the veins runs straight down the superior vena cava, so nothing is coiled inside her.
  shows: the external limbs of the catheter
- asks: could it be an air embolism | is there a pneumothorax from the line | has the line caused this
  answer: No pneumothorax or pleural fluid is seen. Air embolism usually leaves the film normal, so if she worsened suddenly as the line was handled, clamp it, check the connections, give high-flow oxygen and get help.
  shows: a tunnelled right jugular catheter with its tip in the lower superior vena cava
- asks: why was she transfused | why does she have a tunnelled line | why is she in icu
  answer: The history doesn't give her diagnosis. A tunnelled line and transfusion suggest a blood disorder or cancer treatment, which would make infection and lung haemorrhage more likely, so check her notes.
- asks: can she have more blood | is it safe to restart the unit | what about future transfusions
  answer: Don't restart the same unit. If she still needs blood, discuss it with the haematologist and give single units slowly with close observation, unless major bleeding makes speed essential.
- asks: does this need reporting | should it go to shot | what if no cause is found
  answer: Report it to the hospital transfusion team, who notify the national haemovigilance scheme. Respiratory distress within a day of transfusion that fits no other diagnosis is classed as transfusion-associated dyspnoea.
- asks: how can it be normal in icu | i was sure it would be oedema | how do i avoid being led by the history
  answer: 'The history makes you expect oedema, so test for it: look for blurred vessels, septal lines and fluid in the angles. Her vessels and domes are sharp, and a very ill patient can have a normal film.'
- asks: how is it a pa film if shes in icu | arent itu films always portable | was she well enough to stand
  answer: Most intensive care films are portable AP views, but this one is recorded as PA, which suggests that she could sit or stand for it. Check its time, since it may predate her deterioration.
- asks: could it still be trali or taco | is it a transfusion reaction | wouldnt overload show
  answer: Both usually give shadowing in the lungs, and there is none, but they can take hours to show. Repeat the film if she doesn't improve.
