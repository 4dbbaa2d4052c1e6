# Male, 54. Surveillance after removal of a skin tumour. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1050366013
answers:
- asks: what do we do next | does he need a ct | how is the nodule investigated
  answer: Compare with earlier imaging and arrange contrast-enhanced CT, unless the nodule is already known to be stable. If the tumour was a melanoma, his skin cancer team will probably want full staging, including the brain.
  shows: nodule
- asks: how urgent is this | who do i tell | does he need to come in
  answer: He needn't be admitted if he is well. Alert his skin cancer team within a working day and request an urgent CT, ideally within two weeks, with a named person to chase the result.
- asks: can we just repeat the xray | what follow up does he need | why not wait three months
  answer: A repeat film isn't enough for an unexplained nodule during cancer surveillance. CT should come first, and his team can then choose between biopsy and an interval scan according to its size and appearance.
- asks: what do i tell him | he asks if its come back | how do i explain the spot
  answer: 'You could say: "The X-ray shows a spot on your lung. It may be harmless, but because of your skin tumour we need to check whether it''s connected. We''ll arrange a scan soon and go through the result with you."'
- asks: is it a metastasis | has his cancer spread | how worried should i be
  answer: A metastasis is the main concern in a man under surveillance for a skin tumour, but it isn't proved. A new or growing nodule, or several on CT, would make it much more likely.
  shows: nodule
- asks: whats the differential | what else could the nodule be | might it be benign
  answer: The alternatives to a metastasis are a primary lung cancer, granuloma, hamartoma or intrapulmonary lymph node. Something on the skin or in a rib can also imitate a nodule, and CT sorts these out.
  shows: nodule
- asks: was it a melanoma | what skin tumour did he have | do skin cancers go to the lung
  answer: The history doesn't name the tumour, but chest surveillance and axillary clips make melanoma likely. Squamous and Merkel cell carcinomas can also reach the lungs, whereas basal cell carcinoma almost never does.
- asks: could it be a new lung cancer | primary or secondary | does it matter if he smokes
  answer: A primary lung cancer is possible at 54, particularly if he has smoked, which the history doesn't say. A solitary nodule often needs tissue diagnosis, because a primary and a metastasis are treated very differently.
  shows: nodule
- asks: could it be a granuloma | is it old tb | what if its calcified
  answer: A granuloma is possible, and benign calcification on CT or years of stability would support it. Don't assume that from this film in someone with a previous tumour.
  shows: nodule
- asks: is it just a nipple | could it be a skin lump | might it be a vessel end on
  answer: Nipples, skin lesions and end-on vessels can all imitate a nodule, so examine his chest wall and compare old films. With his history, a mimic should be proved with markers or CT rather than assumed.
  shows: nodule
- asks: what are the clips in the armpit | why is there metal in the right axilla | what operation did he have
  answer: The clips in the right axilla probably mark a sentinel node biopsy or node clearance. That suggests a tumour of the right arm or upper trunk, although the history doesn't give its site.
  shows: clips in the right axilla
- asks: do the clips mean the nodes were positive | has it already spread to the axilla | can you see recurrence in the armpit
  answer: Clips show only that surgery was done, and not what the nodes contained. Check his histology and examine the axilla; ultrasound or CT is much better than a plain film for nodal recurrence.
  shows: clips in the right axilla
- asks: what are the streaks at the bases | lines in the left lower zone | is that atelectasis or scarring
  answer: The streaky opacities in both lower zones are probably minor atelectasis or scarring. They matter less than the nodule, and old films or the CT will show whether they are long-standing.
  shows: streaky opacity in the left lower zone
- asks: could it be infection | is the right base pneumonia | should he have antibiotics
  answer: No cough or fever is mentioned, so the basal streaks alone don't justify antibiotics. If he does have infective symptoms, treat them, but don't let that postpone investigation of the nodule.
  shows: streaky opacity in the right lower zone
- asks: could the streaks be lymphangitis | is it pneumonitis from immunotherapy | are the basal lines cancer too
  answer: Basal streaks are far more often atelectasis or scar than tumour or pneumonitis. Ask about breathlessness and immunotherapy, which the history doesn't mention; new symptoms on such treatment need same-day oncology advice.
  shows: streaky opacity in the left lower zone
- asks: are there any other nodules | is it solitary | is the rest of the film clear
  answer: This film has been only partly read, so further nodules or other abnormalities can't be excluded. CT often shows small deposits that no plain film reveals, and is needed before calling a nodule solitary.
- asks: will he need a biopsy | is a pet scan useful | how do they confirm it
  answer: After CT, his team may use PET-CT to find other disease and the safest place to biopsy. Tissue confirms the diagnosis and, in melanoma, allows BRAF testing; very small nodules may be rescanned instead.
- asks: is it treatable if its a met | whats his outlook | could it be removed
  answer: An isolated lung metastasis can sometimes be removed or treated with focused radiotherapy. If it is melanoma, immunotherapy or targeted drugs give many patients lasting control, but prognosis must wait for diagnosis and staging.
- asks: he feels fine so can it be cancer | would a nodule cause symptoms | can it come back years later
  answer: Small lung metastases usually cause no symptoms, which is why surveillance is done. Melanoma in particular can return many years after removal, so neither feeling well nor a long interval makes the nodule safe.
- asks: how do i find nodules next time | i missed it | where do nodules hide
  answer: Compare the lungs rib space by rib space, then check the apices, hila, behind the heart and below the domes. Axillary clips are a cue to previous cancer, and should slow your search down.
  shows: nodule
- asks: could it be a nipple or a mole | is it on his skin | how do i know its inside the lung
  answer: A nipple or a skin lump can mimic a nodule on a single view, so examine his chest wall, particularly with his history. CT will show for certain whether it lies in the lung.
  shows: nodule
- asks: whats his prognosis if its spread | is metastatic melanoma treatable | would he get immunotherapy
  answer: If this proved to be metastatic melanoma it would be stage four, but immunotherapy and targeted drugs now give many people years of control. A lone deposit can sometimes be removed, and nothing is proven yet.
- asks: does he need his brain scanned | should the ct cover more than the chest | what staging does he need
  answer: If his tumour was a melanoma and the nodule is new, he needs contrast CT of the chest, abdomen and pelvis, with brain imaging, ideally MRI. His skin cancer team should arrange and review these.
- asks: how do i spot it next time | how do i stop missing small ones | its so faint
  answer: Compare the two sides space by space, and stop at anything round that doesn't branch. Zooming and inverting both help.
