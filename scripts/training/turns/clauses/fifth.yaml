# Clauses of talkative turns. Model-written to a list of the aims, without sight of the code or the other examples.
what: >-
  so what was it in the end | ok what was the actual answer | wait what was i meant to find | whats the diagnosis then | sorry what did you say the finding was | go on, what is wrong with her film |
  what was the abnormality here | so what did i miss | remind me what this one was | what did the radiologist call it | please what is correct answer for this xray | and the main finding is | i
  scrolled past, what was the answer again | what am i supposed to be diagnosing | so whats he actually got | name of the finding pls | what should i have said | what was the right label | wat was it
  | which finding were you after | if not effusion then what was it | so the official read is what | what pathology does this film show | just tell me what it turned out to be on the xray | what have
  you got down as the answer | im lost, what is the problem in this picture | bottom line what does it show | what were the hints pointing at | what was the thing you wanted me to name | can u repeat
  the diagnosis | fine, whats the verdict on this film | so which of those was the answer
place: >-
  which side is it on | is that her left or my left | what lobe is that in | which zone would you call that | is it upper or mid zone | so right lower lobe or middle lobe | is the effusion left or
  right | which lung has the nodule | is it one side or both | whereabouts anatomically is the mass | is that in the lingula | is it apical or further down | what level rib is it at | wich side was
  the pneumo | is it central or peripheral here | is the consolidation above or below the fissure | please in which part of lung it is | so its at the left base yeah | is it in front of the heart or
  behind | which lobe has collapsed | does that count as perihilar | is it bilateral on this one | what segment would that be | which rib is the broken one | rt or lt | hang on i thought it was on the
  right, which side | is it in the lung itself or the pleura | which compartment of the mediastinum is it in | whats the anatomical location of it | is the scarring at the top or the bases | rul or
  rml | which hemithorax are we talking about
show: >-
  can you point to it | i still cant see it | show me | where exactly, i dont see anything | can u outline it for me | draw round it please | put an arrow on the nodule | im staring at it and seeing
  nothing | highlight the pleural line | show me the edge you mean | sorry my eyes cannot find it | mark it on the film | could you zoom in on it | nope still not seeing the fracture | which bit am i
  meant to be looking at | circle it pls | bring the outline back up | where is this line you keep talking about | show me where the box should have gone | i honestly cant make out any mass there |
  trace it for me | can i see it on the image again | point out the fluid level | looks the same as everywhere else to me, show me | shwo me again | help me find it on the picture | can you light up
  the area | walk my eye to it | i dont see what youre seeing | overlay the answer please | even with the outline i cant pick it out | stick a marker on the abnormal bit
size: >-
  how big is it | how many cm is that nodule | what does it measure | is that a large effusion or a small one | roughly what size is the mass | would you call this pneumothorax small | how deep is the
  rim here | is it over 3 cm | how much fluid is there do you reckon | how many mm across | what diameter are we talking | is it bigger than a centimetre | how much of the lung does it take up | size
  of it? | how large is the biggest one | is this one mild moderate or massive in size | please what is dimension of the lesion | how wide is the cavity | is his more than 2cm at the hilum | what
  percent of the lung is down | hw big is the hernia | can you measure it for me | looks tiny, how small is it actually | about a litre in there or less | how far up the chest does the fluid go | pea
  sized or bigger | how thick is that pleural bit | give me a rough measurement of the opacity | is it under 8mm | how extensive is the consolidation here | whats its long axis | how wide does her
  mediastinum measure
ratio: >-
  whats the ctr here | what is her cardiothoracic ratio | is the heart over half the chest width | what ratio do you get | can you measure the heart against the thorax | ctr please | i made it 0.55,
  what do you get | is it above 50 percent on this one | how far over half is his heart | give me the actual ratio | heart to chest ratio on this film pls | what does the ct ratio come to | is the
  ratio borderline here | what number did you get for the heart width over chest | cardio thoracic index is how much | did you actually measure the ctr | whats the cardiac ratio for this lady | is his
  ctr under 0.5 | work out the ratio for me | what fraction of the chest is the heart taking | i eyeballed 60 percent, is that about right for the ctr | cardiothorasic ratio here | how does the heart
  width compare with the rib cage here | does this heart pass the 50 percent rule | what percentage is the heart | show me the numbers for the ctr | so the ratio is what exactly | is the heart more
  than half on this film | what would the ctr be if you measured it | prove its big, whats the ratio | heart diameter over thoracic diameter here is what | is the ratio normal in this patient
signs: >-
  what gives it away | how can you tell | how do you know thats fluid | what makes you say collapse here | what are the clues on this film | how did you spot that | what features make it oedema here |
  whats the giveaway on this one | what should have tipped me off | why do you call that consolidation | what is the evidence for a pneumothorax on this | which signs are present here | convince me
  its a mass | how u know | what are you basing that on | is there a silhouette sign that gives it away | what about it says fibrosis | please explain how you recognise it in this image | talk me
  through why its an effusion | what was the key sign | how can you be sure its in the lung | what makes this emphysema | what tells you theres volume loss | so is it the meniscus that clinches it |
  what did you see that i didnt | describe the appearances that prove it | why is that abnormal, what am i looking at sign wise | hw can u tell its a hernia | what points to that diagnosis on the xray
  | on what grounds is that cardiomegaly | which radiological features support it here | how would i have known from the picture
others: >-
  anything else on the film | is the heart ok | are the bones alright | is that the only finding | trachea central? | are the hila normal here | did i miss anything else | rest of the lungs clear? |
  is the mediastinum ok on this one | any other abnormalities | and the diaphragms are fine? | are her ribs ok | what about the apices, all good | heart size normal otherwise? | is there a second
  finding | anything incidental | soft tissues look ok to you? | is everything else normal | are the costophrenic angles alright | nothing else going on? | is his aorta ok | please is there other
  problem also in the film | anythign else worth mentioning | do the shoulders and clavicles look fine | is the left hilum alright | apart from the nodule is it clean | review areas all clear? | is
  the spine ok | hows the heart looking | anything hiding behind the heart as well | is the windpipe where it should be | was that all there was to find
opposite: >-
  is the other side ok | what about the other lung | other base clear? | is the opposite side normal | and the contralateral lung | anything on the other side | is the good lung actually good | so the
  left is fine and its only the right? | hows the other apex | is the other angle sharp | other side alright yeah | does the opposite lung look healthy | is her other lung clear | nothing
  contralaterally? | can i use the other side as the normal one | please the second lung is normal? | is the unaffected side really unaffected | wat about the other side | same thing on the other side
  or is that clear | is the other hemithorax fine | and the opposite base | is the non operated side ok | is his remaining lung alright | any trouble across on the other side | the other one looked
  hazy too, is it ok | ok thats the right, is the left one clear | is the other hemidiaphragm normal | has the other lung been spared | do i need to worry about the opposite side | what does the other
  half of the chest look like | is the side without the drain fine | other lung nad?
my_box: >-
  what was the thing i boxed | was my box close | what did i mark then | was i anywhere near | so what is in my box | how far off was i | what was that bit i circled | did my box overlap it at all |
  is the area i drew just normal | why was my box wrong | was my first box on anything real | i boxed the hilum didnt i | what did i put my square on | was my box too big | did i at least get the
  right area | the thing i highlighted, is that just a vessel | please what is the structure i selected | my second box, what was that | was i too low with my mark | is there nothing at all where i
  clicked | wasnt my box basically on it | wat did i draw round | so the spot i picked was a rib? | how does my box compare with yours | did i box the wrong side | was my rectangle in the right zone |
  what fooled me in the bit i marked | should my box have been higher | i drew on the left base, what was that then | does my box count as near | tell me what i was pointing at | was the shadow i
  outlined anything
structure: >-
  what is that bump on the left heart border | whats the round thing by the right hilum | what is that bright spot near the clavicle | is that shadow at the apex anything | whats the dark bubble under
  the left diaphragm | that line across the right mid zone, what is it | what is the bulge above the left hilum | whats that white blob at the base | is that knob at the top the aorta | what are those
  little dots near the hilum | whats the curved edge over the lower chest | that dense bit at the first rib end, is it anything | what is the stripe next to the trachea | whats the hump on the right
  diaphragm | please what is this grey area behind the heart | whats that vertical line down the outer lung | the smudge in the left upper zone, is that something | what are the specks along the lower
  ribs | whats that lump by the spine | wats the black patch in the neck | is that triangle at the cardiophrenic angle anything | what is the ring shape next to the hilum | theres a haze over both
  bases, what is that | whats the bright curve in the aortic knuckle | what is the shadow under her armpit | that opacity overlying the scapula, what am i seeing | whats the dark column down the
  middle | is the little circle at the right base just a nipple | what is that streak above the diaphragm | whats the white thing in the top corner | what makes that edge beside the right heart | the
  knobbly bit on the fifth rib, what is it
device: >-
  is her trachy sitting ok | what is that tube | where does the line end | is the ng in the stomach | whats the wire going across the chest | is the ett at the right height | is that a picc | where is
  the tip of the central line | is the drain in a good position | what is the box under the left clavicle with leads | are those ecg leads | is the port ok | are the pacemaker leads where they should
  be | what are those loops of wire down the sternum | is the line in too far | can we feed through that tube | please what is this catheter in the neck | is the tube down the right main bronchus |
  whats that pigtail thing | are those surgical clips | is that a valve replacement | is his cvc ok to use | does the drain need pulling back | how many lines has she got in | is the hickman tip in
  the svc | wats the tubing over the shoulder | is that an icd or a pacemaker | is the swan ganz placed alright | is that catheter kinked | how far above the carina is the tube | is that thing a stent
  | are the drain side holes inside the chest
is_it: >-
  is there a pneumothorax | could this be tb | is it cancer | any effusion here | could that be pneumonia | is there free air under the diaphragm | is this heart failure | might it be a met | is there
  any consolidation | could it be sarcoid | is that a tension | does she have copd on this | any sign of a rib fracture | is there some collapse as well | could this be covid | is it maybe an abscess
  | please is this a tumour | any pulmonary oedema | could he have a pe | is there cavitation in it | is this aspiration | any chance its lymphoma | could the fluid be blood | is it fungal do you
  think | is there surgical emphysema | cud it be mesothelioma | does that mean the heart might not really be big | is this ards | are there any nodules | could it just be scarring | is there a hiatus
  hernia too | might this be a dissection
why_not: >-
  why isnt it pneumonia | why not an effusion | would collapse have been wrong | i said mass, why is that not right | why cant it be oedema | how come its not a pneumothorax | would you have accepted
  consolidation | whats wrong with calling it a nodule | why is this not just a raised diaphragm | why not tb | what rules out heart failure here | is atelectasis really a wrong answer | why fibrosis
  and not infection | i thought bulla, why not | please why my answer effusion is incorrect | would i lose marks for saying infiltrate | why doesnt that count as cardiomegaly | y not cancer | what
  makes it not a nipple shadow | surely thats consolidation, why are you saying it isnt | why wouldnt you call it a mass | why did you reject pleural thickening | why is it not normal | how is that
  not fluid | would opacity have been marked wrong | why not mets given the history | what argues against an abscess here | why couldnt it be a skin fold | why collapse rather than effusion | was i
  wrong to say emphysema | why isnt this lymph nodes | so why is hernia ruled out
patient: >-
  what operation did she have | which cancer is it he has | is he a smoker | what are her obs | do we have bloods | how old is the patient | whats his sats | any fever | what chemo is she on | how
  many days post op | what was transplanted | any past medical history | whats the crp | is she on oxygen | how long has he been breathless | any asbestos exposure in his job | please tell more
  history of this patient | what meds is he on | why is she in itu | did he have a fall | any weight loss | is this a man or a woman | where was the melanoma | what did they biopsy | is she
  neutropenic | how many pack yrs | has he travelled recently | whats her bp and pulse | is he known to have heart failure | what did she come in with | do we know the white count | is he coughing
  blood
quality: >-
  is this pa or ap | is the film rotated | is that a good enough breath in | is it adequate | was this a portable | is she supine here | is it underpenetrated | how many ribs of inspiration is that |
  looks wonky, is he twisted | is this an erect film | are the apices cut off | is the exposure ok | is it an expiratory film | can i trust this film technically | please this is ap projection? | are
  the clavicles symmetrical enough | is it too dark or is that my screen | is this a lordotic view | was he sitting up for it | poor inspiration isnt it | is the image diagnostic quality | what
  projection is this | are the scapulae out of the way | is it flipped | did she move, it looks blurry | is it centred properly | would you reject this film as suboptimal | ap or pa pls | hows the
  technique on this one | are both angles included on the film | was it taken on the ward with the mobile | is the side marker right
prior: >-
  is there an old film | any previous to compare | is this new | was it there before | has she had a ct already | is there a lateral | can i see the last xray | has it grown since last time | do we
  have priors | what did the earlier film show | is it worse than yesterday | any old imaging on the system | was the pre op film clear | is this longstanding or new | please do you have previous
  picture of him | have you got the ct for this case | is there a side view i can look at | has it changed | any baseline cxr | was the heart this big last year | when was his last film | was the
  nodule on the old scan | comparison available? | any prev cxr | is this the first xray shes had | id want the old films, are there any | was that there before the line went in | is it stable
  compared to before | do you have the next film in the series | did he have a scan before this | is the effusion new since admission | is this the only image we have
report: >-
  how would you word the report | what do i write in the notes | give me a model report | how should i document this | whats the impression line | can you write it up like a radiologist | how do i
  phrase that formally | what would the report say | one line summary for the notes pls | how do i describe this in writing | what goes in the conclusion | dictate it for me | how would i put it in
  the discharge letter | please write example of report for this film | should i write opacity or consolidation in the report | whats the proper wording | how would you report this | what do i put in
  the clerking under cxr | can i see a structured report | how do i hedge it in the report | wording for the ward round entry? | what should i type in the record | is left basal shadowing ok to write
  | how do i write the recommendation bit | sample reprot please | how would i write this up in an exam | what terms should the written description use | draft the findings section | how do i chart
  this | would you mention the line in the report | write me two sentences for the notes | how would a consultant word the formal read
handover: >-
  what do i say to my reg on the phone | how do i hand this over | give me an sbar | how would i present this to the consultant | what do i tell the night team | how do i sell this to respiratory |
  script for ringing the surgeons pls | what should i say when i bleep the med reg | how do i phrase the call to itu | whats my opening line on the phone | how do i tell my senior about this | what
  would you say at handover | please how i explain this to my supervisor by telephone | im the nurse, what do i say to the doctor | how do i refer this over the phone | thirty second version for the
  boss | what do i tell the oncology team | how do i escalate this without waffling | what key points does the on call need from me | sbar for this one | how would you phone this result through | what
  do i say to the radiologist when i ring | how to hand over to the day team | if i wake the consultant what do i say | what do i tell the gp when i call | how shud i brief outreach | what do i say to
  the nurse in charge | help me word the phone referral | how do i summarise it out loud for my registrar | what would i tell cardiothoracics | how do i get the urgency across on the call | quick
  verbal handover please
plain: >-
  how do i explain this to the patient | what do i tell her family | say it in lay terms for him | how would you put it to the patient without scaring her | what do i say if he asks is it cancer |
  explain it like id tell his wife | how do i break this to her | patient friendly version please | what words would you use at the bedside | how to tell the daughter whats on the xray | can you put
  it without jargon for the relatives | what should i tell him about the shadow | please how i can say this to patient in simple english | how do i reassure her about it | he wants to know what the
  xray showed, what do i say | how would i explain why she needs a scan | whats a good analogy for the patient | how do i describe fluid on the lung to him | what do i say to the parents | how much
  should i tell her at this stage | how do i explain the drain to him simply | layman explanation for the pt | her son is asking, how do i put it | how wud u counsel the patient | give me a script for
  talking to the family | how do i tell him his heart looks big | how would you explain it to a frightened old lady | what do i say to her when she asks if its serious | osce style explanation to the
  patient pls | how do i word it for someone non medical | how to explain collapsed lung to his partner | what would you tell the patient
lesson: >-
  whats the take home | how do i not miss this next time | any tips for spotting these | what should i learn from this one | main teaching point? | how do i avoid that mistake again | whats the one
  thing to remember | give me a pearl from this case | what should i do differently next film | any trick for catching it | what habit would have saved me here | key message pls | please advice so i
  dont miss again | whats the moral of this one | how can i get better at seeing these | what should i add to my checklist | i always miss these, any advice | is there a rule of thumb to take away |
  what do i put on my flashcard for this | where should i make myself look in future | whats the pitfall to remember | sum up the learning point | tips for nxt time | how do i train my eye for this |
  what was this case meant to teach me | any mnemonic so i remember to check there | how do i stop overcalling that | what would you want me to remember for finals | how should i change my search
  pattern | lesson here is what | how do i make sure i catch it on a night shift | top tip from this film?
difficulty: >-
  was that a hard one | would other people miss it | is this meant to be easy | should i have got that | do most students get this | was it subtle or am i just bad | would a radiologist miss this |
  how tough is this case | is that an obvious one | would an f1 be expected to see it | be honest was that a sitter | how many people get this right | please is this difficult case or simple | is this
  finals level | that was unfair wasnt it | do registrars miss these too | should i feel bad for missing it | how would you rate the difficulty | is this one commonly missed | was that a beginner film
  | am i the only one who didnt see it | is this frcr standard | tricky one or not | would you have spotted it first go | is it normal to struggle with this one | how hard out of ten | wud a
  consultant see that straight away | is it embarrassing that i needed hints | was this one of the harder ones | would a nurse be expected to pick that up | surely nobody gets that | is this as subtle
  as they come
causes: >-
  why has she got it | what caused this | why would he have an effusion | is it from the line insertion | did the biopsy do that | how did she end up with this | is the smoking to blame | whats behind
  it in his case | is it because of the chemo | why is her heart so big | where has the fluid come from | did the surgery cause it | what made the lung collapse | please what is reason of this in him
  | why did it happen | is this down to the ventilator | whats the likely cause here | could her tablets have caused it | how does someone his age get this | is it related to the transplant | whats
  driving the oedema | did we give him too much fluid, is that why | aetiology in this patient? | y has he got that | how did the air get in there | is it a complication of the op | was it the
  radiotherapy that did this | what set it off | why would she get scarring there | whats the underlying reason for it | did the fall cause it | how come he developed this
explains: >-
  does that explain the breathlessness | is that why she has chest pain | would this account for his cough | so why is he short of breath then | does it fit with the fever | is that enough to drop her
  sats | could something that small cause the symptoms | is this the reason he came in | if the film is normal why is she so breathless | does the finding match the history | is it incidental or is it
  causing the pain | would that give him haemoptysis | please this is the cause of her complaint? | then whats causing the cough | does it account for the weight loss | is that why hes tachycardic |
  so the nodule has nothing to do with the pain? | can the effusion explain the oxygen requirement | why the fever then | does this tie in with her symptoms | is that what is making him wheezy | would
  the hernia explain her chest discomfort | is this why we cant wean him | duz that explain the sob | im not convinced that accounts for how sick he is, does it | is the big heart why shes tired | so
  where is the pain coming from | are his symptoms from this or something else | does it explain the hoarse voice | why is she desaturating if its only small | is that the answer to the presenting
  complaint | would that be why he collapsed
urgency: >-
  how urgent is this | does it matter | can she go home | does he need admitting | who do i ring | can this wait till morning | is this an emergency | should i wake the reg | how worried should i be |
  is it serious | do i need to put out a call | is he safe to discharge | which team should i bleep | please is it dangerous right now | does this need itu | same day or routine | how fast do i need
  to act | is it a big deal | do i escalate this | would you keep her in overnight | can it wait over the weekend | should the gp send him to a and e | is this clinically significant | do i need to
  tell anyone tonight | admit or home | how quickly does someone need to see her | is this a drop everything finding | shud i call the surgeons now | can i just ignore it | is this a red flag result |
  ward or resus | does the consultant need to know straight away
next_step: >-
  what test next | would you get a ct | does she need a follow up film | when do we repeat the xray | what do i order now | ct then biopsy? | should i ask for an echo | would an ultrasound help here |
  what bloods should i send | does he need a pet scan | whats the work up | next investigation pls | please which examination we do after this | do we need a bronchoscopy | should we send the fluid
  off | ctpa or plain ct | what follow up does this need | would you get a lateral next | how do we confirm it | is a six week film enough | should i request a bnp | what imaging would you do now |
  does it need a tissue sample | should i send sputum | do i book the scan with contrast | wat next investigation wise | does he need lung function tests | would you do a gas | where do we go from
  here to find out | does this need surveillance scans | should i rescan in three months | any further tests needed
treatment: >-
  how do you treat it | does he need a drain | would you give antibiotics | should i start furosemide | whats the management | does she need surgery for it | can it just be left to settle | what do we
  give him | would steroids help | do we aspirate it | how do we fix this | is chemo an option for her | please what is the therapy | should i put her on oxygen | would physio help reinflate it | can
  they cut it out | which antibiotic would you use | does he need cpap | whats the rx | conservative or intervene | should we stop the fluids | what drugs would she go on | would radiotherapy be used
  | do we need to take the fluid off | hows it managed on the ward | treatmnet for this? | would you needle it | is pain relief all he needs | would they do a pleurodesis | what can be done for her |
  does he need inhalers | whats first line for this
differential: >-
  what else could it be | whats the differential | and the ddx? | any other possibilities | what else looks like this | give me three differentials for this | what would be on your list | what are the
  alternatives | if not cancer then what else might it be | what mimics this | could it be something else entirely | what other diagnoses should i consider | please what other disease can give this
  picture | top differentials in this patient | what else should i keep in mind for that shadow | is that the only thing it could be | whats second on the list | any benign things it could be instead
  | what could i confuse this with | diferentials pls | what else would give that appearance | what do i need to rule out | other options besides infection? | how would you rank the possibilities |
  what else in someone on chemo would look like that | what would an examiner want as the differential here | any rarer things it might be | whats the list for this appearance | what are the other
  contenders | what else might that opacity represent | run me through the alternatives for her | anything else it could turn out to be
outlook: >-
  whats the prognosis | will she be ok | what happened to him | did she survive | will it go away | how long has he got | is it curable | will it come back | how did the patient do in the end | does
  the lung recover fully | how long till it clears | will it get worse | please he will become healthy again? | what are her chances | do we know the outcome | is this going to kill him | will it
  leave a scar | whats the long term picture | did he get home eventually | is the damage permanent | will her heart go back to normal size | whats survival like with this | how long is recovery |
  likely prognosis? | wil he get better | what became of her | is she likely to end up on home oxygen | will he get back to normal life | is the outlook bad | how does this usually pan out for someone
  like him | did it resolve | what does the future look like for her
symptoms: >-
  what would i find on examination | what would i hear with my stethoscope | would it be dull to percussion | what would his chest sound like | any crackles on this one | what clinical signs would she
  have | would the breath sounds be reduced | how would he look at the bedside | would i feel the trachea shifted | what symptoms would this give her | would the jvp be up | o/e what would i expect |
  please what i will find when i auscultate | would he be clubbed | would it be hyperresonant | would she even feel it | what would the chest expansion be like | would i hear bronchial breathing | how
  would this patient present | would the apex beat be displaced | what would vocal resonance do | would there be a wheeze | could i pick this up clinically | exam findings? | wat would u hear at that
  base | would he have ankle swelling | what should i look for when i examine her | would it be tender to press | would there be a rub | would the examination be normal | what would he be complaining
  of | any signs in the hands or neck id see
