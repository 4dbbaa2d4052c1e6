"""Finds and reads the lines of text in an image, with the PP-OCR models that RapidOCR's wheel holds."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Any

import cv2
import numpy as np

from tools.film.filters import blur, stretch, to_8bit
from tools.film.geometry import Box, Pixels, resize, shape_within

WHOLE_PX = 1024  # the whole image is searched at this size, where letters under 10 pixels are lost
CLOSE_PX = 3072  # so places with sharp strokes are searched again, at up to this size
MOST_ENLARGED = 3
SHARP = 0.12  # a thin stroke's contrast. Ribs and vessels have less
CELL_PX = 16
CLOSE_BUDGET_PX = 1024**2  # what the second search may cover in all
SURE = 0.9  # a reading less sure than this is tried upside down and mirrored
MOST_LINES_READ = 100  # of a page of text, the rest are found but not read
_LOCK = threading.Lock()  # one search at a time, as each takes 300 MB


@dataclass(frozen=True)
class Word:
    text: str = field(repr=False)  # it may be a patient's name, which no log or traceback should quote
    start: float  # along its line, from 0 to 1
    end: float


@dataclass(frozen=True, eq=False)
class TextLine:
    corners: Pixels  # as fractions of the image, clockwise from the top of the first letter
    elongation: float  # its length over its height
    likeness: float  # the detector's score, from 0 to 1
    words: tuple[Word, ...] = ()
    confidence: float = 0.0  # of the reading

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def is_level(self) -> bool:
        """Whether it runs straight from left to right, as what a computer has written does."""
        across, down = self.corners[1] - self.corners[0]
        return bool(abs(down) < 0.05 * across)

    def box(self, start: float = 0, end: float = 1) -> Box:
        """The box around this much of the line."""
        top_start, top_end, bottom_end, bottom_start = self.corners
        edges = ((top_start, top_end), (bottom_start, bottom_end))
        points = np.array([first + along * (last - first) for first, last in edges for along in (start, end)])
        return Box(*points.min(0).tolist(), *points.max(0).tolist())


def read_lines(pixels: Pixels, closely: bool = True) -> list[TextLine]:
    """Every line of text, and some shadows that look like one. It takes about a second."""
    close = _scaled(pixels, min(CLOSE_PX, max(2 * WHOLE_PX, *pixels.shape)))
    whole = _scaled(pixels, WHOLE_PX)
    lines = _read(close, _detected(whole, Box(0, 0, 1, 1)))
    if not closely:
        return lines
    settled = [line.box() for line in lines if line.confidence >= SURE and len(line.text) > 1]
    return lines + _read(close, [line for place in _sharp_places(close, settled) for line in _within(close, place)])


def read_lines_within(pixels: Pixels, place: Box) -> list[TextLine]:
    """The lines in a small part of the image, which is much quicker."""
    scaled = _scaled(pixels, WHOLE_PX)
    return _read(scaled, _within(scaled, place))


def read_lines_around(pixels: Pixels, boxes: Sequence[Box]) -> list[TextLine]:
    """The lines in and near these boxes, with the background levelled so that faint letters show."""
    if not boxes:
        return []
    scaled = _scaled(pixels, WHOLE_PX)
    detail = scaled - blur(scaled, 6)
    levelled = np.clip(0.5 + detail / (6 * blur(np.abs(detail), 8) + 0.03), 0, 1)
    near = np.any([box.grown(0.03 + box.width / 2, 0.03 + box.height / 2).mask(scaled.shape) for box in boxes], axis=0)
    count, labels = cv2.connectedComponents(near.astype(np.uint8))
    places = filter(None, (Box.around(labels == label) for label in range(1, count)))
    return _read(levelled, [line for place in places for line in _within(levelled, place)])


def sharp_strokes(pixels: Pixels) -> Pixels:
    """Where something up to six pixels wide is much lighter or darker than both its sides."""
    kernel = np.ones((7, 7), np.uint8)
    lighter, darker = (cv2.morphologyEx(pixels, way, kernel) for way in (cv2.MORPH_TOPHAT, cv2.MORPH_BLACKHAT))
    return np.maximum(lighter, darker) > SHARP


def _scaled(pixels: Pixels, longest_px: int) -> Pixels:
    return resize(pixels, shape_within(pixels.shape, min(longest_px, MOST_ENLARGED * max(pixels.shape))))


def _sharp_places(pixels: Pixels, settled: Sequence[Box]) -> Iterator[Box]:
    """Clusters of strokes outside the lines that have been read, the densest first."""
    cells = shape_within(pixels.shape, max(1, max(pixels.shape) // CELL_PX))
    density = resize(sharp_strokes(pixels), cells)
    for box in settled:
        density[box.mask(cells)] = 0
    dense = (density > 0.08).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(dense, np.ones((5, 5), np.uint8)))
    strokes = np.bincount(labels.ravel(), (density * dense).ravel())
    budget = CLOSE_BUDGET_PX / CELL_PX**2
    for label in sorted(range(1, len(stats)), key=lambda label: -strokes[label] / stats[label, cv2.CC_STAT_AREA]):
        x, y, width, height, _ = stats[label].tolist()
        if max(width, height) > 6 and width * height <= budget:  # three cells and more, before they were grown
            budget -= width * height
            yield Box(x / cells[1], y / cells[0], (x + width) / cells[1], (y + height) / cells[0])


def _within(pixels: Pixels, place: Box) -> list[TextLine]:
    x0, y0, x1, y1 = np.rint(np.multiply(list(place), pixels.shape[::-1] * 2)).astype(int)
    return _detected(stretch(pixels[y0:y1, x0:x1]), place) if x1 > x0 and y1 > y0 else []


def _detected(part: Pixels, place: Box) -> list[TextLine]:
    """The lines in `part`, unread. It shows `place` of the image."""
    rows, columns = part.shape
    padded = np.pad(to_8bit(part), ((0, -rows % 32), (0, -columns % 32)), "edge")  # the network's stride
    with _LOCK:
        found = _models()[0](cv2.cvtColor(padded, cv2.COLOR_GRAY2BGR))
    lines = []
    for corners, score in zip(found.boxes, found.scores, strict=True) if len(found) else ():
        length, height = (float(np.linalg.norm(corners[0] - corners[other])) for other in (1, 3))
        if height > 1.5 * length:  # it runs down the image
            corners, length, height = np.roll(corners, -1, axis=0), height, length
        on_image = corners / (columns, rows) * (place.width, place.height) + (place.x0, place.y0)
        lines.append(TextLine(on_image, length / height, float(score)))
    return lines


def _read(pixels: Pixels, lines: list[TextLine]) -> list[TextLine]:
    read = []
    for line in lines[:MOST_LINES_READ]:
        readings = [_read_line(pixels, line)]
        # Markers are often laid on the cassette back to front or upside down.
        for order in ((2, 3, 0, 1), (1, 0, 3, 2), (3, 2, 1, 0)) if line.elongation > 1.5 else ():
            if max(reading.confidence for reading in readings) < SURE:
                readings.append(_read_line(pixels, replace(line, corners=line.corners[list(order)])))
        read.append(max(readings, key=lambda reading: reading.confidence * min(len(reading.text), 4)))
    return read + lines[MOST_LINES_READ:]


def _read_line(pixels: Pixels, line: TextLine) -> TextLine:
    from rapidocr.ch_ppocr_rec import TextRecInput

    height = 48  # the network's
    width = int(np.clip(height * line.elongation, 16, 3200))
    upright = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    warp = cv2.getPerspectiveTransform((line.corners * pixels.shape[::-1]).astype(np.float32), upright)
    strip = to_8bit(stretch(cv2.warpPerspective(pixels, warp, (width, height), borderMode=cv2.BORDER_REPLICATE)))
    with _LOCK:
        result = _models()[1](TextRecInput(cv2.cvtColor(strip, cv2.COLOR_GRAY2BGR), return_word_box=True))
    [found] = result.word_results
    words = (
        Word("".join(letters), steps[0] / found.line_txt_len, (steps[-1] + 1) / found.line_txt_len)
        for letters, steps in zip(found.words, found.word_cols, strict=True)
    )
    return replace(line, words=tuple(words), confidence=float(result.scores[0]))


@cache
def _models() -> tuple[Any, Any]:
    """The detector and the recogniser. Their files are named, so that RapidOCR never looks for a download."""
    from rapidocr import RapidOCR

    folder = files("rapidocr") / "models"
    engine = RapidOCR(
        params={
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "Det.model_path": str(folder / "PP-OCRv6_det_small.onnx"),
            "Det.limit_type": "max",
            "Det.limit_side_len": CLOSE_PX,
            "Det.box_thresh": 0.4,
            "Rec.model_path": str(folder / "PP-OCRv6_rec_small.onnx"),
        }
    )
    return engine._load_det_model(), engine._load_rec_model()
