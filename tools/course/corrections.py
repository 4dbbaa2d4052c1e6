"""Marks answers again when a key or a finding is corrected, in the transaction that saves the correction."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from sqlalchemy import select
from sqlalchemy.orm import Session

from tools.cases.case import Case, marks_differently
from tools.cases.custom_findings import Remarking
from tools.cases.library import CaseLibrary, Version
from tools.course.marks import Marks, Work, first_answer, submissions_of, work_on
from tools.findings.bundled import Finding
from tools.store.database import Database
from tools.store.tables import AssignmentRow, AttemptRow, ExamAnswerRow, MarkRow, TurnRow
from tools.teaching.marking.lesions import lesions_of
from tools.teaching.marking.marks import MarkedAnswer
from tools.teaching.schema import HINTED_SHARE, AttemptState, GatePreset, LesionProgress, Submission


@dataclass(frozen=True)
class _Given:
    """What a learner gave as their first answer, and under which rules."""

    report: bool
    gate: GatePreset
    submission: Submission | None
    reading: MarkedAnswer | None  # None if a release that kept no readings marked it
    share: float = 1.0  # of the score, where a hint came first
    state: AttemptState | None = None  # of practice


class Corrections:
    def __init__(self, database: Database, library: CaseLibrary, marks: Marks) -> None:
        self._database, self._library, self._marks = database, library, marks

    def of_key(self, before: Case, case: Case) -> Remarking:
        """The marking is done now, so that the transaction has only to catch up with what arrives meanwhile."""
        if not marks_differently(before, case):
            return lambda _: 0
        versions = [version for version in reversed(self._library.versions(case.id)) if not version.refused]
        marked: dict[tuple[str, int], MarkRow | None] = {}

        def new_marks(session: Session) -> list[tuple[Work, MarkRow | None]]:
            works = [work for work in work_on(session, [case.id]) if work.marks]
            for work in works:
                if (work.reference, len(work.marks)) not in marked:
                    given, first = _given(session, work), _as_first_marked(work, versions, before)
                    marked[work.reference, len(work.marks)] = (
                        self._against(case, first, work, given) if given else None
                    )
            return [(work, marked[work.reference, len(work.marks)]) for work in works]

        def save(session: Session) -> int:
            _rekey_unanswered(session, case)
            return _save(session, new_marks(session), "The case's key was corrected.")

        with self._database.transaction() as session:
            new_marks(session)
        return save

    def of_finding(self, before: Finding | None, after: Finding) -> Remarking:
        """To be called under the old vocabulary, and its result under the new. Only words that the change bears on
        are read again."""
        if before == after:
            return lambda _: 0
        cases, terms = self._library.everything(), {*after.terms, *(before.terms if before else ())}
        keyed = {case.id for case in cases.values() if after.id in (*case.findings, *case.unboxed)}

        def touched(session: Session) -> list[tuple[Work, _Given, Case]]:
            named = _answers_that_name(session, terms)
            works = work_on(session, keyed | set(named.values()))
            works = [work for work in works if work.marks and (work.case_id in keyed or work.reference in named)]
            works = [work for work in works if self._library.films.path(cases[work.case_id].film_sha256).exists()]
            return [(work, given, cases[work.case_id]) for work in works if (given := _given(session, work))]

        with self._database.transaction() as session:
            earlier = {work.reference: self._read(case, given) for work, given, case in touched(session)}

        def new_mark(work: Work, given: _Given, case: Case) -> MarkRow | None:
            was, now = earlier.get(work.reference), self._read(case, given)
            if was and now and was.reading != now.reading:
                return now
            if given.reading:
                return self._from_reading(case, given.reading, given)
            return now if was and now and was.score != now.score else None

        reason = f"The definition of {after.name} was corrected."
        return lambda session: _save(session, [(each[0], new_mark(*each)) for each in touched(session)], reason)

    def _against(self, case: Case, first: Case, work: Work, given: _Given) -> MarkRow | None:
        if given.reading:
            return self._from_reading(case, given.reading, given)
        # Today's reading may differ from that day's, so the first mark stands unless the correction bears on it.
        was, now = self._read(given.state.keyed(first) if given.state else first, given), self._read(case, given)
        if not (was and now):
            return None
        standing = work.marks[0] if was.score == now.score else now
        return MarkRow(score=standing.score, faults=standing.faults)

    def _from_reading(self, case: Case, reading: MarkedAnswer, given: _Given) -> MarkRow:
        mark = self._marks.mark_again(case, reading, given.gate)
        mark.score *= given.share
        return mark

    def _read(self, case: Case, given: _Given) -> MarkRow | None:
        if given.submission is None:
            return None
        mark = self._marks.mark(given.report, given.gate, case, given.submission)
        mark.score *= given.share
        return mark


def _given(session: Session, work: Work) -> _Given | None:
    stored = next((mark.reading for mark in reversed(work.marks) if mark.reading), None)
    reading, turns = MarkedAnswer.model_validate(stored) if stored else None, submissions_of(session, work)
    if work.answer_id:
        rules = session.get_one(AssignmentRow, work.assignment_id)
        return _Given(rules.report, "paper" if rules.gate == "paper" else "default", turns[0], reading)
    state = AttemptState(**session.get_one(AttemptRow, work.attempt_id).state)
    if state.options.mode == "exam":
        return None
    report, share = state.options.report, HINTED_SHARE if state.hinted_first else 1.0
    return _Given(report, state.options.gate, first_answer(turns, report), reading, share, state)


def _as_first_marked(work: Work, versions: list[Version], current: Case) -> Case:
    return next((version.case for version in versions if version.at > work.at), current)


def _save(session: Session, marks: Iterable[tuple[Work, MarkRow | None]], reason: str) -> int:
    """Those that differ from Hilum's last. Returns how many learners' scores change."""
    changed = 0
    for work, mark in marks:
        last = next((each for each in reversed(work.marks) if each.kind != "override"), None)
        if mark is None or (last and (mark.score, mark.faults) == (last.score, last.faults)):
            continue
        mark.kind, mark.reason, mark.marked_by = "re-mark", reason, ""
        mark.answer_id, mark.attempt_id = work.answer_id, work.attempt_id
        session.add(mark)
        changed += replace(work, marks=(*work.marks, mark)).score != work.score
    return changed


def _rekey_unanswered(session: Session, case: Case) -> None:
    """An attempt with no mark yet takes the new key, and keeps its progress on the lesions that are unchanged."""
    for attempt in session.scalars(select(AttemptRow).filter_by(case_id=case.id, completed_at=None).with_for_update()):
        state = AttemptState(**attempt.state)
        if state.first_score is None:
            progress = dict(zip(lesions_of(state.keyed(case)), state.lesions, strict=False))
            lesions = [progress.get(lesion, LesionProgress()).model_dump() for lesion in lesions_of(case)]
            attempt.state = attempt.state | {"key": [entry.as_json() for entry in case.key], "lesions": lesions}


def _answers_that_name(session: Session, terms: Iterable[str]) -> dict[str, str]:
    """The case of each answer, by its reference, that has every word of a term in some form."""
    stems = [[word[: max(3, len(word) - 2)] for word in re.findall(r"\w+", term.casefold())] for term in terms]

    @cache
    def names_it(text: str) -> bool:
        return any(all(stem in text.casefold() for stem in term) for term in stems)

    queries = {
        "exam": select(ExamAnswerRow.id, ExamAnswerRow.case_id, ExamAnswerRow.submission["text"].as_string()),
        "practice": select(AttemptRow.id, AttemptRow.case_id, TurnRow.submission["text"].as_string()).join(TurnRow),
    }
    return {
        f"{kind}:{identifier}": case_id
        for kind, query in queries.items()
        for identifier, case_id, text in session.execute(query)
        if text and names_it(text)
    }
