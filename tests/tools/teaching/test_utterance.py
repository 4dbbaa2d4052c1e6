"""What a turn is taken to be."""

import pytest

from tools.teaching.parsing.utterance import Setting, hear, is_answer
from tools.teaching.schema import Submission

WITH_A_BOX = Setting(boxes_to_mark=True)


def heard(text, setting=WITH_A_BOX):
    return hear(Submission(text=text), setting)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("answer", ["", "effusion?", "something here?", "maybe the heart?", "not sure, but a nodule", "it's white"]),
        ("answer", ["The lungs reveal a rounded opacity", "a hint of haze at the base", "right effusion, what next?"]),
        ("question", ["is it an effusion?", "whats a hilum", "not sure what that means, whats a zone", "am I close"]),
        ("stuck", ["I don't know", "idk", "???", "help", "still cant see it", "I forget what it's called"]),
        ("request", ["hint", "give me a clue", "any similar cases?", "walk me through it", "I give up"]),
        ("remark", ["thanks!", "ok, let me look again", "hi"]),
    ],
)
def test_what_a_turn_is(kind, texts):
    assert {text: heard(text).kind for text in texts} == dict.fromkeys(texts, kind)


@pytest.mark.parametrize(
    "text",
    [
        "reveal",
        "Reveal the answer please",
        "ok I give up",
        "i give up, just show me",
        "show answer",
        "can you show me the answer?",
    ],
)
def test_a_plain_request_reveals(text):
    assert heard(text).request == "reveal"


@pytest.mark.parametrize(
    "text",
    [
        "I don't want to give up yet, give me a hint",
        "the lungs reveal a rounded opacity",
        "don't reveal it",
        "what does reveal do?",
        "should I give up?",
        "Mass. Reveal.",
    ],
)
def test_nothing_else_reveals(text):
    assert heard(text).request != "reveal"


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("what am I looking for?", "task"),
        ("what do you mean", "question"),
        ("what are my options", "options"),
        ("is that everything?", "progress"),
        ("next case please", "next case"),
        ("I don't agree", "dispute"),
        ("what do you mean by meniscus?", None),
        ("what is the next step?", None),
        ("I disagree, it is a mass", None),
    ],
)
def test_talk_about_the_exercise(text, about):
    assert heard(text).about == about


def test_the_same_words_depend_on_what_went_before():
    assert heard("the apices", Setting(question_pending=True)).kind == "reply"
    assert heard("the apices", Setting(question_pending=True, boxes_to_mark=True)).kind == "answer"
    assert heard("behind the heart?", Setting(question_pending=True)).kind == "reply"
    assert heard("one more", Setting(hinted_last=True)).request == "hint"
    assert heard("one more", Setting()).request is None
    assert heard("I still can't see it", Setting(over=True, question_pending=True)).kind == "question"


def test_a_question_beside_an_answer_states_nothing():
    said = heard("Left effusion. Could there be a pneumothorax too?")
    assert [claim.finding for claim in said.answer.claims] == ["effusion"]
    assert "pneumothorax" in said.question


def test_only_a_commitment_spends_an_exams_one_answer():
    box = [[0.1, 0.1, 0.3, 0.3]]
    turns = [{"boxes": box, "text": "mass"}, {"text": "normal"}, {"boxes": box}, {"boxes": box, "text": "hint"}]
    assert [is_answer(Submission(**turn)) for turn in turns] == [True, True, False, False]
