"""The nearest models that can be downloaded, with their real weights."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

from agents.aura.agent import Conversation
from tools.cases.fallback import MASSES
from tools.film.geometry import Box
from tools.language import LocalLanguage, ServerLanguage
from tools.models.adapters.reasoner import NvReason
from tools.models.adapters.sam import Sam
from tools.models.roles import Setup
from tools.vision.study import Study

pytestmark = pytest.mark.slow
CHAT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


def test_sam_outlines_a_boxed_mass(rg1, models, tmp_path):
    mask = (
        Sam(Setup("facebook/sam-vit-base", "cpu", tmp_path, False)).segment(Study(rg1, models), MASSES[2], "mass").mask
    )
    assert Box.around(mask).iou(MASSES[2]) > 0.6


def test_the_reasoning_adapter_shows_its_model_the_film(rg1, sample, tmp_path):
    reasoner = NvReason(Setup("HuggingFaceTB/SmolVLM-256M-Instruct", "cpu", tmp_path, False))
    reasoner.most_tokens, reasoner._processor.image_processor.do_image_splitting = 24, False
    blank = Study(rg1.with_pixels(rg1.pixels * 0), sample().models)
    assert reasoner.reason(sample("mass")).text != reasoner.reason(blank).text


def test_transformers_in_process():
    language = LocalLanguage("HuggingFaceTB/SmolLM2-135M-Instruct", offline=False, timeout_s=120)
    assert "Paris" in language.complete([{"role": "user", "content": "What is the capital of France?"}], 16, ["\n"])


def test_a_real_model_behind_a_real_server_drives_a_run_to_an_answer(sample):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [
        Path(sys.executable).with_name("transformers"),
        "serve",
        CHAT_MODEL,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--dtype",
        "float32",
    ]
    with subprocess.Popen(command) as server:
        try:
            while server.poll() is None:
                try:
                    httpx.get(f"http://127.0.0.1:{port}/health")
                    break
                except httpx.TransportError:
                    time.sleep(1)
            language = ServerLanguage(f"http://127.0.0.1:{port}/v1", CHAT_MODEL, None, timeout_s=400)
            *_, exchange = Conversation(sample("mass"), language).ask("Is there a mass?")
        finally:
            server.kill()
    print(exchange.as_json())
    assert (exchange.driver, exchange.notices) == (CHAT_MODEL, [])
    assert exchange.steps[0].results
    assert "mass" in exchange.answer.lower()
