"""Scores, gains and how each case performed. Each assignment is scored alone, so practice and exams never pool."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import correlation, fmean
from typing import Literal

from tools.cases.library import CaseLibrary
from tools.course.assignments import Assignment, Assignments
from tools.course.class_lists import Member
from tools.course.exams import Paper
from tools.course.roster import Roster
from tools.course.scores import Score, Scores
from tools.course.sittings import Sitting, Sittings
from tools.tabular.spreadsheet import as_csv

FEWEST_FOR_DISCRIMINATION = 5  # learners; a correlation of fewer says nothing
CANVAS_POINTS = 100
_CANVAS_TOTAL = re.compile("(?:Current|Final|Override) (?:Score|Points|Grade)")  # it drops a column so named
Status = Literal["not started", "in progress", "finished", "incomplete"]


@dataclass(frozen=True)
class AssignmentResult:
    """One learner's, on one assignment."""

    assignment: Assignment
    member: Member
    status: Status
    case_ids: tuple[str, ...]  # those that count
    work: Mapping[str, Score]  # by case
    arm: str | None = None

    def mark_on(self, case_id: str) -> float:
        """An unanswered case scores nothing."""
        return self.work[case_id].score if case_id in self.work else 0.0

    @property
    def score(self) -> float | None:
        if self.status == "not started":
            return None
        return fmean(map(self.mark_on, self.case_ids)) if self.case_ids else 0.0

    @property
    def reported_score(self) -> float | None:
        """None during an exam, when the unanswered cases would pass for lost marks."""
        return None if self.assignment.exam and not self.is_settled else self.score

    @property
    def overdue(self) -> bool:
        ended = self.assignment.state in ("closed", "released")
        return ended and (self.status == "not started" or (self.status == "incomplete" and not self.assignment.exam))

    @property
    def is_settled(self) -> bool:
        return self.status in ("finished", "incomplete")


@dataclass(frozen=True)
class CaseResult:
    case_id: str
    learners: int
    difficulty: float | None  # the share of marks that were lost: 0 if all were right
    discrimination: float | None  # the correlation between its mark and the marks on the other cases


@dataclass(frozen=True)
class CourseStanding:
    """One learner's, over the course."""

    member: Member
    results: Mapping[int, AssignmentResult]  # by assignment; only those that are for them

    @property
    def gain(self) -> float | None:
        before, after = self._score_of("pre-test"), self._score_of("final")
        return None if before is None or after is None else after - before

    @property
    def overdue(self) -> list[AssignmentResult]:
        return [result for result in self.results.values() if result.overdue]

    @property
    def to_do(self) -> list[AssignmentResult]:
        return [each for each in self.results.values() if each.assignment.state == "open" and not each.is_settled]

    def _score_of(self, stage: str) -> float | None:
        """Where there is a resit, the later exam counts."""
        sat = [each for each in self.results.values() if each.assignment.stage == stage and each.is_settled]
        return sat[-1].score if sat else None


class Results:
    def __init__(
        self, library: CaseLibrary, assignments: Assignments, sittings: Sittings, scores: Scores, roster: Roster
    ) -> None:
        self._library, self._assignments, self._sittings = library, assignments, sittings
        self._scores, self._roster = scores, roster

    def of_assignment(self, assignment: Assignment) -> list[AssignmentResult]:
        """For every learner that it is for, and anyone else who has begun it."""
        return self._of_assignment(assignment, self._roster.members(), self._retired())

    def of_all(self, assignments: Sequence[Assignment]) -> list[tuple[Assignment, list[AssignmentResult]]]:
        roster, retired = self._roster.members(), self._retired()
        return [(each, self._of_assignment(each, roster, retired)) for each in assignments]

    def _of_assignment(
        self, assignment: Assignment, roster: list[Member], retired: set[str]
    ) -> list[AssignmentResult]:
        sittings = self._sittings.of_assignment(assignment)
        members = {name: Member(name) for name in sittings}
        for member in roster:
            if member.name in sittings or (member.role == "learner" and assignment.is_for(set(member.groups))):
                members[member.name] = member
        work = self._scores.of_assignment(assignment)
        return [
            _result(assignment, members[name], sittings.get(name), work[name], retired) for name in sorted(members)
        ]

    def of_learner(self, learner: str) -> list[AssignmentResult]:
        retired = self._retired()
        return [
            _result(
                assignment,
                Member(learner),
                self._sittings.find(assignment, learner),
                self._scores.of_assignment(assignment, learner)[learner],
                retired,
            )
            for assignment in self._assignments.of_learner(learner)
        ]

    def has_work_due(self, learner: str) -> bool:
        return any(each.assignment.state == "open" and not each.is_settled for each in self.of_learner(learner))

    def standings(self) -> list[CourseStanding]:
        """An educator who tries an assignment isn't one of the class."""
        members = {member.name: member for member in self._roster.members() if member.role == "learner"}
        results: dict[str, dict[int, AssignmentResult]] = defaultdict(dict)
        for assignment, own in self.of_all(self._assignments.published()):
            for result in own:
                if result.member.role == "learner":
                    members[result.member.name] = result.member
                    results[result.member.name][assignment.id] = result
        return [CourseStanding(members[name], results[name]) for name in sorted(members)]

    def gradebook_csv(self) -> str:
        """A row for each learner, in percent. A cell is empty until they have begun, or finished an exam."""
        assignments, rows = self._assignments.published(), []
        studies = [assignment for assignment in assignments if assignment.arms]
        for standing in self.standings():
            member, own = standing.member, standing.results
            scores = [own[each.id].reported_score if each.id in own else None for each in assignments]
            arms = [own[each.id].arm if each.id in own else None for each in studies]
            percents = [None if score is None else 100 * score for score in (*scores, standing.gain)]
            rows.append([member.name, member.full_name, ", ".join(member.groups), *percents, *arms])
        marks = [f"{assignment.name} ({assignment.kind})" for assignment in assignments]
        return as_csv(
            ["Username", "Name", "Groups", *marks, "Gain", *(f"{each.name} (arm)" for each in studies)], rows
        )

    def canvas_csv(self) -> str:
        """Settled marks, out of 100, by the rules of Canvas's importer (lib/gradebook_importer.rb in canvas-lms)."""
        assignments = self._assignments.published()
        rows: list[list[object]] = [["Points Possible", "", "", "", "", *[CANVAS_POINTS] * len(assignments)]]
        for standing in self.standings():
            member, own = standing.member, [standing.results.get(each.id) for each in assignments]
            points = [f"{CANVAS_POINTS * (each.score or 0):.2f}" if each and each.is_settled else "" for each in own]
            # Canvas tries its own ID, which Hilum doesn't know, then the student's number, the login and the name.
            number = member.name if member.name.isdecimal() else ""
            rows.append([member.full_name or member.name, "", number, member.name, ", ".join(member.groups), *points])
        # The kind keeps Canvas from taking a name such as "Week (2)" for its assignment number 2.
        titles = [
            _CANVAS_TOTAL.sub(lambda found: found[0].lower(), f"{each.name} ({each.kind})") for each in assignments
        ]
        return as_csv(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *titles], rows)

    def cases_csv(self, assignment: Assignment) -> str:
        rows = [
            [
                each.case_id,
                ", ".join(self._library.get(each.case_id).findings) or "normal",
                each.learners,
                each.difficulty,
                each.discrimination,
            ]
            for each in case_results(assignment, self.of_assignment(assignment))
        ]
        return as_csv(["case", "key", "learners", "difficulty", "discrimination"], rows)

    def _retired(self) -> set[str]:
        return {case.id for case in self._library.everything().values() if case.retired}


def case_results(assignment: Assignment, results: Sequence[AssignmentResult]) -> list[CaseResult]:
    """Among the learners who answered the case: one who never reached it says nothing about it."""
    found = []
    for case_id in assignment.case_ids:
        answered = [each for each in results if case_id in each.work and each.member.role == "learner"]
        pairs = [
            (each.mark_on(case_id), fmean(each.mark_on(other) for other in each.work if other != case_id))
            for each in answered
            if len(each.work) > 1
        ]
        difficulty = 1 - fmean(each.mark_on(case_id) for each in answered) if answered else None
        found.append(CaseResult(case_id, len(answered), difficulty, _discrimination(pairs)))
    return found


def _discrimination(pairs: list[tuple[float, float]]) -> float | None:
    marks, rest = [mark for mark, _ in pairs], [round(others, 9) for _, others in pairs]
    if len(pairs) < FEWEST_FOR_DISCRIMINATION or len(set(marks)) == 1 or len(set(rest)) == 1:
        return None
    return correlation(marks, rest)


def _result(
    assignment: Assignment, member: Member, sitting: Sitting | None, by_case: Mapping[str, Score], retired: set[str]
) -> AssignmentResult:
    # Everyone sits the same exam. Practice skips a case once it is retired.
    counted = tuple(each for each in assignment.case_ids if assignment.exam or each in by_case or each not in retired)
    status: Status = "incomplete"
    if sitting is None:
        status = "not started"
    elif all(each in by_case and by_case[each].finished for each in counted):
        status = "finished"
    elif (assignment.exam and Paper(assignment, sitting, frozenset(by_case)).running) or (
        not assignment.exam and assignment.state == "open"
    ):
        status = "in progress"
    return AssignmentResult(assignment, member, status, counted, by_case, sitting.arm if sitting else None)
