"""What a finished case teaches."""

from dataclasses import dataclass

from agents.tutor.tutor import Attempt
from tools.cases.case import Case
from tools.counterfactual.lesson import edit_for_learner
from tools.counterfactual.search import Candidate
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
        taught.append(
            Lesson(
                title=capitalised(names(lesion.names, "or")),
                on_this_film=lesion_words(lesion, measured, attempt.case, facts),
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
    taught = [" ".join(wrong_box_words(Box(*corners), case, facts)) for corners in state.wrong_boxes]
    keyed = (*case.findings, *case.unboxed)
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


def film_without_finding(services: Services, case: Case) -> Candidate | None:
    """AURA's edit of the first lesion that has one fit to show."""
    study = Study(services.cases.film(case), services.models)
    edits = (edit_for_learner(study, lesion.names[0], lesion.boxes) for lesion in lesions_of(case))
    return next(filter(None, edits), None)


def _on_the_search(attempt: Attempt, known: LesionProgress) -> list[str]:
    remarks = [] if known.iou is None else [f"Your box overlaps the key's with IoU {known.iou:.2f}."]
    never_found = known.iou is None and not known.named_as
    if known.dwell_ms is not None and (never_found or known.overlooked):
        remarks.append(MISSES[kind_of_miss(known.dwell_ms)])
        if any(submission.pointer for submission, _ in attempt.turns):
            remarks.append("That is judged from your pointer, with limits that come from eye trackers.")
    return remarks
