"""Every case as a small picture, for an educator to choose from."""

from dataclasses import dataclass
from functools import partial

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.findings.vocabulary import name_of
from tools.services import Services
from ui.course.board import FormPost
from ui.scenes import film_item
from ui.server.media import MediaItem

TILE_PX = 192


@dataclass(frozen=True)
class Tile:
    case: Case
    image: str
    flags: list[str]
    sets: list[str]  # that it is in


def key_words(case: Case) -> str:
    return ", ".join(map(name_of, case.findings)) or "normal"


def held_ids(library: CaseLibrary) -> set[str]:
    """The cases known to wait for a review of their text. Nothing is searched, so it is quick."""
    held = {film for film, text in library.films.texts().items() if text.held}
    return {case.id for case in library.everything().values() if not held.isdisjoint(case.own_films)}


def gallery(call: FormPost, services: Services) -> list[Tile]:
    """The host's own cases come first."""
    library, sets = services.cases, services.case_sets.all()
    in_use = {identifier for case_set in sets for identifier in case_set.case_ids}
    in_use |= {case.id for case in library.teaching_cases()}
    cases = [
        case
        for case in library.everything().values()
        if not case.film_deleted
        if case.id in in_use or case.origin in ("starter", "added") or (case.origin == "fallback" and case.retired)
    ]
    disputed = {dispute.case_id for dispute in services.course.disputes.unsettled()}
    tiles, texts, held = [], library.films.texts(), held_ids(library)
    for case in sorted(cases, key=_order):
        flags = {
            "simulated": case.origin == "simulated",
            "partial key": not (case.fully_keyed or case.normal),
            "signed off": bool(case.signed_by),
            "own": case.origin == "added",
            "unpublished": not case.published,
            "retired": case.retired,
            "disputed": case.id in disputed,
            "text blanked": any(film in texts and texts[film].blanked for film in case.own_films),
            "text to review": case.id in held,
        }
        item = MediaItem(partial(_thumbnail, library, case), cacheable=True)
        image = call.visitor.media.url(("tile", case.id, case.revision), item)
        in_sets = [each.name for each in sets if case.id in each.case_ids]
        tiles.append(Tile(case, image, [word for word, holds in flags.items() if holds], in_sets))
    return tiles


def _order(case: Case) -> tuple[object, ...]:
    """The simulated come last, as each is drawn when it first scrolls into view."""
    return case.origin != "added", case.origin == "simulated", case.retired, key_words(case), case.id


def _thumbnail(library: CaseLibrary, case: Case) -> bytes:
    film = library.film(case)
    return film_item(film.pixels, TILE_PX, boxes=[entry.box for entry in case.key], notice=film.notice).render()
