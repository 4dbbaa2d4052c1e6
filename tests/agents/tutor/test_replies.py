import pytest

from agents.tutor.members.replies import _SOON, _Reply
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
