"""Tables with a row a box: Hilum's own, and NIH's, VinDr-CXR's and the RSNA challenge's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from tools.cases.importers.annotation import (
    FRACTIONS,
    PERCENTAGES,
    SQUARE_1024,
    Annotation,
    ImageSize,
    box_of,
    size_of,
    sized_box,
)
from tools.errors import InputError
from tools.film.geometry import Box
from tools.tabular.tables import Row, Table

NIH_CREDIT = (
    "Boxed by a radiologist for NIH ChestX-ray14 (Wang et al., 2017). The boxes are loose and can be incomplete."
)
FILM = (
    "(?:image|img|source)?(?:file|path|filepath|filename)|film|image|img|(?:image|img|film)(?:index|id|name)",
    "dicomid|sopinstanceuid",
    "(?:case|study|photo|picture|xray)?id|case|photo|picture|xray",
)
FINDING = (
    "findings?|findinglabel|(?:class|label|category)name",
    "labels?|class|category|diagnosis|pathology",
    "disease|abnormality|lesion|condition|tag",
)
READER = (
    "(?:rad|radiologist|reader|annotator|rater|labell?er|observer|doctor|expert|user|author)(?:id|name)?|"
    "(?:created|annotated|labell?ed|drawn)by"
)
_UNIT = "(?:px|pixels?|pct|percent|percentage|norm|normali[sz]ed|rel)?"
_CORNERS = ("x0 y0 x1 y1", "xmin ymin xmax ymax", "minx miny maxx maxy", "x1 y1 x2 y2", "left top right bottom")
_SIZED = tuple(f"{corner} (?:w|width) (?:h|height)" for corner in ("x y", "xmin ymin", "left top", "x0 y0", "x1 y1"))
_CENTRED = (
    "(?:xcent(?:er|re)|cent(?:er|re)x|cx|xc) (?:ycent(?:er|re)|cent(?:er|re)y|cy|yc) (?:w|width) (?:h|height)",
)
_IMAGE = (
    "(?:(?:orig|original|source|src|full|annotated|annotation|canvas|frame)(?:image|img)?|image|img|im|film|dicom)"
)
_SIZES = (
    (f"{_IMAGE}(?:w|width|sizex)(?:px)?", f"{_IMAGE}(?:h|height|sizey)(?:px)?"),
    ("columns|cols|dim1", "rows|dim0"),
    ("(?:w|width)(?:px)?", "(?:h|height)(?:px)?"),  # beside a box's own columns
)
_SIZE_IN_ONE = f"{_IMAGE}(?:size|resolution|dimensions)|resolution|dimensions"
RSNA_NEGATIVE = "Target 0 means only that there is no pneumonia, not that the film is normal."


@dataclass(frozen=True)
class _BoxColumns:
    names: list[str]
    form: str

    @classmethod
    def of(cls, table: Table) -> "_BoxColumns | None":
        for form in (*_CORNERS, *_CENTRED, *_SIZED):
            names = [name for part in form.split() if (name := table.column(f"(?:b?box)?{part}{_UNIT}"))]
            if len(names) == 4:
                return cls(names, form)
        return None

    def box(self, row: Row) -> Box | None:
        """None if all four are blank."""
        if not any(map(row.text, self.names)):
            return None
        values = [value for name in self.names if (value := row.number(name)) is not None]
        if not values:
            return None
        if len(values) < 4:
            raise InputError("A corner of the box is blank.")
        if self.form in _CENTRED:
            return box_of(Box.centred((values[0], values[1]), values[2], values[3]))
        return sized_box(values) if self.form in _SIZED else box_of(values)


def is_box_table(table: Table) -> bool:
    is_labelled = _is_rsna(table) or (table.column(*FILM) and table.column(*FINDING))
    return bool(is_labelled and _BoxColumns.of(table))


def _is_rsna(table: Table) -> bool:
    return {"patientid", "target"} <= set(table.columns) and not table.column(*FILM[:2])


def read_box_table(table: Table) -> Iterator[Annotation]:
    columns = _BoxColumns.of(table)
    if columns is None:
        return
    is_rsna, is_nih = _is_rsna(table), {"bboxx", "imageindex"} <= set(table.columns)
    film, finding = "patientid" if is_rsna else table.column(*FILM), table.column(*FINDING)
    reader, patient = table.column(READER), table.column("patient(?:id)?")
    in_percent = any(map(table.is_percent, columns.names))
    in_pixels = any(re.search("px|pixel", name) for name in columns.names)
    size_columns = _size_columns(table, columns)
    for row in table.rows:
        listed = Annotation(f"line {row.line}", "")
        try:
            listed = Annotation(
                listed.where,
                row.text(film),
                row.text(finding),
                in_pixels=in_pixels or is_rsna,
                reader=row.text(reader),
                patient=row.text(patient),
                history=row.text("history"),
            )
            box = columns.box(row)
            listed = replace(listed, box=box, size=PERCENTAGES if in_percent else _size(row, size_columns, box))
        except InputError as error:
            listed = replace(listed, fault=str(error))
        if is_nih:
            patient_number = PurePosixPath(listed.film).stem.partition("_")[0]
            listed = replace(listed, size=listed.size or SQUARE_1024, credit=NIH_CREDIT, patient=patient_number)
        elif is_rsna and listed.box:
            listed = replace(listed, label="pneumonia", published_size=SQUARE_1024)
        elif is_rsna and listed.label != "Normal":  # the class, where the challenge's two tables were joined
            listed = replace(listed, fault=listed.fault or RSNA_NEGATIVE)
        yield listed


def _size_columns(table: Table, columns: _BoxColumns) -> list[str]:
    """The image's width and height, or the one column that holds both."""
    for patterns in _SIZES:
        found = [[name for name in table.columns_like(pattern) if name not in columns.names] for pattern in patterns]
        if all(found):
            return [names[0] for names in found]
    return table.columns_like(_SIZE_IN_ONE)[:1]


def _size_in_one(row: Row, column: str) -> ImageSize | None:
    """As 800x600, or the side of a square."""
    if both := re.fullmatch(r"\W?(\d{2,5}) ?[x\u00d7,] ?(\d{2,5})\W?", row.text(column)):
        return size_of(*both.groups())
    is_side = column.endswith("size") and re.fullmatch(r"[0-9]{3,4}", row.text(column))
    return size_of(row.text(column), row.text(column)) if is_side else None


def _size(row: Row, names: list[str], box: Box | None) -> ImageSize | None:
    if not names or box is None:
        return None
    size = size_of(*map(row.number, names)) if len(names) == 2 else _size_in_one(row, names[0])
    if size is None:
        return None
    if max(box) <= 1:
        return FRACTIONS
    is_the_boxes_own = abs(size[0] - box.width) <= 1 and abs(size[1] - box.height) <= 1
    return None if is_the_boxes_own else size
