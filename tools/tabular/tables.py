"""The one reader of users' tables: CSV with any separator, a workbook, or JSON. Rows are read as they are needed."""

import csv
import io
import json
import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from tools.errors import InputError
from tools.tabular.decoding import DecodedText
from tools.tabular.workbook import sheets_as_csv

MAX_TITLE_LINES = 200
MAX_ROWS = 2 * 10**6  # half an hour of samples at 1000 Hz
MAX_COLUMNS = 2000
MAX_HEADER_CHARACTERS = 100_000
MAX_JSON_CELLS = 20 * 10**6  # records times all their keys
DELIMITERS = "\t;,|"
_TOO_MANY_ROWS = f"The table is over the limit of {MAX_ROWS:,} rows. Export a part of it."
TRUE = "1|1[.,]0|true|yes|y|valid|wahr|vrai"
# How spreadsheets, R, pandas, C and trackers write a missing number.
_LOST = re.compile(r"|[.?]|-+|#?n/?a|<na>|null|none|missing|lost|[-+]?(?:nan(?:\(ind\))?|inf(?:inity)?|1\.#\w+)", re.I)
_CONTROLS = re.compile(r"[\0\x1a]|\x1b\[[\d;]*m")  # fixed-width exports' padding, DOS's end mark, terminals' colours
_THOUSANDS_OR_DECIMAL = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
csv.field_size_limit(10**8)  # jsPsych keeps a whole trial in one cell

Cells = tuple[int, list[str]]  # a line's number, and its cells
Body = Callable[[], Iterable[Cells]]


def plain(name: str) -> str:
    """A column's name without case, spaces or punctuation."""
    return re.sub(r"[^a-z0-9]", "", name.lower().replace("\u03bc", "u").replace("\u00b5", "u"))


def _cleaned(cell: str) -> str:
    return cell.strip() if cell.isprintable() else _CONTROLS.sub("", cell).strip()


@dataclass(slots=True)
class Row:
    table: "Table"
    line: int
    cells: list[str]

    def text(self, column: str | None) -> str:
        """Empty if the table has no such column."""
        width = len(self.table.header)
        if len(self.cells) > width and any(map(_cleaned, self.cells[width:])):
            raise self._ragged()
        index = self.table.columns.get(column or "", len(self.cells))
        return _cleaned(self.cells[index]) if index < len(self.cells) else ""

    def number(self, column: str) -> float | None:
        """None for a blank or lost value. A percent sign is passed over: see `Table.is_percent`."""
        cell = self.text(column)
        if self.table.columns[column] >= len(self.cells):
            raise self._ragged()
        if _THOUSANDS_OR_DECIMAL.fullmatch(cell) and self.table.could_be_thousands(column, cell[-4]):
            raise InputError(
                f"Line {self.line}: {self.table.title(column)} is '{cell}', which could be thousands or a decimal. "
                "Write it without a thousands separator."
            )
        try:
            value = float(cell)
        except ValueError:
            value = _as_people_write(cell)
        if math.isfinite(value):
            return value
        if _LOST.fullmatch(cell):
            return None
        raise InputError(f"Line {self.line}: {self.table.title(column)} is '{cell[:20]}', which is not a number.")

    def flag(self, column: str | None) -> bool:
        return re.fullmatch(TRUE, self.text(column), re.I) is not None

    def _ragged(self) -> InputError:
        return InputError(
            f"Line {self.line} has {len(self.cells)} cells where the header has {len(self.table.header)}."
        )


def _as_people_write(cell: str) -> float:
    """With a decimal comma, marks between the thousands, or a unit. NaN if it is no number."""
    cell = re.sub(r"[\s'\u2019]|(?:%|px)$", "", cell).replace("\u2212", "-")
    if "," in cell and "." in cell:
        cell = cell.replace(min(",", ".", key=cell.rindex), "")
    elif re.fullmatch(r"-?\d{1,3}([.,])\d{3}(?:\1\d{3})+", cell):
        cell = re.sub("[.,]", "", cell)
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return math.nan


class Table:
    def __init__(self, header: list[str], body: Body, typed: bool = False, above: str = "") -> None:
        if len(header) > MAX_COLUMNS:
            raise InputError(f"The table is over the limit of {MAX_COLUMNS:,} columns.")
        self.header = list(map(_cleaned, header))
        self.above = above  # its title lines
        self.columns: dict[str, int] = {}
        for index, name in enumerate(self.header):
            if plain(name):
                self.columns.setdefault(plain(name), index)
        self._body = body
        self._typed = typed  # its numbers were numbers, not text
        self._thousands: dict[tuple[str, str], bool] = {}

    @property
    def rows(self) -> Iterator[Row]:
        """Less blank lines, comments, a chat's code fence, and the header where joined files repeat it."""
        names = list(map(plain, self.header))
        try:
            for count, (line, cells) in enumerate(self._body()):
                if count == MAX_ROWS:
                    raise InputError(_TOO_MANY_ROWS)
                if not any(map(_cleaned, cells)) or (
                    cells[0].startswith(("#", "```")) and not _LOST.fullmatch(cells[0])
                ):
                    continue
                if cells[0][:1].isdigit() or plain(cells[0]) != names[0] or list(map(plain, cells)) != names:
                    yield Row(self, line, cells)
        except csv.Error as error:
            raise InputError(f"The file isn't a readable table: {error}.") from None

    def column(self, *patterns: str) -> str | None:
        """The first column whose plain name fits, trying the patterns in order."""
        return next((name for pattern in patterns for name in self.columns_like(pattern)), None)

    def columns_like(self, pattern: str) -> list[str]:
        return [name for name in self.columns if re.fullmatch(pattern, name)]

    def title(self, column: str) -> str:
        """As the file spells it."""
        return self.header[self.columns[column]]

    def is_percent(self, column: str) -> bool:
        """Whether its name or its first value says so."""
        first = next(filter(None, (cell for cell in self._cells(column) if not _LOST.fullmatch(cell))), "")
        return first.endswith("%") or re.search("%|percent|pct", self.title(column), re.I) is not None

    def could_be_thousands(self, column: str, mark: str) -> bool:
        """1.200 is over a thousand in some countries, unless the rest of the column shows the mark to be decimal."""
        if (column, mark) not in self._thousands:
            self._thousands[column, mark] = not (self._typed or self._is_decimal_mark(column, mark))
        return self._thousands[column, mark]

    def _is_decimal_mark(self, column: str, mark: str) -> bool:
        decimal = re.compile(rf"-?(?:0?|\d{{4,}})[{mark}]\d+|.*[{mark}](?:\d{{1,2}}|\d{{4,}})")
        always_marked, reaches_ten = True, False
        for cell in self._cells(column):
            if decimal.fullmatch(cell):
                return True
            always_marked &= mark in cell or _LOST.fullmatch(cell) is not None
            reaches_ten |= cell.lstrip("-")[:2].isdigit()
        # Where every value has three places, and not all are 1.xxx or 2.xxx, that is a fixed decimal format.
        return always_marked and reaches_ten

    def _cells(self, column: str) -> Iterator[str]:
        index = self.columns[column]
        return (_cleaned(row.cells[index]) for row in self.rows if index < len(row.cells))


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_table(content: bytes, is_header: Callable[[Table], object]) -> Table | None:
    """The table under the first line that `is_header` accepts."""
    return next(filter(is_header, possible_tables(content)), None)


def possible_tables(content: bytes) -> Iterator[Table]:
    """One for each line that might be the header, in order."""
    if not is_workbook(content):
        yield from tables_in_text(DecodedText(content))
        return
    sheets = sheets_as_csv(content)
    if sheets is None:
        raise InputError("The file isn't a readable Excel workbook: it is damaged, locked or too large. Use CSV.")
    for sheet in sheets:
        yield from _under_each_line(partial(_lines_of_sheet, sheet.encode()), typed=True)


def tables_in_text(text: DecodedText) -> Iterator[Table]:
    if text.is_json():
        yield table_of_json(text.json())
    else:
        yield from _under_each_line(text.open, typed=False)


def _lines_of_sheet(sheet: bytes) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(sheet), "utf-8")


def _under_each_line(open_text: Callable[[], io.TextIOWrapper], typed: bool) -> Iterator[Table]:
    if next(islice(open_text(), MAX_TITLE_LINES + MAX_ROWS, None), None):  # far quicker than parsing that far
        raise InputError(_TOO_MANY_ROWS)
    lines, above = open_text(), ""
    for skipped in range(MAX_TITLE_LINES):
        line = lines.readline(MAX_HEADER_CHARACTERS)
        if len(line) == MAX_HEADER_CHARACTERS:
            return
        if sum(map(str.isalpha, line)) >= 2 and not re.match(r'["\s]*-?\d', line):
            # A wrapped cell carries the header over several lines, and a stray quote would carry it to the end.
            start = [line, *islice(open_text(), skipped + 1, skipped + 20)]
            delimiter = "," if typed else _delimiter(line)
            try:
                _, header = next(_split(start, delimiter))
            except csv.Error:
                header = []
            if len(header) > 1:
                yield Table(header, partial(_rows, open_text, skipped, delimiter), typed, above)
        above += line[:200]


def _delimiter(header: str) -> str | None:
    """Judged on the header, where no decimal comma or title can mislead. None for columns lined up with spaces."""
    import clevercsv  # slow to import

    marks = [mark for mark in DELIMITERS if mark in header]
    dialect = clevercsv.Detector().detect(_cleaned(header[:1000]), delimiters=marks)
    sniffed = dialect.delimiter if dialect else None
    return sniffed if sniffed in marks else next(iter(marks), None)  # it names none where two fit equally


def _split(lines: Iterable[str], delimiter: str | None, skipped: int = 0) -> Iterator[Cells]:
    if delimiter is None:
        return enumerate(map(str.split, lines), skipped + 1)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return ((skipped + reader.line_num, cells) for cells in reader)


def _rows(open_text: Callable[[], io.TextIOWrapper], skipped: int, delimiter: str | None) -> Iterator[Cells]:
    return islice(_split(islice(open_text(), skipped, None), delimiter, skipped), 1, None)


def table_of_json(parsed: Any) -> Table:
    """From a list of records, an object that holds one such list, an object of columns, or a single record."""
    if isinstance(parsed, dict):
        lists = {name: value for name, value in parsed.items() if isinstance(value, list) and name != "webgazer_data"}
        if len(lists) >= 3 and len(set(map(len, lists.values()))) == 1:
            parsed = [dict(zip(lists, values, strict=True)) for values in zip(*lists.values(), strict=True)]
        else:
            parsed = next(iter(lists.values())) if len(lists) == 1 else [parsed]
    records = [record for record in parsed if isinstance(record, dict)]
    header = list(dict.fromkeys(name for record in records for name in record))
    if len(header) * len(records) > MAX_JSON_CELLS:
        raise InputError(f"The JSON is over the limit of {MAX_JSON_CELLS:,} cells: records times all their keys.")

    def body() -> Iterator[Cells]:
        return enumerate(([_as_text(record.get(name)) for name in header] for record in records), 2)

    return Table(header, body, typed=True)


def _as_text(value: Any) -> str:
    if value is None:
        return ""
    text = json.dumps(value) if isinstance(value, list | dict) else str(value)
    return text if text.isascii() else text.encode(errors="replace").decode()  # JSON can hold half an emoji
