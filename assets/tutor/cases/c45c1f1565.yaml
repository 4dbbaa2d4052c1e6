# Female, 63. Fever and low saturations after an operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 220434017
answers:
- asks: what do we do now | how is she treated | what is the management
  answer: Support oxygenation with lung-protective ventilation, send blood and tracheal cultures and start antibiotics for hospital-acquired pneumonia. Keep fluids cautious, check both drains and compare with the last film; bronchoscopy or CT may follow.
- asks: how urgent is this | who do i ring | do the surgeons need to know tonight
  answer: Ring the intensive care doctor and thoracic surgical team now. She has extensive disease in the lung she depends on, and can deteriorate very quickly with so little reserve on the left.
- asks: when do we repeat the film | does she need a ct | what imaging next
  answer: Repeat the film with any deterioration or change to the drains, and to assess progress over the next day or so. CT is useful if she can travel and a fistula, empyema or embolism is suspected.
- asks: what do i tell the family | how do i explain this to relatives | is she going to be ok
  answer: 'You could say: "Her right lung has become badly inflamed, probably from infection, while the left is recovering from surgery. She is seriously ill. The ventilator is supporting her and we''re giving antibiotics; the next few days will tell us more."'
- asks: what caused the right sided shadowing | why is the good lung affected | did she aspirate
  answer: Pneumonia or aspiration is likeliest. During left chest surgery the right lung usually lies lowermost and takes all the ventilation, so it is exposed to spilled secretions and to injury from the ventilator.
  shows: widespread patchy consolidation in the right lung
- asks: whats the differential | what else could it be | does it explain the fever and sats
  answer: Pneumonia would explain both her fever and low saturations. Aspiration, acute lung injury after resection and oedema can look the same, and spill of infected pleural fluid through a bronchial stump leak must be considered.
  shows: widespread patchy consolidation in the right lung
- asks: could it be ards | is this acute lung injury | can ards be one sided
  answer: Acute lung injury is a real alternative, and after a resection it can appear mainly in the other lung. It often coexists with infection, so she needs protective ventilation and careful fluids as well as antibiotics.
  shows: widespread patchy consolidation in the right lung
- asks: is it pulmonary oedema | is she overloaded | should we give furosemide
  answer: Oedema can contribute, since the unoperated lung takes more blood flow and tolerates excess fluid badly. Check her fluid balance and echocardiogram; diuresis helps if she is overloaded, but fever makes infection likelier.
- asks: could it be a bronchopleural fistula | has the stump leaked | what if the drain bubbles a lot
  answer: A bronchopleural fistula must be considered with fever and new shadowing in the opposite lung. A large new air leak or fluid coming up the airway needs the surgeon immediately, with her operated side positioned downwards.
  shows: possible air in the left pleural or resection space
- asks: could it be a pe | does she need a ctpa | what about a clot
  answer: Embolism wouldn't explain such widespread consolidation, which is enough to account for her hypoxia. It can coexist after surgery, so consider CT pulmonary angiography for sudden deterioration or right heart strain.
- asks: what operation did she have | why is the left side small and grey | has she had a pneumonectomy
  answer: The history doesn't name the operation. A small, partly opaque left chest with two drains suggests a major lung resection or pleural operation, and the operation note will say how much lung remains.
  shows: a small, partly opaque left hemithorax after surgery
- asks: isnt the left the abnormal side | could the left be collapse or haemothorax | why focus on the right
  answer: The left is abnormal, but much of that is expected after surgery, whereas the mottled right lung is the new threat. Compare with the last film, since increasing left opacity could mean bleeding or collapse.
  shows: a small, partly opaque left hemithorax after surgery
- asks: is there a pneumothorax on the left | whats the dark area at the left top | is it under tension
  answer: There may be air in the upper left pleural or resection space, which is common after surgery. That side is small rather than expanded, which argues against tension, but working drains are essential while she is ventilated.
  shows: possible air in the left pleural or resection space
- asks: are the drains ok | does the folded drain matter | why is one tube bent over
  answer: Both left drains reach the apex, but one is folded and may not drain. Check each for swing, bubbling and output and tell the surgeons; don't clamp, move or add suction to either without their instruction.
  shows: two left drains reaching the apex, one folded over
- asks: is the et tube in the right place | is the breathing tube too high | has the tube gone down one bronchus
  answer: The endotracheal tube ends at the level of the clavicles, high in the thoracic trachea, so it hasn't entered a bronchus. Check the length at her teeth and for a cuff leak, and keep it well secured.
  shows: an endotracheal tube ending at the level of the clavicles
- asks: can i feed down the ng | is the enteric tube ok | is the feeding tube in the lung
  answer: The enteric tube passes below the diaphragm, so it isn't in the lung. Its tip isn't described, so have gastric placement confirmed and signed off before use, and discuss feeding first because she may have aspirated.
  shows: an enteric tube passing below the diaphragm
- asks: can we use the neck line | where does the central line end | is the jugular line ok
  answer: The right jugular line heads into the superior vena cava, but its tip is indistinct. It can be used if it has been confirmed as venous and all lumens aspirate; check the tip on the next film.
  shows: a right jugular line heading into the superior vena cava
- asks: which antibiotics should she have | what organisms are likely | does she need a bronchoscopy
  answer: Use the local regimen for severe hospital-acquired pneumonia, covering Gram-negative rods including Pseudomonas, and MRSA if she is at risk. Bronchoscopy can obtain samples, clear secretions and inspect any bronchial stump.
- asks: whats her prognosis | why is this so dangerous | will she recover
  answer: Pneumonia or lung injury in the opposite lung is among the most dangerous complications of lung surgery, because she has little spare capacity. Recovery is possible, and depends on her response and whether other organs fail.
- asks: how do i avoid missing the right lung | i only looked at the drains | which lobes are consolidated
  answer: Don't use one lung as the normal comparison until you have read it on its own. Mottled shadowing fills the right lung, and the blurred dome shows that it is densest in the lower lobe.
  shows: widespread patchy consolidation in the right lung
- asks: which side should she be nursed on | good lung up or down | should we prone her
  answer: Nurse her head up, and let the surgeons and intensivists decide on turning. If a stump leak is suspected, put the operated left side down so that fluid can't spill into the right lung.
- asks: should the drains be on suction | can i clamp the drains | why has she got two tubes on the left
  answer: Two drains usually clear air and fluid after part of a lung is removed. Don't clamp them or add suction without the surgeons, as clamping risks tension on a ventilator and suction is dangerous after pneumonectomy.
  shows: two left drains reaching the apex, one folded over
- asks: how should she be ventilated | can we turn up the peep | will the pressure harm the stump
  answer: She needs small breaths and limited pressures, because she has less lung and probably a fresh bronchial stump. The intensivist will balance end-expiratory pressure against any air leak, which shows as increased bubbling.
- asks: should i give fluids or furosemide | why keep her dry | what if her blood pressure drops
  answer: The remaining lung floods easily after a resection, so avoid large fluid boluses. Intensive care will use small measured challenges and early vasopressors for low pressure, and a diuretic only if she is overloaded and stable.
- asks: how do i know the right lung is abnormal | i thought the left was the problem | what do i compare with when both sides are bad
  answer: With no normal side to compare, ask whether you can see crisp vessels and a sharp dome. Her right lung is mottled and its dome is blurred, and her previous film will show how much is new.
  shows: widespread patchy consolidation in the right lung
- asks: is it pneumonia or ards | could she have aspirated | could it be oedema
  answer: Pneumonia or aspiration is likeliest, with the fever. Acute lung injury and overload after lung surgery can look the same.
  shows: widespread patchy consolidation in the right lung
