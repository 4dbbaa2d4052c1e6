"""The findings that Hilum knows, with their synonyms, their families and other projects' spellings."""

from dataclasses import dataclass
from typing import Literal

from tools.errors import InputError

Call = Literal["present", "uncertain", "absent"]


@dataclass(frozen=True)
class Finding:
    id: str
    name: str
    family: str  # findings of one family look alike on a frontal film
    synonyms: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()  # labels in NIH, TorchXRayVision, CheXpert and REFLACX that differ from the above


def _finding(identifier: str, name: str, synonyms: str, family: str = "", spellings: tuple[str, ...] = ()) -> Finding:
    return Finding(identifier, name, family or identifier, tuple(synonyms.split(", ")), spellings)


FINDINGS = {
    finding.id: finding
    for finding in (
        _finding("atelectasis", "atelectasis", "atelectases, atelectatic, collapse, volume loss, atx, lobar collapse"),
        _finding(
            "cardiomegaly",
            "cardiomegaly",
            "enlarged heart, big heart, large heart, cardiac enlargement, enlarged cardiac silhouette, "
            "enlarged cardiac shadow, increased ctr, raised ctr, increased cardiothoracic ratio",
        ),
        _finding(
            "consolidation",
            "consolidation",
            "consolidated, consolidative, airspace opacity, airspace opacities, airspace opacification, "
            "airspace disease, airspace shadowing, air bronchogram, alveolar opacity",
            "airspace opacity",
        ),
        _finding(
            "edema",
            "pulmonary oedema",
            "edema, oedema, pulmonary edema, kerley lines, kerley b lines, fluid overload",
        ),
        _finding(
            "effusion",
            "pleural effusion",
            "effusion, pleural fluid, hydrothorax, haemothorax, hemothorax, meniscus, fluid at the base, "
            "fluid in the pleural space, fluid around the lung, pl eff",
        ),
        _finding(
            "emphysema", "emphysema", "emphysematous, bullae, bullous", spellings=("High lung volume / emphysema",)
        ),
        _finding("fibrosis", "fibrosis", "fibrotic, honeycombing, interstitial lung disease, ild"),
        _finding("hernia", "hiatus hernia", "hernia, hiatal hernia"),
        _finding("infiltration", "infiltration", "infiltrate, infiltrative", "airspace opacity"),
        _finding("mass", "mass", "masses, tumour, tumor, neoplasm, cancer, carcinoma, masslike", "nodule or mass"),
        _finding(
            "nodule",
            "nodule",
            "nodular opacity, nodular opacities, nodular density, nodular densities, coin lesion, spn, metastasis, "
            "metastases, mets",
            "nodule or mass",
            ("Lung Lesion", "Lung nodule or mass"),
        ),
        _finding("pleural_thickening", "pleural thickening", "thickened pleura, pleural plaque, apical cap"),
        _finding("pneumonia", "pneumonia", "pna, bronchopneumonia, chest infection, infection", "airspace opacity"),
        _finding(
            "pneumothorax",
            "pneumothorax",
            "pneumothoraces, ptx, pleural air, collapsed lung, air in the pleural space, pleural line",
        ),
    )
}

# The findings that NIH's radiologist boxed, and so the ones that a locator can be trained for.
BOXED = ("atelectasis", "cardiomegaly", "effusion", "infiltration", "mass", "nodule", "pneumonia", "pneumothorax")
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
