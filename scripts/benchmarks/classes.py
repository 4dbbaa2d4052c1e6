"""Learners, cases and a term's work, for the benchmarks of speed."""

import random
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from sqlalchemy import RowMapping, insert, select

from agents.tutor.tutor import Tutor
from scripts.benchmarks.replay import PASSWORD
from tools.cases.case import Case
from tools.cases.fallback import MASSES, packaged_film
from tools.cases.film_store import BlankedFilm
from tools.cases.importers.draft import added_case
from tools.cases.key import KeyBox
from tools.course.assignments import Assignment
from tools.film.files import read_film
from tools.findings.bundled import BOXED
from tools.findings.vocabulary import name_of
from tools.services import Services
from tools.store.accounts import new_account
from tools.store.tables import (
    AccountRow,
    AssignedAttemptRow,
    AttemptRow,
    Base,
    ExamAnswerRow,
    LearnerRow,
    MarkRow,
    ObservationRow,
    SittingRow,
    TurnRow,
)
from tools.teaching.schema import Options, Submission

MISS = [[0.45, 0.9, 0.55, 0.98]]
QUESTIONS = ("What does {} look like?", "What causes {}?", "How do I tell {} from a normal film?", "Could it be {}?")
PRACTICES, EXAMS, CASES_EACH = 10, 2, 10
Turn = tuple[str, list[list[float]]]  # words and boxes


def enrol(services: Services, count: int) -> list[str]:
    """Make accounts that share one password, which is hashed once."""
    names = [f"learner{number:03}" for number in range(count)]
    hashed = new_account(names[0], PASSWORD, "learner", False).password_hash
    services.accounts.add_all([(AccountRow(name=name, role="learner", password_hash=hashed), ()) for name in names])
    return names


def turns_for(services: Services, attempt: str) -> list[Turn]:
    """Two misses, a question and the right answer. The words vary, as the server remembers what it has read."""
    with services.database.transaction() as session:
        case_id = session.get_one(AttemptRow, attempt).case_id
    right = _right_answer(services.cases.everything()[case_id])
    side, zone = random.choice(("left", "right")), random.choice(("upper", "mid", "lower"))
    misses = [f"{random.randrange(5, 99)} mm {name} in the {side} {zone} zone" for name in ("nodule", "mass")]
    question = random.choice(QUESTIONS).format(name_of(random.choice(list(BOXED))))
    return [*((words, MISS) for words in misses), (question, []), right]


def dicom_cases(services: Services, count: int) -> tuple[str, ...]:
    """Add cases from the packaged 1,841 by 1,955 DICOM, each shifted so that it is a film of its own."""
    film, identifiers = read_film(packaged_film("RG1_UNCR.dcm")), []
    for number in range(count):
        stored = BlankedFilm.of(film.with_pixels(np.roll(film.pixels, number, axis=1)), ())
        case = replace(added_case(stored, stored.content), key=(KeyBox("mass", MASSES[0]),))
        services.cases.add(case, stored)
        identifiers.append(case.id)
    return tuple(identifiers)


def fill_course(services: Services, names: Sequence[str]) -> int:
    """One learner does every assignment with the real tutor, and the rest get copies. Returns the attempts."""
    course, tutor = services.course, Tutor(services, names[0])
    cases = services.cases.tutor_cases()[: 3 * CASES_EACH]
    for number in range(PRACTICES):
        chosen = tuple(case.id for case in random.sample(cases, CASES_EACH))
        practice = course.assignments.save(Assignment(f"Week {number + 1}", "", chosen))
        for _ in chosen:
            attempt = tutor.assigned_case(Options(), practice.name)
            for text, boxes in turns_for(services, attempt.id)[random.randrange(4) :]:
                tutor.submit(attempt.id, Submission(text=text, boxes=boxes))
            if not tutor.attempt(attempt.id).state.outcome:
                tutor.submit(attempt.id, Submission(request="reveal"))
    for number in range(EXAMS):
        sat = random.sample(cases, CASES_EACH)
        exam = course.assignments.save(Assignment(f"Exam {number + 1}", "", tuple(c.id for c in sat), exam=True))
        for case in sat:
            text, boxes = random.choice([_right_answer(case), ("nodule", MISS)])
            course.exams.answer_case(names[0], exam.name, case.id, Submission(text=text, boxes=boxes))
        course.assignments.release(exam)
    _copy_work(services, names[1:])
    return len(names) * PRACTICES * CASES_EACH


def _right_answer(case: Case) -> Turn:
    return " and ".join(case.findings) or "No abnormality", [entry.box.as_list() for entry in case.key]


def _copy_work(services: Services, names: Sequence[str]) -> None:
    """Give each name a copy of every row of the only learner so far, under new keys."""
    kinds: list[type[Base]] = [LearnerRow, AttemptRow, TurnRow, ObservationRow, SittingRow, AssignedAttemptRow]
    kinds += [ExamAnswerRow, MarkRow]
    keys = {"id", "learner_id", "attempt_id", "sitting_id", "answer_id"}
    suffixes = {name: secrets.token_hex(4) for name in names}

    def copied(column: str, value: Any, number: int, name: str) -> Any:
        if column in keys and value is not None:
            return value + (number * 10_000 if isinstance(value, int) else suffixes[name])
        return name if column in ("name", "learner") else value

    with services.database.transaction() as session:
        for table in (Base.metadata.tables[kind.__tablename__] for kind in kinds):
            rows: Sequence[RowMapping] = session.execute(select(table)).mappings().all()
            for number, name in enumerate(names, 1):
                copies = [{key: copied(key, value, number, name) for key, value in row.items()} for row in rows]
                session.execute(insert(table), copies)
