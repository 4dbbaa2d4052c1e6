"""The whole agent against real servers, each with a real small model."""

import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from agents.aura.agent import Conversation
from tests.slow.llama_cpp import healthy_server, llama_server
from tools.film.film import Film
from tools.language import ServerLanguage
from tools.models.manager import Models
from tools.settings import Settings
from tools.vision.study import Study

pytestmark = pytest.mark.slow
CHAT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
VISION_MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
QUESTIONS = (
    "Is there a mass?",
    "any ptx?",
    "What is abnormal?",
    "How big is the mass?",
    "What is the cardiothoracic ratio?",
    "Which side is the mass on?",
    "The surgeons will remove the mass next week. Is there an effusion?",
    "Is the heart enlarged?",
)


@pytest.fixture(scope="module")
def llama_cpp(pytestconfig):
    with llama_server(CHAT_MODEL, pytestconfig.cache.mkdir("gguf")) as url:
        yield ServerLanguage(url, CHAT_MODEL, None, timeout_s=900)


def test_a_real_model_behind_llama_cpp_drives_the_agent(llama_cpp, rg1, models):
    """Run with -s for the tally."""
    study, own_answers, flagged = Study(rg1, models), 0, 0
    for question in QUESTIONS:
        *_, exchange = Conversation(study, llama_cpp).ask(question)
        *_, planned = Conversation(study).ask(question)
        own_answers += exchange.driver == CHAT_MODEL
        flagged += bool(exchange.unsupported)
        print(
            question, [step.code for step in exchange.steps], exchange.answer, exchange.notices, exchange.unsupported
        )
        assert exchange.counterfactual is None
        assert exchange.verdict == planned.verdict
    print(f"Of {len(QUESTIONS)}, the model answered {own_answers}, {flagged} with a flag. The planner took the rest.")
    assert own_answers


def marker(word):
    picture = cv2.putText(np.zeros((512, 512), np.uint8), word, (40, 280), cv2.FONT_HERSHEY_SIMPLEX, 3, 255, 8)
    return Film(picture.astype(np.float32) / 255)


def test_a_real_vision_model_behind_a_server_is_shown_the_film(rg1, tmp_path):
    with healthy_server(
        [Path(sys.executable).with_name("transformers"), "serve", VISION_MODEL, "--dtype", "float32"]
    ) as url:
        settings = Settings(home=tmp_path, offline=True, vision_url=url, vision_model=VISION_MODEL, llm_timeout_s=900)
        models = Models(settings)
        *_, exchange = Conversation(Study(rg1, models)).ask("Is the trachea central?")
        # So small a model can't read a chest, but it can read a word that only the pixels hold.
        answers = [Study(marker(word), models).answer("What word is written on it?") for word in ("ERECT", "SUPINE")]
    print(exchange.answer, answers)
    assert f"{VISION_MODEL} says:" in exchange.answer
    assert exchange.verdict is None
    assert [answer.backend for answer in answers] == [VISION_MODEL, VISION_MODEL]
    assert [answer.text.strip(".") for answer in answers] == ["ERECT", "SUPINE"]
