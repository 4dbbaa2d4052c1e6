# Male, 21. Low-grade fever two days after an abdominal operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 286096151
answers:
- asks: why is collapsed lung white | is collapse the same as a pneumothorax | why isnt it black
  answer: A collapsed lobe has lost its air, so it is solid and white. A pneumothorax is air outside the lung, and is black.
- asks: what would i hear | would there be any signs | what would i find on examination
  answer: There may be dullness and quiet breath sounds over that lobe, but the examination is often normal.
- asks: what do we do for him | how is it treated | does he need a bronchoscopy
  answer: He needs good pain relief, physiotherapy and to get out of bed, with a repeat film to show that it has reopened. Bronchoscopy is kept for a plug that won't clear.
- asks: what caused it | why after surgery | could it be a tumour
  answer: Pain and shallow breathing after an abdominal operation let secretions block the bronchus. A tumour is very unlikely at 21.
- asks: does it explain the fever | does he need antibiotics | is it pneumonia
  answer: The straight-edged triangle is collapse rather than pneumonia, though the lobe can become infected. Check the wound, the urine and the abdomen before blaming it for the fever.
- asks: could it be a hiatus hernia or effusion | whats the differential behind the heart | how do i know its collapse
  answer: A triangle with a straight edge that hides the inner dome is the collapsed lobe. A hernia is rounded and holds gas, and fluid would blunt the outer angle.
  shows: collapse of the left lower lobe, behind the heart
- asks: how do i spot it next time | why is it so easy to miss | why is the heart border still sharp
  answer: Check that the heart is equally dense on the two sides of the spine. The lobe lies behind the heart, so the true border stays sharp and the visible lung looks clear.
- asks: how urgent is it | who do i tell | can it wait
  answer: Tell the team today, so that physiotherapy starts. It is more urgent if his saturations are low.
- asks: what do i tell him | how do i explain it | what can he do himself
  answer: 'You could say: "The bottom of your left lung has closed down since the operation, which is common. Deep breaths, coughing and walking will open it, so tell us if pain is stopping you."'
