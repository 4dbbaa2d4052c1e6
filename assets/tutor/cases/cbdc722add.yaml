# Male, 51. Productive cough between cycles of chemotherapy. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3950211512
answers:
- asks: what do we do now | how should he be treated | what tests should i send
  answer: Check his temperature, saturations and an urgent blood count, and send sputum, viral swabs and port and peripheral cultures. Start antibiotics for pneumonia, using the neutropenic sepsis regimen if he is febrile or unwell.
- asks: how urgent is this | should i ring oncology | wait for the count before antibiotics
  answer: Ring acute oncology now, since he may be at his neutrophil low point between cycles. If he is febrile or unwell, give intravenous antibiotics within the hour without waiting for the count.
- asks: can he go home | does he need admitting | are oral antibiotics enough
  answer: Oral treatment at home is reasonable only if he is well, not neutropenic, has normal saturations and oncology agrees. He needs the 24-hour helpline number and review within two days; otherwise admit him.
- asks: when do we repeat the film | does he need a ct | what follow up
  answer: Repeat the film about six weeks after treatment to confirm clearing, looking again at the right hilum. Arrange CT sooner if he doesn't improve, has persistent neutropenic fever or the nodularity increases.
- asks: what do i tell him | he asks if its the cancer | how do i explain the xray
  answer: 'You could say: "There''s a faint patch in your left lung that looks like an early chest infection. Chemotherapy makes infections riskier, so we''ll check your blood count and start antibiotics today, then repeat the X-ray to make sure it clears."'
- asks: can he have his next chemo | should the cycle be delayed | when can treatment restart
  answer: The next cycle is usually deferred until the infection has clinically resolved and his counts have recovered. His oncologist decides, and needn't wait for the film to become completely clear.
- asks: what caused it | which organisms are likely | is it bacterial or viral
  answer: Chemotherapy has probably lowered his defences against ordinary airway organisms such as Haemophilus, pneumococcus or a respiratory virus. Staphylococcus and Gram-negative rods matter if he is neutropenic, and the film can't identify which.
- asks: whats the differential | what else could the streaks be | does it explain the cough
  answer: Early bronchopneumonia fits his productive cough well. Aspiration, bronchiectasis, atypical infection, drug reaction and tumour spread can also give streaks and dots, so old films and proof of clearing matter.
  shows: faint streaky and nodular shadowing in the left lower zone
- asks: could the dots be mets | is this lymphangitis | how do you tell infection from spread
  answer: Soft dots clustered along the bronchi in one area, with sputum, favour infection. Metastases are usually sharper and scattered through both lungs, but lymphangitic spread can be one-sided, so persistent shadowing needs CT.
  shows: faint streaky and nodular shadowing in the left lower zone
- asks: could it be fungal or pcp | what about tb | is it an opportunistic infection
  answer: Pneumocystis is usually bilateral with a dry cough, so it fits poorly. Fungal and mycobacterial infection can be nodular, and should be sought with CT and samples if he fails to respond to antibiotics.
- asks: is it chemo pneumonitis | could it be drug toxicity | does he need steroids
  answer: Drug pneumonitis is usually bilateral and causes a dry cough with breathlessness. One-sided shadowing with sputum favours infection, so treat that first and leave steroids to oncology after CT if he doesn't improve.
- asks: isnt this just normal markings | i cant see the pneumonia | how do i spot it next time
  answer: Compare the lower zones, ignoring the bright port. On the left the markings are thickened and untidy, with small soft dots between them and a slightly blurred heart border, whereas normal vessels are crisp and taper.
  shows: faint streaky and nodular shadowing in the left lower zone
- asks: which lobe is it | is it the lingula | why is the left heart border fuzzy
  answer: Slight blurring of the left heart border suggests that the lingula is involved, since it lies against the heart. The lower lobe may be affected too, but that makes no difference to treatment.
  shows: faint streaky and nodular shadowing in the left lower zone
- asks: why no solid consolidation | how is this different from lobar pneumonia | why no air bronchograms
  answer: Bronchopneumonia starts in the small airways and inflames scattered patches around them, leaving aerated lung between. It therefore gives streaks and dots rather than a solid block with air bronchograms.
  shows: faint streaky and nodular shadowing in the left lower zone
- asks: whats the bright thing on the left chest | is that a pacemaker | is the port ok to use
  answer: The bright object is an implanted port for chemotherapy. Its catheter crosses from the left subclavian vein to the superior vena cava, as it should, and trained staff can use it if it bleeds back.
  shows: a left chest port whose subclavian catheter crosses to the superior vena cava
- asks: could the port be infected | are these septic emboli | should the port come out
  answer: Port infection is worth checking with paired cultures and a look at the pocket, but it doesn't usually cause sputum. Septic emboli are typically scattered peripheral nodules, and this pattern gives no reason to remove the port.
  shows: a left chest port whose subclavian catheter crosses to the superior vena cava
- asks: why is the right diaphragm high | could that be liver mets | does the raised dome matter
  answer: The right dome is mildly raised, which is often long-standing and harmless. Compare with earlier imaging; if it is new, consider an enlarged liver, fluid beneath the lung or phrenic nerve weakness.
  shows: a mildly raised right hemidiaphragm
- asks: is the right hilum enlarged | are those nodes | does the bulky hilum need ct
  answer: The right hilum is only slightly prominent, and may just be vessels. In someone with cancer, compare it with his last CT, and scan again if it is new or persists after treatment.
  shows: a slightly prominent right hilum
- asks: what cancer does he have | is it lung cancer | what chemo is he on
  answer: The history doesn't name his cancer or regimen, and the film doesn't reveal them. Check the drugs and the date of his last cycle, since neutrophils are often lowest seven to fourteen days afterwards.
- asks: can it be pneumonia without fever | he looks well so does it matter | is there an effusion
  answer: Chemotherapy and steroids can suppress fever, so pneumonia is still possible in someone who looks well. There is no effusion and the shadowing is mild, but it can progress quickly and deserves treatment today.
- asks: is this neutropenic sepsis | what if he has no fever | do i wait for the neutrophil count
  answer: If he is feverish or unwell between cycles, give intravenous antibiotics within the hour without waiting for the count. Neutropenic sepsis can occur without fever, especially in someone taking steroids or paracetamol.
- asks: which antibiotics would you use | are tablets enough | does he need tazocin
  answer: Suspected neutropenic sepsis is usually treated with intravenous piperacillin and tazobactam, after checking allergies. If his neutrophils and observations are normal, oral treatment under the local pneumonia policy may be enough, agreed with oncology.
- asks: could he have aspirated | is it from vomiting after chemo | could it be bronchiectasis
  answer: Aspiration and infected bronchiectasis can both give streaks and dots along the lower airways. Ask about vomiting, swallowing and long-standing sputum, and check whether an earlier film or CT was clear there.
  shows: faint streaky and nodular shadowing in the left lower zone
- asks: could it be a pe | should i get a ctpa | hes got cancer so what about a clot
  answer: An embolism doesn't usually cause sputum or shadowing along the airways, so infection fits better. His risk is high, though, and pleuritic pain or hypoxia out of proportion to this faint shadow needs CT pulmonary angiography.
- asks: does he need gcsf | how do we prevent it next cycle | should he have the flu jab
  answer: Growth factor isn't a routine treatment for pneumonia, but his oncologist may add it to later cycles if he was neutropenic. He should have influenza, COVID and pneumococcal vaccines once he has recovered.
- asks: is it really there | how do i spot something so faint | why is it so subtle
  answer: 'Compare the vessels in the two lower zones: on this side they are smudged. A weak immune response gives little shadowing.'
  shows: faint streaky and nodular shadowing in the left lower zone
- asks: is the port ok | can it be used | can his chemo go ahead
  answer: The port's catheter reaches the superior vena cava. Chemotherapy is usually held until an infection has settled, as his oncologist decides.
  shows: a left chest port whose subclavian catheter crosses to the superior vena cava
- asks: is the right hilum abnormal | why is the right dome high | could that be nodes or a phrenic palsy
  answer: The right hilum is slightly prominent and the dome mildly raised. With cancer, both deserve comparison with earlier films.
  shows: a slightly prominent right hilum
