# Female, 57. Still sore and a little breathless after a recent operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1695442615
answers:
- asks: when should the film be repeated | how long will it take to clear | what follow up does she need
  answer: Her surgeons will usually repeat the film within a day or two if this is new, and again in clinic. The air should be absorbed over a week or two, while the fluid takes longer and may leave some thickening.
  shows: a small right apical pneumothorax
- asks: could it be a bronchopleural fistula | does the fluid level mean a leak | what if she coughs up watery fluid
  answer: A short fluid level is common after a thoracotomy, and doesn't itself mean a fistula. Increasing air, a falling level, fever or coughing up thin, bloodstained fluid would suggest one, and needs her surgeon immediately.
  shows: loculated fluid or thickening along the right lateral wall, with a small fluid level
- asks: what can she have for the pain | how long does a thoracotomy hurt | will the cut rib heal
  answer: Thoracotomy pain commonly lasts for weeks, and the divided rib usually settles without treatment. Give regular pain relief so that she can breathe deeply; burning or numbness along the scar suggests nerve pain, which needs different drugs.
  shows: a surgical defect in a right posterior rib
- asks: could the side shadow be tumour | is the cancer back on the pleura | might it be mesothelioma
  answer: The band along the wall is probably postoperative fluid, since it has a flat fluid level, which solid tumour wouldn't produce. It should shrink on later films, and thickening that grows or becomes lumpy would need CT.
  shows: loculated fluid or thickening along the right lateral wall, with a small fluid level
- asks: can i aspirate it | would you tap that pocket | where would a drain go
  answer: Don't put a needle in blind, because adhesions may tether the lung to the chest wall. The apical air and lateral fluid are probably separate pockets, so any drainage should be agreed with her surgeons and guided by imaging.
  shows: loculated fluid or thickening along the right lateral wall, with a small fluid level
- asks: did the port cause the pneumothorax | could it be from the subclavian puncture | is the line to blame
  answer: The port is very unlikely to be responsible, as it enters on the left and the pneumothorax is on the right. The divided right rib and the pleural collection point to the thoracotomy as the cause.
  shows: a left subclavian port with its catheter to the upper superior vena cava
- asks: whats the thin line behind the heart | is the left lung ok | is that streak on the left important
  answer: The thin line behind the heart is a strip of atelectasis or a small scar. It is common after an operation and needs nothing beyond deep breathing; an earlier film would show whether it is new.
  shows: a thin line of atelectasis or scar behind the heart
- asks: can she do her breathing exercises | should she rest or walk | will coughing make the leak worse
  answer: She should keep walking and doing her breathing exercises, with the wound supported when she coughs, as these reopen the right base. She should avoid heavy lifting, and stop for review if she becomes more breathless.
  shows: streaky atelectasis at the right base
- asks: did she have cancer | was it a lobectomy or a met removed | can she have chemo with this
  answer: The history doesn't name her diagnosis or what was removed, though a port and a thoracotomy suggest cancer treatment. Any chemotherapy would usually wait until the wound has healed and her surgeons are satisfied that the collection isn't infected.
  shows: a left subclavian port with its catheter to the upper superior vena cava
- asks: what do we do about it | does she need a drain | would you just watch it
  answer: A small pneumothorax after surgery is usually watched, if it is no bigger than on the last film. Tell her surgeons, and repeat the film; growth or worse breathlessness would mean a drain.
- asks: how urgent is it | who do i tell | can she go home
  answer: Tell the surgical team today, and let them decide before she leaves. Worsening breathlessness or fever needs review at once.
- asks: whats the flat line down the side | is that a hydropneumothorax | why is the fluid stuck on the wall
  answer: That is a pocket of fluid and air, held against the wall by adhesions. The flat top shows that it contains both.
  shows: loculated fluid or thickening along the right lateral wall, with a small fluid level
- asks: could the collection be an empyema | is it infected or blood | does she need a ct
  answer: Such pockets are common after a thoracotomy, and most are absorbed. Fever, rising inflammatory markers or a growing pocket would call for ultrasound or CT.
- asks: why does the rib stop | is that a fracture or a met | what operation did she have
  answer: The clean, square end is where the surgeon divided the rib for a thoracotomy. The history doesn't say what was removed.
  shows: a surgical defect in a right posterior rib
- asks: why is the air still there | is there a leak | is this normal after surgery
  answer: A little air is common for days or weeks after lung surgery. If it is increasing, the lung is still leaking.
  shows: a small right apical pneumothorax
- asks: how do i tell the line from a rib | how do i see the pleural edge | could it be a skin fold
  answer: Follow the thin white line until it crosses a rib, which a rib's own edge can't do. There is a black cap with no vessels above it.
  shows: a small right apical pneumothorax
- asks: does it explain her breathlessness | why is she still sore | could it be a pe
  answer: The wound and the divided rib explain the soreness, and with the atelectasis they may explain mild breathlessness. An embolism is still worth considering after surgery.
- asks: whats at the right base | is that pneumonia | what is the haze in the mid zone
  answer: The streaks at the right base are atelectasis, and the haze above is probably pleural fluid or bruising from surgery. Infection would be suggested by fever.
  shows: streaky atelectasis at the right base
- asks: is the port ok | why does she have a port | is the tip too high
  answer: The left port's catheter ends in the upper superior vena cava, which is a little high but within the vein. A port suggests treatment for cancer.
  shows: a left subclavian port with its catheter to the upper superior vena cava
- asks: could it tension | is the mediastinum shifted | what should i watch for
  answer: There is no mediastinal shift. Watch for increasing breathlessness, falling saturations and gas under the skin.
- asks: what do i tell her | can she fly | how do i explain it
  answer: 'You could say: "There is a little air and fluid around the lung after your operation, which usually clears by itself. Come back at once if your breathing worsens, and don''t fly until it has gone."'
