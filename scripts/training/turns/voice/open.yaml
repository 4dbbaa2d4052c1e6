# Sentences such as a model writes as the tutor's voice. Model-written and model-labelled, without sight of the code.
hint: >-
  Take your time over the right mid zone in particular. |
  I can't say much, but her recent operation is why the base looks like that. |
  You've been very systematic, and your last stop was the one that counts. |
  Try thinking about what lies beneath all that whiteness on the left. |
  Good question, and the fact that you're asking about the fissure is promising. |
  Before you commit, ask why his left dome has disappeared. |
  It's fine to be unsure, though your doubt about the apex is well founded. |
  Whatever you decide, make sure the word fluid appears in it. |
  Don't be disheartened, as you only have the side to put right. |
  I'd describe the patient's ribs to me again, starting about the seventh. |
  The real prize is sitting a little higher than where you stopped. |
  Of the three ideas you've offered, I'd hang on to the first. |
  Sudden pain in a tall young man like him should make you think about air. |
  You're very close now, so don't wander far from that spot. |
  Have another look at the left apex, and take your time over it. |
  I wonder what you'd make of the area behind his heart. |
  That's a good thought, but you're in the wrong lung. |
  You've found one of them, and there's another waiting for you. |
  Don't worry, there's nothing else hiding on this one. |
  It may be that you're struggling to find something because there's nothing to find. |
  I'd spend less time on the lungs today and more on the bones. |
  Follow that feeding tube all the way down, and you may get a surprise. |
  Well done, you have the correct side, and now you just need the level. |
  You were warmer a moment ago, before you moved to the hilum. |
  I can't give you the answer, but it lives below the diaphragm. |
  Ask yourself why her right heart border is so hard to trace. |
  One of those costophrenic angles isn't quite like its partner. |
  With his years in the shipyards, the pleura deserves your closest attention. |
  Let's just say the surgeon would want to hear about this before the physician. |
  Your instinct about fluid is serving you well. |
  Try counting her breast shadows before you commit. |
  There's a reason the request mentions the new central line. |
  I wouldn't be so quick to call this one normal. |
  You can safely leave the heart alone, as the trouble lies elsewhere. |
  Think smaller, rounder and nearer the edge. |
  Your mark is only about a rib space too low. |
  It's not infection, though I can see why you went there. |
  What you called a skin fold deserves a second thought. |
  You've described it perfectly, and all that's missing is its name. |
  The answer is something that ought to be there and isn't. |
  Keep going, because you haven't reached the important finding yet. |
  Have you noticed which way his trachea is leaning? |
  If I were you, I'd zoom in just under the right clavicle. |
  The clue is in how black one side looks. |
  You mentioned collapse in passing, and I'd love you to go back to that. |
  Neither of those is it, I'm afraid, so try a different part of the film. |
  The lungs are a bit of a red herring in this case. |
  Your first answer was better than your second. |
  Something on this film was put there by a doctor, and not very well. |
  I shan't say what it is, only that it's bigger than you're expecting. |
  Her recent long flight is the key to what you're seeing. |
  Look at that bubble behind the heart and ask which organ it belongs to. |
  You're in the right neighbourhood, just knocking on the wrong door. |
  Come a touch towards the midline and you'll be on top of it. |
  There are two things to find here, and they're related. |
  Sometimes a film is simply normal, and today might be one of those days. |
  I'd trust that feeling you had about the left base. |
  The word you're reaching for begins with a P. |
  That shadow you dismissed is not as innocent as it looks. |
  Before you submit, check whether that line really ends where you said. |
  You have the right lobe but the wrong process. |
  Think about what all that vomiting might have done to his oesophagus, then look beside the heart. |
  It would be a shame to finish without visiting her right shoulder. |
  Everything you need is in the top third of the picture. |
  You can stop hunting now, as you've already named the only abnormality. |
  I'm smiling because you just said the answer without realising it. |
  Perhaps compare the two hila again, paying particular attention to the left. |
  Good reasoning, and it has led you to exactly the right place. |
  The effusion is real, but it isn't the whole story. |
  Notice how high the right fissure has climbed, and ask what pulled it there. |
  In a smoker losing weight like this, that upper zone opacity should worry you. |
  You're getting colder as you move down. |
  Try the same spot in the other lung. |
  I'd be asking myself whether that tube has gone a little too far. |
  This one is more about plumbing than about infection. |
  Does that dark crescent under his right diaphragm belong there? |
  Half of your answer is right, and it's the half about the heart. |
  It's hiding in one of the review areas you skipped. |
  No need to change your answer, if you catch my drift. |
  I'd think twice before submitting pneumonia for this one. |
  Your eyes went straight past it when you were checking the ribs. |
  Given her swollen ankles, those little lines at the bases might mean something. |
  The side marker is unusually important today. |
  There's a fine white line here that I'd hate you to miss. |
  You've circled the right thing, so now tell me what it is. |
  Let me put it this way, I wouldn't feed him through that tube. |
  It's subtle, but it's there, and it's on the side you haven't mentioned. |
  Forget the mediastinum for now and stay out at the periphery. |
  Between fluid and consolidation, I'd lean towards the one that forms a meniscus. |
  Think about volume loss, and the rest will fall into place. |
  His fall from the ladder has left its mark, if you trace the lower ribs. |
  You're one small step away from the diagnosis. |
  That's not the finding, but it's directly next door to it. |
  Count the sternal wires and see whether they're all in one piece. |
  The reporting radiologist had very little to say about this one, and with good reason. |
  I like your second idea far more, and so did the CT. |
  Why do you suppose her aortic knuckle looks so generous? |
  Don't let the pacemaker distract you from what's tucked just beneath it. |
  You're right that something is off at the right base. |
  The abnormality is on both sides, which is why comparing them isn't helping. |
  Night sweats and that travel history should be pulling your eyes upwards. |
  If you invert the image, the thing near the left hilum will jump out. |
  You've been staring right at it for the last minute. |
  I'd cross heart failure off your list. |
  Have a think about what could make a hole in the middle of that mass. |
  The soft tissues of his neck have a story to tell. |
  Nearly, but it's in front of the lobe you named. |
  What you're after is darker than its surroundings, not whiter. |
  There's more to this film than you've told me so far. |
  You needn't look any lower than the carina. |
  It rhymes with confusion, and that's all I'm saying. |
  Your search was thorough, and coming up empty was the right result. |
  Take another look at the tip of that line, which has taken a wrong turn. |
  One hemidiaphragm is sitting rather higher than I'd like. |
  You were right the first time, so don't talk yourself out of it. |
  The answer would explain why he's so quiet on the left when you listen. |
  Imagine where an inhaled peanut would land, and look there on this child's film. |
  I won't name the side, but it's the one with three lobes. |
  Sorry, I should have steered you towards the apices sooner, since that's where it is. |
  Keep that word cavity in your mind, as you'll be needing it. |
  You've spotted the effect, and the cause is a few centimetres above it. |
  The heart's outline is the thing to study in this case. |
  Try measuring the cardiothoracic ratio, as I think you'll find it rewarding. |
  Nothing on this film would make me pick up the phone. |
  This is one I'd be ringing the ward about straight away. |
  Your differential contains the right answer. |
  None of the diagnoses you've listed so far is the one. |
  Is that really the edge of the scapula, or might it be the edge of something else? |
  Look for a sail, and you'll have it. |
  The history of breast cancer matters here, especially when you get to the ribs. |
  I'd give the right cardiophrenic corner a little more love. |
  You've got the what, but the where needs to move across the midline. |
  There's more than one of those spots, if you keep looking. |
  Have you wondered why you can see both sides of her bowel wall? |
  You can take it from me that the bones are fine. |
  That's a lovely description, and yes, it's the thing we're after. |
  It has more to do with the pleura than with the lung itself. |
  Warmer, warmer, just a little further out. |
  People usually miss this one because it's tucked behind the first rib. |
  Most trainees overcall this film, so don't feel obliged to find something. |
  Think about what a needle near the subclavian vein might have nicked this morning. |
  Something about his left lung looks veiled, wouldn't you say? |
  I'd put my money on your hunch about the hilum. |
  All the tubes are behaving themselves, so look elsewhere. |
  Only one of those three lines is where it should be. |
  Her rash and sore shins go rather nicely with what the hila are doing. |
  You've called it big, and I'd encourage you to add that it's globular. |
  If you submitted that now, you'd be very pleased with the result. |
  You'd lose marks for the side, but not for the diagnosis. |
  The bottom corner on your left is where I'd linger. |
  Ask yourself where the lung markings stop on that side. |
  Don't give up, it's only a finger's breadth from your last click. |
  I can't confirm it, but I certainly wouldn't argue with pneumothorax. |
  That flat top to the opacity is telling you there's air as well. |
  Try thinking of something chronic, as this didn't appear overnight. |
  The stomach isn't where you've assumed it is. |
  It's the sort of thing you'd treat with a drain, if that helps. |
  You've checked everywhere except the one place that matters today. |
  The finding is metallic, and it shouldn't be inside him. |
  Go back to your comment about the blunted angle and build on it. |
  I'd let go of the nodule idea, since that's only a nipple. |
  Look through the heart and you'll see a second edge. |
  Your reasoning is sound up to the point where you ruled out a mass. |
  What's pushing her mediastinum over to the right, do you think? |
  The tearing pain he describes should send you straight to the mediastinum. |
  There's no trick here, and what you see is a healthy chest. |
  You're circling it beautifully, so just tighten the circle. |
  Count the ribs above his diaphragm and see if that's more than you expected. |
  Upper rather than lower, and that's your last clue. |
  It's a good deal more sinister than what you've suggested. |
  The truth is rather more boring than a tumour. |
  Pay attention to those dark branching lines within the white patch. |
  I'd swap the word left for another word in your answer. |
  One of her pacing leads would repay a closer look. |
  You said the apices were clear, and I'd gently invite you to reconsider. |
  Once you see what the diaphragm is doing, you'll have cracked it. |
  That makes two out of three, with the smallest still to go. |
  His pigeons aren't in the history by accident. |
  The thing you thought was an artefact is actually the point of the case. |
  Stay with the right lung, as the left has nothing to offer. |
  A certain sign named after Golden might come in handy about now. |
  It's not in the chest at all, strictly speaking. |
  You're thinking along the right lines with oedema. |
  Would it help if I said the two clavicles don't match? |
  You've overshot, so come back up a couple of ribs. |
  I chose this case to teach the silhouette sign, so check which border has gone. |
  Whatever you do, don't sign this off before looking under the right dome. |
  The drain's side holes are worth finding on this one. |
  That's the main finding in the bag, and the rest is incidental. |
  Think of something that spreads through the blood and lands in lots of places. |
  You could search all afternoon and this film wouldn't give you anything more. |
  Her fever and rusty sputum fit very neatly with the patch you noticed. |
  The two diagnoses you're torn between are both wrong, I'm sorry to say. |
  Take the opacity you found and ask why its edge is so straight. |
  I'd be surprised if you still said normal after enlarging the left mid zone. |
  Right idea, but the wrong tube. |
  It's near the spot where the trachea divides. |
  Your confidence is well placed this time. |
  Look again at the white lung, and think about what a surgeon might have removed. |
  There's a small something overlapping the sixth rib that I'd like your opinion on. |
  You have the diagnosis, but you've missed the complication that makes it urgent. |
  Since he's lying flat, that unusually deep sulcus should ring a bell. |
  The less you say is wrong with this one, the better you'll score. |
  Just between us, the base you chose first was the better bet. |
  Which way is the apex of her heart pointing, and is that the usual way? |
  It's a problem of too much air rather than too little. |
  Those bright flecks along his diaphragm are worth a sentence or two. |
  I'd keep the location and change the label. |
  General advice would be to check the apices, and today that advice will pay off. |
  You're looking for a break, though not in a bone. |
  The paratracheal stripe is doing something interesting here. |
  Everything you've said is true, yet the main abnormality is still unmentioned. |
  Don't be put off by how tiny it is, because you've found the real thing. |
  Try the side where she says it hurts, and you won't be disappointed. |
  If lymph nodes crossed your mind, let them stay there. |
  Your answer would be perfect if you moved it down one lobe. |
  I promise there is something to see, and it isn't small. |
  That coiled shape in his throat might explain why they can't get an aspirate. |
  You flagged two areas, and only the upper one is real. |
  Have a peek at the very edge of the image, where the humerus is trying to tell you something.
fine: >-
  Take your time, there's no clock running on this. |
  Take as long as you like with this one. |
  Take your time on this one, and go through it in order. |
  There is no hurry with this one. |
  Go at your own pace with this film. |
  Spend as much time as you need on this case. |
  Take your time with the film before you answer. |
  Have another go at this one when you are ready. |
  Take this one step by step. |
  Take your time with this one. |
  Take your time with this one, there's no rush. |
  That was a lovely, orderly way to go through a film. |
  I'm not going to say whether that's right until you've committed to an answer. |
  Sorry, I put that badly, so let me try again. |
  Of your two suggestions, choose whichever you can best defend from the film. |
  I can't tell you whether you're warm or cold, as that would spoil it. |
  Have another look in your own time, and tell me what you see. |
  I wonder how you'd describe this to a colleague over the phone. |
  Don't worry, everybody feels lost at this stage of training. |
  You've explained your reasoning clearly, and that's a skill in itself. |
  I'd rather you got there yourself, because it sticks far better that way. |
  Whether there's anything to find is exactly what I'm leaving to you. |
  Keep going with your system, just as you would on any film. |
  What would you like to commit to? |
  It's perfectly all right to be unsure, so just tell me how unsure you are. |
  I like that you described before you diagnosed. |
  Nice try, but my lips are sealed until you submit. |
  We'll go through the whole thing together once you've answered. |
  I'm sorry if that sounded sharp, as it wasn't meant to. |
  You're asking sensible questions, even if I can't answer them just yet. |
  Start wherever you like, provided you cover everything by the end. |
  Try talking me through your search, one step at a time. |
  I'd say the same thing whether you were right or wrong, so don't read into it. |
  A wrong answer here costs nothing and teaches you plenty. |
  Well done for checking the technical quality before anything else. |
  Which side it's on, if it's on any side, is for you to decide. |
  You can zoom and change the contrast whenever you like. |
  Ask yourself what evidence would make you change your mind. |
  It takes courage to commit, and you're getting better at that. |
  I know it's frustrating when I won't say, and I do sympathise. |
  Before you submit, read your answer back and check it says what you mean. |
  There's no shame in taking a breath and starting again. |
  Thank you for thinking aloud, as it helps me follow you. |
  I won't tell you how many findings there are, or whether there are any. |
  Good habit, comparing one side with the other as you go. |
  Let's just say I've had years of practice at keeping a straight face. |
  If I were you, I'd use the same routine on every film, however obvious it seems. |
  The real prize is a search pattern you can rely on at three in the morning. |
  You've been very patient with yourself, and that helps. |
  How confident do you feel, on a scale of one to ten? |
  I can't confirm or rule out any of those while the case is open. |
  Put your mark wherever you think best, and we'll discuss it afterwards. |
  My apologies, I misunderstood what you were asking. |
  Tell me what you see first, and what you think it means second. |
  Your vocabulary is becoming much more precise. |
  Nobody is born able to read these, so be kind to yourself. |
  That's a fair question, and I'll answer it properly in the debrief. |
  Try sitting back from the screen for an overall impression before going in close. |
  You weighed up the alternatives instead of jumping, which I like to see. |
  I'm afraid naming a zone would be doing the work for you. |
  Work through airway, breathing, circulation, diaphragm and everything else, as you always would. |
  It's your call, and I'm happy to wait. |
  Please don't take my silence as a yes or a no. |
  Feeling stuck is a normal part of learning to look. |
  Have you finished your usual routine, or would you like more time? |
  You read the history before the image, which is a sound habit. |
  I could tell you, but you'd be cross with me afterwards. |
  Whatever the answer turns out to be, your method was careful. |
  Write it as you would in a real report, short and plain. |
  Sorry to keep turning the question back on you. |
  Let me know when you're ready and we'll reveal the answer. |
  I've missed plenty in my time, and so has every consultant you know. |
  Can you say what led you to that idea? |
  Give each part of the film the same attention, whatever the request says. |
  It's good that you separated what you saw from what you assumed. |
  No clues from me, but you have all my encouragement. |
  You don't need the perfect term, as everyday words will do. |
  If your eyes are tired, look away for a moment and come back. |
  I treat every case the same way, normal or not, and say nothing until you answer. |
  That's an honest way to express doubt, and clinicians appreciate it. |
  Think about how you'd justify your answer to the referring doctor. |
  You've slowed down since the first case, and your search is better for it. |
  I'm not able to narrow it down for you, tempting though it is. |
  Shall we run through a general checklist together? |
  Being systematic matters more to me than being quick. |
  One film won't decide what sort of radiologist you become. |
  Go with whatever your own eyes and reasoning support. |
  I apologise for repeating myself, as I know that's irritating. |
  You're welcome to change your answer or keep it, right up until you submit. |
  Describe any finding by its site, size, shape and density. |
  I hear you, and it has been a long session. |
  Guessing what the tutor wants is a much less useful skill than reading the film. |
  Good, you've told me what you checked as well as what you concluded. |
  I can explain any term you like without saying whether it applies here. |
  Try making one pass for an impression and a second for the detail. |
  There's no penalty for asking, but I still shan't tell. |
  You backed up your idea with reasons, and that's what I'm after. |
  Would it help to list your possibilities and test each in turn? |
  It wouldn't be fair to you if I ranked those ideas. |
  Every film you read adds a little to your mental library of normal. |
  Don't apologise, that's precisely what these sessions are for. |
  I'm keeping my opinion to myself for just a little longer. |
  When you've covered everything on your list, make your decision. |
  The way you paused to question yourself was very mature. |
  Imagine you're alone on call, and tell me what you'd write. |
  I didn't mean to rush you, so carry on at your own pace. |
  You may call it normal or abnormal, and either way I'll ask you why. |
  Pick an order that suits you and stick to it for every case. |
  It's lovely to see you so curious about this. |
  I've noted your answer, and I'll hold my comments until the end. |
  Asking me about each lobe in turn is clever, but I'll give the same reply each time. |
  Let's go back to basics and begin with the name, date and projection. |
  Your effort today has been first rate. |
  Even experienced readers disagree with each other, so doubt is nothing to be ashamed of. |
  Say it in one sentence, as though the registrar were waiting at the door. |
  I'm here to help with how to look, and the finding out is yours. |
  You kept an open mind, which is harder than it sounds. |
  Sorry, I can't see where you're looking, so could you put it in words? |
  There's no hurry, and no such thing as a silly answer. |
  I'd only be robbing you of the satisfaction if I told you. |
  Sweep your eyes from side to side, working from top to bottom. |
  That's a well organised description, whichever way the case goes. |
  Have a go, and we'll learn something from it regardless. |
  You know more than you're giving yourself credit for. |
  I can neither agree nor disagree yet, but do carry on. |
  What does your checklist say comes next? |
  It's sensible to read the history, then look at the film with fresh eyes. |
  I'm glad you said so, as admitting confusion is how we get past it. |
  Nothing I say at this stage is meant as a clue. |
  Practice makes this feel much less like guesswork, I promise. |
  You've taken the feedback from last time on board beautifully. |
  The report stays hidden until you've had your turn. |
  Try to state both your leading idea and your runner up. |
  Forgive me, that was more jargon than anyone needs. |
  Checking your own work before handing it in is a habit worth keeping. |
  I understand why you'd like a nudge, but I think you can manage without. |
  Just tell me where you've got to, and we'll take it from there. |
  Looking carefully is the job, and you're doing the job. |
  If you'd prefer to stop and see the answer, that's entirely fine. |
  A tidy method will carry you through on the days when inspiration doesn't. |
  You're right to ask about old films, as that's always good practice. |
  Whether the history is relevant is something you'll have to judge. |
  Use the magnifier as part of your routine on every case. |
  I enjoyed listening to you work that through. |
  Don't let one difficult case knock your confidence. |
  Could you be a little more specific about what you mean by shadowing? |
  I'm going to be annoyingly neutral about that suggestion. |
  Make sure your answer gives a side and a zone for anything you report. |
  It's fine to think in silence for a bit. |
  You approached that just as I'd want a registrar to. |
  Let's leave the verdict until you've pressed submit. |
  Trust the process, and let the conclusion come last. |
  I realise that wasn't the reply you were hoping for, and I'm sorry. |
  The cases come in no particular order, so the last one tells you nothing about this. |
  Your question shows you're thinking about mechanisms, which is excellent. |
  On any film, finish your search even if something catches your eye early. |
  I can't say whether you've missed anything, only that you may take as long as you like. |
  Speed comes later, and it comes by itself. |
  How would you explain your thinking to a medical student? |
  Good on you for having another try. |
  We all have days when our eyes won't cooperate. |
  Telling you how close you are would be a hint, so I'll resist. |
  You used the tools well, and you didn't rush. |
  Decide what you believe, then tell me how strongly you believe it. |
  I'm on your side, even when I'm being unhelpful. |
  Naming each structure as you pass it stops your eyes from skipping. |
  That's the kind of disciplined looking that keeps patients safe. |
  You needn't impress me, just tell me honestly what you think. |
  Hold that question, and ask me again when the case is closed. |
  Whenever you're ready, give me your best answer. |
  The right hemidiaphragm usually sits a little higher than the left. |
  The left hilum is normally slightly higher than the right. |
  On a PA film, the heart should measure no more than half the width of the chest. |
  An AP projection magnifies the heart, so size is harder to judge. |
  A pneumothorax shows as a fine pleural line with no lung markings beyond it. |
  Loss of the right heart border usually points to the middle lobe. |
  The lingula lies against the left heart border. |
  Lower lobe consolidation tends to blur the diaphragm and spare the heart border. |
  On an erect film, pleural fluid collects first in the costophrenic recesses. |
  The classic review areas are the apices, the hila, behind the heart and below the diaphragm. |
  Collapse pulls structures towards it, whereas a large effusion pushes them away. |
  An air bronchogram means open airways surrounded by airless lung. |
  In any adult, an endotracheal tube should end about five centimetres above the carina. |
  A well placed nasogastric tube bisects the carina and crosses the diaphragm in the midline. |
  Central line tips usually belong in the lower superior vena cava. |
  The right main bronchus is steeper and wider than the left. |
  Rotation is judged by comparing the medial ends of the clavicles with the spinous processes. |
  A good inspiration shows about six anterior ribs above the diaphragm. |
  Kerley B lines are short horizontal lines that reach the pleura at the bases. |
  Free gas rises, which is why erect films are used to look for perforation. |
  The gastric bubble normally lies beneath the left hemidiaphragm. |
  The right lung has three lobes and the left has two. |
  The horizontal fissure usually runs from the right hilum to about the sixth rib in the axilla. |
  Skin folds can mimic a pleural edge, but vessels usually continue beyond them. |
  Nipple shadows tend to be symmetrical and have one poorly defined margin. |
  By convention, a rounded opacity larger than three centimetres is called a mass. |
  The silhouette sign works because borders vanish when tissues of equal density touch. |
  In a supine patient, pleural air tends to gather at the front and the base. |
  A poor breath in can crowd the vessels and make normal bases look hazy. |
  The right atrium forms the right heart border. |
  The left heart border is made mostly by the left ventricle. |
  The aortic knuckle normally sits to the left of the trachea. |
  Normal hilar shadows are mainly pulmonary arteries and veins. |
  On any film, the patient's right is on your left as you face it. |
  Air looks black, bone looks white, and soft tissue falls in between. |
  Healthy costophrenic angles are sharp and acute. |
  With adequate penetration, you can just make out the vertebrae through the heart. |
  Hyperinflation usually flattens the diaphragms. |
  Left upper lobe collapse classically produces a veil rather than a dense wedge. |
  Right upper lobe collapse draws the horizontal fissure upwards. |
  The sail sign is the textbook name for the triangle of a collapsed left lower lobe. |
  A straight air and fluid level means both are sharing one space. |
  Posterior ribs run fairly horizontally, while anterior ribs slope down towards the midline. |
  Lung vessels normally taper as they travel outwards. |
  In an upright person, lower zone vessels are usually larger than upper zone ones. |
  Consolidation is a description, and the material can be pus, blood, fluid or cells. |
  Zones are used on frontal films because the lobes overlap so much. |
  Pleural lesions tend to meet the chest wall at an obtuse angle. |
  Calcification is denser than soft tissue of the same size. |
  A cavity is a gas filled space within a mass or an area of consolidation. |
  Whenever a film has lines or tubes, trace each from end to end. |
  A mastectomy can make the lung on that side look darker. |
  The trachea is normally central, with a slight deviation to the right at the aortic arch. |
  The thymus can look strikingly large in a healthy infant. |
  The spine should normally get darker as you go down a lateral film. |
  Surgical emphysema appears as dark streaks within the soft tissues. |
  A hiatus hernia typically projects behind the heart and may contain a fluid level. |
  Pulmonary oedema is usually bilateral, though it can be lopsided. |
  The lung bases extend well below the domes of the diaphragm at the back. |
  Satisfaction of search is the name for stopping once you've found one thing. |
  Rib fractures are often invisible on plain films unless they're displaced. |
  The right paratracheal stripe normally measures less than about four millimetres. |
  Fibrosis generally gives a network of lines along with a loss of volume. |
  Hair, clothing and monitor leads can all cast misleading shadows. |
  The scapulae are rotated clear of the lungs on a well positioned PA view. |
  A rotated film can make one lung look blacker than the other. |
  On supine films, fluid layers at the back and gives a general haze. |
  The aorta tends to lengthen and unfold with age. |
  Miliary is the word for countless tiny nodules of similar size. |
  A normal chest film never rules out a pulmonary embolus. |
  The carina usually lies around the level of the fifth to seventh thoracic vertebrae. |
  The oblique fissures aren't normally visible on a frontal view. |
  Both hila should be of similar density, with concave outer margins. |
  An enlarged left atrium can give a double right heart border. |
  A meniscus is the curved upper edge that free fluid makes against the chest wall. |
  In general, a dual chamber pacemaker has one atrial lead and one ventricular lead. |
  All the side holes of any chest drain should lie within the pleural space. |
  Bowel can sit between the liver and the diaphragm and imitate free gas. |
  Fat pads commonly soften the cardiophrenic angles in healthy people. |
  Costal cartilages often calcify as people get older. |
  An azygos fissure is a harmless variant seen in the right upper zone. |
  Tram tracks are thickened bronchial walls seen from the side. |
  A vessel seen end on can look like a small, dense nodule. |
  Every search should include the bones and soft tissues as well as the lungs. |
  The apices are difficult on all films because ribs and clavicles overlap there. |
  Tension is a clinical diagnosis, whatever the mediastinum does on a radiograph. |
  The mediastinum usually looks wider when the patient is lying down. |
  Reactivated tuberculosis has a liking for the upper lobes. |
  Asbestos plaques typically spare the apices and the costophrenic angles. |
  Symmetrical disease is easy to overlook on any film, since each side matches the other. |
  As a rule, sharp margins mean an edge is outlined by air. |
  The descending aorta can normally be followed down behind the heart. |
  An endotracheal tube moves down when the neck flexes and up when it extends. |
  Bullae have thin curved walls and contain few, if any, vessels. |
  Old films are the simplest way to tell new from longstanding. |
  The phrenic nerve supplies the diaphragm, so a palsy raises the dome on that side. |
  Ground glass means a haze through which the vessels can still be seen. |
  Each hemidiaphragm should be traceable as a smooth curve from the chest wall inwards. |
  Radiographic changes often lag behind symptoms, both in arriving and in clearing. |
  A lordotic view throws the clavicles up above the lung apices.
