"""Opens a study from the archive, with its prior."""

from collections.abc import Callable
from dataclasses import replace

from tools.errors import FilmError, InputError
from tools.models.manager import Models
from tools.pacs.archive import Archive, ArchivedStudy, ArchiveError
from tools.vision.hanging import MOST_FILMS, Hanging, hang

MOST_PRIORS_TRIED = 4  # an earlier radiograph may turn out to be of a knee


def retrieve(archive: Archive, study: ArchivedStudy, models: Models, log: Callable[[str], None]) -> Hanging:
    """`log` is given each study's UID before that study is fetched. If it fails, nothing is."""

    def fetched(wanted: ArchivedStudy) -> Hanging:
        log(wanted.uid)
        files = archive.films(wanted, MOST_FILMS - 1)
        if not files:
            raise InputError("That study holds no radiograph. Hilum reads CR and DX images.")
        return replace(hang(files, models), archived=wanted.uid, may_store=archive.writable)

    hanging = fetched(study)
    if hanging.frontal.check.kind != "frontal":
        return hanging
    try:
        for earlier in archive.earlier_than(study)[:MOST_PRIORS_TRIED]:
            try:
                prior = fetched(earlier).frontal
            except (FilmError, InputError):
                continue
            if prior.check.kind == "frontal":
                return hanging.with_prior(prior)
        missing = "No earlier chest film of this patient was found in the archive."
    except ArchiveError as error:
        missing = f"The prior couldn't be fetched. {error}"
    return replace(hanging, refusals=(*hanging.refusals, missing))
