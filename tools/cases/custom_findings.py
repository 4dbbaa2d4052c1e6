"""The findings that this host's educators have added to the vocabulary."""

import re
import unicodedata
from dataclasses import replace

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError

from tools.errors import InputError
from tools.findings.vocabulary import Finding, Urgency, Vocabulary, check_defined, set_defined
from tools.store.database import Database
from tools.store.tables import CaseRow, FindingRow

LONGEST_NOTE = 2000

_BUNDLED = Vocabulary()
_in_vocabulary: list[Finding] = []  # the vocabulary is the process's, and is rebuilt only when these change


class CustomFinding(BaseModel):
    model_config = ConfigDict(frozen=True, from_attributes=True)

    id: str = Field(pattern=r"^\w{1,64}$")
    name: str
    synonyms: tuple[str, ...] = ()
    urgency: Urgency = "routine"
    note: str = ""
    revision: int = Field(default=0, exclude=True)  # 0 until it is saved

    def as_finding(self) -> Finding:
        """One that takes a bundled finding's place, such as a rib fracture's, still answers to its names."""
        if bundled := _BUNDLED.get(self.id):
            synonyms = tuple(dict.fromkeys((*self.synonyms, *bundled.terms)))
            return replace(bundled, name=self.name, synonyms=synonyms, urgency=self.urgency)
        return Finding(self.id, self.name, self.id, self.synonyms, urgency=self.urgency, organ="other")


def id_for(name: str) -> str:
    """Any name of a bundled finding gives that finding's id."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower())
    if not words:
        raise InputError("A finding needs a name.")
    return _BUNDLED.id_of(name) or "_".join(words)[:64]


class CustomFindings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[CustomFinding]:
        with self._database.transaction() as session:
            rows = session.scalars(select(FindingRow).order_by(FindingRow.id))
            return [CustomFinding.model_validate(row) for row in rows]

    def load(self) -> None:
        """Bring the vocabulary up to date, with what another process has saved too."""
        global _in_vocabulary
        findings = [finding.as_finding() for finding in self.all()]
        if findings != _in_vocabulary:
            set_defined(findings)
            _in_vocabulary = findings

    def save(self, finding: CustomFinding) -> None:
        """Add it, or change the revision that it was read from."""
        if len(finding.note) > LONGEST_NOTE:
            raise InputError(f"A finding's note is at most {LONGEST_NOTE} characters.")
        others = [other.as_finding() for other in self.all() if other.id != finding.id]
        check_defined([*others, finding.as_finding()])
        values = finding.model_dump(mode="json") | {"revision": finding.revision + 1}
        current = FindingRow.id == finding.id, FindingRow.revision == finding.revision
        try:
            with self._database.transaction() as session:
                if not finding.revision:
                    session.add(FindingRow(**values))
                elif not session.scalar(update(FindingRow).where(*current).values(values).returning(FindingRow.id)):
                    raise InputError(
                        "This finding was changed elsewhere after you opened it, so nothing was saved. "
                        "Your words are still in the form: copy them, and open it again."
                    )
        except IntegrityError:
            raise InputError(f"There is already a finding named '{finding.name}'.") from None
        self.load()

    def remove(self, identifier: str) -> None:
        with self._database.transaction() as session:
            for case_id, key, unboxed in session.execute(select(CaseRow.id, CaseRow.key, CaseRow.unboxed)):
                if identifier in (*unboxed, *(entry["finding"] for entry in key)):
                    raise InputError(f"Case {case_id} has that finding in its key, so it can't be deleted.")
            session.execute(delete(FindingRow).where(FindingRow.id == identifier))
        self.load()
