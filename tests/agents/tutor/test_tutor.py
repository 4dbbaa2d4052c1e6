import asyncio
import csv
import itertools
import json
import random
import threading
from datetime import UTC, datetime, timedelta

import pytest

from agents.tutor import reasoning, workflow
from agents.tutor import tutor as tutor_module
from agents.tutor.debrief import lessons
from agents.tutor.tutor import Tutor
from tests.servers import language_server
from tools.errors import InputError
from tools.gaze.fixations import Fixation
from tools.store.records import open_disputes
from tools.store.tables import ObservationRow
from tools.teaching import progress
from tools.teaching.lesions import lesions_of
from tools.teaching.scheduler import need_for
from tools.teaching.schema import Options, StudyArm, Submission

NOWHERE = [[0.45, 0.9, 0.55, 0.98]]
_learners = itertools.count()


class Game:
    def __init__(self, services, case, tutor=None, **options):
        self.tutor = tutor or Tutor(services, f"learner {next(_learners)}", random.Random(0))
        self.id = self.tutor.open(case, Options(**options)).id
        self.key = [entry.box.as_list() for entry in case.key]

    def __call__(self, text="", **fields):
        return self.tutor.submit(self.id, Submission(text=text, **fields))


def cases_of(services, *findings):
    return [case for case in services.cases.tutor_cases() if case.findings == findings]


@pytest.fixture
def game(services):
    return lambda *findings, **options: Game(services, cases_of(services, *findings)[0], **options)


def test_a_miss_skips_assessment_and_a_pass_runs_every_agent(game, monkeypatch):
    ran = []
    monkeypatch.setattr(tutor_module, "run_turn", lambda turn: ran.append(workflow.run_turn(turn)))
    play = game("mass")
    play("mass", boxes=NOWHERE)
    play(boxes=play.key)
    assert set(ran[1]) - set(ran[0]) == {"grading", "assessment", "socratic"}
    assert (len(ran[1]), set(ran[1][-2:])) == (11, {"knowledge", "faculty"})  # side by side, so either may end first


def test_a_turn_can_be_taken_where_an_event_loop_already_runs(game):
    play = game("mass")

    async def notebook_cell():
        return play("mass", boxes=play.key)

    assert asyncio.run(notebook_cell()).complete


def test_a_first_try_moves_mastery_as_in_the_paper_and_a_retry_less(game):
    first, retry = game("mass"), game("mass")
    reply = first("a tumour", boxes=first.key)
    assert (reply.complete, reply.mastery["mass"], reply.mastery["localisation"]) == (True, 0.6, 0.6)
    assert retry("mass", boxes=NOWHERE).mastery["localisation"] == 0.1758
    reply = retry(boxes=retry.key)  # the name carries over from the turn before
    assert reply.complete
    assert 0.2 < reply.mastery["mass"] < 0.6


def test_the_paper_gate_gives_a_direction_at_once(game):
    reply = game("mass", gate="paper")(boxes=NOWHERE)
    assert ("move your box up" in reply.message, reply.gate.iou) == (True, 0)


@pytest.mark.parametrize(
    "text",
    ["no mass", "Is it a mass?", "mass effusion pneumothorax cardiomegaly atelectasis", "effusion"],
)
def test_what_earns_nothing(game, text):
    play = game("mass")
    reply = play(text, boxes=play.key)
    assert (reply.gate.passed, reply.complete, reply.mastery["mass"]) == (True, False, 0.2)


def test_a_family_member_counts_with_a_note_and_a_wrong_side_is_corrected(services):
    case = next(case for case in cases_of(services, "pneumonia") if case.key[0].box.x1 < 0.5)
    play = Game(services, case)
    reply = play("left sided consolidaton", boxes=play.key)
    assert reply.complete
    assert "The key says pneumonia" in reply.message
    assert "patient's right" in reply.assessment.corrections[0]


def test_true_things_outside_the_key_are_never_wrong(services):
    case = next(case for case in services.cases.tutor_cases() if len(case.key) == 1 and "effusion" in case.unboxed)
    play = Game(services, case)
    assert "device" in play("a PICC line", boxes=NOWHERE).message
    reply = play(f"{case.findings[0]} and effusion", boxes=play.key + NOWHERE)
    assert (reply.complete, reply.assessment.corrections, reply.mastery["localisation"]) == (True, [], 0.6)
    assert "not in the key, so it is not scored" in reply.message
    assert "The report mentions pleural effusion" in reply.message


def test_normal_films_are_cases(game):
    assert game()("no abnormality").mastery["normals"] == 0.6
    assert not game("mass")(request="normal").complete


def test_prompts_follow_the_error_and_do_not_repeat(game):
    play = game("mass")
    prompts = [play(text, boxes=play.key).prompt for text in ("", "something white", "effusion")]
    assert len({prompt.text for prompt in prompts}) == 3
    assert prompts[0].intent == prompts[1].intent != prompts[2].intent


def test_routing_follows_the_papers_triggers(game):
    play = game("mass")
    replies = [play(boxes=[[0.45, 0.9, 0.55 + step / 100, 0.98]]) for step in range(5)]
    assert [bool(reply.references) for reply in replies] == [False, False, True, False, False]
    assert [reply.similar_cases for reply in replies] == [0, 0, 3, 0, 0]
    assert [bool(reply.walkthrough) for reply in replies] == [False, False, False, False, True]
    assert ["Reveal" in reply.message for reply in replies] == [False, False, True, True, True]


def test_reasoning_never_holds_up_the_turn(services, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(reasoning.Study, "reason", lambda _: release.wait(60))
    reasoning.reasoning_on.cache_clear()
    case = cases_of(services, "nodule")[0]
    assert Game(services, case)("walk me through it").walkthrough
    assert not reasoning.reasoning_on(services, case).done()
    release.set()
    reasoning.reasoning_on(services, case).result()
    reasoning.reasoning_on.cache_clear()


def test_gaze_is_coached_at_once_and_scored_at_the_end(game):
    play = game("mass")
    reply = play(boxes=NOWHERE, gaze=[Fixation(0.5, 0.95, 400)])
    assert (reply.gaze["coverage"], reply.mastery["search"]) == (0, 0.2)
    assert play("reveal").mastery["search"] == 0.1758
    assert "error of search" in lessons(play.tutor.attempt(play.id))[0].remarks[0]


def test_a_turn_sent_twice_counts_once_and_a_finished_case_is_closed(game):
    play = game("mass")
    replies = [play.tutor.submit(play.id, Submission(boxes=NOWHERE), number=1) for _ in range(2)]
    assert replies[0] == replies[1]
    assert len(play.tutor.record.observations()) == 1
    play("I give up")
    with pytest.raises(InputError, match="complete"):
        play("mass")


def test_only_an_unseen_real_film_is_a_first_read(services):
    tutor, case = Tutor(services, "repeats"), cases_of(services, "mass")[0]
    for _ in range(2):
        play = Game(services, case, tutor)
        play("mass", boxes=play.key)
    assert tutor.mastery().skills["mass"].first_reads == [True]
    assert progress.first_try_record(progress.results(tutor.record, services.cases)) == {"mass": [True]}
    worked = tutor.worked_case()
    before = tutor.mastery().probabilities()
    assert tutor.submit(worked.id, Submission(text="mass", boxes=[worked.case.key[0].box.as_list()])).mastery == before


def test_the_next_case_favours_weak_skills_and_mixes_in_normals(services):
    tutor = Tutor(services, "scheduled", random.Random(1))
    for case in cases_of(services, "cardiomegaly")[:3]:
        play = Game(services, case, tutor)
        play("cardiomegaly", boxes=play.key)
    dealt = [tutor.next_case(Options()).case for _ in range(40)]
    assert len({case.id for case in dealt}) == 40
    assert 5 <= sum(case.normal for case in dealt) <= 20
    assert sum(case.findings == ("cardiomegaly",) for case in dealt) <= 1
    assert all(
        case.normal or "nodule" in case.findings
        for case in (tutor.next_case(Options(), "nodule").case for _ in range(5))
    )


def test_a_known_skill_comes_due_again():
    history, then = (
        [ObservationRow(skill="mass", correct=True, mastery=0.95, created_at=datetime(2026, 1, 1))],
        datetime(2026, 1, 1, tzinfo=UTC),
    )
    assert need_for("mass", history, then + timedelta(days=60)) > 3 * need_for("mass", history, then)


def test_practice_cases_have_exact_keys_and_say_that_they_are_simulated(services):
    tutor = Tutor(services, "practises", random.Random(0))
    attempt = tutor.practice_case(Options(), "mass", "subtle")
    base = next(case for case in services.cases.tutor_cases() if case.source_file == attempt.case.source_file)
    change = services.cases.film(attempt.case).pixels - services.cases.film(base).pixels
    assert change[attempt.case.key[0].box.mask(change.shape)].sum() > 0.95 * change.sum() > 0
    assert "Simulated" in attempt.case.labelled_by
    assert attempt.case not in services.cases.tutor_cases()


def test_study_mode(services):
    tutor, (first, second, third) = Tutor(services, "=participant"), cases_of(services, "mass")[:3]
    control = Game(services, first, tutor, study=StudyArm(control=True))
    replies = [control("hint", boxes=NOWHERE) for _ in range(10)]
    assert {reply.message for reply in replies} == {"Incorrect."}
    assert [reply.complete for reply in replies] == [False] * 9 + [True]

    bare = Game(services, second, tutor, study=StudyArm.named("no-gaze,no-mastery,no-reasoning,no-knowledge"))
    reply = bare("What is a nodule? Walk me through", gaze=[Fixation(0.3, 0.3, 200)])
    assert (reply.gaze, reply.references, reply.walkthrough) == (None, [], [])
    assert bare("mass", boxes=bare.key).mastery["mass"] == 0.2

    full = Game(services, third, tutor, study=StudyArm())
    full("mass", boxes=full.key)
    rows = list(csv.reader(progress.study_csv({"=participant": tutor.record}, services.cases).splitlines()))
    assert rows[1][:2] + rows[1][5:8] == ["'=participant", "control", "0.000", "0.000", "10.000"]
    assert rows[3][1:] == ["full", "1", "1.000", "1.000", "1.000", "1.000", "1.000", "0.400"]


def test_a_dispute_changes_no_key(services):
    case = cases_of(services, "effusion")[0]
    play = Game(services, case)
    play.tutor.record.dispute(play.id, "It is on both sides.")
    assert (case.id, "It is on both sides.") in open_disputes(services.database)
    assert services.cases.get(case.id) == case


def test_a_language_model_reads_free_text_and_words_the_reply_with_two_calls_side_by_side(make_services, data):
    side_by_side = threading.Barrier(2)

    def script(messages):
        if "assess" in messages[0]["content"][:30] or "coach" in messages[0]["content"][:30]:
            side_by_side.wait(20)
        found = [{"id": "mass", "quote": "big white ball"}, {"id": "effusion", "quote": "not their words"}]
        return (
            json.dumps({"findings": found}) if "JSON" in messages[0]["content"] else "Well seen. What made you sure?"
        )

    with language_server(script) as url:
        services = make_services(starter=data / "starter", llm_url=url, llm_model="scripted")
        play = Game(services, cases_of(services, "mass")[0])
        reply = play("a big white ball", boxes=play.key)
    assert (reply.complete, reply.author) == (True, "scripted, checked by rule")
    assert reply.message.endswith("Well seen. What made you sure?")
    assert "effusion" not in reply.message

    play = Game(services, cases_of(services, "mass")[1])  # the server has gone
    reply = play("mass", boxes=play.key)
    assert (reply.complete, "failed" in reply.author) == (True, True)


def test_a_second_finding_keeps_the_case_open(services):
    case = next(case for case in services.cases.tutor_cases() if len(lesions_of(case)) == len(case.key) == 2)
    play = Game(services, case)
    reply = play(case.findings[0], boxes=play.key[:1])
    assert (reply.complete, reply.prompt.intent) == (False, "resist satisfaction of search")
    assert play(case.findings[1], boxes=play.key).complete


def test_name_hints_move_on_and_a_term_is_explained_alike_on_every_film(game):
    play = game("atelectasis")
    play(boxes=play.key)
    hints = [play("hint").hint for _ in range(3)]
    assert ("volume" in hints[0], "atelectasis" in hints[1], "as before" in hints[2]) == (True, True, True)
    assert hints[1].partition("these:")[2] == hints[2].partition("these:")[2]

    replies = [game(*key)("What does the silhouette sign mean?") for key in ((), ("effusion",))]
    assert (replies[0] == replies[1], replies[0].references[0].title) == (True, "Silhouette sign")
    assert game()("Looks normal actually").complete


def test_a_hedge_with_a_question_mark_is_an_answer_and_a_bare_question_is_not(game):
    hedger, asker = game("mass"), game("mass")
    assert hedger("maybe a mass?", boxes=hedger.key).complete
    assert not asker("is it a mass?", boxes=asker.key).complete
