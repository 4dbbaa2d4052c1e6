"""Blanks the text in a film's pixels that could say whose it is, and keeps what says how it was taken."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from weakref import WeakKeyDictionary

import numpy as np
from rapidfuzz.distance import Levenshtein

from tools.film.film import Film
from tools.film.geometry import WHOLE_FILM, Box, Pixels
from tools.film.lettering import MOST_LINES_READ, SURE, TextLine, read_lines, read_lines_around
from tools.film.notices import notice_in

# What radiographers' markers say. Every other word is blanked, so one that is missing here is lost, not leaked.
TECHNIQUE_WORDS = """
    L R LT RT LEFT RIGHT AP PA LAT LATERAL CHEST CXR THORAX VIEW PORTABLE PORT MOBILE BEDSIDE SUPINE PRONE ERECT
    UPRIGHT SEMI SITTING SEATED STANDING RECUMBENT DECUBITUS DECUB LORDOTIC OBLIQUE INSPIRATION EXPIRATION
    INSP EXP GRID PREOP POSTOP DEGREES OF LINKS RECHTS LIEGEND STEHEND SITZEND GAUCHE DROITE DEBOUT COUCHE
"""
_KEPT = TECHNIQUE_WORDS.split()
_ANY_KEPT = re.compile(f"(?:{'|'.join(word for word in _KEPT if len(word) > 1)})+")
_LONG = [word for word in _KEPT if len(word) >= 7]  # these may have a letter misread. WRIGHT is no misread RIGHT
# A lead side marker carries the radiographer's initials, and with them reads as up to five capitals, seldom level.
LEAST_CHARACTERS, MOST_ON_A_MARKER = 4, 5
_SIDE_AND_INITIALS = re.compile("[LR][A-Z]{3}|[A-Z]{3}[LR]")
LEAST_CONFIDENCE = 0.7  # under it, leads and sutures read as letters
# A line this long and this like text is blanked unread: it may be in a script that the recogniser doesn't know.
UNREAD_ELONGATION, UNREAD_LIKENESS = 3.0, 0.75
_found: WeakKeyDictionary[Film, tuple[Box, ...]] = WeakKeyDictionary()


def find_text(film: Film) -> tuple[Box, ...]:
    """The boxes to blank. The first call for a film takes about a second."""
    if film not in _found:
        lines = read_lines(film.pixels)
        # A line that crosses from dark to light fades on the way, and its end is lost to a first look.
        _found[film] = boxes_to_blank(lines + read_lines_around(film.pixels, boxes_to_blank(lines)))
    return _found[film]


def without_text(film: Film) -> Film:
    """The film as it may leave Hilum."""
    return blanked(film, find_text(film))


def blanked(film: Film, boxes: Sequence[Box]) -> Film:
    """The film with these boxes blank, and without the picture that it was cut from."""
    if not boxes and film.picture is None:
        return film
    return replace(film, pixels=blanked_pixels(film.pixels, boxes), picture=None, frame=WHOLE_FILM)


def blanked_pixels(pixels: Pixels, boxes: Iterable[Box]) -> Pixels:
    """Each box is filled with its own middle grey: flat, so as not to pass for anatomy, but no black or white bar,
    which would move a classifier."""
    pixels = pixels.copy()
    for box in boxes:
        if (inside := box.mask(pixels.shape[:2])).any():
            pixels[inside] = np.quantile(pixels[inside], 0.5, axis=0, method="lower")
    return pixels


def boxes_to_blank(lines: Sequence[TextLine]) -> tuple[Box, ...]:
    others = [line for line in lines if not _is_kept(line.text) and not notice_in([line.text])]
    telling = [line for line in others if _could_identify(line)]
    # A short name, an age or a sex is known by its company, and is often misread.
    beside = [line for line in others if line not in telling and any(_belongs(line, other) for other in telling)]
    boxes = sorted((_less_technique(line).clipped() for line in telling + beside), key=lambda box: -box.area)
    boxes += list(_gaps(boxes))
    return tuple(
        box
        for index, box in enumerate(boxes)
        if not any(box.overlap(larger) > 0.99 * box.area for larger in boxes[:index])
    )


def _is_kept(text: str) -> bool:
    """Whether it is all words of technique. The recogniser drops and adds spaces."""
    words = re.findall(r"[^\W_]+", text.upper())
    return bool(words) and (all(map(_is_technique, words)) or _is_technique("".join(words)))


def _is_technique(word: str) -> bool:
    is_listed = word in _KEPT or _ANY_KEPT.fullmatch(word) is not None
    return is_listed or any(Levenshtein.distance(word, long) <= 1 for long in _LONG)


def _could_identify(line: TextLine) -> bool:
    rest = "".join(word.text for word in line.words if not _is_kept(word.text))
    # A Chinese, Japanese or Korean character counts twice.
    characters = sum(2 if character >= "\u2e80" else 1 for character in rest if character.isalnum())
    if line.confidence >= LEAST_CONFIDENCE and characters > MOST_ON_A_MARKER:
        return True
    if line.confidence >= SURE and characters >= LEAST_CHARACTERS:
        is_capitals = re.fullmatch("[A-Z0-9]+", rest) is not None
        return not is_capitals or (line.is_level and not _SIDE_AND_INITIALS.fullmatch(line.text))
    has_technique = any(len(word.text) > 1 and _is_kept(word.text) for word in line.words)
    is_unread = line.confidence < SURE and not has_technique
    return is_unread and line.elongation >= UNREAD_ELONGATION and line.likeness >= UNREAD_LIKENESS


def _belongs(line: TextLine, other: TextLine) -> bool:
    """Whether a line lies next to another, and is no thicker than three like it."""
    box, own = other.box(), line.box()
    reach = min(box.width, box.height)
    along, across = 1.5 * reach, reach / 2
    near = box.grown(along, across) if box.width > box.height else box.grown(across, along)
    return near.overlap(own) > 0 and min(own.width, own.height) < 3 * reach


def _gaps(boxes: Sequence[Box]) -> Iterator[Box]:
    """The slits between stacked lines. The detector can miss a line between two others, and leave half of it there."""
    for first, second in permutations(boxes[:MOST_LINES_READ], 2):
        thickness = min(first.width, first.height, second.width, second.height)
        x0, x1, y0, y1 = (
            max(first.x0, second.x0),
            min(first.x1, second.x1),
            max(first.y0, second.y0),
            min(first.y1, second.y1),
        )
        if 0 < second.y0 - first.y1 < thickness / 2 and x1 - x0 > thickness:
            yield Box(x0, first.y1, x1, second.y0)
        if 0 < second.x0 - first.x1 < thickness / 2 and y1 - y0 > thickness:
            yield Box(first.x1, y0, second.x0, y1)


def _less_technique(line: TextLine) -> Box:
    """The line's box, less any words of technique at its ends. An L or R next to a name is taken as its initial."""
    words, margin = line.words, 0.3 / line.elongation  # the detector can cut a first or last letter short
    blank = [index for index, word in enumerate(words) if not _is_kept(word.text)]
    if not blank:
        return line.box(-margin, 1 + margin)
    before = [index for index in range(blank[0]) if len(words[index].text.strip(".,")) > 1]
    after = [index for index in range(blank[-1] + 1, len(words)) if len(words[index].text.strip(".,")) > 1]
    start = (words[before[-1]].end + words[before[-1] + 1].start) / 2 if before else -margin
    end = (words[after[0] - 1].end + words[after[0]].start) / 2 if after else 1 + margin
    return line.box(start, end)
