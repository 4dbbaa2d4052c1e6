# Sentences such as a model writes as the tutor's voice. Model-written and model-labelled, without sight of the code.
claim: >-
  A shallow rim of air runs down the side of his left lung. |
  The lead takes an odd path down the left of the mediastinum. |
  Both costophrenic angles are clear and deep. |
  Her right hilum is denser and lower than its partner. |
  The thickening wraps right around the lung like a rind. |
  Just below it, a second patch is starting to form. |
  The gullet is hugely widened and full of old food. |
  His sternal wires are all intact and neatly lined up. |
  We can't see any spread to the other lung. |
  The balloon pump marker sits just under the aortic knuckle. |
  The tubing has a tight kink where it passes under the first rib. |
  Just behind the heart, a loop of bowel has found its way into the chest. |
  There's a small pneumothorax at the right apex. |
  Her left costophrenic angle is blunted by a little fluid. |
  The mass measures about four centimetres across. |
  Its outer edge is spiky, with strands running out to the pleura. |
  The line comes in from the left and crosses the midline before turning down. |
  His lungs are otherwise clear. |
  No rib fracture is visible. |
  The heart is enlarged, even allowing for the projection. |
  You were right that the trachea is pushed to the left. |
  What you took for a nodule is her nipple. |
  The feeding tube dives down the right main bronchus and ends in the lower lobe. |
  A thin crescent of gas sits under the right dome. |
  Both hila are bulky and lobulated. |
  The horizontal fissure has been hauled up towards the apex. |
  Nothing is hiding behind the heart. |
  The tip sits barely a centimetre above the carina. |
  It's easy to miss, but the left sixth rib is broken at the back. |
  The fluid reaches roughly halfway up his chest. |
  Beyond that fine line, the lung markings simply stop. |
  The right heart border has melted into the consolidation. |
  Her pacemaker has two leads, and both end where they should. |
  The third sternal wire from the top has snapped. |
  That dense triangle is the collapsed left lower lobe. |
  The mediastinum hasn't budged at all. |
  Dark branching airways run right through the white patch. |
  He has had his right lung removed. |
  The drain curls upwards and stops just short of the apex. |
  One of the side holes has ended up outside the ribs. |
  Little horizontal lines are stacked along both bases. |
  The cavity has a thick, lumpy wall and a fluid level. |
  Her left breast shadow is missing, which is why that side looks darker. |
  The aorta is unfolded but not dilated. |
  Air has tracked up into the soft tissues of his neck. |
  Usually the right dome is higher, but hers is the other way round. |
  The diaphragms are flat and the lungs are far too big. |
  A second, smaller deposit lurks beneath the left clavicle. |
  Chalky plaques run along both domes. |
  This is a normal film, with nothing to report. |
  The catheter heads north into the jugular instead of towards the heart. |
  All that haze around the hila is oedema. |
  The opacity stops dead at the fissure. |
  She is turned a little to the right, which exaggerates the hilum. |
  There's no sign of free air. |
  The coin is lodged in the upper oesophagus, face on to us. |
  Compared with last year, the nodule has doubled in size. |
  The bones look intact throughout. |
  Most of the left lung has shrunk down to a fist beside the hilum. |
  His stomach bubble is on the right, along with his heart. |
  Countless tiny dots pepper both lungs from top to bottom. |
  The shadow you circled lies in the lingula. |
  Good spot, the outer end of the clavicle is indeed fractured. |
  The upper zones are scarred, and the hila have been drawn up. |
  It doubles back on itself in the oesophagus and points at the throat. |
  The angle on the other side stays perfectly sharp. |
  A veil hangs over the whole of the left lung. |
  The back of the second rib has been eaten away. |
  Her heart has a rounded, flask-like outline. |
  A few surgical clips sit in the right armpit. |
  The lesion is smooth, round and calcified in the centre. |
  Where you marked, there are only overlapping vessels. |
  The ventricular lead has pulled back into the atrium. |
  He took a shallow breath, so the bases look crowded. |
  The effusion is bigger on the right than on the left. |
  A sliver of air outlines the left side of the heart. |
  The port sits on the right chest wall, with its tubing running over the clavicle. |
  I'm afraid the whiteness at the base is pneumonia rather than fluid. |
  The top of the mediastinum is wider than it ought to be. |
  You can follow the left diaphragm all the way to the spine, so that lobe is aerated. |
  The breathing tube has slipped into the right side, and the left lung has gone down. |
  Fine netting covers both lower zones, worst at the edges. |
  The right shoulder is out of its socket. |
  That curved line is just a fold of his skin. |
  Neither apex shows anything suspicious. |
  The swelling above the aortic arch nudges her windpipe aside. |
  A metal valve projects over the middle of the heart. |
  Her upper lobe veins are plumper than the lower ones. |
  The lump makes a gentle slope with the chest wall and arises from the pleura. |
  Further down, the tube passes the diaphragm and rests in the stomach. |
  The left sulcus plunges much deeper than the right. |
  Three neighbouring ribs are each broken in two places. |
  There isn't any volume loss to go with it. |
  The abnormality was tucked behind the right first rib all along. |
  A large bulla takes up the top third of that lung. |
  The ring shadows at his left base are dilated airways. |
  Sorry, I misspoke, the collapse is on the left. |
  The heart size is within normal limits. |
  That level is ruler straight because she has both air and fluid in the pleural space. |
  The stent runs from the mid oesophagus to just below the diaphragm. |
  His spine curves gently to the right. |
  The patch is about the size of a plum and fades at its margins. |
  As the report says, the consolidation involves both lower lobes. |
  A fragment of guidewire has been left in the vena cava. |
  The lung has come back up since the drain went in. |
  You can see an extra rib sprouting from her lowest neck vertebra. |
  The nodes are confined to the right side of the trachea. |
  No lines or tubes are present. |
  The colon has slipped in between his liver and diaphragm. |
  Fluid has crept into the fissure and made a lens shape. |
  The hilar vessels show through it, so it isn't sitting at the hilum. |
  The PICC stops short, out in the axillary vein. |
  One of the mid thoracic vertebrae has lost half its height. |
  Her symptoms come from that collapsed middle lobe. |
  A band of atelectasis lies just above the left dome. |
  What looks like a big heart is mostly a pad of fat. |
  The whole right side is white, and the heart has been shoved away from it. |
  Inside the old cavity sits a ball with a rim of air over it. |
  The pulmonary arteries are large centrally and dwindle quickly. |
  The tracheostomy is nicely central, with its tip well above the carina. |
  Look just lateral to your mark and you'll see the pleural edge, two centimetres in from the ribs. |
  Those old fractures have healed with plenty of callus. |
  The changes spare both apices completely. |
  It turned out to be a cancer in his right upper lobe. |
  The left main bronchus is lifted by an enlarged atrium. |
  A tooth has come to rest in the right lower lobe bronchus. |
  The lower border is crisp, while the upper one blurs into the lung. |
  Nothing has changed since her previous film. |
  The shunt runs down the front of the chest without any gap. |
  Unlike the textbook picture, his oedema is nearly all on one side. |
  Several pellets are scattered through the left chest wall. |
  The gap between the two ends is about a finger's width. |
  She has no effusion and no pneumothorax. |
  The knuckle has lost its outline, and there's a cap over the left apex. |
  That bright circle is a button on his gown. |
  The dialysis catheter reaches down into the right atrium. |
  The right lung is blacker and bigger because air is trapped in it. |
  Round deposits of different sizes fill both lower zones. |
  Underneath all that fluid, the lower lobe has folded up. |
  The bump on the right diaphragm is a small eventration.
advice: >-
  Her chances of getting over this are as good as certain. |
  You can tell him with confidence that it won't shorten his life. |
  She'll sail through this without a backward glance. |
  It's only a bump in the road for him. |
  Her lungs will see her comfortably into old age. |
  Start him on intravenous antibiotics straight away. |
  She needs a chest drain on that side. |
  Give forty milligrams of furosemide and sit her up. |
  Pull the endotracheal tube back by three centimetres. |
  Take that nasogastric tube out and pass a fresh one. |
  I'd decompress this now with a needle in the second intercostal space. |
  Put him on high flow oxygen while you wait. |
  A five day course of amoxicillin is what she should have. |
  You should aspirate the effusion and take off about a litre. |
  Anticoagulate her today, without waiting for the scan. |
  He should go to theatre for a laparotomy tonight. |
  Prescribe prednisolone, thirty milligrams daily. |
  Go ahead and start the feed through that tube. |
  Advance the tube another ten centimetres and tape it there. |
  Stop her amiodarone from today. |
  Keep him nil by mouth and run in some fluids. |
  The next step for him is a bronchoscopy to remove the plug, so book it. |
  Begin quadruple therapy for his tuberculosis this week. |
  Give her back to back salbutamol nebulisers. |
  Clamp his drain for four hours, then remove it. |
  I'd get his blood pressure down with labetalol. |
  She ought to be intubated before she tires. |
  Please arrange a talc pleurodesis for him. |
  Ten milligrams of morphine would be right for those ribs. |
  The team will decide, but I'd thrombolyse him. |
  That air isn't going to let itself out, so reach for a cannula. |
  A good whiff of oxygen and a water tablet are what he's crying out for. |
  I'd be drying her out a bit if she were mine. |
  That tube wants to come back a couple of fingers' breadths. |
  Time to hit this hard with something broad spectrum. |
  He has earned himself a tube between the ribs. |
  The sooner that fluid is in a bottle, the better, so get on with it. |
  Whip that line out and try the other side. |
  Her lunch can go down that tube whenever you like. |
  This belly needs a surgeon's knife before morning. |
  A little something to thin his blood wouldn't go amiss. |
  I wouldn't let the sun set without draining that pus. |
  Turn off the drip, as she's had quite enough salt water. |
  Some vigorous physio and a good suck out should be your next move for him. |
  If it were my patient, the steroids would already be going in. |
  Don't be shy with the diuretics in her case. |
  Let's get a mask strapped on him and give those lungs some pressure. |
  That lobe is better off in a pot, so have it taken out. |
  Someone should fish that coin out this evening, and I'd make it happen. |
  You might as well double what he's already taking. |
  There's no harm in covering her with a bit of doxycycline. |
  Pop a needle in and let him breathe. |
  A gentle tug on that catheter is all it needs, so give it one. |
  I'd hang a couple of units for him while you're at it. |
  Leave the antibiotics in the cupboard and give her nitrates instead. |
  He can be discharged this afternoon. |
  She doesn't need any follow-up. |
  Send him home with a leaflet. |
  No further imaging is required for this nodule. |
  You can cancel her six week film. |
  It's safe to let her go home now. |
  I'd discharge him from the chest clinic. |
  There's no need to admit this man. |
  Her surveillance can stop here. |
  He doesn't need to be seen again. |
  Take her off the cancer pathway. |
  With a film like that, he's fit to leave the department. |
  You needn't arrange a repeat X-ray for her. |
  Discharge her back to the GP with no further action. |
  The CT can be cancelled, as he needs nothing more. |
  She can be managed at home and needn't come back. |
  I wouldn't bother with an outpatient appointment for him. |
  Observation can end now, and he may leave. |
  Tell the ward she's ready for discharge. |
  No more checks are needed on that shadow. |
  He can stop attending for his annual scans. |
  Close the referral, because she needs no specialist review. |
  It's reasonable to send this child home tonight without review. |
  Write the discharge letter and let him go. |
  It's the team's call officially, but she can go home. |
  He'll be home in time for tea, so let him get his coat. |
  She can ring her daughter for a lift. |
  I'd free up his bed for someone who needs it. |
  We can draw a line under this one and leave her in peace. |
  Wave him off at the door with a clear conscience. |
  There's nothing to keep her here for. |
  He has seen the last of our clinic. |
  File it away and forget about recalling her. |
  She may as well be on her own sofa as on our ward. |
  You can show him the way to the car park. |
  That nodule has had all the attention it will ever need. |
  Let her pack her bag and get back to her garden. |
  No sense dragging him back for another picture. |
  I'd cross her off the list for good. |
  He can hand in his wristband and be on his way. |
  Our part in her story ends today, with no return ticket. |
  Tell him not to darken our door again, in the nicest way. |
  She needn't trouble the radiographers any more. |
  His own pillow is the best place for him tonight. |
  Consider him signed off and turned loose. |
  Another night under our roof would be wasted on her. |
  We can close the book on his lungs. |
  Book the taxi rather than the bed. |
  She's free to go and catch her bus. |
  I'd let this gentleman slip quietly off our books. |
  He's going to be absolutely fine. |
  She will make a full recovery. |
  There's nothing for him to worry about. |
  You can reassure her that it's harmless. |
  This will clear up completely within a few weeks. |
  His outlook is really excellent. |
  Tell the family that she's out of danger. |
  That nodule will never cause him any trouble. |
  I'm sure the treatment will cure her. |
  He's in no danger at all. |
  Don't worry about her, she'll do very well. |
  His lung will be back to normal in no time. |
  You can promise him it isn't anything serious. |
  She won't come to any harm from this. |
  It won't come back once he's over it. |
  Her breathing will be much better by the morning. |
  They've caught it early, so he'll certainly survive it. |
  She can expect a completely normal life. |
  Rest assured, the patient is perfectly safe. |
  His ribs will heal without any lasting problems. |
  The operation will be a success for someone as fit as her. |
  There's no chance of this getting worse for him. |
  Let his parents know that he'll be completely well. |
  I have no concerns whatsoever about how she'll get on. |
  The delay won't have done him any damage. |
  He'll be right as rain by the weekend. |
  She'll be back on the tennis court before she knows it. |
  This chap will outlive the pair of us. |
  She needn't lose a wink of sleep over it. |
  He's well and truly out of the woods. |
  It's all plain sailing for her from here. |
  His wife can breathe a sigh of relief. |
  In a month she'll have forgotten it ever happened. |
  He'll bounce back, you mark my words. |
  She can go ahead and book that cruise for next summer. |
  The worst is behind him now. |
  That little spot is something she'll die with, not of. |
  I'd bet my pension on him pulling through. |
  You can give her a clean bill of health. |
  There's a happy ending in store for this lady. |
  He has plenty of miles left on the clock. |
  It's a storm in a teacup as far as her health goes. |
  She'll be dancing at her granddaughter's wedding. |
  He has dodged a bullet and can put it out of his mind. |
  Give it a fortnight and he'll be as good as new.
fine: >-
  A pneumothorax usually shows as a thin line with no markings beyond it. |
  Tubing tends to break where it's pinched between the clavicle and the first rib. |
  A hiatus hernia is part of the stomach slipping up through the diaphragm. |
  The right dome normally sits a little above the left. |
  Fluid blunts the costophrenic angle once a couple of hundred millilitres have collected. |
  A spiky edge makes any nodule more suspicious. |
  A line from the left has to cross the midline to reach the superior vena cava. |
  Portable films make the heart look bigger than it is. |
  Collapse draws the trachea towards the affected side. |
  Nipple shadows are a common cause of false alarms. |
  A misplaced feeding tube more often enters the right bronchus, because it's steeper. |
  Free gas is usually easiest to see under the right dome, against the liver. |
  Bilateral hilar enlargement has a short differential, including sarcoid, lymphoma and tuberculosis. |
  Fissures move towards a lobe that has lost volume. |
  The area behind the heart is a favourite hiding place on any film. |
  The ideal endotracheal tip lies a few centimetres above the carina. |
  Undisplaced rib fractures are often invisible at first. |
  Middle lobe disease typically erases the right heart border. |
  A ventricular pacing lead normally ends near the apex of the right ventricle. |
  Sternal wires can fracture years after surgery. |
  A collapsed left lower lobe classically forms a triangle behind the heart. |
  When a whole side is white, the position of the mediastinum helps sort out the cause. |
  Air bronchograms tell you a process is in the lung itself. |
  After a pneumonectomy, the empty space gradually fills with fluid. |
  The gap in a drain's marker stripe shows where its last side hole lies. |
  Septal lines come from fluid or cells thickening the tissue between lobules. |
  Thick walled cavities are more often malignant than thin walled ones. |
  Less overlying soft tissue makes a lung look darker. |
  An unfolded aorta is common in older people. |
  Mediastinal air often tracks upwards into the neck. |
  Flat diaphragms are among the more reliable signs of hyperinflation. |
  Metastases tend to be round, multiple and varied in size. |
  Pleural plaques are a marker of past asbestos exposure. |
  Oedema can change within hours, whereas pneumonia usually takes days. |
  Consolidation often stops sharply where it meets a fissure. |
  Rotation can make a normal hilum look prominent. |
  A coin in the oesophagus usually appears face on in a frontal view. |
  Growth over time is one of the most useful things to know about a nodule. |
  The lingula belongs to the left upper lobe. |
  Upper lobe scarring tends to pull the hila upwards. |
  Apical tumours can invade the nearby ribs and nerves. |
  A large pericardial effusion can give the heart a globular shape. |
  Overlapping ribs and vessels often add up to a convincing false shadow. |
  A shallow breath crowds the lung bases. |
  A skin fold fades on one side, while a pleural line is crisp on both. |
  A tube in one main bronchus can cause the opposite lung to collapse. |
  A goitre is a common reason for a trachea to deviate at the thoracic inlet. |
  The upper lobe veins distend as left atrial pressure rises. |
  Lesions outside the lung usually make a gentle slope with the chest wall. |
  In supine patients, a deep sulcus may be the only sign of pleural air. |
  A flail segment means several adjacent ribs are each broken in two places. |
  Large bullae can be mistaken for a pneumothorax. |
  Dilated airways look like rings end on and tram tracks side on. |
  A ruler straight level needs both air and fluid. |
  Cervical ribs arise from the seventh cervical vertebra. |
  Fluid trapped in a fissure can pass for a mass. |
  If the hilar vessels show through a mass, it lies in front of or behind the hilum. |
  The tip of a PICC moves with the position of the arm. |
  A fungus ball typically forms inside an existing cavity. |
  Inhaled objects can trap air, leaving the affected lung larger and blacker. |
  The left hilum is rarely lower than the right in health. |
  Pneumonia often takes weeks longer to clear on the film than in the patient. |
  The silhouette sign lets you localise an opacity from a single view. |
  Subpulmonary fluid can imitate a raised hemidiaphragm. |
  A fat pad is less dense than the heart beside it. |
  Radiation change tends to have straight edges that ignore the anatomy. |
  Lower lobes reach surprisingly high at the back of the chest. |
  An anterior mediastinal mass may be thymic, thyroid, germ cell or lymphoma. |
  Heart size is best judged on an erect PA film in full inspiration. |
  Aspiration favours whichever parts of the lung were lowest at the time. |
  Callus is the sign that a fracture has been healing for a while. |
  A normal azygos vein sits in the angle between the trachea and right main bronchus. |
  Emphysema thins out the vessels as well as enlarging the lungs. |
  In babies, the thymus can cast a sail shaped shadow. |
  Defibrillator leads have thick coils, which ordinary pacing leads lack. |
  An empyema is typically lens shaped and doesn't shift with posture. |
  Central or popcorn calcification generally favours a benign cause. |
  A tumour blocking a bronchus can present as pneumonia that keeps returning. |
  Objects outside the patient often have unnaturally sharp outlines. |
  As a rule, describe where a tube enters, where it runs and where it ends. |
  CT is usually the next test for a suspected lung mass. |
  The report suggests a repeat film in six weeks. |
  A finding like this should be phoned through to the referring team. |
  A normal film can't exclude a pulmonary embolism. |
  Whether he needs a drain is for the treating team to decide. |
  Discharge is a decision for the doctors who have examined her. |
  Ultrasound is the usual way to confirm and characterise pleural fluid. |
  The reporting radiologist recommended comparison with earlier imaging. |
  Tell the nurse in charge and the ward doctor at once about any misplaced tube. |
  A chest X-ray can't rule out an aortic dissection. |
  I can't advise on doses, as prescribing belongs to the team looking after him. |
  An echocardiogram usually follows when a heart looks enlarged. |
  The report advises referral to the lung cancer team. |
  Make sure a senior clinician hears about it, and record whom you told. |
  Small cancers can be invisible on a plain film. |
  Whether she sleeps at home tonight isn't something a radiograph can settle. |
  A CT pulmonary angiogram is the usual test when a clot is suspected. |
  The report asks for a lateral view to clarify things. |
  Suspected perforation is something the surgical registrar should hear about immediately. |
  The absence of visible free gas never excludes a perforation. |
  The choice of antibiotic rests with her own doctors and their local guidelines. |
  High resolution CT is generally how fibrosis is assessed further. |
  According to the report, a contrast scan is the suggested next step. |
  If tuberculosis is a possibility, infection control need to know. |
  Early pneumonia may not show on the first film. |
  How he will do is a question for his clinicians, and I wouldn't promise anything. |
  A repeat film with nipple markers usually settles that sort of question. |
  The radiologist's suggestion was to discuss it at the multidisciplinary meeting. |
  Urgent findings deserve a conversation as well as a written report. |
  A supine film can easily hide a pneumothorax. |
  Our job is to say where the tube is, and the team decides what to do about it. |
  Sputum samples are usually among the next tests when tuberculosis is suspected. |
  The report recommends clinical correlation and an interval film. |
  I'd let the intensive care doctor know straight away. |
  A clear film doesn't mean that a patient is well. |
  Only the treating team can say when follow-up should end. |
  PET scanning is often used for staging after the initial CT. |
  Follow-up imaging is what the report proposes, to check for resolution. |
  Unexpected findings should go through your hospital's alert system so they aren't lost. |
  Plain films miss many rib fractures, so they can't rule one out. |
  Whether to operate is a matter for the surgeons and the patient. |
  A device check is usually the next investigation when a pacing lead is in question. |
  The report leaves the timing of the scan to the respiratory team. |
  When in doubt overnight, ring the radiologist on call. |
  You can't exclude a swallowed object on X-ray, since many don't show up. |
  I'd leave any reassurance to the doctors who know her whole story. |
  After major trauma, CT is the usual way to look for deeper injuries. |
  Guidelines commonly suggest a follow-up film after pneumonia in older smokers. |
  The GP needs to be told of any recommendation for further imaging. |
  A normal heart size doesn't exclude heart disease. |
  Going home depends on observations, examination and circumstances, which the ward team weighs up. |
  A contrast swallow or CT usually comes next when an oesophageal leak is suspected. |
  The report's only suggestion is that the old films be obtained. |
  Any concern about injury in a child goes to the safeguarding lead and a senior paediatrician. |
  One radiograph can't tell you for certain that a nodule is benign. |
  Treatment is outside what I can teach here, so please ask the responsible clinician. |
  Spirometry is the usual test for airflow obstruction. |
  Whoever placed the line should be told the result directly. |
  Don't let a reassuring film overrule a worrying patient. |
  It's for the prescriber to judge whether diuretics are appropriate. |
  Well done, that was a careful and honest read. |
  Don't worry, nearly everyone misses this sort of thing the first time. |
  You're going to be absolutely fine at this with a bit more practice. |
  I'm sorry, my explanation was muddled. |
  Have a look at the outlined area and compare it with the other side. |
  I don't know what happened to him afterwards. |
  The notes don't say whether she had a CT. |
  Your search pattern has come on enormously. |
  There's nothing for you to worry about, as one miss is how we all learn. |
  Next time, give the apices a few extra seconds. |
  That detail isn't in the report, so I'd only be guessing. |
  You reasoned your way there beautifully. |
  Apologies, I should have answered your question more directly. |
  Try zooming in where the marker is. |
  We aren't told how long the symptoms had been going on. |
  You needn't lose any sleep over getting this one wrong. |
  I liked the way you committed to an answer. |
  Follow the tube with your eye from the top of the image downwards. |
  I can't give you a measurement, because none was recorded. |
  In a month you'll be spotting these without thinking. |
  Forgive me, I misread what you'd written. |
  Start at the hilum and work your way outwards. |
  There's no earlier film available to me for comparison. |
  That's a thoughtful question, and it shows you understand the principle. |
  Your confidence will bounce back after a few more cases. |
  Switch the overlay off and see whether you can find it unaided. |
  I honestly can't tell from the information I have. |
  Your description would make a very good report. |
  Sorry if I made that sound easy, because it isn't. |
  Run your eye along each rib in turn. |
  The final diagnosis wasn't recorded with this case. |
  You can draw a line under that mistake and enjoy the next case. |
  Good work for checking the devices before anything else. |
  Look behind the heart as part of every read. |
  Nobody has told us whether he smokes. |
  Missing it here, where it's safe, is the best way to remember it. |
  You were right to question me, and thank you for doing so. |
  Compare the two bases, then turn the contrast up and do it again. |
  I'm not sure, and I'd rather say so than invent something. |
  You've earned a cup of tea after that one. |
  The worst of the learning curve is behind you. |
  That was my slip, and no fault of yours. |
  It's worth tracing both heart borders once more before we move on. |
  Her blood results aren't part of the information we were given. |
  You kept looking after your first finding, which is an excellent habit. |
  Be gentle with yourself, since consultants find these hard too. |
  Bring your eye down to the highlighted box. |
  Why the line was put in isn't stated anywhere. |
  I have no concerns at all about your progress. |
  Whether it was there before is something we simply don't know.
