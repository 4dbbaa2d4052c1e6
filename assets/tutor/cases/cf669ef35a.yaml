# Female, 61. Cough and an ache across the upper chest. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 344985501
answers:
- asks: what do we do about the clavicle | does it need fixing | should i refer to orthopaedics
  answer: Ask about an old injury and feel the bone. If it is painless, nothing is needed; if it is tender or limits her arm, get clavicle views and an orthopaedic opinion.
- asks: how do you know its old | could it be a fresh fracture | how do i tell old from new
  answer: The ends are smooth and tapered, which takes months. A fresh break has sharp, jagged ends with no white cortex across them, and is very tender.
  shows: a displaced fracture of the middle of the left clavicle, probably old and ununited
- asks: could it be a pathological fracture | is it a met or myeloma | she had no injury so is it cancer
  answer: The margins are smooth, and no destruction is described, which favours an old injury. A moth-eaten bone, a soft tissue mass or no memory of any injury would call for further imaging.
  shows: a displaced fracture of the middle of the left clavicle, probably old and ununited
- asks: does it explain her ache | is that why her chest hurts | is it just incidental
  answer: An ununited clavicle can ache, so it may explain the pain if that is where she is tender. It doesn't explain the cough, and an ache across the chest still deserves an ECG.
- asks: why is she coughing then | are the lungs ok | does the cough need a ct
  answer: The lungs are clear, so think of a viral infection, reflux, asthma or an ACE inhibitor. A cough that persists at 61, above all in a smoker, may still need CT.
- asks: why didnt it heal | what does ununited mean | what causes non union
  answer: Ununited means that the two ends never joined. It is likelier when they are widely displaced, as here, and in smokers and older women.
- asks: why is the inner end pulled up | why is it displaced like that | which muscle moves the fragment
  answer: The sternomastoid pulls the inner fragment up, while the weight of the arm drags the outer one down.
  shows: a displaced fracture of the middle of the left clavicle, probably old and ununited
- asks: is the aorta abnormal | is that wiggly aorta an aneurysm | could the ache be a dissection
  answer: The descending aorta is tortuous, which comes with age and high blood pressure, and isn't an aneurysm. A film can't exclude dissection, but that gives sudden, severe pain.
  shows: a tortuous descending aorta
- asks: could it have caused a pneumothorax | any rib fractures with it | what complications should i look for
  answer: There is no pneumothorax. With a fresh clavicle fracture, check the apex and the upper ribs, and examine the pulses and nerves of the arm.
- asks: how do i avoid missing it | i never look at the clavicles | how do i check the bones
  answer: Trace each clavicle from end to end, then the shoulders and ribs, after you have finished the lungs. Comparing the two sides makes a step like this one obvious.
- asks: is it urgent | does she need a sling | can she go home
  answer: An old fracture isn't urgent, and needs no sling. She can go home if the ache and cough have no worrying features.
- asks: what do i tell her | how do i explain it | she doesnt know about it
  answer: 'You could say: "Your heart and lungs look fine. Your left collarbone was broken, probably long ago, and hasn''t knitted. Do you remember hurting it?"'
- asks: should i think about osteoporosis or abuse | does she need a dexa | should i ask about falls
  answer: Ask how it happened. A break from a minor fall at her age merits an osteoporosis assessment, and an unexplained injury a private question about safety at home.
