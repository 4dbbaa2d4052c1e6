"""Fits Hilum's heads on another encoder. Features and checkpoints are kept until it ends, so it can be resumed."""

import hashlib
import math
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.lib.format import open_memmap
from safetensors.torch import load_file, save
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from tools.errors import FilmError, InputError
from tools.evaluation.choice import FEWEST_PATIENTS, thresholds_for
from tools.evaluation.figures import Array, Outcomes
from tools.evaluation.labelled import LabelledFilm, in_lot_order, patients_with
from tools.evaluation.progress import Progress, about
from tools.evaluation.scoring import opened
from tools.findings.bundled import FINDINGS
from tools.models.adapters.adapted import EncoderCard, EncoderSource, Fitting, mark_of, views_of
from tools.models.bundled.calibration import GOOD_AUROC, Calibration, FindingRule
from tools.models.bundled.classifier.branch import Branch
from tools.models.bundled.classifier.features import has_bfloat16
from tools.models.devices import CPU, TorchDevices
from tools.models.fitting.heads import COMPRESSION_FILMS, Lesson, fit_compression, fit_heads, view_offsets
from tools.models.manager import Models
from tools.models.networks.heads import FOLDS, ClassifierSpec, Heads, fold_of
from tools.models.registry import ADAPTED_PREFIX
from tools.store.files import write_whole

HELD_OUT, MOST_HELD_OUT = 0.3, 3000  # the share of the patients that is kept for measuring, and its most films
STEPS_A_FILM, FEWEST_STEPS, MOST_STEPS = 0.45, 30, 20_000  # for each head; about 14 passes, as the bundled ones had
# Rough costs on two cores: opening and outlining a film, a step of a head, and the encoder's arithmetic.
OPENING_S, STEP_S, OPERATIONS_A_SECOND = 0.2, 0.06, 1.5e11
VIEWS = ("unread", "refused", "frontal", "PA", "AP")  # what is known of each film, as it is kept


def divided(films: Sequence[LabelledFilm]) -> tuple[list[LabelledFilm], list[LabelledFilm]]:
    """The films to learn from, and those of the other patients, to measure on."""
    taught: list[LabelledFilm] = []
    held_out: list[LabelledFilm] = []
    for own in in_lot_order(films, "hold out"):
        (held_out if len(held_out) < min(HELD_OUT * len(films), MOST_HELD_OUT) else taught).extend(own)
    return taught, held_out


def encoder_card(name: str, offline: bool) -> EncoderCard:
    folder = Path(name).expanduser()
    return EncoderCard(EncoderSource(name=str(folder.resolve()) if folder.is_dir() else name), offline)


def adapt(card: EncoderCard, films: Sequence[LabelledFilm], models: Models, work: Path, progress: Progress) -> str:
    """Gives the new classifier's id. The same encoder and films give the same one, which isn't fitted twice."""
    having, patients = patients_with(films), len({film.patient for film in films})
    labels = tuple(name for name in FINDINGS if FEWEST_PATIENTS <= having[name] <= patients - FEWEST_PATIENTS)
    if not labels:
        raise InputError(
            f"Of the {patients} patients who are left to learn from, {FEWEST_PATIENTS} must have some finding and "
            f"{FEWEST_PATIENTS} must lack it. Add more films."
        )
    recipe = repr([card.source, *((film.sha256, film.patient, sorted(film.findings)) for film in films)])
    short_name = re.sub(r"[^a-z0-9]+", "-", Path(card.source.name).name.lower())[:30]
    backend = f"{ADAPTED_PREFIX}{short_name}-{hashlib.sha256(recipe.encode()).hexdigest()[:6]}"
    target = models.adoptions.folder / f"{backend}.safetensors"
    if not target.exists():
        job = _Job(card, card.spec(labels), films, models, work / backend, progress)
        content = job.run_on_best_device()
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, content)
    target.touch()  # the newest is the one that is measured
    shutil.rmtree(work / backend, ignore_errors=True)
    return backend


@dataclass(frozen=True)
class _Job:
    card: EncoderCard
    spec: ClassifierSpec
    films: Sequence[LabelledFilm]
    models: Models
    folder: Path
    progress: Progress

    @property
    def steps(self) -> int:
        return int(np.clip(STEPS_A_FILM * len(self.films), FEWEST_STEPS, MOST_STEPS))

    def run_on_best_device(self) -> bytes:
        room = TorchDevices().free_mb()
        device = max(room, key=room.__getitem__, default=CPU)
        self._announce(device)
        try:
            return self._run(device)
        except RuntimeError as error:
            if device == CPU:
                raise
            self.progress.say(f"{device} failed ({error}), so the work goes on without it.")
            return self._run(CPU)

    def _announce(self, device: str) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        needed = 2 * len(self.films) * self.spec.grid**2 * (self.spec.components + 3)
        if not any(self.folder.iterdir()) and needed > shutil.disk_usage(self.folder).free:
            raise InputError(f"The features need {needed / 1e9:.1f} GB in {self.folder}. Make room, or use --limit.")
        seconds = (
            len(self.films) * (OPENING_S + self.card.operations / OPERATIONS_A_SECOND) + FOLDS * self.steps * STEP_S
        )
        self.progress.say(
            f"Fitting {', '.join(self.spec.labels)} on {len(self.films)} films at {self.spec.size_px} pixels, on "
            f"{device}: {about(seconds)} on two cores, and less on a GPU. It needs {needed // 10**6} MB meanwhile, "
            "and can be stopped and run again."
        )

    def _run(self, device: str) -> bytes:
        torch.manual_seed(0)
        branch = Branch(self.card.encoder(self.spec), Heads(self.spec), device)
        self._compress(branch)
        films, lessons = self._lessons(branch)
        total, done = FOLDS * self.steps, 0
        ticks = iter(self.progress.through(range(total), "Fitting", total))
        for step, _ in fit_heads(branch.heads, lessons, self.folder, self.steps):
            for _ in range(step - done):
                next(ticks)
            done = step
        list(ticks)
        taught = {mark_of(name): fold_of(film.patient) for film in films for name in (film.patient, film.sha256)}
        fitting = Fitting(
            encoder=self.card.source, spec=self.spec, calibration=_calibration(branch, lessons), taught=taught
        )
        return fitting.with_heads(branch.heads)

    def _compress(self, branch: Branch) -> None:
        path, layer = self.folder / "compression.safetensors", branch.heads.compress
        if not path.exists():
            sample, encoded = self.films[:: math.ceil(len(self.films) / COMPRESSION_FILMS)], []
            for film in self.progress.through(sample, "Sampling", len(sample)):
                try:
                    encoded.append(
                        branch.encoded(views_of(opened(film, self.models), branch)[0], _quick(branch)).cpu()
                    )
                except (FilmError, InputError):  # it is named when its turn comes
                    continue
            if not encoded:
                raise InputError("None of the films that were tried is an adult's frontal chest film.")
            fit_compression(layer, encoded)
            write_whole(path, save({name: value.cpu() for name, value in layer.state_dict().items()}))
        layer.load_state_dict(load_file(path))

    def _lessons(self, branch: Branch) -> tuple[list[LabelledFilm], list[Lesson]]:
        cells, labels = (self.spec.grid, self.spec.grid), self.spec.labels
        grids = self._kept("grids", np.float16, *cells, self.spec.components)
        organs, views = self._kept("organs", np.float16, 3, *cells), self._kept("views", np.uint8)
        unread = np.flatnonzero(views <= VIEWS.index("refused")).tolist()
        for row in self.progress.through(unread, "Encoding", len(unread)):
            try:
                study = opened(self.films[row], self.models)
            except (FilmError, InputError) as error:
                self.progress.skip(self.films[row].name, str(error))
                views[row] = VIEWS.index("refused")
                continue
            chest, organs[row] = views_of(study, branch)
            grids[row] = branch.grid(chest, _quick(branch))
            view = study.film.view if study.film.view in VIEWS else study.check().projection
            views[row] = VIEWS.index(view or "frontal")  # last, as it says that the row is whole
        rows = np.flatnonzero(views > VIEWS.index("refused")).tolist()
        films = [self.films[row] for row in rows]
        if len({fold_of(film.patient) for film in films}) < 2:
            raise InputError("Too few of the films could be read to learn from.")
        targets = np.array([[label in film.findings for label in labels] for film in films], np.float32)
        offsets = view_offsets(targets, [VIEWS[views[row]] for row in rows])
        trust, boxes, places = np.ones(len(labels)), np.zeros((0, *cells)), np.zeros((len(labels), *cells))
        return films, [
            Lesson(grids[row], organs[row], target, trust, offset, boxes, places, fold_of(film.patient))
            for row, film, target, offset in zip(rows, films, targets, offsets, strict=True)
        ]

    def _kept(self, name: str, dtype: type, *shape: int) -> Array:
        """An array on the disk, with a row for each film."""
        path = self.folder / f"{name}.npy"
        if not path.exists():
            open_memmap(path.with_suffix(".part"), "w+", dtype, (len(self.films), *shape)).flush()
            path.with_suffix(".part").replace(path)
        return open_memmap(path, "r+")


def _quick(branch: Branch) -> bool:
    return branch.device.type == CPU and has_bfloat16()


def _calibration(branch: Branch, lessons: Sequence[Lesson]) -> Calibration:
    """Fitted on each film's reading by the one head that never saw its patient."""
    branch.heads.eval()
    logits = [branch.outputs(lesson.grid, lesson.organs, lesson.fold)[0] for lesson in lessons]
    rules = {}
    for column, label in enumerate(branch.spec.labels):
        truth = np.array([lesson.targets[column] > 0.5 for lesson in lessons])
        if truth.any() and not truth.all():
            rules[label] = _rule(label, truth, np.array([row[label] for row in logits], float))
    return Calibration(findings=rules)


def _rule(label: str, truth: Array, logits: Array) -> FindingRule:
    def loss(line: Array) -> float:
        return float(-log_expit((2 * truth - 1) * (line[0] * logits + line[1])).mean())

    slope, bias = minimize(loss, np.array([1.0, 0.0]), bounds=[(0.05, 5), (None, None)]).x.tolist()
    scores = expit(slope * logits + bias)
    limits, area = thresholds_for(truth, scores), Outcomes(truth, scores, truth).overall(Outcomes.auroc)
    return FindingRule(
        weights={label: slope},
        bias=bias,
        uncertain_from=limits.uncertain_from,
        present_from=limits.present_from,
        standing="good" if area >= GOOD_AUROC else "weak",
        validation_auroc=area,
        validation_positives=int(truth.sum()),
        prevalence=float(truth.mean()),
        miss_rate=float(np.mean(scores[truth] < limits.uncertain_from)),
    )
