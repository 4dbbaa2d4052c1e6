# Male, 60. Long-standing hypertension and recent chest tightness. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4160437688
answers:
- asks: what do we do next | what tests does he need | how would you work him up
  answer: Start with an ECG, troponin if the tightness is recent or ongoing, and blood pressure in both arms. Then check renal function, lipids and glucose, arrange echocardiography, and investigate for coronary disease.
- asks: how urgent is this | can he go home | should i call cardiology
  answer: Tightness at rest, worsening or within the last few days needs same-day assessment for an acute coronary syndrome. Stable exertional symptoms with a reassuring ECG can go to a rapid access chest pain clinic, with advice about ringing 999.
- asks: does he need a repeat film | should we redo it with a deeper breath | what follow up
  answer: A better-inspired film would show the heart size more fairly, but echocardiography answers the question properly and makes a repeat unnecessary. He needs follow-up of his blood pressure and chest symptoms rather than serial films.
- asks: what do i tell him | how do i explain the big heart | he asks if its serious
  answer: 'You could say: "Your heart looks enlarged, possibly from years of high blood pressure, but there''s no fluid on your lungs. We need a tracing, blood tests and a heart scan. Ring 999 if tightness comes at rest or won''t settle."'
- asks: why is his heart big | is it from the blood pressure | whats the differential
  answer: Hypertensive heart disease is the likeliest cause, with the shallow breath exaggerating the size. Ischaemic damage, aortic valve disease, cardiomyopathy and pericardial fluid are alternatives that echocardiography can separate.
  shows: an enlarged heart, exaggerated by a shallow breath
- asks: does it explain the tightness | is this angina | could he be having a heart attack
  answer: The film doesn't explain the tightness, and can't show the coronary arteries. At 60 with hypertension, treat it as possible angina or an acute coronary syndrome until the history, ECG and troponin say otherwise.
- asks: could it be a dissection | does he need a ct aorta | is the mediastinum widened
  answer: An unfolded aorta is common with hypertension, but a film can't exclude dissection. Abrupt severe pain, radiation to the back, unequal pulses or neurological signs call for immediate CT aortography, before any anticoagulation.
  shows: a prominent, unfolded aorta
- asks: is that an aneurysm | why is the aortic knuckle so big | unfolded or dilated how do you tell
  answer: The prominent arch probably reflects an elongated aorta, crowded further by the shallow breath. A film measures its calibre poorly, so a focal bulge or growth since earlier films would need CT to exclude an aneurysm.
  shows: a prominent, unfolded aorta
- asks: why does the aorta unfold | does the unfolded aorta matter | whats the curved line behind the heart
  answer: The long curve behind the heart is the descending aorta. Age and high blood pressure lengthen it so that it swings outwards, which needs no treatment beyond good blood pressure control.
  shows: a prominent, unfolded aorta
- asks: is he in heart failure | is that oedema at the bases | does he need furosemide
  answer: No oedema or effusion is seen; the basal vessels are simply crowded by high domes. Diuretics aren't indicated by this film, but check natriuretic peptide if he is breathless or has swollen ankles.
  shows: crowded markings or atelectasis at the right base
- asks: is the heart really big | isnt it just poor inspiration | convince me its cardiomegaly
  answer: The shallow breath makes the heart lie transversely and look wider, but its apex almost touches the chest wall on a PA film. That is probably more than technique alone, and echocardiography will settle it.
  shows: an enlarged heart, exaggerated by a shallow breath
- asks: how do you know its a shallow breath | how many ribs should i see | is the inspiration adequate
  answer: The right dome lies at about the eighth posterior rib, whereas a full breath shows nine or ten. High domes widen the heart and crowd the bases, so mention them whenever you judge heart size.
- asks: is the right base pneumonia | whats the streaky bit lower right | does he need antibiotics
  answer: The right basal shadowing is crowded vessels or slight atelectasis from the shallow breath. Without cough or fever it doesn't suggest pneumonia, and it would probably clear with a full inspiration.
  shows: crowded markings or atelectasis at the right base
- asks: is this lvh | can you see hypertrophy on xray | which chamber is enlarged
  answer: The left ventricle is the probable culprit, given his hypertension and the apex reaching outwards. Hypertrophy alone thickens the wall inwards and may not widen the heart, so it takes echocardiography to diagnose it.
  shows: an enlarged heart, exaggerated by a shallow breath
- asks: could it be a pericardial effusion | is there fluid around the heart | what about tamponade
  answer: Pericardial fluid can't be excluded on a film, although long-standing hypertension is a likelier explanation. Rapid enlargement since an earlier film, low blood pressure or raised neck veins would call for urgent echocardiography.
  shows: an enlarged heart, exaggerated by a shallow breath
- asks: could it be aortic valve disease | what if he has a murmur | is it aortic stenosis
  answer: Aortic stenosis or regurgitation can cause chest tightness with a large left ventricle and prominent aorta. Listen carefully, and arrange echocardiography urgently if there is a murmur with exertional symptoms or fainting.
- asks: could it be a pe | should i send a d-dimer | what else causes chest tightness
  answer: Coronary disease comes first, but embolism, asthma, reflux and chest wall pain can all feel tight. Use a Wells score and D-dimer if he has sudden breathlessness, pleuritic pain or risk factors, since the film can't exclude embolism.
- asks: what treatment does he need | will the heart shrink back | should we change his bp tablets
  answer: Good blood pressure control is the main treatment and can partly reverse hypertrophy. Review adherence, smoking, lipids and diabetes; further drugs depend on whether tests show coronary disease or a weak ventricle.
- asks: does he need an echo | what would an echo add | is a ct coronary angiogram better
  answer: He should have an echocardiogram to show wall thickness, pumping function, the valves and the aortic root. CT coronary angiography answers a different question, and is the usual first test if his symptoms suggest stable angina.
- asks: how do i measure the heart | whats the cardiothoracic ratio here | how do i judge size next time
  answer: Divide the widest span of the heart by the widest inner span of the ribs; over half is enlarged on a PA film. Check the breath first, because high domes like his inflate the ratio.
  shows: an enlarged heart, exaggerated by a shallow breath
- asks: could it be angina | does he need a coronary angiogram | what if the troponin is normal
  answer: Angina is a leading possibility at 60 with hypertension, and normal troponins don't exclude it. Once an acute coronary syndrome is ruled out, refer him to the rapid access chest pain clinic, usually for CT coronary angiography.
- asks: will his heart go back to normal | is the enlargement reversible | should his bp tablets be increased
  answer: Thickening of the heart from hypertension can partly reverse with good control, although the unfolded aorta will stay. Review his readings and tablets, and check his kidney function, urine, lipids and glucose.
- asks: can i give aspirin with that aorta | is it safe to anticoagulate | should i check bp in both arms
  answer: An unfolded aorta alone is no reason to withhold treatment for a coronary syndrome. First ask about abrupt, tearing or back pain and compare both arms, since any real suspicion of dissection needs CT before blood thinners.
  shows: a prominent, unfolded aorta
- asks: is the big knuckle a tumour | why is the mediastinum wide | could that bulge be nodes
  answer: The bulge is his aortic knuckle, because its smooth edge continues into the descending aorta. Unfolding and a shallow breath widen the mediastinum, whereas a mass or nodes would add a separate, often lumpy, contour.
  shows: a prominent, unfolded aorta
- asks: is it really enlarged | could it just be the shallow breath | should i repeat the film
  answer: Small lungs exaggerate it, but it was still read as enlarged. An echocardiogram will settle it better than another film.
  shows: an enlarged heart, exaggerated by a shallow breath
- asks: could it be a dissection or aneurysm | what does unfolded mean | does he need a ct
  answer: The aorta has lengthened with age and pressure, which is common. A film can't exclude dissection, so sudden or tearing pain needs CT.
  shows: a prominent, unfolded aorta
