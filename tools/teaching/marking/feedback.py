"""Puts a Mark, and the facts of a case, into words. All of it gives the answer away."""

from collections.abc import Iterable
from dataclasses import dataclass

from tools.cases.case import Case
from tools.film.geometry import Box
from tools.findings.bundled import Urgency
from tools.findings.vocabulary import finding_of, name_of, urgency_rank, vocabulary
from tools.models.anatomy import CTR_LIMIT
from tools.reporting.wording import names
from tools.teaching.marking.facts import CaseFacts, LesionFacts, facts_from_key
from tools.teaching.marking.faults import NORMAL, Fault
from tools.teaching.marking.lesions import Lesion, lesions_of
from tools.teaching.marking.marks import Mark
from tools.teaching.parsing.appearance import normally_at
from tools.teaching.parsing.urgency import TREATMENTS
from tools.text.prose import capitalised, listed

ACTIONS: dict[Urgency, str] = {
    "emergency": "Tell the team now.",
    "urgent": "The referrer should hear today.",
    "prompt": "It needs a plan for treatment or follow-up.",
    "routine": "It can wait for the written report.",
}
_MISSES = {
    "": "Missed: {}.",
    "denied": "Missed: {}, which you ruled out.",
    "guessed": "Missed: {} was only one of your guesses. Put one first.",
    "ranked lower": "Missed: {} was in your differential, but not first.",
    "only not excluded": "Missed: {}. To say that it can't be excluded is not to report it.",
    "described": "Described but not named: {}.",
    "not boxed": "Missed: the place of the {}. You named it rightly, but your boxes did not cover it.",
    "mistaken": "Missed: {}, which you took for something else.",
    "other kind": "Missed: {}. You named another of its sort.",
}


@dataclass(frozen=True)
class Stretch:
    """A run of the learner's text."""

    text: str
    kind: str = ""  # a fault's kind, "correct", "unread", or nothing
    note: str = ""


def fault_words(fault: Fault) -> str:
    name = name_of(fault.finding) if fault.finding in vocabulary() else fault.finding
    side = "on both sides" if fault.expected == "bilateral" else f"on the patient's {fault.expected}"
    action = ACTIONS[finding_of(fault.finding).urgency]
    match fault.kind:
        case "missed" if fault.reason == "unread":
            return "The film is normal, but words that weren't understood may say otherwise. Remove or rewrite them."
        case "missed" if fault.finding == NORMAL and fault.reason:
            return "The film is normal. A list of what can't be excluded leaves its reader with no answer."
        case "missed" if fault.finding == NORMAL:
            return "Missed: the film is normal, and a report should say so."
        case "missed":
            return _MISSES[fault.reason].format(name)
        case "false" if fault.reason == "box":
            return "False: a box where there is no finding."
        case "false" if fault.reason == "own words":
            return f"False: '{fault.finding}' claims an abnormality, and this film is normal."
        case "side" if fault.reason == "plan":
            return f"Side: your plan is for the wrong side. The {name} is {side}."
        case "unconfirmed" if fault.reason == "other side":
            return f"Unconfirmed: the key has the {name} {side}, and says nothing of the other side."
        case "unconfirmed" if fault.reason == "own words":
            return f"Unconfirmed: '{fault.finding}' is outside what the key records. It isn't scored."
        case "vague" if fault.reason == "contradicted":
            return f"Contradiction: your findings and your impression disagree about the {name}."
        case "vague" if fault.reason == "no report":
            return "That is right, but it is not a report: say what else you checked, and what should happen next."
        case "vague" if fault.reason == "no impression":
            return "End with an impression: it is the part of a report that is read first."
        case "vague" if fault.reason == "no action":
            return f"Say what should happen about the {name}. {action}"
        case "vague" if fault.reason == "too general":
            return f"Be more exact: the key calls it {name}."
        case "urgency" if fault.reason == "too general":
            return f"Urgency: this is a {name}, and to leave that out delays its treatment."
        case "urgency" if fault.reason == "dangerous":
            return f"Dangerous advice: {fault.expected}, with {name}. {TREATMENTS[fault.expected].why}"
        case "false":
            return f"False: this film has no {name}."
        case "side":
            return f"Side: the {name} is {side}."
        case "zone":
            return f"Zone: the key has the {name} in the {fault.expected} zone."
        case "urgency" if fault.reason == "reassured":
            return f"Urgency: the {name} can't be waved away, and that advice is dangerous. {action}"
        case "urgency":
            return f"Urgency: nothing in the key supports {name}, and it would start emergency treatment."
        case "vague" if fault.reason == "described":
            return f"Name it: you gave a sign of {name}, and never concluded."
        case "vague":
            return f"Give the side: the {name} is {side}."
    price = "A long list of such claims costs marks." if fault.cost else "It isn't scored."
    return f"Unconfirmed: {name} isn't in the key, which may be incomplete. {price}"


def mark_lines(mark: Mark) -> list[str]:
    """What was right, then each error, then each remark."""
    right = [f"Found: {names(mark.matched)}."] if mark.matched else []
    return [*right, *map(fault_words, (*mark.errors, *mark.remarks))]


def marked_text(text: str, mark: Mark) -> list[Stretch]:
    """The whole text, cut where it was right or wrong. Where two marks overlap, the graver shows."""
    marks: list[tuple[tuple[int, int], str, str]] = [
        (span, fault.kind, fault_words(fault))
        for fault in (*mark.errors, *mark.remarks)
        for span in (fault.span, *fault.also)
        if span
    ]
    marks += [(span, "unread", "Not understood, so not marked.") for span in mark.unread]
    kept: list[tuple[tuple[int, int], str, str]] = []
    for span, kind, note in (*marks, *((span, "correct", "In the key.") for span in mark.credited)):
        if all(span[1] <= other[0] or other[1] <= span[0] for other, _, _ in kept):
            kept.append((span, kind, note))
    stretches, done = [], 0
    for (start, end), kind, note in sorted(kept):
        stretches += [Stretch(text[done:start]), Stretch(text[start:end], kind, note)]
        done = end
    return [stretch for stretch in (*stretches, Stretch(text[done:])) if stretch.text]


def place_words(known: LesionFacts) -> str:
    """Such as "in the right lower zone". Empty for the heart, and where nothing is known."""
    zones = f"{listed(known.zones)} zone{'s' if len(known.zones) > 1 else ''}"
    if known.side == "bilateral":
        return f"in the {zones}, on both sides" if known.zones else "on both sides"
    if known.side:
        return f"in the {known.side} {zones}" if known.zones else f"on the {known.side}"
    return "near the midline" if known.zones else ""


def size_words(known: LesionFacts) -> str:
    box = "largest box" if known.sites > 1 else "box"
    if known.across_mm:
        return f"The key's {box} is about {known.across_mm:.0f} mm across, with no correction for magnification."
    return ""


def each_with_the(parts: Iterable[str]) -> str:
    return listed(f"the {part}" for part in parts)


def border_words(known: LesionFacts) -> str:
    if known.behind_heart:
        return "It lies over the heart's shadow, where findings hide."
    if not known.borders:
        return ""
    # The ribs have no air beyond them, so they have no silhouette to lose.
    outlines = [border for border in known.borders if border != "chest wall"]
    advice = f" See whether you can still trace {each_with_the(outlines)} there." if outlines else ""
    return f"The key's box reaches {each_with_the(known.borders)}.{advice}"


def wrong_box_words(box: Box, case: Case, facts: CaseFacts) -> list[str]:
    """Where a box that missed lay, and what can mislead there on any film."""
    if any(box.overlap(entry.box) for entry in case.key):
        return ["A box of yours took in part of the key's, but was too far from its size or its place to count."]
    region = facts.region_at(box)
    if region is None:
        return []
    verdict = "this film is normal there" if case.normal or case.fully_keyed else "the key says nothing of it"
    place = region if region.startswith("outside") or "diaphragm" in region else f"over the {region}"
    return [f"You put a box {place}, and {verdict}.", normally_at(region)]


def opposite_words(known: LesionFacts) -> str:
    if known.opposite is None:
        return ""
    other = "left" if known.side == "right" else "right"
    if known.opposite:
        return f"Across from it, on the {other}, the key has {names(known.opposite)}, so that is no guide to normal."
    if not known.complete:
        return f"The key is partial, and doesn't say what is on the {other}, so judge that side for yourself."
    return f"The key has nothing at the same level on the {other}, so compare the two."


def ratio_words(case: Case, facts: CaseFacts) -> str:
    if facts.ctr is None:
        return ""
    limit = f"the limit of {CTR_LIMIT:.2f} holds only on a PA film"
    if case.view == "PA":
        limit = f"the usual limit on a PA film is {CTR_LIMIT:.2f}"
    return f"Hilum measures the cardiothoracic ratio as {facts.ctr:.2f}; {limit}."


def lesion_words(lesion: Lesion, known: LesionFacts, case: Case, facts: CaseFacts) -> list[str]:
    """All that is known of one lesion on this film."""
    if lesion.is_heart:
        return list(filter(None, [ratio_words(case, facts)]))
    place = place_words(known)
    where = f"The key marks {known.sites} of them {place}." if known.sites > 1 else f"It lies {place}."
    parts = [where if place else "", size_words(known), border_words(known), opposite_words(known)]
    return list(filter(None, parts))


def model_report(case: Case, facts: CaseFacts | None = None) -> str:
    """The case's own, or one from its key and the measurements alone, which is silent on whatever nobody keyed."""
    if case.report:
        return case.report.text
    facts = facts or facts_from_key(case)
    opening = f"{case.view} chest film. " if case.view else ""
    if case.normal:
        findings = "The lungs are clear. No pleural effusion or pneumothorax. The heart is not enlarged."
        return f"Findings: {opening}{findings}\nImpression: Normal chest film."
    lesions = sorted(
        zip(lesions_of(case), facts.lesions, strict=True), key=lambda pair: min(map(urgency_rank, pair[0].names))
    )
    described, concluded = [], []
    for lesion, known in lesions:
        name = names(lesion.names, "with")
        details = place_words(known)
        if lesion.is_heart and facts.ctr:
            details = f"with a cardiothoracic ratio of {facts.ctr:.2f}"
        if known.sites > 1:
            details += f", at {known.sites} sites"
        if known.borders:
            details += f", reaching {each_with_the(known.borders)}"
        described.append(capitalised(f"{name} {details}".strip()) + ".")
        concluded.append(capitalised(f"{known.side or ''} {name}".strip()) + ".")
    if also := [finding for finding in case.accepted if finding not in case.findings]:
        described.append(f"Also reported: {names(also)}.")
    action = ACTIONS[finding_of(min(case.findings, key=urgency_rank)).urgency]
    return f"Findings: {opening}{' '.join(described)}\nImpression: {' '.join(concluded)} {action}"
