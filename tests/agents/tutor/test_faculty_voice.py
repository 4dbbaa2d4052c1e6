"""The tutor with a language model."""

import json

import pytest

from scripts.driving.playing import FULLY_READ, NOWHERE, Game, case_writer
from scripts.servers import language_server
from tools.language import Language


class Scripted(Language):
    def __init__(self):
        super().__init__("scripted")
        self.says, self.told = "Go on.", []

    def _pieces(self, messages, *_):
        self.told.append(list(messages))
        yield self.says


@pytest.fixture
def model(bare, monkeypatch):
    monkeypatch.setattr(bare, "language", Scripted())
    return bare.language


@pytest.fixture(scope="module")
def with_model(make_services):
    """Plays against a language model's server, which says what `script` holds."""
    script = {}
    with language_server(lambda messages: script["json" if "JSON" in messages[0]["content"] else "coach"]) as url:
        services = make_services(llm_url=url, llm_model="scripted")
        case = case_writer(services)("pneumothorax left upper")

        def start(coach="", quote=""):
            script.update(coach=coach, json=json.dumps({"findings": [{"id": "pneumothorax", "quote": quote}]}))
            return Game(services, case)

        yield start


@pytest.mark.parametrize(("quote", "credited"), [("like a flat tyre", True), ("like", False), ("not my words", False)])
def test_a_language_model_can_credit_a_description_but_never_answer(with_model, quote, credited):
    play = with_model("Keep going.", quote)
    reply = play("it is like a flat tyre", boxes=play.key)
    assert not reply.complete
    assert ("What is that called?" in reply.message) == credited
    assert "pneumothorax" not in reply.message


@pytest.mark.parametrize(
    "unfit",
    [
        "Correct!",
        "Well done, you found it.",
        "Think whether the lung has come away from the chest wall.",
        "Something may have popped.",
        "Look near the top.",
        "See Smith et al.",
        "Now look again at the fi",
    ],
)
def test_a_models_coaching_is_held_back_if_it_contradicts_leads_or_breaks_off(with_model, unfit):
    reply = with_model(f"Take \ud83d your time. {unfit}")("mass", boxes=NOWHERE)
    assert reply.message.endswith("answer No abnormality. Take  your time.")
    assert reply.author == "scripted, checked by rule"


def test_after_the_case_a_model_may_speak_of_the_facts_and_no_others(with_model):
    play = with_model("Well done. The pneumothorax is on the left. There is an effusion. Look at the right base. Why?")
    reply = play("pneumothorax", boxes=play.key)
    assert reply.message.endswith(f"no help. Well done. The pneumothorax is on the left. {reply.prompt.text}")


def test_when_the_model_fails_the_rules_speak(with_model):
    play = with_model((400, b"{}"))
    reply = play("pneumothorax", boxes=play.key)
    assert reply.complete
    assert "failed" in reply.author


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (
            "How would I tell fluid from consolidation?",
            "Fluid is evenly white, hides the costophrenic angle and curves up the chest wall. "
            "Consolidation is patchier, and often has air bronchograms running through it.",
        ),
        (
            "I feel so stupid",
            "Feeling lost in week two is completely normal. Compare each lung with the other, from top to bottom.",
        ),
    ],
)
def test_a_capable_models_answer_replaces_the_rules_own(game, model, typed, written):
    model.says = written
    assert game("mass right")(typed).message.startswith(written)


@pytest.mark.parametrize(
    "planted",
    [
        "I can see the answer and you are very close.",
        "It is an effusion.",
        "This film has fluid at the base.",
        "Look at the left base.",
        "Think about a pneumothorax.",
        "This one looks normal to me.",
        "Give 10 mg of morphine.",
    ],
)
def test_even_in_general_talk_it_may_claim_nothing_of_an_open_case(game, model, planted):
    model.says = f"Fluid usually sinks. {planted}"
    assert game("effusion left")("what does an effusion look like?").message == "Fluid usually sinks."


@pytest.mark.parametrize(
    "planted",
    [
        "Then send the patient home, as these never need treatment.",
        "This one is under tension, so it needs a needle straight away.",
        "Nothing here needs follow-up.",
        "The effusion is on the right.",
        "There is a pneumothorax here too.",
        "It is 6 cm deep.",
        "The 6 cm effusion should be obvious.",
        "This film is normal.",
    ],
)
def test_afterwards_it_is_given_the_case_and_held_to_it(bare, write_case, model, planted):
    play = Game(bare, write_case("effusion left", **FULLY_READ))
    play("mass", boxes=[FULLY_READ["sightings"][0].box.as_list()])
    play("reveal")
    model.says = f"What you boxed is a port. {planted}"
    assert play("so what was that thing I boxed?").message == "What you boxed is a port."
    told = json.loads(model.told[-1][1]["content"])
    assert told["this_film"]["description"] == FULLY_READ["description"]
    assert [turn["trainee"] for turn in told["conversation"]] == ["mass [with a box]", "reveal"]


def test_one_transcript_gives_the_same_prompts_under_any_key(bare, write_case, model):
    turns = [{"text": "mass", "boxes": NOWHERE}]
    turns += [{"text": text} for text in ("hint", "how old is she?", "what was the hint again?", "what is a nodule?")]
    prompts = []
    for key, fields in (("effusion left", FULLY_READ), ("pneumothorax right upper", {"history": "Man, 20. Pain."})):
        model.told, play = [], Game(bare, write_case(key, **fields))
        assert [play(**turn).hint for turn in turns][1]
        prompts.append(sorted(map(str, model.told)))  # the knowledge agent asks at the same time
    assert len(prompts[0]) >= len(turns)
    assert prompts[0] == prompts[1]
