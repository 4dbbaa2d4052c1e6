"""What the viewer is asked to show."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import cv2
import numpy as np

from agents.aura.workspace import Overlay
from tools.film.files import encode_png, stamped
from tools.film.filters import to_8bit
from tools.film.geometry import Box, Mask, Pixels, resize, shape_within
from tools.findings.signs import Sign
from tools.models.edit import EDITED_NOTICE
from ui.server.media import MediaItem

DISPLAY_PX = 3072
THUMBNAIL_PX = 384
# Okabe and Ito's colours, lightened to stand out on a film.
COLOURS = ("#ffb833", "#3ddc97", "#f49ac8", "#f5ec5a", "#ff8a50", "#9db8ff")
SIGN_COLOURS = ("#5fe0ff", "#c8ff7a", "#ffffff")


@dataclass(frozen=True)
class Layer:
    label: str
    colour: str
    boxes: list[list[float]] = field(default_factory=list)
    outlines: list[list[list[float]]] = field(default_factory=list)
    lines: Sequence[Any] = ()
    curves: Sequence[Any] = ()  # dotted, so that the edge that one follows shows between its dots
    path: Sequence[Sequence[float]] = ()  # fixations: x, y and milliseconds
    image: str | None = None
    dashed: bool = False
    hidden: bool = False
    only_on: str = ""  # "original" or "edited", for what is untrue of the other


@dataclass(frozen=True)
class Pane:
    """A second film, which the user can put beside the first."""

    label: str
    image: str
    width: int
    height: int
    layers: Sequence[Layer] = ()
    linked: bool = True  # in zoom, pan and window
    notice: str = ""  # on the film, in place of the label
    frame: Sequence[float] = (0, 0, 1, 1)  # where the first film lies on this one, so that linked views match
    spacing_mm: tuple[float, float] | None = None
    own_window: bool = False  # for a map, whose greys aren't a film's
    hidden: bool = False  # until the user asks for it


@dataclass(frozen=True)
class Frame:
    """One image of a graded series."""

    label: str
    image: str


@dataclass(frozen=True)
class Scene:
    token: str = ""  # when it changes, the viewer starts afresh
    image: str | None = None
    width: int = 1
    height: int = 1
    spacing_mm: tuple[float, float] | None = None
    notice: str = ""  # on the film, or in its place
    sides: bool = False
    layers: Sequence[Layer] = ()
    edited: str | None = None
    edited_notice: str = EDITED_NOTICE
    flicker: bool = False  # as soon as there is an edited image
    boxes: Sequence[Sequence[float]] = ()  # the user's, to start with
    tool: str = "window"  # or "box", "pan", "ruler"; with "point", a click leaves one small box
    locked: bool = False
    spotlight: bool = False
    original_notice: str = "Original"  # on `image`, while there is an edited one
    ends: tuple[str, str] = ("Edited", "Original")  # of the wipe
    series: Sequence[Frame] = ()  # graded versions of `edited`
    beside: Sequence[Pane] = ()
    aligned: str | None = None  # the prior laid on this film, for a flicker
    wipe_to: tuple[str, int] | None = None  # "original" or "edited", and a count: each new one moves the wipe there
    look_at: tuple[int, Sequence[float]] | None = None  # a count and a box: each new one zooms in there
    opened_at: float = 0  # the viewer ignores a scene that is older than its own, as a late result's is

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def displayed(pixels: Pixels, longest_px: int, boxes: Sequence[Box] = (), notice: str = "") -> Pixels:
    """In 8 bits, with the boxes and the notice burnt in."""
    shown = pixels
    if pixels.ndim == 2:
        shown = to_8bit(resize(pixels, shape_within(pixels.shape, min(longest_px, max(pixels.shape)))))
    if boxes:
        shown, (width, height) = cv2.cvtColor(shown, cv2.COLOR_GRAY2RGB), shown.shape[::-1]
        for x0, y0, x1, y1 in boxes:
            corners = (int(x0 * width), int(y0 * height)), (int(x1 * width), int(y1 * height))
            cv2.rectangle(shown, *corners, (255, 184, 51), 2)
    return stamped(shown, notice) if notice else shown


def film_item(pixels: Pixels, longest_px: int = DISPLAY_PX, boxes: Sequence[Box] = (), notice: str = "") -> MediaItem:
    """Re-encoded, so that nothing of the original file reaches the browser. `notice` is burnt into the pixels."""
    return MediaItem(lambda: encode_png(displayed(pixels, longest_px, boxes, notice), notice))


def outlines(mask: Mask) -> list[list[list[float]]]:
    found, _ = cv2.findContours((mask > 0.5).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return [
        np.round((cv2.approxPolyDP(outline, 0.9, True)[:, 0] + 0.5) / mask.shape[::-1], 4).tolist()
        for outline in found
    ]


def sign_layers(signs: Sequence[Sign], only_on: str = "original") -> list[Layer]:
    """Signs with one label share a layer."""
    layers = []
    for number, label in enumerate(dict.fromkeys(sign.label for sign in signs)):
        alike = [sign for sign in signs if sign.label == label]
        curves = [curve for sign in alike for curve in (*sign.curves, *((*ring, ring[0]) for ring in sign.outlines))]
        lines = [line for sign in alike for line in sign.lines]
        layers.append(
            Layer(label, SIGN_COLOURS[number % len(SIGN_COLOURS)], lines=lines, curves=curves, only_on=only_on)
        )
    return layers


def layers_of(overlays: Sequence[Overlay]) -> list[Layer]:
    """A finding's box and its outline share a colour."""
    signs = [layer for each in overlays for layer in sign_layers(each.signs, "edited" if each.of_edit else "original")]
    overlays = [overlay for overlay in overlays if overlay.boxes or overlay.masks or overlay.lines]
    subjects = list(dict.fromkeys(overlay.label.removesuffix(" outline") for overlay in overlays))
    return [
        Layer(
            label=f"{overlay.label}?" if overlay.uncertain else overlay.label,
            colour=COLOURS[subjects.index(overlay.label.removesuffix(" outline")) % len(COLOURS)],
            boxes=[box.as_list() for box in overlay.boxes],
            outlines=[outline for mask in overlay.masks for outline in outlines(mask)],
            lines=overlay.lines,
            dashed=overlay.uncertain,
            only_on="edited" if overlay.of_edit else "original",
        )
        for overlay in overlays
    ] + signs
