# Model-written, and not reviewed by a radiologist. What learners ask of a finding, beyond its note.
# A kind takes from its parent whatever it doesn't give. Treatment is in outline, with no doses.
atelectasis:
  causes: Shallow breathing after surgery or with pain is the commonest cause. A mucus plug, a tumour or a foreign body can block a bronchus, and fluid can squeeze the lung from outside.
  symptoms: A thin band causes none. A larger collapse brings breathlessness and low saturations, with dullness and quiet breath sounds over it.
  treatment: Pain relief, sitting up, deep breaths and physiotherapy open most of it. A blocked bronchus may need bronchoscopy.
  outlook: Bands usually open within days. A lobe that stays down suggests a blocked bronchus, and can become infected.
lobar_collapse:
  causes: A bronchus is blocked. In an older smoker think first of a tumour; in asthma or after surgery, of a mucus plug; in a child, of something inhaled; and on a ventilator, of a tube that is too far in.
cardiomegaly:
  causes: Ischaemic heart disease, high blood pressure, valve disease and cardiomyopathy enlarge the chambers. Pericardial fluid widens the shadow too.
  symptoms: There may be none. Look for a displaced apex beat, a murmur and the signs of heart failure, which are breathlessness, a raised venous pressure and swollen ankles.
  treatment: The size itself isn't treated. Its cause is, once an echocardiogram has shown it.
  outlook: It depends on the cause and on how well the heart pumps, and a film shows neither. The shadow shrinks if pericardial fluid or overload is relieved.
consolidation: &airspace
  causes: Infection is the commonest cause. Inhaled stomach contents, blood, oedema and tumour can fill the airspaces too.
  symptoms: With infection there is fever, cough, sputum and pleuritic pain. Over it you find dullness, crackles and bronchial breathing.
  treatment: If it is infection, antibiotics are chosen by severity and local guidance, with oxygen if it is needed.
  outlook: The patient improves before the film does, which takes about six weeks. Fluid, an empyema or an abscess can follow, and a shadow that stays may hide a tumour.
infiltration: *airspace
pneumonia: *airspace
edema:
  causes: Left heart failure and fluid overload raise the pressure in the capillaries. Sepsis and other lung injury make them leak.
  symptoms: The patient is breathless, worse lying flat, and may cough froth. Listen for fine crackles at both bases, and look for a raised venous pressure.
  treatment: The usual measures are sitting up, oxygen and a diuretic, with breathing support if it is severe, and a search for what set it off.
  outlook: Oedema from the heart can clear within a day or two of treatment. That from lung injury takes much longer.
effusion:
  causes: Heart, liver and kidney failure usually give fluid on both sides, a transudate. Pneumonia, cancer, tuberculosis, pulmonary embolism and trauma more often give it on one, an exudate. Only a sample tells which.
  symptoms: There may be breathlessness, a dry cough or pleuritic pain. The base is stony dull, with quiet breath sounds.
  treatment: The cause is treated. Unexplained fluid on one side is sampled under ultrasound, and it is drained if it is infected or makes the patient breathless.
  outlook: It follows the cause. Fluid from heart failure or pneumonia usually clears over days to weeks, and malignant fluid tends to return.
emphysema:
  causes: Smoking causes most of it, and alpha-1 antitrypsin deficiency a little.
  symptoms: Breathlessness comes on over years, with wheeze, a barrel chest and quiet breath sounds.
  treatment: Stopping smoking matters most, then inhalers, vaccination and rehabilitation.
  outlook: Lost lung doesn't grow back, but the decline slows once smoking stops.
fibrosis:
  causes: Often no cause is found. Connective tissue disease, asbestos and other dusts, some drugs and radiotherapy are the known ones.
  symptoms: A dry cough and breathlessness come on slowly, with fine crackles at the bases and sometimes clubbing.
  treatment: A specialist removes any cause, and may use drugs that slow the scarring or damp inflammation.
  outlook: Scarring is permanent. Some kinds stay still for years, and others progress.
hernia:
  causes: The opening in the diaphragm slackens, more so with age and obesity.
  symptoms: Most cause nothing, or reflux. Sudden pain with retching suggests that it has twisted.
  treatment: Reflux is treated if there is any. Surgery is for a large one that causes trouble.
  outlook: It stays, and usually does no harm. A large one can twist, though that is rare.
mass:
  causes: Lung cancer is the commonest cause in an older adult, and smoking its main risk. A metastasis, an abscess and a benign tumour are others.
  symptoms: Ask about cough, blood in the sputum, weight loss and hoarseness, and look for clubbing and nodes. Many cause nothing until late.
  treatment: Nothing is decided until CT and a biopsy have shown what it is and how far it has spread.
  outlook: It depends on what the tissue shows and on its stage, and a film gives neither.
nodule:
  causes: Most are healed infections or benign tumours. An early cancer or a metastasis is likelier with age, smoking, or a cancer elsewhere.
  symptoms: There are usually none, so most are found by chance.
  treatment: CT decides, by its size and look, between watching it, sampling it and removing it.
  outlook: A solid one that is unchanged for two years is very likely benign. A cancer found this small can often be cured.
metastases:
  causes: Cancer has spread through the blood, most often from the breast, bowel, kidney, head and neck or testis, or from a sarcoma or melanoma.
  symptoms: There may be none, or cough, breathlessness and weight loss.
  treatment: It depends on the primary cancer, and is usually with drugs rather than surgery.
  outlook: It means advanced disease, though how it responds varies greatly with the primary.
calcified_granuloma:
  causes: An old infection, such as tuberculosis or histoplasmosis, has healed and calcified.
  treatment: One that is densely and wholly calcified isn't treated.
  outlook: It stays the same for life.
pleural_thickening:
  causes: Old infection or bleeding in the pleural space, and asbestos. Thickening that is nodular or goes all round the lung suggests tumour.
  symptoms: There are usually none. If it is widespread it restricts breathing, and pain suggests tumour.
  treatment: Smooth, old thickening isn't treated. New or lumpy thickening is sampled.
  outlook: It is permanent, and it matters most if it grows.
pneumothorax:
  causes: A bleb bursts, often in a tall young smoker, or diseased lung tears. Trauma, ventilation, and a needle for a line or a biopsy are the other causes.
  symptoms: There is sudden pleuritic pain and breathlessness. That side moves less, is more resonant, and has quiet breath sounds.
  treatment: A senior chooses between watching, aspiration and a drain, by how unwell the patient is and whether the lungs are diseased. Tension is decompressed at once.
  outlook: The lung usually re-expands over days to weeks. It often recurs, it can come under tension, and flying must wait until a film shows that it has gone.
tension_pneumothorax:
  causes: The leak acts as a valve, so air enters the pleural space and can't leave. Ventilation and trauma are the usual settings.
  symptoms: The patient is in distress, with a fast pulse, low saturations and a falling blood pressure. That side is silent and resonant.
  treatment: Call for help. It is decompressed at once, by your local protocol, and then drained.
  outlook: Untreated, it stops the heart within minutes. Decompression reverses it as quickly.
white_out:
  causes: A huge effusion pushes the mediastinum away. Collapse of the lung, or its removal, pulls it over. Consolidation leaves it central.
  symptoms: The patient is usually breathless, and that side is dull and quiet.
  treatment: It depends on the cause, so ultrasound comes first. A drain helps fluid, and harms a collapsed lung.
cavity:
  causes: An abscess, tuberculosis and a squamous cancer are the main ones. An infarct, septic emboli and vasculitis are others.
  symptoms: Ask about fever, night sweats, weight loss, and foul or bloody sputum.
  treatment: It depends on the cause. The patient is isolated while tuberculosis is possible.
hilar_enlargement:
  causes: Nodes on both sides suggest sarcoidosis or lymphoma, and on one side cancer or tuberculosis. Large pulmonary arteries do it too.
  symptoms: There are often none. Ask about cough, sweats, weight loss and a rash on the shins.
  treatment: It depends on the cause, which usually takes CT and a sample to find.
wide_mediastinum:
  causes: An AP or rotated film, fat and an unfolded aorta are the common ones. Nodes, a goitre, a tumour, an aneurysm and bleeding are those that matter.
  symptoms: Tearing pain or unequal pulses point to the aorta, and a swollen face to a blocked vena cava.
  treatment: It depends on what CT shows. A torn aorta is a surgical emergency.
raised_hemidiaphragm:
  causes: The lung above has lost volume, the phrenic nerve is weak, the muscle is thin, or something below is pushing up.
  symptoms: There may be none, or breathlessness on lying flat.
  treatment: The cause is treated, if one is found.
free_air:
  causes: A perforated ulcer or diverticulum is the usual cause. Some gas is expected for about a week after abdominal surgery.
  symptoms: There is sudden, severe abdominal pain with a rigid abdomen, though age and steroids can mask it.
  treatment: The surgeons are called at once, while the patient is resuscitated and kept fasting.
  outlook: Without prompt treatment it leads to peritonitis and sepsis.
subcutaneous_emphysema:
  causes: Air has leaked from the lung, an airway or the oesophagus, often around a drain or a broken rib.
  symptoms: The skin is swollen, and crackles under your fingers.
  treatment: The leak is treated, and any drain is checked.
  outlook: It is absorbed over days once the leak stops.
rib_fracture:
  causes: A fall or a blow is the usual cause. With little force, think of osteoporosis or a metastasis.
  symptoms: There is sharp pain on breathing and coughing, and one very tender spot.
  treatment: Good pain relief lets the patient breathe deeply and cough.
  outlook: Ribs heal in about six weeks. The dangers are air or blood in the pleural space, and pneumonia.
healed_rib_fracture:
  causes: An old fall or blow, or an operation on the chest.
  symptoms: There are none.
  treatment: It needs none.
  outlook: The bump stays for life.
clavicle_fracture:
  causes: A fall on the shoulder or on an outstretched hand.
  symptoms: A fresh one is painful, with a tender lump, and the patient supports the arm.
  treatment: Most are rested in a sling. One that is far out of place may be fixed with a plate.
  outlook: Most unite within three months, and a few never do.
misplaced_tube:
  causes: Tubes and lines are passed without seeing their tips, and they move when the patient does.
  symptoms: There may be none, which is why the film is taken. A breathing tube that is too far in makes one side quiet.
  treatment: Tell whoever is looking after the patient now. It is put right and checked again, and nothing goes down a misplaced feeding tube or line meanwhile.
  outlook: Put right early, it seldom does harm. Feeding into a lung can kill.
