# Male, 64. A long-standing smoker with a cough, seen in clinic. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1937572884
answers:
- asks: what next for his cough | does he still need a ct | would you refer him or discharge him
  answer: A clear film doesn't end the matter in a smoker of 64. Do spirometry, and arrange CT if the cough persists or he has haemoptysis, weight loss or hoarseness. Offer help to stop smoking.
- asks: could he still have lung cancer | can a tumour hide on a normal film | how often does an xray miss cancer
  answer: He could still have a cancer, as about one lung cancer in five can't be seen on the first film. Small tumours, central ones and those behind the heart or clavicles are missed, so persistent symptoms need CT.
- asks: so why is he coughing | what else causes a cough in a smoker | whats the differential with a clear film
  answer: Chronic bronchitis from smoking is the likeliest cause. Reflux, an ACE inhibitor, asthma and a postnasal drip are others, and none of them shows on a film.
- asks: is this copd | are the lungs hyperinflated | they look big, is it emphysema
  answer: The lungs are deeply inflated, but were read as normal, and a good breath can do that. COPD is diagnosed by spirometry, and is often present with a normal film.
- asks: whats the knobbly thing under the left clavicle | is that a nodule at the top | how do i know its rib and not a lesion
  answer: That is the calcified cartilage at the front end of the first rib. Trace the rib round to it, and note that the other side has the same; a lung nodule would lie apart from the rib.
  shows: the left first rib's calcified cartilage
- asks: could that be a pancoast tumour | is there anything at the apices | might the upper zone shadows be tb
  answer: The shadows below the clavicles are the ends of the first ribs, and the lungs there are clear. A Pancoast tumour gives a one-sided cap, often with rib destruction, and tuberculosis gives patchy shadowing or cavities.
- asks: whats the round shadow next to the spine | is the paraspinal bump a mass | should i worry about that lump by the vertebra
  answer: The rounded shadow beside the spine is probably an osteophyte or a vein, and was read as harmless. An old film showing it unchanged would settle any doubt.
  shows: a rounded shadow beside the spine, probably an osteophyte or vein
- asks: is the hilum bulky | why is the left hilum higher than the right | how do i know the hila are normal
  answer: The right hilum keeps its concave angle, and the left sits a little higher, as it should, because its artery arches over the bronchus. A mass would fill in that angle and make the hilum denser.
- asks: why does the cartilage calcify | is calcified rib cartilage abnormal | why is one first rib lumpier than the other
  answer: Rib cartilage calcifies with age, beginning with the first rib, and often unevenly on the two sides. It is normal and needs no follow-up.
  shows: the left first rib's calcified cartilage
- asks: what do i tell him | can i reassure him | how do i explain a normal result
  answer: 'You could say: "The X-ray is clear, which is good news, but it can miss small things. If the cough goes on, or you cough blood or lose weight, we will arrange a scan."'
- asks: is it urgent | does he need a two week wait | how soon should he be seen again
  answer: A normal film needs no urgent call. Review him in a few weeks, and refer on the cancer pathway regardless of the film if he has unexplained haemoptysis or the symptoms persist.
- asks: should i give antibiotics | could it be a chest infection | is there any pneumonia
  answer: There is no consolidation, so this isn't pneumonia on the film. Antibiotics would be for a flare with purulent sputum, which is a clinical decision.
- asks: would a lordotic or lateral view help | should i repeat the film | what if i really cant tell its the rib
  answer: A lordotic view lifts the clavicles and first ribs off the apices, and can settle such a doubt, as can an old film. Where real doubt remains in a smoker, most people now go to CT.
