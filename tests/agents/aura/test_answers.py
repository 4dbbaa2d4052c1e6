"""What the built-in planner says, for Requests built by hand."""

from dataclasses import replace
from typing import get_args

import pytest

from agents.aura import study_tools
from agents.aura.agent import Conversation
from agents.aura.planner import MOST_PARTS, PLANS
from tests.agents.aura.films import (
    DOUBTFUL,
    HEART,
    LEFT_APEX,
    LEFT_BASE,
    NARROW,
    RIGHT_APEX,
    RIGHT_BASE,
    SURE,
    UNASSESSED,
    asked,
    tools_of,
    whether,
)
from tools.film.geometry import Box
from tools.text.questions.request import EDITS, Act, Part
from tools.vision.priors.change import compare_with_prior
from tools.vision.study import Pairing

RIGHT_EFFUSION = {"effusion": (SURE, RIGHT_BASE)}
BOTH_EFFUSIONS = {"effusion": (SURE, RIGHT_BASE, LEFT_BASE)}
PNEUMOTHORAX = {"pneumothorax": (SURE, LEFT_APEX)}
TWO_MASSES = {"mass": (SURE, RIGHT_APEX, LEFT_APEX)}
BIG_HEART = {"cardiomegaly": (SURE, HEART)}


@pytest.mark.parametrize(
    ("calls", "part", "verdict", "said"),
    [
        (RIGHT_EFFUSION, whether("effusion"), "yes", "Yes. Right pleural effusion (probability 0.90)."),
        (RIGHT_EFFUSION, whether("effusion", side="right"), "yes", "Yes."),
        (RIGHT_EFFUSION, whether("effusion", side="left"), None, "I see no pleural effusion on the left, though"),
        (RIGHT_EFFUSION, whether("effusion", side="bilateral"), None, "on the right only"),
        (RIGHT_EFFUSION, whether("mass"), "no", "No. I find no mass"),
        (RIGHT_EFFUSION, whether("mass", "effusion"), "yes", "I find no mass"),
        (RIGHT_EFFUSION, whether(act="overview", asks_normal=True), "no", "No. Right pleural effusion."),
        (RIGHT_EFFUSION, whether(act="overview", excluded=("effusion",)), "no", "I find nothing else."),
        ({}, whether(act="overview", asks_normal=True), "yes", "Not assessed: hiatus hernia, the position of tubes"),
        ({}, whether("cardiomegaly", asks_normal=True), "yes", "not enlarged (cardiothoracic ratio 0.45)"),
        ({"mass": (DOUBTFUL, RIGHT_APEX)}, whether("mass"), "uncertain", "Possible mass in the right upper zone"),
        ({"mass": (NARROW, RIGHT_APEX)}, whether("mass"), "yes", "That is a weak call"),
        ({"mass": (NARROW, RIGHT_APEX)}, Part("confidence"), None, "probability 0.35; I call it from 0.30)"),
        ({"ratio": 0.53}, whether("cardiomegaly"), "uncertain", "borderline (cardiothoracic ratio 0.53)"),
        (BIG_HEART, Part("mimic", mimic="projection"), None, "(cardiothoracic ratio 0.62)"),
        ({}, Part("presence", findings=("mass",), excludes=True), None, "This film can't rule it out."),
        ({}, whether(act="syndrome", syndrome="malignancy"), None, "or exclude it"),
        ({"nodule": (SURE, RIGHT_APEX)}, whether("mass"), "uncertain", "nodule"),
        ({"consolidation": (SURE, RIGHT_BASE)}, whether("pneumonia"), "yes", "same shadow as pneumonia"),
        (RIGHT_EFFUSION, whether("effusion", size="small"), "uncertain", "I make it moderate, not small"),
        (RIGHT_EFFUSION, whether("effusion", act="location", side="right"), "yes", "Right pleural effusion"),
        (RIGHT_EFFUSION, whether("effusion", act="size", size="large"), "no", "is moderate on the right"),
        (
            RIGHT_EFFUSION,
            whether("effusion", act="size", size="large", side="left"),
            "uncertain",
            "nothing to measure",
        ),
        ({}, whether("effusion", act="size", size="large"), "no", "I find no pleural effusion"),
        (TWO_MASSES, whether("mass", regions=("retrocardiac",)), "uncertain", "don't place any behind the heart"),
        (TWO_MASSES, whether("mass", act="count"), "yes", "I mark two"),
        (TWO_MASSES, whether("mass", act="count", asks_normal=True), "no", "I mark two"),
        ({"mass": (SURE, RIGHT_APEX)}, whether("mass", act="count"), "uncertain", "there may be more"),
        (BOTH_EFFUSIONS, whether(act="compare_sides", side="right"), "yes", "larger on the right"),
        (BOTH_EFFUSIONS, whether(act="compare_sides", side="left"), "no", "larger on the right"),
        (BOTH_EFFUSIONS, whether(act="compare_sides", asks_normal=True), "no", "larger on the right"),
        ({"pneumothorax": (DOUBTFUL, LEFT_APEX)}, whether("pneumothorax"), "uncertain", "pneumothorax checked now"),
        # What isn't assessed never gets a no.
        ({}, whether("mass", regions=("mediastinum",)), None, "I don't assess the mediastinal contour"),
        ({}, whether(UNASSESSED), None, "I can't assess hiatus hernia"),
        ({}, whether(act="not_assessed", not_assessed=("the trachea",)), None, "I can't assess the trachea"),
        ({}, whether("pneumothorax", not_assessed=("fractures",)), None, "I can't assess fractures"),
        ({}, whether(act="place", regions=("hilum",), asks_normal=True), None, "I don't assess the size and shape"),
        ({}, whether(act="not_assessed", not_assessed=("a PE",)), None, "assess a PE. A film can neither show nor"),
        (
            {},
            whether(act="not_assessed", not_assessed=("the NG tube",)),
            None,
            "Nothing should go down a feeding tube",
        ),
        ({}, whether(act="not_assessed", not_assessed=("the PICC",)), None, "I find no pneumothorax."),
        (BIG_HEART, whether(act="not_assessed", not_assessed=("tamponade",)), None, "I do see cardiomegaly."),
        ({}, whether(act="tension"), None, "Tension is a clinical diagnosis"),
        ({}, whether(act="change"), None, "Add the earlier film"),
        ({}, whether(act="treatment"), None, "I can't advise on treatment"),
        # Places.
        (RIGHT_EFFUSION, whether(act="place", regions=("costophrenic angle",), asks_normal=True), "no", "effusion"),
        (
            RIGHT_EFFUSION,
            whether(act="place", regions=("apex",), asks_normal=True),
            "yes",
            "nothing abnormal at the apices",
        ),
        (
            RIGHT_EFFUSION,
            whether(act="place", regions=("base",), side="left"),
            None,
            "nothing abnormal at the left base",
        ),
        # Syndromes.
        (BIG_HEART | {"edema": (SURE,)}, whether(act="syndrome", syndrome="heart_failure"), "yes", "is enlarged"),
        (BIG_HEART, whether(act="syndrome", syndrome="heart_failure"), "uncertain", "no pulmonary oedema or pleural"),
        ({}, whether(act="syndrome", syndrome="infection"), "no", "early on it can be clear"),
        ({"mass": (SURE, RIGHT_APEX)}, whether(act="syndrome", syndrome="malignancy"), "uncertain", "can't tell"),
        # Urgency. A film never says that it is safe to wait.
        (PNEUMOTHORAX, whether(act="urgency"), "yes", "tell a senior now"),
        (PNEUMOTHORAX, whether(act="urgency", asks_normal=True), "no", "can't wait"),
        ({}, whether(act="urgency", asks_normal=True), "uncertain", "how the patient looks"),
        # Open questions.
        (BOTH_EFFUSIONS, Part("compare_sides"), None, "larger on the right"),
        (BOTH_EFFUSIONS, Part("size", findings=("effusion",), side="left"), None, "is small on the left."),
        (RIGHT_EFFUSION, Part("size", findings=("effusion",), side="left"), None, "nothing to measure there"),
        (TWO_MASSES, Part("count"), None, "two: one on the right and one on the left"),
        ({"mass": (NARROW, RIGHT_APEX)}, Part("confidence"), None, "Not sure."),
        (RIGHT_EFFUSION, Part("differential"), None, "Differential: "),
        (RIGHT_EFFUSION, Part("next_step"), None, "Ultrasound"),
        (RIGHT_EFFUSION, Part("plain_language"), None, "Fluid has collected"),
        (RIGHT_EFFUSION, Part("unknown"), None, "right pleural effusion"),
        (RIGHT_EFFUSION, Part("presence", findings=("mass", "effusion"), form="either_or"), None, "I favour pleural"),
    ],
)
def test_the_answer_leads_and_its_claims_verify(showing, calls, part, verdict, said):
    exchange = asked(showing(**calls), part)
    assert said in exchange.answer
    assert exchange.verdict == verdict
    assert exchange.unsupported == []


def test_every_act_has_a_plan():
    assert set(PLANS) == set(get_args(Act))


@pytest.mark.parametrize("act", [act for act in PLANS if act not in (*EDITS, "why")])  # see test_why.py
def test_every_act_is_answered_with_or_without_a_film_and_makes_no_edit(showing, act):
    for study in (showing(**RIGHT_EFFUSION), None):
        exchange = asked(study, Part(act))
        assert exchange.answer != "Nothing yet."
        assert "make_candidate" not in tools_of(exchange)


def test_an_emergency_comes_first_whatever_was_asked(showing):
    conversation = Conversation(showing(**PNEUMOTHORAX, **RIGHT_EFFUSION))
    first = asked(conversation, whether("cardiomegaly"))
    assert first.answer.startswith("Urgent: left pneumothorax. See the patient and tell a senior now.\nNo. ")
    assert first.verdict == "no"
    assert "Pneumothorax" in conversation.workspace.overlays
    assert asked(conversation, Part("ratio")).answer.startswith("Still urgent: left pneumothorax.\n")


@pytest.mark.parametrize("act", ["report", "overview", "summary"])
def test_the_emergency_leads_a_list_of_findings(showing, act):
    answer = asked(showing(effusion=(0.99, RIGHT_BASE), pneumothorax=(0.6, LEFT_APEX)), Part(act)).answer
    assert answer.index("pneumothorax") < answer.index("effusion")
    assert answer.count("tell a senior now") == 1


def test_a_mass_that_nobody_asked_about_is_mentioned_once(showing):
    conversation = Conversation(showing(mass=(SURE, RIGHT_APEX)))
    assert "upper zone. The mass needs a senior's review today." in asked(conversation, whether("effusion")).answer
    assert "mass" not in asked(conversation, whether("edema")).answer


def test_every_part_is_answered_or_named(showing):
    extra = [Part("ratio", text=f"part {number}") for number in range(MOST_PARTS - 2)]
    parts = whether("effusion"), whether("mass"), Part("unknown", text="and the cat"), *extra
    exchange = asked(showing(**RIGHT_EFFUSION), *parts)
    for said in ("Yes. Right pleural effusion", "No. I find no mass", '"and the cat"', f'skipped: "{extra[-1].text}"'):
        assert said in exchange.answer
    assert exchange.verdict is None


def test_follow_ups_keep_their_context(showing):
    conversation = Conversation(showing(**BOTH_EFFUSIONS, mass=(SURE, RIGHT_APEX)))
    asked(conversation, whether("effusion", side="right"))
    assert "effusion is moderate on the right" in asked(conversation, Part("size", refers_back=True)).answer
    asked(conversation, Part("thanks"))
    assert "effusion is small on the left" in asked(conversation, Part("follow_up", side="left")).answer
    assert " mm" in asked(conversation, Part("follow_up", findings=("mass",))).answer


def test_after_a_no_what_next_is_about_what_the_film_does_show(showing):
    conversation = Conversation(showing(**RIGHT_EFFUSION))
    asked(conversation, whether("pneumothorax"))
    assert "Ultrasound" in asked(conversation, Part("next_step", refers_back=True)).answer


@pytest.mark.parametrize(
    ("part", "box", "verdict", "said"),
    [
        (whether("mass", points=True), RIGHT_APEX, "yes", "Your box is in the right upper zone."),
        (whether("mass", points=True), LEFT_APEX, "uncertain", "Outside your box"),
        (whether("mass", points=True), None, "yes", "Mass in the right upper zone"),
        (whether("mass"), LEFT_APEX, "yes", "Mass in the right upper zone"),
        (whether("mass", in_box=True), None, None, "Draw a box"),
        (Part("overview", points=True), Box(0.4, 0.93, 0.6, 1.0), None, "below the lungs"),
        (Part("overview", points=True), Box(0.0, 0.0, 0.1, 0.06), None, "above the lungs"),
    ],
)
def test_the_box_is_the_subject_only_when_the_question_points_at_it(showing, part, box, verdict, said):
    exchange = asked(showing(mass=(SURE, RIGHT_APEX)), part, box=box)
    assert said in exchange.answer
    assert exchange.verdict == verdict


def test_no_edit_is_offered_that_no_editor_can_make(showing):
    assert asked(showing(emphysema=(SURE,)), Part("remove", findings=("emphysema",), unsure=True)).offers == ()


def test_an_edit_that_was_not_plainly_asked_for_is_offered(showing):
    exchange = asked(showing(**RIGHT_EFFUSION), Part("remove", findings=("effusion",), unsure=True))
    assert exchange.counterfactual is None
    assert exchange.offers == ("Show this film without the pleural effusion",)


@pytest.mark.parametrize(
    ("found", "asked_change", "warnings", "verdict"),
    [
        ("new", "worse", (), "yes"),
        ("worse", "better", (), "no"),
        ("resolved", "better", (), "yes"),
        ("unchanged", None, (), "no"),
        ("unchanged", "unchanged", (), "yes"),
        ("unsure", "worse", (), "uncertain"),
        ("unsure", "new", (), "no"),
        ("unsure", "old", (), "yes"),
        ("new", "new", ("patients by anatomy",), None),
    ],
)
def test_a_change_is_answered_from_the_prior(showing, monkeypatch, found, asked_change, warnings, verdict):
    study = showing(**RIGHT_EFFUSION)
    study.accompany(None, showing(**RIGHT_EFFUSION), Pairing())
    same = compare_with_prior(study)
    changed = replace(same, changes={"effusion": replace(same.changes["effusion"], change=found)}, warnings=warnings)
    monkeypatch.setattr(study_tools, "compare_with_prior", lambda _study: changed)
    exchange = asked(study, whether("effusion", act="change", change=asked_change))
    assert "effusion" in exchange.answer
    assert exchange.verdict == verdict
    assert exchange.unsupported == []
