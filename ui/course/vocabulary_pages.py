"""The part of the Teach tab for an educator's own findings, and for the teaching notes."""

import re
from typing import get_args

import gradio as gr

from tools.cases.custom_findings import LONGEST_NOTE, CustomFinding, id_for, possible_parents
from tools.errors import InputError
from tools.findings.bundled import Urgency
from tools.findings.vocabulary import name_of, vocabulary
from tools.services import Services
from tools.teaching.notes import bundled
from tools.text.prose import capitalised
from ui.course.board import BoardPage, FormHandler, FormPost

BY_NAME = "?"  # in the place of a parent's id


class VocabularyPages:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.places: dict[str, FormHandler] = {
            "findings": self.findings,
            "finding": self.finding,
            "notes": self.notes,
            "note": self.note,
        }
        self.actions: dict[str, FormHandler] = {
            "save finding": self.save_finding,
            "delete finding": self.delete_finding,
            "save note": self.save_note,
        }

    def findings(self, _call: FormPost) -> BoardPage:
        self._services.cases.findings.load()
        own = self._services.cases.findings.all()
        others = [finding for finding in vocabulary().values() if finding.id not in {each.id for each in own}]
        return BoardPage("findings", {"do": "findings"}, {"own": own, "bundled": others}, live=True)

    def finding(self, call: FormPost) -> BoardPage:
        found = next((each for each in self._services.cases.findings.all() if each.id == call.text("id")), None)
        parents = [(BY_NAME, "Go by its name"), ("", "No other finding")]
        parents += [(each.id, capitalised(each.name)) for each in possible_parents()]
        values = {
            "finding": found,
            "urgencies": get_args(Urgency),
            "longest": LONGEST_NOTE,
            "parents": parents,
            "parent": BY_NAME if found is None or found.parent is None else found.parent,
        }
        return BoardPage("finding", {"do": "finding", "id": call.text("id")}, values)

    def save_finding(self, call: FormPost) -> BoardPage:
        name = " ".join(call.text("name").split())
        synonyms = (" ".join(each.lower().split()) for each in re.split(r"[,;\n]", call.text("synonyms")))
        if call.text("urgency") not in get_args(Urgency):
            raise InputError("Choose how urgent it is.")
        fields = {
            "id": id_for(call.text("id") or name),
            "name": name if name[:2].isupper() else name[:1].lower() + name[1:],  # it is used inside sentences
            "synonyms": tuple(dict.fromkeys(filter(None, synonyms))),
            "urgency": call.text("urgency"),
            "note": call.text("note").strip(),
            "parent": None if call.text("parent") == BY_NAME else call.text("parent"),
            "revision": call.number("revision"),
        }
        if changed := self._services.cases.findings.save(CustomFinding.model_validate(fields)):
            gr.Info(f"Finding saved. Learners' marks that changed: {changed}.")
        self._services.course.notes.load()
        return self.findings(call)

    def delete_finding(self, call: FormPost) -> BoardPage:
        self._services.cases.findings.remove(call.text("id"))
        self._services.course.notes.load()
        return self.findings(call)

    def notes(self, _call: FormPost) -> BoardPage:
        values = {"notes": self._services.course.notes.all().values(), "title_of": _title}
        return BoardPage("notes", {"do": "notes"}, values, live=True)

    def note(self, call: FormPost) -> BoardPage:
        note = self._services.course.notes.get(call.text("id"))
        values = {"note": note, "title": _title(note.id), "original": bundled()[note.id], "longest": LONGEST_NOTE}
        return BoardPage("note", {"do": "note", "id": note.id}, values)

    def save_note(self, call: FormPost) -> BoardPage:
        notes = self._services.course.notes
        note = notes.get(call.text("id"))
        fields = bundled()[note.id] if call.ticked("restore") else {name: call.text(name) for name in note.fields}
        notes.save(note.id, call.number("revision"), fields, call.educator, call.ticked("sign"))
        return self.notes(call)


def _title(note_id: str) -> str:
    findings = note_id.split(", ")
    return " or ".join(map(name_of, findings)) if all(each in vocabulary() for each in findings) else note_id
