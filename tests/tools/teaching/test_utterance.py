"""What a turn is taken to be."""

import pytest

from tools.teaching.parsing.aims import AIMS
from tools.teaching.parsing.keywords import verdict_on
from tools.teaching.parsing.tagging import tagged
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
        ("question", ["is it an effusion?", "whats a hilum", "not sure what that means, whats a zone"]),
        ("answer", ["is this it?", "no idea what this is called", "lots of little lines like a net"]),
        ("stuck", ["I don't know", "idk", "???", "help", "still cant see it"]),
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
        "this is hopeless, I'm giving up on it",
        "can you show me the answer?",
        "no idea. just tell me what it is pls",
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
        ("next case please", "next_case"),
        ("I don't agree", "dispute"),
        ("what do you mean by meniscus?", "general"),
        ("what is the next step?", "next_step"),
    ],
)
def test_talk_about_the_exercise(text, about):
    assert [each.aim for each in heard(text).asks] == [about]


def test_talk_that_names_a_finding_is_no_answer_and_a_dispute_that_does_is_one():
    assert heard("I'm scared I'll miss a pneumothorax on nights", Setting()).kind == "remark"
    assert heard("I disagree, it is a mass").kind == "answer"


def test_a_loose_call_of_normal_counts_only_where_it_may():
    free = Setting(may_call_normal=True)
    assert heard("ok so ignore that. the rest looks fine to me", free).answer.normal
    assert heard("honestly looks normal to me, sharp pain could be a PE and u wouldnt see that", free).answer.normal
    assert not heard("it's definitely not normal", free).answer.normal
    assert heard("this film looks really grey. is it even adequately exposed?", free).kind == "question"


def test_a_name_among_other_talk_is_no_denial():
    said = heard("wow ok the left lung is a mess, fluffy white all over. pneumonia i guess given the sputum")
    assert [claim.finding for claim in said.answer.claims] == ["pneumonia"]
    assert not heard("the left lung is a mess. not pneumonia i think").answer.claims
    assert not heard("looks like a nodule at first glance but its the nipple").answer.claims


def test_a_bare_yes_takes_up_the_offer():
    assert heard("yes please", Setting(offer="reveal")).request == "reveal"
    assert heard("yes please", Setting()).request is None
    assert heard("no", Setting(offer="reveal")).request is None


def test_the_tagger_knows_every_aim():
    assert tagged("hello").aims.shape == (1, len(AIMS))


def test_each_part_of_a_turn_is_heard_whatever_its_grammar():
    said = heard(
        "in the stomach, obviously. convince me it isn't cardiomegaly", Setting(over=True, question_pending=True)
    )
    assert [each.words for each in said.lead] == ["in the stomach, obviously."]
    assert [each.aim for each in said.asks] == ["why_not"]


def test_a_long_text_is_heard_to_its_end():
    assert (
        heard("The left lung is hazy at its base. " * 30 + "I give up.", Setting(over=True)).clauses[-1].aim == "what"
    )


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("no", True),
        ("hmm I don't think so", True),
        ("it is the stomache", True),
        ("not a perforation, just bowel", True),
        ("the stomach, because a perforation would be a crescent", True),
        ("yeah", False),
        ("it is", False),
        ("perforations", False),
        ("stomach or perforation", None),
        ("not sure", None),
        ("no idea", None),
        ("perforation i think? or bowel. i'll say stomach", True),
        ("perforation? no sorry the stomach bubble", True),
    ],
)
def test_a_reply_is_marked_by_its_words(reply, verdict):
    assert verdict_on(reply, ["no", "it is not", "stomach", "bowel"], ["yes", "it is", "perforation"]) is verdict


@pytest.mark.parametrize(
    ("reply", "opens", "verdict"),
    [
        ("they both look pointy", True, True),
        ("the left one is a bit fuzzy", True, False),
        ("found them, the corners are there so no", False, True),
        ("no, not that one", False, None),
    ],
)
def test_a_yes_or_a_no_may_be_implied_and_counts_only_in_its_place(reply, opens, verdict):
    assert verdict_on(reply, ["no"], ["yes"], "Is either angle blunted?", opens) is verdict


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
    assert "pneumothorax" in said.asks[0].words


def test_only_a_commitment_spends_an_exams_one_answer():
    box = [[0.1, 0.1, 0.3, 0.3]]
    turns = [{"boxes": box, "text": "mass"}, {"text": "normal"}, {"boxes": box}, {"boxes": box, "text": "hint"}]
    assert [is_answer(Submission(**turn)) for turn in turns] == [True, True, False, False]


def test_a_bare_normal_film_is_a_call_and_a_wish_to_see_one_is_not():
    def calls_normal(text):
        said = heard(text, Setting(may_call_normal=True))
        return said.kind == "answer" and said.answer.normal

    assert all(map(calls_normal, ["normal cxr", "cxr normal", "healthy chest, the bubble is just stomach gas"]))
    assert not any(map(calls_normal, ["I want to see a normal one", "give me a normal case next", "show normal film"]))
    assert is_answer(Submission(text="normal cxr"))
