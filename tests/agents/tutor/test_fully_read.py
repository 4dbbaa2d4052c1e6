"""Talk about a case that has a whole key, a description and questions of its own."""

from dataclasses import replace

import pytest

from agents.tutor.members import reasoning
from scripts.driving.playing import FULLY_READ, NOWHERE, Game
from tools.cases.key import Sighting
from tools.film.geometry import Box
from tools.teaching.parsing import clauses
from tools.teaching.parsing.aims import AIMS

PORT, NIPPLE, NODULE = ([each.box.as_list()] for each in FULLY_READ["sightings"])


@pytest.fixture
def play(bare, write_case):
    return Game(bare, write_case("effusion left", **FULLY_READ))


def test_it_asks_and_marks_the_cases_own_questions(play):
    first, second = FULLY_READ["questions"]
    assert play("effusion", boxes=play.key).prompt.text == first.ask
    assert play("what is a meniscus?").references[0].title == "Meniscus sign"  # the question stands meanwhile
    assert play("is it the diaphragm?").message == f"Yes, that's correct. {first.answer} {second.ask}"
    assert play("yeah I think so").message.startswith(f"Not quite. The answer is no. {second.answer} That is all")


def test_a_box_on_something_real_is_named_and_is_a_miss_only_if_it_is_called_a_disease(play):
    assert "a device (implanted port)" in play(boxes=PORT).message
    assert "agrees that there may be nodule" in play("nodule", boxes=NODULE).message
    assert play.attempt.state.misses == 0
    assert "it is normal (nipple shadow)" in play("a mass", boxes=NIPPLE).message
    assert play.attempt.state.misses == 1
    play("i give up, just show me")
    reply = play("so what is that white bit if its not a tumour")
    assert "Your box was on the right nipple's shadow" in reply.message
    assert (reply.shows, reply.references) == (NIPPLE, [])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("was that a pacemaker?", "what you see is a port on the right chest wall"),
        ("i honestly cant see it", "The left base is evenly white"),
        ("I can't see the effusion", "I have zoomed in"),
        ("what would cause it in her", "Pleural effusion: causes"),
        ("is she a smoker?", "Woman, 61. Breathless for a month"),
        ("is there anything else on this film?", "a faint nodule in the left upper zone"),
        ("what else did i miss on this one?", "a faint nodule in the left upper zone"),
        ("can u sum this one up in like 2 lines", FULLY_READ["report"].impression),
        ("is there a pneumothorax?", "There is no pneumothorax on this film"),
        ("what's the take home?", FULLY_READ["trap"]),
        ("what should happen next?", FULLY_READ["report"].action),
    ],
)
def test_it_answers_from_the_case(play, typed, expected):
    play("reveal")
    reply = play(typed)
    assert expected in " ".join([reply.message, *(note.title for note in reply.references)])
    assert reply.kind != "reply"


def test_a_question_that_follows_a_reply_is_answered_too(play):
    play("effusion", boxes=play.key)
    reply = play("the dome i think. would that change the staging?")
    assert reply.message.startswith("Yes, that's correct.")
    assert [note.title for note in reply.references] == ["Staging"]


def test_every_aim_has_a_reply_before_and_after_the_end(play, monkeypatch):
    monkeypatch.setattr(reasoning, "reasoning_on", lambda *_: None)
    for aim in (*(each for each in AIMS if each != "reveal"), "reveal", *AIMS):
        monkeypatch.setattr(clauses, "_aim", lambda *_, aim=aim: (aim, 0.9))
        assert play("well then").message, aim


def test_what_cannot_be_seen_is_shown_however_often_it_is_asked(play):
    play("reveal")
    for _ in range(2):
        reply = play("I still can't see it")
        assert reply.shows == play.key
        assert "evenly white" in reply.message


def test_a_part_that_a_finding_involves_is_not_called_normal(play):
    play("reveal")
    message = play("are the costophrenic angles ok on this film?").message
    assert "This film shows pleural effusion" in message


def test_a_partial_key_calls_nothing_else_normal(game):
    play = game("effusion left")
    play("mass", boxes=NOWHERE)
    play("reveal")
    for typed in ("is the other lung ok?", "anything else on the film?", "what did I box?", "is there a nodule?"):
        assert "only partial" in play(typed).message, typed


def test_a_device_is_the_subject_of_the_question_that_follows_it(play):
    play("reveal")
    reply = play("what is that port for? is it in a good position?")
    assert "a port on the right chest wall" in reply.message
    assert "superior vena cava" in reply.message
    assert "quality" not in reply.message


def test_a_new_box_on_a_finished_case_is_a_question_and_no_reply(play):
    play("effusion", boxes=play.key)
    play("the dome")
    reply = play("no, not that. what is this?", boxes=NODULE)
    assert reply.message.startswith("That is a faint nodule")
    assert play.attempt.state.pending.ask == "Has the trachea moved?"


def test_a_reply_is_heard_after_a_complaint(play):
    play("effusion", boxes=play.key)
    assert play("you never said that?? anyway it is the dome i think").message.startswith("Yes, that's correct.")


def test_a_part_that_cannot_be_answered_is_named(play):
    play("reveal")
    message = play("what is a meniscus? and what is the boiling point of liquid tungsten carbide?").message
    assert "concave upper edge" in message
    assert "I don't have an answer to “what is the boiling point" in message


def test_a_note_is_said_in_the_reply_and_keeps_its_credit(play):
    reply = play("what is a meniscus?")
    [note] = reply.references
    assert note.quoted
    assert reply.message.startswith(note.text)
    assert "not reviewed by a radiologist" in note.source


def test_a_finding_across_both_lungs_keeps_the_other_side_from_being_called_clear(bare, write_case):
    haze = Sighting("finding", "fibrosis", Box(0.1, 0.5, 0.9, 0.8), name="fine lines at both bases")
    play = Game(bare, write_case("effusion left", **FULLY_READ | {"sightings": (haze,)}))
    play("reveal")
    assert "fine lines at both bases" in play("what about the other side?").message


def test_another_findings_size_is_not_quoted(bare, write_case):
    report = replace(FULLY_READ["report"], findings="There is a 9 mm nodule. There is a left effusion.")
    play = Game(bare, write_case("effusion left", **FULLY_READ | {"report": report}))
    play("reveal")
    assert "9 mm" not in play("how big is the effusion?").message
