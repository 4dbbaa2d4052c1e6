# Male, 34. Surveillance after removal of a skin tumour. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1648634735
answers:
- asks: what happens next | what scans does he need | how is this investigated
  answer: He needs prompt contrast-enhanced CT of the neck, chest, abdomen and pelvis, with brain MRI if the tumour was a melanoma. Check routine bloods and LDH, and refer back to his skin cancer team for biopsy planning.
- asks: how urgent is this | who do i phone | does he need admitting
  answer: Alert the referrer and his skin cancer team today, aiming for CT within days. He needn't be admitted if well, but headache, seizures, weakness, haemoptysis or breathlessness needs emergency assessment.
- asks: can we repeat the film in a few weeks | is watching it an option | what follow up
  answer: Watching isn't appropriate for a nodule with a hilar mass after a skin tumour. Compare with his last surveillance images and go straight to CT, which also becomes the baseline for any treatment.
- asks: what do i tell him | he asks if its back | how do i break the news
  answer: 'You could say: "The X-ray shows a spot in your left lung and a swelling nearby, probably glands. I''m concerned the skin tumour may have spread. We need a scan and a sample to know, and there are effective treatments if so."'
- asks: is it metastatic | has the cancer spread | how sure are you
  answer: Metastatic disease is the likeliest explanation for a round nodule and hilar mass after a skin tumour. It still needs CT and usually a biopsy, because infection and sarcoid-like reactions occasionally imitate it.
  shows: a rounded nodule in the left upper zone
- asks: was it melanoma | what skin cancer did he have | which skin tumours spread like this
  answer: The history doesn't name it, but at 34 a skin tumour with neck surgery and chest surveillance was probably a melanoma. Melanoma commonly spreads to the lungs and their lymph nodes.
- asks: whats the differential | what else could it be | any benign explanation
  answer: Tuberculosis or fungal infection, lymphoma, sarcoidosis and a primary lung tumour can all give a nodule with hilar nodes. With his history they are less likely than metastases, but they are the reason to obtain tissue.
- asks: could it be tb | isnt this a ghon complex | is it just a granuloma
  answer: Primary tuberculosis can give a lung focus with hilar nodes, so ask about exposure and culture any biopsy. This nodule is of soft-tissue density rather than calcified, and his history makes metastasis much likelier.
  shows: a rounded nodule in the left upper zone
- asks: could it be sarcoid | what about lymphoma | why not just reactive nodes
  answer: Sarcoidosis usually enlarges both hila evenly, and lymphoma usually involves the mediastinum too. A one-sided hilar mass beneath a round nodule favours tumour spread, although immunotherapy can cause sarcoid-like nodes.
  shows: a mass at the top of the left hilum, probably nodes
- asks: could it be a lung primary | is it lung cancer at 34 | might it be a carcinoid
  answer: A primary lung cancer is rare at 34, although a carcinoid is possible. A smooth round nodule after a skin tumour is more likely a metastasis, and biopsy will separate them.
  shows: a rounded nodule in the left upper zone
- asks: whats the lump at the left hilum | is that just the pulmonary artery | how do you know its nodes
  answer: The rounded lump at the top of the left hilum is probably enlarged nodes. It is much bulkier than anything on the right, and an artery would branch and taper; contrast-enhanced CT will confirm that.
  shows: a mass at the top of the left hilum, probably nodes
- asks: isnt that the first rib | could the nodule be bone | is it costal cartilage
  answer: The end of the first rib often imitates a nodule here, but it usually has a match on the other side. This opacity is smooth, round and unmatched, and the hilar mass supports its being real.
  shows: a rounded nodule in the left upper zone
- asks: what are the clips in the neck | what operation did he have | why metal on the right side of the neck
  answer: The clips in the right neck probably mark a lymph node biopsy or dissection. That suggests a tumour on the head, neck or upper trunk, though the history doesn't give its site.
  shows: clips in the right side of the neck
- asks: why left lung if the surgery was on the right | how did it get there | does the side matter
  answer: Tumour cells reach the lungs through the bloodstream, so the side of the original tumour doesn't matter. A lung deposit can then drain to its own hilum, which would explain both findings being on the left.
- asks: is the right lung clear | are there more nodules | is it only on one side
  answer: No definite right lung lesion is seen, and the pleural spaces are clear. CT often finds small nodules that a film misses, so don't describe the disease as one-sided until he has been scanned.
- asks: how will they biopsy it | does he need ebus | why get tissue
  answer: Endobronchial ultrasound can sample the hilar mass, unless staging shows an easier target such as a skin or neck lump. Tissue confirms the diagnosis and, for melanoma, allows BRAF testing to guide treatment.
  shows: a mass at the top of the left hilum, probably nodes
- asks: what treatment is there | can it be cut out | will he get immunotherapy
  answer: If this is melanoma in both lung and nodes, treatment is usually immunotherapy or BRAF-targeted drugs rather than surgery. His specialist team decides once the histology and full staging are known.
- asks: whats his prognosis | is this stage four | is it terminal
  answer: Confirmed spread to the lung would be stage four disease. That is serious, but with modern immunotherapy a substantial proportion of people with melanoma live for many years, so don't predict from this film.
- asks: he feels well so can it be mets | wouldnt he have symptoms | could the mass block his airway
  answer: Lung and hilar metastases are often silent, which is why he is under surveillance. A growing hilar mass can narrow a bronchus, so he should report cough, wheeze, blood or repeated infection promptly.
  shows: a mass at the top of the left hilum, probably nodes
- asks: how do i spot this next time | i saw the nodule but missed the hilum | tips for the upper zones
  answer: Compare the two sides beneath the clavicles, looking for a shadow without a partner. When you find a nodule, go straight to the hilum on that side and compare its size, density and shape with the other.
  shows: a mass at the top of the left hilum, probably nodes
- asks: could it be lymphoma | what about hodgkins | do hilar nodes at 34 mean lymphoma
  answer: Lymphoma is possible at 34, but usually involves the mediastinum rather than one hilum with a lung nodule. His previous tumour makes metastases likelier, and a node biopsy would tell them apart.
  shows: a mass at the top of the left hilum, probably nodes
- asks: does he need a brain mri | should he have a pet scan | what does full staging involve
  answer: If his tumour was a melanoma, staging means contrast CT of the neck, chest, abdomen and pelvis, with MRI of the brain. PET-CT is added mainly when surgery is being considered.
- asks: would he get immunotherapy | what is braf testing | can melanoma in the lung be controlled
  answer: If this is melanoma, immunotherapy is the usual first treatment, with targeted tablets an option when the tumour has a BRAF mutation. About half of those given combination immunotherapy in trials were alive at five years.
- asks: is it calcified | could it be a ghon focus | might it be an old granuloma with a node
  answer: The nodule is of soft-tissue density, whereas a healed tuberculous focus and its node are usually small and densely calcified. With a bulky hilum and a previous tumour, it can't be dismissed as old infection.
  shows: a rounded nodule in the left upper zone
- asks: could he feel well with this | can he go home today | what symptoms should he watch for
  answer: He may feel entirely well, and can go home with prompt CT arranged. He should seek help at once for coughing blood, breathlessness, a new headache, a fit or weakness.
- asks: could the hilar mass block his airway | will the lobe collapse | is that lump the aortic knuckle
  answer: The lump sits at the top of the left hilum, lower than the aortic knuckle, and is probably nodes. It could narrow the upper lobe bronchus as it grows, but no collapse is described now.
  shows: a mass at the top of the left hilum, probably nodes
- asks: could it be a new primary | how do you know its mets | doesnt a smooth edge mean benign
  answer: Metastases are typically round and sharply outlined, so a smooth edge is no comfort, and there is more than one lesion. Only tissue can exclude a primary.
- asks: whats the prognosis | is it curable | how would it be treated
  answer: If these are metastases, treatment is mainly with drugs, and a few deposits can sometimes be removed. The outlook depends on the cancer, and can't be read from a film.
- asks: how do i avoid missing the second one | why did i stop after one | are there more
  answer: After finding one, start again, and search the hila, behind the heart and below the domes. CT often shows more than the film.
- asks: is the hilum nodes or a vessel | how do i know its a hilar mass | why is the hilum involved
  answer: The left hilum carries a rounded lump, far bulkier than the right. It is probably nodes, to which the nodule drains.
  shows: a mass at the top of the left hilum, probably nodes
