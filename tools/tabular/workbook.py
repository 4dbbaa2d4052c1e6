"""Turns a workbook's sheets into CSV, in a process of its own.

calamine makes room for every cell up to the last one used, and ends its process if there is none. One stray cell in
a sheet's far corner is enough, so it never runs in the server's.
"""

import csv
import io
import json
import re
import subprocess
import sys
import zipfile
from itertools import chain

MAX_MEMORY_BYTES = 1500 * 10**6
MAX_SECONDS = 120


def sheets_as_csv(content: bytes) -> list[str] | None:
    """None if the workbook is damaged, locked or too large."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", __file__], input=content, capture_output=True, timeout=MAX_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        return None
    return json.loads(done.stdout)


def _convert() -> None:
    from python_calamine import CalamineWorkbook

    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    content = sys.stdin.buffer.read()
    workbook, sheets = CalamineWorkbook.from_filelike(io.BytesIO(content)), []
    padded = _padded_cells(content)
    for name in workbook.sheet_names:
        text = io.StringIO()
        rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
        for (row, column), shown in padded.get(name, {}).items():
            rows[row][column] = shown
        csv.writer(text).writerows(map(_as_typed, row) for row in rows)
        sheets.append(text.getvalue())
    json.dump(sheets, sys.stdout)


def _padded_cells(content: bytes) -> dict[str, dict[tuple[int, int], str]]:
    """By sheet, the whole numbers that are shown with leading zeros, as students' and films' numbers are.

    calamine gives no formats. openpyxl does, but is far slower, so it reads only a workbook that has such a format.
    """
    if not content.startswith(b"PK"):
        return {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if "xl/styles.xml" not in archive.namelist() or not re.search(
            b'formatCode="00+"', archive.read("xl/styles.xml")
        ):
            return {}
    from openpyxl import load_workbook

    return {
        sheet.title: {
            (cell.row - 1, cell.column - 1): f"{cell.value:0{len(cell.number_format)}}"
            for cell in chain.from_iterable(sheet.iter_rows())
            if type(cell.value) is int and re.fullmatch("00+", cell.number_format)
        }
        for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    }


def _as_typed(value: object) -> object:
    """A workbook keeps film 1042 as 1042.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


if __name__ == "__main__":
    _convert()
