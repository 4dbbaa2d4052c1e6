"""The Class tab, where an educator sees how each learner is doing."""

import gradio as gr

from tools.course.cohort import cohort_csv, standings
from tools.services import Services
from tools.store.records import all_records
from tools.teaching.progress import study_csv
from ui import widgets
from ui.server.media import MediaItem
from ui.server.visitors import Visitors


def create_class_tab(services: Services, visitors: Visitors) -> gr.Tab:
    with gr.Tab("Class", visible=False) as tab:
        table = widgets.panel("class-table")

    def show(request: gr.Request) -> str:
        media, records = visitors.of(request).media, all_records(services.database)
        rows = standings(records, services.cases)
        downloads = {
            "this table": MediaItem(lambda: cohort_csv(rows).encode("utf-8-sig"), "text/csv", "hilum-class.csv"),
            "study mode's measures": MediaItem(
                lambda: study_csv(records, services.cases).encode("utf-8-sig"), "text/csv", "hilum-study.csv"
            ),
        }
        links = {words: media.url(item.download_name, item) for words, item in downloads.items()}
        return widgets.render("class.html", rows=rows, links=links)

    widgets.on_for_educators([tab.select], show, [], [table])
    return tab
