# Female, 32. Falling saturations and a fast pulse after a procedure. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 491313003
answers:
- asks: what do i do right now | how is this treated | whats the first step
  answer: Call for help, give high-flow oxygen and decompress the left side immediately, by cannula or thoracostomy. She then needs a chest drain with an underwater seal, and close monitoring.
  shows: air under tension, filling the left side of the chest
- asks: how urgent is this | who do i ring | can i wait for the team who did it
  answer: Falling saturations and a fast pulse with this film mean that she could arrest within minutes. Put out an emergency call and decompress now; the team who did the procedure can be told afterwards.
- asks: when do i repeat the film | what follow up does she need | does she need a ct
  answer: Repeat the film after the drain is in, and again if she worsens. CT is only for a lung that stays down or suspected further injury, and a film in two to four weeks should confirm resolution.
- asks: what do i tell her | do i need to apologise | does duty of candour apply
  answer: 'You could say: "Air has leaked around your left lung, and we need to let it out right now with a needle and a tube." Once she is safe, explain the probable link to the procedure, apologise and report the incident.'
- asks: what procedure caused this | how did it happen | is it iatrogenic
  answer: The procedure has probably punctured the lung, though the history doesn't say what it was. Central line insertion, lung biopsy, pleural aspiration, nerve blocks and positive pressure ventilation are the usual causes.
- asks: why is her pulse fast | does it explain the falling sats | why is she deteriorating
  answer: Her left lung is flattened, so blood passes through it without picking up oxygen. The pulse rises because of hypoxia and because pressure in the chest is hindering the return of blood to the heart.
  shows: air under tension, filling the left side of the chest
- asks: where do i put the needle | how do i decompress | which space do i use
  answer: Use the left fourth or fifth space just in front of the mid-axillary line, or the second space in the midclavicular line, as local guidance directs. Insert a long, wide cannula just above the rib.
- asks: how do i make sure of the side | which side is abnormal | what if i needle the wrong side
  answer: The left side is abnormal, because it has no vessels and a flattened dome. Check the film's marker, confirm that her left chest is the silent, resonant one, and say the side aloud before you start.
  shows: air under tension, filling the left side of the chest
- asks: why is the right lung grey | is that pneumonia or oedema on the right | has she aspirated
  answer: The right lung is clear, and looks grey because it is compressed and carrying nearly all the blood flow. The black, empty left side exaggerates the contrast, and the difference should disappear after drainage.
- asks: why is the heart on the right | is this dextrocardia | is the film flipped
  answer: Her heart has been pushed to the right by air under pressure, which has also flattened the left dome. Dextrocardia or a flipped image wouldn't remove the lung markings from one side.
- asks: how do you know its tension | what if her blood pressure is ok | isnt it just a large pneumothorax
  answer: Mediastinal shift and a flat, low dome, together with falling saturations and a fast pulse, mean tension. Low blood pressure is a late sign in someone breathing for herself, so don't wait for it.
  shows: air under tension, filling the left side of the chest
- asks: could it be a pe | whats the differential | what about anaphylaxis or sedation
  answer: Embolism, bleeding, anaphylaxis and oversedation all belong on the list after a procedure, but none produces this film. Decompress first, and return to them only if she doesn't improve.
- asks: could it be a bulla | is that her stomach in the chest | might it be a skin fold
  answer: The whole left side is empty, with lung flattened against the mediastinum and the dome visible and pushed down. A bulla or herniated stomach would have a curved wall, and a skin fold would have vessels beyond it.
  shows: air under tension, filling the left side of the chest
- asks: could she be bleeding too | is there a haemothorax | what if shes still shocked after the drain
  answer: No pleural fluid is reported, but a needle that injures lung can also injure a vessel. If she stays shocked after decompression, check the drain and use ultrasound to look for bleeding or tamponade.
- asks: whats the strip next to the mediastinum | where is her left lung | is that a mass by the heart
  answer: The narrow strip hugging the mediastinum is her collapsed left lung. It looks dense because the air has been squeezed out, and it should expand again once the pleural air is drained.
  shows: air under tension, filling the left side of the chest
- asks: what if the cannula fails | she improved then got worse | does she still need a drain
  answer: A cannula is only temporary and often kinks or falls short, so she always needs a drain afterwards. If she fails to improve or relapses, decompress again, preferably by finger thoracostomy in the safe triangle.
- asks: can i put her on cpap | should she be intubated first | is bagging her safe
  answer: Positive pressure forces more air into the pleura and can cause an arrest, so decompress before CPAP or intubation. If she stops breathing, ventilate her and open the left chest at the same time.
- asks: when can the drain come out | how long will she be in hospital | does it need suction
  answer: The drain can come out when the lung is up and bubbling has stopped, often within a few days. Suction isn't routine, and a leak lasting three to five days should be discussed with the thoracic surgeons.
- asks: will it recur | will she need surgery | when can she fly
  answer: A pneumothorax caused by a procedure rarely recurs if the lung is otherwise healthy, so surgery is seldom needed. She should wait at least one to two weeks after confirmed resolution before flying, and take specialist advice about diving.
- asks: how do i spot this fast next time | i called the wrong side | what are the quick signs of tension
  answer: Ask which side has vessels reaching the ribs, as the other is the abnormal one. Then compare the domes and find the heart; a flat, low dome with the heart pushed away means pressure.
  shows: air under tension, filling the left side of the chest
