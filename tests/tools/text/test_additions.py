import pytest

from tools.text.additions import read_addition
from tools.text.questions.reader import read_request


@pytest.mark.parametrize(
    ("words", "kind", "undrawn"),
    [
        ("add a left tension PTX", "tension_pneumothorax", ""),
        ("add a pneumothorax without tension", "", ""),
        ("simulate a white-out with the trachea pulled towards it", "lung_collapse", ""),
        ("white out the right side, pushing the heart away", "massive_effusion", ""),
        ("draw RML collapse", "middle_lobe_collapse", ""),
        ("add a mass in the upper zone", "", ""),
        ("put in an NG tube that has gone into the lung", "nasogastric_in_bronchus", ""),
        ("add an ETT that is too low", "endobronchial_tube", ""),
        ("add a well placed breathing tube", "endotracheal_tube", ""),
        ("show pneumoperitoneum", "free_air", ""),
        ("add an ET tube in the left main bronchus", "endobronchial_tube", "a tube in the left bronchus"),
        ("add a cavitating mass", "", "a cavity"),
    ],
)
def test_the_kind_and_what_cannot_be_drawn(words, kind, undrawn):
    asked = read_addition(words)
    assert (asked.kind, asked.undrawn) == (kind, undrawn)


def test_a_white_out_is_drawn_and_not_rubbed_out():
    assert read_request("Draw a right white-out with the mediastinum pushed away").parts[0].act == "add"
