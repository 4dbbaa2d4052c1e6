"""Hilum's results as DICOM: a TID 1500 structured report and a segmentation, both in the source's study."""

import copy
import unicodedata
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
from tools.findings.vocabulary import finding_of, name_of
from tools.pacs.source import LATIN_1, UTF8

# highdicom quotes a patient's name when it has only one part.
warnings.filterwarnings("ignore", message=".*is unlikely to represent the intended person name")

NOTICE = "Unverified AI result. For research and teaching, not for diagnosis."
SERIES_DESCRIPTION = "Hilum {}: unverified, not for diagnosis"
REPORT_SERIES, SEGMENTATION_SERIES = 901, 902  # after any that a scanner makes
OWN_SCHEME = "99HILUM"  # for what pydicom's tables of standard codes lack
ORGAN_CODES = {"right lung": codes.SCT.Lung, "left lung": codes.SCT.Lung, "heart": codes.SCT.Heart}
SIDE_CODES = {"right": codes.SCT.Right, "left": codes.SCT.Left, "bilateral": codes.SCT.Bilateral}
NO_UNITS = codes.UCUM.NoUnits
_PLAIN_MARKS = str.maketrans("\u2013\u2014\u2212\u2018\u2019\u201c\u201d\u00d7", "---''\"\"x")


@dataclass(frozen=True, eq=False)
class StudyResults:
    """Boxes and masks are on the source's own rows and columns."""

    observations: Sequence[Observation]
    organs: dict[str, Mask]  # by the names in ORGAN_CODES
    shadows: dict[str, Mask]  # by finding
    ctr: float | None
    remarks: Sequence[str]  # on the film as a whole


def structured_report(source: Dataset, results: StudyResults) -> Dataset:
    """A group for the film as a whole, then one for each box, and for each finding that has none."""
    plain = _as_plain_image(source)
    groups: list[Any] = [_whole_film(plain, results)]
    for observation in results.observations:
        boxes: Sequence[Box | None] = observation.boxes or [None]
        groups += [_finding(plain, observation, box) for box in boxes]
    device = sr.DeviceObserverIdentifyingAttributes(uid=uid.generate_uid(entropy_srcs=["Hilum"]), name="Hilum")
    content = sr.MeasurementReport(
        observation_context=sr.ObservationContext(
            observer_device_context=sr.ObserverContext(codes.DCM.Device, device)
        ),
        procedure_reported=codes.SCT.ImagingProcedure,
        imaging_measurements=groups,
        referenced_images=[plain],  # OHIF can't load a report without this image library
    )
    made = sr.ComprehensiveSR(
        evidence=[plain],
        content=content,
        is_complete=True,
        is_final=False,
        is_verified=False,
        **_series("report", REPORT_SERIES),
    )
    return _tied_to(source, made)


def segmentation(source: Dataset, results: StudyResults) -> Dataset:
    """The lungs, the heart and each finding that is called present. Segments may overlap."""
    described = [(name, codes.SCT.AnatomicalStructure, ORGAN_CODES[name]) for name in results.organs]
    abnormal = codes.SCT.MorphologicallyAbnormalStructure
    described += [(name_of(finding), abnormal, _code(finding)) for finding in results.shadows]
    algorithm = highdicom.AlgorithmIdentificationSequence("Hilum", codes.DCM.ArtificialIntelligence, version("hilum"))
    made = seg.Segmentation(
        source_images=[_as_plain_image(source)],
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
    # A radiograph has no place in the patient's space, but OHIF can't load a segmentation without an orientation.
    nominal = Dataset()
    nominal.ImageOrientationPatient = [1, 0, 0, 0, 1, 0]
    made.SharedFunctionalGroupsSequence[0].PlaneOrientationSequence = [nominal]
    return _tied_to(source, made)


def _as_plain_image(source: Dataset) -> Dataset:
    """The source as a single-frame capture. highdicom fails on a class that it doesn't know, and asks of others for
    attributes that real files lack."""
    plain = copy.deepcopy(source)
    plain.SOPClassUID, plain.Modality, plain.SpecificCharacterSet = uid.SecondaryCaptureImageStorage, "OT", UTF8
    return plain


def _tied_to(source: Dataset, made: Dataset) -> Dataset:
    """The result, with the source's true class in its references, and the source's names byte for byte."""
    for element in made.iterall():
        if element.keyword == "ReferencedSOPClassUID":
            element.value = source.SOPClassUID
    made.SpecificCharacterSet = source.get("SpecificCharacterSet", LATIN_1)
    made.PatientName, made.ReferringPhysicianName = source.PatientName, source.ReferringPhysicianName
    return made


def _in_ascii(text: str) -> str:
    """Hilum's own words, in what every character set has."""
    return unicodedata.normalize("NFKD", text.translate(_PLAIN_MARKS)).encode("ascii", "ignore").decode()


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
    }


def _whole_film(source: Dataset, results: StudyResults) -> sr.MeasurementsAndQualitativeEvaluations:
    group = sr.MeasurementsAndQualitativeEvaluations(
        sr.TrackingIdentifier(identifier="whole film"),
        measurements=[_number(_own("ctr", "Cardiothoracic ratio"), round(results.ctr, 3))] if results.ctr else None,
        source_images=[sr.SourceImageForMeasurementGroup(source.SOPClassUID, source.SOPInstanceUID)],
    )
    for remark in (NOTICE, *results.remarks):
        group[0].ContentSequence.append(sr.TextContentItem(codes.DCM.Comment, _in_ascii(remark), "CONTAINS"))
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
        "measurements": None if score is None else [_number(_own("score"), round(score, 4))],
        "qualitative_evaluations": evaluations,
    }
    if box is None:
        image = sr.SourceImageForMeasurementGroup(source.SOPClassUID, source.SOPInstanceUID)
        return sr.MeasurementsAndQualitativeEvaluations(source_images=[image], **common)
    x0, y0, x1, y1 = box.clipped()
    corners = np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)]) * (source.Columns, source.Rows)
    region = sr.ImageRegion("POLYLINE", corners, sr.SourceImageForRegion(source.SOPClassUID, source.SOPInstanceUID))
    return sr.PlanarROIMeasurementsAndQualitativeEvaluations(referenced_region=region, **common)


def _number(name: Code, value: float) -> sr.Measurement:
    """A measurement with its method: older releases of OHIF fail on a number that has no child item."""
    return sr.Measurement(name, value, NO_UNITS, method=codes.DCM.ArtificialIntelligence)


def _code(finding: str) -> Code:
    code = finding_of(finding).code
    return Code(*code) if code else _own(finding, name_of(finding))


def _own(value: str, meaning: str = "") -> Code:
    return Code(value, OWN_SCHEME, meaning or value.capitalize())
