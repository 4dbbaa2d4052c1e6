"""A film's quality, and its comparison with a prior, in a clinician's words."""

from collections.abc import Iterable
from typing import Literal

from tools.findings.bundled import FINDINGS
from tools.findings.observation import Observation
from tools.reporting.alert_wording import alert_name
from tools.reporting.names import clinical_name
from tools.text.prose import capitalised, listed
from tools.vision.priors.change import Doubt, FilmComparison, FindingChange
from tools.vision.quality import Limit, Quality

SAME_RATIO_WITHIN = 0.03  # a wider gap beside "unchanged" is one of technique, and would only confuse
LIMITS: dict[Limit, str] = {
    "AP": "an AP film",
    "shallow": "a shallow inspiration",
    "over": "an overexposed film",
    "under": "an underexposed film",
    "cut off": "a film with part of a lung cut off",
}
EXPOSURES = {
    "adequate": "exposure adequate",
    "over": "overexposed (dark)",
    "under": "underexposed (pale)",
}
DOUBTS: dict[Doubt, str] = {
    "patients by header": "The headers name two different patients, so no change is given. Check both films.",
    "patients by anatomy": (
        "Their ribs match poorly, as happens with a change of posture or two patients: check the names."
    ),
    "dates reversed": "The prior is dated after the current film, so no change is given a direction. Swap the two.",
    "same image": "The prior and the current film are the same image.",
    "unexplained change": "Against the prior, {zones}, and no finding accounts for it. Compare the films there.",
    "alert": "{alerts}, which my scores can't follow. Compare the films by eye.",
}


def quality_words(quality: Quality) -> str:
    """All that was measured, for a question about quality."""
    parts = ["projection not known"]
    if quality.projection:
        source = "from the header" if quality.projection_from == "header" else "by its look"
        parts = [f"{quality.projection} ({source})"]
    degrees = quality.rotation_degrees
    if degrees is None:
        parts.append("tilt not measurable")
    elif quality.rotated:
        parts.append(f"tilted {abs(degrees):.0f}° {'clockwise' if degrees > 0 else 'anticlockwise'}")
    else:
        parts.append("no tilt")
    parts.append(f"inspiration {quality.inspiration or 'not measurable'}")
    if quality.exposure:
        parts.append(EXPOSURES[quality.exposure])
        parts.append(f"{listed(quality.cut_off)} cut off" if quality.cut_off else "apices and angles included")
    return f"Quality: {'; '.join(parts)}; rotation about the spine not assessed."


def technique_line(quality: Quality) -> str:
    """The sentence that opens a report: the projection, and only what falls short."""
    source = "from the header" if quality.projection_from == "header" else "by its look"
    view = f"{quality.projection} ({source})" if quality.projection else "Frontal film, projection not known"
    faults = [
        "shallow inspiration" if quality.inspiration == "shallow" else "",
        EXPOSURES[quality.exposure] if quality.exposure in ("over", "under") else "",
        "tilted" if quality.rotated else "",
        f"{listed(quality.cut_off)} cut off" if quality.cut_off else "",
    ]
    sound = [name for name in ("inspiration", "exposure") if getattr(quality, name) == "adequate"]
    return f"{'; '.join(filter(None, [view, *faults, f'adequate {listed(sound)}' if sound else '']))}."


def caveat_words(quality: Quality, finding: str) -> str:
    """A phrase such as "unreliable on an AP film", or nothing."""
    limits = quality.limits(finding)
    return f"unreliable on {listed(LIMITS[limit] for limit in limits)}" if limits else ""


def caveat_sentences(quality: Quality, observations: Iterable[Observation]) -> list[str]:
    """Words a caveat for each called finding that the film's quality puts in doubt."""
    caveats = {found.finding: caveat_words(quality, found.finding) for found in observations if found.asserted}
    return [f"A reading of {clinical_name(finding)} is {caveat}." for finding, caveat in caveats.items() if caveat]


def change_words(comparison: FilmComparison, finding: str) -> str:
    name = clinical_name(finding)
    if finding not in comparison.changes:
        return f"{capitalised(name)} isn't assessed, so it isn't compared."
    found = comparison.changes[finding]
    then, now = found.prior, found.current
    if not (then.asserted or now.asserted):
        return f"No {name} detected on either film."
    ratios = comparison.ratios if FINDINGS[finding].of_heart else None
    measured = " (cardiothoracic ratio {:.2f}, now {:.2f})".format(*ratios) if ratios else ""
    if found.change == "unsure":
        return f"{capitalised(name)}: {_doubtful_change(found)}{measured}."
    if found.change == "unchanged" and then.asserted != now.asserted:
        return f"{capitalised(name)}: unchanged, and borderline on both films."
    subject = then if found.change in ("resolved", "better") else now
    steady = ratios and found.change == "unchanged" and abs(ratios[0] - ratios[1]) <= SAME_RATIO_WITHIN
    return f"{capitalised(finding_words(subject))}: {found.change}{measured if steady else ''}."


def comparison_words(comparison: FilmComparison) -> list[str]:
    """Better, worse or the same; any warnings; each finding that either film shows; and how the films were taken."""
    changes = [change_words(comparison, finding) for finding in worth_comparing(comparison)]
    lines = [
        overall_words(comparison),
        *warning_words(comparison),
        *(changes or ["No assessed finding is detected on either film."]),
    ]
    return [*lines, technique] if (technique := technique_words(comparison)) else lines


def worth_comparing(comparison: FilmComparison) -> list[str]:
    """A finding that neither film is sure of is left out, unless there is no other."""
    notable = comparison.notable
    return [name for name, each in notable.items() if "present" in (each.prior.state, each.current.state)] or [
        *notable
    ]


def overall_change(
    comparison: FilmComparison,
) -> Literal["better", "partly better", "worse", "mixed", "unchanged", "unsure"]:
    """Takes the findings together. One that is only possible on both films doesn't decide it."""
    if {"patients by header", "dates reversed"} & set(comparison.warnings):
        return "unsure"
    if "alert" in comparison.warnings:
        then, now = bool(comparison.prior.gross), bool(comparison.current.gross)
        return "unsure" if then == now else "worse" if now else "better"
    changes = {
        each.change for each in comparison.notable.values() if "present" in (each.prior.state, each.current.state)
    }
    worse, better = bool(changes & {"new", "worse"}), bool(changes & {"resolved", "better"})
    main = comparison.changes.get(comparison.current.present[0].finding) if comparison.current.present else None
    if better and not worse and main and main.change != "better":
        return "partly better"
    if worse or better:
        return "mixed" if worse and better else "worse" if worse else "better"
    doubts = any(each.change != "unchanged" for each in comparison.notable.values())
    return "unsure" if doubts or comparison.unexplained else "unchanged"


def overall_words(comparison: FilmComparison) -> str:
    words = {
        "better": "Better than the prior",
        "partly better": "No better than the prior in the main finding, though others have improved",
        "worse": "Worse than the prior",
        "mixed": "Partly better and partly worse than the prior",
        "unchanged": "No change from the prior",
        "unsure": "No definite change from the prior, though I can't exclude one",
    }[overall := overall_change(comparison)]
    if overall == "partly better" and not comparison.changes[comparison.current.present[0].finding].prior.asserted:
        words = "Possibly worse than the prior, as the main finding may be new, though others have improved"
    if overall == "unsure" and comparison.warnings:
        return "I can't say whether it is better or worse than the prior."
    return f"{words}{', if both films are of one patient' if 'patients by anatomy' in comparison.warnings else ''}."


def warning_words(comparison: FilmComparison) -> list[str]:
    zones = listed(f"the {zone} is {shade}" for zone, shade in comparison.unexplained.items())
    films = {"the prior": comparison.prior.alerts, "the current film": comparison.current.alerts}
    alerts = listed(f"{film} has an alert ({listed(map(alert_name, own))})" for film, own in films.items() if own)
    return [DOUBTS[doubt].format(zones=zones, alerts=capitalised(alerts)) for doubt in comparison.warnings]


def technique_words(comparison: FilmComparison) -> str:
    if comparison.differences in ((), ("position",)):  # no two films lie alike
        return ""
    views = f"projection ({comparison.prior.quality.projection}, now {comparison.current.quality.projection})"
    named = [views if kind == "projection" else kind for kind in comparison.differences]
    return f"The films differ in {listed(named)}, which isn't disease."


def interval_words(days: float | None) -> str:
    """Such as "3 days earlier". Nothing where the dates aren't known."""
    if days is None:
        return ""
    for unit, unit_days in (("years", 365.25), ("months", 30.44), ("days", 1), ("hours", 1 / 24)):
        if abs(days) >= 2 * unit_days:
            return f"{abs(days) / unit_days:.0f} {unit} {'earlier' if days > 0 else 'later'}"
    return "of the same day"


def finding_words(observation: Observation) -> str:
    hedge = "possible" if observation.state == "uncertain" else ""
    name, side = clinical_name(observation.finding), observation.side
    if side and FINDINGS[observation.finding].organ == "lungs":
        return f"{hedge} {name} in {'both lungs' if side == 'bilateral' else f'the {side} lung'}".lstrip()
    return " ".join(filter(None, [hedge, side, name]))


def _doubtful_change(found: FindingChange) -> str:
    def seen(observation: Observation) -> str:
        state = {"present": "seen", "uncertain": "possible"}.get(observation.state, "not found")
        if not observation.side or found.prior.side == found.current.side:
            return state
        return f"{state} on {'both sides' if observation.side == 'bilateral' else f'the {observation.side}'}"

    then, now = seen(found.prior), seen(found.current)
    both = f"{now} on both films" if then == now else f"{then} on the prior and {now} now"
    if found.prior.asserted == found.current.asserted:
        return f"{both}, and I am unsure whether it has changed"
    return f"{both}, so it may {'be new' if found.current.asserted else 'have resolved'}, though I am unsure"
