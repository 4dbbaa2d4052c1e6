# Clauses of the kinds met in whole conversations with the tutor. Model-written.
quiz: >-
  quiz me | ask me another question | can you quiz me with one more question on this | test me on it | got any more questions for me | give me a viva question | ask me something harder | one more question before i go, you ask me
  | can you test me | more questions please | hit me with a question | what would an examiner ask me about this | grill me on this film | let's do another question on this one
complaint: >-
  that's not what i asked | you skipped my question | you didn't answer me | that's not an answer | you ignored the dot again | i didn't ask how to treat it lol | i was answering your question | i wasn't answering, i was asking
  | you already said that | you keep repeating yourself | nothing lost me mate | i literally just told you | i meant the software, not the lung root | you didn't answer the repeat film bit | that doesn't help | ok but you didn't say if the drain is ok
  | you misunderstood me | that note has nothing to do with it | no that's not what i meant | you just told me that yourself | stop giving me notes | please, my question again | that isn't really what i was asking | told you that ages ago
greeting: >-
  been on nights so bear with me | i'm a nurse on the thoracic ward | sorry my english is not so good | 3rd year here | i'm an f1 on call | registrar here | hi, radiography student | first week on respiratory
statement: >-
  both lungs look awful | wow ok that's a mess | no looks central to me so not tension | god no, i'd not ct that | yes looks sharp to me | that's the ladder i asked about | cultures and antibiotics straight away |
  before i commit to anything | last thing | one more | quick one | ok moving on | my reg always asks for one | asking bc i have an osce next week | feels like that'd matter | for my next time | whatever | just out of interest | i always mix them up
  | looks like she's had her gallbladder out | with his history i'm assuming a met | nope can still see the dome fine | no i can see the heart border fine | the ribs look intact to me | small X maybe? | patchy X? | old granuloma? | is it the fluid?
  | i guess clips from a node clearance? | nodes maybe? | he's immunosuppressed with a fever | you mentioned X earlier | i think it is the superior vena cava | no, it is the scapula like i said | compare with old films and then get a ct | could be a met
patient: >-
  do we know which side they stuck the needle in | what kind of cancer did she have | so was it melanoma | what procedure did she actually have | any asbestos exposure | what operation was it | how long has he had the drain | is she on chemo
urgency: >-
  can i send him home or not | does she need admitting tonight or can it be done as an outpatient | do i need to bleep someone about this now | is it ok to leave till the morning
causes: >-
  what's the likely cause in her, heart failure or something nastier
my_box: >-
  that bright dot i boxed, was it a granuloma in the end | was my left base box anywhere near it | what was that blunt corner i boxed earlier | why did i end up going for the hilum instead | is it about here, where i've drawn
show: >-
  can you point to it | can you show me where that second one is | where is the X you mentioned
others: >-
  is the mediastinum widened or not | can you tell me if the mediastinum is ok | are the lungs ok | is the trachea central on this one | was i wrong about the hilum being bulky
tutor: >-
  who says it's there | who decided that
thanks: >-
  i nearly called a rib a X haha | glad i didn't say X lol
is_it: >-
  did the insertion cause a X at all | no X in the lungs?
device: >-
  is she tubed | do you agree with the position of the line | there's a ladder looking thing on the spine, is that meant to be there
structure: >-
  there's a little ring at the bottom of the right lung, should i be worried |
  the aorta looks a bit chunky, is that anything | do those little bright bits under the diaphragm matter | the small dense one on the right, what is it | what about this black bit under the left diaphragm
general: >-
  what's a cord stimulator for | how do i measure the heart correctly | how far above the carina should the tube be | what is the left atrial appendage, in simple words | does a normal x-ray actually rule out cancer |
  how would i tell if it's coming from the pleura or the lung | would that change the staging | what's a side hole | can a normal x-ray exclude infection | how can i make difference between scapula edge and true X | should the drain be bubbling | how is that different from X on a film
errors: >-
  did that wrong box cost me | how did i do overall
aside: >-
  whoa ok theres a lot going on here | ok fair | been up all night so bear with me | oh a port, for the chemo, duh | oh phew | makes sense | cool | meh ok | thats useful ta | wow ok | poor guy | ahh outside, good | i see | never mind
  | last thing | that was a hard one | no no i agree its normal lol | so partly written by a model | hm | good to know | got it | ok ill google it | phew | that helps actually | ok convinced | oh i think i see it now | didnt spot that before
  | i barely saw it on this | i nearly called this normal tbh | fair enough | right im going to bed | ok simpler question then | we always get told to check | she looks sick enough | seriously | oh yeah i can see the difference now | tip seems ok then
handover: >-
  what would i say to the anaesthetist in plain words | how would i hand this over | what do i tell my reg on the phone | give me an sbar for this | how do i word the referral to the surgeons
simpler: >-
  can you explain the film again with more simple words please | say that again but simpler | i didnt understand any of that, plain english please
verdict: >-
  so was i right about the dome or not | you haven't said whether i was right about the lobe | was my answer to your question right then
explains: >-
  so why does he have the pain then | what explains her symptoms then | does this explain the breathlessness | but it doesnt explain his chest pain does it | is that why she's coughing | is this the cause of the fever or a red herring
