"""The network that reads questions: all-MiniLM-L6-v2, with a trained copy of its upper half and a head for each label.

The original stays as it was published. Its lower half feeds the copy, and the whole of it gives sentence embeddings.
"""

import copy

import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training.questions.tags import HEADS

WIDTH, ATTENTION_HEADS, LAYERS, POSITIONS = 384, 12, 6, 256
SHARED_LAYERS = 3
_NAMES = {
    "mix": "attention.output.dense",
    "mixed_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "norm": "output.LayerNorm",
}


class Layer(nn.Module):
    """One of BERT's."""

    def __init__(self) -> None:
        super().__init__()
        self.attend, self.mix = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.mixed_norm, self.norm = nn.LayerNorm(WIDTH, eps=1e-12), nn.LayerNorm(WIDTH, eps=1e-12)
        self.dropout = nn.Dropout(0.0)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        split = self.attend(states).unflatten(2, (3 * ATTENTION_HEADS, WIDTH // ATTENTION_HEADS)).transpose(1, 2)
        queries, keys, values = split.split(ATTENTION_HEADS, dim=1)
        seen = functional.scaled_dot_product_attention(queries, keys, values, mask[:, None, None, :] > 0)
        states = self.mixed_norm(states + self.dropout(self.mix(seen.transpose(1, 2).flatten(2))))
        return self.norm(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))


class Encoder(nn.Module):
    def __init__(self, pieces: int) -> None:
        super().__init__()
        self.pieces, self.positions = nn.Embedding(pieces, WIDTH), nn.Embedding(POSITIONS, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))

    def load_published(self, weights: dict[str, Tensor], kept_pieces: list[int]) -> None:
        positions = weights["embeddings.position_embeddings.weight"][:POSITIONS]
        own = {
            "pieces.weight": weights["embeddings.word_embeddings.weight"][kept_pieces],
            "positions.weight": positions + weights["embeddings.token_type_embeddings.weight"][0],
        }
        for kind in ("weight", "bias"):
            own[f"norm.{kind}"] = weights[f"embeddings.LayerNorm.{kind}"]
            for index in range(LAYERS):
                theirs, ours = f"encoder.layer.{index}", f"layers.{index}"
                own |= {f"{ours}.{name}.{kind}": weights[f"{theirs}.{old}.{kind}"] for name, old in _NAMES.items()}
                own[f"{ours}.attend.{kind}"] = torch.cat(
                    [weights[f"{theirs}.attention.self.{name}.{kind}"] for name in ("query", "key", "value")]
                )
        self.load_state_dict(own)

    def halfway(self, ids: Tensor, mask: Tensor) -> Tensor:
        states = self.norm(self.pieces(ids) + self.positions(torch.arange(ids.shape[1], device=ids.device)))
        for layer in self.layers[:SHARED_LAYERS]:
            states = layer(states, mask)
        return states

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Each token's state halfway up, and the text's embedding."""
        states = halfway = self.halfway(ids, mask)
        for layer in self.layers[SHARED_LAYERS:]:
            states = layer(states, mask)
        return halfway, (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


class Tagger(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.layers = nn.ModuleList(copy.deepcopy(layer) for layer in encoder.layers[SHARED_LAYERS:])
        self.heads = nn.ModuleList(nn.Linear(WIDTH, len(labels)) for labels in HEADS.values())
        self.requires_grad_(True)

    def forward(self, states: Tensor, mask: Tensor) -> tuple[Tensor, ...]:
        """Each head's logits for each token."""
        for layer in self.layers:
            states = layer(states, mask)
        return tuple(head(states) for head in self.heads)
