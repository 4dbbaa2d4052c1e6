"""The columns of a gaze table that matter, as arrays: a file of millions of rows is passed over once."""

import math
import re
import unicodedata
from array import array
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
from numpy.typing import NDArray

from tools.errors import InputError
from tools.tabular.tables import Row, Table

Numbers = NDArray[np.float64]  # NaN where lost
Flags = NDArray[np.bool_]
_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d\d?):(\d\d[.,]\d{1,9})")
# Logs mix in rows that have columns of their own.
_ANOTHER_KIND = re.compile(
    r"msg|message|userevent|(?:saccade|blink|trigger)(?: \w+)?|table header .*|event type", re.I
)


@dataclass(frozen=True, eq=False)
class Labels:
    """A column of words. Each row has the code of its word."""

    words: list[str]
    codes: NDArray[np.int32]

    def where(self, pattern: str) -> Flags:
        """A word may have been typed in full-width letters, or with a full stop."""
        words = (unicodedata.normalize("NFKC", word).removesuffix(".") for word in self.words)
        return np.array([re.fullmatch(pattern, word, re.I) is not None for word in words], bool)[self.codes]


class Columns:
    def __init__(self, table: Table, numeric: Iterable[str], worded: Iterable[str]) -> None:
        numbers = {name: array("d") for name in numeric if name}
        labels = {name: (dict[str, int](), array("i")) for name in worded}
        for row in table.rows:
            try:
                found = [_number(row, name) for name in numbers]
            except InputError:
                if any(_ANOTHER_KIND.fullmatch(cell.strip()) for cell in row.cells[:3]):
                    continue
                raise
            for values, value in zip(numbers.values(), found, strict=True):
                values.append(value)
            for name, (known, codes) in labels.items():
                codes.append(known.setdefault(row.text(name), len(known)))
        self.numbers: dict[str, Numbers] = {name: np.asarray(values) for name, values in numbers.items()}
        self.labels = {name: Labels(list(known), np.asarray(codes)) for name, (known, codes) in labels.items()}


def _number(row: Row, column: str) -> float:
    """A time of day is given in seconds."""
    if ":" in (cell := row.text(column)):
        if clock := _CLOCK.fullmatch(cell):
            return 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3].replace(",", "."))
        with suppress(ValueError):
            return datetime.fromisoformat(cell).replace(tzinfo=UTC).timestamp()
    value = row.number(column)
    return math.nan if value is None or abs(value) > 1e20 else value
