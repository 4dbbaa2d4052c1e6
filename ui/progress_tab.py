"""The Progress tab."""

import gradio as gr

from agents.tutor import progress
from agents.tutor.tutor import Tutor
from tools.services import Services
from ui import plots, widgets
from ui.visitors import Visitors


def create_progress_tab(services: Services, visitors: Visitors) -> None:
    with gr.Tab("Progress") as tab:
        summary = widgets.panel("progress-summary")
        charts = []
        for _ in range(2):
            with gr.Row():
                charts += [gr.Plot(show_label=False, visible=False) for _ in range(2)]

    def show(request: gr.Request) -> list[object]:
        tutor = Tutor(services, visitors.of(request).learner)
        finished = progress.results(tutor.record, services.cases)
        figures = (
            plots.mastery_over_time(tutor.record.observations()),
            plots.first_try_rates(progress.first_try_record(finished)),
            plots.overlap_by_case(finished),
            plots.confidence_against_accuracy(finished),
        )
        text = widgets.render("progress.html", finished=finished, mastery=tutor.mastery())
        return [text, *(gr.update(value=figure, visible=bool(finished)) for figure in figures)]

    widgets.on([tab.select], show, [], [summary, *charts])
