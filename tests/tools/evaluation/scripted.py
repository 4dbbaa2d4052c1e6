"""Films that carry their classifiers' scores in their pixels, and classifiers that read those back."""

import csv
import json

import numpy as np
from PIL import Image
from typer.testing import CliRunner

from tools.models.anatomy import Anatomy
from tools.models.manager import Models
from tools.models.registry import BUNDLED_CLASSIFIER, Backend
from tools.models.results import Classification, FilmCheck, FindingScore
from tools.services import Services
from tools.settings import Settings
from ui.cli import cli

SIDE_PX = 128


class Eyes:
    def check(self, film):
        return FilmCheck("frontal" if film.width == film.height else "lateral", "scripted")

    def anatomy(self, film):
        right, left, heart = np.zeros((3, *film.working.shape), bool)
        right[8:-8, 8:56], left[8:-8, 72:-8], heart[60:-8, 56:72] = True, True, True
        return Anatomy(right, left, heart, "scripted")


class Bundled:
    name, band = "bundled classifier", 0

    def __init__(self, _setup=None):
        pass

    def classify(self, study, _fold=None):
        score = float(np.median(study.film.given.pixels[32 * self.band + 8 : 32 * self.band + 24, 40:88]))
        findings = {"effusion": FindingScore(score, 0.45, 0.5), "mass": FindingScore(self.band * 0.9, 0.45, 0.5)}
        return Classification(findings, True, self.name)


class Rival(Bundled):
    name, band = "rival", 1


BACKENDS = (
    Backend("rival", f"{__name__}:Rival", ("classify",), "fetched"),
    Backend(BUNDLED_CLASSIFIER, f"{__name__}:Bundled", ("classify",)),
    Backend("bundled-anatomy", f"{__name__}:Eyes", ("check", "anatomy")),
)


def host(home, rival=True, **settings):
    services = Services(Settings(home=home, offline=True, **settings))
    services.models = Models(services.settings, BACKENDS)
    if rival:
        (home / "models/rival").mkdir(parents=True, exist_ok=True)
        (home / "models/rival/fetched").touch()
    return services


def hilum(services, *arguments):
    """The exit status, the JSON lines, and what was said beside them."""
    result = CliRunner().invoke(cli, [*map(str, arguments), "--json"], obj=lambda: services, catch_exceptions=False)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def write_film(path, scores, ill=False, seed=0):
    """A band for each score. The lower half is whiter if the patient is ill, for an encoder to see."""
    pixels = np.random.default_rng(seed).uniform(0.1, 0.4, (SIDE_PX, SIDE_PX))
    pixels[64:, :64] += 0.5 * ill
    for band, score in enumerate(scores):
        pixels[32 * band + 8 : 32 * band + 24, 40:88] = score
    pixels[104:] = np.linspace(-0.1, 1.1, SIDE_PX).clip(0, 1)  # or its greys would be stretched as it is read
    Image.fromarray(np.rint(pixels * 255).astype(np.uint8)).save(path)
    return path


def write_table(folder, scores_of, patients=80):
    """Every other patient has an effusion. `scores_of(ill, patient, noise)` gives the two classifiers' scores."""
    folder.mkdir()
    rng = np.random.default_rng(0)
    with (folder / "labels.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(("file", "patient", "findings"))
        for number in range(patients):
            ill, patient = number % 2 == 1, f"p{number}"
            write_film(folder / f"{number}.png", scores_of(ill, patient, rng.uniform(0, 0.2)), ill, number)
            table.writerow((f"{number}.png", patient, "Effusion" if ill else "No Finding"))
    return folder / "labels.csv"
