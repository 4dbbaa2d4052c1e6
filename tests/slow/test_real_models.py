"""The nearest models that can be downloaded, with their real weights."""

import pytest

from tools.cases.fallback import MASSES
from tools.film.geometry import Box
from tools.language import LocalLanguage
from tools.models.adapters.reasoner import NvReason
from tools.models.adapters.sam import Sam
from tools.models.roles import Setup
from tools.vision.study import Study

pytestmark = pytest.mark.slow
VISION_MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"


def test_sam_outlines_a_boxed_mass(rg1, models, tmp_path):
    mask = (
        Sam(Setup("facebook/sam-vit-base", "cpu", tmp_path, False)).segment(Study(rg1, models), MASSES[2], "mass").mask
    )
    assert Box.around(mask).iou(MASSES[2]) > 0.6


def test_the_reasoning_adapter_shows_its_model_the_film(rg1, sample, tmp_path):
    reasoner = NvReason(Setup(VISION_MODEL, "cpu", tmp_path, False))
    reasoner.most_tokens, reasoner._processor.image_processor.do_image_splitting = 24, False
    blank = Study(rg1.with_pixels(rg1.pixels * 0), sample().models)
    assert reasoner.reason(sample("mass")).text != reasoner.reason(blank).text


def test_transformers_in_process():
    language = LocalLanguage("HuggingFaceTB/SmolLM2-135M-Instruct", offline=False, timeout_s=120)
    assert "Paris" in language.complete([{"role": "user", "content": "What is the capital of France?"}], 16, ["\n"])
