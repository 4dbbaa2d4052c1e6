"""Measure the comparison with a prior on real pairs of films, and print the figures as Markdown."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from scripts.benchmarks.tables import count, table
from scripts.training import readings
from scripts.training.data import arguments, nih_films
from scripts.training.sets import Listed, listed_films
from tools.findings.vocabulary import locatable_as
from tools.models.anatomy import Anatomy
from tools.models.bundled.calibration import Calibration
from tools.models.bundled.classifier.localisation import placed
from tools.models.manager import Models
from tools.models.results import Classification, Location
from tools.settings import Settings
from tools.vision.priors.change import FilmComparison, compare_with_prior
from tools.vision.study import Study

Pair = tuple[Listed, Listed]
DIRECTIONS = {"new": 1, "worse": 1, "better": -1, "resolved": -1}
MOST_PAIRS = 60  # of each kind that is plentiful


class KeptStudy(Study):
    """Takes the outline and the classifier's evidence from the runs folder, where the other benchmarks left them."""

    def __init__(self, listed: Listed, models: Models, runs: Path) -> None:
        super().__init__(readings.opened(listed, runs), models)
        self.overruled = True
        self._outline, self._evidence = readings.anatomy(listed, runs), readings.evidence(listed, runs)
        self._calibration = Calibration.load("classifier")

    def anatomy(self, backend: str | None = None) -> Anatomy:
        return self._outline

    def classify(self, backend: str | None = None) -> Classification:
        signals = self._evidence.signals(self._outline)
        return Classification(self._calibration.scores(signals, self.check().projection == "AP"), True, "kept")

    def locate(self, finding: str) -> Location:
        found = placed(locatable_as(finding) or finding, self._evidence, self._outline, self._calibration)
        return Location(finding, found.heat, found.boxes, "kept", found.side_sure)


class Pairs:
    def __init__(self, films: Sequence[Listed], data: Path, runs: Path) -> None:
        models, self._nih = (
            Models(Settings(offline=True)),
            {film.path: film for film in nih_films(data, "train", "test")},
        )
        self._study = functools.lru_cache(40)(lambda key: KeptStudy(self._films[key], models, runs))
        self._films = {film.key: film for film in films}

    def series(self, source: str) -> list[list[Listed]]:
        """Each patient's films, in the order that they were taken."""
        by_patient = defaultdict(list)
        for film in sorted(self._films.values(), key=lambda film: (float(film.row.get("day") or 0), film.key)):
            if film.source == source:
                by_patient[film.patient].append(film)
        return [films for films in by_patient.values() if len(films) > 1]

    def compared(self, pair: Pair) -> FilmComparison:
        prior, current = (self._study(film.key) for film in pair)
        current.prior = prior
        comparison = compare_with_prior(current)
        current.prior = None
        return comparison

    def fluid(self, film: Listed) -> int:
        """By the best labels that the film has."""
        return int("effusion" in self._nih[film.path].findings)

    def effusions(self) -> None:
        series = self.series("nih")
        changed = [
            (a, b) for films in series for a, b in itertools.combinations(films, 2) if self.fluid(a) != self.fluid(b)
        ]
        said = [
            (self.compared(pair).changes.get("effusion"), self.fluid(pair[1]) - self.fluid(pair[0]))
            for pair in changed
        ]
        changes = [(found.change if found else "unsure", truth) for found, truth in said]
        groups = {
            "new or resolved": ("new", "resolved"),
            "better or worse": ("better", "worse"),
            "any": (*DIRECTIONS,),
        }
        table(
            f"{len(changes)} pairs that gained or lost an effusion",
            ("said", "right"),
            *(
                (name, count([DIRECTIONS[c] == truth for c, truth in changes if c in of]))
                for name, of in groups.items()
            ),
            *((word, sum(change == word for change, _ in changes)) for word in ("unchanged", "unsure")),
        )
        dry = [pair for films in series for pair in itertools.pairwise(films) if not any(map(self.fluid, pair))]
        found = (self.compared(pair).changes.get("effusion") for pair in dry[:MOST_PAIRS])
        print(
            "With no effusion on either, given a direction:",
            count([bool(f and f.change in DIRECTIONS) for f in found]),
        )

    def patients(self) -> None:
        lines = []
        for source in ("nih", "series"):
            series = self.series(source)
            own = [pair for films in series for pair in itertools.pairwise(films[: 2 if source == "nih" else None])]
            own = own[:MOST_PAIRS]
            others = [
                (a, b)
                for (a, _), (_, b) in zip(own, own[len(own) // 2 :] + own, strict=False)
                if a.patient != b.patient
            ]
            warned = ([("patients by anatomy" in self.compared(pair).warnings) for pair in of] for of in (own, others))
            lines.append((source, *map(count, warned)))
        table("Warned of two patients", ("films", "one patient", "two patients"), *lines)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--part", choices=("validation", "report"), default="report")
    options = parser.parse_args()
    pairs = Pairs(listed_films(options.data, options.part), options.data, options.runs)
    pairs.effusions()
    pairs.patients()


if __name__ == "__main__":
    main()
