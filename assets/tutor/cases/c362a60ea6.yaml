# Female, 61. Tiredness and a dry cough during treatment for a known cancer. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1064106198
answers:
- asks: could the cough be from her treatment | is it drug pneumonitis | might immunotherapy cause this
  answer: Drug pneumonitis can cause a dry cough and tiredness, but usually gives hazy shadowing rather than round masses. It could coexist with metastases, so tell her oncologists before the next treatment and check her saturations on walking.
  shows: ill-defined opacity at the outer right base
- asks: can they be cut out | would radiotherapy work | what treatment is left
  answer: With multiple deposits in both lungs, treatment is usually with drugs chosen for the original cancer, rather than surgery. Radiotherapy can relieve a lesion that bleeds, hurts or blocks an airway, and her oncologists may change the regimen.
- asks: does this mean she has lung cancer | is it stage four | are secondaries the same as a lung primary
  answer: Metastases in the lungs are still her original cancer, and are treated as that rather than as lung cancer. If they are confirmed, they mean distant spread, which is stage four for most tumours.
  shows: several more nodules in the left upper and middle zones
- asks: can she go home | does she need admitting | what should she come back for
  answer: She can go home if her observations and blood count are satisfactory, with CT and oncology review arranged. She should ring the oncology hotline at once for fever, breathlessness, coughing blood, or new back pain or leg weakness.
- asks: what can i give for the cough | how do we help her symptoms | should palliative care be involved
  answer: Try a simple linctus, and then codeine or a little morphine if the cough is troublesome, once infection has been considered. Check for anaemia and high calcium as causes of tiredness; palliative care can help alongside cancer treatment.
- asks: could it be tb or sarcoid | what about rheumatoid nodules or vasculitis | is there any chance theyre benign
  answer: Tuberculosis, sarcoidosis, vasculitis and rheumatoid disease can all make nodules, but are far less likely than metastases in someone with known cancer. A biopsy is worthwhile if the lesions don't fit the behaviour of her tumour.
  shows: several more nodules in the left upper and middle zones
- asks: whats the white fleck on the aorta | is that calcium another met | does the spot on the knuckle matter
  answer: That is a fleck of calcium in the wall of the aortic knuckle, which is common at 61. It reflects ordinary atheroma, has nothing to do with her cancer and needs no further imaging.
  shows: a fleck of calcium in the aortic knuckle
- asks: is the one by the heart a nipple | could they be vessels end on | how do i know the nodules are real
  answer: A nipple or an end-on vessel might explain one spot, but not several of different sizes in both lungs. End-on vessels lie near the hila and match their neighbours in width, whereas some of these lie far out.
  shows: a nodule beside the left heart border
- asks: has it spread anywhere else | does she need a head scan | could it be in her bones or liver
  answer: A chest film can't show the full extent, so restaging CT usually covers the abdomen and pelvis too. Headache or fits would call for brain imaging, and back pain with weakness or bladder trouble needs an emergency spinal MRI.
- asks: what next for her | does she need a ct | would you biopsy one
  answer: Compare her earlier imaging, and restage with CT. Her oncologists then decide whether a biopsy is needed and whether to change the treatment.
- asks: how urgent is it | does someone need to phone oncology today | can it wait for clinic
  answer: Tell her oncology team within a day or so, as it may change her treatment. Fever or breathlessness would need assessment at once.
- asks: what cancer does she have | which primaries do this | where have they come from
  answer: The history doesn't name her cancer. Breast, bowel, kidney, melanoma, sarcoma and head and neck cancers commonly spread to the lungs like this.
- asks: could they be infection instead | what about fungal or septic emboli | whats the differential for multiple nodules
  answer: Fungus and septic emboli from her line are worth considering during treatment, and tend to be ill-defined, to cavitate and to come with fever. Round nodules of unequal size in known cancer favour metastases.
- asks: could it be a new lung primary | is the big one a primary | how do you know theyre mets
  answer: Many round lesions of different sizes in both lungs are typical of spread through the blood. A lung primary with its own metastases is possible, and CT or a biopsy would tell.
- asks: why are they different sizes | why are they round | why more at the bases
  answer: They arrived through the blood at different times and grew evenly in all directions. The bases get the most blood, and so the most deposits.
- asks: does this mean the treatment isnt working | whats her prognosis | is it curable
  answer: Only a comparison shows whether they are new or growing. Spread to both lungs is seldom curable, but the outlook varies widely with the cancer and its treatment.
- asks: whats the hazy bit at the outer right base | is that pneumonia too | is there an effusion
  answer: The ill-defined opacity at the outer right base could be another deposit, infection or atelectasis, and CT will tell. There is no effusion.
  shows: ill-defined opacity at the outer right base
- asks: are there any in the right upper zone | how many are there | would ct show more
  answer: There may be small ones in the right upper zone too. CT nearly always shows more than a film does.
  shows: possible small nodules in the right upper zone
- asks: is the line ok | whats the tube across the right chest | can the hickman be used
  answer: The tunnelled right subclavian line ends in the lower superior vena cava, which is correct.
  shows: a tunnelled right subclavian line with its tip in the lower superior vena cava
- asks: do they explain the cough | is that why shes tired | do mets cause symptoms
  answer: They may cause the dry cough, though lung metastases are often silent. The tiredness may be from the cancer, its treatment or anaemia.
- asks: what do i tell her | how do i break this news | should i say its spread
  answer: 'You could say: "The X-ray shows several spots in the lungs. I am concerned that they may be related to the cancer, and we need a scan to be sure. Your oncologist will go through it with you."'
- asks: how do i avoid missing the one behind the heart | why did i stop at the left side | how do i spot them all
  answer: After finding one, start the search again, and look through the heart and below the domes. The largest lesion here lies behind the right heart border.
  shows: rounded masses at the inner right base, one behind the heart
