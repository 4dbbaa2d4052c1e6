# Female, 51. Sudden pain on breathing in, a few days after surgery. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1794479095
answers:
- asks: what do we do now | does she need a chest drain | how is this managed
  answer: Assess her, give analgesia and oxygen if hypoxic, and compare with her last postoperative film. A stable apical pneumothorax may be watched, but breathlessness, enlargement or spreading chest wall gas usually means a drain.
  shows: a right apical pneumothorax
- asks: how urgent is this | who do i ring | can she go home
  answer: Tell the thoracic surgical team today, and keep her in until they have reviewed her. Call immediately if she is breathless, hypoxic or hypotensive, or the swelling under the skin is spreading.
- asks: when do we repeat the film | does she need a ct | what follow up
  answer: Repeat the film within hours, or at once if she worsens, to see whether the air is increasing. CT is needed if the rounded opacity above the hilum is new or persists, or embolism is suspected.
- asks: what do i tell her | how do i explain this | she asks if something has gone wrong
  answer: 'You could say: "There''s some air around the top of your right lung, which can happen after lung surgery and may explain the pain. It often settles, but sometimes needs a tube. The surgeons will see you and we''ll repeat the X-ray."'
- asks: why has she got a pneumothorax | what caused the air leak | why now days after surgery
  answer: Air has probably leaked from the stapled or raw lung surface, or entered when a drain was removed. Sudden pain days later suggests a new leak, although some apical air commonly remains after a resection.
  shows: a right apical pneumothorax
- asks: does it explain the pain | whats the differential | what else causes pleuritic pain after surgery
  answer: A pneumothorax can explain sudden pain on breathing in, especially if it is new. Embolism, pneumonia, pericarditis, bleeding and wound or rib pain are the alternatives, so ask which side hurts and do an ECG.
- asks: could it be a pe | does she need a ctpa | what if the pain is on the left
  answer: Embolism remains a real possibility days after surgery. If the pneumothorax is unchanged, the pain is left-sided or she is disproportionately hypoxic or tachycardic, request CT pulmonary angiography, and speak to the surgeons before anticoagulating.
- asks: is it under tension | shouldnt the mediastinum shift | does she need needle decompression
  answer: 'Nothing suggests tension: there is no shift to the left, and the right dome is high rather than flattened. Decompression is for sudden severe distress or collapse, so keep her monitored.'
- asks: i cant see a lung edge | how do you know its a pneumothorax | how do i spot it next time
  answer: The lung edge is hard to separate from the ribs, so compare the apices instead. The right is black with no vessels, and gas in the chest wall supports a breach of the pleura.
  shows: a right apical pneumothorax
- asks: is the arc under the clavicle the pleural line | is that curve the lung edge | whats the thin line on the right
  answer: The smooth arc beneath the right clavicle is her PICC. It continues out into the arm and down the mediastinum, which a pleural edge can't do.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: can we use the picc | is the line in the right place | did the line cause the pneumothorax
  answer: The PICC ends in the lower superior vena cava and can be used if it bleeds back normally. It enters through the arm, so it is most unlikely to have caused the pneumothorax.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: whats the round shadow above the hilum | is that a tumour | could it be a haematoma
  answer: The rounded opacity beside the staples is probably collapsed lung or a postoperative haematoma, though a mass isn't excluded. Compare with earlier images, and arrange CT if it is new or persists.
  shows: a rounded opacity above the right hilum beside staples, collapsed lung or haematoma after surgery
- asks: could the lobe have twisted | is it lobar torsion | is she bleeding
  answer: Torsion is rare, but a new dense opacity with sudden pain after a resection should bring it to mind, along with bleeding. Fever, haemoptysis, a falling haemoglobin or rapid deterioration needs the surgeon and contrast-enhanced CT immediately.
  shows: a rounded opacity above the right hilum beside staples, collapsed lung or haematoma after surgery
- asks: what are the dark streaks in the armpit | is that surgical emphysema | does the chest wall gas matter
  answer: The dark streaks in the right axilla and lower chest wall are gas in the soft tissues. A little is usual after chest surgery and absorbs by itself, but an increase suggests a continuing air leak.
  shows: slight gas in the right axilla
- asks: could it be a bronchopleural fistula | has the stump broken down | is the staple line leaking
  answer: Most postoperative leaks come from the lung surface rather than the bronchus. Suspect a stump fistula if the air keeps increasing or she has fever and coughs up watery fluid, and call the surgeon urgently.
  shows: staples at the right hilum
- asks: what operation did she have | has she had a lobectomy | what are the staples at the hilum
  answer: The history doesn't name the operation, but hilar staples and volume loss indicate a right lung resection, perhaps an upper lobectomy. The staples seal divided vessels and airways, and stay in permanently.
  shows: staples at the right hilum
- asks: why is the right diaphragm high | is that phrenic nerve damage | shouldnt air push the dome down
  answer: The right dome has risen to fill the space left by the resected lung, which is expected. Only air under pressure would push it down, and phrenic injury is considered if it stays markedly high.
  shows: a raised right hemidiaphragm from volume loss
- asks: why is the left angle blunt | is there an effusion on the other side | does the left base matter
  answer: The blunt left angle may be a little fluid or old pleural thickening. Compare with her preoperative film; if it is new and her pain is on the left, think of embolism or infection.
  shows: a blunted left costophrenic angle
- asks: what are all the clips in the abdomen | has she had cancer surgery before | why so much metal below the diaphragm
  answer: The many clips record previous major upper abdominal surgery, which the history doesn't name. An earlier tumour with a lung deposit now removed would link the two operations, but that is only an inference.
  shows: many clips across the upper abdomen
- asks: isnt it just a normal post op space | will the air go by itself | when can she fly
  answer: A stable apical space after resection is common and fills over weeks, but her sudden pain means that a new leak must be excluded by comparing films. She shouldn't fly until it has resolved and her surgeon agrees.
  shows: a right apical pneumothorax
- asks: does she need a repeat film | when do i xray her again | how long until the air goes
  answer: Repeat the film within about a day, or at once if she becomes more breathless, to be sure it isn't growing. A small, stable pneumothorax is usually absorbed over a week or two, and is checked again in clinic.
  shows: a right apical pneumothorax
- asks: should i put her on oxygen | what can i give for the pain | what do i do while waiting
  answer: Sit her up, give regular pain relief so that she can breathe deeply, and use oxygen if her saturations are below target. Check her observations often, and get senior advice before any CPAP, which can enlarge a pneumothorax.
- asks: could the picc have punctured the lung | is the line to blame | did the cannulation cause this
  answer: The PICC is very unlikely to be responsible, because it enters a vein in the arm, far from the pleura. The hilar staples and chest wall gas make her recent right lung surgery the probable cause.
  shows: a right arm PICC with its tip in the lower superior vena cava
- asks: could it be pneumonia | does she need antibiotics | is the white patch infection
  answer: The rounded patch above the hilum is probably collapsed lung or haematoma beside the staples, and doesn't itself call for antibiotics. Fever, purulent sputum or rising inflammatory markers would change that, and strengthen the argument for CT.
  shows: a rounded opacity above the right hilum beside staples, collapsed lung or haematoma after surgery
- asks: did she have cancer | why so many clips in her belly | was the lung op for a met
  answer: The history doesn't say whether she has cancer. Many upper abdominal clips, a PICC and a lung resection could fit removal of a metastasis from an abdominal tumour, but that is only inference, so check her notes.
  shows: many clips across the upper abdomen
- asks: can i just aspirate it | would you stick a needle in | why not treat it like a spontaneous one
  answer: Don't aspirate this without her surgeons, as the pathway for spontaneous pneumothorax doesn't apply after a resection. The air is at the apex, the anatomy is altered and the lung may be tethered, so any drain may need imaging guidance.
  shows: a right apical pneumothorax
- asks: how can you tell without a lung edge | i cant see the pleural line | how do i know its air
  answer: The right apex is black and has no vessels, unlike the left, and there is gas in the chest wall. The edge is hidden among the ribs.
  shows: a right apical pneumothorax
- asks: why has it happened now | is it an air leak from the staples | is it normal after surgery
  answer: A little air is common after a resection. Sudden pain days later suggests a fresh leak, from the staple line or after a drain was removed.
