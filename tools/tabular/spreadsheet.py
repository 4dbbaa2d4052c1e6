"""Writes CSV that a spreadsheet won't run."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Where a cell could begin: a spreadsheet set to another separator splits at these, and ignores the quotes around them.
_FORMULA = re.compile(r"""(^|[;,\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])""")


def as_csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_cell, row) for row in (columns, *rows))
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.3f}"
    if isinstance(value, str):
        return _FORMULA.sub(r"\1'", re.sub(r"\r\n?", "\n", value))  # the writer doesn't quote a lone carriage return
    return value
