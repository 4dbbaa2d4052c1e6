"""The findings that Hilum knows, with their synonyms, their families and other projects' spellings."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from tools.errors import InputError

Call = Literal["present", "uncertain", "absent"]


# emergency: tell the team now. urgent: act today. prompt: it needs a plan. routine: it can wait.
Urgency = Literal["emergency", "urgent", "prompt", "routine"]
Organ = Literal["lungs", "pleura", "heart", "diaphragm", "other"]  # also its section in a report


@dataclass(frozen=True)
class Finding:
    id: str
    name: str
    family: str  # findings of one family look alike on a frontal film
    synonyms: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()  # labels in NIH, TorchXRayVision, CheXpert and REFLACX that differ from the above
    urgency: Urgency = "routine"
    organ: Organ = "lungs"
    boxed: bool = False  # NIH's radiologist boxed it, so a locator can be trained for it

    @property
    def of_heart(self) -> bool:
        """Its outline is the heart's, and the cardiothoracic ratio measures it."""
        return self.organ == "heart"

    @property
    def sided(self) -> bool:
        return self.organ not in ("heart", "diaphragm")


def _finding(identifier: str, name: str, synonyms: str, family: str = "", **facts: Any) -> Finding:
    return Finding(identifier, name, family or identifier, tuple(synonyms.split(", ")), **facts)


FINDINGS = {
    finding.id: finding
    for finding in (
        _finding(
            "atelectasis",
            "atelectasis",
            "atelectases, atelectatic, collapse, volume loss, atx, lobar collapse",
            boxed=True,
        ),
        _finding(
            "cardiomegaly",
            "cardiomegaly",
            "enlarged heart, big heart, large heart, cardiac enlargement, enlarged cardiac silhouette, enlarged "
            "cardiac shadow, increased ctr, raised ctr, increased cardiothoracic ratio",
            organ="heart",
            boxed=True,
        ),
        _finding(
            "consolidation",
            "consolidation",
            "consolidated, consolidative, airspace opacity, airspace opacities, airspace opacification, airspace "
            "disease, airspace shadowing, air bronchogram, alveolar opacity",
            family="airspace opacity",
            urgency="prompt",
        ),
        _finding(
            "edema",
            "pulmonary oedema",
            "edema, oedema, pulmonary edema, kerley lines, kerley b lines, fluid overload",
            urgency="urgent",
        ),
        _finding(
            "effusion",
            "pleural effusion",
            "effusion, pleural fluid, hydrothorax, haemothorax, hemothorax, meniscus, fluid at the base, fluid in "
            "the pleural space, fluid around the lung, pl eff",
            urgency="prompt",
            organ="pleura",
            boxed=True,
        ),
        _finding(
            "emphysema", "emphysema", "emphysematous, bullae, bullous", spellings=("High lung volume / emphysema",)
        ),
        _finding(
            "fibrosis",
            "fibrosis",
            "fibrotic, honeycombing, interstitial lung disease, ild",
        ),
        _finding("hernia", "hiatus hernia", "hernia, hiatal hernia", organ="diaphragm"),
        _finding(
            "infiltration",
            "infiltration",
            "infiltrate, infiltrative",
            family="airspace opacity",
            urgency="prompt",
            boxed=True,
        ),
        _finding(
            "mass",
            "mass",
            "masses, tumour, tumor, neoplasm, cancer, carcinoma, masslike",
            family="nodule or mass",
            urgency="urgent",
            boxed=True,
        ),
        _finding(
            "nodule",
            "nodule",
            "nodular opacity, nodular opacities, nodular density, nodular densities, coin lesion, spn, metastasis, "
            "metastases, mets",
            family="nodule or mass",
            urgency="prompt",
            boxed=True,
            spellings=("Lung Lesion", "Lung nodule or mass"),
        ),
        _finding(
            "pleural_thickening", "pleural thickening", "thickened pleura, pleural plaque, apical cap", organ="pleura"
        ),
        _finding(
            "pneumonia",
            "pneumonia",
            "pna, bronchopneumonia, chest infection, infection",
            family="airspace opacity",
            urgency="prompt",
            boxed=True,
        ),
        _finding(
            "pneumothorax",
            "pneumothorax",
            "pneumothoraces, ptx, pleural air, collapsed lung, air in the pleural space, pleural line",
            urgency="emergency",
            organ="pleura",
            boxed=True,
        ),
    )
}

BOXED = tuple(finding.id for finding in FINDINGS.values() if finding.boxed)
NOT_ASSESSED = "tubes, lines, fractures, the mediastinal contour and the soft tissues"


def _plain(label: str) -> str:
    return " ".join(label.lower().replace("_", " ").replace("-", " ").split())


_BY_LABEL = {
    _plain(label): finding.id
    for finding in FINDINGS.values()
    for label in (finding.id, finding.name, *finding.synonyms, *finding.spellings)
}


def finding_id(label: str) -> str:
    """The id for any name, synonym or data set's spelling."""
    try:
        return _BY_LABEL[_plain(label)]
    except KeyError:
        raise InputError(f"'{label}' is not a finding that Hilum knows. Choose from: {', '.join(FINDINGS)}.") from None


def name_of(finding: str) -> str:
    return FINDINGS[finding].name


def same_family(first: str, second: str) -> bool:
    return FINDINGS[first].family == FINDINGS[second].family


def urgency_rank(finding: str) -> int:
    """0 for an emergency, and more for what can wait longer."""
    return get_args(Urgency).index(FINDINGS[finding].urgency)


def locatable_as(finding: str) -> str | None:
    """The boxed finding whose map stands for this one."""
    if finding in BOXED:
        return finding
    return next((other for other in reversed(BOXED) if same_family(finding, other)), None)
