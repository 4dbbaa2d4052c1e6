"""The agent with a scripted language model or vision model behind a server."""

import base64
import io
import json
import threading

import pytest
from PIL import Image

from agents.aura.agent import Conversation
from agents.aura.planner import PLANS
from agents.aura.plans.edits import offer
from agents.aura.prose import BACKGROUND
from scripts.servers import language_server, local_server
from tests.agents.aura.films import LEFT_APEX, RIGHT_APEX, RIGHT_BASE, SURE, asked, tools_of, whether
from tools.language import ServerLanguage
from tools.models.manager import Models
from tools.models.results import Sentence, Statement
from tools.settings import Settings
from tools.text.questions.request import Part, Request

MASS = {"mass": (SURE, RIGHT_APEX)}


def code(text):
    return f"Thought: Next.\n```python\n{text}\n```"


def driven(study, replies, part=None, timeout_s=60):
    """The exchange, and all that the model was sent. The last reply is repeated."""
    sent = []

    def script(messages):
        sent.append(messages)
        reply = replies[min(len(sent), len(replies)) - 1]
        return reply() if callable(reply) else reply

    with language_server(script) as url:
        conversation = Conversation(study, ServerLanguage(url, "scripted", None, timeout_s))
        request = Request("A question?", (part or whether("mass"),))
        *_, exchange = conversation.respond(request)
    return exchange, sent


def test_it_chooses_the_tools_and_gets_only_text(showing):
    exchange, sent = driven(
        showing(**MASS), [code("print(classify())"), code("final_answer('Yes, there is a mass.')")]
    )
    assert exchange.answer == "Yes, there is a mass.\nThe mass needs a senior's review today."
    assert exchange.driver == "scripted"
    assert exchange.verdict == "yes"
    assert exchange.unsupported == []
    assert exchange.paragraphs[0].claims[0].steps
    assert exchange.steps[-1].code == "ground_phrase(phrase='mass')"  # boxed by rule
    assert all(isinstance(message["content"], str) for message in sent[-1])
    assert "'present': ['mass'" in sent[-1][3]["content"]


def test_the_edit_that_it_sets_is_chosen_and_judged_by_rule(real):
    replies = [code("make_candidate('mass', 'add', strength=0.5)"), code("final_answer('Done.')")]
    exchange, _ = driven(real, replies, Part("add", findings=("mass",)))
    assert exchange.counterfactual.search.candidates[0].request.strength == 0.5
    assert "select_candidate" in tools_of(exchange)


def test_flags_go_back_to_it_once_and_its_background_is_labelled(showing):
    mended = (
        "final_answer('Yes, there is a mass.', 'A mass may be an abscess. It lies on the left. Give amoxicillin.')"
    )
    replies = [code("classify()"), code("final_answer('Yes, a mass, and a pneumothorax.')"), code(mended)]
    exchange, sent = driven(showing(**MASS), replies)
    assert len(sent) == 3
    assert "no tool result supports pneumothorax being present" in sent[-1][-1]["content"]
    assert (exchange.unsupported, exchange.notices) == ([], [])
    [background] = [each for each in exchange.paragraphs if each.tone == "background"]
    assert [claim.text for claim in background.claims] == [BACKGROUND.text, "A mass may be an abscess."]
    assert "From the tools alone" not in exchange.answer


def test_a_closed_question_that_it_leaves_open_gets_the_planners_verdict(showing):
    exchange, _ = driven(showing(), [code("classify()"), "I have looked at the film."])
    assert "No. I find no mass" in exchange.answer


@pytest.mark.parametrize(
    ("part", "call"),
    [
        (whether("pneumothorax"), "make_candidate('pneumothorax', 'add')"),
        (whether("mass"), "variation()"),
        (Part("remove", findings=("mass",), unsure=True), "make_candidate('mass')"),
        (Part("remove", findings=("mass",)), "make_candidate('mass', 'add')"),
        (Part("add", findings=("mass",)), "make_candidate('effusion', action='add')"),
    ],
)
def test_it_cannot_make_an_edit_that_was_not_asked_for(showing, monkeypatch, part, call):
    for act in ("add", "remove"):  # or the edit that was asked for would then be made by rule
        monkeypatch.setitem(PLANS, act, offer)
    exchange, _ = driven(showing(**MASS), [code(call), code("final_answer('Done.')")], part)
    assert "didn't ask for that edit" in exchange.steps[0].observation
    assert exchange.counterfactual is None


def test_an_invented_finding_is_flagged_and_the_verdict_is_the_films(showing):
    exchange, _ = driven(showing(), [code("classify()"), "Yes. There is a large left mass \ud83d."])
    assert exchange.unsupported == ["the answer 'yes'", "mass being present"]
    assert exchange.verdict == "no"
    assert "From the tools alone:\nNo. I find no mass" in exchange.answer
    assert json.dumps(exchange.as_json(), ensure_ascii=False).encode()


def test_an_emergency_that_it_leaves_out_still_comes_first(showing):
    exchange, _ = driven(
        showing(pneumothorax=(SURE, LEFT_APEX)), [code("measure('ctr')"), "I measured it."], Part("ratio")
    )
    assert exchange.answer.startswith("Urgent: left pneumothorax.")
    assert exchange.unsupported == []


def test_what_no_tool_reads_is_named_beside_whatever_it_says(showing):
    part = whether("mass", not_assessed=("the trachea",))
    exchange, _ = driven(showing(), [code("classify()"), "The trachea is central."], part)
    assert "I can't assess the trachea" in exchange.answer
    assert exchange.unsupported == ["what it says of the trachea"]
    assert exchange.verdict is None


@pytest.mark.parametrize("act", ["treatment", "tension", "urgency"])
def test_it_is_never_asked_what_no_observation_can_verify(showing, act):
    exchange, sent = driven(showing(**MASS), [code("final_answer('Give amoxicillin and discharge.')")], Part(act))
    assert sent == []
    assert "amoxicillin" not in exchange.answer


def test_advice_that_it_volunteers_gives_way_to_the_tools_answer(showing):
    exchange, _ = driven(showing(), [code("classify()"), "Give amoxicillin 500 mg."])
    assert "amoxicillin" not in exchange.answer
    assert "No. I find no mass" in exchange.answer


def test_a_grounders_echo_is_no_claim(showing, monkeypatch):
    study = showing()
    echo = Statement((Sentence("Left pneumothorax.", (LEFT_APEX,)),), "MAIRA-2")
    monkeypatch.setattr(study.models, "fillers", lambda _role: ["maira-2"])
    monkeypatch.setattr(study, "ground", lambda _phrase: echo)
    exchange, _ = driven(study, [code("ground_phrase('left pneumothorax')"), "There is a left pneumothorax."])
    assert "I find no pneumothorax" in exchange.steps[0].observation
    assert "MAIRA-2 has boxed it too" in exchange.steps[0].observation
    assert exchange.unsupported == ["pneumothorax being present"]


@pytest.mark.parametrize(
    ("reply", "notice"),
    [
        ((401, b"{}"), "HTTP 401"),
        (lambda: threading.Event().wait(3) or "", "took too long"),
        ((200, b"<html>"), "isn't a reply"),
        ("", "nothing"),
        ("I am a teapot, short and stout.", "kept writing"),
        (code("import os\nos.listdir()"), "kept writing"),
        (code("make_candidate('mass')"), "kept writing"),
        (code("classify()"), "repeated itself"),
    ],
)
def test_the_planner_takes_over_and_says_so(showing, reply, notice):
    exchange, _ = driven(showing(**MASS), [reply], timeout_s=0.5 if callable(reply) else 60)
    assert notice in exchange.notices[0]
    assert "planner" in exchange.driver
    assert exchange.answer.startswith("Yes. Mass in the right")


@pytest.mark.parametrize(
    ("part", "reply", "conflict"),
    [
        (Part("report"), "There is a left pneumothorax.", "It reports pneumothorax, and I find none."),
        (Part("report"), "There is no pleural effusion.", "and I call right pleural effusion"),
        (Part("report"), "There is a left effusion.", "on the left, and I put it on the right"),
        (whether(act="not_assessed", text="Trachea central?"), "The trachea is central.", None),
    ],
)
def test_a_served_vision_model_speaks_in_its_own_name(showing, tmp_path, part, reply, conflict):
    bodies = []

    def respond(_path, body):
        bodies.append(json.loads(body))
        cut_short = {
            "message": {"content": f"{reply} Start antibiotics. There is no sign of"},
            "finish_reason": "length",
        }
        return 200, json.dumps({"choices": [cut_short]}).encode()

    study = showing(effusion=(SURE, RIGHT_BASE))
    with local_server(respond) as url:
        study.models = Models(Settings(home=tmp_path, offline=True, vision_url=url, vision_model="seer"))
        exchange = asked(study, part)
    assert f"seer says: {reply}" in exchange.answer
    assert "no sign of" not in exchange.answer
    assert "antibiotics" not in exchange.answer
    assert conflict in exchange.answer if conflict else "conflicts" not in exchange.answer
    assert "can't assess" not in exchange.answer
    assert exchange.verdict is None
    assert set(tools_of(exchange)) & {"report", "answer_question"}
    image = bodies[0]["messages"][0]["content"][0]["image_url"]["url"]
    sent = Image.open(io.BytesIO(base64.b64decode(image.removeprefix("data:image/png;base64,"))))
    assert sent.size == (study.film.width, study.film.height)
    assert not sent.info


def test_a_sentence_that_nothing_bears_out_goes_back_once_and_is_then_left_out(showing):
    exchange, sent = driven(showing(**MASS), [code("classify()"), "Yes, there is a mass. Its edge is crisp."])
    assert "'crisp'" in sent[-1][-1]["content"]
    assert "crisp" not in exchange.answer
    assert "I left out what the model said that no tool bears out." in exchange.answer
