# Clauses of turns that were model-written without sight of the code, and model-labelled afterwards.
method: >-
  ok where do i even start with this | could you walk me through abcde one step at a time
normal: >-
  looks normal to me tbh | calling it normal | apart from the pacer its fine | nad | yeah looks fine
nothing_seen: >-
  i've been round it twice and cant find a thing. | is this one of the trick ones where theres nothing | ok so if its not that then i guess nothings wrong?
recap: >-
  what was the hint again
patient: >-
  does she have a temp? | any sputum? | how did he fall | and is he on thinners | how old is he | does he smoke
quality: >-
  is this pa or ap | their left or my left | film seems underexposed, i'd repeat it honestly | is the trachea deviated or is he just rotated | would you accept this positioning? | scapulae are in the
  way
my_box: >-
  so what was that bit i boxed earlier then | hang on why was my first box wrong | so the thing i picked first was just vessels?
discouraged: >-
  ugh this is impossible 😩 | i'm going to fail my osce arent i | my grandad had one like this.
thinking: >-
  dont tell me!! | still looking | airway central, bones fine, heart ok, diaphragms a bit fuzzy, still need to do the lungs | brb bleep | no one more go
structure: >-
  whats the little round thingy under the collarbone | not my answer just curious what this bump is | wait thats the stomach?? 🤯 | whats the black blob under the left diaphragm
statement: >-
  fluid at right base | pneumonia? | no wait. effusion. | actually no i think somethings collapsed | lungs r massive | no pneumothorax no effusion | maybe early pneumonia right lower zone | theres
  something funny behind the heart but idk if its real | lungs clear | its definitely not normal | ct chest | effusion | here? | this lil guy | consolodation, prob pnuemonia given the fever | foreign
  body!! | way more than half the chest | free air under diaphragm 😱 | somewhere in here lol | this and same on the other side, batwing | either collapse or consolidation cant decide | theres a step
  in the bone | too far in, needs pulling back | abscess? | has a fluid level | ok forget the last one, this | lots of little lines like a net | flat | left pleural effusion | i think here is more
  white than other side, but name i don't know | mass. | pleural line | pacemaker, otherwise nil acute | better? | coin lesion | dont think this is an effusion, just a big heart | thats in the lung do
  not feed | total guess | and this one too | plueral efusion | ptx | chest infection | big nodule | heart failure | wet lungs, overloaded | atelectasis or is that a different thing | ett | # rib |
  emphysema? | scarring of some sort, ild maybe | the stomach is gone up in the thorax | collapsed lung | opacity | something bad 😬 | well its not pneumonia because theres a meniscus | granuloma, met,
  hamartoma, take your pick | covid | effusion. | no sorry i meant pneumothorax | haemothorax | its going up the neck instead of down | hyperinflation. | meniscus | right | dont think so, trachea is
  midline and heart hasnt moved | nothing? | just air? | middle bc you lose the right heart border | lower, its at the bottom | under half...? | heart is further from the detector so gets magnified |
  ct w contrast + 2ww | antibiotics and home | old xrays | 3 mm | curly b lines | sit up, o2, furosemide | away. | no towards. | it gets pulled | tumor or mucus plug or a peanut | 5ish cm | absolutely
  not, pull it out | pneumo, and blood i suppose | the blowing one | both? | amlodipine or amiodarone i always mix them up | air sitting on top of liquid | apices, behind heart, umm | nah | like 60% |
  chemo, we access them all the time on my ward | the liver side
general: >-
  what is the meaning of orthopnoea in the history? | remind me what silhouette sign is | wheres the apex sorry | how many ribs should i be able to count | how do you measure ctr | and does it count
  on a portable | where is the line tip supposed to sit | what would an effusion look like if there was one | whats a carina | i do not understand spiculated | whats lights criteria again | would it
  look different lying down | would an expiratory view have helped | which chamber makes which border | whats that abcde thing for heart failure | is edema and oedema same | what if the ph was 4 tho |
  as a nurse am i allowed to sign these off | i thought black lungs meant overexposed | bulla vs pneumothorax how do i not stick a drain in the wrong one | port vs picc whats the diff | how much
  radiation is one of these
task: >-
  do i need to comment on all the wires or just the tube | its everywhere how am i meant to box that | do you want the sign or the diagnosis
check: >-
  am i at least on the right side | warmer or colder? | is this normal or am i imagining it | wait so my box was right?
reveal: >-
  just show me
viewer: >-
  how do i zoom on this thing | can you hide the outline so i can look again
dispute: >-
  i report these daily and that contour is not normal. | i'm boxing it again because i still think you're wrong | it's a supine ap, so the question is unanswerable. | my box was basically on it, | why
  didnt it count | im still not happy with that right hilum | i disagree. | borderline at most, and i wouldn't report it.
hint: >-
  hint | tiny clue pls but dont spoil it | that hint was useless | i dont want the answer yet, just tell me what i havent looked at | whats the first letter
greeting: >-
  hiya 👋 first time using this
treatment: >-
  can i start the feed or not | would you tap it | drain or needle? | and where does it go | which abx | how far back would you pull it | can we still use it | does it even change management | needs
  surgery?
prior: >-
  any old films to compare | would a lateral help | is it old or new
withdraw: >-
  oops ignore that my finger slipped
progress: >-
  is there one thing or more than one
next_case: >-
  can we skip this i've done like 5 of these | next case please | can u stop quizzing me im post nights | next | gimme another one like that but easier
scoring: >-
  do hints cost me marks
stuck: >-
  in my language we say derrame, i don't know the english word | no idea what its called | its on the tip of my tongue just tell me | i can never count them | pass
tutor: >-
  are you an actual person | who labelled this, | and was it ct confirmed?
off_topic: >-
  anyone know if the canteen is still open lol | pancakes 🥞 | ive had a cough 3 weeks myself should i get an xray | will ai replace radiologists do you reckon
is_it: >-
  is it cancer? | could this be tb | is that honeycombing
options: >-
  can you give me some options
what: >-
  same as the last case?
agree: >-
  go on then
size: >-
  how much fluid is that roughly | how big is it in cm
why_not: >-
  how do i tell this from consolidation | how do u know its not a skin fold | couldnt it just be a nipple | could it be fluid round the heart instead | i thought it was just a bad breath in | vs ards?
  | looks identical to the oedema one from before
show: >-
  i still cant see it even with the outline | show me the air bronchograms | wheres the sail everyone goes on about
thanks: >-
  ohhhh there | thanks that was actually helpful | k | right im done, bed. | night 😴
outlook: >-
  can he fly next week | did she get better | is he going to die | how quick does the xray clear after diuretics
signs: >-
  why is it white though | why does the fissure go up | why does the heart look so skinny
report: >-
  how would i present this on ward round | write me the formal report
differential: >-
  what else could it be besides cancer
plain: >-
  what do i actually say to the patient | please can you explain again with more simple words
difficulty: >-
  no way would anyone spot that
next_step: >-
  follow up?
ratio: >-
  whats the actual ratio on this one
errors: >-
  was i completely wrong or like half right | how am i doing overall | and what should i work on
normal_film: >-
  got a normal one i can put next to it?
device: >-
  what are all the other wires | how is it normal if theres a pacemaker in it
others: >-
  did i miss anything else
lesson: >-
  any mnemonic for the lower zone causes | i keep overcalling stuff, | how do i stop | one line take home for my anki pls
causes: >-
  does that explain her cough or is it incidental | so why is he short of breath then
question: >-
  what did you mean earlier about the corners
