"""A case in the viewer of the Teach tab and of assigned work."""

import weakref
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tools.cases.case import FILM_FIELDS, Case, FilmRole
from tools.cases.key import KeyBox, Sighting
from tools.cases.library import CaseLibrary
from tools.errors import InputError
from tools.film.film import Film
from tools.findings.vocabulary import name_of
from ui.case_films import CaseFilm, Encoded
from ui.scenes import COLOURS, Layer, Pane, Scene, film_item
from ui.server.media import MediaItem
from ui.server.visitors import Visitor

LEARNERS_COLOUR = "#56c4ff"


def case_scene(
    visitor: Visitor,
    library: CaseLibrary,
    case: Case,
    token: str,
    unsaved: Mapping[str, Film] | None = None,
    alone: FilmRole | None = None,
    **options: Any,
) -> Scene:
    """The frontal film with the others beside it, or one film `alone`. `unsaved` are an editor's films, by hash."""

    def shown(film_sha256: str) -> tuple[str, Encoded | Film]:
        if film := (unsaved or {}).get(film_sha256):
            return visitor.media.url(film_sha256, _while_it_lasts(film)), film
        stored = CaseFilm(library, case, film_sha256)
        return visitor.media.url(film_sha256, stored.media()), stored.first_view()

    if alone:
        image, film = shown(getattr(case, FILM_FIELDS[alone]))
        return Scene(token, image, film.width, film.height, **options)
    beside = []
    if case.prior_sha256:
        image, film = shown(case.prior_sha256)
        label = f"Prior, {case.prior_interval}" if case.prior_interval else "Prior"
        beside.append(Pane(label, image, film.width, film.height))
    if case.lateral_sha256:
        image, film = shown(case.lateral_sha256)
        beside.append(Pane("Lateral", image, film.width, film.height, linked=False))
    image, film = shown(case.film_sha256)
    spacing_mm = (case.spacing_mm[0], case.spacing_mm[1]) if case.spacing_mm else film.spacing_mm
    return Scene(token, image, film.width, film.height, spacing_mm, sides=True, beside=beside, **options)


def key_layers(case: Case) -> list[Layer]:
    return [
        Layer(
            f"Key: {name_of(finding)}",
            COLOURS[number % len(COLOURS)],
            [entry.box.as_list() for entry in case.key if entry.finding == finding],
            outlines_of(entry for entry in case.key if entry.finding == finding),
        )
        for number, finding in enumerate(case.findings)
    ]


def outlines_of(things: Iterable[KeyBox | Sighting]) -> list[list[list[float]]]:
    return [list(map(list, thing.polygon)) for thing in things if thing.polygon]


def boxes_layer(label: str, boxes: Sequence[Sequence[float]], colour: str = LEARNERS_COLOUR) -> list[Layer]:
    return [Layer(label, colour, [list(box) for box in boxes], dashed=True)] if boxes else []


def _while_it_lasts(film: Film) -> MediaItem:
    reference = weakref.ref(film)

    def render() -> bytes:
        if held := reference():
            return film_item(held.pixels).render()
        raise InputError("That film is no longer open.")

    return MediaItem(render)
