"""The tagger of turns: a trained copy of the text encoder's upper half, with a head for each output."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.utils.rnn import pad_sequence

from scripts.training.questions.network import SHARED_LAYERS, WIDTH, Encoder
from tools.teaching.parsing.tagging import LONGEST_PIECES, OUTPUTS
from tools.text.encoder import tokenizer

TEXTS_AT_ONCE = 28
BLOCK = 64  # weights that share a scale, at four bits


class TurnTagger(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.layers = nn.ModuleList(copy.deepcopy(layer) for layer in encoder.layers[SHARED_LAYERS:])
        self.heads = nn.ModuleDict({name: nn.Linear(WIDTH, width) for name, width in OUTPUTS.items()})
        self.requires_grad_(True)

    def upper(self, states: Tensor, mask: Tensor) -> Tensor:
        for layer in self.layers:
            states = layer(states, mask)
        return states

    def forward(self, states: Tensor, mask: Tensor) -> tuple[Tensor, ...]:
        states = self.upper(states, mask)
        return tuple(head(states) for head in self.heads.values())


def states_of(texts: Sequence[str], encoder: Encoder, tagger: TurnTagger) -> list[Tensor]:
    """A row for each word piece of each text. Texts of one length go together, as padding costs time."""
    first, last = map(tokenizer().token_to_id, ("[CLS]", "[SEP]"))
    encoded = tokenizer().encode_batch(list(texts), add_special_tokens=False)
    pieces = [torch.tensor([first, *each.ids[:LONGEST_PIECES], last]) for each in encoded]
    found: dict[int, Tensor] = {}
    for chunk in torch.tensor([len(each) for each in pieces]).argsort().split(TEXTS_AT_ONCE):
        ids = pad_sequence([pieces[index] for index in chunk], batch_first=True)
        with torch.autocast("cpu", torch.bfloat16), sdpa_kernel(SDPBackend.MATH):  # the faster, on short texts
            with torch.no_grad():
                halfway = encoder.halfway(ids, ids > 0)
            rows = tagger.upper(halfway, ids > 0).float().unbind()
        found |= {index: row[1 : len(pieces[index]) - 1] for index, row in zip(chunk.tolist(), rows, strict=True)}
    return [found[index] for index in range(len(texts))]


def at_four_bits(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Of a linear layer: whole numbers from -8 to 7, and a scale for each block of them."""
    blocks = weight.unflatten(1, (-1, BLOCK))
    scales = blocks.gather(2, blocks.abs().argmax(2, keepdim=True)) / -8
    return (blocks / scales).round().clamp(-8, 7), scales


def export(tagger: TurnTagger, path: Path) -> None:
    """With the layers' weights at four bits, by ONNX Runtime's MatMulNBits."""
    import onnx

    inputs = {"states": torch.ones(2, 5, WIDTH), "mask": torch.ones(2, 5, dtype=torch.long)}
    torch.onnx.export(
        tagger.eval(),
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=list(OUTPUTS),
        dynamic_axes={name: {0: "texts", 1: "tokens"} for name in (*inputs, *OUTPUTS)},
        dynamo=False,
    )
    model = onnx.load(path)
    stored = {each.name: each for each in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type != "MatMul" or node.input[1] not in stored or not node.name.startswith("/layers"):
            continue
        name = node.input[1]
        weight = torch.tensor(onnx.numpy_helper.to_array(stored[name])).T
        steps, scales = at_four_bits(weight)
        nibbles = (steps + 8).numpy().astype(np.uint8)
        stored[name].CopyFrom(onnx.numpy_helper.from_array(nibbles[..., ::2] | nibbles[..., 1::2] << 4, name))
        model.graph.initializer.append(onnx.numpy_helper.from_array(scales[..., 0].numpy(), f"{name}_scales"))
        shape: dict[str, Any] = {"N": len(weight), "K": weight.shape[1], "bits": 4, "block_size": BLOCK}
        shape["accuracy_level"] = 4  # with 8-bit arithmetic
        operands = [*node.input, f"{name}_scales"]
        node.CopyFrom(onnx.helper.make_node("MatMulNBits", operands, node.output, domain="com.microsoft", **shape))
    model.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
    onnx.save(model, path)
