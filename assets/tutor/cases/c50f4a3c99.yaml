# Female, 32. Needing oxygen after abdominal surgery. A line has been placed. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 139665936
answers:
- asks: what should i do next | how do i manage her oxygen need | what tests now
  answer: Assess her at the bedside, titrate oxygen, and check pain control, sedation, a blood gas and an ECG. Consider CT pulmonary angiography if the hypoxia is unexplained, and confirm what the neck line is needed for.
- asks: is this urgent | who do i tell | should i call the anaesthetist
  answer: A new oxygen requirement at 32 deserves review now and discussion with the surgical registrar, with outreach if it is rising. Tell whoever placed the line that its tip is high before irritant infusions start.
- asks: does she need another film | should we repeat it straight | xray again later
  answer: Rotation alone doesn't require a repeat. Take another film if the line is changed, or if she develops pain or worsening breathlessness, because a pneumothorax after line insertion can occasionally appear late.
- asks: what do i tell her | how to explain the result | she wants to know why shes on oxygen
  answer: 'You could say: "Your lungs look clear and there''s no sign of an air leak from the neck line. Needing oxygen is common after an operation, but we''ll check why and help you breathe deeply and get moving."'
- asks: why does she need oxygen if its clear | whats the differential for her hypoxia | what could the film be missing
  answer: Shallow breathing from pain, opioids or residual anaesthetic, with atelectasis too fine to see, is likeliest. A clear portable film doesn't exclude pulmonary embolism, early aspiration, bronchospasm or developing sepsis.
- asks: can i use the central line | is the neck line ok | can fluids go through it
  answer: The line can generally be used for fluids and ordinary drugs once it is confirmed as venous and every lumen aspirates. Its tip is high, around the right brachiocephalic vein, so check before giving anything irritant.
  shows: a right jugular line, traceable to just below the inner end of the clavicle
- asks: can we give tpn through it | is it ok for noradrenaline | does the high tip matter
  answer: A high tip raises the risk of thrombosis and leakage with irritant infusions. Parenteral nutrition needs a tip in the lower superior vena cava; for vasopressors, ask the anaesthetist and confirm that every lumen aspirates.
  shows: a right jugular line, traceable to just below the inner end of the clavicle
- asks: should i push the line in further | does it need replacing | can the catheter be advanced
  answer: Don't push an already dressed line further in, because the outer length is no longer sterile. If a lower tip is needed, an experienced operator should exchange or replace it under sterile conditions.
  shows: a right jugular line, traceable to just below the inner end of the clavicle
- asks: where should the tip be | how far down does the line go | i cant find the end of the line
  answer: The line can be traced to just below the inner end of the right clavicle, around the brachiocephalic vein. Ideally it would end in the superior vena cava at about the level of the carina.
  shows: a right jugular line, traceable to just below the inner end of the clavicle
- asks: could the line be in the carotid | why is it so far from the spine | how do you know its venous
  answer: Rotation to the right carries the great veins and the line away from the spine, so this course fits a vein. A film can't prove that, so confirm with a pressure trace or blood gas.
  shows: a right jugular line, traceable to just below the inner end of the clavicle
- asks: is there a pneumothorax from the line | did they puncture the lung | could a small pneumo be hidden
  answer: No pneumothorax is seen. A small anterior one can hide on a portable film, so use bedside ultrasound or repeat the film if her breathing worsened after the line went in.
- asks: is the mediastinum wide | could that be a haematoma from the line | is that a right paratracheal mass
  answer: The right upper mediastinum looks broad because she is turned to the right. A haematoma would be a concern after a difficult insertion with neck swelling, pain or falling blood pressure, and would then need urgent CT.
  shows: the right upper mediastinum, broadened by rotation
- asks: how can you tell shes rotated | which way is she turned | why does rotation matter
  answer: Compare the inner ends of the clavicles with the spinous processes, which should lie midway between them. She is turned to the right, so front structures such as the great veins project over the right lung.
  shows: the right upper mediastinum, broadened by rotation
- asks: could it be a pe | does she need a ctpa | is a d-dimer worth sending
  answer: Pulmonary embolism is possible with postoperative hypoxia and clear lungs. D-dimer is unhelpful so soon after surgery, so request CT pulmonary angiography if she has tachycardia, pleuritic pain or an oxygen need that remains unexplained.
- asks: is it pneumonia or aspiration | why do the lungs look hazy | does she need antibiotics
  answer: There is no consolidation; the greyness is overlying soft tissue. Early aspiration can be invisible, so reassess if she has vomited or develops fever and sputum, but the film gives no reason for antibiotics.
- asks: is she overloaded | could this be oedema | is the heart big
  answer: The lungs are clear, there is no effusion, and the heart size is acceptable for a rotated AP view. That argues against pulmonary oedema, though her fluid balance is still worth checking.
- asks: could it be atelectasis | would physio help her | is she just not breathing deeply
  answer: Underbreathing with fine atelectasis is the commonest reason for needing oxygen after abdominal surgery, even when none is visible. Good analgesia, sitting up and physiotherapy should help; look further if they don't.
- asks: what are the clips in the abdomen | what operation did she have | metal bits below the diaphragm
  answer: Those are surgical clips in the upper abdomen, left deliberately to seal vessels or ducts. The history doesn't name the operation or say whether they date from this one, and they need no action.
  shows: clips in the upper abdomen
- asks: which one is the line | how do i tell wires from the catheter | is that a retained guidewire
  answer: The catheter comes down the right neck and ends just below the clavicle. The other wires are monitoring leads, which cross the chest and leave it again without following any vein.
  shows: a right jugular line, traceable to just below the inner end of the clavicle
- asks: why normal if the line is short | shouldnt this count as abnormal | is the line malpositioned
  answer: The film is called normal because there is no acute heart or lung abnormality. The line is in the expected vein but ends rather high, which deserves a comment and a check against its intended use.
  shows: a right jugular line, traceable to just below the inner end of the clavicle
- asks: how do i tell the line from the wires | which one is the central line | what are all those cables
  answer: The central line is the one that comes down the right side of the neck and stops just below the inner end of the clavicle. The monitoring wires cross the chest and leave it again.
  shows: a right jugular line, traceable to just below the inner end of the clavicle
- asks: could she be overloaded | is the haze pulmonary oedema | does she need a diuretic
  answer: Her lungs are clear once you allow for overlying soft tissue, and there is no effusion, so the film doesn't show overload. Check her fluid balance and examine her before considering a diuretic.
- asks: could it be an air embolism | did putting the line in make her hypoxic | what if she desaturated during insertion
  answer: Air embolism is rare, and causes sudden hypoxia or collapse as a line is inserted or left open, usually with a normal film. If suspected, clamp the line, give high-flow oxygen, lay her on her left side and call for help.
- asks: could that be lymphoma | is the right upper shadow a mass | is the right upper lobe collapsed
  answer: The broad right upper mediastinum is normal tissue thrown over the lung because she is turned to the right. Nodes would give a lumpy outline, and collapse would lift the fissure and hilum.
  shows: the right upper mediastinum, broadened by rotation
- asks: could there be early pneumonia or atelectasis | should i repeat the film | are the bases clear
  answer: There is no consolidation, though infection can take a day or two to show. Repeat the film if a fever develops or more oxygen is needed.
- asks: is the line ok to use | is the tip too high | can i run antibiotics through it
  answer: The tip is rather high, in the brachiocephalic vein. That usually serves for fluids and ordinary antibiotics if it aspirates, but not for irritant drugs, so have her doctor sign it off.
  shows: a right jugular line, traceable to just below the inner end of the clavicle
- asks: what are the staples in her tummy | are the clips meant to be there | has something been left in
  answer: Those are surgical clips, left on purpose to seal vessels or ducts. They are harmless.
  shows: clips in the upper abdomen
