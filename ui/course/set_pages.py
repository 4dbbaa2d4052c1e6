"""The part of the Teach tab that makes, exports and imports sets."""

from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from tools.cases.archive import write_archive
from tools.cases.importers.draft import Skip
from tools.cases.importing import Imported, planned_import
from tools.cases.sets import CaseSet
from tools.course.class_lists import MOST_ROSTER_BYTES, read_roster
from tools.errors import HilumError, InputError
from tools.services import Services
from ui.course.board import BoardPage, FormHandler, FormPost
from ui.course.gallery import gallery, held_ids
from ui.server.large_upload import LargeUpload
from ui.server.media import MediaItem


class SetPages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.places: dict[str, FormHandler] = {"sets": self.sets, "set": self.edit}
        self.actions: dict[str, FormHandler] = {
            "save set": self.save,
            "delete set": self.delete,
            "plan import": self.plan_import,
            "import": self.run_import,
            "cancel import": self.cancel_import,
            "publish set": self.publish,
        }

    def sets(self, call: FormPost, notices: list[str] | None = None) -> BoardPage:
        installed = self._services.cases.installed_ids()
        values = {
            "sets": self._services.case_sets.all(),
            "assignments": self._services.course.assignments.all(),
            "zip_of": partial(self._zip_of, call),
            "lost": self._services.cases.everything().keys() - installed,
            "held": held_ids(self._services.cases),
            "unpublished": {case.id for case in self._services.cases.everything().values() if not case.published},
            "notices": notices or [],
        }
        return BoardPage("sets", {"do": "sets"}, values, live=True)

    def edit(self, call: FormPost) -> BoardPage:
        name = call.text("set")
        case_set = self._services.case_sets.get(name) if name else CaseSet("", ())
        order = {identifier: number for number, identifier in enumerate(case_set.case_ids)}
        tiles = sorted(gallery(call, self._services), key=lambda tile: order.get(tile.case.id, len(order)))
        return BoardPage("set", {"do": "set", "set": name}, {"case_set": case_set, "tiles": tiles})

    def save(self, call: FormPost) -> BoardPage:
        revision = 0 if call.ticked("as_new") else call.number("revision")
        saved = self._services.case_sets.save(
            CaseSet(call.text("name"), tuple(call.texts("cases")), revision=revision), call.text("set")
        )
        begun = self._services.course.assignments.follow_set(call.text("set"), saved) if revision else []
        kept = [f"Learners have begun '{name}', so it keeps the cases that it had." for name in begun]
        return self.sets(call, [f"Saved '{saved.name}'.", *kept])

    def delete(self, call: FormPost) -> BoardPage:
        self._services.case_sets.remove(call.text("set"))
        return self.sets(call)

    def publish(self, call: FormPost) -> BoardPage:
        case_set = self._services.case_sets.get(call.text("set"))
        self._services.cases.publish(case_set.case_ids)
        return self.sets(call, [f"The cases of '{case_set.name}' are published."])

    def plan_import(self, call: FormPost) -> BoardPage:
        upload = _uploaded(call)
        try:
            with planned_import(self._services, upload.path) as plan:
                return BoardPage("import", {"do": "sets"}, {"plan": plan, "upload": {"id": upload.id}})
        except HilumError:
            is_roster = _is_roster(upload.path)
            call.visitor.end_large_upload()
            if is_roster:
                raise InputError("This is a roster, not a set of cases. Import it under Learners.") from None
            raise

    def run_import(self, call: FormPost) -> BoardPage:
        with planned_import(self._services, _uploaded(call).path) as plan:
            events = list(plan.run())
        call.visitor.end_large_upload()
        actions = Counter(event.step.action for event in events if isinstance(event, Imported))
        done = f"Imported: {actions['add']} added, {actions['update']} updated."
        if actions["add"]:
            done += " New cases stay out of free practice until you publish them."
        skipped = [f"Skipped {event.where}. {event.reason}" for event in events if isinstance(event, Skip)]
        return self.sets(call, [done, *skipped])

    def cancel_import(self, call: FormPost) -> BoardPage:
        call.visitor.end_large_upload()
        return self.sets(call)

    def _zip_of(self, call: FormPost, case_set: CaseSet) -> str:
        def write(target: BinaryIO) -> None:
            library = self._services.cases
            write_archive(library, case_set.name, list(map(library.get, case_set.case_ids)), target)

        item = MediaItem(content_type="application/zip", download_name="hilum-cases.zip", write=write)
        return call.download(item, case_set.name)


def _uploaded(call: FormPost) -> LargeUpload:
    announced = call.message.get("upload")
    announced = announced if isinstance(announced, dict) else {}
    if "error" in announced:
        raise InputError(str(announced["error"]))
    return call.visitor.large_upload(announced.get("id"))


def _is_roster(path: Path) -> bool:
    with suppress(InputError):
        return path.stat().st_size <= MOST_ROSTER_BYTES and bool(read_roster(path.read_bytes()).members)
    return False
