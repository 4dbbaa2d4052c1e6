"""A question that leans on its history or on the last turn keeps that subject, and a verdict stays with it."""

import pytest

from agents.aura.agent import Conversation
from agents.aura.context import in_context
from tests.agents.aura.films import LEFT_APEX, LEFT_BASE, RIGHT_APEX, RIGHT_BASE, SURE, asked
from tools.cases.fallback import MASSES
from tools.reporting.writer import written_report
from tools.text.questions.history import History, read_history
from tools.text.questions.reader import read_request
from tools.text.questions.request import Part, Request

DISSECTION = Part("not_assessed", "is it a dissection?", not_assessed=("a dissection",))


@pytest.mark.parametrize(
    ("last", "history", "part", "meant"),
    [
        (None, "the NG is in", Part("overview", "ok to use?", form="yes_no"), {"act": "not_assessed", "form": "open"}),
        (DISSECTION, "", Part("limits", "so that excludes it", refers_back=True), {"not_assessed": ("a dissection",)}),
        (None, "the last report said cardiomegaly", Part("unknown", "agree?"), {"findings": ("cardiomegaly",)}),
        (
            Part("presence", findings=("pneumothorax",)),
            "",
            Part("change", "was the drain there on the first film", refers_back=True, form="yes_no"),
            {"act": "not_assessed", "subject": "prior", "findings": ()},
        ),
    ],
)
def test_a_follow_up_keeps_its_subject(last, history, part, meant):
    (read,) = in_context(Request("", (part,), history), last, has_box=False).parts
    assert {field: getattr(read, field) for field in meant} == meant


def test_a_finding_that_the_patient_could_have_is_looked_for():
    (part,) = read_request("Could she have a hiatus hernia?").parts
    assert (part.act, part.findings) == ("presence", ("hernia",))


def test_nothing_is_said_of_an_edit_before_there_has_been_one():
    assert all(part.act != "about_edit" for part in read_request("Is that his actual lung under there?").parts)


@pytest.mark.parametrize(
    ("told", "whole", "concerns"),
    [
        ("79F", "", ()),
        ("day 4 of diuresis, 4 kg down", "", ()),
        ("fell off a ladder, now feels faint", "", ("bleeding", "trauma", "faintness")),
        ("the drain has slipped", "", ("displaced tube",)),
        ("", "has the drain slipped?", ()),
    ],
)
def test_a_concern_is_weighed_with_the_words_around_it(told, whole, concerns):
    assert read_history([told], whole or told).concerns == concerns


def test_a_general_question_gets_its_stored_answer(showing):
    assert "artery arches over" in asked(showing(), Part("teach", "why is the left hilum higher")).answer


def test_a_why_places_several_masses_once(showing):
    answer = asked(showing(mass=(SURE, MASSES[4], MASSES[0])), Part("sign", findings=("mass",))).answer
    assert answer.startswith("Mass. I have outlined 2 rounded shadows, in ")


def test_round_shadows_and_fluid_get_one_conclusion_and_one_scan(showing):
    calls = {"mass": (SURE, RIGHT_APEX), "nodule": (SURE, LEFT_APEX, LEFT_BASE), "effusion": (SURE, RIGHT_BASE)}
    report = written_report(showing(**calls)).text
    assert (report.count("metastatic"), report.count("CT"), report.count("may be malignant")) == (1, 1, 1)


def test_abcde_names_what_is_left_to_the_reader(showing):
    assert "A, airway: I don't assess the trachea" in asked(showing(), Part("report", abcde=True)).answer


def test_advice_names_the_history_that_it_could_not_weigh(showing):
    conversation = Conversation(showing())
    conversation.workspace.history = History(("the shunt was revised",))
    answer = asked(conversation, Part("next_step", tests=("CT",))).answer
    assert 'I can\'t weigh "the shunt was revised"' in answer
    assert "or the history" not in answer
