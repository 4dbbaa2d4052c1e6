"""A linear classifier of short texts, over their embedding and their words. `train_linear` fits its weights."""

import re
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

from assets import asset_path
from tools.text.encoder import embed
from tools.text.shares import softmax


@lru_cache(maxsize=4096)
def classify(model: str, plain: str) -> tuple[tuple[str, float], ...]:
    """Every label with its probability, the likeliest first."""
    labels, rows, weights = _load(model)
    known = [rows[gram] for gram in grams_of(plain) if gram in rows]
    of_words = weights["of_grams"][known].sum(0) / np.sqrt(max(len(known), 1))
    probabilities = softmax(embed([plain])[0] @ weights["of_embedding"] + of_words + weights["bias"])
    return tuple(sorted(zip(labels, probabilities.tolist(), strict=True), key=lambda pair: -pair[1]))


def grams_of(plain: str) -> set[str]:
    """Words, their stems and their pairs. The embedding blurs the small words that say what is wanted."""
    words = re.findall(r"\w+", plain.replace("'", ""))
    return {*words, *(f"{word[:5]}-" for word in words if len(word) > 4), *map(" ".join, pairwise(["^", *words, "$"]))}


@cache
def _load(model: str) -> tuple[list[str], dict[str, int], dict[str, np.ndarray]]:
    with np.load(asset_path("weights", f"{model}.npz")) as stored:
        rows = {gram: row for row, gram in enumerate(stored["grams"].tolist())}
        weights = {name: stored[name].astype(np.float32) for name in ("of_grams", "of_embedding", "bias")}
        return stored["labels"].tolist(), rows, weights
