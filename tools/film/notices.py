"""The notices on images that aren't real films, and how one is known when its image is opened again."""

import re
from collections.abc import Iterable

import cv2
from rapidfuzz import fuzz

from tools.film.geometry import Box, Pixels, crop
from tools.film.lettering import read_lines_within, sharp_strokes

EDITED_NOTICE = "EDITED IMAGE - not a real film"
SIMULATED_NOTICE = "SIMULATED FINDING - not a real film"
# On every practice film while its case is open, real or not, so that the label doesn't give the answer away.
PRACTICE_NOTICE = "PRACTICE FILM - may be simulated"
NOTICES = (EDITED_NOTICE, SIMULATED_NOTICE, PRACTICE_NOTICE)
LIKE_A_NOTICE = 85  # of 100: a few letters may be misread
STAMP_CORNER = Box(0, 0.9, 0.7, 1)


def notice_in(texts: Iterable[str]) -> str:
    """The notice that one of these texts gives, or else nothing."""
    for text in map(_letters, texts):
        for notice in NOTICES:
            wanted = _letters(notice)
            if len(text) >= 0.8 * len(wanted) and fuzz.partial_ratio(wanted, text) >= LIKE_A_NOTICE:
                return notice
    return ""


def stamped_notice(pixels: Pixels) -> str:
    """The notice in the corner where Hilum stamps one. A copy or a conversion keeps that, and drops the metadata."""
    strokes = sharp_strokes(crop(pixels, STAMP_CORNER, (100, 700), cv2.BORDER_REPLICATE))[:, :250]
    if strokes.any(axis=0).mean() < 0.6:  # as on nearly every film, which spares loading the text models
        return ""
    return notice_in(line.text for line in read_lines_within(pixels, STAMP_CORNER))


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())
