"""What is said of gross disease, a mirrored film and devices. The questions go through the real reader."""

import re

import pytest

from agents.aura.agent import Conversation
from tests.agents.aura.films import LEFT_APEX, RIGHT_APEX, RIGHT_BASE, SURE, asked, whether
from tools.findings.alerts import Alert
from tools.findings.bundled import FINDINGS
from tools.findings.devices import DEVICE_KINDS, Device
from tools.reporting.wording import miss_words, text_of
from tools.reporting.writer import first_look_lines, written_report
from tools.text.questions.request import Part
from tools.vision.reading import read_study

BLACK, WHITE = Alert("black_hemithorax", "left", "away"), Alert("white_hemithorax", "right", "towards")
LEVEL, MIRRORED = Alert("air_fluid_level", "left"), Alert("mirrored")


def answer(study, question, box=None):
    *_, exchange = Conversation(study).ask(question, box)
    assert exchange.unsupported == []
    return exchange


def with_devices(**boxes):
    return tuple(
        Device(kind, "present", 0.9, boxes[kind]) if kind in boxes else Device(kind, "absent", 0.01, miss_rate=0.2)
        for kind in DEVICE_KINDS
    )


@pytest.mark.parametrize("alert", [BLACK, WHITE, LEVEL], ids=lambda alert: alert.kind)
def test_an_alert_leads_and_no_lung_or_pleural_finding_is_denied(showing, alert):
    study, opening = showing(alerts=(alert,)), f"The {alert.side} hemithorax"
    of_lungs = [finding.id for finding in FINDINGS.values() if finding.organ in ("lungs", "pleura")]
    parts = [whether(finding, side=alert.side) for finding in of_lungs]
    parts += [whether(act="place", side=alert.side, zone="lower"), whether(act="syndrome", syndrome="infection")]
    parts += [Part(act) for act in ("overview", "summary", "report", "plain_language", "next_step", "tension")]
    for part in parts:
        exchange = asked(study, part)
        assert exchange.verdict != "no", part
        assert exchange.answer.startswith(opening), part
        assert exchange.answer.count(opening) == 1
        assert not re.search(r"find nothing|nothing abnormal|nothing wrong|No (pneumo|pleural|mass)", exchange.answer)
    assert asked(study, whether(act="overview", asks_normal=True)).verdict == "no"
    assert asked(study, whether(act="urgency")).verdict == "yes"
    assert asked(study, whether(act="compare_sides", side=alert.side)).verdict == "yes"
    assert written_report(study).text.startswith(f"Alert: {opening}")
    assert text_of(first_look_lines(read_study(study))).startswith(opening)


def test_an_alert_gives_its_finding_a_side_and_says_what_the_shift_means(showing):
    said = asked(showing(alerts=(BLACK,)), whether("pneumothorax")).answer
    assert "Possible left pneumothorax" in said
    assert "moved away from that side, which warns of tension" in said
    assert "favours a collapsed lung" in asked(showing(alerts=(WHITE,)), Part("overview")).answer
    assert "can't tell whether the mediastinum has moved" in asked(showing(alerts=(LEVEL,)), Part("overview")).answer


def test_no_side_is_stated_where_the_classifier_and_the_alert_disagree(showing):
    found = read_study(showing(alerts=(BLACK,), pneumothorax=(SURE, RIGHT_APEX))).of("pneumothorax")
    assert (found.state, found.side, found.size) == ("present", None, None)


def test_gross_disease_is_never_passed_as_no_change(showing):
    study = showing(alerts=(WHITE,))
    study.prior = showing()
    exchange = asked(study, whether(act="change"))
    assert exchange.verdict is None
    assert "The current film has an alert (right opaque hemithorax)" in exchange.answer


@pytest.mark.parametrize(
    "question",
    [
        *("What is abnormal?", "Write a report", "Where is the effusion?", "How big is the effusion?"),
        *("Which side is worse?", "Is there a left effusion?", "Outline the lungs", "What is in my box?"),
        *("How many masses are there?", "Explain it for the patient", "Is the film the right way round?"),
    ],
)
def test_no_side_is_named_on_a_mirrored_film(showing, question):
    study = showing(alerts=(LEVEL, MIRRORED), effusion=(SURE, RIGHT_BASE), mass=(SURE, LEFT_APEX))
    said = answer(study, question, LEFT_APEX).answer
    assert "may be mirrored" in said
    assert not re.search(r"\b(left|right)\b", said, re.IGNORECASE)


def test_confirming_a_mirrored_film_brings_its_sides_back(showing):
    study = showing(alerts=(MIRRORED,), effusion=(SURE, RIGHT_BASE))
    study.sides_confirmed = True
    assert asked(study, whether("effusion")).answer.startswith("Yes. Right pleural effusion")


@pytest.mark.parametrize(
    ("question", "verdict", "said"),
    [
        ("Is there an NG tube?", "yes", "I see an enteric tube"),
        ("Is there a pacemaker?", "no", "about 1 in 5"),
        ("Any tubes or lines?", "yes", "I see an enteric tube"),
        ("Is the NG tube in the stomach?", None, "Nothing should go down a feeding tube"),
        ("Is the NG tube safe to use?", None, "nothing that I say clears"),
        ("Is the ET tube in a good position?", None, "I don't see an endotracheal tube"),
        ("How many drains?", None, "I don't see a chest drain"),
    ],
)
def test_a_device_is_named_and_never_cleared(showing, question, verdict, said):
    exchange = answer(showing(devices=with_devices(enteric_tube=RIGHT_BASE)), question)
    assert exchange.verdict == verdict
    assert said in exchange.answer


def test_a_device_is_reported_and_named_when_pointed_at(showing):
    study = showing(devices=with_devices(port=RIGHT_APEX))
    assert "Devices: An implanted port." in written_report(study).text
    assert "I see an implanted port there" in answer(study, "What is in my box?", RIGHT_APEX).answer


def test_a_device_that_is_often_missed_is_not_denied(showing):
    exchange = answer(showing(devices=(Device("enteric_tube", "absent", 0.1, miss_rate=0.5),)), "Is there an NG tube?")
    assert (exchange.verdict, "about 5 in 10" in exchange.answer) == (None, True)


def test_a_device_that_no_model_reads_gets_no_verdict(showing):
    exchange = answer(showing(), "Is there a central line?")
    assert (exchange.verdict, "I can't assess central line" in exchange.answer) == (None, True)


@pytest.mark.parametrize(
    ("rate", "words"), [(0.02, "up to 1 in 10"), (0.24, "about 1 in 4"), (0.62, "6 in 10"), (None, "hasn't been")]
)
def test_a_no_gives_the_miss_rate(showing, rate, words):
    assert words in miss_words(rate)
    assert "about 1 in 4" in asked(showing(), whether("atelectasis")).answer
