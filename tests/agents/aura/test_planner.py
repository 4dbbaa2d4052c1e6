import pytest

from agents.aura.intent import read_intents
from scripts.benchmark_planner import is_right, load


@pytest.mark.parametrize("entry", load("development"), ids=lambda entry: entry["question"])
def test_the_right_tools_about_the_right_finding(entry):
    assert is_right(entry)


def test_the_scoring_can_fail():
    entry = {"question": "Where is the mass?", "focus": None, "kind": "place", "findings": ["mass"]}
    assert [is_right(entry | change) for change in ({}, {"kind": "remove"}, {"findings": ["nodule"]})] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("question", "kinds"),
    [
        ("Where is the effusion and how big is it?", ["place", "size"]),
        ("Known COPD. Is there a pneumothorax?", ["presence"]),
        ("How big is the liver?", ["unknown"]),
        ("Where can I buy a good sandwich?", ["unknown"]),
        ("Remove the patient's necklace", ["unknown"]),
        ("Is the mass malignant?", ["out_of_scope"]),
    ],
)
def test_it_never_answers_another_question(question, kinds):
    assert [intent.kind for intent in read_intents(question, focus="mass")] == kinds
