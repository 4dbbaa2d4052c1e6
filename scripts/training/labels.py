"""What the reader is asked to predict for each NIH film, and how far each label is trusted."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from scripts.training.data import NihFilm
from scripts.training.sets import Row, table
from tools.film.geometry import Pixels
from tools.findings.bundled import FINDINGS
from tools.findings.vocabulary import same_family
from tools.models.fitting.heads import view_offsets

LABELS = tuple(FINDINGS)

Label = tuple[float, float]  # the target from 0 to 1, and its weight in the loss
RADIOLOGIST_TRUST = 2.5
# The findings that each adjudicated label covers.
ADJUDICATED = {
    "pneumothorax": ("pneumothorax",),
    "nodule_or_mass": ("nodule", "mass"),
    "opacity": ("consolidation", "infiltration", "pneumonia", "edema"),
}


def labels_of(films: Sequence[NihFilm], data: Path) -> tuple[Pixels, Pixels, Pixels]:
    """Targets, weights, and the offset that each film's view adds to its logits: a row a film, by LABELS."""
    adjudicated = {row["film"]: row for row in table(data / "nih/more_labels/google.csv") if row["split"] == "train"}
    leaking = {film.patient for film in films if "pneumothorax" in film.findings}
    rows = []
    for film in films:
        labels = {label: _label(film, label) for label in LABELS}
        if film.name in adjudicated and film.radiologists is None:
            labels |= _adjudicated(film, adjudicated[film.name])
        if "emphysema" in film.findings and (film.patient in leaking or film.view == "AP"):
            labels["emphysema"] = (0, 0.3)  # in these patients the word mostly means air under the skin
        rows.append(list(labels.values()))
    targets, trust = np.array(rows, np.float32).transpose(2, 0, 1)
    return targets, trust, view_offsets(targets, [film.view for film in films])


def _label(film: NihFilm, label: str) -> Label:
    if film.radiologists is not None and label != "pneumonia":  # they didn't label pneumonia
        return float(label in film.findings), RADIOLOGIST_TRUST
    if label in dict(film.boxes):
        return 1, 2
    if label in film.findings:
        return 0.95, 1.3
    if any(same_family(label, other) for other in film.findings & set(LABELS)):
        return 0.4, 1  # reports use these names for one another
    if not film.findings:
        return 0, 1
    return 0, 0.6 if film.patient else 0  # a report omits much; `extra` omits all but its effusions


def _adjudicated(film: NihFilm, row: Row) -> dict[str, Label]:
    labels: dict[str, Label] = {}
    for column, findings in ADJUDICATED.items():
        if row[column] == "0":
            labels |= {finding: (0, RADIOLOGIST_TRUST) for finding in findings if finding not in dict(film.boxes)}
        elif len(findings) == 1:
            labels[findings[0]] = (1, RADIOLOGIST_TRUST)
        elif film.findings.isdisjoint(findings):  # one of them is there, and the report doesn't say which
            labels |= dict.fromkeys(findings, (1.2 / len(findings), 1))
    return labels
