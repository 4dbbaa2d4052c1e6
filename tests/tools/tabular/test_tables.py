import io

import pytest
from openpyxl import Workbook

from tools.errors import InputError
from tools.tabular.tables import MAX_ROWS, MAX_TITLE_LINES, possible_tables


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ("Last, First\tID\n", ["Last, First", "ID"]),
        ("name,group,mark; week 1\n", ["name", "group", "mark; week 1"]),
        ("x;y\n1,5;2,5\n", ["x", "y"]),
        ("x   y   duration/ms\n", ["x", "y", "duration/ms"]),
    ],
)
def test_the_header_decides_the_separator(text, header):
    assert next(possible_tables(text.encode())).header == header


def test_too_many_rows_are_refused_before_any_is_read():
    with pytest.raises(InputError, match="2,000,000 rows"):
        next(possible_tables(b"x,y\n" + b"1,2\n" * (MAX_ROWS + MAX_TITLE_LINES)))


def test_a_number_keeps_the_leading_zeros_that_its_sheet_shows():
    book, saved = Workbook(), io.BytesIO()
    book.active["B2"], book.active["C2"], book.active["B3"], book.active["C3"] = "id", "mark", 41207, 7
    book.active["B3"].number_format = "0000000"
    book.save(saved)
    [row] = next(possible_tables(saved.getvalue())).rows
    assert [row.text("id"), row.text("mark")] == ["0041207", "7"]
