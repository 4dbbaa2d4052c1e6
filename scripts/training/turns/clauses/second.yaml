# Model-written to a list of the aims, without sight of the code or the other examples.
reveal: >-
  ok i give up | just show me the answer | nope, beaten. put me out of my misery | white flag | im done guessing, reveal it pls | can we skip to the solution | i surrender teacher, please open the
  result | been staring 10 mins, end this one and show me | go on then, unveil it | no more tries, mark it and show what was there | forfeit | bleep's going, just gimme the answer | shwo answer | i'll
  take the zero, let's see it
hint: >-
  clue pls | give me a nudge | can u point me in the right direction without spoiling it | a little help? | hnit | dont tell me the answer but narrow it down a bit | please one small tip for this
  picture | i could use another pointer | throw me a bone here | any chance of a stronger clue | what should i be paying attention to, just a teaser | help me out a bit, not the whole thing | id spend
  a hint now | steer me
similar: >-
  more like this please | got any other pneumothoraces | i want to drill effusions till i get them | another one with the same finding | can i practise a few more of these | show me a subtler example
  of the same thing | same again but different patient | please give other pictures with this disease | need more reps on lobar collapse | do u have a bunch of nodule cases like that | keep these
  coming, same type | id like to see how this looks in other people | one more hernia so it sticks | queue up similar ones
method: >-
  how do i go through a cxr | is there a system for this | whats the abcde thing again | i just stare randomly, what order should i look in | talk me through a search pattern | where do you normally
  start on a film | any checklist i can follow | teach me the steps for reading chest picture | how would a radiologist approach it | need a routine, my eyes go everywhere | mnemonic for reading
  these? | walk me thru it systematically | outside in or inside out, whats the best approach | give me a framework
stuck: >-
  no idea | idk | its on the tip of my tongue | i know it but cant remember the name | drawing a total blank | dunno what you call that | i dont know the word in english | um... pass, not a clue | my
  mind's gone empty | we did this in 2nd year and ive forgotten | honestly couldnt tell you | im stumped | starts with a p i think, argh cant recall | beats me
thanks: >-
  thanks | ohhh i see it now | cheers that helps | ah that makes sense | ty! | got it, so obvious once you say | thank you very much for the explanation | penny has dropped | nice one, never
  understood collapse before | ok that clicks | much appreciated | fair enough, that clears it up | aha now i understand | thx, really useful
greeting: >-
  hi | hello there | morning | hey tutor | good evening sir | yo | hiya, im back | helo | hi how are you | afternoon, first time here | hey hey | greetings from the night shift | salaam | alright mate
thinking: >-
  hang on | let me look again | one sec | hmm give me a minute | wait dont tell me | still looking | ok going back over the apices, bear with me | please wait i am thinking | hmmmm | lemme have
  another go at it first | brb, squinting | not yet, i want to work it out | just mulling it over | hold on, rechecking the bases
discouraged: >-
  im so bad at this | i feel stupid | ill never get the hang of xrays | scared im going to miss a cancer one day | so tired, nothing is going in | everyone else in my year can do this | ugh i keep
  failing | maybe medicine isnt for me | i am ashamed, always wrong | dreading nights if this is my level | this is demoralising | three in a row, im useless | my confidence is shot | what if i hurt
  someone because i cant read these
agree: >-
  yes | yeah go on | ok | sure | yes please | yep | why not | alright then | go ahead | sounds good | pls do | y | that would be good | mhm do it
off_topic: >-
  whats the weather tomorrow | tell me a joke | who won the football | can you write my cover letter | im starving, pizza or curry | whats 17 times 23 | recommend a netflix show | my cat just sat on
  the keyboard | how do i swap my on call | capital of peru? | write a python script for me | is bitcoin going up | parking at this hospital is a joke | where can i buy cheap flight
task: >-
  what am i supposed to do | how does this work | so do i just type the diagnosis or what | instructions? | whats the aim here | am i meant to mark something | i dont understand the exercise | ok
  theres an xray. now what | what do you want from me on this screen | do i need to box it as well as name it | first time, explain the game | what is my job in this activity | what do i do if i think
  its clear, whats expected | rules pls
viewer: >-
  how do i zoom | can i make it brighter | how to delete a box | cant work out how to draw the rectangle | is there an invert button | how do i pan around | picture too small on my phone, can it
  enlarge | any way to window this | how do i resize my box | where is contrast control | how to reset the view | dragging just moves the image, how do i mark | keyboard shortcut for magnify? | can i
  hide the overlay
scoring: >-
  do hints cost marks | how is this scored | does my supervisor see my results | what does mastery mean here | do i lose points for a wrong box | is this counted in my final grade | how tight does the
  box need to be to count | is there partial credit | who can see my mistakes | how many right before it says mastered | negative marking? | if i give up does it hurt my rating | what are the
  percentages based on | are my scores private
tutor: >-
  are you a real person | who made you | is this chatgpt | who labelled these films | are u a radiologist | where do your answers come from | am i talking to a bot | what is your name | were the
  reference boxes drawn by consultants or an algorithm | what exactly are your credentials | can you actually see the image | who wrote the answer key | what kind of ai is this | is there a human
  behind this chat
question: >-
  what do you mean | i dont get the question | huh? | sorry can you rephrase that | that hint makes no sense to me | not sure what youre asking | my english is not good, ask in other way please | are
  you asking for the side or the name? | you lost me with that clue | come again? didnt follow | what are you getting at | that was cryptic | meaning what exactly | i dont understand what you want me
  to compare in that hint
recap: >-
  what was the first hint again | repeat that pls | can you sum up what weve said so far | remind me what you told me | i lost the earlier clue | say the last bit again | got bleeped, where were we |
  list the hints so far | what did you say before about the heart border | please tell again previous message | recap | what have we established | scrolled past it, what was clue 2 | run through the
  clues one more time
options: >-
  what are my options | can i have multiple choice | give me a list to pick from | which diagnoses can i choose | mcq pls | what answers do you accept | offer me 3 or 4 possibilities | is there a menu
  of findings | id know it if i saw it in a list | please show the choices | what labels are there | shortlist? | make it a b c d | what can i pick between
progress: >-
  is that all | am i done | anything left to find | how many more are there | have i got everything | should i keep looking | is there a second one i still need | can i stop now or is there more | did
  i find all of them | thats two, any more to go? | finished? | how many findings remaining | do i need to mark more before submitting | is my answer complete
nothing_seen: >-
  i cant see anything | nothing jumps out | hmm looks kind of ok to me but im not sure | not spotting much tbh | ive looked everywhere and cant find a thing | all just grey to me | i do not find any
  problem yet | maybe im missing it, nothing obvious | struggling to see any abnormality | nothing so far | cant pick anything out | if theres something its hiding from me | no lesion catches my eye
  but i wouldnt swear | been round twice, coming up empty
normal: >-
  its normal | nad | im calling this one clear | nothing wrong here, final answer | clean film | normal cxr, lock it in | this chest is healthy | id sign this off as unremarkable | all good, no
  pathology | wnl | trick case, its a normal one | going with no acute findings | lungs clear heart fine, normal | happy that this is fine
withdraw: >-
  scratch that | ignore my last box | actually no, i take that back | undo | forget i said effusion | oops didnt mean to mark that | remove my previous answer please | changed my mind, not the nodule
  | that box was a misclick | retract that | nvm that guess | cancel what i just put | strike pneumothorax from my answer | pretend i didnt say that
next_case: >-
  next | another one pls | move on | new film | ok lets do the next patient | skip to a fresh case | nxt | ready for another | bring on the next xray | please go to following picture | done with this,
  what's next up | keep going, new one | onwards | load a different case
normal_film: >-
  can i see a normal one to compare | show me a healthy chest | what should it look like normally, got a picture | put a normal next to it | i need a reference film | normal cxr for comparison pls |
  have you an image without disease | side by side with a normal? | id get it if i saw a clean one beside it | show me a film with a normal hilum | bring up a textbook normal | forgot what normal
  looks like, can u show | any healthy example to flip between | compare with normal
dispute: >-
  i think the answer is wrong | my box was right on it, why no mark, thats unfair | thats not an effusion, sorry | i disagree | the label is rubbish | no way is that heart enlarged | i said
  consolidation and you marked it wrong, its the same thing | your box is in the wrong place | respectfully the key has a mistake | id challenge that, no radiologist would call it a mass | i should
  have got that point | not buying it | this is mislabelled as normal | marking is broken, i was correct
what: >-
  so what is it | whats the diagnosis | what's wrong with this patient's film | what am i looking at here | what is the abnormality | dx? | what would you call it | which disease is in this picture |
  and the finding is...? | what does the film show | whats the main pathology | what was the answer on this one | curious what it actually is | whats going on in this chest
check: >-
  am i close | is that right | warm or cold | am i on the right track | did i get it | is my box near | correct? | tell me if im way off | is my answer ok teacher | right area at least? | getting
  warmer? | how's that, any good | am i barking up the wrong tree | was that guess in the ballpark
place: >-
  where is it | which side | what lobe is that in | left or right? | upper or lower zone | whereabouts is the nodule | is the collapse in the middle lobe or lower | in which part of the lung is the
  problem | which rib is broken | location? | is it apical or basal | which lung has the pneumothorax | front or back, where does the mass sit | what zone would i say the consolidation is in
show: >-
  i still cant see it | point it out for me | you say pneumothorax but i see no line | can you outline it | even with the box i dont see the nodule | highlight the fracture pls | what effusion?? i
  cant make it out | put an arrow on it | sorry i look and look but not see this mass | its invisible to me even knowing the answer | trace the edge for me | which bit inside the box is meant to be
  abnormal | show me | cant appreciate the thing youre describing
size: >-
  how big is it | how many cm is the nodule | is that a large effusion or small | size? | what does the mass measure | how deep is the pneumothorax rim | how much of the lung is involved | is it over
  3 cm | roughly how much fluid is that | what is diameter of the lesion | are we talking pea or golf ball | how extensive is the consolidation | dimensions pls | how large is that hernia
ratio: >-
  whats the ctr here | is the heart more than half the chest | how big is this heart | cardiothoracic ratio on this one? | measure the heart for me | heart width vs thorax on this film | does the ctr
  come out above 0.5 | what percent of the chest is heart here | give me the number for cardiac size | is heart size within limits on this picture | i make the ratio 0.55, what do you get | can u put
  calipers on the heart | ct ratio pls | how wide is the cardiac shadow here
signs: >-
  how can you tell | what gives it away | why does it look white there | what features make this collapse | how would i know thats fluid on this film | what are the clues for oedema here | which signs
  support that | why is the edge curved like that | convince me, whats the evidence on the film | how do you see it is emphysema in this picture | what makes that fibrosis | why has the heart border
  vanished here | what should have tipped me off on this image | explain the appearance
others: >-
  anything else on this film | any other findings | was the effusion the only thing | any incidentals | besides the mass is there something more | what else would you mention here | are there other
  abnormalities in the picture | is the rest of it clean | apart from that all ok? | any secondary findings worth noting | other than the heart, anything | was there additional pathology | any extras
  hiding in there | is that the whole story on this xray
my_box: >-
  what did i box then | why was my box wrong | so what was the thing i marked | whats in my rectangle | the bit i circled, is that just normal anatomy | what was i looking at when i drew that | why
  didnt my mark count | please explain what is the place i selected | my second box, what was that | what fooled me in the area i highlighted | was the thing i picked just a vessel | whats wrong with
  where i put it | i marked near the hilum, what had i actually got | tell me about the spot i chose
structure: >-
  whats that blob by the left hilum | what is the line across the right mid zone | that bump above the heart on the left, what is it | whats the dark bubble under the left diaphragm | what are those
  round dots near the hila | the shadow at the right apex, whats that | what's that curved edge over the upper lung | what is white thing beside the trachea | theres a stripe next to the spine, what
  is it | what makes that haze over both lower zones | identify the knob at top left of mediastinum | whats the triangle at the right heart corner | that vertical line at the lateral chest wall? |
  what's the dense bit at the end of the first rib
device: >-
  whats that tube | is the ng in the right place | where does the line tip end | is that a pacemaker | what are those wires in the middle | ett position ok? | whats the metal thing below the clavicle
  | can i feed through this tube | is the drain sitting properly | what is this cable on the chest | are those just ecg leads | picc or central line? | what are the little clips for | how far above
  the carina is that tube
errors: >-
  how did i do | what did i get wrong | what did i miss | feedback on my attempt pls | where did i slip up | was my read any good overall | go over my mistakes | please evaluate my performance on this
  case | which ones did i get and which not | debrief me | did i overcall anything | be honest, how bad was that | break down my attempt | what let me down there
report: >-
  how would you report this | how do i present this on the ward round | write it up for me | what do i put in the notes | model report pls | how to say this in an osce | give me the wording for the
  impression | how should i describe this film to my consultant | dictate it like a radiologist | please example of written description | one liner for handover? | how would i document these findings
  | whats the formal phrasing for this xray | present it as if in a viva
lesson: >-
  whats the take home | how do i not miss this next time | key learning point? | one thing to remember from this | any tip so i catch these in future | what should i learn from this case | moral of
  the story | give me a pearl | what habit would have saved me here | what goes on my flashcard | how to avoid same mistake again | bottom line for my revision | trick for picking up small
  pneumothoraces next time | what should stick from this one
difficulty: >-
  was that a hard one | would a radiologist miss this | is this meant to be easy | do most people get it | should an f1 be able to spot that | that was subtle right? | how tough is this case out of 10
  | is it normal for student to not see this | would this be finals level | be honest would a consultant have caught it | is this one commonly missed | was that a gimme | what level is this film | do
  others struggle with this too
patient: >-
  how old is the patient | any history | is he a smoker | what did they come in with | male or female | do we have bloods | any fever? | clinical details please | what are the sats | why was this xray
  requested | has she had cancer before | was there trauma | what is the complaint of this person | i dont report without a history, whats the indication
quality: >-
  is this ap or pa | is the film rotated | good enough inspiration? | looks underexposed, is it | was this taken supine | is this a portable | is the technique adequate | how many ribs of breath in do
  we have here | is the penetration ok | patient standing or lying for this picture | are the bases cut off | is this even a diagnostic quality film | are the clavicles centred | what projection is it
prior: >-
  any old films | is this new | is there a lateral | was the nodule there before | can i see the previous xray | has it grown since last time | acute or longstanding? | got any comparison imaging for
  this patient | do you have side view | is the effusion worse than on the last one | is that fracture old or fresh | any earlier studies | id want the priors before calling it, are there any |
  interval change?
opposite: >-
  is the other side ok | what about the other lung | and the left, is that normal | is the opposite base clear | contralateral side fine? | is it only on one side or is the other affected too | other
  apex alright? | can i use the right as the normal side | is second lung healthy | nothing on the other side then? | hows the other costophrenic angle | is the good lung really good | same thing on
  the opposite side or not | other hilum normal?
is_it: >-
  is it pneumonia | is there an effusion | could this be tb | any pneumothorax here? | is that a hiatus hernia | does this patient have copd | is this cancer | any rib fractures | would you say theres
  oedema | is there fibrosis in this picture | collapse maybe? | do they have cardiomegaly | is there free air on this | might there be a nodule
why_not: >-
  why isnt it consolidation | i thought it was an effusion | why not collapse | how come thats a mass and not a nodule | i took it for pneumonia | couldnt that just as well be oedema, why not | what
  rules out pneumothorax | i was sure it was fibrosis | why is it not a tumour | i had it down as a raised diaphragm | why hernia rather than abscess | looked like copd to me, why is that wrong | i
  mistook it for a skin fold | what makes you say atelectasis over infection
causes: >-
  what causes this | why would someone get an effusion | aetiology? | how does a pneumothorax happen | is it from smoking | what leads to a big heart like that | common reasons for lobar collapse |
  from what comes this disease | what would be behind the oedema | risk factors for this? | could asbestos have done it | why do people get these hernias | whats the underlying mechanism | what gives
  you fibrosis
urgency: >-
  is this serious | how urgent is it | would you wake the reg for this | can it wait till morning | is this an emergency | should i be worried about this finding | is it dangerous for the patient | do
  i need to put out a call | could they go home with that | life threatening? | how fast do i need to act | does this need escalating now | is a nodule like that a big deal | red flag or routine
next_step: >-
  what next for this patient | would you get a ct | which test should i order | does it need an ultrasound | follow up film in 6 weeks? | who do i refer to | what investigation comes after | do they
  need an echo | should it be biopsied | whats the workup | what bloods would you send | what is next examination to do | how would you confirm it | seen this at 3am, whats my next move
treatment: >-
  how do you treat it | does it need a drain | which antibiotics | management? | would you give furosemide | is surgery needed for this | what medicine for this problem | needle decompression or leave
  it | how do you fix a collapsed lobe | rx for this | is there any therapy for fibrosis | do rib fractures just get painkillers | would chest physio help | what do we give them
differential: >-
  what else could it be | ddx? | what mimics this | differentials for that shadow | what other things look like this | anything that can be confused with an effusion | give me three alternatives for
  this appearance | which other diseases make the same picture | lookalikes? | what else causes a round opacity like that on xray | what should be on my list besides cancer | other possibilities for a
  white base | what could pass for a pneumothorax | what would the examiner want as differentials
plain: >-
  how do i explain this to the patient | say it simply | in plain english pls | eli5 | what would i tell the family | without the jargon? | how to put it so my nan would understand | please use easy
  words for this finding | lay version | patient asks what the shadow is, what do i say | dumb it down for me | how would you break this news to her | simple words for pleural effusion for a patient |
  explain like im not medical
outlook: >-
  will it go away | whats the prognosis | did the patient survive | how long till it clears | what happened to them | is it reversible | can it come back | will the lung re-expand eventually | is this
  person going to be healthy again | life expectancy with this? | does it leave a scar | how did the story end | will it get worse over time | how long do those fractures take to heal
symptoms: >-
  what would the patient feel with this | what would i hear on auscultation | does it hurt | how does this usually present | would it be dull to percuss | exam findings with an effusion? | would
  someone with that be breathless | what complaints gives this disease | can you have this and feel nothing | what would i notice at the bedside | do you get crackles with it | would the trachea feel
  shifted on examination | typical symptoms of a hiatus hernia | would a mass like that make you cough blood
general: >-
  what is the silhouette sign | what are kerley b lines | why is air black on xray | difference between ap and pa | how many lobes does the left lung have | what does consolidation mean | define air
  bronchogram | whats a hilum | how much radiation is a cxr | why is the right diaphragm higher | nodule vs mass, whats the cutoff | what is the carina | why does ap magnify the heart | whats the
  lingula | how much fluid before it shows on an erect film | what is a meniscus sign | explain the deep sulcus sign | what does reticular mean | how do you count ribs | what forms the right heart
  border | whats golden s sign | what are expiratory films for | what is a lordotic view | what does kvp do | where should an et tube tip normally sit | what does ctr stand for | is atelectasis the
  same word as collapse | where does the horizontal fissure run | what is the costophrenic angle | how are zones defined | what is ground glass | whats the aortopulmonary window | why do we take it on
  inspiration | what is upper lobe diversion | what is a bulla | are xrays safe in pregnancy | sail sign means what | what are the five densities | what is meaning of lucency | which hilum is usually
  higher
statement: >-
  left pleural effusion | theres a white patch at the right base | heart looks big | i think its a pneumothorax | rul consolidation | blunted angle on the left | small round thing in the upper zone |
  trachea is pushed to the right | lungs look hyperinflated, flat diaphragms | bats wing shadowing both sides | ng tube goes below the diaphragm | fractured 6th rib on the right | fluid level behind
  the heart | reticular pattern at both bases | its the left | lower lobe | air | because the heart border is lost | more than half | mass near the right hilum | no lung markings at the apex | i see
  much white in left lung | probably oedema | lll collapse with sail sign | pacemaker and sternal wires | the right side is darker | copd | multiple nodules, looks like mets | volume loss | id say
  fluid, it has a meniscus | hiatus hernia i reckon | ett is down the right main bronchus | hmm the right hilum seems bulky | towards the opacity | fibrosis upper zones | cavity w thick wall | gas
  under the right diaphragm | middle lobe since the diaphragm is still sharp | diaphragm is up on one side | cardiomegaly + small bilat effusions
