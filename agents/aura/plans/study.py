"""How the film was taken, and what has changed since the prior."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from agents.aura.answer import Verdict, joint_state, led_by, paragraph, verdict_of
from agents.aura.measuring_tools import MeasuringTools
from agents.aura.plans.inquiry import Inquiry, Plan, Steps
from agents.aura.plans.presence import film_in_brief, presence
from agents.aura.study_tools import StudyTools
from tools.findings.observation import State
from tools.reporting.causes import HOW_TO_TELL
from tools.reporting.heart import HeartSize
from tools.reporting.names import clinical_name
from tools.reporting.study_wording import technique_line
from tools.reporting.wording import Line, finding_line, names, summary_line
from tools.text.prose import listed
from tools.text.questions.request import Aspect, Part
from tools.vision.quality import Quality

# A finding that is new is worse too, and one that has resolved is better.
_INCLUDES = {"worse": ("worse", "new"), "better": ("better", "resolved")}
_OF_A_SIZE = re.compile(r"grow|grew|bigger|larger|smaller|shr[iua]nk|size|how long|have it|there", re.IGNORECASE)
_ALL_OF_IT = re.compile(r"\b(?:any|all|which|some) of\b|\boverall\b", re.IGNORECASE)
_OF_THOSE = re.compile(r"\b(?:those|these|them)\b", re.IGNORECASE)
_OLD_OR_NEW = re.compile(r"(?:old|chronic) or (?:new|acute)|(?:new|acute) or (?:old|chronic|was)", re.IGNORECASE)
_MOST = re.compile(r"\b(?:most|biggest|main)\b", re.IGNORECASE)
_OVERALL = {"mixed": ("better", "worse"), "partly better": ("better",)} | {
    name: (name,) for name in ("better", "worse", "unchanged", "unsure")
}
_ON_THE_PRIOR: dict[State, str] = {
    "present": "The {} was there on the prior.",
    "uncertain": "The {} may have been there on the prior.",
    "absent": "I don't find the {} on the prior.",
    "not assessed": "I can't tell whether the {} was on the prior.",
}
_UNMEASURED: dict[Aspect, str] = {
    "posture": "I can't tell whether the patient was erect or supine: look for the radiographer's label.",
    "modality": "This is a plain frontal chest X-ray.",
    "rotation": "I measure tilt on the film only. For a turned patient, compare the clavicles with the spine.",
}


def change(part: Part, inquiry: Inquiry) -> Plan:
    findings = yield from _compared(part, inquiry)
    results = []
    for finding in findings or ("",):
        named = {"finding": finding} if finding else {}
        compared = yield from inquiry.once("Compare with the prior.", StudyTools.compare_with_prior, **named)
        if compared.changes is None:
            if not findings:
                return [*compared.paragraphs, *(yield from film_in_brief(inquiry))]
            now = yield from presence(replace(part, findings=findings, form="open"), inquiry)
            return [*compared.paragraphs, *now]
        results.append(compared)
    lines: list[Line | str] = [line for each in results for line in each.paragraphs[0].lines]
    changes = {name: change for each in results for name, change in (each.changes or {}).items()}
    before = {name: state for each in results for name, state in each.before.items()}
    if part.change == "old" or (findings and (part.change == "new" or _OLD_OR_NEW.search(part.text))):
        lines[:0] = [_ON_THE_PRIOR[state].format(clinical_name(name)) for name, state in before.items()]
    elif part.change == "new" or _MOST.search(part.text):
        lines.insert(0, _new_words(changes, before) if part.change == "new" else _most_words(changes))
    if not (part.closed and all(each.comparable for each in results)):
        return [paragraph(*lines)]
    if part.change in ("new", "old"):
        return [led_by(_is_new(changes, before, asks_old=part.change == "old"), *lines)]
    moves = changes.values() if findings or part.change == "resolved" else _OVERALL[results[0].overall]
    return [led_by(_has_changed(part, moves) if changes or part.change in (None, "unchanged") else None, *lines)]


def _new_words(changes: Mapping[str, str], before: Mapping[str, State]) -> str:
    if new := [name for name in changes if changes[name] == "new"]:
        return f"The {names(new)} {'is' if len(new) == 1 else 'are'} new."
    doubts = [
        name
        for name in changes
        if before[name] == "absent" or (before[name] == "uncertain" and changes[name] == "unsure")
    ]
    return f"The {names(doubts)} may be new." if doubts else "I find nothing new."


def _most_words(changes: Mapping[str, str]) -> str:
    moved = [name for name in changes if changes[name] not in ("unchanged", "unsure")]
    return f"The clearest change is in the {names(moved[:2])}." if moved else "Nothing has clearly changed."


def _compared(part: Part, inquiry: Inquiry) -> Steps[tuple[str, ...]]:
    """The findings that a part asks to compare. It is empty where the whole film is meant."""
    if part.findings and not part.refers_back:
        return part.findings
    if part.regions == ("heart",):
        return ("cardiomegaly",)
    if part.of_all_shown or _OF_THOSE.search(part.text) or _OLD_OR_NEW.search(part.text):
        return tuple(found.finding for found in (yield from inquiry.read()).present)
    if _ALL_OF_IT.search(part.text) or not (part.refers_back or part.change == "old" or _OF_A_SIZE.match(part.text)):
        return ()
    shown = tuple(found.finding for found in (yield from inquiry.subjects(part)) if found.asserted)
    if not shown and part.refers_back and inquiry.focus and part.change in ("old", "resolved"):
        return (inquiry.focus,)  # "No effusion? Did he have one before?"
    # "Is it bigger?" is of a finding, and "how different is it?" of the film.
    return (
        shown
        if part.change in ("new", "old", "resolved")
        or (part.change and shown[:1] == (inquiry.focus,))
        or _OF_A_SIZE.search(part.text)
        else ()
    )


def _is_new(changes: Mapping[str, str], before: Mapping[str, State], asks_old: bool) -> Verdict | None:
    """Of several findings, "is anything new?" has an answer, and "were they there before?" may not."""
    states: set[State] = {
        "absent" if before[name] == "present" else "present" if change == "new" else "uncertain"
        for name, change in changes.items()
    }
    if asks_old and len(states) != 1:
        return None
    return verdict_of(joint_state(states), asks_old)


def _has_changed(part: Part, changes: Collection[str]) -> Verdict:
    differences = {change for change in changes if change not in ("unchanged", "unsure")}
    if part.change in (None, "unchanged"):
        if not differences and "unsure" in changes:
            return "uncertain"
        return "yes" if bool(differences) == (part.change is None) else "no"
    agreeing = differences & set(_INCLUDES.get(str(part.change), (part.change,)))
    if agreeing:
        return "yes" if agreeing == differences else "uncertain"
    return "uncertain" if "unsure" in changes else "no"


def mimic(part: Part, inquiry: Inquiry) -> Plan:
    """Answers "is it just projection?". It gives no yes or no, as the doubt may be put either way round."""
    reading = yield from inquiry.read()
    subjects = [found for found in (yield from inquiry.subjects(part)) if found.asserted]
    technical = part.mimic in ("projection", "inspiration", "rotation")
    heart = reading.of("cardiomegaly")
    named_other = part.findings and not part.refers_back and heart.finding not in part.findings
    if technical and not named_other and (heart.asserted or not subjects):
        return (yield from _heart_or_technique(inquiry))
    lines: list[Line | str] = [finding_line(reading, found) for found in subjects[:1]] or [summary_line(reading)]
    for found in subjects[:1]:
        yield from inquiry.mark(found)
        lines.append("I can't tell it from a mimic myself, so treat it as real until you have checked.")
    if technical:
        lines.append(technique_line(reading.quality))
    return [paragraph(*lines, HOW_TO_TELL[part.mimic or "overlap"])]


def _heart_or_technique(inquiry: Inquiry) -> Plan:
    quality = (yield from inquiry.once("Check how the film was taken.", StudyTools.film_quality)).quality
    measured = yield from inquiry.once("Measure the heart against the chest.", MeasuringTools.measure, target="ctr")
    heart = HeartSize((yield from inquiry.read()).of("cardiomegaly"), measured.ratio, quality)
    if heart.state == "absent":
        lead = "There is no enlargement to explain."
    elif heart.magnified:
        lead = (
            "Technique adds to it, but is unlikely to be all of it." if heart.beyond_magnification else "It could be."
        )
    else:
        lead = "Technique doesn't explain it." if quality.projection else "It could be, if this is an AP film."
    settle = (
        "A PA film in full inspiration, or an echocardiogram, settles it."
        if heart.state != "absent" and (heart.magnified or not quality.projection)
        else ""
    )
    return [paragraph(lead, heart.words, f"The film: {technique_line(quality)}", settle)]


def quality(part: Part, inquiry: Inquiry) -> Plan:
    measured = yield from inquiry.once("Check how the film was taken.", StudyTools.film_quality)
    found = measured.quality
    aspects = part.aspects or (("view",) if part.views else ())
    notes = [_UNMEASURED[aspect] for aspect in aspects if aspect in _UNMEASURED]
    verdict: Verdict | None = None
    if part.closed and part.views:
        verdict = _is_view(part, found.projection and found.projection.lower())
    elif part.closed and aspects:  # whether a film will do as a whole depends on what it is wanted for
        verdict = verdict_of(joint_state(_fault(aspect, found) for aspect in aspects), part.asks_normal)
    if aspects and set(aspects) <= {"posture", "modality"}:
        return [paragraph(*notes), *measured.paragraphs]
    return [led_by(verdict, *_in_respect_of(aspects, found), *notes, measured.summary)]


def _in_respect_of(aspects: tuple[Aspect, ...], quality: Quality) -> list[str]:
    """Leads with what was asked, before all that was measured."""
    if not _lungs_found(quality) and (not aspects or "coverage" in aspects):
        return ["I can't outline both lungs, so check the film's quality yourself."]
    if not aspects:
        faulty = any(_fault(aspect, quality) == "present" for aspect in ("inspiration", "exposure", "coverage"))
        return ["The film can be read, within the limits below." if faulty else "The film is adequate to read."]
    cut_off = (
        f"The {listed(quality.cut_off)} seems cut off." if quality.cut_off else "Both apices and angles are on it."
    )
    words: dict[Aspect, str] = {
        "view": f"I take it to be {quality.projection}." if quality.projection else "I can't tell AP from PA here.",
        "inspiration": f"The inspiration is {quality.inspiration or 'not measurable'}.",
        "coverage": cut_off,
    }
    return [words.get(aspect, "") for aspect in aspects]


def orientation(inquiry: Inquiry) -> Plan:
    """Gives no yes or no: "is it the right way round?" and "is it flipped?" would need opposite ones."""
    if (yield from inquiry.read()).sides_known:
        return [paragraph("I take the film to be the right way round. I don't read its side marker, so check that.")]
    return [paragraph("The film alone can't tell a mirrored picture from dextrocardia: its side marker does.")]


def white_out(inquiry: Inquiry) -> Plan:
    """The alert, which opens the answer, gives the side. Its silence is no denial."""
    alerted = any(alert.kind == "white_hemithorax" for alert in (yield from inquiry.read()).gross)
    lead = "" if alerted else "My check for a wholly white side raises no alert, though it can miss one."
    return [paragraph(lead), *(yield from film_in_brief(inquiry))]


def _is_view(part: Part, projection: str | None) -> Verdict:
    if {"frontal", projection} & set(part.views):
        return "yes"
    return "no" if projection or part.views == ("lateral",) else "uncertain"


def _fault(aspect: str, quality: Quality) -> State:
    """Whether the film falls short in one respect."""
    if aspect == "rotation":  # a film that is straight may still be of a turned patient
        return "present" if quality.rotated else "not assessed"
    if aspect == "coverage" and _lungs_found(quality):
        return "present" if quality.cut_off else "absent"
    measured = {"inspiration": quality.inspiration, "exposure": quality.exposure}.get(aspect)
    if measured is None:
        return "not assessed"
    return "absent" if measured == "adequate" else "present"


def _lungs_found(quality: Quality) -> bool:
    """Without both lungs neither exposure nor coverage is measured, so an empty `cut_off` says nothing."""
    return quality.exposure is not None
