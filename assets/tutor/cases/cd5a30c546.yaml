# Female, 65. Assessment before an operation, with a past breast lumpectomy. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2405967647
answers:
- asks: what do we do next | does she need a ct | how do we check the nodule
  answer: Look for earlier films or scans, including any from her breast treatment. If the nodule has been unchanged for years nothing more is needed; if there are none, an unenhanced CT will check for calcium.
  shows: a small dense nodule in the right upper zone, probably calcified
- asks: can the operation go ahead | should surgery be postponed | does the anaesthetist need to know
  answer: A probable calcified granuloma shouldn't delay her operation or affect the anaesthetic. Tell the surgeon and check old images beforehand; if it is cancer surgery and the nodule is new, get the CT first.
- asks: how urgent is this | do i need to ring anyone | is it a two week wait
  answer: This needs no urgent call or cancer referral as it stands. Ask the requesting team to compare old imaging, and to arrange CT within a few weeks if stability can't be shown.
- asks: does she need follow up films | should it be monitored | repeat xray in a year
  answer: A nodule shown to be stable for years, or to have a benign pattern of calcification on CT, needs no follow-up. Record that clearly so that it isn't investigated again after every film.
- asks: what do i tell her | she asks if her breast cancer is back | how do i explain the spot
  answer: 'You could say: "There''s a small chalky spot in your right lung that looks like a scar from an old infection. It doesn''t look like cancer, but we''ll check your earlier pictures, or do a quick scan, to be sure."'
- asks: what caused the granuloma | why is it calcified | where did it come from
  answer: It is probably the healed remains of tuberculosis or a fungal infection such as histoplasmosis, often caught unnoticed decades ago. The body walls off the focus, and calcium gradually collects in the scar.
  shows: a small dense nodule in the right upper zone, probably calcified
- asks: could it be a breast met | how do you know its not a secondary | do metastases calcify
  answer: Breast metastases are usually of soft-tissue density and very rarely calcify untreated. A dense nodule with tiny satellites and a probable calcified node favours old infection, but her history is the reason to confirm it.
  shows: a small dense nodule in the right upper zone, probably calcified
- asks: could it be lung cancer | its lobulated so isnt it malignant | can a tumour contain calcium
  answer: Lung cancer is unlikely in a small nodule this dense, despite the lobulation. A tumour can occasionally engulf a fleck of calcium, so growth or a soft-tissue component on CT would change the assessment.
  shows: a small dense nodule in the right upper zone, probably calcified
- asks: whats the differential | could it be a hamartoma | might it be in the rib
  answer: A calcified granuloma is likeliest. A hamartoma, a bone island or calcified first rib cartilage could look similar, but wouldn't explain the satellites and the probable calcified node.
  shows: a small dense nodule in the right upper zone, probably calcified
- asks: is it active tb | is she infectious | does she need isolating
  answer: A calcified focus without consolidation suggests healed disease, and she isn't infectious on that basis. Send sputum only if she has a persistent cough, fever, sweats or weight loss, or the appearance has changed.
- asks: could it reactivate | does she need an igra | does she need tb treatment
  answer: A healed granuloma needs no treatment in itself, and reactivation is uncommon. Test for latent tuberculosis and seek advice if she is to have biologics, prolonged steroids, chemotherapy or a transplant.
- asks: how can you tell its calcified | why does density matter | how do i recognise a granuloma
  answer: 'Compare the nodule with a rib: a small soft-tissue nodule would be faint, whereas this is whiter than the ribs despite its size. That suggests calcium, although only CT can confirm it.'
  shows: a small dense nodule in the right upper zone, probably calcified
- asks: whats the white spot beside the trachea | is that node worrying | is this a ranke complex
  answer: The density beside the trachea is probably a calcified lymph node that drained the original infection. A calcified lung focus with its node is called a Ranke complex, and supports healed granulomatous disease.
  shows: a probable calcified right paratracheal node
- asks: what are the specks next to it | are the satellites spread | why are there tiny dots nearby
  answer: The specks beside the nodule are probably smaller granulomas from the same old infection. Such satellites favour a benign cause, especially when they are dense too, rather than indicating spread.
  shows: a small dense nodule in the right upper zone, probably calcified
- asks: whats the clip on the left | which side was the lumpectomy | metal over the left lower chest
  answer: The clip over the left lower chest probably marks the lumpectomy site, where clips are left to guide radiotherapy and follow-up. The history doesn't give the side, but the smaller left breast agrees.
  shows: a clip over the left lower chest
- asks: why are the breasts different sizes | why is the right base greyer | is the asymmetry a problem
  answer: The right breast shadow is larger, probably because tissue was removed from the left. The extra soft tissue can make the right lower zone look greyer, and shouldn't be mistaken for lung disease.
  shows: a right breast shadow that is larger than the left
- asks: what are the clips in the abdomen | has she had her gallbladder out | metal under the right dome
  answer: The clips in the right upper abdomen are most likely from gallbladder removal, though the history doesn't say. They are harmless and unrelated to the nodule, but worth mentioning if abdominal surgery is planned.
  shows: clips in the right upper abdomen
- asks: is her heart enlarged | does she need an echo before theatre | does borderline heart size matter
  answer: The heart is only borderline in size, with no pleural effusion. That alone doesn't call for echocardiography before surgery; request it if she has breathlessness, a murmur or an abnormal ECG.
- asks: could it be from radiotherapy | was the lumpectomy for cancer | is it radiation scarring
  answer: The history doesn't say whether the lump was malignant or irradiated. Radiation scarring is streaky and lies beneath the treated breast, probably the left, so it wouldn't explain a dense right upper zone nodule.
- asks: does she need a biopsy | should she have a pet scan | why unenhanced ct
  answer: Neither biopsy nor PET-CT is needed for a probable granuloma. Thin-section CT without contrast shows calcium well, and a diffuse, central or laminated pattern is enough to call it benign.
- asks: does she need a quantiferon | should we treat latent tb | what if she needs chemo or steroids later
  answer: A healed granuloma needs no treatment in itself. If she is to have chemotherapy, prolonged steroids or a biologic, do an interferon-gamma test and ask the tuberculosis team about preventive treatment.
- asks: can cancers calcify | doesnt lobulated mean malignant | which calcium patterns are worrying
  answer: Cancers occasionally contain calcium, usually as off-centre flecks in a larger soft nodule, and a lobulated edge alone doesn't prove malignancy. Solid, central, layered or popcorn calcification on CT is reassuring.
  shows: a small dense nodule in the right upper zone, probably calcified
- asks: she says shes never had tb | how did she get it without being ill | could it be histoplasmosis or chickenpox
  answer: A first tuberculous infection usually passes unnoticed, often in childhood, and leaves only this sort of scar. Histoplasmosis does the same in people who have lived in the Americas, while chickenpox leaves many tiny scattered specks.
  shows: a small dense nodule in the right upper zone, probably calcified
- asks: is it a met from her breast cancer | could it be cancer | how do you know its benign
  answer: It is whiter than the ribs despite its size, and has a calcified node, which is the pattern of a healed granuloma. A breast metastasis is seldom calcified.
  shows: a small dense nodule in the right upper zone, probably calcified
