"""Correcting a key or a finding marks every answer again, or none."""

import io
from dataclasses import replace

import pytest
from sqlalchemy import event, update

from agents.tutor.tutor import Tutor
from tests.schools import ELSEWHERE, SITE, assign, right, write_case, wrong
from tools.cases.archive import write_archive
from tools.cases.custom_findings import CustomFinding, id_for
from tools.cases.importing import plan_archive
from tools.cases.key import KeyBox
from tools.course import marks as marking
from tools.errors import InputError
from tools.findings.vocabulary import finding_id, finding_of
from tools.store.tables import MarkRow
from tools.teaching.schema import Options, Submission

MOVED = (KeyBox("effusion", ELSEWHERE),)
AT_THE_NEW_SITE = Submission(boxes=[ELSEWHERE.as_list()], text="effusion")
LEAD = CustomFinding(id="broken_lead", name="broken lead")


@pytest.fixture
def host(make_services):
    services = make_services()
    yield services
    make_services().cases.findings.load()  # the vocabulary is the process's


def correct(host, case, **fields):
    return host.cases.revise(replace(host.cases.get(case.id), **fields))


def sit(host, case, **answers):
    assign(host, "Final", [case], exam=True)
    for learner, answer in answers.items():
        host.course.exams.answer_case(learner, "Final", case.id, answer)


def scores(host, *learners):
    return [host.course.marks.of_learner(learner)[0].score for learner in learners]


def test_correcting_a_key_marks_again_and_keeps_the_earlier_marks(on_each_database):
    host = on_each_database
    case, marks, tutor = write_case(host, "effusion"), host.course.marks, Tutor(host, "di")
    tutor.submit(tutor.open(case, Options()).id, AT_THE_NEW_SITE)
    sit(host, case, ada=right(case), bo=AT_THE_NEW_SITE, cy=wrong(case))
    marks.override(marks.of_learner("cy")[0], 0.5, "The screen was too dim.", "teacher")
    [missed] = scores(host, "bo")
    assert correct(host, case, key=MOVED) == 3
    assert scores(host, "ada", "bo", "cy", "di") == [missed, 1, 0.5, 1]
    assert [mark.score for mark in marks.of_learner("bo")[0].marks] == [missed, 1]


@pytest.mark.parametrize("what", ["key", "finding"])
def test_a_correction_that_is_cut_short_changes_nothing(host, what):
    host.cases.findings.save(LEAD)
    case = write_case(host, "broken_lead")
    answer = AT_THE_NEW_SITE if what == "key" else Submission(boxes=[SITE.as_list()], text="snapped wire")
    sit(host, case, ada=answer, bo=answer)
    before, written = scores(host, "ada", "bo"), []

    def save():
        if what == "key":
            return correct(host, case, key=MOVED)
        return host.cases.findings.save(LEAD.model_copy(update={"synonyms": ("snapped wire",), "revision": 1}))

    def fail_at_the_second(*_):
        written.append(True)
        if len(written) == 2:
            raise KeyboardInterrupt

    event.listen(MarkRow, "after_insert", fail_at_the_second)
    try:
        with pytest.raises(KeyboardInterrupt):
            save()
    finally:
        event.remove(MarkRow, "after_insert", fail_at_the_second)
    assert (host.cases.get(case.id), scores(host, "ada", "bo")) == (case, before)
    with pytest.raises(InputError):
        finding_id("snapped wire")
    assert (save(), scores(host, "ada", "bo")) == (2, [1, 1])


def test_an_answer_is_marked_again_from_what_was_read_at_the_time(host, monkeypatch):
    case, tutor = write_case(host, "effusion"), Tutor(host, "bo")
    tutor.submit(tutor.open(case, Options()).id, AT_THE_NEW_SITE)
    sit(host, case, ada=AT_THE_NEW_SITE)
    monkeypatch.setattr(marking, "mark_answer", lambda *_, **__: pytest.fail("The words were read again."))
    correct(host, case, key=MOVED)
    assert scores(host, "ada", "bo") == [1, 1]


def test_a_mark_with_no_stored_reading_stands_unless_the_correction_bears_on_it(host):
    case = write_case(host, "effusion")
    sit(host, case, ada=right(case))
    with host.database.transaction() as session:  # as an earlier release, with another reader, left it
        session.execute(update(MarkRow).values(reading=None, score=0.9))
    assert correct(host, case, fully_keyed=True) == 0
    assert correct(host, case, key=MOVED) == 1
    assert (correct(host, case, key=case.key), scores(host, "ada")) == (1, [0.9])


def test_a_hints_penalty_outlasts_any_correction(host):
    case, tutor = write_case(host, "effusion"), Tutor(host, "ada")
    attempt = tutor.open(case, Options())
    tutor.submit(attempt.id, Submission(request="hint"))
    tutor.submit(attempt.id, right(case))
    assert scores(host, "ada") == [0.5]
    assert correct(host, case, key=MOVED) == 1
    correct(host, case, key=case.key)
    assert scores(host, "ada") == [0.5]


def test_completing_a_key_marks_a_false_finding_in_practice_as_it_would_be_marked_now(host):
    case = write_case(host, "effusion")

    def answer(learner):
        tutor = Tutor(host, learner)
        attempt = tutor.open(host.cases.get(case.id), Options())
        tutor.submit(attempt.id, Submission(boxes=[SITE.as_list()], text="Effusion. There is cardiomegaly too."))
        tutor.submit(attempt.id, Submission(request="reveal"))

    answer("ada")
    assert scores(host, "ada") == [1]
    correct(host, case, fully_keyed=True)
    answer("bo")
    assert scores(host, "ada") == scores(host, "bo") == [0.8]


def test_an_open_attempt_takes_the_corrected_key(host):
    case, tutor = write_case(host, "effusion"), Tutor(host, "ada")
    attempt = tutor.open(case, Options())
    correct(host, case, key=MOVED)
    with pytest.raises(InputError, match="corrected while you answered"):
        tutor.record.save_turn(marking.TurnRow(attempt_id=attempt.id), attempt.state.model_dump(), False, [])
    assert tutor.submit(attempt.id, AT_THE_NEW_SITE).complete
    assert scores(host, "ada") == [1]


def test_an_exam_answer_that_meets_a_correction_is_marked_by_the_new_key(host, monkeypatch):
    case, mark = write_case(host, "effusion"), host.course.marks.mark

    def corrected_meanwhile(*arguments):
        monkeypatch.undo()
        correct(host, case, key=MOVED)
        return mark(*arguments)

    monkeypatch.setattr(host.course.marks, "mark", corrected_meanwhile)
    sit(host, case, ada=AT_THE_NEW_SITE)
    assert scores(host, "ada") == [1]


def test_a_sets_zip_brings_a_corrected_finding_and_never_undoes_one(host, make_services):
    def zipped():
        write_archive(author.cases, "Devices", [case], file := io.BytesIO())
        return file

    author = make_services()
    author.cases.findings.save(LEAD)
    case = write_case(author, "broken_lead")
    earlier = zipped()
    author.cases.findings.save(LEAD.model_copy(update={"synonyms": ("snapped wire",), "revision": 1}))
    later = zipped()
    list(plan_archive(host, earlier).run())
    sit(host, case, ada=Submission(boxes=[SITE.as_list()], text="snapped wire"))
    assert scores(host, "ada") < [1]
    for file, told in ((later, "corrects the finding"), (earlier, "definition stays")):
        plan = plan_archive(host, file)
        list(plan.run())
        assert (told in plan.notes[0], scores(host, "ada")) == (True, [1])


@pytest.mark.parametrize(
    ("name", "chosen", "parent"),
    [
        ("loculated effusion", None, "effusion"),
        ("small pericardial effusion", None, None),
        ("loculated effusion", "", None),
        ("pus in the chest", "effusion", "effusion"),
    ],
)
def test_a_finding_is_a_kind_of_the_one_that_is_chosen_or_that_it_is_named_after(host, name, chosen, parent):
    host.cases.findings.save(CustomFinding(id="own", name=name, parent=chosen))
    assert finding_of("own").parent == parent


def test_defining_a_kind_of_a_finding_costs_no_marks_on_that_finding(host):
    case, answer = write_case(host, "effusion"), Submission(boxes=[SITE.as_list()], text="loculated effusion")
    sit(host, case, ada=answer)
    host.cases.findings.save(CustomFinding(id="loculated_effusion", name="loculated effusion"))
    host.course.exams.answer_case("bo", "Final", case.id, answer)
    assert scores(host, "ada", "bo") == [1, 1]


@pytest.mark.parametrize("urgency", ["routine", "emergency"])
@pytest.mark.parametrize(
    "name", ["misplaced NG tube", "tension pneumothorax", "aortic dissection", "pulmonary embolism", "tamponade"]
)
def test_an_educators_finding_earns_full_marks_by_its_own_name_whatever_wording_it_overlaps(host, name, urgency):
    host.cases.findings.save(CustomFinding(id=id_for(name), name=name, urgency=urgency))
    sit(host, write_case(host, id_for(name)), ada=Submission(boxes=[SITE.as_list()], text=name))
    assert scores(host, "ada") == [1]
