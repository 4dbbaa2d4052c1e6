"""The part of the Teach tab that sets assignments and shows their results."""

from collections import Counter
from dataclasses import replace
from statistics import fmean
from typing import get_args

from tools.course.assignments import Assignment, Stage, read_extra_time
from tools.course.cohort import cohort_csv, standings
from tools.course.results import case_results
from tools.errors import InputError
from tools.services import Services
from tools.store.records import all_records
from tools.teaching.learner.progress import study_csv
from ui.course.board import BoardPage, FormHandler, FormPost
from ui.course.gallery import key_words

LEARNERS_A_PAGE = 25  # of the practice table, which has a row for each learner and finding
ARMS = {
    "full": "The full tutor",
    "control": "Control: right or wrong only",
    "no-gaze": "Without gaze",
    "no-mastery": "Without mastery",
    "no-reasoning": "Without reasoning",
    "no-knowledge": "Without knowledge",
}


class AssignmentPages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.places: dict[str, FormHandler] = {
            "assignments": self.assignments,
            "assignment": self.edit,
            "results": self.results,
            "marks": self.marks,
            "practice": self.practice,
        }
        self.actions: dict[str, FormHandler] = {
            "save assignment": self.save,
            "delete assignment": self.delete,
            "publish": self.publish,
            "release": self.release,
            "erase result": self.erase,
        }

    def assignments(self, _call: FormPost) -> BoardPage:
        course = self._services.course
        rows = course.results.of_all(course.assignments.all())
        values = {
            "rows": rows,
            "has_learners": not rows and any(member.role == "learner" for member in course.roster.members()),
            "has_sets": bool(self._services.case_sets.all()),
            "disputes": course.disputes.unsettled(),
            "unread": course.marks.with_unread_words(),
        }
        return BoardPage("assignments", {"do": "assignments"}, values, live=True)

    def edit(self, call: FormPost) -> BoardPage:
        course = self._services.course
        blank = Assignment("", call.text("set"), ())
        assignment = course.assignments.get(call.number("id")) if call.number("id") else blank
        values = {
            "assignment": assignment,
            "begun": course.assignments.has_begun(assignment),
            "sets": self._services.case_sets.all(),
            "groups": sorted({*course.roster.groups(), *assignment.groups}),
            "arms": ARMS | {arm: arm for arm in assignment.arms if arm not in ARMS},
        }
        return BoardPage("assignment", {"do": "assignment", "id": assignment.id, "set": assignment.set_name}, values)

    def save(self, call: FormPost) -> BoardPage:
        assignments = self._services.course.assignments
        assignment = (
            assignments.get(call.number("id")) if call.number("id") else Assignment("", "", (), owner=call.educator)
        )
        if "set" in call.message:  # the form leaves out what can't change once learners have begun
            assignment = self._with_rules(call, assignment)
        stage: Stage | None = next((each for each in get_args(Stage) if each == call.text("stage")), None)
        assignment = replace(
            assignment,
            name=call.text("name").strip() or assignment.set_name,
            groups=tuple(call.texts("groups")),
            opens_at=call.time("opens"),
            closes_at=call.time("closes"),
            stage=stage if assignment.exam else None,
            minutes=call.number("minutes") if assignment.exam and call.text("minutes") else None,
            extra_minutes=read_extra_time(call.text("extra")) if assignment.exam else {},
            revision=call.number("revision"),
        )
        return self._results(call, assignments.save(assignment))

    def delete(self, call: FormPost) -> BoardPage:
        assignments = self._services.course.assignments
        assignments.remove(assignments.get(call.number("id")))
        return self.assignments(call)

    def publish(self, call: FormPost) -> BoardPage:
        assignments = self._services.course.assignments
        assignments.publish(assignments.get(call.number("id")))
        return self.results(call)

    def release(self, call: FormPost) -> BoardPage:
        assignments = self._services.course.assignments
        assignments.release(assignments.get(call.number("id")))
        return self.results(call)

    def erase(self, call: FormPost) -> BoardPage:
        course = self._services.course
        course.sittings.erase(call.text("learner"), course.assignments.get(call.number("id")))
        return self.results(call)

    def results(self, call: FormPost) -> BoardPage:
        return self._results(call, self._services.course.assignments.get(call.number("id")))

    def marks(self, call: FormPost) -> BoardPage:
        course = self._services.course
        rows = course.results.standings()
        gains = [row.gain for row in rows if row.gain is not None]
        values = {
            "assignments": course.assignments.published(),
            "rows": rows,
            "mean_gain": fmean(gains) if gains else None,
            "gradebook": call.csv("hilum-marks.csv", course.results.gradebook_csv),
            "canvas": call.csv("hilum-canvas.csv", course.results.canvas_csv),
        }
        return BoardPage("marks", {"do": "marks"}, values, live=True)

    def practice(self, call: FormPost) -> BoardPage:
        library, records = self._services.cases, all_records(self._services.database)
        pages = [sorted(records)[start : start + LEARNERS_A_PAGE] for start in range(0, len(records), LEARNERS_A_PAGE)]
        number = min(call.number("page"), max(0, len(pages) - 1))
        rows = standings({name: records[name] for name in pages[number]}, library) if pages else []
        links = {
            "the whole table": call.csv("hilum-class.csv", lambda: cohort_csv(standings(records, library))),
            "study mode's measures": call.csv("hilum-study.csv", lambda: study_csv(records, library)),
        }
        values = {"rows": rows, "links": links, "pages": pages, "number": number}
        return BoardPage("practice", {"do": "practice", "page": number}, values, live=True)

    def _with_rules(self, call: FormPost, assignment: Assignment) -> Assignment:
        if not call.text("set"):
            raise InputError("Choose a set. You make them under Sets.")
        # It has no default, as practice would give an exam's keys away.
        if call.text("kind") not in ("practice", "exam"):
            raise InputError("Choose whether it is practice or an exam.")
        exam = call.text("kind") == "exam"
        # A set may have been deleted since, and the assignment keeps its cases.
        if self._services.case_sets.find(call.text("set")) or call.text("set") != assignment.set_name:
            case_set = self._services.case_sets.get(call.text("set"))
            case_ids = self._services.course.assignments.live_ids(case_set)
            assignment = replace(assignment, set_name=case_set.name, case_ids=case_ids)
        return replace(
            assignment,
            exam=exam,
            draft=assignment.draft or (exam and not assignment.exam),
            report=call.text("answers") == "report",
            gate="paper" if call.text("gate") == "paper" else "default",
            arms=() if exam else tuple(call.texts("arms")),
            released_at=assignment.released_at if exam else None,
        )

    def _results(self, call: FormPost, assignment: Assignment) -> BoardPage:
        course, cases = self._services.course, self._services.cases.everything()
        results = course.results.of_assignment(assignment)
        scores = [each.score or 0.0 for each in results if each.is_settled and each.member.role == "learner"]
        values = {
            "assignment": assignment,
            "results": results,
            "statuses": Counter(result.status for result in results),
            "mean": fmean(scores) if scores else None,
            "cases": [(each, key_words(cases[each.case_id])) for each in case_results(assignment, results)],
            "cases_csv": call.csv("hilum-cases.csv", lambda: course.results.cases_csv(assignment), assignment.id),
            "warnings": course.assignments.warnings(assignment),
            "signed_in": call.caller.signed_in,
        }
        return BoardPage("results", {"do": "results", "id": assignment.id}, values, live=True)
