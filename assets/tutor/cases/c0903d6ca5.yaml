# Male, 42. On treatment for a known cancer. Review before the next cycle. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 544705469
answers:
- asks: what happens next | what should i do with this film | does he need a ct
  answer: Compare with his most recent imaging and arrange contrast-enhanced CT to restage him. The important question is whether these lesions are new, growing or shrinking on treatment, which one film can't answer.
- asks: how urgent is this | should i ring oncology today | does he need admitting
  answer: Tell his oncologist today, before the next cycle is given. He needn't be admitted if he is well, but fever, breathlessness or haemoptysis needs immediate assessment.
- asks: can the next cycle go ahead | should chemo be held | is the treatment failing
  answer: His oncologist should decide after comparing with the baseline scans. Growth or new lesions would suggest that treatment needs changing, whereas known deposits that are stable or shrinking would support carrying on.
- asks: how will it be followed up | do we just repeat the xray | how is response measured
  answer: Response is best followed with CT, measuring the same lesions every few cycles. Plain films can track the large upper zone mass roughly, but are unreliable for the hilar disease and small nodules.
- asks: what do i tell him | he asks if the chemo is working | how do i explain the shadows
  answer: 'You could say: "There are shadows in your right lung that are probably related to the cancer. I can''t tell from this picture alone whether they''ve changed. We''ll compare your earlier scans, arrange a CT and have your oncologist talk it through."'
- asks: is the mass a metastasis | what is the oval thing | has it spread to the lung
  answer: The oval mass is most likely a metastasis, given his known cancer and the further disease lower in the right lung. Earlier imaging may already have established that; otherwise CT is the next step.
  shows: a well-defined oval mass in the right upper zone
- asks: its smooth so isnt it benign | could it be a hamartoma or cyst | dont cancers look spiky
  answer: A smooth edge doesn't make a mass benign. Blood-borne metastases often grow as sharply outlined balls, whereas spiculation is more typical of a lung primary; only long-term stability or benign CT features would reassure.
  shows: a well-defined oval mass in the right upper zone
- asks: whats the differential | what else could it be | could it be a new lung primary
  answer: Metastases are much the likeliest. A lung primary, lymphoma, fungal infection or a haematoma after surgery could form a mass, and biopsy is worthwhile if it behaves differently from the rest of his disease.
  shows: a well-defined oval mass in the right upper zone
- asks: could it be fungal | is it an abscess | what about infection on chemo
  answer: Fungal infection can form a mass during chemotherapy, but usually comes with fever and neutropenia and has a hazier edge. This one is smooth and solid, without cavitation, which favours a metastasis.
  shows: a well-defined oval mass in the right upper zone
- asks: whats the shadowing below the right hilum | why is the right heart border blurred | is that pneumonia lower down
  answer: The irregular shadowing at and below the right hilum blurs the heart border, so it probably involves the middle lobe. Tumour with partial collapse is likely, although infection or treatment scarring could contribute.
  shows: irregular opacity at and below the right hilum, blurring the heart border
- asks: why is the right diaphragm pulled up | is there collapse | is the phrenic nerve affected
  answer: The inner part of the right dome is drawn up towards the hilar shadowing, indicating loss of volume at the base. A narrowed bronchus or previous surgery could do that, and CT will show which.
  shows: a right hemidiaphragm drawn up medially
- asks: are there other nodules | how many mets are there | is the spot at the right base real
  answer: There may be small nodules at the right base and in the outer lower zone, but the catheter hubs confuse that area. Treat them as possible rather than definite until CT counts them.
  shows: a possible small nodule at the right base, close to the catheter hubs
- asks: is there something behind the heart | is the left lung involved | round shadow through the heart
  answer: There is a possible rounded opacity behind the heart, which could be another deposit. It is uncertain on this film, and CT will show whether it is real and exactly where it lies.
  shows: a possible rounded opacity behind the heart
- asks: is the line ok for chemo | is the hickman in the right place | whats the tube on the right
  answer: The tube is a tunnelled double-lumen catheter, entering the right jugular vein and running down the superior vena cava. Its course is satisfactory, and it can be used if both lumens bleed back and flush.
  shows: a tunnelled right jugular double-lumen catheter running down the superior vena cava
- asks: what are the paired shapes low on the right | are those nodules or clamps | whats the plastic over the lung
  answer: The paired shapes over the right lower zone are the clamps and hubs of his line, lying on the skin. Trace them back to the catheter, and have them taped aside for the next film.
  shows: the catheter's clamps and hubs on the skin
- asks: what are the clips in the chest wall | has he had lung surgery | why clips on both sides
  answer: Small clips in both sides of the chest wall indicate previous operations. Earlier removal of lung metastases is one possibility, but the history doesn't say, so check his surgical records.
  shows: small clips in the left chest wall
- asks: whats the white stuff under the left dome | why is there contrast in the bowel | is that barium
  answer: The white material beneath the left dome is contrast in the splenic flexure of the colon. It probably remains from a recent scan, which is worth finding before you request another.
  shows: contrast in the splenic flexure
- asks: what cancer has he got | which primaries give big round mets | is this a cannonball
  answer: The history doesn't name his cancer. Large, round lung metastases in a man of 42 suggest sarcoma, a germ cell tumour, melanoma, or kidney or bowel cancer, but the film can't choose.
- asks: can it be removed | whats his outlook | would radiotherapy help
  answer: With disease at the hilum as well as the upper zone, drug treatment is likely to be the mainstay, and radiotherapy can relieve obstruction or bleeding. His outlook depends on the tumour type and its response.
- asks: how do you know its in the lung | could it be pleural or mediastinal | could it be fluid in the fissure
  answer: The mass has aerated lung all round it, so it probably lies within the lung rather than arising from the mediastinum. Fluid in a fissure is usually lens-shaped and comes with an effusion, which he doesn't have.
  shows: a well-defined oval mass in the right upper zone
- asks: could it be aspergillus | is the mass a fungal ball | what if hes neutropenic
  answer: Invasive fungus usually gives blurred nodules in a feverish, neutropenic patient, and a fungal ball sits inside a cavity. This mass is smooth and solid, which favours a metastasis, but fever would need same-day assessment.
  shows: a well-defined oval mass in the right upper zone
- asks: which cancers give cannonball mets | which primaries do this at 42 | could it be testicular or sarcoma
  answer: Large, round lung metastases in a man of 42 suggest a sarcoma, a germ cell tumour, kidney cancer, melanoma or bowel cancer. The history doesn't say which cancer he has.
  shows: a well-defined oval mass in the right upper zone
- asks: is the oval thing fluid in the fissure | could it be a pseudotumour | might it be a cyst
  answer: Fluid trapped in a fissure is lens-shaped, tapers along the fissure and usually comes with an effusion. This is a dense oval mass with lung all round it and no effusion, so a metastasis is far likelier.
  shows: a well-defined oval mass in the right upper zone
- asks: what kind of line is that | is it a hickman or a port | why does it have two ends
  answer: It is a tunnelled, Hickman-type catheter entering the right jugular vein, with two lumens so that different infusions can run together. Its hubs hang outside the skin, whereas a port is completely buried.
  shows: a tunnelled right jugular double-lumen catheter running down the superior vena cava
- asks: could it be pseudoprogression | how do they measure response | what if its bigger than last time
  answer: Response is judged by measuring the same lesions on successive CT scans. Growth usually means that treatment needs changing, although immunotherapy occasionally swells a tumour before shrinking it, and the history doesn't name his drugs.
  shows: a well-defined oval mass in the right upper zone
- asks: could it be a new primary | how do you know its mets | doesnt a smooth edge mean benign
  answer: Metastases are typically round and sharply outlined, so a smooth edge is no comfort, and there is more than one lesion. Only tissue can exclude a primary.
- asks: whats the prognosis | is it curable | how would it be treated
  answer: If these are metastases, treatment is mainly with drugs, and a few deposits can sometimes be removed. The outlook depends on the cancer, and can't be read from a film.
- asks: how do i avoid missing the second one | why did i stop after one | are there more
  answer: After finding one, start again, and search the hila, behind the heart and below the domes. CT often shows more than the film.
- asks: whats the shadowing by the right heart | is that pneumonia or collapse | why is the dome pulled up
  answer: That is irregular opacity with loss of volume, probably more tumour narrowing an airway. Infection could add to it.
  shows: irregular opacity at and below the right hilum, blurring the heart border
