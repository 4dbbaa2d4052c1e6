"""A debrief's close-ups, and its film without the finding. They are slow, so each is made once and kept on disk."""

import json
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Literal

from pydantic import TypeAdapter

from agents.tutor.close_ups import close_ups
from agents.tutor.debrief import film_without_finding
from assets import asset_path
from tools.cases.case import Case
from tools.cases.practice import original_of
from tools.cases.prepared import Parts, Prepared
from tools.errors import CancelledError, InputError
from tools.film.geometry import Pixels
from tools.film.notices import SIMULATED_NOTICE
from tools.findings.signs import Sign
from tools.findings.vocabulary import name_of
from tools.services import Services
from tools.spare_time import spare_time_thread, wait_while_busy
from ui.case_films import FIRST_VIEW_PX, CaseFilm, first_view_jpeg
from ui.scenes import displayed, film_item
from ui.server.media import MediaItem

PATIENCE_S = 120  # for the work to begin
Kind = Literal["close-ups", "edit"]

_CLOSE_UPS = TypeAdapter(list[tuple[tuple[Sign, ...], str, bool]])  # signs, caption, and whether there is a picture
_threads: dict[Kind, ThreadPoolExecutor] = {
    "close-ups": spare_time_thread("close-ups"),
    "edit": spare_time_thread("debrief edits"),
}


@dataclass(frozen=True)
class ShownCloseUp:
    signs: tuple[Sign, ...]
    caption: str
    picture: MediaItem | None


def debrief_close_ups(services: Services, case: Case, unwanted: Future[None]) -> list[ShownCloseUp]:
    """Raises CancelledError if `unwanted` ends first, or the work doesn't begin in time. So does `debrief_edit`."""
    kept = _prepared(services, case, "close-ups")
    about = _CLOSE_UPS.validate_json(_about(services, case, "close-ups", unwanted))
    return [
        ShownCloseUp(signs, caption, _picture(kept, str(number)) if pictured else None)
        for number, (signs, caption, pictured) in enumerate(about)
    ]


def debrief_edit(services: Services, case: Case, unwanted: Future[None]) -> tuple[MediaItem | None, str]:
    """The film without its finding, and what to say of it."""
    if case.origin == "simulated":
        if (original := original_of(services.cases, case)) is None:
            return None, "The real film is no longer here."
        words = "The viewer flickers between the simulated film and the real, normal one that it was made from."
        return CaseFilm(services.cases, original, original.film_sha256).cacheable_media(), words
    finding = json.loads(_about(services, case, "edit", unwanted))
    if finding is None:
        return None, "No convincing version of this film without the finding could be made."
    words = f"The viewer flickers between this film and an edited one without the {name_of(finding)}."
    return _picture(_prepared(services, case, "edit"), "edit"), f"{words} Watch what changes."


def edit_is_ready(services: Services, case: Case) -> bool:
    return case.origin == "simulated" or bool(_prepared(services, case, "edit").find("about"))


def begin(services: Services, case: Case, kind: Kind) -> Future[Parts]:
    """Has it made in spare time, unless it is kept by then."""
    make = partial(_made_edit if kind == "edit" else _made_close_ups, services, case)
    return _threads[kind].submit(_prepared(services, case, kind).get, make, "about")


def _about(services: Services, case: Case, kind: Kind, unwanted: Future[None]) -> bytes:
    if kept := _prepared(services, case, kind).find("about"):
        return kept["about"]
    work = begin(services, case, kind)
    either: list[Future[Any]] = [work, unwanted]
    wait(either, PATIENCE_S, FIRST_COMPLETED)
    if not work.cancel():
        wait(either, return_when=FIRST_COMPLETED)
    if work.cancelled() or not work.done():
        raise CancelledError("The server is busy, so this debrief lacks some pictures. Reload later to see them.")
    return work.result()["about"]


def _made_close_ups(services: Services, case: Case) -> Parts:
    made, notice = close_ups(services, case), SIMULATED_NOTICE if case.origin == "simulated" else ""
    about = [(each.signs, each.caption, each.picture is not None) for each in made]
    parts = {"about": _CLOSE_UPS.dump_json(about)}
    for number, each in enumerate(made):
        parts |= {} if each.picture is None else _encoded(str(number), each.picture, notice)
    return parts


def _made_edit(services: Services, case: Case) -> Parts:
    wait_while_busy()
    winner = film_without_finding(services, case)
    if winner is None:
        return {"about": b"null"}
    about = json.dumps(winner.search.finding).encode()
    return {"about": about} | _encoded("edit", winner.edit.film.pixels, winner.notice)


def _encoded(name: str, pixels: Pixels, notice: str) -> dict[str, bytes]:
    first_view = first_view_jpeg(displayed(pixels, FIRST_VIEW_PX, notice=notice))
    return {f"{name}.png": film_item(pixels, notice=notice).render(), f"{name}.jpg": first_view}


def _picture(kept: Prepared, name: str) -> MediaItem:
    def read(part: str) -> bytes:
        if found := kept.find(part):
            return found[part]
        raise InputError("That picture is no longer here.")

    return MediaItem(partial(read, f"{name}.png"), first_view=partial(read, f"{name}.jpg"))


def _prepared(services: Services, case: Case, kind: Kind) -> Prepared:
    models = [services.models.fillers(role) for role in ("anatomy", "classify", "judge", "edit")]
    inputs = case.whole_key, case.view, case.spacing_mm, models, _installed_at()
    return Prepared(services.cases.films.path(case.film_sha256), kind, inputs)


@cache
def _installed_at() -> int:
    """It changes with each upgrade, which may draw better pictures."""
    return max(file.stat().st_mtime_ns for file in asset_path("weights").iterdir())
