"""The part of the Cases tab that makes, exports and imports sets."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tools.cases.archive import write_archive
from tools.cases.importers.draft import Skip
from tools.cases.importing import Plan, planned_import
from tools.cases.sets import CaseSet
from tools.services import Services
from ui.course.board import Action, Call, Page
from ui.course.gallery import gallery


class SetPages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.places: dict[str, Action] = {"sets": self.sets, "set": self.edit}
        self.actions: dict[str, Action] = {
            "save set": self.save,
            "delete set": self.delete,
            "plan import": self.plan_import,
            "import": self.run_import,
        }

    def sets(self, call: Call, notices: list[str] | None = None) -> Page:
        installed = self._services.cases.installed_ids()
        values = {
            "sets": self._services.case_sets.all(),
            "assignments": self._services.course.assignments.all(),
            "zip_of": lambda each: call.download(
                "hilum-cases.zip", partial(self._zipped, each), "application/zip", each.name
            ),
            "lost_from": lambda each: [identifier for identifier in each.case_ids if identifier not in installed],
            "notices": notices or [],
        }
        return Page("sets", {"do": "sets"}, values, live=True)

    def edit(self, call: Call) -> Page:
        name = call.text("set")
        case_set = self._services.case_sets.get(name) if name else CaseSet("", ())
        order = {identifier: number for number, identifier in enumerate(case_set.case_ids)}
        tiles = sorted(gallery(call, self._services), key=lambda tile: order.get(tile.case.id, len(order)))
        return Page("set", {"do": "set", "set": name}, {"case_set": case_set, "tiles": tiles})

    def save(self, call: Call) -> Page:
        revision = 0 if call.ticked("as_new") else call.number("revision")
        saved = self._services.case_sets.save(
            CaseSet(call.text("name"), tuple(call.texts("cases")), revision=revision), call.text("set")
        )
        begun = self._services.course.assignments.follow_set(call.text("set"), saved) if revision else []
        kept = [f"Learners have begun '{name}', so it keeps the cases that it had." for name in begun]
        return self.sets(call, [f"Saved '{saved.name}'.", *kept])

    def delete(self, call: Call) -> Page:
        self._services.case_sets.remove(call.text("set"))
        return self.sets(call)

    def plan_import(self, call: Call) -> Page:
        content = call.upload()
        with self._planned(content) as plan:
            return Page("import", {"do": "sets"}, {"plan": plan, "upload": call.hold(content)})

    def run_import(self, call: Call) -> Page:
        with self._planned(call.upload()) as plan:
            events = list(plan.run())
        added, updated, skipped = 0, 0, []
        for event in events:
            if isinstance(event, Skip):
                skipped.append(f"Skipped {event.where}. {event.reason}")
                continue
            added += event.new
            updated += event.step.action == "update"
            if event.step.changes_marks:
                self._services.course.marks.remark(self._services.cases.get(event.id))
        return self.sets(call, [f"Imported: {added} added, {updated} updated.", *skipped])

    @contextmanager
    def _planned(self, content: bytes) -> Iterator[Plan]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "set.zip")
            path.write_bytes(content)
            with planned_import(self._services, path) as plan:
                yield plan

    def _zipped(self, case_set: CaseSet) -> bytes:
        buffer, library = io.BytesIO(), self._services.cases
        write_archive(library, case_set.name, list(map(library.get, case_set.case_ids)), buffer)
        return buffer.getvalue()
