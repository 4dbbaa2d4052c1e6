"""Boxes as JSON: COCO, Label Studio, ChestX-Det and LabelMe."""

import json
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from tools.cases.importers.annotation import (
    MALFORMED,
    PERCENTAGES,
    SQUARE_1024,
    UNANNOTATED,
    Annotation,
    box_around,
    box_of,
    size_of,
    sized_box,
)
from tools.errors import InputError
from tools.film.geometry import Box
from tools.tabular.tables import Table

_MEASURES = ("x", "y", "width", "height", "radiusX", "radiusY", "rotation")  # of a region in Label Studio
EntryReader = Callable[[Any, str], Iterable[Annotation]]


def read_json_set(parsed: Any) -> list[Annotation] | None:
    """None if it is of no known format."""
    if isinstance(parsed, dict) and {"images", "annotations"} <= set(parsed):
        return list(_coco(parsed))
    entries = parsed if isinstance(parsed, list) else [parsed]
    first = entries[0] if entries and isinstance(entries[0], dict) else {}
    readers: list[tuple[set[str], str, EntryReader]] = [
        ({"data", "annotations"}, "task", _label_studio),
        ({"annotation_id", "annotator"}, "task", _label_studio_min),
        ({"file_name", "syms", "boxes"}, "entry", _chestx_det),
        ({"imagePath", "shapes"}, "entry", _labelme),
    ]
    for keys, noun, reader in readers:
        if keys <= set(first):
            found = [listed for at, entry in enumerate(entries, 1) for listed in _read(reader, entry, f"{noun} {at}")]
            return _named_as_uploaded(found) if noun == "task" else found
    return None


def read_label_studio_table(table: Table) -> list[Annotation] | None:
    """Its CSV is its JSON-MIN, with each list in a cell. None for any other table."""
    if not {"annotationid", "annotator", "image"} <= set(table.columns):
        return None

    def parsed(cell: str) -> Any:
        try:
            return json.loads(cell) if cell.startswith("[") else cell
        except (ValueError, RecursionError):
            return cell

    return read_json_set([{table.title(name): parsed(row.text(name)) for name in table.columns} for row in table.rows])


def _named_as_uploaded(listed: list[Annotation]) -> list[Annotation]:
    """Label Studio puts eight hex digits before an upload's name. Two uploads of one name may be different films."""
    bare = {entry.film: re.sub("^[0-9a-f]{8}-", "", entry.film) for entry in listed}
    uploads = Counter(bare.values())
    return [
        replace(entry, film=bare[entry.film], first_name=entry.film) if uploads[bare[entry.film]] == 1 else entry
        for entry in listed
    ]


def _read(reader: EntryReader, entry: Any, where: str) -> list[Annotation]:
    try:
        return list(reader(entry, where))
    except InputError as error:
        return [Annotation(where, "", fault=str(error))]
    except MALFORMED:
        return [Annotation(where, "", fault="It lacks its film, a label or a box of four numbers.")]


def _coco(coco: dict[str, Any]) -> Iterator[Annotation]:
    try:
        labels = {str(entry["id"]): str(entry["name"]) for entry in coco.get("categories", ())}
        images = {
            str(entry["id"]): Annotation(
                f"image {entry['id']}",
                str(entry["file_name"]),
                size=size_of(entry.get("width"), entry.get("height")),
                in_pixels=True,
            )
            for entry in coco["images"]
        }
        annotations = list(coco["annotations"])
    except MALFORMED:
        raise InputError("Each COCO image needs an id and a file_name, and each category an id and a name.") from None
    if not annotations:
        return
    unannotated = dict(images)
    for number, entry in enumerate(annotations, 1):
        listed = Annotation(f"annotation {number}", "")
        try:
            listed = replace(images[str(entry["image_id"])], where=listed.where)
            unannotated.pop(str(entry["image_id"]), None)
            yield replace(listed, label=labels[str(entry["category_id"])], box=_coco_box(entry))
        except (InputError, *MALFORMED):
            yield replace(listed, fault="It lacks a known image, a known category or a bbox of four numbers.")
    yield from (replace(image, fault=UNANNOTATED) for image in unannotated.values())


def _coco_box(entry: dict[str, Any]) -> Box | None:
    if entry.get("bbox"):
        return sized_box(entry["bbox"])
    if isinstance(outlines := entry.get("segmentation"), list) and outlines:
        return box_around(point for flat in outlines for point in zip(flat[::2], flat[1::2], strict=True))
    return None


def _chestx_det(entry: dict[str, Any], where: str) -> Iterator[Annotation]:
    film = Annotation(where, str(entry["file_name"]), in_pixels=True, published_size=SQUARE_1024)
    if not entry["syms"]:
        yield replace(film, fault=UNANNOTATED)
    for label, corners in zip(entry["syms"], entry["boxes"], strict=True):
        yield replace(film, label=str(label), box=box_of(corners))


def _labelme(entry: dict[str, Any], where: str) -> Iterator[Annotation]:
    size = size_of(entry.get("imageWidth"), entry.get("imageHeight"))
    film = Annotation(where, str(entry["imagePath"]), size=size, in_pixels=True)
    if not entry["shapes"]:
        yield replace(film, fault=UNANNOTATED)
    for shape in entry["shapes"]:
        box = box_around(shape["points"])
        if shape.get("shape_type") == "circle":  # its centre, and a point on it
            (x, y), radius = shape["points"][0], math.hypot(box.width, box.height)
            box = box_of((x - radius, y - radius, x + radius, y + radius))
        yield replace(film, label=str(shape["label"]), box=box)


def _label_studio(task: dict[str, Any], where: str) -> Iterator[Annotation]:
    """Each of a task's annotations is one reader's. A model's predictions are left out."""
    film = Annotation(where, _label_studio_film(task["data"]), size=PERCENTAGES)
    listed = [
        region
        for number, annotation in enumerate(task["annotations"])
        if not annotation.get("was_cancelled")
        for result in annotation["result"]
        for region in _regions(replace(film, reader=str(number)), result | result.get("value", {}))
    ]
    yield from listed or [replace(film, fault=UNANNOTATED)]


def _label_studio_min(task: dict[str, Any], where: str) -> Iterator[Annotation]:
    film = Annotation(where, _label_studio_film(task), size=PERCENTAGES, reader=str(task.get("annotation_id")))
    results = [result for value in task.values() if isinstance(value, list) for result in value]
    listed = [region for result in results if isinstance(result, dict) for region in _regions(film, result)]
    yield from listed or [replace(film, fault=UNANNOTATED)]


def _label_studio_film(data: dict[str, Any]) -> str:
    """An address on Label Studio's server, which says nothing of folders here unless it is of a local file."""
    address = unquote(str(data.get("image") or next(iter(data.values()), "")))
    return address.partition("?d=")[2] or re.sub(r"\?.*", "", address, flags=re.DOTALL).rpartition("/")[2]


def _regions(film: Annotation, region: dict[str, Any]) -> Iterator[Annotation]:
    for kind, labels in region.items():
        if kind == "choices":
            yield from (replace(film, label=label) for label in labels if label.lower() in ("normal", "no finding"))
        elif kind.endswith("labels"):
            yield from (replace(film, label=str(label), box=_outline(region)) for label in labels)


def _outline(region: dict[str, Any]) -> Box | None:
    """The upright box around a polygon, or around a rectangle or ellipse that turns about its x and y."""
    if "points" in region:
        return box_around(region["points"])
    region = region | {name: float(region[name]) for name in _MEASURES if region.get(name) is not None}
    if "radiusX" in region:
        xs, ys = (-region["radiusX"], region["radiusX"]), (-region["radiusY"], region["radiusY"])
    elif "height" in region:
        xs, ys = (0, region["width"]), (0, region["height"])
    else:
        return None
    width, height = size_of(region.get("original_width"), region.get("original_height")) or (1, 1)
    angle, aspect = math.radians(region.get("rotation") or 0), width / height
    cos, sin = math.cos(angle), math.sin(angle)
    return box_around(
        (region["x"] + x * cos - y * sin / aspect, region["y"] + x * sin * aspect + y * cos) for x in xs for y in ys
    )
