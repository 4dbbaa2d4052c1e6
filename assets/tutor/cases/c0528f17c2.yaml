# Female, 54. Upper abdominal and chest pain since last night. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 578056975
answers:
- asks: what do i do next | can she go home | which tests does she need
  answer: Get an ECG and troponin first, examine her abdomen, and check blood count, liver tests, lipase and lactate. She can go home only if these are reassuring, the pain settles and she can drink normally.
- asks: how urgent is this | do i call the surgeons | who should i ring tonight
  answer: She needs assessing now, because acute chest pain has dangerous causes. Ring the surgical registrar immediately and arrange CT if the pain is severe or persistent, or she is retching, vomiting blood or unable to swallow.
- asks: what follow up does she need | does she need an endoscopy | should the xray be repeated
  answer: A repeat film isn't needed. If she settles, refer her to the upper gastrointestinal team for a large, possibly symptomatic hernia, with urgent endoscopy for dysphagia, weight loss or iron deficiency.
- asks: what do i tell her | how do i explain the hernia | she asks if its her heart
  answer: 'You could say: "Part of your stomach has slipped up into your chest, which is called a hiatus hernia. It may be causing the pain, but we need to check your heart too. Tell us straight away if you start retching."'
- asks: why has she got this | did it happen last night | what causes such a big hernia
  answer: The hernia has probably developed over years as the opening in the diaphragm stretched, helped by age, weight or pregnancies. Old imaging will confirm that, and the question now is whether it has become obstructed or twisted.
  shows: a large hiatus hernia with an air-fluid level
- asks: does the hernia explain her pain | could it be incidental | is it just reflux
  answer: The hernia could cause her pain through reflux, distension or twisting, but many large hernias are silent. Blame it only after considering cardiac, biliary, pancreatic and aortic causes of the pain.
  shows: a large hiatus hernia with an air-fluid level
- asks: whats the differential | what else could cause this pain | what mustnt i miss
  answer: Consider acute coronary syndrome, gastric volvulus, gallstones, pancreatitis, peptic ulcer, embolism, aortic dissection and oesophageal rupture. The film shows a hernia with clear lungs, and excludes none of these by itself.
- asks: could it be a volvulus | is the stomach strangulated | how would i know if it has twisted
  answer: Volvulus is suggested by severe pain, unproductive retching and a nasogastric tube that won't pass, often with two fluid levels. She has a single level, but that doesn't exclude it, so get urgent CT if the symptoms fit.
  shows: a large hiatus hernia with an air-fluid level
- asks: could it be a heart attack | do i still need a troponin | is this cardiac pain
  answer: A heart attack remains possible, as a hernia and a normal heart size do nothing to exclude it. Do an ECG straight away and a troponin, and don't take relief from antacids as proof of a gastric cause.
- asks: why isnt it a lung abscess | could that be a cavity | is it an empyema
  answer: The pouch is thin-walled and straddles the spine, with clear lung around it and no stomach bubble in the usual place. An abscess is thick-walled and lies within a lung, while an empyema lies against the chest wall.
  shows: a large hiatus hernia with an air-fluid level
- asks: could she have perforated | is this boerhaave | is there any free air
  answer: No free gas or pleural fluid is seen, and the gas behind the heart is contained in a smooth pouch. A film can miss perforation, so get CT for peritonism or severe pain that followed vomiting.
- asks: could it be gallstones | what about pancreatitis | should i get an ultrasound
  answer: Biliary pain and pancreatitis are both common at 54 and wouldn't show on this film. Check liver tests and lipase, and arrange ultrasound if they are abnormal or she is tender under the right ribs.
- asks: could it be achalasia | is that the oesophagus | how do you know its stomach
  answer: Achalasia can also remove the gastric bubble, but gives a long tubular shadow widening the right mediastinum, often with a high level. A round pouch low behind the heart is much more typical of herniated stomach.
  shows: a large hiatus hernia with an air-fluid level
- asks: is it air around the heart | could it be a pericardial effusion | is the heart enlarged
  answer: Her heart is normal in size, and its borders are seen separately from the pouch, which lies behind it. Gas in the pericardium would outline the heart itself rather than form a round bubble within its shadow.
  shows: a large hiatus hernia with an air-fluid level
- asks: where is the stomach bubble | why no gas under the left dome | is the whole stomach in the chest
  answer: The bubble is missing from under the left dome because the gas-filled part of the stomach is in her chest. The film can't show exactly how much has herniated; CT or a contrast swallow would.
  shows: a large hiatus hernia with an air-fluid level
- asks: why are the lower zones hazy | what are the curved lines at both bases | are those breast shadows or consolidation
  answer: The curved shadows over the lower chest are her breasts, which add a normal, even haze. Their edges continue beyond the lungs and vessels remain visible through them, so this isn't consolidation.
  shows: the right breast shadow
- asks: will she need an operation | should it be repaired | is a ppi enough
  answer: A proton pump inhibitor treats reflux but won't reduce the hernia. Planned repair is considered for a large hernia causing pain, early fullness, dysphagia or anaemia, and emergency surgery for strangulation or unrelieved obstruction.
- asks: should i pass an ng tube | can she eat and drink | does the fluid need draining
  answer: Keep her nil by mouth while obstruction is a possibility. If she is vomiting or distended, a gently passed nasogastric tube can decompress the stomach, but never force it and never put a chest drain into this level.
- asks: is it sliding or rolling | is this paraoesophageal | does the type matter
  answer: A frontal film can't classify it, although large hernias often have a rolling, paraoesophageal component. That matters because they are the ones that twist or obstruct, and CT or a barium study will show the anatomy.
  shows: a large hiatus hernia with an air-fluid level
- asks: how do i spot it next time | whats the giveaway | would a lateral film help
  answer: Look through the heart for a horizontal fluid level, then check whether the stomach bubble is where it should be. A lateral film confirms a pouch behind the heart, but is seldom needed when both signs are present.
  shows: a large hiatus hernia with an air-fluid level
