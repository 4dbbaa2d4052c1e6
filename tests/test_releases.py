"""What each release stored still opens, whole. The folders come from `scripts.write_release_fixtures`."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from uuid import uuid4

import numpy as np
import pytest

from agents.tutor.tutor import Tutor
from tests.schools import import_cases
from tools.cases.custom_findings import CustomFindings
from tools.cases.key import KeyBox
from tools.errors import RefusedError
from tools.findings.vocabulary import finding_of
from tools.store.backup import restore
from tools.store.database import Database
from tools.store.drills import drills_of
from tools.store.soundness import film_faults
from tools.teaching.learner import progress
from tools.teaching.marking.faults import Fault
from tools.teaching.marking.feedback import fault_words
from tools.teaching.notes import apply_edits
from tools.teaching.schema import Submission

RELEASES = Path(__file__).with_name("releases")
KEY = [0.2, 0.6, 0.45, 0.85]
each_release = pytest.mark.parametrize("release", ["0.1", "0.2", "0.3"])
with_a_course = pytest.mark.parametrize("release", ["0.2", "0.3"])
each_source = pytest.mark.parametrize("source", ["home", "backup", "postgresql"])


@pytest.fixture(autouse=True)
def _bundled_findings_and_notes_afterwards(tmp_path_factory):
    """They belong to the process."""
    yield
    CustomFindings(Database(None, tmp_path_factory.mktemp("empty"))).load()
    apply_edits({})


@pytest.fixture
def opened(make_services, tmp_path, request):
    def open_release(release, source):
        url = request.getfixturevalue("new_database")(f"test_{uuid4().hex}") if source == "postgresql" else None
        services = make_services(home=tmp_path, database_url=url)
        if source == "home":
            shutil.copytree(RELEASES / release / "home", tmp_path, dirs_exist_ok=True)
        else:
            restore(services.database, services.home, RELEASES / release / "backup.zip")
        return services

    return open_release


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


def assert_the_educators_finding_and_its_case_are_whole(services):
    library = services.cases
    case = library.get(*services.case_sets.get("Devices").case_ids)
    finding = library.findings.all()[0]
    assert (finding.name, finding.synonyms, finding.urgency) == ("broken lead", ("snapped wire",), "urgent")
    assert finding.note == "Follow each lead."
    assert [entry.as_json() for entry in case.key] == [{"finding": finding.id, "box": KEY}]
    assert (case.history, case.prior_interval, case.fully_keyed) == ("Syncope", "A year earlier", True)
    films = library.film(case), library.prior(case), library.lateral(case)
    for film, ends in zip(films, [(1, 0), (0, 0.5), (0.5, 1)], strict=True):
        assert np.allclose(film.pixels, ramp(*ends), atol=0.01)
    return case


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


@with_a_course
@each_source
def test_a_course_opens_with_its_rules_marks_and_edits(opened, release, source):
    services = opened(release, source)
    course, case = services.course, assert_the_educators_finding_and_its_case_are_whole(services)
    assert [version.case.history for version in services.cases.versions(case.id)] == [""]
    assert course.results.gradebook_csv().splitlines() == [
        "Username,Name,Groups,Week 1 (practice),Pre-test (exam),Final (exam),Gain,Week 1 (arm)",
        "learner,A Learner,Year 3,100.000,25.000,100.000,75.000,full",
    ]
    final = course.assignments.named("Final")
    assert (final.groups, final.opens_at, final.owner) == (("Year 3",), datetime(2020, 1, 6, 9), "teacher")
    assert (final.minutes, final.extra_minutes) == (30, {"learner": 10})
    assert services.cases.is_sealed(case)
    with pytest.raises(RefusedError, match="first answer stands"):
        course.exams.answer_case("learner", "Final", case.id, Submission(request="normal"))

    [work] = course.marks.of_assignment(course.assignments.named("Pre-test").id)
    assert course.marks.submissions(work)[0].text == "nodule"
    assert [(mark.score, mark.marked_by) for mark in work.marks] == [(0, ""), (0.25, "teacher")]
    assert "broken lead" in fault_words(Fault.model_validate(work.faults[0])).lower()
    assert [dispute.reply for dispute in course.disputes.of_learner("learner")] == ["", "So it was."]
    note = course.notes.get("effusion")
    assert (note.fields["signs"], note.signed_by) == ("Look at the angles.", "teacher")
    assert [(drill.target, drill.correct) for drill in drills_of(services.database, "learner")] == [("heart", True)]


@with_a_course
def test_a_case_zip_brings_its_finding_prior_and_lateral(make_services, release):
    services = make_services()
    assert [event.new for event in import_cases(services, RELEASES / release / "devices.zip")] == [True]
    assert_the_educators_finding_and_its_case_are_whole(services)


@with_a_course
def test_opening_a_home_changes_no_value_that_it_stored(opened, release, tmp_path_factory):
    earlier = shutil.copy(RELEASES / release / "home" / "hilum.db", tmp_path_factory.mktemp("earlier"))
    services = opened(release, "home")
    assert list(services.redaction.to_review()) == []
    assert services.cases.get(*services.case_sets.get("Week 1").case_ids).published == (release == "0.2")
    with closing(sqlite3.connect(earlier)) as before, closing(sqlite3.connect(services.home / "hilum.db")) as after:
        tables = {name for (name,) in before.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        for table in tables - {"alembic_version", "films"}:
            stored = before.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{column[0]}"' for column in stored.description)
            assert set(stored) <= set(after.execute(f"SELECT {columns} FROM {table}")), table


@each_release
def test_a_stored_answer_is_marked_again_when_its_key_is_corrected_and_put_back(opened, release):
    services = opened(release, "home")
    case = services.cases.get(*services.case_sets.get("Week 1").case_ids)
    services.cases.revise(replace(case, key=(KeyBox("mass", case.key[0].box),)))
    assert scores(services, "Week 1")["learner"] < 0.5
    services.cases.revise(replace(services.cases.get(case.id), key=case.key))
    assert scores(services, "Week 1") == {"learner": 1}


@each_source
def test_drafts_and_what_was_blanked_deleted_and_removed_in_0_3_stay_so(opened, source):
    services = opened("0.3", source)
    resit, [work] = services.course.assignments.named("Resit"), services.course.marks.of_learner("leaver")
    blanked, deleted = services.cases.get(*resit.case_ids), services.cases.get(work.case_id)
    assert (resit.state, blanked.published, deleted.film_deleted) == ("draft", False, True)
    assert len(services.cases.films.text_in(blanked.film_sha256).blanked) == 1
    assert [mark.score for mark in work.marks] == [0.1904, 1]
    assert (finding_of("pus").parent, len(services.cases.findings.earlier("pus"))) == ("effusion", 1)
    assert (services.accounts.removed(), film_faults(services.database, services.home)) == ({"leaver": "A Leaver"}, [])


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
