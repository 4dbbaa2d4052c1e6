"""Writing and correcting one case. Each page has a working copy of its own, named by a token."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Any, get_args

import gradio as gr

from tools.cases.authoring import CaseInEditing
from tools.cases.case import EDITABLE, LONGEST_NAME, LONGEST_PART, LONGEST_TEXT, MOST_QUESTIONS, FilmRole, differences
from tools.cases.curriculum import CURRICULUM
from tools.cases.key import SightingKind
from tools.cases.library import StaleCaseError
from tools.cases.unsaved import TOKEN
from tools.errors import InputError
from tools.findings.vocabulary import name_of, vocabulary
from tools.services import Services
from ui.course.board import BoardPage, FormHandler, FormPost
from ui.course.case_form import take_words
from ui.course.film_scenes import boxes_layer, case_scene, outlines_of
from ui.scenes import COLOURS, Layer, Scene

BLANKED_COLOUR = "#c9ced6"
MOST_OPEN_CASES = 8  # for each educator


class CaseEditor:
    def __init__(self, services: Services, home: FormHandler) -> None:
        self._services, self._home = services, home
        self.places: dict[str, FormHandler] = {"case": self.open, "resume": self.resume}
        self.actions: dict[str, FormHandler] = {
            "new case": self.upload,
            "keep": self.keep,
            "drawn": self.drawn,
            "add boxes": self.add_boxes,
            "take box": self.take_box,
            "suggest": self.suggest,
            "attach": self.attach,
            "text": self.text,
            "blank": self.blank,
            "pass text": self.pass_text,
            "back to case": lambda call: self._show(call, self._updated(call)),
            "delete films": self.delete_films,
            "version": self.take_version,
            "merge": self.merge,
            "save case": self.save,
            "close case": self.close,
        }

    def open(self, call: FormPost) -> BoardPage:
        return self._begin(call, CaseInEditing.of_case(self._services.cases, call.text("id")))

    def upload(self, call: FormPost) -> BoardPage:
        return self._begin(call, CaseInEditing.of_upload(self._services.cases, call.upload()))

    def resume(self, call: FormPost) -> BoardPage:
        """With a copy, as the page that had it may still be open."""
        earlier = self._find(call, call.text("token"))
        if earlier is None:  # it had no changes when the server last stopped
            return self.open(call)
        resumed = earlier.copy() if earlier.changed else CaseInEditing.of_case(self._services.cases, earlier.case.id)
        earlier.superseded = True
        page = self._begin(call, resumed)
        self._services.unsaved_cases.drop(call.visitor.learner, call.text("token"))
        return page

    def unsaved(self, call: FormPost) -> dict[str, str]:
        """The ids of this educator's cases with unsaved changes, by token."""
        held = {token: each for token, each in list(call.visitor.open_cases.items()) if each.changed}
        in_memory = {token: editing.case.id for token, editing in held.items() if not editing.superseded}
        return self._services.unsaved_cases.case_ids(call.visitor.learner) | in_memory

    def keep(self, call: FormPost) -> None:
        """As the educator types, so that a reload or a restart loses nothing."""
        with suppress(InputError):  # the page has closed it since
            self._updated(call)

    def drawn(self, call: FormPost) -> None:
        """As they draw. The viewer's token says which showing it is of, so one that comes late changes nothing."""
        token, _, showing = str(call.viewer.get("token")).partition(":")
        if (editing := self._find(call, token)) and editing.showing == showing:
            editing.loose_boxes = tuple(call.boxes(token))
            self._services.unsaved_cases.keep(call.visitor.learner, token, editing)

    def add_boxes(self, call: FormPost) -> BoardPage:
        editing = self._updated(call)
        kind = next((kind for kind in get_args(SightingKind) if kind == call.text("kind")), None)
        editing.add_loose_boxes(kind, call.text("finding"), call.text("name"))
        return self._show(call, editing)

    def take_box(self, call: FormPost) -> BoardPage:
        """Remove a box, take it out to be redrawn, or move it between required and accepted.

        The required boxes are numbered first.
        """
        editing = self._updated(call)
        case, number, redraw = editing.case, call.number("box"), call.ticked("redraw")
        if redraw and editing.loose_boxes:
            raise InputError("A box on the film isn't in the key yet. Add it, or delete it.")
        key, sightings = list(case.key), list(case.sightings)
        if number < len(key):
            taken, kind = key.pop(number).accepted(), None
            sightings += [taken] if call.ticked("move") else []
        elif number < len(key) + len(sightings):
            taken = sightings.pop(number - len(key))
            kind = taken.kind
            key += [taken.required()] if call.ticked("move") else []
        else:
            return self._show(call, editing)
        editing.set_key(key)
        editing.set_sightings(sightings)
        if redraw:
            editing.loose_boxes, editing.last_finding = (taken.box,), taken.id
            editing.last_name, editing.last_kind = taken.name, kind
        return self._show(call, editing)

    def suggest(self, call: FormPost) -> BoardPage:
        editing = self._updated(call)
        editing.suggest(self._services.models)
        return self._show(call, editing)

    def attach(self, call: FormPost) -> BoardPage:
        editing = self._updated(call)
        which: FilmRole = "lateral" if call.text("which") == "lateral" else "prior"
        editing.attach(which, call.upload() if call.ticked("upload") else None)
        return self._show(call, editing)

    def take_version(self, call: FormPost) -> BoardPage:
        editing = self._updated(call)
        for version in self._services.cases.versions(editing.case.id):
            if version.id == call.number("version"):
                editing.take_from(version.case)
        return self._show(call, editing)

    def merge(self, call: FormPost) -> BoardPage:
        editing = self._updated(call)
        editing.merge()
        return self._show(call, editing)

    def text(self, call: FormPost) -> BoardPage:
        """One film alone, to blank its text."""
        editing, token, library = self._updated(call), call.text("token"), self._services.cases
        editing.follow_blanking(library)
        which = _own_film(call, editing)
        text = editing.texts(library)[which]
        scene = self._scene(
            call,
            editing,
            f"text-{token}",
            alone=which,
            layers=boxes_layer("Blanked", [box.as_list() for box in text.blanked], BLANKED_COLOUR),
            boxes=[box.as_list() for box in text.found],
        )
        values = {"case": editing.case, "token": token, "which": which, "text": text}
        return BoardPage("text", _place(token, editing), values, scene)

    def blank(self, call: FormPost) -> BoardPage:
        editing, boxes = self._updated(call), call.boxes(f"text-{call.text('token')}")
        if not boxes:
            raise InputError("Drag a box around the text first.")
        editing.blank(self._services.cases, self._services.redaction, _own_film(call, editing), boxes)
        return self.text(call)

    def pass_text(self, call: FormPost) -> BoardPage:
        editing = self._updated(call)
        editing.blank(self._services.cases, self._services.redaction, _own_film(call, editing), ())
        return self._show(call, editing)

    def delete_films(self, call: FormPost) -> BoardPage | None:
        self._services.redaction.delete_films(self._services.cases.get(self._updated(call).case.id))
        self._forget(call)
        gr.Info("Deleted. Earlier backups and exports still have it.")
        return self._home(call)

    def save(self, call: FormPost) -> BoardPage:
        editing = self._updated(call)
        editing.follow_blanking(self._services.cases)
        signed_by = {"off": call.educator, "withdraw": ""}.get(call.text("sign"))
        with suppress(StaleCaseError):  # the page then shows both versions
            changed = editing.save(self._services.cases, signed_by)
            gr.Info(f"Case saved. Learners' marks that changed: {changed}." if changed else "Case saved.")
        return self._show(call, editing)

    def close(self, call: FormPost) -> BoardPage | None:
        if not call.ticked("discard"):
            with suppress(InputError):  # it is closed already, or its film has been deleted
                if (editing := self._updated(call)).changed:
                    return self._show(call, editing, closing=True)
        self._forget(call)
        return self.open(call) if call.text("id") else self._home(call)

    def _forget(self, call: FormPost) -> None:
        call.visitor.open_cases.pop(call.text("token"), None)
        self._services.unsaved_cases.drop(call.visitor.learner, call.text("token"))

    def _find(self, call: FormPost, token: str) -> CaseInEditing | None:
        held = call.visitor.open_cases
        if token not in held and (kept := self._services.unsaved_cases.load(call.visitor.learner, token)):
            held[token] = kept
        return held.get(token)

    def _updated(self, call: FormPost) -> CaseInEditing:
        """The page's working copy, with all that the page shows."""
        token = call.text("token")
        editing = self._find(call, token) or self._reopened(call)
        call.visitor.open_cases.move_to_end(token)
        take_words(call, editing)
        if call.shows(token):
            editing.loose_boxes = tuple(call.boxes(token))
        editing.superseded = False
        self._services.unsaved_cases.keep(call.visitor.learner, token, editing)
        return editing

    def _reopened(self, call: FormPost) -> CaseInEditing:
        """For a page that had no changes when the server last stopped, if its case is as it was."""
        library, token = self._services.cases, call.text("token")
        case = library.everything().get(call.text("case"))
        if case and case.revision == call.number("revision") and TOKEN.fullmatch(token):
            return call.visitor.open_cases.setdefault(token, CaseInEditing.of_case(library, case.id))
        raise InputError("This case is no longer open on the server. Copy your words, close it and open it again.")

    def _scene(self, call: FormPost, editing: CaseInEditing, token: str, **options: Any) -> Scene:
        editing.showing = secrets.token_hex(4)  # new each time, so that boxes which have been used leave the viewer
        self._services.unsaved_cases.keep(call.visitor.learner, call.text("token"), editing)
        unsaved = {name: each.film for name, each in editing.unsaved_films.items()}
        library, token = self._services.cases, f"{token}:{editing.showing}"
        return case_scene(call.visitor, library, editing.case, token, unsaved, tool="box", **options)

    def _begin(self, call: FormPost, editing: CaseInEditing) -> BoardPage:
        held = call.visitor.open_cases
        spare = [token for token, other in list(held.items()) if other.superseded or not other.changed]
        if len(held) >= MOST_OPEN_CASES:
            if not spare:
                raise InputError(f"You have {MOST_OPEN_CASES} cases with unsaved changes. Save or discard one first.")
            del held[spare[0]]
        token = secrets.token_hex(8)
        held[token] = editing
        return self._show(replace(call, message={"token": token}), editing)

    def _show(self, call: FormPost, editing: CaseInEditing, closing: bool = False) -> BoardPage:
        library, token = self._services.cases, call.text("token")
        editing.follow_blanking(library)
        case, texts = editing.case, editing.texts(library)
        layers = [
            Layer(
                f"{number}. {name_of(entry.finding)}",
                COLOURS[number % len(COLOURS)],
                [entry.box.as_list()],
                outlines_of([entry]),
            )
            for number, entry in enumerate(case.key, 1)
        ]
        layers += [
            Layer(str(number), BLANKED_COLOUR, [each.box.as_list()], outlines_of([each]), dashed=True)
            for number, each in enumerate(case.sightings, len(case.key) + 1)
        ]
        if "frontal" in texts:
            layers += boxes_layer("Blanked", [box.as_list() for box in texts["frontal"].blanked], BLANKED_COLOUR)
        scene = self._scene(call, editing, token, layers=layers, boxes=[box.as_list() for box in editing.loose_boxes])
        course = self._services.course
        values = {
            "editing": editing,
            "case": case,
            "token": token,
            "closing": closing,
            "texts": texts,
            "findings": sorted(vocabulary().values(), key=lambda finding: finding.name.casefold()),
            "longest": LONGEST_TEXT | {"name": LONGEST_NAME, "part": LONGEST_PART},
            "most_questions": MOST_QUESTIONS,
            "curriculum": CURRICULUM.values(),
            "changed_from": lambda other: [EDITABLE[name] for name in differences(other, editing.saved or case)],
            "versions": library.versions(case.id)[:20],
            "disputes": [dispute for dispute in course.disputes.unsettled() if dispute.case_id == case.id],
            "exams": [each.name for each in course.assignments.all() if each.exam and case.id in each.case_ids],
        }
        return BoardPage("case", _place(token, editing), values, scene)


def _place(token: str, editing: CaseInEditing) -> dict[str, str]:
    return {"do": "resume", "token": token, "id": editing.case.id}


def _own_film(call: FormPost, editing: CaseInEditing) -> FilmRole:
    for role in editing.case.own_films.values():
        if role == call.text("which"):
            return role
    raise InputError("This page is out of date. Reload it.")
