"""Writing and correcting one case. Each page has a working copy of its own, named by a token."""

import secrets
from dataclasses import replace

import gradio as gr

from tools.cases.authoring import EDITABLE, LONGEST_TEXT, CaseInEditing, Companion, differences
from tools.cases.case import KeyBox
from tools.cases.library import StaleCaseError
from tools.errors import InputError
from tools.findings.vocabulary import finding_id, name_of, vocabulary
from tools.services import Services
from ui.course.board import Action, Call, Page, film_scene
from ui.scenes import COLOURS, Layer

MOST_OPEN_CASES = 8  # for each educator


class CaseEditor:
    def __init__(self, services: Services, home: Action) -> None:
        self._services, self._home = services, home
        self.places: dict[str, Action] = {"case": self.open, "resume": self.resume}
        self.actions: dict[str, Action] = {
            "new case": self.upload,
            "keep": self.keep,
            "add boxes": self.add_boxes,
            "take box": self.take_box,
            "suggest": self.suggest,
            "attach": self.attach,
            "version": self.take_version,
            "merge": self.merge,
            "save case": self.save,
            "close case": self.close,
        }

    def open(self, call: Call) -> Page:
        return self._begin(call, CaseInEditing.of_case(self._services.cases, call.text("id")))

    def upload(self, call: Call) -> Page:
        return self._begin(call, CaseInEditing.of_upload(self._services.cases, call.upload()))

    def resume(self, call: Call) -> Page:
        """With a copy, as the page that had it may still be open."""
        earlier = _held(call)
        resumed = earlier.copy() if earlier.changed else CaseInEditing.of_case(self._services.cases, earlier.case.id)
        earlier.superseded = True
        return self._begin(call, resumed)

    def keep(self, call: Call) -> None:
        """As the educator types, so that a reload loses nothing."""
        if call.text("token") in call.visitor.open_cases:
            _take_words(call, _held(call))

    def add_boxes(self, call: Call) -> Page:
        editing = _updated(call)
        if not editing.loose_boxes:
            raise InputError("Draw a box on the film first.")
        if not call.text("finding"):
            raise InputError("Choose the finding that the box shows.")
        finding = finding_id(call.text("finding"))
        editing.set_key([*editing.case.key, *(KeyBox(finding, box) for box in editing.loose_boxes)])
        editing.loose_boxes = ()
        return self._show(call, editing)

    def take_box(self, call: Call) -> Page:
        editing = _updated(call)
        key, number = list(editing.case.key), call.number("box")
        if number < len(key):
            if call.ticked("redraw") and editing.loose_boxes:
                raise InputError("A box on the film isn't in the key yet. Add it, or delete it.")
            taken = key.pop(number)
            editing.set_key(key)
            if call.ticked("redraw"):
                editing.loose_boxes, editing.last_finding = (taken.box,), taken.finding
        return self._show(call, editing)

    def suggest(self, call: Call) -> Page:
        editing = _updated(call)
        editing.suggest(self._services.models)
        return self._show(call, editing)

    def attach(self, call: Call) -> Page:
        editing = _updated(call)
        which: Companion = "lateral" if call.text("which") == "lateral" else "prior"
        editing.attach(which, call.upload() if call.ticked("upload") else None)
        return self._show(call, editing)

    def take_version(self, call: Call) -> Page:
        editing = _updated(call)
        for version in self._services.cases.versions(editing.case.id):
            if version.id == call.number("version"):
                editing.take_from(version.case)
        return self._show(call, editing)

    def merge(self, call: Call) -> Page:
        editing = _updated(call)
        editing.merge()
        return self._show(call, editing)

    def save(self, call: Call) -> Page:
        editing = _updated(call)
        try:
            marks_differently = editing.save(self._services.cases)
        except StaleCaseError:
            return self._show(call, editing)
        if marks_differently:
            changed = self._services.course.marks.remark(editing.case)
            gr.Info(f"Case saved, and its answers marked again. Marks that changed: {changed}.")
        else:
            gr.Info("Case saved.")
        return self._show(call, editing)

    def close(self, call: Call) -> Page | None:
        token = call.text("token")
        if token in call.visitor.open_cases and not call.ticked("discard"):
            editing = _updated(call)
            if editing.changed:
                return self._show(call, editing, closing=True)
        closed = call.visitor.open_cases.pop(token, None)
        return self.open(call) if call.text("id") and closed else self._home(call)

    def _begin(self, call: Call, editing: CaseInEditing) -> Page:
        held = call.visitor.open_cases
        spare = [token for token, other in list(held.items()) if other.superseded or not other.changed]
        if len(held) >= MOST_OPEN_CASES:
            if not spare:
                raise InputError(f"You have {MOST_OPEN_CASES} cases with unsaved changes. Save or discard one first.")
            del held[spare[0]]
        token = secrets.token_hex(8)
        held[token] = editing
        return self._show(replace(call, message={"token": token}), editing)

    def _show(self, call: Call, editing: CaseInEditing, closing: bool = False) -> Page:
        library, case, token = self._services.cases, editing.case, call.text("token")
        layers = [
            Layer(f"{number}. {name_of(entry.finding)}", COLOURS[number % len(COLOURS)], [entry.box.as_list()])
            for number, entry in enumerate(case.key, 1)
        ]
        scene = film_scene(
            call,
            case,
            editing.film,
            editing.companion(library, "lateral"),
            editing.companion(library, "prior"),
            f"{token}:{secrets.token_hex(4)}",  # new each time, so that boxes which have joined the key leave
            layers=layers,
            boxes=[box.as_list() for box in editing.loose_boxes],
            tool="box",
        )
        course = self._services.course
        values = {
            "editing": editing,
            "case": case,
            "token": token,
            "closing": closing,
            "findings": sorted(vocabulary().values(), key=lambda finding: finding.name.casefold()),
            "longest": LONGEST_TEXT,
            "changed_from": lambda other: [EDITABLE[name] for name in differences(other, editing.saved or case)],
            "versions": library.versions(case.id)[:20],
            "disputes": [dispute for dispute in course.disputes.unsettled() if dispute.case_id == case.id],
            "exams": [each.name for each in course.assignments.all() if each.exam and case.id in each.case_ids],
        }
        return Page("case", {"do": "resume", "token": token}, values, scene)


def _held(call: Call) -> CaseInEditing:
    token = call.text("token")
    if token not in call.visitor.open_cases:
        raise InputError("This case is no longer open on the server. Copy your words, close it and open it again.")
    call.visitor.open_cases.move_to_end(token)
    return call.visitor.open_cases[token]


def _updated(call: Call) -> CaseInEditing:
    """The page's working copy, with all that the page shows."""
    editing = _held(call)
    _take_words(call, editing)
    if call.shows(call.text("token")):
        editing.loose_boxes = tuple(call.boxes(call.text("token")))
    editing.superseded = False
    return editing


def _take_words(call: Call, editing: CaseInEditing) -> None:
    if "history" not in call.message:  # a field that the page didn't send is never taken for an empty one
        return
    editing.describe(
        call.text("history"), call.text("teaching_point"), call.text("prior_interval"), call.ticked("fully_keyed")
    )
    editing.case = replace(editing.case, retired=call.ticked("retired"))
    editing.normal, editing.last_finding = call.ticked("normal"), call.text("finding")
