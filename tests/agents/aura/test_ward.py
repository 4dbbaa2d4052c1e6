"""What a ward asks around a film: what it may hide, what the history points to, and what no film answers."""

import pytest

from agents.aura.agent import Conversation
from tests.agents.aura.films import LEFT_APEX, RIGHT_APEX, RIGHT_BASE, SURE, asked, whether
from tools.text.questions.history import read_history
from tools.text.questions.request import Part

EFFUSION, MASS = {"effusion": (SURE, RIGHT_BASE)}, {"mass": (SURE, RIGHT_APEX)}
PNEUMOTHORAX = {"pneumothorax": (SURE, LEFT_APEX)}


@pytest.mark.parametrize(
    ("calls", "history", "part", "said"),
    [
        (EFFUSION, "", Part("limits", findings=("mass",), beneath=True), "Something could be hidden there"),
        ({}, "", Part("limits", findings=("nodule",)), "A nodule under about 1 cm"),
        (EFFUSION, "", whether(act="syndrome", syndrome="malignancy"), "could lie behind the pleural effusion"),
        (MASS, "", Part("differential", findings=("pneumonia",)), "I read it as mass"),
        (EFFUSION, "known breast cancer", Part("differential"), "think of a malignant effusion"),
        ({}, "night sweats", Part("clinical", "does he need a side room?"), "airborne precautions"),
        ({}, "", Part("clinical", "where do I park?"), "which a film can't answer"),
        (PNEUMOTHORAX, "", Part("treatment", "do I clamp it?"), "never to clamp"),
        (PNEUMOTHORAX, "bp 70/40", Part("next_step", tests=("repeat film",)), "Don't wait for another film."),
        ({}, "coughing up blood", Part("next_step", tests=("referral",)), "I would advise a referral"),
        ({}, "on the pill", Part("next_step", tests=("CT",)), "I would advise a CTPA"),
        ({}, "tearing pain", Part("imaging_request", tests=("CT",)), "CT angiogram of the aorta (emergency)"),
        (
            {},
            "fell off a ladder, bp 96/60",
            Part("handover", sbar=True),
            "Situation: The concern is the signs of possible bleeding",
        ),
        (MASS, "", Part("about_edit"), "It isn't the patient"),
    ],
)
def test_the_answer_is_to_what_was_asked(showing, calls, history, part, said):
    conversation = Conversation(showing(**calls))
    conversation.workspace.history = read_history([history], history)
    exchange = asked(conversation, part)
    assert said in exchange.answer
    assert (exchange.verdict in (None, "uncertain"), exchange.unsupported) == (True, [])


def test_a_call_for_help_opens_the_answer(showing):
    *_, exchange = Conversation(showing()).ask("Sats are 84% on air. What does the film show?")
    assert exchange.answer.startswith("With the hypoxia, call for a senior's review now")


def test_anything_else_leaves_out_what_has_been_said(showing):
    conversation = Conversation(showing(**EFFUSION))
    asked(conversation, Part("overview"))
    assert asked(conversation, whether(act="overview", besides=True)).answer.startswith("No. I find nothing else.")


def test_after_advice_on_a_test_writing_it_means_its_request(showing):
    conversation = Conversation(showing(**EFFUSION))
    asked(conversation, Part("next_step", tests=("ultrasound",)))
    assert asked(conversation, Part("report", "draft it pls")).answer.startswith("Request: Ultrasound")
