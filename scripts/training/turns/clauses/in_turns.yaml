# Clauses that lean on the one before, or that share their words with another aim. Model-written.
device: >-
  where does it end | it is in good position | is her trachy sitting ok | is it sitting in the right place | is the tip where it should be | is there a line coming in from her right arm | what is the
  long tube that comes from the neck | is the drain ok | where does that line finish | is it in far enough | is the tube ok | whats this tube ive just boxed | do you agree with the position | is the
  port ok to use | is that a pacemaker | so is it too low or not | does it need pulling back | whats the round gadget on the left chest, a pacemaker | what lines has she got in | can u tell me what
  all the wires and tubes are | does he have a line in | they are in good position | does the folded one matter | what are those two little metal things either side | is the picc tip ok | what they
  are and are they in good place | is the ng ok to feed through | is the tip ok | the end is in good place | is his port in the right place | are the drains ok at least | is the lower one slipping out
  then | the other wires is only for the monitor no | whats this thing with two circles on the left chest, pacemaker
structure: >-
  where is her right shoulder | what happened to her right shoulder | whats this bright curved thing at the bottom | has he swallowed something | the very white thing under the left diaphragm, what is
  it | is that just her breasts | is it in him or outside | i still want to know about that curved thing | is that real | what about all the tiny dots in the left lung | whats all the fluffy stuff
  round the hila | is that anything | should i have called it | is it relevant to anything | what are the little metal bits in his armpit | what is this | why is the right side greyer | why is her
  right diaphragm so high | the right heart border is not clear, why is this | aorta looked a bit wiggly to me as well, anything to worry about at 73 | i meant the thing at the bottom next to the
  heart | what about the round dot at the left hilum, not a met | aneurysm or just old | what are the little round dots on her | what are those little bright specks under the diaphragm
errors: >-
  did i lose marks for that X box at the start | so did i get any credit for the X or is the whole case a fail | did i lose marks for the pacemaker guess | does that count against me | is that a fail
  then | wait 50% | i never asked for a hint, bit harsh | so what was wrong with my level | can you just recap what i got right and wrong | what did i get right and wrong
quality: >-
  is this film technically adequate | and is it pa or ap | i asked which one this film is | is it underexposed | was she upright for this | is that a decent breath in | did he breathe in enough |
  someone said you can count ribs to see if he breathed in enough, did he | is it a pa
prior: >-
  would a lateral view have helped here | is there an old film to compare | do we have a ct of her | would a lateral have made this easier to spot | would an old xray help
why_not: >-
  how would a true left lower lobe X look different from this | would it have been wrong if id said X instead | how was i meant to tell the X apart from the X | how do you know it's X and not an old
  scar | if it had been a X what would i actually have seen | how do u tell them apart | could the right one have just been a nipple shadow
is_it: >-
  is it tension | does he have X | so is he in failure or not | could it be fungal given the chemo | could that be miliary tb or spread from the X | is that a liver met pushing up | thats not free air
  is it | could this be ards | is her heart big as well or is that just the poor breath | this X is primary or it is metastasis | is there a X on the left or is it all just X | could it be a pe | i
  meant is there a X on the left, where they operated | and any X | does she have that | could that blob by the heart have been a X | is there any on this film | is it tensioning tho | this means he
  has X | did i miss a X | wide mediastinum, dissection, yes or no | with the bp should i be worrying about a dissection | the heart is big in this picture or is because ap
general: >-
  would that even show | what is meaning cavitated | does that mean the heart might not really be big | how would i prove its fluid and not just a high diaphragm | where do the lines go | remind me
  how you measure the ctr | does this mean hes fit for his op | how do i tell if the tip is in the right place | where do people usually miss them | why is there a needle in it | what does this mean |
  he's got tummy pain so why are we doing a chest xray | what would make a 37 yo have a X tho, valve thing | could she be pregnant or anaemic, would that do it | is not giving false hope | would you
  go ctpa or d dimer first in her | can implants hide a met behind them | how can you be confident of a X without a visible edge | would you even xray a wheezy 21 year old in real life | if he
  suddenly got loads worse what would i be looking for on a repeat film | dont asthmatics get that | what does only partial mean, like nobody checked the rest | why it not push the heart to other side
  | what size would a plain film actually miss | how sensitive is a cxr for small X | why would she aspirate into the right lung and not the left | right main bronchus is steeper isnt it | got an easy
  way to remember causes of a X for my exam | a flat top means theres air in there too right | is he at risk of svc obstruction with that | so whats top of the list, small cell or lymphoma | so why's
  she still got a X if theres a drain sat right there | is the deep breathing and sitting out enough | how do i actually measure the heart | can the nurses keep using the picc or do i need another
  film | why does he keep getting infections, is something blocked | why did your hint send me down and to the left if the film was normal | if she did have big nodes where exactly would i see them |
  what does hilar lymphadenopathy look like on a cxr | whats a dome | is that the same as the X | anything i can do while i wait for the doc | how do i stop overcalling stuff | do i read them
  differently | what bugs should i think of | how would you get tissue from the big one | how big would it have to get before you'd want something done | what could matter more than that | how do you
  see that he is rotated | how do i tell that line from the edge of a rib | does that suggest an ongoing air leak | how i can know the difference between them | whats the actual difference between
  them | can you actually tell those apart on one film | how i can know is blood and not X | what do i tell the nurses to watch for | should i push the drain back in a bit myself | do i include it
  when i measure
urgency: >-
  is that bad | would you really bother reporting this | is it something to worry about | does that matter | who do i need to tell about the line and how urgently | can he go home with oral abx or do
  i ring someone | should i be scared | should that worry me | should i be ringing the doctor tonight | How urgent is the X? | should i be ringing the doctor now or can it wait for the round | frankly
  does it even matter
treatment: >-
  do i need to give furosemide | he doesn't need antibiotics, i take it | does this X need anything else doing | does she need a drain for this | enough to need draining | does it need to come out |
  How is the X treated? | how is X treated | how do you treat the X
next_step: >-
  what test would she need next | would ultrasound or a decubitus film do it | does he need a ct now or just a repeat film in a few months | What is the next step for the X? | does he need a ct
  tonight or can i hand it over to the day team | so what did the radiologist actually recommend, ct then bronch | so would u send him home or does he need a ct or sputum or what | what does the
  report advise | what is the next step for this man
lesson: >-
  any tips so i dont miss ones like this again | how should i have spotted it | can you sum up the main things i should take away from it | why did i miss the second one
normal: >-
  ok i've been round everything twice and i really think this one is just normal | yes thats what i said, its normal | im calling it normal | lungs look clear to me, i think its normal apart from the
  hardware | no abnormality except the catheter
reveal: >-
  this is getting silly, just tell me the answer | just tell me the answer, i give up | just show me please | yes reveal it, thats what i asked for | just show me what i missed | just show me where it
  is, i cant find it
agree: >-
  yes go on then, put that down as my answer | yes please, go ahead and mark it | yes go on then, take it as that | yes please, thats my answer
complaint: >-
  i know what pa and ap mean, thanks | i did say left | i never said X | hang on you just said X is right and then that the angles are normal | but i said no they arent blunted | i wasnt disputing it,
  just guessing | i didnt ask how much | i just wanted a yes or no love | i meant the line lol | i boxed the lung base not a device | no, not the X | i didnt say it was normal, i said awful | didnt
  ask for my score | whoa who said sickle cell | you skipped the X bit | not what i asked mate | youre just repeating yourself now | that was a question mate | i didnt ask about a second drain |
  that's the same assertion again | i did say airway pointing at us | wait i never said anything about X lol | sorry i not ask about X | no no not the tube
statement: >-
  behind the heart or the apices i guess | hmm space around the lung i suppose | its the same side as the heart, so patients left | anyway the fluid level is in the stomach i think | i think inside is
  all white, no hole | the upper zones look rather black to me | the corners both look pointy so no | um the left one looks a bit higher i think | left hilum looks a bit chunky to me, could be nodes |
  ct chest with contrast then probably bronch and biopsy | today id say, not a crash call | right atrium | deep breathing, chest physio, get him out of bed | uhh descending aorta | the bases look a
  bit hazy on both sides tho | there's some streaking at the right base | metastasis, you told me before | the spine looks a bit knobbly | ugh this is a mess | umm cultures, start broad spectrum abx,
  tell the reg today and maybe ct if shes not getting better? | primary lung ca, maybe squamous? | um the other lung i suppose? | its a X isnt it
others: >-
  is the left border straight or am i imagining it | is the retrocardiac area clear | is the aorta normal or not | is there air on the left side as well | are the lungs too big maybe
plain: >-
  how i should explain this to the patient, he is very young | what words i say to him | how would u explain all this to him without terrifying him | what would i actually say to her before the ct |
  what do i tell him before his scan
simpler: >-
  please tell me in simple words what is wrong with this man
signs: >-
  can you walk me through the film properly from the top | how was i meant to spot that | just talk me through this film then
ratio: >-
  what does this one come to | whats her ratio, like roughly | and 0.59 is big or no
aside: >-
  yay | ohh a port, right | ok echo it is | got it | fair enough, that's a decent answer | that was a lot lol | 0.58, not bad me | ok will tell the surgeons | oh just the gown poppers haha | right
  side, ok | oh ecg dots, duh | ok so benign | fine leave the tube | haha i wasnt upset, just asking | oh gosh | ugh 4am and this is all wires | im a ward nurse so bear with me | ok no problem |
  better | that didnt really help but ok | i always mix them up | felt like a trick | bit patronising but ok | ok simpler then | thank you, now is clear | no need to be sorry | the nurses always ask
  me that | fair, i did stare at the port | you write rotated | aw shes only 8 | im too tired for this | never wouldve seen that | ok ill look it up | that was a lot | im on a roll | i'll concede it |
  ok ill bleep them | i ask in other way | ok ignoring that | im guessing i scored zero on that one | never seen one like that lol | am i hallucinating from lack of sleep | at least you're honest |
  reasonable | let me try again | ok bit of a ramble | oh so i was close | i wouldve missed it without the nudge | poor woman, shes only 38 | forget it | anaesthetist is going to ask me | one short
  question
hint: >-
  im lost, help me out a bit | im lost love, can you give me a nudge | ok i dont really know what else to look for then, could you give me a little nudge | can u tell me which side at least | which
  side at least
check: >-
  should i be looking higher up | is it on the other side then | should i move my box
causes: >-
  What causes the X? | what causes X
differential: >-
  What else can look like the X? | what else could look like X
explains: >-
  so why has he got a temp if the chest is clear | why is she still coughing then
verdict: >-
  you never said if lung ca was right | you didnt tell me if my answer was right
progress: >-
  now can you tell me how many
tutor: >-
  who wrote this key, and why should i trust it over my own read | why should i trust your key over my own read
handover: >-
  so what do i tell the doctor when i bleep her, line's a bit high but lungs fine | what do i tell the doctor when i ring
report: >-
  what does the report say exactly | ill just read her the report, what does it say
method: >-
  just need to know if the line is ok to use, what should i be looking at | what should i be looking at
patient: >-
  do we know which cancer | what tumour did she have
