"""NIH's box list, a plain table of boxes, and COCO."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tools.cases.importers.draft import Draft, FilmFolder, Skip
from tools.decoding import decode_text
from tools.errors import InputError
from tools.film.geometry import Box
from tools.findings.vocabulary import finding_id
from tools.tables import Row, Table, plain, read_table

NIH_PX = 1024
NIH_CREDIT = (
    "Boxed by a radiologist for NIH ChestX-ray14 (Wang et al., 2017). The boxes are loose and can be incomplete."
)
IMPORTED_CREDIT = "Imported by this host's educator."
FILM = r"file|filename|film|image|imageindex|imageid|imagename|path|sourcefile"
FINDING = r"findings?|label|findinglabel|class|classname|category"
NORMAL = ("normal", "nofinding", "noabnormality")
CORNERS = (
    ("x0", "y0", "x1", "y1"),
    ("xmin", "ymin", "xmax", "ymax"),
    ("x1", "y1", "x2", "y2"),
    ("left", "top", "right", "bottom"),
)
SIZED = (("x", "y", "w", "h"), ("x", "y", "width", "height"), ("bboxx", "y", "w", "h"))


def read_box_table(content: bytes, films: FilmFolder, skip: Callable[[Skip], None]) -> list[Draft]:
    table = read_table(content, lambda header: header.column(FILM) and header.column(FINDING) and _box_columns(header))
    if table is None:
        raise InputError(
            "No header row was found with the columns file, finding, x0, y0, x1 and y1 (or x, y, w and h)."
        )
    is_nih, drafts = "bboxx" in table.columns, dict[Path, Draft]()
    for row in table.rows:
        where = f"line {row.line}"
        try:
            path, label = films.find(row.text(table.column(FILM))), row.text(table.column(FINDING))
            boxes = [] if plain(label) in NORMAL else [(finding_id(label), _box(row), where)]
        except InputError as error:
            skip(Skip(where, str(error)))
            continue
        draft = drafts.setdefault(path, Draft(where, path, NIH_CREDIT if is_nih else IMPORTED_CREDIT))
        draft.boxes += boxes
        draft.normal |= not boxes
        draft.history = row.text("history") or draft.history
        draft.patient = path.stem.partition("_")[0] if is_nih else row.text(table.column("patient(?:id)?"))
    fractions = all(max(box) <= 1.1 for draft in drafts.values() for _, box, _ in draft.boxes)
    for draft in drafts.values():
        draft.size = (NIH_PX, NIH_PX) if is_nih else (1, 1) if fractions else None
    return list(drafts.values())


def _box_columns(table: Table) -> tuple[str, ...] | None:
    return next((names for names in (*CORNERS, *SIZED) if set(names) <= set(table.columns)), None)


def _box(row: Row) -> Box:
    names = _box_columns(row.table) or ()
    values = [value for name in names if (value := row.number(name)) is not None]
    if len(values) < 4:
        raise InputError("A corner of the box is blank.")
    x0, y0, x1, y1 = (*values[:2], values[0] + values[2], values[1] + values[3]) if names in SIZED else values
    return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def as_coco(content: bytes) -> dict[str, Any] | None:
    try:
        parsed = json.loads(decode_text(content))
    except (ValueError, RecursionError, InputError):
        return None
    return parsed if isinstance(parsed, dict) and {"images", "annotations"} <= set(parsed) else None


def read_coco(coco: dict[str, Any], films: FilmFolder, skip: Callable[[Skip], None]) -> list[Draft]:
    drafts: dict[object, Draft] = {}
    try:
        labels, images = (
            {entry["id"]: entry["name"] for entry in coco["categories"]},
            {entry["id"]: entry for entry in coco["images"]},
        )
    except (KeyError, TypeError):
        raise InputError("The COCO file's images and categories each need an id, and each category a name.") from None
    for number, annotation in enumerate(coco["annotations"], 1):
        where = f"annotation {number}"
        try:
            image, label = images[annotation["image_id"]], labels[annotation["category_id"]]
            size = (
                (float(image["width"]), float(image["height"])) if image.get("width") and image.get("height") else None
            )
            draft = Draft(where, films.find(image["file_name"]), IMPORTED_CREDIT, size, normal=plain(label) in NORMAL)
            x, y, width, height = (0, 0, 0, 0) if draft.normal else map(float, annotation["bbox"])
            boxes = [] if draft.normal else [(finding_id(label), Box(x, y, x + width, y + height), where)]
            drafts.setdefault(image["id"], draft).boxes += boxes
        except InputError as error:
            skip(Skip(where, str(error)))
        except (KeyError, TypeError, ValueError, AttributeError):
            skip(Skip(where, "It lacks a known image, a known category or a bbox of four numbers."))
    annotated = {annotation.get("image_id") for annotation in coco["annotations"] if isinstance(annotation, dict)}
    for identifier in (identifier for identifier in images if identifier not in annotated):
        skip(
            Skip(
                f"image {identifier}",
                "It has no annotation, which doesn't show that it is normal. Give it the category 'normal'.",
            )
        )
    return list(drafts.values())
