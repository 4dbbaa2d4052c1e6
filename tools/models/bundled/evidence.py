"""What the reader's networks saw in one film, on the lungs' frame, and the signals and maps that follow from it."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import expit, logsumexp

from tools.film.geometry import Pixels
from tools.models.anatomy import CTR_LIMIT, Anatomy
from tools.models.bundled.inflation import inflation
from tools.models.networks.heads import LABELS, MAPPED

MAP_SHAPE = (80, 80)


@dataclass(frozen=True, eq=False)
class Evidence:
    logits: Pixels  # by LABELS
    cells: Pixels  # for each of LABELS, the logit that each cell of the view shows it
    maps: Pixels  # for each of MAPPED, the logits that a place is inside its box
    spots: Pixels  # the spot finder's logits of a nodule and of a mass

    def signals(self, anatomy: Anatomy) -> dict[str, float]:
        """All that a calibration may weigh. A heart that can't be measured counts as a borderline one."""
        nodule, mass = self.spots.max((1, 2)).tolist()
        ctr = float(np.clip(anatomy.ctr.ratio, 0.35, 0.7)) if anatomy.ctr else CTR_LIMIT
        return dict(zip(LABELS, self.logits.tolist(), strict=True)) | {
            "nodule_spot": nodule,
            "mass_spot": mass,
            "ctr": 20 * (ctr - CTR_LIMIT),
            "inflation": inflation(anatomy, float(self.logits[LABELS.index("emphysema")])),
        }

    def right_lead(self, finding: str, midline: float) -> float:
        """The log of the evidence on the patient's right over that on the left. `midline` is across the view."""
        cells = self.cells[LABELS.index(finding)]
        middle = int(np.clip(round(midline * cells.shape[1]), 1, cells.shape[1] - 1))
        return float(logsumexp(cells[:, :middle]) - logsumexp(cells[:, middle:]))

    def heat(self, finding: str) -> Pixels:
        boxed = expit(cv2.resize(self.maps[MAPPED.index(finding)], MAP_SHAPE, interpolation=cv2.INTER_CUBIC))
        if finding == "nodule":
            return expit(self.spots.max(0)) ** 0.7 * boxed**0.3
        if finding == "mass":
            return expit(self.spots[1]) ** 0.4 * boxed**0.6
        return boxed
