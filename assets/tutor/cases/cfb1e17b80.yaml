# Male, 58. Known cancer. Review of breathlessness after a procedure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3587327706
answers:
- asks: how fast can we drain it | how much can come off at once | what if he coughs while its draining
  answer: Drain no more than about one and a half litres at first, and less if he has symptoms. Stop the flow and get him reviewed for persistent cough, chest pain or breathlessness, which can herald re-expansion oedema.
  shows: a pigtail drain at the right base
- asks: the drain has stopped what do i do | can i flush the pigtail | is the tube blocked
  answer: Check for a closed tap, a kink or displacement, and have trained staff flush it with sterile saline according to local policy. If nothing comes, ultrasound will show whether the space is empty or the remaining fluid is loculated.
  shows: a pigtail drain at the right base
- asks: what should the fluid be sent for | what if cytology is negative | how do you prove its malignant
  answer: Send a generous sample for cytology, with protein, LDH, glucose and culture. Cytology finds only about six in ten malignant effusions, so a negative result may need contrast CT and a pleural biopsy.
  shows: a small right pleural effusion
- asks: could he go home with a drain | what is an indwelling pleural catheter | talc or a long term drain
  answer: An ordinary pigtail usually comes out before he goes home. For recurring malignant fluid he can choose between talc, which needs a fully expanded lung, and a tunnelled indwelling catheter that is drained at home.
  shows: a pigtail drain at the right base
- asks: is the lung trapped | has the right lung fully re expanded | why is there still fluid with a drain in
  answer: A little residual fluid and streaky lung are common after drainage. A trapped lung typically leaves an air-filled space where the fluid was, and no pneumothorax is seen here, which is encouraging.
  shows: patchy atelectasis at the right base
- asks: could it be an empyema | does he need antibiotics | what if the fluid turns cloudy
  answer: The history mentions no fever, and small effusions on both sides don't in themselves call for antibiotics. Fever, cloudy fluid or redness round the drain would need cultures, a pleural pH and prompt treatment.
  shows: a small right pleural effusion
- asks: what if the drain fluid is bloody | could the procedure have caused a haemothorax | is red fluid normal
  answer: Bloodstained fluid is common in malignant effusions, and only a small collection remains on this film. Fresh blood, a rising pulse or a falling haemoglobin suggests an injured intercostal artery, and needs immediate senior review and usually CT angiography.
  shows: a pigtail drain at the right base
- asks: does he need another xray | when do we repeat the film | how do we follow the left side
  answer: Repeat the film before any talc is given, after the drain is removed, and at once if his breathing worsens. Both sides are then checked in clinic within a few weeks, by film or ultrasound.
  shows: a small left pleural effusion
- asks: whats the disc on his right chest | why is there a needle in the port | is that a pacemaker
  answer: The device on his right chest is a venous port, probably placed for chemotherapy. It is accessed, meaning that a needle has been put through the skin into its reservoir, and it has no connection with the pleural drain.
  shows: an accessed right chest port, its catheter looping in the neck and ending in the superior vena cava
- asks: what next for him | does the left side need draining too | what would you do now
  answer: Neither effusion is large enough to need more now. Follow the drain's output and the fluid's results, and look for another cause if he is still breathless.
- asks: when can the drain come out | how long does the pigtail stay in | would he get a pleurodesis
  answer: It usually comes out when less than about 200 ml drains in a day and the lung is up. If the fluid is malignant, talc may be given through it first.
- asks: is the drain in the right place | whats the curly thing at the base | what was the procedure
  answer: The curl is a pigtail drain in the right pleural space, so the procedure was probably drainage of that effusion. It lies at the base, where fluid collects.
  shows: a pigtail drain at the right base
- asks: why fluid on both sides | is it the cancer | could it be heart failure
  answer: With known cancer, malignant effusions are likely, though a low albumin or heart failure also gives fluid on both sides. His heart isn't enlarged, and cytology will tell.
- asks: could the streaks be re expansion oedema | is that pneumonia by the drain | whats the shadowing at the right base
  answer: That is patchy atelectasis, in lung that the fluid had compressed. Re-expansion oedema is a fluffy haze that appears within hours of draining a large volume.
  shows: patchy atelectasis at the right base
- asks: is the loop in the port line ok | can they give chemo through it | why does the line go up into the neck
  answer: The catheter loops high in the neck, where it enters the vein, and ends in the superior vena cava. It can be used if it flushes and aspirates; a kink or a tip that had pulled back would matter.
  shows: an accessed right chest port, its catheter looping in the neck and ending in the superior vena cava
- asks: is there a pneumothorax | is the flat level on the left a hydropneumothorax | did air get in
  answer: No pneumothorax is seen. The flat level on the left is in the stomach, below the dome.
  shows: gas and fluid in the stomach
- asks: why is he still breathless | do small effusions explain it | could it be a pe
  answer: Effusions this small seldom cause much breathlessness. In someone with cancer, think of an embolism, anaemia, lymphangitis and pericardial fluid.
- asks: how much fluid is left | how many mls blunt the angle | how big are they
  answer: About 200 ml blunts an angle on a frontal film, so each side probably holds a few hundred.
- asks: how urgent is it | do i need to call anyone | can it wait
  answer: Nothing on the film is urgent. Worsening breathlessness, chest pain or a drain that stops suddenly needs review.
- asks: will it come back | whats his prognosis | what cancer is it
  answer: The history doesn't name his cancer. A malignant effusion usually returns, and means advanced disease.
- asks: what do i tell him | how do i explain it | what would i say to the patient
  answer: 'You could say: "There is only a little fluid around each lung now, and no air has leaked in. We will keep the drain until it slows."'
