# Male, 47. In intensive care, and suddenly short of oxygen. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3554133491
answers:
- asks: what do we do right now | does he need a second drain | should i needle it
  answer: Get the intensive care doctor to the bedside, and check that the drain isn't kinked, clamped or blocked. If he is shocked or can't be ventilated he needs immediate decompression, and he will probably need another drain.
- asks: how urgent is this | who do i call | can it wait
  answer: This is an emergency, because he is ventilated and suddenly hypoxic. Phone intensive care now.
- asks: is it a tension pneumothorax | is the mediastinum shifted | how would i know if its tensioning
  answer: 'Tension can''t be excluded: the heart lies leftwards, though he is rotated, and stiff lungs collapse little even under pressure. Rising airway pressures and a falling blood pressure decide it.'
- asks: why is there still air with a drain in | is the drain not working | is the drain in the wrong place
  answer: The drain may be blocked, may lie behind the lung or in a fissure while the air is in front, or may be outpaced by a large leak. Check whether it swings and bubbles.
  shows: a right chest drain
- asks: why is the air at the bottom | why isnt it at the apex | what is the deep sulcus sign
  answer: He is lying flat, so the highest part of the chest is at the front, near the diaphragm. Air gathers there and makes the costophrenic angle abnormally deep and dark.
  shows: the deep right costophrenic sulcus
- asks: what caused the pneumothorax | is it barotrauma | could it be from the central line
  answer: Ventilating stiff, injured lungs is the likeliest cause. A recent central line on that side is the other suspect.
- asks: is this ards | why are both lungs white | is it pneumonia or oedema
  answer: Dense consolidation throughout both lungs in a ventilated patient fits ARDS. Severe pneumonia, oedema and bleeding can look the same, and the film can't give the cause.
  shows: widespread consolidation in the right lung
- asks: why hasnt the lung collapsed | it looks small, does it matter | why is the rim so thin
  answer: Consolidated lung is too stiff to collapse, so the rim stays modest even when the air is under pressure. Its size is no guide to the danger here.
  shows: a right lateral and basal pneumothorax, with a deep sulcus
- asks: is the ett ok | could the tube be blocked or displaced | what else causes sudden desaturation on a ventilator
  answer: The reading found no fault with the endotracheal tube's position. In sudden hypoxia, check for displacement, obstruction, a pneumothorax and equipment failure.
  shows: an endotracheal tube
- asks: are the lines ok | is the ng in the stomach | why two central lines
  answer: The enteric tube loops in the stomach, and the left-sided line ends over the superior vena cava. There is a right jugular line too, as the very ill often need more than one.
  shows: an enteric tube, looping in the stomach
- asks: would ultrasound or ct help | how do i confirm it | could it be a skin fold
  answer: Ultrasound at the bedside confirms it by the loss of lung sliding, and CT maps the pocket if he is stable. A skin fold wouldn't deepen the angle; don't delay treatment for either test.
- asks: should the ventilator be changed | does peep make it worse | why is it more dangerous when ventilated
  answer: Each breath forces more air through the leak, so it can tension within minutes. The intensive care team will use the lowest pressures that keep him oxygenated.
- asks: what do i tell the family | whats his prognosis | how do i explain this to relatives
  answer: 'You could say: "His lungs are badly inflamed, and air has leaked around the right one, which has made his oxygen fall. We are draining it now. He is critically ill."'
