# Clauses of talkative turns. Model-written to a list of the aims, without sight of the code or the other examples.
statement: >-
  no dont think so, diaphragms look pretty high | ct then biopsy i guess | right base looks a bit hazy | theres a line coming in from the left neck | maybe a small effusion on the left? | heart looks
  big but its ap | cant see the left hemidiaphragm at all | i cant find any lung markings past that line | trachea is pulled over to the right | probably mets given the melanoma | lingula? | right
  middle lobe because the heart border is gone | same day, id ring the reg | needle decompression then a drain | yes i think so | no, its too dense for that | less than half the chest width |
  cavoatrial junction | about 5 cm above the carina? | silhouette sign | air bronchograms i think | ultrasound first then tap it | repeat film in six weeks | not urgent, gp can follow up | two week
  wait referral | looks like fluid to me, theres a meniscus | both hila are kind of bulky | sternal wires so previous cabg | ng goes below the diaphragm | ett is down the right main | could be just a
  nipple shadow | hmm something behind the heart | patchy stuff in both lower zones | she is on chemo so infection is top of my list | lungs are huge and diaphragms flat | i count six anterior ribs |
  bit rotated, clavicles arent equal | there is white spot in up part of right lung | i am thinking is water in the lung | left cp angle blunted | ptx R apex | rll consolidation | ?pulm oedema | old
  rib fractures on the left i reckon | black crescent under the right diaphragm | towards the collapse | away from it | the left one is normally higher | heart size is normal but the right hilum isnt
  | left lung is normal, right has a mass | nothing at the apex but the base is white | theres a hint of fluid in the fissure | similar density to the heart | id check the old films first | i would
  start with oxygen and abx | ct would reveal any nodes | it has probably progressed since the op | mucus stuck in the bronchus | withdraw the tube a couple of cm | the nodule is close to the hilum |
  a lateral would show it better | id compare with the other side and its darker | tb or sarcoid | bloods cultures and a sputum | aortic knuckle | thats the gastric bubble | horizontal fissure has
  moved up | kerley b lines at the bases maybe | upper lobe diversion | no its not safe to feed | yes needs to come out | pacemaker with two leads | port tip sits in the svc | streaky gas in the neck
  | thick walled cavity with a level in it | lots of tiny dots all over | reticular pattern, worse at the bottom | mediastinum seems wide tho hes supine | calcified so probably benign? | smooth edge,
  about 2cm | spiculated so im worried about cancer | post op atelectasis most likely | skin fold rather than a pneumo, markings go beyond it | id get an echo | ctpa if the d dimer is up | pet ct for
  staging | bronch it | posterior i think | anterior mediastinum? | phrenic nerve | left atrium | more than 200 ml or so | on expiration | because the heart is further from the plate | fluid layers
  out at the back when lying flat | volume loss | exudate i would guess | straight away, thats an emergency | can wait till morning | not sure but maybe the left lower lobe | dunno, pneumonia? |
  either collapse or an effusion, leaning collapse | one breast shadow is missing | clips in the right axilla | hiatus hernia maybe, theres a fluid level | right shoulder looks moth eaten | scoliosis
  is making it look shifted | apical scarring both sides | no pneumothorax after the line | drain tip points up to the apex | its worse on the right | just the one side | the second one, lower lobe |
  nope no shift | yeah the border is still sharp | asbestos exposure | stony dull with quiet breath sounds | diuretics and sit him up | my box is on the round thing by the left hilum | final answer
  left upper lobe collapse
aside: >-
  last thing | fair enough | poor guy | ah that makes sense | my reg always says that | i agree with the key | right ok | oh i see it now | huh interesting | one more thing | quick question | sorry
  for all the questions | hang on | bear with me | just got bleeped | back now | im on nights this week | need a coffee | exam is on friday | we had one like this on the ward | poor lady thats rough |
  yikes | wow thats subtle | cool | lol | good to know | ill remember that | writing that down | noted | never knew that | that rings a bell | we did this in second year | my consultant loves that
  sign | ok that was a nice one | yeah i can live with that | no argument from me | the key looks right to me | that hint helped actually | makes sense now youve said it | obvious once you see it |
  just curious | out of interest | while im here | by the way | anyway | sorry typo | excuse my english | im a nurse on resp btw | im on my phone | let me think | give me a sec | ok looking again |
  hmm | here goes | hope she did ok | thats sad at his age | phew | yay | oh of course | aha so thats why | i understand now | yes is clear for me | thats what i thought | good point | true | not that
  it matters | thats normal for a monday | ill read up on it tonight | my friend had a similar case in her osce
thanks: >-
  thanks | thank you so much | cheers | ta | thx | ty that helped | thanks thats really clear | great thanks bye | bye | see you tomorrow | goodnight | im off now, cheers | thats all for today | gotta
  go, ward round | many thanks for explanation | thank you teacher | appreciate it | much appreciated | nice one cheers | thanks for the hint | thanks for being patient with me | ok im done for
  tonight thanks | logging off now | catch you later | brilliant thank you | thnks | that was useful, ta | cheers mate learnt loads | no more questions thanks | you have been very helpful | grateful
  for the help | time for bed, bye | thanks for the quiz | perfect thanks a lot | have a good one
complaint: >-
  thats not what i said | i said left not right | you already told me that | you didnt answer my question | you keep repeating yourself | i never said pneumothorax | you ignored half my message | i
  asked about the tube not the heart | i literally just said that | you misread me | thats not what i asked | why are you asking me the same thing again | i said NO effusion | you skipped my second
  question | read what i wrote | same hint as before | that was a question not my answer | i wasnt asking for a hint | you have not understood me | i already drew a box there | ur not listening | we
  are going round in circles | that reply has nothing to do with it | i already answered that one | you missed the bit where i said collapse | i didnt ask you to show the answer | stop giving me the
  definition | you got my meaning wrong | still waiting for an answer on the trachy | i was ruling it out not calling it | thats a canned reply | you just pasted the same paragraph | no i meant the
  other lung, you mixed it up | i mentioned the line earlier and you ignored it | dont put words in my mouth
dispute: >-
  the key is wrong | i disagree with the answer | no way is that cardiomegaly | i still think its an effusion whatever the key says | that label cant be right | sorry but theres no nodule where you
  outlined | the key missed the rib fracture | your box is in the wrong place | thats an overcall | i dont buy it | not convinced thats consolidation | whoever labelled this got it wrong | my
  consultant would never report that as abnormal | the answer has the wrong side | id challenge that | how can you call this normal, theres clearly a mass | thats just a vessel, the key is overreading
  | i stand by my answer | i think the reference is mistaken | nah thats not a pneumothorax, answer is off | with respect i am not agree with the solution | this case is mislabelled | should be
  collapse not pneumonia in the key | you cant call a big heart on that ap, bad key | the outline is way too big | i was right and the marking is wrong | no radiologist would agree with that |
  rubbish, that angle is sharp | key should include the effusion too | id like to flag this answer as incorrect | surely the official answer is a mistake | calling that fibrosis is a stretch | the so
  called mass is just the first rib | i reckon they missed one | that finding simply isnt there
discouraged: >-
  im so bad at this | ill never get the hang of xrays | i keep missing everything | feel really stupid now | im going to fail my osce | this is so demoralising | everyone else gets these | thats three
  wrong in a row ugh | maybe im not cut out for medicine | i should know this by now | im useless at cxrs | why am i so rubbish | not getting any better | how embarrassing | i would have killed that
  patient | lost all my confidence | this is too hard for me | i feel hopeless | i am very sad with my level | whats the point i always get it wrong | cant believe i missed that, im an idiot | scared
  ill miss this on call | i suck | honestly want to cry | my eyes just dont work for this | four years of med school and i cant read a film | getting worse not better | so frustrated with myself | i
  never spot the small ones | feeling like a fraud | im a liability | this is depressing | tired of being wrong | radiology makes me feel thick | doubt ill ever be good enough
stuck: >-
  i dont know | no idea | dunno | idk | not a clue | im stuck | im lost | cant remember | my mind has gone blank | not sure at all | havent the foggiest | we havent covered that | i really couldnt say
  | beats me | no clue sorry | i forget the name | dont know what to call it | i see it but no idea what it is | i do not know this answer | stumped | drawing a blank | cant work it out | erm honestly
  dont know | never learnt that | couldnt even guess | totally confused by this one | i cant decide | youve got me there | knew this once but its gone | dont know which lobe | no idea what test |
  still stuck even with the hint | cant make head or tail of it | its on the tip of my tongue | pass, dont know that one
normal: >-
  normal | i think its normal | normal cxr | nad | calling this one normal | no abnormality, final answer | this is a normal film | clear lungs normal heart, normal study | unremarkable chest | normal
  apart from the line | other than the pacemaker its normal | im going with normal | no acute findings, id report as normal | looks completely fine to me | within normal limits | nothing wrong with
  this film | healthy chest | for me is normal radiography | ill commit to normal | wnl | all clear | just the port, otherwise normal | trick question, its normal | id sign it off as normal | no
  pathology | put me down for normal | ng in place and the rest is normal | happy this is normal | normal post op film bar the wires | my answer is no findings | reckon its a normal one | negative
  study | nromal xray | been through abcde and its normal | ok ill say normal then
nothing_seen: >-
  i cant see anything | nothing jumps out | not seeing much | cant find anything wrong yet | nothing obvious so far | ive looked everywhere and cant spot it | i dont see it | struggling to find
  anything | nothing is catching my eye | still cant see anything | i must be missing something | cant spot the abnormality | hmm nothing yet | if theres something i cant see it | i am not finding the
  problem | stared for ages and got nothing | both sides look the same to me so far | nothing stands out but im not sure | cant see anything to box | zoomed in and still nothing | looked where you
  said and see nothing | cant pick anything out | not ready to say normal but i see nothing | no luck finding it | whatever it is im not seeing it | nothing at first glance | cant c anything | my eyes
  find nothing | went round again and nothing popped | dont see what im meant to see | nothing much really, could be missing it | inverted it and still cant find a thing | i see no obvious thing but
  maybe is hidden | havent spotted anything | its not leaping out at me
hint: >-
  hint please | can i have a hint | give me a clue | another hint | hint | a little nudge pls | point me in the right direction | which side should i look at | help me out a bit | any tips for this
  one | narrow it down for me | clue but dont tell me the answer | bigger hint please | which zone is it in | can you steer me | i need some help here | one more clue | just tell me which lung | where
  should i be looking | hnit | please give small help | go on then give us a hint | yes ill take the hint | is it top or bottom, just a clue | throw me a bone | something to get me going | can i get a
  pointer | next hint | dont reveal it just nudge me | a stronger clue would be good | what area should i focus on | give me the first letter | can you guide me a little | ill spend a hint
reveal: >-
  just tell me | show me the answer | i give up | reveal | whats the answer | ok what is it then | put me out of my misery | tell me the diagnosis | answer please | no more hints just show me | im
  done guessing | show the findings | give up, where is it | go on what was it | let me see the key | skip to the answer | i surrender | please show solution | just outline it for me | spill it |
  enough, tell me whats there | show me what the radiologist found | i dont have time, answer pls | reveal it now | stop quizzing and tell me what it shows | can i see the answer now | ready for the
  answer | thats all ive got, show me | uncover the boxes | i quit this one, what is it | gimme the answer | lets see the report | show anwser | i want to know the correct diagnosis now | throwing in
  the towel
method: >-
  where do i start | how should i approach this | is there a system | whats the abcde thing again | how do you read a chest xray | talk me through a method | what order should i look in | give me a
  checklist | what do i look at first | how do radiologists go through a film | any mnemonic for cxr | teach me a search pattern | never read one before, how do i begin | how do i make sure i dont
  miss stuff | step by step approach pls | whats a good routine | how to be systematic | should i go inside out or outside in | remind me of drsabcde | what is correct sequence for reading | do i
  check quality first | how do you scan the lungs properly | i need a structure | whats your approach | walk me through the steps | best way to tackle these | how would you go about it | is there a
  framework for itu films | quick system for on call | what comes after airway in the system | how do i stop jumping to the obvious thing | basics of reading one please | which places should i always
  check
progress: >-
  how many findings are there | is there more to find | anything else | have i got them all | is that everything | how many left | am i missing any | is it just the one thing | should i keep looking |
  more than one abnormality? | how many have i found so far | am i done | any more | whats left to find | is there a second finding | how many boxes do i need | did i get everything or is there more |
  are there others still | number of findings pls | there is more problems in this film? | can i stop now or is there another | is that the lot | how many things am i looking for | still something
  outstanding? | two down how many to go | anything i havent marked yet | is the effusion the only finding | do i need to find anything else | how far through am i | r there more | was that the last
  one | total count of abnormalities? | have i finished the film | is there still stuff to box | one finding or several
check: >-
  am i close | am i on the right track | warm or cold | is my box in the right place | getting warmer? | is that it | am i looking in the right area | is this the spot | check my box | am i way off |
  close? | is my circle anywhere near | have i got the correct side at least | does my box cover it | am i barking up the wrong tree | how about now, i moved it | is this the right region | can you
  check what ive marked | am i near | roughly there? | hot or cold | is my mark good | i am in correct direction? | before i commit am i close | is that the bit you mean | right ballpark? | did my box
  hit it | am i onto something | is what i drew right | nearly? | tell me if im miles off | any closer this time | is my thinking along the right lines | have a look at my box pls | right lung at
  least, am i warm
withdraw: >-
  scrap that | i take that back | ignore my last guess | actually no forget the effusion | never mind the nodule | undo that | remove my box | changed my mind, drop it | scratch the pneumothorax |
  forget i said that | retract that | delete the last one | on second thoughts not that | cancel my answer | dont count that | i withdraw cardiomegaly | oops didnt mean to mark that | take
  consolidation off my list | disregard that | wait no, strike that | that box was an accident | can i take back the mass | please erase my before answer | no longer think its collapse, remove it |
  bin that idea | ignore the left one | let me unsay that | rub that out | drop the fracture | im backing out of that guess | not normal after all, take that back | clear my guess | pretend i didnt
  say oedema | cross that off | nvm that call
verdict: >-
  was that right | did i get your question right | so was i correct | is that the right answer to your question | right or wrong | was it yes or no then | so is ct the right answer | you didnt say if
  i was right, was i | was my answer ok | did i get the quiz one | so was lingula correct | is that what you were after | correct? | was i right about the urgency | did i name the sign properly | so i
  got that one? | my reply was correct or not | was that the answer you wanted | does that count as right for the question | so thats a yes, i was right? | was same day the right call | did i pick the
  right test | mark my answer to that question | was i wrong on that last question | well was it the middle lobe like i said | just tell me if my answer was right | so my guess on the nerve was ok? |
  half right on that question? | did i answer that properly | is ultrasound what you were looking for | was my reasoning on that question right | so no was correct? | did i pass that question | and my
  quiz answer, good or bad | wait so was i right or not
errors: >-
  how did i do | did that cost me marks | do i get any credit | whats my score | what did i get wrong | what did i miss | any partial marks for the right side | would that be a pass | how was my read
  overall | did the extra box count against me | where did i lose marks | give me feedback on my read | was that a bad miss | do i get half a point for opacity | how many did i get right | did i
  overcall anything | what were my mistakes | am i penalised for guessing | why only half marks | how is my result | rate my attempt | did i get credit for the effusion | does the wrong name lose me
  the point | sum up how i did on this film | what should i have done better | did revealing cost me | marks out of ten? | was my box good enough to score | did my withdrawn guess count | which ones
  did i fluff | so did i fail this case | any points for spotting the line | how bad was that overall | break down my errors
question: >-
  what do you mean | what are you asking exactly | i dont get the question | what do you mean by that hint | which border are you asking about | are you asking for a test or a diagnosis | not sure
  what youre getting at | can you clarify the question | what does your hint refer to | compare what with what | is that a yes or no question | what kind of answer do you want | meaning? | which
  structure do you mean | sorry what was the question | you want the lobe or the zone? | i not understand what you ask | look behind what | what do you mean by next step | is the question about this
  film or in general | that clue is cryptic, what do you mean | do you want me to draw or type | what am i supposed to answer | when you say lower do you mean the base | how urgent in what sense |
  which line are you talking about | wdym | are you after the name of a sign | asking about which side sorry | whats the hint trying to say | follow it where | explain what youre asking | in what way
  different, what do you mean | do you mean now or at follow up
simpler: >-
  say that more simply | in plain english please | eli5 | too much jargon | can you dumb it down | simpler pls | explain like im a first year | that went over my head, try again simpler | shorter
  version? | put that in laymans terms | easier words please | my english is not good, more simple please | can you rephrase that more clearly | tldr | too technical for me | break that down a bit |
  again but without the long words | one line version pls | im not a doctor, keep it basic | say it another way | didnt follow that explanation, make it easier | bit wordy, simplify | give me the
  idiots guide to that | slow down and explain simply | can u make it simple | less medical language | brain is fried, simple version | just the gist please | explain that again in basic terms | too
  long, boil it down | what does all that mean in normal words | try that again for a beginner | plainer please | spell it out more simply
tutor: >-
  who made the key | can i trust you | are you an ai | who labelled these films | where do the answers come from | are you a real radiologist | how reliable is the answer key | is this chatgpt | can
  you actually see the image | were these checked by a consultant | do you ever get it wrong | what dataset is this | was the key confirmed on ct | how many radiologists read each film | who drew the
  outlines | am i talking to a bot | how do you know the answer | is the history made up | what are your sources | who wrote your explanations | are the labels from reports | how accurate are you |
  why should i believe you | you are human or computer? | is this validated | how do you work | did the readers agree with each other | is the ground truth any good | who built this tutor | do you
  follow uk guidelines | are you just matching keywords | could the key have errors in general | what are you exactly | is the marking done by a person
quiz: >-
  ask me another | quiz me | another question please | test me on this | give me a harder question | more questions | got any more questions for me | next question | ask me something about effusions |
  can you test my knowledge | one more quiz q | hit me with another | viva me | grill me on this film | keep the questions coming | ask me an easier one | i want more practice questions | try me again
  | please make me a question | fire away with another | do an exam style question | quiz me on the anatomy | go on ask me one | test me on management | yes another question | lets do a few more qs |
  can i have an mcq | ask me what an examiner would | check if i understood with a question | quizz me again | pop quiz pls | throw a question at me | different question please | ready for the next
  question | question me on the signs
normal_film: >-
  show me a normal film | can i see a normal one to compare | what does a normal cxr look like, show me | normal for comparison please | put a normal next to it | got a healthy chest to look at | i
  need a normal reference | show normal | side by side with a normal pls | can i compare with a normal xray | bring up a normal ap | let me see how it should look | show me a normal hilum for
  comparison | do you have a film without the effusion, a normal one | id like to see a clear chest | please display healthy radiograph | pull up a normal | a baseline normal would help | can i flick
  between this and a normal | show one with nothing wrong | example of a normal film? | show me normal heart size on another film | any normal to check against | compare to normal | open a normal
  study | want to see normal angles on a film | give me a textbook normal | normal xray pls so i can see the difference | can you show a normal womans chest film | let me look at a normal first | show
  me what normal apices look like | is there a normal i can view | need to calibrate, show a normal | nromal film to compare | picture of normal lungs please
similar: >-
  show me other examples | any more like this | can i see another pneumothorax | more cases of this please | show similar films | got another example of collapse | id like to see a few more effusions
  | show me a more obvious one | is there a subtler example | other films with the same finding | similar cases? | let me see it in a different patient | more pictures of this sign | show me one on
  the other side | can i see a worse one | examples please | do you have a classic example | please show other images with same disease | pull up some more nodules | want to see how else it can look |
  another film like that | show me a supine example of it | gallery of these? | more of the same finding pls | can i compare with other pneumonias | show me a textbook case of this | any others with a
  cavity | see a smaller one? | bring up lookalike cases | a couple more examples would help | got more xrays showing this | show some other big hearts | simlar ones please | i learn by seeing lots,
  show me more | what does it look like in other people, show me
