"""What this host has measured and adopted. It is one small file in the home, which a running app follows."""

import logging
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from tools.errors import InputError
from tools.models.results import Classification, FindingScore
from tools.store.files import CLASSIFIERS_FOLDER, write_whole

log = logging.getLogger(__name__)
RECORD_FILE = "adopted.json"


class Thresholds(BaseModel, frozen=True):
    uncertain_from: float
    present_from: float
    miss_rate: float | None = None  # on the patients who had no part in choosing them

    def on(self, score: FindingScore) -> FindingScore:
        return replace(score, operating_point=None, **self.model_dump())


class Adoption(BaseModel, frozen=True):
    backend: str
    thresholds: dict[str, Thresholds]  # by finding. The bundled classifier goes on reading any other
    day: date
    patients: int  # whose films chose and checked it

    def applied(self, own: Classification, bundled: Classification) -> Classification:
        """`own` is the adopted backend's reading."""
        adopted = {
            name: self.thresholds[name].on(own.findings[name]) for name in self.thresholds.keys() & own.findings
        }
        helped = own.backend != bundled.backend and not adopted.keys() >= bundled.findings.keys()
        name = f"{own.backend} with the {bundled.backend}" if helped else own.backend
        return replace(own, findings=bundled.findings | dict(sorted(adopted.items())), backend=name)

    @property
    def summary(self) -> str:
        return f"adopted on {self.day}, from {self.patients} patients, for {', '.join(sorted(self.thresholds))}"


class Record(BaseModel):
    adoptions: list[Adoption] = []  # the last is in force
    trusted: dict[str, list[str]] = {}  # by backend, the findings at which it measured well here


class Adoptions:
    def __init__(self, home: Path) -> None:
        self.folder = home / CLASSIFIERS_FOLDER
        self._path = self.folder / RECORD_FILE
        self._read: tuple[bytes, Record] = b"", Record()
        self.fault = ""

    @property
    def current(self) -> Adoption | None:
        return next(reversed(self._record().adoptions), None)

    def trusted(self, backend: str) -> list[str]:
        return self._record().trusted.get(backend, [])

    def adopt(self, adoption: Adoption) -> None:
        with self._lock():
            self._write(adoptions=[*self._record().adoptions, adoption])

    def undo(self) -> Adoption:
        """Gives the adoption that was taken back."""
        with self._lock():
            if not (adoptions := self._record().adoptions):
                raise InputError(self.fault or "Nothing has been adopted in this home, so there is nothing to undo.")
            self._write(adoptions=adoptions[:-1])
        return adoptions[-1]

    def trust(self, backend: str, measured_well: dict[str, bool]) -> None:
        """A finding that wasn't measured this time keeps its standing."""
        with self._lock():
            standing = dict.fromkeys(self.trusted(backend), True) | measured_well
            self._write(trusted=self._record().trusted | {backend: [name for name in standing if standing[name]]})

    def _record(self) -> Record:
        content = b""
        with suppress(OSError):
            content = self._path.read_bytes()
        if content != self._read[0]:
            try:
                self._read, self.fault = (content, Record.model_validate_json(content or b"{}")), ""
            except ValidationError:
                self._read = content, Record()
                self.fault = (
                    f"{self._path} is damaged, so nothing is adopted. Restore it from a backup, or adopt again."
                )
                log.warning(self.fault)
        return self._read[1]

    def _lock(self) -> FileLock:
        self.folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self.folder.with_suffix(".lock"))

    def _write(self, **changes: object) -> None:
        write_whole(self._path, self._record().model_copy(update=changes).model_dump_json(indent=1).encode())
