# Male, 65. Assessment before an operation. Long-standing high blood pressure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3059446799
answers:
- asks: can the operation go ahead | should surgery be postponed | is he fit for theatre
  answer: Mild cardiomegaly with clear lungs isn't itself a reason to postpone surgery. If he has good exercise tolerance, no murmur, a reassuring ECG and acceptable blood pressure, the anaesthetist will usually proceed.
- asks: does he need an echo before theatre | is echocardiography necessary | should cardiology see him first
  answer: Request echocardiography before surgery if he has breathlessness, a murmur, signs of failure or an abnormal ECG. If he has none and the enlargement is new, a routine study is reasonable and needn't delay a minor operation.
- asks: what do we do next | what tests does he need | how should i follow this up
  answer: Ask about exercise tolerance, chest pain and breathlessness, then check his blood pressure, heart sounds, ECG and renal function. Compare with old films, and consider natriuretic peptide if major surgery is planned.
- asks: how urgent is this | who do i tell | do i ring the anaesthetist
  answer: Nothing here needs an urgent call. Pass the result to the preassessment anaesthetist before the day of surgery, and ask his GP to review his blood pressure and cardiovascular risk.
- asks: does he need another xray | should we repeat it with the chin up | are the apices hidden
  answer: His chin overlies the apices, so they are incompletely shown. A repeat is worthwhile only if he has chest symptoms or a particular risk of lung cancer; the heart is better followed by echocardiography.
- asks: what do i tell him | how do i explain the big heart | he asks if the op is cancelled
  answer: 'You could say: "Your lungs look clear. Your heart is slightly enlarged, which is common after years of high blood pressure. We''ll do a tracing and perhaps an ultrasound, but this doesn''t usually stop an operation going ahead."'
- asks: why is his heart enlarged | is it from the hypertension | whats the differential
  answer: Long-standing hypertension is the likeliest cause, and his large build may contribute. Ischaemic damage, valve disease, cardiomyopathy and pericardial fluid are alternatives, which an ECG and echocardiogram would separate.
  shows: a mildly enlarged heart
- asks: is he in heart failure | is there any oedema | does he need diuretics
  answer: There is no oedema, congestion or effusion, so nothing suggests decompensated heart failure or a need for diuretics. A stiff ventricle can still exist with clear lungs, so ask about breathlessness.
- asks: is the heart really big | isnt it just fat | convince me its cardiomegaly
  answer: Even with the fat pad left out, the heart is a little more than half the width of the chest on a PA film. That is mild enlargement; including the fat would wrongly make it look gross.
  shows: a mildly enlarged heart
- asks: how do i measure it with a fat pad | where is the true apex | how do i get the ratio right
  answer: Follow the denser curve of the left ventricle down through the paler triangle of fat, and measure to that. Divide the heart's width by the widest inner span of the ribs; over half is enlarged.
  shows: a fat pad at the cardiac apex
- asks: is the haze at the apex consolidation | is that a left effusion | does the fat pad matter
  answer: The pale triangle beyond the cardiac apex is a fat pad, which is harmless. It is less dense than the heart and sits in the angle beside it, and there is no consolidation or effusion.
  shows: a fat pad at the cardiac apex
- asks: is the mediastinum wide | could that be nodes or a goitre | does he need a ct
  answer: The upper mediastinum is broad but smooth, which in a large man is probably fat and unfolded vessels. CT is needed only if it has changed, is lobulated or displaces the trachea, or he has symptoms.
  shows: a broad upper mediastinum, probably fat and unfolded vessels
- asks: could it be an aneurysm | what about dissection | is his aorta dilated
  answer: Smooth fullness at a routine assessment is much more likely to be fat and tortuous vessels than aortic disease. A film can't measure the aorta reliably, so chest or back pain, or a changing contour, would need CT.
  shows: a broad upper mediastinum, probably fat and unfolded vessels
- asks: whats the bump at the inner right dome | is that a mass by the right heart | could it be a hernia
  answer: The bulge at the inner right dome is probably a fat pad or a harmless hump of the diaphragm. Both are common, and it needs no action unless it has grown since an earlier film.
  shows: a hump or fat pad at the inner right dome
- asks: whats the metal over his face | is that a chain or a tube | why is his necklace up there
  answer: That is his necklace, lifted up over his face to keep it clear of the lungs. It lies outside the body and isn't a tube or an implant.
  shows: a necklace lifted up over the face
- asks: is this lvh | can you see hypertrophy on a film | which chamber is enlarged
  answer: The left ventricle is probably responsible, given his hypertension. Hypertrophy thickens the wall inwards and may barely change the outline, so it is diagnosed by echocardiography, with the ECG as a rough guide.
  shows: a mildly enlarged heart
- asks: could it be a pericardial effusion | what about cardiomyopathy | could it be valve disease
  answer: A film can't exclude these, although mild enlargement with long-standing hypertension rarely needs another explanation. A murmur matters most before surgery, because unrecognised aortic stenosis makes anaesthesia hazardous.
  shows: a mildly enlarged heart
- asks: what blood pressure is too high for surgery | should he take his tablets on the day | do we stop his ramipril
  answer: Elective surgery usually proceeds if community readings are below 160 over 100, or preassessment readings below 180 over 110. Most tablets continue, but follow the anaesthetist's instructions about ACE inhibitors, related drugs and diuretics.
- asks: will the heart go back to normal | what treatment does he need | is it dangerous long term
  answer: Good blood pressure control can partly reverse the changes and lowers his risk of heart failure, stroke and atrial fibrillation. Weight, exercise, smoking, lipids and diabetes all deserve attention too.
- asks: what operation is he having | does his size matter for the anaesthetic | could he have sleep apnoea
  answer: The history doesn't name the operation, and its scale decides how much testing is worthwhile. A large man with hypertension should also be screened for sleep apnoea, which affects airway and opioid management.
- asks: is the haze by the apex pneumonia | could that be a left effusion | whats the grey triangle at the left base
  answer: The pale triangle beyond the apex is a fat pad, which is common in large patients and harmless. It is less dense than the heart beside it, and the film shows no consolidation or effusion.
  shows: a fat pad at the cardiac apex
- asks: could it be a valve problem | what if he has a murmur | might it be cardiomyopathy or ischaemia
  answer: Valve disease, ischaemia and cardiomyopathy can all enlarge the heart like this, though his blood pressure is the likeliest cause. A murmur with breathlessness, chest pain or fainting needs an echocardiogram before planned surgery.
  shows: a mildly enlarged heart
- asks: should he take his bp tablets before surgery | what pressure would cancel the op | do i change his antihypertensives
  answer: Most blood pressure tablets are continued, though ACE inhibitors and similar drugs are often held on the day, by local policy. Planned surgery is usually deferred only if the pressure in clinic is 180/110 or more.
- asks: will his heart shrink back | is it reversible | does he need long term follow up
  answer: Thickened heart muscle can partly recover with good blood pressure control and weight loss, though the outline may change little. His GP should follow his pressure, kidney function and cardiovascular risk, and repeat films aren't needed.
- asks: is it from his blood pressure | why is the heart big | is he in failure
  answer: Long-standing high blood pressure is the likely cause. There is no oedema or effusion, so the film shows no failure.
- asks: is the mediastinum too wide | could it be a dissection or aneurysm | should i worry about the top
  answer: It is broad but smooth, probably from fat and unfolded vessels in a large man. With no pain, a dissection is very unlikely, and an old film would confirm it.
  shows: a broad upper mediastinum, probably fat and unfolded vessels
- asks: whats the chain by his chin | is that a line | what is the metal at the top
  answer: That is his necklace, lifted out of the way.
  shows: a necklace lifted up over the face
