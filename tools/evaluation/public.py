"""NIH's films that have public addresses: some to learn from, and some that five radiologists read, to test on."""

import csv
import functools
import hashlib
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import quote

import httpx

from assets import asset_path
from tools.errors import InputError, RefusedError
from tools.evaluation.labelled import LabelledFilm, first_films
from tools.evaluation.progress import Progress, about
from tools.settings import Settings
from tools.store.download import RateLimitedError, download_client, fetch
from tools.store.files import write_whole

Split = Literal["train", "test"]
PUBLIC_SERVER = "https://raw.githubusercontent.com"
FILMS_A_SECOND = 3  # one at a time, on an ordinary line
LONGEST_WAIT_S, MOST_WAITS = 600, 5
GIVE_UP_AFTER = 3  # failures in a row: the network is down, and the other films would fail too
GO_ON = "Run the same command again to go on from here."


@dataclass(frozen=True)
class PublicFilm:
    name: str
    split: str
    findings: frozenset[str]  # the majority of five radiologists where they read it, and otherwise its report's
    readers: tuple[frozenset[str], ...]  # each radiologist's own answer, for a `test` film
    address: str  # on the server
    size: int
    sha256: str

    def labelled(self, folder: Path) -> LabelledFilm:
        path = folder / f"{self.name}{Path(self.address).suffix}"
        return LabelledFilm(self.name, path, str(int(self.name.partition("_")[0])), self.findings)


@functools.cache
def public_list() -> dict[str, PublicFilm]:
    def named(cell: str) -> frozenset[str]:
        return frozenset(cell.split("|")) - {""}

    with asset_path("public_films.csv").open(encoding="utf-8") as lines:
        return {
            row["film"]: PublicFilm(
                row["film"],
                row["split"],
                named(row["findings"]),
                tuple(map(named, row["readers"].split(";"))) if row["readers"] else (),
                row["address"],
                int(row["bytes"]),
                row["sha256"],
            )
            for row in csv.DictReader(lines)
        }


@functools.cache
def public_patients(split: Split) -> frozenset[str]:
    return frozenset(film.labelled(Path()).patient for film in public_list().values() if film.split == split)


def public_films(
    split: Split, settings: Settings, folder: Path, limit: int | None, progress: Progress, download: bool = True
) -> list[LabelledFilm]:
    """Those that are in `folder` and sound, once the rest have been downloaded."""
    wanted = first_films([film.labelled(folder) for film in public_list().values() if film.split == split], limit)
    missing = {film.name: film for film in wanted if not _is_sound(film)}
    if missing and download:
        _download(list(missing.values()), settings, folder, progress)
        missing = {name: film for name, film in missing.items() if not film.path.exists()}
    elif missing:
        progress.say(f"{len(missing)} of the {len(wanted)} public films are not in {folder} as they were published.")
    if len(missing) == len(wanted):
        raise InputError(f"None of the public {split} films could be had.")
    return [public_list()[film.name].labelled(folder) for film in wanted if film.name not in missing]


def _is_sound(film: LabelledFilm) -> bool:
    return film.path.is_file() and film.sha256 == public_list()[film.name].sha256


def _download(films: Sequence[LabelledFilm], settings: Settings, folder: Path, progress: Progress) -> None:
    server = (settings.films_url or PUBLIC_SERVER).rstrip("/")
    megabytes = math.ceil(sum(public_list()[film.name].size for film in films) / 10**6)
    if settings.offline and not settings.films_url:
        raise RefusedError(
            f"{len(films)} public films ({megabytes} MB) would be downloaded, and HILUM_OFFLINE is set. Unset it, "
            "give a table of your own films, or name a folder that holds the public ones with --images."
        )
    progress.say(
        f"Downloading {len(films)} of NIH's films ({megabytes} MB) from {httpx.URL(server).host} into {folder}: "
        f"{about(len(films) / FILMS_A_SECOND)}."
    )
    folder.mkdir(parents=True, exist_ok=True)
    failures = 0
    with download_client() as client:
        for film in progress.through(films, "Downloading", len(films)):
            listed = public_list()[film.name]
            film.path.unlink(missing_ok=True)
            try:
                content = _patiently(client, f"{server}/{quote(listed.address)}", listed.size, progress)
            except httpx.HTTPStatusError as error:
                progress.skip(film.name, f"The server answered {error.response.status_code}.")
                continue
            except httpx.HTTPError as error:
                if (failures := failures + 1) == GIVE_UP_AFTER:
                    raise RefusedError(f"The server can't be reached ({type(error).__name__}). {GO_ON}") from None
                progress.skip(film.name, f"Its download failed ({type(error).__name__}).")
                continue
            failures = 0
            if hashlib.sha256(content).hexdigest() == listed.sha256:
                write_whole(film.path, content)
            else:
                progress.skip(film.name, "It didn't match its checksum.")


def _patiently(client: httpx.Client, url: str, size: int, progress: Progress) -> bytes:
    for _ in range(MOST_WAITS):
        try:
            return fetch(client, url, size)
        except RateLimitedError as limit:
            if limit.wait_s > LONGEST_WAIT_S:
                raise RefusedError(f"{limit} {GO_ON}") from None
            progress.say(f"{limit} Waiting.")
            time.sleep(limit.wait_s)
    raise RefusedError(f"The server goes on limiting downloads. Wait an hour. {GO_ON}")
