"""The cases that come with Hilum, and what an upgrade does to those that an earlier release installed."""

import io
import json
import random
import zipfile
from collections import Counter
from dataclasses import replace

import pytest
from sqlalchemy import update

from agents.tutor.tutor import Tutor
from tests.schools import ELSEWHERE, assign, film_file
from tools.cases.archive import write_archive
from tools.cases.authoring import CaseInEditing
from tools.cases.case import check_limits, differences
from tools.cases.curriculum import CURRICULUM, cases_for
from tools.cases.film_store import sha256
from tools.cases.importing import plan_archive
from tools.cases.key import UNLISTED, Key, KeyBox, Sighting
from tools.cases.practice import simulate_case
from tools.cases.readings import radiologists_on
from tools.cases.simulated import draw, simulated_list
from tools.cases.starter import StarterFilm, StarterInstaller, curriculum_list, starter_list
from tools.film.geometry import Box
from tools.findings.vocabulary import vocabulary
from tools.store.tables import CaseRow
from tools.teaching.marking.marks import mark_report
from tools.teaching.notes import curriculum_notes
from tools.teaching.schema import Options, Submission
from tools.text.names import find_names
from tools.text.spelling import normalise

STARTER = [film.case for film in starter_list() if film.case.origin == "starter"]
OFFLINE = [*STARTER, *simulated_list(STARTER)]
ALL = [*OFFLINE, *(film.case for film in curriculum_list())]
READ = [case for case in ALL if case.fully_keyed]


@pytest.mark.parametrize(("cases", "least_topics"), [(OFFLINE, 18), (ALL, len(CURRICULUM))])
def test_a_new_install_has_enough_cases_normals_and_topics(cases, least_topics):
    read = [case for case in cases if case.fully_keyed]
    assert len(read) >= 120
    assert 0.24 <= sum(case.normal for case in read) / len(read) <= 0.36
    assert sum(len(cases_for(topic, read)) >= 3 for topic in CURRICULUM) >= least_topics
    assert curriculum_notes().keys() == CURRICULUM.keys()
    assert Counter(case.id for case in cases).most_common(1)[0][1] == 1


def test_every_fully_read_case_is_whole():
    for case in READ:
        check_limits(vars(case))
        assert all((case.description, case.teaching_point, case.trap, case.report, case.grade)), case.id
        assert all(thing.name and thing.by for thing in (*case.key, *case.sightings)), case.id
        assert {*case.findings, *case.accepted} <= vocabulary().keys(), case.id
        assert set(case.topics) <= CURRICULUM.keys(), case.id
        assert len(case.questions) in (2, 3), case.id
        assert all(each.right and set(each.right).isdisjoint(each.wrong) for each in case.questions), case.id


def test_the_written_model_reports_earn_their_own_keys_marks():
    """As a rate, since each hangs on the trained reader."""
    scores = [mark_report(case, case.report.text).score for case in READ[::2]]
    assert sum(score == 1 for score in scores) >= 0.95 * len(scores)


def test_every_history_is_marked_as_invented_and_names_no_finding_or_side():
    for case in ALL:
        assert case.told_history.endswith("(Invented history.)")
        words = normalise(case.history)
        # A patient may have had a cancer or an infection, whatever the film shows.
        named = {words[name.start : name.end].rstrip("s") for name in find_names(words)}
        assert named <= {"cancer", "tumour", "infection", "chest infection"}, case.history
        assert {"left", "right"}.isdisjoint(words.replace(".", " ").split()), case.history


def test_a_full_reading_keeps_each_radiologists_box_and_each_normal():
    for film in (*starter_list(), *curriculum_list()):
        placed = [(entry.finding, entry.box) for entry in film.case.key]
        placed += [(each.id, each.box) for each in film.case.sightings]
        for entry in film.unread.key:
            in_halves = {each.side for each in film.case.key if each.finding == entry.finding} == {"right", "left"}
            assert (entry.finding, entry.box) in placed or (in_halves and entry.box.width > 0.5), film.case.id
        if film.case.normal and (reads := radiologists_on(film.case)):
            assert [read.abnormal for read in reads] == [False] * 5


def test_a_box_is_on_a_things_shape_and_not_on_its_rectangle():
    crescent = KeyBox("pneumothorax", Box(0.1, 0.1, 0.4, 0.6), ((0.4, 0.1), (0.1, 0.1), (0.1, 0.6), (0.16, 0.16)))
    line = Sighting("device", "central_line", Box(0.1, 0.05, 0.5, 0.55))
    nipple = Sighting("variant", UNLISTED, Box(0.7, 0.6, 0.74, 0.64))
    key = Key((crescent,), (line, nipple))
    assert key.at(Box(0.1, 0.1, 0.18, 0.25)) == [crescent]
    assert key.at(Box(0.3, 0.4, 0.4, 0.5)) == []
    assert key.at(Box(0.12, 0.1, 0.5, 0.5))[0] == line
    assert key.at(Box(0.68, 0.59, 0.75, 0.66)) == [nipple]


def test_a_simulated_case_is_drawn_when_first_shown_and_bears_its_notice(services):
    case = next(case for case in services.cases.teaching_cases() if "tension" in case.topics)
    services.cases.films.path(case.film_sha256).unlink(missing_ok=True)
    assert case.id in services.cases.installed_ids()
    assert "SIMULATED" in services.cases.film(case).notice


@pytest.mark.parametrize("every", [9, pytest.param(1, marks=pytest.mark.slow)])
def test_a_recipe_draws_what_its_key_says(services, every):
    """If this fails, the simulator or the anatomy has changed: run `python -m scripts.key_simulated_cases`."""
    for case in simulated_list(STARTER)[::every]:
        edit = draw(case.recipe, services.cases.film(services.cases.get(case.recipe.base)), services.models)
        boxes = [thing.box for thing in (*case.key, *case.sightings) if thing.by == "simulator"]
        assert all(box.overlap(edit.box.grown(0.04, 0.04)) > 0.9 * box.area for box in boxes), case.id


def test_a_finding_simulated_for_practice_drops_what_was_written_of_the_normal_film(services):
    normal = next(case for case in services.cases.tutor_cases() if case.normal and case.report and case.view == "PA")
    case = simulate_case(services.cases, services.models, normal, "effusion", "obvious", random.Random(0))
    assert not (case.report or case.description or case.questions or case.teaching_point)
    assert case.key[0].polygon


class OldHome:
    """Has one starter case as release 0.2 installed it, on a made-up film."""

    def __init__(self, services):
        listed = next(each for each in starter_list() if len(each.case.key) > len(each.unread.key) == 1)
        self.unread, self.read = (
            replace(case, film_sha256=sha256(film_file(0))) for case in (listed.unread, listed.case)
        )
        self.services, self.library = services, services.cases
        self.library.add(self.unread, film_file(0))
        with services.database.transaction() as session:
            session.execute(update(CaseRow).values(shipped=None))

    @property
    def case(self):
        return self.library.get(self.read.id)

    def upgraded(self):
        films = [StarterFilm("", 0, self.read, self.unread)]
        StarterInstaller(self.library, self.services.settings, films).bring_up_to_date()
        return self.case

    def answer(self):
        return Submission(boxes=[self.unread.key[0].box.as_list()], text=self.unread.findings[0])


@pytest.fixture
def old(make_services):
    return OldHome(make_services())


def test_an_upgrade_reads_a_case_in_full_and_changes_no_attempt(old):
    tutor = Tutor(old.services, "ada")
    finished, begun = (tutor.open(old.case, Options()).id for _ in range(2))
    assert tutor.submit(finished, old.answer()).complete
    stored = [row.state for row in tutor.record.attempts()]
    assert old.upgraded() == old.read
    assert old.case.revision == old.upgraded().revision
    assert [row.state for row in tutor.record.attempts()] == stored
    assert [len(work.marks) for work in old.services.course.marks.of_learner("ada") if work.marks] == [1]
    as_begun = tutor.attempt(begun).case
    assert (as_begun.key, as_begun.fully_keyed) == (old.unread.key, False)
    assert tutor.submit(begun, old.answer()).complete


def test_an_upgrade_keeps_an_educators_words_and_reads_the_rest(old):
    old.library.revise(replace(old.case, teaching_point="Mine.", retired=True))
    assert old.upgraded() == replace(old.read, teaching_point="Mine.", retired=True)


def test_an_upgrade_puts_no_description_beside_an_educators_key(old):
    old.library.revise(replace(old.case, key=(KeyBox("mass", ELSEWHERE),)))
    edited = old.case
    assert differences(old.upgraded(), edited) == ["history", "history_invented"]


def test_an_educator_can_go_back_to_the_earlier_key_for_good(old):
    old.library.revise(replace(old.unread, revision=old.upgraded().revision))
    assert old.upgraded() == old.unread


@pytest.mark.parametrize("begun", [True, False])
def test_an_upgrade_leaves_a_case_in_an_assignment_that_has_begun(old, begun):
    exam = assign(old.services, "Final", [old.case], exam=True)
    if begun:
        old.services.course.exams.answer_case("ada", exam.name, old.case.id, old.answer())
    assert old.upgraded() == (old.unread if begun else old.read)


def test_a_zip_from_before_the_upgrade_brings_its_edit_and_not_its_old_key(old):
    written, earlier = io.BytesIO(), io.BytesIO()
    write_archive(old.library, "Old", [replace(old.case, teaching_point="Theirs.")], written)
    manifest = json.loads(zipfile.ZipFile(written).read("cases.json"))
    for added in ("sightings", "history_invented", "description", "trap", "report", "questions", "topics", "grade"):
        del manifest["cases"][0][added]
    with zipfile.ZipFile(earlier, "w") as archive:
        archive.writestr("cases.json", json.dumps(manifest))
    old.upgraded()
    list(plan_archive(old.services, earlier).run())
    assert old.case == replace(old.read, teaching_point="Theirs.")


def test_a_full_reading_travels_in_a_zip_without_its_sign_off(old, make_services):
    editing = CaseInEditing.of_case(old.library, old.upgraded().id)
    editing.save(old.library, "teacher")
    file, other = io.BytesIO(), make_services()
    write_archive(old.library, "Set", [old.case], file)
    list(plan_archive(other, file).run())
    assert differences(other.cases.get(old.case.id), old.case) == ["signed_by", "published"]


def test_a_sign_off_outlasts_retiring_and_ends_with_a_change(old):
    editing = CaseInEditing.of_case(old.library, old.upgraded().id)
    editing.save(old.library, "teacher")
    editing.case = replace(editing.case, retired=True)
    editing.save(old.library)
    assert old.case.signed_by == "teacher"
    editing.write(trap="Another.")
    editing.save(old.library)
    assert old.case.signed_by == ""
