"""The bundled text encoder, all-MiniLM-L6-v2 at 8 bits. It embeds sentences, and feeds the question tagger."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from onnxruntime import InferenceSession, SessionOptions
from tokenizers import Tokenizer
from tokenizers.implementations import BertWordPieceTokenizer

from assets import asset_path

WIDTH = 384
_LONGEST_PIECES = 254  # the encoder was trained on no more


@cache
def tokenizer() -> Tokenizer:
    pieces = asset_path("weights", "text_encoder.vocab").read_text("utf-8").splitlines()
    return Tokenizer.from_str(BertWordPieceTokenizer({piece: index for index, piece in enumerate(pieces)}).to_str())


@cache
def session(name: str) -> InferenceSession:
    options = SessionOptions()
    options.intra_op_num_threads = 1  # a sentence is too little work to share out
    return InferenceSession(str(asset_path("weights", f"{name}.onnx")), options, ["CPUExecutionProvider"])


def readable(text: str) -> str:
    """The same length, with the typographer's marks as the typist's, and nothing that isn't valid Unicode."""
    marks = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014\u2026\uff1f\uff0c\u3002\u2022[]", "''\"\"--.?,.-()")
    return text.translate(marks).encode("utf-8", "replace").decode()


def encode(pieces: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    """The states that the tagger reads, with one more at each end, and the embedding.

    Texts go one at a time: 8-bit arithmetic scales a batch as a whole, so a text's result would depend on the others.
    """
    ids = np.array([[tokenizer().token_to_id("[CLS]"), *pieces, tokenizer().token_to_id("[SEP]")]], np.int64)
    states, embedding = session("text_encoder").run(None, {"ids": ids, "mask": np.ones_like(ids)})
    return states, embedding[0]


def embed(texts: Sequence[str]) -> np.ndarray:
    """A unit vector for each text, so a dot product is a cosine. Only about its first 200 words count."""
    vectors = np.zeros((len(texts), WIDTH), np.float32)
    for row, text in enumerate(texts):
        pieces = tokenizer().encode(readable(text[: 20 * _LONGEST_PIECES]), add_special_tokens=False).ids
        vectors[row] = encode(pieces[:_LONGEST_PIECES])[1]
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
