"""The answers that are written for one case."""

import re
from dataclasses import replace

import pytest

from agents.tutor.talk import topic
from scripts.driving.playing import FULLY_READ, Game
from tools.cases.simulated import simulated_list
from tools.cases.starter import curriculum_list, starter_list
from tools.teaching.case_answers import CaseAnswer, answers_of, written_for

PORT = FULLY_READ["sightings"][0].box
OWN = (
    CaseAnswer(("why has she got a port", "what is the port for"), "It is probably for chemotherapy.", (PORT,)),
    CaseAnswer(("can she go on her cruise", "is she fit for the cruise"), "The cruise must wait for the ultrasound."),
    CaseAnswer(("what if her troponin is normal", "the troponin is fine, what now"), "She can go home."),
)


@pytest.fixture(scope="module")
def cases():
    real = [film.case for film in (*starter_list(), *curriculum_list())]
    return [*real, *simulated_list(real)]


@pytest.fixture
def play(bare, write_case, monkeypatch):
    monkeypatch.setattr(topic, "answers_of", lambda _: OWN)
    return Game(bare, write_case("effusion left", **FULLY_READ))


def test_they_wait_for_the_end_of_the_case(play):
    assert "ultrasound" not in play("can she go on her cruise?").message
    play("reveal")
    assert play("can she go on her cruise?").message == OWN[1].text


def test_one_shows_what_it_speaks_of_and_follows_a_reply(play):
    play("effusion", boxes=play.key)
    reply = play("the dome i think. why has she got a port?")
    assert reply.message.startswith("Yes, that's correct.")
    assert OWN[0].text in reply.message
    assert reply.shows == [PORT.as_list()]


def test_none_sends_home_a_patient_who_is_said_to_be_worse(play):
    play("reveal")
    assert "go home" not in play("what if her troponin is normal but the pain is tearing?").message
    assert "go home" in play("what if her troponin is normal?").message


def test_every_fully_read_case_has_them_in_whole_sentences_with_no_dose(cases):
    answered = {case.id: answers_of(case) for case in cases if case.description or case.id in written_for()}
    assert [case_id for case_id, answers in answered.items() if not answers] == []  # its reading has changed since
    texts = [each.text for answers in answered.values() for each in answers]
    assert [text for text in texts if not re.search(r"[.?]['\"]?$", text)] == []
    assert [text for text in texts if re.search(r"\d ?(?:mg|mcg|units?)\b", text)] == []


def test_they_lapse_when_an_educator_changes_the_case(cases):
    case = next(each for each in cases if each.description)
    assert answers_of(replace(case, published=False))
    assert not answers_of(replace(case, history="Woman, 90. Fell at home."))
    assert not answers_of(replace(case, description="Both lungs are white."))
