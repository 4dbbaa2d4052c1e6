"""Signs and captions, drawn into an image's pixels."""

from collections.abc import Sequence

import cv2
import numpy as np

from tools.film.filters import to_8bit
from tools.film.geometry import Box, Pixels
from tools.findings.signs import Curve, Sign

SIGN_RGB = (255, 184, 51)


def with_signs(view: Pixels, frame: Box, signs: Sequence[Sign]) -> Pixels:
    """8-bit RGB, of a grey view of `frame`. An edge is dotted, so that the film's own shows between the dots."""
    picture = cv2.cvtColor(to_8bit(view), cv2.COLOR_GRAY2RGB)

    def in_view(curve: Curve) -> Pixels:
        return (np.array(curve) - (frame.x0, frame.y0)) / (frame.width, frame.height) * view.shape[::-1]

    for sign in signs:
        for points in map(in_view, (*sign.curves, *((*outline, outline[0]) for outline in sign.outlines))):
            along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))]
            dots = np.column_stack([np.interp(np.arange(0, along[-1], 7), along, axis) for axis in points.T])
            for x, y in (16 * dots).astype(int).tolist():
                cv2.circle(picture, (x, y), 20, SIGN_RGB, cv2.FILLED, cv2.LINE_AA, 4)
        for ends in (in_view(line).astype(int).tolist() for line in sign.lines):
            cv2.line(picture, ends[0], ends[1], SIGN_RGB, 1, cv2.LINE_AA)
            for end in ends:
                cv2.drawMarker(picture, end, SIGN_RGB, cv2.MARKER_CROSS, 9)
    return picture


def side_by_side(first: Pixels, second: Pixels) -> Pixels:
    return np.hstack([first, np.zeros((len(first), 4, 3), np.uint8), second])


def captioned(picture: Pixels, words: str) -> Pixels:
    """The same 8-bit RGB image, with words on a dark strip in its top corner."""
    (width, height), _ = cv2.getTextSize(words, cv2.FONT_HERSHEY_SIMPLEX, 0.7, 1)
    picture[: height + 14, : width + 14] //= 4
    return cv2.putText(picture, words, (7, height + 5), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (255,) * 3, 1, cv2.LINE_AA)
