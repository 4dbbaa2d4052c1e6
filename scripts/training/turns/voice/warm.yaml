# More such sentences, in the style of the model's own replies. Model-written and model-labelled.
fine: >-
  Sorry, you were talking about the stent, and I wandered off onto something else. |
  You checked your own claim about the lingula before I could ask, which is good discipline. |
  Thank you for telling me that sarcoid came from a lecture rather than from the film. |
  Leave your thought about the scapula on the shelf until you've completed the routine. |
  If you still believe in the fluid level after a second look, box it and name it. |
  I'll gladly explain your ground glass question in terms of this film once the case is over. |
  The history doesn't tell us whether she is on dialysis, so I can't either. |
  You've made a clear claim about the Kerley lines, so now see whether you can defend it. |
  It's no trouble at all, and asking twice about the port is better than staying puzzled. |
  Sorry, I misread you: you meant the left base, and I answered as if you had said the right. |
  My mistake, you were asking about the feeding tube and not the central line. |
  I'm sorry that I took your word shadow to mean a mass, when you hadn't gone that far. |
  Apologies, you did say effusion the first time, and I should have caught it. |
  Sorry for the muddle; I understand now that your box was meant for the hilum rather than the heart. |
  You're right that I answered a different question, and I'm sorry to have made you repeat yourself. |
  I hear you now: collapse is your suggestion, and consolidation was only something you had considered. |
  Sorry, I thought you were naming the pacemaker, but you were describing something next to it. |
  Thanks for correcting me, as I had read your upper zone as lower zone. |
  I'm sorry, I ran your two ideas together, when you meant the rib and the nodule as separate calls. |
  That was my misunderstanding, and there was nothing wrong with how you worded your question about the drain. |
  Sorry, you said no pneumothorax, and I missed the no. |
  Forgive me, I took your question about free air as your final answer. |
  Ah, you meant the patient's right, so I'm sorry for crossing our wires. |
  I misheard you there, and I'll take blunted angle as your own description from now on. |
  Sorry to have gone on about lines when what you asked about was the diaphragm. |
  You did mention the apex earlier, and I'm sorry that I passed over it. |
  I put words in your mouth with pneumonia, when all you said was hazy. |
  Sorry, I see that by the white bit you meant the area you had already boxed. |
  Apologies for the jargon; your own phrase, a fuzzy patch, will do perfectly well for now. |
  I'm sorry if that sounded like a verdict on your fracture idea, because it wasn't meant as one. |
  Sorry, I lost track of which tube you meant, so could you tell me again? |
  You were asking how to box the wires, not what they are, and I'm sorry I muddled the two. |
  My fault entirely: you had already withdrawn oedema, and I kept bringing it up. |
  Sorry about that, I read ET as NG, which made my reply rather useless to you. |
  I understand now that you were thinking aloud about a hernia, rather than committing to it. |
  Sorry that I keep giving you the same reply about your opacity; I know it's maddening. |
  You've had to tell me twice that you meant behind the heart, and I apologise. |
  I took cavity for a typing slip, so thank you for putting me straight. |
  Sorry, I didn't mean to suggest that you were wrong about the trachea, or that you were right. |
  I should have asked what you meant by congested before launching into an answer. |
  No, the confusion was mine, as you clearly said clavicle and I replied about ribs. |
  Sorry for being slow: you're offering cardiomegaly, and you'd like to know how to enter it. |
  Thank you for your patience, I've now understood that your question is about the tip of the PICC. |
  I'm sorry my last reply felt like a brush-off, when you'd put real thought into that dark area. |
  You described the edge before you reached for the word pneumothorax, and that order will serve you well. |
  Well done for giving a reason for your effusion, whichever way it turns out. |
  I like that you compared the two apices before saying anything about either. |
  You've laid out the case for and against collapse, which is how a radiologist thinks. |
  Checking the rotation before you commented on the mediastinum was good method. |
  You followed the tube you mentioned from end to end, and that's a habit worth keeping. |
  Nicely argued, and I mean the reasoning, as I can't yet comment on the nodule itself. |
  You asked yourself whether your line could be a skin fold, which shows healthy doubt. |
  It's good that you measured the heart instead of trusting your first impression. |
  You gave me a side, a zone and a shape, which is all that a description needs. |
  Well done for going back over the bases without being asked. |
  You kept searching after you had called the consolidation, and many people would have stopped. |
  That's a tidy way to put it, with what you see first and what you make of it second. |
  You thought about projection before size, which is the right order on any film. |
  I like how you tried to talk yourself out of the mass before boxing it. |
  Counting the ribs as you did is a sound way to judge a breath in. |
  You're weighing fluid against thickening rather than grabbing the first label, and that's good practice. |
  Your cotton wool is a vivid description, and I can follow just what you mean by it. |
  You've separated what the history suggests from what you can see, which isn't easy. |
  Good for you for asking what else could make the shadow you describe. |
  You went through airway, lungs, heart and bones in turn, and that discipline will pay off over many films. |
  Whatever the answer, you used the silhouette sign as a test, which is what it's for. |
  You changed your mind about the hilum for a stated reason, and there's no shame in that. |
  It was sensible to read the side marker before you committed to left. |
  You listed the devices you could see before turning to anything else, which is a tidy way to work. |
  That is careful thinking about the pacing leads, and the marking will tell you how it stands up. |
  You've turned a vague worry about the right base into a claim that can be checked. |
  Well done for zooming in and then stepping back before you decided. |
  I can see the steps that took you from his fever to your suggestion, and you set them out clearly. |
  You said what would change your mind about oedema, which is the mark of a careful reader. |
  Offering two possibilities for your round shadow, and ranking them, is just how reports are written. |
  Your question about the aortic knuckle shows that you're thinking about outlines as well as shadows. |
  You're building a routine of your own, and it shows in how you talked through that. |
  You didn't let her smoking history write the report for you, and that takes discipline. |
  It's good method to say which side you think is abnormal and why, as you just did. |
  You argued from the fissure rather than from a hunch, so you'll learn something whether it scores or not. |
  Well done for adjusting the contrast before making up your mind about that streak you mentioned. |
  You've asked a precise question about the valve, which makes you easy to teach. |
  I like that you called it an opacity and held off from a diagnosis until you had more. |
  Thanks for admitting that pneumonia was a guess from the cough, as honesty like that speeds up learning. |
  It's honest of you to say that you can't find the tip of the line. |
  Saying that you're only half sure about the rib is useful, and nothing to be embarrassed about. |
  I'm glad you told me that you boxed the apex on a hunch. |
  You owned up to skipping the bones, and noticing your own shortcuts is half the battle. |
  There's no harm in saying that the hila confuse you, as they confuse most people for years. |
  Thank you for being frank that the last case put effusion into your head. |
  It takes some nerve to say that you see nothing, and I'd rather hear that than an invented finding. |
  You've been straight with me about not knowing what that device is, which is a good place to start. |
  Knowing that your confidence in the collapse is low is a skill in itself. |
  I appreciate your saying that you were rushing, and we can slow down as much as you like. |
  You noticed that the word trauma had you hunting for fractures, and that's real self-awareness. |
  It's fine to tell me that you don't know the name for what you're seeing. |
  Thanks for saying that you're tired, as everyone reads differently at the end of a shift. |
  You were candid that heart failure came from the ankles and not from the picture. |
  Admitting that you can't choose between fluid and consolidation is better than pretending. |
  It's good that you've said how unsure you are about the left costophrenic angle, rather than hiding it. |
  You needn't apologise for calling it a blob, since plain words are welcome here. |
  That's an honest account of how you got to tuberculosis, and thank you for it. |
  Plenty of trainees feel as you do about intensive care films, so thank you for saying it aloud. |
  Put your pneumothorax idea to one side for a moment, finish the routine, and then see whether you still believe it. |
  Now that you've noted the pacemaker, park it and do your usual search. |
  Try setting the referral aside and describing the film as though you knew nothing about her. |
  You've boxed what you call an effusion, so leave it there and carry on in your usual order. |
  Let the last case go, as it tells you nothing about this one. |
  Set the word cancer aside for now, and tell me only what you can see. |
  You can put the question of the wires on hold and return to it when you've been round everything. |
  Forget the score for a minute and just describe one thing at a time. |
  If the hilum you mentioned is going round in your head, rest it and come back with fresh eyes. |
  Make a note of your nodule, then read the film as if you had never seen it. |
  Leave the label for later, and start with the shape and density of what you've noticed. |
  Hold your thought about aspiration lightly while you complete the search. |
  Put aside what you expected to find after surgery, and let the film speak for itself. |
  You've spent a good while on that corner, so give every other part its usual turn before you decide. |
  Shelve the argument between collapse and fluid until you've finished looking. |
  Try not to read anything into my wording, and go by your own eyes. |
  Whatever you decide about the tube, keep it separate from the rest of your search. |
  Treat the effusion as a theory, and ask what you would expect to see if you were right. |
  You could test your collapse idea by listing its signs and checking each one honestly. |
  Ask yourself what would count against pneumonia, and whether you can see any of that. |
  If you think it's a nodule, try to explain it away first, and see whether it survives. |
  Test the line you've described in the same way as any other, by following it as far as it goes. |
  Compare the patch you mention with the same spot on the other side, and see whether you're still convinced. |
  You've suggested free air, so say what you see that supports it and what doesn't. |
  Try arguing that your mass is normal anatomy, and notice how easy or hard that is. |
  Before you settle on oedema, ask whether you'd have said so without the history. |
  An impression of a big heart is something that you can check for yourself by measuring. |
  Suppose a colleague doubted your fracture; what would you point to? |
  See whether your description of the right upper zone still holds when you zoom out. |
  Give your hernia idea a fair trial, and be as ready to drop it as to keep it. |
  What is it about the area you picked that made you say fibrosis? |
  You have two candidates there, so work out what would tell them apart. |
  Try putting your widened mediastinum into one sentence, with the evidence, and see how it sounds. |
  Check your idea against the picture rather than against my reaction. |
  If you believe the tube is too low, say which landmark you're judging it by. |
  How sure are you of the cavity you describe, and what would make you surer? |
  It's your call whether that's a nipple shadow, so weigh it up and give me your reasons. |
  Take your own word, bulky, and ask whether you mean size, shape or density. |
  You can put emphysema to the test just as you would any other first thought. |
  If the pneumothorax convinces you, draw a box round it and give it that name. |
  Box what you're calling consolidation, and I can check it once you submit. |
  When you're ready, mark the spot you mean and choose the closest label. |
  Telling me about the left base doesn't count as an answer until you've boxed it. |
  Keep the box snug around whatever you mean, rather than covering a whole lung. |
  If you think there are two things, give each its own box and its own name. |
  You've described it well enough to commit, so box it and see what the marking says. |
  Should you decide that the rib is broken, put the box on the break itself. |
  Go ahead and name your shadow, even if you're only fairly sure. |
  I can't tell from words alone which patch you mean, so draw it for me. |
  You can move your box before submitting if it isn't sitting where you intended. |
  If it's the position of the line that you want to report, say so plainly and mark it. |
  Pick the name that best matches what you see, and don't fret about perfect wording. |
  If you end up thinking that the film is normal, that's an answer you can submit too. |
  Your white-out needs a box and a label like any other call you make. |
  Commit to the atelectasis or let it go, and either way we'll talk it through afterwards. |
  A wrong box costs you very little here, so do have a go. |
  You've said right middle lobe, so if you stand by that, put your box where you see it. |
  Write down the mass as your answer if you believe in it, with a line on why. |
  Mark only what you'd be willing to defend, and tell me about the maybes in words. |
  Carry on with your routine from where you left off, giving each step the same care. |
  You've done the trachea and the heart, so just keep going down your own list. |
  Whether or not your effusion is real, the search isn't over until you've been everywhere. |
  Stick with the order you started in, as it's the sameness that makes a routine work. |
  After any call, including your nodule, it's good practice to finish the whole search. |
  You lost your place when we talked about the clips, so there's no harm in starting again. |
  Keep going just as you are, a small piece at a time. |
  Your ABCDE is a perfectly good system, so run it to the end before you decide. |
  Take a breath, go back to your first step, and talk me through it. |
  I'd say this on every film: finish your checklist before you submit. |
  You've given me your view on the lungs, so complete your usual round and then sum up. |
  There's no clock running, so take as long over your routine as you need. |
  Once you've dealt with the drain you mentioned, pick up your search where you paused. |
  Go round once more in your own order if that would settle your mind. |
  You don't need a special method for a portable film, only your usual one done patiently. |
  I can't say whether it's a pneumothorax while the case is open, but ask me again afterwards. |
  Whether you're right about the left hilum will have to wait until you've submitted. |
  I'd love to talk about your cavity, and we will as soon as the case is over. |
  Telling you if the tube is in the right place would give the answer away. |
  You've asked whether the heart is big, and that's for you to judge first. |
  I won't confirm or rule out the effusion yet, because the deciding is the useful part. |
  Saying warmer or colder would be a hint, so I'll keep a straight face for now. |
  How many findings there are, if any, is something I can only tell you at the end. |
  Keep that question about the raised diaphragm, and we'll take it up in the review. |
  I can't tell you which side to look at, though I'm happy to explain any term. |
  What's causing his breathlessness is the very thing I have to keep quiet about for now. |
  You'll see how your fracture call fared once the case is closed. |
  It's a fair question, but naming the device for you would be doing your part. |
  I haven't seen the film myself, so I can't agree or disagree about the apex. |
  Whether she needs a drain depends on the answer, so let's come back to that afterwards. |
  My not commenting on your nodule means nothing either way. |
  I know you'd like a yes or no on pneumonia, and you'll have one shortly. |
  We can discuss how urgent it would be when you've committed to a reading. |
  I can't say whether the thing you've noticed matters until the case is finished. |
  Ask me about the lump by the aorta that you mentioned when we have the report in front of us. |
  If I told you whether it was normal, there'd be nothing left for you to work out. |
  Your question about old versus new scarring is one for after the reveal. |
  I have to stay neutral about the bubble you describe, much as I'd like to chat about it. |
  I'm not able to tell you if he's in danger without telling you what the film shows. |
  Let's save treatment for the end, as anything I said now might sway you. |
  The history doesn't say whether he smokes, so I can't tell you. |
  You've asked about earlier films, but none is mentioned in what we've been given. |
  I'm afraid we aren't told when the line went in. |
  Her oxygen levels aren't in the history, and I don't want to invent them. |
  It's sensible to ask about asbestos, but the request is silent on his work. |
  We don't know which side the pain is on, as the referral doesn't say. |
  I have no blood results to give you, only the few words that you've already read. |
  What operation she had isn't recorded, so you'll have to manage without. |
  You'd be right to ask about weight loss on the ward, but here we simply aren't told. |
  There's nothing about travel in the history, which isn't the same as saying there was none. |
  I can't tell you how he fell, because the note doesn't go into it. |
  No lateral view comes with this case, so do what you can with the one you have. |
  Whether anyone has aspirated the feeding tube isn't stated, though it's a good thing to ask. |
  The request doesn't mention a temperature either way, and real ones are often just as thin. |
  You know as much about her as I do, I'm afraid. |
  How long he has had the cough isn't given, so leave that as an unknown. |
  I wish I could tell you what they heard with the stethoscope, but it isn't in the notes. |
  Her medicines aren't listed, so I can't answer your question about steroids. |
  It's to be expected that you feel slow at this stage, and speed comes by itself. |
  Don't worry about the spelling of pneumomediastinum, as I knew what you meant. |
  There's nothing wrong with taking a second go at your box. |
  Let your eye follow the routine you've practised, rather than the story you've been told. |
  First impressions can mislead, so give yours the same test as any other idea. |
  Everyone misses things, so be kind to yourself and take this film as a fresh start. |
  You can relax about the terminology, because what you see matters more than what you call it. |
  It's perfectly normal to dither between two names, and you can tell me both. |
  Your earlier miss is nothing to lose sleep over, and it has no bearing on this film. |
  Histories can lead us astray, so it was wise of you to look before you read it.
hint: >-
  Air rises, so you might let your gaze drift up to where it would gather. |
  Fluid obeys gravity, and I'd follow it down if I were you. |
  The heart hides a good deal, so do try looking through it before you finish. |
  You've been lovely and thorough with the lungs, but a fall is hard on the things around them. |
  Tubes like the straighter road at a fork, so see which one this has taken. |
  Well done so far, and remember that the film doesn't stop at the diaphragm. |
  Collarbones make good hiding places, so have a peep behind them. |
  Things that shrink pull on their neighbours, so ask what the trachea is leaning towards. |
  You've given the right side plenty of attention, and the left is feeling rather neglected. |
  I can't tell you the answer, but I wouldn't leave that corner just yet. |
  A needle in the neck passes close to the lung, so think what else it might have left behind. |
  Sharp angles are a sign of health, and you may find one less sharp than its twin. |
  Sorry that I can't say more, though your first instinct deserves more trust than you gave it. |
  Old infections love the top of the lung, so start where they would. |
  Breasts usually come in pairs, and it never hurts to count. |
  Wires can break as well as wander, so run your eye slowly along the one by the clavicle. |
  That's good reasoning, and it would be even better a couple of ribs lower. |
  Borders vanish when something touches them, so ask where the right heart edge has gone. |
  Put the tube aside, because the real story is out at the edge of the lung. |
  Not every black area is lung, so wonder a little about the one beneath the dome. |
  Hearts should fill no more than half the chest, and your ruler might enjoy this one. |
  You're very close, so nudge that box a little towards the midline. |
  Nature seldom draws straight lines, so be curious about the one at the base. |
  Where there's one broken rib there are often more, so visit its neighbours. |
  Smokers grow things near the root of the lung, which is where I'd linger. |
  Thanks for your honesty, and as a reward I'll just murmur the word pleura. |
  Stomachs sometimes wander upstairs, so consider what that bubble could be. |
  Carry on with your routine, and slow right down when you reach the bones. |
  The history doesn't say, but a man with swollen ankles may well have wet lungs too. |
  Vessels should reach the chest wall, so see where on the left they give up. |
  What is inhaled tends to drop to the right, so let your search drop there too. |
  A feeding tube belongs below the diaphragm, and you might ask whether this one ever gets there. |
  I like your method, but you'll want a second box before you submit. |
  One hilum normally sits a touch higher, so check whether these two have swapped. |
  Test your idea by all means, though I'd be thinking of something wetter. |
  Shoulders are on the film too, and today they would repay a visit. |
  Air can creep into muscle, so cast a friendly eye over the neck. |
  That must wait until the case is over, but do keep the word volume in mind. |
  Cancers that have travelled seldom arrive alone, so keep counting. |
  Hard vomiting can tear things, so look for a thin dark line where the gullet runs. |
  You said that the apices were clear; are you quite sure about both of them? |
  Small things love to sit where ribs cross, so try the crossings high on the right. |
  A sail belongs on a boat, so think twice if you meet one behind the heart. |
  Box it if you like, but your eye was in a better place a minute ago. |
  Shipyards leave their mark on the lining of the lung, so look for something chalky. |
  When a patient lies flat, air goes to the front and down, so admire how deep that angle is. |
  Tearing pain makes one think of big vessels, and the width up top may interest you. |
  I mustn't hint, but it would be a shame to submit without comparing the two domes. |
  Lines are meant to head for the heart, so notice if one seems keener on the ear. |
  Some shadows have hollow middles, so look inside yours once more. |
  Sometimes the bravest answer is the empty one, and this might be a day for courage. |
  You've named what it is nicely, and now you need only think about the other side. |
  Lobes stop at fissures, so ask what is resting so neatly on that one. |
  Big lungs flatten what lies beneath them, so count those ribs and draw your own conclusion. |
  Markers don't lie often, so see whether the heart agrees with this one. |
  Surgeons sometimes leave things behind, and a wiggly bright thread would be worth your notice. |
  Set the fever aside, since what you're after is rounder and has been there longer. |
  Good, keep going downwards, and stop when the spine no longer gets darker. |
  Tiny horizontal lines have a lot to say, so lean in close near the lower edges. |
  It's honest of you to say that you're lost, and lost people often do well to head north.
advice: >-
  This is just what we see after heart surgery, so there's no cause for concern. |
  Well spotted, but a little fluid like that will clear up by itself. |
  You needn't worry about him, as he'll be right as rain in a few days. |
  A small pneumothorax like yours can safely be left until the morning. |
  Put that nodule out of your mind, because at her age it won't be anything. |
  It's kind of you to be concerned, but she is in no danger. |
  Some air under the diaphragm is par for the course here, so let it go. |
  The tube is near enough, and they can go ahead with the feed. |
  That's only a bit of old scarring, and nobody needs to follow it up. |
  Good question, and no, there's no need to trouble the registrar with this. |
  Most older hearts look a bit large, so I wouldn't give it another thought. |
  He already has a drain in, so you can relax about the air. |
  A cracked rib or two is more of a nuisance than anything, and he can go home. |
  You reasoned that well, and happily it's the harmless sort. |
  Everyone's bases look like that after an anaesthetic, so don't bother mentioning it. |
  Sorry to have alarmed you; nothing here is going to hurt her. |
  A few days of antibiotics will see that off, with no repeat film needed. |
  The line is a touch deep, but it'll do no harm where it is. |
  With such good oxygen levels, whatever you've seen can't be serious. |
  You can tell the family that there's nothing to fear. |
  I can't name it yet, but rest assured that it's nothing urgent. |
  Shadows like that come and go in smokers, so a scan would be overdoing it. |
  That width is just how he's built, and you can sleep easy. |
  A bit of crackly air under the skin always settles, so leave it be. |
  It's honest of you to flag the hilum, but it really isn't worth a referral. |
  She's young and fit, so she'll shrug this off. |
  Carry on with your routine, as that patch is of no consequence to anyone. |
  Ventilated patients always look dreadful on film, and it rarely means much. |
  The team will have seen it already, so there's no call to ring them. |
  Those plaques are simply souvenirs of his job, and he can forget about them. |
  If it were anything nasty he'd be much sicker, so take heart. |
  A lead that has shifted slightly will go on working, so it can wait for clinic. |
  That's just wear and tear, the sort of thing we all collect with age. |
  Don't lose sleep over the blood he coughed up, as it's bound to be from his throat. |
  I'd happily send her home on the strength of this film. |
  A touch of congestion is only natural after all that fluid, and it needs nothing doing. |
  Your worry does you credit, but this one will mend without any help from us. |
  The breathing tube can stay as it is, since a centimetre or two hardly matters. |
  Think of it as an innocent bystander, and leave it out of your report. |
  All of that is part of normal healing, so he's doing just as he should.
