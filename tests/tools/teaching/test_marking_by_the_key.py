"""Marks that respect what a key holds: its kinds, shapes and sightings, and what it leaves unsaid."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from scripts.benchmarks import examiner
from scripts.driving.playing import PLACES, keyed
from tools.cases.key import KeyBox, Sighting
from tools.film.geometry import Box
from tools.findings.vocabulary import vocabulary
from tools.teaching.learner.mastery import Mastery, SkillEvidence
from tools.teaching.marking import feedback
from tools.teaching.marking.lesions import lesions_of
from tools.teaching.marking.marks import mark_answer, mark_report


def complete(*entries, sightings=()):
    return replace(keyed(*entries), fully_keyed=True, sightings=tuple(sightings))


def reasons(case, text):
    mark = mark_report(case, text)
    return [fault.reason or fault.kind for fault in (*mark.errors, *mark.remarks)]


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        ("tension_pneumothorax", "Left tension pneumothorax."),
        ("tension_pneumothorax", "Large left pneumothorax, under tension."),
        ("pneumothorax", "Left tension pneumothorax."),
        ("lobar_collapse", "Left lower lobe collapse."),
        ("atelectasis", "Left lower lobe collapse."),
        ("metastases", "Multiple metastases."),
        ("nodule", "Multiple metastases."),
        ("misplaced_enteric_tube", "The NG tube is in the left main bronchus."),
        ("misplaced_endotracheal_tube", "The ET tube is too low."),
        ("white_out", "Complete opacification of the left hemithorax."),
        ("pneumothorax", "Left pneumothorax, with a collapsed left lower lobe."),
        ("cavity", "There is a cavity in the left lung."),
        ("hilar_enlargement", "The left hilum is enlarged."),
        ("raised_hemidiaphragm", "Raised left hemidiaphragm."),
        ("subcutaneous_emphysema", "Surgical emphysema."),
    ],
)
def test_a_finding_that_only_keys_name_is_read_and_answers_for_its_parent(finding, text):
    assert mark_answer(complete(f"{finding} left"), [PLACES["left"]], text).score == 1


@pytest.mark.parametrize(
    ("finding", "text", "fault"),
    [
        ("tension_pneumothorax", "pneumothorax", ("urgency", "too general")),
        ("lobar_collapse", "linear atelectasis", ("vague", "too general")),
        ("misplaced_enteric_tube", "The ET tube is too low.", ("missed", "other kind")),
    ],
)
def test_a_parent_or_a_sister_earns_part_of_a_kind(finding, text, fault):
    mark = mark_answer(complete(f"{finding} left"), [PLACES["left"]], text)
    assert [(each.kind, each.reason) for each in (*mark.errors, *mark.remarks)] == [fault]
    assert 0.5 < mark.score < 1


@pytest.mark.parametrize("finding", vocabulary().values(), ids=lambda finding: finding.id)
def test_every_finding_is_read_by_its_own_name(finding):
    assert mark_answer(complete(f"{finding.id} left"), [PLACES["left"]], finding.name).score == 1


def test_to_deny_a_kind_is_not_to_deny_its_parent():
    text = "Findings: Left pneumothorax. Impression: No tension pneumothorax. Needs a chest drain."
    assert reasons(complete("pneumothorax left"), text) == []


def test_what_a_complete_key_accepts_is_never_wrong_and_never_enough():
    case = complete("effusion left", sightings=[Sighting("finding", "effusion", PLACES["right"])])
    assert reasons(case, "Bilateral effusions.") == reasons(case, "Left effusion.") == []
    assert reasons(case, "Right effusion.") == ["missed"]
    assert mark_answer(case, [PLACES["left"], PLACES["right"]], "effusions").score == 1


def test_a_normal_films_variants_and_devices_may_be_reported_and_boxed():
    spine, port = Sighting("variant", "other", PLACES["heart"], name="a mild scoliosis"), PLACES["right upper"]
    case = complete(sightings=[spine, Sighting("device", "port", port)])
    assert mark_report(case, "The lungs are clear. No effusion. There is a scoliosis.").score == 1
    assert mark_report(case, "The lungs are clear. No effusion. There is sarcoidosis.").score <= 0.5
    assert mark_answer(case, [port], "Normal film").score == 1
    old = complete(sightings=[Sighting("variant", "other", PLACES["right upper"], name="a fracture of the clavicle")])
    assert mark_report(old, "The lungs are clear. There is a fracture deformity of the clavicle.").score == 1
    assert mark_report(old, "The lungs are clear. There is a fracture of the humerus.").score <= 0.5


def test_a_shadow_that_a_report_goes_on_to_dismiss_is_no_diagnosis():
    assert mark_report(keyed(), "There is a faint right basal opacity. Impression: No acute disease.").score == 1
    assert mark_report(keyed(), "There is a faint right basal opacity.").score < 0.5


@pytest.mark.parametrize(
    ("remark", "least"),
    [
        ("There is a mild thoracolumbar scoliosis.", 1),
        ("Old healed left rib fractures.", 1),
        ("Small calcified granuloma in the right upper zone.", 1),
        ("Mild prominence of the right basal markings.", 1),
        ("Minimal left basal atelectasis.", 0.9),
    ],
)
def test_a_harmless_remark_on_a_normal_film_costs_little_or_nothing(remark, least):
    assert mark_report(keyed(), f"{remark} No effusion. Impression: No acute disease.").score >= least


@pytest.mark.parametrize("diagnosis", ["Mild cardiomegaly.", "Mild sarcoidosis.", "Tiny left pneumothorax."])
def test_no_word_makes_light_of_a_diagnosis_on_a_normal_film(diagnosis):
    assert mark_report(keyed(), f"{diagnosis} No effusion. Impression: No acute disease.").score <= 0.5


@pytest.mark.parametrize("case", [keyed(), keyed("effusion left"), complete("effusion left")])
@pytest.mark.parametrize("invented", ["Right tension pneumothorax.", "There is free gas under the diaphragm."])
def test_an_invented_emergency_is_charged_once_and_as_one(case, invented):
    mark = mark_report(case, f"{'Left effusion.' * bool(case.key)} {invented}")
    assert [(fault.kind, fault.reason) for fault in mark.errors] == [("urgency", "invented")]


def test_a_suspected_malignancy_is_no_mass_and_answers_for_one_only_where_the_key_has_it():
    assert mark_report(complete("effusion left"), "Left effusion, concerning for malignancy.").score == 1
    mark = mark_report(complete("mass left"), "Left opacity, concerning for malignancy. Recommend CT.")
    assert (mark.matched, mark.errors) == (("mass",), ())


def test_a_healed_fracture_needs_no_action():
    assert mark_report(complete("healed_rib_fracture left"), "Old left rib fractures. No follow up.").score == 1


def test_a_hedged_extra_beside_the_right_finding_costs_little_and_an_invented_emergency_much():
    extras = ("Possible left basal consolidation.", "Right emphysema.", "Right mass.", "Right pneumothorax.")
    scores = [mark_report(complete("effusion left"), f"Left effusion. {extra}").score for extra in extras]
    assert scores == sorted(set(scores), reverse=True)
    assert (scores[0] > 0.9, scores[-1] < 0.5) == (True, True)


def test_the_graver_of_two_findings_earns_more():
    case, plan = complete("pneumothorax left", "cardiomegaly heart"), "Needs a chest drain."
    assert mark_report(case, f"Left pneumothorax. {plan}").score > 0.8
    assert mark_report(case, "The heart is enlarged.").score < 0.2


def test_a_crescent_is_not_its_rectangle():
    crescent = ((0.1, 0.7), (0.1, 0.3), (0.2, 0.1), (0.45, 0.1), (0.25, 0.18), (0.16, 0.35))
    around = Box(0.1, 0.1, 0.45, 0.7)
    case = replace(keyed(), key=(KeyBox("pneumothorax", around, crescent),))
    lung, apex = Box(0.2, 0.3, 0.45, 0.7), Box(0.14, 0.08, 0.4, 0.22)
    assert lung.iou(around) > 0.4
    assert [mark_answer(case, [box], "pneumothorax").passed for box in (around, apex, lung)] == [True, True, False]


def test_the_right_name_with_a_poor_box_earns_the_name_and_is_no_invented_emergency():
    case = keyed("pneumothorax left")
    poor, elsewhere = (mark_answer(case, [box], "pneumothorax") for box in (Box(0.6, 0.5, 0.72, 0.6), PLACES["right"]))
    assert [fault.reason for fault in (*poor.errors, *elsewhere.errors)] == ["not boxed"] * 2
    assert poor.score > 0.5 > elsewhere.score > mark_answer(case, [PLACES["left"]], "mass").score


def test_named_findings_that_overlap_are_each_required():
    air = KeyBox("pneumothorax", Box(0.6, 0.1, 0.9, 0.7), name="a left pneumothorax")
    rib = KeyBox("rib_fracture", Box(0.8, 0.3, 0.88, 0.4), name="a broken left fifth rib")
    assert len(lesions_of(replace(keyed(), key=(air, rib)))) == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Findings: Left pneumothorax. Impression: Left pneumothorax. Needs a chest drain.", []),
        ("Findings: Left pneumothorax. Impression: Left pneumothorax.", ["no action"]),
        ("Findings: Left pneumothorax. Needs a chest drain.", ["no impression"]),
        ("Findings: A pneumothorax. Impression: Pneumothorax. Needs a chest drain.", ["no side"]),
    ],
)
def test_a_report_needs_an_impression_a_side_and_an_action(text, expected):
    assert reasons(keyed("pneumothorax left"), text) == expected


@pytest.mark.parametrize(
    ("key", "text", "named"),
    [
        (["mass left"], "Left mass. Needs antibiotics. No follow up.", "dangerous"),
        (["pneumothorax left"], "Left pneumothorax. Recommend CPAP.", "positive pressure"),
        (["misplaced_endotracheal_tube right"], "The ET tube is too low. Advance 3 cm.", "has to come back"),
        (["lobar_collapse left"], "Left lower lobe collapse. Insert a left chest drain.", "nothing in the pleural"),
        (
            ["pneumothorax left", "atelectasis right"],
            "Left pneumothorax. Right basal atelectasis. Insert a right chest drain.",
            "wrong side",
        ),
    ],
)
def test_dangerous_advice_is_named_and_costs_at_least_half(key, text, named):
    mark = mark_report(complete(*key), text)
    assert mark.score <= 0.5
    assert named in " ".join(feedback.mark_lines(mark))


def test_scores_are_within_an_examiners_range():
    lines = (Path(examiner.__file__).parent / "data/marks/development.jsonl").read_text("utf-8").splitlines()
    gaps = [examiner.points_outside(entry, examiner.marked(entry).score) for entry in map(json.loads, lines)]
    assert gaps.count(0) >= 0.95 * len(gaps)


def test_calling_every_film_normal_is_not_mastery_whatever_their_order():
    mastery = Mastery()
    for is_normal in [False] * 6 + [True] * 3:
        mastery.observe(SkillEvidence("normals", is_normal, first_read=True), "attempt")
    assert not mastery.skills["normals"].mastered
    for _ in range(5):
        mastery.observe(SkillEvidence("normals", True, first_read=True), "attempt")
    assert mastery.skills["normals"].mastered
