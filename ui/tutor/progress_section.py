"""The Tutor tab's Progress section."""

import json

import gradio as gr

from agents.tutor.tutor import Tutor
from tools.services import Services
from tools.store.drills import drills_of
from tools.teaching.learner import progress
from ui import plots, widgets
from ui.gradio_adapter import data_of
from ui.server.media import MediaItem
from ui.server.visitors import Visitors

CHARTS = 5
CHART_WIDTH_PX = 420


class ProgressSection:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services, self._visitors = services, visitors
        with gr.Tab("Progress"):
            summary = widgets.panel("progress-summary", wakes=True)
            with gr.Row():  # they wrap, so a phone gives each its whole width
                charts = [gr.Plot(show_label=False, visible=False, min_width=CHART_WIDTH_PX) for _ in range(CHARTS)]
        widgets.on([summary.expand], self.show, [], [summary, *charts])
        widgets.on([summary.select], self.erase, [], [summary, *charts])

    def show(self, request: gr.Request) -> list[object]:
        visitor, services = self._visitors.of(request), self._services
        tutor = Tutor(services, visitor.learner)
        finished = progress.results(tutor.record, services.cases)
        figures = (
            plots.mastery_over_time(tutor.record.observations()),
            plots.first_try_rates(progress.first_try_record(finished)),
            plots.errors_by_kind(progress.errors_by_kind(finished)),
            plots.overlap_by_case(finished),
            plots.confidence_against_accuracy(finished),
        )
        drills = drills_of(services.database, visitor.learner)
        record = MediaItem(
            lambda: json.dumps(progress.exported(tutor.record, services.cases, drills), indent=1).encode(),
            "application/json",
            "hilum-record.json",
        )
        text = widgets.render(
            "progress.html",
            finished=finished,
            beside=progress.beside_radiologists(finished),
            mastery=tutor.mastery(),
            record=visitor.media.url("record", record) if drills or tutor.record.attempts() else None,
        )
        return [text, *(gr.update(value=figure, visible=bool(finished and figure)) for figure in figures)]

    def erase(self, event: gr.EventData, request: gr.Request) -> list[object]:
        if data_of(event).get("do") == "erase":
            visitor = self._visitors.of(request)
            Tutor(self._services, visitor.learner).record.erase()
            visitor.open_attempts.clear()
            gr.Info("Your record is deleted.")
        return self.show(request)
