# Male, 65. Breathless at night, with swollen ankles. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3575846620
answers:
- asks: what do i do next | which tests does he need | should i send a bnp
  answer: Examine him and check NT-proBNP, an ECG, blood count, renal, liver and thyroid tests, and urine for protein. His symptoms still suggest heart failure, and a raised peptide level should lead to echocardiography.
- asks: how urgent is this | does he need admitting | when should cardiology see him
  answer: 'If he is comfortable at rest, the NT-proBNP sets the pace: specialist review and echocardiography within two weeks above 2,000, or six weeks from 400. Admit him for chest pain, hypoxia, breathlessness at rest or a fast arrhythmia.'
- asks: does he need another xray | what follow up should i arrange | is an echo still needed
  answer: Another film is needed only if he becomes acutely worse. Review him within a week or so with his results, and request echocardiography if the peptide is raised or you hear a murmur.
- asks: what do i tell him | he asks if his heart is ok | how do i explain the normal xray
  answer: 'You could say: "Your X-ray shows a normal-sized heart and no fluid on the lungs. It can''t show how well the heart pumps, so we''ll do a blood test and a tracing. Ring 999 for chest pain or severe breathlessness."'
- asks: could it still be heart failure | doesnt a normal heart size exclude it | how can he be in failure with clear lungs
  answer: Heart failure remains quite possible with a normal film. A stiff ventricle needn't be enlarged, and congestion that develops lying down at night may have cleared by the time he stands for an X-ray.
- asks: so what is causing his symptoms | whats the differential | why the swollen ankles
  answer: Heart failure still comes first, followed by sleep apnoea, COPD or asthma, and kidney or liver disease. He may also have two separate problems, such as a night-time wheeze with ankle swelling from veins or tablets.
- asks: what can a normal film miss | what has the xray ruled out | was the film any use
  answer: The film excludes obvious oedema, sizeable effusions and pneumonia at this moment. It can't assess ventricular function, valves, coronary arteries, pulmonary pressure or airflow, so it is only one part of the assessment.
- asks: should i start furosemide | can i treat before the echo | would a diuretic trial help
  answer: A loop diuretic is reasonable if he is clinically overloaded, after taking blood for natriuretic peptide and renal function. Don't give it for ankle swelling alone, and let the echocardiogram guide longer-term treatment.
- asks: could it be copd or asthma | is this cor pulmonale | does he need spirometry
  answer: Airway disease can wake him at night with a normal film, and advanced COPD can cause ankle swelling through right heart strain. Ask about smoking and wheeze, and check saturations and spirometry.
- asks: could it be sleep apnoea | should i ask about snoring | does he need a sleep study
  answer: Sleep apnoea can cause choking awakenings and ankle swelling with a normal film. Ask about snoring, witnessed pauses and daytime sleepiness, and arrange a sleep study if they fit, alongside the cardiac tests.
- asks: could it be a pe | what about a dvt | might it be chronic clots
  answer: Embolism is less likely with swelling of both ankles and night-time symptoms, though the film can't exclude it. One swollen calf, pleuritic pain or sudden breathlessness would need a Wells score and same-day tests.
- asks: could it be kidney or liver disease | is it his amlodipine | might low albumin do this
  answer: Kidney disease, liver disease, low albumin and drugs such as amlodipine or anti-inflammatories all swell the ankles. Check his bloods, urine and medicines, remembering that amlodipine alone wouldn't explain waking breathless.
- asks: could it be angina | what about a valve problem | might he be in af
  answer: Ischaemia, aortic stenosis and atrial fibrillation can all present this way with a normal-sized heart. Feel his pulse, listen for a murmur and do an ECG, adding troponin urgently if he has had recent chest pain.
- asks: whats the white fleck in the aortic knuckle | does the calcium matter | is the aorta calcified
  answer: The fleck is a little calcium in the wall of the aortic arch, which is common at 65. It doesn't explain his symptoms, but is a prompt to check his blood pressure, lipids and other vascular risks.
  shows: a fleck of calcium in the aortic knuckle
- asks: is that an aneurysm | why does the aorta bow to the left | whats the curved line behind the heart
  answer: The curved edge is a mildly unfolded descending aorta, which lengthens with age and high blood pressure. It stays smooth down to the diaphragm, without the focal bulge of an aneurysm, and needs no further imaging.
  shows: a mildly unfolded descending aorta
- asks: whats the haze at the heart apex | is that a small left effusion | does the fat pad make the heart look big
  answer: The soft shadow at the apex is a normal fat pad. Both costophrenic angles are sharp, so it isn't an effusion, and it should be left out when you measure the heart.
  shows: a fat pad at the cardiac apex
- asks: whats the knobbly thing at the right apex | is that a nodule under the right clavicle | could that be a tumour at the top
  answer: The knobbly density is calcified cartilage at the end of the right first rib, a normal change with age. It continues from the rib and has a counterpart on the left.
  shows: calcified first costal cartilage on the right
- asks: whats the dense patch at the top left | is the left apex abnormal | is that old tb
  answer: The patch at the top left is the calcified first costal cartilage rather than anything in the lung. Trace the first rib forwards and it runs straight into it, just as on the right.
  shows: calcified first costal cartilage on the left
- asks: what if the bnp is normal | can the blood test be falsely low | does a low probnp exclude failure
  answer: An NT-proBNP below 400 makes heart failure unlikely in an untreated patient, so look for other causes. Obesity, diuretics and other cardiac drugs can lower it, so ask for advice if the story remains convincing.
- asks: what signs of failure should i look for | how do i know theres no oedema | how do i avoid being led by the history
  answer: Look for a large heart, full upper zone vessels, blurred perihilar markings, septal lines and effusions. His film shows no sign of failure, so report it as normal and keep your clinical suspicion as a separate matter.
