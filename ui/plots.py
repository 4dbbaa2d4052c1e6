"""The plotly charts. They are transparent, and app.css colours their text, to suit both themes.

A chart of progress is None until it has something to show.
"""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import plotly.graph_objects as go

from tools.findings.vocabulary import name_of
from tools.models.results import Classification
from tools.store.records import Observed
from tools.teaching.learner.mastery import MASTERED_FROM, skill_name
from tools.teaching.learner.progress import CaseResult

TEXT, GRID, BLUE = "#76849a", "rgba(128,140,160,0.25)", "#3b82f6"
ERROR_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00")  # Okabe and Ito's
LEGEND_BELOW = {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"}  # a phone has no room beside
CALL_COLOURS = {"present": "#e8710a", "uncertain": "#d4b106", "absent": "#8b98ab"}


def _figure(traces: Sequence[object], title: str = "", height: int = 300, **layout: object) -> go.Figure:
    figure = go.Figure(list(traces))
    figure.update_layout(
        template="none",
        title={"text": title, "font": {"size": 14}},
        height=height,
        margin={"l": 10, "r": 10, "t": 34 if title else 6, "b": 10},
        paper_bgcolor="rgba(0,0,0,0)",
        plot_bgcolor="rgba(0,0,0,0)",
        font={"color": TEXT, "size": 11},
        xaxis={"gridcolor": GRID, "automargin": True, "zeroline": False},
        yaxis={"gridcolor": GRID, "automargin": True, "zeroline": False},
    )
    return figure.update_layout(**layout)


def scores_against_thresholds(reading: Classification) -> go.Figure:
    rows = sorted(reading.findings.items(), key=lambda row: row[1].scaled)
    labels = [f"{name_of(finding)}{' (weak)' if score.weak else ''}: {score.call}" for finding, score in rows]
    scores = [score for _, score in rows]
    bars = go.Bar(
        y=labels,
        x=[s.score for s in scores],
        orientation="h",
        marker_color=[CALL_COLOURS[s.call] for s in scores],
        showlegend=False,
        name="",
    )
    marks = [
        go.Scatter(y=labels, x=values, mode="markers", name=name, marker={"symbol": symbol, "size": 8, "color": TEXT})
        for name, symbol, values in (
            ("uncertain from", "circle-open", [score.uncertain_from for score in scores]),
            ("present from", "diamond", [score.present_from for score in scores]),
        )
    ]
    axis = "probability" if reading.calibrated else "score (not a probability)"
    legend = {"x": 1, "y": 0, "xanchor": "right"}
    return _figure(
        [bars, *marks],
        height=60 + 16 * len(rows),
        xaxis={"range": [0, 1], "title": axis},
        yaxis={"dtick": 1},
        legend=legend,
    )


def mastery_over_time(history: Sequence[Observed]) -> go.Figure | None:
    """A point for each case in which a skill was tried."""
    cases = {attempt_id: count for count, attempt_id in enumerate(dict.fromkeys(row.attempt_id for row in history), 1)}
    skills: dict[str, dict[int, float]] = {}
    for row in history:
        count = cases[row.attempt_id]
        skills.setdefault(row.skill, {})[count] = row.mastery
    lines = [
        go.Scatter(
            x=sorted(points),
            y=[points[count] for count in sorted(points)],
            name=skill_name(skill),
            mode="lines+markers",
            marker_symbol=index,
        )
        for index, (skill, points) in enumerate(skills.items())
    ]
    figure = _figure(
        lines,
        "Mastery over time",
        height=380,
        xaxis={"title": "case", "dtick": 1 + len(cases) // 10},
        yaxis={"range": [0, 1.02], "tickformat": ".0%"},
        showlegend=True,
        legend=LEGEND_BELOW,
    )
    return figure.add_hline(MASTERED_FROM, line={"dash": "dot", "color": TEXT}) if skills else None


def errors_by_kind(errors: dict[str, list[int]]) -> go.Figure | None:
    """`errors` has each kind's count on each case."""
    bars = [
        go.Bar(x=list(range(1, len(counts) + 1)), y=counts, name=f"{kind} ({sum(counts)})", marker_color=colour)
        for (kind, counts), colour in zip(errors.items(), ERROR_COLOURS, strict=True)
    ]
    cases = max(map(len, errors.values()))
    figure = _figure(
        bars,
        "Errors by kind",
        height=380,
        barmode="stack",
        xaxis={"title": "case", "dtick": 1 + cases // 10},
        yaxis={"dtick": 1, "rangemode": "nonnegative"},
        legend=LEGEND_BELOW | {"traceorder": "normal"},
    )
    return figure if any(map(any, errors.values())) else None


def first_try_rates(record: dict[str, list[bool]]) -> go.Figure | None:
    labels = ["normal films" if skill == "normals" else skill_name(skill) for skill in record]
    counts = [f"{sum(tries)} of {len(tries)}" for tries in record.values()]
    bars = go.Bar(
        y=labels,
        x=[fmean(tries) for tries in record.values()],
        text=counts,
        textposition="outside",
        orientation="h",
        marker_color=BLUE,
    )
    figure = _figure([bars], "Right at the first try", xaxis={"range": [0, 1.3], "dtick": 0.5, "tickformat": ".0%"})
    return figure if record else None


def overlap_by_case(finished: Sequence[CaseResult]) -> go.Figure | None:
    boxed = [(count, fmean(result.ious)) for count, result in enumerate(finished, 1) if result.ious]
    points = go.Scatter(x=[x for x, _ in boxed], y=[y for _, y in boxed], mode="lines+markers", line_color=BLUE)
    figure = _figure(
        [points],
        "How closely your boxes fit the key",
        xaxis={"title": "case", "dtick": 1 + len(finished) // 12},
        yaxis={"range": [0, 1.02], "tickformat": ".0%"},
    )
    return figure if boxed else None


def confidence_against_accuracy(finished: Sequence[CaseResult]) -> go.Figure | None:
    levels = defaultdict(list)
    for result in finished:
        if result.state.first_confidence is not None:
            levels[round(result.state.first_confidence, 1)].append(result.first_try)
    ideal = go.Scatter(x=[0, 1], y=[0, 1], mode="lines", line={"dash": "dot", "color": TEXT})
    counts = [f"{sum(tries)} of {len(tries)}" for tries in levels.values()]
    points = go.Scatter(
        x=list(levels),
        y=[fmean(tries) for tries in levels.values()],
        text=counts,
        mode="markers+text",
        textposition="middle left",
        marker={"size": 12, "color": BLUE},
    )
    figure = _figure(
        [ideal, points],
        "Confidence against first-try accuracy",
        xaxis={"title": "stated confidence"},
        showlegend=False,
    )
    return figure if levels else None
