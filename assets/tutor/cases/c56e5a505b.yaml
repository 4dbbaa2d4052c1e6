# Male, 65. Breathless on exertion for some months. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1054343604
answers:
- asks: what do i do next | which tests does he need | can he be worked up as an outpatient
  answer: Arrange high-resolution CT, spirometry with gas transfer, walking oximetry and an autoimmune screen, and take a careful drug and exposure history. Refer him to the interstitial lung disease clinic, admitting only if he is hypoxic or deteriorating quickly.
- asks: how urgent is this | do i need to ring respiratory today | is a routine referral ok
  answer: He needs a prompt referral and CT within a couple of weeks, given the possible nodule, but no call tonight. Ring the same day if he is hypoxic, worsening over days or taking a drug that damages lung.
- asks: how will he be followed up | does he need repeat xrays | how do we know if its progressing
  answer: Progress is followed with lung function tests, typically every three to six months at first, rather than plain films. CT is repeated if he deteriorates or the possible nodule needs surveillance.
- asks: what do i tell him | how do i explain fibrosis | he asks if its serious
  answer: 'You could say: "Your X-ray suggests scarring in the lower lungs, which would explain your breathlessness, and one patch needs a closer look. A detailed scan and breathing tests will help a specialist find the cause and the best treatment."'
- asks: what has caused the fibrosis | is this ipf | why has he got scarred lungs
  answer: Idiopathic pulmonary fibrosis is probably the cause in a man of 65 with basal, peripheral reticulation. That label needs CT and specialist discussion, after excluding drugs, asbestos, connective tissue disease and hypersensitivity pneumonitis.
- asks: does it explain his breathlessness | what would i find on examination | why is he worse on exertion
  answer: Fibrosis explains months of exertional breathlessness, because stiff, thickened lung transfers oxygen poorly during exercise. Listen for fine crackles at the bases, look for clubbing and check whether his saturations fall on walking.
- asks: whats the differential | what else causes basal reticulation | causes of lower zone fibrosis
  answer: Basal fibrosis is usually idiopathic, or due to connective tissue disease, asbestos, drugs or recurrent aspiration. Oedema, lymphangitis and bronchiectasis can imitate it on a film, and CT separates them.
- asks: why isnt it pulmonary oedema | could this be heart failure | should i try a diuretic
  answer: Oedema is unlikely, as there is no effusion, the heart isn't convincingly enlarged and the lines are peripheral. Old films and a natriuretic peptide level will help, and diuretics won't improve fibrosis.
  shows: reticulation in the outer and lower right lung
- asks: could it be infection | is this atypical pneumonia or pcp | does he need antibiotics
  answer: Months of breathlessness with coarse peripheral lines fit fibrosis rather than infection. Fever, recent worsening or new hazy shadowing would change that, particularly if the PICC means he is having immunosuppressive treatment.
- asks: could it be asbestosis | should i ask about his job | are there pleural plaques
  answer: Asbestosis gives exactly this distribution, so take a full occupational history. No pleural plaques are reported, but CT finds them more reliably, and a confirmed diagnosis may entitle him to compensation.
- asks: could it be lymphangitis | is this cancer spreading in the lungs | why not malignancy
  answer: Lymphangitis is often asymmetrical, with septal lines, nodes or effusions, and worsens over weeks. His bilateral peripheral basal pattern favours fibrosis, although CT should check, especially if he turns out to have a cancer.
- asks: could drugs have done this | which medicines cause fibrosis | is it from chemo
  answer: Drugs are an important possibility, particularly amiodarone, nitrofurantoin, methotrexate, bleomycin and cancer immunotherapy. The history doesn't list his treatment, so find out what goes through the PICC and discuss any suspect drug with its prescriber.
- asks: could it be sarcoid or bird fanciers lung | why not old tb | what about hypersensitivity pneumonitis
  answer: Sarcoidosis and old tuberculosis mainly scar the upper zones, which are relatively spared here. Hypersensitivity pneumonitis can affect any zone, so still ask about birds, feather bedding and mould.
- asks: whats the patch at the right base | is that nodule a cancer | does the lumpy bit matter
  answer: The slightly nodular patch at the outer right base may be just overlapping scars. Fibrosis raises the risk of lung cancer, however, so mention it on the CT request and make sure it is settled.
  shows: a possible nodular patch at the outer right base
- asks: whats the cap at the left apex | is that a pancoast tumour | does the apical thickening matter
  answer: The thin cap at the left apex is probably benign pleural scarring, which is common with age. A thick, growing or painful cap, or rib destruction, would be worrying, and his CT will cover it.
  shows: a thin cap at the left apex
- asks: why has he got a picc | is the line in the right place | can i use the arm line
  answer: The right PICC runs into the superior vena cava and can be used if its tip was confirmed and it aspirates and flushes. The history doesn't say why he has it; chemotherapy or prolonged antibiotics are the usual reasons.
  shows: a right PICC, running into the superior vena cava
- asks: can fibrosis be treated | should i start steroids | what about antifibrotics
  answer: Don't start steroids before a diagnosis, as they help some inflammatory causes but can harm in idiopathic fibrosis. Specialists may offer nintedanib or pirfenidone to slow decline, with rehabilitation, vaccination and oxygen when needed.
- asks: whats his prognosis | will the scarring get better | how long do people live with this
  answer: Established scarring doesn't reverse, but the outlook depends on its cause. Untreated idiopathic fibrosis has a typical survival of three to five years, with wide variation, so avoid quoting figures before he has a diagnosis.
- asks: is that honeycombing | can you call uip on an xray | will he need a biopsy
  answer: A film shows reticulation but can't reliably establish honeycombing or a usual interstitial pneumonia pattern. High-resolution CT can, and when it is typical he won't need a lung biopsy.
  shows: reticulation in the outer and lower left lung
- asks: how do i spot fibrosis next time | why are the heart and domes shaggy | how do i tell it from normal vessels
  answer: Look at the outer couple of centimetres of the lower lungs, where normal vessels have almost faded out. A net of lines there, fraying the domes and heart border where scarred lung touches them, suggests fibrosis.
  shows: reticulation in the outer and lower left lung
