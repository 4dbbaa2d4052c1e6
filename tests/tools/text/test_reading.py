import csv
import re
from pathlib import Path

import pytest

from scripts.benchmarks import labels
from scripts.training.reports.generator import Generator
from tools.errors import InputError
from tools.findings.bundled import FINDINGS, Finding
from tools.findings.vocabulary import finding_id, set_defined
from tools.text.regions import read_regions
from tools.text.reports import tagging
from tools.text.reports.reader import read_text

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
    "Left lung: Lower zone consolidation": {"consolidation": ("present", "left")},
    "Ø effusion, Ø PTX": {"effusion": ("absent", None), "pneumothorax": ("absent", None)},
    "nopneumothorax. smallright effusion": {"pneumothorax": ("absent", None), "effusion": ("present", "right")},
    "The endotracheal tube ends in the lower trachea.": {},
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
        ("cxr normal", True),
        ("both lungs look awful", False),
        ("the film looks weird", False),
        ("this film looks really grey", False),
        ("film is very dark", False),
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
    assert labels.f1(labels.tally(development=True)[1]["micro"]) >= 0.92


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


def asserted(text):
    return {said.finding: said.side for said in read_text(text).observations if said.asserted}


def test_the_impression_outranks_the_findings_and_the_contradiction_is_named():
    text = "Findings: There is a right pneumothorax. Mild cardiomegaly.\nImpression: No pneumothorax."
    assert asserted(text) == {"cardiomegaly": None}
    assert [each.finding for each in read_text(text).contradictions] == ["pneumothorax"]
    assert asserted("Findings: Right effusion. Impression: Left effusion.") == {"effusion": "left"}
    assert asserted("Findings: Right consolidation. Impression: Left pneumonia.") == {"pneumonia": "left"}
    assert asserted("Findings: Small left effusion. Impression: No large effusion.") == {"effusion": "left"}


@pytest.mark.parametrize(
    ("correction", "expected"),
    [
        ("Correction: the effusion is on the left.", {"effusion": "left"}),
        ("Addendum: there is no effusion.", {}),
        ("Addendum: item 2 was another patient's, and is deleted. Item 1 stands.", {"effusion": "right"}),
        ("Addendum: the above was dictated on the wrong patient, and is withdrawn.", {}),
        ("Addendum: there is also a left effusion.", {"effusion": "bilateral"}),
    ],
)
def test_a_later_correction_wins_however_far_away(correction, expected):
    assert asserted(f"There is a right effusion. {'The bones are normal. ' * 30}{correction}") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Finding | Right | Left\nNodule | absent | 7 mm\nEffusion | yes | yes\nPneumothorax | no | no",
            {"nodule": "left", "effusion": "bilateral"},
        ),
        ("Part\tLeft\tRight\nLung\tclear\tconsolidation", {"consolidation": "right"}),
        ("Effusion: (none) / right / left\nPneumothorax: none / right / (left)", {"pneumothorax": "left"}),
        ("1 no pneumothorax 2 definite cardiomegaly", {"cardiomegaly": None}),
        ("Key: 1 = absent, 2 = present.\nPneumothorax: 1\nCardiomegaly: 2", {"cardiomegaly": None}),
    ],
)
def test_a_forms_columns_and_codes_decide(text, expected):
    assert asserted(text) == expected


def test_a_diagnosis_takes_the_side_of_its_shadow_and_another_finding_does_not():
    text = "Right lower lobe consolidation. The bones are normal. Impression: pneumonia. Also a pneumothorax."
    assert asserted(text) == {"consolidation": "right", "pneumonia": "right", "pneumothorax": None}


@pytest.mark.parametrize(
    "text",
    [
        "Ankle oedema.",
        "Surg emphysema.",
        "CT CAP booked.",
        "CM silhouette wnl.",
        "Gas-filled colon beneath the left hemidiaphragm.",
        "Right PICC tip is poorly seen.",
    ],
)
def test_a_findings_word_about_something_else_is_no_finding(text):
    assert asserted(text) == {}


def test_an_abnormal_impression_outside_the_vocabulary_is_no_call_of_normal():
    text = "The lungs are clear. No effusion. Impression: Sarcoidosis."
    reading = read_text(text)
    assert not reading.normal
    assert [text[slice(*each.span)] for each in reading.other_abnormalities] == ["Sarcoidosis"]


def test_what_the_tagger_is_unsure_of_is_neither_a_finding_nor_normal(monkeypatch):
    monkeypatch.setattr(tagging, "SURE_STANCE", 1.1)
    reading = read_text("Normal film. Left pneumothorax.")
    assert (reading.statements, reading.normal) == ((), False)
    assert "pneumothorax" in [each.finding for each in reading.unread]


def test_an_educators_finding_is_read_as_a_bundled_one_is():
    frames = ["There is little to suggest {}.", "Possible left {}.", "{}: No", "Right {} has not resolved."]
    try:
        set_defined([Finding("own", "Westermark oligaemia", "own")])
        for frame in frames:
            ours, theirs = (read_text(frame.format(name)).observations for name in ("nodule", "Westermark oligaemia"))
            assert [(each.state, each.side) for each in theirs] == [(ours[0].state, ours[0].side)]
    finally:
        set_defined([])


def test_the_findings_states_and_sides_in_a_hospitals_templates_and_dictation(data):
    with (data / "ordinary" / "hospital" / "reports.tsv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    for row in rows:
        said = [each for each in read_text(row["text"]).observations if each.asserted]
        read = [f"{each.finding}={each.state}" + (f"/{each.side}" if each.side else "") for each in said]
        assert "; ".join(read) == row["expected"], row["text"]


def test_a_zone_in_the_training_text_is_never_taken_for_a_stance():
    [run] = Generator(1).frame("<a left lower: N>")
    assert (run.labels["stance"], run.labels["zones"]) == ("affirmed", "lower")


def test_every_frame_of_the_training_text_can_be_written_out():
    generator = Generator(1)
    for line in (line for lines in generator.sections.values() for line in lines):
        assert not re.search(r"[{}~$^@]|\w\||<\w", "".join(run.text for run in generator.frame(line))), line


def test_a_pleural_catheter_is_meant_to_coil_and_a_feeding_tube_is_not():
    def asserted(text):
        return [each.finding for each in read_text(text).observations if each.asserted]

    assert "misplaced_tube" not in asserted("A small-bore pleural catheter is coiled at the right base.")
    assert asserted("The nasogastric tube is coiled in the oesophagus.") != []


@pytest.mark.parametrize(
    "text",
    [
        "umm i just said pneumonia lol",
        "wow ok the left lung is a mess, fluffy white all over. pneumonia i guess given the sputum",
    ],
)
def test_chat_with_no_word_of_denial_denies_nothing(text):
    assert [(each.finding, each.asserted) for each in read_text(text).observations] == [("pneumonia", True)]


@pytest.mark.parametrize("text", ["I said pneumonia. Scratch that.", "i think pneumonia. no wait, effusion"])
def test_an_opinion_can_still_be_withdrawn(text):
    assert "pneumonia" not in [each.finding for each in read_text(text).observations if each.asserted]
