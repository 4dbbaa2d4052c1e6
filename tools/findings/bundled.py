"""The findings that ship with Hilum, with all that is special about each: names, family, codes and search terms.

`FINDINGS` holds those that a model may assess; its weights say which it does. No model reads the others.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

Call = Literal["present", "uncertain", "absent"]
# emergency: tell the team now. urgent: act today. prompt: it needs a plan. routine: it can wait.
Urgency = Literal["emergency", "urgent", "prompt", "routine"]
Organ = Literal["lungs", "pleura", "heart", "diaphragm", "other"]  # also its section in a report
Shadow = Literal["fluid", "airspace", "collapse", "lump", "air", "heart"]  # what an editor would draw or lift
# Fluid, collapse and consolidation come together and are read as one another, so each may go with the others.
MINGLED: tuple[Shadow, ...] = ("fluid", "airspace", "collapse")
AIRSPACE = "airspace opacity"
# What a reader must check beyond the lungs, pleura and heart size. Each is "not assessed" until a model reads it.
Area = Literal["the position of tubes and lines", "fractures", "the mediastinal contour", "the soft tissues"]


class StandardCode(NamedTuple):
    """A concept in SNOMED CT (SCT) or in DICOM's own scheme (DCM)."""

    value: str
    scheme: str
    meaning: str


@dataclass(frozen=True)
class Finding:
    id: str
    name: str
    family: str  # findings of one family look alike on a frontal film
    synonyms: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()  # labels in NIH, TorchXRayVision, CheXpert and REFLACX that differ from the above
    descriptions: tuple[str, ...] = ()  # terms for how it looks, which don't amount to the diagnosis
    caveat: str = ""  # said with every call of it
    urgency: Urgency = "routine"
    organ: Organ = "lungs"
    shadow: Shadow | None = None
    boxed: bool = False  # NIH's radiologist boxed it, so a locator can be trained for it
    plural: str = ""  # only of what can be counted
    focal: bool = False  # it is measured by its diameter
    lucent: bool = False  # it makes the film darker, not whiter
    midline: bool = False  # it has no side, though it lies in neither the heart nor the diaphragm
    free_fluid: bool = False  # it runs down, and takes the place of the lung's base
    usual_width: float | None = None  # of the chest's width; the simulator draws a patch or a lump that has one
    parent: str | None = None  # the id of the finding that this is a kind of
    keyed_only: bool = False  # cases' keys name it, and the readers of text don't
    harmless: bool = False  # a report may mention it and still call the film normal
    areas: tuple[Area, ...] = ()  # those that a model which reads it has begun to assess
    code: StandardCode | None = None  # for DICOM reports
    search_term: str = ""  # for PubMed, where its name won't do
    chexpert: str = ""  # the CheXpert label that covers it, which is also its caption for PRISM

    @property
    def of_heart(self) -> bool:
        """Its outline is the heart's, and the cardiothoracic ratio measures it."""
        return self.organ == "heart"

    @property
    def pleural_air(self) -> bool:
        """It is air between the lung and the chest wall."""
        return self.shadow == "air" and self.organ == "pleura"

    @property
    def sided(self) -> bool:
        return not self.midline and self.organ not in ("heart", "diaphragm")

    @property
    def assessed(self) -> bool:
        """A model may read it. Of any other, Hilum can say only that it wasn't assessed."""
        return self.id in FINDINGS

    @property
    def terms(self) -> tuple[str, ...]:
        """What it is called in clinical text."""
        return tuple(dict.fromkeys((self.name, *self.synonyms, *self.descriptions)))


def _finding(identifier: str, name: str, synonyms: str, family: str = "", **facts: Any) -> Finding:
    return Finding(identifier, name, family or identifier, tuple(synonyms.split(", ")), **facts)


FINDINGS = {
    finding.id: finding
    for finding in (
        _finding(
            "atelectasis",
            "atelectasis",
            "atelectases, atelectatic, collapse, volume loss, atx",
            boxed=True,
            shadow="collapse",
            chexpert="Atelectasis",
        ),
        _finding(
            "cardiomegaly",
            "cardiomegaly",
            "enlarged heart, big heart, large heart, cardiac enlargement, enlarged cardiac silhouette, enlarged "
            "cardiac shadow, increased ctr, raised ctr, increased cardiothoracic ratio",
            organ="heart",
            boxed=True,
            shadow="heart",
            code=StandardCode("287272002", "SCT", "Cardiomegaly"),
            chexpert="Cardiomegaly",
        ),
        _finding(
            "consolidation",
            "consolidation",
            "consolidated, consolidative, airspace opacity, airspace opacities, airspace opacification, airspace "
            "disease, airspace shadowing, air bronchogram, alveolar opacity",
            family=AIRSPACE,
            urgency="prompt",
            shadow="airspace",
            usual_width=0.33,
            chexpert="Consolidation",
        ),
        _finding(
            "edema",
            "pulmonary oedema",
            "edema, oedema, pulmonary edema, kerley lines, kerley b lines, fluid overload",
            urgency="urgent",
            shadow="airspace",
            code=StandardCode("19242006", "SCT", "Pulmonary edema"),
            search_term="pulmonary edema",
            chexpert="Edema",
        ),
        _finding(
            "effusion",
            "pleural effusion",
            "effusion, pleural fluid, hydrothorax, haemothorax, hemothorax, meniscus, fluid at the base, fluid in "
            "the pleural space, fluid around the lung, pl eff",
            plural="pleural effusions",
            urgency="prompt",
            organ="pleura",
            boxed=True,
            shadow="fluid",
            free_fluid=True,
            code=StandardCode("60046008", "SCT", "Pleural effusion"),
            chexpert="Pleural Effusion",
        ),
        _finding(
            "emphysema",
            "hyperinflated lungs",
            "emphysema, emphysematous, bullae, bullous",
            descriptions=("hyperinflated lungs", "hyperinflated", "hyperinflation", "hyperexpanded", "hyperexpansion"),
            caveat="That is a shape, not a diagnosis: asthma or a deep breath can give it too",
            lucent=True,
            spellings=("High lung volume / emphysema",),
            shadow="air",
        ),
        _finding(
            "fibrosis",
            "fibrosis",
            "fibrotic, honeycombing, interstitial lung disease, ild",
            shadow="airspace",
            code=StandardCode("112674009", "SCT", "Fibrosis"),
            search_term="pulmonary fibrosis",
            chexpert="Lung Opacity",
        ),
        _finding(
            "hernia",
            "hiatus hernia",
            "hernia, hiatal hernia",
            plural="hiatus hernias",
            organ="diaphragm",
            shadow="lump",
            search_term="hiatal hernia",
        ),
        _finding(
            "infiltration",
            "infiltration",
            "infiltrate, infiltrative",
            family=AIRSPACE,
            urgency="prompt",
            boxed=True,
            shadow="airspace",
            code=StandardCode("112121", "DCM", "Infiltrate"),
            search_term="pulmonary infiltrate",
            chexpert="Lung Opacity",
        ),
        _finding(
            "mass",
            "mass",
            "masses, tumour, tumor, neoplasm, cancer, carcinoma, masslike",
            family="nodule or mass",
            plural="masses",
            focal=True,
            urgency="urgent",
            boxed=True,
            shadow="lump",
            usual_width=0.15,
            code=StandardCode("4147007", "SCT", "Mass"),
            search_term="lung mass",
            chexpert="Lung Lesion",
        ),
        _finding(
            "nodule",
            "nodule",
            "nodular opacity, nodular opacities, nodular density, nodular densities, coin lesion, spn",
            family="nodule or mass",
            plural="nodules",
            focal=True,
            urgency="prompt",
            boxed=True,
            spellings=("Lung Lesion", "Lung nodule or mass"),
            shadow="lump",
            usual_width=0.06,
            code=StandardCode("27925004", "SCT", "Nodule"),
            search_term="pulmonary nodule",
            chexpert="Lung Lesion",
        ),
        _finding(
            "pleural_thickening",
            "pleural thickening",
            "thickened pleura, pleural plaque, apical cap",
            organ="pleura",
            shadow="fluid",
            chexpert="Pleural Other",
        ),
        _finding(
            "pneumonia",
            "pneumonia",
            "pna, bronchopneumonia, chest infection, infection",
            family=AIRSPACE,
            urgency="prompt",
            boxed=True,
            shadow="airspace",
            usual_width=0.33,
            chexpert="Pneumonia",
        ),
        _finding(
            "pneumothorax",
            "pneumothorax",
            "pneumothoraces, ptx, pleural air, collapsed lung, air in the pleural space, pleural line",
            plural="pneumothoraces",
            urgency="emergency",
            organ="pleura",
            lucent=True,
            boxed=True,
            shadow="air",
            code=StandardCode("36118008", "SCT", "Pneumothorax"),
            chexpert="Pneumothorax",
        ),
    )
}

UNASSESSED = (
    _finding(
        "free_air",
        "free air under the diaphragm",
        "pneumoperitoneum, free air, free gas, free intraperitoneal air, subdiaphragmatic air, subdiaphragmatic gas",
        urgency="emergency",
        organ="diaphragm",
        lucent=True,
    ),
    _finding(
        "misplaced_tube",
        "misplaced tube or line",
        "misplaced tube, misplaced line, malpositioned tube, malpositioned line, endobronchial intubation",
        urgency="emergency",
        organ="other",
        areas=("the position of tubes and lines",),
        midline=True,
    ),
    _finding(
        "rib_fracture",
        "rib fracture",
        "fractured rib, broken rib, cracked rib",
        urgency="prompt",
        organ="other",
        areas=("fractures",),
    ),
    _finding(
        "wide_mediastinum",
        "widened mediastinum",
        "wide mediastinum, mediastinal widening, widening of the mediastinum",
        urgency="urgent",
        organ="other",
        areas=("the mediastinal contour",),
        midline=True,
    ),
)


def _kind(parent: str, identifier: str, name: str, synonyms: str, **facts: Any) -> Finding:
    """It looks as its parent does, and is as urgent, unless `facts` say otherwise."""
    of = next(finding for finding in (*FINDINGS.values(), *UNASSESSED) if finding.id == parent)
    inherited = {fact: getattr(of, fact) for fact in ("family", "organ", "lucent", "midline", "shadow", "urgency")}
    return _finding(identifier, name, synonyms, parent=parent, **inherited | facts)


KEYED_ONLY = tuple(
    replace(finding, keyed_only=True)
    for finding in (
        _kind("pneumothorax", "tension_pneumothorax", "tension pneumothorax", "tension ptx"),
        _kind(
            "atelectasis", "lobar_collapse", "lobar collapse", "collapsed lobe, lobar atelectasis", urgency="prompt"
        ),
        _kind("nodule", "metastases", "lung metastases", "metastasis, metastases, mets", urgency="urgent"),
        _kind("nodule", "calcified_granuloma", "calcified granuloma", "granuloma", urgency="routine", harmless=True),
        _kind(
            "rib_fracture",
            "healed_rib_fracture",
            "healed rib fracture",
            "old rib fracture",
            urgency="routine",
            harmless=True,
        ),
        _finding(
            "clavicle_fracture",
            "clavicle fracture",
            "clavicular fracture, fractured clavicle, broken clavicle, broken collarbone",
            organ="other",
        ),
        _kind(
            "misplaced_tube",
            "misplaced_endotracheal_tube",
            "misplaced endotracheal tube",
            "misplaced et tube, misplaced ett",
        ),
        _kind(
            "misplaced_tube",
            "misplaced_enteric_tube",
            "misplaced nasogastric tube",
            "misplaced ng tube, misplaced feeding tube, misplaced enteric tube",
        ),
        _kind(
            "misplaced_tube",
            "misplaced_central_line",
            "misplaced central line",
            "misplaced cvc, misplaced picc",
            urgency="urgent",
        ),
        _finding(
            "white_out",
            "white-out",
            "whiteout, opaque hemithorax, white hemithorax, complete opacification, total opacification",
            urgency="urgent",
        ),
        _finding("cavity", "lung cavity", "cavitation, cavitating lesion, cavitary lesion", urgency="urgent"),
        _finding(
            "hilar_enlargement",
            "hilar enlargement",
            "enlarged hilum, enlarged hila, bulky hilum, bulky hila, hilar lymphadenopathy, hilar adenopathy, hilar "
            "nodes, bhl",
            urgency="prompt",
            organ="other",
        ),
        _finding(
            "subcutaneous_emphysema",
            "surgical emphysema",
            "subcutaneous emphysema, subcutaneous gas, soft tissue gas",
            organ="other",
            lucent=True,
        ),
        _finding(
            "raised_hemidiaphragm",
            "raised hemidiaphragm",
            "elevated hemidiaphragm, high hemidiaphragm, raised diaphragm, elevated diaphragm",
            organ="other",
        ),
    )
)

BOXED = tuple(finding.id for finding in FINDINGS.values() if finding.boxed)
