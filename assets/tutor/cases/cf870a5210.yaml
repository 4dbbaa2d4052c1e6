# Male, 21. Fever and shoulder pain since last night. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2592951590
answers:
- asks: what do we do now | how do i manage him while i wait | does he need an operation
  answer: Call the surgeons, keep him nil by mouth, and start fluids, antibiotics and pain relief, with bloods, a lactate and a group and save. Most perforations need an operation.
- asks: how urgent is it | who do i call | can it wait until morning
  answer: This is an emergency. Phone the surgical registrar now, and tell your own senior.
- asks: does he need a ct | can you tell where the hole is | would you scan first
  answer: The film can't show the site. CT usually can, and is done if he is stable, but it shouldn't delay the call to the surgeons.
- asks: how do i know its not bowel | could it be chilaiditi | how is it different from the stomach bubble
  answer: Free gas is a smooth crescent with no folds, roofed only by the thin diaphragm. Gas in the stomach or colon is rounded, has a thicker wall, and in the colon is crossed by folds.
  shows: free gas between the right dome and the liver
- asks: could that line be atelectasis | is it a pneumothorax | how do i know the air is below the diaphragm
  answer: The thin line follows the whole curve of the dome, and no lung vessels run in the black beneath it. A band of atelectasis would have lung on both sides.
  shows: free gas between the right dome and the liver
- asks: why is it on the right | why do we look over the liver | why does it need an erect film
  answer: Gas rises to the highest point when he sits up, and shows best on the right, against the solid liver. On a supine film it spreads out in front, and is easily missed.
- asks: does the amount matter | its only small, is it still serious | does a normal film rule out perforation
  answer: A small amount matters as much as a large one. An erect film misses about a quarter of perforations, so even a normal one doesn't exclude it.
- asks: what do i tell him | how do i explain it | what would i say to the patient
  answer: 'You could say: "The X-ray shows air in your tummy where it shouldn''t be, which usually means a small hole in the stomach or bowel. Please don''t eat or drink; the surgeons are coming, as you may need an operation."'
- asks: why does his shoulder hurt | does it explain the shoulder pain | is that referred pain
  answer: Irritation of the diaphragm is felt at the tip of the shoulder, because the phrenic nerve comes from the same roots in the neck.
- asks: what caused it at 21 | could it be his appendix | why the fever
  answer: A perforated ulcer or bowel is the usual cause, and the fever suggests peritonitis. A burst appendix seldom releases this much gas; CT will find the source.
