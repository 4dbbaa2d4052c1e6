"""A study's results as DICOM objects. They describe the film as it was taken, and never an edit of it."""

from dataclasses import replace

import numpy as np
from pydicom import Dataset

from tools.errors import InputError
from tools.film.geometry import Box, Mask
from tools.film.orientation import box_as_stored, mask_as_stored
from tools.findings.observation import Observation
from tools.findings.vocabulary import FINDINGS, NOT_ASSESSED
from tools.pacs.results import Results, segmentation, structured_report
from tools.pacs.source import secondary_capture, source_of
from tools.vision.change import compare_with_prior
from tools.vision.hanging import Hanging
from tools.vision.observations import observe
from tools.vision.study import Study
from tools.vision.study_wording import caveat_sentences, interval_words, quality_words, technique_words, warning_words


def dicom_results(hanging: Hanging) -> dict[str, Dataset]:
    """The `sr` and the `seg`. A picture that belongs to no DICOM study comes with them, as `image`."""
    study, frontal = hanging.study, hanging.frontal
    if not study.readable:
        raise InputError(f"There are no results to write. {study.check().message}")
    made: dict[str, Dataset] = {}
    source, turns = source_of(frontal.header) if frontal.header else None, frontal.quarter_turns % 4
    if source is None:
        source, turns = secondary_capture(study.film.given), 0
        made["image"] = source

    def stored_mask(mask: Mask) -> Mask:
        return mask_as_stored(np.rot90(study.film.mask_on_given(mask), -turns), source)

    def stored_box(box: Box) -> Box:
        box = study.film.box_on_given(box)
        for _ in range(turns):
            box = Box(1 - box.y1, box.x0, 1 - box.y0, box.x1)
        return box_as_stored(box, source)

    anatomy = study.anatomy()
    observations, remarks = _compared(study)
    organs = {"right lung": anatomy.right_lung, "left lung": anatomy.left_lung, "heart": anatomy.heart}
    results = Results(
        [replace(found, boxes=tuple(map(stored_box, found.boxes))) for found in observations],
        {name: stored_mask(mask) for name, mask in organs.items()},
        {finding: stored_mask(mask) for finding, mask in _shadows(study, observations).items()},
        anatomy.ctr.ratio if anatomy.ctr else None,
        [*_cautions(study, observations), *remarks],
    )
    return made | {"sr": structured_report(source, results), "seg": segmentation(source, results)}


def _compared(study: Study) -> tuple[list[Observation], list[str]]:
    if study.prior is None:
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
    cautions = [quality_words(study.quality())]
    if study.overruled:
        cautions.append("The user overruled the check on this image, so the findings may mean nothing.")
    if warning := study.check().warning:
        cautions.append(warning)
    cautions += caveat_sentences(study.quality(), observations)
    return [*cautions, f"Not assessed: {NOT_ASSESSED}. A box shows where a model looked, not that disease is there."]
