# Male, 18. Sudden chest pain while playing sport, and now very breathless. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 131630347
answers:
- asks: what do i do right now | how is this treated | whats the first step
  answer: Call for help, give high-flow oxygen and decompress the right side immediately with a large cannula, or a thoracostomy if you are trained. Follow that with a chest drain, and admit him.
  shows: air under tension, filling the right side of the chest
- asks: how urgent is this | who do i call | can it wait for the registrar
  answer: This can cause cardiac arrest within minutes, so put out an emergency call, 2222 in hospital, and stay with him. Whoever is present and competent should decompress the chest without waiting for a specialist.
- asks: when do i repeat the film | what follow up does he need | does he need a ct afterwards
  answer: Repeat the film once the drain is in, to check its position and the lung. He needs respiratory review with a film two to four weeks after discharge, and CT if surgery is planned or underlying disease is suspected.
- asks: what do i tell him | how do i explain this quickly | what do i say to his parents
  answer: 'You could say: "Air has leaked from your right lung and is squashing it. We need to let that air out now with a needle, then put in a small tube. Your breathing should ease quickly, and I''m staying with you."'
- asks: why did it happen | did the sport cause it | why would a fit 18 year old get this
  answer: A small bleb at the top of the lung has probably burst, with the leak acting as a one-way valve. That happens at rest as often as during sport, but ask about a blow to the chest and smoking.
- asks: where does the needle go | how do i decompress it | second space or fifth
  answer: Use the right fourth or fifth space just in front of the mid-axillary line, or the second space in the midclavicular line, following local guidance. Go just above the rib with a long, wide cannula.
- asks: what if the needle doesnt work | no hiss what now | what if he gets worse again
  answer: Cannulas often fall short, kink or block. If he doesn't improve or relapses, try the other site or proceed straight to a finger thoracostomy in the safe triangle, followed by a drain.
- asks: does he still need a drain | is the needle enough | where does the chest tube go
  answer: He needs a drain, because the cannula only buys time while the lung goes on leaking. Place it in the right safe triangle, connect it to an underwater seal and never clamp it while it bubbles.
- asks: how do you know its tension | what makes it more than a simple pneumothorax | what if his blood pressure is normal
  answer: The heart is pushed to the left and the right dome is forced down, in someone who is very breathless. Young people maintain their blood pressure until just before they arrest, so don't wait for it to fall.
  shows: air under tension, filling the right side of the chest
- asks: should he have had an xray at all | isnt tension a clinical diagnosis | shouldnt we confirm with ct
  answer: An unstable patient with clear signs should be decompressed without any imaging. An immediate film is reasonable when he is holding up and the diagnosis is uncertain, but once you have seen this, CT would be a dangerous delay.
- asks: what would i find on examination | will the trachea be deviated | what are the bedside signs
  answer: Expect distress, a fast pulse and a right chest that is expanded, barely moving, resonant and silent. Tracheal deviation, distended neck veins and low blood pressure are late and often absent.
- asks: could it be a giant bulla | whats the differential | how do i know its pleural air
  answer: Sudden symptoms, no vessels from apex to base and a lung flattened against the spine make this a pneumothorax. A giant bulla develops slowly, has curved walls and would be very unusual at 18.
  shows: air under tension, filling the right side of the chest
- asks: could it be a pe | what about a heart problem or dissection | might it be asthma
  answer: Embolism, cardiac pain and asthma don't empty one side of the chest or push the heart across. The pneumothorax explains everything, so treat it first and look further only if he fails to improve.
- asks: is the left lung the abnormal one | could it be left sided collapse | why is the heart so far left
  answer: The heart has been pushed left by air under pressure on the right, and the left lung is clear. Left lung collapse would make that side white, and the right lung would still contain vessels.
- asks: whats the grey strip by the spine | is that the right heart border | where has his lung gone
  answer: The grey strip is the whole right lung, flattened against the mediastinum. It lies where the right heart border should be, but the heart itself has moved entirely to the left of the midline.
  shows: air under tension, filling the right side of the chest
- asks: why does tension kill | why is the diaphragm pushed down | how does it cause shock
  answer: Air enters the pleura with each breath and can't escape, so pressure flattens the lung and forces the diaphragm and mediastinum away. He becomes hypoxic and exhausted, and falling venous return finally stops the circulation.
- asks: when can the drain come out | will the lung come back up | could he get reexpansion oedema
  answer: The lung usually re-expands within hours, and the drain comes out once it is up and bubbling has stopped. Avoid early suction, and watch for cough and hypoxia from re-expansion oedema after such complete collapse.
- asks: will it happen again | does he need surgery | should he have a pleurodesis
  answer: About a third of spontaneous pneumothoraces recur, and smoking raises the risk. Because his first one was under tension, he should be offered a discussion about keyhole surgery and pleurodesis, sooner if the leak persists.
- asks: when can he play sport again | can he fly or dive | what advice at discharge
  answer: He can return to sport gradually once symptoms and the film have resolved, and fly from seven days after confirmed resolution. He should avoid scuba diving and smoking, and ring 999 if the symptoms return.
- asks: could he have marfans | is it because hes tall and thin | does it run in families
  answer: Spontaneous pneumothorax is commonest in tall, thin young men, though the history doesn't give his build. Once he is safe, look for Marfan features and ask about relatives with collapsed lungs, aortic disease or kidney tumours.
