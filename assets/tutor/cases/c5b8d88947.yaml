# Male, 65. Known cancer, with new breathlessness on exertion. Model-written from the case's reading, and not reviewed by a radiologist.
facts: 4132426980
answers:
- asks: what do we do next | how is the effusion managed | should we tap it
  answer: Arrange ultrasound-guided aspiration, both to relieve his breathing and to send fluid for diagnosis, and contrast-enhanced CT. Check his saturations, platelets, clotting and any anticoagulants beforehand, and involve the pleural team.
  shows: a large right pleural effusion
- asks: how urgent is this | does it need draining tonight | does he need admitting
  answer: If he is comfortable at rest, drainage can wait for the pleural team in working hours, within a day or two. Admit him and call the medical registrar if he is hypoxic, distressed or febrile, and inform oncology.
- asks: does he need a repeat film | what follow up | when should the ct be done
  answer: Repeat the film after a therapeutic aspiration to see whether the lung expands, and again if breathlessness returns. CT shows the pleura best while some fluid remains, so it needn't wait for complete drainage.
- asks: what do i tell him | he asks if the cancer has spread | how do i explain the fluid
  answer: 'You could say: "Fluid has collected around your right lung, and that''s making you breathless. It may be due to the cancer, though there are other causes. We''ll draw some off under local anaesthetic, which should help, and test it."'
- asks: is it malignant | why has he got an effusion | what caused the fluid
  answer: A large one-sided effusion in a man with cancer is probably malignant, from pleural deposits or blocked lymphatic drainage. It isn't proved until cytology or a pleural biopsy confirms it.
  shows: a large right pleural effusion
- asks: whats the differential | what else causes a one sided effusion | could it be chyle or blood
  answer: Besides malignancy, consider infection, pulmonary embolism, a drug reaction, chylothorax, bleeding and fluid tracking up from ascites. The look of the fluid and its biochemistry usually narrow this quickly.
- asks: could it be heart failure | would diuretics help | is it a transudate
  answer: Heart failure usually gives effusions on both sides with congested lungs, whereas his left side has no fluid. Diuretics are unlikely to help, and fluid protein and LDH will show whether it is an exudate.
- asks: could it be pneumonia or empyema | does he need antibiotics | is the fluid infected
  answer: No fever is mentioned, so infection is less likely, although cancer treatment can mask it. Send the fluid for pH and culture; pus, or a pH of 7.2 or below with infection, calls for a drain.
- asks: why isnt it collapse | how do you know its fluid | could it be a raised diaphragm
  answer: The uniform whiteness has an upper edge that curves up the side wall as a meniscus, which is how fluid behaves. Collapse alone would pull structures towards it, and ultrasound will confirm fluid within seconds.
  shows: a large right pleural effusion
- asks: shouldnt the mediastinum be pushed over | why no tracheal shift | does the central trachea matter
  answer: The lung beneath the fluid has lost volume, which offsets the push. Lack of shift can also mean a blocked bronchus or a fixed pleura, so the lung may not re-expand fully after drainage.
  shows: compressed lung and linear bands around the right hilum
- asks: could it be a pe as well | does he need a ctpa | does the fluid explain the breathlessness
  answer: An effusion this large readily explains breathlessness on exertion. Embolism often coexists with cancer, however, so ask for the pulmonary arteries to be assessed if he has pleuritic pain or drainage doesn't help.
- asks: how much can we take off | what about re-expansion oedema | when do i stop draining
  answer: Remove no more than about one and a half litres at a sitting, slowly. Stop sooner if he develops chest tightness, persistent cough or breathlessness, which can signal unexpandable lung or re-expansion oedema.
- asks: what do i send the fluid for | which tests on the aspirate | what if cytology is negative
  answer: Send a generous sample for cytology, with protein, LDH, glucose, pH and culture, and paired blood tests. Cytology misses about four in ten malignant effusions, so a negative result may need thoracoscopy or image-guided biopsy.
- asks: will it come back | does he need pleurodesis | what about an indwelling catheter
  answer: Malignant effusions usually return after aspiration. Talc pleurodesis or an indwelling pleural catheter gives lasting control, and the catheter is preferred if the lung won't re-expand; his own preference matters too.
- asks: is there a tumour under the fluid | why is the right hilum dense | are the hila enlarged
  answer: The right hilum is dense and full, which could be compressed lung, nodes or tumour, and the left is prominent too. Fluid hides much of this area, so contrast-enhanced CT is needed.
  shows: a dense, full right hilum
- asks: what are the lines above the fluid | whats the streaky lung on the right | is that lymphangitis
  answer: The bands above the fluid are probably lung compressed and folded by the effusion. They should improve after drainage; lines that persist need CT review for pleural tethering or lymphangitic spread.
  shows: compressed lung and linear bands around the right hilum
- asks: whats the irregular bit on the right wall | is that a rib met | is the pleura thickened
  answer: The irregularity at the right lateral wall may be thickened pleura or an old rib injury. A pleural or rib deposit is possible with his history, so ask about pain there and check it on CT.
  shows: irregular pleura or an old rib injury at the right lateral wall
- asks: whats the device on the left | can the port be used | could the port be leaking into the chest
  answer: The device is an implanted venous port, whose catheter heads towards the superior vena cava, though the tip is indistinct. Confirm blood return and its earlier position before use; leakage into the pleura is very rare.
  shows: a left chest port, its catheter passing under the clavicle towards the superior vena cava
- asks: whats his prognosis | does this mean stage four | what cancer does he have
  answer: The history doesn't name his cancer. A proven malignant effusion generally means advanced, incurable disease, with survival often measured in months, but it varies widely with tumour type, fitness and the treatment available.
- asks: what would i find on examination | what are the signs of this | how much fluid is there
  answer: Expect reduced expansion, stony dullness and quiet breath sounds over the lower right chest. An effusion filling half the chest usually holds well over a litre, and ultrasound gives a better estimate.
  shows: a large right pleural effusion
- asks: what if the cytology is negative | does he need a pleural biopsy | when would you do thoracoscopy
  answer: Negative cytology doesn't exclude cancer, as it misses about four malignant effusions in ten. The next step is CT and a pleural biopsy, either image-guided or at thoracoscopy, which can also drain and seal the space.
- asks: is the left hilum abnormal too | are there nodes on the other side | is the left lung ok
  answer: The left hilum is prominent, which could be vessels or enlarged nodes, and contrast CT will tell. The left lung has no consolidation or effusion, so he is relying mainly on that side.
  shows: a prominent left hilum
- asks: what are the risks of tapping it | can i drain it on the ward tonight | what if he coughs during drainage
  answer: Aspiration risks pneumothorax, bleeding and re-expansion oedema, so do it with ultrasound, in daytime unless he is distressed, after checking anticoagulants. Stop if he develops chest tightness, persistent cough or worsening breathlessness.
- asks: how do i know its not collapse or pneumonia | why is the trachea not pushed over | is there collapse underneath
  answer: The uniform opacity with a meniscus is fluid. There is little shift because the lung beneath has collapsed, which may mean a blocked bronchus.
  shows: a large right pleural effusion
- asks: whats the lump at the right hilum | is that the cancer | is it just squashed lung
  answer: The dense hilum may be compressed lung or tumour, and can't be cleared until the fluid is drained and he has had CT.
  shows: a dense, full right hilum
