# Model-written, like the teaching notes. Each term has the pattern that it is recognised by.
Silhouette sign:
  pattern: silhouette
  meaning: An outline is seen only where air meets soft tissue. If a border of the heart or a diaphragm is lost, something dense is touching it, which tells you where that thing lies.
Air bronchogram:
  pattern: bronchogram
  meaning: Dark, branching airways seen within white lung. The bronchi still hold air and the alveoli around them don't, so the opacity is in the lung itself.
Meniscus sign:
  pattern: menisc
  meaning: The concave upper edge of pleural fluid in an upright patient, highest against the chest wall.
Costophrenic angle:
  pattern: costophrenic|cp angle
  meaning: The corner where the diaphragm meets the ribs. It should be sharp on both sides; fluid or old pleural scarring blunts it.
Cardiothoracic ratio:
  pattern: cardio ?thoracic|\bctr\b
  meaning: The heart's greatest width over the chest's greatest inner width. Up to 0.5 is usual on a PA film. An AP film magnifies the heart.
Kerley B lines:
  pattern: kerley|septal lines
  meaning: Short, fine horizontal lines that reach the pleura at the lung bases. They are thickened interlobular septa.
Deep sulcus sign:
  pattern: sulcus
  meaning: An unusually deep, dark costophrenic angle on a supine film, where pleural air collects low and in front.
Hilum:
  pattern: \bhil(?:um|a)\b
  meaning: The root of a lung, whose shadow is mostly its arteries and veins. The left lies level with the right or a little higher, and the two should be equally dense.
PA and AP:
  pattern: \b(?:pa|ap)\b
  meaning: The way that the beam passes. A PA film is taken standing, from behind. An AP film is usually portable, and it magnifies the heart and the mediastinum.
