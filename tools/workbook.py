"""Turns a workbook's sheets into CSV, in a process of its own.

calamine makes room for every cell up to the last one used, and ends its process if there is none. One stray cell in
a sheet's far corner is enough, so it never runs in the server's.
"""

import csv
import io
import json
import subprocess
import sys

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
    workbook, sheets = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read())), []
    for name in workbook.sheet_names:
        text = io.StringIO()
        rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
        csv.writer(text).writerows(map(_as_typed, row) for row in rows)
        sheets.append(text.getvalue())
    json.dump(sheets, sys.stdout)


def _as_typed(value: object) -> object:
    """A workbook keeps film 1042 as 1042.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


if __name__ == "__main__":
    _convert()
