from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

import pytest

from agents.tutor.tutor import Tutor
from tests.schools import SITE, assign, let_time_pass, right, write_case, wrong
from tools.cases.sets import CaseSet
from tools.course.assignments import read_extra_time
from tools.errors import InputError, RefusedError
from tools.store.records import Record
from tools.store.tables import utc_now
from tools.teaching.schema import Options, Submission

HOUR = timedelta(hours=1)


def scores(host, assignment):
    return {result.member.name: result.score for result in host.course.results.of_assignment(assignment)}


def sit(host, learner, exam, case, submission):
    return host.course.exams.answer_case(learner, exam.name, case.id, submission)


def test_an_exams_films_are_nowhere_else_until_it_is_released(host, cases):
    as_prior = write_case(host, "nodule", prior_sha256=cases[0].film_sha256)
    free = write_case(host, "nodule")
    exam = assign(host, "Final", cases, exam=True, opens_at=utc_now() + HOUR)
    simulated = replace(cases[2], id="other", origin="simulated", film_sha256="0" * 64)
    assert host.cases.tutor_cases() == [free]
    assert host.cases.is_sealed(simulated)
    assert len(host.cases.teaching_cases()) == 5
    for case in (cases[0], as_prior):
        with pytest.raises(RefusedError, match="set aside"):
            Tutor(host, "ada").open(case, Options())
    host.course.assignments.release(exam)
    assert len(host.cases.tutor_cases()) == 5


def test_the_educator_is_warned_of_public_keys(make_services):
    host = make_services()
    exam = assign(host, "Final", host.cases.tutor_cases(), exam=True)
    assert "public" in host.course.assignments.warnings(exam)[0]


def test_the_educator_is_warned_of_practised_and_shared_cases(host, cases):
    Tutor(host, "ada").open(cases[0], Options())
    assign(host, "Week 1", cases[1:2])
    practised, shared = host.course.assignments.warnings(assign(host, "Final", cases, exam=True))
    assert practised.endswith(f"may know their keys: {cases[0].id}.")
    assert shared.endswith(f"'Week 1', which can't deal them until this exam is released: {cases[1].id}.")


def test_a_case_that_was_shown_beside_another_counts_as_practised(host, cases):
    twin, tutor = write_case(host, "effusion"), Tutor(host, "ada")
    attempt = tutor.open(cases[0], Options())
    tutor.submit(attempt.id, right(cases[0]))
    assert tutor.submit(attempt.id, Submission(request="similar")).similar_cases
    [warning] = host.course.assignments.warnings(assign(host, "Final", [twin], exam=True))
    assert warning.endswith(f"may know their keys: {twin.id}.")


def test_an_account_has_one_paper_however_its_name_is_typed(host, cases):
    host.accounts.add("ada", "correct horse", "learner")
    exam = assign(host, "Final", cases[:1], exam=True)
    sit(host, "Ada", exam, cases[0], wrong(cases[0]))
    with pytest.raises(RefusedError, match="first answer stands"):
        sit(host, "ada", exam, cases[0], right(cases[0]))
    assert scores(host, exam) == {"ada": 0}


def test_each_learner_has_an_order_of_their_own_and_keeps_it(host, cases):
    exam = assign(host, "Final", cases, exam=True)
    orders = [host.course.exams.begin(f"learner{number}", exam).case_ids for number in range(20)]
    assert {frozenset(order) for order in orders} == {frozenset(exam.case_ids)}
    assert len(set(map(tuple, orders))) > 1
    assert host.course.exams.begin("learner7", exam).case_ids == orders[7]


def test_practice_is_not_dealt_in_the_sets_order_and_a_revealed_case_scores_nothing(host, cases):
    week = assign(host, "Week 1", cases)
    firsts = {Tutor(host, f"learner{number}").assigned_case(Options(), "Week 1").case.id for number in range(20)}
    assert len(firsts) > 1
    tutor = Tutor(host, "ada")
    for _ in cases:
        attempt = tutor.assigned_case(Options(), "Week 1")
        tutor.submit(attempt.id, Submission(request="reveal") if attempt.case.normal else right(attempt.case))
    with pytest.raises(InputError, match="finished every case"):
        tutor.assigned_case(Options(), "Week 1")
    [result] = host.course.results.of_learner("ada")
    assert (result.status, scores(host, week)["ada"]) == ("finished", pytest.approx(2 / 3))


def test_one_answer_counts_and_the_reply_is_the_same_for_right_and_wrong(host, cases):
    exam, case = assign(host, "Final", cases[:1], exam=True), cases[0]
    for asking in ({"request": "hint"}, {"request": "reveal"}, {"text": "What is it?"}, {"boxes": [SITE.as_list()]}):
        with pytest.raises(InputError, match="answer once"):
            sit(host, "ada", exam, case, Submission(**asking))
    assert sit(host, "ada", exam, case, right(case)) == sit(host, "bo", exam, case, wrong(case))
    assert sit(host, "bo", exam, case, wrong(case)).complete  # sent again, after a lost reply
    Record(host.database, "bo").erase()
    with pytest.raises(RefusedError, match="first answer stands"):
        sit(host, "bo", exam, case, right(case))
    assert scores(host, exam) == {"ada": 1, "bo": 0}
    assert not Record(host.database, "ada").observations()
    host.course.sittings.erase("bo", exam)
    sit(host, "bo", exam, case, right(case))
    assert scores(host, exam) == {"ada": 1, "bo": 1}


def test_of_different_answers_sent_at_once_only_one_is_acknowledged(host, cases):
    exam = assign(host, "Final", cases, exam=True)

    def send(number):
        with suppress(RefusedError):
            return sit(host, "ada", exam, cases[0], Submission(boxes=[SITE.as_list()], text=f"effusion {number}"))

    with ThreadPoolExecutor(6) as pool:
        assert len(list(filter(None, pool.map(send, range(6))))) == 1
    assert len(host.course.marks.of_assignment(exam.id)) == 1


def test_the_clock_extra_time_and_handing_in(host, cases):
    exam, exams = assign(host, "Final", cases, exam=True, minutes=30, extra_minutes={"bo": 15}), host.course.exams
    for learner in ("ada", "bo"):
        sit(host, learner, exam, cases[0], right(cases[0]))
    let_time_pass(host, 31)
    with pytest.raises(RefusedError, match="time is up"):
        sit(host, "ada", exam, cases[1], right(cases[1]))
    exams.check_not_sitting("ada")
    sit(host, "bo", exam, cases[1], right(cases[1]))
    with pytest.raises(RefusedError, match="while you are sitting 'Final'"):
        exams.check_not_sitting("bo")
    exams.hand_in("bo", exam)
    exams.check_not_sitting("bo")
    with pytest.raises(RefusedError, match="is over"):
        sit(host, "bo", exam, cases[2], right(cases[2]))
    assert scores(host, exam) == pytest.approx({"ada": 1 / 3, "bo": 2 / 3})


def test_dates_and_groups_are_enforced(host, cases):
    host.accounts.add("teacher", "correct horse", "educator")
    host.course.roster.enrol(host.course.roster.plan(b"username,group\nada,A\nbo,B\n")[0])
    refusals = {
        "isn't open yet": {"opens_at": utc_now() + HOUR},
        "has closed": {"closes_at": utc_now() - HOUR},
        "isn't for your group": {"groups": ("B",)},
    }
    for words, rules in refusals.items():
        with pytest.raises(RefusedError, match=words):
            host.course.exams.begin("ada", assign(host, words, cases, exam=True, **rules))
    assert [result.assignment.name for result in host.course.results.standings()[0].overdue] == ["has closed"]


@pytest.mark.parametrize("text", ["ada 15", "Ada=15", " ada: 15 minutes\n\n", "ada,+15min;"])
def test_extra_time_as_people_type_it(text):
    assert read_extra_time(text) == {"ada": 15}


def test_a_report_is_marked_by_its_words(host, cases):
    exam = assign(host, "Final", cases[::2], exam=True, report=True)
    for learner, text in {"ada": "Right pleural effusion.", "bo": "No effusion. Lungs are clear."}.items():
        sit(host, learner, exam, cases[0], Submission(text=text))
        sit(host, learner, exam, cases[2], Submission(text="Lungs are clear. Heart size is normal."))
    assert scores(host, exam) == {"ada": 1, "bo": 0.5}


def test_a_begun_exam_keeps_its_cases_and_a_stale_change_is_refused(host, cases):
    assignments, exam = host.course.assignments, assign(host, "Final", cases[:2], exam=True)
    later = assignments.save(replace(exam, id=0, name="Resit"))
    host.course.exams.begin("ada", exam)
    with pytest.raises(InputError, match="have begun"):
        assignments.save(replace(exam, exam=False))
    assert assignments.follow_set("Final", CaseSet("Finals", (cases[2].id,))) == ["Final"]
    assert assignments.get(exam.id).case_ids == exam.case_ids
    assert assignments.get(later.id).case_ids == (cases[2].id,)
    with pytest.raises(InputError, match="changed elsewhere"):
        assignments.save(replace(exam, minutes=5))


def test_a_dispute_waits_for_release_has_limits_and_gets_a_reply(host, cases):
    exam, disputes = assign(host, "Final", cases, exam=True), host.course.disputes
    sit(host, "ada", exam, cases[0], wrong(cases[0]))
    reference = host.course.marks.of_learner("ada")[0].reference
    with pytest.raises(RefusedError, match="released"):
        disputes.add("ada", reference, "It is normal.")
    host.course.assignments.release(exam)
    for learner, reason in (("bo", "Not mine."), ("ada", " "), ("ada", "x" * 1001)):
        with pytest.raises(InputError):
            disputes.add(learner, reference, reason)
    for _ in range(3):
        disputes.add("ada", reference, "It is normal.")
        with pytest.raises(RefusedError, match="already"):
            disputes.add("ada", reference, "Really.")
        [waiting] = disputes.unsettled()
        disputes.settle(waiting.id, "Look at the angle.")
    with pytest.raises(RefusedError, match="3 times"):
        disputes.add("ada", reference, "Still.")
    assert [dispute.reply for dispute in disputes.of_learner("ada")] == ["Look at the angle."] * 3


def test_arms_are_even_and_a_learner_keeps_theirs_whatever_they_ask_for(host, cases):
    weeks = [assign(host, f"Week {week}", [cases[week]], arms=("full", "control", "no-gaze")) for week in (0, 1)]
    learners = [f"learner{number}" for number in range(9)]
    first = [host.course.sittings.begin(weeks[0], learner).arm for learner in learners]
    second = [Tutor(host, name).assigned_case(Options(gate="paper"), "Week 1").state.options for name in learners]
    assert sorted(first) == ["control"] * 3 + ["full"] * 3 + ["no-gaze"] * 3
    assert [options.study.name for options in second] == first
    assert {options.gate for options in second} == {"default"}


def test_an_answer_is_judged_by_when_it_arrived_however_long_it_then_waits(host, cases):
    exam, exams = assign(host, "Final", cases, exam=True, minutes=30), host.course.exams
    exams.begin("ada", exam)
    let_time_pass(host, 35)
    host.course.assignments.release(exam)
    exam = host.course.assignments.get(exam.id)
    exams.answer("ada", exam, cases[0].id, right(cases[0]), utc_now() - timedelta(minutes=5))
    with pytest.raises(RefusedError, match="time is up"):
        exams.answer("ada", exam, cases[1].id, right(cases[1]), utc_now() - timedelta(minutes=4))
    assert scores(host, exam) == pytest.approx({"ada": 1 / 3})


def test_a_draft_is_no_learners_business_and_its_films_are_set_aside(host, cases):
    exam = assign(host, "Final", cases, exam=True, draft=True)
    assert (exam.state, host.course.results.of_learner("ada")) == ("draft", [])
    assert "Final" not in host.course.results.gradebook_csv()
    assert host.cases.is_sealed(cases[0])
    with pytest.raises(RefusedError, match="isn't open"):
        host.course.exams.begin("ada", exam)
    host.course.assignments.publish(exam)
    assert sit(host, "ada", exam, cases[0], right(cases[0])).complete


def test_deleting_a_record_keeps_assigned_practice_with_its_marks_and_disputes(host, cases):
    week, tutor = assign(host, "Week 1", cases[:1]), Tutor(host, "ada")
    tutor.submit(tutor.open(cases[1], Options()).id, right(cases[1]))
    attempt = tutor.assigned_case(Options(), "Week 1")
    tutor.submit(attempt.id, Submission(request="reveal"))
    host.course.marks.override(host.course.marks.of_assignment(week.id)[0], 0.25, "For trying.", "teacher")
    host.course.disputes.of_attempt("ada", attempt.id, "Too hard.")
    tutor.record.erase()
    assert ([row.id for row in tutor.record.attempts()], tutor.record.observations()) == ([attempt.id], [])
    tutor.submit(tutor.assigned_case(Options(), "Week 1", cases[0].id).id, right(cases[0]))
    assert scores(host, week) == {"ada": 0.25}
    assert len(host.course.disputes.unsettled()) == 1


def test_two_pages_that_open_assigned_practice_at_once_get_no_spare_attempt(host, cases):
    assign(host, "Week 1", cases[:1])
    tutor, ids = Tutor(host, "ada"), []

    def start_while_another_page_does(case, rules):
        started = tutor.open(case, rules).id
        ids.append(tutor.assigned_case(Options(), "Week 1").id)
        return started

    ids.append(host.course.practice.attempt("ada", "Week 1", Options(), start_while_another_page_does))
    assert ids == [row.id for row in tutor.record.attempts()] * 2


def test_the_marks_go_out_as_canvas_reads_them_and_an_unfinished_exam_has_none(host, cases):
    host.accounts.add("teacher", "correct horse", "educator")
    host.course.roster.enrol(host.course.roster.plan(b"username,name,group\nada,Ada Ames,A\n0041,,B\n").enrolments)
    exam = assign(host, "Final Score (2)", cases, exam=True)
    for learner in ("ada", "0041"):
        sit(host, learner, exam, cases[0], right(cases[0]))
    host.course.exams.hand_in("ada", exam)
    assert host.course.results.gradebook_csv().splitlines()[1:] == ["0041,,B,,", "ada,Ada Ames,A,33.333,"]
    assert host.course.results.canvas_csv().splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,final score (2) (exam)",
        "Points Possible,,,,,100",
        "0041,,0041,0041,B,",
        "Ada Ames,,,ada,A,33.33",
    ]


def test_practice_takes_no_first_answer_after_it_closes(host, cases):
    week, tutors = assign(host, "Week 1", cases[:1]), {name: Tutor(host, name) for name in ("ada", "bo")}
    attempts = {name: tutor.assigned_case(Options(), "Week 1").id for name, tutor in tutors.items()}
    tutors["bo"].submit(attempts["bo"], wrong(cases[0]))
    host.course.assignments.save(replace(week, closes_at=utc_now() - HOUR))
    with pytest.raises(RefusedError, match="has closed"):
        tutors["ada"].submit(attempts["ada"], right(cases[0]))
    assert tutors["bo"].submit(attempts["bo"], right(cases[0])).complete
    assert scores(host, week) == {"ada": 0, "bo": 0}
