"""Boxes as XML, from Pascal VOC and CVAT, and as YOLO's lines of text."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

import yaml
from defusedxml import ElementTree

from tools.cases.importers.annotation import (
    FRACTIONS,
    MALFORMED,
    UNANNOTATED,
    Annotation,
    box_around,
    box_of,
    size_of,
)
from tools.errors import InputError
from tools.film.geometry import Box
from tools.tabular.decoding import MAX_JSON_BYTES, decode_text

MAX_CLASS_LIST_BYTES = 100_000


def read_xml_set(content: bytes, stem: str) -> list[Annotation] | None:
    """None if it is of no known format. `stem` is the file's own, which VOC shares with its film."""
    if len(content) > MAX_JSON_BYTES:
        raise InputError(f"The file is over the limit of {MAX_JSON_BYTES // 10**6} MB for XML. Split it.")
    try:
        root = ElementTree.fromstring(decode_text(content).lstrip())
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(f"The file isn't valid XML: {error}.") from None
    try:
        if root.tag == "annotation":
            return list(_voc(root, stem))
        return list(_cvat(root)) if root.tag == "annotations" else None
    except MALFORMED:
        raise InputError("A box in the XML lacks a label or one of its four corners.") from None


def _voc(root: Element, stem: str) -> Iterator[Annotation]:
    size = size_of(root.findtext("size/width", "").strip(), root.findtext("size/height", "").strip())
    # The name inside goes stale when a film and its XML are renamed together.
    inside = root.findtext("filename", "").strip() or stem
    film = Annotation(
        "its film", inside, size=size, in_pixels=True, first_name="" if Path(inside).stem == stem else stem
    )
    if root.find("object") is None:
        yield replace(film, fault=UNANNOTATED)
    for number, entry in enumerate(root.findall("object"), 1):
        corners = [entry.findtext(f"bndbox/{name}") for name in ("xmin", "ymin", "xmax", "ymax")]
        box = box_of(corners) if any(corners) else None
        yield replace(film, where=f"object {number}", label=entry.findtext("name", "").strip(), box=box)


def _cvat(root: Element) -> Iterator[Annotation]:
    for number, image in enumerate(root.findall("image"), 1):
        size = size_of(image.get("width"), image.get("height"))
        film = Annotation(f"image {number}", image.attrib["name"], size=size, in_pixels=True)
        if not len(image):
            yield replace(film, fault=UNANNOTATED)
        for shape in image:
            listed = replace(film, label=shape.attrib["label"])
            if float(shape.get("rotation", 0)):
                yield replace(listed, fault="Its box is turned. Draw it upright.")
            elif shape.tag == "box":
                yield replace(listed, box=box_of(shape.attrib[name] for name in ("xtl", "ytl", "xbr", "ybr")))
            elif shape.tag == "polygon":
                yield replace(listed, box=box_around(point.split(",") for point in shape.attrib["points"].split(";")))
            else:
                yield listed


def yolo_classes(files: list[Path]) -> dict[str, str]:
    """The names of YOLO's numbered classes. Empty if no file lists them."""
    for path in (path for path in files if path.name in ("classes.txt", "obj.names") or path.suffix == ".yaml"):
        if path.stat().st_size > MAX_CLASS_LIST_BYTES:
            continue
        text = decode_text(path.read_bytes())
        try:
            names = yaml.safe_load(text)["names"] if path.suffix == ".yaml" else text.splitlines()
            numbered = names.items() if isinstance(names, dict) else enumerate(names)
            return {str(number): name.strip() for number, name in numbered}
        except (yaml.YAMLError, RecursionError, *MALFORMED):
            continue
    return {}


def read_yolo(text: str, film: str, classes: dict[str, str]) -> list[Annotation] | None:
    """None unless each line is a class with a box's centre and size, or with an outline's points."""
    listed = []
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            label, *words = line.split()
            values = list(map(float, words))
            if len(values) == 4:
                box = box_of(Box.centred((values[0], values[1]), values[2], values[3]))
            else:
                box = box_around(zip(values[::2], values[1::2], strict=True))
        except (ValueError, InputError):
            return None
        listed.append(Annotation(f"line {number}", film, classes.get(label, label), box, FRACTIONS))
    return listed or [Annotation("its film", film, fault=UNANNOTATED)]
