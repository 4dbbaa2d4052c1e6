# Male, 45. First day after an operation, with low saturations. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3454029360
answers:
- asks: what do we do for him | how do you treat the atelectasis | does he need physio or a bronchoscopy
  answer: Give oxygen and good pain relief, sit him up, and start physiotherapy and deep breathing. CPAP is next if he stays hypoxic, and bronchoscopy is kept for a plug that won't clear.
- asks: how urgent is it | should i call the surgeons | who do i tell
  answer: Tell the surgical team now, since his saturations are low, though atelectasis is expected on the first day. A falling blood pressure or rising drain output is an emergency.
- asks: could it be pneumonia | does he need antibiotics | how do i tell collapse from consolidation here
  answer: Infection isn't excluded, but on the first day, with small lungs, atelectasis is far likelier. Antibiotics wait for fever, purulent sputum or shadowing that spreads.
  shows: left lower lobe atelectasis behind the heart
- asks: why the left lower lobe | why does it collapse after surgery | what caused it
  answer: The heart lies on the left lower lobe, and it is compressed or handled during a sternotomy. Pain, shallow breaths and retained sputum then keep it airless.
  shows: left lower lobe atelectasis behind the heart
- asks: is the mediastinum too wide | could he be bleeding | is that a haematoma or tamponade
  answer: A broad mediastinum is expected on a shallow AP film after sternotomy. Widening since the last film, with heavy drainage or a low blood pressure, would suggest bleeding.
  shows: a broad postoperative mediastinum
- asks: what operation did he have | was it a bypass | why the sternal wires
  answer: The wires show a median sternotomy, but the history doesn't say what for. With a port in place at 45, removal of a mediastinal tumour is as plausible as heart surgery.
  shows: sternotomy wires
- asks: are the drains ok | what are the two tubes | when do the drains come out
  answer: One drain lies in the midline of the mediastinum and one ends over the inner left upper zone, and no pneumothorax is seen. The surgeons remove them when drainage is small and there is no air leak.
  shows: a drain ending over the inner left upper zone
- asks: why is the stomach so big | does he need an ng tube | is that gas under the diaphragm normal
  answer: The stomach is distended with gas, which is common after an anaesthetic. It can splint the left dome, so a nasogastric tube helps if he is bloated or vomiting.
  shows: a gas-filled stomach
- asks: does it explain the low sats | could it be a pe | why is he hypoxic
  answer: Blood passing through airless lung isn't oxygenated, so this can well explain it. If the hypoxia is worse than the film suggests, or doesn't improve, think of an embolism.
- asks: is there an effusion too | whats the haze at the left base | could it be fluid
  answer: The haze in the left lower zone is probably more atelectasis, though a little fluid is common after this surgery and would look the same. Ultrasound would tell.
  shows: hazy opacity in the left lower zone
- asks: is the right base abnormal too | what are the streaks on the right | is it on both sides
  answer: There is milder streaky atelectasis at the inner right base, from the same shallow breathing.
  shows: streaky atelectasis at the inner right base
- asks: is the port ok | why has he got a port | whats the device on the right chest
  answer: That is a port with a catheter entering the jugular vein, usually placed for chemotherapy. The reading found no fault with it.
  shows: a right chest port with a jugular catheter
- asks: when do we repeat the film | how long does it take to clear | does he need follow up
  answer: It usually improves over a few days as he moves and breathes deeply. Repeat the film if his oxygenation worsens, and after the drains come out.
- asks: what do i tell him | how do i explain it to the patient | what can he do himself
  answer: 'You could say: "The bottom of your left lung hasn''t fully opened since the operation, which is very common. Deep breaths, coughing and sitting out will open it, so tell us if pain is stopping you."'
- asks: how do i see it behind the heart | what should the retrocardiac area look like | how would i spot this next time
  answer: You should see branching vessels through the heart. Here that area is dense and featureless, so the lobe behind it has lost its air.
  shows: left lower lobe atelectasis behind the heart
