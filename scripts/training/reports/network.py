"""The tagger of reports: a trained copy of the text encoder's upper half, with a head for each label.

Scope is a matter of order and of sentences, so attention also learns a bias for each distance in pieces and in stops.
"""

import copy

import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training.questions.network import ATTENTION_HEADS, SHARED_LAYERS, WIDTH, Encoder
from tools.text.reports.pieces import KINDS
from tools.text.reports.tags import HEADS

FARTHEST_PIECES, FARTHEST_SENTENCES = 12, 2


class ReportTagger(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.layers = nn.ModuleList(copy.deepcopy(layer) for layer in encoder.layers[SHARED_LAYERS:])
        biases = len(self.layers) * ATTENTION_HEADS
        self.kinds = nn.Embedding(len(KINDS), WIDTH)
        self.by_pieces = nn.Embedding(2 * FARTHEST_PIECES + 1, biases)
        self.by_sentences = nn.Embedding(2 * FARTHEST_SENTENCES + 1, biases)
        self.heads = nn.ModuleList(nn.Linear(WIDTH, len(labels)) for labels in HEADS.values())
        nn.init.normal_(self.kinds.weight, std=0.2)
        nn.init.zeros_(self.kinds.weight[0])
        nn.init.zeros_(self.by_pieces.weight)
        with torch.no_grad():  # other sentences start out as less to the point
            self.by_sentences.weight[:] = -torch.arange(-FARTHEST_SENTENCES, FARTHEST_SENTENCES + 1).abs()[:, None]
        self.requires_grad_(True)

    def forward(self, states: Tensor, kinds: Tensor, sentences: Tensor, mask: Tensor) -> tuple[Tensor, ...]:
        """Each head's logits for each piece."""
        places = torch.ones_like(kinds[:1]).cumsum(1)
        bias = self.by_pieces(_distances(places, FARTHEST_PIECES))
        bias = bias + self.by_sentences(_distances(sentences, FARTHEST_SENTENCES))
        bias = bias.permute(0, 3, 1, 2) - 1e4 * (1 - mask[:, None, None, :].float())
        states = states + self.kinds(kinds)
        for layer, own in zip(self.layers, bias.split(ATTENTION_HEADS, dim=1), strict=True):
            states = _through(layer, states, own)
        return tuple(head(states) for head in self.heads)


def _distances(places: Tensor, farthest: int) -> Tensor:
    return (places[:, None, :] - places[:, :, None]).clamp(-farthest, farthest) + farthest


def _through(layer: nn.Module, states: Tensor, bias: Tensor) -> Tensor:
    """One of the encoder's layers, with a bias on its attention."""
    attend, mix, mixed_norm, widen, narrow, norm, dropout = map(
        layer.get_submodule, ("attend", "mix", "mixed_norm", "widen", "narrow", "norm", "dropout")
    )
    split = attend(states).unflatten(2, (3 * ATTENTION_HEADS, WIDTH // ATTENTION_HEADS)).transpose(1, 2)
    queries, keys, values = split.split(ATTENTION_HEADS, dim=1)
    weights = (queries @ keys.transpose(2, 3) * (WIDTH // ATTENTION_HEADS) ** -0.5 + bias).softmax(-1)
    states = mixed_norm(states + dropout(mix((weights @ values).transpose(1, 2).flatten(2))))
    return norm(states + dropout(narrow(functional.gelu(widen(states)))))
