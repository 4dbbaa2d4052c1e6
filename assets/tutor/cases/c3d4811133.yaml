# Male, 53. Poor swallow, and a cough for four days. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3223686510
answers:
- asks: what do i do next | how do i treat this | does he need antibiotics
  answer: Assess his oxygen needs and look for sepsis, then give antibiotics for aspiration pneumonia under local guidance if the clinical picture fits. Sit him up, withhold oral intake pending a swallow assessment, and arrange mouth care and physiotherapy.
- asks: how urgent is this | who should i ring | can it wait till morning
  answer: The ward doctor should review him now, so that any antibiotics start within four hours, or within one if he is severely septic. Ask the vascular access team about the PICC today, and immediately if he has arrhythmias.
- asks: does he need a repeat film | what follow up is needed | when should i xray again
  answer: He needs a full chest film soon, to show the apices and the depth of the PICC. Consider another at about six weeks, as he is over 50, and investigate if the consolidation persists.
- asks: what do i tell him | how do i explain this to the family | he asks why he is coughing
  answer: 'You could say: "It looks like a chest infection, probably because food or saliva has gone down the wrong way. Your feeding tube isn''t in the lung. We''ll treat the infection and ask our swallowing specialist to see you."'
- asks: what caused the consolidation | is this aspiration | does it explain his cough
  answer: Aspiration is probably the cause, given his poor swallow and shadowing at both bases, and it explains four days of cough. The film can't distinguish it from other pneumonia, but treatment is much the same.
  shows: consolidation in the left lower lung
- asks: whats the differential | what else could the bases be | could it be ordinary pneumonia
  answer: Besides aspiration, consider community or hospital-acquired pneumonia, atelectasis from retained secretions and, less likely, infarction. Fever, sputum and inflammatory markers help, and how long he has been in hospital guides the antibiotic.
- asks: could it just be atelectasis | is the left lower lobe collapsed | how do i know its infection
  answer: Atelectasis may contribute, particularly on the right, but patchy left consolidation with four days of cough favours infection. Collapse would show volume loss, and simple atelectasis often clears quickly with physiotherapy.
  shows: consolidation in the left lower lung
- asks: could it be heart failure | is that fluid at the bases | why not oedema
  answer: Patchy, uneven basal shadowing in a man with a poor swallow fits aspiration better than oedema. Check his neck veins and fluid balance, and use ultrasound if you suspect an effusion.
- asks: could it be a pe | is that an infarct | does he need a ctpa
  answer: Aspiration is a better explanation than infarction for patchy shadowing at both bases. Consider embolism if he has pleuritic pain, a swollen limb or hypoxia out of proportion, as a PICC and any immobility raise the risk.
- asks: can i feed down the tube | is the ng safe to use | is the feeding tube in the right place
  answer: The feeding tube descends centrally and curves through the stomach, ending near its outlet, so it isn't in the airway. It may be used once a trained person has documented that under local policy.
  shows: a feeding tube, with its weighted tip in the region of the distal stomach
- asks: is the tube in too far | is the tip in the duodenum | why does it cross to the right
  answer: The tube crosses to the right because it follows the stomach towards its outlet, ending in the distal stomach or first part of the duodenum. Tell the dietitian, since duodenal feeding is given continuously rather than by bolus.
  shows: a feeding tube, with its weighted tip in the region of the distal stomach
- asks: whats the dense bit on the end | why is the tip so bright | is the guidewire still in
  answer: The dense end is the weighted tip of the feeding tube, which is part of its design. Whether a guidewire remains should be checked at the bedside, and it must be out before feeding.
  shows: a feeding tube, with its weighted tip in the region of the distal stomach
- asks: is the picc too deep | can i use the arm line | does the picc need pulling back
  answer: The left PICC appears to reach the right atrium, which is lower than ideal and can provoke arrhythmias. This low-centred film can mislead, so confirm on a full chest film before routine use, and have it withdrawn if still deep.
  shows: a left PICC, with its tip low, over the right atrium
- asks: whats the loop over the left upper chest | is that tube in the bronchus | is something coiled in the lung
  answer: The loop over the left upper chest is tubing lying outside the patient. It doesn't follow the airway, and the internal feeding tube can be traced separately down the midline into the stomach.
  shows: tubing outside the patient
- asks: what are the clips in his arm | why is there metal in the left arm | has he had arm surgery
  answer: The clips in the left arm indicate an earlier operation, perhaps on a vessel or to harvest tissue, but the history doesn't say. They have no bearing on the consolidation.
  shows: clips in the left arm
- asks: how can he aspirate with a tube in | doesnt tube feeding prevent this | would a peg stop it
  answer: A feeding tube doesn't stop him inhaling saliva or refluxed feed, and nor does a gastrostomy. Feeding him propped up, good mouth care and swallowing therapy do more to reduce the risk.
- asks: isnt aspiration usually on the right | why is the left worse | is the right base affected too
  answer: Aspiration often favours the right, but it goes to whichever lung is lowest at the time. Both his bases are patchy, and the left may be worse simply because of how he was lying.
  shows: patchy atelectasis or consolidation at the right base
- asks: why is his swallow poor | has he had a stroke | what causes dysphagia at 53
  answer: The history doesn't say why he swallows poorly. Stroke, neuromuscular disease, head and neck or oesophageal cancer and recent intubation are possibilities, and unexplained dysphagia needs urgent investigation in its own right.
- asks: why are the apices cut off | is this film adequate | why is it centred so low
  answer: The film was centred low to show the upper abdomen and the tube tip. It is adequate for that purpose, but can't exclude apical disease or a small pneumothorax.
- asks: how do i check a feeding tube next time | what are the steps for ng position | isnt below the diaphragm enough
  answer: Trace the tube down the midline, past the carina without following a bronchus, and across the diaphragm centrally, then find its tip. A tube in the lung base can project below the dome, so the route matters too.
  shows: a feeding tube, with its weighted tip in the region of the distal stomach
