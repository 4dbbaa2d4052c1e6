# Male, 57. Low saturations after an emergency on the ward. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1443375444
answers:
- asks: what do we do now | how far should it be pulled back | can i move it myself
  answer: Someone trained in airways should deflate the cuff and withdraw it until the tip is about 5 cm above the carina. Then listen to both sides and repeat the film.
  shows: an endotracheal tube that has entered the right main bronchus
- asks: how urgent is it | who do i call | can it wait
  answer: Phone the anaesthetist or the intensive care doctor now. Only one lung may be being ventilated.
- asks: why hasnt the left lung collapsed | both lungs look fine so does it matter | what happens if its left there
  answer: The left lung takes time to lose its air, so two dark lungs don't mean that both are ventilated. Left as it is, that lung collapses and the right may be overstretched into a pneumothorax.
- asks: does it explain the low oxygen | why are the sats down | could it be something else
  answer: Blood still flows through the unventilated left lung, which explains the hypoxia. If it doesn't improve once the tube is moved, look for a plug, a pneumothorax or an embolism.
- asks: how do i find the carina | i cant see where the trachea divides | where should the tip be
  answer: Follow the dark left main bronchus back to the midline, or use the aortic knuckle, as the carina lies just below it. The tip should be about 5 cm above that.
- asks: why did it go down the right | how did it get so deep | does neck position matter
  answer: The right main bronchus is wider and more in line with the trachea. A tube also moves down by about 2 cm when the neck is flexed.
- asks: what would i find on examination | could you tell without an xray | what would i hear
  answer: The left chest would move less and sound quieter, with higher airway pressures. Those signs are often missed, which is why a film is taken.
- asks: is the picc ok | whats the thin line from the arm | which line is which
  answer: The fine line from the arm is a PICC, and ends correctly in the lower superior vena cava. The wide tube coming down the trachea is the one that is misplaced.
  shows: a left PICC ending in the lower superior vena cava
- asks: what do i tell the family | how do i explain it | what would i say to relatives
  answer: 'You could say: "The breathing tube was sitting a little too deep, so one lung was getting less air. We are adjusting it now, and will check it with another X-ray."'
