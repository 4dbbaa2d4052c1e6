# Female, 57. Follow-up after an operation for cancer. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 955107660
answers:
- asks: could it be a new lung cancer | what if she smokes | how do you tell primary from secondary
  answer: A new lung cancer is possible, particularly if she has smoked or her first tumour was in the lung. Several smooth nodules on CT would favour metastases and a single spiculated one a primary, but only tissue is certain.
  shows: a small faint nodule in the left mid zone
- asks: could it be infection | should i give antibiotics and repeat it | is it just a scar
  answer: A small scar or patch of inflammation can look like this, but the history mentions no fever or cough to justify antibiotics. After cancer, comparison and CT are safer than waiting to see whether it fades.
  shows: a small faint nodule in the left mid zone
- asks: is it a nipple shadow | could it be a mole on the skin | would markers help
  answer: A nipple usually projects lower than this mid zone spot, though a skin lesion can mimic a nodule anywhere, so look at her chest and back. Markers wouldn't settle the patch behind the heart, so she still needs CT.
  shows: a small faint nodule in the left mid zone
- asks: what if its on her old scans | how long must it be stable | what would make it benign
  answer: A solid nodule unchanged for two years or more is very probably benign, as is one with benign calcification or fat on CT. One that has appeared or grown since her operation is suspicious, however small.
  shows: a small faint nodule in the left mid zone
- asks: what if its too small to biopsy | would pet pick it up | how often would they rescan
  answer: Nodules under about 8 mm are hard to biopsy and can be falsely negative on PET. Her team would then usually repeat the CT in about three months, and act if it grows or others appear.
  shows: a small faint nodule in the left mid zone
- asks: can it be cancer if she feels well | wouldnt she have symptoms | what should i ask her
  answer: A nodule this small would cause no symptoms, whether benign or malignant, which is why follow-up imaging is done. Ask about weight loss, cough, bone pain and headache, and examine her scars, nodes and breasts.
- asks: why would it come back in the other lung | did the surgeon miss some | the operation was on the right so why left
  answer: A metastasis travels in the blood and can settle in either lung, often before the original operation, when it is too small to see. It wouldn't mean that the surgery was incomplete, and this spot may yet prove harmless.
  shows: a small faint nodule in the left mid zone
- asks: could it be breast cancer | does she need a mammogram | should i worry about the uneven breasts
  answer: Unequal breast shadows are common and don't diagnose cancer, and the history doesn't name her tumour. Ask about breast surgery and examine her; a lump or a new change in size needs the breast clinic.
  shows: a right breast shadow that is larger than the left
- asks: are the clips safe for mri | have the clips moved | is the upper dense spot a nodule
  answer: The dense spot over the right upper zone is a surgical clip, like the one at the hilum, and is much whiter than a nodule. Such clips stay permanently and are generally safe in MRI; an old film would confirm their position.
  shows: a clip projected over the right upper zone
- asks: what next for her | does she need a ct | would you biopsy it or pet it
  answer: Compare her earlier imaging, and arrange a chest CT. PET or a biopsy comes later, if the nodule is real and is new or growing.
- asks: how urgent is it | do i need to phone anyone | can it wait for clinic
  answer: It isn't an emergency, but her cancer team should hear within days, with a CT in a week or two.
- asks: is it a met | has the cancer come back | whats the differential
  answer: With her history it could be a metastasis, but it is indeterminate. A granuloma, a new primary or a bone island in the rib are the alternatives.
- asks: how do you know its not in the rib | could it be a bone island or a vessel | is it even real
  answer: One view can't prove that it is in the lung, since it overlies a rib. It is a round spot whiter than the rest of that rib, which is enough to justify CT.
  shows: a small faint nodule in the left mid zone
- asks: is there a second one behind the heart | whats the patch behind the heart | are there more nodules
  answer: The denser patch behind the heart may be a second nodule or overlapping vessels, and CT will settle it.
  shows: a possible second nodule behind the heart
- asks: what operation did she have | what are the clips | what was her cancer
  answer: The clips at the right hilum and upper zone suggest earlier surgery on the right lung. The history doesn't name the cancer.
  shows: a clip at the right hilum
- asks: is the blunt angle an effusion | is that malignant fluid | does the right angle matter
  answer: The slight blunting is fluid or thickening, and is common after surgery on that side. If it is unchanged from an old film, it is a scar.
  shows: slight blunting of the right costophrenic angle, from fluid or thickening
- asks: why is the right base greyer | has she had a mastectomy | why are the breasts different
  answer: The right breast shadow is larger than the left, and veils that base. That may be natural or from surgery, which the history doesn't say.
  shows: a right breast shadow that is larger than the left
- asks: how do i spot it next time | its so faint, how would i see it | any tips for nodules over ribs
  answer: Follow each rib along its length, and stop at any spot that is whiter than its neighbours. Then compare the same place on the other side.
- asks: whats her prognosis | could it be removed | is it curable if its a met
  answer: It is too early to say, as it may be harmless. A single metastasis can sometimes be removed or treated with focused radiotherapy.
- asks: what do i tell her | should i mention cancer | how do i explain it
  answer: 'You could say: "There is a small, faint spot on the left lung. It may be nothing, but given your history we want a scan to be sure."'
