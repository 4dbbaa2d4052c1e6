# Female, 31. Second day after major surgery. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4162407773
answers:
- asks: could it be a pe | what if shes more hypoxic than expected | does she need a ct
  answer: The pneumothorax and the dense left lung could both lower her oxygen, but an embolism is also possible after major surgery. Hypoxia that is unexplained or worsening needs her surgeons and probably contrast CT, which would also explain the left side.
- asks: could she be bleeding or tamponading | what if the drains suddenly stop | her blood pressure is dropping
  answer: Falling blood pressure after a sternotomy means bleeding, tamponade or tension pneumothorax until shown otherwise, particularly if drainage surges or stops abruptly. Call the cardiothoracic team immediately; she needs a bedside echocardiogram, as a film can't exclude tamponade.
  shows: mediastinal and left basal drains
- asks: when can the drains come out | how long do all these tubes stay | which drain goes first
  answer: Her surgeons remove each drain once its output is low and, for pleural drains, any air leak has stopped. Mediastinal drains often go first, but the pneumothorax and dense left side need review before anything is removed.
  shows: mediastinal and left basal drains
- asks: should the drains be on suction | what does bubbling mean | can i clamp them for transfer
  answer: Low-pressure suction is common after this sort of surgery, and her surgeons set it. Bubbling means that air is still escaping, so don't clamp for a transfer; keep the bottles upright and below her chest.
  shows: a right drain reaching the apex
- asks: do the wires stay in | can she have an mri with sternal wires | what are the metal loops down the middle
  answer: The loops are steel wires holding the divided breastbone together while it heals, over about six to twelve weeks. They normally stay for life and don't prevent MRI; new clicking or wound discharge needs her surgeons.
  shows: sternal wires
- asks: what are the clips at the top | did they remove her thymus | whats the metal in the upper mediastinum
  answer: The upper mediastinal clips were placed to seal small vessels during surgery, and stay in permanently. They would fit removal of the thymus or a mass there, but the history doesn't say, so read the operation note.
  shows: upper mediastinal clips
- asks: can she have cpap | is positive pressure safe with this | what if she needs more oxygen
  answer: Give oxygen to her target, but discuss CPAP with her surgeons and intensive care first. Positive pressure can enlarge a pneumothorax, so they will want to be sure that a working drain is reaching the air.
  shows: pneumothorax
- asks: can she do physio | should she sit out of bed | how does she cough with that wound
  answer: Physiotherapy and sitting out are important once her surgeons have reviewed the film and she is stable. Give pain relief first, and have her hug a folded towel to support the breastbone when she coughs.
- asks: when should i repeat the film | how do i know its improving | how long will the air take to go
  answer: Repeat the film a few hours after any change to the drains, otherwise the next morning, and immediately if she worsens. Most postoperative leaks seal within several days, shown by less bubbling and a shrinking pneumothorax.
  shows: pneumothorax
- asks: what do we do about it | does she need another drain | how would you manage her
  answer: See how she is, and check that each drain is swinging and unclamped. Tell her surgeons, who decide on suction or another drain, and repeat the film.
- asks: how urgent is it | who do i call | can it wait
  answer: Tell the surgical team now. With drains in it is seldom an emergency, unless she is breathless or her blood pressure falls.
- asks: why is there air with all those drains | arent the drains working | why hasnt the lung come up
  answer: Air stays when the lung is still leaking, or when a drain is blocked or can't reach that pocket. That is common two days after major chest surgery.
- asks: what operation did she have | why the sternal wires at 31 | was it heart surgery or a tumour
  answer: The wires show a sternotomy, but the history doesn't say what for. With a port, mediastinal clips and drains in both pleural spaces, removal of a mediastinal tumour is plausible.
  shows: sternal wires
- asks: whats the white area on the left | is that pneumonia or collapse | could the left side be blood
  answer: The dense left middle and lower zones could be collapse, fluid, blood or infection, and this reading doesn't choose. Compare yesterday's film, and check her drain output and haemoglobin.
  shows: dense opacity in the left middle and lower zones
- asks: why so many drains | what are all the tubes | are the drains in the right place
  answer: There is a right drain to the apex, two left pleural drains, and mediastinal and left basal drains, since each space that was opened needs its own. Their positions weren't judged.
  shows: two left pleural drains
- asks: is it under tension | what should i watch for | is the mediastinum shifted
  answer: This reading doesn't record tension. Watch for distress, falling saturations and a falling blood pressure, and never clamp a bubbling drain.
- asks: whats the port for | does she have cancer | what is the device on the right
  answer: That is a port, usually placed for chemotherapy, though the history doesn't mention cancer.
  shows: a right chest port
- asks: what do i tell her | how do i explain it | what would i say to the patient
  answer: 'You could say: "There is still some air around the lung after your operation. The drains are there to clear it, and we will check them and repeat the X-ray."'
