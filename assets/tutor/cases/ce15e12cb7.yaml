# Female, 72. Two days after an operation, with a cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3032205202
answers:
- asks: what do we do about it now | does she need anything more done | how would you manage this pneumothorax
  answer: Check how she is, and that both drains are swinging, unclamped and connected. Then tell her surgeons, who decide on suction or another drain, and repeat the film to see whether it is growing.
- asks: who do i ring about this | can it wait until the morning round | how urgent is it with drains already in
  answer: Tell the surgical team now, though it is less alarming with drains in. If she is breathless, her saturations fall or the drains have stopped swinging, it is an emergency.
- asks: why does she still have a pneumothorax with two drains in | arent the drains working | how come the air hasnt gone
  answer: Air persists when the lung is still leaking, when a drain is blocked or can't reach the pocket, or when the remaining lung is too small to fill the space after a resection. All are common two days after chest surgery.
- asks: what operation did she have | was this a lobectomy | why has she got the drains
  answer: The history doesn't name the operation. Two left chest drains point to surgery inside the left chest, such as a lung resection, and the clips above the right hilum suggest earlier surgery on that side.
- asks: are the drains in the right place | what are the two tubes on the left | do the drain tips look ok
  answer: The two left chest drains run up towards the border of the upper mediastinum, which is a usual course for draining air. Their position wasn't judged in this reading, so check that the side holes are inside the ribs.
  shows: two left chest drains directed to the upper mediastinal border
- asks: when can the drains come out | should we clamp or pull the drains | how long do the tubes stay in
  answer: The surgeons take drains out once the bubbling has stopped, little fluid is coming and the lung stays up. With a pneumothorax still showing they would normally stay, and a bubbling drain is never clamped.
- asks: is it under tension | could it turn into a tension | is the mediastinum pushed over
  answer: This reading doesn't record tension, and that is judged at the bedside by distress, falling saturations and a falling blood pressure. It can develop despite drains if they block.
- asks: could she have pneumonia with that cough | is the left base infection or collapse | what is the haze at the left base
  answer: The haze at the left base was read as atelectasis, which is usual two days after surgery. Infection can look the same, so fever, sputum and her blood tests decide whether to treat it as pneumonia.
  shows: hazy atelectasis at the left base
- asks: whats the thickening on the right | why does the other lung look scarred | is the right side abnormal too
  answer: There is pleural thickening and scarring on the right. With clips above the right hilum, it is probably left from an earlier operation, and an old film would confirm that.
  shows: pleural thickening and scarring on the right
- asks: is there fluid down the left side | whats the white band along the left ribs | could that be blood after the op
  answer: The band along the left wall is pleural thickening or a little fluid, and either is common after surgery. A band that grows, with bloody drainage or a falling haemoglobin, would suggest bleeding.
  shows: pleural thickening or fluid along the left wall
- asks: what are the metal bits by the right hilum | why are there clips on the other side | has she had surgery before
  answer: Those are surgical clips above the right hilum. They suggest a previous operation on the right lung, and need no action.
  shows: clips above the right hilum
- asks: is that why she is coughing | does the pneumothorax explain the cough | whats causing her cough
  answer: Pleural air and drains can both provoke a cough, but two days after surgery retained sputum and atelectasis are the likelier cause. Pain relief and physiotherapy help her to clear it.
- asks: does she need another film | when would you repeat the xray | how do we know its getting better
  answer: Repeat the film the next day, after any change to the drains, and at once if she worsens. A shrinking rim and less bubbling mean that the leak is sealing.
- asks: what would i tell her | how do i explain this to the patient | she is worried, what do i say
  answer: 'You could say: "There is still a little air around the lung after your operation, which is common. The drains are there to let it out, and we will check them and repeat the X-ray."'
- asks: is a pneumothorax just normal after chest surgery | isnt a bit of air expected | does it even matter post op
  answer: A small pocket of air is common after chest surgery and often settles. It still has to be reported, because a growing one means a continuing leak or a drain that isn't working.
