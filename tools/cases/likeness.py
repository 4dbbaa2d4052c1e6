"""Knows a film again after it has been re-saved, resized, windowed or blanked."""

import cv2
import numpy as np

from tools.film.film import Film

SIDE_PX = 64
# Among 500 of NIH's films, a JPEG of quality 40 at 400 pixels correlated with its original by 0.95 or more. Films of
# different patients reached 0.64, and 1 of 2,104 pairs of one patient's films reached 0.8.
SAME_FILM = 0.8
LEAST_DETAIL = 1e-3  # of the grey range; with less, such as in a plain ramp, there is nothing to know it by


def likeness_of(film: Film) -> bytes:
    """The middle of the film, tiny, and less its broad shading, which all chests share."""
    small = cv2.resize(film.pixels, (SIDE_PX, SIDE_PX), interpolation=cv2.INTER_AREA)
    margin = SIDE_PX // 8
    detail = (small - cv2.GaussianBlur(small, (0, 0), 2))[margin:-margin, margin:-margin]
    if detail.std() < LEAST_DETAIL:
        return bytes(detail.size)
    return np.rint(127 * np.tanh(detail / detail.std())).astype(np.int8).tobytes()


def are_copies(likenesses: list[bytes], of: list[bytes]) -> list[bool]:
    """Whether each is a copy of any."""
    if not (likenesses and of):
        return [False] * len(likenesses)
    return ((_unit_rows(likenesses) @ _unit_rows(of).T).max(axis=1) >= SAME_FILM).tolist()


def _unit_rows(likenesses: list[bytes]) -> np.ndarray:
    rows = np.frombuffer(b"".join(likenesses), np.int8).reshape(len(likenesses), -1).astype(np.float32)
    rows -= rows.mean(axis=1, keepdims=True)
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1)
