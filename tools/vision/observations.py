"""The models' results for a study, as Observations."""

from dataclasses import replace

from tools.film.geometry import Box
from tools.findings.alerts import Alert
from tools.findings.bundled import FINDINGS
from tools.findings.observation import ZONES, Observation, Side, Size, joint_side
from tools.findings.vocabulary import locatable_as, urgency_rank
from tools.models.anatomy import Anatomy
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
    """Gives the classifier's call, as far as the film's alerts let it stand."""
    found = _classified(study, finding)
    if not study.sides_known and found.side != "bilateral":
        found = replace(found, side=None)
    alerts = [alert for alert in study.alerts() if alert.forbids_denying(finding)]
    if alert := next((alert for alert in alerts if alert.suggests(finding)), None):
        return _suggested(found, alert, study)
    return Observation(finding, "not assessed", source=found.source) if alerts and not found.asserted else found


def _suggested(found: Observation, alert: Alert, study: Study) -> Observation:
    """The alert is a sign of this finding, so it is at least possible, and may lie on the alert's side."""
    if found.asserted and (alert.side is None or found.side in (alert.side, "bilateral")):
        return found
    frame, middle = study.anatomy().frame.clipped(), study.anatomy().midline
    half = replace(frame, x1=middle) if alert.side == "right" else replace(frame, x0=middle)
    if found.state == "present":  # the two models disagree about the side, so none is given
        return replace(found, side=None, zones=(), size=None, boxes=(half, *found.boxes))
    boxes = (half,) if alert.side else ()
    return Observation(found.finding, "uncertain", alert.side, boxes=boxes, source=study.survey().backend)


def _classified(study: Study, finding: str) -> Observation:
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
        size=size_of(boxes, anatomy) if located.side_sure else None,  # else its box may not be what made the call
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
