"""Runs every installed classifier on labelled films. Each film's scores are kept, so that a run can be resumed."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from assets import asset_path
from tools.errors import FilmError, InputError, ModelError
from tools.evaluation.labelled import LabelledFilm
from tools.evaluation.progress import Progress, about
from tools.evaluation.public import public_patients
from tools.film.limits import check_bytes
from tools.models.adapters.adapted import Fitting, mark_of
from tools.models.adoption import Adoption
from tools.models.manager import Models
from tools.models.networks.heads import fold_of
from tools.models.registry import BUNDLED_CLASSIFIER, Backend
from tools.models.results import Classification, FindingScore
from tools.vision.hanging import Radiograph
from tools.vision.study import Study

Scores = Mapping[str, FindingScore]
SECONDS_A_FILM = 0.8  # for each classifier, on two cores
GIVE_UP_AFTER = 3  # films in a row on which a classifier fails
BY_UNSEEN_HEAD = (
    "{count} of these films are of patients that it learnt from. Each was read by the one head of five that never saw "
    "that patient, which does a little worse than all five."
)
NIH_TRAINED = {
    "densenet": "It was trained on NIH's films, and {count} of these are NIH's, so its figures flatter it.",
    "rad-dino": "RAD-DINO saw all of NIH's films without their labels, and {count} of these are NIH's.",
}
_STORED = TypeAdapter(dict[str, FindingScore])


@dataclass(frozen=True)
class Scored:
    """One classifier's reading of every film, with its own thresholds."""

    backend: str
    scores: Sequence[Scores]
    caveat: str  # how it was trained on these films, if it was
    flattered: bool  # its figures are of films whose labels it learnt


@dataclass(frozen=True)
class ScoredFilms:
    films: Sequence[LabelledFilm]
    classifiers: dict[str, Scored]

    def as_served(self, backend: str, adoption: Adoption | None) -> Sequence[Scores]:
        """What users would get if this backend served, under this adoption."""
        own, bundled = (self.classifiers[name].scores for name in (backend, BUNDLED_CLASSIFIER))
        if adoption is None or adoption.backend != backend:
            return own
        readings = ([Classification(dict(scores), True, "") for scores in each] for each in (own, bundled))
        return [adoption.applied(*pair).findings for pair in zip(*readings, strict=True)]


def opened(film: LabelledFilm, models: Models) -> Study:
    """As `hilum read` would open it. A film that would get no findings is refused."""
    try:
        check_bytes(film.path.stat().st_size)
        study = Study(Radiograph.decode(film.path.read_bytes(), models).film, models)
    except OSError as error:
        raise FilmError(f"The file can't be opened: {error.strerror}.") from None
    if not study.readable:
        raise FilmError(study.check().message)
    return study


def score_films(films: Sequence[LabelledFilm], models: Models, cache: Path, progress: Progress) -> ScoredFilms:
    """Every classifier is measured on the same films. One that keeps failing is left out."""
    readers = [_Reader(backend, models, cache) for backend in models.classifiers()]
    unread = sum(reader.kept(film) is None for film in films for reader in readers)
    names = ", ".join(reader.backend.id for reader in readers)
    progress.say(f"Reading {len(films)} films with {names}: {about(unread * SECONDS_A_FILM)} on two cores.")
    rows: list[tuple[LabelledFilm, dict[str, Scores]]] = []
    for film in progress.through(films, "Reading", len(films)):
        try:
            rows.append((film, _row(film, readers, models)))
        except (FilmError, InputError) as error:
            progress.skip(film.name, str(error))
        for reader in [reader for reader in readers if len(reader.faults) >= GIVE_UP_AFTER]:
            readers.remove(_given_up(reader, progress))
    for reader in [reader for reader in readers if rows and not any(reader.backend.id in row for _, row in rows)]:
        readers.remove(_given_up(reader, progress))
    whole = []
    for film, row in rows:
        if failed := [reader.backend.id for reader in readers if reader.backend.id not in row]:
            progress.skip(film.name, f"{failed[0]} failed on it.")
        else:
            whole.append((film, row))
    if not whole:
        raise InputError("None of the films could be read.")
    read = [film for film, _ in whole]
    return ScoredFilms(read, {r.backend.id: r.scored(read, [row[r.backend.id] for _, row in whole]) for r in readers})


def _row(film: LabelledFilm, readers: Sequence["_Reader"], models: Models) -> dict[str, Scores]:
    row, study = {}, None
    for reader in readers:
        if (scores := reader.kept(film)) is None:
            study = study or opened(film, models)
            scores = reader.read(film, study)
        if scores is not None:
            row[reader.backend.id] = scores
    return row


def _given_up(reader: "_Reader", progress: Progress) -> "_Reader":
    if reader.backend.id == BUNDLED_CLASSIFIER:  # the others are compared with it
        raise ModelError(reader.faults[-1])
    progress.skip(reader.backend.id, reader.faults[-1])
    return reader


class _Reader:
    def __init__(self, backend: Backend, models: Models, cache: Path) -> None:
        self.backend, self._models, self._origin = backend, models, backend.id
        self.faults: list[str] = []  # since it last worked
        self._fold: Callable[[LabelledFilm], int | None] = lambda _: None
        if backend.id == BUNDLED_CLASSIFIER:
            self._fold = _bundled_fold
        elif backend.start == "adapted":
            self._know_adapted()
        # Scores hold only for these weights, and for the bundled ones that frame the chest.
        bundled = sorted((file.name, file.stat().st_mtime_ns) for file in asset_path("weights").iterdir())
        stamp = f"{models.weights_stamp(backend)} {bundled}"
        self._folder = cache / f"{backend.id}-{hashlib.sha256(stamp.encode()).hexdigest()[:8]}"

    def kept(self, film: LabelledFilm) -> Scores | None:
        try:
            return _STORED.validate_json(self._path(film).read_bytes())
        except (OSError, ValidationError):
            return None

    def read(self, film: LabelledFilm, study: Study) -> Scores | None:
        fold = self._fold(film)

        def work(model: Any) -> Classification:
            return model.classify(study) if fold is None else model.classify(study, fold)

        try:
            scores = self._models.serve("classify", work, self.backend.id).findings
        except ModelError as error:
            self.faults.append(str(error))
            return None
        self.faults.clear()
        self._folder.mkdir(parents=True, exist_ok=True)
        self._path(film).write_bytes(_STORED.dump_json(scores))  # if it is cut short, the film is read again
        return scores

    def scored(self, films: Sequence[LabelledFilm], scores: Sequence[Scores]) -> Scored:
        taught = sum(self._fold(film) is not None for film in films)
        from_nih = sum(film.nih_patient is not None for film in films)
        caveats = [BY_UNSEEN_HEAD.format(count=taught)] if taught else []
        caveats += [
            words.format(count=from_nih) for name, words in NIH_TRAINED.items() if from_nih and name in self._origin
        ]
        if self.backend.id == BUNDLED_CLASSIFIER and from_nih > taught:
            caveats.append("It learnt from other patients at NIH, and does less well at other hospitals.")
        return Scored(self.backend.id, scores, " ".join(caveats), self.backend.id == "densenet" and from_nih > 0)

    def _know_adapted(self) -> None:
        try:
            fitting = Fitting.stored_in(Path(self.backend.source))
        except ModelError:  # it will say so when it is run
            return
        self._origin, taught = fitting.encoder.name.casefold(), fitting.taught
        self._fold = lambda film: taught.get(mark_of(film.sha256), taught.get(mark_of(film.patient)))

    def _path(self, film: LabelledFilm) -> Path:
        return self._folder / f"{film.sha256}-{self._fold(film)}.json"


def _bundled_fold(film: LabelledFilm) -> int | None:
    return fold_of(film.nih_patient) if film.nih_patient in public_patients("train") else None
