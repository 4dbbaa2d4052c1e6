# Where findings are missed, in the order in which to check. Model-written, like the other notes.
Apices: Compare the two, above and behind the clavicles, for a small opacity or a pleural line.
Hila: They should be equally dense, with hollow outer edges, and the left no lower than the right.
Behind the heart: It should be equally dense on both sides of the spine, with the left diaphragm visible through it.
Costophrenic angles: Both should be sharp.
Below the diaphragm: Lung goes on behind each dome, so look through it, and for free air under it.
Bones and soft tissues: Follow each rib and both clavicles, then the neck and the breast shadows.
