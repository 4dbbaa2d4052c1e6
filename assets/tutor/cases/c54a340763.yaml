# Male, 66. A smoker with cough and weight loss. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1410962640
answers:
- asks: what happens next | what tests does he need | how do we investigate this
  answer: Arrange urgent contrast-enhanced CT of the chest, lower neck and upper abdomen, and refer on the suspected lung cancer pathway. Check sodium, calcium, blood count and renal and liver function, and feel for neck nodes.
- asks: how urgent is this | does he need admitting | who do i refer to
  answer: Refer to the lung cancer team today, with CT within days. He needs admission only if unwell, or if he has stridor, facial swelling, significant haemoptysis or symptomatic disturbance of sodium or calcium.
- asks: can we treat and repeat in six weeks | is a follow up film enough | antibiotics first then xray
  answer: A six-week repeat isn't safe here, because a simple infection doesn't account for a lobulated paratracheal mass with weight loss. Request CT now, and add antibiotics only if he also has signs of infection.
- asks: what do i tell him | he asks is it cancer | how do i explain the shadow
  answer: 'You could say: "The X-ray shows a swelling beside your windpipe and a patch in the right lung. With your weight loss, I''m concerned it could be cancer. We need an urgent scan and probably a sample, and we''ll support you throughout."'
- asks: what is the mass | is it lung cancer | are those lymph nodes
  answer: The paratracheal mass is probably a group of enlarged lymph nodes, and in a smoker losing weight lung cancer is the likeliest cause. CT and a biopsy are needed to prove it.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: could it be small cell | what type of cancer does this | why big nodes and a faint lung lesion
  answer: Bulky nodes with an inconspicuous lung lesion are typical of small cell carcinoma, though other lung cancers do it too. Small cell disease grows quickly, which is a reason to obtain tissue without delay.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: whats the differential | what else widens the right paratracheal area | could it be benign
  answer: After lung cancer, consider lymphoma, nodal metastases from elsewhere, tuberculosis and sarcoidosis. A goitre or tortuous vessels can also widen this area, but wouldn't explain the lung opacity as well.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: does it explain his symptoms | why is he losing weight | is the mass causing the cough
  answer: A cancer with mediastinal nodes would explain both symptoms. Tumour irritates or narrows the airways to cause cough, and its systemic effects reduce appetite and weight; check his calcium and ask about swallowing too.
- asks: whats the patch in the right mid zone | is that the primary | is the faint shadow tumour or infection
  answer: The faint right mid zone patch could be the primary tumour, infection beyond a narrowed bronchus or local spread. The film can't separate these, and CT should assess it along with the mediastinum.
  shows: faint patchy opacity in the right mid zone
- asks: isnt it just pneumonia | could the nodes be reactive | why not a chest infection
  answer: Pneumonia could produce the faint patch, but reactive nodes are rarely large enough to form a lobulated mass on a film. With smoking and weight loss, treat this as malignancy until shown otherwise.
  shows: faint patchy opacity in the right mid zone
- asks: could it be tb | should i send sputum for afb | does he need isolating
  answer: Tuberculosis can cause cough, weight loss and right paratracheal nodes, although cancer is likelier in a 66-year-old smoker. Ask about exposure, send sputum and isolate if it is suspected, and have any node sample cultured.
- asks: could it be lymphoma | what about sarcoid | how do you tell the causes of nodes apart
  answer: Lymphoma is a reasonable alternative and needs tissue to distinguish it. Sarcoidosis usually enlarges both hila symmetrically and tends to affect younger people, so it fits this one-sided picture less well.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: could it just be vessels | is it a goitre | isnt that normal at his age
  answer: Tortuous vessels give a smooth, fairly faint edge, and a goitre runs up into the neck and displaces the trachea. This band is thick, lobulated and reaches the hilum, which favours nodes; contrast-enhanced CT will settle it.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: is the aorta an aneurysm | whats the curve on the left | does the unfolded aorta matter
  answer: The curve on the left is a tortuous, unfolded descending aorta, which is common at 66. It is separate from the right-sided mass, and the CT will measure it anyway.
  shows: an unfolded aorta
- asks: could he get svc obstruction | what should i examine for | what if his face swells
  answer: The superior vena cava runs right beside this mass, so obstruction is a real risk. Look for facial or arm swelling and distended neck and chest veins, which need same-day assessment and CT.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: how will they biopsy it | does he need ebus | is bronchoscopy needed
  answer: Endobronchial ultrasound with needle sampling reaches right paratracheal nodes well, and gives diagnosis and stage together. If CT shows an enlarged neck node or a liver deposit, that may be an easier target.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: what stage is it | can he have surgery | whats the prognosis
  answer: If these are mediastinal nodes from lung cancer, the disease is usually at least stage three. Treatment is then more often chemoradiotherapy or drug therapy than surgery alone, but his outlook must wait for histology and full staging.
- asks: what should the stripe look like | how thick is a normal paratracheal stripe | how do i spot this next time
  answer: The right paratracheal stripe should be a thin line, no more than about four millimetres, between tracheal air and lung. Follow it down on every film; here a broad, lobulated band has replaced it.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: should i start steroids | would dexamethasone help | anything to give while waiting
  answer: Avoid steroids before biopsy unless his airway or another emergency demands them, since they can obscure lymphoma. Treat his symptoms, support his nutrition and offer help to stop smoking while tests are arranged.
- asks: has it spread | any effusion or mets | does he need a pet or brain scan
  answer: There is no effusion, but the probable nodes already suggest spread within the chest, and a film can't assess the rest. CT comes first, followed by PET-CT and brain imaging if curative treatment looks possible.
- asks: could it be sarcoid | isnt paratracheal adenopathy typical of sarcoidosis | why not something benign
  answer: Sarcoidosis usually enlarges both hila symmetrically along with the paratracheal nodes, and mostly in younger people. One-sided disease in a smoker of 66 who is losing weight is cancer until tissue shows otherwise.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: is the right upper lobe collapsed | is this golden s sign | why isnt that band a collapsed lobe
  answer: A collapsed upper lobe would lift the fissure, the hilum and often the dome, and none of that is described. This is a lobulated band beside the trachea, which suggests enlarged nodes.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: what stage would this be | do the nodes mean it has spread | is that n2 disease
  answer: If this is lung cancer in the right lung with right paratracheal nodes, that is N2 disease and usually at least stage three. CT, PET and sampling are needed before anyone gives him a stage.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: what is ebus | how do they biopsy next to the trachea | which bit would you sample
  answer: The paratracheal mass is the best target, since one sample can give both diagnosis and stage. In EBUS, a bronchoscope with an ultrasound tip guides a needle through the airway wall, usually under sedation as a day procedure.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: is it pressing on his windpipe | could he lose his airway | should i give steroids
  answer: No tracheal narrowing is described, and CT will show the airway properly. Stridor needs emergency senior help and steroids, but otherwise hold them, because they can spoil the biopsy if this is a lymphoma.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: how do i avoid missing the mediastinum | i only saw the lung patch | how do i spot paratracheal nodes
  answer: On every film, follow the right wall of the trachea down to the hilum, expecting a thin line with black lung beside it. Do that even after finding a lung shadow, since nodes change its meaning.
  shows: a right paratracheal mass widening the upper mediastinum
- asks: why does the ct need contrast | what if his kidneys are poor | what should i request on the scan
  answer: Request a contrast CT of the lower neck, chest and upper abdomen, because contrast separates nodes from vessels and shows the vena cava and liver. Poor kidney function needs discussion with radiology, but rarely prevents it.
- asks: is it operable | whats his prognosis | how would it be treated
  answer: That depends on the stage. Central disease is often beyond surgery, and is then treated with drugs and radiotherapy.
- asks: how do i know its not the aorta or a goitre | could it be rotation | what is the paratracheal stripe
  answer: The right wall of the trachea should be a line under about 4 mm thick. Here it is a lobulated band reaching the hilum, whereas vessels have a smooth edge and a goitre extends into the neck.
  shows: a right paratracheal mass widening the upper mediastinum
