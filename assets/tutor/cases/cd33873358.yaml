# Female, 64. Cough and chest pain after an operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3672066406
answers:
- asks: what do we do now | how is this managed | does she need another drain
  answer: A thin pneumothorax with two drains in place needs no further tube if she is stable. Check that both drains are working, give good analgesia and physiotherapy, and check her temperature and ECG.
- asks: how urgent is this | who do i tell | do i ring the surgeons tonight
  answer: Tell the thoracic surgical team today, mentioning the distended stomach too. Ring immediately for worsening breathlessness, falling saturations, spreading swelling under the skin or heavy bloody drainage.
- asks: when do we repeat the film | does she need another xray | does she need a ct
  answer: Repeat the film before the drains are removed, or sooner if she deteriorates. CT is needed only if the lung stays down, the fluid grows or becomes loculated, or embolism is suspected.
- asks: what do i tell her | how do i explain this | she asks if her lung has collapsed
  answer: 'You could say: "There''s a little air and fluid around your left lung, which is expected after this surgery, and the drains are there to clear it. We''ll improve your pain relief so you can cough and breathe deeply."'
- asks: why has she got a pneumothorax | how come theres air with two drains in | are the drains working
  answer: The air probably remains from surgery or comes from a small leak at the lung surface. A thin rim is common despite working drains, so look for swing and bubbling and check for kinks.
  shows: a thin left apical and lateral pneumothorax
- asks: does it explain her cough and pain | whats the differential | why does her chest hurt
  answer: The wound, drains and basal atelectasis probably explain more than the thin pneumothorax does. Also consider pneumonia, embolism, cardiac ischaemia and the distended stomach, which can cause chest and shoulder pain.
- asks: where is her right arm | why is the right shoulder missing | what happened to the clavicle and scapula
  answer: She has had a right forequarter amputation, which removes the arm, scapula and clavicle. It is usually done for a sarcoma or other advanced tumour around the shoulder, though the history doesn't give her reason.
  shows: absence of the right arm, scapula and clavicle after forequarter amputation
- asks: what operation has she just had | why surgery on the left | does she have lung mets
  answer: The history doesn't name it, but two left drains indicate left chest surgery. With a previous forequarter amputation, removal of lung metastases from a sarcoma is a reasonable guess, which her notes would confirm.
  shows: two left drains reaching the upper zone
- asks: why is the right lung so black | is there a right pneumothorax | isnt the dark side the abnormal one
  answer: The right lung looks black largely because the shoulder and its muscles have been removed, so more X-rays pass through. The pneumothorax is on the left, as a thin rim round the apex of the hazier lung.
  shows: absence of the right arm, scapula and clavicle after forequarter amputation
- asks: whats the long fluid level | is that a hydropneumothorax | is the level in the chest or stomach
  answer: The long fluid level is in a distended stomach beneath the raised left dome. A hydropneumothorax would have its level above the diaphragm, running out to meet the chest wall.
  shows: a raised left dome above a distended stomach
- asks: does she need an ng tube | why is the stomach so distended | does the big gastric bubble matter
  answer: Swallowed air and slow emptying from opioids probably explain the distended stomach. If she is nauseated, vomiting, hiccuping or breathless, ask the surgeons about a nasogastric tube, since distension splints the diaphragm and risks aspiration.
  shows: a raised left dome above a distended stomach
- asks: why is the left diaphragm high | is the phrenic nerve damaged | could the stomach have herniated
  answer: The left dome is probably raised by lost lung volume and the full stomach beneath it. If it stays high, ultrasound can test for phrenic palsy; severe pain with vomiting would need CT to exclude a hernia.
  shows: a raised left dome above a distended stomach
- asks: is the effusion blood | does the fluid need draining | could it be an empyema
  answer: A small effusion is expected after chest surgery, and the drains should deal with it. Their output tells you more than the film, so report heavy bloody, milky or cloudy fluid, or a persistent fever.
  shows: a small left effusion
- asks: is the left base pneumonia | why is the left lung hazy | does she need antibiotics
  answer: The haze in the small left lung is probably atelectasis and a little fluid. Start with analgesia and physiotherapy, and give antibiotics if she has fever, purulent sputum or a rising oxygen requirement.
  shows: atelectasis in the left lower lung
- asks: when can the drains come out | should i clamp them | why are there two drains
  answer: Two drains are often left so that both air and fluid escape. The surgeons remove them when bubbling has stopped, output is low and the lung stays up; never clamp one that is bubbling.
  shows: two left drains reaching the upper zone
- asks: is it under tension | shouldnt the mediastinum be pushed over | could it get bigger
  answer: 'Nothing suggests tension: the rim of air is thin, and the left side is small with a raised dome. It could enlarge if the drains blocked, so sudden distress needs immediate assessment.'
  shows: a thin left apical and lateral pneumothorax
- asks: is the picc ok | can we use the line | is the tip too high
  answer: The left PICC reaches the upper superior vena cava, which is adequate for most drugs but high for chemotherapy or parenteral nutrition. It is in her only arm, so report any swelling promptly.
  shows: a left arm PICC to the upper superior vena cava
- asks: whats at the right base | is that scarring or fluid on the right | has she had surgery on that side too
  answer: The band and pleural thickening at the right base are probably old scarring, possibly from earlier surgery or radiotherapy. A little fluid can look the same, so compare with her preoperative film.
  shows: a band of scar or atelectasis at the right base
- asks: what are the clips at the right apex | why metal at the top right | are those clips from the amputation
  answer: The clips over the right apex are probably from the amputation, where the vessels to the arm were divided. They are permanent and harmless, and unrelated to her present symptoms.
  shows: clips over the right apex
- asks: could it be a pe | does she need a ctpa | what about a clot after surgery
  answer: Recent surgery, a PICC and possible cancer all raise her risk of embolism, which this film can't exclude. Request CT pulmonary angiography if hypoxia or tachycardia is out of proportion to these findings.
- asks: should the drains be on suction | what if the bottle is bubbling | can i clamp them to move her
  answer: Suction is her surgeons' decision, and a thin rim of air often needs none. Bubbling means that air is still leaking, so never clamp a bubbling drain, and keep the bottles upright and below her chest when she moves.
  shows: two left drains reaching the upper zone
- asks: where do i take her blood pressure | how do we get bloods with one arm | can i put a cuff over the picc
  answer: Avoid a cuff over the PICC, which is in her only arm, and use a leg with a suitable cuff, recording the site. Trained staff can usually take blood from the line, according to local policy.
  shows: a left arm PICC to the upper superior vena cava
- asks: how do i see the pneumothorax | i cant find the lung edge | how do i spot air on the hazy side
  answer: Enlarge the left apex and look for a thin dark rim, without vessels, between the hazy lung and the ribs. Follow it down the side, and don't rely on comparison with the right, where the chest wall is altered.
  shows: a thin left apical and lateral pneumothorax
- asks: could it tension | is it dangerous with drains in | what if a drain blocks
  answer: Tension is unlikely with a thin pneumothorax and two working drains, but it can develop if they block or are clamped. Sudden distress or falling blood pressure needs oxygen, an emergency call and an immediate check of the tubing.
  shows: a thin left apical and lateral pneumothorax
