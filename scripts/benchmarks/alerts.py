"""Measure the alerts for gross disease and mirrored films, on real films only, and print the figures as Markdown."""

from dataclasses import dataclass
from pathlib import Path

from scripts.benchmarks.tables import count, table
from scripts.training import readings
from scripts.training.data import arguments
from scripts.training.figures import coded_side
from scripts.training.model_labels import SIGNS, ModelLabel
from scripts.training.sets import Listed
from scripts.training.survey_films import label_of, survey_films
from tools.film.geometry import SIDES
from tools.findings.alerts import Alert
from tools.models.bundled.survey import BundledSurveyor
from tools.models.manager import Models
from tools.settings import Settings
from tools.vision.observations import observe_finding
from tools.vision.study import Study


@dataclass(frozen=True)
class Surveyed:
    film: Listed
    label: ModelLabel
    gross: list[Alert]
    accused: bool  # of being mirrored
    noticed: bool  # when it is mirrored

    @property
    def flagged(self) -> bool:
        """On a side where something gross was labelled."""
        return any(self.label.has(sign, alert.side) for alert in self.gross for sign in SIGNS)


def gross_disease(rows: list[Surveyed]) -> None:
    def line(name: str, members: list[Surveyed]) -> tuple[str, ...]:
        first_films = {(row.film.source, row.film.patient): row for row in reversed(members)}.values()
        return name, count([row.flagged for row in members]), count([row.flagged for row in first_films])

    table(
        "Gross disease",
        ("label", "films flagged on that side", "each patient's first film"),
        *(line(sign, [row for row in rows if row.label.has(sign)]) for sign in SIGNS),
        line("any", [row for row in rows if row.label.gross]),
    )
    said = [
        (row.label, alert.side if alert.shift == "towards" else SIDES[alert.side == "right"])
        for row in rows
        for alert in row.gross[:1]
        if row.flagged and alert.shift
    ]
    table(
        "Where a shift is stated",
        ("labelled", "films"),
        ("that way, surely or not", count([label.has("shift", side) is not False for label, side in said])),
        ("the other way", count([label.has("shift", SIDES[side == "right"]) is not False for label, side in said])),
    )


def large_pneumothoraces(films: list[Listed], runs: Path) -> None:
    """As the app reads them, with the classifier too."""
    models, lines = Models(Settings(offline=True)), []
    for listed in films:
        label = label_of(listed)
        sides = [s for s in SIDES if label.has("large_pneumothorax", s) or label.has("black_hemithorax", s)]
        if sides or _is_coded_large(listed):
            study = Study(readings.opened(listed, runs), models)
            said, alerts = observe_finding(study, "pneumothorax"), [f"{a.side} {a.kind}" for a in study.alerts()]
            lines.append(
                (
                    listed.key,
                    ", ".join(sides or [str(coded_side(listed, "pneumothorax"))]),
                    said.state,
                    said.side,
                    ", ".join(alerts),
                )
            )
    table("Large pneumothoraces", ("film", "side", "call", "stated side", "alerts"), *lines)


def _is_coded_large(film: Listed) -> bool:
    codes = film.row.get("codes", "").split(";")
    return any(code.startswith("Pneumothorax") and "large" in code for code in codes)


def false_alarms(rows: list[Surveyed]) -> None:
    clear = [row for row in rows if row.label.gross is False]
    groups = {
        "Open-i, coded as normal": [r for r in clear if r.film.source == "openi" and r.film.coded("normal")],
        "Open-i, the others": [r for r in clear if r.film.source == "openi" and not r.film.coded("normal")],
        "NIH": [r for r in clear if r.film.source == "nih"],
        "Hannover": [r for r in clear if r.film.source == "series"],
        "the other sets": [r for r in clear if r.film.source not in ("openi", "nih", "series")],
        "gross disease": [row for row in rows if row.label.gross],
        "all": rows,
    }
    table(
        "False alarms, and mirroring",
        ("films", "an alert of disease", "taken for mirrored", "noticed when mirrored"),
        *(
            (
                name,
                count([bool(row.gross) for row in members if row.label.gross is False]),
                count([row.accused for row in members]),
                count([row.noticed for row in members]),
            )
            for name, members in groups.items()
        ),
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--part", choices=("validation", "report"), default="report")
    options = parser.parse_args()
    surveyor, rows = BundledSurveyor(), []
    films = survey_films(options.data, options.runs, options.part)
    large_pneumothoraces(films, options.runs)
    for listed in films:
        if listed.source != "children" and label_of(listed).has("mirrored") is False:
            film = readings.opened(listed, options.runs)
            plain, mirrored = (surveyor.survey(each).alerts for each in (film, film.corrected(mirror=True)))
            accused, noticed = (any(alert.kind == "mirrored" for alert in alerts) for alerts in (plain, mirrored))
            rows.append(Surveyed(listed, label_of(listed), [a for a in plain if a.gross], accused, noticed))
    gross_disease(rows)
    false_alarms(rows)


if __name__ == "__main__":
    main()
