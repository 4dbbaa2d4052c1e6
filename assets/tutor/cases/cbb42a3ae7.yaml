# Female, 65. Three days after an operation, with a weak cough. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3358185786
answers:
- asks: could it be a pe | is that band an infarct | does she need a ctpa
  answer: A dense band with a raised dome and a weak cough is much likelier to be atelectasis than an infarct. She is still at risk of an embolism, so sudden breathlessness or unexplained hypoxia warrants CT pulmonary angiography.
  shows: a dense band of atelectasis in the outer right upper zone
- asks: could the lobe have twisted | is it middle lobe torsion | what serious complication could this be
  answer: Torsion of a remaining lobe is rare, but worth remembering after a right lung resection. A rapidly enlarging dense opacity with fever, bloodstained sputum or deterioration needs her surgeon at once, with urgent contrast CT and bronchoscopy.
  shows: a dense band of atelectasis in the outer right upper zone
- asks: why is her cough so weak | could she have a vocal cord palsy | what if her voice is hoarse
  answer: Pain from the wound and drains is the likeliest reason for her weak cough, with sedation adding to it. Hoarseness or choking on drinks suggests a recurrent laryngeal nerve injury, and needs a swallowing assessment and a look at the cords.
- asks: what pain relief is best | wont morphine suppress her cough | does she need an epidural or block
  answer: Good pain relief improves her cough, so combine regular paracetamol with a regional block and enough opioid to let her breathe deeply. Ask the pain team today if she can't cough comfortably, or if the opioid makes her drowsy.
- asks: what if she cant clear her sputum | would cpap or high flow help | does she need a minitrach
  answer: If physiotherapy fails, her surgeons may use bronchoscopy or a minitracheostomy to suck out secretions. Humidified high-flow oxygen can help hypoxia, but agree CPAP with them first, as pressure may worsen an air leak.
- asks: did she have lung cancer | why has she got a long term line | is she on chemo
  answer: The history doesn't say why she had surgery. Cancer is the commonest reason for a lung resection at 65, and a tunnelled line suggests prolonged treatment such as chemotherapy, but her notes and the pathology are needed.
  shows: a tunnelled left subclavian line to the superior vena cava
- asks: could she have aspirated | is she safe to eat and drink | should i make her nil by mouth
  answer: Aspiration could contribute to the patchy right-sided shadowing, and a weak cough protects her poorly. She can eat sitting upright if she is alert and swallows normally; choking or a wet voice means stopping for a swallowing assessment.
  shows: patchy postoperative opacity around and below the right hilum
- asks: is it fluid overload | should i give furosemide | could it be oedema or ards
  answer: Oedema or ARDS is unlikely, because the left lung is clear and the right has lost volume. There is no reason on this film for a diuretic, though new haze in the left lung would need urgent review.
- asks: can she walk with two drains in | which way should i position her | should she stay in bed
  answer: She should sit out and walk with help, keeping the drain bottles upright and below her chest. In bed, sit her well up; lying with the operated right side uppermost can also help that lung to drain and reopen.
  shows: two right chest drains ending in the upper zone
- asks: what do we do for her | how is it treated | does she need a bronchoscopy
  answer: She needs good pain relief, physiotherapy, nebulised saline and to sit out, so that she can cough. Bronchoscopy is for secretions that she can't clear, or a lobe that collapses.
- asks: how urgent is it | who do i tell | should i be worried
  answer: Tell her surgical team on today's round. Falling saturations, fever or a side that turns white need review at once.
- asks: why has it happened | is it because of the weak cough | what caused the atelectasis
  answer: Pain and a weak cough leave secretions in the airways, and the lung beyond them loses its air. Handling of the lung at surgery adds to it.
  shows: a dense band of atelectasis in the outer right upper zone
- asks: could it be pneumonia | does she need antibiotics | whats the patchy stuff round the hilum
  answer: The patchy opacity may be bruising from surgery, atelectasis or infection, and the film can't choose. Fever, purulent sputum and rising inflammatory markers would justify antibiotics.
  shows: patchy postoperative opacity around and below the right hilum
- asks: what operation did she have | was it a lobectomy | what are the clips
  answer: Clips at the hilum, two drains and a small right lung suggest that a lobe was removed, though the history doesn't say.
  shows: clips near the right hilum
- asks: why is the right diaphragm so high | is it a phrenic nerve injury | is that volume loss
  answer: The dome has risen because the right lung is smaller, from both surgery and atelectasis. Injury to the phrenic nerve is possible, and ultrasound would show a dome that doesn't move.
  shows: a raised right hemidiaphragm
- asks: is the left lung too black | is there a pneumothorax | is the left side the abnormal one
  answer: The left lung only looks dark beside the right, and is the healthy one. No definite pneumothorax is seen on either side.
- asks: are the drains ok | why two drains | when do they come out
  answer: Both drains end in the upper chest with their side holes inside it. The surgeons remove them once there is no air leak and little fluid.
  shows: two right chest drains ending in the upper zone
- asks: is there fluid along the wall | could it be an effusion or blood | whats the band by the ribs
  answer: There is a little pleural fluid or thickening along the right wall, which is usual after surgery. It matters if it grows or she becomes febrile.
  shows: pleural fluid or thickening along the right wall
- asks: whats the looped line on the left | is the central line ok | can the line be used
  answer: That is a tunnelled left subclavian line, which reaches the superior vena cava. Its loops are the part outside the vein.
  shows: a tunnelled left subclavian line to the superior vena cava
- asks: how do i know its not a tumour or fluid in the fissure | why call it atelectasis | whats the differential for the band
  answer: A dense curved band with a raised dome, days after surgery, is airless lung. It should change within days, which a tumour would not.
  shows: a dense band of atelectasis in the outer right upper zone
- asks: when do we repeat the film | how long will it take to clear | does she need follow up
  answer: Compare with the last film, and repeat it every day or two until the lung has re-expanded.
- asks: what do i tell her | how do i explain it | what can she do to help
  answer: 'You could say: "Part of your right lung hasn''t fully opened since the operation. Deep breaths and coughing will help, so tell us if pain is holding you back."'
