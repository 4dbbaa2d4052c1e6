"""What each release stored still opens, whole. The folders come from `scripts.write_release_fixtures`."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from agents.tutor.tutor import Tutor
from tools.cases.importing import import_cases
from tools.errors import RefusedError
from tools.store.backup import restore
from tools.teaching import progress
from tools.teaching.notes import apply_edits
from tools.teaching.schema import Submission

RELEASES = Path(__file__).with_name("releases")
KEY = [0.2, 0.6, 0.45, 0.85]
each_release = pytest.mark.parametrize("release", ["0.1"])
each_source = pytest.mark.parametrize("source", ["home", "backup.zip"])


@pytest.fixture
def opened(make_services, tmp_path):
    def open_release(release, source):
        services = make_services(home=tmp_path)
        if source == "home":
            shutil.copytree(RELEASES / release / "home", tmp_path, dirs_exist_ok=True)
        else:
            restore(services.database, services.home, RELEASES / release / source)
        return services

    yield open_release
    apply_edits({})


def ramp(top, bottom):
    return np.linspace(top, bottom, 64 * 48).reshape(64, 48)


def scores(services, name):
    results = services.course.results.of_assignment(services.course.assignments.named(name))
    return {result.member.name: result.score for result in results}


def assert_the_case_is_whole(services):
    case = services.cases.get(*services.case_sets.get("Week 1").case_ids)
    assert [entry.as_json() for entry in case.key] == [{"finding": "effusion", "box": KEY}]
    assert case.history == "Breathless"
    assert case.teaching_point == "Follow the diaphragm."
    assert case.unboxed == ("atelectasis",)
    assert services.cases.expert_reading(case).fixations[0].duration_ms == 420
    film = services.cases.film(case)
    assert film.spacing_mm == (0.14, 0.15)
    assert np.allclose(film.pixels, ramp(0, 1), atol=0.01)


@each_release
@each_source
def test_a_home_and_a_backup_open_and_the_learner_carries_on(opened, release, source):
    services = opened(release, source)
    assert_the_case_is_whole(services)
    tutor, stored = Tutor(services, "learner"), json.loads((RELEASES / release / "record.json").read_text())
    assert progress.exported(tutor.record)["attempts"] == stored["attempts"]
    assert services.accounts.sign_in("learner", "correct horse")
    assert tutor.submit(tutor.current().id, Submission(boxes=[KEY], text="effusion")).complete
    assert not services.course.assignments.named("Week 1").exam
    assert scores(services, "Week 1") == {"learner": 1}
    assert [dispute.reason for dispute in services.course.disputes.unsettled()] == ["The box is too low."]


@each_release
def test_a_case_zip_opens(make_services, release):
    services = make_services()
    assert [event.new for event in import_cases(services, RELEASES / release / "cases.zip")] == [True]
    assert_the_case_is_whole(services)


def test_a_set_that_was_assigned_as_an_exam_becomes_one_with_its_answers(opened):
    services = opened("0.1", "home")
    with closing(sqlite3.connect(services.home / "hilum.db")) as connection, connection:
        connection.execute("UPDATE case_sets SET assigned_as = 'exam'")
        connection.execute("UPDATE attempts SET state = json_set(state, '$.options.mode', 'exam') WHERE completed_at")
    course = services.course
    exam = course.assignments.named("Week 1")
    assert exam.exam
    assert scores(services, "Week 1") == {"learner": 1}
    [work] = course.marks.of_assignment(exam.id)
    assert course.marks.submissions(work)[0].text == "effusion"
    assert [dispute.reference for dispute in course.disputes.unsettled()] == [work.reference]
    assert [each.case_id for each in course.marks.of_learner("learner") if each.finished] == [work.case_id]

    Tutor(services, "learner").record.erase()
    with pytest.raises(RefusedError, match="first answer stands"):
        course.exams.answer_case("learner", "Week 1", work.case_id, Submission(request="normal"))
