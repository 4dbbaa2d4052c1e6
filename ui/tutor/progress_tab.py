"""The Progress tab."""

import json

import gradio as gr

from agents.tutor.tutor import Tutor
from tools.services import Services
from tools.teaching import progress
from ui import plots, widgets
from ui.server.media import MediaItem
from ui.server.visitors import Visitors

CHARTS = 5
CHART_WIDTH_PX = 420


def create_progress_tab(services: Services, visitors: Visitors) -> None:
    with gr.Tab("Progress") as tab:
        summary = widgets.panel("progress-summary")
        with gr.Row():  # they wrap, so a phone gives each its whole width
            charts = [gr.Plot(show_label=False, visible=False, min_width=CHART_WIDTH_PX) for _ in range(CHARTS)]

    def show(request: gr.Request) -> list[object]:
        visitor = visitors.of(request)
        tutor = Tutor(services, visitor.learner)
        finished = progress.results(tutor.record, services.cases)
        figures = (
            plots.mastery_over_time(tutor.record.observations()),
            plots.first_try_rates(progress.first_try_record(finished)),
            plots.errors_by_kind(progress.errors_by_kind(finished)),
            plots.overlap_by_case(finished),
            plots.confidence_against_accuracy(finished),
        )
        record = MediaItem(
            lambda: json.dumps(progress.exported(tutor.record, services.cases), indent=1).encode(),
            "application/json",
            "hilum-record.json",
        )
        text = widgets.render(
            "progress.html",
            finished=finished,
            mastery=tutor.mastery(),
            record=visitor.media.url("record", record) if tutor.record.attempts() else None,
        )
        return [text, *(gr.update(value=figure, visible=bool(finished)) for figure in figures)]

    def erase(event: gr.EventData, request: gr.Request) -> list[object]:
        if widgets.data_of(event).get("do") == "erase":
            visitor = visitors.of(request)
            Tutor(services, visitor.learner).record.erase()
            visitor.open_attempts.clear()
            gr.Info("Your record is deleted.")
        return show(request)

    widgets.on([tab.select], show, [], [summary, *charts])
    widgets.on([summary.select], erase, [], [summary, *charts])
