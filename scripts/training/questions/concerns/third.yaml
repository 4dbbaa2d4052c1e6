# Clauses of the messages in ../messages, and examples of the rarer concerns. Model-written and model-labelled.
cancer: >-
  On cycle 4 pembro | Ca breast | post MRM 2019 | Completed 60 Gy to the right chest in June | Testicular GCT |
  testicular primary | renal cell primary | Mesothelioma with an indwelling pleural catheter | Lung ca | completed
  cycle 4 of doxorubicin | On pembro for 5 months | 8 weeks into osimertinib | Colorectal primary | had a mole off his
  back 2019 | bleomycin finished in spring | CEA rising
trauma: >-
  came off the quad bike at about 40k | handlebar to the chest | wasnt wearing a seatbelt apparently | rugby lad took
  a knee to the collarbone | young fella off a dirt bike | cyclist vs car door | third fall this month
procedure: >-
  Right IJ went in on third pass | subclavian attempt x3 | got air back in the syringe once | Pacemaker implanted this
  morning via left subclavian | just put a R IJ line in | new R IJ line | pacemaker put in this am
asbestos: >-
  Ex Wittenoom as a kid | ex Harland and Wolff | lagged pipes | she washed his overalls | Six-year stint lagging
  boilers on submarines
immunosuppression: >-
  ANC 0.2 | tacro and pred | day 12 post induction | neutrophils 0.3 | 70F on pred 30 for GCA | been on leflunomide
aspiration risk: >-
  Swallow eval failed yesterday | thinks it went the wrong way | just vomited and i think some went down | found face
  down in vomit | trouble swallowing
dust: >-
  Stone crusher worker since 18 years | cut stone benchtops for ten years before this | kitchen worktop cutter | dry
  cutting quartz for ten yrs | he cleans hot tubs for a living
fluid retention: >-
  ESRD missed 2 sessions | JVP to the earlobes | legs like tree trunks | weight up 9 lbs since she ran out of
  torsemide | sleeping in the armchair | sleeping in her recliner all week | up 9 lb since the holidays | has had 3L
  saline since yesterday | had 3L of saline overnight | had 3L fluids for AKI | puffy to the thighs | now cant lie
  down | He's put on 4kg in ten days | sleeping in a chair | dialysis pt missed monday and wednesday | 9 litres
  positive | weight up 4kg in a week | He is in dialysis and lost two sessions
chest pain: >-
  I have a man 64 years with the pain when he breathes deep | sudden R sided pain at the gym | pain is all right sided
  | worse on breathing in | sharp left sided pain since last night | sharp R sided pain when she breathes in | dull
  ache R chest for months | sore behind the breastbone | she's still saying her chest is crushing and its going down
  her arm | sharp central pain | sore on breathing in | now severe retrosternal pain | sore over the left lower ribs |
  sore left chest | now 72 with a nagging ache in the side
hoarseness: >-
  voice is getting croaky | voice gone husky
apical signs: >-
  She's also dropping cups and the hand looks wasted | Shoulder pain down the inner arm
shock: >-
  pressure in his boots | 78 systolic now | pressure just tanked | shes grey now and sweating buckets
distress: >-
  NEWS was 3 now 8 | pH 7.27 CO2 9.1 after an hour of nebs | Mrs in bay C has gone very bubbly | my mentor's on break
  and he's gone a bit grey | pCO2 6.8 | lipase settling but more tachypnoeic | shes gone quiet and floppy | cant get
  his words out for breathing | hard to wake this morning | using all his accessory muscles | newly muddled | hes
  getting tired | too breathless to talk | news score has jumped to 9 | much worse in the last ten minutes | tripoding
  and sweaty | co2 is creeping up and shes sleepy | suddenly cant catch his breath
hypoxia: >-
  on 10L | weve sat her up and put 15L on | on HFNC 60L 80% | FiO2 0.7
weight loss: >-
  trousers hanging off him | down two belt holes since easter | Now 79 with a dull ache on the right and a stone lost
  | dropped two dress sizes | clothes are all loose on her | a stone lighter since summer | weight is falling off him
tuberculosis risk: >-
  attendants are saying he took ATT for 2 months in 2015 and left | his cellmate was treated for TB in the spring |
  recently arrived from Eritrea | 28M from Eritrea | came from Somalia last year | grew up in Lahore | on ATT since 7
  weeks
fever: >-
  swinging temps all week
cough: >-
  green phlegm | bit chesty | more sputum | rusty sputum | foul sputum
no response: >-
  5 days of IV taz now and CRP hasnt budged | 55M chest infection not shifting | day 5 of antibiotics and the temps
  keep coming | crp has doubled on treatment | not turning the corner on iv abx | three days of co-amoxiclav and hes
  worse | inflammatory markers going the wrong way on tazocin | a week of doxy made no difference | fevers continue on
  ceftriaxone | white count still climbing day 4 | not picking up on the antibiotics | crp 180 to 260 on treatment |
  failed a course of amoxicillin | antibiotics havent touched it
recurrent infection: >-
  Same patch was treated in March also as per attender | 3rd lot of antibiotics
foreign body: >-
  lost her partial denture at lunch and had a coughing fit | pt says a crown went down the wrong way at the dentist
injecting: >-
  MSSA in 4 of 4 bottles | injects into groin
ventilator trouble: >-
  trach changed at bedside 20 min ago and volumes are low | cant pass the suction cath beyond about 8 cm | suction
  catheter wont pass easily
clot risk: >-
  Her calf's been sore since a coach trip | stopped her clexane early
haemoptysis: >-
  coughed up about a teaspoon of blood | just coughed up an eggcup of fresh blood
tearing pain: >-
  BP 190/100 R arm 150/80 L | bp is 178/95 on the right and 140/80 on the left | BP 190/100 R arm 150/85 L | 40 point
  BP difference between arms | pressure is 30 lower in the right arm | arm pressures dont match | left radial pulse is
  weaker | big difference in bp between the arms | R arm pressure is 30 lower than L
oesophageal rupture: >-
  she also vomited hard several times in labour and swallowing hurts now | 47M vomited hard after a wings contest |
  retching all night after a stag do
caval obstruction: >-
  veins standing out on his chest
acute abdomen: >-
  6 hrs post colonoscopy and in agony
surgery: >-
  Day one after a lap chole
air travel: >-
  booked for Lanzarote on the 14th | He's cabin crew
fluid sampled: >-
  900 ml straw coloured drained | drain has put out 900 straw coloured since lunch | pH 7.05 and cloudy | 1.5L taken
  off at 2pm | fluid glucose came back really low | pleural tap done yesterday | aspirate was an exudate | protein 44
  ldh 610 | fluid was straw coloured | we took a litre off | had a therapeutic aspiration last week | diagnostic tap
  was bloody | fluid results are back | thoracentesis this morning | pleural fluid ph 7.35 | drained twice already |
  transudate on lights
feeding tube: >-
  couldnt get an aspirate | nasojejunal tube placed blind | nurses want to start the feed | can't get an aspirate |
  cant get an aspirate | aspirate ph is 6 | ph of the aspirate was 7 | feed is due to start | dietitian wants the feed
  running | fine bore tube passed this morning | no aspirate from the tube | tube passed for feeding | waiting to
  start feeds | passed a tube down her nose | guidewire is still in | needs her tablets down the tube
faintness: >-
  collapsed at bowls | nearly passed out on standing | woozy when he sits up | blacked out in the toilet | keeled over
  at the bus stop | had a funny turn | went all swimmy | passed out this morning | sees stars when she stands |
  collapsed in the shower | presyncopal on the stairs
none: >-
  cross covering 60 pts tonight and never met this lady | crook for a fortnight | I am physio | due to see him at 2 |
  sputum CBNAAT has come negative | Listed for lap chole tomorrow | BMI 44 | she has not much school | last dose 0800
  | 83F from SNF | UA is clean | Patient is k/c/o RHD with MS | epidural running | he's 67 | wife's coming too | on
  letrozole | wrong age | she's 47 not 74 | K 6.1 | bit of a struggle | I'm an NP in a walk-in | no radiologist until
  Monday | I want to position him good side down | big goitre | planning the airway | 26 yr male | hostel resident |
  BNP 2400 | trop flat | then vomited overnight | we gave ceftriaxone at 1410 | for context I'm week two of intern
  year so go slow | we left them on | about to put him on positive pressure | husband did | crackles both bases |
  Bronchial breathing L lower zone posteriorly | Wet season | heavy drinker | been out in the mud | she's got a bit of
  both clinically | ICD was put yesterday | she can only travel on Wednesdays | He's DNR/DNI | family leaning comfort
  | sickle cell | Good morning doctor | tried 20 min of bubble PEP and huffing | cleared a big plug | He keeps sheep
  and dogs | she got 2 units PRBC this afternoon | NOF on the morning list | murmur nobody's echoed | the pain is on
  the other side from what I typed | This is her eight week check film | cirrhotic w tense ascites | here for
  surveillance | she's a lawyer and already upset | We've only got a nurse | me and an iStat out here | TLC 18000 |
  CRP 140 | procal awaited | Dengue day 5 | platelets 40k | mild tachypnea | the difficult intubation and 3L nasal
  specs | Mum died of lung cancer at 55 so she's pretty anxious | patient is not affording much | Feedlot worker |
  LFTs off | found down | unknown downtime | I have listened again and now there is wheeze only on the right | Prior
  film is from an outside hospital | about 14 months old | only managing 500 on the spirometer | eGFR is 24 so
  contrast is going to be a fight | Bushfire smoke all week | not settling on nebs | 64F sent up from the day unit |
  radiology wont report til tuesday so | F1 on my first set of nights | if this is obvious | never sees a doctor |
  wife made him come | it was only done for a nursing home placement | stony dull to the midzone on percussion | on
  nitrofurantoin for years | 19 y/o | Dialysis pt | missed Saturday's session | he's not been using the spirometer |
  bronchial breathing | creps on the left when i listened | the radiographer put a red dot on it and said look top
  right | BNP 4200 | never had spirometry | her sister died of it last year and she's terrified | pH strips useless |
  erythema nodosum and sore ankles | im on my phone and the screen is tiny | Been staring at this for five minutes |
  resp will only take him if it's large | Murmur picked up at an insurance medical | need to know which way to lie him
  | She says they told her about a shadow in Galway years ago | drain clamped since 6 | my reg looked and says its
  normal | im about to put a needle in | symptoms only began at teatime | I'll be grilled on this at the post take |
  never managed to see one | osce next week | hes very kyphotic and was slumped in the bed | she has a long plait and
  it wasnt tied up | cirrhotic with tense ascites | on amiodarone since 2017 | calcium's just come back 3.1 | Pain is
  on the left and your finding's on the right | turns out he had 3 units of blood this afternoon | done on the trolley
  in resus with him thrashing about | It's ten to six on a Friday and the surgery is closing | she's already gone home
  | result only just landed in my inbox | treated for CAP and better in himself | creat 190 | CT is down til tomorrow
  lunchtime | shes 45kg and diuretic naive | known retainer | sending him home with his daughter | lacks capacity | no
  next of kin | indication is fall with long lie | For the audit folder | GP to repeat film | EMIS only gives me a
  small box | going across to the Mater by ambulance at 4 | put that gas is due at 2 and hes DNACPR | air leak day 6 |
  Performance status 1 | needs a Polish interpreter | new LBBB | radiologist rejected my first go for insufficient
  info | son is at the desk demanding to know what the xray showed | he has a learning disability | second year grad
  entry here | juggling 3 patients here | want a before and after for teaching | making a quiz for the third years |
  they look the same to me | the family are here now | Off to see her now | first time on this system | sats back up
  to 95 on the venturi | correction he's 67 not 76 | trop and ecg both fine | reg is on her way up | bloods back | WCC
  19 CRP 240 | hes refusing to stay | this was taken before the drain went in | lives alone | carers twice a day |
  should have said left | I'm a pharmacist prescriber rather than a doctor | pt is for comfort measures only as of
  today | hang on getting bleeped | she did a home covid test | had a lobectomy on that side as a young man |
  anaphylaxis to amoxicillin | back from a hotel in Benidorm 5 days | several others on the trip sick | the older film
  is from about 18 months ago | Known Marfan's | best is 450 | hes much brighter since the nebs | porters are here to
  take her to CT | consultant has seen and agrees with you | in with a crisis | temp 34 | alcohol excess | awful teeth
  | pulled from the canal an hour ago | gcs 15 now | bp 150/90 | obs holding | 3rd attendance this month | very low
  BMI | on the eating disorders unit | homeless gentleman | it's bubbling when he coughs | trop neg | the doctor's in
  theatre | she's on the list for tomorrow | I got a chest film almost by accident | sounds quiet at both bases to me
  | otherwise well | bed 12's xray is back | I uploaded both views | this film is from 5am | don't know this pt | it
  was the right side | her actual film obviously | make it short | keep it brief | he's lying flat and rotated because
  of his back | she's had a ct before | family are asking questions | I'm the only one on tonight | The films are
  eight months apart | based on the real film | not your drawing | from the real film not the edit | use the original
  not the fake one | of the real one | not your version | boss wants the drain out today | they want to send her home
  | starting adalimumab next wk | forget the square | never mind the box | ovarian mass for laparotomy friday | CA125
  of 900 | RT here | Hospice inpatient | She has said no more scans and no more hospital | she likes things straight
  but not numbers | transferring a guy with a chest tube by road | 3 hrs over a mountain pass | ID consult | everyone
  has told her its anxiety | baby is at home with grandma | VV ECMO day 6 | day 9 | Man of 54 years with weakness of
  the eyelids and double vision in evenings | suspicion of myasthenia | 31F third pneumothorax | drain in since last
  night | put the cyclical thing in | Back from a hotel spa week | Na 126 | on dobutamine 5 and norepi 0.1 | pulled
  from a house fire | talking ok | making a quiz for student radiographers | district nurses only getting 20 ml now |
  left shoulder ache | BMI 58 | check table weight limit | shes 171 kg | ALS pt on home vent | ICD in casualty | 400
  ml out | on mag | 34 wks | urine 15 ml an hour | routine check | TCA overdose | chyle looking stuff in the drain
  after neck dissection | Community paramedic | home visit with the portable unit | she is refusing transport and has
  capacity | Returned from Hajj 5 days back | he did visit a camel market | Family meeting at four | air leak ongoing
  | student radiographer | theres a round thing low on the left and I forgot nipple markers | Severe falciparum |
  hiccups for 3 weeks | nothing works | Booking visit | 16 weeks | no symptoms | SAH grade 4 | ortho found nothing |
  flu A last week | got better | Kidney donor work-up | fit 45 year old | autopeep 14 | on comfort care | Liver
  abscess drained 4 days ago | amoebic serology positive | crew here | clinic did a film | happened 1520 | obs stable
  | creatinine doubled | Egg retrieval 6 days ago | Brain-dead donor | lungs on offer | small bore drain placed |
  needles were both sides | On nitrofurantoin for two years | Thyroidectomy list tomorrow | gland goes below the notch
  | FUO week 4 | everything negative so far | SBT failed twice | gets wheezy and hypertensive at 20 mins | Woman in
  triage | 28 weeks | palpitations and a murmur | 25 min of LUCAS | now on the unit | about to load with ticagrelor
  and heparin | mostly bone | PD patient | Came back from Arizona | rash on the shins | aching joints | big bloke | we
  needled him twice on scene | ED put a tube in | just following up for my own learning | Adult with measles | hernia
  repair day case | laryngospasm on waking | End stage heart failure | ICD deactivated | wants to get to her
  granddaughter's wedding Saturday | pt coughed a lot | heads up | nurse already flushed 30 ml down it | Guten Tag |
  Sore throat last week | query jugular thrombus | Had a fit | CT head shows two ring lesions | had 6 units and 4 FFP
  | Prison healthcare | Hunger strike day 12 | Sending him out takes two escorts and the governor's signature | day 2
  | 20 vials ASV given so far | booked for a port removal under GA | put the history in | Hi I'm the nurse on 7 | bed
  12's xray is back and the doctor's in theatre | had pneumonia 6 wks ago | this is the f/u | feels fine | im a 3rd
  year | tender R ribs | 61M hypertensive | consultant thought there was something in the box | crp 280 | what we're
  worried about | hm the request says right | quiet at L base | GP here | 69 year old | preop film for a hip | egfr 28
  | the kidney function | ive circled something | post drain film | 22M tall | hes better | tubing was kinked | night
  nurse here | pt has a chest drain | its bubbling when he coughs | shes had 3 days of diuresis | copd and IHD | reg
  wants to give a litre stat | i uploaded a lateral | hes 78 | urea 11 | pen allergic | stroke pt | shes NBM | on
  naproxen for months | came in about his shoulder and I got a chest film almost by accident | Nearest scanner is 380
  km off and he won't go till shearing's done | Physio here | about to take bed 9 on the stairs | off her food | she's
  for ward-based care only | eGFR is 38 | pancreatitis day 6 | sore low on the left | She's 88 with advanced dementia
  and the family don't want a biopsy | NOF on tomorrow's list | loud ejection systolic murmur | with the murmur and
  the surgery in it | NP in urgent care | Seeing a gent with Parkinson's for chest physio | k/c/o DCMP with CKD | 2.5
  litres removed in SLED yesterday | RA pt | screening film before starting adalimumab | sodium 124 | I never saw a
  report | The ED note says 'bibasal infection' | clinic visit | It was the right | CBNAAT negative twice | Mine site
  medical | put the exposure in | cross covering | dont know this pt | I can hear crackles | Put my first chest tube
  in for two years | with the mechanism | SNF resident | being treated as a COPD flare | We were hoping to extubate
  this afternoon | its acrylic | no metal | hi im a 3rd year | sore on the right | doctor hasnt been up yet |
  creatinine is 160 | pre-op for hernia | Preparing a teaching session | they'll all get that | inr is 2.8 | treated
  for CAP 6 days | egfr 38 | contrast allergy | hes only 41 | incidental spot on a preemployment film | was 3 years
  ago | just checked | 3 months not years | 4 hr repeat | managed conservatively | he feels fine | creps both sides |
  2 days of lasix | missed 2 sessions | the old one was a PA i think | im the nurse on 7 | report says cardiomegaly |
  obs are all fine | his daughter is asking | hes 81 urea 9 | the allergy | I've marked a bit that looks streaky to me
  | I sent the side view too | Nearest scanner is a four hour drive | on naproxen | Good evening | He's had 3 days of
  IV Lasix | I'd have expected better | asked to see for sputum clearance | new AF | nobody seems to have followed it
  up | Preop film for a hernia repair | I can't find anything wrong with this | no radiologist about | COPD pt | it
  was done portable in the chair | 34 yo w/ lupus | crackles on the right | Deciding which way to turn him | what i
  told you at the start | hi im the nurse looking after bed 12 | he had a chest drain put in yesterday and just came
  back from xray | dr isnt answering the bleep | His CRP is 60 | I was planning abx and re-xray in 6 wks | eGFR 52 |
  no contrast allergy | 52 year old | she started ramipril in the spring | creps both bases | the kidneys and whats
  outstanding | I'm a 4th year student | my reg saw it too | hes 29 | film was only for a visa medical | now in clinic
  with fatigue | I want it before Thursday's MDT | dull at the base | 23M spontaneous ptx | one looks good | Mrs in
  side room 2 is 79 | shes allergic to penicillin | Follow-up film six weeks after a chest infection | cxr done as
  routine for NOF | theres a lateral uploaded too | she thinks she had an xray somewhere else 2 yrs ago | revising for
  osces | bed 12 post drain film | known IHD | he's 71 | I'm a 4th year | I drew round a bit that looks odd to me |
  Surveillance film | radiographer told me right | Nurse on 7B | Mrs K's xray is back | she's on 4L | Pre-op film for
  a hip | ecg sinus | retired joiner 76 | Staff nurse | final year | got a long case tomorrow | she's 61 | 44 and
  normally fit | 88F from a residential home | creatinine's gone 110 to 175 on the bumetanide | sats 98 | Lady of 54
  with shoulder blade pain | physio hasn't helped | drain in since tues for a spont ptx | ICU nurse | hes panicky |
  Well man | private health screen | joint pains | blood on urine dip | new loud murmur | cold knees | student nurse |
  just curious | came in with a UTI and someone did a chest film | he doesnt know yet | Asthmatic 22F | HF nurse
  specialist | incidental finding pre-hernia repair | Teaching the F1s at one | known dilated cardiomyopathy | here
  with palpitations | nurse on thoracics | drain's been off suction since 8 | 68M copd | someone left him on 10L |
  Chinese heritage | noting the discrepancy | ROSC after 12 min | alcoholic liver disease | plts 48 INR 1.9 | its 2
  hours into her second unit of blood | 20M student | drain for first ptx | keen to leave | dont want him bouncing
  back | OOH GP | 35F with palpitations and tingling fingers | had a film at the walk-in | she now mentions | trache
  pt | off legs | CRP 160 | no localising signs | pigtail went in for a ptx | effusion found by chance | 36M hotel
  plumber | flu A | needlephobic 18F | mum insisted on an xray | 63M bullous emphysema | ED put a drain in | egfr is
  fine | Practice nurse | Patient rang for his result | the GP is away | cocaine last night | ward sister here | Seen
  in rapid access clinic | sodium 122 | proximal weakness | transferred in with a drain | no paperwork | ran out of
  his tablets on holiday | boxed a spot on the lateral | over the spine | day 9 on the unit | mucky secretions |
  family meeting is tomorrow at 11 | drain placed in resus | beekeeper 58 | stung a dozen times this morning | wheeze
  settled after adrenaline | she had an ovarian cyst found last month and her tummy's swollen | egfr 74 | the CA125 is
  pending | night nurse on 7B | sats 93 on 4L | Retired piano tuner | ITU bed 4 | just turned back supine after 16h
  prone | P/F 18 and that he's on day 6 | loose stools | I've boxed a little round thing low on the left | drain went
  in an hour ago | my consultant reckons its old thickening from a pleurodesis | K 6.4 | he's very kyphotic and his
  chin is in the way | the delirium started after his catheter blocked | preg test neg | 41 years old | TSH came back
  over 100 | stroke unit | rheum clinic | about to start adalimumab | drain was clamped for transfer | big hiss | bp
  110 now | the clamp was on about 40 min | 81 care home | off her legs | temp 35.1 | has an advance plan saying no
  hospital if avoidable | he's phoning from Canada | she's the one who keeps saying she can't get a deep breath |
  tingly fingers | sats 100 | I'm building a quiz for the F2s | she declined a biopsy then | 89 and sharp as a tack |
  now wants to know where she stands | L subclavian | theres a line running down the left upper zone I dont like |
  ascites drained tues | INR 1.9 plts 54 | triage nurse | talking fine | She's had two courses of antibiotics and
  feels better | I drew round a wedge-y bit | creat 188 | drain day 5 | still bubbling | known emphysema | FEV1 38% |
  on home oxygen | he's a 24 year old rower | resting pulse 42 | for army entry | im only a student nurse | he's a
  retired plumber so pipes might help | on naproxen for gout | surgeons already aware | takes metformin | only 44 |
  her brother has liver trouble | incidental on a shoulder workup | lorry driver 55 | second unit of blood running |
  new murmur | she wants to self discharge | ive put a box on the bulge next to the aortic knuckle | no pain | bp
  equal both arms | came in about his toe | flu A pos | fetal movements normal | first dose oseltamivir given 14:10 |
  Drain removed at ten | This is the check film | 2 yrs on nitrofurantoin | velcro crackles | no sorry wrong patient |
  this is the pancreatitis | day 3 | double vision by evening and tires chewing steak | copy to neurology | hiccups
  for 9 days | nothing else | been on holiday eating salty stuff | BMI 52 | done sitting in a wheelchair | they live
  an hour from here with no car | CT guided | 1hr film | the ribs look smeared there | visa screening | she's got a
  long plait hanging over the left shoulder | time of film 03:42 | attends with back pain | loud systolic murmur | was
  fine last week | systolic 104 | Locum covering results | I don't know this patient | drain in | 600 out straight
  away | third time in a year and always on day one of her period | eating disorder unit | BMI 13 | routine film |
  thick secretions | temp 37.9 | won't breathe in for the pain | had lens surgery as a child | radiographer says the
  scanner's busy for 90 min | still knackered 7 weeks on | hospice nurse | it's a bank holiday | vignette says 30F
  with sore red shins | breath stinks | he's been in an open bay for four hours | asthmatic 35 | 4 nebs in | PICC
  placed for home antibiotics | he's 42 | lived in Ohio for years | stopped his septrin 2 months ago | there's a film
  from ten days ago loaded | pre-op for a knee | anaesthetist wanted it because of a murmur | there's a round thing
  behind the heart with a line across it | she was treated as a pulled muscle by us in January and there's now a
  complaint | VV ecmo day 11 | sweep down to 3 | heparin paused for a nosebleed | family updated | 45 builder | man
  flu by his own account | sats 98 afebrile | seropositive RA for 20 yrs | pt going to MRI with a chest drain in | I'm
  the escort | first trop 9 | hes just done it again in the waiting room | post intubation film | it was done semi
  sitting | i drew round something | he is going home tonight | maybe ive opened the wrong xray | the radiographer
  thought there might be something | anaesthetist came and sorted it | she feels loads better | pain settling | hoping
  to extubate | he's 3 litres negative | family are worried | pre employment film | going to the cardiac unit | im in
  a gp surgery | handover sheet says right | the films are eleven months apart | tube is 22 at the lips | drain is
  swinging nicely | drain went in at 2pm | drain placed yesterday | tube went in fine | day 6 ventilated | i have the
  drain kit ready | no swing issues | takes naproxen | one month later | we rolled her
displaced tube: >-
  the tube has come out a couple of centimetres | ett was at 22 now reads 26 | tube looks further out since the turn |
  she half pulled her tube out | the drain got caught on the bed rail | a side hole of the drain is showing at the
  skin | drain stitch has gone and it looks longer | he stood on the drain tubing | tube moved when we rolled him |
  air leaking round the cuff and he can vocalise | tapes came loose and the tube slid | one side stopped rising after
  the roll | the drain got pulled on transfer | tube marking has changed since handover | he coughed the tube half out
  | drain has worked its way out a few cm | tubing came apart from the bottle | drain disconnected for a minute
drain trouble: >-
  the water level isnt moving any more | nothing moving in the bottle | no swing since lunch | drain has gone quiet |
  no tidaling | column is static | drain output stopped suddenly | no swing no bubble | the tubing looks clotted |
  drain doesnt seem to be doing anything | not draining since midnight | fluid level doesnt move when he breathes |
  stopped bubbling all of a sudden | its stopped draining
bleeding: >-
  hb fell from 130 to 85 | haemoglobin is 20 down on this morning | drain has filled with fresh blood | 600 ml of
  blood in the drain in an hour | frank blood pouring into the bottle | bruising spreading over the flank and pale |
  dropped his hb overnight | bright red blood in the chest drain
