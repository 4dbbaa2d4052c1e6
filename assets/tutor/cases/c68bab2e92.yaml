# Male, 20. Morning film after an operation. Comfortable. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 3863007318
answers:
- asks: can he get up and walk | is physio safe with a pneumothorax | should he stay in bed
  answer: He should be up, walking and doing his breathing exercises, which help the lung to fill the space. Keep the drain bottle upright and below his chest, and give enough pain relief for him to cough.
- asks: should i clamp the drain | can he go to xray with it | do we clamp before removal
  answer: Don't clamp the drain for transport, and never clamp it while it bubbles, as trapped air can build up under tension. Any trial of clamping before removal is for his surgeons to order, under close observation.
  shows: a left chest drain with its tip at the apex
- asks: what if its still bubbling in a week | how is a persistent leak treated | might he need another operation
  answer: Most leaks seal within a few days, and one lasting beyond about five is called prolonged. His surgeons might then send him home with a one-way valve or try a blood patch; another operation is seldom needed.
- asks: would oxygen clear it faster | how long until the air is absorbed | will it go by itself
  answer: A sliver of air like this usually disappears by itself over days to a couple of weeks. Oxygen speeds absorption a little, but it isn't worth giving to a comfortable patient with normal saturations.
  shows: a tiny left apical pneumothorax
- asks: when can he play sport again | can he ever scuba dive | when can he go to the gym
  answer: He can walk straight away, but heavy lifting and contact sport usually wait about six weeks, as his surgeons advise. He shouldn't scuba dive after lung surgery unless a diving medicine specialist has assessed and cleared him.
- asks: will it come back | was the op for a spontaneous pneumothorax | did he have a bullectomy
  answer: The history doesn't say why he had surgery. Operations for spontaneous pneumothorax usually leave staples at the apex, whereas his are at the hilum, suggesting a different resection; leftover postoperative air seldom returns once the lung has sealed.
  shows: staples at the left hilum
- asks: why doesnt he feel it | shouldnt he be breathless | would i hear anything on examination
  answer: A sliver of air takes up almost none of his lung capacity, so he is unlikely to feel it. Examination is usually normal too, although you might feel slight crackling from the gas in his left armpit.
  shows: a tiny left apical pneumothorax
- asks: how is the drain taken out | what if theres more air after removal | does the hole need a stitch
  answer: A trained person removes the drain during a held breath, then ties any closing stitch and seals the wound. A film follows; a small rim is watched, whereas a growing one or breathlessness may need a new drain.
  shows: a left chest drain with its tip at the apex
- asks: will the lung grow back | will he be short of breath for life | what fills the gap after resection
  answer: Removed lung doesn't grow back, but the rest expands and the diaphragm rises to fill the space, as his has begun to. With otherwise healthy lungs at 20, he will probably notice little in daily life.
  shows: a mildly raised left dome with colon beneath it
- asks: what do we do about it | does he need a second drain | would you change anything
  answer: 'Nothing need change: the pneumothorax is tiny, he is comfortable and the drain is well sited. Check that the drain swings, tell his surgeons, and repeat the film after it comes out.'
- asks: does it even matter | how urgent is it | who do i tell
  answer: It is a common, minor finding after lung surgery, but tell the surgical team today, as it bears on when the drain comes out. New breathlessness would make it urgent.
- asks: why is there still air with a drain in | is the drain not working | is there an air leak
  answer: A little air often remains while the lung expands to fill the space left by a resection. Bubbling in the bottle, and not the film, shows whether it is still leaking.
  shows: a tiny left apical pneumothorax
- asks: how do i know that line isnt a rib | could it be artefact | convince me its a pneumothorax
  answer: The line is hair-thin, has air and no vessels above it, and runs its own course instead of following a rib. Trace it until it crosses one, and compare the other apex.
  shows: a tiny left apical pneumothorax
- asks: what operation did he have | what are the staples | why would a 20 year old have lung surgery
  answer: The staples at the left hilum and the slight volume loss show that some lung was removed. The history doesn't say why; at 20, a metastasis, a congenital lesion or damaged lung are possible.
  shows: staples at the left hilum
- asks: whats the gas in the armpit | is that surgical emphysema | does the axillary air mean a leak
  answer: A little gas in the axilla is expected after surgery with a drain. Gas that spreads from day to day would suggest a leak that the drain isn't clearing.
  shows: a little gas in the left axilla
- asks: is the drain in the right place | is the side hole in | is the tip too high
  answer: The drain reaches the apex, where air collects, and its side hole is well inside the chest, so it is well placed.
  shows: a left chest drain with its tip at the apex
- asks: when can the drain come out | can he go home | should it be on suction
  answer: His surgeons remove it once there is no bubbling and little fluid, and a tiny, stable rim needn't delay that. He can usually leave after a satisfactory film.
- asks: is that free air under the left dome | why is the left diaphragm high | whats the gas below the diaphragm
  answer: The left dome has risen a little because lung was removed. The gas under it is crossed by haustra, so it is in the colon.
  shows: a mildly raised left dome with colon beneath it
- asks: whats the haze at the left base | is that pneumonia or fluid | is the lower lung ok
  answer: The mild haze is probably a little atelectasis or bruising from the operation. There is no sizeable effusion, and he is well.
  shows: mild haze in the left lower lung
- asks: whats the dense spot above the right hilum | is that a nodule on the other side | has he had surgery on the right too
  answer: That small dense focus may be a staple line from an earlier operation on the right. An old film would confirm it.
  shows: a small dense focus above the right hilum, possibly a staple line
- asks: how big would it have to get | what should the nurses watch for | could it tension
  answer: Act if it grows on the next film, or he becomes breathless, or gas spreads under the skin. Tension is unlikely unless the drain is clamped or blocked.
- asks: would an expiratory film or ct help | should i repeat the film | how do i confirm it
  answer: No further test is needed, as it wouldn't alter his care. The film after the drain is removed is the one that matters.
- asks: what do i tell him | can he fly | how do i explain it
  answer: 'You could say: "There is a sliver of air at the top of the lung, which is usual after this operation and should be absorbed." He shouldn''t fly until it has gone and his surgeons agree.'
