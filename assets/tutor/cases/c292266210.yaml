# Male, 64. Still breathless two days after a procedure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3340755208
answers:
- asks: what do i do next | how do i troubleshoot the drain | what should i check at the bedside
  answer: Assess him and give oxygen to his target range, then follow the drain from skin to bottle. Look for a closed tap, clamp, kink, disconnection or slippage, and note whether it swings and bubbles.
- asks: how urgent is this | who do i ring tonight | can it wait for the ward round
  answer: Ring the medical or respiratory registrar now, since he is breathless with a large pneumothorax despite a drain. Low blood pressure, severe distress or rapidly falling saturations needs an emergency call and immediate decompression.
- asks: when do i repeat the film | what follow up does he need | does he need a ct
  answer: Repeat the film within hours of any change to the drain, and at once if he worsens. CT helps if the lung stays down, and he needs respiratory review with a film two to four weeks after discharge.
- asks: what do i tell him | how do i explain the lung is still down | he asks why the drain hasnt worked
  answer: 'You could say: "There''s still air around your right lung, which is why you''re breathless. We''re checking whether the tube is blocked or the lung is still leaking, and may need to change it. Call us immediately if you feel worse."'
- asks: why is the lung still down | how come he has one with a drain in | whats stopping it reexpanding
  answer: Either the drain isn't working, because it is blocked, kinked, clamped or misplaced, or air is leaking faster than it can escape. Less often a blocked bronchus or thickened pleura stops the lung from expanding.
  shows: a large right pneumothorax
- asks: what procedure did he have | what caused the pneumothorax | was this iatrogenic
  answer: The history doesn't say what the procedure was. A lung biopsy, pleural aspiration or lung operation could have caused the leak, or the procedure may have been insertion of the drain itself, so read the notes.
- asks: does it explain his breathlessness | why is he so short of breath | could he have a pe as well
  answer: A large pneumothorax readily explains his breathlessness, especially if his other lung is emphysematous. Look for embolism or infection if he remains breathless or hypoxic once the right lung is back up.
  shows: a large right pneumothorax
- asks: is it a tension pneumothorax | shouldnt the mediastinum be pushed over | does he need needle decompression
  answer: The mediastinum is central, probably because the air isn't under much pressure, but tension is a bedside diagnosis. It can develop behind a blocked drain, so decompress if he becomes shocked or severely distressed.
  shows: a large right pneumothorax
- asks: could it be a big bulla | whats the differential | how do i know its pleural air
  answer: A pleural line arching down parallel to the chest wall, with nothing beyond it, indicates a pneumothorax. A bulla is rounded and curves the other way, but get CT before another drain if there is real doubt.
  shows: a large right pneumothorax
- asks: could that be a skin fold | is the line just the drain | which curve is the lung edge
  answer: The lung edge is a single white line with no markings beyond it. The drain has two parallel walls, and a skin fold would be a soft edge with vessels continuing past it.
  shows: a large right pneumothorax
- asks: is the drain in the right place | shouldnt the tip be at the apex | can i push the drain further in
  answer: The tip projects over the mid zone, which is acceptable if the drain works, but one view can't exclude a position in a fissure or the chest wall. Never push it further in, because that introduces infection.
  shows: a right pleural drain, curving over the mid zone
- asks: what if the drain isnt swinging | should i flush it | does he need a new drain
  answer: A drain that doesn't swing while the lung is down is blocked, kinked, clamped or out of the pleural space. Correct what you can see, have a trained person flush a small-bore tube, and replace it if it still fails.
  shows: a right pleural drain, curving over the mid zone
- asks: what if it keeps bubbling | is this a bronchopleural fistula | when do we call the thoracic surgeons
  answer: Continued bubbling means an ongoing air leak, provided the connections are tight and no side hole is outside the chest. Discuss him with the thoracic surgeons if the leak or collapse persists for three to five days.
- asks: should i put it on suction | would a bigger drain help | will suction bring the lung up
  answer: Suction isn't routine and won't help a blocked or misplaced drain. If the tube is patent and the lung stays down, the respiratory team may choose low-pressure suction or a larger drain, watching for re-expansion oedema.
- asks: can i clamp the drain | when can that drain come out | is it ok to clamp for transfer
  answer: This drain must stay in and unclamped, including during transfers, because clamping with an air leak can cause tension. Removal comes only after the lung has re-expanded and the bubbling has stopped.
  shows: a right pleural drain, curving over the mid zone
- asks: why is the top of the lung edge thick | whats the white bit on the collapsed lung | is that a tumour at the apex
  answer: The thickening along the top of the retracted lung is probably scarring or thickened pleura, made denser by the collapse. Compare earlier imaging and look again after re-expansion, with CT if it is unexplained.
  shows: thickening or scarring along the top of the retracted right lung
- asks: why is the left lung so big | has he got copd | is there one on the left too
  answer: The left lung is large but clear, with no pneumothorax reported on that side. Its size may reflect underlying emphysema, which would make the leak slower to heal, although the history doesn't say.
  shows: overinflation of the left lung
- asks: how big is it | how do you measure a pneumothorax | does size change the management
  answer: This pneumothorax is large, running over the apex and down the side of the chest. A rim over two centimetres at hilar level is the traditional threshold, but his symptoms and the failing drainage matter more than measurement.
  shows: a large right pneumothorax
- asks: when can he fly | will it happen again | what advice on discharge
  answer: He shouldn't fly until at least seven days after a film confirms full resolution, and should avoid scuba diving. Recurrence depends on the underlying lung, so advise against smoking and tell him to return for sudden breathlessness.
- asks: how do i avoid missing this | i saw the drain and relaxed | tips for films with a drain in
  answer: Treat a drain as a reason to look harder for the lung edge. Trace the tube first, then look separately for a single fine line with no vessels beyond it, and compare the gap with the last film.
  shows: a large right pneumothorax
