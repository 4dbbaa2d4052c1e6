# Male, 53. Persistent cough. Film after a procedure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2753078429
answers:
- asks: what do i do next | which tests does he need | ct or bronchoscopy first
  answer: Check his breathing and the drain, then arrange urgent contrast CT of the chest and upper abdomen, followed by bronchoscopy. Read the procedure note first, because the cause may already be known and sampled.
- asks: how urgent is this | who do i ring | can it wait until tomorrow
  answer: Tell the team who did the procedure today, and involve the respiratory team on an urgent cancer pathway. Ring immediately if he is hypoxic, coughing significant blood, or has stridor or facial swelling.
- asks: when should the film be repeated | can i just rexray in six weeks | what follow up does he need
  answer: Don't settle for a six-week film, because this collapse needs CT now. Repeat the film sooner to monitor the possible apical air, and make sure that the lung cancer team follows up the results.
- asks: what do i tell him | should i mention cancer | how do i break this to the patient
  answer: 'You could say: "The top part of your right lung has closed down, probably because an airway is blocked. A growth is one possible cause, so we need a scan and a camera test soon to find out."'
- asks: what has caused the collapse | is this lung cancer | why is the lobe blocked
  answer: A tumour obstructing the upper lobe bronchus is probably the cause, as the collapsed lobe stays bulky at the hilum. Bronchial carcinoma is the likeliest at 53, but it takes CT and tissue to prove it.
  shows: a possible central mass at the right hilum
- asks: does this explain his cough | why does he keep coughing | would it cause symptoms
  answer: An obstructed bronchus explains a persistent cough well, through irritation and secretions trapped behind it. Ask about haemoptysis, weight loss, hoarseness and smoking, none of which the history tells us.
  shows: collapse of the right upper lobe
- asks: whats the differential | what else blocks a bronchus | could it be something benign
  answer: Bronchial carcinoma comes first, followed by carcinoid, compressing nodes, a mucus plug, blood clot, foreign body or tuberculous stricture. Some are benign, but hilar fullness means you must assume tumour until it is excluded.
- asks: why isnt it pneumonia | how do i tell collapse from consolidation | should i give antibiotics
  answer: Simple pneumonia keeps the lobe about its normal size, whereas here the fissure and dome are pulled up. Infection can develop behind a blockage, so treat fever or purulent sputum, but still investigate the obstruction.
  shows: collapse of the right upper lobe
- asks: could it be tb | isnt upper lobe disease tuberculosis | should i send sputum
  answer: Tuberculosis can shrink an upper lobe or narrow its bronchus, so send sputum if he has risk factors, fever or sweats. A solidly collapsed lobe with a bulky hilum is more suspicious for tumour.
  shows: collapse of the right upper lobe
- asks: could it be a mucus plug | might it be clot from the procedure | is it just bleeding after a biopsy
  answer: A plug or clot can collapse a lobe after a procedure, so compare the film taken beforehand. Neither explains a bulky hilum well, and bleeding into the lung alone wouldn't pull the fissure up.
  shows: collapse of the right upper lobe
- asks: is it a pancoast tumour | could that be fluid at the apex | is the whole white area a mass
  answer: The white area is mostly airless lobe, since its sharp lower edge is the raised horizontal fissure. The suspected tumour is central, at the hilum, rather than apical, and CT will separate it from collapsed lung.
  shows: collapse of the right upper lobe
- asks: whats the curly thing at the top | why has he got a pigtail | is the drain in the right place
  answer: The coil is a pigtail drain at the right apex, a suitable position for removing pleural air. It was probably placed for a pneumothorax after his procedure, although the history doesn't say.
  shows: a pigtail drain, coiled at the right apex
- asks: when can the drain come out | should it be on suction | why hasnt the drain reinflated the lobe
  answer: The drain can usually come out once bubbling has stopped and a film shows no significant pleural air, on the respiratory team's decision. Neither drainage nor suction will reopen a lobe whose bronchus is blocked.
  shows: a pigtail drain, coiled at the right apex
- asks: is there a pneumothorax | whats the dark sliver at the apex | does the trace of air matter
  answer: There may be a trace of pleural air at the right apex, with the drain already beside it. It needs only observation and a check that the drain works, with a repeat film if he becomes breathless.
  shows: a possible sliver of pleural air at the right apex
- asks: why is the right diaphragm up | is the phrenic nerve involved | does the high dome mean invasion
  answer: The dome has probably risen to fill the space left by the shrunken lobe. A central tumour can also paralyse the phrenic nerve, and ultrasound while he sniffs would show that.
  shows: a raised right hemidiaphragm
- asks: is this the golden s sign | whats the bulge at the hilum | why does the lobe stay bulky centrally
  answer: The fissure rises on the outside but the lobe stays bulky at the hilum, which is the basis of Golden's S sign. It suggests a central mass around which the lobe has collapsed.
  shows: a possible central mass at the right hilum
- asks: what are the streaks at the right base | are the basal lines lymphangitis | whats going on in the lower zones
  answer: There is mild interstitial shadowing at both bases, which is non-specific and could be atelectasis, scarring or infection. Lymphatic spread of tumour is a less likely possibility that CT will assess.
  shows: streaky shadowing at the right base
- asks: what procedure did he have | was it a biopsy | did the procedure cause this
  answer: The history doesn't say, but a lung or bronchoscopic biopsy complicated by pneumothorax would probably account for the apical drain. The collapse may well have been there beforehand, so check the note and earlier films.
  shows: a pigtail drain, coiled at the right apex
- asks: will the lobe open up again | how is the blockage treated | is it operable
  answer: The lobe may reopen if the obstruction is relieved, by bronchoscopic treatment or by shrinking a tumour. Whether surgery is possible depends on histology, staging and lung function, which this film can't tell you.
- asks: how do i spot this next time | what are the signs of upper lobe collapse | whats the clue to volume loss
  answer: When an upper zone is white, find the horizontal fissure. If it sweeps up and out as a sharp edge, with a raised dome, the lobe has collapsed, and your next look should be at the hilum.
  shows: collapse of the right upper lobe
