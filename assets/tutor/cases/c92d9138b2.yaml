# Male, 58. Tiredness and a dry cough, a year after an abdominal operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4232956731
answers:
- asks: what do i do next | how should i investigate him | can he go home
  answer: The ribs need nothing, and he can be investigated as an outpatient if well. Review his medicines, smoking and weight, check blood count, renal, liver, thyroid, calcium and glucose results, and find out what the operation was for.
- asks: is it urgent | do i need to call anyone | should this be a two week wait
  answer: Healed fractures need no phone call or urgent referral. Haemoptysis, unexplained weight loss or a previous cancer would justify prompt CT or a suspected cancer referral, despite the clear lungs.
- asks: does he need a repeat xray | should he have a ct | what if the cough persists
  answer: The old fractures need no further imaging. Review him in a few weeks, and arrange spirometry and CT if the cough persists unexplained, sooner if he smokes or his operation was for cancer.
- asks: what do i tell him | how do i explain the result | he asks if the xray is ok
  answer: 'You could say: "Your lungs look clear. Two ribs were broken in the past and have healed, but they aren''t causing your cough. We''ll do some blood tests and see you again; tell us sooner about any blood or weight loss."'
- asks: how did he break his ribs | what caused the fractures | did the surgery do it
  answer: A single old blow or fall is probably the cause, as two neighbouring ribs are involved. Abdominal surgery rarely breaks ribs at the back, and the history doesn't mention an injury, so ask him.
  shows: healed fractures at the back of two left ribs, about the eighth and ninth
- asks: so why is he coughing | do the ribs explain his symptoms | whats making him tired
  answer: Healed ribs explain neither symptom. A dry cough with clear lungs is commonly post-viral, or due to an ACE inhibitor, reflux, asthma or postnasal drip, and tiredness calls for checks for anaemia, diabetes and thyroid disease.
- asks: could they be metastases | is this a pathological fracture | might a cancer have come back in the ribs
  answer: Metastases are unlikely, since a kink and thickening in two adjacent ribs is the pattern of healed injury. If his operation was for cancer, compare his scans, and investigate any focal pain or bone destruction.
  shows: healed fractures at the back of two left ribs, about the eighth and ninth
- asks: is that patch pneumonia | could the shadow by the heart be in the lung | why isnt it a lung mass
  answer: The patch outside the left heart border is thickened rib, as it stays within the rib's outline and follows its slope. Pneumonia or a lung mass wouldn't respect those edges.
  shows: healed fractures at the back of two left ribs, about the eighth and ninth
- asks: could they be cough fractures | how do you know theyre not new | did coughing crack them
  answer: No dark line crosses either rib and the bone has united, so these aren't fresh. Coughing can break ribs, but a recent cough fracture would cause sharp local pain and tenderness.
  shows: healed fractures at the back of two left ribs, about the eighth and ninth
- asks: whats the differential | could it be myeloma or pagets | what else thickens a rib
  answer: Paget's disease, fibrous dysplasia, myeloma and metastasis can all widen a rib, but two deformed neighbours strongly favour old trauma. Screen for myeloma if his tiredness comes with bone pain, anaemia, renal impairment or high calcium.
  shows: healed fractures at the back of two left ribs, about the eighth and ninth
- asks: could it be pleural plaque | is this asbestos related | might that be pleural thickening
  answer: Pleural plaques have edges of their own that cross the ribs, and are usually on both sides. This shadow keeps to one rib, with a kink in its neighbour, so it is healed bone.
  shows: healed fractures at the back of two left ribs, about the eighth and ninth
- asks: whats the line above the left diaphragm | does the basal atelectasis matter | is that band causing the cough
  answer: The thin band above the left dome is a little atelectasis or scar, possibly left from his operation or the old injury. It is unlikely to cause a cough and needs no treatment.
  shows: a thin band of atelectasis or scar just above the left dome
- asks: what are the metal bits in the abdomen | are the clips meant to be there | can he have an mri with clips
  answer: Those are surgical clips, deliberately left to close vessels or ducts, probably at his operation a year ago. They are harmless, and modern ones are usually safe for MRI after the routine safety check.
  shows: surgical clips in the upper abdomen
- asks: what operation did he have | was the surgery for cancer | did they take his gallbladder or kidney
  answer: The history says only that he had an abdominal operation, and upper abdominal clips don't identify it. Find the operation note and histology, because previous cancer would lower your threshold for CT.
  shows: surgical clips in the upper abdomen
- asks: what could this film miss | does it rule out lung cancer | can i be reassured by clear lungs
  answer: Clear lungs are reassuring, but a film can miss small tumours or metastases, early fibrosis, emboli and airway disease. Persistent unexplained symptoms at 58 deserve further investigation regardless of this result.
- asks: could it be tb or an infection | does he need antibiotics | is he immunosuppressed
  answer: The clear lungs give no reason for antibiotics and make active pulmonary tuberculosis unlikely. Ask about fever, sweats and immunosuppressants, since the history doesn't say, and an immunosuppressed patient would need CT much sooner.
- asks: how old are these fractures | can you tell when it happened | were they there before the op
  answer: The fractures have united, so they are probably months to years old, and a film can't date them more closely. Any imaging from around his operation will show whether they were already there.
  shows: healed fractures at the back of two left ribs, about the eighth and ninth
- asks: should i worry about his bones | does he need a dexa scan | is this osteoporosis
  answer: Two healed ribs after a proper blow don't imply weak bones. If he recalls no injury, ask about falls, alcohol and steroids, and assess his fracture risk, with bone densitometry if it is raised.
- asks: is it worth reporting old fractures | why do they matter if healed | isnt this basically a normal film
  answer: There is no acute disease, but the old fractures deserve a line. Recording them stops the next reader mistaking the thickened rib for a lung lesion or a new injury.
  shows: healed fractures at the back of two left ribs, about the eighth and ninth
- asks: how do i find these next time | i couldnt see the kink | tips for spotting healed ribs
  answer: Compare each rib's arc with its partner on the other side, looking for a kink or a change in thickness. When you find one, inspect its neighbours, because a single blow usually breaks adjacent ribs.
  shows: healed fractures at the back of two left ribs, about the eighth and ninth
