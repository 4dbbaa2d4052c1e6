# Male, 63. Follow-up of a previously treated melanoma. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 352156557
answers:
- asks: what do we do next | does he need a ct | how is the nodule investigated
  answer: Compare with earlier studies and arrange a chest CT. If it confirms a new nodule, his melanoma team will want full staging, including the abdomen, pelvis and brain, and probably a biopsy.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: how urgent is this | do i phone oncology | does he need admitting
  answer: He needn't be admitted if he is well. Alert his melanoma team within a working day and request an urgent CT, ideally within two weeks, with someone named to chase the result.
- asks: would a lateral film help | can we just repeat the xray | what follow up
  answer: A lateral film might confirm the nodule, but a negative one wouldn't be reassuring enough after melanoma. Go straight to CT, which shows this hidden area clearly and guides any further follow-up.
- asks: what do i tell him | he asks if the melanoma is back | how do i explain the spot
  answer: 'You could say: "There''s a faint spot low in your left lung, behind the heart. It may be harmless, but we need to check that it isn''t the melanoma returning. We''ll arrange a CT soon and discuss it with you."'
- asks: is it a metastasis | has the melanoma spread | how worried should i be
  answer: A metastasis is the main concern, since the lung is a common site for melanoma and deposits favour the bases. It isn't proved, and whether the nodule is new or growing matters most.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: whats the differential | what else could it be | might it be benign
  answer: Besides a metastasis, consider a primary lung cancer, granuloma, hamartoma or small patch of rounded atelectasis. A little fat bulging through the diaphragm can also imitate a nodule here, and CT separates them.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: could it be a lung primary | is it a new cancer | does it matter if he smoked
  answer: A primary lung cancer is a real possibility at 63, especially if he has smoked, which the history doesn't say. A solitary nodule usually needs tissue, because the treatment would differ from that for melanoma.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: is it just the nipple | should we use nipple markers | whats the other faint spot on the left
  answer: There is a separate faint density that may be the left nipple or crossing ribs. The nodule of concern lies behind the heart, straddling the dome, and CT will check both without the need for markers.
  shows: a faint density that may be the left nipple or crossing ribs
- asks: could it be a hiatus hernia | is it something in the stomach | how do you know its in the lung
  answer: A hiatus hernia usually lies near the midline and contains gas or a fluid level. This rounded opacity straddles the left dome, where the lower lobe extends behind, so lung is likeliest; CT will confirm it.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: could it be infection | is it pneumonia or atelectasis | should he have antibiotics
  answer: There is no consolidation, and no cough or fever is mentioned. Atelectasis is usually a band rather than a rounded shadow, so he needs CT and not a trial of antibiotics.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: isnt it just overlapping shadows | convince me its real | i cant see the nodule
  answer: Overlap of the heart and dome gives an even whiteness bounded by their own outlines. Here there is an extra rounded patch that crosses the line of the dome, which neither structure explains.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: how can lung be below the diaphragm | why does it overlap the dome | which lobe is it in
  answer: The line you see is only the top of the dome, and the lung dips well below it at the back. A nodule straddling that line behind the heart is probably in the left lower lobe.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: whats the hump on the right diaphragm | is that bulge a met | could it be a liver mass
  answer: The small hump of the right dome is probably a localised thinning of the muscle, which is common and harmless. Old films should show it unchanged, and the CT will cover it anyway.
  shows: a small hump of the right hemidiaphragm
- asks: is the aorta abnormal | whats the curve behind the heart | is that an aneurysm
  answer: The aorta is mildly unfolded, meaning that it has lengthened and curves outwards, as is usual at 63. That doesn't itself indicate an aneurysm, and is separate from the nodule.
  shows: a mildly unfolded aorta
- asks: is the heart enlarged | does he need an echo | does the heart size matter
  answer: The heart is at the upper limit of normal, with no effusion in the pleural spaces. That needs no investigation unless he has cardiac symptoms, a murmur or an abnormal ECG.
- asks: are there other nodules | is it solitary | is there any fluid
  answer: No other definite nodule, effusion or consolidation is seen. CT often finds small deposits that a film misses, so wait for it before calling this solitary.
- asks: will he need a biopsy | what about a pet scan | can they reach it there
  answer: After CT, PET-CT can look for other disease and an easier biopsy site. A nodule beside the diaphragm moves with breathing, so keyhole removal is sometimes preferred to a needle.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: is it curable if its a met | whats his outlook | what treatment would he have
  answer: A single lung metastasis can be removed or treated with focused radiotherapy, often with immunotherapy, and long-term survival is possible. His outlook depends on the full staging, and spread hasn't yet been established.
- asks: can melanoma come back after years | he feels well so can it be cancer | wouldnt he have a cough
  answer: Melanoma can return a decade or more after treatment, and a small basal nodule rarely causes symptoms. Neither feeling well nor a long interval is a reason to skip the CT.
- asks: how do i spot this next time | i called the film normal | where are the hidden areas
  answer: 'Search the white parts of the film as well as the black: behind the heart, beneath both domes, the hila and the apices. Adjust the window and look for any rounded patch of extra density.'
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: how would they biopsy it down there | can a needle reach behind the heart | does he need tissue
  answer: A nodule in the left lower lobe can often be reached from the back with a CT-guided needle, though movement of the diaphragm makes it harder. The team may instead sample an easier site, or remove it by keyhole surgery.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: can melanoma return after so long | wasnt he cured | when was his melanoma treated
  answer: The history doesn't say when he was treated. Most recurrences come within the first few years, but melanoma can return after a decade or more, so a long clear spell doesn't make this nodule safe.
- asks: wouldnt he have symptoms | can it be serious if he feels well | what should i ask and examine
  answer: A small lung metastasis is usually silent, so feeling well is no reassurance. Examine his scar, skin, nodes and liver, and ask about weight loss, bone pain, headache and fits, which might point to spread elsewhere.
- asks: what if it was on his old films | could it be a harmless granuloma | what would make it benign
  answer: A nodule unchanged for two years or more is very probably benign, such as a granuloma or hamartoma. Benign calcification or fat on CT would also reassure, whereas a new or growing one is treated as malignant.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: does he need a brain scan | where else might it have spread | what staging would he get
  answer: If CT confirms a suspicious nodule he needs full restaging, usually with CT or PET-CT of the body and MRI of the brain. Melanoma also favours the liver, bones, nodes and skin, and LDH is checked too.
- asks: how do i spot it next time | how can it be lung behind the heart | why is it so hard to see
  answer: Much of the lower lobe lies behind the heart and below the top of the dome. Look there for a round patch of extra whiteness, and darken the window.
  shows: a nodule behind the heart, overlapping the left hemidiaphragm
- asks: is the aorta ok | is the heart big | what does unfolded mean
  answer: The aorta is mildly unfolded, as it often is at 63, and the heart is at the upper limit of normal.
  shows: a mildly unfolded aorta
- asks: whats his prognosis | could it be removed | how would it be treated
  answer: If it is melanoma, immunotherapy or targeted drugs are used, and a single deposit can sometimes be removed. It is serious, but many now live for years.
