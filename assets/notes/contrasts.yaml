# Findings that are often confused, and how to tell them apart. Model-written, like the other notes.
atelectasis, consolidation: Look at volume. Collapse pulls the fissure, hilum, diaphragm or trachea towards it and has a sharp edge. Consolidation keeps its volume, fades out at its edge unless a fissure stops it, and often has air bronchograms.
atelectasis, effusion: Both whiten a base. Collapse pulls its neighbours towards it and leaves a band or a wedge. Fluid blunts the angle, climbs the chest wall as a meniscus and, when large, pushes the mediastinum away.
atelectasis, mass: Collapse is a wedge or band that points to the hilum, with straight or hollow edges and lost volume. A mass is rounded and bulges. They can go together, as a central tumour may block the bronchus.
atelectasis, pneumothorax: Both are called a collapsed lung. In atelectasis the airless lung is white and stays against the chest wall. In a pneumothorax there is a pleural line, and the space beyond it is dark, with no vessels.
atelectasis, fibrosis: Both shrink the lung. Atelectasis is a band or wedge in one place that changes over days. Fibrosis is a net of lines, usually on both sides, and is the same from film to film.
atelectasis, cardiomegaly: A collapsed left lower lobe is a dense triangle behind the heart that hides the inner part of the diaphragm. A large heart is wide, but you can still follow the diaphragm and the vessels through it.
consolidation, effusion: Fluid is uniform, hides the costophrenic angle and curves up the chest wall. Consolidation is patchy or follows a lobe, often spares the angle, and may have air bronchograms, which fluid never has.
consolidation, edema: Oedema is on both sides and about symmetrical, spreads from the hila, comes with septal lines, effusions and a large heart, and changes within hours. Consolidation keeps to a lobe or a patch and changes over days.
consolidation, mass: You can draw round a mass with a pencil, as its edge is distinct and convex. Consolidation fades into the lung, and may have air bronchograms. If it hasn't cleared in about six weeks, doubt it.
consolidation, pneumonia: Consolidation is what the film shows, airspaces filled with something. Pneumonia is one cause, and needs the history. Blood, aspirate, oedema and tumour look the same.
consolidation, infiltration: They overlap. Consolidation is dense enough to hide the vessels. An infiltrate is an older, looser word for a hazy patch through which they can still be seen.
consolidation, pneumothorax: Decide first which side is abnormal. Consolidation makes a lung whiter, and its vessels are hidden by shadow. A pneumothorax makes it darker, and its vessels stop at a thin pleural line.
consolidation, fibrosis: Consolidation is fluffy and confluent, keeps its volume and clears in weeks. Fibrosis is made of lines, shrinks the lung and doesn't clear.
cardiomegaly, effusion: A large heart keeps a sharp border and leaves the costophrenic angles clear. Fluid fills the angle first and hides the diaphragm, and may hide the heart's border so that its size can't be judged.
cardiomegaly, edema: One is the heart's width and the other is fluid in the lungs, and either can come alone. Measure the ratio, then look separately for hazy vessels, septal lines and shadowing around the hila.
cardiomegaly, hernia: A hiatus hernia is a second rounded outline seen through the heart, often with an air-fluid level. In cardiomegaly the heart's own borders are wide, and it holds no air.
cardiomegaly, mass: A large heart has one smooth outline. A mass against it makes a separate bulge, or a second edge seen through the heart.
edema, fibrosis: Both add lines. Oedema changes within days, and comes with effusions and a large heart. Fibrosis is the same on old films, and the lungs are small.
edema, effusion: Oedema is fluid within the lung, so the vessels blur and septal lines appear. An effusion is fluid around the lung, which sinks and blunts the angle. Heart failure often causes both.
effusion, pleural_thickening: Both blunt the angle. Fluid has a smooth meniscus, moves with position and changes with time. Thickening is fixed, often runs up the chest wall, and may be calcified. Ultrasound settles it.
effusion, pneumothorax: Both lie in the pleural space. Fluid is white and sinks to the base. Air is black and rises to the apex. A dead straight level, with no meniscus, means that both are there.
effusion, mass: Free fluid has a hollow upper edge and fills the angle. A mass bulges. Fluid trapped in a fissure can look like one, but it is lens-shaped and tapers along the fissure.
emphysema, pneumothorax: Both look dark. A pneumothorax has a pleural line that runs parallel to the chest wall, with no vessels beyond it. A bulla's wall curves the other way, and faint markings usually cross it. If in doubt, CT comes before a drain.
mass, nodule: Only size separates them. A rounded opacity up to 3 cm across is a nodule, and a larger one is a mass, which is much more often malignant.
mass, pleural_thickening: A lung mass meets the chest wall at an acute angle and is outlined all round. A pleural lesion lies flat against the wall, tapers at an obtuse angle, and is often sharp on one side only.
mass, pneumothorax: A mass adds a rounded white shadow within the lung. A pneumothorax takes markings away, leaving a dark rim beyond a thin pleural line.
hernia, mass: A hiatus hernia lies behind the heart, in the midline, and usually holds an air-fluid level. A solid lump there with no air needs a lateral film or CT.
