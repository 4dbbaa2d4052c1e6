"""Measure how well devices are found, and how far two blind readings of them agree. Prints Markdown."""

from collections.abc import Sequence
from pathlib import Path

from sklearn.metrics import cohen_kappa_score

from scripts.benchmarks.bootstrap import with_interval
from scripts.benchmarks.tables import count, table
from scripts.training import readings
from scripts.training.data import arguments
from scripts.training.figures import auroc
from scripts.training.model_labels import DEVICES, model_labels
from scripts.training.sets import Listed, listed_films
from tools.models.bundled.calibration import Calibration
from tools.models.results import FindingScore

Scored = tuple[Listed, bool, FindingScore]


def scores_of(film: Listed, calibration: Calibration, runs: Path) -> dict[str, FindingScore]:
    return calibration.device_scores(readings.evidence(film, runs).logits)


def figures(name: str, rows: Sequence[Scored]) -> tuple[str, ...]:
    def area(sample: Sequence[Scored]) -> float:
        return auroc([truth for _, truth, _ in sample], [score.score for _, _, score in sample])

    return (
        name,
        with_interval(rows, area, lambda row: row[0].patient, 3),
        count([score.call == "present" for _, truth, score in rows if truth]),
        count([score.call == "absent" for _, truth, score in rows if truth]),
        count([score.call == "present" for _, truth, score in rows if not truth]),
    )


def agreement() -> None:
    first, second = model_labels(), model_labels("second_reading")
    lines: list[Sequence[object]] = [("device", "agreed, where both were sure", "kappa")]
    for device in DEVICES:
        pairs = [(first[film].has(device), label.has(device)) for film, label in second.items()]
        sure = [pair for pair in pairs if None not in pair]
        kappa = cohen_kappa_score(*zip(*sure, strict=True))
        lines.append((device, count([one == other for one, other in sure]), f"{kappa:.2f}"))
    table(f"Two readings of {len(second)} films", *lines)


def main() -> None:
    options = arguments(__doc__).parse_args()
    calibration, labels, runs = Calibration.load("classifier"), model_labels(), options.runs
    report = listed_films(options.data, "report")
    read = [film for film in report if film.key in labels and not labels[film.key].gross_only]
    scored = [(film, scores_of(film, calibration, runs)) for film in read]
    lines = [
        figures(
            device,
            [(f, seen, scores[device]) for f, scores in scored if (seen := labels[f.key].has(device)) is not None],
        )
        for device in scored[0][1]
    ]
    published = [
        (film, film.row["intubation_present"] == "Y", scores_of(film, calibration, runs)["endotracheal_tube"])
        for film in listed_films(options.data, "train", "report")
        if film.source == "cohen" and film.view != "lateral" and film.row["intubation_present"]
    ]
    header = ("device", "AUROC", "called present", "missed", "called present falsely")
    table(f"Devices, {len(read)} films", header, *lines, figures("endotracheal tube, published cases", published))
    normal = [scores_of(film, calibration, runs) for film in report if film.source == "openi" and film.coded("normal")]
    calls = [any(score.call == "present" for score in scores.values()) for scores in normal]
    table("Open-i", ("films", "any device called present"), ("coded as normal", count(calls)))
    agreement()


if __name__ == "__main__":
    main()
