"""Adds a simulated finding to a film, and knows exactly where it put it."""

import cv2
import numpy as np

from tools.errors import InputError
from tools.film.filters import blur, depth_px, smoothstep
from tools.film.geometry import SIDES, WHOLE_FILM, Box, Mask, PatientSide, Pixels, resize, shape_within
from tools.findings.vocabulary import name_of
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest, with_change
from tools.vision import opacity
from tools.vision.study import Study

CANVAS_PX = 1024
USUAL_SIZE = {"nodule": 0.06, "mass": 0.16, "consolidation": 0.3, "pneumonia": 0.3}  # of the chest's width
VISIBLE_SHARE = 0.2  # of the strongest change; the finding's box encloses all that changed by more


def place_for(anatomy: Anatomy, finding: str, side: PatientSide | None, zone: str | None, seed: int = 0) -> Box:
    """A box that suits the finding, in the side and zone given, and otherwise at random."""
    rng = np.random.default_rng(seed)
    side = side or SIDES[rng.integers(2)]
    lung = Box.around(anatomy.lung(side))
    if lung is None:
        raise InputError(f"The {side} lung can't be outlined on this film, so nothing can be added to it.")
    if finding == "effusion":
        return Box(lung.x0, lung.y1 - lung.height * rng.uniform(0.35, 0.5), lung.x1, lung.y1)
    if finding not in USUAL_SIZE:
        return Box(lung.x0, lung.y0, lung.x1, lung.y0 + lung.height * rng.uniform(0.5, 0.7))
    height, width = anatomy.heart.shape
    size_px = USUAL_SIZE[finding] * anatomy.frame.width * width * rng.uniform(0.85, 1.15)
    depth = depth_px(anatomy.lung(side)) * (anatomy.regions[f"{side} {zone} zone"] if zone else 1)
    rows, columns = np.nonzero(depth >= min(0.75 * size_px, 0.85 * depth.max()))
    pick = rng.integers(len(rows))
    return Box.centred((columns[pick] / width, rows[pick] / height), size_px / width, size_px / height).clipped()


class Simulator:
    name = "simulator"

    def edit(self, study: Study, request: EditRequest) -> Edit:
        film, anatomy, finding = study.film, study.bundled_anatomy(), request.finding or ""
        box = request.boxes[0] if request.boxes else place_for(anatomy, finding, None, None, request.seed)
        if not (anatomy.lungs & box.mask(anatomy.lungs.shape)).any():
            raise InputError(f"That box lies outside the lungs. Draw it where the {name_of(finding)} should be.")
        pixels = resize(film.pixels, shape_within(film.shape, min(CANVAS_PX, max(film.shape))))
        side: PatientSide = "right" if box.centre[0] < anatomy.midline else "left"
        lung = resize(anatomy.lung(side), pixels.shape) > 0.5
        tissue = float(
            np.percentile(film.working[anatomy.heart], 60) if anatomy.heart.any() else np.percentile(pixels, 85)
        )
        rng, strength = np.random.default_rng(request.seed), request.strength
        if finding == "effusion":
            top = box.y0 + 0.45 * box.height * (1 - strength)
            edited = opacity.opacify(pixels, opacity.fluid(lung, side, top) * min(1, 3 * strength), lung)
        elif finding == "pneumothorax":
            edited = _with_pneumothorax(pixels, lung, side, box, strength)
        elif finding in ("nodule", "mass"):
            density = strength * (0.6 if finding == "nodule" else 0.85)
            edited = opacity.add_density(pixels, opacity.ball(pixels.shape, box, rng) * density, tissue)
        else:
            within_lung = smoothstep(depth_px(lung) / (0.012 * pixels.shape[1]) + 0.7)
            shadow = blur(opacity.patch(pixels.shape, box, rng), 0.035 * box.width * pixels.shape[1])
            edited = opacity.add_density(pixels, shadow * within_lung * 0.9 * strength, tissue)
        change = edited - pixels
        size = blur(np.abs(change), 1.5)
        seen = Box.around(size > max(VISIBLE_SHARE * float(np.percentile(size[size >= 0.1 * size.max()], 90)), 1e-3))
        return Edit.blended(film, with_change(film, change), smoothstep((size - 2e-4) / 2e-3), self.name, seen)


def _with_pneumothorax(pixels: Pixels, lung: Mask, side: PatientSide, box: Box, strength: float) -> Pixels:
    """The lung falls away from the apex and the chest wall, leaving a pleural line with no markings beyond it."""
    bounds = Box.around(lung) or WHOLE_FILM
    height, width = lung.shape
    unit_px = bounds.height * height / 100
    rows, columns = np.indices(lung.shape, np.float32)
    root_x, root_y = (bounds.x1 if side == "right" else bounds.x0) * width, bounds.centre[1] * height
    shrink = 0.38 * strength * smoothstep((box.y1 * height - rows) / (0.6 * box.height * height))
    source = (root_x + (columns - root_x) * (1 + shrink), root_y + (rows - root_y) * (1 + shrink))
    # With its inner side closed over, the lung's outline moves only where it meets the chest wall.
    closed = np.maximum.accumulate(lung[:, :: 1 if side == "right" else -1], axis=1)[
        :, :: 1 if side == "right" else -1
    ]
    edge_px = blur(depth_px(cv2.remap(blur(closed, 2 * unit_px), *source, cv2.INTER_LINEAR)), unit_px)
    inside = smoothstep(depth_px(lung) / (2.5 * unit_px) + 0.3) * smoothstep(shrink / 0.04)
    air = smoothstep(-edge_px / (0.5 * unit_px)) * inside
    line = np.exp(-np.square(edge_px / (0.3 * unit_px))) * inside
    # Ribs are broad and survive a median; vessels don't.
    window = 2 * int(1.3 * unit_px) + 1
    bare = blur(
        cv2.medianBlur((pixels * 255).astype(np.uint8), window).astype(np.float32) / 255 + 0.5 / 255, 0.2 * unit_px
    )
    grain = pixels - blur(pixels, 0.7)
    spread = min(float(pixels[lung].std()), 0.5 * float(pixels[lung].mean()))
    return pixels + air * (bare + grain - pixels - 0.8 * spread) + 0.7 * spread * line
