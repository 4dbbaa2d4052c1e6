"""What a finished case teaches."""

from dataclasses import dataclass

from agents.tutor.tutor import Attempt
from tools.cases.case import Case
from tools.counterfactual.search import Candidate, Search
from tools.errors import InputError
from tools.gaze.metrics import kind_of_miss
from tools.services import Services
from tools.teaching.lesions import lesions_of
from tools.teaching.notes import TeachingNote, teaching_notes
from tools.vision.study import Study
from tools.vision.wording import capitalised, names

MISSES = {
    "search": "You never looked at it: an error of search.",
    "recognition": "You passed over it briefly: an error of recognition.",
    "decision": "You looked at it for some time and let it go: an error of decision.",
}


@dataclass(frozen=True)
class Lesson:
    title: str
    note: TeachingNote
    remarks: list[str]


def lessons(attempt: Attempt) -> list[Lesson]:
    """Empty until the case is over."""
    if not attempt.state.outcome:
        return []
    taught = []
    for lesion, known in zip(lesions_of(attempt.case), attempt.state.lesions, strict=True):
        remarks = [f"Your box overlaps the key's with IoU {known.iou:.2f}."] if known.iou is not None else []
        if known.dwell_ms is not None and (known.iou is None or attempt.state.gate_misses):
            remarks.append(MISSES[kind_of_miss(known.dwell_ms)])
            if any(submission.pointer for submission, _ in attempt.turns):
                remarks.append("That is judged from your pointer, with limits that come from eye trackers.")
        taught.append(
            Lesson(
                capitalised(names(lesion.names, "or")), teaching_notes()[known.named_as or lesion.names[0]], remarks
            )
        )
    return taught


def film_without_finding(services: Services, case: Case) -> Candidate | None:
    """AURA's edit of the first lesion that has a good one: it flips the classifier, and the judge doesn't object."""
    study = Study(services.cases.film(case), services.models)
    for lesion in lesions_of(case):
        try:
            winner = Search(study, "remove", lesion.names[0], lesion.boxes).run()
        except InputError:
            continue
        if (
            winner
            and winner.shift.after < min(0.5, winner.shift.before)
            and lesion.names[0] not in winner.study.judge().called("present")
        ):
            return winner
    return None
