"""A report's conclusion: the findings taken together. The rules are model-written, and never see the history."""

from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, one_shadow
from tools.reporting.alert_wording import alert_conclusion
from tools.reporting.heart import HeartSize
from tools.reporting.names import clinical_name
from tools.reporting.sizes import diameter_of
from tools.reporting.wording import Line, finding_words, is_narrow_call, place_words, sized_words
from tools.text.prose import capitalised, listed
from tools.vision.reading import FilmReading
from tools.vision.study import Study

NOTHING_FOUND = "No acute abnormality is seen in the lungs, pleura or heart size."
_MEANS = {
    "edema": ", which may be cardiac or from lung injury",
    "emphysema": ", which may reflect obstructive airways disease",
    "fibrosis": ", which may be scarring or interstitial lung disease",
    "pleural_thickening": ", which one film can't date or characterise",
}


def impression(study: Study, reading: FilmReading) -> list[Line]:
    """One sentence for each problem, the most pressing first."""
    heart = HeartSize.of(study, reading)
    lines = [Line(alert_conclusion(alert)) for alert in reading.gross]
    left = [o for o in reading.present if not any(alert.suggests(o.finding) for alert in reading.gross)]
    left = [found for found in left if not is_minor(found, reading)]
    while left:
        group = _going_with(left[0], left, failure_pattern(reading))
        lines.append(Line(f"{capitalised(_conclusion(study, reading, heart, group))}.", tuple(group)))
        left = [found for found in left if found not in group]
    doubts = [
        found
        for found in reading.possible
        if not finding_of(found.finding).of_heart
        and not any(alert.suggests(found.finding) for alert in reading.gross)
        and (not lines or finding_of(found.finding).focal or finding_of(found.finding).urgency == "emergency")
    ]
    if doubts:
        words = listed(_doubt_words(reading, found) for found in doubts)
        lines.append(Line(f"{capitalised(words) if lines else f'Nothing definite, but {words}'}.", tuple(doubts)))
    if not lines and heart.state == "uncertain" and not heart.magnified:
        return [Line("Borderline heart size. No acute abnormality is seen in the lungs or pleura.")]
    if not lines and heart.state != "absent":
        return [Line("No acute abnormality is seen in the lungs or pleura.")]
    return lines or [Line(NOTHING_FOUND)]


def failure_pattern(reading: FilmReading) -> list[Observation]:
    """The findings that together suggest heart failure, if any do."""
    present = {found.finding: found for found in reading.present}
    fluid = present.get("effusion")
    if fluid and (has_lumps(reading) or (fluid.size == "large" and fluid.side != "bilateral")):
        del present["effusion"]  # that one needs a cause of its own
    pattern = [present[name] for name in ("edema", "cardiomegaly", "effusion") if name in present]
    wet = "edema" in present or ("effusion" in present and present["effusion"].side == "bilateral")
    return pattern if wet and len(pattern) > 1 else []


def has_lumps(reading: FilmReading) -> bool:
    """A mass, or more than one nodule."""
    lumps = [found for found in reading.present if finding_of(found.finding).focal]
    return any(found.finding == "mass" or len(found.boxes) > 1 for found in lumps)


def is_minor(found: Observation, reading: FilmReading) -> bool:
    """A weak call of a routine finding stays out of the conclusion of a film that shows something else."""
    others = reading.gross or any(not reading.is_weak(other.finding) for other in reading.present)
    return bool(others) and reading.is_weak(found.finding) and finding_of(found.finding).urgency == "routine"


def drained(found: Observation, reading: FilmReading) -> bool:
    drains = (device for device in reading.devices if device.kind == "chest_drain" and device.call == "present")
    return any(drain.side in (found.side, None) for drain in drains)


def is_airspace(found: Observation) -> bool:
    return one_shadow(found.finding, "consolidation")


def _going_with(first: Observation, left: list[Observation], failure: list[Observation]) -> list[Observation]:
    """The findings that make one problem with the first."""
    if first in failure:
        return [found for found in failure if found in left]
    if finding_of(first.finding).focal:
        return [found for found in left if finding_of(found.finding).focal]
    if first.finding == "pneumothorax":
        return [first, *(found for found in left if found.finding == "effusion" and found.side == first.side)]
    basal = [
        found
        for found in left
        if (is_airspace(found) or found.finding in ("effusion", "atelectasis"))
        and (found.side == first.side or "bilateral" in (found.side, first.side) or not (found.side and first.side))
    ]
    if first in basal:
        return sorted(basal, key=lambda found: (found.finding != "effusion", not is_airspace(found)))
    return [first]


def _conclusion(study: Study, reading: FilmReading, heart: HeartSize, group: list[Observation]) -> str:
    first, *others = group
    finding, words = finding_of(first.finding), _words(reading, heart, first)
    if finding.focal:
        return _round_shadow(study, reading, first, others)
    if first.finding == "pneumothorax":
        fluid = ", with fluid on that side (a hydropneumothorax)" if others else ""
        return f"{words}{fluid}{_drain_words(first, reading)}"
    if first.finding in ("edema", "cardiomegaly") and others:
        rest = listed(_words(reading, heart, other) for other in others)
        return f"{words} with {rest}, in keeping with heart failure or fluid overload"
    if finding.of_heart:
        if heart.state != "present":
            return "borderline heart size"
        if heart.magnified and not heart.beyond_magnification:
            return "the heart looks enlarged, but the technique may account for it"
        return f"{words}{', without pulmonary oedema' if reading.of('edema').state == 'absent' else ''}"
    if first.finding == "effusion" and others:
        if not any(map(is_airspace, others)):
            return f"{words} with adjacent atelectasis{_cause(first, reading)}"
        beside = "collapse or consolidation" if len(others) > 1 else "consolidation"
        means = (
            _cause(first, reading) if has_lumps(reading) else ", which may be pneumonia with a parapneumonic effusion"
        )
        return f"{words} with adjacent {beside}{means}"
    if is_airspace(first):
        loss = (" with some volume loss" if others[0].side == first.side else ", and atelectasis") if others else ""
        rival = "tumour or obstruction" if has_lumps(reading) else "oedema" if failure_pattern(reading) else ""
        means = (
            f"which may be infection or {rival}"
            if rival
            else "in keeping with infection in the right clinical setting"
        )
        return f"{words}{loss}, {means}"
    return words + _MEANS.get(first.finding, "") + _cause(first, reading)


def _words(reading: FilmReading, heart: HeartSize, found: Observation) -> str:
    """A heart that the ratio confirms isn't only suspected."""
    confirmed = finding_of(found.finding).of_heart and heart.state == "present"
    return clinical_name(found.finding) if confirmed else sized_words(reading, found)


def _doubt_words(reading: FilmReading, found: Observation) -> str:
    if finding_of(found.finding).focal and len(found.boxes) > 1:
        return f"possible multiple {finding_of(found.finding).plural} {place_words(reading, found)}".rstrip()
    return finding_words(reading, found)


def _drain_words(found: Observation, reading: FilmReading) -> str:
    if drained(found, reading):
        return ", with a chest drain in place"
    drains = (device for device in reading.devices if device.kind == "chest_drain" and device.call != "absent")
    opposite = any(drain.side and found.side and drain.side != found.side for drain in drains)
    return "; the drain seems to be on the other side, so check both sides on the film" if opposite else ""


def _cause(found: Observation, reading: FilmReading) -> str:
    if found.finding == "effusion":
        if has_lumps(reading):
            return ", which may be malignant"
        if found.side == "bilateral" and found.size != "large":
            return ", most often from heart failure or fluid overload"
        return ", of uncertain cause: infection and malignancy need excluding"
    if found.finding == "atelectasis" and found.size in ("moderate", "large"):
        return ": if it persists, an obstructed bronchus needs excluding"
    return ""


def _round_shadow(study: Study, reading: FilmReading, found: Observation, others: list[Observation]) -> str:
    hedge = "suspected " if is_narrow_call(reading, found) else ""
    place = place_words(reading, found) or "of uncertain side"
    if others and len(found.boxes) < 2:
        spread = "with other rounded opacities: suspicious for metastatic disease"
        return f"{hedge}{clinical_name(found.finding)} {place}, {spread}"
    if len(found.boxes) > 1:
        return f"{hedge}multiple {finding_of(found.finding).plural} {place}, which may be metastases"
    diameter = diameter_of(study, found) if found.boxes else None
    name = diameter.name(found.finding) if diameter else clinical_name(found.finding)
    size = f" of about {diameter.mm:.0f} mm" if diameter and diameter.mm else ""
    if name == "mass":
        return f"{hedge}mass{size} {place}, suspicious for malignancy until shown otherwise"
    return f"{hedge or 'indeterminate '}{name}{size} {place}"
