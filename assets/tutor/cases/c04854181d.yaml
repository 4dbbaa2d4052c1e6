# Female, 43. A week of cough and low-grade fever. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 1236720965
answers:
- asks: what do we do next | how would you treat her | does she need antibiotics
  answer: With a week of cough and fever, treat this as a mild community-acquired pneumonia, usually with oral amoxicillin or doxycycline. Check her observations, ask about tuberculosis risk and look for earlier chest imaging.
- asks: can she go home | how urgent is this | does she need admitting
  answer: She can be treated at home if her saturations and severity score are reassuring, with review if no better in three days. Headache, vomiting, drowsiness or confusion needs emergency assessment because of the shunt.
- asks: when do we repeat the film | does she need a ct | what follow up
  answer: Repeat the film in six weeks to confirm that the patchy shadowing has cleared and to recheck the nodule. Arrange CT if the shadowing persists, or the nodule is new or not clearly calcified.
- asks: what do i tell her | how do i explain the xray | she asks about the spot
  answer: 'You could say: "There''s a faint patch in your right lung that looks like a mild infection, and a tiny spot that may be an old scar. We''ll give you antibiotics and repeat the X-ray in six weeks. Come back sooner if you''re worse."'
- asks: what caused it | which bug is likely | is it atypical or viral
  answer: Pneumococcus, Mycoplasma and respiratory viruses are the usual causes at her age. Faint patchy shadowing with a low fever would suit an atypical or viral infection, but the film can't identify the organism.
  shows: faint patchy opacity in the right upper and mid zones
- asks: whats the differential | does it explain her cough | what else could the mottling be
  answer: A mild infection would explain both her cough and fever. Tuberculosis, aspiration, eosinophilic or organising pneumonia and old scarring are alternatives, and matter more if the shadowing doesn't clear.
  shows: faint patchy opacity in the right upper and mid zones
- asks: could it be tb | its upper lobe so should i send sputum | does she need isolating
  answer: Tuberculosis deserves a thought with upper lobe shadowing and a possible granuloma, although one week is a short history. Send sputum, and isolate her in hospital, if she has exposure, sweats, weight loss or a persisting cough.
  shows: faint patchy opacity in the right upper and mid zones
- asks: could she have aspirated | does the shunt make aspiration likely | can aspiration affect the upper lobe
  answer: Aspiration while lying down can reach the back of the right upper lobe. The shunt implies a neurological history, so ask about seizures, vomiting and swallowing difficulty, none of which is mentioned.
  shows: faint patchy opacity in the right upper and mid zones
- asks: could it be cancer | is there a tumour | is anything sinister here
  answer: Cancer is unlikely with faint patchy shadowing and a week of fever at 43, and a small dense nodule is usually benign. The six-week film is the safeguard, with CT if anything persists or grows.
- asks: whats the small white spot | is the nodule a granuloma | does the dense dot matter
  answer: The small nodule in the outer right mid zone is dense for its size, so it may be a calcified granuloma from old infection. If earlier images show it unchanged, it needs nothing more.
  shows: a small dense nodule in the outer right mid zone, possibly calcified
- asks: could the nodule be a met | is the spot related to the infection | how do you know its calcified
  answer: A soft-tissue nodule this small would usually be faint, so its density suggests calcium and an old, unrelated cause. That is only an inference, and unenhanced CT can settle it if there are no old films.
  shows: a small dense nodule in the outer right mid zone, possibly calcified
- asks: whats the long tube | why does she have a shunt | what is the line down the right chest
  answer: The tube is most likely a ventriculoperitoneal shunt, running under the skin to drain fluid from the brain to the abdomen. It treats hydrocephalus, although the history doesn't say why she needed it.
  shows: shunt tubing running from the neck to the abdomen
- asks: is it a misplaced central line | could it be an ng tube | how do you know its a shunt
  answer: The tubing ignores the course of the veins and oesophagus, running from the neck down the right chest and into the abdomen. That route is typical of a shunt, and you could feel it under her skin.
  shows: shunt tubing running from the neck to the abdomen
- asks: could the shunt be infected | is the fever from the shunt | does she need a ct head
  answer: Shunt infection is uncommon long after surgery, and her cough points to the chest. Headache, vomiting, drowsiness, neck stiffness, abdominal pain or redness along the tubing needs urgent brain imaging and neurosurgical advice.
  shows: shunt tubing running from the neck to the abdomen
- asks: is the shunt working | is the tubing broken | does she need a shunt series
  answer: A chest film shows only part of the tubing, and can't tell you whether it is draining. No break is reported; a shunt series and brain CT are needed only if she has symptoms of malfunction.
  shows: shunt tubing running from the neck to the abdomen
- asks: did the shunt cause the lung shadow | is the tube inside the lung | can a shunt leak into the chest
  answer: The shunt runs under the skin in front of the ribs, and only overlaps the lung on the film. Shunt problems in the chest are rare and usually cause an effusion, which she doesn't have.
  shows: shunt tubing running from the neck to the abdomen
- asks: isnt it just the scapula | i cant see the shadowing | how do i spot it next time
  answer: Compare the same rib spaces on each side. The outer right upper and mid zones are faintly mottled, whereas the scapula gives an even greyness with a straight edge and usually a match on the left.
  shows: faint patchy opacity in the right upper and mid zones
- asks: which lobe is it in | why is the heart border still sharp | is it the middle lobe
  answer: The shadowing is probably in the right upper lobe. It lies well above the right heart border, which stays sharp, whereas middle lobe disease would blur that outline.
  shows: faint patchy opacity in the right upper and mid zones
- asks: is her heart enlarged | could this be oedema | does she need an echo
  answer: The heart is only borderline in size, and one-sided upper zone mottling without an effusion is unlike oedema. Recheck the size on the follow-up film, and request echocardiography only for cardiac symptoms or signs.
- asks: could it be covid or flu | is it a pe | what if antibiotics dont work
  answer: A viral infection could look like this, so swab her if it would change treatment. If she fails to improve, reassess for tuberculosis, atypical organisms and, with pleuritic pain or hypoxia, pulmonary embolism.
- asks: which antibiotic would you use | how long a course does she need | does she need atypical cover
  answer: Mild community-acquired pneumonia is usually treated with five days of amoxicillin, or doxycycline or clarithromycin if she is allergic. Follow the local guideline, and review her if she isn't improving within three days.
- asks: why repeat it at 43 | is the six week film really needed | why wait six weeks
  answer: The repeat is to prove that this upper lobe shadow clears and that the nodule is unchanged. Many patients under 50 need no follow-up film, but she has those two reasons, and six weeks allows ordinary infection to resolve.
- asks: does she need bloods | whats her curb score | would a crp help
  answer: The history doesn't give her observations, so score her at the bedside on confusion, respiratory rate and blood pressure, and check her saturations. If all are normal she is low risk, and blood tests aren't essential outside hospital.
- asks: can she go to work | is she contagious | when will she feel better
  answer: She can return to work once the fever has gone and she feels able, and ordinary pneumonia needs no isolation. Fever should settle within a week, though cough can last six weeks and tiredness longer.
