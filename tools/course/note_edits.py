"""The teaching notes as this host's educators have edited them and signed them off."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError

from tools.cases.custom_findings import LONGEST_NOTE, CustomFindings
from tools.errors import InputError
from tools.store.database import Database
from tools.store.tables import NoteRow, utc_now
from tools.teaching.notes import apply_edits, bundled


@dataclass(frozen=True)
class Note:
    id: str
    fields: Mapping[str, str]
    edited_by: str | None = None
    signed_by: str | None = None
    signed_at: datetime | None = None
    revision: int = 0  # 0 while it is as bundled


class NoteEdits:
    def __init__(self, database: Database, findings: CustomFindings) -> None:
        self._database, self._findings = database, findings

    def all(self) -> dict[str, Note]:
        notes = {identifier: Note(identifier, fields) for identifier, fields in bundled().items()}
        with self._database.transaction() as session:
            for row in session.scalars(select(NoteRow).where(NoteRow.id.in_(notes))):
                fields = {**notes[row.id].fields, **row.content}
                notes[row.id] = Note(row.id, fields, row.edited_by, row.signed_by, row.signed_at, row.revision)
        return notes

    def get(self, identifier: str) -> Note:
        if note := self.all().get(identifier):
            return note
        raise InputError("There is no such note.")

    def load(self) -> None:
        """Have the tutor and Explain use them, with what another process has saved too."""
        edits = {note.id: (note.fields, note.signed_by) for note in self.all().values() if note.revision}
        apply_edits(edits | {own.id: ({"signs": own.note}, None) for own in self._findings.all() if own.note})

    def save(self, identifier: str, revision: int, fields: Mapping[str, str], educator: str, sign_off: bool) -> None:
        """All its words are kept, so that a sign-off never comes to cover what a later release bundles."""
        original = self.get(identifier)
        content = {name: fields.get(name, "").strip() for name in original.fields}
        if not all(0 < len(text) <= LONGEST_NOTE for name, text in content.items() if text != original.fields[name]):
            raise InputError(f"Each part of a note is 1 to {LONGEST_NOTE} characters.")
        edited_by = educator if content != original.fields else original.edited_by
        values = {
            "content": content,
            "edited_by": None if content == bundled()[identifier] else edited_by,
            "signed_by": educator if sign_off else None,
            "signed_at": utc_now() if sign_off else None,
            "revision": revision + 1,
        }
        stale = InputError(
            "This note was changed elsewhere after you opened it, so nothing was saved. "
            "Your words are still in the form: copy them, and open it again."
        )
        current = NoteRow.id == identifier, NoteRow.revision == revision
        try:
            with self._database.transaction() as session:
                if not revision:
                    session.add(NoteRow(id=identifier, **values))
                elif not session.scalar(update(NoteRow).where(*current).values(values).returning(NoteRow.id)):
                    raise stale
        except IntegrityError:
            raise stale from None
        self.load()
