"""The history is remembered, and changes the advice but never a finding. And the report that carries it."""

import pytest

from agents.aura.agent import Conversation
from tests.agents.aura.films import HEART, LEFT_APEX, RIGHT_APEX, RIGHT_BASE, SURE, asked, whether
from tools.reporting.writer import written_report
from tools.text.questions.request import Part

SMOKER = "62M smoker, coughing up blood for 3 weeks"


def told(study, history):
    conversation = Conversation(study)
    *_, exchange = conversation.ask(history)
    return conversation, exchange


@pytest.mark.parametrize(
    ("part", "said"),
    [
        (Part("next_step", tests=("CT",)), "I would advise a CT"),
        (whether(act="overview", asks_normal=True), "Haemoptysis needs investigating whatever the film shows"),
        (whether("mass"), "Haemoptysis needs investigating"),
        (whether(act="urgency", asks_normal=True), "The haemoptysis needs prompt assessment"),
        (Part("treatment", decision="discharge"), "Not before a senior has reviewed the haemoptysis"),
        *((Part(act), SMOKER) for act in ("handover", "imaging_request", "report", "recall")),
    ],
)
def test_a_red_flag_told_earlier_is_never_answered_with_reassurance(showing, part, said):
    conversation, first = told(showing(), SMOKER)
    assert not any(observation.asserted for observation in first.observations)
    assert said in asked(conversation, part).answer


def test_a_rising_oxygen_need_gets_oedema_for_fluid_and_a_call_for_help(showing):
    _, exchange = told(showing(edema=(SURE,)), "Her oxygen need is up since lunch. Is there fluid?")
    assert exchange.answer.startswith("Yes. Pulmonary oedema")
    assert "call for a senior's review now" in exchange.answer


def test_shock_with_a_pneumothorax_warns_of_tension(showing):
    assert "suspect tension" in told(showing(pneumothorax=(SURE, LEFT_APEX)), "BP now 70/40. Any ptx?")[1].answer


@pytest.mark.parametrize(
    ("tests", "lead"),
    [
        (("ultrasound", "bronchoscopy"), "Ultrasound first."),
        (("CT",), "I wouldn't start with a CT."),
        (("MRI",), "Nothing in the film so far calls for an MRI."),
    ],
)
def test_a_named_test_is_weighed(showing, tests, lead):
    assert asked(showing(effusion=(SURE, RIGHT_BASE)), Part("next_step", tests=tests)).answer.startswith(lead)


@pytest.mark.parametrize(
    ("calls", "said", "unsaid"),
    [
        (
            {"mass": (SURE, RIGHT_APEX)},
            [
                "Impression: Mass in the right upper zone, about ",
                " mm, suspicious for malignancy",
                "Recommendation: Urgent contrast CT",
            ],
            "small",
        ),
        ({"infiltration": (SURE, RIGHT_BASE)}, ["Impression: Airspace opacity in the right", "six weeks"], "nfiltrat"),
        (
            {"edema": (SURE,), "cardiomegaly": (SURE, HEART), "effusion": (SURE, RIGHT_BASE)},
            [
                "with cardiomegaly and moderate right pleural effusion, in keeping with heart failure",
                "No pneumothorax",
            ],
            "sampling",
        ),
        ({"ratio": 0.53}, ["The heart's size is borderline (cardiothoracic ratio 0.53)"], "not enlarged"),
    ],
)
def test_a_report_concludes_and_recommends_in_a_clinicians_words(showing, calls, said, unsaid):
    report = written_report(showing(**calls)).text
    assert [words for words in said if words not in report] == []
    assert unsaid not in report


@pytest.mark.parametrize(
    ("limit", "verdict"), [(("over", 5.0), "yes"), (("under", 5.0), "no"), (("over", 300.0), "no")]
)
def test_a_round_shadow_is_sized_by_its_diameter(showing, limit, verdict):
    exchange = asked(showing(mass=(SURE, RIGHT_APEX)), whether("mass", act="size", limit_mm=limit))
    assert (exchange.verdict, "small" in exchange.answer, " mm" in exchange.answer) == (verdict, False, True)
