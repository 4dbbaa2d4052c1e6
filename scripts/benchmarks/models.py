"""Measure the bundled models on the films that are set aside for reporting, and print the figures as Markdown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from scripts.benchmarks.bootstrap import mean_of, with_interval
from scripts.benchmarks.tables import count, table
from scripts.training import readings
from scripts.training.data import MAIN_FINDINGS, NihFilm, arguments, nih_films, read_grey
from scripts.training.figures import HIT_IOU, OPENI_CODES, auroc, boxed_side, coded_side
from scripts.training.model_labels import model_labels
from scripts.training.sets import OPENI_GROUPS, Listed, listed_films
from tools.film.geometry import Box, resize
from tools.findings.bundled import BOXED
from tools.findings.observation import Side
from tools.findings.vocabulary import one_shadow
from tools.models.anatomy import Anatomy
from tools.models.bundled.calibration import Calibration
from tools.models.bundled.classifier.localisation import placed
from tools.models.results import Classification, FilmCheck
from tools.vision.observations import side_of

ADULT_FROM_YEARS = 12
ALTERED_FILMS = 60  # each has to be read again
SET_NAMES = {
    "nih": "NIH",
    "openi": "Open-i",
    "series": "Hannover",
    "hearts": "Wingspan",
    "cohen": "published cases",
    "lungs": "Montgomery and Shenzhen",
    "children": "children",
    "questions": "VQA-RAD",
}


@dataclass(frozen=True)
class Row:
    """One film, as the app reads it."""

    listed: Listed
    nih: NihFilm | None
    reading: Classification
    best_boxes: dict[str, Box]  # of the findings that a radiologist boxed
    sides: dict[str, tuple[Side, Side | None]]  # the true side and the stated one, of the findings called present

    @property
    def read(self) -> frozenset[str] | None:
        return self.nih.radiologists if self.nih else None

    @property
    def keys(self) -> tuple[tuple[str, Box], ...]:
        return self.nih.boxes if self.nih else ()

    @property
    def report(self) -> frozenset[str]:
        return self.nih.report if self.nih else frozenset()

    def score(self, *findings: str) -> float:
        return max(self.reading.findings[finding].score for finding in findings)

    def calls(self, *findings: str) -> bool:
        return any(self.reading.findings[finding].call == "present" for finding in findings)


Figure = Callable[[Sequence[Row]], float]


def rows_of(films: Sequence[Listed], data: Path, runs: Path) -> list[Row]:
    calibration, nih = Calibration.load("classifier"), {film.path: film for film in nih_films(data, "train", "test")}

    def row_of(listed: Listed) -> Row:
        film, anatomy, evidence = nih.get(listed.path), readings.anatomy(listed, runs), readings.evidence(listed, runs)
        ap = readings.impression(listed, runs).verdict().projection == "AP"
        reading = Classification(calibration.scores(evidence.signals(anatomy), ap), True, "")
        best_boxes, sides = {}, {}
        for finding in BOXED:
            if truth := boxed_side(film, finding, anatomy) if film else coded_side(listed, finding):
                found = placed(finding, evidence, anatomy, calibration)
                best_boxes[finding] = found.boxes[0]
                if finding in OPENI_CODES and reading.findings[finding].call == "present":
                    sides[finding] = truth, side_of(found.boxes, anatomy) if found.side_sure else None
        return Row(listed, film, reading, best_boxes, sides)

    return list(map(row_of, films))


def cell(rows: Sequence[Row], figure: Figure, digits: int = 2) -> str:
    return with_interval(rows, figure, lambda row: row.listed.patient, digits)


def calls_table(title: str, groups: dict[str, list[Row]]) -> None:
    table(
        title,
        ("films", "any finding called present", "present or uncertain"),
        *(
            (name, *(count([bool(r.reading.called("present", *more)) for r in rows]) for more in ((), ("uncertain",))))
            for name, rows in groups.items()
        ),
    )


def at_another_hospital(rows: list[Row]) -> None:
    groups = OPENI_GROUPS | {name: ((name,), (name,)) for name in ("pneumothorax", "hernia")}
    groups = {name: group for name, group in groups.items() if group[1][0] in rows[0].reading.findings}
    known = {
        name: {id(r): (r.listed.coded(*columns), r.score(*findings), r.calls(*findings)) for r in rows}
        for name, (columns, findings) in groups.items()
    }

    def columns_of(name: str, sample: Sequence[Row]) -> np.ndarray:
        return np.array([known[name][id(row)] for row in sample]).T

    def area(names: Sequence[str], sample: Sequence[Row]) -> float:
        return mean_of([auroc(*columns_of(name, sample)[:2]) for name in names])

    def called(names: Sequence[str], coded: bool, sample: Sequence[Row]) -> float:
        return mean_of([mean_of(calls[truth == coded]) for truth, _, calls in (columns_of(n, sample) for n in names)])

    lines: list[Sequence[object]] = [("finding", "coded", "AUROC", "called present", "specificity")]
    for name in groups:
        figures = (
            f"{area([name], rows):.3f}",
            *(f"{x:.2f}" for x in (called([name], True, rows), 1 - called([name], False, rows))),
        )
        lines.append((name, int(columns_of(name, rows)[0].sum()), *figures))
    seven = list(OPENI_GROUPS)
    means = cell(rows, partial(area, seven), 3), cell(rows, partial(called, seven, True))
    lines.insert(len(seven) + 1, ("**mean of the seven**", "", *means, f"{1 - called(seven, False, rows):.2f}"))
    table(f"Open-i, {len(rows)} films", *lines)
    calls_table("Open-i", {"coded as normal": [row for row in rows if row.listed.coded("normal")]})


def against_radiologists(rows: list[Row]) -> None:
    read = [row for row in rows if row.read is not None]

    def area(findings: Sequence[str], labels: str, sample: Sequence[Row]) -> float:
        return mean_of(
            [auroc([f in getattr(r, labels) for r in sample], [r.score(f) for r in sample]) for f in findings]
        )

    lines: list[Sequence[object]] = [
        ("finding", "positives", "AUROC", "sensitivity / specificity", "mean score / prevalence", "reports, PA", "AP")
    ]
    for findings in (*([finding] for finding in MAIN_FINDINGS), MAIN_FINDINGS):
        truth = np.array([[f in (row.read or ()) for f in findings] for row in read])
        calls = np.array([[row.calls(f) for f in findings] for row in read])
        views = ([row for row in rows if row.listed.view == view] for view in ("PA", "AP"))
        lines.append(
            (
                findings[0] if len(findings) == 1 else "**all seven**",
                truth.sum(),
                cell(read, partial(area, findings, "read"), 3),
                f"{calls[truth].mean():.2f} / {1 - calls[~truth].mean():.3f}",
                f"{np.mean([[row.score(f) for f in findings] for row in read]):.2f} / {truth.mean():.2f}",
                *(f"{area(findings, 'report', view):.2f}" for view in views),
            )
        )
    table(f"NIH, {len(read)} films", *lines)
    ill = [row for row in read if set(MAIN_FINDINGS).intersection(row.read or ())]
    calls_table("NIH", {"normal to the radiologists": [r for r in read if not r.read], "with one of the seven": ill})


def location(rows: list[Row], data: Path) -> None:
    """The control is, for each finding, the training box that best overlaps the others, whatever the film."""
    keys = [key for film in nih_films(data, "train") for key in film.boxes]
    groups = {finding: [box for name, box in keys if name == finding] for finding in BOXED}
    fixed = {f: max(boxes, key=lambda box: sum(box.iou(b) >= HIT_IOU for b in boxes)) for f, boxes in groups.items()}

    def hit_rate(findings: Sequence[str], control: dict[str, Box] | None, sample: Sequence[Row]) -> float:
        hits = (
            [
                (control or row.best_boxes)[f].iou(key) >= HIT_IOU
                for row in sample
                for name, key in row.keys
                if name == f
            ]
            for f in findings
        )
        return mean_of([mean_of(found) for found in hits if found])

    boxed = [row for row in rows if row.keys]
    lines: list[Sequence[object]] = [("finding", "boxes", "found", "control")]
    for findings in (*([finding] for finding in BOXED), BOXED):
        found = (
            cell(boxed, partial(hit_rate, findings, None))
            if findings is BOXED
            else f"{hit_rate(findings, None, boxed):.2f}"
        )
        boxes = sum(name in findings for row in boxed for name, _ in row.keys)
        lines.append(
            ("**mean**" if findings is BOXED else findings[0], boxes, found, f"{hit_rate(findings, fixed, boxed):.2f}")
        )
    table("Location", *lines)


def sides(*sets: list[Row]) -> None:
    def cells(rows: list[Row], finding: str) -> list[int]:
        pairs = [row.sides[finding] for row in rows if finding in row.sides]
        stated = [(truth, said) for truth, said in pairs if said]
        opposite = sum({truth, said} == {"right", "left"} for truth, said in stated)
        return [len(pairs), len(stated), sum(truth == said for truth, said in stated), opposite]

    table(
        "Sides",
        ("finding", *(f"{SET_NAMES[rows[0].listed.source]}: calls, stated, right, opposite" for rows in sets)),
        *((finding, *(", ".join(map(str, cells(rows, finding))) for rows in sets)) for finding in OPENI_CODES),
    )


def pneumothorax(rows: list[Row], bedside: list[Row], runs: Path) -> None:
    """Drains are model-labelled. A film that wasn't surely read for one is in neither of their columns."""
    calibration, labels = Calibration.load("classifier"), model_labels()
    read = [row for row in rows if row.read is not None]
    ill, clear = ([row for row in read if ("pneumothorax" in (row.read or ())) == has] for has in (True, False))
    sample = clear[:ALTERED_FILMS]
    signals = (readings.evidence(r.listed, runs, "drained").signals(readings.anatomy(r.listed, runs)) for r in sample)
    drawn = [calibration.scores(each)["pneumothorax"].call == "present" for each in signals]

    def seen(row: Row, name: str) -> bool | None:
        return labels[row.listed.key].has(name) if row.listed.key in labels else None

    def called(members: list[Row], drain: bool | None = None) -> str:
        return count([r.calls("pneumothorax") for r in members if drain is None or seen(r, "chest_drain") is drain])

    table(
        "Pneumothorax called",
        ("films", "all", "with a drain", "with no drain"),
        ("NIH, with one", called(ill), called(ill, True), called(ill, False)),
        ("NIH, without one", called(clear), called(clear, True), called(clear, False)),
        ("some of those, as they are", called(sample), "", ""),
        ("the same, with a drain drawn in", count(drawn), "", ""),
        ("Hannover, with none seen", called([row for row in bedside if seen(row, "pneumothorax") is False]), "", ""),
    )


def projection(rows: list[Row], bedside_normals: list[Row]) -> None:
    normal = [row for row in rows if not row.report and not row.read and not row.keys and row.listed.view == "PA"]
    calls_table("Projection", {"PA, normal report": normal, "AP, normal report": bedside_normals})
    boxed = [row.calls(*locatable) for row in rows if row.listed.view == "AP" for locatable in _boxed_families(row)]
    table("Sensitivity on AP films", ("findings", "called present"), ("that a radiologist boxed", count(boxed)))


def _boxed_families(row: Row) -> list[list[str]]:
    return [[other for other in row.reading.findings if one_shadow(name, other)] for name in dict(row.keys)]


def shortcuts(nih: list[Row], openi: list[Row], bedside_normals: list[Row], runs: Path) -> None:
    """How well each score tells apart two groups that differ in something other than disease. 0.5 is not at all."""
    normal = [row for row in nih if not row.report and not row.read and not row.keys and row.listed.view == "PA"]
    sample, calibration = [row for row in nih if row.read is not None][:ALTERED_FILMS], Calibration.load("classifier")

    def reduced(row: Row) -> Row:
        signals = readings.evidence(row.listed, runs, "reduced").signals(readings.anatomy(row.listed, runs))
        return replace(row, reading=Classification(calibration.scores(signals), True, ""))

    def apart(first: list[Row], second: list[Row], finding: str) -> str:
        return f"{auroc([True] * len(first) + [False] * len(second), [r.score(finding) for r in first + second]):.2f}"

    contrasts = {
        "source: Open-i's normals over NIH's": ([row for row in openi if row.listed.coded("normal")], normal),
        "size: 256 pixels over 1024": (list(map(reduced, sample)), sample),
        "view: AP normals over PA": (bedside_normals, normal),
    }
    table(
        "Shortcuts",
        ("contrast", "films", *MAIN_FINDINGS),
        *(
            (name, f"{len(first)}, {len(second)}", *(apart(first, second, finding) for finding in MAIN_FINDINGS))
            for name, (first, second) in contrasts.items()
        ),
    )


def anatomy(films: Sequence[Listed], data: Path, runs: Path) -> None:
    def outlined(source: str) -> list[tuple[Listed, Anatomy]]:
        return [(film, readings.anatomy(film, runs)) for film in films if film.source == source]

    def dice(found: np.ndarray, path: Path) -> float:
        truth = read_grey(path) > 0.5
        found = resize(found, truth.shape) > 0.5
        return float(2 * (found & truth).sum() / (found.sum() + truth.sum()))

    hearts = outlined("hearts")
    figures = {
        "lung Dice, Montgomery and Shenzhen": [
            dice(found.lungs, film.path.with_name(f"{film.path.stem}_mask.png")) for film, found in outlined("lungs")
        ],
        "heart Dice, Wingspan": [
            dice(found.heart, data / "hearts/masks" / f.row["heart_mask"]) for f, found in hearts
        ],
        "error of the ratio, Wingspan": [abs(a.ctr.ratio - float(film.row["ctr"])) for film, a in hearts if a.ctr],
        "ratio measurable, Hannover": [float(found.ctr is not None) for _, found in outlined("series")],
    }
    lines = [
        (name, len(values), with_interval(list(enumerate(values)), _mean, id, 3)) for name, values in figures.items()
    ]
    table("Anatomy", ("measure", "films", "mean"), *lines)


def _mean(numbered: Sequence[tuple[int, float]]) -> float:
    return mean_of([value for _, value in numbered])


def input_check(films: Sequence[Listed], runs: Path) -> None:
    groups: dict[str, list[tuple[Listed, FilmCheck]]] = {}
    for film in films:
        kind = {"lateral": ", laterals", "other": ", CT and MRI"}.get(film.view, "")
        verdict = readings.impression(film, runs).verdict()
        groups.setdefault(SET_NAMES[film.source] + kind, []).append((film, verdict))
    table(
        "The input check",
        ("images", "accepted as frontal", "PA or AP right", "taken for a child's", "of those under 12"),
        *(
            (
                name,
                count([check.upright for _, check in checks]),
                count([check.projection == film.view for film, check in checks if film.view in ("PA", "AP")]),
                count([check.child for film, check in checks if not _is_young(film)]),
                count([check.child for film, check in checks if _is_young(film)]),
            )
            for name, checks in sorted(groups.items())
        ),
    )


def _is_young(film: Listed) -> bool:
    return film.source == "children" or float(film.row.get("age") or ADULT_FROM_YEARS) < ADULT_FROM_YEARS


def main() -> None:
    options = arguments(__doc__).parse_args()
    data, runs = options.data, options.runs
    report, validation = (listed_films(data, part) for part in ("report", "validation"))

    def frontal(films: list[Listed], *sources: str) -> list[Listed]:
        return [film for film in films if film.source in sources and film.view != "lateral"]

    nih, openi = (rows_of(frontal(report, source), data, runs) for source in ("nih", "openi"))
    at_another_hospital(openi)
    against_radiologists(nih)
    location(nih, data)
    sides(nih, openi)
    pneumothorax(nih, rows_of(frontal(report, "series"), data, runs), runs)
    bedside_normals = rows_of(listed_films(data, "bedside report"), data, runs)
    projection(nih, bedside_normals)
    shortcuts(nih, openi, bedside_normals, runs)
    anatomy(report, data, runs)
    input_check(report + [film for film in validation if film.source == "questions"], runs)


if __name__ == "__main__":
    main()
