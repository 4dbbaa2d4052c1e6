"""A "why" is answered with pictures, and an addition with what was asked for or by naming what can't be drawn."""

import pytest

from agents.aura.agent import Conversation
from tests.agents.aura.films import RIGHT_BASE, SURE, asked, tools_of
from tools.cases.fallback import MASSES
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.faithfulness import EditFault
from tools.counterfactual.search import Search
from tools.text.questions.request import Part


@pytest.fixture
def one_candidate(monkeypatch):
    monkeypatch.setattr(Search, "propose", lambda _search: None)


def test_why_shows_the_sign_the_other_side_and_the_film_without_it(showing, one_candidate, monkeypatch):
    monkeypatch.setattr(Candidate, "faults", ())
    conversation = Conversation(showing(mass=(SURE, MASSES[4])))
    exchange = asked(conversation, Part("why", findings=("mass",)))
    (sign,) = conversation.workspace.overlays["Mass signs"].signs
    assert MASSES[4].contains(sign.box.centre)
    (figure,) = (result.figure for _, result in exchange.results if result.figure)
    height, width, _ = figure.draw(lambda film: film).shape
    assert width > 2 * height
    assert exchange.counterfactual.difference.changed_share > 0
    assert " mm across" in exchange.answer
    assert not any(word in exchange.answer for word in ("score", "Candidate", "0."))
    assert "CPG" in " ".join(step.observation for step in exchange.steps)


def test_where_no_removal_passes_it_says_why_and_offers_more_of_it(showing, one_candidate, monkeypatch):
    monkeypatch.setattr(Candidate, "faults", (EditFault("seam", "it leaves a seam"),))
    conversation = Conversation(showing(effusion=(SURE, RIGHT_BASE)))
    exchange = asked(conversation, Part("why", findings=("effusion",)))
    assert "it leaves a seam" in exchange.answer
    monkeypatch.setattr(Candidate, "faults", ())
    more = asked(conversation, Part("add", exchange.offers[0], findings=("effusion",)))
    assert "an illustration, and no evidence" in more.answer


def test_a_boxed_shadow_is_tried_though_nothing_is_called(showing, one_candidate):
    exchange = asked(showing(), Part("remove", findings=("mass",), in_box=True), box=MASSES[4])
    assert exchange.counterfactual.search.candidates[0].request.boxes == (MASSES[4],)


def test_a_tube_is_drawn_though_no_classifier_scores_it(showing):
    exchange = asked(showing(), Part("add", "add an ET tube in the right main bronchus"))
    assert exchange.counterfactual.winner.request.kind == "endobronchial_tube"
    assert "tip lies in the right main bronchus" in exchange.answer


def test_what_cannot_be_drawn_is_named(showing):
    exchange = asked(showing(), Part("add", "add a cavitating mass", findings=("mass",)))
    assert "I can't draw a cavity" in exchange.answer
    assert "make_candidate" not in tools_of(exchange)
