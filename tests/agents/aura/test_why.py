"""A "why" is answered with pictures, and an addition with what was asked for or by naming what can't be drawn."""

from dataclasses import replace

import numpy as np
import pytest

from agents.aura import agent
from agents.aura.agent import Conversation
from tests.agents.aura.films import RIGHT_BASE, SURE, asked, tools_of
from tools.cases.fallback import MASSES
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.faithfulness import EditFault
from tools.counterfactual.search import Search
from tools.counterfactual.signs import figures
from tools.pacs.header import Pairing
from tools.text.questions.request import Part


@pytest.fixture
def one_candidate(monkeypatch):
    monkeypatch.setattr(Search, "propose", lambda _search: None)


@pytest.fixture(scope="module")
def prior_comparison(showing):
    study = showing(effusion=(SURE, RIGHT_BASE))
    study.accompany(None, showing(), Pairing())
    return study, figures.compare_with_prior(study)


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


def test_several_masses_are_all_outlined_and_counted_in_one_sentence(showing):
    conversation = Conversation(showing(mass=(SURE, MASSES[4], MASSES[4].grown(0.01, 0.01), MASSES[0], MASSES[5])))
    exchange = asked(conversation, Part("sign", findings=("mass",)))
    (sign,) = conversation.workspace.overlays["Mass signs"].signs
    assert len(sign.outlines) == 3
    assert "3 rounded shadows" in exchange.answer
    assert exchange.answer.count("across") == 1


@pytest.mark.parametrize(
    ("change", "warnings", "offered"),
    [("new", (), True), ("unchanged", (), False), ("new", ("patients by anatomy",), False)],
)
def test_the_prior_is_the_counterfactual_only_if_the_finding_is_new_in_the_same_patient(
    prior_comparison, monkeypatch, change, warnings, offered
):
    study, compared = prior_comparison
    changes = {"effusion": replace(compared.changes["effusion"], change=change)}
    monkeypatch.setattr(figures, "compare_with_prior", lambda _: replace(compared, changes=changes, warnings=warnings))
    monkeypatch.setattr(agent, "editable", lambda _: {"remove": set(), "add": set()})
    exchange = asked(study, Part("why", findings=("effusion",)))
    priors = [result.figure for _, result in exchange.results if result.figure and "prior" in result.figure.caption]
    assert (len(priors), "real counterfactual" in exchange.answer) == (offered, offered)
    for figure in priors:
        now, then = np.array_split(figure.draw(lambda film: film)[40:, :, 0].astype(float), 2, axis=1)
        assert np.corrcoef(now[:, :-2].ravel(), then[:, 2:].ravel())[0, 1] > 0.95  # one film, so they must coincide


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
