"""NV-Reason-CXR-3B."""

import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

from tools.errors import ModelError
from tools.film.filters import to_8bit
from tools.models.adapters.parsing import parse_reasoning
from tools.models.devices import CPU
from tools.models.results import Statement
from tools.models.roles import Setup
from tools.models.study_protocol import StudiedFilm

PROMPT = "Find abnormalities and support devices."  # the one that it was trained on


class NvReason:
    name = "NV-Reason-CXR-3B"
    most_tokens = 2048

    def __init__(self, setup: Setup) -> None:
        dtype = torch.float32 if setup.device == CPU else torch.bfloat16
        self._processor = AutoProcessor.from_pretrained(setup.source, local_files_only=setup.offline)
        network = AutoModelForImageTextToText.from_pretrained(
            setup.source, local_files_only=setup.offline, dtype=dtype
        )
        self._network = network.to(setup.device).eval()

    @torch.inference_mode()
    def reason(self, study: StudiedFilm) -> Statement:
        image = Image.fromarray(to_8bit(study.film.working)).convert("RGB")  # it was trained at about this size
        turn = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": PROMPT}]}]
        prompt = self._processor.apply_chat_template(turn, add_generation_prompt=True)
        inputs = self._processor(text=[prompt], images=[image], return_tensors="pt").to(self._network.device)
        tokens = self._network.generate(**inputs, max_new_tokens=self.most_tokens, do_sample=False)
        sentences = parse_reasoning(
            self._processor.decode(tokens[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True)
        )
        if not sentences:
            raise ModelError(f"{self.name} wrote nothing.")
        return Statement(tuple(sentences), self.name)
