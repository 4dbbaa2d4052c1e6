"""Scores into shares. SciPy has both functions, but importing it would add a tenth to `hilum label`."""

import numpy as np


def log_softmax(scores: np.ndarray, axis: int = -1) -> np.ndarray:
    shifted = scores - scores.max(axis, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))


def softmax(scores: np.ndarray, axis: int = -1) -> np.ndarray:
    return np.exp(log_softmax(scores, axis))
