# Male, 61. Wheeze and weight loss over six months. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1785355559
answers:
- asks: what do i do next | which tests does he need | can he be managed as an outpatient
  answer: Arrange urgent chest CT, post-bronchodilator spirometry, an alpha-1 antitrypsin level and bloods including liver tests. He can be investigated as an outpatient unless he is hypoxic or acutely worse, and should stop any smoking.
- asks: how urgent is this | is it a two week wait | who do i refer to
  answer: Refer him to the respiratory team on the suspected cancer pathway, because he has weight loss and a possible nodule at 61. Nobody needs ringing tonight unless his breathing is acutely bad.
- asks: can i just repeat the xray | how is the nodule followed up | what follow up will he need
  answer: A repeat film isn't enough, as CT is needed to show whether the nodule is real. Its size and shape then decide between discharge, interval CT and PET with biopsy, and his emphysema needs at least annual review.
  shows: a possible faint nodule at the edge of the right mid zone
- asks: what do i tell him | how do i explain emphysema and the spot | he asks if its cancer
  answer: 'You could say: "Your lungs show emphysema, which probably explains the wheeze. There''s also a faint spot that may be nothing, but with your weight loss I''d like a prompt scan to check for a growth, plus breathing and blood tests."'
- asks: what caused his emphysema | is it from smoking | why is it worst at the bases
  answer: Basal emphysema suggests alpha-1 antitrypsin deficiency, in which unopposed enzymes damage the best-perfused lung. Smoking alone usually affects the upper zones but greatly speeds this up, and the history doesn't say whether he smokes.
  shows: emphysema of the right lung, worst at the base
- asks: why is he losing weight | does emphysema explain the symptoms | can copd make you thin
  answer: Emphysema explains the wheeze and, when severe, can cause weight loss through the effort of breathing and poor appetite. Don't accept that until cancer has been excluded, especially with a possible nodule.
- asks: whats the differential | what else makes both bases black | could it be bronchiolitis
  answer: Alternatives include ordinary smoking-related emphysema, basal bullae, obliterative bronchiolitis and severe asthma. Loss of vessels with overinflation favours emphysema, and CT with an antitrypsin level will sort them out.
- asks: could it just be asthma | how do i tell asthma from copd here | isnt wheeze usually asthma
  answer: Asthma can overinflate the lungs, but it doesn't destroy vessels or explain weight loss. His empty bases point to emphysema, and spirometry with gas transfer will show fixed obstruction and lost lung surface.
  shows: emphysema of the right lung, worst at the base
- asks: whats the faint spot on the right | could he have lung cancer | is that nodule real or a nipple
  answer: The faint round shadow near the right chest wall may be a lung nodule or just overlapping rib or skin. Emphysema and weight loss both raise the chance of cancer, so it needs CT.
  shows: a possible faint nodule at the edge of the right mid zone
- asks: are the upper zones infected | could this be tb | why do the tops look so busy
  answer: The upper lungs look busy because blood is diverted there and the bases are so empty; there is no consolidation. Send sputum for tuberculosis if he has a productive cough, sweats or exposure as well as weight loss.
- asks: is that a pneumothorax at the base | why are there no markings low down | are those bullae
  answer: The bases are dark because emphysema has destroyed lung and vessels, and no pneumothorax is seen. Pleural air would have a sharp lung edge, and CT will show any discrete bullae.
  shows: emphysema of the left lung, worst at the base
- asks: isnt the film just overexposed | could the blackness be technique | convince me its emphysema
  answer: Overexposure would darken the whole of both lungs, rather than emptying just the bases. It also wouldn't lower and flatten the right dome or leave lung visible beneath the apex of the heart.
  shows: emphysema of the right lung, worst at the base
- asks: whats the line in the left upper zone | is that scar old tb | does the scar matter
  answer: The fine line in the left upper zone is a small scar, probably from an old infection. It is unlikely to matter, and the CT he needs anyway will check that it has no solid component.
  shows: a fine scar in the left upper zone
- asks: whats the curved tube over the abdomen | is that a drain or a line | what is that thing at the bottom
  answer: The curved tube-like density could be something lying on him or a device inside, and the history doesn't say. Look at him and ask about previous procedures; it has no bearing on the emphysema.
  shows: a curved tube-like density over the upper abdomen
- asks: why is his heart so thin | why is there lung under the heart | why is the diaphragm low
  answer: Trapped air enlarges his lungs and pushes the diaphragm down, so the heart hangs vertically and looks slim. Lung showing beneath its apex is another sign of overinflation rather than heart disease.
- asks: isnt 61 too old for alpha 1 | how do i test for antitrypsin deficiency | wouldnt it have shown earlier
  answer: Antitrypsin deficiency is often diagnosed late, particularly in people who have smoked little. Measure the serum level when he is well, as inflammation raises it, and request phenotyping or genotyping if it is low.
- asks: should his family be tested | is it inherited | can it affect his liver
  answer: If antitrypsin deficiency is confirmed, offer testing to his siblings and children and advise them never to smoke. It can also cause cirrhosis and liver cancer, so he would need liver tests and imaging.
- asks: how is the emphysema treated | which inhalers should he have | can it be reversed
  answer: The damage can't be reversed, but stopping any smoking, long-acting bronchodilators, pulmonary rehabilitation, vaccination and nutritional support all help. A specialist may consider lung volume reduction; antitrypsin replacement isn't routinely funded in the NHS.
- asks: can i give him oxygen | what sats should i aim for | will he retain co2
  answer: Give oxygen only if he is hypoxic, aiming for 88 to 92 per cent until a blood gas shows whether he retains carbon dioxide. Home oxygen needs a formal assessment when he is stable.
- asks: how do i spot this next time | what are the signs of overinflation | tips for seeing emphysema
  answer: Check the height and shape of the domes, then compare the vessels in the upper and lower zones. The bases should normally have more, so big lungs with empty bases are abnormal; finish by hunting for a nodule.
