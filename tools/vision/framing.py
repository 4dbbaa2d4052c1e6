"""Finds the chest film in a picture of more than the film."""

from tools.film.film import Film
from tools.film.limits import MIN_SIDE_PX
from tools.film.regions import shaded_regions
from tools.models.manager import Models
from tools.models.results import FilmCheck


def find_chest(picture: Film, models: Models) -> Film:
    """The film cut from the picture; or the picture itself, if it is all film or shows no chest."""

    def check(film: Film) -> FilmCheck:
        return models.serve("check", lambda model: model.check(film))

    if check(picture).kind != "other":
        return picture
    for frame in shaded_regions(picture.pixels)[:3]:
        large_enough = min(frame.width * picture.width, frame.height * picture.height) > MIN_SIDE_PX + 1
        if large_enough and check(film := picture.cut(frame)).kind == "frontal":
            return film
    return picture
