"""Redraws a lung base that disease has hidden, guided by the best-matching normal film.

Only the donor's fine detail and the shape of its diaphragm are borrowed, once registered to this patient's chest
wall, heart and spine. The filler supplies the densities, so no seam forms.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from tools.counterfactual.editors.base import basal_sides, with_bases
from tools.counterfactual.editors.canvas import Canvas, Painter
from tools.counterfactual.editors.fill import near_lungs
from tools.counterfactual.editors.layering import layered
from tools.errors import InputError
from tools.film.filters import blur, blur_within, depth_px, smoothstep, standardise
from tools.film.geometry import SIDES, WHOLE_FILM, Box, Mask, Pixels, uncrop
from tools.models.edit import Edit, EditRequest
from tools.models.manager import Models
from tools.models.networks.filler import FILL_PX
from tools.vision.study import Study

BASE_HEIGHT = 0.3  # of the lungs' frame, above the costophrenic angle
JOIN_PX = 22  # the height over which the patient's detail gives way to the donor's
FADE_HEIGHT = 0.18  # of the lungs' frame; any less leaves a step where the lung above is hazy
SPINE_PX = 14  # either side of the midline, which is never redrawn
RIM = 0.025  # of the chest's width: how far beyond the lungs and heart the edit fades out
CLEANEST_SHARE = 0.7  # of the donors, kept by each of the two tests for blemishes


@dataclass(frozen=True, eq=False)
class Side:
    """One side of a chest in its frame, with the chest wall on the image's left."""

    pixels: Pixels
    lung: Mask
    heart: Mask

    @classmethod
    def of(cls, canvas: Canvas, index: int) -> "Side":
        return cls(
            *(
                np.ascontiguousarray(layer[:, :: 1 - 2 * index])
                for layer in (canvas.chest, canvas.lungs[index], canvas.heart)
            )
        )

    @cached_property
    def heights(self) -> list[float]:
        """Of the apex, the dome and the angle."""
        lung = Box.around(self.lung) or WHOLE_FILM
        lowest = np.flatnonzero(self.lung[:, int(FILL_PX * (lung.x0 + self.heart_border) / 2)] > 0.5).max(initial=0)
        dome = float(np.clip(lowest / FILL_PX, lung.y1 - 0.22 * lung.height, lung.y1 - 0.07 * lung.height))
        return [0, lung.y0, dome, lung.y1, 1]

    @cached_property
    def heart_border(self) -> float:
        return min((Box.around(self.heart) or WHOLE_FILM).x0, 0.45)

    def across(self, wall: float) -> list[float]:
        """The landmarks of one row: the chest wall, the heart's border and the spine."""
        return [wall - 1, wall, max(self.heart_border, wall + 0.3 * (0.5 - wall)), 0.5, 1]

    @cached_property
    def wall(self) -> Pixels:
        """Where the chest wall is in each row. It is carried straight on above the shoulder and below the angle."""
        inside = self.lung > 0.5
        rows = np.flatnonzero(inside.any(1))
        if len(rows) < FILL_PX / 8:
            return np.full(FILL_PX, 0.05, np.float32)
        rows = rows[len(rows) // 12 : -len(rows) // 12]
        edge = np.interp(np.arange(FILL_PX), rows, inside[rows].argmax(1)) / FILL_PX
        return np.clip(gaussian_filter1d(edge, 5), 0.01, 0.36).astype(np.float32)

    def registered_to(self, patient: "Side") -> "Side":
        """Row by row, so that the patient keeps the curve of their own chest."""
        axis = (np.arange(FILL_PX) + 0.5) / FILL_PX
        y = np.interp(axis, patient.heights, self.heights)
        x = [
            np.interp(axis, patient.across(theirs), self.across(own))
            for theirs, own in zip(patient.wall, np.interp(y, axis, self.wall), strict=True)
        ]
        columns, rows = ((grid * FILL_PX - 0.5).astype(np.float32) for grid in np.broadcast_arrays(x, y[:, None]))
        layers = (self.pixels, self.lung, self.heart)
        return Side(
            *(cv2.remap(layer, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE) for layer in layers)
        )

    @property
    def crispness(self) -> float:
        """The strength of the detail in the clearer parts of the chest."""
        detail = np.abs(blur(self.pixels, 0.8) - blur(self.pixels, 4))
        return 1e-5 + float(np.percentile(detail[FILL_PX // 6 : -FILL_PX // 6, FILL_PX // 12 : -FILL_PX // 12], 75))

    def without_gas_outside(self) -> "Side":
        """With the stomach's bubble and the air beside the chest filled in."""
        outside = -depth_px(np.maximum(self.lung, self.heart))
        tissue = blur_within(self.pixels, (outside > 2) & (outside < 6), 6)
        filled = self.pixels + smoothstep((outside - 2) / 3) * np.clip(tissue - self.pixels, 0, None)
        return Side(filled, self.lung, self.heart)

    def gaps_low_down(self) -> float:
        """Dark slivers, as under a breast or the heart, which look like holes in another patient."""
        levels = standardise(self.pixels)
        gaps = cv2.morphologyEx(levels, cv2.MORPH_BLACKHAT, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (15, 15)))
        return float(np.percentile(blur(gaps, 1)[int(0.7 * FILL_PX) :, : FILL_PX // 2], 99.5))

    def band_low_down(self) -> float:
        """A breast's lower edge, which cuts the angle off as a dark triangle."""
        levels, depth = standardise(self.pixels), np.arange(FILL_PX) / FILL_PX - self.wall[:, None]
        strip = (depth_px(self.lung) > 0) & (depth < 0.1)
        rows = np.flatnonzero(strip.sum(1) > 2)
        profile = gaussian_filter1d([levels[row, strip[row]].mean() for row in rows[len(rows) // 2 :]] or [0.0], 1.5)
        return float((np.maximum.accumulate(profile) - profile).max())


class BaseGraft:
    name = "base graft, with what was hidden borrowed from another patient's normal film"

    def __init__(self) -> None:
        self._painter = Painter()
        self._donors: dict[tuple[str, ...], list[list[Side]]] = {}

    def edit(self, study: Study, request: EditRequest) -> Edit:
        if request.mask is not None:
            return self._within_mask(study, request)
        seen = study.bundled_anatomy()
        sides = basal_sides(seen, request.boxes)
        whole = np.ones(seen.heart.shape, bool)
        healed = with_bases(seen, request.boxes, whole)
        tops, region = {}, request.region(whole.shape) & near_lungs(healed, seen)
        fade, heights = np.ones(whole.shape, np.float32), np.linspace(0, 1, len(whole), dtype=np.float32)[:, None]
        for side in sides:
            old, new = (Box.around(anatomy.lung(side)) or WHOLE_FILM for anatomy in (seen, healed))
            own_boxes = [
                part.y0 for box in request.boxes for part in seen.split_by_side(box) if seen.side_of(part) == side
            ]
            tops[side] = max(
                old.y0,
                min(old.y1 - 0.25 * healed.frame.height, new.y1 - BASE_HEIGHT * healed.frame.height, *own_boxes)
                - request.margin / 2,
            )
            spine = healed.frame.centre[0] + (-1 if side == "right" else 1) * SPINE_PX / FILL_PX * healed.frame.width
            top = tops[side] - FADE_HEIGHT * healed.frame.height
            below = (Box(0, top, spine, 1) if side == "right" else Box(spine, top, 1, 1)).mask(whole.shape)
            region |= below
            fade = np.where(below.any(0), smoothstep((heights - top) / (tops[side] - top)), fade)
        region &= depth_px(healed.lungs | healed.heart) > -0.1 * healed.frame.width * healed.heart.shape[1]
        canvas = Canvas.of(study.film, healed, region)
        canvas.guide_by_other_side()
        for side, top in tops.items():
            index = SIDES.index(side)
            _borrow(
                canvas,
                index,
                (top - canvas.frame.y0) / canvas.frame.height,
                self._sides(study.models)[index],
                request.seed,
            )
        painted, weight = self._painter.paint(canvas)
        # The chest wall and the abdomen stay the patient's own, without the donor's skin folds and stomach.
        chest = uncrop(np.maximum(canvas.both_lungs, canvas.heart), canvas.frame, whole.shape) > 0.5
        weight = weight * smoothstep(1.25 + depth_px(chest | seen.lungs) / (RIM * healed.frame.width * chest.shape[1]))
        redrawn = Edit.blended(study.film, painted, weight * fade, self.name).film.working
        change = layered(study.film, seen, redrawn, chest & ~healed.heart)
        return Edit.of_change(study.film, request.strength * change, self.name)

    def _within_mask(self, study: Study, request: EditRequest) -> Edit:
        """The same borrowing and layering, wherever the mask lies. This is the sham."""
        film, seen = study.film, study.bundled_anatomy()
        canvas = Canvas.of(film, seen, request.region(seen.heart.shape))
        for index, lung in enumerate(canvas.lungs):
            if (lung * canvas.hole).any():
                _borrow(canvas, index, 0.15, self._sides(study.models)[index], request.seed)
        redrawn = Edit.blended(film, *self._painter.paint(canvas), self.name).film.working
        return Edit.of_change(film, request.strength * layered(film, seen, redrawn, seen.lungs), self.name)

    def _sides(self, models: Models) -> list[list[Side]]:
        """The donors' right sides, then their left."""
        films = models.normal_films()
        if not films:
            raise InputError("That editor borrows from the normal starter films, which aren't installed.")
        if tuple(films) not in self._donors:
            studies = (Study(load(), models) for load in films.values())
            canvases = [
                Canvas.of(study.film, study.bundled_anatomy(), study.bundled_anatomy().lungs) for study in studies
            ]
            sides = ([Side.of(canvas, index).without_gas_outside() for canvas in canvases] for index in range(2))
            self._donors = {
                tuple(films): [_cleanest(_cleanest(each, Side.band_low_down), Side.gaps_low_down) for each in sides]
            }
        return self._donors[tuple(films)]


def _cleanest(sides: list[Side], blemish: Callable[[Side], float]) -> list[Side]:
    return sorted(sides, key=blemish)[: max(1, int(CLEANEST_SHARE * len(sides)))]


def _borrow(canvas: Canvas, index: int, top: float, donors: Sequence[Side], seed: int) -> None:
    """Below `top`, the guide and the outlines become the donor's. The seed picks among the best matches."""
    patient, flip = Side.of(canvas, index), 1 - 2 * index
    down = smoothstep((np.arange(FILL_PX) - top * FILL_PX) / JOIN_PX + 1)[:, None]
    share = down * smoothstep((FILL_PX / 2 - SPINE_PX - np.arange(FILL_PX)) / 6)
    join = share * (1 - down)
    ribs = (patient.pixels - blur(patient.pixels, 4)) * join * patient.lung

    def misfit(donor: Side) -> float:
        own = (donor.pixels - blur(donor.pixels, 4)) * join * patient.lung
        ribs_meet = float((own * ribs).sum() / (np.linalg.norm(own) * np.linalg.norm(ribs) + 1e-9))
        outlines = (np.abs(donor.lung - patient.lung) * (4 * join + 0.5 * share)).sum() / (
            (4 * join + 0.5 * share) * patient.lung
        ).sum()
        return (
            float(outlines)
            + 0.5 * float((np.abs(donor.heart - patient.heart) * share).sum() / (patient.heart.sum() + 1))
            - 0.3 * ribs_meet
        )

    ranked = sorted((donor.registered_to(patient) for donor in donors), key=misfit)
    donor = ranked[seed % min(5, len(ranked))]
    guide = canvas.guide[:, ::flip]
    exposure = float(patient.pixels.std() / donor.pixels.std())
    # A flat, underpenetrated film must not be given a crisp film's ribs.
    borrowed = donor.pixels * float(np.clip(1.2 * patient.crispness / donor.crispness, 0.5 * exposure, exposure))
    borrowed += blur(guide - borrowed, 24)
    guide += share * canvas.hole[:, ::flip] * (borrowed - guide)
    vessels = share * canvas.hole[:, ::flip] * donor.lung * (borrowed - blur(borrowed, 1.6))
    canvas.texture = canvas.texture + 0.45 * vessels[:, ::flip]
    for mask, theirs in ((canvas.lungs[index][:, ::flip], donor.lung), (canvas.heart[:, ::flip], donor.heart)):
        mask[:] = smoothstep(depth_px(mask) * (1 - share) + depth_px(theirs) * share + 0.5)
