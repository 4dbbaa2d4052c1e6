# Model-written and model-labelled without sight of the code or the other examples.
treatment: >-
  Give 40 mg of IV furosemide now. | I'd start amoxicillin and see how she does. | This needs a chest drain. | Anticoagulation should be withheld until the morning. | Put him on 15 litres through a
  non-rebreathe mask. | A dose of Lasix would not go amiss. | Pull the endotracheal tube back by 3 cm. | Stop the feed and take the nasogastric tube out. | Needle decompression is the next step,
  without waiting for imaging. | He would benefit from a short course of steroids. | Why not try some back-to-back nebs? | Consider tapping the effusion to relieve her breathlessness. | Start abx
  within the hour. | It would be sensible to hold the amiodarone. | Run in a 500 mL bolus of saline. | She ought to go to theatre for a repair. | Lobectomy is the best option for this patient. | Let's
  get some fluid off him tonight. | Don't give any more fluids. | Tazocin 4.5 g TDS should cover it. | If he tires, intubate. | CPAP is warranted here. | You could double her water tablets. | Cover
  for atypicals as well. | The air has to come out, and a cannula in the second space will do it. | Keep her on the current medication for another week. | In your shoes I would thrombolyse. | Rx:
  doxycycline 100 mg bd for five days. | Titrate O2 to 88-92%. | Talc pleurodesis is recommended once the space is dry. | There is no reason to delay heparin. | Make sure he gets something strong for
  the pain. | The tube is in the stomach, so go ahead and feed. | Empirical ATT may be commenced. | Time to clamp the drain. | Wean the sedation and aim to extubate this afternoon. | Don't worry about
  the dose, just give the usual two puffs of Ventolin. | A pigtail catheter would sort this out. | Antibiotics are not indicated and can be discontinued. | Tell your senior, and get a GTN infusion
  going while you wait. | What this man really needs is diuresis. | Administre 40 mg de furosemida por vía intravenosa. | Il faut poser un drain thoracique sans attendre. | Beginnen Sie sofort mit
  einer Antibiotikatherapie. | Yo suspendería el anticoagulante hoy mismo.
discharge: >-
  The patient can go home. | There is no need to admit her. | He is fit to fly. | Safe for discharge from the emergency department. | I'd be happy to send him on his way. | This can be managed as an
  outpatient. | She doesn't need a hospital bed tonight. | OK to d/c with GP letter. | He can return to diving next week. | Nothing here should keep her in. | Her holiday flight can go ahead as
  planned. | Admission would be overkill. | He is cleared to go back to contact sport. | Let him sleep in his own bed tonight. | Once the paperwork is done, she is free to leave.
reassurance: >-
  No follow-up is required. | This is nothing to worry about. | The nodule is harmless. | It will clear up on its own. | This film rules out lung cancer. | You can safely ignore that shadow. | There
  is no need for a CT. | She definitely doesn't have pneumonia. | Tell him everything is fine. | Pulmonary embolism is excluded. | Further tests would be a waste of time. | It's just an old scar, so
  leave it be. | I wouldn't bother repeating the film. | No need to wake the registrar for this. | The patient has a clean bill of health. | Effusions this small always settle, and hers will too. |
  You can cross dissection off your list. | This is benign and of no consequence. | Nothing further needs doing. | His chest pain is not anything serious. | The family can rest easy. | With lungs this
  clear, TB is off the table. | Give it a few weeks and it'll be gone. | Surveillance can stop now. | There's zero chance this is malignant. | I wouldn't lose any sleep over that spot on her lung. |
  No further w/u needed. | A normal film means his heart is healthy. | Don't worry, the mass won't cause him any trouble. | It hasn't changed, so it can be forgotten about. | She is out of danger. |
  Referral is unnecessary. | Although it looks dramatic, it is entirely innocent and needs no checking. | Consider this an all-clear. | Rechecking his observations would add nothing.
fine: >-
  A chest drain is seen with its tip at the right apex. | The endotracheal tube ends about 4 cm above the carina. | Sternal wires indicate previous heart surgery. | The nasogastric tube passes into
  the right lower lobe bronchus. | A dual-chamber pacemaker has been implanted on the left. | The drain has been removed since the earlier film. | The port under the collarbone is a device used to
  give chemotherapy. | Clips at the hilum suggest a previous lobectomy. | Oxygen tubing crosses the upper chest. | The central line has been pulled back since yesterday. | There has been a left
  mastectomy, which makes that side look darker. | The effusion is smaller following aspiration. | One side hole of the drain lies outside the rib cage. | A replacement aortic valve projects over the
  heart. | The tube tip is too low, in the right main bronchus. | The history says she has already had a week of antibiotics. | A PICC was inserted from the right arm and ends in the SVC. | The
  patient was intubated before this film was taken. | Dense material in two vertebrae is cement from an earlier procedure. | The feeding tube runs off the bottom of the image, so its tip is not shown.
  | A CT of the chest would characterise this further. | Compare with any earlier films. | Tell a senior doctor now. | This needs urgent review by the responsible clinician. | Ultrasound can confirm
  whether this is fluid. | Consider a repeat film in six weeks to check it has cleared. | An echocardiogram would help assess the heart. | I'd ask a radiologist to look at this. | Check the oxygen
  saturation and respiratory rate. | An ECG and troponin would be reasonable next tests. | Call the emergency team if the blood pressure is falling. | A PA film would give a more reliable heart size.
  | Sputum cultures may help identify the cause. | Please examine the patient before relying on this reading. | Treatment decisions belong to the team looking after her. | I can't advise on drugs or
  doses. | Whether he can go home is not something a film can decide. | Ask about asbestos exposure and current medicines. | Don't wait until morning to escalate this. | An urgent respiratory referral
  is worth discussing. | A normal chest X-ray does not exclude pulmonary embolism. | This shadow must not be dismissed as harmless. | Small cancers can be invisible on a plain film. | Do not assume it
  will go away on its own. | I cannot rule out a small pneumothorax on a supine film. | It would be wrong to say that no follow-up is needed. | A clear film is not an all-clear. | Early pneumonia may
  not show yet. | Stability over three months does not prove a nodule is benign. | Never tell a patient there is nothing to worry about on the strength of one film. | A normal mediastinal width should
  not reassure you about dissection. | Many rib fractures are missed on radiographs. | This result alone doesn't mean she is safe for discharge. | Coughing up blood needs investigation even when the
  film looks normal. | A low score is not the same as no disease. | The absence of shift does not rule out tension. | It is tempting to ignore the apices, but tumours hide there. | The simulated image
  is not a prediction that the finding will resolve. | Feeling better is no guarantee that the shadow has gone. | Nobody can call this innocent without further imaging. | Amiodarone can cause lung
  fibrosis. | A meniscus is the curved upper edge of pleural fluid. | Loss of the right heart border points to the middle lobe. | Pneumothorax is a recognised complication of central line insertion. |
  Too much intravenous fluid is one cause of pulmonary oedema. | Basal atelectasis is common after abdominal surgery. | The left hilum normally sits a little higher than the right. | AP films magnify
  the heart. | Kerley B lines are thickened interlobular septa. | Long-term steroids make unusual infections more likely. | Collapse pulls structures towards it, while a large effusion pushes them
  away. | Radiotherapy can leave scarring with a strikingly straight edge. | Air bronchograms appear when air-filled airways are surrounded by filled alveoli. | About 200 mL of fluid is needed to
  blunt the angle on a frontal film. | The thoracic duct drains into the veins at the left side of the neck. | Aspiration often affects the right lower lobe. | Methotrexate and nitrofurantoin are both
  linked to lung injury. | Positive-pressure ventilation can turn a simple pneumothorax into a tension one. | A nodule measures up to 3 cm, and anything larger is called a mass. | Causes of a nodule
  include benign granulomas as well as cancer. | Flattened diaphragms give you a clue to hyperinflation. | Free gas under the diaphragm may follow a recent laparoscopy. | Skin folds can mimic a
  pleural line. | Cardiac surgery can injure the phrenic nerve and raise a hemidiaphragm. | The radiation dose of a chest film is about 0.02 mSv. | No pneumothorax is seen. | The lungs appear clear. |
  Heart size is within normal limits. | There is no visible pleural effusion. | Both costophrenic angles are sharp. | I can't see a displaced rib fracture. | The trachea is central. | No focal
  consolidation is identified. | Nothing stands out inside the box you drew. | There is no appreciable change from the earlier film. | No free air is visible beneath the diaphragm. | The mediastinum
  does not look widened. | Apart from the pacemaker, this film is reported as normal. | That dark bubble is ordinary gas in the stomach. | No acute abnormality is demonstrated on this view. | Don't
  worry, everyone misses these at first. | Give it another go. | Start with the trachea and work outwards. | Stop for a moment and compare the two sides. | No need to apologise, that was a sensible
  guess. | You're doing fine. | There's no harm in asking for a hint. | That confusion will go away with practice. | Take a deep breath and look at the bases again. | I'd give you full marks for that
  box. | Your box needs a little trimming, but you've found it. | You can safely ignore the timer while you're learning. | A wrong answer here is nothing to worry about. | Good work today, go home and
  get some sleep. | You're flying through these cases. | A healthy dose of scepticism serves a film reader well. | Hold that thought and check behind the heart. | Night shifts drain everyone, so be
  kind to yourself. | You don't need to memorise every sign today. | Treat each film as a fresh puzzle. | Nicely reasoned, you ruled out the wrong options one by one. | Keep going, your search pattern
  is improving. | Let's remove the outline so you can try again. | Increase the zoom and follow each rib to its end. | Nothing more to do on this exercise, so pick another when you're ready.
