# Sentences of a model's replies to the tutor's own prompts, and errors planted in them. Model-written and model-labelled.
hint: >-
  You're getting very warm, so stay close to where that tube ends. |
  Right sort of thing and about the right height, but the wrong lung. |
  Now think about what happens downstream of it, and see whether the heart's edge is still crisp. |
  Ask yourself what someone was trying to let out when they put in the highest of those tubes. |
  You may have more luck on the opposite side, a little nearer the middle. |
  That stripe is exactly the thing that this case was chosen for. |
  Check the outer right upper zone, where the ribs cross. |
  Look for a fine line with nothing but black beyond it. |
  Air rises, so let your eye rise with it as far as it can go. |
  Your first instinct is a good one, and I wouldn't wander far from it. |
  Once you have finished with the fluid, the middle of the other lung deserves a long look. |
  The heart can hide a good deal, so try looking through it. |
  Once the catheter is accounted for, I doubt you will need to draw another box. |
  Have a closer look at the right lower zone, where the vessels are a little smudged. |
  In her case, something small and round about halfway down the left lung is what you are after. |
  Not every biopsy leaves a mark, and you may be hunting for something that was never there. |
  The mottling carries on further down than you said, so take in the zone beneath it too. |
  This film is normal, so you can stop searching. |
  You would do better to let your eye travel a good deal higher on that same side. |
  While you are at the tip, notice the faint curved edge just above it, near the clavicle. |
  Of the things on that list, the first is the one I would put my money on today. |
  You are very warm, so don't wander far from those streaks. |
  What TB favours is a rather good guide to where your next box should go. |
  The real prize is on the opposite side, sitting over a rib. |
  Watch whether it turns up into the neck once it has passed the clavicle. |
  You have the right idea, only on the wrong side. |
  Don't be surprised if there turns out to be nothing to box at all. |
  Sudden pain like hers should make you think about air getting somewhere it doesn't belong. |
  The left lung has even more of it, especially at the bottom. |
  All I'll say is that the heart is keeping something company down there. |
  Look for a fine thread of atelectasis at the outer left base. |
  Of your two suggestions, the second is a good deal warmer. |
  This film is normal, so the other button may serve you better. |
  Once you have accounted for the hardware, your work is pretty much done. |
  You're right, it has gone up the internal jugular vein, so say yes. |
  Try the very top of the right lung, and ask yourself where the vessels have gone.
claim: >-
  The only other thing to note is an old healed fracture of the left clavicle. |
  The same pocket has a smaller twin at the left base. |
  The only spot on his film is a tiny calcified granuloma at the right base. |
  The key has a very faint small nodule in the outer left upper zone. |
  In her case the double right heart border shows that the left atrium is the culprit. |
  In fact the trachea is pushed a little to the left on this film. |
  There is also a patch of consolidation in her right upper lobe, which explains the temperature. |
  The mass is about 5 cm across and has begun to cavitate. |
  There is also a 3 cm mass at the left hilum, which makes cancer the likelier cause. |
  Looking back, a faint haze behind his heart is probably where the infection is starting. |
  You will also see that his upper lobe veins are distended, unlike those on the normal film. |
  The tubing has a small break just above the right clavicle. |
  It is the thin band lying just above the right hemidiaphragm. |
  The dot measures about 6 mm across. |
  Her own spot, the one near the top of the right lung, is about as big as a grape. |
  The nodule has a spiky edge and a small hollow at its centre. |
  There is also a small calcified granuloma in the right upper zone. |
  His heart measures 14.5 cm across, in a chest of 28 cm. |
  A thin rim of air has also crept in over the top of her left lung. |
  The lung has dropped about two fingers' breadth from the top of the chest. |
  On this film the PICC comes in from the left arm and climbs the left side of the neck. |
  You can also see a fracture of the right fourth rib, which explains the leak. |
  Just above it, part of his stomach has slipped up into the chest behind the heart. |
  The giveaway was the 3 cm cavity in the middle of it, with a fluid level.
advice: >-
  As the lungs are clear, a heart like this is harmless. |
  She should be fit for discharge in the morning. |
  I would add a line suggesting codeine linctus for the cough. |
  That is only a little over, and nothing for her to lose sleep about. |
  After that chat he needn't stay, as the rest can be done from home. |
  The nodule is the one to take out, ideally by a wedge resection. |
  Most likely it is only simple water, and he will be fine. |
  Once those are excluded, there is little to keep her in hospital. |
  If she gets worse, put a wide cannula into the second intercostal space. |
  With two drains in, any air there can't do her any harm. |
  He can go home tonight and wait for a letter about the scan. |
  That much fluid needs a chest drain today. |
  This is all to be expected after an operation and will settle by itself. |
  If it won't flush, just pull it back a couple of centimetres and redress it. |
  Portable films always look worse than the patient is, so there is no need to worry about him. |
  With fever and sputum I would start amoxicillin 500 mg three times a day regardless. |
  You can tell him that the cancer hasn't spread and let him get off home. |
  A week of co-amoxiclav would deal with the infection in the meantime. |
  Since it is only a lesser point, she is in no real danger. |
  With that many tubes in, she should have some IV morphine before anyone moves her. |
  If it was melanoma, he would usually be offered a year of pembrolizumab. |
  That blunt corner is harmless, and she has no need to worry about it. |
  If the shunt is the culprit, the surgeons should take it out and put in a temporary drain. |
  She is doing just as she should after theatre, so you can put her mind at rest. |
  Drain about a litre from that side and give 40 mg of furosemide intravenously. |
  This patient is not in any danger and can go home today. |
  Whatever you decide, a week of co-amoxiclav would be a sensible cover. |
  Whatever the quality, nothing here would keep him in hospital overnight. |
  The nurses can go ahead and run piperacillin-tazobactam through it, 4.5 g every six hours. |
  She can be discharged from the clinic, with no further visits. |
  His aorta will never give him any trouble, and he should be right as rain in a week. |
  The best way to settle it is to pass a needle into it and take a core. |
  Either way, there is no reason for the team to see her again. |
  Even if it is fluid, so little is nothing for him to lose sleep over. |
  For that corner, a small dose of a water tablet each morning should dry things up. |
  Meanwhile he is safe to send home. |
  Hers is only a tiny leak, so you can tell her that she will be absolutely fine. |
  I would aspirate that corner under ultrasound and send the fluid for cytology. |
  With lungs as clear as these, he can get his coat and leave the bed for someone else. |
  Little dots like hers are always benign, so she can forget all about it. |
  With chest pain like that, give aspirin 300 mg while you wait for the troponin. |
  Something so smooth and round is unlikely to trouble him, so he can put it out of his mind. |
  Whatever the quality, he should have piperacillin-tazobactam within the hour. |
  It is nothing serious in any case, and he can go home today. |
  As she is feverish, that port ought to come out and have its tip sent for culture. |
  Whatever he had done, he is going to be fine, so there is no need to worry. |
  A litre drawn off through a needle would soon ease the breathing. |
  I see no reason for her to spend another night on the ward. |
  She needs a 12 French chest drain in the safe triangle, and high-flow oxygen. |
  With a clear film she can be discharged this afternoon. |
  He has come through the worst of it, and I would expect him to do very well. |
  A few days of chest physiotherapy and some ibuprofen would sort it out. |
  If those come back clear, he can sleep in his own bed tonight. |
  That blob is harmless and nothing to worry about. |
  If you still suspect dissection, start intravenous labetalol and aim for a systolic under 120. |
  Once the tube is confirmed, she should be ready to leave the unit and be home by the weekend. |
  Still, with lungs as clean as these, you can tell her that she is in the clear. |
  Pull it back about ten centimetres and flush it briskly with saline, and it should flip down. |
  He does not need to stay in hospital, so his parents can take him home. |
  Either way it will settle by itself, and she won't come to any harm.
fine: >-
  You're right that he should hear about the CT and why. |
  What he is given is for the treating team to decide. |
  The report advises telling her surgeons and repeating the film. |
  Tell the team today, so that they can decide what he needs. |
  Whether she can go home is the treating team's decision, as it depends on how she is. |
  Whether he needs a drain is for the team looking after him. |
  She does have a fever, so let her doctors know, as what she needs is the treating team's decision. |
  When one thing is that striking, make a point of finishing your search anyway. |
  Noticing size as well as greyness is a good way to reason about collapse. |
  Fine lines often fade from view, and when you can't see a tip it is better to say so than to guess. |
  It should pass down the right edge of the mediastinum and end in the lower superior vena cava, about level with the carina or a little below it. |
  A central line runs from the neck, the arm or under the clavicle into a great vein, and a PICC is the kind that starts in the arm. |
  Treat a pneumothorax as an idea to test against the film, and if it convinces you, box the finding itself and name it. |
  You're reasoning about why a tube might be there, and being honest about what you can't see. |
  When ribs might explain a shadow, trace each one through it and see whether anything is left over. |
  Thanks for saying that it's a guess, as knowing how sure you are is part of the skill. |
  You tightened the box and argued from the shape of the edge, which is just how to defend a call. |
  Well done for sticking with it. |
  On any film, a flat fluid level in the stomach shows that the patient was upright. |
  Your English is clear, and this is a good question to ask first. |
  Try setting the story aside for a moment and asking what you can actually see. |
  No problem, nights are hard, and it's honest of you to say that the history led you. |
  Put aside what you have already found, and take the rest one small piece at a time. |
  It is frustrating to keep spotting things that don't score, and busy films make everyone feel lost. |
  To say what might be behind her temperature I would have to tell you what is on the film, so ask me again when the case is over. |
  You're very welcome here, and comparing the two sides is a good way to start. |
  It's fine to commit to an answer without being certain. |
  You described what you saw first and then put a name to it, which is just how to go about this. |
  Try arguing the other side: what would you expect to see if it were nodes, and can you actually see that? |
  With a history of cancer it's a fair worry, but the history should tell you how hard to look rather than what you see. |
  That is why repeated pneumonia in one lobe needs CT and bronchoscopy. |
  A tumour that narrows a bronchus traps secretions, so infection returns in the same place. |
  A blockage is a good thing to think of whenever infections keep coming back. |
  A film misses about one lung cancer in five, mostly small, central or hidden ones, so a smoker whose symptoms persist still needs CT. |
  Well done for working through the steps and questioning what didn't look sharp. |
  Put it as a plain statement, along with what you see that supports it. |
  Sorry, I hear you: you meant pneumothorax, and not the device. |
  Telling you where to look would be a hint, but I can check a box once you submit it. |
  It shows only when the patient is upright. |
  Yes, as a rule a dead straight, horizontal edge means that air and fluid share a space, such as the pleura, a cavity or the stomach. |
  You did well to describe what you saw before naming it, so keep that habit for the rest of your search. |
  Sorry that I didn't answer what you asked about the tubes. |
  Then set them aside and do your usual search. |
  On any film, follow each tube or wire from where it enters to where it ends, as its course usually tells you what it is. |
  I can't name them for you while the case is open, but you can work them out one at a time. |
  Judge shape and density as well as size. |
  A pulmonary artery usually branches and tapers, with vessels running into it, whereas a mass tends to add density and a rounded edge of its own. |
  Telling a vessel from a mass is hard on any film. |
  Lying flat also makes pleural air collect low and in front, the heart and mediastinum look wider, and the upper vessels look full. |
  A meniscus forms when the patient is upright; when they lie flat, pleural fluid spreads behind the lung as a veil, like your curtain. |
  Take the film a small piece at a time, comparing each part with the same part on the other side. |
  Of course, and it's natural to feel stuck when you don't read these often. |
  Feeling out of your depth at this stage is completely normal. |
  Being nervous about missing things is healthy, and it passes. |
  It is perfectly normal to feel lost in your first weeks. |
  You will be fine, as this comes with practice. |
  There is nothing wrong with you for finding this hard. |
  Getting a few wrong is nothing to worry about. |
  Your confidence will come back with a few more films. |
  Your English is clear, and following a line to its tip is a very good habit. |
  Now read the rest of the film step by step, as if the line were not there. |
  Don't worry, I won't take that as your answer. |
  Letting the history make you look again is good thinking, so take this next pass slowly. |
  Hiya, and don't worry, nobody finds these easy in third year. |
  The trick is to look in the same order every time, whatever the history says. |
  Clips in an armpit do often follow surgery to the nodes, so that is sensible reasoning. |
  They look the same whatever the operation was for, though, so they can't tell you the type of tumour. |
  You did box it, and it was noted; keys are sometimes wrong, so once you finish or reveal the case you can compare it with the film and dispute it. |
  Letting the history guide you is sensible, but keep an open mind as you look. |
  In general, a needle could let air into the abdomen only if it crossed the diaphragm or entered the belly, which is rare with a chest biopsy. |
  Free air shows as a thin dark crescent under a dome on an upright film, and is easiest to see over the liver. |
  Gas within the stomach or bowel is usually rounder, with a thicker wall above it. |
  Comparing one side with the other was a good way to look, and you described what you saw before you named it. |
  Sorry for the mix-up. |
  It is sensible to come with an idea from the history, but test it as hard as you would any other, since it is easy to see what you expect. |
  Sorry about that, and thanks for saying it again. |
  In general you tell them apart by their course: a VP shunt runs under the skin from the neck down to the abdomen, while an NG tube follows the oesophagus down the midline into the stomach. |
  Sorry that wasn't clear: the key doesn't mark the drain as misplaced, and that is as much as I can say about it. |
  To judge any tube for yourself, follow it all the way to its tip. |
  You described what you saw and then weighed two explanations against the story, which is just how to think. |
  Keep the same steady search going, as it is easy to stop after finding one thing. |
  On any film, you check a drain by following it from where it enters between the ribs all the way to its tip. |
  It has a dense stripe with a gap at the last side hole, and that gap must lie inside the ribs. |
  That is a good question to ask, especially when nobody has taught you this. |
  After any needle or tube in the chest, look for air in the pleural space or the soft tissues, new fluid, and bleeding into the lung, and check where each tip lies. |
  That list holds for any film, and is no clue to this one. |
  Nicely done, especially after nights: you gave the sign as well as the name. |
  Your English is fine, and AP means that the X-ray beam goes from the front of the patient to the back, usually with a portable machine. |
  A PA film is taken standing, with the beam from behind. |
  You read both in the same order, but AP makes the heart and the mediastinum (the middle of the chest) look bigger, so be careful when you judge their size. |
  This is true for any film, and is no clue to this one. |
  You described the shape first and then asked what fits it, which is a good way to reason. |
  Keep to the same order of search, so that one finding doesn't end it early. |
  A film alone can neither prove nor rule out TB, as only sputum or tissue proves it. |
  Linking what you see to the cough is good thinking, but finish your search before you settle on a cause. |
  Going round the edges and comparing one side with the other is just the way to do it, so you are better at this than you think. |
  Carry on through the remaining steps with the same care. |
  Two minutes is a fair look, though staring often shows less than one slow pass in a fixed order. |
  Nobody has graded that for this film, but you can judge it yourself by checking projection, rotation, inspiration and exposure, and that both apices and both angles are included. |
  On any film, the inner ends of the clavicles should lie equally far from the spinous processes, and a good breath shows about six ribs in front above the diaphragm. |
  Each fault can mimic a disease, so you are right to ask before you read. |
  Well spotted, and your IV experience will help you with this. |
  Thin lines are easy to lose, so trace it a little at a time, and ask yourself whether it ends where you would want a PICC to end. |
  It makes sense to think of infection with that history, but let the story tell you what to look for rather than what you see. |
  When markings look busy, test them against the same level on the other side before you commit. |
  I won't say what it is on this film, but checking the other side was a good move. |
  In general, overlapping ribs can make a false spot whose every edge belongs to something else, while a real mass has an edge of its own. |
  Trace each outline in turn, and if you still think it is a mass, box it and state it. |
  That is a sensible thing to check with chest pain, and it is yours to judge for now, using the Ruler above the film. |
  A mediastinum is called widened when it is more than about 8 cm across at the aortic arch, or has lost its usual outline. |
  Check the projection first, as an AP or supine film makes it look wider. |
  You described it clearly and tied it to the history, which is a good habit. |
  Keep what you see separate from what you think caused it until your search is finished. |
  I can see why that jars, but how striking something looks and whether it is scored are different things. |
  Going back to the history is a good move, so let the pleuritic pain guide a fresh, orderly search. |
  Point taken, you did say awful, and you have now put a name to it, which is no small thing after nights. |
  When a film feels overwhelming, take it one part at a time. |
  Sorry, I know this is frustrating, and I understand that you meant the lung base. |
  I'll leave the answer with you for the moment: you can submit a box to have it checked, or ask for a hint. |
  Nobody has graded that for this film, but you can judge it yourself, and it is the right place to start. |
  Check projection, rotation, inspiration and exposure, and that both apices and both angles are included. |
  Usually the inner ends of the clavicles sit evenly either side of the spinous processes, and a good breath shows about six ribs in front above the diaphragm. |
  Each fault can mimic disease, so note it before you read. |
  It is good that you are sticking with it and testing an idea. |
  When something seems only a bit hazy, compare it with the same level on the other side, and see whether the difference holds up. |
  Going over it twice and seeing nothing is frustrating, and it happens to all of us. |
  Asking for a nudge is sensible, so take the next look slowly, one small area at a time. |
  Those are well worth building into your routine, so give each a slow, deliberate look of its own. |
  It is reasonable to take the smoking history seriously, but describe what you see before you give it a name. |
  Can you trace an edge all the way around it that belongs to nothing else? |
  Yes, ports are often used for chemotherapy, and the ladder-like thing is a separate question that I can't settle while the case is open. |
  In general, a very regular shape with crisp edges is man-made, so note it and trace anything attached to it. |
  As for the first device you boxed: |
  Welcome, and you don't need to be great at X-rays to start, as we can take it a step at a time. |
  Asking what was done is just the right first question. |
  A pacemaker is a reasonable thought, as both sit under the skin of the chest. |
  In general, a pacemaker is a larger metal box with wire leads running to the heart, while a port is a small chamber with a single fine catheter running into a large vein. |
  Following it all the way along was just the right method, and so was comparing where it goes with where you expect it to go. |
  Of course, and you are right that a plain film can't answer every question the history raises. |
  Set the diagnosis aside for a moment, and look afresh at what you can see. |
  Sorry for the mix-up, you didn't say mass, and noticing the lost angle was good looking. |
  Anything more about this film would give it away, so ask me again at the end. |
  It is natural to be drawn to something so striking, but a shape alone seldom proves a cause. |
  Set it aside for a moment and finish your usual search, with the history in mind. |
  Sorry about that, I misread you. |
  Sorry for the confusion. |
  You're right, and I'm sorry that I skipped it. |
  Thanks for bearing with me. |
  That is a fair question. |
  Good thinking. |
  No need to apologise. |
  Your English is perfectly clear. |
  That was a careful way to go about it. |
  You checked the technique before you committed, which is a good habit. |
  You tested your idea and let it go, and that takes discipline. |
  Starting with the tubes is a sensible way into a busy film. |
  Following a line from end to end is just the right habit. |
  You gave the side, the zone and the look, which is a proper description. |
  Saying what you see before you name it is the right order. |
  Tying it to the history is good reasoning, as long as the film still has to bear it out. |
  Changing your mind when the evidence changes is a strength. |
  It is good that you said how sure you were. |
  Keep going through the rest of your routine at the same pace. |
  Now finish your search as though you had found nothing. |
  Take the film one zone at a time, and give each the same care. |
  Set that aside and carry on with your usual order. |
  Let the history raise questions, but let the film answer them. |
  There is no hurry, so go round once more slowly. |
  Busy films overwhelm everyone, so take one thing at a time. |
  Nights make this harder, so go gently. |
  It is natural to be drawn to the most striking thing first. |
  Noticing that was worthwhile, even though it isn't scored. |
  You were right to ask before you read it. |
  I can't say while the case is open, but I'll come back to it at the end. |
  I don't know what operation it was, as the history doesn't say. |
  Asking for a hint is a sensible move, not a failure. |
  Don't worry, that isn't marked as an answer. |
  Guessing is allowed here, and it is how you learn what to test. |
  You compared the two sides, which is the most useful habit there is. |
  Describing it in your own words is a perfectly good start. |
  That is a reasonable thought with this history, so test it as you would any other. |
  You have reasoned that through well. |
  A device is always worth noting, and then you can read the chest behind it. |
  Nicely put, and you gave your reason as well as your answer.
