"""Finds the chest film in a picture of more than the film."""

from collections.abc import Iterator
from dataclasses import replace

from tools.film.film import Film
from tools.film.geometry import Box
from tools.film.lettering import read_lines
from tools.film.limits import MIN_SIDE_PX
from tools.film.notices import notice_in
from tools.film.regions import chest_matches, film_around, shaded_regions
from tools.models.manager import Models
from tools.models.results import FilmCheck

FILLS_THE_PICTURE = 0.66  # of its area. Films' own margins leave more than this, and the models know those
MOST_PLACES = 2  # each further try is another chance for something else to pass as a chest
SMALL_CHEST = 0.25  # of the picture's area. On NIH's training films, it takes 0.3 or more
SURE_LIKENESS = 0.6  # a weaker match doesn't cut into a picture that passes as a film already
WIDEST_MARGINS = (0.25, 0.25, 0.25, 0.55)  # left, top, right and bottom, as fractions of the chest
USUAL_MARGINS = (0.12, 0.1, 0.12, 0.2)


def find_chest(picture: Film, models: Models) -> Film:
    """The film cut from the picture; or the picture itself, if it is all film or shows no chest."""

    def check(film: Film) -> FilmCheck:
        return models.serve("check", lambda model: model.check(film))

    if picture.view == "lateral":
        return picture
    whole = check(picture)
    if whole.kind == "blank":
        return picture
    for frame, accepted in _frames(picture, whole):
        if min(frame.width * picture.width, frame.height * picture.height) <= 2 * MIN_SIDE_PX:
            continue
        verdict = check(film := picture.cut(frame))
        if verdict.upright or verdict.kind in accepted:
            return film if film.notice else replace(film, notice=_notice_on(picture))
    return picture


def _notice_on(picture: Film) -> str:
    """In a slide or a screenshot, a stamp can be anywhere."""
    return notice_in(line.text for line in read_lines(picture.pixels, closely=False))


def _frames(picture: Film, whole: FilmCheck) -> Iterator[tuple[Box, tuple[str, ...]]]:
    """Each place to try, with the kinds of film that may be found there besides an upright frontal one."""
    pixels = picture.working
    for match in chest_matches(pixels)[: MOST_PLACES if whole.kind == "other" else 1]:
        if whole.kind != "other" and match.likeness < SURE_LIKENESS:
            continue
        edges = film_around(pixels, match.chest)
        if edges.area < FILLS_THE_PICTURE:
            yield _within(edges, match.chest, WIDEST_MARGINS), ()
        if whole.kind == "other" or match.chest.area < SMALL_CHEST:  # the film's edges may be lost in clutter
            yield _within(edges, match.chest, USUAL_MARGINS), ()
    if not whole.upright:  # the match knows nothing of laterals, negatives and films on their side
        for region in shaded_regions(pixels)[:1]:
            if region.area < FILLS_THE_PICTURE:
                yield region, ("frontal", "lateral")


def _within(edges: Box, chest: Box, margins: tuple[float, float, float, float]) -> Box:
    left, top, right, bottom = margins
    return Box(
        max(edges.x0, chest.x0 - left * chest.width),
        max(edges.y0, chest.y0 - top * chest.height),
        min(edges.x1, chest.x1 + right * chest.width),
        min(edges.y1, chest.y1 + bottom * chest.height),
    )
