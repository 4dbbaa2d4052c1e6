# Female, 54. Follow-up a year after an operation for cancer. A little breathless. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1611578670
answers:
- asks: what next for her breathlessness | does she need a ct | would you do more tests
  answer: Check her saturations, blood count and ECG. With a past cancer, unexplained breathlessness has a low threshold for CT, with pulmonary angiography if a clot is possible, and an echocardiogram after chemotherapy.
- asks: so why is she breathless | what could it be with a normal film | could it be a pe
  answer: A clot, anaemia, heart muscle damage from chemotherapy and early pneumonitis or lymphangitis can all leave the film normal. Cancer and a port both raise the risk of embolism.
- asks: has the cancer come back | are there any mets | does this rule out spread
  answer: No nodule, node or effusion is visible, which is encouraging. A film misses deposits under about a centimetre, so it can't rule out spread.
- asks: what cancer did she have | was it breast cancer | has she had a mastectomy and reconstruction
  answer: The history doesn't say. Probable implants and a port would fit breast cancer with reconstruction, but that is only an inference.
- asks: how do i know its implants and not effusions | whats the haze over both bases | why are the breasts so dense
  answer: The rounded shadows carry on beyond the ribs, so they are in the chest wall, and their density suggests implants. Fluid would fill the lowest part of the chest, yet the lung below them is black and the angles are sharp.
  shows: a dense right breast shadow, probably with an implant
- asks: can implants hide a nodule | could something be behind the breast shadows | would a lateral help
  answer: Implants veil the lung and can hide a faint nodule, though the lung seen through them here is normal. A lateral film throws them clear of the lungs, and CT removes the problem.
  shows: a dense left breast shadow, probably with an implant
- asks: is the port tip ok | can the port be used | is the line too deep
  answer: The catheter ends near the cavoatrial junction, which is where it should be. It can be used if it aspirates and flushes.
  shows: a right chest port with its tip near the cavoatrial junction
- asks: why does she still have a port | what is the triangle thing for | should the port come out
  answer: The triangular object is the reservoir of a port, used for chemotherapy. Ports are often left in for a year or more in case further treatment is needed, and her oncologist decides on removal.
  shows: a right chest port with its tip near the cavoatrial junction
- asks: could it be from her chemo or radiotherapy | is there any pneumonitis | might it be her heart
  answer: The film shows no pneumonitis or fibrosis, and the heart is of normal size. Early damage to lung or heart muscle can be invisible, so lung function tests and an echocardiogram are reasonable.
- asks: what do i tell her | can i reassure her | how do i explain the result
  answer: 'You could say: "The X-ray shows no sign of the cancer or of fluid, and your port is well placed. It doesn''t explain the breathlessness, so we will do a few more tests."'
- asks: is it urgent | can she go home | do i need to phone oncology
  answer: The film needs no urgent action, and mild, gradual breathlessness can be investigated from the clinic. Sudden breathlessness, chest pain or low saturations need assessment the same day.
- asks: could it be consolidation | is that pneumonia at the bases | are the lower zones really clear
  answer: The lower zones are clear. Normal vessels show through the breast shadows, and the heart borders and domes are intact, which consolidation would not allow.
