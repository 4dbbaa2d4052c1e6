# Female, 55. Night-time cough for two months. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1725214603
answers:
- asks: what do i do for her | how is this treated | should i start a ppi
  answer: If she has heartburn or regurgitation, try a proton pump inhibitor for four to eight weeks. Advise earlier, smaller evening meals, raising the bed head and losing any excess weight; she doesn't need admission.
- asks: is this urgent | do i need to ring anyone | can the gp deal with it
  answer: This hernia is a routine matter for her GP, and nobody needs ringing tonight. Difficulty swallowing, or weight loss with reflux at 55, needs an urgent cancer pathway referral, and severe pain with retching is an emergency.
- asks: does she need a repeat xray | when should i review her | what if the cough carries on
  answer: The hernia needs no repeat film, but review her cough in about eight weeks. If it persists, check spirometry and refer to a respiratory clinic, sooner for haemoptysis or weight loss.
- asks: what do i tell her | how do i explain the hernia | she is worried its cancer
  answer: 'You could say: "Part of your stomach has slipped up through the diaphragm, which is common and isn''t a cancer. Acid coming up at night may be making you cough, so we''ll tackle that and see you again."'
- asks: why has she got a hiatus hernia | what causes it | did the coughing bring it on
  answer: The opening in her diaphragm has probably loosened with age, letting the stomach slide up. Excess weight, pregnancies and repeated straining or coughing contribute, but the history doesn't say which apply.
  shows: a hiatus hernia with a short air-fluid level
- asks: does the hernia explain the cough | why is it worse at night | could it just be incidental
  answer: The hernia may well explain a night cough, since reflux on lying down irritates the larynx or is aspirated. Hernias are also common incidental findings, so consider asthma, postnasal drip and ACE inhibitors too.
  shows: a hiatus hernia with a short air-fluid level
- asks: whats the differential | what else sits behind the heart | other causes of a retrocardiac fluid level
  answer: A fluid level behind the heart can also be a lung abscess, a dilated oesophagus, an oesophageal diverticulum or a surgical gastric conduit. A central rounded shadow reaching the diaphragm is nearly always a hiatus hernia.
  shows: a hiatus hernia with a short air-fluid level
- asks: could it be an abscess | why isnt it a lung cavity | is this tb
  answer: An abscess or tuberculous cavity is unlikely, because this shadow is central, reaches the diaphragm and has only slight atelectasis beside it. You would expect surrounding consolidation, with fever or foul sputum.
  shows: a hiatus hernia with a short air-fluid level
- asks: could that be a tumour | is the round density a mass | does she need ct for cancer
  answer: The rounded density is probably just fluid-filled stomach, as the flat level and cap of gas show it is hollow. CT isn't needed for that, though weight loss, haemoptysis or dysphagia would need investigating regardless.
  shows: a hiatus hernia with a short air-fluid level
- asks: is the heart enlarged | could the night cough be heart failure | why does the heart look so wide
  answer: The shallow breath makes her heart look broader than it is, and there is no oedema or effusion. If she has orthopnoea or swollen ankles, check natriuretic peptide rather than relying on this film.
  shows: a high right dome on a shallow breath
- asks: could it be asthma | should i try an inhaler | does she need spirometry
  answer: Asthma is a common cause of night cough and usually leaves the lungs looking clear, so it remains possible. Ask about wheeze and atopy, and check eosinophils or exhaled nitric oxide, with spirometry.
- asks: could it be achalasia | is that a dilated oesophagus | how do i know its stomach
  answer: Achalasia usually gives a long widened right mediastinal border with a higher fluid level. This is a low, rounded pouch reaching the diaphragm, which favours stomach, but ask about dysphagia and regurgitated food.
  shows: a hiatus hernia with a short air-fluid level
- asks: is that free air under the left dome | whats the gas below the left diaphragm | is that the stomach bubble
  answer: The gas under the left dome is in the splenic flexure of the colon, as the folds crossing it show. Free gas would form a smooth crescent without folds, so this needs no action.
  shows: gas in the splenic flexure of the colon
- asks: why is the right diaphragm high | is that a phrenic palsy | does the raised dome matter
  answer: The right dome is high because she took a shallow breath, and it normally sits above the left anyway. Investigate only if it stays clearly raised on a full inspiration or has changed from old films.
  shows: a high right dome on a shallow breath
- asks: whats the streak next to the hernia | is that aspiration pneumonia | does the atelectasis need antibiotics
  answer: The slight shadowing is atelectasis, probably lung compressed by the hernia beside it. The lungs are otherwise clear, so it needs no antibiotics unless she develops clinical signs of infection.
  shows: slight atelectasis beside the hernia
- asks: does she need an endoscopy | should i get a barium swallow | would a lateral confirm it
  answer: A lateral film would confirm the hernia if you doubted it, but usually no further imaging is needed. Endoscopy is for dysphagia, weight loss, bleeding, anaemia or reflux that resists treatment.
- asks: will she need an operation | should i refer to the surgeons | can the hernia be fixed
  answer: Most hiatus hernias never need surgery. Repair is considered for proven reflux that persists despite treatment, obstruction or recurrent aspiration, and cough alone responds unpredictably, so she would need specialist tests first.
- asks: is it sliding or rolling | what type of hernia is it | could it twist
  answer: A frontal film can't reliably tell the type, although most hiatus hernias are sliding and rarely twist. Tell her to seek emergency help for severe chest or upper abdominal pain with retching.
  shows: a hiatus hernia with a short air-fluid level
- asks: why is there so little gas in it | shouldnt the fluid level be longer | why is the bottom of the bubble flat
  answer: The hernia is mostly full of fluid, so only a sliver of gas sits under its roof. Gravity makes the floor of that gas flat, and the level is short because the pouch narrows at the top.
  shows: a hiatus hernia with a short air-fluid level
- asks: how do i spot it next time | i missed it behind the heart | any tips for small hernias
  answer: Look through the heart on every film, adjusting the window until you can see the spine. Search for a dark lens with a flat floor, then for a rounded outline beneath it reaching the diaphragm.
  shows: a hiatus hernia with a short air-fluid level
