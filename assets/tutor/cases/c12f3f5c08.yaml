# Male, 18. Cough and fever after choking on a meal. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3152274504
answers:
- asks: why is collapsed lung white | is collapse the same as a pneumothorax | why isnt it black
  answer: A collapsed lobe has lost its air, so it is solid and white. A pneumothorax is air outside the lung, and is black.
- asks: what would i hear | would there be any signs | what would i find on examination
  answer: There may be dullness and quiet breath sounds over that lobe, but the examination is often normal.
- asks: what next for him | does he need a bronchoscopy or ct | will physio clear it
  answer: He needs bronchoscopy, which can find and remove an inhaled object. Physiotherapy won't shift one, and CT is only needed if the story is in doubt.
- asks: why cant i see the foreign body | would food show on xray | what caused it
  answer: Food doesn't show on a film, so its effect is the only sign. Choking followed by a collapsed lobe means an inhaled object until shown otherwise.
- asks: why the right lower lobe | why does it go down the right | is that the usual place
  answer: The right main bronchus is wider and steeper, so what is inhaled while upright tends to fall into the right lower lobe.
- asks: is it aspiration pneumonia | does he need antibiotics | why the fever
  answer: The straight edge shows collapse, and the fever suggests infection behind the blockage. He needs antibiotics, but they won't cure it while the bronchus is blocked.
- asks: isnt that just the heart border | how do i tell it from middle lobe collapse | how do i know its the lower lobe
  answer: The wedge has a straight edge, where the heart's is curved, and it hides the inner dome. The middle lobe would blur the heart border and spare the dome.
  shows: collapse of the right lower lobe, beside the spine
- asks: how urgent is it | who do i call | does he need admitting
  answer: Tell the team today, and refer him to the respiratory doctors for bronchoscopy. Stridor or falling saturations would make it an emergency.
- asks: what do i tell him | how do i explain it to his parents | what would i say to the patient
  answer: 'You could say: "A piece of food has probably gone down the wrong way and blocked part of your right lung. A camera test can find it and take it out."'
