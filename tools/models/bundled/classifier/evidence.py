"""What the classifier's networks saw in one film, on the lungs' frame, with the signals and maps that follow."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import expit, logsumexp

from tools.film.geometry import PatientSide, Pixels
from tools.models.anatomy import CTR_LIMIT, Anatomy
from tools.models.bundled.classifier.inflation import inflation

MAP_SHAPE = (80, 80)
RIM_LEAD = 0.9  # about the weight that the calibration gives the rims, against the branches
# A clear rim counts for little, as the edge of a large or a basal pneumothorax lies outside it.
LEAST_RIM = -0.5


@dataclass(frozen=True, eq=False)
class Evidence:
    logits: dict[str, float]
    cells: dict[str, Pixels]  # for each label, the logit that each cell of the view shows it
    maps: dict[str, Pixels]  # for each boxed finding, the logits that a place is inside its box
    spots: Pixels  # the spot finder's logits of a nodule and of a mass
    rims: dict[PatientSide, float]  # what the close look at each side adds for a pneumothorax; empty on a coarse film

    def signals(self, anatomy: Anatomy) -> dict[str, float]:
        """All that a calibration may weigh. A heart that can't be measured counts as a borderline one."""
        nodule, mass = self.spots.max((1, 2)).tolist()
        ctr = float(np.clip(anatomy.ctr.ratio, 0.35, 0.7)) if anatomy.ctr else CTR_LIMIT
        return self.logits | {
            "nodule_spot": nodule,
            "mass_spot": mass,
            "rim": max(LEAST_RIM, float(logsumexp(list(self.rims.values())))) if self.rims else 0.0,
            "ctr": 20 * (ctr - CTR_LIMIT),
            "inflation": inflation(anatomy, self.logits["emphysema"]),
        }

    def right_lead(self, finding: str, midline: float) -> float:
        """The log of the evidence on the patient's right over that on the left. `midline` is across the view."""
        cells = self.cells[finding]
        middle = int(np.clip(round(midline * cells.shape[1]), 1, cells.shape[1] - 1))
        lead = float(logsumexp(cells[:, :middle]) - logsumexp(cells[:, middle:]))
        if finding == "pneumothorax" and self.rims:
            lead += RIM_LEAD * (self.rims["right"] - self.rims["left"])
        return lead

    def heat(self, finding: str) -> Pixels:
        boxed = expit(cv2.resize(self.maps[finding], MAP_SHAPE, interpolation=cv2.INTER_CUBIC))
        if finding == "nodule":
            return expit(self.spots.max(0)) ** 0.7 * boxed**0.3
        if finding == "mass":
            return expit(self.spots[1]) ** 0.4 * boxed**0.6
        return boxed
