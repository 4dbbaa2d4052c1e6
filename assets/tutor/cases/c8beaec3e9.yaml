# Male, 46. Staging after recent surgery for melanoma. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1509173250
answers:
- asks: what do we do next | does he need a ct | how is the nodule investigated
  answer: He needs contrast-enhanced CT of the chest, abdomen and pelvis to confirm the nodule and complete staging, usually with brain imaging. Look for any earlier chest images, since an old, unchanged nodule would be reassuring.
  shows: nodule
- asks: how urgent is this | who do i tell | does he need admitting
  answer: He needn't be admitted if he is well. Tell his melanoma team within a working day and arrange CT within a week or two, because the result may change his stage and treatment.
- asks: can we just repeat the film | what follow up does he need | is watching it reasonable
  answer: A repeat film isn't adequate staging for melanoma. CT comes first; if the nodule proves very small and indeterminate, his team may then choose a further scan in about three months.
- asks: what do i tell him | he asks if it has spread | how do i explain the spot
  answer: 'You could say: "The X-ray shows a spot on your lung. Such spots are often harmless, but with the melanoma we need to make sure it hasn''t spread there. We''ll arrange a scan soon and go through it with you."'
- asks: is it a metastasis | how likely is spread | how worried should i be
  answer: A metastasis must be excluded, but a nodule at first staging may well be benign. The risk is higher if his melanoma was thick, ulcerated or in the nodes, or if CT shows several nodules.
  shows: nodule
- asks: whats the differential | what else could the nodule be | might it be harmless
  answer: The alternatives to a metastasis are a granuloma, hamartoma, intrapulmonary lymph node or primary lung cancer. A nipple, skin lesion or rib shadow can also imitate a nodule, and CT sorts these out.
  shows: nodule
- asks: could it be a granuloma | is it old tb | what if its calcified
  answer: A granuloma is a common cause of an incidental nodule. Benign calcification on CT or years of stability would establish that, but it shouldn't be assumed in someone being staged for melanoma.
  shows: nodule
- asks: could it be a lung primary | is it a separate cancer | does smoking matter
  answer: A primary lung cancer is uncommon at 46 but possible, particularly in a smoker. If CT shows a suspicious solitary nodule, tissue is needed, because it would be treated quite differently from melanoma.
  shows: nodule
- asks: is it just a nipple | could it be a dressing or skin lump | might it be a vessel
  answer: A nipple, dressing, skin lump or end-on vessel can each look like a nodule, so examine his chest. Since he needs accurate staging, CT is a better way to prove a mimic than repeat views.
  shows: nodule
- asks: could it be infection after surgery | is it post op atelectasis | should he have antibiotics
  answer: A small inflammatory patch can follow an anaesthetic, but atelectasis is usually linear rather than round. No fever or cough is mentioned, so he needs CT rather than a trial of antibiotics.
  shows: nodule
- asks: what are the clips in the armpit | why metal in the left axilla | did he have his nodes removed
  answer: The clips in the left axilla probably mark a sentinel node biopsy or node clearance. They stay in permanently, and don't tell you whether the nodes contained melanoma; the pathology report does.
  shows: clips in the left axilla
- asks: whats the row of metal on the shoulder | are those staples | where was the melanoma
  answer: Those are skin staples over the left shoulder, closing a recent wound. They probably mark the wide excision of the melanoma, which would fit with surgery to the nodes of the left axilla.
  shows: skin staples over the left shoulder
- asks: when do the staples come out | can he have an mri with staples | do the clips need removing
  answer: Skin staples usually come out after about two weeks, as his surgeon directs, while the axillary clips stay in. Tell the MRI department about both; they seldom prevent scanning, but need checking first.
  shows: skin staples over the left shoulder
- asks: whats the bubble under the left dome | is that free air after surgery | is that gas normal
  answer: The gas beneath the left dome is the normal air bubble in the stomach. It isn't free gas, which wouldn't be expected after surgery to the skin and axilla.
  shows: the gastric air bubble
- asks: are there any more nodules | is it solitary | is the rest of the film normal
  answer: This film has been only partly read, so other nodules or enlarged nodes can't be excluded. CT often shows deposits too small for a plain film, and is needed before calling the nodule solitary.
- asks: will he need a biopsy | is a pet scan useful | how do they prove what it is
  answer: After CT, a nodule of about a centimetre or more may be assessed with PET-CT and biopsied or removed. Proof matters, because a single lung deposit would change his stage and treatment.
  shows: nodule
- asks: what stage would this make him | whats his prognosis | is it stage four
  answer: A proven lung metastasis would make this stage four melanoma, but the nodule hasn't been proved to be one. Even then, modern treatment gives many people long-term control, so avoid predictions until staging is complete.
- asks: would it change his treatment | can he still have immunotherapy | could the nodule be removed
  answer: If the nodule is benign, his treatment follows the original pathology, perhaps with adjuvant therapy. A single metastasis might be removed or irradiated, usually alongside immunotherapy or BRAF-targeted drugs.
- asks: how could it spread so soon | did the surgery spread it | can it be a met without symptoms
  answer: A metastasis visible now would have seeded months before his operation, so surgery wouldn't be to blame. Small lung deposits rarely cause symptoms, which is why staging tests are done in people who feel well.
- asks: how do i find it next time | i was distracted by the staples | is xray enough for melanoma staging
  answer: Note the metalwork, then search the lungs rib space by rib space, including the apices and behind the heart and domes. Films miss many small nodules, so UK staging of higher-risk melanoma uses CT.
  shows: nodule
- asks: could it just be an old granuloma | what would make it benign | what if it was there years ago
  answer: An old granuloma is a real possibility, as many nodules found at staging prove harmless. Benign calcification or fat on CT, or no change over two years of earlier imaging, would be strongly reassuring.
  shows: nodule
- asks: could the operation have caused the spot | is it just post op infection | did surgery spread the melanoma
  answer: Surgery on the skin and armpit wouldn't be expected to cause a lung nodule, and removing a melanoma doesn't spread it. A small patch of infection can mimic one, but that shouldn't delay his CT.
  shows: nodule
- asks: why scan his brain | where else does melanoma go | what other organs need checking
  answer: Melanoma spreads to nodes, skin, lung, liver, bone and brain, often silently. Brain deposits are common enough, and alter treatment enough, that staging includes the head as well as the chest, abdomen and pelvis.
- asks: can it be a met if he feels fine | wouldnt he have a cough | would a nodule cause any symptoms
  answer: A lung metastasis usually causes no symptoms while it is a nodule, because it seldom blocks an airway or irritates the pleura. The history mentions no chest complaints, but feeling well wouldn't make it benign.
  shows: nodule
- asks: can we just repeat the xray in three months | do the usual nodule guidelines apply | why not watch and wait
  answer: Watching with films isn't enough, because the answer changes his stage and treatment now. Schedules for incidental nodules aren't designed for a newly treated melanoma, though his team may use an interval CT if it proves too small to sample.
- asks: what bloods does he need | is there a tumour marker for melanoma | should they test for braf
  answer: No blood test can say whether the nodule is melanoma. Check a blood count, liver and kidney function and LDH, and make sure the removed tumour is tested for a BRAF mutation, which decides whether targeted drugs are an option.
