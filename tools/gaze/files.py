"""Reads any gaze file, known by its content."""

from collections.abc import Callable, Sequence

from tools.errors import GazeError
from tools.gaze.eyelink import is_asc, read_asc
from tools.gaze.formats import FORMATS, PLAIN_TIME, plain_table
from tools.gaze.recording import Recording, Trial
from tools.tables import Table, decode_text, plain, read_table

MAX_GAZE_BYTES = 200 * 10**6


class UnknownColumnsError(GazeError):
    def __init__(self, columns: list[str]) -> None:
        super().__init__(
            "This isn't a gaze export that Hilum knows, and it has no columns x, y and duration_ms. "
            f"Say which hold x, y and the duration or time (--columns). It has: {', '.join(columns[:30])}."
        )
        self.columns = columns


def read_recording(content: bytes, columns: Sequence[str] = ()) -> Recording:
    """`columns` names x, y and the duration or time in a table of no known format."""
    if len(content) > MAX_GAZE_BYTES:
        raise GazeError(f"The gaze file is over the limit of {MAX_GAZE_BYTES // 10**6} MB.")
    if columns:
        names = [plain(name) for name in columns]
        table = read_table(content, lambda header: set(names) <= set(header.columns))
        if table is None or len(set(names)) != 3:
            raise GazeError("Name three different columns of the file: x, y, and the duration or time.")
        is_time = "dur" not in names[2] and ("time" in names[2] or table.column(PLAIN_TIME) == names[2])
        return Recording("table", plain_table(table, names, raw=is_time))
    if is_asc(text := decode_text(content)):
        return read_asc(text)
    if (table := read_table(content, _format_of)) and (known := _format_of(table)):
        return Recording(known[0], known[1](table))
    is_binary = "\0" in text[:2000] and not content.startswith(b"PK")
    if not is_binary and (table := read_table(content, _looks_like_header)):
        raise UnknownColumnsError([name for name in table.header if name])
    raise GazeError(
        "No header row with the columns x, y and duration_ms was found, and this is no tracker's export "
        "that Hilum knows."
    )


def _format_of(header: Table) -> tuple[str, Callable[[Table], list[Trial]]] | None:
    return next(((name, reader) for name, marks, reader in FORMATS if all(map(header.column, marks))), None)


def _looks_like_header(header: Table) -> bool:
    names = [name for name in header.header if name]
    return (
        len(names) >= 3
        and not names[0].startswith("#")
        and all(name.isprintable() and not name[0].isdigit() for name in names)
    )
