from pathlib import Path

import pytest

from scripts import benchmark_labels
from tools.errors import InputError
from tools.findings.reading import read_text
from tools.findings.regions import read_regions
from tools.findings.vocabulary import FINDINGS, finding_id

CASES = {
    "Small left pleural effusion.": {"effusion": ("present", "left")},
    "R ptx": {"pneumothorax": ("present", "right")},
    "pnuemothorax and cardiomegally": {"pneumothorax": ("present", None), "cardiomegaly": ("present", None)},
    "No pneumothorax, large effusion or consolidation.": dict.fromkeys(
        ("pneumothorax", "effusion", "consolidation"), ("absent", None)
    ),
    "No pneumothorax, small right effusion": {"pneumothorax": ("absent", None), "effusion": ("present", "right")},
    "no effusion but there is a mass on the left": {"effusion": ("absent", None), "mass": ("present", "left")},
    "The effusion has resolved.": {"effusion": ("absent", None)},
    "No change in the right effusion.": {"effusion": ("present", "right")},
    "Pneumonia cannot be excluded.": {"pneumonia": ("uncertain", None)},
    "?nodule LUL": {"nodule": ("uncertain", "left")},
    "The heart is not enlarged.": {"cardiomegaly": ("absent", None)},
    "the heart looks too big": {"cardiomegaly": ("present", None)},
    "Right effusion and left basal atelectasis": {
        "effusion": ("present", "right"),
        "atelectasis": ("present", "left"),
    },
    "No left effusion. Right effusion.": {"effusion": ("present", "right")},
    "bibasilar atelectasis": {"atelectasis": ("present", "bilateral")},
    "fluid at the left base": {"effusion": ("present", "left")},
    "Subcutaneous emphysema and a pericardial effusion; infusion port.": {},
}


@pytest.mark.parametrize(("text", "expected"), CASES.items())
def test_findings_states_and_sides(text, expected):
    assert {said.finding: (said.state, said.side) for said in read_text(text).observations} == expected


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("Normal", True),
        ("NAD", True),
        ("nml", True),
        ("went round the review areas, all fine", True),
        ("I haven't drawn a box as there's nothing abnormal", True),
        ("The mediastinal contours are normal and the lungs are fully aerated and clear.", True),
        ("I don't think it's all normal", False),
        ("no acute abnormality", True),
        ("not a normal film", False),
        ("normal heart", False),
    ],
)
def test_calling_the_film_normal(text, normal):
    assert read_text(text).normal is normal


def test_other_projects_spellings():
    assert [finding_id(label) for label in ("Pleural_Thickening", "Infiltrate", "Enlarged cardiac silhouette")] == [
        "pleural_thickening",
        "infiltration",
        "cardiomegaly",
    ]
    with pytest.raises(InputError, match="Choose from"):
        finding_id("gout")


def test_regions():
    assert read_regions("the left costophrenic angle and the heart") == ["left costophrenic angle", "heart"]
    assert read_regions("upper zones") == ["right upper zone", "left upper zone"]


def test_agreement_with_the_open_i_coders():
    assert benchmark_labels.f1(benchmark_labels.tally(development=True)[1]["micro"]) >= 0.90


@pytest.mark.parametrize("text", ["Overlap could obscure a small nodule.", "Evaluation for pneumothorax is limited."])
def test_what_a_film_cannot_show_is_not_a_finding(text):
    assert read_text(text).observations == ()


def labelled_sentences():
    lines = Path(__file__).with_name("sentences.txt").read_text("utf-8").splitlines()[1:]
    return [[part.strip() for part in line.rsplit("=>", 1)] for line in lines]


@pytest.mark.parametrize(("text", "labels"), labelled_sentences())
def test_ways_of_saying_it(text, labels):
    read = [
        f"{said.finding}{f'/{said.side[0]}' if said.side else ''}" if said.asserted else f"-{said.finding}"
        for said in read_text(text).observations
        if said.finding in FINDINGS
    ]
    assert sorted(read) == sorted(labels.split())


def test_hyperinflated_lungs_are_stated_but_are_no_diagnosis():
    reading = read_text("The lungs are hyperinflated.")
    assert [statement.observation.finding for statement in reading.statements] == ["emphysema"]
    assert reading.observations == ()
    assert read_text("Hyperinflated lungs, in keeping with emphysema.").observations[0].asserted
