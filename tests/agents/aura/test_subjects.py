"""Each part is answered from the film that it is about, and says which."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from agents.aura import study_tools
from agents.aura.agent import Conversation
from tests.agents.aura.films import HEART, LEFT_APEX, RIGHT_APEX, RIGHT_BASE, SURE, asked, whether
from tools.pacs.header import Pairing
from tools.text.questions.request import Part
from tools.vision.priors.change import compare_with_prior

EFFUSION, MASS = {"effusion": (SURE, RIGHT_BASE)}, {"mass": (SURE, RIGHT_APEX)}


@pytest.fixture(scope="module")
def new_effusion(showing):
    """The prior shows a mass and no effusion."""
    study = showing(**EFFUSION)
    study.accompany(study.film, showing(**MASS), Pairing())
    return study


@pytest.mark.parametrize(
    ("part", "verdict", "said"),
    [
        (whether("effusion", subject="prior"), "no", "No. On the prior: I find no pleural effusion"),
        (whether("mass", subject="prior"), "yes", "Yes. On the prior: mass in the right upper zone"),
        (whether(act="overview", subject="prior", asks_normal=True), "no", "No. On the prior: mass"),
        (whether(act="overview", subject="lateral", asks_normal=True), None, "I don't read the lateral"),
        (whether("effusion", subject="lateral"), None, "On the frontal film: right pleural effusion"),
        (whether("effusion", subject="edit"), None, "No edit is open"),
    ],
)
def test_a_part_is_answered_from_its_film(new_effusion, part, verdict, said):
    conversation = Conversation(new_effusion)
    exchange = asked(conversation, part)
    assert (exchange.verdict, exchange.unsupported) == (verdict, [])
    assert said in exchange.answer
    assert "Mass" not in conversation.workspace.overlays
    assert "senior" not in exchange.answer


def test_without_a_prior_a_question_about_it_gets_no_verdict(showing):
    exchange = asked(showing(**MASS), whether("mass", subject="prior"))
    assert exchange.verdict is None
    assert exchange.answer.startswith("No prior is open")


def test_a_follow_up_moves_between_the_films(new_effusion):
    conversation = Conversation(new_effusion)
    asked(conversation, whether("effusion"))
    assert asked(conversation, Part("follow_up", subject="prior")).answer.startswith("No. On the prior")
    assert asked(conversation, Part("follow_up", latest=True)).answer.startswith("Yes. On the current film")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("And what did that one show, on its own?", "On the prior"),
        ("what's on the other film", "On the prior"),
        ("what does this one show?", "On the current film"),
    ],
)
def test_that_film_is_the_prior_once_it_has_been_spoken_of(new_effusion, text, said):
    conversation = Conversation(new_effusion)
    asked(conversation, whether("mass", subject="prior"))
    assert said in asked(conversation, Part("overview", text)).answer


@pytest.mark.parametrize(("change", "verdict"), [("old", "no"), ("new", "yes"), ("worse", "yes"), (None, None)])
def test_a_new_finding_was_not_there_before(new_effusion, monkeypatch, change, verdict):
    found = compare_with_prior(new_effusion)
    found = replace(found, changes={"effusion": replace(found.changes["effusion"], change="new")}, warnings=())
    monkeypatch.setattr(study_tools, "compare_with_prior", lambda _study: found)
    exchange = asked(new_effusion, whether("effusion", act="change", change=change) if change else Part("change"))
    assert exchange.verdict == verdict
    assert change or exchange.answer.startswith("Worse than the prior.")


def test_an_open_edit_is_read_when_it_is_meant_and_can_be_closed(showing):
    conversation = Conversation(showing(cardiomegaly=(SURE, HEART)))
    conversation.workspace.shown = SimpleNamespace(
        study=showing(nodule=(SURE, LEFT_APEX)),
        search=SimpleNamespace(finding="nodule", name="nodule", action="add"),
        edit=SimpleNamespace(box=LEFT_APEX),
    )
    on_the_edit = asked(conversation, Part("ratio", subject="edit")).answer
    assert on_the_edit.startswith("On the edited film, which is simulated: the cardiothoracic ratio is 0.45")
    assert asked(conversation, Part("ratio")).answer.startswith(
        "On the original film: the cardiothoracic ratio is 0.62"
    )
    assert "nodule that I added" in asked(conversation, Part("place", in_box=True), box=LEFT_APEX).answer
    asked(conversation, Part("original"))
    assert conversation.workspace.shown is None


def test_urgency_with_a_box_on_clear_lung_is_about_the_box(showing):
    exchange = asked(showing(**MASS), whether(act="urgency", text="Is this urgent?"), box=LEFT_APEX)
    assert exchange.answer.startswith("Your box is in the left upper zone. I place nothing abnormal in it.")
    assert "Also: mass in the right upper zone" in exchange.answer


def test_the_other_side_is_the_one_that_was_not_spoken_of(showing):
    conversation = Conversation(showing(**EFFUSION))
    asked(conversation, whether("effusion"))
    exchange = asked(conversation, Part("follow_up", other_side=True))
    assert exchange.answer.startswith("I find nothing abnormal in the left lung.")
    assert exchange.verdict is None
