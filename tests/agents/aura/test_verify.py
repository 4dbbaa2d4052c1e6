from dataclasses import replace

import pytest

from agents.aura.answer import Answer, paragraph
from agents.aura.prose import read_prose
from agents.aura.results import MeasureResult
from agents.aura.verify import verify
from tools.findings.observation import Observation
from tools.reporting.wording import Line

EFFUSION = Observation("effusion", "present", "right", ("lower",), "small", score=0.83)
KNOWN = (
    EFFUSION,
    Observation("pneumothorax", "absent"),
    Observation("emphysema", "not assessed"),
    Observation("mass", "uncertain"),
    Observation("consolidation", "present", "bilateral"),
)
EVIDENCE = [(3, MeasureResult("Not assessed: emphysema.", size_mm=[41, 20], observations=KNOWN))]


def checked(answer):
    return [claim for each in verify(answer, EVIDENCE) for claim in each.claims]


@pytest.mark.parametrize(
    ("sentence", "unsupported"),
    [
        ("There is a right effusion, probability 0.83.", ()),
        ("There is a right effusion, 4.1 cm wide, at 83%.", ()),
        ("There is no pneumothorax.", ()),
        ("There is left pneumonia.", ()),
        ("There is a possible mass.", ()),
        ("There is a mass.", ("mass being present",)),
        ("There is a possible left mass.", ("the side of the mass",)),
        ("There is a left effusion.", ("the side of the pleural effusion",)),
        ("There is no left effusion.", ("pleural effusion being absent",)),
        ("There is a pneumothorax.", ("pneumothorax being present",)),
        ("There is no effusion.", ("pleural effusion being absent",)),
        ("There is no nodule.", ("nodule being absent",)),
        ("The effusion is 83 mm wide.", ("the number 83 mm",)),
        ("The trachea is central.", ("what it says of the trachea",)),
        ("The NG tube is in the stomach.", ("what it says of a feeding tube",)),
        ("The aorta is mildly unfolded.", ("what it says of the mediastinum",)),
        ("This is a normal film.", ("the film being normal",)),
    ],
)
def test_a_language_models_sentences_are_compared_with_the_observations(sentence, unsupported):
    [claim] = checked(Answer(read_prose(sentence)))
    assert claim.unsupported == unsupported
    if not unsupported:
        assert claim.steps == (3,)


@pytest.mark.parametrize("sentence", ["There is emphysema.", "There is no emphysema."])
def test_what_was_not_assessed_supports_nothing(sentence):
    [claim] = checked(Answer(read_prose(sentence)))
    assert claim.unsupported


@pytest.mark.parametrize(
    ("verdict", "unsupported"), [("no", ()), ("yes", ("the answer 'no'",)), (None, ("the answer 'no'",))]
)
def test_its_yes_or_no_must_be_the_verdict(verdict, unsupported):
    [claim] = checked(Answer(read_prose("No."), verdict))
    assert claim.unsupported == unsupported


@pytest.mark.parametrize(
    ("change", "fault"), [({"side": "left"}, "side"), ({"zones": ("upper",)}, "zone"), ({"size": "large"}, "size")]
)
def test_the_planners_lines_are_checked_too(change, fault):
    [claim] = checked(Answer((paragraph(Line("Whatever it says.", (replace(EFFUSION, **change),))),)))
    assert claim.unsupported == (f"the {fault} of the pleural effusion",)


@pytest.mark.parametrize("sentence", ["I can't assess the trachea.", "Tubes and lines were not assessed."])
def test_saying_what_was_not_assessed_is_no_claim(sentence):
    [claim] = checked(Answer(read_prose(sentence)))
    assert claim.unsupported == ()


@pytest.mark.parametrize(
    "advice",
    [
        "Give furosemide.",
        "Start antibiotics.",
        "Try 40mg now.",
        "She can go home.",
        "Send him home.",
        "If the ECG is normal, she can go home tonight.",
        "Nothing here needs follow-up.",
    ],
)
def test_advice_is_left_out_and_said_to_be(advice):
    kept, note = checked(Answer(read_prose(f"There is a right effusion. {advice}")))
    assert kept.text == "There is a right effusion."
    assert note.text.startswith("I left out")


@pytest.mark.parametrize(
    "sentence",
    [
        "The pneumothorax score is below its threshold, so it was not called.",
        "Check for yourself for a pneumothorax and for Kerley B lines.",
        "If there were a pneumothorax, you would see a pleural line.",
        "The effusion should be regarded as infected until shown otherwise.",
        "The effusion is present on both films.",
        "I suggest an urgent CT and comparison with any earlier films.",
    ],
)
def test_a_score_a_condition_or_a_test_is_no_claim(sentence):
    [claim] = checked(Answer(read_prose(sentence)))
    assert claim.unsupported == ()


def test_a_number_belongs_to_its_finding():
    evidence = [(1, MeasureResult("", observations=(EFFUSION, Observation("atelectasis", "absent", score=0.2))))]
    said = "The effusion has a probability of 0.20. Atelectasis scores 0.20."
    [words] = verify(Answer(read_prose(said)), evidence)
    assert [claim.unsupported for claim in words.claims] == [("the number 0.20",), ()]
