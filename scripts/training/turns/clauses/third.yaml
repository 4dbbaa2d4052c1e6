# Model-written to a list of the aims, without sight of the code or the other examples.
reveal: >-
  i give up | just show me the answer | ok reveal it | im done guessing, tell me | answer pls i quit | put me out of my misery | nope, u win | been over both lungs three times now and i surrender,
  show the solution | my bleep is going so just end this one and give me the answer | i dont want more clues, just uncover it | sorry i cannot find, please finish and show correct result | tried
  effusion, tried collapse, im out of ideas so lets see the answer | thats enough of this ladys film, mark it wrong and show me | no point me drawing any more boxes, go ahead and reveal
hint: >-
  clue pls | give us a nudge | any tips for this one | hnit | another hint | little help? | point me in the right direction | dont tell me the answer but can you narrow it down a bit | ive checked the
  apices and bases and could do with a small pointer | please can you give to me some indication for this patient | that first clue wasnt enough, got a stronger one | happy to lose a mark if you steer
  me a bit | i think its something round the heart but i need a prompt | before i give up can i have one more tiny clue
similar: >-
  more like this | another pneumothorax pls | got any other effusions | same again but subtler | more ng tube ones | can i drill collapses | other examples of fibrosis? | i keep missing nodules so can
  you give me a few more of them | that was useful, id like another hiatus hernia to see if i spot it | is possible to practise more cases with the same pathology | exam is friday and i need a run of
  oedema films | can i see this same thing in a different patient | would be good to try one like that on the left side | not confident on rib fractures yet, keep those coming
method: >-
  where do i start | is there a system | talk me through abcde | what order should i look in | checklist pls | how do u approach a cxr | best search pattern? | my eyes just jump all over the place,
  how should i go through it | never been taught to read these properly, can you give me a routine | do i do lungs first or heart and then bones | please explain me the steps for reading the thorax
  image | whats a quick way to work through a film at 3am | there was a mnemonic for going through these, can we use that | how would a radiologist go about looking at this step by step
stuck: >-
  no idea | dunno | idk | im stuck | cant remember what its called | mind blank | not a clue sorry | its on the tip of my tongue, the thing with air round the lung | i can see the white bit but i dont
  know the name for it | i know this in my language but not the english word | we did this in third year and its completely gone | honestly couldnt tell you whats wrong with his chest | ugh whats the
  word, begins with a, when the lung goes flat | been staring for ages and i really dont know
thanks: >-
  thanks | ta | ahh got it | that makes sense now | cheers v helpful | oh i see it now | thx | right so thats why the heart border disappears, finally clicked | thank you very much, now is clear for
  me | oh of course, the fluid curves up at the edge, i get it | brilliant, nobody ever explained collapse like that before | ok that helps a lot, i follow the tube thing now | ohhh there it is behind
  the clavicle, thank you | appreciate it, that cleared up the ap pa business
greeting: >-
  hi | hello there | hey | morning | good evening doctor | hiya tutor | yo | hi im a student nurse and its my first time on here | hello again, back for a bit more practice tonight | good afternoon, i
  hope you are well today | evening, quiet night shift so thought id say hello | hey there how are you doing today then | hi all, radiographer here just logging on in my break | helo, nice to meet
  you, i am new here
thinking: >-
  hang on | one sec | let me look again | hmm wait | gimme a min | still looking | brb | dont tell me yet, i want to check the apices again | hold on im just going to zoom in on that left base |
  please wait a moment, i am thinking about it | just been bleeped, will have another look in two mins | ok let me go back over the ribs one at a time | hmm i need a bit longer with the hila | right,
  let me compare the two sides before i say anything
discouraged: >-
  im so bad at this | feel thick | ill never get these | so tired | this is hopeless | ugh wrong again im useless | im gonna fail finals | im terrified ill miss a pneumothorax on a real patient |
  everyone else in my group can see these and i just cant | fourth night in a row and my brain is mush | i feel ashamed, i am doctor five years and cannot see this | starting f1 in august and this is
  making me panic | what if that had been someones cancer and i sent them home | the more of these i do the worse i seem to get
agree: >-
  yes | yeah go on | ok | sure | yes pls | yep | go ahead | yes please that would be really helpful actually | alright then, why not, lets do that | yeah ok i think id like that | yes of course,
  please do it if you can | sounds good to me, go for it | hmm yeah go on then, might as well | ok sure if youre offering ill take it
off_topic: >-
  whats the weather | tell me a joke | who won the football | pizza or curry | write my essay | any good films on netflix | what time is it | random but do you know if the canteen is open at night |
  can you help me swap my shifts for next weekend | i need a cheap flight to lisbon in march, any ideas | my cat keeps knocking things off my desk lol | please can you correct my cover letter for job
  | whats the best phone to buy on a student budget | totally unrelated but how long do you boil an egg
task: >-
  what do i do | what am i meant to do here | instructions? | how does this work | do i type or draw | whats the task | what do u want from me | just opened this and theres an xray, now what | am i
  supposed to mark the problem or just name it | sorry i dont understand what is the exercise | do you want a full report or only the main abnormality | first go at this, what is expected of me |
  should i be boxing everything i see or just one thing | if i think its normal what am i supposed to do
viewer: >-
  how do i zoom | can i make it brighter | delete box how | cant draw on my phone | invert? | how to undo a box | reset the view | the film is really dark on my screen, is there a contrast control | i
  want to get closer to the apex but pinching just scrolls | my rectangle is too small, how do i resize it | please how i can move the image when is enlarged | is there a way to hide the outline so i
  can see underneath | every time i drag it pans instead of making a box | which button makes the xray go full screen
scoring: >-
  do hints cost marks | how is this scored | whats mastery | who sees my results | is there negative marking | do i get half marks | does this count | if i get the side right but the name wrong do i
  get anything | will my supervisor be able to see how many i failed | how many effusions do i need before it says mastered | please explain how the points are calculated | does giving up count worse
  than a wrong guess | how exact does the box have to be to get the mark | why does my percentage go down when i havent practised
tutor: >-
  are you a bot | who are you | is this chatgpt | r u a real radiologist | who wrote the answers | who made this | am i talking to a person | just wondering who decided what the right answer is on
  these films | are you an ai or is someone typing back to me | were these labels checked by an actual consultant | excuse me, you are human teacher or computer | can you actually see the xray or are
  you reading from a script | how far should i trust you, what were you trained on | curious where your outlines come from, doctor or software
question: >-
  what do you mean | dont get the question | huh? | can u rephrase | that hint makes no sense | sorry what are you asking | not following that clue | when you say compare the two sides what are you
  after exactly | i dont understand what you want me to say about the border | my english is not so good, can you ask more simple | are you asking me about the lung or the heart there | that last hint
  went right over my head sorry | not sure what you meant by look behind it | bit confused by your question, could you word it differently
recap: >-
  repeat that | what was the first hint | say again pls | recap? | remind me of the clue | what have we said so far | last hint again | got called away, can you go over where we had got to | what was
  it you said earlier about the diaphragm | the chat scrolled off, can you list the hints ive had | please repeat the thing you told before about trachea | sum up what weve covered on this film so far
  | i forgot the second clue already, what was it | remind me what i answered earlier and what you said back
options: >-
  what are the options | multiple choice pls | give me a list | choices? | can i pick from a few | mcq it | what answers are allowed | id do better if you gave me four to choose between | is there a
  list of findings that i can select from | please give some possible answers and i will choose | cant name it cold, can you make it an sba | which labels can i put on this box | give me a shortlist
  and ill have a go | what diagnoses does this quiz accept as answers
progress: >-
  is that all | am i done | any more to find | have i got everything | how many left | should i keep looking | is there a second one | ive boxed the effusion, is that it or do i carry on | found two
  things so far, are there more im meant to get | i have finished or still is missing something | before i submit is there anything still to mark | got the tube and the consolidation, does that
  complete it | how many findings am i supposed to have by the end | do i need to go on hunting after the big heart
nothing_seen: >-
  cant see anything | nothing jumps out | not seeing much | i see nothing yet | cant spot anything wrong | hmm nothing obvious | drawing a blank on the lungs | ive looked at both lungs and nothing
  stands out but im probably missing it | nothing catching my eye so far, not ready to call it though | i dont find any alteration but i am not sure | both sides look the same to me but theres bound
  to be something | been round the review areas and havent found anything yet | struggling to see any abnormality on her film tbh | maybe its my phone but i cant pick anything out
normal: >-
  normal | nad | looks fine to me | clear chest | im saying normal | nothing wrong with it | all good, normal cxr | lungs clear, heart normal size, im going with normal | i reckon this is a trick one
  and its completely fine | my final answer is that there is no pathology | id happily sign this off as unremarkable | checked everything twice, calling it a healthy chest | this mans film is ok, no
  acute findings, lock it in | gonna stick my neck out and say no abnormality
withdraw: >-
  scratch that | ignore my last box | i take it back | undo that answer | forget i said mass | oops didnt mean that | cancel that | actually no, disregard what i said about the effusion | that box on
  the left was an accident, dont count it | sorry i want to retire my last answer | on second thoughts take off the one over the hilum | changed my mind, im not going with pneumothorax any more | my
  thumb slipped, please get rid of that last one | wait no thats only a rib, i withdraw it
next_case: >-
  next | another one | new film pls | move on | nxt case | skip | next patient | ok im finished with this one, lets have the next | ready for a different xray whenever you are | please we can pass to
  the following case | got time for one more before handover, load it up | enough of this chap, bring on someone else | right lets crack on to the next film | give me something new, any topic is fine
normal_film: >-
  show me a normal | normal one to compare? | can i see a healthy chest | normal cxr pls | side by side with normal | got a normal for reference | need a normal film next to it | it would help to see
  what a normal hilum looks like on another film | can you put up a healthy xray so i can compare the bases | please show image of person without disease for comparison | ive forgotten what normal
  looks like, can you bring one up | id like to flick between this and a clear chest | do you have a film with a normal sized heart to hold against this | before moving on could i look at an ordinary
  one alongside
dispute: >-
  thats wrong | i disagree | i said that! | my box was on it | unfair marking | no way is that cardiomegaly | your answer is mislabelled | i wrote pleural fluid and you marked me wrong, its the same
  thing | sorry but thats clearly a skin fold and not a pneumothorax | my reg looked too and we both think the answer is incorrect | with respect i think the solution has a mistake | i should get the
  mark, i boxed the right base | the outline is in the wrong place, the nodule is higher | you say normal but theres obviously shadowing there, i dont buy it
what: >-
  what is it | whats the diagnosis | so whats wrong with her | dx? | what does it show | whats the finding here | what am i looking at | i can tell something is off but what actually is the
  abnormality | so what would the radiologist call this one | please which is the pathology of this patient | out of interest whats the answer meant to be here | ok and whats going on in this mans
  chest then | wait so what was the diagnosis in the end | still having a go but what is the main problem on this
check: >-
  am i close | is that right | warm? | right track? | did i get it | correct? | is my box near | ive put a box on the right base, am i in the right area | before i submit can you say if im roughly
  there | please tell me if my answer is good or no | not sure about what i just said, is it anywhere near | hot or cold with that one by the hilum | have i at least got the correct side | i went for
  collapse, am i way off
place: >-
  where is it | which side | what lobe | left or right | upper or lower zone? | wheres the nodule | which rib | ok so theres consolidation, but which lobe is it in | whereabouts in the chest is the
  pneumothorax meant to be | in which part of lung is located the lesion | is that the patients left or my left for the effusion | would you call that mid zone or lower zone | is the mass in the lung
  itself or the mediastinum | where exactly is the fibrosis worst on this one
show: >-
  i still cant see it | show me | point it out | cant see the line | what nodule?? | highlight it pls | outline the fracture for me | you say theres a pneumothorax but i just cant make out the edge |
  even with the answer up it looks like normal lung to me | sorry i dont see this mass, can you mark it | im looking right where you said and theres nothing there | can you put an arrow on the kerley
  lines, theyre invisible to me | apparently theres a hernia but my eyes wont find it | staring at the left base and i cant pick out the collapse you mean
size: >-
  how big is it | size? | how many cm | is that a large effusion | measure the nodule | how deep is the ptx | diameter of the mass | roughly how much fluid would you say is in there | would this count
  as a small or large pneumothorax | please what is the dimension of the lesion in mm | hard to judge on my phone, is it over 3 cm | how much of the lung does the consolidation take up | what would
  that hernia measure across more or less | is the spot about coin sized or bigger than that
ratio: >-
  whats the ctr | is the heart big | heart size? | measure the heart | ctr over half? | heart too wide? | cardiothoracic ratio here | the heart looks a bit generous to me, what does it measure | is
  her heart more than half the chest width on this | please calculate the cardiothoracic index of this patient | i got about 0.55 by eye, what do you make the ratio | cant decide if the heart is
  borderline or within limits | how wide is the cardiac shadow compared with the thorax here | just so i know, is this mans heart a normal size
signs: >-
  how can you tell | what gives it away | why is it so white | what are the signs here | how do u know its fluid | what makes it collapse | why does the edge curve | what on this film tells you its in
  the middle lobe | i believe you but what features make this oedema | why is the left side so much blacker in this patient | how i can recognise the emphysema in this image | what should i have
  noticed that says pneumothorax | why has the heart border vanished on this one | talk me through the evidence for fibrosis on her xray
others: >-
  anything else on it | other findings? | any incidentals | is the rest ok | what else is there | just the effusion? | any other abnormality | apart from the mass does the film show anything else |
  now ive seen the answer, was there anything else worth mentioning | besides the pneumonia there are other alterations | is everything other than the big heart unremarkable | would a radiologist
  comment on anything more than the fracture | leaving the tube aside, any other problems in this chest | does she have something else going on as well as the hernia
my_box: >-
  what did i box | why was my box wrong | whats in my box then | what was i marking | so what did i circle | my box was just vessels? | whats wrong with where i drew | if thats not the nodule then
  what was the thing i picked | i marked a white patch near the heart, what was it really | why my rectangle is not correct, what is inside | the area i highlighted looked abnormal to me, what was i
  seeing | can you explain what my second box landed on | i drew round something at the apex and it didnt count, what is it | was the bit i selected just overlapping ribs
structure: >-
  whats that blob by the hilum | what is the line on the right | that bump above the heart? | whats the black bubble under diaphragm | round thing left base? | whats that shadow at the apex | what is
  the dark stripe in the middle | theres a knuckle shape left of the spine, what is that | i keep noticing a thin horizontal line in the right mid zone, what is it | what is this white curve over both
  lower lungs | whats the straight edge running down the outer upper chest | little dense dot next to the right hilum, whats that meant to be | what makes that triangle in the corner beside the heart
  | there is a ring near the left root, which structure is it
device: >-
  whats that tube | is the ng ok | ett too low? | is that a pacemaker | where does the line end | what are those wires | drain in the right place? | theres a metal box under the left clavicle, what is
  it for | can you tell me where the tip of the picc is sitting | the catheter in the neck is in correct position | would this feeding tube be safe to use as it is | are those ecg leads or something
  inside the patient | what are the little clips in her armpit from | how far above the carina is the breathing tube here
errors: >-
  how did i do | what did i get wrong | what did i miss | feedback pls | my mistakes? | where did i lose marks | was i any good | can you go through what i got right and wrong on that one | so overall
  how was my attempt at this film | please tell me which errors i have made | i only got part marks, which bit did i mess up | be honest, how bad was my read of that | which of my answers were off on
  this patient | give me a rundown of where i slipped up
report: >-
  how would i report this | model report pls | how do i present it | what goes in the notes | write it up for me | osce wording? | sample report | if the consultant asks me to present this on the
  round what do i say | how would you word the effusion in a formal report | please show how to write the description and conclusion | i need a one liner for documenting this xray | whats a good way
  to phrase this film for an examiner | how should i describe it over the phone to the reg | what would a radiographer comment look like for this one
lesson: >-
  take home point? | key message | what should i remember | how do i not miss it again | main learning point | one tip for next time | moral of the story? | if i only remember one thing from this case
  what should it be | how do i make sure i catch an apical pneumothorax in future | what is the most important to learn from this patient | i want something for my flashcards, whats the pearl here |
  what habit would have stopped me overlooking that nodule | so next time i get a film like this what do i do differently | whats this case supposed to be teaching me
difficulty: >-
  was that a hard one | is this meant to be easy | would a radiologist miss it | do most people get this | how subtle is that | tricky or just me | what level is this | should an f1 be expected to
  pick that up | that nodule seemed really faint, do consultants miss those too | this case is considered difficult or basic | would something this subtle come up in finals | how many other learners
  spotted the fracture | on a scale of one to ten how tough was this film | is left lower lobe collapse like this commonly overlooked
patient: >-
  how old is he | any history | smoker? | whats the presenting complaint | male or female | obs? | any bloods | do we know why this lady had the xray in the first place | id want to know if hes
  febrile before i commit | which symptoms has this patient when he arrived | what did it say on the request form | was there any trauma or recent surgery with this one | have you got her sats or a
  crp | does he have a known cancer or anything in the background
quality: >-
  is this ap or pa | is it rotated | good inspiration? | underexposed? | erect or supine | is the film adequate | portable? | the clavicles look wonky, is the patient turned | i only count five
  anterior ribs, did he take a proper breath | the technique of this radiograph is acceptable | looks very washed out, is the penetration ok | have they clipped the costophrenic angles on this one |
  would you have repeated this for positioning | was she lying down when this was taken
prior: >-
  any old films | is this new | got a lateral | previous cxr? | was it there before | acute or old | has it grown | id really want to compare with an earlier xray, is there one | do we know if the
  nodule was on last years film | exists a side view for this patient | is that rib fracture fresh or from ages ago | has the effusion changed since his last image | could this scarring be
  longstanding, anything to compare with | are there any earlier studies from before the tube went in
opposite: >-
  is the other side ok | left lung normal? | and the right? | other lung clear? | just one side? | what about the other base | is the opposite apex fine | i see the right effusion, is the left side
  all right | so the other lung is healthy and i can use it to compare | the contralateral lung is without problem | is the good side actually normal in this patient | nothing wrong with the other
  hilum then is there | got the left one, is the right costophrenic angle clear | does the other half of her chest look as it should
is_it: >-
  is it pneumonia | any pneumothorax | is there an effusion | tb? | could it be cancer | is this copd | any rib fractures | the bases look a bit hazy, is there oedema on this | i was wondering whether
  she has a hiatus hernia | this patient has fibrosis or no | is there any free air under the diaphragm here | looks a bit pulled up, is that upper lobe collapse | does he have a nodule anywhere on
  this film | would you say theres consolidation behind the heart
why_not: >-
  why not pneumonia | i thought it was collapse | why isnt it an effusion | how is that not a mass | i took it for fibrosis | why not just a skin fold | looked like oedema to me | i had it down as
  consolidation, what rules that out | i was sure that was a raised diaphragm, why isnt it | why cannot be tuberculosis in this case | mistook the hernia for an abscess because of the fluid level |
  whats stopping this being a big bulla instead of a ptx | i read it as a nipple shadow, how come its not | my first thought was heart failure, why is that wrong
causes: >-
  what causes this | why would he get that | causes of effusion? | whats it due to | is it from smoking | aetiology? | how does that happen | why would a young man just get a pneumothorax out of
  nowhere | what are the usual reasons for a lobe to collapse | which diseases can provoke this big heart | what might be behind the fibrosis in someone like her | how does the stomach end up in the
  chest in the first place | what tends to tip people into oedema like this | any idea what would have led to all that fluid
urgency: >-
  is it serious | how urgent | emergency? | can it wait till morning | should i be worried | is this life threatening | how bad is that | if i saw this at 3am would i need to wake the reg | does a
  pneumothorax like this need someone straight away | this is dangerous for the patient or not so much | as the radiographer should i flag this before she leaves | is this a same day thing or routine
  | would you put out a peri arrest call for this | how quickly does somebody need to act on that mass
next_step: >-
  what next | ct? | which test now | does she need an ultrasound | repeat film when | who do i refer to | next investigation | so having found the nodule what would i order | would you get an echo
  after seeing a heart like that | which exam must be requested after this radiography | im the f1 and ive just seen this, whats my next move | does he need a follow up xray in six weeks | what bloods
  or scans would confirm it | is the next thing a bronchoscopy or a scan
treatment: >-
  how do you treat it | does it need a drain | antibiotics? | management? | give furosemide? | would they operate | whats the rx | would you aspirate a pneumothorax like this or leave it | what do you
  actually do to get the lobe back up | which is the therapy for this fibrosis | do broken ribs need anything other than pain relief | what medication would she be started on for this | can a hernia
  that size be fixed without surgery | how would the ward manage this much fluid
differential: >-
  differentials? | what else could it be | ddx | any mimics | what else looks like this | other possibilities | ddx for a white out | apart from cancer what else gives a round shadow like that | what
  other things should i have on my list for this appearance | which other diseases can have the same image | if the examiner asks for three alternatives what do i say | what can be confused with
  oedema on a film like this | could anything else produce that shadowing at the base | what are the lookalikes for a cavity like this one
plain: >-
  how do i tell the patient | in simple terms? | explain like im five | lay version pls | plain english | what do i say to her family | without the jargon | how would you explain an effusion to a
  worried old man | i need to tell her about the shadow without scaring her | please say it with easy words for the patient | if his wife asks what the xray showed how do i put it | whats a simple way
  to describe a collapsed lung to a teenager | can you dumb that down to something a relative would get | give me everyday words for cardiomegaly for the bedside
outlook: >-
  will it clear | prognosis? | did he survive | what happened to her | is it curable | will it come back | how long to resolve | does the lung go back to normal after something like this | im curious
  how this patient did in the end | which is the life expectancy with this fibrosis | how many weeks before the consolidation is gone from the xray | will the heart ever shrink back down again | is
  this likely to get worse over the years | do people usually recover fully from ribs like that
symptoms: >-
  what would i hear | how would they present | would it hurt | exam findings? | dull to percussion? | would he be breathless | symptoms of this? | if i listened to a chest with this effusion what
  would i find | would someone with a nodule that small feel anything | what complaints normally gives this pathology | what signs would i pick up at the bedside with a pneumothorax | do you get
  crackles with this sort of fibrosis | would a hernia like that give you heartburn | how would a person in this much oedema look from the end of the bed
general: >-
  what is the silhouette sign | what are kerley b lines | define consolidation | ap vs pa difference | whats an air bronchogram | how many lobes on the left | what does hilum mean | why is bone white
  | whats the carina | nodule vs mass? | what is atelectasis | radiation dose of a cxr | whats a meniscus sign | what does ctr stand for | where is the lingula | what is kvp | deep sulcus sign? |
  meaning of reticular | whats a bulla | what does lucent mean | why does the heart look bigger on portable films in general | i always forget, which hemidiaphragm is normally higher and why | how
  many ribs should you see on a well inspired film | how do you tell anterior ribs from posterior ones | someone on the round said golden s sign, what is that | how much fluid does it usually take to
  blunt an angle | please what is the difference between opacity and infiltrate | which chambers make up the right and left heart borders | why do we ask patients to roll their shoulders forward |
  when would you ever do an expiratory film | is a chest xray safe during pregnancy as a rule | whats the textbook position for a central line tip | my lecturer keeps saying ground glass and i never
  knew what it meant | are zones the same thing as lobes or not | what does a grid do and when do you use one | in general why is the left hilum higher than the right | what is meant by upper lobe
  diversion exactly | how does a lateral decubitus view work | can you explain the five densities on an xray | what is the aortopulmonary window, i read it in a book
statement: >-
  right pleural effusion | left ptx | big heart | rul consolidation | theres a nodule left mid zone | trachea is central | blunted angle on the right | ng tube in the lung | hyperinflated, copd |
  hiatus hernia | the left side | lower lobe | its whiter | fractured clavicle | pulm oedema | air | no i cant see the heart border | about 6 ribs | towards the opacity | bibasal fibrosis | i think
  theres a round mass just above the right hilum | the left base is white with a curved top edge so fluid | no lung markings at the right apex and a thin white line | heart takes up more than half the
  chest so cardiomegaly | i see one opacity in the inferior part of right lung | fluffy shadowing round both hila, looks like bat wings | triangle behind the heart, going with left lower lobe collapse
  | the et tube goes down the right main bronchus | diaphragms are flat and the lungs look really black | looks like a couple of broken ribs on the left side | theres a fluid level behind the heart,
  probably stomach | id say middle lobe because the right heart border is lost | because fluid sinks to the bottom when youre upright | the mediastinum is pushed away from the white side | she has a
  pacemaker and the heart is a bit large | lots of fine lines at both bases, worse at the edges | hmm the right hilum seems bulkier than the left one | i would say it is pa since the scapulae are out
  of the way | dark crescent under the right diaphragm so free gas | patchy stuff in the left upper zone with a hole in it
