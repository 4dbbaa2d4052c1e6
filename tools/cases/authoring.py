"""A case that an educator is writing or correcting."""

from dataclasses import dataclass, replace

from tools.cases.case import Case, KeyBox
from tools.cases.importers.draft import added_case
from tools.cases.library import CaseLibrary
from tools.errors import InputError
from tools.film.files import decode_film
from tools.film.film import Film
from tools.models.manager import Models
from tools.vision.study import Study
from tools.vision.writer import describe, one_per_family

AUTHORED = "Boxed by this host's educator."
SUGGESTED = "Some boxes are model-labelled, and were accepted by this host's educator."
CORRECTED = "The key was corrected by this host's educator."


@dataclass(eq=False)
class CaseInEditing:
    case: Case
    film: Film
    unsaved_film: bytes = b""
    suggested: tuple[KeyBox, ...] = ()

    @classmethod
    def of_upload(cls, library: CaseLibrary, content: bytes) -> "CaseInEditing":
        """A film that is already a case opens as that case."""
        film = decode_film(content)
        case, stored = added_case(film, content)
        known = library.everything().get(case.id)
        if known and known.origin == "sample":
            raise InputError("That film is one of the Explain tab's samples, so it can't be a tutor case.")
        return cls(known, film) if known else cls(case, film, stored)

    def set_key(self, key: list[KeyBox]) -> None:
        self.case = replace(self.case, key=tuple(dict.fromkeys(key)))

    def suggest(self, models: Models) -> None:
        study = Study(self.film, models)
        if not study.readable:
            raise InputError(study.check().message)
        present = one_per_family(study.classify().called("present"))
        self.suggested = tuple(KeyBox(finding, box) for finding in present for box in describe(study, finding).boxes)
        if not self.suggested:
            raise InputError("The models call nothing present on this film.")
        self.set_key([*self.case.key, *self.suggested])

    def save(self, library: CaseLibrary, history: str, teaching_point: str, normal: bool) -> None:
        if normal == bool(self.case.key):
            raise InputError(
                "A normal film can't have boxes in its key."
                if normal
                else "Add a box to the key, or tick Normal film."
            )
        credits = [AUTHORED] if self.unsaved_film else [self.case.labelled_by]
        credits += [CORRECTED] * (not self.unsaved_film and library.get(self.case.id).key != self.case.key)
        credits += [SUGGESTED] * any(entry in self.suggested for entry in self.case.key)
        labelled_by = " ".join([credits[0], *(credit for credit in credits[1:] if credit not in credits[0])])
        unboxed = (
            () if normal else tuple(finding for finding in self.case.unboxed if finding not in self.case.findings)
        )
        case = replace(
            self.case,
            history=history.strip(),
            teaching_point=teaching_point.strip(),
            labelled_by=labelled_by,
            unboxed=unboxed,
        )
        if self.unsaved_film:
            library.add(case, self.unsaved_film)
        else:
            library.revise(case)
        self.case, self.unsaved_film = library.get(case.id), b""

    def toggle_retired(self, library: CaseLibrary) -> None:
        """Learners' past attempts stay as they were."""
        if self.unsaved_film:
            raise InputError("This case isn't saved yet.")
        self.case = replace(self.case, retired=not self.case.retired)
        library.revise(replace(library.get(self.case.id), retired=self.case.retired))
