"""A study's results as DICOM objects. They describe the film as it was taken, and never an edit of it."""

from dataclasses import replace

import numpy as np
from pydicom import Dataset

from tools.errors import InputError
from tools.film.dicom_orientation import box_as_stored, mask_as_stored
from tools.film.geometry import Box, Mask
from tools.findings.bundled import FINDINGS
from tools.findings.observation import Observation
from tools.pacs.results import StudyResults, segmentation, structured_report
from tools.pacs.source import secondary_capture, source_of
from tools.reporting.alert_wording import MIRRORED, alert_sentences
from tools.reporting.not_assessed import unassessed_areas
from tools.reporting.study_wording import (
    caveat_sentences,
    interval_words,
    quality_words,
    technique_words,
    warning_words,
)
from tools.vision.hanging import Hanging, Radiograph
from tools.vision.observations import observe
from tools.vision.priors.change import compare_with_prior
from tools.vision.study import Study


def dicom_results(hanging: Hanging) -> dict[str, Dataset]:
    """Makes the `sr` and the `seg`. A picture that belongs to no DICOM study comes with them, as `image`."""
    study, frontal = hanging.study, hanging.frontal
    if not study.readable:
        raise InputError(f"There are no results to write. {study.check().message}")
    if not study.sides_known:  # the segments are named by side
        raise InputError(f"No results are written yet. {MIRRORED}")
    made: dict[str, Dataset] = {}
    source = source_of(frontal.header) if frontal.header else None
    if source is None:  # the capture is of the film as it is shown, so there is no turn to undo
        source, frontal = secondary_capture(study.film.given), Radiograph(frontal.film, frontal.check)
        made["image"] = source

    def stored_mask(mask: Mask) -> Mask:
        return mask_as_stored(frontal.mask_as_read(study.film.mask_on_given(mask)), source)

    def stored_box(box: Box) -> Box:
        return box_as_stored(frontal.box_as_read(study.film.box_on_given(box)), source)

    anatomy = study.anatomy()
    observations, remarks = _compared(study)
    organs = {"right lung": anatomy.right_lung, "left lung": anatomy.left_lung, "heart": anatomy.heart}
    results = StudyResults(
        [replace(found, boxes=tuple(map(stored_box, found.boxes))) for found in observations],
        {name: stored_mask(mask) for name, mask in organs.items()},
        {finding: stored_mask(mask) for finding, mask in _shadows(study, observations).items()},
        anatomy.ctr.ratio if anatomy.ctr else None,
        [*_cautions(study, observations), *remarks],
    )
    return made | {"sr": structured_report(source, results), "seg": segmentation(source, results)}


def _compared(study: Study) -> tuple[list[Observation], list[str]]:
    if study.prior is None or not study.prior.readable:
        return list(observe(study)), []
    comparison = compare_with_prior(study)
    notable = comparison.notable
    observations = [notable[found.finding].current if found.finding in notable else found for found in observe(study)]
    since = f"Compared with a prior film {interval_words(comparison.interval_days)}".strip()
    return observations, list(filter(None, [f"{since}.", *warning_words(comparison), technique_words(comparison)]))


def _shadows(study: Study, observations: list[Observation]) -> dict[str, Mask]:
    outlined = (o for o in observations if o.state == "present" and o.boxes and not FINDINGS[o.finding].of_heart)
    return {o.finding: np.any([study.segment(box, o.finding).mask for box in o.boxes], axis=0) for o in outlined}


def _cautions(study: Study, observations: list[Observation]) -> list[str]:
    cautions = [*alert_sentences(study.alerts()), quality_words(study.quality())]
    if study.overruled:
        cautions.append("The user overruled the check on this image, so the findings may mean nothing.")
    if warning := study.check().warning:
        cautions.append(warning)
    cautions += caveat_sentences(study.quality(), observations)
    left = unassessed_areas(study.classify().findings)
    return [*cautions, f"Not assessed: {left}. A box shows where a model looked, not that disease is there."]
