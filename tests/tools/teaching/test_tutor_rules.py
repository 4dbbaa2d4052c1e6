from dataclasses import replace

import pytest

from agents.tutor.members.hints import direction
from tools.cases.key import KeyBox
from tools.cases.similarity import similar_cases
from tools.cases.starter import starter_list
from tools.film.geometry import Box
from tools.teaching.learner.mastery import Mastery, SkillEvidence, updated
from tools.teaching.marking.lesions import Lesion, is_carpet, lesions_of, match

KEY = Box(0.2, 0.4, 0.4, 0.6)
EFFUSION = Lesion(("effusion",), (KEY,))


def test_the_papers_update():
    right, wrong = SkillEvidence("mass", True), SkillEvidence("mass", False)
    assert (updated(0.2, right), updated(updated(0.2, right), right), updated(0.2, wrong)) == pytest.approx(
        (0.600, 0.890, 0.176), abs=5e-4
    )


def test_confidence_and_help_change_the_weight_of_evidence():
    gains = [
        updated(0.5, SkillEvidence("mass", True, **how))
        for how in ({"aided": True}, {"confidence": 0.1}, {}, {"confidence": 0.9})
    ]
    assert 0.5 < gains[0] < gains[1] < gains[2] < gains[3]
    assert updated(0.5, SkillEvidence("mass", False, confidence=0.9)) < updated(
        0.5, SkillEvidence("mass", False, confidence=0.1)
    )


def test_mastered_needs_three_of_four_first_reads():
    mastery, seen = Mastery(), []
    for first_read in (True, True, False, False, True):
        mastery.observe(SkillEvidence("mass", True, first_read), "attempt")
        seen.append(mastery.skills["mass"].mastered)
    assert seen == [False, False, False, False, True]


@pytest.mark.parametrize(
    ("box", "default", "paper"),
    [
        (Box(0.21, 0.39, 0.41, 0.61), True, True),
        (Box(0.26, 0.44, 0.46, 0.64), True, False),  # shifted: IoU 0.39
        (Box(0.25, 0.45, 0.34, 0.54), True, False),  # snug, inside a loose key
        (Box(0.29, 0.49, 0.31, 0.51), False, False),  # a dot
        (Box(0.05, 0.1, 0.48, 0.85), False, False),  # the whole lung
        (Box(0.6, 0.4, 0.8, 0.6), False, False),  # the other side
    ],
)
def test_the_gates(box, default, paper):
    assert (match(EFFUSION, [box], "default").passed, match(EFFUSION, [box], "paper").passed) == (default, paper)


def test_the_heart_needs_a_closer_box():
    assert not match(Lesion(("cardiomegaly",), (KEY,)), [Box(0.26, 0.44, 0.46, 0.64)], "default").passed


def test_two_boxes_answer_one_bilateral_key():
    lesion, boxes = (
        Lesion(("effusion",), (Box(0.1, 0.6, 0.9, 0.8),)),
        [Box(0.12, 0.61, 0.35, 0.82), Box(0.66, 0.59, 0.88, 0.8)],
    )
    assert (match(lesion, boxes, "paper").passed, match(lesion, boxes[:1], "paper").passed) == (True, False)


def test_a_carpet_is_known_even_when_one_box_fits():
    grid = [Box(x / 5, y / 5, (x + 1) / 5, (y + 1) / 5) for x in range(5) for y in range(5)]
    assert match(EFFUSION, grid, "paper").passed
    assert is_carpet([EFFUSION], grid)
    assert not is_carpet([EFFUSION], [KEY, grid[0]])


def test_overlapping_keys_are_one_lesion_but_the_heart_stands_apart():
    key = (
        KeyBox("effusion", KEY),
        KeyBox("atelectasis", KEY.grown(0.02, 0)),
        KeyBox("cardiomegaly", KEY.grown(0.1, 0.1)),
    )
    assert [lesion.names for lesion in lesions_of(replace(starter_list()[0].case, key=key))] == [
        ("effusion", "atelectasis"),
        ("cardiomegaly",),
    ]


def test_directions_use_the_patients_sides():
    assert direction(Box(0.6, 0.7, 0.95, 0.95), KEY) == ("up and towards the patient's right", "smaller")


def test_similar_cases_share_a_finding_and_never_the_patient():
    cases = [film.case for film in starter_list()]
    case = next(case for case in cases if case.findings == ("cardiomegaly",))
    found = similar_cases(case, [*cases, replace(case, id="same patient")])
    assert [("cardiomegaly" in other.findings, other.patient == case.patient) for other in found] == [
        (True, False)
    ] * 3
