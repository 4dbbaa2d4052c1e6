"""Measures film quality and the comparison with a prior. `python -m scripts.benchmarks.studies DATA [PART...]`

With --development it uses the films on which thresholds may be chosen, and otherwise those kept for reporting.
"""

import argparse
import csv
import functools
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import cv2
import numpy as np
from sklearn.metrics import roc_auc_score

from tools.counterfactual.editors.simulator import Simulator, place_for
from tools.film.files import read_film
from tools.film.film import Film
from tools.film.geometry import SIDES, Box, PatientSide, Pixels
from tools.models.edit import EditRequest
from tools.models.manager import Models
from tools.settings import Settings
from tools.vision.priors.change import FilmComparison, compare_with_prior
from tools.vision.study import Study

Row = dict[str, str]


def moved(pixels: Pixels, degrees: float = 0, shift: tuple[float, float] = (0, 0), scale: float = 1) -> Pixels:
    """Turned clockwise, shifted by fractions of the film, and black where nothing is left."""
    rows, columns = pixels.shape
    matrix = cv2.getRotationMatrix2D((columns / 2, rows / 2), -degrees, scale)
    matrix[:, 2] += (shift[0] * columns, shift[1] * rows)
    return cv2.warpAffine(pixels, matrix, (columns, rows))


def with_fluid(study: Study, side: PatientSide, share: float) -> Pixels:
    """The film with a simulated effusion up this share of one lung."""
    lung = Box.around(study.anatomy().lung(side)) or study.anatomy().frame
    base = Box(lung.x0, lung.y1 - share * lung.height, lung.x1, lung.y1)
    return Simulator().edit(study, EditRequest("add", "effusion", (base,))).film.pixels


ALTERATIONS: dict[str, Callable[[Pixels, int], Pixels]] = {
    "moved by 4%": lambda pixels, sign: moved(pixels, shift=(0.04 * sign, -0.03 * sign)),
    "turned by 3 degrees": lambda pixels, sign: moved(pixels, 3 * sign),
    "gamma 0.7 or 1.4": lambda pixels, sign: pixels ** (1.4 if sign > 0 else 0.7),
    "20% brighter or darker": lambda pixels, sign: pixels * (1 + 0.2 * sign),
    "all at once, with noise": lambda pixels, sign: (
        moved(pixels ** (1 + 0.25 * sign), 3 * sign, (0.03, 0.02), 1 - 0.04 * sign)
        + np.random.default_rng(0).normal(0, 0.01, pixels.shape)
    ),
}


def share(outcomes: Iterable[object]) -> str:
    results = [bool(outcome) for outcome in outcomes]
    return f"{sum(results)} of {len(results)} ({np.mean(results or [False]):.1%})"


class Benchmark:
    def __init__(self, data: Path, development: bool, films: int) -> None:
        self._data, self._development = data, development
        self._models = Models(Settings(offline=True))
        self._nih = [row for row in self._table("nih") if row["split"] == ("train" if development else "test")]
        self._sample = random.Random(0).sample(self._nih, films)
        self._study = functools.lru_cache(300)(lambda path: self._open(read_film(path)))

    def rotation(self) -> None:
        errors, flagged = [], defaultdict(list)
        for number, study in enumerate(self._sampled()):
            degrees = (-12, -8, -4, 4, 8, 12)[number % 6]
            before, after = study.quality(), self._altered(study, moved(study.film.pixels, degrees)).quality()
            flagged["as taken"].append(before.rotated)
            flagged["not measurable"].append(before.rotation_degrees is None)
            if abs(degrees) >= 8:
                flagged["turned by 8 or 12 degrees"].append(after.rotated)
            if before.rotation_degrees is not None and after.rotation_degrees is not None:
                errors.append(abs(after.rotation_degrees - before.rotation_degrees - degrees))
        print(f"Within 2 degrees {share(error <= 2 for error in errors)}; median error {np.median(errors)}")
        for name, outcomes in flagged.items():
            print(f"{name}: {share(outcomes)}")

    def inspiration(self) -> None:
        reports = {row["report_id"]: row for row in self._table("openi") if row["view"] == "frontal"}
        rows = [r for n, r in reports.items() if r["indexed"] == "1" and (int(n) % 4 == 0) == self._development]
        low = [row for row in rows if "hypoinflation" in row["codes"]]
        rest = random.Random(0).sample([row for row in rows if row not in low], 300)
        coded, others = (
            [self._study(self._data / "openi/films" / r["file"]).quality() for r in g] for g in (low, rest)
        )
        heights = [-(quality.lung_height or 1) for quality in (*coded, *others)]
        print(f"AUROC {roc_auc_score([1] * len(coded) + [0] * len(others), heights):.2f}")
        for name, group in (("coded as hypoinflation", coded), ("others", others)):
            print(f"Shallow, {name}: {share(quality.inspiration == 'shallow' for quality in group)}")

    def exposure(self) -> None:
        said: dict[str, Counter[str | None]] = defaultdict(Counter)
        for study in self._sampled():
            pixels = study.film.pixels
            versions = {"gamma 1.3": pixels**1.3, "gamma 3": pixels**3, "40% darker": pixels - 0.4}
            versions |= {"gamma 0.75": pixels**0.75, "gamma 0.3": pixels**0.3, "40% whiter": pixels + 0.4}
            said["as taken"][study.quality().exposure] += 1
            for name, version in versions.items():
                said[name][self._altered(study, version).quality().exposure] += 1
        for name, counts in said.items():
            print(f"{name}: {dict(counts)}")

    def cut_off(self) -> None:
        """The cuts are placed by the publishers' lung masks, and not by Hilum's."""
        found: dict[str, list[object]] = defaultdict(list)
        folder = self._data / "lungs" / ("train" if self._development else "test")
        for path in sorted(folder.glob("*_mask.png"))[: len(self._sample)]:
            lungs = Box.around(read_film(path).pixels) or Box(0, 0, 1, 1)
            film = read_film(next(folder.glob(f"{path.name.removesuffix('_mask.png')}.*")))
            found["whole, and said to be cut"].append(self._open(film).quality().cut_off)
            cuts = {
                "apex": Box(0, lungs.y0 + 0.1 * lungs.height, 1, 1),
                "angle": Box(0, 0, 1, lungs.y1 - 0.15 * lungs.height),
                "right costophrenic angle": Box(lungs.x0 + 0.06 * lungs.width, 0, 1, 1),
            }
            for region, kept in cuts.items():
                versions = {
                    "cropped": Film(film.cut(kept).pixels),
                    "masked": Film(film.pixels * kept.mask(film.shape)),
                }
                for how, version in versions.items():
                    found[f"{region}, {how}"].append(any(region in c for c in self._open(version).quality().cut_off))
        for name, outcomes in found.items():
            print(f"{name}: {share(outcomes)}")

    def same_film(self) -> None:
        """A pair counts only if every finding is unchanged."""
        for name, alter in ALTERATIONS.items():
            comparisons = []
            for number, study in enumerate(self._sampled()):
                pair = study, self._altered(study, alter(study.film.pixels, 1 if number % 2 else -1))
                comparison = self._compare(*(pair if number % 4 < 2 else pair[::-1]))
                comparisons.append(({found.change for found in comparison.changes.values()}, comparison.differences))
            unchanged, named = share(c == {"unchanged"} for c, _ in comparisons), share(d for _, d in comparisons)
            print(f"{name}: unchanged {unchanged}; a difference of technique named {named}")

    def planted(self) -> None:
        """A simulated shadow on a normal film, which is then moved and exposed differently."""
        outcomes: dict[str, Counter[str]] = defaultdict(Counter)
        normal = [row for row in self._nih if row["report_labels"] == "No Finding"]
        for number, row in enumerate(random.Random(0).sample(normal, len(self._sample) // 2)):
            study, side = self._study(self._nih_path(row)), SIDES[number % 2]
            if not study.anatomy().lung(side).any():
                continue
            pixels, small, large = study.film.pixels, with_fluid(study, side, 0.3), with_fluid(study, side, 0.55)
            place = place_for(study.anatomy(), "mass", side, None, number)
            with_mass = Simulator().edit(study, EditRequest("add", "mass", (place,), seed=number)).film.pixels
            for name, finding, before, after in (
                ("effusion added", "effusion", pixels, small),
                ("effusion removed", "effusion", small, pixels),
                ("effusion enlarged", "effusion", small, large),
                ("mass added", "mass", pixels, with_mass),
            ):
                pair = self._altered(study, before), self._altered(study, moved(after**1.1, 2, (0.02, 0.01)))
                compared = self._compare(*pair).changes.get(finding)  # an alert may leave it out
                outcomes[name][compared.change if compared else "not compared"] += 1
        for name, counts in outcomes.items():
            print(f"{name}: {dict(counts)}")

    def _table(self, folder: str) -> list[Row]:
        with (self._data / folder / "labels.csv").open(encoding="utf-8") as table:
            return list(csv.DictReader(table))

    def _nih_path(self, row: Row) -> Path:
        return self._data / "nih" / row["split"] / f"{row['film']}.jpg"

    def _sampled(self) -> Iterable[Study]:
        return (self._study(self._nih_path(row)) for row in self._sample)

    def _open(self, film: Film) -> Study:
        study = Study(film, self._models)
        study.overruled = True
        return study

    def _altered(self, study: Study, pixels: Pixels) -> Study:
        return self._open(study.film.with_pixels(np.rint(np.clip(pixels, 0, 1) * 255) / 255))

    @staticmethod
    def _compare(prior: Study, current: Study) -> FilmComparison:
        current.prior = prior
        comparison = compare_with_prior(current)
        current.prior = None
        return comparison


def main() -> None:
    parts = [name for name in vars(Benchmark) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=parts, help=f"any of {', '.join(parts)}")
    parser.add_argument("--development", action="store_true")
    parser.add_argument("--films", type=int, default=100, help="how many to alter")
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments.data, arguments.development, arguments.films)
    for part in arguments.parts:
        print(f"\n## {part}", flush=True)
        getattr(benchmark, part)()


if __name__ == "__main__":
    main()
