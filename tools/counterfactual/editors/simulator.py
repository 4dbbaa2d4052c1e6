"""Adds a simulated finding to a film, and knows exactly where it put it."""

from dataclasses import replace

import numpy as np

from tools.counterfactual.additions.catalogue import ADDITIONS, Addition
from tools.counterfactual.additions.drawing import Canvas
from tools.errors import InputError
from tools.film.filters import depth_px
from tools.film.geometry import SIDES, WHOLE_FILM, Box, PatientSide, resize, shape_within
from tools.findings.vocabulary import finding_of, name_of
from tools.models.anatomy import Anatomy
from tools.models.edit import Abilities, Edit, EditRequest
from tools.models.study_protocol import StudiedFilm

CANVAS_PX = 1024


def place_for(anatomy: Anatomy, finding: str, side: PatientSide | None, zone: str | None, seed: int = 0) -> Box:
    """A box that suits the finding, in the side and zone given, and otherwise at random."""
    rng = np.random.default_rng(seed)
    side = side or SIDES[rng.integers(2)]
    lung = Box.around(anatomy.lung(side))
    if lung is None:
        raise InputError(f"The {side} lung can't be outlined on this film, so nothing can be added to it.")
    if finding_of(finding).free_fluid:
        return Box(lung.x0, lung.y1 - lung.height * rng.uniform(0.35, 0.5), lung.x1, lung.y1)
    usual_width = finding_of(finding).usual_width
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
    abilities = Abilities(adds=lambda finding: finding.id in ADDITIONS)

    def edit(self, study: StudiedFilm, request: EditRequest) -> Edit:
        film, anatomy = study.film, study.bundled_anatomy()
        addition = ADDITIONS.get(request.kind or request.finding or "")
        if addition is None:
            raise InputError(f"The simulator can't draw {name_of(request.kind or request.finding or 'that')}.")
        side, box = _place(anatomy, addition, request)
        pixels = resize(film.pixels, shape_within(film.shape, min(CANVAS_PX, max(film.shape))))
        drawn = addition.draw(
            Canvas(pixels, anatomy, side, box, request.strength, np.random.default_rng(request.seed))
        )
        # The faintest grades fade in, as even the smallest effusion is opaque.
        change = (drawn.pixels - pixels) * min(1, 5 * request.strength)
        edit = Edit.of_change(film, resize(change, film.shape), self.name, Box.around(drawn.extent))
        return replace(edit, extent=resize(drawn.extent, film.shape) > 0.5, signs=drawn.signs)


def _place(anatomy: Anatomy, addition: Addition, request: EditRequest) -> tuple[PatientSide, Box]:
    """The side and the box. What has no side is drawn from the right lung, and needs both."""
    if not addition.sides:
        if not (anatomy.right_lung.any() and anatomy.left_lung.any()):
            raise InputError(f"Both lungs must be outlined to place the {addition.name}, and here they can't be.")
        return "right", WHOLE_FILM
    only = addition.sides[0] if len(addition.sides) == 1 else None
    boxes = request.boxes or (place_for(anatomy, addition.finding or "", request.side or only, None, request.seed),)
    side: PatientSide = "right" if boxes[0].centre[0] < anatomy.midline else "left"
    if side not in addition.sides:
        raise InputError(f"I can draw {addition.name} only on the {only}.")
    if not (anatomy.lung(side) & boxes[0].mask(anatomy.lungs.shape)).any():
        raise InputError(f"That box lies outside the lungs. Draw it where the {addition.name} should be.")
    return side, boxes[0]
