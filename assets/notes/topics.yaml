# A first course's notes. Model-written; no radiologist has reviewed them. `terms` are other names for the subject.

# Reading a film
A system for reading:
  terms: [systematic, abcde, approach, search pattern, checklist, where do i start]
  text: Check the film's quality, then go in the same order every time. Airway, lungs and pleura zone by zone and side against side, heart and mediastinum, diaphragm, then bones, soft tissues and devices. Finish with the review areas.
Review areas:
  terms: [review area, blind spot, hidden area, commonly missed]
  text: Findings are missed where something lies over them. Go back to the apices, the hila, behind the heart, the costophrenic angles, below the diaphragm, and the bones.
Describing an opacity:
  terms: [describe, description, opacity, shadowing]
  text: Say the side and zone, the size, the shape, whether the edge is sharp or fades, and whether it is uniform. Then say which borders it hides and what it pushes or pulls. Name it last.
Writing a report:
  terms: [report, impression]
  text: Under findings, say what you see, with side and zone, and the negatives that matter. In the impression, put the most urgent thing first, say what you think it is, and say what should happen next.
The five densities:
  terms: [densities, density, radiolucent, radiopaque, lucent, lucency]
  text: From black to white they are air, fat, soft tissue or fluid, bone, and metal. Fluid and soft tissue look the same. An edge shows only where two different densities meet.
Left and right:
  terms: [side marker, laterality, which side is, patient's left, patient's right]
  text: A frontal film is shown as if the patient faced you, so their right is on your left. Always give the patient's side, and check it against the marker.
Satisfaction of search:
  terms: [second finding]
  text: Finding one abnormality makes you likely to stop looking. Note it, then finish your usual search as if you had found nothing.
Earlier films:
  terms: [old film, previous film, prior film, comparison]
  text: An earlier film tells new from old, which often matters more than the look of a shadow. Allow for differences in projection, rotation and breath before you call a change.
Limits of a chest film:
  terms: [rule out, pulmonary embolism, sensitivity]
  text: A normal film doesn't exclude pulmonary embolism, asthma, early infection, a small tumour or aortic dissection. When the story and the film disagree, believe the story and image further.

# Film quality
Film quality:
  terms: [adequate, adequacy, technical quality, ripe]
  text: Check projection, rotation, inspiration and exposure, and that both apices and both angles are on the film. Each fault mimics a disease, so note it before you read.
PA and AP:
  terms: [pa, ap, projection, portable, posteroanterior, anteroposterior]
  text: The way that the beam passes. A PA film is taken standing, from behind. An AP film is usually portable, and it magnifies the heart and the mediastinum.
Rotation:
  terms: [rotated]
  text: The spinous processes should lie midway between the inner ends of the clavicles. If they don't, the mediastinum looks shifted or wide, one hilum stands out, and one lung may look darker.
Inspiration:
  terms: [inspiratory, expiration, expiratory, shallow breath, count ribs, counting ribs]
  text: On a good breath the diaphragm meets the fifth to seventh rib in front, or the ninth or tenth behind. A shallow breath widens the heart and crowds the bases, which mimics disease.
Exposure:
  terms: [penetration, penetrated, overexposed, underexposed]
  text: You should just see the spine and the left diaphragm through the heart. Too pale a film hides the left base, and too dark a one hides fine lines and faint spots.
Supine films:
  terms: [supine, lying down, lying flat]
  text: With the patient flat, pleural fluid spreads behind the lung as a veil, and pleural air collects low and in front. The heart and mediastinum look wider, and the upper vessels are normally full.
The lateral film:
  terms: [lateral view, lateral film, side view, spine sign]
  text: It shows what hides behind the heart, the sternum and the domes. The spine should get darker as you go down it; if it gets whiter, something lies over it in a lower lobe.

# Anatomy
Zones and lobes:
  terms: [zone, lobe, lingula]
  text: The right lung has three lobes and the left has two, with the lingula as part of the upper. They overlap from the front, and a lower lobe reaches well above the hilum, so on one view speak of the upper, middle and lower zones.
Fissures:
  terms: [fissure]
  text: The horizontal fissure runs from the right hilum to about the sixth rib at the side. The oblique fissures show only on a lateral. A fissure that has moved means lost volume, and a thick one means fluid.
Hilum:
  terms: [hila, hilar, lung root]
  text: The root of a lung, whose shadow is mostly its arteries and veins. The left lies level with the right or a little higher, and the two should be equally dense.
Trachea and carina:
  terms: [trachea, tracheal, carina, windpipe, main bronchus]
  text: The trachea is central, or a little to the right beside the aortic arch, and divides at the carina. The right main bronchus is the steeper, so tubes and inhaled things tend to go down it.
Heart borders:
  terms: [heart border, cardiac border, cardiac contour, chambers, atrium, ventricle]
  text: The right border is the right atrium, and touches the middle lobe. The left border is the left ventricle, and touches the lingula. The right ventricle is in front and the left atrium behind, so neither normally makes an edge.
Mediastinum:
  terms: [mediastinal, aortic knuckle, aortic knob, aortic arch, aortopulmonary window]
  text: Down its left edge are the aortic knuckle, the hollow of the aortopulmonary window, and the pulmonary trunk. It looks wide on an AP, supine or rotated film. True widening suggests nodes, a mass or the aorta.
Diaphragm:
  terms: [hemidiaphragm, dome, gastric bubble, stomach bubble]
  text: Each dome should be sharp from the spine to the angle. The right is usually up to 3 cm higher, over the liver, and the stomach's gas lies under the left. A raised dome suggests lost volume, a weak phrenic nerve or something beneath it.
Costophrenic angle:
  terms: [costophrenic, cp angle, blunting, blunted]
  text: The corner where the diaphragm meets the ribs. It should be sharp on both sides; fluid or old pleural scarring blunts it. About 200 mL must collect before it shows on an upright frontal film.
Apex:
  terms: [apices, apical]
  text: The top of the lung, above the clavicle. The first rib and the clavicle cross it, so compare it with the other side.
Lung markings:
  terms: [markings, vessels, vascular markings]
  text: The branching lines in a normal lung are blood vessels. They taper outwards, fade in the last centimetre or two, and are larger at the bases when the patient stands.
Pleura:
  terms: [pleural space, visceral, parietal]
  text: Two thin layers, one on the lung and one on the chest wall, that slide on each other. You see them only at a fissure, or when air, fluid or thickening comes between them.
Ribs:
  terms: [rib, rib fracture, clavicle, scapula]
  text: The back of each rib runs nearly level from the spine, and the front slopes down and fades into cartilage. Follow each edge for a step or a gap. Many fractures don't show, so look for the air or blood that they cause.
Cardiothoracic ratio:
  terms: [ctr, cardiothoracic, cardio thoracic, heart size]
  text: The heart's greatest width over the chest's greatest inner width. Up to 0.5 is usual on a PA film. An AP film magnifies the heart.

# Signs and patterns
Silhouette sign:
  terms: [silhouette, lost border, obscured border]
  text: An outline is seen only where air meets soft tissue. If a border of the heart or a diaphragm is lost, something dense is touching it, which tells you where that thing lies.
Air bronchogram:
  terms: [bronchogram]
  text: Dark, branching airways seen within white lung. The bronchi still hold air and the alveoli around them don't, so the opacity is in the lung itself.
Meniscus sign:
  terms: [meniscus]
  text: The concave upper edge of pleural fluid in an upright patient, highest against the chest wall.
Kerley B lines:
  terms: [kerley, septal line]
  text: Short, fine horizontal lines that reach the pleura at the lung bases. They are thickened interlobular septa.
Deep sulcus sign:
  terms: [sulcus]
  text: An unusually deep, dark costophrenic angle on a supine film, where pleural air collects low and in front.
Bat's wing shadowing:
  terms: [bat wing, batwing, bat's wing, butterfly, perihilar shadowing]
  text: Airspace shadowing that spreads from both hila and spares the edges of the lungs. Fluid in the alveoli is the usual cause; bleeding and some infections do it too.
Upper lobe diversion:
  terms: [cephalisation, cephalization, blood diversion, redistribution]
  text: On an upright film, the upper vessels are as wide as the lower ones or wider. It is an early sign of raised pressure in the lungs' veins, and means nothing on a supine film.
Peribronchial cuffing:
  terms: [cuffing]
  text: A bronchus seen end on has a thick, blurred wall, like a doughnut, from fluid or inflammation around it.
Sail sign:
  terms: [sail, retrocardiac triangle, double heart border]
  text: A dense triangle behind the heart that hides the inner part of the left diaphragm. It is the left lower lobe, airless and folded inwards.
Golden's S sign:
  terms: [golden, reverse s]
  text: The right upper lobe is airless, and its raised fissure is hollow at the side but bulges at the hilum. The bulge is whatever blocks the bronchus, usually a tumour.
Veil and luftsichel signs:
  terms: [veil, veiling, luftsichel]
  text: An airless left upper lobe falls forwards and casts a haze with no lower edge. A crescent of lower lobe, the luftsichel, may outline the aortic knuckle.
Hilum overlay sign:
  terms: [hilum overlay, hilar overlay]
  text: If the hilar vessels can still be seen through a shadow, it lies in front of the hilum or behind it, and not in it.
Volume loss:
  terms: [loss of volume, lost volume, rib crowding]
  text: A lung that has shrunk pulls on its neighbours. The fissure and hilum move towards it, the dome rises, the ribs crowd, and the trachea may lean that way.
Mediastinal shift:
  terms: [shift, deviation, deviated, pushed, pulled]
  text: Rule out rotation first. The mediastinum is pulled towards lost volume, and pushed away by a large amount of fluid or by air under pressure.
A white hemithorax:
  terms: [white out, whiteout, opaque hemithorax]
  text: Look at the trachea. Pulled towards the white side, the lung is airless or has been removed. Pushed away, there is a great deal of fluid. Central, the lung is filled rather than shrunk.
Tension:
  terms: [under tension]
  text: Pleural air under pressure, with a distressed patient and a failing circulation. It is diagnosed at the bedside and treated without waiting for a film. On one, the mediastinum is pushed away and the dome is pushed down.
Air-fluid level:
  terms: [air fluid level, fluid level, hydropneumothorax]
  text: A dead straight, horizontal edge means that air and fluid share a space, such as the pleura, a cavity or the stomach. It shows only when the patient is upright.
Cavity:
  terms: [cavitation, cavitating, cavitary, abscess]
  text: A pocket of air within an opacity. Think of an abscess, tuberculosis, a tumour, an infarct or vasculitis. A thick, lumpy wall is the more worrying.
Airspace and interstitial patterns:
  terms: [interstitial, alveolar, reticular, ground glass]
  text: Airspace shadowing is fluffy, merges, and hides the vessels. Interstitial shadowing is made of lines and dots, with air still between them.
Hyperinflation:
  terms: [hyperinflated, hyperexpanded, overinflated, flat diaphragm, copd]
  text: Flat domes are the best sign, with more than seven ribs in front above the diaphragm, and a narrow heart. It suggests trapped air, but the diagnosis needs spirometry.
Heart failure:
  terms: [cardiac failure, ccf, chf, lvf]
  text: As pressure rises, the upper vessels fill, then septal lines and cuffing appear, then shadowing spreads from the hila. The heart is usually large, with fluid at both bases.
Edges and calcium:
  terms: [spiculated, spiculation, calcified, calcification, benign or malignant]
  text: A spiky or lobulated edge, a larger size and growth all point to malignancy. Dense, central calcium, or no change in two years, points away from it. A film alone can't clear a lesion.
Free air under the diaphragm:
  terms: [pneumoperitoneum, free air, free gas, perforation]
  text: A thin dark crescent under a dome on an upright film, easiest to see over the liver. Unless there was recent surgery, it means a perforated gut and is an emergency.
Air in the soft tissues:
  terms: [surgical emphysema, subcutaneous emphysema, pneumomediastinum]
  text: Dark streaks in the neck or chest wall, or outlining the mediastinum, mean that air is leaking from the lung, an airway or the oesophagus. Look for the source.

# Mimics and devices
Skin folds:
  terms: [skin fold, skinfold]
  text: A fold is an edge that fades on one side, not a thin white line. It often runs beyond the chest, and vessels can be seen past it.
Nipple and breast shadows:
  terms: [nipple, breast shadow, mastectomy]
  text: Nipples cast round shadows low on both sides, often sharp on the outer edge only; a repeat with markers settles it. Breasts add haze over the bases, and after a mastectomy that side looks darker.
Tubes and lines:
  terms: [ng tube, nasogastric, et tube, ett, endotracheal, central line, picc]
  text: A tracheal tube should end about 5 cm above the carina, and a central line in the lower superior vena cava. A feeding tube should run down the midline, past the carina, and end well below the left dome. One that follows a bronchus must not be used.
