# Male, 53. Known cancer, with new breathlessness on exertion. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 604737879
answers:
- asks: what next for him | does it need a drain | would you tap it
  answer: He needs drainage under ultrasound, taken off slowly, with fluid sent for cytology, protein, LDH and culture. CT follows, to look at the pleura and the lung beneath.
- asks: how urgent is it | does he need admitting | who do i call
  answer: Tell the team today, and involve the respiratory doctors. If he is breathless at rest or his blood pressure is low, it needs draining at once.
- asks: is it malignant | is this from his cancer | what caused it
  answer: A massive one-sided effusion in someone with cancer is malignant until shown otherwise. Infection and bleeding are the alternatives, and the fluid will tell.
- asks: how do i know its not collapse | could it be a pneumonectomy | why is the trachea pushed over
  answer: Fluid adds volume, and has pushed the trachea and the heart to the left. Collapse or a pneumonectomy would pull them towards the white side.
- asks: could it be pneumonia | why not consolidation | whats the differential for a white out
  answer: Consolidation usually shows dark branching airways and leaves the mediastinum central. This side is featureless and pushes it away, which means fluid or, rarely, a huge mass.
- asks: is the heart enlarged | why does the heart stick out on the left | is it heart failure
  answer: The heart has been pushed to the left, so it only looks large. Heart failure seldom fills one side and leaves the other clear.
- asks: how much fluid is that | how much can you take off | what is re expansion oedema
  answer: It is probably several litres. No more than about 1.5 litres is removed at once, because a lung that reopens too fast can fill with oedema.
- asks: will it come back | would he need a pleurodesis | whats his prognosis
  answer: A malignant effusion usually returns, so talc pleurodesis or an indwelling catheter is offered. It means advanced disease, though the outlook depends on the cancer.
- asks: could there be a tumour underneath | whats hidden behind the fluid | what cancer does he have
  answer: The fluid hides the right lung and pleura, so a tumour could lie beneath it. The history doesn't name his cancer, and CT will show what is there.
- asks: what do i tell him | how do i explain it | what would i say to the patient
  answer: 'You could say: "A lot of fluid has collected around your right lung, which is why you are breathless. Draining it should help quickly, and we will test it, as it may be linked to the cancer."'
