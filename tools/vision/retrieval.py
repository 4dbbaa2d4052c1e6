"""Opens a study from the archive, with its prior."""

from collections.abc import Callable
from dataclasses import replace

from tools.errors import FilmError, InputError
from tools.models.manager import Models
from tools.pacs.archive import Archive, ArchivedStudy, ArchiveError
from tools.pacs.header import pairing_of
from tools.vision.hanging import MOST_FILMS, Hanging, hang

Log = Callable[[str], None]  # given each study's UID before that study is fetched; if it fails, nothing is
MOST_PRIORS_TRIED = 4  # an earlier radiograph may turn out to be of a knee


def retrieve_alone(archive: Archive, study: ArchivedStudy, models: Models, log: Log) -> Hanging:
    log(study.uid)
    files = archive.films(study, MOST_FILMS - 1)
    if not files:
        raise InputError("That study holds no radiograph. Hilum reads CR, DX and RG images.")
    hanging = hang(files, models)
    headers = tuple(radiograph.header for radiograph in hanging.radiographs if radiograph.header)
    return replace(hanging, archived=headers, may_store=archive.writable)


def retrieve(archive: Archive, study: ArchivedStudy, models: Models, log: Log) -> Hanging:
    """With the latest earlier chest film as its prior, unless the study holds one of its own."""
    hanging = retrieve_alone(archive, study, models, log)
    if hanging.frontal.check.kind != "frontal" or "prior" in hanging.places:
        return hanging
    try:
        for earlier in archive.earlier_than(study)[:MOST_PRIORS_TRIED]:
            try:
                prior = retrieve_alone(archive, earlier, models, log)
            except (FilmError, InputError):
                continue
            if prior.frontal.check.kind == "frontal":
                return hanging.with_prior(prior)
        missing = "No earlier chest film of this patient was found in the archive."
    except ArchiveError as error:
        missing = f"The prior couldn't be fetched. {error}"
    return replace(hanging, refusals=(*hanging.refusals, missing))


def may_be_prior(study: ArchivedStudy, hanging: Hanging) -> bool:
    """Whether it is an earlier study of the patient whose film is open."""
    pairing = pairing_of(study.header, hanging.frontal.header)
    return bool(pairing.same_patient) and (pairing.interval_days or 0) > 0 and study.uid != hanging.frontal.study_uid
