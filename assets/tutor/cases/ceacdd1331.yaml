# Male, 21. Surveillance after removal of a melanoma. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3130988390
answers:
- asks: isnt 21 young for melanoma | is it genetic | should his family be checked
  answer: Melanoma is one of the commoner cancers in young adults. Fair skin, many moles, sunburn and sunbeds raise the risk; several affected relatives or more than one melanoma would justify a genetics referral and family skin checks.
- asks: is all this radiation safe at his age | how much dose is a chest xray | would mri be better
  answer: A chest film equals only a few days of background radiation, so its risk is negligible. Repeated CT gives far more, which is why whole-body and brain MRI is considered for patients under 25 who need surveillance scans.
- asks: what should i examine at follow up | which nodes do i feel | what should he check at home
  answer: Examine the scar, the skin between it and the draining nodes, all the node groups and the rest of his skin. He should do the same monthly, as many recurrences are first found by patients rather than by imaging.
- asks: what symptoms should bring him back | what if he gets a cough or headache | when would you scan him early
  answer: He should ring his team for a new lump or changing mole, a cough lasting three weeks, weight loss, bone pain or persistent headache. Those need assessment despite this normal film, and a fit or weakness is an emergency.
- asks: what stage was his melanoma | where was it removed from | did he have a sentinel node biopsy
  answer: The history doesn't give the site, depth or node status, and the film can't supply them. Look at the pathology report, because thickness, ulceration and any sentinel node result decide how closely he is followed.
- asks: how long does surveillance go on | when can he be discharged | is he cured now
  answer: Follow-up usually lasts five years, or one year for the earliest invasive melanomas. Most thin melanomas are cured by removal, but a normal film can't prove that, and he should check his skin for life.
- asks: can he go in the sun | what about sunbeds and holidays | does he need vitamin d
  answer: He can enjoy being outdoors, but should avoid burning and never use sunbeds, relying on shade, clothing and high-factor sunscreen. His vitamin D should be checked, as careful sun avoidance can leave it low.
- asks: is there a blood test for recurrence | should i check his ldh | does he need tumour markers
  answer: No blood test is reliable enough for routine melanoma surveillance. LDH helps to judge the outlook once spread is known, but a normal level doesn't exclude it, so follow-up rests on examination and imaging suited to his stage.
- asks: what if you had found a nodule | what would happen if it did spread | is metastatic melanoma treatable
  answer: A true new nodule would lead to CT, full restaging and often a biopsy, but none is seen here. Melanoma that has spread is now often controlled for years with immunotherapy or targeted drugs, and single deposits can be removed.
- asks: what next for him | does he need a ct or pet | when is the next film
  answer: He continues with his planned follow-up. Whether that includes CT or PET depends on the melanoma's stage, and nothing here calls for an extra scan.
- asks: does this rule out mets | how small a met would show | is an xray good enough for surveillance
  answer: A film misses most nodules under about a centimetre, so it can't exclude spread. That is why higher-risk melanoma is followed with CT.
- asks: is the dot above the hilum a met | how do i know its a vessel | should i ct that spot to be safe
  answer: 'It is an artery seen end on: very dense for its size, as wide as its neighbours and beside its bronchus. It needs no scan, and an old film will show it too.'
  shows: a vessel seen end on above the right hilum
- asks: what would melanoma mets look like | where would they hide | what am i looking for in surveillance
  answer: They are round, well-defined nodules, often several and of different sizes, or enlarged nodes. Check the apices, behind the heart and below the domes.
- asks: where does melanoma spread | whats his prognosis | can it come back later
  answer: It spreads to nodes, skin, lung, liver, brain and bone, sometimes years later. His outlook depends on the depth of the original tumour and on his nodes.
- asks: whats the line behind the heart | is that the aorta | is the retrocardiac area ok
  answer: That is the edge of the descending aorta. It shows because the lung beside it is aerated, which is normal.
- asks: is he rotated | does the rotation matter | why does one hilum look bigger
  answer: There is slight rotation, which can make one hilum stand out. The hila and mediastinum aren't enlarged.
- asks: whats the bubble under the left dome | is that free air | is the stomach normal
  answer: That is normal gas in the stomach.
  shows: gas in the stomach
- asks: what do i tell him | can i give him the all clear | how do i explain it
  answer: 'You could say: "Your X-ray is normal, with no sign of the melanoma. Keep up your skin checks and appointments, and tell us of any new lump or cough."'
