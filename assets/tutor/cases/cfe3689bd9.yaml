# Male, 18. Sore chest and short of breath since a procedure this morning. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3790872175
answers:
- asks: what next for him | can he go home | should we keep him in
  answer: Check his observations and do an ECG, give pain relief, and watch him for a few hours. If he stays breathless, repeat the film or use ultrasound or CT before letting him go.
- asks: could there be a pneumothorax i cant see | should i repeat the film later | can it appear after a delay
  answer: A tiny pneumothorax can be invisible, and one can grow over the hours after a procedure. Repeat the film if his symptoms persist or worsen.
- asks: why are there no markings at the apices | the tops look black, isnt that air | how are you sure theres no pneumothorax
  answer: The apices normally hold few visible vessels. A pneumothorax needs a thin white pleural line with nothing beyond it, and there is none at the apices or along the ribs.
- asks: so why is he sore and breathless | what else could it be | is it just pain from the procedure
  answer: Pain from the procedure itself, with shallow breathing, is the likeliest cause. A small pneumothorax, a clot, pericarditis and bronchospasm can all have a normal film.
- asks: what procedure did he have | was it a biopsy or a line | which side was it on
  answer: The history doesn't say what was done, and no line, clip or drain gives a clue. The procedure note matters, since it tells you which complications to seek.
- asks: what would pneumomediastinum look like | could his oesophagus be perforated | where do i look for mediastinal air
  answer: Mediastinal gas shows as thin dark streaks beside the heart and trachea, running up into the neck, and there is none here. After an endoscopy, continuing pain needs CT even with a normal film.
- asks: are the lungs hyperinflated | why is the heart so thin | is he marfanoid
  answer: Long lungs and a narrow heart are normal in a slim young man. That build is prone to pneumothorax, but isn't itself a disease.
- asks: could it be a pe | should i do a d dimer | might it be a clot
  answer: A clot is unlikely at 18, but a normal film doesn't exclude one. A fast pulse, low saturations or a swollen limb would justify a Wells score and further tests.
- asks: whats the streaky stuff behind the heart | is that left lower lobe pneumonia | has he aspirated
  answer: Those are the normal vessels of the left lower lobe, and seeing them sharply shows that the lobe is aerated. There is no consolidation, though aspiration can take hours to show.
- asks: would ultrasound or an expiratory film help | does he need a ct | whats more sensitive than the xray
  answer: Ultrasound finds small pneumothoraces better than a film, and an expiratory view adds little. At 18, keep CT for symptoms that persist without explanation.
- asks: what do i tell him | how do i explain it to him and his parents | what safety net advice
  answer: 'You could say: "The X-ray is normal, and the lungs are fully up. We will watch you for a while, and you must tell us at once if the pain or breathing gets worse."'
- asks: is it urgent | who should i tell | do i need a senior
  answer: The film needs no urgent action, but tell the team that did the procedure today. Call for help at once if his saturations, pulse or blood pressure change.
