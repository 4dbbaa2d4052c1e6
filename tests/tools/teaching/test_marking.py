"""Answers and reports against a key, with no film and no tutor."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from scripts.benchmarks import tutor
from scripts.driving.playing import PLACES, keyed
from tools.film.geometry import Box
from tools.findings.bundled import Finding
from tools.findings.vocabulary import set_defined
from tools.teaching.marking import feedback
from tools.teaching.marking.facts import CaseFacts, LesionFacts
from tools.teaching.marking.marks import mark_answer, mark_report

LEFT_BASE = CaseFacts((LesionFacts("left", ("lower",)),))
NORMAL_REPORT = "The lungs are clear. Heart size is normal. No pleural effusion or pneumothorax."


def errors(case, text, facts=None):
    return [(fault.kind, fault.finding) for fault in mark_report(case, text, facts).errors]


def test_the_labelled_answers_are_marked_as_labelled_and_no_denial_or_wrong_side_passes():
    tables = Path(tutor.ANSWERS).glob("answers_*.jsonl")
    entries = [json.loads(line) for table in tables for line in table.read_text("utf-8").splitlines()]
    wrong = []
    for entry in entries:
        case = keyed(*tutor.places_of(entry))
        if mark_answer(case, [each.box for each in case.key], entry["text"]).passed != entry["passes"]:
            wrong.append(entry)
    assert len(wrong) <= 0.05 * len(entries), wrong
    assert [entry for entry in wrong if entry["kind"] in ("denial", "wrong_side")] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Moderate left pleural effusion. No pneumothorax.", []),
        ("Left basal effusion. Calcified granuloma, which is benign.", []),
        ("Left effusion. Can go home, with a repeat film in two weeks.", []),
        ("Left effusion. No evidence of tension or free air.", []),
        ("Effusion: none.", [("missed", "effusion")]),
        (NORMAL_REPORT, [("missed", "effusion")]),
        ("Right pleural effusion.", [("side", "effusion")]),
        ("Bilateral pleural effusions.", []),
        ("Left pleural effusion. Insert a right chest drain.", [("side", "effusion")]),
        ("Left pleural effusion. Insert a left chest drain.", []),
        ("Effusion beside the lingula on the left.", []),
        ("Left effusion. The NG tube is safe to use.", []),
        ("Left apical effusion.", [("zone", "effusion")]),
        ("Left effusion and a right tension pneumothorax.", [("urgency", "tension_pneumothorax")]),
        ("Left effusion, from an aortic dissection.", [("urgency", "aortic dissection")]),
        ("Left effusion, larger compared with last week. No further action.", [("urgency", "effusion")]),
        ("Findings: Left effusion. Impression: Normal chest.", [("missed", "effusion")]),
    ],
)
def test_each_error_in_a_report_gets_its_kind(text, expected):
    assert errors(keyed("effusion left"), text, LEFT_BASE) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (NORMAL_REPORT, []),
        ("Within normal limits", []),
        ("No focal consolidation, effusion or pneumothorax.", []),
        ("No pneumothorax.", [("missed", "normal")]),
        ("", [("missed", "normal")]),
        ("Lungs are clear. The heart is enlarged.", [("false", "cardiomegaly")]),
        ("There is a meniscus at the left base.", [("false", "effusion")]),
    ],
)
def test_a_normal_film(text, expected):
    assert errors(keyed(), text) == expected


def test_routine_is_wrong_only_of_what_needs_action_today():
    assert errors(keyed("nodule left"), "Left nodule, for routine follow-up.") == []
    assert errors(keyed("pneumothorax left"), "Left pneumothorax, not urgent.") == [("urgency", "pneumothorax")]
    both = keyed("pneumothorax left", "cardiomegaly heart")
    assert errors(both, "Left pneumothorax. Mild cardiomegaly, of no significance.") == []


def test_a_missed_urgent_finding_costs_most():
    findings = ("pneumothorax", "mass", "effusion", "atelectasis")
    missed = [mark_report(keyed(f"{finding} left"), NORMAL_REPORT).score for finding in findings]
    assert missed == sorted(set(missed))
    others = ("Right atelectasis.", "Left atelectasis and a tension pneumothorax.")
    assert all(mark_report(keyed("atelectasis left"), text).score > missed[-1] for text in others)


def test_a_claim_outside_an_incomplete_key_costs_from_the_third_and_naming_everything_scores_badly():
    extras = ["Cardiomegaly.", "Fibrosis.", "Emphysema.", "Hiatus hernia.", "Right mass.", "Right pneumonia."]
    case = keyed("effusion left")
    scores = [mark_report(case, " ".join(["Left effusion.", *extras[:count]])).score for count in range(7)]
    assert scores[:3] == [1, 1, 1]
    assert scores[2:] == sorted(set(scores), reverse=True)
    assert scores[-1] < mark_report(case, "").score
    assert errors(replace(case, fully_keyed=True), "Left effusion. Fibrosis.") == [("false", "fibrosis")]
    assert mark_report(replace(case, fully_keyed=True, unboxed=("fibrosis",)), "Left effusion. Fibrosis.").score == 1


def test_a_description_a_second_choice_and_a_sign_earn_part_of_the_score():
    case, boxes = keyed("effusion left"), [PLACES["left"]]
    nothing = mark_answer(case, boxes, "pneumonia").score
    for text in ("a blunted angle", "a meniscus", "most likely pneumonia, less likely effusion", "effusion or mass"):
        mark = mark_answer(case, boxes, text)
        assert (mark.passed, nothing < mark.score < 1) == (False, True), text
    by_its_sign = mark_report(case, "There is a meniscus at the left base.")
    assert (by_its_sign.errors, by_its_sign.score) == ((), 0.9)


def test_a_name_needs_its_box_and_each_site_its_own():
    case = keyed("nodule left", "nodule right")
    assert mark_answer(case, [PLACES["left"], PLACES["right"]], "nodules").passed
    assert [fault.reason for fault in mark_answer(case, [PLACES["left"]], "nodules").errors] == ["not boxed"]
    assert mark_answer(keyed(), [PLACES["left"]], "mass", called_normal=True).passed


def test_errors_are_marked_in_the_learners_own_text():
    text = "Café note — RIGHT efusion.\nMass in the right upper zone. Tension pneumothorax."
    mark = mark_report(keyed("effusion left", "mass right upper"), text)
    stretches = feedback.marked_text(text, mark)
    assert "".join(stretch.text for stretch in stretches) == text
    assert [(each.text, each.kind) for each in stretches if each.kind] == [
        ("RIGHT", "side"),
        ("efusion", "correct"),
        ("Mass", "correct"),
        ("pneumothorax", "urgency"),
    ]
    assert "Side: the pleural effusion is on the patient's left." in feedback.mark_lines(mark)


@pytest.mark.parametrize(
    "text",
    [
        "There could be a pneumothorax but I think it is a skin fold. Impression: No pneumothorax. Normal film.",
        "Lungs clear. A small pneumothorax cannot be excluded on a supine film.",
        "Rule out left pneumothorax.",
        "Pneumothorax seems improbable.",
        "Pneumothorax: No Effusion: No",
    ],
)
def test_an_emergency_that_is_only_spoken_of_is_missed(text):
    mark = mark_report(keyed("pneumothorax left"), text)
    assert (mark.errors[0].kind, mark.errors[0].finding) == ("missed", "pneumothorax")
    assert mark.score < 0.05


def test_nothing_acute_is_false_reassurance_beside_a_pneumothorax():
    text = "There is a left pneumothorax. Impression: No acute cardiopulmonary abnormality."
    mark = mark_report(keyed("pneumothorax left"), text)
    assert [fault.reason for fault in (*mark.errors, *mark.remarks)] == ["reassured", "contradicted"]


@pytest.mark.parametrize(
    "impression", ["Tuberculosis", "Sarcoidosis", "Thoracic aortic aneurysm", "Broken left clavicle"]
)
def test_an_abnormality_outside_the_vocabulary_is_false_only_of_a_normal_film(impression):
    assert [kind for kind, _ in errors(keyed(), f"{NORMAL_REPORT} Impression: {impression}.")] == ["false"]
    mark = mark_report(keyed("effusion left"), f"Left effusion. {impression}.")
    assert (mark.score, [fault.kind for fault in mark.remarks]) == (1, ["unconfirmed"])


@pytest.mark.parametrize(
    "text", ["Normal film. This does not exclude lung cancer.", "I checked the apices for pneumothorax. Normal film."]
)
def test_caution_costs_a_normal_report_nothing(text):
    assert mark_report(keyed(), text).score == 1


def test_the_other_side_is_unconfirmed_unless_the_key_is_complete():
    case, text = keyed("effusion left"), "Bilateral pleural effusions."
    assert [fault.reason for fault in mark_report(case, text).remarks] == ["other side"]
    assert errors(replace(case, fully_keyed=True), text) == [("side", "effusion")]


def test_a_bare_name_is_right_but_no_report():
    mark = mark_report(keyed("cardiomegaly heart"), "Big heart.")
    assert (mark.errors, [fault.reason for fault in mark.remarks], mark.score) == ((), ["no report"], 0.75)


def test_waving_away_the_wrong_diagnosis_waves_away_the_missed_one():
    assert ("urgency", "mass") in errors(keyed("mass left"), "Left lower lobe pneumonia, no follow up needed.")


def test_each_word_that_gives_the_wrong_side_is_marked():
    text = "There is a pleural line on the right. Impression: right pneumothorax."
    stretches = feedback.marked_text(text, mark_report(keyed("pneumothorax left"), text))
    assert [each.text for each in stretches if each.kind == "side"] == ["right", "right"]


def test_a_box_on_the_lung_inside_a_pneumothoraxs_rectangle_misses():
    case = keyed("pneumothorax right")
    case = replace(case, key=(replace(case.key[0], box=Box(0.1, 0.1, 0.45, 0.7)),))
    hilum, rim = Box(0.3, 0.35, 0.45, 0.56), Box(0.1, 0.3, 0.2, 0.62)
    assert [mark_answer(case, [box], "pneumothorax").passed for box in (hilum, rim)] == [False, True]


@pytest.mark.parametrize("name", ["Misplaced NG tube", "Tension pneumothorax", "Aortic dissection", "Tamponade"])
def test_an_educators_finding_scores_fully_by_its_own_name(name):
    try:
        set_defined([Finding("own", name, "own", urgency="prompt", organ="other")])
        assert mark_answer(keyed("own left"), [PLACES["left"]], name).score == 1
    finally:
        set_defined([])


def test_a_kind_answers_for_its_parent_and_not_the_other_way():
    try:
        set_defined([Finding("loculated", "loculated effusion", "loculated", parent="effusion")])
        assert mark_answer(keyed("effusion left"), [PLACES["left"]], "loculated effusion").score == 1
        assert not mark_answer(keyed("loculated left"), [PLACES["left"]], "effusion").passed
    finally:
        set_defined([])
