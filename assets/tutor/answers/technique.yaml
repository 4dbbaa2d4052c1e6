# Model-written, and not reviewed by a radiologist. findings.yaml describes the form.

Film quality:
  terms: adequa\w+|quality|technical\w*|ripe
  note: Film quality
  when should a film be repeated | would you reject a poor film | what if the angles or apices are cut off | is her xray bad enough to redo | should i send him back for a better film | can i still report a poor quality image: Repeat a film only if its fault stops you from answering the question that was asked. Otherwise read it, and say in the report what couldn't be judged.
  how do I judge whether a film is adequate | what does ripe stand for | is this xray technically good enough | what quality checks do i do before reading her film | how do i comment on adequacy: Film quality
PA and AP:
  terms: ap|pa|projection|portable|posteroanterior|anteroposterior
  note: PA and AP
  how can i tell if a film is ap or pa | how do you know it is portable | how do i tell the projection without a label | was hers taken ap or pa | what gives away a bedside film | how do i work out the projection without a label: Look for a label first. On an AP film the scapulae usually lie over the lungs, the clavicles are higher, and there are often leads and tubes.
  how much does ap magnify the heart | can i call cardiomegaly on an ap film | can i say anything about heart size on a portable | how much bigger does his heart look on ap | does the fifty percent rule apply on a portable | can i judge her heart size at all on ap: An AP film widens the heart by a tenth or more, so the limit of a half doesn't hold. A heart that looks normal on it is normal, and only gross enlargement can be called.
  how much does it being ap matter | does ap change how i must read the film | what should i allow for since hers is ap | do i interpret a portable film any differently | what are the pitfalls of an ap view: You read an AP film in the same order, but it makes the heart and the mediastinum look bigger, and the breath is often shallow. So be slow to call either enlarged.
  why does the heart look bigger on a portable film | what is the difference between ap and pa | can you judge heart size on an ap film | why does the projection matter | what do pa and ap actually mean | why is a pa film better than ap | why does shooting from the front enlarge the heart: PA and AP
Rotation:
  terms: rotat\w+
  note: Rotation
  which way is the patient turned | how can you tell which way they are rotated: The spinous processes should lie midway between the inner ends of the clavicles. The patient is turned towards the side on which that gap is wider.
  how can I tell that the patient was turned | how do I check rotation | why does rotation matter | is she rotated on this film | how do the collarbones show if he was straight | what does rotation do to the picture: Rotation
Inspiration:
  terms: inspirat\w+|(?:poor|shallow|deep|full|good|big|small|bad) breath|breath in|(?:low|small) (?:lung )?volume|under ?inflat\w+
  in_cases: volumes|expanded|inflated|breath
  note: Inspiration
  does a poor breath make the heart look big | could the heart not really be big because of the shallow breath | is it just a poor inspiration | can a shallow breath mimic consolidation | does that mean the heart might not really be big | with high diaphragms is the heart really enlarged | is her heart wide only because she barely breathed in | would a full inspiration shrink his heart shadow | how does a small breath affect heart size: A shallow breath lifts the domes, which widens the heart and crowds the vessels at the bases. A slight change may be only that, so repeat the film on a full breath if it matters, but a marked one is still real.
  how do I know if they took a big enough breath | how many ribs should I see | do I count anterior or posterior ribs | did she breathe in properly for this | how do i count ribs to check inspiration | is his film underinspired: Inspiration
Exposure:
  terms: (?:under|over) ?(?:expos|penetrat)\w+|penetrat\w+|washed out|(?<!asbestos )exposure
  note: Exposure
  how do I judge whether a film is too dark or too pale | what is good penetration | is her film overexposed | how do i check the penetration on this | should i see his spine through the heart: Exposure
Supine films:
  terms: supine|lying (?:down|flat)|erect|upright|semi erect
  note: Supine films
  how can i tell if the patient was upright | was it taken erect or supine | how do i know they were sitting up | was she lying down for this one | what shows that he was standing or sitting | how do i know this is a supine film: Look for the radiographer's label. A fluid level in the stomach shows that the patient was upright.
  where does air or fluid go when the patient is lying flat | how does it look different on a supine film | what changes when she is xrayed on her back | where would his pneumothorax sit if supine | how does an effusion look lying down: Supine films
The lateral film:
  terms: lateral (?:view|film|x ray|cxr)|a lateral|side view
  note: The lateral film
  would a lateral have helped | should i ask for a lateral | why don't we do laterals any more | should we get a side on view of her | would a lateral film add anything for him | is it worth ordering a lateral here: A lateral helps with what lies behind the heart, the sternum or a dome, with small effusions and with telling the lobe. It adds little at the apices, and where doubt matters most people now go to CT.
  when is a side view useful | would a lateral help | what is a lateral chest xray good for | what can you see from the side that you cant here | when do people still do lateral films: The lateral film
Decubitus and expiratory films:
  terms: decubitus|expirat\w+
  note: A decubitus film is taken with the patient on one side, so that free fluid runs along the lower ribs and air rises to the upper ones. Ultrasound has mostly replaced it. A film on breathing out adds little, even for pleural air.
  would an expiratory view help | why is the film taken on inspiration | should we redo it with him breathing out | does she need an expiration film for pneumothorax | why do they make you hold a deep breath: Films are taken on a full breath, which spreads the lungs out. One on breathing out adds little, even for pleural air, but can show air trapped behind an inhaled object.
Radiation:
  terms: radiation dose|msv|pregnan\w+
  note: One frontal film gives about 0.02 mSv, which is a few days of natural background, and it is safe in pregnancy when it is needed. A chest CT gives a few hundred times more.
  how much radiation is a chest x-ray | what is the radiation dose of one of these | is an x-ray dangerous | is a chest x-ray safe in pregnancy | shes worried about the radiation is it safe | how does his xray dose compare with a ct | how many millisieverts is one chest film: One frontal film gives about 0.02 mSv, which is a few days of natural background. A chest CT gives a few hundred times more.
Markers:
  terms: marker|label on|letter
  note: The radiographer's marker gives the patient's side, and often says how the film was taken, such as AP, portable or supine.
  is the left of the picture the patient's left | which side is which on the film | why are left and right swapped | do you mean my left or the patient's left | is her right lung on my left | is the xray shown like a mirror image | which side of the screen is his left: Left and right
  what is the letter in the corner | what does the L or R on the film mean | why is there an l on her xray | what is the side marker for | what does the writing at the top of the film mean: The radiographer's marker gives the patient's side, and often says how the film was taken, such as AP, portable or supine.
Cardiothoracic ratio:
  terms: ctr|cardio ?thoracic|ratio
  note: Cardiothoracic ratio
  how do you measure the ctr | where do the lines go for the ratio | do i measure inside or outside the ribs | how do i measure the heart correctly | show me how to calculate his cardiothoracic ratio | which points do i measure between for her ctr | what do i divide the heart width by: Measure across from the furthest point of the right heart border to the furthest point of the left, leaving out any fat pad. Divide by the widest span between the inner edges of the ribs. Up to 0.5 is usual on a PA film.
  how wide is the heart allowed to be | how do you measure if the heart is too big | how do I measure the heart correctly | what is a normal heart size | whats a normal cardiothoracic ratio | should her heart be under half the chest width | what ctr counts as enlarged: Cardiothoracic ratio
A child's film:
  terms: child\w*|kid|pa?ediatric|infant|baby|growth plate
  note: The search is the same in a child. In infants the thymus widens the upper mediastinum, and the heart may span up to 0.6 of the chest. From school age the adult limit of a half applies.
  are those gaps in the bones fractures or growth plates | what do growth plates look like: A child's growth plates are smooth dark lines with white edges, in the same place on both sides, as at the top of each humerus. A fracture is jagged and on one side.
  i have not done any paeds films, do i read them differently: The search is the same in a child. In infants the thymus widens the upper mediastinum, and the heart may span up to 0.6 of the chest. From school age the adult limit of a half applies.
  do I read a child's film differently from an adult's | is the heart size limit the same in children | what is the thymus | hes only a kid do the same rules apply | whats different about a paediatric chest xray | what heart size is normal on a babys film: The search is the same. In infants the thymus widens the upper mediastinum, and the heart may span up to 0.6 of the chest. From school age the adult limit of a half applies, and open growth plates are normal.
Earlier films:
  terms: (?:old|previous|prior|earlier) (?:film|x ray|cxr|imaging|one)
  note: Earlier films
  how do i know if it is new or old | can you tell how long it has been there | is it acute or chronic | has she always had that shadow | is this acute or chronic on his film | can you date that without a previous xray: One film can't date a shadow. Calcium, sharp scars and lost volume suggest age, but only an earlier film tells you.
  why compare with old films | should i dig out her previous xrays | what would his earlier film add | how do prior images help here: Earlier films
