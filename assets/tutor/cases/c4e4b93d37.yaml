# Male, 67. Known cancer. Film after a new line. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2659632622
answers:
- asks: what do i do next | how do we fix the picc | whats the plan for him
  answer: Label the PICC as not for use and ask the vascular access team to reposition or exchange it. Then assess his breathing and compare earlier imaging, arranging ultrasound or CT if the white-out is new.
- asks: how urgent is this | who do i ring | can it wait until tomorrow
  answer: Phone the ward now so that nothing goes down the line; repositioning can usually wait for working hours. A new white-out, breathlessness or low blood pressure needs the medical registrar immediately.
- asks: does he need another xray | how do we confirm the new position | what follow up is needed
  answer: The tip must be confirmed again after repositioning, by film, fluoroscopy or ECG guidance. It should point downwards in the lower superior vena cava or at the cavoatrial junction before anyone uses it.
  shows: a left PICC crossing the midline towards the right subclavian vein
- asks: what do i tell him | how do i explain the line is wrong | he asks why treatment is delayed
  answer: 'You could say: "I''m sorry, your new line has turned into a neighbouring vein, which sometimes happens, and we need to adjust it before using it. We''re also comparing the right side of your chest with your earlier pictures."'
- asks: can i use the picc | would you give chemo through it | is it ok if it flushes and bleeds back
  answer: Don't use this PICC, even if it flushes and aspirates. Its tip points against the flow in a smaller vein, where chemotherapy or feed could cause thrombosis and vessel injury, so use a peripheral cannula for anything urgent.
  shows: a left PICC crossing the midline towards the right subclavian vein
- asks: why did the line go the wrong way | what made it cross over | could the svc be blocked
  answer: The catheter probably just carried on into the opposite brachiocephalic vein, which can happen by chance. Surgery or tumour may have distorted or narrowed the superior vena cava, so look for facial swelling and review his CT.
  shows: a left PICC crossing the midline towards the right subclavian vein
- asks: where should the tip be | whats the normal route of a left picc | how do i know its malpositioned
  answer: A left PICC should cross the midline and then turn down the right side of the mediastinum, ending in the lower superior vena cava. His climbs towards the right clavicle instead.
  shows: a left PICC crossing the midline towards the right subclavian vein
- asks: can i just pull it back | will a flush flip it down | does it need a whole new line
  answer: Pulling it back would only leave the tip short, in a brachiocephalic vein. The vascular access team may redirect it with a brisk flush or a wire, and otherwise will exchange it under imaging.
  shows: a left PICC crossing the midline towards the right subclavian vein
- asks: could the line be arterial | is it in the pleura | has it gone through the vein
  answer: Its course across the midline and up towards the right clavicle fits the brachiocephalic and subclavian veins. If there is pulsatile flow, pain or no blood return, leave it in place and get senior help and imaging.
  shows: a left PICC crossing the midline towards the right subclavian vein
- asks: why is the right side white | whats the differential for the white out | what has caused the opaque hemithorax
  answer: The white-out is either postoperative, given the clips, or a mixture of fluid, tumour and collapse. With little mediastinal shift this film can't choose between them, and earlier imaging will answer it fastest.
  shows: an opaque right hemithorax
- asks: has he had a pneumonectomy | did they take his lung out | what are the clips on the right
  answer: The clips show previous surgery on the right, and a pneumonectomy is possible, although that usually pulls the mediastinum well across. The history doesn't say, so look for a scar and read his notes.
  shows: clips over the right mid chest
- asks: is it a massive effusion | should i drain the right side | can i tap it
  answer: Don't put a needle in on this film alone. A massive effusion usually pushes the mediastinum away, and this could be a postoperative space or solid tumour, so get old imaging and ultrasound first.
  shows: an opaque right hemithorax
- asks: is the lung collapsed | could tumour be blocking the bronchus | why isnt the mediastinum shifted
  answer: Pure collapse would pull the mediastinum to the right, and pure fluid would push it left. Little shift suggests that the two are balanced, or that tumour or scarring has fixed it, and CT would show which.
  shows: an opaque right hemithorax
- asks: did the line cause the white out | could it be a haemothorax | has he bled from the insertion
  answer: A PICC placed from the arm very rarely causes a haemothorax, and the clips suggest an older explanation. If the white-out is new and he is tachycardic or hypotensive, treat it as bleeding and call for help.
  shows: an opaque right hemithorax
- asks: whats the patchy shadowing on the left | has he got pneumonia in the good lung | could the left side be spread
  answer: The mild left shadowing could be infection, aspiration, oedema, drug reaction or tumour. It matters because this is his only aerated lung, so check his temperature and saturations and compare earlier films.
  shows: patchy shadowing in the left mid and lower lung
- asks: is there a pneumothorax | is the left lung up | can a picc puncture the lung
  answer: No left pneumothorax is seen, and the right side contains no visible air. A PICC enters through an arm vein, so it carries virtually none of the pneumothorax risk of a neck or subclavian puncture.
- asks: whats the thing round his neck | is that chain another line | does the necklace matter
  answer: That is a necklace lying outside him. It matters only because it can be confused with a catheter or hide one, so have it taken off for the next film.
  shows: a necklace
- asks: what cancer does he have | is it lung cancer | why does he need a picc
  answer: The history doesn't name the cancer, though right chest clips and a white-out make a lung or pleural tumour plausible. The PICC is probably for chemotherapy, antibiotics or nutrition, so check the request.
- asks: what if its already been used | can a misplaced line cause a clot | what complications should i watch for
  answer: Stop any infusion, find out what was given and tell the senior team, following the extravasation policy if he has pain or swelling. Watch for arm or neck swelling on either side, which would need ultrasound for thrombosis.
- asks: how do i avoid missing this | i was distracted by the white lung | i cant see the line tip
  answer: Answer the question on the request first, by tracing the line from the arm to its very end. Adjust the window over the right apex, and be suspicious of any left-sided line that fails to turn downwards.
  shows: a left PICC crossing the midline towards the right subclavian vein
