# Female, 31. Pale, tired and short of breath on exertion. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 271660338
answers:
- asks: what would you do next for her | which tests should i send | does she need a ct or just bloods
  answer: Start with a full blood count and ferritin, since pallor, tiredness and breathlessness suggest anaemia. Add an ECG and a pregnancy test; she needs no more imaging unless a clot is suspected.
- asks: so why is she breathless | is it just anaemia | what explains the symptoms if its normal
  answer: Anaemia is the likeliest cause in a pale, tired woman of 31, often from heavy periods, and it doesn't show on a film. Asthma, a clot and thyroid disease are others.
- asks: would anaemia show on the xray | shouldnt the heart be big if shes anaemic | can you see anaemia on a film
  answer: Anaemia itself can't be seen. When it is severe and long-standing the heart enlarges from the extra work, but hers is of normal size.
- asks: is the straight left heart border mitral stenosis | is the left atrium enlarged | why is the heart edge so straight
  answer: A straight upper left border is common in slim people. Left atrial enlargement would bulge there, with a double right border and a splayed carina, and her heart and vessels are normal.
- asks: does the scoliosis matter | could the curved spine make her breathless | should i report the bendy spine
  answer: The scoliosis is mild and incidental. It deserves a line in the report, but only a severe curve restricts breathing.
  shows: a mild thoracolumbar scoliosis
- asks: is that free air under the left side | whats the dark gap above the dome | how do i tell the stomach bubble from a perforation
  answer: The bubble under the left dome is the stomach, and the thin dark gap above the dome is lung seen below the breast. Free gas makes a thin crescent directly under the dome, best seen on the right.
- asks: are the bases hazy | is that consolidation or breast | could those be effusions
  answer: The haze over the lower zones is the breasts. It has a curved lower edge that runs beyond the lung, vessels show through it, and the angles are sharp.
  shows: the right breast shadow
- asks: could it be a pe | does a normal film exclude a clot | should i do a d dimer
  answer: A pulmonary embolism usually leaves the film normal, so it isn't excluded. Sudden onset, pleuritic pain, a fast pulse, pregnancy or the pill would prompt a Wells score and a D-dimer.
- asks: could it be lymphoma or leukaemia | any nodes on this | is it something sinister
  answer: The film shows no mediastinal or hilar mass. A blood disease can still cause pallor with a normal film, and the blood count and a blood film are the tests for that.
- asks: is it urgent | can she go home | does she need admitting
  answer: Nothing on the film is urgent. Get the blood count within a day or so, and admit her only if she is very anaemic, bleeding or breathless at rest.
- asks: what do i tell her | how would i explain the result | should i mention the spine to her
  answer: 'You could say: "Your heart and lungs look normal. There is a slight curve in your spine, which isn''t the cause. We will check your blood for anaemia next."'
- asks: could it be heart failure | does she need an echo | might it be a valve problem
  answer: A normal heart size with normal vessels makes heart failure unlikely. An echocardiogram is worthwhile if she has a murmur or an abnormal ECG, or the blood count is normal.
