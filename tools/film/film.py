"""A film, however it was stored."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from tools.errors import InputError
from tools.film.geometry import WHOLE_FILM, Box, Mask, Pixels, resize, shape_within, uncrop
from tools.film.limits import MIN_SIDE_PX

View = Literal["PA", "AP", "lateral"]
# How an image differs from the standard one: the detector's own counts, or a half of a dual-energy exposure.
Processing = Literal["raw", "bone", "soft tissue"]
_REFUSALS: dict[Processing | None, str] = {
    "raw": "This is a raw image, which the scanner hasn't yet processed for viewing, so no findings are given. "
    "Open the study's standard image.",
    "bone": "This is a dual-energy bone image, from which the lungs have been subtracted, so no findings are given. "
    "Open the study's standard image.",
}
WORKING_PX = 512  # no bundled model looks at more


@dataclass(frozen=True, eq=False)
class Film:
    """Float pixels from 0 to 1, bone bright, at full resolution. It has no field for a patient's identity."""

    pixels: Pixels
    spacing_mm: tuple[float, float] | None = None  # between rows, between columns
    view: View | None = None
    spacing_in_patient: bool = False  # calibrated to the patient; otherwise it is the detector's, and magnified
    picture: "Film | None" = None  # the slide, screenshot or photograph that this film was cut from
    frame: Box = WHOLE_FILM  # where it lies in that picture
    notice: str = ""  # one of tools.film.notices, if its file says that it isn't a real film
    processing: Processing | None = None
    child: bool | None = None  # by its header's age; None where that isn't given
    declares_text: bool = False  # its header says that the pixels name the patient
    has_overlay: bool = False  # its file has an overlay plane, which isn't in the pixels

    def __post_init__(self) -> None:
        if self.pixels.ndim != 2 or self.pixels.dtype != np.float32:
            raise ValueError("A film's pixels are a 2-D float32 array.")
        self.pixels.flags.writeable = False  # results are cached by film

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    @property
    def refusal(self) -> str:
        """Why it gets no findings, whatever it looks like. Empty for most films."""
        return _REFUSALS.get(self.processing, "")

    @property
    def cautions(self) -> tuple[str, ...]:
        """What its file says that whoever reads the findings must know."""
        said = {
            f"{self.notice}. What is found on it says nothing about a patient.": bool(self.notice),
            "This is a soft-tissue image, with the bones subtracted. The models were made for standard films, so "
            "check the findings on that one.": self.processing == "soft tissue",
            "The file has an overlay, which isn't shown. It may hold a side marker or a note.": self.has_overlay,
        }
        return tuple(words for words, applies in said.items() if applies)

    @cached_property
    def working(self) -> Pixels:
        """The film at the size that masks and maps have."""
        return resize(self.pixels, shape_within(self.shape, WORKING_PX))

    def with_pixels(self, pixels: Pixels) -> "Film":
        return replace(self, pixels=np.ascontiguousarray(pixels, np.float32))

    def corrected(self, quarter_turns: int = 0, invert: bool = False, mirror: bool = False) -> "Film":
        """Turned anticlockwise, with black and white swapped, and then flipped from left to right."""
        pixels = np.rot90(1 - self.pixels if invert else self.pixels, quarter_turns)
        spacing = self.spacing_mm[::-1] if self.spacing_mm and quarter_turns % 2 else self.spacing_mm
        frame = self.frame
        for _ in range(quarter_turns % 4):
            frame = Box(frame.y0, 1 - frame.x1, frame.y1, 1 - frame.x0)
        if mirror:
            pixels, frame = pixels[:, ::-1], Box(1 - frame.x1, frame.y0, 1 - frame.x0, frame.y1)
        picture = self.picture and self.picture.corrected(quarter_turns, invert, mirror)
        return replace(self, pixels=np.ascontiguousarray(pixels), spacing_mm=spacing, picture=picture, frame=frame)

    @property
    def given(self) -> "Film":
        """The image that the user gave. Geometry that comes in or goes out refers to it."""
        return self.picture or self

    def cut(self, frame: Box) -> "Film":
        """The part of the given image inside `frame`, to whole pixels."""
        given = self.given
        x0, y0, x1, y1 = (round(edge) for edge in np.multiply(list(frame.clipped()), given.shape[::-1] * 2))
        if (y1 - y0, x1 - x0) == given.shape:
            return given if given.notice == self.notice else replace(given, notice=self.notice)
        if min(x1 - x0, y1 - y0) < MIN_SIDE_PX:
            raise InputError("That part of the picture is too small to read. Draw the box around the whole chest.")
        exact = Box(x0 / given.width, y0 / given.height, x1 / given.width, y1 / given.height)
        return replace(self, pixels=given.pixels[y0:y1, x0:x1].copy(), picture=given, frame=exact)

    def box_on_given(self, box: Box) -> Box:
        return box.out_of(self.frame) if self.picture else box

    def mask_on_given(self, mask: Mask) -> Mask:
        """A mask or map of this film, as floats at the given image's size."""
        return uncrop(mask, self.frame, self.given.shape) if self.picture else resize(mask, self.shape)

    def pixels_on_given(self) -> Pixels:
        """The given image with this film's pixels, which may have been edited, in their place."""
        if self.picture is None:
            return self.pixels
        top, left = round(self.frame.y0 * self.picture.height), round(self.frame.x0 * self.picture.width)
        pixels = self.picture.pixels.copy()
        pixels[top : top + self.height, left : left + self.width] = self.pixels
        return pixels

    def box_from_given(self, box: Box) -> Box:
        if self.picture is None:
            return box
        if not box.overlap(self.frame):
            raise InputError(f"The box {box.as_list()} lies outside the film, which is at {self.frame.as_list()}.")
        return box.into(self.frame).clipped()
