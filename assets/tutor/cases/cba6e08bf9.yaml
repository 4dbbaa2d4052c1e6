# Male, 66. In hospital for cancer treatment, with a new fever. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2968459988
answers:
- asks: is this neutropenic sepsis | which antibiotics do i start | should i wait for his neutrophils
  answer: Treat him for neutropenic sepsis without waiting for the count, usually with piperacillin and tazobactam after checking allergies and local policy. Take cultures from both lines and a vein, and ring the acute oncology team now.
- asks: does he need antifungals | should i send galactomannan | what would aspergillus look like on ct
  answer: One doubtful nodule doesn't by itself justify antifungals. Prolonged neutropenia or fever despite antibiotics would call for prompt CT and fungal markers, and a nodule with a hazy halo would then be treated as mould infection.
  shows: a small nodule seen through the left hemidiaphragm
- asks: how do nipple markers work | what do i ask the radiographer for | what if the marker doesnt match
  answer: A small metal marker is taped to each nipple and the film is repeated in the same position. If the spot sits on the marker it is the nipple; if it lies apart, he needs CT.
  shows: a small nodule seen through the left hemidiaphragm
- asks: should his lines come out | which line is infected | what are paired cultures for
  answer: The lines usually stay while cultures are awaited, unless he is unstable or a site looks infected. A line sample that turns positive at least two hours before the peripheral one points to that line as the source.
  shows: a left arm PICC running to the superior vena cava
- asks: can he carry on with chemo | does the nodule change his treatment | should we hold the next cycle
  answer: The fever is the reason to pause any chemotherapy until his oncologist has reviewed him. An indeterminate nodule shouldn't alter his cancer treatment until earlier scans or a new CT show that it is real and new.
- asks: could it be a pe | might the spot be an infarct | can a clot cause his fever
  answer: An embolism can cause a low fever, and cancer and two lines raise his risk, but a small round nodule isn't typical of an infarct. Breathlessness, pleuritic pain, hypoxia or a swollen limb would justify CT pulmonary angiography.
- asks: would you biopsy it | does he need a pet scan | what if ct confirms a nodule
  answer: A small nodule beside the moving diaphragm is hard to biopsy and may be too small for PET. If CT confirms it, his team will probably repeat the scan after the infection, and sample it only if that would change treatment.
  shows: a small nodule seen through the left hemidiaphragm
- asks: could the fever be from the cancer itself | is it a drug fever | what if all the cultures are negative
  answer: Tumours, drugs and transfusions can all cause fever, but these are diagnoses of exclusion. Cultures are often negative in real infection during cancer treatment, so continue antibiotics until his team has reviewed his count and progress.
- asks: should the right fluid be tapped | does that blunt corner need an ultrasound | could it be an early empyema
  answer: The slight blunting on the right may be only thickening, and any fluid is probably too little to tap. Compare an old film, and arrange ultrasound if it increases, he develops pleuritic pain or the fever persists.
  shows: slight fluid or thickening at the right costophrenic angle
- asks: what next for the nodule | does he need a ct | should i get old films or nipple markers
  answer: Look at his earlier imaging first. If the nodule is new, repeat the film with nipple markers or go to CT, which he may need anyway for the fever.
- asks: how urgent is it | does he need a ct tonight | can the day team do it
  answer: 'The nodule can wait for the day team. The fever can''t: during cancer treatment it needs cultures and antibiotics within the hour.'
- asks: is it a met | could it be fungal with the fever | whats the differential
  answer: It is indeterminate. It could be a metastasis, an early fungal or septic nodule, a granuloma or the nipple, and old imaging and CT will tell.
- asks: how do you know its not a nipple | could it be on the skin | is it really in the lung
  answer: It may be the nipple, and this film can't settle that. A matching shadow on the other side, or a film with markers, would.
  shows: a small nodule seen through the left hemidiaphragm
- asks: how can it be lung below the diaphragm | isnt that in the abdomen | could it be in the stomach or spleen
  answer: The dome's outline is only its highest part, and the lower lobe runs well down behind it. A sharp round edge there means air around it, so lung or skin.
  shows: a small nodule seen through the left hemidiaphragm
- asks: does it explain the fever | where is the fever coming from | could it be line sepsis
  answer: A nodule this small is unlikely to explain it. His two lines, his urine and the streaky right base are better suspects, so culture each line.
- asks: is the right base pneumonia | is there an effusion | why is the right angle blunt
  answer: There is mild streaking at the right base, with slight fluid or thickening. It may be atelectasis, though early infection can be this faint in neutropenia.
  shows: mild streaky opacity at the right base
- asks: are the lines ok | whats the disc on the right | why a port and a picc
  answer: The disc is a port. Its catheter and the left PICC both run to the superior vena cava, and there is no pneumothorax.
  shows: a right chest port with its catheter to the superior vena cava
- asks: how do i spot it next time | why is it so hard to see | where should i have looked
  answer: Search the strip below each dome on every film, after you have dealt with the devices. Darkening the window helps.
- asks: what cancer does he have | has it spread | whats his prognosis
  answer: The history doesn't name his cancer, and one doubtful nodule doesn't show that it has spread.
- asks: what do i tell him | should i mention the nodule | how do i explain it
  answer: 'You could say: "There is a small spot low in the left lung, which may be nothing. We will compare your earlier scans, and treat the fever meanwhile."'
