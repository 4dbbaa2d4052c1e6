# Female, 30. Suddenly unwell on the ward, with a fast pulse. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2180209347
answers:
- asks: what do we do now | how do i manage her while i wait | does she need theatre
  answer: Call the surgeons, keep her nil by mouth, and start fluids, antibiotics and pain relief, with bloods, a lactate and a group and save. She will probably need an operation.
- asks: how urgent is this | who do i call | can it wait
  answer: This is an emergency. Phone the surgical registrar now and tell your own senior, while she is being resuscitated.
- asks: does she need a ct first | can you tell where it perforated | would you scan or go straight to theatre
  answer: The film can't show the site. CT usually can, and is done if she is stable; if she isn't, the surgeons may go straight to theatre.
- asks: what caused it | why would a 30 year old perforate | is it an ulcer
  answer: A perforated ulcer or bowel is the usual cause, and in an inpatient a leaking anastomosis, an endoscopy or steroids may lie behind it. The history doesn't say which.
- asks: could it just be post op air | is free gas normal after surgery | what if she had a laparotomy
  answer: Some gas is normal for about a week after abdominal surgery, and should lessen daily. This much, in someone who is suddenly unwell, is a leak until shown otherwise.
- asks: how do i know its not the stomach bubble | could it be bowel over the liver | is it chilaiditi
  answer: The gas is under both domes, has no folds, and outlines the diaphragm as a thin arc. Stomach or bowel gas has a wall of its own, and colon has haustra.
  shows: a large amount of free gas under the right hemidiaphragm
- asks: which line is the diaphragm | i thought that was atelectasis | is the lower edge the liver
  answer: The thin white arc is the diaphragm, with lung above and gas below. The solid edge beneath it is the top of the liver, which has dropped away.
  shows: a large amount of free gas under the right hemidiaphragm
- asks: could it be a pneumothorax | is the air in the chest or abdomen | how do i know its below the diaphragm
  answer: The gas lies beneath the arc of each dome and tracks down the left flank, so it is in the abdomen. No pneumothorax is seen.
- asks: whats at the right base | is that pneumonia | why are the lungs so small
  answer: That is atelectasis. A painful, distended abdomen pushes the domes up and keeps her breaths shallow.
  shows: atelectasis above the right dome
- asks: is the ng ok | can she be fed | could the tube have perforated her
  answer: 'The enteric tube curves through the stomach, but its tip isn''t clearly seen. Nothing should go down it: stop any feed and put it on free drainage.'
  shows: an enteric tube, curving through the stomach
- asks: is the central line ok | where does the subclavian line end | can i use the line for fluids
  answer: There is a right subclavian line with no pneumothorax, but its tip isn't clearly seen. Check an earlier film, and get large peripheral access meanwhile.
  shows: a right subclavian line
- asks: why is her pulse fast | does it explain why shes unwell | is she septic
  answer: Gut contents in the peritoneum cause peritonitis and sepsis, with fluid loss, which explains the sudden fast pulse.
- asks: what do i tell her | how do i explain it to the family | what would i say to the patient
  answer: 'You could say: "The X-ray shows air in your tummy where it shouldn''t be, which usually means a hole in the stomach or bowel. It is serious, and the surgeons are coming now, as you may need an operation."'
- asks: what is riglers sign | would it show on a supine film | what if she couldnt sit up
  answer: Lying flat, gas doesn't gather under the domes, and is easily missed. Look for both sides of the bowel wall, which is Rigler's sign, or go to CT.
