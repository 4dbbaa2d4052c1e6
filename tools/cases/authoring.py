"""A case that an educator is writing or correcting."""

from dataclasses import dataclass, field, replace
from typing import Literal

from tools.cases.case import Case, KeyBox
from tools.cases.importers.draft import added_case
from tools.cases.library import CaseLibrary, StaleCaseError, sha256
from tools.errors import InputError
from tools.film.files import decode_film, encode_lossless
from tools.film.film import Film
from tools.film.geometry import Box
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.models.manager import Models
from tools.vision.observations import observe
from tools.vision.study import Study

AUTHORED = "Boxed by this host's educator."
SUGGESTED = "Some boxes are model-labelled, and were accepted by this host's educator."
CORRECTED = "The key was corrected by this host's educator."
LONGEST_TEXT = {"history": 500, "teaching_point": 2000, "prior_interval": 60}
MOST_KEY_BOXES = 100
# What an educator can change about a case, and what to call it.
EDITABLE = {
    "key": "key",
    "unboxed": "unboxed findings",
    "fully_keyed": "completeness",
    "history": "history",
    "teaching_point": "teaching point",
    "retired": "retirement",
    "lateral_sha256": "lateral",
    "prior_sha256": "prior",
    "prior_interval": "prior's interval",
}

Companion = Literal["lateral", "prior"]


def differences(first: Case, second: Case) -> list[str]:
    """The names of the editable fields that differ."""
    return [name for name in EDITABLE if _comparable(first, name) != _comparable(second, name)]


def marks_differently(first: Case, second: Case) -> bool:
    return not {"key", "unboxed", "fully_keyed"}.isdisjoint(differences(first, second))


def _comparable(case: Case, name: str) -> object:
    if name == "key":  # as it is stored, and in any order
        return sorted((entry.finding, entry.box.as_list()) for entry in case.key)
    return getattr(case, name)


@dataclass(eq=False)
class CaseInEditing:
    """One page's working copy. Nothing reaches the library before `save`."""

    case: Case
    film: Film
    saved: Case | None  # as it stood when this copy was made; None for a new case
    normal: bool = False
    unsaved_films: dict[str, bytes] = field(default_factory=dict)  # by hash
    suggested: tuple[KeyBox, ...] = ()
    theirs: Case | None = None  # what someone else saved meanwhile, once a save has been refused
    last_finding: str = ""  # of the box that was last added or taken out to be redrawn
    loose_boxes: tuple[Box, ...] = ()  # drawn, and not in the key
    superseded: bool = False  # another page has taken a copy of this one

    @classmethod
    def of_case(cls, library: CaseLibrary, identifier: str) -> "CaseInEditing":
        case = library.get(identifier)
        return cls(case, library.film(case), case, case.normal)

    @classmethod
    def of_upload(cls, library: CaseLibrary, content: bytes) -> "CaseInEditing":
        """A film that is already a case opens as that case."""
        film = decode_film(content)
        case, stored = added_case(film, content)
        for known in library.everything().values():
            if known.id == case.id or known.film_sha256 == case.film_sha256:
                if known.origin in ("sample", "simulated"):
                    raise InputError("That film is a sample or a simulation, so it can't be a tutor case.")
                return cls(known, film, known, known.normal)
        return cls(case, film, None, unsaved_films={case.film_sha256: stored})

    @property
    def changed(self) -> bool:
        if self.saved is None:
            return True
        return bool(differences(self.saved, self.case) or self.loose_boxes) or self.normal != self.saved.normal

    def copy(self) -> "CaseInEditing":
        return replace(self, unsaved_films=dict(self.unsaved_films), superseded=False)

    def describe(self, history: str, teaching_point: str, prior_interval: str, fully_keyed: bool) -> None:
        texts = {"history": history, "teaching_point": teaching_point, "prior_interval": prior_interval}
        for name, text in texts.items():
            if len(text) > max(LONGEST_TEXT[name], len(getattr(self.case, name))):  # an import's may be longer
                raise InputError(f"The {EDITABLE[name]} is at most {LONGEST_TEXT[name]} characters.")
        self.case = replace(
            self.case,
            history=history.strip(),
            teaching_point=teaching_point.strip(),
            prior_interval=prior_interval.strip(),
            fully_keyed=fully_keyed,
        )

    def set_key(self, key: list[KeyBox]) -> None:
        if len(key) > MOST_KEY_BOXES:
            raise InputError(f"A key has at most {MOST_KEY_BOXES} boxes.")
        self.case = replace(self.case, key=tuple(dict.fromkeys(key)))
        self.normal = self.normal and not key

    def attach(self, which: Companion, content: bytes | None) -> None:
        """Give the case a lateral or a prior, or with None take it away. Only the pixels are kept."""
        digest = None
        if content is not None:
            stored = encode_lossless(decode_film(content))
            digest = sha256(stored)
            if digest in self.case.film_hashes or stored == encode_lossless(self.film):
                raise InputError("This case has that film already.")
            self.unsaved_films[digest] = stored
        if which == "lateral":
            self.case = replace(self.case, lateral_sha256=digest)
        else:
            self.case = replace(self.case, prior_sha256=digest)
        self.unsaved_films = {kept: film for kept, film in self.unsaved_films.items() if kept in self.case.film_hashes}

    def companion(self, library: CaseLibrary, which: Companion) -> Film | None:
        digest = self.case.lateral_sha256 if which == "lateral" else self.case.prior_sha256
        if digest in self.unsaved_films:
            return decode_film(self.unsaved_films[digest])
        return library.lateral(self.case) if which == "lateral" else library.prior(self.case)

    def suggest(self, models: Models) -> None:
        study = Study(self.film, models)
        if not study.readable:
            raise InputError(study.check().message)
        by_family: dict[str, Observation] = {}
        for observation in sorted(observe(study), key=lambda each: -(each.score or 0)):
            if observation.state == "present":
                by_family.setdefault(finding_of(observation.finding).family, observation)
        self.suggested = tuple(KeyBox(each.finding, box) for each in by_family.values() for box in each.boxes)
        if not self.suggested:
            raise InputError("The models call nothing present on this film.")
        self.set_key([*self.case.key, *self.suggested])

    def take_from(self, version: Case) -> None:
        """Make the working copy say what another version says."""
        self.case = replace(self.case, **{name: getattr(version, name) for name in EDITABLE})
        self.normal = version.normal

    def save(self, library: CaseLibrary) -> bool:
        """Whether answers would now be marked differently. Raises StaleCaseError, after setting `theirs`."""
        if self.loose_boxes:
            raise InputError("A box on the film isn't in the key yet. Add it, or delete it.")
        if self.normal and self.case.key:
            raise InputError("A normal film can't have boxes in its key.")
        if not (self.normal or self.case.key):
            raise InputError("Add a box to the key, or tick Normal film.")
        if not self.changed:
            self.saved = library.get(self.case.id)
            self.take_from(self.saved)
            return False
        unboxed = () if self.normal else tuple(each for each in self.case.unboxed if each not in self.case.findings)
        case = replace(self.case, labelled_by=self._credit(), unboxed=unboxed)
        for film_file in self.unsaved_films.values():
            library.keep_film(film_file)
        before = self.saved
        try:
            if before is None:
                library.add(case, self.unsaved_films[case.film_sha256])
            if before or differences(library.get(case.id), case):  # another page may have added this film first
                library.revise(replace(case, revision=before.revision if before else 0))
        except StaleCaseError:
            self.theirs = library.get(case.id)
            raise
        self.case = self.saved = library.get(case.id)
        self.unsaved_films, self.theirs = {}, None
        return before is not None and marks_differently(before, case)

    def merge(self) -> None:
        """After a refused save: start again from theirs, with only what was changed here laid over it."""
        if self.theirs:
            own = differences(self.saved, self.case) if self.saved else list(EDITABLE)
            self.case = replace(self.theirs, **{name: getattr(self.case, name) for name in own})
            self.normal = self.case.normal
            self.saved, self.theirs = self.theirs, None

    def _credit(self) -> str:
        credit = self.saved.labelled_by if self.saved else AUTHORED
        if self.saved and "key" in differences(self.saved, self.case) and CORRECTED not in credit:
            credit += f" {CORRECTED}"
        if any(entry in self.suggested for entry in self.case.key) and SUGGESTED not in credit:
            credit += f" {SUGGESTED}"
        return credit
