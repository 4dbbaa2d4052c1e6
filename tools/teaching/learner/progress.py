"""A learner's figures. The open case never counts, so none hints at it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, get_args

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.cases.readings import radiologists_on
from tools.store.records import Record
from tools.store.tables import DrillRow
from tools.tabular.spreadsheet import as_csv
from tools.teaching.learner.mastery import P_INIT
from tools.teaching.marking.faults import ErrorKind
from tools.teaching.marking.lesions import lesions_of
from tools.teaching.schema import AttemptState

STUDY_COLUMNS = (
    "learner",
    "arm",
    "cases",
    "final_miou",
    "passed_gate",
    "accuracy_start",
    "accuracy_end",
    "mean_turns",
    "mastery_gain",
)


@dataclass(frozen=True)
class CaseResult:
    attempt_id: str
    case: Case
    state: AttemptState
    seconds: float  # from opening the case to finishing or leaving it

    @property
    def first_try(self) -> bool:
        return self.state.outcome == "solved" and self.state.clean

    @property
    def ious(self) -> list[float]:
        if self.state.options.report:
            return []
        return [known.best_iou if known.iou is None else known.iou for known in self.state.lesions]


def results(record: Record, library: CaseLibrary) -> list[CaseResult]:
    """The cases that were finished, and those that were left after an answer."""
    cases = library.everything()
    counted = []
    for row in record.attempts():
        state = AttemptState(**row.state)
        seconds = (row.completed_at - row.started_at).total_seconds() if row.completed_at else state.moved_on_s
        if seconds is not None and state.options.mode not in ("worked", "exam"):
            counted.append(CaseResult(row.id, state.keyed(cases[row.case_id]), state, seconds))
    return counted


def errors_by_kind(finished: Iterable[CaseResult]) -> dict[str, list[int]]:
    """How many errors of each kind were made on each case, in order. Release 0.1 kept none."""
    marked = [result.state for result in finished if result.state.first_mark]
    return {
        kind: [sum(fault.kind == kind for fault in state.faults) for state in marked] for kind in get_args(ErrorKind)
    }


def first_try_record(finished: Iterable[CaseResult]) -> dict[str, list[bool]]:
    """By finding (sensitivity) and for "normals" (specificity), on real films that were new to the learner."""
    record = defaultdict(list)
    for result in (result for result in finished if result.state.counts_as_first_read):
        if result.case.normal:
            record["normals"].append(result.first_try)
        for lesion, known in zip(lesions_of(result.case), result.state.lesions, strict=True):
            record[lesion.names[0]].append(known.first_try)
    return dict(record)


def beside_radiologists(finished: Iterable[CaseResult]) -> dict[str, tuple[list[bool], list[bool]]]:
    """The learner's first reads and five radiologists' reads of the same films, for sensitivity and specificity.

    Sensitivity counts each keyed finding that most of the five named. Specificity counts each normal film.
    """
    rates: dict[str, tuple[list[bool], list[bool]]] = {"sensitivity": ([], []), "specificity": ([], [])}

    def count(rate: str, right: bool, theirs: list[bool]) -> None:
        if 2 * sum(theirs) > len(theirs):
            rates[rate][0].append(right)
            rates[rate][1].extend(theirs)

    for result in (result for result in finished if result.state.unseen):
        reads = radiologists_on(result.case)
        if result.case.normal:
            count("specificity", result.first_try, [not read.abnormal for read in reads])
        for lesion, known in zip(lesions_of(result.case), result.state.lesions, strict=True):
            count("sensitivity", known.first_try, [any(map(read.saw, lesion.names)) for read in reads])
    return {rate: both for rate, both in rates.items() if both[0]}


def study_csv(records: dict[str, Record], library: CaseLibrary) -> str:
    """The measures of the paper's Tables 2 to 4, a row for each learner and arm."""
    rows = []
    for learner, record in records.items():
        arms = defaultdict(list)
        for result in results(record, library):
            if result.state.options.study:
                arms[result.state.options.study.name].append(result)
        for arm, cases in arms.items():
            measures = (
                [iou for result in cases for iou in result.ious],
                [
                    all(known.iou is not None for known in result.state.lesions)
                    for result in cases
                    if not (result.case.normal or result.state.options.report)
                ],
                [result.first_try for result in cases],
                [result.state.outcome == "solved" for result in cases],
                [result.state.turns for result in cases],
                _gains(record, {result.attempt_id for result in cases}),
            )
            rows.append([learner, arm, len(cases), *(fmean(values) if values else None for values in measures)])
    return as_csv(STUDY_COLUMNS, rows)


def exported(record: Record, library: CaseLibrary | None = None, drills: Sequence[DrillRow] = ()) -> dict[str, Any]:
    """All that is kept about a learner, less the identity and the key of any case that they haven't finished.

    With the library, attempts at a film that is set aside for an exam are left out until its results are released.
    """
    rows = record.attempts()
    if library:
        cases = library.everything()
        shown = {case.id for case in library.unsealed([cases[row.case_id] for row in rows])}
        rows = [row for row in rows if row.case_id in shown]
    observations, disputes = record.observations(), record.disputes()
    attempts = [
        {
            "started_at": f"{row.started_at.isoformat()}Z",
            "options": row.state["options"],
            "outcome": row.state["outcome"],
            "case": {"id": row.case_id, "key": row.state["key"]} if row.completed_at else None,
            "turns": [{"submission": turn.submission, "reply": turn.reply} for turn in record.turns(row.id)],
            "evidence": [
                {"skill": seen.skill, "correct": seen.correct, "mastery": seen.mastery}
                for seen in observations
                if seen.attempt_id == row.id
            ],
            "disputes": [dispute.reason for dispute in disputes if dispute.attempt_id == row.id],
        }
        for row in rows
    ]
    drilled = [
        {"at": f"{row.created_at.isoformat()}Z", "target": row.target, "correct": row.correct} for row in drills
    ]
    return {"format": 1, "attempts": attempts, "drills": drilled}


def _gains(record: Record, attempts: set[str]) -> list[float]:
    """How far each skill moved during these attempts."""
    before: dict[str, float] = {}
    gains: dict[str, float] = defaultdict(float)
    for row in record.observations():
        if row.attempt_id in attempts:
            gains[row.skill] += row.mastery - before.get(row.skill, P_INIT)
        before[row.skill] = row.mastery
    return list(gains.values())
