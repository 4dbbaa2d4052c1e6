# Female, 57. Unable to swallow. Film taken after a procedure on the ward. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2694280439
answers:
- asks: what do we do now | do i pull the tube out | can i just push it further
  answer: Stop anything that is running, and remove the tube; it can't be steered from the lung into the stomach. Pass a new one, and confirm its position before use.
  shows: a nasogastric tube that has gone down the right bronchus
- asks: how urgent is it | who do i tell | is it a never event
  answer: Phone the ward now, before anything is given. Feeding through a misplaced tube is a never event, and must be reported if it has happened.
- asks: what if feed has already gone down | what would happen if we used it | is there any aspiration
  answer: Feed in the lung causes a severe pneumonitis, which can kill. The lungs are clear here, but if anything was given, get a senior review and repeat the film.
- asks: how do i know its not in the stomach | what are the checks for an ng tube | where should it go
  answer: It should stay in the midline, pass the carina, cross the diaphragm centrally and end below the left dome. This one turns right at the carina and never crosses the diaphragm.
  shows: a nasogastric tube that has gone down the right bronchus
- asks: why didnt the patient cough | wouldnt you know it was in the lung | why the right side
  answer: A weak swallow or drowsiness dulls the cough, so an easy insertion proves nothing. The right main bronchus is wider and steeper, so tubes tend to go that way.
- asks: could it have caused a pneumothorax | do i need another film after removal | any damage to the lung
  answer: There is no pneumothorax now, but one can appear when the tube is withdrawn. Look for it on the next film.
- asks: would ph testing have caught it | can i use the whoosh test | do you always need an xray
  answer: An aspirate with a pH of 5.5 or below confirms the stomach, and a film is needed when that can't be had. Listening for injected air is unsafe.
- asks: what do i tell the patient | how do i explain it to the family | do i need to apologise
  answer: 'You could say: "The feeding tube has gone towards the lung instead of the stomach. That can happen, and it is why we check. I am sorry; we will take it out and try again."'
- asks: is the picc ok | whats the other thin line | can the arm line be used
  answer: The fine line from the right arm is a PICC, ending in the superior vena cava, where it should.
  shows: a right arm PICC with its tip in the lower superior vena cava
