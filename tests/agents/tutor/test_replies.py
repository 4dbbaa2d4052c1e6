from types import SimpleNamespace

import pytest

from agents.tutor.members import replies
from agents.tutor.members.replies import _COMPARTMENTS, _SOON, _Reply
from tools.teaching.parsing.answer import LearnerAnswer


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("it is an emergency", {"now"}),
        ("not an emergency", set()),
        ("it isn't an emergency, it can wait", {"it can wait"}),
    ],
)
def test_an_urgency_that_is_denied_is_not_chosen(text, chosen):
    assert _Reply(None, text, LearnerAnswer(), 0, True).chosen(_SOON) == chosen


@pytest.mark.parametrize("text", ["the middle lobe", "in the air space"])
def test_a_part_of_the_lung_names_one_compartment(text):
    assert _Reply(None, text, LearnerAnswer(), 0, True).chosen(_COMPARTMENTS) == {"the lung itself"}


@pytest.mark.parametrize(("text", "right"), [("over 50%", True), ("less than 0.5", False), ("50%", False)])
def test_a_ratio_may_be_given_against_the_limit(monkeypatch, text, right):
    monkeypatch.setattr(replies, "ratio_words", lambda *_: "It is 0.62.")
    turn = SimpleNamespace(case=None, facts=SimpleNamespace(ctr=0.62))
    assert replies._ratio(_Reply(turn, text, LearnerAnswer(), 0, True)).right is right


@pytest.mark.parametrize(("text", "right"), [("now", True), ("it can wait", False), ("now, or it can wait", None)])
def test_an_emergency_is_not_answered_both_ways(monkeypatch, text, right):
    monkeypatch.setattr(_Reply, "finding", "pneumothorax")
    assert replies._urgency(_Reply(None, text, LearnerAnswer(), 0, True)).right is right
