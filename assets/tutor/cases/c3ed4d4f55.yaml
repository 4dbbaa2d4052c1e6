# Female, 60. Upper abdominal and chest pain since last night. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1960811713
answers:
- asks: what next for her | what tests would you do | can she go home
  answer: Do an ECG and troponin first, then lipase, liver tests and lactate, and examine her abdomen. A tender or rigid abdomen needs a surgical opinion and CT, whatever the film shows.
- asks: does this rule out a perforation | could she still have perforated | does she need a ct
  answer: An erect film misses about a quarter of perforations, so it doesn't rule one out. If she has peritonism, she needs CT.
- asks: how do i know that isnt free air | whats the gas under the left dome | why are there two bubbles
  answer: One pocket is the stomach, with a flat fluid level, and the other is colon, crossed by folds. Free gas is a thin crescent with no folds, and shows best over the liver.
  shows: gas in the splenic flexure
- asks: is the fluid level abnormal | is that an obstruction or abscess | could it be a hiatus hernia
  answer: A single fluid level under the left dome is the normal stomach on an erect film. A hiatus hernia would put it behind the heart, above the diaphragm.
  shows: the gastric bubble, with its fluid level
- asks: so whats causing the pain | whats the differential | could it be gallstones or pancreatitis
  answer: Think of a heart attack, gallstones, pancreatitis, an ulcer and reflux, and less often a dissection or an embolism. All can leave the film normal.
- asks: could it be an mi | is it cardiac | could it be a dissection
  answer: A heart attack can present as upper abdominal pain, and a dissection can have a normal film. She needs an ECG and troponin, and CT if the pain was sudden and tearing.
- asks: why cant i see the right heart border | is that middle lobe pneumonia | is the silhouette lost
  answer: A slight curve puts the spine over the right heart border and hides it. The lung beside it is clear, so this isn't middle lobe disease.
  shows: a slight curve of the spine
- asks: why do a chest film for belly pain | why erect | how long should she sit up first
  answer: An erect chest film shows small amounts of free gas better than an abdominal one, and finds basal pneumonia. She should be upright for about ten minutes first.
- asks: what would free gas look like | where should i look for it | why is the right side easier
  answer: It makes a thin black crescent under the dome, so that both surfaces of the diaphragm show. The right is easier because the solid liver normally touches it.
- asks: does the scoliosis matter | is her spine curved | should i report the curve
  answer: The curve is slight and incidental. It is worth a mention because it explains the hidden heart border.
  shows: a slight curve of the spine
- asks: is it urgent | do i call the surgeons | who should see her
  answer: The film needs no call, but pain like this at 60 needs an ECG within minutes. Call the surgeons if her abdomen is guarded or her lactate is raised.
- asks: what do i tell her | can i reassure her | how do i explain the result
  answer: 'You could say: "The X-ray shows nothing wrong in the chest and no sign of a burst ulcer, but it can''t show everything. We still need a heart tracing and blood tests."'
