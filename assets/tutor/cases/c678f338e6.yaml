# Female, 32. A smoker with a cough for six weeks. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 526179431
answers:
- asks: why is collapsed lung white | is collapse the same as a pneumothorax | why isnt it black
  answer: A collapsed lobe has lost its air, so it is solid and white. A pneumothorax is air outside the lung, and is black.
- asks: what would i hear | would there be any signs | what would i find on examination
  answer: There may be dullness and quiet breath sounds over that lobe, but the examination is often normal.
- asks: what next for her | does she need a ct or bronchoscopy | can i give antibiotics and repeat the film
  answer: She needs an urgent contrast CT and a respiratory referral for bronchoscopy. Antibiotics and a film in six weeks would only delay finding what blocks the bronchus.
- asks: is it cancer | shes only 32, could it be a tumour | what caused it
  answer: Something is blocking the upper lobe bronchus. At 32 a carcinoid, a mucus plug, tuberculosis or an inhaled object is likelier than ordinary lung cancer, but a tumour must be excluded.
- asks: how do i know its not pneumonia | could it be tb | why collapse and not consolidation
  answer: The horizontal fissure has been lifted, so the lobe has shrunk; pneumonia would leave it level. Tuberculosis can cause collapse, so send sputum too.
  shows: collapse of the right upper lobe
- asks: is there a golden s sign | is there a hilar mass | what would a central tumour look like
  answer: No mass is described here, though a small one can't be excluded. A central tumour makes the inner end of the fissure bulge down, which is Golden's S sign.
- asks: how urgent is it | does she need admitting | is it a two week wait
  answer: It needs an urgent referral, with CT within days. She needn't be admitted unless she is breathless, septic or coughing blood.
- asks: what do i tell her | how do i explain it | she asks if its cancer
  answer: 'You could say: "The top part of your right lung has closed down, probably because its airway is blocked. There are several possible causes, so we need a scan and a camera test soon."'
