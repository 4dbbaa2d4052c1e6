# Male, 65. Under treatment for a cancer, with weight loss and a poor appetite. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2057691821
answers:
- asks: what do i do next | how do i investigate the weight loss | which bloods should i send
  answer: Ask about nausea, swallowing, bowels, pain and mood, examine him, and check blood count, renal, liver, calcium, glucose and thyroid results. Involve a dietitian and ask his oncologist about bringing forward a restaging CT.
- asks: is this urgent | should i phone oncology | does he need admitting
  answer: The film needs no urgent action, but tell his oncology team within a few days. Get same-day assessment if he is feverish, dehydrated, confused, vomiting or unable to eat and drink.
- asks: does he need a ct | should the film be repeated | what follow up would you arrange
  answer: Repeating a normal film won't help. If the weight loss remains unexplained, CT of the chest, abdomen and pelvis is the right test, with his weight and intake reviewed in a couple of weeks.
- asks: what do i tell him | he asks if the cancer has spread | how do i explain a normal result
  answer: 'You could say: "Your chest X-ray looks normal, which is encouraging, but it can''t show everything. Both the illness and its treatment can affect appetite, so we''ll do blood tests, ask about a scan and get you help with eating."'
- asks: so why is he losing weight | whats the differential | what explains the poor appetite
  answer: Treatment side effects and the cancer itself are probably responsible, through nausea, altered taste, a sore mouth or cachexia. Also consider progression outside the chest, high calcium, depression, constipation and endocrine problems.
- asks: does this rule out metastases | what can a normal film miss | so is his cancer under control
  answer: A normal film can't show that his cancer is controlled. It misses many nodules under a centimetre, modest nodes and most bone deposits, and tells you almost nothing about the liver or abdomen.
- asks: what cancer has he got | what treatment is he on | can you tell the primary
  answer: The history names neither the cancer nor its treatment, and the film gives no clue. Check his oncology letters, because the likely causes of weight loss differ between chemotherapy, immunotherapy and radiotherapy.
- asks: could he have a lung cancer | might a tumour be hidden | are you sure theres no mass
  answer: No mass is seen and the hila aren't enlarged, but about a fifth of lung cancers aren't detected on an initial film. Persistent unexplained weight loss at 65 justifies CT regardless.
- asks: is that lingular pneumonia | why is the heart apex blurred | whats the haze at the left heart border
  answer: The soft outline at the apex is a pericardial fat pad. It is less dense than the heart, so the true border shows through it, whereas lingular consolidation would erase the border and extend into the lung.
  shows: a fat pad at the cardiac apex
- asks: whats the shadow in the right cardiophrenic angle | is that a mass by the right heart | could it be a cyst or node
  answer: The soft triangle in the right cardiophrenic angle is fat, matching the pad on the left. A cyst or node would usually be rounder and denser, and old imaging will confirm that it hasn't changed.
  shows: fat in the right cardiophrenic angle
- asks: whats the white dot above the left hilum | is that a met on the left | how do you know its a vessel
  answer: The crisp dot is a vessel pointing along the beam, which makes it very white for its size. A soft-tissue deposit that small would be faint or invisible, and wouldn't match the vessels beside it.
  shows: a vessel seen end-on above the left hilum
- asks: whats the dense spot at the right hilum | is that a calcified node | does the right hilar dot need follow up
  answer: The small dense focus is either an end-on vessel or a calcified node from old infection. Both are harmless, and as the hilum isn't enlarged it needs no follow-up of its own.
  shows: a small dense focus at the right hilum, a vessel or calcified node
- asks: could it be tb | might he have an infection | does the calcified node mean tuberculosis
  answer: Nothing on the film suggests active infection, and a calcified node would indicate only an old one. Immunosuppression can mask disease, though, so fever, sweats or cough should prompt cultures and CT.
- asks: is the heart enlarged | do i include the fat in the ctr | could it be a pericardial effusion
  answer: His heart is normal in size when you measure to its true border and leave out the fat pads. Including them is a common reason for overcalling cardiomegaly, and nothing here suggests pericardial fluid.
  shows: a fat pad at the cardiac apex
- asks: how can he have fat pads if hes losing weight | do the fat pads matter | why is there fat round the heart
  answer: Small cardiophrenic fat pads are common at 65 and can persist despite weight loss. They cause no symptoms and say little about his nutrition, which is better judged by serial weights.
  shows: a fat pad at the cardiac apex
- asks: could it be the chemo | might immunotherapy do this | should i check cortisol
  answer: Cancer treatment commonly reduces appetite, especially in the days after each cycle. If he is on immunotherapy or has recently stopped steroids, check cortisol, thyroid function and glucose promptly, as adrenal failure can present like this.
- asks: could it be hypercalcaemia | what about liver mets | is the problem in his abdomen
  answer: High calcium and liver or peritoneal disease are important causes of poor appetite in cancer, and none shows on a chest film. Check adjusted calcium and liver tests, and examine for a large liver or ascites.
- asks: how can i help his appetite | should i give steroids or supplements | does he need a dietitian
  answer: Treat nausea, pain, constipation and oral thrush, and refer him to a dietitian for small, fortified meals and supplements. A short steroid course can help appetite, but ask his oncologist first, particularly if he is having immunotherapy.
- asks: why do a chest xray at all | was this film worth doing | why not go straight to ct
  answer: A film is a quick check for infection, effusion or obvious spread, so it is a reasonable first step. It isn't a staging test, and can be skipped if CT is about to be done anyway.
- asks: how do i confidently call it normal | where do mets hide | how do i stop overcalling
  answer: Check the apices, hila, bones and the lung behind the heart and domes, then compare with old films. Give each doubtful shadow an anatomical name, such as fat or vessel, and investigate only those you can't explain.
