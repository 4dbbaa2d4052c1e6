"""Adds a simulated finding to a film, and knows exactly where it put it."""

import numpy as np

from tools.counterfactual.shadows import lung, pleura
from tools.counterfactual.shadows.hemithorax import Hemithorax
from tools.errors import InputError
from tools.film.filters import blur, depth_px
from tools.film.geometry import SIDES, Box, PatientSide, Pixels, resize, shape_within
from tools.findings.vocabulary import FINDINGS, name_of
from tools.models.anatomy import Anatomy
from tools.models.edit import Abilities, Edit, EditRequest
from tools.models.study_protocol import StudiedFilm

CANVAS_PX = 1024
WIDEST_GAP = 11  # hundredths of the chest's width, or about 3 cm, between lung and wall at full strength
VISIBLE_SHARE = 0.2  # of the strongest change; the finding's box encloses all that changed by more


def place_for(anatomy: Anatomy, finding: str, side: PatientSide | None, zone: str | None, seed: int = 0) -> Box:
    """A box that suits the finding, in the side and zone given, and otherwise at random."""
    rng = np.random.default_rng(seed)
    side = side or SIDES[rng.integers(2)]
    lung = Box.around(anatomy.lung(side))
    if lung is None:
        raise InputError(f"The {side} lung can't be outlined on this film, so nothing can be added to it.")
    if FINDINGS[finding].free_fluid:
        return Box(lung.x0, lung.y1 - lung.height * rng.uniform(0.35, 0.5), lung.x1, lung.y1)
    usual_width = FINDINGS[finding].usual_width
    if usual_width is None:
        return Box(lung.x0, lung.y0, lung.x1, lung.y0 + lung.height * rng.uniform(0.5, 0.7))
    height, width = anatomy.heart.shape
    size_px = usual_width * anatomy.frame.width * width * rng.uniform(0.85, 1.15)
    depth = depth_px(anatomy.lung(side)) * (anatomy.regions[f"{side} {zone} zone"] if zone else 1)
    rows, columns = np.nonzero(depth >= min(0.75 * size_px, 0.85 * depth.max()))
    pick = rng.integers(len(rows))
    return Box.centred((columns[pick] / width, rows[pick] / height), size_px / width, size_px / height).clipped()


class Simulator:
    name = "simulator"
    abilities = Abilities(adds=lambda finding: bool(finding.usual_width) or finding.free_fluid or finding.pleural_air)

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        film, anatomy, finding = study.film, study.bundled_anatomy(), request.finding or ""
        box = request.boxes[0] if request.boxes else place_for(anatomy, finding, None, None, request.seed)
        side: PatientSide = "right" if box.centre[0] < anatomy.midline else "left"
        if not (anatomy.lung(side) & box.mask(anatomy.lungs.shape)).any():
            raise InputError(f"That box lies outside the lungs. Draw it where the {name_of(finding)} should be.")
        pixels = resize(film.pixels, shape_within(film.shape, min(CANVAS_PX, max(film.shape))))
        chest = Hemithorax.of(pixels, anatomy, side)
        drawn = _drawn(chest, finding, chest.turned_box(box), request.strength, np.random.default_rng(request.seed))
        # The faintest grades fade in, as even the smallest effusion is opaque.
        change = (chest.turned(drawn) - pixels) * min(1, 5 * request.strength)
        size = blur(np.abs(change), 0.5 * chest.unit_px)
        seen = Box.around(size > max(VISIBLE_SHARE * float(np.percentile(size[size >= 0.1 * size.max()], 90)), 1e-3))
        return Edit.of_change(film, resize(change, film.shape), self.name, seen)


def _drawn(chest: Hemithorax, finding: str, box: Box, strength: float, rng: np.random.Generator) -> Pixels:
    """A weaker finding is smaller or less dense, whichever a real one would be."""
    top_px, bottom_px = box.y0 * len(chest.pixels), box.y1 * len(chest.pixels)
    match FINDINGS[finding].shadow:
        case "fluid":
            # The box takes in the meniscus, which climbs above the fluid's level.
            fullest_px = min(top_px + 10 * chest.unit_px, chest.dome_px - 3 * chest.unit_px)
            level_px = float(np.interp(strength, (0, 1), (chest.dome_px + 8 * chest.unit_px, fullest_px)))
            return chest.filled(pleura.fluid(chest, level_px, rng))
        case "air":
            lowest_px = max(bottom_px, chest.bounds_px.y0 + 0.4 * chest.bounds_px.height) + 8 * chest.unit_px
            return pleura.with_pneumothorax(chest, WIDEST_GAP * strength, lowest_px, rng)
        case "lump":
            # A larger ball is thicker too.
            size = box.width * chest.pixels.shape[1] / chest.unit_px
            return lung.with_lump(chest, box, strength * min(0.36 + size / 50, 0.8), rng)
        case _:
            smaller = box.grown(-0.2 * (1 - strength) * box.width, -0.2 * (1 - strength) * box.height)
            return chest.filled(lung.airspace(chest, smaller, rng) * (0.6 + 0.4 * strength))
