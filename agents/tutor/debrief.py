"""What a finished case teaches."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.tutor.tutor import Attempt
from tools.cases.case import Case
from tools.cases.key import KeyBox, Sighting
from tools.cases.readings import radiologists_on, was_asked_about
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.lesson import edit_for_learner
from tools.film.geometry import Box
from tools.findings.vocabulary import name_of, same_family
from tools.gaze.metrics import kind_of_miss
from tools.reporting.wording import names
from tools.services import Services
from tools.teaching.marking.facts import CaseFacts
from tools.teaching.marking.feedback import lesion_words, ratio_words, wrong_box_words
from tools.teaching.marking.lesions import lesions_of
from tools.teaching.notes import TeachingNote, contrast, review_areas, teaching_notes
from tools.teaching.schema import LesionProgress
from tools.text.prose import capitalised
from tools.vision.study import Study

MOST_NAMES = 2
MOST_BOXES = 4
LABELLERS = {"radiologist": "labelled by a radiologist", "model": "model-labelled", "educator": "added by an educator"}
MISSES = {
    "search": "You never looked at it: an error of search.",
    "recognition": "You passed over it briefly: an error of recognition.",
    "decision": "You looked at it for some time and let it go: an error of decision.",
}
# The regions of the anatomy that a review area's name speaks of.
_REGIONS = {"apices": "apex", "hila": "hilum", "angle": "costophrenic angle", "heart": "heart"}


@dataclass(frozen=True)
class Lesson:
    title: str
    sites: list[KeyBox]  # those that have a name of their own
    on_this_film: list[str]
    notes: dict[str, TeachingNote]  # by name: a key may give one shadow two
    contrast: str
    remarks: list[str]


@dataclass(frozen=True)
class ReviewArea:
    name: str
    check: str
    boxes: list[Box]  # where it is on this film, if the anatomy says

    @property
    def corners(self) -> list[list[float]]:
        return [box.as_list() for box in self.boxes]


def lessons(attempt: Attempt, facts: CaseFacts) -> list[Lesson]:
    """Empty until the case is over."""
    if not attempt.state.outcome:
        return []
    taught = []
    for lesion, known, measured in zip(lesions_of(attempt.case), attempt.state.lesions, facts.lesions, strict=True):
        case = attempt.case
        # A case that is described needs no sentences about its boxes.
        measures = [] if case.description and not lesion.is_heart else lesion_words(lesion, measured, case, facts)
        taught.append(
            Lesson(
                title=capitalised(names(lesion.names, "or")),
                sites=list({entry.name: entry for entry in reversed(lesion.entries) if entry.name}.values())[::-1],
                on_this_film=[*measures, *filter(None, [_how_many_saw(case, lesion.names)])],
                notes={name_of(name): teaching_notes()[name] for name in lesion.names},
                contrast=(contrast(*lesion.names[:2]) or "") if len(lesion.names) > 1 else "",
                remarks=_on_the_search(attempt, known),
            )
        )
    return taught


def mistakes(attempt: Attempt, facts: CaseFacts) -> list[str]:
    """What the learner's own wrong boxes and wrong names teach. Empty until the case is over."""
    case, state = attempt.case, attempt.state
    if not state.outcome:
        return []
    passed = [corners for known in state.lesions for corners in known.boxes]
    extra = [corners for corners in state.boxes if corners not in passed and corners not in state.wrong_boxes]
    extra = [corners for corners in extra if not any(Box(*corners).overlap(entry.box) for entry in case.key)]
    taught = [_what_was_boxed(Box(*corners), case, facts) for corners in (*state.wrong_boxes, *extra[:MOST_BOXES])]
    keyed = (*case.findings, *case.accepted)
    for said in [name for name in state.ever_stated if not any(same_family(name, own) for own in keyed)][:MOST_NAMES]:
        if difference := next(filter(None, (contrast(finding, said) for finding in case.findings)), None):
            taught.append(f"You thought of {name_of(said)}. {difference}")
    return list(dict.fromkeys(filter(None, taught)))


def review(attempt: Attempt, facts: CaseFacts) -> list[ReviewArea]:
    """The walk through a normal film. Empty for any other, and until the case is over."""
    if not (attempt.state.outcome and attempt.case.normal):
        return []
    areas = []
    for name, check in review_areas():
        regions = [region for word, region in _REGIONS.items() if word in name.lower()]
        boxes = [box for region, box in facts.regions.items() if region.endswith(tuple(regions))]
        areas.append(ReviewArea(capitalised(name), check, boxes))
    if ratio := ratio_words(attempt.case, facts):
        areas.append(ReviewArea("Heart size", ratio, [facts.regions["heart"]]))
    return areas


def radiologists_verdict(case: Case) -> str:
    reads = radiologists_on(case)
    passed = sum(not read.abnormal for read in reads)
    return f"{passed} of the {len(reads)} radiologists who read this film called it normal." if reads else ""


def seen_by_radiologists(case: Case) -> dict[Sighting, str]:
    """Of the accepted findings that any of them named. They gave no places, so not of one that is keyed elsewhere."""
    reads = radiologists_on(case)
    return {
        each: _how_many_saw(case, [each.id])
        for each in case.whole_key.of_kind("finding")
        if any(read.saw(each.id) for read in reads) and not any(same_family(each.id, own) for own in case.findings)
    }


def film_without_finding(services: Services, case: Case) -> Candidate | None:
    """AURA's edit of the first lesion that has one fit to show."""
    study = Study(services.cases.film(case), services.models)
    edits = (edit_for_learner(study, lesion.names[0], lesion.boxes) for lesion in lesions_of(case))
    return next(filter(None, edits), None)


def _how_many_saw(case: Case, findings: Sequence[str]) -> str:
    """Empty of a finding that they weren't asked about."""
    reads = radiologists_on(case)
    if not (reads and any(map(was_asked_about, findings))):
        return ""
    saw = sum(any(map(read.saw, findings)) for read in reads)
    return f"{saw or 'None'} of the {len(reads)} radiologists who read this film reported it."


def _what_was_boxed(box: Box, case: Case, facts: CaseFacts) -> str:
    match case.whole_key.at(box):
        case [Sighting(kind="finding") as thing, *_]:
            return f"Your box was on {thing.words}. It is fair to report, but isn't what this case asks for."
        case [Sighting() as thing, *_]:
            return f"Your box was on {thing.words}."
        case [KeyBox() as site, *_] if site.name:
            return f"Your box took in some of {site.name}, but was too far from its size or its place to count."
    return " ".join(wrong_box_words(box, case, facts))


def _on_the_search(attempt: Attempt, known: LesionProgress) -> list[str]:
    remarks = [] if known.iou is None else [f"Your box and the key's overlap by {known.iou:.0%}."]
    never_found = known.iou is None and not known.named_as
    if known.dwell_ms is not None and (never_found or known.overlooked):
        remarks.append(MISSES[kind_of_miss(known.dwell_ms)])
        if any(submission.pointer for submission, _ in attempt.turns):
            remarks.append("That is judged from your pointer, with limits that come from eye trackers.")
    return remarks
