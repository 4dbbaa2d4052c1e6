# Male, 46. Fever while on intravenous treatment. Film taken after a procedure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3962489456
answers:
- asks: what do we do about the line | how do you fix a picc in the neck | does it have to come out
  answer: Label the PICC as not for use and ask the vascular access team to redirect or exchange it, then confirm the tip. Given his fever, discuss whether removal and a fresh line would be safer.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: can i use the picc | ok to give antibiotics through it | it flushes fine so can we use it
  answer: Don't use this PICC until it has been repositioned and checked, even if it flushes and bleeds back. Put in a peripheral cannula so that urgent antibiotics and fluids aren't delayed.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: who do i call | how urgent is this | can repositioning wait until morning
  answer: Tell the ward now so that nothing goes through the line. Repositioning can usually wait for the vascular access team in the morning if he has other access, but his fever needs assessing straight away.
- asks: does he need another xray | how do we confirm it afterwards | repeat film after repositioning
  answer: The tip must be confirmed after any repositioning, by a repeat film, fluoroscopy or ECG guidance under local policy. A new film also gives a second look at the ring at the right base.
- asks: what do i tell him | how do i explain the line is wrong | patient asks if its dangerous
  answer: 'You could say: "I''m sorry, your line has turned up into a neck vein instead of down towards the heart. That sometimes happens and can be corrected. We''ll use a small drip meanwhile; tell us about any neck pain or swelling."'
- asks: why did it go up the neck | did someone make a mistake | how does a picc end up in the jugular
  answer: The jugular and subclavian veins join behind the clavicle, and a soft catheter can take either turning. It is a recognised malposition rather than necessarily poor technique, and coughing can also flip a tip upwards later.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: why does it matter if its still in a vein | whats the harm in using it | could drugs go to his brain
  answer: The tip points against the flow in a smaller vein, so infusions dilute poorly. That risks phlebitis, jugular thrombosis and leakage, and occasionally irritant drugs pass backwards towards the veins of the head.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: does the line explain his fever | why has he got a temperature | whats the source of infection
  answer: Malposition itself doesn't cause fever, and there is no consolidation to explain it. Consider line infection, thrombophlebitis, a drug reaction or the illness being treated, and take peripheral and line cultures with a full examination.
- asks: where is the tip | how high does it go | do we need a neck xray
  answer: The tip lies above the top of the film, somewhere up the right internal jugular vein. A neck film is unnecessary, because the line needs repositioning however high it reaches.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: where should it end | what would a correct picc look like | which way should it turn
  answer: A right arm PICC should pass beneath the clavicle and turn downwards along the right side of the mediastinum. Its tip should lie in the lower superior vena cava, a little below the carina.
  shows: a PICC entering from the right arm
- asks: isnt it just a jugular central line | how do you know it came from the arm | could it be tubing on the skin
  answer: The catheter can be followed continuously from the right arm, beneath the clavicle and up the course of the jugular vein. A line inserted in the neck would run down into the chest rather than out along the arm.
  shows: a PICC entering from the right arm
- asks: could it be in the carotid | is it arterial | how do you know its the jugular vein
  answer: The course from the arm into the neck is typical of the internal jugular vein, by far the likeliest site. If the blood is bright or pulsatile, leave the line in place, check a gas and get senior help.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: can i just flush it down | will it flip back by itself | can i pull it back myself
  answer: A PICC sometimes drops into place after sitting up and a brisk saline flush, but leave that to trained staff under local policy. Don't manipulate it blindly, and always reconfirm the tip before use.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: whats the ring at the right base | is that little circle a cavity | does the cyst need ct
  answer: The small ring may be a lung cyst or something on the skin. Look at his chest wall and earlier films; if it is new and truly in the lung, his fever makes CT reasonable.
  shows: a small ring shadow at the right base, a cyst or something on the skin
- asks: could the ring be a septic embolus | is it an abscess or fungus | what about endocarditis
  answer: A septic embolus is worth considering with fever and a line, but those are usually multiple nodules that cavitate. One small ring is weak evidence; positive blood cultures or new lesions should prompt CT and echocardiography.
  shows: a small ring shadow at the right base, a cyst or something on the skin
- asks: is there pneumonia | what are the streaks by the left heart | is the left base infected
  answer: The faint streaks beside the left heart border are minor, probably vessels or slight atelectasis, and there is no consolidation. Repeat the film if he develops a cough, hypoxia or persistent fever.
  shows: faint streaky markings beside the left heart border
- asks: any pneumothorax after the procedure | did they damage the lung | any other complication
  answer: No pneumothorax or effusion is seen. A PICC is inserted in the arm, so pleural injury is very unlikely; a misplaced tip, as here, is the complication that the film is looking for.
- asks: what symptoms would he get | he hears gurgling when its flushed | what if his neck is sore
  answer: A jugular tip may cause nothing, or a whooshing in the ear on flushing. Neck pain, or swelling of the neck or arm, suggests thrombosis and needs a same-day ultrasound.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: what treatment is he on | why does he have a picc | what was the procedure
  answer: The history doesn't name his intravenous treatment, but the procedure was probably insertion of this PICC. Find out whether he is having chemotherapy, because fever would then need immediate treatment as possible neutropenic sepsis.
- asks: how do i avoid missing this | i called it normal | tips for checking lines
  answer: Trace every line from its entry to its tip before reading the lungs. If nothing lies over the superior vena cava, go back to the clavicle and look up the neck and across the midline.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: can we just pull it back | could it be used as a midline | would withdrawing it a few cm fix it
  answer: Pulling the PICC back takes it out of the neck, but won't put it in the superior vena cava. The line team can shorten it to serve as a midline, which suits only drugs that are safe peripherally.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: what if drugs have already gone through it | weve been using it already | has he come to any harm
  answer: Stop the infusion, check what was given, and tell his doctor and the line team. Harm from brief use is uncommon, but neck pain or swelling needs an ultrasound, and headache or confusion needs immediate review.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: could it have been prevented | did someone put it in wrong | how do you stop it going upwards
  answer: This is a recognised mishap even with good technique. Turning the chin towards that shoulder, scanning the jugular vein during insertion and using ECG tip guidance all make it less likely.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: will it flip down by itself | can we wait and re xray tomorrow | does it ever correct on its own
  answer: A PICC sometimes drops into place with sitting up and a brisk flush by the line team, but don't rely on it. It stays out of use until imaging confirms the tip in the lower superior vena cava.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: could it clot the jugular | does he need a doppler | should he be anticoagulated
  answer: A tip pointing against the flow can clot the jugular vein, which is why it is moved promptly. He needs an ultrasound if his neck or arm becomes swollen or tender, and anticoagulation only if a clot is found.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
- asks: can it be used meanwhile | what happens if we use it | can antibiotics go through it
  answer: It shouldn't be used, since drugs would run towards the head and could clot the vein. Use a cannula meanwhile.
  shows: a right arm PICC that turns up the internal jugular vein and leaves the top of the film
