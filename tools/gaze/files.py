"""Reads any gaze file, known by its content."""

from collections.abc import Iterable, Sequence

from tools.errors import GazeError, InputError
from tools.gaze.eyelink import is_asc, read_asc
from tools.gaze.formats import Layout, chosen_layout, known_layout, refuse_if_not_on_a_flat_image, with_pairs_split
from tools.gaze.recording import Recording
from tools.gaze.trials import read_trials
from tools.gaze.webgazer import is_webgazer, read_webgazer
from tools.tabular.decoding import DecodedText
from tools.tabular.tables import Table, is_workbook, plain, possible_tables, tables_in_text

MAX_GAZE_BYTES = 200 * 10**6


class UnknownColumnsError(GazeError):
    def __init__(self, columns: list[str]) -> None:
        super().__init__(
            "This isn't a gaze export that Hilum knows, and it has no columns x, y and duration_ms. "
            f"Say which hold x, y and the duration or time (--columns). It has: {', '.join(columns[:30])[:1000]}."
        )
        self.columns = columns


def check_gaze_bytes(size: int) -> None:
    if size > MAX_GAZE_BYTES:
        raise GazeError(f"The gaze file is over the limit of {MAX_GAZE_BYTES // 10**6} MB.")


def read_recording(content: bytes, columns: Sequence[str] = ()) -> Recording:
    """`columns` names x, y and the duration or time in a table of no known format."""
    check_gaze_bytes(len(content))
    try:
        if is_workbook(content):
            tables = possible_tables(content)
        elif is_asc(text := DecodedText(content)):
            return read_asc(text.open())
        else:
            tables = tables_in_text(text)
        tables = map(with_pairs_split, tables)
        return _by_columns(tables, list(map(plain, columns))) if columns else _by_format(tables)
    except GazeError:
        raise
    except InputError as error:
        raise GazeError(str(error)) from None


def _by_columns(tables: Iterable[Table], names: list[str]) -> Recording:
    table = next((table for table in tables if set(names) <= set(table.columns)), None)
    if table is None or len(names) != 3 or len(set(names)) != 3:
        raise GazeError("Name three different columns of the file: x, y, and the duration or time.")
    return _read(table, chosen_layout(table, names))


def _by_format(tables: Iterable[Table]) -> Recording:
    unknown = None
    for table in tables:
        if is_webgazer(table):
            return Recording("jsPsych", read_webgazer(table))
        if layout := known_layout(table):
            return _read(table, layout)
        if _looks_like_header(table) and (unknown is None or len(table.columns) > len(unknown.columns)):
            unknown = table
    if unknown:
        refuse_if_not_on_a_flat_image(unknown, None)
        raise UnknownColumnsError([name for name in unknown.header if name])
    raise GazeError(
        "No header row with the columns x, y and duration_ms was found, and this is no tracker's export "
        "that Hilum knows."
    )


def _read(table: Table, layout: Layout) -> Recording:
    refuse_if_not_on_a_flat_image(table, layout)
    return Recording(layout.format, read_trials(table, layout))


def _looks_like_header(table: Table) -> bool:
    names = [name for name in table.header if name]
    return (
        len(names) >= 3
        and not names[0].startswith("#")
        and all(name.isprintable() and not name[0].isdigit() for name in names)
    )
