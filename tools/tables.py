"""The one reader of users' tables: CSV with any separator, Excel, or a JSON list of objects."""

import csv
import io
import json
import math
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from tools.errors import InputError

MOST_TITLE_LINES = 200
MOST_WORKBOOK_BYTES = 300 * 10**6  # once unzipped
LOST = ("", ".", "-", "na", "n/a", "nan", "null", "none", "#n/a")
csv.field_size_limit(10**8)  # jsPsych keeps a whole trial in one cell

_CONTROLS = re.compile(r"\0|\x1b\[[\d;]*m")  # fixed-width exports' padding, and terminals' colours

Cells = tuple[int, list[str]]  # a line's number, and its cells


def plain(name: str) -> str:
    """A column's name without case, spaces or punctuation."""
    return re.sub(r"[^a-z0-9]", "", name.lower().replace("\u03bc", "u").replace("\u00b5", "u"))


def decode_text(content: bytes) -> str:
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


@dataclass(frozen=True)
class Row:
    table: "Table"
    line: int
    cells: list[str]

    def text(self, column: str | None) -> str:
        """Empty if the table has no such column."""
        width = len(self.table.header)
        if any(self.cells[width:]):
            raise InputError(f"Line {self.line} has {len(self.cells)} cells where the header has {width}.")
        index = self.table.columns.get(column or "", len(self.cells))
        return self.cells[index] if index < len(self.cells) else ""

    def number(self, column: str) -> float | None:
        """None for a blank or lost value."""
        cell = re.sub(r"[\s']", "", self.text(column)).replace("\u2212", "-")
        if self.table.columns[column] >= len(self.cells):
            raise InputError(
                f"Line {self.line} has {len(self.cells)} cells where the header has {len(self.table.header)}."
            )
        if cell.lower() in LOST:
            return None
        name = self.table.header[self.table.columns[column]]
        if re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", cell) and self.table.could_be_thousands(column, cell[-4]):
            raise InputError(
                f"Line {self.line}: {name} is '{cell}', which could be thousands or a decimal. "
                "Write it without a thousands separator."
            )
        if "," in cell and "." in cell:
            cell = cell.replace(min(",", ".", key=cell.rindex), "")
        try:
            value = float(cell.replace(",", "."))
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise InputError(f"Line {self.line}: {name} is '{cell[:20]}', which is not a number.")
        return value

    def flag(self, column: str | None) -> bool:
        return self.text(column).lower() in ("1", "1.0", "true", "yes", "valid")


class Table:
    def __init__(self, header: list[str], body: Iterator[Cells], typed: bool = False) -> None:
        self.header = header
        self.columns = {plain(name): index for index, name in reversed(list(enumerate(header))) if name}
        self._typed = typed  # its numbers were numbers, not text
        self._thousands: dict[tuple[str, str], bool] = {}
        names = list(map(plain, header))
        self.rows = [
            Row(self, line, cells)
            for line, cells in body
            if any(cells)
            and not cells[0].startswith("#")
            and not (plain(cells[0]) == names[0] and list(map(plain, cells)) == names)
        ]

    def column(self, *patterns: str) -> str | None:
        """The first column whose plain name fits, trying the patterns in order."""
        return next((name for pattern in patterns for name in self.columns if re.fullmatch(pattern, name)), None)

    def could_be_thousands(self, column: str, mark: str) -> bool:
        """1.200 is over a thousand in some countries, unless the rest of the column shows the mark to be decimal."""
        if (column, mark) not in self._thousands:
            cells = [row.text(column) for row in self.rows]
            decimal = re.compile(rf"-?(?:0?|\d{{4,}})[{mark}]\d+|.*[{mark}](?:\d{{1,2}}|\d{{4,}})")
            # Where every value has three places, and not all are 1.xxx or 2.xxx, that is a fixed decimal format.
            fixed = all(mark in cell for cell in cells if cell.lower() not in LOST) and any(
                re.match(r"-?\d{2}", cell) for cell in cells
            )
            self._thousands[column, mark] = not (self._typed or fixed or any(map(decimal.fullmatch, cells)))
        return self._thousands[column, mark]


def read_table(content: bytes, is_header: Callable[[Table], object]) -> Table | None:
    """The table under the first line that `is_header` accepts; it is shown that line as a table with no rows."""
    try:
        for lines, typed in _readings(content):
            for _, cells in islice(lines, MOST_TITLE_LINES):
                if len(cells) > 1 and is_header(Table(cells, iter(()))):
                    return Table(cells, lines, typed)
    except csv.Error as error:
        raise InputError(f"The file isn't a readable table: {error}.") from None
    return None


def _readings(content: bytes) -> Iterator[tuple[Iterator[Cells], bool]]:
    """Each way in which the file might be a table."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("This is an old Excel (.xls) workbook. Save it as .xlsx or CSV.")
    if content.startswith(b"PK\x03\x04"):
        yield from ((_numbered(sheet), True) for sheet in _sheets(content))
        return
    text = decode_text(content)
    if re.match(r'\s*(?:\[\s*[{\]]|\{\s*")', text):
        records = _records(text)
        header = list(dict.fromkeys(name for record in records for name in record))
        yield _numbered([header, *([record.get(name) for name in header] for record in records)]), True
        return
    for delimiter in "\t;,|":
        yield _separated(text, delimiter), False
    if "\t" not in text:  # with tabs, a space belongs to a name
        yield _numbered([line.split() for line in text.splitlines()]), False


def _separated(text: str, delimiter: str) -> Iterator[Cells]:
    reader = csv.reader(io.StringIO(text.rstrip("\x1a"), newline=None), delimiter=delimiter, skipinitialspace=True)
    return ((reader.line_num, [_CONTROLS.sub("", cell).strip() for cell in cells]) for cells in reader)


def _numbered(rows: Sequence[Sequence[Any]]) -> Iterator[Cells]:
    def as_text(value: Any) -> str:
        return "" if value is None else json.dumps(value) if isinstance(value, list | dict) else str(value).strip()

    return ((line, list(map(as_text, row))) for line, row in enumerate(rows, 1))


def _records(text: str) -> list[dict[str, Any]]:
    try:
        try:
            parsed = json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            parsed = [json.loads(line) for line in text.splitlines() if line.strip()]
    except (ValueError, RecursionError) as error:
        raise InputError(f"The file isn't valid JSON: {error}.") from None
    if isinstance(parsed, dict):  # a list under one name, or else a single record
        lists = [value for name, value in parsed.items() if isinstance(value, list) and name != "webgazer_data"]
        parsed = lists[0] if len(lists) == 1 else [parsed]
    return [record for record in parsed if isinstance(record, dict)]


def _sheets(content: bytes) -> list[list[Any]]:
    from openpyxl import load_workbook

    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MOST_WORKBOOK_BYTES:
            raise InputError("The workbook is too large once unpacked. Save the table as CSV.")
        return [list(sheet.values) for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True)]
    except (zipfile.BadZipFile, KeyError, ValueError, OSError, SyntaxError):
        raise InputError("The file is a zip, but not a readable Excel workbook.") from None
