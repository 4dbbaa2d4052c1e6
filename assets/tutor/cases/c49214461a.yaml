# Female, 38. Follow-up some months after keyhole chest surgery. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2370826416
answers:
- asks: what do we do next | does this need treating | how would you manage her
  answer: Compare with her earlier postoperative films and ask about symptoms. Stable minor atelectasis in a well patient needs no treatment, whereas new or increasing shadowing should go back to her surgeon, probably with CT.
  shows: atelectasis
- asks: is this urgent | who should i tell | can she go home
  answer: If she is well, she can go home and the result can go routinely to her thoracic surgeon. Breathlessness, fever, haemoptysis or sudden chest pain would need same-day assessment.
- asks: does she need another xray | should she have a ct | what follow up now
  answer: Follow-up depends on why she had surgery and what the pathology showed. Unchanged atelectasis needs no imaging of its own, but CT is appropriate if it is growing or the operation was for a tumour.
- asks: what do i tell her | how do i explain the result | she asks if it has healed
  answer: 'You could say: "There''s an area of lung that isn''t fully open, which is common after this kind of operation. We''ll compare it with your earlier pictures and let your surgeon know. Tell us if you''re breathless or coughing."'
- asks: why is there atelectasis months later | what caused it | shouldnt it have cleared by now
  answer: Atelectasis lasting months after surgery is probably lung tethered or folded by healing, often beside a staple line. It may remain as a scar, and matters mainly if it is increasing.
  shows: atelectasis
- asks: would it cause symptoms | could this explain ongoing pain | will it affect her breathing
  answer: A small area of atelectasis rarely causes symptoms, and the history mentions none. Lingering pain after keyhole surgery usually comes from an irritated intercostal nerve, while significant breathlessness needs its own explanation.
- asks: whats the differential | what else could the shadow be | is it just scarring
  answer: Postoperative scarring is the main alternative, and looks much the same as atelectasis. Pleural thickening, infection and recurrent disease are other possibilities, separated by symptoms, earlier films and CT if needed.
  shows: atelectasis
- asks: could it be recurrence | is this cancer coming back | how do you tell scar from tumour
  answer: The history doesn't say that she had a tumour. Scar stays stable or shrinks, whereas recurrence becomes rounder and thicker over time, so any growth beside a staple line needs CT.
  shows: atelectasis
- asks: could it be pneumonia | does she need antibiotics | is it infected
  answer: Atelectasis at a routine follow-up doesn't call for antibiotics. Think of infection if she has fever, sputum or raised inflammatory markers, or if the shadowing is new and patchy.
  shows: atelectasis
- asks: what operation did she have | why did she have keyhole surgery | was it a wedge resection
  answer: The history says only keyhole chest surgery. Probable staple lines in the right lower lung suggest a wedge resection or lung biopsy, and the operation note and pathology report will say why.
  shows: probable fine staple lines in the right lower lung
- asks: what are the fine white lines on the right | are those staples | whats the chain like thing in the lung
  answer: The fine lines in the right lower lung are probably rows of surgical staples. They seal the cut edge when a piece of lung is removed, and are an expected finding.
  shows: probable fine staple lines in the right lower lung
- asks: do the staples need removing | can she have an mri | will they set off airport scanners
  answer: Lung staples stay in permanently and rarely cause trouble. They are usually titanium, don't normally trigger airport detectors and are generally safe for MRI, though she should mention them on the safety form.
  shows: probable fine staple lines in the right lower lung
- asks: why cant i see the right heart border | where has the right heart gone | is the heart shifted left
  answer: The right heart border is hidden over the spine, possibly because a depressed sternum moves the heart to the left. Looking at her chest or a preoperative film would show whether that is her normal shape.
  shows: a right heart border hidden over the spine, possibly from a depressed sternum
- asks: is it middle lobe collapse | is that a silhouette sign | could the lost border be consolidation
  answer: Middle lobe disease can erase the right heart border, but here the border lies over the spine, where it can't be seen anyway. A lateral film or earlier CT would separate a depressed sternum from middle lobe collapse.
  shows: a right heart border hidden over the spine, possibly from a depressed sternum
- asks: does she have pectus | does a sunken sternum matter | was the surgery for pectus
  answer: A depressed sternum is only a possibility from this view, and is best confirmed by examining her. It is usually harmless, and the probable lung staples suggest that her operation was for something else.
  shows: a right heart border hidden over the spine, possibly from a depressed sternum
- asks: why are the lower zones hazy | what are the curved shadows low down | is that breast or fluid
  answer: The smooth curved shadows over both lower zones are the breasts. They can veil the bases, so trace each dome and costophrenic angle through them before deciding whether there is fluid as well.
  shows: the right breast shadow
- asks: is there a pneumothorax | is the rest of the film normal | any effusion left
  answer: This film has been only partly read, so a small pneumothorax or effusion can't be excluded from what is recorded. Check the apex, side wall and angle on the operated side, and read the formal report.
- asks: will the lung reopen | would physio help now | is it permanent
  answer: Atelectasis still present after months may be permanent, though a small area makes little difference to lung function. Exercise and not smoking are more useful now than formal physiotherapy, unless she struggles with sputum.
  shows: atelectasis
- asks: can she fly | is she ok to exercise | are there any restrictions
  answer: Minor atelectasis doesn't restrict exercise or flying months after surgery, provided she is well and her team has confirmed that any pneumothorax resolved. Scuba diving needs specialist advice after lung surgery.
- asks: how do i read a post op film | how do i spot the staples | what should i look for next time
  answer: Put the previous film alongside and magnify the operated side, looking for a fine beaded line of staples. Then check for volume loss, pleural air or fluid, and any shadow that has grown.
  shows: probable fine staple lines in the right lower lung
- asks: why would a 38 year old need lung surgery | was it for cancer | was it for a pneumothorax
  answer: The history doesn't say why she had surgery. Staples low in the lung would fit removal of a nodule or a lung biopsy, whereas surgery for pneumothorax is usually at the apex.
  shows: probable fine staple lines in the right lower lung
- asks: has she got a pneumothorax | is there any fluid left | has the lung fully re expanded
  answer: This film was only partly read, so I can't say that there is no pleural air or fluid. Check the apex and costophrenic angle on the operated side, and compare with her discharge film.
- asks: why does it still hurt | is pain normal months after vats | could the staples be causing pain
  answer: The history doesn't mention pain, but aching or burning near the scars is common for months, from bruised intercostal nerves rather than staples. New pleuritic pain or breathlessness needs prompt assessment for a pneumothorax or an embolism.
