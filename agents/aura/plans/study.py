"""How the film was taken, and what has changed since the prior."""

from collections.abc import Collection
from dataclasses import replace

from agents.aura.answer import Verdict, joint_state, led_by, paragraph, verdict_of
from agents.aura.plans.inquiry import Inquiry, Plan
from agents.aura.plans.presence import film_in_brief, presence
from agents.aura.study_tools import StudyTools
from tools.findings.observation import State
from tools.reporting.wording import Line
from tools.text.questions.request import Aspect, Part
from tools.vision.quality import Quality

# A finding that is new is worse too, and one that has resolved is better.
_INCLUDES = {"worse": ("worse", "new"), "better": ("better", "resolved")}
_UNMEASURED: dict[Aspect, str] = {
    "posture": "I can't tell whether the patient was erect or supine: look for the radiographer's label.",
    "modality": "This is a plain frontal chest X-ray.",
    "rotation": "I measure tilt on the film only. For a turned patient, compare the clavicles with the spine.",
}


def change(part: Part, inquiry: Inquiry) -> Plan:
    findings = part.findings or ((inquiry.focus,) if inquiry.focus and part.refers_back else ())
    lines: list[Line] = []
    changes: list[str] = []
    comparable = True
    for finding in findings or ("",):
        named = {"finding": finding} if finding else {}
        compared = yield from inquiry.once("Compare with the prior.", StudyTools.compare_with_prior, **named)
        if compared.changes is None:
            if not findings:
                return [*compared.paragraphs, *(yield from film_in_brief(inquiry))]
            now = yield from presence(replace(part, findings=findings, form="open"), inquiry)
            return [*compared.paragraphs, *now]
        lines += compared.paragraphs[0].lines
        changes += compared.changes.values()
        comparable &= compared.comparable
    return [led_by(_has_changed(part, changes) if part.closed and comparable else None, *lines)]


def _has_changed(part: Part, changes: Collection[str]) -> Verdict:
    differences = {change for change in changes if change not in ("unchanged", "unsure")}
    if part.change in (None, "unchanged"):
        if not differences and "unsure" in changes:
            return "uncertain"
        return "yes" if bool(differences) == (part.change is None) else "no"
    agreeing = differences & set(_INCLUDES.get(str(part.change), (part.change,)))
    if agreeing:
        return "yes" if agreeing == differences or part.change == "new" else "uncertain"
    return "uncertain" if "unsure" in changes else "no"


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
    return [led_by(verdict, measured.summary, *notes)]


def orientation(inquiry: Inquiry) -> Plan:
    """Gives no yes or no: "is it the right way round?" and "is it flipped?" would need opposite ones."""
    if (yield from inquiry.read()).sides_known:
        return [paragraph("I take the film to be the right way round. I don't read its side marker, so check that.")]
    return [paragraph("The film alone can't tell a mirrored picture from dextrocardia: its side marker does.")]


def _is_view(part: Part, projection: str | None) -> Verdict:
    if {"frontal", projection} & set(part.views):
        return "yes"
    return "no" if projection or part.views == ("lateral",) else "uncertain"


def _fault(aspect: str, quality: Quality) -> State:
    """Whether the film falls short in one respect."""
    if aspect == "rotation":  # a film that is straight may still be of a turned patient
        return "present" if quality.rotated else "not assessed"
    if aspect == "coverage":
        return "present" if quality.cut_off else "absent"
    measured = {"inspiration": quality.inspiration, "exposure": quality.exposure}.get(aspect)
    if measured is None:
        return "not assessed"
    return "absent" if measured == "adequate" else "present"
