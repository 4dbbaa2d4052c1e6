"""What `hilum evaluate` and `hilum adapt` do, from the films to the page."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from tools.errors import InputError, StoreError
from tools.evaluation import adapting
from tools.evaluation.choice import FEWEST_PATIENTS, choose
from tools.evaluation.figures import Figures, figures_of, radiologists_figures
from tools.evaluation.labelled import LabelledFilm, distinct, first_films, patients_with, read_labels
from tools.evaluation.page import evaluation_page
from tools.evaluation.progress import Progress
from tools.evaluation.public import Split, public_films, public_patients
from tools.evaluation.scoring import ScoredFilms, score_films
from tools.models.bundled.calibration import GOOD_AUROC
from tools.models.manager import Models
from tools.models.registry import BUNDLED_CLASSIFIER
from tools.settings import Settings
from tools.store.files import write_whole

FOLDER = "evaluation"  # in the home. All of it can be made again, so it isn't backed up
READERS = "The radiologists' figures are each of the five against the other four."
_FILMS = TypeAdapter(list[LabelledFilm])


@dataclass(frozen=True)
class Source:
    """Where the films come from: a table of the host's, or else the public ones."""

    table: Path | None = None
    images: Path | None = None
    limit: int | None = None


@dataclass(frozen=True)
class Evaluation:
    figures: list[Figures]  # with the thresholds that were in force when it began
    caveats: dict[str, str]  # by backend: how it was trained on these films
    serving: str  # now that it has ended
    adopted: bool
    verdict: str  # why it was adopted or not; empty unless that was asked for
    page: Path


class Evaluator:
    def __init__(self, settings: Settings, models: Models, progress: Progress, page: Path | None = None) -> None:
        if "classify" in settings.role_urls:
            raise InputError("A worker classifies for this host (HILUM_ROLE_URLS). Unset that to measure models here.")
        if page and (page.is_dir() or not page.parent.is_dir() or page.suffix.lower() not in (".html", ".htm")):
            raise InputError(f"The page can't be written to {page}. Name an .html file in a folder that exists.")
        self._settings, self._models, self._progress = settings, models, progress
        self._folder = settings.home / FOLDER
        self._page = page or self._folder / f"{datetime.now():%Y-%m-%d-%H%M%S}.html"
        self._held_out = self._folder / "held_out.json"
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise StoreError(f"{self._folder} can't be made: {error.strerror}.") from None

    def evaluate(self, source: Source, adopt: bool) -> Evaluation:
        if adopt and not source.table:
            return self._measure(first_films(self._last_held_out(), source.limit), adopt)
        return self._measure(self._films(source, "test"), adopt, with_radiologists=not source.table)

    def adapt(self, source: Source, encoder: str, adopt: bool) -> Evaluation:
        card = adapting.encoder_card(encoder, self._settings.offline)
        if not Path(card.source.name).is_dir():
            megabytes = round(4 * card.parameters / 10**6, -1)
            self._progress.say(f"{encoder} (about {megabytes:.0f} MB) comes from the hub, unless it is already here.")
        taught, held_out = adapting.divided(self._films(source, "train"))
        backend = adapting.adapt(card, taught, self._models, self._folder, self._progress)
        write_whole(self._held_out, _FILMS.dump_json(held_out), 0o600)
        self._progress.say(f"{backend} is fitted. It is now measured on the patients that it didn't learn from.")
        return self._measure(held_out, adopt)

    def _films(self, source: Source, split: Split) -> list[LabelledFilm]:
        if not source.table:
            folder = (source.images or self._folder / "public").resolve()
            return public_films(split, self._settings, folder, source.limit, self._progress, not source.images)
        labels = read_labels(source.table, source.images, self._progress)
        films = labels.films
        if labels.nih_release and split == "train":  # so that the public `test` films can still test the result
            films = [film for film in films if film.nih_patient not in public_patients("test")]
        films = first_films(films, source.limit)
        return distinct(self._progress.through(films, "Checking", len(films)), self._progress)

    def _last_held_out(self) -> list[LabelledFilm]:
        try:
            return distinct(_FILMS.validate_json(self._held_out.read_bytes()), self._progress)
        except (OSError, ValidationError):
            raise InputError(
                "--adopt needs a table of your own labelled films, or the patients that `hilum adapt` held out. "
                "The public test films only ever measure."
            ) from None

    def _measure(self, films: Sequence[LabelledFilm], adopt: bool, with_radiologists: bool = False) -> Evaluation:
        scored, adoptions = (
            score_films(films, self._models, self._folder / "scores", self._progress),
            self._models.adoptions,
        )
        current = adoptions.current
        serving = next(name for name in self._models.fillers("classify") if name in scored.classifiers)
        readings = {backend: scored.as_served(backend, current) for backend in scored.classifiers}
        figures = [each for backend in readings for each in figures_of(backend, scored.films, readings[backend])]
        self._note_what_measured_well(scored, figures)
        caveats = {backend: own.caveat for backend, own in scored.classifiers.items() if own.caveat}
        notes = [f"{backend}: {caveat}" for backend, caveat in caveats.items()]
        if with_radiologists:
            figures += radiologists_figures(scored.films, sorted({each.finding for each in figures if each.positives}))
            notes.append(READERS)
        adopted, verdict = self._adopt(scored, serving) if adopt else (False, "")
        page = evaluation_page(scored.films, readings, figures, serving, [*notes, *filter(None, [verdict])])
        write_whole(self._page, page.encode(), 0o600)
        now_serving = self._models.fillers("classify")[0] if adopted else serving
        return Evaluation(figures, caveats, now_serving, adopted, verdict, self._page)

    def _adopt(self, scored: ScoredFilms, serving: str) -> tuple[bool, str]:
        choice = choose(scored, serving, self._models.adoptions.current)
        if choice.adoption is None:
            return False, f"Nothing was adopted. {choice.reason}"
        self._models.adoptions.adopt(choice.adoption)
        verdict = f"Adopted. {choice.reason} `hilum evaluate --undo` takes it back."
        if (first := self._models.fillers("classify")[0]) != choice.adoption.backend:
            verdict += f" It won't serve until {first} is taken out of HILUM_MODELS."
        return True, verdict

    def _note_what_measured_well(self, scored: ScoredFilms, figures: Sequence[Figures]) -> None:
        """A downloaded classifier may give a second opinion on those findings."""
        having = patients_with(scored.films)
        for backend in self._models.classifiers():
            own = scored.classifiers.get(backend.id)
            if own and not own.flattered and backend.id != BUNDLED_CLASSIFIER and backend.start != "adapted":
                measured = (f for f in figures if f.backend == backend.id and having[f.finding] >= FEWEST_PATIENTS)
                self._models.adoptions.trust(backend.id, {f.finding: _is_good(f) for f in measured})


def _is_good(figures: Figures) -> bool:
    """Both its ranking and its calls, as a disagreement is between calls."""
    sensitivity, specificity = figures.sensitivity.value or 0, figures.specificity.value or 0
    return (figures.auroc.value or 0) >= GOOD_AUROC and min(sensitivity, specificity) >= 0.5
