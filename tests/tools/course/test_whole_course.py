"""Forty learners of known skill take a pre-test, four weekly sets and a final."""

import csv
import io

import numpy as np
import pytest

from agents.tutor.tutor import Tutor
from tests.schools import assign, right, write_case, wrong
from tools.course.results import case_results
from tools.teaching.schema import Options

FINDINGS = ("effusion", "mass", None, "pneumothorax")
# A learner of skill 0 to 4 is right on that many of an exam's cases, easiest first, and in that many of the weeks.
# By the final, each has gained one level. Worked out by hand, as: pre-test, weeks 1 to 4, final, gain.
MARKS = {
    0: [0, 0, 0, 0, 0, 25, 25],
    1: [25, 100, 0, 0, 0, 50, 25],
    2: [50, 100, 100, 0, 0, 75, 25],
    3: [75, 100, 100, 100, 0, 100, 25],
    4: [100, 100, 100, 100, 100, 100, 0],
}
SKILLS = {f"learner{number:02}": number % 5 for number in range(40)}


def test_the_gradebook_gives_the_marks_that_were_worked_out(host):
    course = host.course
    host.accounts.add("teacher", "correct horse", "educator")
    roster = "\n".join(["username,group", *(f"{name},{'AB'[skill % 2]}" for name, skill in SKILLS.items())])
    assert len(course.roster.enrol(course.roster.plan(roster.encode())[0])) == 40
    before, weekly, after = ([write_case(host, finding) for finding in FINDINGS] for _ in range(3))
    pre_test = assign(host, "Pre-test", before, exam=True, stage="pre-test")
    weeks = [assign(host, f"Week {number}", [case]) for number, case in enumerate(weekly, 1)]
    final = assign(host, "Final", after, exam=True, stage="final", minutes=600)

    def answer(case, number, skill):
        return right(case) if number < skill else wrong(case)

    for learner, skill in SKILLS.items():
        tutor = Tutor(host, learner)
        for number, case in enumerate(before):
            course.exams.answer_case(learner, pre_test.name, case.id, answer(case, number, skill))
        for number, (week, case) in enumerate(zip(weeks, weekly, strict=True)):
            tutor.submit(tutor.assigned_case(Options(), week.name).id, answer(case, number, skill))
        for number, case in enumerate(after):
            course.exams.answer_case(learner, final.name, case.id, answer(case, number, skill + 1))

    header, *rows = csv.reader(io.StringIO(course.results.gradebook_csv()))
    practice = [f"Week {number} (practice)" for number in (1, 2, 3, 4)]
    assert header == ["Username", "Name", "Groups", "Pre-test (exam)", *practice, "Final (exam)", "Gain"]
    assert {row[0]: list(map(float, row[3:])) for row in rows} == {
        name: MARKS[skill] for name, skill in SKILLS.items()
    }

    measured = case_results(pre_test, course.results.of_assignment(pre_test))
    assert [case.difficulty for case in measured] == pytest.approx([0.2, 0.4, 0.6, 0.8])
    skills = np.array(list(SKILLS.values()))
    expected = [np.corrcoef(skills > number, skills - (skills > number))[0, 1] for number in range(4)]
    assert [case.discrimination for case in measured] == pytest.approx(expected)
    assert case_results(final, course.results.of_assignment(final))[0].discrimination is None  # all were right
