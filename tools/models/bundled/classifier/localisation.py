"""Where a finding lies: its side from the classifier's evidence, and its boxes from its map."""

from dataclasses import dataclass

import numpy as np
from scipy.special import log_expit, softmax

from tools.film.geometry import SIDES, Box, Pixels, resize
from tools.findings.bundled import FINDINGS
from tools.findings.devices import DEVICE_KINDS, Device
from tools.models.anatomy import Anatomy
from tools.models.bundled.calibration import BoxRule, Calibration
from tools.models.bundled.classifier.boxes import boxes_from
from tools.models.bundled.classifier.evidence import MAP_SHAPE, Evidence
from tools.models.results import FindingScore

SURE_LEAD = 2.0  # in log-odds, of one side's evidence over the other's; chosen on validation films
DEVICE_BOX = BoxRule(level=0.25, typical_size=(0.2, 0.2), pull=0.3)


@dataclass(frozen=True, eq=False)
class Placement:
    heat: Pixels  # on the lungs' frame
    boxes: tuple[Box, ...]  # on the film, the best first
    side_sure: bool


def placed(finding: str, evidence: Evidence, anatomy: Anatomy, calibration: Calibration) -> Placement:
    heat, rule = evidence.heat(finding), calibration.boxes[finding]

    def boxes_in(map_: Pixels) -> tuple[Box, ...]:
        boxes = (box.out_of(anatomy.frame).clipped() for box in boxes_from(map_, rule))
        return tuple(box for box in boxes if box.area)

    if not FINDINGS[finding].sided:
        heart = Box.around(anatomy.heart)
        return Placement(heat, (heart,) if heart else boxes_in(heat), True)
    midline = _midline(anatomy)
    lead = evidence.right_lead(finding, midline)
    on_right = (np.arange(heat.shape[1]) + 0.5) / heat.shape[1] < midline
    halves = {side: heat * (on_right == (side == "right")) for side in SIDES}
    stronger, weaker = SIDES if lead > 0 else SIDES[::-1]
    if _is_on_both_sides(finding, lead, evidence.signals(anatomy), calibration):
        return Placement(heat, boxes_in(halves[stronger]) + boxes_in(halves[weaker]), True)
    if abs(lead) < SURE_LEAD:
        return Placement(heat, boxes_in(heat), False)
    return Placement(halves[stronger], boxes_in(halves[stronger]), True)


def placed_device(kind: str, score: FindingScore, evidence: Evidence, anatomy: Anatomy) -> Device:
    if score.call == "absent":
        return Device(kind, score.call, score.score, miss_rate=score.miss_rate)
    heat, lead = resize(softmax(evidence.cells[kind]), MAP_SHAPE), evidence.right_lead(kind, _midline(anatomy))
    box = boxes_from(heat, DEVICE_BOX)[0].out_of(anatomy.frame).clipped()
    side = anatomy.side_of(box) if box.area and DEVICE_KINDS[kind].sided else None
    sure = abs(lead) >= SURE_LEAD and side == ("right" if lead > 0 else "left")
    return Device(kind, score.call, score.score, box if box.area else None, side=side if sure else None)


def _midline(anatomy: Anatomy) -> float:
    return (anatomy.midline - anatomy.frame.x0) / anatomy.frame.width


def _is_on_both_sides(finding: str, lead: float, signals: dict[str, float], calibration: Calibration) -> bool:
    """The weaker side's evidence would be a call by itself. Two pneumothoraces are rarer than one false one."""
    weaker = signals | {finding: signals[finding] + float(log_expit(-abs(lead)))}
    called = calibration.scores(weaker)[finding].call == "present"
    return called and abs(lead) < 2 * SURE_LEAD and not FINDINGS[finding].lucent
