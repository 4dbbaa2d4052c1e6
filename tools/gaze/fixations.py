"""Fixations, and reading them from a table of x, y and duration_ms."""

import csv
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from tools.errors import GazeError

MAX_GAZE_BYTES = 20 * 10**6
FRACTION_LIMIT = 1.5  # gaze strays off the film, so fractions can pass 1; nobody's pixels all lie below this
COLUMNS = {"x": ("x",), "y": ("y",), "duration_ms": ("durationms", "duration")}
LOST = ("", ".", "-", "na", "n/a", "nan", "null", "none", "#n/a")


@dataclass(frozen=True)
class Fixation:
    x: float  # fractions of the film
    y: float
    duration_ms: float


def read_fixations(content: bytes, film_shape: Sequence[int]) -> list[Fixation]:
    if len(content) > MAX_GAZE_BYTES:
        raise GazeError(f"The gaze file is over the limit of {MAX_GAZE_BYTES // 10**6} MB.")
    lines = _decode(content).splitlines()
    header_line, delimiter, columns = _find_header(lines)
    rows = []
    try:
        table = csv.reader(lines[header_line:], delimiter=delimiter, skipinitialspace=True)
        width = len(next(table))
        for number, cells in enumerate(table, header_line + 2):
            if any(cell.strip() for cell in cells) and not cells[0].startswith("#") and _columns(cells) is None:
                rows.append(_numbers(cells, columns, number, width))
    except csv.Error as error:
        raise GazeError(f"The gaze file isn't a readable table: {error}.") from None
    return place_on_film([row for row in rows if row], film_shape)


def place_on_film(rows: Sequence[Sequence[float]], film_shape: Sequence[int]) -> list[Fixation]:
    """Rows of x, y and duration, in film pixels or, where they plainly are, in fractions."""
    rows = [row for row in rows if row[0] or row[1]]  # trackers write 0,0 when they lose the eye
    if not rows:
        raise GazeError("The gaze file holds no fixations.")
    if not all(map(math.isfinite, (value for row in rows for value in row))) or any(row[2] < 0 for row in rows):
        raise GazeError("A fixation has a negative duration, or a value that is not a finite number.")
    if max(row[2] for row in rows) < 10:
        raise GazeError("Every duration is under 10, which looks like seconds. Give duration_ms in milliseconds.")
    fractions = all(abs(value) <= FRACTION_LIMIT for row in rows for value in row[:2])
    height, width = (1, 1) if fractions else film_shape
    fixations = [Fixation(x / width, y / height, duration_ms) for x, y, duration_ms in rows]
    if sum(0 <= f.x <= 1 and 0 <= f.y <= 1 for f in fixations) < len(fixations) / 2:
        raise GazeError(
            f"Most fixations lie off the film. Give x and y in its pixels ({film_shape[1]} x "
            f"{film_shape[0]}), not the screen's."
        )
    return fixations


def _decode(content: bytes) -> str:
    encoding = (
        "utf-16"
        if content[:2] in (b"\xff\xfe", b"\xfe\xff")
        else "utf-16-le"
        if content[1:2] == b"\0"
        else "utf-8-sig"
    )
    try:
        return content.decode(encoding)
    except UnicodeError:
        return content.decode("cp1252", "replace")


def _columns(cells: list[str]) -> list[int] | None:
    names = [re.sub(r"[^a-z0-9]", "", cell.lower()) for cell in cells]
    found = [next((names.index(name) for name in options if name in names), None) for options in COLUMNS.values()]
    return None if None in found else [index for index in found if index is not None]


def _find_header(lines: list[str]) -> tuple[int, str, list[int]]:
    for index, line in enumerate(lines[:50]):
        for delimiter in ",;\t|":
            if columns := _columns(line.split(delimiter)):
                return index, delimiter, columns
    raise GazeError("No header row with the columns x, y and duration_ms was found. Save the fixations as such a CSV.")


def _numbers(cells: list[str], columns: list[int], line: int, width: int) -> list[float] | None:
    """None for a lost sample."""
    if len(cells) <= max(columns) or any(cell.strip() for cell in cells[width:]):
        raise GazeError(f"Line {line} has {len(cells)} cells where the header has {width}.")
    values = []
    fractions = any(re.match(r"-?0?[.,]\d", cells[column].strip()) for column in columns[:2])
    for name, column in zip(COLUMNS, columns, strict=True):
        cell = cells[column].strip().replace("\u2212", "-")
        if cell.lower() in LOST:
            return None
        # 1.200 is a thousand and more in one country, and next to nothing in another.
        if re.fullmatch(r"[1-9][.,]\d{3}", cell) and (name == "duration_ms" or not fractions):
            raise GazeError(f"Line {line}: {name} is '{cell}', which could be thousands or a decimal. Write it without a thousands separator.")
        try:
            values.append(float(cell.replace(",", ".")))
        except ValueError:
            raise GazeError(f"Line {line}: {name} is '{cell[:20]}', which is not a number.") from None
    return values
