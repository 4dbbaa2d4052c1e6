# More clauses of the messages in ../messages. Model-written and model-labelled.
cancer: >-
  she had a kidney out for cancer six years back | thyroid cancer follow up | lymphoma in remission | 64F on
  pembrolizumab | 3 cycles BEP done | Known myeloma | tracheal ca w stent | She had radiotherapy to that breast in
  2009 | she's due cycle 4 today | she's on tamoxifen
trauma: >-
  rib fractures from Sunday | seatbelt bruise | stab L 5th ics | unrestrained driver 60mph | 92F fall | rugby tackle |
  blast inj | sternal pain post airbag | tender over left lower ribs | tender left lower ribs | tender R lower ribs
procedure: >-
  R IJ just gone in | new pacemaker this morning | lung biopsy 2 hours ago routine check | vascath left IJ | ICD
  fitted today | new tunnelled line | just sited one via R basilic | dual chamber PPM this morning | L IJ line | lung
  biopsy 2h ago | interscalene block this am | line went in this afternoon | we had a couple of goes at the subclavian
  | acupuncture yesterday | acupuncture to traps yday | bed 14 has just had a litre tapped and says he feels funny
asbestos: >-
  he fitted boilers on submarines
immunosuppression: >-
  Polymyalgia on 15mg pred | off arvs | on a JAK inhibitor | She's lost 5cm in height and is on long-term pred
aspiration risk: >-
  he vomited on induction | stroke unit nurse he's gurgly after lunch | found in vomit | failed his swallow test | he
  spluttered on his tea an hour before this | he vomited during insertion | She had a GA section and vomited on waking
dust: >-
  cuts quartz worktops | mouldy hay | Retired welder
fluid retention: >-
  she ran out of her water tablets a week ago | dialysis pt missed two sessions | she's had 4 litres of saline since
  yesterday | Gained 2kg in 2 days | puffy everywhere | 7 litres positive | JVP's up to her earlobe and legs are
  weeping | gained 6kg | he does sleep on 4 pillows come to think of it | His water tablet was stopped on the acute
  ward and never restarted | We began refeeding on Wednesday and her ankles have swollen | had 3L saline since yday
  for aki | had 3L saline since lunch for AKI
chest pain: >-
  lanky 19yo sudden pain playing xbox | lupus flare sharp pain leaning back | chest ache | sharp left pain | chest and
  neck pain | pain is low on the left and into her shoulder | retrosternal pain | sharp pain | sharp R sided pain on
  breathing in | sharp R sided pain breathing in | dull ache that side for months | pop in chest at gym
hoarseness: >-
  she's lost her voice as well now
apical signs: >-
  his hand's wasting on that side
shock: >-
  tummy's hard and he's grey | she sat up and went grey | hes pale and sweaty
distress: >-
  NEWS has jumped to 9 | sudden worsening | she says she can't catch her breath | using accessory muscles | he was
  fine at the 2am obs and now he's bolt upright and gurgling | She's barely rousable now | co2 9.8 ph 7.21 | asthmatic
  peak flow 45 percent | PEF 30% | FVC has fallen to 1.1 litres since lunch
hypoxia: >-
  HCA said he looked blue | He's on 80% | PF ratio 9 | gases worse after turning
weight loss: >-
  thin as a rake | clothes getting loose
tuberculosis risk: >-
  visited family in Pakistan for four months | Her husband has just been diagnosed with TB | moved from Eritrea last
  year | grew up in Bangladesh
fever: >-
  swinging temps | temp and rattly | now 39 degrees
cough: >-
  he's still hacking away | green sputum
no response: >-
  CRP up from 140 to 290 | crp 180 to 260
recurrent infection: >-
  third time in the same lobe in a year | three courses of antibiotics this winter | 2 courses abx | that's after two
  antibiotic courses
foreign body: >-
  fish bone stuck feeling since lunch | button battery??
injecting: >-
  3 of 3 cultures growing staph
ventilator trouble: >-
  hard to pass suction | no capnography trace now | etco2 falling
clot risk: >-
  in a boot 3 weeks | day 5 post TKR | wells 6 | IVF last week
haemoptysis: >-
  She did mention blood on her hanky twice
tearing pain: >-
  BP 190/100 right arm 150/80 left | R arm pressure is 30 lower than L | BP 190 R arm 150 L | now says pain went to
  his jaw then legs
oesophageal rupture: >-
  vomited all night after a binge
acute abdomen: >-
  belly's now distended and tender | he had a colonoscopy this morning and his tummy's like a board
surgery: >-
  day 1 after a whipple shallow breathing temp 37.9 | oesophagectomy day 5 | bariatric day 1 | femur nailed yesterday
  | lobectomy day 2 | CABG day 1 | oesophagectomy D4 | day 1 after a lap chole | he's post VATS | R pneumonectomy 3
  wks ago | thyroidectomy this afternoon
air travel: >-
  needs helicopter transfer | shes cabin crew
fluid sampled: >-
  protein 48 | LDH 900 | pH 7.1 | third tap in two months | 1.5 litres off | 1.8L out in 40 min | ph 7.05 on tap | got
  2.5L out and still coming | protein 44 | LDH 610 | pleural glucose is sky high
feeding tube: >-
  couldn't get an aspirate | feed's already been running an hour | Feed ran for two hours | cant get an aspirate
displaced tube: >-
  just repositioned him and the tube's at 20 not 23 | theres a hissing from under the dressing | it's 26 at the teeth
  | the xray is from before it slipped
drain trouble: >-
  nothing draining
bleeding: >-
  the drain's put out 400 of fresh blood this hour
heart attack: >-
  ecg ant STE | indigestion and sweating | ecg shows new t wave inversion | trop has doubled | anterior st changes on
  the ecg | pain going into the jaw and he's sweaty | heavy central pain down the left arm | new lbbb with pain |
  inferior changes on the 12 lead | elephant sitting on his chest
neurological signs: >-
  he's got a headache and doesnt like the lights on | legs are tingling now | gcs 13 | she cant move her right side |
  face has drooped | new back pain and cant feel his feet | legs keep giving way and hes in retention | just had a
  funny shaking episode and bit his tongue | speech has gone garbled | worst headache of her life | one pupil is
  bigger | new weakness in both legs
smoking: >-
  lifelong roll-ups | rollups since he was 14
none: >-
  weight 64kg creat 58 | his teeth are awful | sats 93 resps 24 | he's in side room 3 | im a third year | he takes
  metformin | curb is 1 and lives with his wife | my consultant thought it was nothing | preop for a lap chole no
  chest symptoms | shes 3 kilos down since then | hes comfortable on air | bmi is 44 | it percusses fine | inr 1.9
  plts 52 | the back row wont see that | no time for bloods | old film is from 2018 | it was done on the trolley | ive
  boxed a spot by the left clavicle | drain clamped since 6am | her gas transfer has dropped | want to show the
  students a dry version | K is 6.4 | visa medical asymptomatic | family meeting at 3 | osce tomorrow | shes got creps
  on the left | drain in 600ml out bp better | bnp was only 90 | shes very anxious | second pneumothorax this year
  drain day 4 still bubbling | sodium 121 as well | performance status 2 lives alone | cat on keyboard working from
  home | hes had hiccups for 3 weeks | urine output tailing off | im making a spot the lesion quiz | anaphylaxis to
  penicillin | hes a competitive rower no symptoms | pancreatitis day 4 crp 310 | young woman red lumps on shins sore
  ankles | shes 91 and doesnt want scans | news is 6 | hes nil by mouth from 2100 | amiodarone baseline film | found
  on the floor long lie ck 9000 | no known heart problems | procalcitonin low and nt probnp 8400 | holiday booked in
  10 days | empyema drain in since friday output 20ml | crp falling afebrile 48h | egfr 31 pls say that | drain out an
  hour ago | hes only 26 | incidental on a shoulder xray so we did a chest | he doesnt know yet and is coming in at 4
  | she wants to stay out of hospital | locum covering no idea why this was requested | urine dip also negative | her
  parkinsons meds are 2 hours late | last dose yesterday 8am | for teaching | 23M spontaneous | it's stopped bubbling
  | film done in ED | nobody's looked at it | on 28% venturi | quick one | ITU bed 4 morning film | creatinine's gone
  110 to 168 | resp ward | BP 118/74 | He's on ramipril | PICC just placed for long term abx | CAP on day 3 of co-amox
  | known ulcer | bHCG negative | first on the list | temp 37.8 | can't get a history | she wouldn't keep still | post
  take | boss is two beds away | student here | ALP 400 | medically fit | awaiting package of care | coughed a bit at
  breakfast | alcohol withdrawal | I want to use positive pressure | scopes normal | flu A positive | was improving |
  chest drain on suction | she's had it biopsied before | looking for a trigger | MRI want to know before they'll take
  him | he feels no different | I've boxed the right hilum | looks chunky to me | sats 97 | eating and drinking |
  pharmacy won't release the infliximab without a CXR | wrong patient before | this is the right one | scrap that |
  hickman line | he can stand with one | cardiac ward | nurse in charge | WHO 1 | FEV1 62% | gastro ward | variceal
  bleed | panic attack probably | tingling fingers | fast AF | back pain | radiology phoned about an alert on this and
  I missed the call | patient went home yesterday | starting clozapine | psych wanted a baseline | albumin 14 |
  learning disability | carers say not himself | talc pleurodesis yesterday | before I bleep anyone | ACS treated |
  about to load with ticagrelor | six week post pneumonia film | outlier on gynae | ovarian mass | CA125 is 1200 | not
  taking deep breaths | gel nails | TAVI workup | he's so much better in himself | bronch and lavage at 11 | coroner's
  referral | I need to describe his last film | AKI 3 | want to give another bolus | end stage HF | fourth admission
  this year | hit the locker | proned overnight | just turned back | day 4 | she does get awful reflux | pneumothorax
  managed conservatively | back for his 1 week check | put that in | cellulitis admission | CXR done for no good
  reason | echo last month was normal | chasing films from the day list | last one | 63M bus driver | twisted ankle |
  88F from home | found an old film | added it | ward nurse | drain patient | bay 2 | marathon runner | passed 3
  litres | repeat film loaded | clerked this lady myself | reg says she has rheumatoid | ICU night | surgery patient |
  calcium came back 3.2 | two hours on | viral last week | has a DNACPR | brittle asthma | third neb | CO2 has
  normalised | no mask | no better | drain inserted 20 mins ago | prior's uploaded now | army medical | admits a
  collapsed lung aged 15 | day 4 post MI | boxed a smudge | it's exactly where she hurts | wife says he had a lung
  removed | name on it isn't my patient's | lung function is restrictive | trache day 12 | failed his breathing trial
  again | for a tutorial | four hours later | second film | drinks a bottle of vodka daily | lab just rang | BNP 1100
  | ultrasound shows septations | platelets 140 | INR 1.2 | had bad chickenpox as an adult | post ERCP | white count
  22 | old CT mentions bullae | he's self discharging | haematocrit 52 | tracheal aspirate grew pseudomonas | her
  sister died of lung cancer at 50 | cut down | no bubbling for 24 hours | Hajj returnee | had camel contact | the
  consultant's going to quiz me | low speed shunt | runs of ectopics on the monitor | fluid bolus given | now wheezy |
  aortic stenosis | just seen in the notes | he's declining all treatment | allergic to penicillin and macrolides |
  hiccuping with every beat | grandad of a colleague | bit wheezy | petechiae in his armpits | same on a 2015 film
  apparently | two hours away | murmur found at preassessment | he's got a skin tag there | thyroglobulin has tripled
  | refusing admission | cares for his wife | pain settled | bloods fine | peritoneal dialysis | CT confirms it |
  awake now | 97 on air | CVP trace looks arterial | spinal injury | new film | six hours on | left one hasn't shifted
  with diuretics | collapsed lung with each period | she says | known endometriosis | measles contact | he's 35 | no
  risk factors | flown home from Nepal | walking sats now 96 | bedbound now | wants to be home | hoist transfer | Lady
  in for her asthma review had this done last week | 2nd year | first go at this | I boxed a white blob next to the
  heart | Platelets are 520 | agency nurse | not used to chest drains | crackles right side | student nurse on
  placement | I put a box on what I think is the pneumothorax | nursing home RGN | resident came back from A&E with no
  paperwork | I'm the only trained on tonight | I've ringed a dot near the left nipple line | HF specialist nurse |
  home visit tomorrow | patient's asking me directly and I'm just the student | Minor injuries | Care coordinator
  flagged this result | boxed the dark patch under the left diaphragm | He wants to hear that so he can carry on |
  I've highlighted the right apex | it looks denser than the left | drain came out this morning | he wants to go |
  District nurse | I drain his indwelling catheter | only got 25ml three times running | my tutor says there's a
  nodule on here and I've boxed my guess | The crackles are very fine | recovery nurse | worried after a friend died |
  paramedic student | normal film in January | this is June's | Marked the left costophrenic angle | mental health
  ward RMN | pt on olanzapine | we've no piped oxygen | ward round in 5 and I'm presenting | new rib pain | night
  shift | Tall lad | Marfan's in the family | stroke rehab nurse | elective student | rural hospital | no CT here |
  discharge lounge | transport's booked for 2 | Long covid clinic | I boxed the drain tip I think | Out of hours GP |
  film's from yesterday | Started on a gliptin | Pneumonia in April | feels completely well | dialysis unit nurse |
  Shoulder pain for months | physio not helping | radiography student here | The patient drew this box herself on the
  portal image and is frightened | surgical ward nurse | vaguely unwell | school nurse | 17yo boarder | The locum
  coded it as abnormal | CCU nurse | on a furosemide infusion since Tuesday | Sodium 126 | looking for a cause | She's
  also on sertraline and indapamide | occupational health nurse | new starter from overseas | mobile X-ray at the home
  | Her plan says no hospital | I marked two places but only one box shows | pre-op clinic nurse | BMI 48 | sats 93 |
  doing a case report | resp ward nurse | relative has photographed the screen and googled it | newly qualified |
  first ICU shift | GP trainee | debrief in ten minutes | I told a patient this was normal | pigtail went in at 0600
  for a spontaneous ptx | picc nurse here | she says she can hear whooshing in her ear when i flush | creatinine 88 |
  making a quiz for the F1s | CVP 19 | hes driving in | treated for LLL pneumonia in Jan | back for his check film |
  boxed a round thing low on the left | ward 7 staff nurse | yr 5 student | never read a lateral | indwelling pleural
  catheter | district nurses getting only 20ml | no anticoag | trache changed an hour ago | old films always look
  awful | CRP 12 | clamp trial 4 hrs | cycle 5 was ten days ago | supine again now | 47M alcohol excess | prior is 9
  days old | He can stand with a frame | hca asked me to check | now 40 | fine creps | two drains on the right after
  decortication | Visa medical | no complaints | circled the hazy patch | IABP in since 3am | seldinger for effusion |
  going to theatre at 2 | portacath wont aspirate | stings on flushing | i want to test my student | he lives alone |
  50 miles away | Her arms were down | on VV ecmo | flows chattering | wife wants to see what a healthy version would
  look like | drain in 5 days | lung wont come up | second episode | both during her period | I think I loaded them in
  the wrong order | The one with the sternal wires is today's | extubated at noon | marked a density on the side view
  | over the heart | upper GI consultant aware | routine surveillance | first shift here | subclavian cvc just out |
  talc yesterday | drain put out 90ml in 24h | withdrawn 3cm | this is the repeat | fluid seemed to vanish after
  diuretics but now theres an oval lump | Care home round | She doesn't want hospital | swan ganz floated this pm |
  The CT in 2022 mentioned a 4 mm one | post bronch valves for emphysema | peg pt | peg only went in on thursday |
  belly soft | Eosinophils 3.4 | temp pacing wire | losing capture | no old films on our system | shes from out of
  area | found one | uploading now | wrong window | oesophageal stent last month | cant swallow again | drain removed
  at 11 | this is the check | LVAD pt | resus 2 | sbp 210 | from Hong Kong | 19M coke last nite | trop neg x2 |
  lactate 3.6 | hcg neg | urine clean | shes slumped | told all clear | barely symptomatic | noting my reservation |
  lungs sound dry | here for ankle # | COHb 18 | curb 0 | obs ok | looks well now | 2h on | T 33 | BP 165/105 |
  Calcium 3.2 | whiteout L | sho already has the drain kit open | 28F drain in by me 10 min ago | 8cm at skin |
  Professional rower | on 2nd unit of blood | jvp flat | Medicolegal review | nbm since 7 | trop pending | tense
  ascites | inr 2.1 plts 48 | painful wrists | flu A +ve | day 6 | better then worse | wcc 1.9 | a poor traveller |
  long lie | cfs 8 | asa OD | level 720 | returned from hajj | AF 160 | No contrast | kidneys are poor | 2x adrenaline
  | hickman pt | Outside film | reported as sarcoid | Ankles painful | red lumps on shins | wont move R arm | she came
  w a uti | no resp sx | Amiodarone four years | BNP is 90 | 3 pts | this is the worst | day three | pulmonary
  arterial and venous phases | bmi 55 | film is awful | hiccups 3 wks | sore throat last wk | walk in | no sx | hb 92
  | melaena last month | pancreatitis d2 | SCJ pain | naloxone 20 min ago | hes trying to self discharge | f2 called
  this normal and sent her home | new diagnosis | TMs ruptured | 66F shoulder xr caught something | got a cxr | shes v
  anxious | pneumonia per paramedics | creps R base | murphys +ve now i think of it | Consultant calibration exercise
  | severe MR | shadowing only RUZ | crp 6 | LD adult | carer unsure | dc'd 48h ago w CAP | just back frm a spa hotel
  | marathon finisher | Na 121 | Thyroid storm | Asked to see Mr in bay C | Portable's just come through | That's the
  side he's been lying on all day | Nurse has just redone his temp | chasing a film from the jobs list | dont know the
  patient | found the notes | it was done for a temp of 37.9 two nights ago | well since | She's 69 | needs a hoist |
  on 2 litres | I'm in charge on nights and we've had a man moved to us with a drain and no handover | You said left |
  yes that's where the bottle is | 72M admitted with a stroke | ugh ok so its new | he's got expressive dysphasia but
  understands | about to see him | she's only in with cellulitis | Family are on their way in and will want an update
  | discharge is waiting on this xray and transport's booked for 3 | On my respiratory block and the reg is going to
  quiz me | I've put a square over what the SHO was worried about | his parkinsons meds were due an hour ago | It was
  taken lying flat | as it happens | gynae ward | egg collection 5 days ago | no i didnt think so either | psych ward
  | we dont see many of these | on clozapine | His drain's been bubbling away all shift | Just noticed the bottle's
  been put up on his locker | Results inbox | patient I've never met | bnp's back actually | Consultant wants a
  picture for grand round | ICU bed 3 | morning film | He was on a PEEP of 14 then and 8 now | with that caveat |
  palliative pt | she's said no more needles | I thought I saw a line at the top on the right | 61M here for a toe
  amputation | theatre is thursday | Outlier on ortho | nobody's looked at her film since Friday | She's had no
  antibiotics at all | Day 9 in hospital | Ward pharmacist here | He's on day 7 of IV tazocin for "HAP" | pt wants to
  see his own xray | 48F on the renal ward | she's due dialysis at 7 | never been diagnosed | I see | you can't judge
  those | haem ward | platelets 14 | We've been asked to step him down from HDU | target weight 81 kg | im a student
  nurse | Reg says tap the right | consent form says left | alcohol detox day 2 | the stent in June | hadnt thought of
  that | Two films | before and after the drain | covering the stroke unit | theres a bag of saline running at 250 an
  hour | doctor says 20 minutes | she's at another sick one | cardiology ward | 10 days after an MI | I've got to
  present this at board round in five minutes | gentleman with dementia | wouldnt keep still | Her fingers are
  tingling too | her hand cramped with the BP cuff | dressing's on | xray done | Home visit yesterday | sent her up
  for a film | ive drawn round the bit under the right lung | oncology day unit | just want a second pair of eyes | i
  think its normal | i'd put "CXR NAD" | Trache patient | needing more suction | No temperature and white count's 8 |
  crohns flare | about to get infliximab | it takes 4 days to come back here and he's getting worse | Her husband
  overheard "shadow" on the round and is very upset | Spinal unit | I've attached Monday's | for the nurses' study day
  | week of diarrhoea | we want to give lots of fluid | you say the heart's large | was only sent home on tuesday |
  turns out he never collected the antibiotics | He's on the list for a drain at 4 | He has had three days of
  bumetanide | to be fair | night 3 of 4 | brain not working | in with a PR bleed | nurse wants to know if he can
  drink | The formal report says clear lungs but you've flagged something | chart says 22 | film was part of the
  screen | just asked | Rehab ward | he's just not progressing with physio | New admission from the hostel | He's in a
  six-bedded bay | It'd mean swapping out my only side room | ive got the lateral up as well | very frail | day 5 |
  That's what I feared | surgeon's scrubbed | ive left a message | bp 92/60 now | 40F lupus | on the rheum ward | INR
  1.1 today | I think this might be the wrong patient's film | Mine hasn't got one | weekend review | plan just says
  "CXR ?better ?home" | left shoulder pain | He's refusing his oxygen and wants to go out for a cigarette | urology
  ward | it was an upper pole puncture on the right | Eating disorders unit | everything i told you | hi im the nurse
  looking after bed 9 | drain went in at 2pm | the fluids | creps L base | shes 71 | urea 9 | not confused | bp ok |
  Post intubation film | Pre-op for a hip replacement | I've drawn round something | he's only 44 | eGFR 74 no
  allergies | Have a look at the lateral too | Well from the frontal alone then | maybe ive opened the wrong xray |
  Day 4 of diuresis | just checking | still bubbling on day 3 | Night nurse on ITU | xray was before the roll | It's
  for a pre-biologic screen | 76F known copd | Radiographer thought there might be a nodule where I've marked | 88F
  from nursing home | takes naproxen | it was done semi sitting | surgeons will ask if its a pneumonia | this is the
  post procedure film | Six week follow-up after pneumonia | I've uploaded a lateral as well | ecg normal obs normal
  pain settling | The films are about eleven months apart | i always mix them up | The last report said borderline
  cardiomegaly | night sho says theres a right sided effusion | the handover sheet definitely says right | took it
  this morning | daughter is asking about mums xray and the doctors are all busy | incidental finding on a
  pre-employment film apparently | she has RA | feels well | shes scared about the radiation | hoping to extubate |
  he's 3 litres negative | he's going to the cardiac unit | sodium is 122 | shes going home tonight | surgeons want a
  cxr before ct | keep it short | hes just done it again in the waiting room | im in a gp surgery | better now | MI 2
  yrs ago | pt was supine | Pt is asking me what the shadow on his xray is | im only the ward nurse | reg wants her
  home w naproxen | he's 76 | hes just back from xray after his drain | dr is in theatre | 68 year old | I was minded
  to treat and repeat in six weeks | his eGFR is 38 | hes on 40 od at home | I've put a box round a bit that looks
  streaky to me | we've taken 2 litres off him | It's a portable | the fluid balance I mentioned | Given her history |
  put all that in | Known AF | anterior MI in 2019 | i uploaded a lateral too | notes say the drain went in on the
  left | flag that mismatch | no chest sx | i want to see the two side by side | her daughter is asking me if its
  cancer | he didnt take much of a breath | He's starting adalimumab next month | new to itu | xray was 2 hrs ago |
  anaesthetist came and sorted it | My colleague thought the right hilum was bulky | it's for our registrar tutorial |
  I'd rather try antibiotics first | eGFR 41 | on metformin | 82M from care home | crackles were on the right | day 3
  vent | 6 week follow up after a chest infection | he's 61 | 3rd year student | radiology wont scan with a normal cxr
  | i cant see the edge | just todays then | pt asking me if its cancer | the blood thinner | Known COPD | well
  otherwise | ah thought id uploaded it | hes 45
