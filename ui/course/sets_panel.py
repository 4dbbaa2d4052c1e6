"""The part of the Cases tab that makes, assigns, exports and imports sets."""

import io
from functools import partial
from typing import Any

import gradio as gr

from tools.cases.archive import write_archive
from tools.cases.importers.draft import Skip
from tools.cases.importing import import_archive
from tools.cases.sets import CaseSet
from tools.film.limits import MAX_FILE_BYTES
from tools.services import Services
from tools.vision.wording import names
from ui import widgets
from ui.server.media import MediaItem
from ui.server.visitors import Visitors

Updates = dict[Any, Any]
ASSIGNMENTS = [("Not assigned", ""), ("Practice", "practice"), ("Exam: one answer, no hints", "exam")]


def case_choices(services: Services) -> list[tuple[str, str]]:
    cases = [case for case in services.cases.everything().values() if case.origin in ("starter", "added", "fallback")]
    return sorted(
        (f"{names(case.findings).capitalize() or 'Normal'} · {case.id}{' · retired' * case.retired}", case.id)
        for case in cases
    )


class SetsPanel:
    def __init__(self, services: Services, visitors: Visitors, tab: gr.Tab) -> None:
        self._services, self._visitors = services, visitors
        with gr.Row(elem_id="sets"):
            self.name = gr.Textbox(label="Name of the set", max_lines=1)
            self.members = gr.Dropdown([], label="Its cases", multiselect=True, scale=2, interactive=True)
            self.assignment = gr.Radio(ASSIGNMENTS, value="practice", label="Assignment", scale=2)
        with gr.Row():
            save = gr.Button("Save set", size="md")
            upload = widgets.upload_button("Import a set's zip", MAX_FILE_BYTES, "set-upload")
        self.table = widgets.panel("sets-table")
        shown = [self.table, self.name, self.members, self.assignment]
        widgets.on_for_educators([tab.select], self.listed, [], shown)
        widgets.on_for_educators([save.click], self.save, shown[1:], shown)
        widgets.on_for_educators([upload.upload], self.imported, [], shown, "models")
        widgets.on_for_educators([self.table.select], self.edit, [], shown)

    def listed(self, request: gr.Request) -> Updates:
        return self._table(request, [])

    def save(self, name: str, case_ids: list[str], assignment: str, request: gr.Request) -> Updates:
        self._services.case_sets.save(CaseSet(name, tuple(case_ids or ()), assignment or None))
        return self._table(request, [])

    def imported(self, event: gr.EventData, request: gr.Request) -> Updates:
        events = list(
            import_archive(self._services, io.BytesIO(self._visitors.of(request).take_upload(widgets.data_of(event))))
        )
        new = [event.new for event in events if not isinstance(event, Skip)]
        skipped = [f"Skipped {event.where}. {event.reason}" for event in events if isinstance(event, Skip)]
        report = [f"{sum(new)} added, {len(new) - sum(new)} already here.", *skipped]
        return self._table(request, report) | {self.members: gr.update(choices=case_choices(self._services))}

    def edit(self, event: gr.EventData) -> Updates:
        chosen = self._services.case_sets.get(str(widgets.data_of(event).get("edit")))
        return {self.name: chosen.name, self.members: list(chosen.case_ids), self.assignment: chosen.assigned_as or ""}

    def _table(self, request: gr.Request, report: list[str]) -> Updates:
        media = self._visitors.of(request).media
        sets = [
            (
                found,
                media.url(found.name, MediaItem(partial(self._zipped, found), "application/zip", "hilum-cases.zip")),
            )
            for found in self._services.case_sets.all()
        ]
        return {self.table: widgets.render("sets.html", sets=sets, report=report)}

    def _zipped(self, case_set: CaseSet) -> bytes:
        buffer, library = io.BytesIO(), self._services.cases
        write_archive(library, case_set.name, list(map(library.get, case_set.case_ids)), buffer)
        return buffer.getvalue()
