"""Measures that calibration and the models' benchmark share."""

from collections.abc import Sequence

import numpy as np
from scipy.stats import rankdata

from scripts.training.data import NihFilm
from scripts.training.sets import Listed
from tools.findings.observation import Side, joint_side
from tools.models.anatomy import Anatomy

HIT_IOU = 0.3
# How the code of each sided finding begins, in Open-i's tags.
OPENI_CODES = {
    "atelectasis": "Pulmonary Atelectasis",
    "effusion": "Pleural Effusion",
    "nodule": "Nodule",
    "mass": "Mass",
    "infiltration": "Infiltrate",
    "pneumonia": "Pneumonia",
    "pneumothorax": "Pneumothorax",
}
SIDE_NAMES: tuple[Side, ...] = ("right", "left", "bilateral")


def auroc(truth: Sequence[bool] | np.ndarray, scores: Sequence[float] | np.ndarray) -> float:
    positive = np.asarray(truth, bool)
    positives, negatives = int(positive.sum()), int((~positive).sum())
    if not (positives and negatives):
        return float("nan")
    return float((rankdata(scores)[positive].sum() - positives * (positives + 1) / 2) / (positives * negatives))


def boxed_side(film: NihFilm, finding: str, anatomy: Anatomy) -> Side | None:
    return joint_side(anatomy.side_of(box) or "bilateral" for name, box in film.boxes if name == finding)


def coded_side(film: Listed, finding: str) -> Side | None:
    if film.source != "openi" or finding not in OPENI_CODES:
        return None
    codes = [code.split("/") for code in film.row["codes"].split(";") if code.startswith(OPENI_CODES[finding])]
    return joint_side(side for code in codes for side in SIDE_NAMES if side in code)
