"""Hilum's results as DICOM: a TID 1500 structured report and a segmentation, both in the source's study."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import highdicom
import numpy as np
from highdicom import seg, sr
from pydicom import Dataset, uid
from pydicom.sr.codedict import codes
from pydicom.sr.coding import Code

from tools.film.geometry import Box, Mask
from tools.findings.observation import Observation
from tools.findings.vocabulary import name_of
from tools.pacs.source import UTF8

# highdicom quotes a patient's name when it has only one part.
warnings.filterwarnings("ignore", message=".*is unlikely to represent the intended person name")

NOTICE = "Unverified AI result. For research and teaching, not for diagnosis."
SERIES_DESCRIPTION = "Hilum {}: unverified, not for diagnosis"
REPORT_SERIES, SEGMENTATION_SERIES = 901, 902  # after any that a scanner makes
OWN_SCHEME = "99HILUM"  # for what pydicom's tables of standard codes lack
FINDING_CODES = {
    "cardiomegaly": codes.SCT.Cardiomegaly,
    "edema": codes.SCT.PulmonaryEdema,
    "effusion": codes.SCT.PleuralEffusion,
    "fibrosis": codes.SCT.Fibrosis,
    "infiltration": codes.DCM.Infiltrate,
    "mass": codes.SCT.Mass,
    "nodule": codes.SCT.Nodule,
    "pneumothorax": codes.SCT.Pneumothorax,
}
ORGAN_CODES = {"right lung": codes.SCT.Lung, "left lung": codes.SCT.Lung, "heart": codes.SCT.Heart}
SIDE_CODES = {"right": codes.SCT.Right, "left": codes.SCT.Left, "bilateral": codes.SCT.Bilateral}
NO_UNITS = codes.UCUM.NoUnits


@dataclass(frozen=True, eq=False)
class Results:
    """Boxes and masks are on the source's own rows and columns."""

    observations: Sequence[Observation]
    organs: dict[str, Mask]  # by the names in ORGAN_CODES
    shadows: dict[str, Mask]  # by finding
    ctr: float | None
    remarks: Sequence[str]  # on the film as a whole


def structured_report(source: Dataset, results: Results) -> Dataset:
    """A group for the film as a whole, then one for each box, and for each finding that has none."""
    groups: list[Any] = [_whole_film(source, results)]
    for observation in results.observations:
        boxes: Sequence[Box | None] = observation.boxes or [None]
        groups += [_finding(source, observation, box) for box in boxes]
    device = sr.DeviceObserverIdentifyingAttributes(uid=uid.generate_uid(entropy_srcs=["Hilum"]), name="Hilum")
    content = sr.MeasurementReport(
        observation_context=sr.ObservationContext(
            observer_device_context=sr.ObserverContext(codes.DCM.Device, device)
        ),
        procedure_reported=codes.SCT.ImagingProcedure,
        imaging_measurements=groups,
    )
    return sr.ComprehensiveSR(
        evidence=[source],
        content=content,
        is_complete=True,
        is_final=False,
        is_verified=False,
        **_series("report", REPORT_SERIES),
    )


def segmentation(source: Dataset, results: Results) -> Dataset:
    """The lungs, the heart and each finding that is called present. Segments may overlap."""
    described = [(name, codes.SCT.AnatomicalStructure, ORGAN_CODES[name]) for name in results.organs]
    abnormal = codes.SCT.MorphologicallyAbnormalStructure
    described += [(name_of(finding), abnormal, _code(finding)) for finding in results.shadows]
    algorithm = highdicom.AlgorithmIdentificationSequence("Hilum", codes.DCM.ArtificialIntelligence, version("hilum"))
    made = seg.Segmentation(
        source_images=[source],
        pixel_array=np.stack([*results.organs.values(), *results.shadows.values()], axis=-1)[None],
        segmentation_type="BINARY",
        segment_descriptions=[
            seg.SegmentDescription(number, label, category, kind, "AUTOMATIC", algorithm)
            for number, (label, category, kind) in enumerate(described, 1)
        ],
        content_label="UNVERIFIED",
        content_description="Unverified AI result for research, not for diagnosis",
        device_serial_number="none",
        omit_empty_frames=False,
        **_series("outlines", SEGMENTATION_SERIES),
    )
    made.PatientOrientation = source.get("PatientOrientation")
    return made


def _series(kind: str, number: int) -> dict[str, Any]:
    return {
        "series_instance_uid": uid.generate_uid(None),
        "sop_instance_uid": uid.generate_uid(None),
        "series_number": number,
        "instance_number": 1,
        "series_description": SERIES_DESCRIPTION.format(kind),
        "manufacturer": "Hilum",
        "manufacturer_model_name": "Hilum",
        "software_versions": version("hilum"),
        "specific_character_set": UTF8,
    }


def _whole_film(source: Dataset, results: Results) -> sr.MeasurementsAndQualitativeEvaluations:
    ratio = _own("ctr", "Cardiothoracic ratio")
    group = sr.MeasurementsAndQualitativeEvaluations(
        sr.TrackingIdentifier(identifier="whole film"),
        measurements=[sr.Measurement(ratio, round(results.ctr, 3), NO_UNITS)] if results.ctr else None,
        source_images=[sr.SourceImageForMeasurementGroup(source.SOPClassUID, source.SOPInstanceUID)],
    )
    for remark in (NOTICE, *results.remarks):
        group[0].ContentSequence.append(sr.TextContentItem(codes.DCM.Comment, remark, "CONTAINS"))
    return group


def _finding(source: Dataset, observation: Observation, box: Box | None) -> sr.ContentSequence:
    # A reader that knows only the finding's code must not take an absent finding for a present one.
    said = {"size": observation.size, "change": observation.change}
    evaluations = [sr.QualitativeEvaluation(_code(observation.finding), _own(observation.state))]
    evaluations += [sr.QualitativeEvaluation(_own(name), _own(value)) for name, value in said.items() if value]
    if observation.side:
        evaluations.append(sr.QualitativeEvaluation(codes.SCT.Laterality, SIDE_CODES[observation.side]))
    score = observation.score
    common: dict[str, Any] = {
        "tracking_identifier": sr.TrackingIdentifier(identifier=name_of(observation.finding)),
        "finding_type": _code(observation.finding) if observation.asserted else None,
        "measurements": None if score is None else [sr.Measurement(_own("score"), round(score, 4), NO_UNITS)],
        "qualitative_evaluations": evaluations,
    }
    if box is None:
        image = sr.SourceImageForMeasurementGroup(source.SOPClassUID, source.SOPInstanceUID)
        return sr.MeasurementsAndQualitativeEvaluations(source_images=[image], **common)
    x0, y0, x1, y1 = box.clipped()
    corners = np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)]) * (source.Columns, source.Rows)
    region = sr.ImageRegion("POLYLINE", corners, sr.SourceImageForRegion(source.SOPClassUID, source.SOPInstanceUID))
    return sr.PlanarROIMeasurementsAndQualitativeEvaluations(referenced_region=region, **common)


def _code(finding: str) -> Code:
    return FINDING_CODES.get(finding) or _own(finding, name_of(finding))


def _own(value: str, meaning: str = "") -> Code:
    return Code(value, OWN_SCHEME, meaning or value.capitalize())
