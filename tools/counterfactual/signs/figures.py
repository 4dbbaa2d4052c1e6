"""The pictures that answer a "why"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tools.counterfactual.signs.other_side import both_sides
from tools.counterfactual.signs.picture import captioned, side_by_side, with_signs
from tools.film.film import Film
from tools.film.geometry import Box, Pixels, crop, shape_within
from tools.findings.signs import Sign
from tools.findings.vocabulary import name_of
from tools.vision.priors.change import compare_with_prior
from tools.vision.study import Study

CHEST_PX = 640
Prepare = Callable[[Film], Film]  # applied to each film before it is drawn, such as to blank a name for a download


@dataclass(frozen=True, eq=False)
class Figure:
    caption: str
    draw: Callable[[Prepare], Pixels]  # 8-bit RGB
    notice: str = ""  # to be burnt into its pixels


def sign_figure(study: Study, signs: Sequence[Sign], box: Box | None) -> Figure:
    """The place beside the other side's. Without one place on one side, it is the whole chest."""
    if box and study.sides_known and (sides := both_sides(study, box, signs)):

        def draw(prepare: Prepare) -> Pixels:
            return replace(sides, film=prepare(study.film)).picture

        return Figure(
            "The place, enlarged, and the same place on the other side in a mirror.", draw, study.film.notice
        )
    caption = "The chest, with what I measured." if signs else "The chest. I have nothing to mark on it."
    return Figure(caption, lambda prepare: _chest(study, prepare(study.film).pixels, signs), study.film.notice)


def prior_figure(study: Study, finding: str) -> Figure | None:
    """The film beside its prior, laid in the same position. None unless the finding is new since that prior."""
    if study.prior is None or not study.prior.readable:
        return None
    comparison, prior = compare_with_prior(study), study.prior.film
    change = comparison.changes.get(finding)
    if change is None or change.change != "new" or set(comparison.warnings) - {"unexplained change"}:
        return None

    def draw(prepare: Prepare) -> Pixels:
        then = replace(comparison.registration, prior=prepare(prior)).aligned(2 * CHEST_PX)
        views = (_chest(study, pixels, ()) for pixels in (prepare(study.film).pixels, then))
        return side_by_side(*map(captioned, views, ("Now", "Prior, warped to fit")))

    caption = f"This film, and the prior, on which I find no {name_of(finding)}."
    return Figure(caption, draw, study.film.notice or prior.notice)


def _chest(study: Study, pixels: Pixels, signs: Sequence[Sign]) -> Pixels:
    film, frame = study.film, study.bundled_anatomy().frame.grown(0.02, 0.02).clipped()
    view = crop(
        pixels, frame, shape_within((round(frame.height * film.height), round(frame.width * film.width)), CHEST_PX)
    )
    low, high = np.percentile(view, (0.5, 99.5))
    return with_signs((view - low) / max(high - low, 1e-3), frame, signs)
