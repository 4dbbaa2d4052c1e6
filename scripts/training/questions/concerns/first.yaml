# Clauses of a history, by the concern that each describes. Model-written.
shock: >-
  cold and clammy | mottled to the knees | barely palpable pulse | can't get a pressure | cap refill 5 seconds | grey and sweaty | keeps fainting when sat up | started on metaraminol | not responding to fluid boluses | thready pulse | shut down peripherally | map in the 50s | just collapsed in the toilet | pressure is in his boots | lactate 6 and climbing
hypoxia: >-
  lips are blue | now on 15 litres | had to turn the oxygen up | went from 2 to 6 litres | can't keep her numbers up | on optiflow now | dusky looking | needing a reservoir mask | gas shows po2 of 6 | maxed out on the nasal cannula | drops when she walks | fio2 gone up overnight | oxygen keeps alarming
distress: >-
  more puffed than this morning | can't get words out | using accessory muscles | working really hard | tripoding | gone off suddenly | suddenly much worse | hard to rouse | only speaking single words | fighting for breath | news is 9 | getting exhausted | much worse in the last hour | met call just now | breathing is getting worse quickly | going downhill fast | looks peri arrest | acutely confused and agitated | breathing really fast
stridor: >-
  noisy breathing in | harsh noise from the throat | crowing sound when he inhales | can't swallow her saliva | throat closing up | tongue is swelling | high pitched noise on inspiration | voice muffled and dribbling | upper airway noise
major haemoptysis: >-
  brought out 200 ml fresh blood | filled a kidney dish with blood | coughing up cupfuls | blood pouring up the tube | mouthfuls of bright red blood | big clots coming up with each cough | half a bowl of blood just now | bleeding heavily from the airway
haemoptysis: >-
  red streaks in the hanky | rusty flecks in his phlegm | spots of red when he coughs | blood tinged expectoration | pink streaks in the spit | a bit of claret in the sputum | specks of blood on the tissue | streaky blood in the mornings
tearing pain: >-
  pain between the shoulder blades came on like a thunderclap | different pressures in each arm | sudden severe pain front to back | worst pain ever going through to the spine | pain moved from chest to back to belly | lost the left radial pulse | marfan with sudden pain | knife like pain into the back
oesophageal rupture: >-
  severe pain after throwing up | retched all night then agony behind the sternum | chest pain since the endoscopy | pain after oesophageal dilatation | vomited hard and felt something go | heaving then sudden chest pain | pain and crunching after a binge and vomiting
caval obstruction: >-
  neck veins up and face full | collar is tight and arms are swollen | head feels full when bending | veins standing out on the chest | plethoric face | eyelids puffy every morning with dilated neck veins | both arms and neck swollen | pemberton positive
acute abdomen: >-
  belly like a board | tummy is hard and very tender | rebound tenderness | sudden agonising stomach pain | distended and tender after the colonoscopy | lying still with awful belly pain | abdomen is tense and silent | surgeons think she's perforated
spreading air: >-
  feels like rice krispies under the skin | neck is puffing up and crunchy | eyes swollen shut with air | popping under my fingers around the drain | swelling round the drain site is spreading | voice gone squeaky and chest wall swelling | crackly over the collarbones
ventilator trouble: >-
  vent keeps alarming | tidal volumes have dropped | stiff to bag | pressures shot up after the turn | can't ventilate him | losing volumes | fighting the ventilator with high peaks | lost the co2 trace | pips in the 40s
trauma: >-
  came off a dirt bike | pinned against a rail by a steer | tackled at rugby | hit by a car | slipped in the bath onto his side | went over the handlebars | thrown from a horse | seatbelt bruising | beaten up last night | tripped and landed on the kerb | rolled the ute | knife to the chest | down a flight of stairs | had cpr | hit the steering wheel | elbowed in the ribs | found at the bottom of a ladder
procedure: >-
  subclavian went in an hour ago | three attempts at the neck line | just back from ct guided biopsy | had an interscalene block | new pacemaker this morning | we tapped it this afternoon | had acupuncture to the shoulder | port placed today | just had a bronch with biopsies | took 1.2 l off that side
surgery: >-
  day 2 after a laparotomy | day 4 post cabg | 3 wks out from bypass | had her gallbladder out monday | just back from theatre | valve done last week | day one after a whipple | bowel resection on tuesday | recovering from a hysterectomy | had his knee done | spinal fusion two days ago
chest pain: >-
  hurts to breathe in | sharp left sided pain | stabbing under the ribs on inspiration | tight band across the chest | heavy feeling behind the sternum | catches when she takes a breath | ache in the right side of the chest | pain on deep breathing | central crushing pain
clot risk: >-
  one leg bigger than the other | just off a 14 hour flight | bedbound for two weeks | in a plaster cast | takes hrt | factor v leiden | had a baby last week | previous clot in the leg | drove back from spain | on the combined pill | missed her clexane | tender hot calf
weight loss: >-
  clothes hanging off him | dropped two dress sizes | down a stone since christmas | wasting away | belt in three notches | off food and getting thin | weight falling off her | loss of weight and appetite | down 15 pounds unintentionally
hoarseness: >-
  voice has changed | croaky for two months | lost his voice weeks ago | husky voice | vocal cord palsy | gravelly voice since easter | bovine cough
apical signs: >-
  small pupil on one side | eyelid is drooping | pain down the inside of the arm | wasting of the hand muscles | shoulder pain and tingling little finger | doesn't sweat on one side of the face | weak grip and aching shoulder blade
recurrent infection: >-
  same patch was treated in march | third lot of antibiotics this year | keeps getting chest infections | never cleared after two courses | pneumonia in the same spot again | back again with the same thing | not shifting despite three antibiotics
immunosuppression: >-
  on long term pred | day 12 post induction | on adalimumab | takes tacrolimus | had a bone marrow graft | on infliximab for crohns | counts are flat | no spleen | on mycophenolate | aml on treatment | completed cycle 4 | on high dose steroids | myeloma on treatment | retroviral positive off treatment
tuberculosis risk: >-
  recently arrived from eritrea | brother had tb | was in prison last year | homeless and sleeping in hostels | drenching the sheets at night | on att since 7 weeks | positive quantiferon | old kochs | came from somalia last year | flatmate being treated for tuberculosis
aspiration risk: >-
  coughs on thin fluids | food goes down the wrong way | vomited while drowsy | failed the swallow test | on thickened fluids since the stroke | found in his vomit | splutters at mealtimes | feed came back up | gurgly after drinking
foreign body: >-
  lost her denture at lunch | tooth went missing at intubation | inhaled a peanut | pen cap went down | a crown came off at the dentist and vanished | thinks a bone is stuck | had a pin in her mouth and gasped
injecting: >-
  he injects drugs | uses heroin | track marks on both arms | groin injector | staph in the blood cultures | new murmur and splinters | infected dialysis line | shoots up
fever: >-
  burning up | hot and shivery | chills and sweats | running a temperature | temps all week | shaking chills | high temp overnight | keeps having temperatures
fluid retention: >-
  sleeps in a chair | up 9 lb since the holidays | four pillows at night | we held her water tablet | missed dialysis twice | ran out of furosemide | 5 litres positive | legs like tree trunks | wakes up gasping at night | shoes don't fit | gained 4 kg this week | had 3 litres of saline | ankles up
breathlessness: >-
  puffed on the stairs | can't get a full breath | out of breath walking to the shop | has to stop on hills | getting slower on her walks | doe | wheezy and tight | reduced exercise tolerance | short winded for months | runs out of puff
cough: >-
  hacking for weeks | bringing up green phlegm | chesty | productive of yellow sputum | tickle that won't go | barking all night | lots of secretions
smoking: >-
  20 a day for 40 years | rollies since school | gave up fags last year | two packs daily | heavy tobacco use | on the cigs | hookah daily | chain smoker
cancer: >-
  had a kidney out for a tumour | breast lump removed with radiotherapy | on osimertinib | on pembro | under oncology | hemicolectomy for dukes c | on tamoxifen | had a mole cut out that was malignant | myeloma | ca cervix | hodgkins as a teenager | metastatic prostate | in remission for 3 years | head and neck scc | stage 4 disease | seminoma
dust: >-
  cut stone benchtops for ten years | worked down the pit | keeps budgies | quarry worker | farmer with mouldy hay | foundry for 30 years | tunnelling work | gold mines | grinds concrete
asbestos: >-
  worked in the dockyards | stripped boilers | pipe fitter in the navy | did insulation in the 70s | washed her husband's dusty overalls | demolition of old buildings | brake linings mechanic | cut fibro sheets
anticoagulation: >-
  on blood thinners | inr is 4 | on treatment dose clexane | heparin drip running | takes acitrom | on coumadin | just been thrombolysed
air travel: >-
  has a flight on saturday | being flown out in an hour | going by helicopter | wants to go on holiday by plane | is a commercial diver | retrieval by air | she's cabin crew
none: >-
  34f | 72 year old man | gp here | night nurse on ward 7 | bed 12 | i'm a third year student | otherwise well | feels fine | obs stable | comfortable at rest | eating and drinking | hes better | tubing was kinked | diabetic | hypertension | copd | asthma | af | ihd | ckd 3 | dementia | parkinsons | rheumatoid arthritis | on ramipril | on amlodipine | pen allergic | contrast allergy | egfr 38 | crp 280 | trop neg | sodium 124 | wcc 14 | urea 11 | lives alone | nursing home resident | family are worried | for ward based care | dnacpr in place | nearest scanner is 380 km off | the doctor's in theatre | radiology is closed | about to take him on the stairs | pre op film for a hip | visa medical | routine check | for theatre tomorrow | on tomorrow's list | new admission | cross covering | don't know this patient | i uploaded both views | marked a patch | the request says right | my reg thinks it's fine | consultant wants an answer | for teaching | keep it short | she's nbm | has a chest drain | drain is swinging | ng just placed | crackles at the left base | quiet at both bases | dull to percussion | loud murmur | wheeze | day 6 pancreatitis | on co amoxiclav | had 3 days of diuresis | 2.5 litres removed yesterday | improving on antibiotics | weaning well | hoping to extubate | off oxygen now | back to baseline | mobilising | wants to go home | tall and thin | obese | retired teacher | works in an office | shearer | plays football | came in about his shoulder | back pain | headache | uti | cellulitis | constipated | anxious | drinks a bit | vegetarian | had pneumonia 6 weeks ago | this is the follow up | heart failure | known effusion | previous pneumothorax | stroke last year | had a cold | daughter is a nurse | speaks little english | screening before starting treatment | i never saw a report | she's usually right | hard to believe | i'm not convinced | sorry my mistake | that's helpful | ok | clinic visit | seen in urgent care | transferred from another hospital | echo last year was good | ecg shows sinus rhythm | bloods pending | cultures sent | chest sounds clear | looks well | pain has settled | breathing is easier | temperature has come down | weight is steady | swallow is safe | voice is fine | good sats on air | blood pressure is good | walking the ward | sleeping now | day 4 on the unit | she's 88 | frail | hip fracture awaiting surgery | cataract list | kidney stones | on insulin | hypothyroid | on inhalers | it was the right side | film is from this morning | the old one is from last year | i drew a box | for the students | teaching at 2 | ward round in ten minutes | handing over soon | it's 3am | he won't go till harvest is done | refuses admission | mum had breast cancer | father died of a heart attack | works as a nurse | came by ambulance | in resus | in the waiting room | on the stroke unit | tired | off her food | a bit muddled at baseline | itchy rash | reflux | sore throat | runny nose | palpitations last year | pacemaker since 2015 | cabg in 2009 | appendix out as a child
