"""A case that an educator is writing or correcting."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from tools.cases.case import EDITABLE, FILM_FIELDS, Case, FilmRole, check_limits, differences
from tools.cases.film_store import BlankedFilm, BurntInText, fit_to_store
from tools.cases.importers.draft import added_case
from tools.cases.key import UNLISTED, KeyBox, Labeller, Sighting, SightingKind
from tools.cases.library import CaseLibrary, StaleCaseError
from tools.cases.redaction import Redaction
from tools.errors import InputError
from tools.film.files import decode_film
from tools.film.film import Film
from tools.film.geometry import Box
from tools.findings.devices import DEVICE_KINDS
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_id, finding_of
from tools.models.manager import Models
from tools.vision.observations import observe
from tools.vision.study import Study

AUTHORED = "Boxed by this host's educator."
SUGGESTED = "Some boxes are model-labelled, and were accepted by this host's educator."
CORRECTED = "The key was corrected by this host's educator."


@dataclass(eq=False)
class CaseInEditing:
    """One page's working copy. Nothing reaches the library before `save`."""

    case: Case
    film: Film
    saved: Case | None  # as it stood when this copy was made; None for a new case
    normal: bool = False
    unsaved_films: dict[str, BlankedFilm] = field(default_factory=dict)  # by hash
    suggested: tuple[KeyBox, ...] = ()
    theirs: Case | None = None  # what someone else saved meanwhile, once a save has been refused
    last_finding: str = ""  # of the box that was last added or taken out to be redrawn
    last_name: str = ""  # these two are of the box that was taken out to be redrawn
    last_kind: SightingKind | None = None
    loose_boxes: tuple[Box, ...] = ()  # drawn, and not in the key
    showing: str = ""  # names the scene that the page was last sent
    superseded: bool = False  # another page has taken a copy of this one

    @classmethod
    def of_case(cls, library: CaseLibrary, identifier: str) -> "CaseInEditing":
        case = library.get(identifier)
        return cls(case, library.film(case), case, case.normal)

    @classmethod
    def of_upload(cls, library: CaseLibrary, content: bytes) -> "CaseInEditing":
        """A film that is already a case opens as that case."""
        stored = fit_to_store(decode_film(content))
        case, standing = added_case(stored, content), library.films.standing_for(stored.sha256)
        for known in library.everything().values():
            if known.id == case.id or known.film_sha256 in (case.film_sha256, standing):
                if known.origin in ("sample", "simulated"):
                    raise InputError("That film is a sample or a simulation, so it can't be a tutor case.")
                if known.origin == "added" and not library.films.path(known.film_sha256).exists():
                    library.add(replace(known, film_sha256=stored.sha256), stored)
                return cls.of_case(library, known.id)
        return cls(case, stored.film, None, unsaved_films={case.film_sha256: stored})

    @property
    def changed(self) -> bool:
        if self.saved is None:
            return True
        return bool(differences(self.saved, self.case) or self.loose_boxes) or self.normal != self.saved.normal

    def copy(self) -> "CaseInEditing":
        return replace(self, unsaved_films=dict(self.unsaved_films), superseded=False)

    def describe(self, history: str, teaching_point: str, prior_interval: str, fully_keyed: bool) -> None:
        texts = {"history": history, "teaching_point": teaching_point, "prior_interval": prior_interval}
        check_limits(texts, self.case)
        self.case = replace(
            self.case,
            history=history.strip(),
            teaching_point=teaching_point.strip(),
            prior_interval=prior_interval.strip(),
            fully_keyed=fully_keyed,
        )

    def set_key(self, key: list[KeyBox]) -> None:
        check_limits({"key": key}, self.case)
        self.case = replace(self.case, key=tuple(dict.fromkeys(key)))
        self.normal = self.normal and not key

    def write(self, **teaching: Any) -> None:
        """Set fields of the case that teach with the film, and don't mark it."""
        check_limits(teaching, self.case)
        self.case = replace(self.case, **teaching)

    def set_sightings(self, sightings: list[Sighting]) -> None:
        check_limits({"sightings": sightings}, self.case)
        self.case = replace(self.case, sightings=tuple(dict.fromkeys(sightings)))

    def add_loose_boxes(self, kind: SightingKind | None, finding: str, name: str) -> None:
        """As required findings, with no `kind`. An accepted one that isn't in the vocabulary has only its name."""
        name = " ".join(name.split())
        if not self.loose_boxes:
            raise InputError("Draw a box on the film first.")
        if not (finding if kind is None else name or (kind == "finding" and finding)):
            raise InputError("Choose the finding that the box shows." if kind is None else "Say in words what it is.")
        identifier = finding_id(finding) if finding and kind in (None, "finding") else UNLISTED
        if kind == "device":
            named = (each.id for each in DEVICE_KINDS.values() if re.search(rf"\b(?:{each.terms})\b", name.lower()))
            identifier = next(named, UNLISTED)
        # Where others have labelled parts of the key, each part says whose it is.
        by: Labeller | None = (
            "educator" if self.case.origin != "added" and (self.case.report or self.case.recipe) else None
        )
        things = [Sighting(kind or "finding", identifier, box, name=name, by=by) for box in self.loose_boxes]
        if kind is None:
            self.set_key([*self.case.key, *(thing.required() for thing in things)])
        else:
            self.set_sightings([*self.case.sightings, *things])
        self.loose_boxes, self.last_name, self.last_kind = (), "", None

    def attach(self, which: FilmRole, content: bytes | None) -> None:
        """Give the case a lateral or a prior, or with None take it away."""
        stored = None if content is None else fit_to_store(decode_film(content))
        if stored and (stored.sha256 in self.case.film_hashes or np.array_equal(stored.film.pixels, self.film.pixels)):
            raise InputError("This case has that film already.")
        self._put(which, stored)

    def hash_of(self, which: FilmRole) -> str | None:
        return getattr(self.case, FILM_FIELDS[which])

    def texts(self, library: CaseLibrary) -> dict[FilmRole, BurntInText]:
        """Of each film that this host's educators brought."""
        return {
            role: self.unsaved_films[film].text if film in self.unsaved_films else library.films.text_in(film)
            for film, role in self.case.own_films.items()
        }

    def blank(self, library: CaseLibrary, redaction: Redaction, which: FilmRole, boxes: Sequence[Box]) -> None:
        """Which also passes its review. A stored film is blanked at once, and other changes stay unsaved."""
        film_sha256 = self.hash_of(which) or ""
        if unsaved := self.unsaved_films.get(film_sha256):
            self._put(which, unsaved.blanked_more(boxes))
            return
        redaction.blank(film_sha256, boxes)
        self.follow_blanking(library)

    def follow_blanking(self, library: CaseLibrary) -> None:
        """Take up the films that have replaced this copy's, so that it neither shows nor saves an earlier one."""
        if self.saved is None:
            return

        def with_standing_films(case: Case) -> Case:
            stored = {role: film for film, role in case.own_films.items() if film not in self.unsaved_films}
            films: dict[str, Any] = {
                FILM_FIELDS[role]: library.films.standing_for(film) or None for role, film in stored.items()
            }
            return replace(case, **films)

        current = library.get(self.case.id)
        if current.film_sha256 != self.case.film_sha256 or current.film_deleted:
            self.film = library.film(current)
        self.case, self.saved = with_standing_films(self.case), with_standing_films(self.saved)
        if self.saved == current:
            self.saved = current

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
        """Make the working copy say what another version says. That publishes and signs nothing."""
        taken = EDITABLE.keys() - {"published", "signed_by"}
        self.case = replace(self.case, **{name: getattr(version, name) for name in taken})
        self.normal = version.normal

    def save(self, library: CaseLibrary, signed_by: str | None = None) -> int:
        """Returns how many learners' scores changed. Raises StaleCaseError, after setting `theirs`.

        `signed_by` signs it off as it now stands, or if it is empty withdraws the sign-off.
        """
        if not all(each.ask and each.right and each.answer for each in self.case.questions):
            raise InputError("A question needs its words, a right reply and an answer. To drop one, empty it.")
        if self.case.report and not (self.case.report.findings and self.case.report.impression):
            raise InputError("A model report needs findings and an impression. To drop it, empty it.")
        if self.loose_boxes:
            raise InputError("A box on the film isn't in the key yet. Add it, or delete it.")
        if self.normal and self.case.key:
            raise InputError("A normal film can't have boxes in its key.")
        if not (self.normal or self.case.key):
            raise InputError("Add a box to the key, or tick Normal film.")
        if signed_by is not None:
            self.case = replace(self.case, signed_by=signed_by)
        elif self.saved:
            self.case = self.case.with_sign_off_if_true(self.saved)
        changed = self._store(library) if self.changed else 0
        self.case = self.saved = library.get(self.case.id)
        self.normal, self.unsaved_films, self.theirs = self.case.normal, {}, None
        return changed

    def merge(self) -> None:
        """After a refused save: start again from theirs, with only what was changed here laid over it."""
        if self.theirs:
            own = differences(self.saved, self.case) if self.saved else list(EDITABLE)
            self.case = replace(self.theirs, **{name: getattr(self.case, name) for name in own})
            self.normal = self.case.normal
            self.saved, self.theirs = self.theirs, None

    def _store(self, library: CaseLibrary) -> int:
        made_normal = self.normal and not (self.saved and self.saved.normal)
        unboxed = () if made_normal else tuple(each for each in self.case.unboxed if each not in self.case.findings)
        case, before = replace(self.case, labelled_by=self._credit(), unboxed=unboxed), self.saved
        for film in self.unsaved_films.values():
            library.films.keep(film)
        if before is None:
            library.add(case, self.unsaved_films[case.film_sha256])
            if not differences(library.get(case.id), case):  # or else another page added this film first
                return 0
        try:
            return library.revise(replace(case, revision=before.revision if before else 0))
        except StaleCaseError:
            self.theirs = library.get(case.id)
            raise

    def _put(self, which: FilmRole, stored: BlankedFilm | None) -> None:
        change: dict[str, Any] = {FILM_FIELDS[which]: stored.sha256 if stored else None}
        self.case = replace(self.case, **change)
        films = self.unsaved_films | ({stored.sha256: stored} if stored else {})
        self.unsaved_films = {kept: film for kept, film in films.items() if kept in self.case.film_hashes}
        if stored and which == "frontal":
            self.film = stored.film

    def _credit(self) -> str:
        credit = self.saved.labelled_by if self.saved else AUTHORED
        if self.saved and {"key", "sightings"} & set(differences(self.saved, self.case)) and CORRECTED not in credit:
            credit += f" {CORRECTED}"
        if any(entry in self.suggested for entry in self.case.key) and SUGGESTED not in credit:
            credit += f" {SUGGESTED}"
        return credit
