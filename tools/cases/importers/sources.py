"""Reads a set of any known format, from a file, a folder or a zip."""

import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from shutil import copyfileobj

from tools.cases.importers.annotation import Annotation
from tools.cases.importers.box_tables import is_box_table, read_box_table
from tools.cases.importers.draft import Draft, Skip
from tools.cases.importers.file_sets import read_xml_set, read_yolo, yolo_classes
from tools.cases.importers.film_folder import FilmFolder, files_under
from tools.cases.importers.gathering import gather
from tools.cases.importers.json_sets import read_json_set, read_label_studio_table
from tools.cases.importers.reflacx import main_data_in, read_reflacx
from tools.errors import InputError
from tools.film.limits import MAX_FILE_BYTES
from tools.film.packed import ZIP_ERRORS, can_unpack, files_in
from tools.tabular.decoding import DecodedText, decode_text
from tools.tabular.tables import is_workbook, possible_tables, table_of_json, tables_in_text

MAX_LIST_BYTES = 100 * 10**6
MAX_ANNOTATIONS = 250_000  # VinDr-CXR has 67,914
MAX_SET_ENTRIES = 100_000
MOST_EXPANSION = 20  # films hardly compress, so a zip that unpacks to more than this many times its size is a bomb
SMALL_BYTES = 50 * 10**6
_LISTS = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".json", ".xml")
_FORMATS = "COCO, Pascal VOC, YOLO, Label Studio, CVAT, LabelMe, ChestX-Det or REFLACX"


def is_case_zip(path: Path) -> bool:
    """Whether it is for Hilum's own reader: from `hilum cases export`, or too damaged to tell."""
    if not path.is_file():
        return False
    try:
        return any(name.rpartition("/")[2] == "cases.json" for name in _names_in_zip(path))
    except ZIP_ERRORS:
        return True


@contextmanager
def read_drafts(path: Path, images: Path | None, skip: Callable[[Skip], None]) -> Iterator[list[Draft]]:
    """A zip's films exist only inside the block."""
    with ExitStack() as stack:
        if path.is_file() and _is_zipped_set(path):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            _unpack(path, folder)
            inside = list(folder.iterdir())
            path = inside[0] if len(inside) == 1 and inside[0].is_dir() else folder
        yield _drafts(path, images, skip)


def _drafts(path: Path, images: Path | None, skip: Callable[[Skip], None]) -> list[Draft]:
    if images and not images.is_dir():
        raise InputError("The films' folder (--images) doesn't exist.")
    home = (path if path.is_dir() else path.parent).resolve()
    if home.name.lower() in ("annotations", "labels"):  # COCO, VOC and YOLO keep the films beside such a folder
        home = home.parent
    films = FilmFolder(images or home)
    if folder := main_data_in(path):
        return read_reflacx(folder, films, skip)
    files = _lists_in(path.resolve(), home, skip) if path.is_dir() else [(path.resolve(), _only_list(path))]
    if not any(annotations for _, annotations in files):
        raise InputError("There is nothing to import: it has no rows and no annotations.")
    return gather([(images or file.parent, annotations) for file, annotations in files], films, skip)


def _only_list(path: Path) -> list[Annotation]:
    annotations = _read_list(path)
    if annotations is None:
        raise InputError(
            "No header row was found with the columns file, finding, x0, y0, x1 and y1 (or x, y, w and h), "
            f"and this is not {_FORMATS}."
        )
    return annotations


def _lists_in(folder: Path, home: Path, skip: Callable[[Skip], None]) -> list[tuple[Path, list[Annotation]]]:
    files = files_under(folder)
    classes = yolo_classes([*files, *filter(Path.is_file, home.iterdir())])
    lists, count = [], 0
    for file in files:
        name, annotations = file.relative_to(folder), None
        try:
            if file.suffix.lower() in _LISTS:
                annotations = _read_list(file)
            elif file.suffix == ".txt" and classes:
                film = "/".join("images" if part == "labels" else part for part in name.with_suffix("").parts)
                annotations = read_yolo(decode_text(_content(file)), film, classes)
        except InputError as error:
            skip(Skip(str(name), str(error)))
        if annotations is not None:
            _check_count(count := count + len(annotations))
            lists.append((file, [replace(entry, where=f"{name}, {entry.where}") for entry in annotations]))
    if not lists:
        raise InputError(f"No annotations were found in it: no table of boxes, and no {_FORMATS}.")
    return lists


def _read_list(path: Path) -> list[Annotation] | None:
    """None if it is of no known format."""
    content = _content(path)
    if is_workbook(content):
        tables = possible_tables(content)
    elif (text := DecodedText(content)).is_json():
        parsed = text.json()
        if (listed := [] if parsed == [] else read_json_set(parsed)) is not None:
            return _counted(listed)
        tables = iter([table_of_json(parsed)])
    elif text.open().read(200).lstrip().startswith("<"):
        return read_xml_set(content, path.stem if path.suffix else "")
    else:
        tables = tables_in_text(text)
    for table in tables:
        if is_box_table(table):
            return _counted(read_box_table(table))
        if (listed := read_label_studio_table(table)) is not None:
            return _counted(listed)
    return None


def _counted(entries: Iterable[Annotation]) -> list[Annotation]:
    annotations = []
    for entry in entries:
        annotations.append(entry)
        _check_count(len(annotations))
    return annotations


def _content(path: Path) -> bytes:
    if path.stat().st_size > MAX_LIST_BYTES:
        raise InputError(f"The file is over the limit of {MAX_LIST_BYTES // 10**6} MB for a list of boxes. Split it.")
    return path.read_bytes()


def _check_count(annotations: int) -> None:
    if annotations > MAX_ANNOTATIONS:
        raise InputError(f"The set is over the limit of {MAX_ANNOTATIONS:,} boxes. Import it in parts.")


def _names_in_zip(path: Path) -> list[str]:
    """Empty if it doesn't start as a zip does."""
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            return []
        return zipfile.ZipFile(file).namelist()


def _is_zipped_set(path: Path) -> bool:
    try:
        names = _names_in_zip(path)
    except ZIP_ERRORS:
        raise InputError("The zip is damaged or cut short.") from None
    return bool(names) and not {"[Content_Types].xml", "mimetype"} & set(names)


def _unpack(path: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            entries = files_in(archive)
            sizes = [entry.file_size for entry in entries]
            if len(entries) > MAX_SET_ENTRIES:
                raise InputError(f"The zip is over the limit of {MAX_SET_ENTRIES:,} files. Unpack it first.")
            most_bytes = max(MOST_EXPANSION * path.stat().st_size, SMALL_BYTES)
            if sum(sizes) > most_bytes or max(sizes, default=0) > MAX_FILE_BYTES:
                raise InputError("The zip unpacks to far more than a set of films would, so it wasn't opened.")
            if not all(map(can_unpack, entries)):
                raise InputError("The zip has a password or an unusual compression. Unpack it first.")
            for entry in entries:
                parts = entry.filename.replace("\\", "/").replace(":", "_").split("/")
                if parts[0] != "__MACOSX" and parts[-1]:
                    target = folder.joinpath(*(part for part in parts if part.strip(". ")))
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(entry) as packed, target.open("wb") as unpacked:
                        copyfileobj(packed, unpacked)
    except ZIP_ERRORS:
        raise InputError("The zip can't be unpacked: it is damaged, or the disk is full.") from None
