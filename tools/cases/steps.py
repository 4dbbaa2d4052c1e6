"""What an import will do to one case, known before it is done."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tools.cases.case import EDITABLE, Case, check_limits, differences, marks_differently
from tools.cases.importers.draft import Skip
from tools.cases.library import CaseLibrary

ImportAction = Literal["add", "update", "same", "older"]
DELETED_HERE = "Its film was deleted here for good. To bring it back, choose New case."


@dataclass(frozen=True)
class ImportStep:
    id: str
    source: str  # for the user's eyes only; it isn't stored
    where: str  # in the source, should it fail
    action: ImportAction
    run: Callable[[Callable[[Skip], None]], None] = lambda _skip: None
    changes: tuple[str, ...] = ()
    changes_marks: bool = False

    @property
    def words(self) -> str:
        return {
            "add": "new",
            "update": f"changes its {', '.join(self.changes)}",
            "same": "already here",
            "older": "already here, in a later version",
        }[self.action]


def revision_step(
    library: CaseLibrary, theirs: Case, source: str, where: str, keep_films: Callable[[], object] = lambda: None
) -> ImportStep:
    """For a case that is already here. A version that this host has since corrected doesn't undo the correction."""
    own = library.get(theirs.id)
    changed = differences(own, theirs)
    theirs = theirs.with_sign_off_if_true(own)
    if not changed:
        return ImportStep(own.id, source, where, "same")
    earlier = (version.case for version in library.versions(own.id) if not version.refused)
    if any(set(changed).isdisjoint(differences(version, theirs)) for version in earlier):
        return ImportStep(own.id, source, where, "older")
    check_limits(vars(theirs), own)

    def run(_skip: Callable[[Skip], None]) -> None:
        keep_films()
        library.revise(theirs)

    changes = tuple(EDITABLE[name] for name in changed)
    return ImportStep(own.id, source, where, "update", run, changes, marks_differently(own, theirs))
