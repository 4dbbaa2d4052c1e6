# Male, 67. More breathless than usual, with no fever. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1022999788
answers:
- asks: what do i do next | which tests does he need | does he need admitting
  answer: Check his saturations at rest and walking, ECG, inflammatory markers and natriuretic peptide, and compare old films. Admit him if he is newly hypoxic or worsening quickly; otherwise arrange high-resolution CT, lung function and a respiratory referral.
- asks: how urgent is this | should i ring respiratory tonight | can it wait for clinic
  answer: The urgency depends on how fast he has changed. Worsening over days or a new oxygen need warrants same-day medical review and CT, whereas a slow decline over months needs a prompt interstitial lung disease appointment.
- asks: what follow up does he need | should the xray be repeated | how is progression monitored
  answer: Fibrosis is monitored by symptoms, walking oximetry and lung function every three to six months or so. Repeat imaging is for deterioration, and CT shows change far better than another plain film.
- asks: what do i tell him | how do i explain the scarring | he asks if it will get better
  answer: 'You could say: "Your X-ray suggests scarring in both lungs, which makes breathing harder. Scarring doesn''t usually go away, but treatment may slow it. We''ll check for anything extra that we can fix, and arrange a specialist''s opinion."'
- asks: what caused the fibrosis | is this ipf | why are his lungs scarred
  answer: Idiopathic pulmonary fibrosis is probably the leading cause in a man of 67, but the film can't establish it. Ask about asbestos, birds, joint or skin disease and drugs, none of which the history covers.
- asks: why is he worse than usual | does the film explain the deterioration | is this an acute exacerbation
  answer: The film explains long-standing breathlessness, but not necessarily the change. Consider progression, an acute exacerbation, infection, embolism and heart failure; new ground-glass shadowing on CT, not explained by fluid overload, would suggest an exacerbation.
- asks: whats the differential | what else gives coarse reticulation | which diseases scar the lower zones
  answer: Idiopathic fibrosis, connective tissue disease, asbestosis, drug toxicity and chronic hypersensitivity pneumonitis are the main causes. Oedema, lymphangitis and bronchiectasis can imitate them, and high-resolution CT separates them.
- asks: could it be heart failure | why isnt this oedema | should i give furosemide
  answer: Coarse irregular lines in small lungs, without a sizeable effusion, favour fibrosis over oedema. The two can coexist, so give a diuretic only if examination, natriuretic peptide or a rapid change from old films supports overload.
  shows: coarse reticulation in the right lung
- asks: could it be infection | does he need antibiotics | what about covid or pcp
  answer: There is no fever or lobar consolidation, but infection can hide in scarred lungs. Check inflammatory markers and a viral swab, consider pneumocystis if he is immunosuppressed, and treat promptly if he is acutely worse.
- asks: isnt it just a poor breath | could it be his body build | convince me the lines are real
  answer: A shallow breath or heavy build crowds vessels, but they stay smooth and branching. Here irregular lines criss-cross and hide the vessels, and the lungs are probably small because they are stiff.
  shows: coarse reticulation in the left lung
- asks: could it be copd | is this bronchiectasis | would inhalers help
  answer: COPD usually makes the lungs large, whereas his are small and netted, and bronchiectasis tends to give rings and tramlines with daily sputum. Inhalers won't help fibrosis unless spirometry also shows obstruction.
- asks: could it be lymphangitis | is there a cancer in there | might this be malignant
  answer: Lymphangitis is less likely, as it is often asymmetrical, with nodes or effusions and a rapid course. Fibrosis does raise the risk of lung cancer and can conceal one, which is another reason for CT.
- asks: could he have a pe | should i get a ctpa | is a clot making him worse
  answer: Embolism is worth considering whenever someone with fibrosis worsens without a clear change on the film. If the decline was abrupt, ask for CT pulmonary angiography together with thin sections of the lungs.
- asks: is it asbestosis | which drugs should i check | could it be rheumatoid lung
  answer: Asbestos, rheumatoid disease and drugs such as amiodarone, nitrofurantoin and methotrexate can all give this pattern. Take an occupational and medication history, examine his hands and send an autoimmune screen before calling it idiopathic.
- asks: why is the mediastinum wide | is that a mass or nodes at the top | could it be an aneurysm
  answer: The upper mediastinum is broad but smooth, probably from fat and vessels, exaggerated by the small lungs. Old films or his CT will confirm that, and it is urgent only if he has sudden severe chest or back pain.
  shows: a broad upper mediastinum, probably from fat and vessels
- asks: should i start steroids | what treatment is there | would antifibrotics help
  answer: Leave steroids to the respiratory team, who may use them for an exacerbation or an inflammatory cause. Antifibrotic drugs slow progressive disease, while rehabilitation, vaccination and oxygen when needed help him to live with it.
- asks: can i give him oxygen | what sats should i target | does he need home oxygen
  answer: Give oxygen if he is hypoxic, usually aiming for 94 to 98 per cent unless he is at risk of retaining carbon dioxide. Assess him for home or ambulatory oxygen once he is stable.
- asks: whats his prognosis | how long has he got | should we discuss escalation
  answer: His outlook depends on the cause and rate of decline, and untreated idiopathic fibrosis typically means three to five years. Acute exacerbations are dangerous, so a senior should discuss his wishes early if he is admitted.
- asks: what would i hear on examination | what will spirometry show | why are the lungs small
  answer: Expect fine, Velcro-like inspiratory crackles at the bases and perhaps clubbing. Scarring shrinks and stiffens the lungs, so tests should show a reduced vital capacity, a preserved ratio and low gas transfer.
- asks: how do i recognise this next time | how do i tell reticulation from vessels | tips for diffuse shadowing
  answer: Decide whether the shadowing is made of lines, dots or clouds, then judge the lung volume. Vessels branch and taper in an orderly way, while fibrosis makes a disorderly net in small lungs.
  shows: coarse reticulation in the right lung
