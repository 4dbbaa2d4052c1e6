"""The workflow, the record, and what comes next."""

import asyncio
import csv
import dataclasses
import random
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from agents.tutor import tutor as tutor_module
from agents.tutor import workflow
from agents.tutor.debrief import lessons
from agents.tutor.members import gaze_coach, reasoning
from agents.tutor.phrases import phrase_book
from agents.tutor.tutor import TurnTakenError, Tutor
from scripts.driving.playing import NOWHERE, Game, cases_of, elsewhere
from tools.cases.fallback import FALLBACK_ID
from tools.errors import InputError
from tools.gaze.fixations import Fixation
from tools.store.tables import AttemptRow, TurnRow
from tools.teaching.learner import progress
from tools.teaching.schema import Options, StudyArm, Submission


@pytest.fixture
def results(monkeypatch):
    kept = []
    monkeypatch.setattr(tutor_module, "run_turn", lambda *given: kept.append(workflow.run_turn(*given)) or kept[-1])
    return kept


def test_the_packaged_film_is_tutored_and_one_box_does_not_finish_its_many_masses(bare):
    play = Game(bare, bare.cases.get(FALLBACK_ID))
    first = play("mass", boxes=play.key[:1])
    assert first.gate.passed
    assert "more than one" in first.message
    assert not play(boxes=play.key[:3]).complete  # all three are in one lung
    assert play(boxes=play.key[:5]).complete


def test_only_the_agents_that_a_turn_needs_are_sent_a_message(game, results):
    play = game("mass right")
    play("what is a nodule?", boxes=NOWHERE)
    play("mass", boxes=NOWHERE)
    play(boxes=play.key)
    question, miss, hit = ([name.partition(".")[0] for name in result.agents] for result in results)
    assert question == ["listener", "mastery", "discussion", "faculty", "knowledge"]
    assert miss == ["listener", "focus_gate", "mastery", "faculty"]
    assert hit == ["listener", "focus_gate", "assessment", "mastery", "socratic", "faculty", "knowledge"]
    with pytest.raises(dataclasses.FrozenInstanceError):
        results[0].state = None


def test_an_input_error_in_an_agent_keeps_its_message(game, monkeypatch):
    def refuse(*_, **__):
        raise InputError("HILUM_GAZE_ORDER names 'knee'.")

    monkeypatch.setattr(gaze_coach, "measure_gaze", refuse)
    play = game("mass right")
    with pytest.raises(InputError, match="names 'knee'"):
        play(gaze=[Fixation(0.3, 0.3, 200)])
    assert play("mass", boxes=play.key).complete


def test_every_phrase_that_an_agent_names_is_in_the_book():
    source = "".join(path.read_text() for path in Path(workflow.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'say\("([^"]+)"', source))
    assert len(named) > 60
    assert named - set(phrase_book()) == set()
    assert all(isinstance(wording, str) for wordings in phrase_book().values() for wording in wordings)


def test_a_turn_can_be_taken_where_an_event_loop_already_runs(game):
    play = game("mass right")

    async def notebook_cell():
        return play("mass", boxes=play.key)

    assert asyncio.run(notebook_cell()).complete


def test_a_first_try_moves_mastery_as_in_the_paper_and_a_retry_less(game):
    first, retry = game("mass right"), game("mass right")
    reply = first("a tumour", boxes=first.key)
    assert reply.mastery["mass"] == reply.mastery["localisation"] == 0.6
    assert retry("mass", boxes=NOWHERE).mastery["localisation"] == 0.1758
    reply = retry(boxes=retry.key)  # the name carries over from the turn before
    assert reply.complete
    assert 0.2 < reply.mastery["mass"] < 0.6
    assert first.attempt.state.first_score == 1
    assert retry.attempt.state.first_score < 0.2


def test_a_wrong_first_answer_counts_once_when_the_learner_moves_on(game, bare):
    left = game("mass right")
    left("effusion", boxes=NOWHERE)
    tutor = left.tutor
    assert progress.results(tutor.record, bare.cases) == []  # it would name the open case's finding
    game("nodule left", tutor=tutor)("what is a mass?")
    game(tutor=tutor)
    counted = progress.results(tutor.record, bare.cases)
    assert progress.first_try_record(counted) == {"mass": [False]}
    assert progress.errors_by_kind(counted)["missed"] == [1]
    assert left("mass", boxes=left.key).complete  # it is still open, in another tab
    assert tutor.mastery().skills["mass"].first_reads == [False]


def test_routing_follows_the_papers_triggers(game, write_case):
    for place in ("left", "left upper", "right upper"):
        write_case(f"mass {place}")
    play = game("mass right")
    replies = [play(boxes=elsewhere(step)) for step in range(5)]
    assert [bool(reply.references) for reply in replies] == [False, False, True, False, False]
    assert [reply.similar_cases for reply in replies] == [0, 0, 3, 0, 0]
    assert [bool(reply.walkthrough) for reply in replies] == [False, False, False, False, True]
    assert ["Reveal" in reply.message for reply in replies[:3]] == [False, False, True]


def test_reasoning_never_holds_up_the_turn(bare, game, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(reasoning.Study, "reason", lambda _: release.wait(60))
    reasoning.reasoning_on.cache_clear()
    play = game("nodule left")
    assert play("walk me through it").walkthrough
    started = reasoning.reasoning_on(bare.cases, bare.models, play.attempt.case)
    assert not started.done()
    release.set()
    started.result()
    reasoning.reasoning_on.cache_clear()


def remarks_on(play):
    attempt = play.attempt
    return " ".join(lessons(attempt, play.tutor.facts(attempt.case))[-1].remarks)


def test_gaze_is_coached_at_once_and_scored_at_the_end(game):
    play = game("mass right")
    reply = play(boxes=NOWHERE, gaze=[Fixation(0.5, 0.99, 400)])
    assert reply.gaze["coverage"] == 0
    assert reply.mastery["search"] == 0.2
    assert play("reveal").mastery["search"] == 0.1758
    assert "error of search" in remarks_on(play)


def test_a_finding_boxed_at_the_first_try_is_no_error_of_search(game):
    play = game("effusion left", "mass right")
    play("mass", boxes=play.key[1:], gaze=[Fixation(0.5, 0.99, 400)])
    play(boxes=play.key[1:] + NOWHERE)
    play("reveal")
    assert "error of" not in remarks_on(play)


def test_the_whole_of_the_spotlight_counts_as_seen(game):
    near = [Fixation(0.42, 0.67, 900)]
    eye, spotlight = game("mass right"), game("mass right")
    eye(request="reveal", gaze=near)
    spotlight(request="reveal", gaze=near, pointer=True)
    assert "error of search" in remarks_on(eye)
    assert "error of decision" in remarks_on(spotlight)


def test_a_turn_sent_twice_counts_once_and_a_different_one_is_refused(game):
    play = game("mass right")
    replies = [play.tutor.submit(play.id, Submission(boxes=NOWHERE), number=1) for _ in range(2)]
    assert replies[0] == replies[1]
    assert len(play.tutor.record.observations()) == 1
    with pytest.raises(TurnTakenError, match="not saved"):
        play.tutor.submit(play.id, Submission(boxes=play.key, text="mass"), number=1)
    for number in (0, -1, 99):
        with pytest.raises(InputError, match="next is 2"):
            play.tutor.submit(play.id, Submission(text="hint"), number)


def test_of_two_different_turns_at_once_one_is_saved_and_the_other_is_told(game, monkeypatch):
    together = threading.Barrier(2)
    monkeypatch.setattr(tutor_module, "run_turn", lambda *given: (together.wait(20), workflow.run_turn(*given))[1])
    play = game("mass right")
    with ThreadPoolExecutor(2) as pool:
        sent = {text: pool.submit(play, text, boxes=NOWHERE) for text in ("mass", "effusion")}
    saved = [text for text, outcome in sent.items() if not isinstance(outcome.exception(), TurnTakenError)]
    assert [submission.text for submission, _ in play.attempt.turns] == saved


def test_a_thin_box_is_refused_and_an_attempt_that_holds_one_still_opens(bare, game):
    with pytest.raises(InputError, match="no area"):
        Submission.checked(boxes=[[0.5, 0.5, 0.50001, 0.50001]])
    play, line = game("mass right"), [[0.5, 0.5, 0.5, 0.5]]
    with bare.database.transaction() as session:
        row = session.get(AttemptRow, play.id)
        row.state = row.state | {"boxes": line, "turns": 1}
        stored = {"submission": {"boxes": line, "text": "\ud83d"}, "reply": {"message": "Half \ud83d an emoji."}}
        session.add(TurnRow(attempt_id=play.id, number=1, **stored))
    assert play.attempt.turns[0][1].message == "Half  an emoji."
    assert play("mass \ud83d", boxes=play.key).complete


def test_only_an_unseen_real_film_is_a_first_read(bare, game):
    tutor = Tutor(bare, "repeats")
    for _ in range(2):
        play = game("mass right", tutor=tutor)
        play("mass", boxes=play.key)
    assert tutor.mastery().skills["mass"].first_reads == [True]
    assert progress.first_try_record(progress.results(tutor.record, bare.cases)) == {"mass": [True]}
    worked, before = tutor.worked_case(), tutor.mastery().probabilities()
    reply = tutor.submit(worked.id, Submission(text="mass", boxes=[entry.box.as_list() for entry in worked.case.key]))
    assert reply.complete
    assert reply.mastery == before


def test_the_next_case_favours_weak_skills_and_mixes_in_normals(services):
    tutor = Tutor(services, "scheduled", random.Random(1))
    for case in cases_of(services, "cardiomegaly")[:3]:
        play = Game(services, case, tutor)
        play("cardiomegaly", boxes=play.key)
    dealt = [tutor.next_case(Options()).case for _ in range(30)]
    assert len({case.id for case in dealt}) == 30
    assert 4 <= sum(case.normal for case in dealt) <= 15
    assert sum(case.findings == ("cardiomegaly",) for case in dealt) <= 1


@pytest.mark.parametrize(("topic", "meant"), [("Effusion", "effusion"), (" ptx", "pneumothorax"), ("", None)])
def test_a_topic_may_be_any_name_of_a_finding(services, topic, meant):
    attempt = Tutor(services, "chooses", random.Random(0)).next_case(Options(), topic)
    assert attempt.state.options.topic == meant
    assert meant is None or meant in attempt.case.findings


def test_normal_is_a_topic_and_an_unknown_one_is_refused(bare):
    tutor = Tutor(bare, "chooses")
    assert tutor.next_case(Options(), "normal").state.options.topic == "normal or not"
    with pytest.raises(InputError, match="not a finding"):
        tutor.next_case(Options(), "knee")


def test_practice_cases_have_exact_keys_and_say_that_they_are_simulated(services):
    tutor = Tutor(services, "practises", random.Random(0))
    attempt = tutor.practice_case(Options(), "mass", "subtle")
    base = next(case for case in services.cases.tutor_cases() if case.source_file == attempt.case.source_file)
    change = services.cases.film(attempt.case).pixels - services.cases.film(base).pixels
    assert change[attempt.case.key[0].box.mask(change.shape)].sum() > 0.95 * change.sum() > 0
    assert "Simulated" in attempt.case.labelled_by
    assert attempt.case not in services.cases.tutor_cases()


def test_study_mode(bare, game):
    tutor = Tutor(bare, "=participant")
    control = game("mass right", tutor=tutor, study=StudyArm(control=True))
    assert "no hints" in control(request="hint").message
    replies = [control("mass", boxes=NOWHERE) for _ in range(9)]
    assert {reply.message for reply in replies} == {"Incorrect."}
    assert [reply.complete for reply in replies] == [False] * 8 + [True]
    assert control.attempt.state.hints == 0

    ablated = game("mass left", tutor=tutor, study=StudyArm.named("no-gaze,no-mastery,no-reasoning,no-knowledge"))
    reply = ablated("What is a nodule? Walk me through", gaze=[Fixation(0.3, 0.3, 200)])
    assert reply.gaze is None
    assert reply.references == reply.walkthrough == []
    before = reply.mastery
    assert ablated("mass", boxes=ablated.key).mastery == before

    full = game("nodule left", tutor=tutor, study=StudyArm())
    full("nodule", boxes=full.key)
    full("why isn't it a mass?")
    rows = list(csv.DictReader(progress.study_csv({"=participant": tutor.record}, bare.cases).splitlines()))
    assert rows[0]["learner"] == "'=participant"
    assert [row["mean_turns"] for row in rows] == ["10.000", "2.000", "1.000"]
    assert [row["accuracy_end"] for row in rows] == ["0.000", "1.000", "1.000"]
