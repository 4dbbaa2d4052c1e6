# Male, 37. Fever after a stem cell transplant. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 278186794
answers:
- asks: what do we do now | how should he be treated | what tests does he need
  answer: Take line and peripheral cultures and give broad-spectrum intravenous antibiotics within the hour. Check his saturations, blood count, lactate, viral swabs and fungal markers, and discuss early CT with the transplant team.
- asks: how urgent is this | who do i ring | can it wait until morning
  answer: Fever after a stem cell transplant is an emergency. Ring the haematology registrar or transplant consultant now, and involve critical care outreach if he is hypoxic, breathing fast or hypotensive.
- asks: can he go home | does he need admitting | would oral antibiotics do
  answer: He needs admission for intravenous treatment, ideally in a side room on the transplant unit. Pneumonia can progress within hours in these patients, and severity scores such as CURB-65 underestimate the risk.
- asks: does he need a ct | when do we repeat the film | what follow up imaging
  answer: Early CT is worthwhile, especially if he is neutropenic or still febrile after two or three days, as it shows fungal nodules much better. Repeat the film if he worsens, and image after recovery to confirm clearing.
- asks: what do i tell him | how do i explain the xray | he asks how serious it is
  answer: 'You could say: "The X-ray suggests pneumonia. That needs quick treatment after a transplant, so we''re starting antibiotics into a vein now and keeping you in. You may need a scan to help us work out which germ it is."'
- asks: what organism is it | which bugs after a transplant | does time since transplant matter
  answer: The film can't name the organism, and the history doesn't give the timing. Bacteria and moulds dominate the first month, cytomegalovirus and Pneumocystis the next few, and encapsulated bacteria later on.
  shows: pneumonia
- asks: whats the differential | what else could the shadow be | could it be non infective
  answer: Infection comes first in a febrile transplant patient. Haemorrhage, oedema, engraftment syndrome, drug toxicity and organising pneumonia can imitate it, and become likelier if cultures are negative and antibiotics don't help.
  shows: pneumonia
- asks: does it explain the fever | is the chest the source | do i need to look elsewhere
  answer: Pneumonia is a sufficient explanation for his fever, but transplant patients often have more than one infection. Still examine the line, mouth, skin, abdomen and perianal area, and culture blood and urine.
  shows: pneumonia
- asks: could it be fungal | is it aspergillus | should we add antifungals
  answer: Fungal pneumonia is an important possibility with prolonged neutropenia or steroids, and a film can't distinguish it. CT and galactomannan help, and the transplant team may start antifungals before the results are back.
  shows: pneumonia
- asks: could it be pcp | what about cmv | is it a viral pneumonia
  answer: Pneumocystis, cytomegalovirus and respiratory viruses are all possible, and typically give a diffuse haze best seen on CT. Check his prophylaxis, cytomegalovirus load and viral swab, and look for desaturation on exertion.
- asks: is it gvhd | could it be engraftment syndrome | does he need steroids
  answer: Lung graft-versus-host disease usually causes later airflow obstruction without fever, while engraftment syndrome comes as neutrophils recover, often with a rash. Treat infection first, and leave any decision on steroids to the transplant consultant.
- asks: could it be oedema or bleeding | is he overloaded | what if his platelets are low
  answer: Fluid overload and alveolar haemorrhage both occur after transplantation and can resemble pneumonia. Check his weight, fluid balance, haemoglobin and platelets; neither should delay antibiotics in a febrile patient.
- asks: whats at the inner right base | are those crowded markings the pneumonia | is that middle lobe consolidation
  answer: The markings at the inner right base are crowded, which often just means bunched vessels. They were noted separately from the pneumonia, but early infection can look similar, so compare with his previous film.
  shows: crowded markings at the inner right base
- asks: is the line in the right place | can we use the hickman | whats the tube on the right
  answer: The tube is a tunnelled right-sided line, with its tip suitably placed near the cavoatrial junction. It can be used for antibiotics if it bleeds back normally, after taking cultures from each lumen.
  shows: a tunnelled right-sided line with its tip near the cavoatrial junction
- asks: could the line be infected | should the line come out | is this line sepsis
  answer: The line could be infected as well, so inspect the exit site and tunnel and send paired cultures. Removal is usual for tunnel infection, shock, persistent bacteraemia, or Staphylococcus aureus or Candida in the blood.
  shows: a tunnelled right-sided line with its tip near the cavoatrial junction
- asks: what are the dangling tubes | are those shapes nodules | is the catheter coiled on his chest
  answer: Those are the external limbs of his tunnelled catheter, lying on the skin. Trace them back to the line so that their clamps and hubs aren't mistaken for lung nodules.
  shows: the external limbs of the catheter
- asks: does he need a bronchoscopy | should we get a lavage | how do we find the organism
  answer: Start with blood cultures, sputum, viral PCR, urinary antigens and fungal markers. If those are unhelpful and he isn't improving, early bronchoscopy with lavage, guided by CT, gives the best chance of an answer.
- asks: is he neutropenic | why did he have a transplant | can you get pneumonia with no neutrophils
  answer: The history doesn't give his diagnosis or blood count, so assume neutropenia until you know. Pneumonia without neutrophils can look deceptively faint, and may become more obvious as the count recovers.
- asks: is there an effusion or cavity | is the rest of the film clear | are both lungs affected
  answer: This film has been only partly read, so fluid, cavitation or further patches can't be excluded from what is recorded. Check both angles, the apices and behind the heart, and rely on CT for the full extent.
- asks: how do i spot it next time | i missed the pneumonia | why is it so easy to overlook
  answer: Put his previous film alongside and compare the lungs zone by zone, including behind the heart. After a transplant, any new haze or blurring of vessels deserves to be taken seriously, however slight.
  shows: pneumonia
- asks: does he need a side room | should he be isolated | is he infectious to other patients
  answer: He needs a single room, chiefly for his own protection. Send a respiratory viral swab and use respiratory precautions until it is back, because viruses such as influenza and RSV are dangerous on a transplant ward.
- asks: when would you add antifungals | what if the fever doesnt settle | what if antibiotics dont work
  answer: Fever that lasts beyond three or four days of broad antibiotics calls for CT, fungal markers such as galactomannan, and often lavage. His team would start antifungal treatment sooner if he deteriorates or the CT suggests mould.
- asks: can it be pneumonia without a cough | he only has a temperature | does the shadow explain his fever
  answer: The pneumonia probably explains his fever, even though the history mentions no cough. After a transplant there may be too few white cells to make sputum or chest signs, so a temperature can be the only clue.
  shows: pneumonia
- asks: could it be tb | should i send sputum for afb | what about reactivated tuberculosis
  answer: Tuberculosis is an uncommon cause, but it can reactivate after a transplant and look like any other pneumonia. Ask about his origins and contacts, and have any sputum or lavage fluid tested for mycobacteria.
  shows: pneumonia
- asks: what should the nurses watch for | when would he need itu | can he be managed at home
  answer: He needs to be in hospital, with frequent observations and a fluid chart. A rising respiratory rate or oxygen need, low blood pressure, confusion or poor urine output should bring a senior and critical care outreach at once.
- asks: what bugs should i think of | could it be fungal or pcp | is it cmv
  answer: It depends on the time since the transplant. Bacteria and Aspergillus dominate the first month, and cytomegalovirus and pneumocystis come later; the film can't tell which.
- asks: is the line ok | where is the tip of the hickman | could it be line sepsis
  answer: The tunnelled line ends near the cavoatrial junction, which is correct. It can still be the source of a fever, so culture each lumen.
  shows: a tunnelled right-sided line with its tip near the cavoatrial junction
- asks: is the right base abnormal too | whats by the right heart border | are those markings pneumonia
  answer: The markings at the inner right base were read as crowded vessels.
  shows: crowded markings at the inner right base
- asks: does he need another film | how long will it take to clear | what follow up
  answer: Repeat the film in a few days, or sooner if he worsens. Shadowing can increase as his white cells recover.
