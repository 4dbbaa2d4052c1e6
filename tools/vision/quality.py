"""How well a film was taken. docs/benchmarks/studies.md says how each measure and threshold was checked."""

from dataclasses import dataclass, replace
from typing import Any, Literal

import cv2
import numpy as np

from tools.film.film import Film
from tools.film.filters import blur
from tools.film.geometry import SIDES, Box, Mask, Pixels, crop, resize
from tools.findings.bundled import FINDINGS
from tools.models.anatomy import Anatomy
from tools.models.results import FilmCheck

Projection = Literal["PA", "AP"]
Inspiration = Literal["adequate", "shallow"]
Exposure = Literal["adequate", "over", "under"]
Limit = Literal["AP", "shallow", "over", "under", "cut off"]

ROTATED_FROM_DEGREES = 6  # about one training film in ten leans this far
MOST_DEGREES = 25
LEAST_SYMMETRY = 0.6  # below it one side is too unlike the other, as in a white-out, to give an axis
SHALLOW_BELOW = 0.67  # `lung_height`; chosen on the Open-i reports that are kept for choosing
# Median greys, from 0 to 1. Under 1% of training films lie beyond them.
DARKEST_LUNGS, PALEST_LUNGS = 0.13, 0.72
PALE_HEART, WHITE_HEART = 0.85, 0.96
# Of the film: a lung that comes this near the picture's edge is taken to meet it. Outlines stop shorter at the sides.
EDGE_REACH_DOWN, EDGE_REACH_ACROSS = 0.012, 0.026
CUT_FROM = 0.04  # of the chest's width: the length of lung that must lie along that edge


@dataclass(frozen=True)
class Quality:
    """What couldn't be measured is None."""

    projection: Projection | None = None
    projection_from: Literal["header", "model"] | None = None
    rotation_degrees: float | None = None  # in the film's plane, clockwise as it is seen
    inspiration: Inspiration | None = None
    lung_height: float | None = None  # over the chest's width
    exposure: Exposure | None = None
    cut_off: tuple[str, ...] = ()  # names of `Anatomy.regions`

    @property
    def rotated(self) -> bool:
        return abs(self.rotation_degrees or 0) >= ROTATED_FROM_DEGREES

    def without_sides(self) -> "Quality":
        return replace(self, cut_off=tuple(dict.fromkeys(f"one {name.partition(' ')[2]}" for name in self.cut_off)))

    def limits(self, finding: str) -> tuple[Limit, ...]:
        """What about this film makes the reading of a finding unreliable."""
        if FINDINGS[finding].of_heart:
            faults = {"AP": self.projection == "AP", "shallow": self.inspiration == "shallow"}
        else:
            faults = {"over": self.exposure == "over", "under": self.exposure == "under"}
            faults["cut off"] = bool(self.cut_off) and FINDINGS[finding].organ == "pleura"
        order: tuple[Limit, ...] = ("AP", "shallow", "over", "under", "cut off")
        return tuple(limit for limit in order if faults.get(limit))

    def as_json(self) -> dict[str, Any]:
        return {
            "projection": self.projection and self.projection.lower(),
            "projection_from": self.projection_from,
            "rotation_degrees": self.rotation_degrees,
            "rotated": self.rotated,
            "inspiration": self.inspiration,
            "exposure": self.exposure,
            "cut_off": list(self.cut_off),
        }


def assess_quality(film: Film, check: FilmCheck, anatomy: Anatomy) -> Quality:
    projection, source = _projection(film, check)
    if not (anatomy.right_lung.any() and anatomy.left_lung.any()):
        return Quality(projection, source)
    rotation, cut_off = rotation_degrees(film, anatomy), cut_regions(film, anatomy)
    height = lung_height(anatomy, film, rotation or 0)
    inspiration: Inspiration | None = "shallow" if height < SHALLOW_BELOW else "adequate"
    if cut_off and inspiration == "shallow":  # the lungs may be short only because the picture is
        inspiration = None
    return Quality(projection, source, rotation, inspiration, height, exposure_of(film, anatomy), cut_off)


def _projection(film: Film, check: FilmCheck) -> tuple[Projection | None, Literal["header", "model"] | None]:
    if film.view == "PA" or film.view == "AP":
        return film.view, "header"
    return check.projection, "model" if check.projection else None


def rotation_degrees(film: Film, anatomy: Anatomy) -> float | None:
    """The lean of the axis about which the rib cage is most nearly its own mirror image."""
    side_px, margin_px = 112, 10
    lungs = Box.around(anatomy.lungs) or anatomy.frame
    width = 1.35 * lungs.width
    frame = Box.centred(lungs.centre, width, width * film.width / film.height)
    view = crop(film.working, frame, (side_px, side_px), cv2.BORDER_REPLICATE)
    # The heart and the domes are lopsided, and the picture's own edges are square whatever the patient does.
    cage = crop(anatomy.lungs, frame, view.shape)
    ribs = (blur(view, 1) - blur(view, 5)) * np.clip(4 * blur(cage, 4), 0, 1)
    ribs *= 1 - np.clip(3 * blur(crop(anatomy.heart, frame, view.shape), 4), 0, 1)
    ribs = np.tanh(ribs / (ribs.std() * 2 + 1e-6))

    def symmetry(degrees: float) -> float:
        turn = cv2.getRotationMatrix2D((side_px / 2, side_px / 2), degrees, 1)
        upper = cv2.warpAffine(ribs, turn, (side_px, side_px))[: int(0.62 * side_px)]
        mirrored = np.ascontiguousarray(upper[:, ::-1][:, margin_px:-margin_px])
        return float(cv2.matchTemplate(upper, mirrored, cv2.TM_CCORR_NORMED).max())

    angles = np.arange(-MOST_DEGREES, MOST_DEGREES + 0.1, 0.5)
    symmetries = [symmetry(angle) for angle in angles]
    return float(angles[np.argmax(symmetries)]) if max(symmetries) >= LEAST_SYMMETRY else None


def lung_height(anatomy: Anatomy, film: Film, degrees: float = 0) -> float:
    """The lungs' mean height over the chest's width, along the patient's own axes."""
    sine, cosine = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    heights, across = [], []
    for side in SIDES:
        rows, columns = np.nonzero(anatomy.lung(side))
        y, x = rows * film.height / anatomy.heart.shape[0], columns * film.width / anatomy.heart.shape[1]
        heights.append(np.ptp(y * cosine - x * sine))
        across.append(x * cosine + y * sine)
    # One short lung is disease, not a shallow breath.
    return float(max(np.mean(heights), 0.94 * max(heights)) / max(np.ptp(np.concatenate(across)), 1))


def exposure_of(film: Film, anatomy: Anatomy) -> Exposure:
    """As the film looks. A digital film's greys follow its processing, so this says nothing of the dose."""
    pixels = resize(film.working, anatomy.heart.shape)
    lungs = np.median(pixels[anatomy.lungs])
    heart = np.median(pixels[anatomy.heart]) if anatomy.heart.any() else lungs
    if lungs < DARKEST_LUNGS:
        return "over"
    # Pale lungs alone may be disease.
    return "under" if heart > WHITE_HEART or (lungs > PALEST_LUNGS and heart > PALE_HEART) else "adequate"


def cut_regions(film: Film, anatomy: Anatomy) -> tuple[str, ...]:
    """The apices and angles where a lung runs into the edge of the picture."""
    shape = anatomy.heart.shape
    reach = [2 * round(share * max(shape)) + 1 for share in (EDGE_REACH_DOWN, EDGE_REACH_ACROSS)]
    picture = picture_area(resize(film.working, shape)).astype(np.uint8)
    inside = cv2.erode(picture, np.ones(reach, np.uint8), borderValue=0).astype(bool)
    rim = inside & ~cv2.erode(inside.astype(np.uint8), np.ones((3, 3), np.uint8)).astype(bool)
    least_px = CUT_FROM * anatomy.frame.width * shape[1]
    cut = []
    for side in SIDES:
        lung = anatomy.lung(side)
        top, bottom = np.flatnonzero(lung.any(1))[[0, -1]]
        along = (np.nonzero(lung & rim)[0] - top) / max(bottom - top, 1)
        if np.sum(along < 0.15) >= least_px:
            cut.append(f"{side} apex")
        if np.sum(along > 0.7) >= least_px:
            cut.append(f"{side} costophrenic angle")
    return tuple(cut)


def picture_area(pixels: Pixels) -> Mask:
    """All but the flat bands of padding or collimation around the picture."""
    area = np.zeros(pixels.shape, bool)
    rows, columns = (np.flatnonzero(np.ptp(np.percentile(pixels, (4, 96), axis), axis=0) > 0.03) for axis in (1, 0))
    if rows.size and columns.size:
        area[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] = True
    return area
