"""Measure the bundled models on the `test` split, through the app's own code, and print the figures as Markdown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from scipy.stats import rankdata

from scripts.bootstrap import mean_of, with_interval
from scripts.training.data import MAIN_FINDINGS, NihFilm, arguments, lung_films, nih_films
from tools.film.film import Film
from tools.film.geometry import Box, resize
from tools.findings.vocabulary import BOXED
from tools.models.manager import Models
from tools.models.results import Classification
from tools.settings import Settings
from tools.vision.study import Study

HIT_IOU = 0.3


@dataclass(frozen=True)
class Row:
    film: NihFilm
    accepted: bool
    classifier: Classification
    judge: Classification
    ctr: float | None
    boxes: dict[str, Box]


def measure(film: NihFilm, models: Models) -> Row:
    study = Study(Film(film.pixels()), models)
    ctr = study.bundled_anatomy().ctr
    boxes = {finding: study.locate(finding).boxes[0] for finding, _ in film.boxes}
    return Row(
        film, study.readable, study.classify("bundled-classifier"), study.judge(), ctr.ratio if ctr else None, boxes
    )


def auroc(pairs: Sequence[tuple[bool, float]]) -> float:
    truth = np.array([positive for positive, _ in pairs], bool)
    positives, negatives = int(truth.sum()), int((~truth).sum())
    ranks = rankdata([score for _, score in pairs])
    return (
        float((ranks[truth].sum() - positives * (positives + 1) / 2) / (positives * negatives))
        if positives and negatives
        else np.nan
    )


def mean_auroc(findings: Sequence[str], model: str, labels: str, rows: Sequence[Row]) -> float:
    scored = [
        [(f in getattr(row.film, labels), getattr(row, model).findings[f].score) for row in rows] for f in findings
    ]
    return mean_of([auroc(pairs) for pairs in scored])


def hit_rate(findings: Sequence[str], fixed: dict[str, Box] | None, rows: Sequence[Row]) -> float:
    hits = [
        [(fixed or row.boxes)[f].iou(key) >= HIT_IOU for row in rows for name, key in row.film.boxes if name == f]
        for f in findings
    ]
    return mean_of([mean_of(found) for found in hits if found])


def fixed_boxes(data: Path) -> dict[str, Box]:
    """The control: for each finding, the training box that best overlaps the others, whatever the film."""
    keys = [(name, box) for film in nih_films(data, "train") for name, box in film.boxes]
    groups = {finding: [box for name, box in keys if name == finding] for finding in BOXED}
    return {
        f: max(boxes, key=lambda box: sum(box.iou(other) >= HIT_IOU for other in boxes)) for f, boxes in groups.items()
    }


def cell(rows: Sequence[Row], figure: Callable[[Sequence[Row]], float], digits: int = 2) -> str:
    return with_interval(rows, figure, lambda row: row.film.patient, digits)


def share(rows: Sequence[Row], test: Callable[[Row], bool]) -> str:
    return f"{cell(rows, lambda sample: mean_of([test(row) for row in sample]))}, n={len(rows)}"


def table(*lines: Sequence[object]) -> None:
    print(
        "",
        *(f"| {' | '.join(map(str, line))} |" for line in (lines[0], ["---"] * len(lines[0]), *lines[1:])),
        sep="\n",
    )


def classification(rows: list[Row], views: list[list[Row]]) -> None:
    read = [row for row in rows if row.film.radiologists is not None]
    lines: list[Sequence[object]] = [
        (
            "finding",
            "positives",
            "AUROC",
            "sensitivity / specificity",
            "mean score / prevalence",
            "judge's AUROC",
            "AUROC on report labels, PA",
            "AP",
        )
    ]
    for findings in (*([finding] for finding in MAIN_FINDINGS), MAIN_FINDINGS):
        truth = np.array([[f in (row.film.radiologists or ()) for f in findings] for row in read])
        scores = [[row.classifier.findings[f] for f in findings] for row in read]
        called = np.array([[score.call == "present" for score in row] for row in scores])
        lines.append(
            (
                findings[0] if len(findings) == 1 else "**all seven**",
                truth.sum(),
                cell(read, partial(mean_auroc, findings, "classifier", "radiologists"), 3),
                f"{called[truth].mean():.2f} / {1 - called[~truth].mean():.2f}",
                f"{np.mean([[score.score for score in row] for row in scores]):.2f} / {truth.mean():.2f}",
                f"{mean_auroc(findings, 'judge', 'radiologists', read):.3f}",
                *(f"{mean_auroc(findings, 'classifier', 'report', view):.2f}" for view in views),
            )
        )
    table(*lines)
    normal = [row for row in read if not row.film.radiologists]
    ill = [row for row in read if set(MAIN_FINDINGS).intersection(row.film.radiologists or ())]
    table(
        ("films", "any finding called present", "present or uncertain"),
        *(
            (
                name,
                share(group, lambda r: bool(r.classifier.called("present"))),
                share(group, lambda r: bool(r.classifier.called("present", "uncertain"))),
            )
            for name, group in (
                ("normal to the radiologists (PA)", normal),
                ("with one of the seven (PA)", ill),
                ("AP with a normal report", [row for row in views[1] if not row.film.findings]),
                (
                    "AP with one of the seven in the report",
                    [row for row in views[1] if row.film.findings & set(MAIN_FINDINGS)],
                ),
            )
            if group
        ),
    )


def main() -> None:
    options = arguments(__doc__).parse_args()
    models = Models(Settings.load())
    rows = [measure(film, models) for film in nih_films(options.data, "test")]
    views = [[row for row in rows if row.film.view == view] for view in ("PA", "AP")]
    classification(rows, views)

    fixed, boxed = fixed_boxes(options.data), [row for row in rows if row.film.boxes]
    lines: list[Sequence[object]] = [
        ("finding", "boxes", f"best box reaches IoU {HIT_IOU}", "PA", "AP", "a fixed box")
    ]
    for findings in (*([finding] for finding in BOXED), BOXED):
        own = partial(hit_rate, findings, None)
        count = sum(name in findings for row in boxed for name, _ in row.film.boxes)
        name = findings[0] if len(findings) == 1 else "**mean**"
        lines.append(
            (
                name,
                count,
                cell(boxed, own),
                *(f"{own(view):.2f}" for view in views),
                f"{hit_rate(findings, fixed, boxed):.2f}",
            )
        )
    table(*lines)

    dice = []
    for pixels, truth in lung_films(options.data, "test"):
        found = resize(Study(Film(pixels), models).bundled_anatomy().lungs, truth.shape) > 0.5
        dice.append(2 * (found & truth).sum() / (found.sum() + truth.sum()))
    read = [row for row in rows if row.film.radiologists is not None]
    table(
        ("measure", "figure"),
        (
            "Lung Dice",
            f"{with_interval(dice, mean_of, id, 3)}, n={len(dice)}",
        ),
        # A film whose ratio can't be measured counts as an ordinary heart.
        (
            "Cardiothoracic ratio, AUROC for the radiologists' cardiomegaly",
            cell(
                read,
                lambda sample: auroc([("cardiomegaly" in (r.film.radiologists or ()), r.ctr or 0.45) for r in sample]),
                3,
            ),
        ),
        *(
            (
                f"Chest films accepted, {name}",
                (
                    f"{sum(row.accepted for row in group)} of {len(group)}: "
                    f"{cell(group, lambda sample: mean_of([r.accepted for r in sample]), 3)}"
                ),
            )
            for name, group in zip(("all", "PA", "AP"), (rows, *views), strict=True)
        ),
    )


if __name__ == "__main__":
    main()
