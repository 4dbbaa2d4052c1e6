"""A report's conclusion: the findings taken together. The rules are model-written, and never see the history."""

from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, one_shadow
from tools.reporting.alert_wording import alert_conclusion
from tools.reporting.heart import HeartSize
from tools.reporting.lumps import Lumps, lumps_of
from tools.reporting.names import clinical_name
from tools.reporting.wording import Line, finding_words, sized_words
from tools.text.prose import capitalised, listed
from tools.vision.reading import FilmReading
from tools.vision.study import Study

NOTHING_FOUND = "No acute abnormality is seen in the lungs, pleura or heart size."
FEW_CONCLUSIONS = 2  # with this many, a doubtful routine finding stays in the findings alone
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
    lumps = lumps_of(study, reading)
    left = [o for o in reading.present if not (is_minor(o, reading) or _under_an_alert(o, reading))]
    said = list(lumps.found) if lumps and lumps.found[0] in left else []
    while left:
        if lumps and left[0] in lumps.found:
            group, words = list(lumps.found), _round_shadows(lumps)
        else:
            group = _going_with(left[0], left, reading)
            words = _conclusion(reading, heart, group)
        lines.append(Line(f"{capitalised(words)}.", tuple(group)))
        left = [found for found in left if found not in group]
    doubts = [
        found
        for found in reading.possible
        if not (finding_of(found.finding).of_heart or found in said or _under_an_alert(found, reading))
        and (len(lines) < FEW_CONCLUSIONS or finding_of(found.finding).urgency != "routine")
        and not (lines and found.finding == "atelectasis")
    ]
    if doubts:
        words = listed(
            dict.fromkeys(lumps.words if lumps and o in lumps.found else finding_words(reading, o) for o in doubts)
        )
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


def together_words(reading: FilmReading) -> str:
    return "Together, the findings fit heart failure or fluid overload best." if failure_pattern(reading) else ""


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


def _under_an_alert(found: Observation, reading: FilmReading) -> bool:
    """A white side's conclusion already offers consolidation and collapse."""
    white = any(alert.kind == "white_hemithorax" and found.side in (alert.side, None) for alert in reading.gross)
    return any(alert.suggests(found.finding) for alert in reading.gross) or (white and is_airspace(found))


def _going_with(first: Observation, left: list[Observation], reading: FilmReading) -> list[Observation]:
    """The findings that make one problem with the first."""
    if first in (failure := failure_pattern(reading)):
        own_fluid = any(found.finding == "effusion" and found not in failure for found in left)
        shadows = [o for o in left if (is_airspace(o) or o.finding == "atelectasis") and not own_fluid]
        return [*(found for found in failure if found in left), *shadows]
    beside = [
        o for o in left if o.side == first.side or "bilateral" in (o.side, first.side) or not (o.side and first.side)
    ]
    if first.finding == "pneumothorax":
        return [first, *(o for o in beside if o.finding in ("effusion", "atelectasis") and o.side == first.side)]
    basal = [found for found in beside if is_airspace(found) or found.finding in ("effusion", "atelectasis")]
    if first in basal:
        return sorted(basal, key=lambda found: (found.finding != "effusion", not is_airspace(found)))
    return [first]


def _conclusion(reading: FilmReading, heart: HeartSize, group: list[Observation]) -> str:
    first, *others = group
    finding, words = finding_of(first.finding), _words(reading, heart, first)
    if first.finding == "pneumothorax":
        beside = {"effusion": "pleural fluid (a hydropneumothorax)", "atelectasis": "atelectasis"}
        with_it = f" with {listed(beside[other.finding] for other in others)}" if others else ""
        return f"{words}{with_it}{_drain_words(first, reading)}"
    if first in (failure := failure_pattern(reading)):
        rest = listed(_words(reading, heart, other) for other in others if other in failure)
        words += f"{f' with {rest}' if rest else ''}, in keeping with heart failure or fluid overload"
        if airspace := next(filter(is_airspace, others), None):
            return f"{words}; the {finding_words(reading, airspace)} may be oedema or added infection"
        return words
    if first.finding == "edema" and has_lumps(reading):
        return f"{words}, which beside the rounded opacities may be lymphangitic spread"
    if finding.of_heart:
        if heart.state != "present":
            return "borderline heart size"
        if heart.magnified and not heart.beyond_magnification:
            return "the heart looks enlarged, but the technique may account for it"
        return f"{words}{', without pulmonary oedema' if reading.of('edema').state == 'absent' else ''}"
    if first.finding == "effusion":
        return _effusion(first, others, reading)
    if is_airspace(first):
        loss = (" with some volume loss" if others[0].side == first.side else ", and atelectasis") if others else ""
        rival = "tumour" if has_lumps(reading) else "oedema" if failure_pattern(reading) else ""
        means = (
            f"which may be infection or {rival}"
            if rival
            else "in keeping with infection in the right clinical setting"
        )
        return f"{words}{loss}, {means}"
    if first.finding == "atelectasis" and first.size in ("moderate", "large"):
        return f"{words}: if it persists, an obstructed bronchus needs excluding"
    return words + _MEANS.get(first.finding, "")


def _words(reading: FilmReading, heart: HeartSize, found: Observation) -> str:
    """A heart that the ratio confirms isn't only suspected."""
    confirmed = finding_of(found.finding).of_heart and heart.state == "present"
    return clinical_name(found.finding) if confirmed else sized_words(reading, found)


def _effusion(found: Observation, others: list[Observation], reading: FilmReading) -> str:
    airspace = any(map(is_airspace, others))
    if has_lumps(reading):
        cause = "which may be malignant"
    elif airspace:
        cause = "which may be parapneumonic"
    elif found.side == "bilateral" and found.size != "large":
        cause = "most often from heart failure or fluid overload"
    else:
        cause = "of uncertain cause: infection and malignancy need excluding"
    beside = "collapse or consolidation" if len(others) > 1 else "consolidation" if airspace else "atelectasis"
    words = f"{sized_words(reading, found)}{f' with adjacent {beside}' if others and ':' in cause else ''}, {cause}"
    words += f", with adjacent {beside}" if others and ":" not in cause else ""
    return f"{words}; a chest drain is present" if drained(found, reading) else words


def _drain_words(found: Observation, reading: FilmReading) -> str:
    if drained(found, reading):
        return "; a chest drain is present"
    drains = (device for device in reading.devices if device.kind == "chest_drain" and device.call != "absent")
    opposite = any(drain.side and found.side and drain.side != found.side for drain in drains)
    return "; the drain seems to be on the other side, so check both sides on the film" if opposite else ""


def _round_shadows(lumps: Lumps) -> str:
    if lumps.several:
        return f"{lumps.words}, suspicious for metastatic disease"
    size = f", about {lumps.largest.mm:.0f} mm" if lumps.largest and lumps.largest.mm else ""
    means = "suspicious for malignancy until shown otherwise" if lumps.name == "mass" else "which is indeterminate"
    return f"{lumps.words}{size}, {means}"
