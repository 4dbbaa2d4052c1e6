# Female, 51. Tiredness and a poor appetite. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 2572153435
answers:
- asks: what do i do next | how do we find the primary | does she need admitting
  answer: Examine her, including breasts, skin and nodes, check bloods with calcium and liver tests, and arrange CT of the chest, abdomen and pelvis. Admit her only if she is unwell, hypoxic or significantly hypercalcaemic.
- asks: how urgent is this | who should i phone | is it a two week wait
  answer: Alert the referrer today and make an urgent suspected cancer referral, to her own oncologist if she has one, or the unknown primary team. It needn't be a night-time call unless she is acutely unwell.
- asks: does she need another xray | what follow up should i arrange | can we just watch them
  answer: Watching with repeat films would only delay the diagnosis. She needs staging CT within two weeks, a multidisciplinary discussion and a named person to give her the results and support her.
- asks: what do i tell her | how do i break this gently | should i say the word cancer
  answer: 'You could say: "I''m sorry, the X-ray shows several lumps in both lungs, and I''m worried this could be cancer that has spread from elsewhere. We need an urgent scan and probably a sample to be sure and plan treatment."'
- asks: which primaries do this | where have they come from | what gives cannonball mets
  answer: Kidney, bowel, breast and uterine cancers, melanoma and sarcoma are the usual sources of large round deposits in a woman of 51. The history names no cancer, and the film can't tell you which.
- asks: does this explain her tiredness | why has she lost her appetite | why no cough or breathlessness
  answer: Widespread cancer readily explains tiredness and poor appetite, while lung deposits often cause no chest symptoms. Check for anaemia, high calcium and liver involvement, as some contributors can be treated quickly.
- asks: whats the differential | could they be benign | is there anything else it could be
  answer: Metastases are by far the likeliest cause of many smooth masses of differing size. Vasculitis, rheumatoid nodules, infection, lymphoma and benign metastasising leiomyoma are uncommon alternatives, which is why tissue is usually obtained.
- asks: could the big one be a lung primary | why isnt this lung cancer | is the right mass the source
  answer: The largest mass is round and sharply outlined like the rest, so it is probably just the biggest deposit. A lung primary with spread is possible, but is more often irregular, and biopsy will decide.
  shows: the largest deposit, in the right mid zone
- asks: could these be abscesses | what about septic emboli or fungus | should i give antibiotics
  answer: Infection is unlikely, as these masses are sharply outlined and none is cavitating. Septic emboli and abscesses usually come with fever and fuzzy or hollow lesions, so don't delay CT for a trial of antibiotics.
- asks: could it be tb | why not sarcoid | might they be granulomas
  answer: Tuberculosis and sarcoidosis favour the upper lungs and usually give smaller nodules, cavities or enlarged nodes. Large smooth masses mostly in the lower halves are much more typical of blood-borne metastases.
- asks: could it be wegeners | what about rheumatoid nodules | should i send anca
  answer: Granulomatosis with polyangiitis and rheumatoid nodules can imitate metastases, but often cavitate and come with other features. Test for them if she has sinus disease, arthritis or blood in the urine, without delaying the CT.
- asks: could it be lymphoma | is the big one a hilar node | is that mass in the hilum
  answer: The largest mass lies beside the right hilum and is probably in the lung, although one view can't fix its depth. Lymphoma usually gives less sharply defined lung lesions with enlarged nodes, so it is less likely.
  shows: the largest deposit, in the right mid zone
- asks: what are the clips in her abdomen | did they take her kidney out | what operation has she had
  answer: Right upper abdominal clips most often follow gallbladder removal, but could be from kidney, liver or bowel surgery. The history doesn't say, so ask, because a previous cancer operation could identify the primary.
  shows: clips in the right upper abdomen
- asks: is there one behind the heart | whats the round shadow through the heart | is that a hernia on the left
  answer: The round density seen through the left side of the heart is another deposit in the lung behind it. It is solid like the others, without the fluid level of a hiatus hernia.
  shows: many round deposits in the left lung, some behind the heart
- asks: why are they mostly at the bases | why are they different sizes | why so round and smooth
  answer: The deposits arrive in the blood, so they favour the better-perfused lower lungs. They grow evenly outwards into soft lung, making spheres, and differ in size because they probably seeded at different times.
- asks: does she need a biopsy | which one would you sample | bronchoscopy or ct guided
  answer: She will probably need a biopsy, if she is fit for treatment and has no established diagnosis. CT comes first to find the safest target, which may be a node or liver lesion rather than the lung.
- asks: should i send tumour markers | does she need a pet scan | what about a mammogram
  answer: Start with examination, routine bloods and CT rather than a panel of tumour markers, which seldom find the primary. Mammography, PET and selected markers are added when the findings or the pathology point that way.
- asks: is it curable | how long has she got | can they be removed
  answer: Multiple deposits in both lungs usually can't be removed, so treatment generally aims at control. Some cancers respond for years, and it would be wrong to give her a timescale before the type and extent are known.
- asks: can it be mets with no known cancer | shes only 51 can it really be cancer | wouldnt the primary have shown itself
  answer: Metastases are sometimes the first sign of cancer, and 51 is well within the usual age range. Kidney, bowel and ovarian tumours can grow quietly, and occasionally no primary is ever found.
- asks: how do i avoid missing the others | i only saw the big one | where should i look next time
  answer: After finding one mass, start your search again as though you had found nothing. Compare each zone, then look through the heart and domes, because a second lesion changes both the diagnosis and the treatment.
  shows: many round deposits in the left lung, some behind the heart
