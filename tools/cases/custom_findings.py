"""The findings that this host's educators have added to the vocabulary."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from tools.errors import InputError
from tools.findings.bundled import Finding, Urgency
from tools.findings.vocabulary import Vocabulary, check_defined, set_defined
from tools.store.database import Database
from tools.store.tables import CaseRow, FindingRow

LONGEST_NOTE = 2000
# Words that move a finding out of the lungs and the pleura: a pericardial effusion is no kind of pleural effusion.
_ELSEWHERE = re.compile(
    r"\b(?:pericardial|surgical|subcutaneous|mediastinal|hilar|joint|vertebral|breast|rib|bone|bony|skin|wall|soft"
    r"|diaphragmatic|cardiac|thyroid|neck|pseudo|false|no|not|without)\b"
)

# Saves new marks in a correction's transaction, and counts the scores that change.
Remarking = Callable[[Session], int]

_ALL = select(FindingRow.__table__).order_by(FindingRow.id)
_BUNDLED = Vocabulary()
_in_vocabulary: list[Finding] = []  # the vocabulary is the process's, and is rebuilt only when these change


class CustomFinding(BaseModel):
    model_config = ConfigDict(frozen=True, from_attributes=True)

    id: str = Field(pattern=r"^\w{1,64}$")
    name: str
    synonyms: tuple[str, ...] = ()
    urgency: Urgency = "routine"
    note: str = ""
    parent: str | None = None  # the bundled finding that it is a kind of; empty for none, and None to go by its name
    revision: int = Field(default=0, exclude=True)  # 0 until it is saved

    def as_finding(self) -> Finding:
        """One that takes a bundled finding's place, such as a rib fracture's, still answers to its names."""
        if bundled := _BUNDLED.get(self.id):
            synonyms = tuple(dict.fromkeys((*self.synonyms, *bundled.terms)))
            return replace(bundled, name=self.name, synonyms=synonyms, urgency=self.urgency, keyed_only=False)
        finding = Finding(self.id, self.name, self.id, self.synonyms, urgency=self.urgency, organ="other")
        if parent := _BUNDLED.get(_parent_by_name(self.name) if self.parent is None else self.parent):
            looks = {name: getattr(parent, name) for name in ("family", "organ", "lucent", "midline")}
            return replace(finding, parent=parent.id, **looks)
        return finding


def possible_parents() -> list[Finding]:
    return sorted(_BUNDLED.values(), key=lambda finding: finding.name)


def _parent_by_name(name: str) -> str:
    """The bundled finding whose name it ends with, as a loculated effusion's does."""
    words = name.lower().split()
    for start in range(1, len(words)):
        if found := _BUNDLED.id_of(" ".join(words[start:])):
            return "" if _ELSEWHERE.search(" ".join(words[:start])) else found
    return ""


def id_for(name: str) -> str:
    """Any name of a bundled finding gives that finding's id."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower())
    if not words:
        raise InputError("A finding needs a name.")
    return _BUNDLED.id_of(name) or "_".join(words)[:64]


class CustomFindings:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Given a finding before and after a change. The course, which lies above, puts its own here.
        self.remarking: Callable[[Finding | None, Finding], Remarking] = lambda _before, _after: lambda _session: 0

    def all(self) -> list[CustomFinding]:
        return [CustomFinding.model_validate(row) for row in self._database.read(_ALL)]

    def load(self) -> None:
        """Bring the vocabulary up to date, with what another process has saved too."""
        global _in_vocabulary
        findings = [finding.as_finding() for finding in self.all()]
        if findings != _in_vocabulary:
            set_defined(findings)
            _in_vocabulary = findings

    def save(self, finding: CustomFinding) -> int:
        """Add it, or change the revision that it was read from, with the new marks that follow: all or none.

        Returns how many scores changed.
        """
        if len(finding.note) > LONGEST_NOTE:
            raise InputError(f"A finding's note is at most {LONGEST_NOTE} characters.")
        self.load()
        others = {other.id: other for other in self.all()}
        before = others.pop(finding.id, None)
        defined = [each.as_finding() for each in (*others.values(), finding)]
        check_defined(defined)
        remark = self.remarking(before.as_finding() if before else None, finding.as_finding())
        earlier = [each.model_dump(mode="json") for each in (*self.earlier(finding.id), before) if each]
        values = finding.model_dump(mode="json") | {"revision": finding.revision + 1, "earlier": earlier}
        current = FindingRow.id == finding.id, FindingRow.revision == finding.revision
        try:
            with self._database.transaction() as session:
                if not finding.revision:
                    session.execute(insert(FindingRow).values(values))
                elif not session.scalar(update(FindingRow).where(*current).values(values).returning(FindingRow.id)):
                    raise InputError(
                        "This finding was changed elsewhere after you opened it, so nothing was saved. "
                        "Your words are still in the form: copy them, and open it again."
                    )
                set_defined(defined)  # for the marking; `load` leaves it alone, as it sees no change before the commit
                changed = remark(session)
        except BaseException as error:
            set_defined(_in_vocabulary)
            if isinstance(error, IntegrityError):
                raise InputError(f"There is already a finding named '{finding.name}'.") from None
            raise
        self.load()
        return changed

    def earlier(self, identifier: str) -> list[CustomFinding]:
        """The definitions that it has replaced."""
        with self._database.transaction() as session:
            stored = session.scalar(select(FindingRow.earlier).where(FindingRow.id == identifier))
        return [CustomFinding.model_validate(each) for each in stored or ()]

    def remove(self, identifier: str) -> None:
        with self._database.transaction() as session:
            keys = select(CaseRow.id, CaseRow.key, CaseRow.unboxed, CaseRow.sightings)
            for case_id, key, unboxed, sightings in session.execute(keys):
                accepted = (each["id"] for each in sightings if each["kind"] == "finding")
                # One that stood in for a bundled finding can go, as the bundled one then serves the keys.
                if identifier not in _BUNDLED and identifier in (*unboxed, *accepted, *(e["finding"] for e in key)):
                    raise InputError(f"Case {case_id} has that finding in its key, so it can't be deleted.")
            session.execute(delete(FindingRow).where(FindingRow.id == identifier))
        self.load()
