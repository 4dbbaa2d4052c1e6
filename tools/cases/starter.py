"""Installs listed films, the starter set or the larger bank, from a folder or from their public addresses."""

import json
import math
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from assets import asset_path
from tools.cases.case import Case
from tools.cases.film_store import sha256
from tools.cases.importers.box_tables import NIH_CREDIT
from tools.cases.key import KeyBox
from tools.cases.library import CaseLibrary, case_id
from tools.cases.readings import as_read
from tools.cases.simulated import simulated_list
from tools.errors import StoreError
from tools.film.geometry import Box
from tools.settings import Settings

RETRY_DELAYS_S = (2, 15, 60, 300)
GIVE_UP_AFTER = 3  # connections refused in a row: the network is down, and the other films would fail too
NORMAL_BY = {
    "PA": "Called normal by all five radiologists in Nabulsi et al., 2021.",
    "AP": "Reported normal, and negative in a radiologists' review (Majkowska et al., 2020).",
}
# Films that the bundled models misread. The first two are samples in a new home, and the rest in one from 0.1.
HARD_SAMPLES = (
    "00001320_003.jpg",
    "00007444_003.png",
    "00003803_010.jpg",
    "00014294_011.jpg",
    "00002176_005.jpg",
    "00018101_012.jpg",
)
BANK_NORMAL_BY = {"PA": "Reported normal, and called normal by most of five radiologists in Nabulsi et al., 2021."}


@dataclass(frozen=True)
class StarterFilm:
    url: str
    size: int
    case: Case
    unread: Case | None = None  # with the radiologists' labels alone, as earlier releases installed it


@cache
def starter_list() -> list[StarterFilm]:
    return _listed(asset_path("starter.jsonl"), NORMAL_BY)


@cache
def curriculum_list() -> list[StarterFilm]:
    """More real films for the curriculum, which a starter folder needn't hold."""
    return _listed(asset_path("cases", "curriculum.jsonl"), NORMAL_BY)


@cache
def bank_list() -> list[StarterFilm]:
    return _listed(asset_path("bank.jsonl"), BANK_NORMAL_BY)


def unread_edition(identifier: str) -> Case | None:
    listed = (*starter_list(), *curriculum_list())
    return next((film.unread for film in listed if film.case.id == identifier), None)


def _listed(listing: Path, normal_by: dict[str, str]) -> list[StarterFilm]:
    films = []
    for line in listing.read_text("utf-8").splitlines():
        entry = json.loads(line)
        case = Case(
            id=case_id(entry["sha256"]),
            origin="sample" if entry["kind"] == "sample" else "starter",
            source_file=entry["file"],
            film_sha256=entry["sha256"],
            patient=f"nih-{entry['patient']}",
            view=entry["view"],
            history=f"{'Male' if entry['sex'] == 'M' else 'Female'}, {entry['age']}",
            key=tuple(KeyBox(finding, Box(*box)) for finding, box in entry["boxes"]),
            unboxed=tuple(entry["unboxed"]),
            devices=entry["devices"],
            labelled_by=entry.get("credit") or (NIH_CREDIT if entry["boxes"] else normal_by[entry["view"]]),
        )
        films.append(StarterFilm(entry["url"], entry["bytes"], as_read(case), case))
    return films


class StarterInstaller:
    """Each film is kept as soon as its hash is checked, so a later run fetches only what is missing."""

    def __init__(
        self,
        library: CaseLibrary,
        settings: Settings,
        films: Sequence[StarterFilm],
        extras: Sequence[StarterFilm] = (),
    ) -> None:
        """`extras` are installed where they can be had, and aren't missed where they can't."""
        self.library = library
        self._settings = settings
        folder, downloads = settings.starter, self._may_download()
        within_reach = (film for film in extras if downloads or (folder and (folder / film.case.source_file).exists()))
        self._films, self._listed = [*films, *within_reach], [*films, *extras]
        self.running = False
        self._starting = threading.Lock()
        self._fault = ""
        self._wait_s = 0.0  # that the server has asked for

    def missing(self) -> list[StarterFilm]:
        installed = self.library.installed_ids()
        return [film for film in self._films if film.case.id not in installed]

    def copy_from_folder(self) -> None:
        if (folder := self._settings.starter) and self.missing():
            self._install(lambda film: _read(folder, film))

    def bring_up_to_date(self) -> None:
        """Give the cases that are here their latest readings, and add the simulated ones that they allow."""
        simulated = simulated_list([film.case for film in self._listed])
        editions = [(film.unread or film.case, film.case) for film in self._listed]
        with suppress(StoreError):  # on a full disk the cases serve as they are
            self.library.upgrade([*editions, *zip(simulated, simulated, strict=True)])
            self.library.add_recipes(simulated)

    def download_in_background(self, delays_s: Sequence[float] = RETRY_DELAYS_S) -> threading.Thread | None:
        with self._starting:
            if self.running or not self._may_download() or not self.missing():
                return None
            self.running = True
        thread = threading.Thread(target=self._download, args=(delays_s,), name="starter download", daemon=True)
        thread.start()
        return thread

    def notice(self) -> str:
        """What to tell the user; empty once every film is here."""
        missing = self.missing()
        left, total = len(missing), len(self._films)
        if not left:
            return ""
        if self.running:
            return f"Downloading the starter films: {total - left} of {total}. You can work meanwhile."
        if self._wait_s:
            return f"{left} of the {total} starter films are not installed. {self._fault} Then start Hilum again."
        return (
            f"{left} of the {total} starter films are not installed. "
            f"{self._fault} To get them ({_megabytes(missing)} MB), start Hilum with "
            "a network connection and without HILUM_OFFLINE, or set HILUM_STARTER to a folder that holds them."
        ).replace("  ", " ")

    def _may_download(self) -> bool:
        return not (self._settings.starter or self._settings.offline)

    def _download(self, delays_s: Sequence[float]) -> None:
        from tools.store.download import download_client, fetch

        try:
            with download_client() as client:
                for delay_s in (0, *delays_s):
                    time.sleep(delay_s and max(delay_s, self._wait_s))
                    self._wait_s = 0
                    self._install(lambda film: fetch(client, film.url, film.size))
                    self.bring_up_to_date()
                    if not self.missing() or self._wait_s > max(RETRY_DELAYS_S):
                        break
        finally:
            self.running = False

    def _install(self, obtain: Callable[[StarterFilm], bytes]) -> None:
        import httpx  # it is slow to import, and most starts have nothing to install

        from tools.store.download import RateLimitedError

        refused = 0
        for film in self.missing():
            try:
                content = obtain(film)
                refused = 0
                if sha256(content) == film.case.film_sha256:
                    self.library.add(film.case, content)
                else:
                    self._fault = "A file didn't match its checksum."
            except RateLimitedError as limit:
                self._fault, self._wait_s = str(limit), limit.wait_s
                return
            except httpx.HTTPError as error:
                self._fault = f"A download failed ({type(error).__name__})."
                refused += isinstance(error, httpx.ConnectError | httpx.TimeoutException)
                if refused == GIVE_UP_AFTER:
                    return
            except OSError as error:
                self._fault = f"A file couldn't be copied ({error.strerror})."
            except StoreError as error:
                self._fault = str(error)
                return


class BankInstaller(StarterInstaller):
    """The larger bank, which is downloaded only when someone asks for it."""

    def notice(self) -> str:
        missing, total = self.missing(), len(self._films)
        if not missing:
            return f"All {total} of the bank's cases are installed."
        if self.running:
            return f"Downloading: {total - len(missing)} of {total} cases. You can work meanwhile."
        fault = self._fault if self._may_download() else "Start Hilum without HILUM_OFFLINE to get them."
        return f"{len(missing)} more cases can be downloaded ({_megabytes(missing)} MB). {fault}".strip()

    def _may_download(self) -> bool:
        return not self._settings.offline


def _megabytes(films: Sequence[StarterFilm]) -> int:
    return math.ceil(sum(film.size for film in films) / 10**6)


def _read(folder: Path, film: StarterFilm) -> bytes:
    return (folder / film.case.source_file).read_bytes()
