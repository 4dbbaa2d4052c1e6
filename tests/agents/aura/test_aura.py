"""The whole agent, from typed words, with the real models on the packaged film."""

import threading

import pytest

from agents.aura.agent import LONGEST_QUESTION, Conversation
from tests.agents.aura.films import RIGHT_APEX, SURE, asked, tools_of, whether
from tools.cases.fallback import MASSES
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.faithfulness import EditFault
from tools.counterfactual.search import Search
from tools.errors import InputError
from tools.film.geometry import Box
from tools.models.results import Classification, FindingScore
from tools.text.questions.request import Part


def ask(conversation, question, box=None):
    *_, exchange = conversation.ask(question, box)
    return exchange


def test_the_packaged_film_is_explained(real):
    conversation = Conversation(real)
    exchange = ask(conversation, "Is there a mass? \ud83d")
    told = exchange.as_json()
    assert told["answer"].startswith("Yes.")
    assert told["verdict"] == "yes"
    assert told["unsupported"] == []
    [mass] = [observation for observation in told["observations"] if observation["finding"] == "mass"]
    assert any(known.contains(Box(*box).centre) for known in MASSES for box in mass["boxes"])
    assert " mm" in ask(conversation, "How big is it?").answer


def test_each_step_is_shown_before_its_result(real):
    seen = [
        (len(e.steps), e.steps[-1].seconds is None) for e in Conversation(real).ask("Where is the mass?") if e.steps
    ]
    assert seen[:4] == [(1, True), (1, False), (2, True), (2, False)]


def test_a_vague_request_gets_a_report_first_and_a_precise_prompt(real):
    exchange = asked(real, Part("remove"))
    assert tools_of(exchange)[1:3] == ["report", "make_candidate"]
    search = exchange.counterfactual.search
    assert search.candidates[0].request.prompt.startswith("No ")
    assert search.finding in search.candidates[0].request.prompt


@pytest.mark.parametrize(
    ("details", "side"), [({"points": True}, "left"), ({"side": "right", "zone": "upper"}, "right")]
)
def test_a_box_places_an_edit_only_when_the_request_points_at_it(real, details, side):
    exchange = asked(real, Part("add", findings=("nodule",), **details), box=Box(0.62, 0.2, 0.7, 0.28))
    assert real.anatomy().side_of(exchange.counterfactual.search.candidates[0].edit.box) == side


def test_a_withheld_edit_is_shown_only_when_asked_for_and_under_its_warning(real, monkeypatch):
    monkeypatch.setattr(Candidate, "faults", (EditFault("remains", "it has a seam"),))
    monkeypatch.setattr(Search, "propose", lambda _search: None)
    conversation = Conversation(real)
    assert "No edit has been withheld" in asked(conversation, Part("show_withheld")).answer
    assert asked(conversation, Part("add", findings=("nodule",))).counterfactual.winner is None
    exchange = asked(conversation, Part("show_withheld"))
    assert "failed its checks: it has a seam" in exchange.answer
    assert "FAILED" in exchange.counterfactual.winner.notice


def test_questions_with_no_film():
    assert "pleural line" in asked(None, Part("teach", findings=("pneumothorax",))).answer
    assert "No film is open" in ask(Conversation(None), "What is abnormal?").answer


@pytest.mark.parametrize("question", ["", " \ud83d ", "x" * (LONGEST_QUESTION + 1)], ids=["empty", "half", "long"])
def test_a_question_that_is_empty_or_too_long_is_refused(question):
    with pytest.raises(InputError):
        ask(Conversation(None), question)


def test_the_step_limit_ends_in_what_is_known(showing):
    exchange = asked(Conversation(showing(mass=(SURE, RIGHT_APEX)), most_steps=2), Part("why", findings=("mass",)))
    assert len(exchange.steps) == 2
    assert "step limit" in exchange.notices[0]
    assert "Mass in the right" in exchange.answer


def test_stop_ends_a_tool_in_mid_work_and_the_next_question_runs(showing, monkeypatch):
    study = showing()
    conversation = Conversation(study)

    def endless(_grounded):
        threading.Timer(0.05, conversation.stop).start()
        while True:
            study.checkpoint()

    monkeypatch.setattr(study.models, "fillers", lambda _role: ["endless"])
    monkeypatch.setattr(study, "report", endless)
    assert "Stopped" in asked(conversation, Part("report")).notices[0]
    assert "ratio is" in asked(conversation, Part("ratio")).answer


def test_two_backends_that_disagree_are_reported(showing, monkeypatch):
    study = showing()
    second = Classification({"mass": FindingScore(0.9, 0.3, 0.5)}, True, "other")
    monkeypatch.setattr(study, "second_opinion", lambda: second)
    assert "The models disagree about mass" in asked(study, whether("mass")).answer
