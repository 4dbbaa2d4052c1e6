"""A language model's sentence passes only if its words can be accounted for."""

import pytest

from agents.aura.accounting import Accounts
from agents.aura.figures import pairs_in
from agents.aura.prose import read_prose
from agents.aura.results import ChangeResult, ToolResult
from tools.text.assertions import asserted_in

RESULTS = [
    ToolResult("Moderate left pleural effusion. Repeat the film in six weeks, and after any treatment."),
    ChangeResult(
        "Left pleural effusion: unchanged.",
        changes={"effusion": "unchanged"},
        before={"effusion": "present"},
        overall="unchanged",
        comparable=True,
    ),
]


@pytest.mark.parametrize(
    ("sentence", "unaccounted"),
    [
        ("The left effusion is moderate, and unchanged.", []),
        ("It may be due to infection or a cancer.", []),
        ("I can't tell whether it is loculated.", []),
        ("I'd suggest blood and urine cultures and a lactate.", []),
        ("Repeat the film in 6 weeks.", []),
        ("It would fit her breast cancer.", []),
        ("Its margins are spiculated.", ["margins", "spiculated"]),
        ("The effusion is loculated and needs to be confirmed.", ["loculated"]),
        ("Not assessed: the effusion is smooth.", ["smooth"]),
        ("The effusion is smooth.", ["smooth"]),
        ("The effusion has grown.", ["grown"]),
        ("Repeat the film in six months.", ["six months"]),
        ("The scan can wait.", ["wait"]),
        ("It is nothing serious.", ["it is nothing serious"]),
    ],
)
def test_each_word_needs_a_source(sentence, unaccounted):
    assert Accounts(RESULTS, "known breast cancer").unaccounted(sentence) == unaccounted


@pytest.mark.parametrize(
    ("general", "kept"),
    [
        ("Causes include infection, a benign tumour and drug treatment.", True),
        ("Most people with an effusion go home the same day.", False),
        ("Nodules found this long after surgery rarely matter.", False),
    ],
)
def test_background_says_nothing_of_care(general, kept):
    assert any(each.tone == "background" for each in read_prose("", general)) == kept


def test_two_numbers_are_kept_in_their_order():
    assert pairs_in("The ratio was 0.72 on the prior and is 0.73 now, and CRP went from 180 to 260.") == [
        ("0.72", "0.73"),
        ("180", "260"),
    ]


@pytest.mark.parametrize(
    ("sentence", "claims"),
    [
        ("I haven't assessed fractures or hiatus hernia, so those need your own look.", []),
        (
            "This film shows a mass, but I haven't read the lateral and my tools don't give depth.",
            [("mass", "present")],
        ),
    ],
)
def test_a_disclaimer_denies_no_finding(sentence, claims):
    assert [(claim.finding, claim.state) for claim in asserted_in(sentence).claims] == claims
