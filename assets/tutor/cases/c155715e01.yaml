# Female, 38. Surveillance after abdominal surgery for a tumour. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4187386069
answers:
- asks: what happens next | does she need a ct | how do we work up the nodule
  answer: Review her earlier imaging and arrange a chest CT. That will confirm whether the nodule is in the lung, measure it and look for others, after which her cancer team can decide about biopsy or surveillance.
  shows: a small nodule just above the right hemidiaphragm
- asks: how urgent is this | should i phone oncology today | does she need admitting
  answer: She needn't be admitted if she is well. Alert her surgeon or oncologist within a working day and request CT urgently, ideally within two weeks, making sure that someone is named to chase the result.
- asks: can we just repeat the film | why not watch it for three months | is a follow up xray enough
  answer: A repeat film isn't enough for a possible new nodule in someone with a previous tumour. Unless old images show long-term stability, she needs CT, which then guides the interval for any further scans.
- asks: what do i tell her | she asks if the cancer is back | how do i break this
  answer: 'You could say: "There''s a small spot at the bottom of your right lung. It may be harmless, but with your history we need to check it isn''t related to the tumour. We''ll arrange a CT soon and go through it together."'
- asks: is it a met | how likely is this to be cancer | has the tumour spread
  answer: A metastasis is the main concern, but this nodule is indeterminate. The risk depends on her original tumour and whether the nodule is new; growth or further nodules on CT would make spread much likelier.
  shows: a small nodule just above the right hemidiaphragm
- asks: whats the differential | what else could the spot be | could it be benign
  answer: Besides a metastasis, the possibilities are a nipple shadow, granuloma, intrapulmonary lymph node, hamartoma or small inflammatory patch. Many small nodules are benign even after cancer, but a plain film can't establish that.
  shows: a small nodule just above the right hemidiaphragm
- asks: isnt it just the nipple | should we use nipple markers | how do you tell nipple from nodule
  answer: A nipple is possible, since the breast overlaps here, but there is no matching shadow on the left. Markers can prove it, though her tumour history and a possible second opacity make CT the better test.
  shows: a small nodule just above the right hemidiaphragm
- asks: could it be a vessel end on | why isnt it normal markings | is it just overlap
  answer: End-on vessels are usually near the hilum and match the size of neighbouring vessels, which are small by the dome. This rounded opacity doesn't branch, so it needs CT before being dismissed as overlap.
  shows: a small nodule just above the right hemidiaphragm
- asks: could it be infection | is it a granuloma or old tb | would you try antibiotics
  answer: A granuloma or small inflammatory nodule is possible, but no infective symptoms are given, so antibiotics aren't justified. Benign calcification on CT or years of stability would be the reassuring evidence.
  shows: a small nodule just above the right hemidiaphragm
- asks: could it be a primary lung cancer | shes only 38 | does smoking matter here
  answer: A new lung primary is uncommon at 38, and a metastasis or benign nodule is likelier. Her age doesn't make the finding safe, because it is the previous tumour that raises the risk.
- asks: is there a second nodule | whats the faint patch further out | does another spot change things
  answer: There is a questionable faint opacity further out at the right base, overlying a rib. It may be only overlap, but a second true nodule would make metastases likelier, and CT will decide.
  shows: a possible further faint nodule in the outer right base
- asks: what are the clips on the left | did they take her kidney out | what operation did she have
  answer: The clips beneath the left dome mark upper abdominal surgery, probably for her tumour. The history doesn't name the organ; kidney, adrenal, stomach, spleen or pancreatic tail are all possible, so check the operation note.
  shows: clips in the left upper abdomen
- asks: what tumour did she have | which primaries go to the lung | what cancer would do this
  answer: The history says only that she had abdominal surgery for a tumour. Kidney, adrenal and bowel cancers and sarcomas all spread to the lungs, and her histology will say how likely that is for her.
- asks: what are the wires in her neck | why has she had spinal surgery | is the neck metal related
  answer: The partly seen wires are from an operation on the cervical spine. The history doesn't say why, and they may be unrelated to the tumour; mention them if she ever needs an anaesthetic or MRI.
  shows: partly seen wires from surgery to the cervical spine
- asks: why are the lower zones hazy | what are the curved shadows at both bases | is that fluid or breast
  answer: The smooth shadows over both lower zones are the breasts, and the pleural spaces are clear. They matter only because their overlap makes a small basal nodule harder to see.
  shows: the right breast shadow
- asks: will she need a biopsy | what about a pet scan | how do you prove what it is
  answer: CT comes first. A nodule of about a centimetre or more may be assessed by PET-CT, biopsy or removal, whereas smaller ones are often rescanned; movement near the diaphragm makes needle biopsy harder.
  shows: a small nodule just above the right hemidiaphragm
- asks: if its a met can it be cured | whats her prognosis | could they cut it out
  answer: One or a few lung metastases can sometimes be removed, ablated or treated with focused radiotherapy, aiming for long-term control. Her outlook depends on the tumour type and staging, and spread hasn't yet been established.
- asks: wouldnt she have symptoms | can it be a met if she feels well | would this cause a cough
  answer: A small peripheral nodule almost never causes symptoms, whether benign or malignant. Feeling well therefore doesn't exclude a metastasis, and finding silent disease is the reason for her surveillance.
- asks: how do i spot this next time | i missed the nodule | tips for checking the bases
  answer: Trace each dome slowly and look just above and through it for a round shape that doesn't branch. Compare the two sides, and let surgical clips remind you to hunt for nodules.
  shows: a small nodule just above the right hemidiaphragm
- asks: what if its on the old films | how long stable is reassuring | why do previous images matter
  answer: A solid nodule unchanged for two years or more is very likely benign, although a few tumours grow more slowly. A new or enlarging one is suspicious, so old images are the quickest useful test.
- asks: could it be in the breast | is the lump in the lung or outside it | does she need a mammogram
  answer: One frontal view can't prove that the nodule is in the lung, because the breast overlaps it there. Examine her breast and skin, and let CT place it; breast imaging is needed only if it lies there.
  shows: a small nodule just above the right hemidiaphragm
- asks: could it be a granuloma or hamartoma | is it calcified | what would make it benign
  answer: A granuloma or hamartoma is possible, but no calcium is described in this nodule. Fat or a benign pattern of calcium on CT, or years without change on old scans, would be reassuring.
  shows: a small nodule just above the right hemidiaphragm
- asks: whats her outlook if it is a metastasis | would it still be curable | would she need chemo
  answer: Her outlook would depend on the original tumour, which the history doesn't name, and on how many deposits CT finds. One or two can sometimes be removed or ablated with the aim of cure, while more usually need drug treatment.
- asks: can she have an mri with that metal | are the wires and clips safe in a scanner | will the metalwork stop her having ct
  answer: Neither the neck wires nor the clips prevent CT. Most surgical wires and clips are also acceptable for MRI, but the department must check what was implanted on its safety questionnaire.
  shows: partly seen wires from surgery to the cervical spine
- asks: why would mets go to the base | does the position of the nodule matter | how does an abdominal tumour reach the lung
  answer: Tumour cells travel in the veins and lodge in the lung's small vessels, most often at the bases, where blood flow is greatest. The position would therefore fit a metastasis, but doesn't prove one.
  shows: a small nodule just above the right hemidiaphragm
- asks: would she have symptoms from it | can it be serious if she feels fine | what should i ask her
  answer: A nodule this small causes no symptoms, whatever it is, which is why surveillance is done. Ask about weight loss, cough, blood in the sputum, bone pain, smoking and any recent chest infection.
- asks: how do i spot it next time | how do i stop missing small ones | its so faint
  answer: Compare the two sides space by space, and stop at anything round that doesn't branch. Zooming and inverting both help.
- asks: would it need a biopsy or pet | what if the ct confirms it | could it be removed
  answer: That depends on its size. Small ones are followed with CT, and larger ones go to PET, a biopsy or removal.
