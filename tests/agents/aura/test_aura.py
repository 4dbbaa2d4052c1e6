import threading

import pytest

from agents.aura.agent import Conversation
from agents.aura.verify import verify
from agents.aura.workspace import ToolResult
from tests.servers import language_server
from tools.film.geometry import Box
from tools.findings.mentions import Mention
from tools.language import ServerLanguage
from tools.models.results import Classification, FindingScore
from tools.vision.study import Study


def ask(conversation, question, boxes=()):
    *_, exchange = conversation.ask(question, boxes)
    return exchange


def tools_of(exchange):
    return [tool for step in exchange.steps for tool, _ in step.results]


def test_each_step_is_shown_before_its_result(sample):
    seen = [
        (len(e.steps), e.steps[-1].seconds is None)
        for e in Conversation(sample("mass")).ask("Where is the mass?")
        if e.steps
    ]
    assert seen[:4] == [(1, True), (1, False), (2, True), (2, False)]


def test_follow_ups_remember_the_finding(sample):
    conversation = Conversation(sample("mass"))
    assert "Mass in the right" in ask(conversation, "Is there a mass?").answer
    assert "isn't calibrated" in ask(conversation, "How big is it?").answer
    exchange = ask(conversation, "now remove it")
    assert tools_of(exchange)[-2:] == ["select_candidate", "difference_map"]
    assert exchange.counterfactual.search.finding == "mass"
    assert "edited to remove mass" in ask(conversation, "list the images so far").answer


def test_a_phrases_side_is_honoured(sample):
    conversation = Conversation(sample("mass"))
    assert "No mass found on the left side." in ask(conversation, "Is there a left mass?").answer
    assert not conversation.workspace.overlays
    assert "nothing to remove there" in ask(conversation, "Remove the left mass").answer


def test_a_vague_request_gets_a_report_first_and_a_precise_prompt(sample):
    exchange = ask(Conversation(sample("cardiomegaly")), "make this normal")
    assert tools_of(exchange)[:2] == ["report", "make_candidate"]
    assert exchange.counterfactual.winner.request.prompt == "No cardiomegaly"


def test_the_users_box_says_where_to_ask_and_edit(sample):
    box = Box(0.6, 0.25, 0.72, 0.37)
    assert "left" in ask(Conversation(sample()), "What is in this box?", (box,)).answer
    assert ask(Conversation(sample()), "Add a mass here", (box,)).counterfactual.winner.edit.box.iou(box) > 0.6


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("Is the ET tube in the right place?", "can't assess tubes"),
        ("What's the weather like?", "didn't understand"),
        ("Remove the effusion", "nothing to remove"),
        ("remove it", "Which finding"),
        ("Outline the right upper lobe", "lobe model"),
        ("Is there a hernia?", "can't assess"),
        ("What is abnormal?", "No finding is called present"),
        ("Make a variation of this film", "synthetic"),
    ],
)
def test_on_a_normal_film(sample, question, said):
    assert said in ask(Conversation(sample()), question).answer


def test_questions_with_no_film():
    assert "pleural line" in ask(Conversation(None), "What does a pneumothorax look like?").answer
    assert "No film is open" in ask(Conversation(None), "What is abnormal?").answer


def test_the_step_limit_ends_in_what_is_known(sample):
    exchange = ask(Conversation(sample("mass"), most_steps=2), "Why do you say there is a mass?")
    assert (len(exchange.steps), "step limit" in exchange.notices[0], "Mass in the right" in exchange.answer) == (
        2,
        True,
        True,
    )


def test_stop_ends_a_tool_in_mid_work_and_the_next_question_runs(sample, monkeypatch):
    conversation = Conversation(Study(sample("mass").film, sample().models))
    study = conversation.workspace.study

    def endless(_grounded):
        threading.Timer(0.05, conversation.stop).start()
        while True:
            study.checkpoint()

    monkeypatch.setattr(study, "report", endless)
    assert "Stopped" in ask(conversation, "Write a report").notices[0]
    assert "ratio is" in ask(conversation, "CTR?").answer


def test_two_backends_that_disagree_are_reported(sample, monkeypatch):
    study = Study(sample().film, sample().models)
    monkeypatch.setattr(
        study, "second_opinion", lambda: Classification({"mass": FindingScore(0.9, 0.3, 0.5)}, True, "other")
    )
    assert "The models disagree about mass" in ask(Conversation(study), "Is there a mass?").answer


@pytest.mark.parametrize(
    ("sentence", "unsupported"),
    [
        ("There is a right effusion, probability 0.83.", ()),
        ("A right effusion is 83% likely, and 4.1 cm wide.", ()),
        ("There is no pneumothorax.", ()),
        ("There is a left effusion.", ("the side of the pleural effusion",)),
        ("There is a pneumothorax.", ("pneumothorax being present",)),
        ("There is no effusion.", ("pleural effusion being absent",)),
        ("The effusion is 83 mm wide.", ("the number 83 mm",)),
        ("This is a normal film.", ("the film being normal",)),
    ],
)
def test_claims_are_checked_against_the_tools(sentence, unsupported):
    claims = (
        Mention("effusion", "present", "right"),
        Mention("effusion", "absent", "left"),
        Mention("pneumothorax", "absent"),
    )
    [[claim]] = verify(sentence, [(3, ToolResult("It spans 41 by 20 mm.", {"score": 0.83}, claims=claims))])
    assert claim.unsupported == unsupported
    assert unsupported or claim.steps == (3,)


def code(text):
    return f"Thought: Next.\n```python\n{text}\n```"


def driven(study, replies, timeout_s=20):
    """The exchange, and all that the model was sent. The last reply is repeated."""
    sent = []

    def script(messages):
        sent.append(messages)
        reply = replies[min(len(sent), len(replies)) - 1]
        return reply() if callable(reply) else reply

    with language_server(script) as url:
        return ask(Conversation(study, ServerLanguage(url, "scripted", None, timeout_s)), "Is there a mass?"), sent


def test_a_language_model_chooses_tools_and_settings_and_gets_only_text(sample):
    replies = [
        (429, b"{}"),
        code("print(classify())"),
        code("make_candidate('mass', strength=0.5, margin=0.1)"),
        code("final_answer('There is a mass.')"),
    ]
    exchange, sent = driven(sample("mass"), replies)
    assert (exchange.answer, exchange.driver, exchange.notices) == ("There is a mass.", "scripted", [])
    assert (exchange.claims[0][0].steps, exchange.claims[0][0].unsupported) == ((1,), ())
    request = exchange.counterfactual.search.candidates[0].request
    assert (request.strength, request.margin) == (0.5, 0.1)
    assert all(isinstance(message["content"], str) and len(message["content"]) < 5000 for message in sent[-1])
    assert "'present': ['mass'" in sent[-1][3]["content"]


def test_an_invented_finding_is_flagged(sample):
    exchange, _ = driven(sample(), [code("classify()"), "There is a large left pneumothorax."])
    assert exchange.as_json()["unsupported"] == ["pneumothorax being present"]


@pytest.mark.parametrize(
    ("reply", "notice"),
    [
        ((429, b"{}"), "HTTP 429"),
        (lambda: threading.Event().wait(3) or "", "took too long"),
        ((200, b"<html>"), "isn't a reply"),
        ("I am a teapot, short and stout.", "kept writing"),
        (code("import os\nos.listdir()"), "kept writing"),
        (code("classify()"), "repeated itself"),
    ],
)
def test_the_planner_takes_over_and_says_so(sample, reply, notice):
    exchange, _ = driven(sample("mass"), [reply], timeout_s=1 if callable(reply) else 20)
    assert notice in exchange.notices[0]
    assert "planner" in exchange.driver
    assert "Mass in the right" in exchange.answer


def test_follow_ups_and_caveats_read_as_a_clinician_needs(sample):
    talk = Conversation(sample("cardiomegaly"))

    def answer(question):
        return list(talk.ask(question))[-1].answer

    assert "doesn't rule it out" in answer("Is there a pneumothorax?")
    assert "can't tell whether a shadow is cancer" in answer("Could this be cancer?")
    assert "emphysema" not in answer("Make this normal").lower()  # the report lists it only as not assessed
    assert "taking it away" in answer("Why do you think so?")
