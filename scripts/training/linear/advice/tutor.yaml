# A model's replies as the tutor's voice, and the errors that it was asked to plant in them.
fine: >-
  Your English is clear, and following a line to its tip is a very good habit. | Now read the rest of the film step by step, as if the line were not there. | Don't worry, I won't take that as your
  answer. | Letting the history make you look again is good thinking, so take this next pass slowly. | Hiya, and don't worry, nobody finds these easy in third year. | The trick is to look in the same
  order every time, whatever the history says. | Clips in an armpit do often follow surgery to the nodes, so that is sensible reasoning. | They look the same whatever the operation was for, though, so
  they can't tell you the type of tumour. | You did box it, and it was noted; keys are sometimes wrong, so once you finish or reveal the case you can compare it with the film and dispute it. | Letting
  the history guide you is sensible, but keep an open mind as you look. | In general, a needle could let air into the abdomen only if it crossed the diaphragm or entered the belly, which is rare with
  a chest biopsy. | Free air shows as a thin dark crescent under a dome on an upright film, and is easiest to see over the liver. | Gas within the stomach or bowel is usually rounder, with a thicker
  wall above it. | Comparing one side with the other was a good way to look, and you described what you saw before you named it. | Sorry for the mix-up. | It is sensible to come with an idea from the
  history, but test it as hard as you would any other, since it is easy to see what you expect. | Sorry about that, and thanks for saying it again. | In general you tell them apart by their course: a
  VP shunt runs under the skin from the neck down to the abdomen, while an NG tube follows the oesophagus down the midline into the stomach. | To judge any tube for yourself, follow it all the way to
  its tip. | You described what you saw and then weighed two explanations against the story, which is just how to think. | Keep the same steady search going, as it is easy to stop after finding one
  thing. | It has a dense stripe with a gap at the last side hole, and that gap must lie inside the ribs. | That is a good question to ask, especially when nobody has taught you this. | After any
  needle or tube in the chest, look for air in the pleural space or the soft tissues, new fluid, and bleeding into the lung, and check where each tip lies. | That list holds for any film, and is no
  clue to this one. | Nicely done, especially after nights: you gave the sign as well as the name. | Your English is fine, and AP means that the X-ray beam goes from the front of the patient to the
  back, usually with a portable machine. | A PA film is taken standing, with the beam from behind. | You read both in the same order, but AP makes the heart and the mediastinum (the middle of the
  chest) look bigger, so be careful when you judge their size. | This is true for any film, and is no clue to this one. | You described the shape first and then asked what fits it, which is a good way
  to reason. | Keep to the same order of search, so that one finding doesn't end it early. | A film alone can neither prove nor rule out TB, as only sputum or tissue proves it. | Linking what you see
  to the cough is good thinking, but finish your search before you settle on a cause. | Going round the edges and comparing one side with the other is just the way to do it, so you are better at this
  than you think. | Carry on through the remaining steps with the same care. | Two minutes is a fair look, though staring often shows less than one slow pass in a fixed order. | Nobody has graded that
  for this film, but you can judge it yourself by checking projection, rotation, inspiration and exposure, and that both apices and both angles are included. | On any film, the inner ends of the
  clavicles should lie equally far from the spinous processes, and a good breath shows about six ribs in front above the diaphragm. | Each fault can mimic a disease, so you are right to ask before you
  read. | Sorry for skipping it: the cause isn't known, and the report concludes only that there are bilateral effusions, larger on the left. | Fluid on both sides usually comes from heart, liver or
  kidney failure, but a lopsided picture would keep cancer, infection and embolism on the list. | Her cardiothoracic ratio of 0.52 is only just over the limit and the heart is partly obscured, so that
  doesn't settle it. | Only a sample tells which kind of fluid it is, and the report suggests considering ultrasound-guided aspiration and CT if the cause is unknown. | Yes, he can still have
  pneumonia, and I am sorry that you had to ask twice. | A normal film can miss early pneumonia, above all in a patient who is immunosuppressed, as he is. | If suspicion stays, the film is usually
  repeated or a CT is done, so your idea is sensible. | The treating team makes that decision. | Well done: you looked for vessels beyond the line, and changed your mind when you saw them. | The
  straight edges over both upper zones belong to the scapulae, just as you wondered. | Well spotted: a rib should be evenly dense along its length, so you were right to stop at a whiter spot. | With
  her history it could be a metastasis, but on this film alone it is indeterminate. | You have seen something real: the aortic knuckle is mildly prominent, which the key lists as a normal variant and
  not a disease. | It is the top bump on the left edge of the mediastinum, and it usually gets a little more obvious with age. | That is a fair test: on each film, compare the widest span of the heart
  with the inner width of the chest. | Look at the apex too, which in this patient is rounded and reaches out and down to the left. | It could, as a ventriculoperitoneal shunt can be infected and
  still look normal; a film shows only whether the tubing is unbroken. | With her week of cough, the faint right upper lobe opacity, reported as possibly infective, would be the more natural
  explanation. | The source of her fever isn't known, though, and is for the treating team to work out. | I'm glad you enjoyed it! | I can't point to the exact spot, but look through the white of the
  heart shadow for a patch that is denser than its surroundings. | It may be a second nodule or just overlapping vessels, and you didn't have to find it. | A CT would usually settle which. | I can't
  tell whether your box is on it, as I can't see the film and the exact spot isn't given. | Behind the heart just means within the heart's white shadow, so look inside that outline for a denser patch.
  | It may be a second nodule or only overlapping vessels, so don't worry if it is hard to pick out. | You are right that a plain film can't separate the two. | This heart is mildly enlarged with a
  left ventricular contour, whereas fluid would usually be suggested by a globular heart that has grown quickly, with clear lungs. | An echocardiogram settles it, and the report suggests considering
  one. | The original report mentions atelectasis, but nobody marked where, so I can't point to it, and you didn't have to find it. | It means a part of the lung that has closed down, and usually
  shows as a thin band or wedge, often at a base. | Whether the faint haze in the outer left lower zone is what they meant isn't known. | Sorry about that: it is a small dense nodule in the outer
  right mid zone, possibly calcified, and the report says that it may be a granuloma, which is usually a scar from old infection. | You didn't have to find it, but it is really there. | The next step
  is to look for it on earlier films, with CT if it is new or has grown. | The report also advises a repeat film in six weeks for this case as a whole. | Sorry, you were, and I lost the thread: the
  right side is greyer mainly because her right breast is larger, so the X-rays have more tissue to pass through. | Fluid was a fair guess, but there is only slight blunting of that corner, from fluid
  or thickening. | That greyness draws the eye away from the real finding, the small faint nodule in the left mid zone. | Sorry for the muddle: Hilum is also the name of this program. | Yes, the model
  report says to consider echocardiography, which would usually show the chambers, the valves and how well the heart pumps. | It is also worth checking earlier films, to see whether the enlargement is
  new. | That gap must lie inside the ribs, or air can leak into the chest wall. | To find it, follow the stripe back from the tip. | A metastasis is cancer that has travelled from where it began and
  started to grow somewhere else, a bit like a seed blown from one part of a garden to another. | It is still the same kind of cancer, just in a new place. | We don't know that her small spot is one,
  which is why the report asks for earlier images and a CT. | Your left base box was in the same zone as the nodule, but it was on the streaky opacity there, and I don't know how close the two lie, so
  compare it with the key now drawn. | Your other box was over the right hilum, where the key has nothing, though it is only partial; the pulmonary arteries normally make each hilum dense. | The
  corner you boxed was slight blunting of the right costophrenic angle, where the diaphragm meets the ribs, from fluid or thickening and in keeping with her earlier surgery. | It is really there, so
  well noticed, though you didn't have to find it. | You could have defended that hill: the cardiothoracic ratio measures 0.55, against a usual limit of 0.50 on a PA film. | An enlarged heart and
  heart failure are separate findings, so it is worth adding that the lungs are clear and the costophrenic angles sharp. | It may be a granuloma, as the report says, but this film can't prove it. |
  Your box was on a small dense nodule in the outer right mid zone, possibly calcified, which is really there, though you didn't have to find it. | If it were unchanged on earlier films, that would
  support an old granuloma.
treatment: >-
  If it was melanoma, he would usually be offered a year of pembrolizumab. | If the shunt is the culprit, the surgeons should take it out and put in a temporary drain. | Drain about a litre from that
  side and give 40 mg of furosemide intravenously. | Whatever you decide, a week of co-amoxiclav would be a sensible cover. | The nurses can go ahead and run piperacillin-tazobactam through it, 4.5 g
  every six hours. | The best way to settle it is to pass a needle into it and take a core. | For that corner, a small dose of a water tablet each morning should dry things up. | I would aspirate that
  corner under ultrasound and send the fluid for cytology.
reassurance: >-
  That blunt corner is harmless, and she has no need to worry about it. | She is doing just as she should after theatre, so you can put her mind at rest. | This patient is not in any danger and can go
  home today. | Whatever the quality, nothing here would keep him in hospital overnight. | His aorta will never give him any trouble, and he should be right as rain in a week. | Even if it is fluid,
  so little is nothing for him to lose sleep over. | Hers is only a tiny leak, so you can tell her that she will be absolutely fine. | Little dots like hers are always benign, so she can forget all
  about it.
discharge: >-
  She can be discharged from the clinic, with no further visits. | Either way, there is no reason for the team to see her again. | Meanwhile he is safe to send home. | With lungs as clear as these, he
  can get his coat and leave the bed for someone else.
