"""The Class tab, where an educator sees how each learner is doing."""

import gradio as gr

from tools.course.cohort import cohort_csv, standings
from tools.services import Services
from tools.store.records import all_records
from tools.teaching.progress import study_csv
from ui import widgets
from ui.server.visitors import Medium, Visitors


def create_class_tab(services: Services, visitors: Visitors) -> gr.Tab:
    with gr.Tab("Class", visible=False) as tab:
        table = widgets.panel("class-table")

    def show(request: gr.Request) -> str:
        shelf, records = visitors.of(request).shelf, all_records(services.database)
        rows = standings(records, services.cases)
        downloads = {
            "this table": Medium(lambda: cohort_csv(rows).encode("utf-8-sig"), "text/csv", "hilum-class.csv"),
            "study mode's measures": Medium(
                lambda: study_csv(records, services.cases).encode("utf-8-sig"), "text/csv", "hilum-study.csv"
            ),
        }
        links = {words: shelf.url(medium.download_name, medium) for words, medium in downloads.items()}
        return widgets.render("class.html", rows=rows, links=links)

    widgets.on_for_educators([tab.select], show, [], [table])
    return tab
