# Male, 50. Known cancer. Film taken before an operation. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1560885214
answers:
- asks: what do i do about the ribs | do they need treating | whats the next step
  answer: Healed rib fractures need no treatment. Ask about an old injury, check that the area isn't tender and compare any staging CT, then feel above the left clavicle, where there may be a lump.
- asks: can the operation go ahead | is he fit for theatre | should surgery be delayed
  answer: The old fractures are no reason to delay surgery, and the lungs and heart look normal. Examine the left side of his neck beforehand, though, because a confirmed node could change the cancer staging.
- asks: is this urgent | do i need to ring anyone | should i tell the anaesthetist
  answer: Nobody needs an urgent call about healed ribs; a line in the preoperative notes is enough. Tell the surgeon before the operation if you can feel a neck lump or he has new bone pain.
- asks: does he need a follow up film | would you get rib views | should i order ct or a bone scan
  answer: Smoothly healed, painless fractures need no rib views or repeat film. Review his existing staging scans, and request further imaging only for focal pain, a raised calcium or alkaline phosphatase, or a changing appearance.
- asks: what do i tell him | how do i explain the old fractures | he is scared its in his bones
  answer: 'You could say: "Your lungs look clear. One or two ribs were broken at some time and have healed, and they don''t look like cancer. Do you remember an injury? I''d also like to feel your neck, to be thorough."'
- asks: how did he break them | what caused these | he doesnt remember any injury
  answer: An old fall or blow is probably responsible, since the bumps line up on neighbouring ribs. The history doesn't say, and people often forget such injuries or put them down to bruising.
  shows: old, healed fractures at the back of the right eighth and probably ninth ribs
- asks: could they be mets | is it a pathological fracture | he has cancer so why not bone spread
  answer: Metastasis is unlikely, because the edges are smooth and unbroken, with no bone destruction. Aligned bumps on adjacent ribs are typical of injury, while deposits are usually scattered and eat away or whiten the bone.
  shows: old, healed fractures at the back of the right eighth and probably ninth ribs
- asks: how do you know its old | could it be a fresh fracture | doesnt the step mean its acute
  answer: Smooth bone bridges the site, with no dark line or sharp gap in the cortex, so it has united. The small step just means that it healed slightly out of line.
  shows: old, healed fractures at the back of the right eighth and probably ninth ribs
- asks: could that be a lung nodule | is the bump in lung or bone | why isnt it a lung met
  answer: The bump is bone, because its edges run continuously into the upper and lower borders of the eighth rib. A lung nodule would have its own outline, crossing the rib's margins.
  shows: old, healed fractures at the back of the right eighth and probably ninth ribs
- asks: could it be myeloma | what about fibrous dysplasia | whats the differential for a swollen rib
  answer: A swollen rib can be callus, fibrous dysplasia, myeloma, metastasis or a cartilage tumour. The others usually alter or destroy the bone's texture, whereas a smooth step with a matching bump below indicates healed fractures.
  shows: old, healed fractures at the back of the right eighth and probably ninth ribs
- asks: whats the lump above the left clavicle | is that a virchow node | does the neck shadow matter
  answer: There is a possible soft-tissue lump above the left clavicle, which may be only overlapping normal tissue. In a man with cancer it could be a node, so feel for it and arrange ultrasound if in doubt.
  shows: a possible rounded soft-tissue lump above the left clavicle
- asks: whats the white patch under the right clavicle | is that a right apical nodule | why is the right first rib knobbly
  answer: That is calcified cartilage at the front of the right first rib, a normal finding at 50. It lies at the end of the rib and has a counterpart on the left.
  shows: calcified cartilage at the front of the right first rib
- asks: whats the dense bit at the top left | is the left first rib broken too | is that a lesion below the left collarbone
  answer: That density is calcified cartilage at the front of the left first rib. It often looks irregular and needn't match the other side exactly, and it is neither a fracture nor a deposit.
  shows: calcified cartilage at the front of the left first rib
- asks: how old are the fractures | can you date them | when did this happen
  answer: Smooth, solid union means that the fractures are probably at least several months old, and they could date back decades. A film can't be more exact, but earlier imaging may narrow it down.
  shows: old, healed fractures at the back of the right eighth and probably ninth ribs
- asks: would they still hurt | do old fractures cause symptoms | will they affect his breathing
  answer: United rib fractures are usually painless and shouldn't affect his breathing or anaesthetic. New pain or tenderness there shouldn't be blamed on them, and would need investigation in a man with cancer.
- asks: what cancer has he got | what operation is he having | why was this film taken
  answer: The history doesn't say which cancer he has or which operation is planned. The film was probably requested as a preoperative check for lung disease or obvious spread.
- asks: does this rule out lung mets | so has the cancer not spread | is a clear film enough for staging
  answer: The lungs look clear, but a film misses many deposits under about a centimetre and most early bone metastases. Staging depends on CT or other scans appropriate to his cancer.
- asks: how do i count to the eighth rib | how do you know its the back of the rib | is the ninth broken as well
  answer: Count down from the first rib along the posterior parts, which run outwards from the spine, while the fainter front ends slope inwards. The eighth has the definite bump, and a fainter one on the ninth is probably another fracture.
  shows: old, healed fractures at the back of the right eighth and probably ninth ribs
- asks: does he have osteoporosis | should i ask about alcohol or falls | does he need a dexa
  answer: One or two old rib fractures don't establish osteoporosis. Ask how they happened, and about falls, alcohol, steroids and hormone treatment, and assess his fracture risk formally if the injury was trivial.
- asks: how do i spot these next time | i called it normal | any tips for checking ribs
  answer: After the lungs, trace both edges of each rib and compare it with its partner. Rotating the image can help you stop seeing lung, and when you find one bump, check the ribs above and below.
  shows: old, healed fractures at the back of the right eighth and probably ninth ribs
