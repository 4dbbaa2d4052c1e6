"""The models' results for a study, as Observations."""

from tools.film.geometry import Box
from tools.findings.observation import Observation, Side, Size, joint_side
from tools.findings.vocabulary import FINDINGS, locatable_as, urgency_rank
from tools.models.anatomy import ZONES, Anatomy
from tools.vision.study import Study

# The share of a lung's height that a shadow spans: under one zone is small, and over two is large.
MODERATE_FROM, LARGE_FROM = 1 / 3, 2 / 3


def observe(study: Study) -> tuple[Observation, ...]:
    """One for every finding in the vocabulary. What is present comes first, and the most urgent of that."""
    reading = study.classify()
    surest_first = reading.called("present", "uncertain", "absent")
    findings = [*surest_first, *(finding for finding in FINDINGS if finding not in reading.findings)]
    observations = [observe_finding(study, finding) for finding in findings]
    return tuple(sorted(observations, key=lambda o: (o.state != "present", not o.asserted, urgency_rank(o.finding))))


def observe_finding(study: Study, finding: str) -> Observation:
    reading = study.classify()
    if finding not in reading.findings:
        return Observation(finding, "not assessed", source=reading.backend)
    score = reading.findings[finding]
    located = study.locate(finding) if score.call != "absent" and locatable_as(finding) else None
    boxes = located.boxes if located else ()
    if not (located and boxes and FINDINGS[finding].sided):
        return Observation(finding, score.call, boxes=boxes, score=score.score, source=reading.backend)
    anatomy = study.anatomy()
    return Observation(
        finding,
        score.call,
        side=side_of(boxes, anatomy) if located.side_sure else None,
        zones=tuple(zone for zone in ZONES if any(zone in anatomy.zones_of(box) for box in boxes)),
        size=size_of(boxes, anatomy),
        boxes=boxes,
        score=score.score,
        source=reading.backend,
    )


def side_of(boxes: tuple[Box, ...], anatomy: Anatomy) -> Side | None:
    return joint_side(anatomy.side_of(box) or "bilateral" for box in boxes)


def size_of(boxes: tuple[Box, ...], anatomy: Anatomy) -> Size:
    share = max(box.height for box in boxes) / (Box.around(anatomy.lungs) or anatomy.frame).height
    if share >= LARGE_FROM:
        return "large"
    return "moderate" if share >= MODERATE_FROM else "small"
