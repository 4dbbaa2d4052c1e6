"""Remote code for a stand-in model, with the entry points of MAIRA-2 and CheXagent around a tiny random network.

Their own code can't be downloaded here. This runs inside a worker, on that worker's transformers, and boxes the
brightest part of the image so that a test can see that the image arrived.
"""

import numpy as np
import torch
from PIL import Image
from transformers import BatchFeature, GPT2Config, GPT2LMHeadModel


def brightest(image):
    grid = np.asarray(image.convert("L").resize((10, 10), Image.BOX))
    row, column = np.unravel_index(grid.argmax(), grid.shape)
    return [10 * int(column), 10 * int(row), 10 * int(column) + 9, 10 * int(row) + 9]


def maira_inputs(image, return_tensors):
    pixels = np.asarray(image.convert("RGB"), np.float32).transpose(2, 0, 1)
    return BatchFeature({"input_ids": [brightest(image)], "pixel_values": pixels[None]}, return_tensors)


class Config(GPT2Config):
    model_type = "stand_in"


class Network(GPT2LMHeadModel):
    config_class = Config

    def generate(self, input_ids, **_):
        """The prompt again, then one real generated token."""
        last = super().generate(input_ids, max_new_tokens=1, pad_token_id=0)[:, -1:]
        return torch.cat([input_ids, input_ids, last], 1)


class Processor:
    @classmethod
    def from_pretrained(cls, *_, **__):
        return cls()

    @classmethod
    def register_for_auto_class(cls, *_):
        pass

    def format_and_preprocess_phrase_grounding_input(self, frontal_image, phrase, return_tensors):
        return maira_inputs(frontal_image, return_tensors)

    def format_and_preprocess_reporting_input(
        self,
        current_frontal,
        current_lateral,
        prior_frontal,
        indication,
        technique,
        comparison,
        prior_report,
        get_grounding,
        return_tensors,
    ):
        return maira_inputs(current_frontal, return_tensors)

    def from_list_format(self, parts):
        return parts[0]["image"]

    def apply_chat_template(self, talk, add_generation_prompt, return_tensors):
        return torch.tensor([brightest(Image.open(talk[1]["value"]))])

    def decode(self, tokens, skip_special_tokens=False):
        if skip_special_tokens:
            return " <obj> Mass.<box><x{}><y{}><x{}><y{}></box></obj>".format(*tokens.tolist())
        return "<|ref|> Mass <|/ref|> <|box|> ({},{}),({},{}) <|/box|>".format(*tokens.tolist())
