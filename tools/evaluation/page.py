"""An evaluation as one HTML page, which needs no network: tables, plots, and the worst errors as pictures."""

import base64
import functools
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import plotly.graph_objects as go
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from plotly.offline import get_plotlyjs
from plotly.subplots import make_subplots

from assets import asset_path
from tools.errors import HilumError
from tools.evaluation.figures import RADIOLOGISTS, Figures, Outcomes
from tools.evaluation.labelled import LabelledFilm
from tools.evaluation.scoring import Scores
from tools.film.files import read_film
from tools.film.filters import to_8bit
from tools.film.geometry import resize, shape_within
from tools.findings.vocabulary import name_of

WORST, PICTURE_PX, BINS = 4, 320, 6
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00")  # Okabe and Ito's, for colour-blind readers


@dataclass(frozen=True)
class _Error:
    name: str
    score: float
    picture: str  # a JPEG in base 64; empty if the file has gone


@dataclass(frozen=True)
class _Section:
    finding: str
    figures: list[Figures]
    plot: str
    errors: dict[str, list[_Error]]  # by their heading


def evaluation_page(
    films: Sequence[LabelledFilm],
    readings: dict[str, Sequence[Scores]],
    figures: Sequence[Figures],
    serving: str,
    notes: Sequence[str],
) -> str:
    picture = functools.cache(_picture)
    sections = []
    for finding in sorted({each.finding for each in figures if each.positives and each.negatives}):
        own = [each for each in figures if each.finding == finding]
        outcomes = {f.backend: Outcomes.of(finding, films, readings[f.backend]) for f in own if f.backend in readings}
        errors = {}
        for backend, seen in outcomes.items():
            order = np.argsort(seen.scores)
            for kind, rows in (
                ("misses", order[seen.truth[order]]),
                ("false alarms", order[~seen.truth[order]][::-1]),
            ):
                wrong = rows[seen.called[rows] != seen.truth[rows]][:WORST]
                errors[f"{backend}: worst {kind}"] = [
                    _Error(films[row].name, seen.scores[row], picture(films[row])) for row in wrong
                ]
        sections.append(_Section(name_of(finding), own, _plot(outcomes, own, list(readings)), errors))
    templates = Environment(
        loader=FileSystemLoader(asset_path("templates")), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("evaluation.html").render(
        films=len(films),
        patients=len({film.patient for film in films}),
        serving=serving,
        notes=notes,
        sections=sections,
        unmeasured=sorted({name_of(each.finding) for each in figures} - {section.finding for section in sections}),
        plotly=get_plotlyjs(),
    )


def _plot(outcomes: dict[str, Outcomes], figures: Sequence[Figures], backends: list[str]) -> str:
    plot = make_subplots(1, 2, subplot_titles=("ROC curve, with the call of present", "Calibration"))
    for column in (1, 2):
        plot.add_shape(type="line", x0=0, y0=0, x1=1, y1=1, line={"color": "#aaa", "dash": "dot"}, row=1, col=column)
    for each in figures:
        colour = "black" if each.backend == RADIOLOGISTS else COLOURS[backends.index(each.backend) % len(COLOURS)]
        style = {"name": each.backend, "legendgroup": each.backend, "marker": {"color": colour, "size": 9}}
        if each.specificity.value is not None and each.sensitivity.value is not None:
            plot.add_trace(go.Scatter(x=[1 - each.specificity.value], y=[each.sensitivity.value], **style), 1, 1)
        if seen := outcomes.get(each.backend):
            cuts = np.append(np.unique(np.quantile(seen.scores, np.linspace(0, 1, 300), method="lower")), np.inf)
            x, y = (1 - np.searchsorted(np.sort(seen.scores[of]), cuts) / of.sum() for of in (~seen.truth, seen.truth))
            plot.add_trace(go.Scatter(x=x, y=y, mode="lines", showlegend=False, **style), 1, 1)
            bins = np.array_split(np.argsort(seen.scores), min(BINS, len(seen.scores)))
            x, y = ([values[rows].mean() for rows in bins] for values in (seen.scores, seen.truth))
            plot.add_trace(go.Scatter(x=x, y=y, mode="lines+markers", showlegend=False, **style), 1, 2)
    for column, titles in enumerate((("1 - specificity", "sensitivity"), ("mean score", "share with the finding")), 1):
        plot.update_xaxes(title_text=titles[0], range=(-0.02, 1.02), row=1, col=column)
        plot.update_yaxes(title_text=titles[1], range=(-0.02, 1.02), row=1, col=column)
    plot.update_layout(template="simple_white", height=380, margin={"t": 40, "b": 40})
    return plot.to_html(full_html=False, include_plotlyjs=False, config={"displayModeBar": False})


def _picture(film: LabelledFilm) -> str:
    try:
        pixels = read_film(film.path).pixels
    except HilumError:
        return ""
    small = to_8bit(resize(pixels, shape_within(pixels.shape, PICTURE_PX)))
    return base64.b64encode(cv2.imencode(".jpg", small, (cv2.IMWRITE_JPEG_QUALITY, 85))[1].tobytes()).decode()
