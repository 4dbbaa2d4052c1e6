# Female, 63. Fever during a course of chemotherapy. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 175381
answers:
- asks: what do we do next for her | does she need antibiotics even with a clear film | can she go home
  answer: Fever on chemotherapy is treated as neutropenic sepsis until the count is back, whatever the film shows. She needs cultures, including from the port, and intravenous antibiotics within the hour.
- asks: how urgent is this | who should i call | can it wait as the xray is normal
  answer: The film isn't urgent, but she is. Tell a senior and the oncology team now, as neutropenic sepsis can worsen within hours.
- asks: so where is the fever coming from | what else could be the source | why is she febrile with clear lungs
  answer: Think of the port, the urine, the gut, the mouth and the skin, and of a lung infection too early to show. Often no source is found in a neutropenic patient.
- asks: could she still have pneumonia | does she need a ct | why wouldnt infection show if shes neutropenic
  answer: Shadowing is made largely of inflammatory cells, so without neutrophils there may be little to see. If fever persists for a few days or she has chest symptoms, CT is the next test, chiefly for fungus.
- asks: could the port be infected | is it line sepsis | would an infected port show on xray
  answer: The port is a real suspect, and infection of it doesn't show on a film. Look at the skin over it, ask about rigors after flushing, and take paired cultures from the port and a vein.
  shows: a left chest port with an access needle, its catheter crossing to the superior vena cava
- asks: is the port ok to use | where does the port tip end | is her line in the right place
  answer: The catheter crosses to the superior vena cava, which is the right course, but its tip is indistinct here. Check an earlier film, and that it aspirates and flushes, before relying on it.
  shows: a left chest port with an access needle, its catheter crossing to the superior vena cava
- asks: is the catheter broken | whats the bent wire on the port | why is there a needle in it
  answer: The bent wire is the access needle, which is angled to lie flat on the skin. It shows that the port is in use, and nothing is broken.
  shows: a left chest port with an access needle, its catheter crossing to the superior vena cava
- asks: whats the ladder thing on the spine | what is a spinal cord stimulator for | why has she got those little plates
  answer: That is the paddle electrode of a spinal cord stimulator, which lies in the spinal canal and treats chronic pain. It has nothing to do with the lungs, but must be declared before an MRI.
  shows: a spinal cord stimulator electrode
- asks: does the loop over the clavicle matter | why does the catheter go up then down | is the line kinked
  answer: The catheter is tunnelled up over the clavicle to enter a neck vein, and then turns down, so a smooth loop there is expected. A sharp kink would matter.
  shows: a left chest port with an access needle, its catheter crossing to the superior vena cava
- asks: why is the film so grey | is that haze pcp or ground glass | could the greyness be infection
  answer: The greyness is even, and the domes stay crisp, so it comes from the chest wall and the exposure. Real lung disease would blur vessels or borders, though early pneumocystis can be invisible.
- asks: what are the bumps along the spine | are those bone mets | is the spine normal
  answer: Those are osteophytes along the right side of the thoracic spine, from ordinary wear. The aorta's pulsation tends to keep them off the left.
  shows: osteophytes along the right side of the thoracic spine
- asks: what cancer does she have | why is she on chemo | any sign of the tumour
  answer: The history doesn't say which cancer she has. The film shows no mass, nodule or effusion.
- asks: what do i say to her | how do i explain it to the patient | can i tell her its all fine
  answer: 'You could say: "Your chest X-ray is clear, but a fever during chemotherapy can still be serious. We will take blood tests and start antibiotics straight away."'
- asks: is her heart big | is there cardiomegaly | heart looks a bit generous
  answer: The heart was read as not significantly enlarged, and the lungs show no sign of failure.
