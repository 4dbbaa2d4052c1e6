# Male, 64. A long-standing smoker, suddenly short of breath. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1574549951
answers:
- asks: what do i do next | how is this treated | which tests does he need
  answer: Admit him, give controlled oxygen, and check a blood gas and routine bloods. He needs urgent contrast CT and bronchoscopy to find and relieve the blockage, with physiotherapy meanwhile if secretions could be responsible.
  shows: collapse of the whole left lung
- asks: how urgent is this | who do i ring tonight | can it wait for clinic
  answer: Ring the medical or respiratory registrar now, as he has suddenly lost the use of one lung. Involve critical care and an emergency bronchoscopy service for severe hypoxia, exhaustion, stridor or significant haemoptysis.
- asks: when do i repeat the film | what follow up does he need | what if it reinflates by itself
  answer: Repeat the film after physiotherapy or bronchoscopy to see whether the lung has opened. Even if it has, a long-standing smoker still needs CT and inspection of the airway, because a plug can form on a tumour.
- asks: what do i tell him | should i mention cancer | how do i explain the collapse
  answer: 'You could say: "The main airway to your left lung is blocked, so the lung has closed down. It could be phlegm, but a growth is a real possibility. We need an urgent scan and a camera test to try to open it."'
- asks: what has caused it | is this lung cancer | whats blocking the bronchus
  answer: A carcinoma in the left main bronchus is probably the cause in a long-standing smoker of 64. The film shows only the collapse, so bronchoscopy and biopsy are needed to prove it.
  shows: collapse of the whole left lung
- asks: why so sudden if its a tumour | does it explain his breathlessness | why is he hypoxic
  answer: A tumour can narrow the bronchus silently until mucus or clot closes the last gap. The lung then loses its air within hours while blood still flows through it, causing sudden breathlessness and hypoxia.
- asks: why isnt it an effusion | how do i tell collapse from fluid | convince me its not a massive effusion
  answer: A massive effusion pushes the mediastinum away, whereas his trachea and heart are pulled into the white side. That means lost volume, and ultrasound can check for any accompanying fluid.
  shows: collapse of the whole left lung
- asks: should i put a drain in | can i tap it | what happens if you drain a collapse
  answer: Don't drain this, because the problem is inside the bronchus and no tube in the pleura can reopen it. You could cause a pneumothorax or injure the heart, spleen or diaphragm, which are drawn into that side.
  shows: collapse of the whole left lung
- asks: could it be pneumonia | does he need antibiotics | why not consolidation
  answer: Consolidation keeps the lung about its normal size and usually shows air bronchograms, while here there is no air and marked shift. Give antibiotics if he has fever or purulent sputum, as infection can develop behind the blockage.
- asks: could it be a mucus plug | what about an inhaled foreign body | whats the differential
  answer: A mucus plug, blood clot, foreign body or carcinoid can each block the main bronchus. Ask about choking, haemoptysis and a weak cough, but assume carcinoma until bronchoscopy shows otherwise.
- asks: could he have had a pneumonectomy | is the lung missing | how do i know its not old
  answer: A pneumonectomy also gives a white side with the mediastinum pulled across, but usually with clips or a rib defect. None is reported and his symptoms are sudden; a look for a scar and old films will settle it.
- asks: is it a right tension pneumothorax | why is the right lung so big and black | is the heart pushed or pulled
  answer: The right lung is large because it has expanded into the space that the left has given up, and it is clear. A tension pneumothorax would have no vessels on the black side, and wouldn't make the left completely white.
- asks: where has the heart gone | why can i see the spine so clearly | why is the trachea deviated
  answer: The shrunken left lung has pulled the heart and trachea across, leaving the right edge of the spine bare. The heart is invisible because there is no longer any air beside it to outline its border.
  shows: collapse of the whole left lung
- asks: could it be a pe | is this just a copd exacerbation | should i give nebs and steroids
  answer: Neither embolism nor a COPD exacerbation whitens a whole lung, and the collapse explains his breathlessness. Treat any wheeze, and ask for the CT to show the pulmonary arteries too if you suspect a clot as well.
- asks: what oxygen target should i use | which side should he lie on | would cpap help
  answer: Aim for 88 to 92 per cent if he may have COPD, until a gas excludes carbon dioxide retention. Sit him up or lie him with the good right lung down, unless he is bleeding; CPAP won't overcome a solid blockage.
- asks: ct or bronchoscopy first | what will the camera test do | can the blockage be removed
  answer: CT comes first if he is stable, to map the blockage and stage any tumour. Bronchoscopy can then remove a plug or take biopsies, and a specialist centre can core out tumour or place a stent.
- asks: will the lung come back up | is the collapse permanent | would radiotherapy help
  answer: The lung often re-expands if the bronchus is reopened soon, and the chance falls over the following weeks. Clearing a plug works quickly, while tumour may need debulking, a stent or radiotherapy.
- asks: is it operable | whats his prognosis | does whole lung collapse mean advanced cancer
  answer: Collapse alone doesn't mean that a cancer is incurable, as a small tumour can block a main bronchus. His options depend on histology, staging, distance from the carina and lung function, so don't offer a prognosis yet.
- asks: what would i find on examination | what are the bedside signs | wont it be dull like an effusion
  answer: The left chest will probably move poorly and be dull and quiet, much like an effusion. The difference is that the trachea and apex beat are drawn towards that side; also look for clubbing and neck nodes.
- asks: how do i get this right next time | whats the trick with a white out | what should i check first
  answer: Find the trachea and the right heart border before naming a white hemithorax. If the trachea leans into the white side and the spine lies bare, volume has been lost, so think bronchoscope rather than drain.
  shows: collapse of the whole left lung
