"""The findings that Hilum knows, with all that is special about each: names, family, codes and search terms.

`FINDINGS` holds those that a model may assess; its weights say which it does. `vocabulary()` holds all that a key,
a report or a learner may name: those, a few that no model reads, and the ones that educators have defined.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, get_args

from tools.errors import InputError

Call = Literal["present", "uncertain", "absent"]


# emergency: tell the team now. urgent: act today. prompt: it needs a plan. routine: it can wait.
Urgency = Literal["emergency", "urgent", "prompt", "routine"]
Organ = Literal["lungs", "pleura", "heart", "diaphragm", "other"]  # also its section in a report
Shadow = Literal["fluid", "airspace", "collapse", "lump", "air", "heart"]  # what an editor would draw or lift
# Fluid, collapse and consolidation come together and are read as one another, so each may go with the others.
MINGLED: tuple[Shadow, ...] = ("fluid", "airspace", "collapse")
_AIRSPACE = "airspace opacity"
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
    basal: bool = False  # it often lies at both lung bases
    free_fluid: bool = False  # it runs down, and takes the place of the lung's base
    usual_width: float | None = None  # of the chest's width; the simulator draws a patch or a lump that has one
    parent: str | None = None  # the id of the finding that this is a kind of
    keyed_only: bool = False  # cases' keys name it, and the readers of text don't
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
            basal=True,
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
            family=_AIRSPACE,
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
            basal=True,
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
            family=_AIRSPACE,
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
            family=_AIRSPACE,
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

_UNASSESSED = (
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
    of = next(finding for finding in (*FINDINGS.values(), *_UNASSESSED) if finding.id == parent)
    inherited = {fact: getattr(of, fact) for fact in ("family", "organ", "lucent", "midline", "shadow", "urgency")}
    return _finding(identifier, name, synonyms, parent=parent, **inherited | facts)


_KEYED_ONLY = tuple(
    replace(finding, keyed_only=True)
    for finding in (
        _kind("pneumothorax", "tension_pneumothorax", "tension pneumothorax", "tension ptx"),
        _kind(
            "atelectasis", "lobar_collapse", "lobar collapse", "collapsed lobe, lobar atelectasis", urgency="prompt"
        ),
        _kind("nodule", "metastases", "lung metastases", "metastasis, metastases, mets", urgency="urgent"),
        _kind("nodule", "calcified_granuloma", "calcified granuloma", "granuloma", urgency="routine"),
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
MOST_DEFINED, MOST_TERMS, LONGEST_TERM = 200, 30, 80  # findings that educators may add; names of each; characters


def _plain(label: str) -> str:
    return " ".join(re.split(r"[\s_-]+", label.lower())).strip()


def _labels(finding: Finding) -> dict[str, str]:
    """Maps each plain form of a finding's names to the name as it was written."""
    return {_plain(label): label for label in (finding.id, *finding.terms, *finding.spellings)}


def _beside_bundled(defined: Finding) -> Finding:
    """Keeps the entry of a finding that a model reads, and gives it the educator's names too."""
    bundled = FINDINGS.get(defined.id)
    return replace(bundled, synonyms=(*bundled.synonyms, *defined.terms)) if bundled else defined


class Vocabulary(Mapping[str, Finding]):
    """Findings by id. It never changes once made, so a reader on another thread sees all of one or all of the next."""

    def __init__(self, defined: Iterable[Finding] = ()) -> None:
        """Takes whatever educators have stored. Theirs keep any names that a bundled finding has since taken."""
        defined = tuple(map(_beside_bundled, defined))
        # An educator's entry takes the place of a bundled one with its id.
        self._findings = {
            finding.id: finding for finding in (*FINDINGS.values(), *_UNASSESSED, *_KEYED_ONLY, *defined)
        }
        self._by_label = {
            label: finding.id for finding in (*self._findings.values(), *defined) for label in _labels(finding)
        }

    def __getitem__(self, finding: str) -> Finding:
        return self._findings[finding]

    def __iter__(self) -> Iterator[str]:
        return iter(self._findings)

    def __len__(self) -> int:
        return len(self._findings)

    def __hash__(self) -> int:
        return hash(tuple(self._findings))

    def id_of(self, label: str) -> str | None:
        return self._by_label.get(_plain(label))

    def lineage(self, finding: str) -> tuple[str, ...]:
        """Lists a finding, then its parent, and so on up."""
        line = [finding]
        while line[-1] in self and (parent := self[line[-1]].parent) and parent not in line:
            line.append(parent)
        return tuple(line)


_current = Vocabulary()
_defined: tuple[Finding, ...] = ()


def vocabulary() -> Vocabulary:
    return _current


def check_defined(findings: Iterable[Finding]) -> None:
    """Raises InputError if these, as the whole of the educators' findings, can't join the vocabulary.

    The names of one that is in use already are not checked again.
    """
    defined = tuple(findings)
    if len(defined) > MOST_DEFINED:
        raise InputError(f"At most {MOST_DEFINED} findings can be added.")
    proposed = Vocabulary(defined)
    for finding in defined:
        if finding not in _defined:
            _check_names(finding, proposed, [other.id for other in defined])
        if finding.parent and finding.parent not in proposed:
            raise InputError(f"'{finding.name}' is a kind of '{finding.parent}', which is not a finding.")
        if finding.parent and finding.id in proposed.lineage(finding.parent):
            raise InputError(f"'{finding.name}' can't be a kind of itself, or of one of its own kinds.")


def _check_names(finding: Finding, proposed: Vocabulary, defined_ids: list[str]) -> None:
    in_use = {label for old in _defined if old.id == finding.id for label in _labels(old)}
    if (finding.id in FINDINGS and not in_use) or defined_ids.count(finding.id) > 1:
        raise InputError(f"There is already a finding called '{finding.name}'. Use that, or choose another name.")
    if len(finding.terms) > MOST_TERMS:
        raise InputError(f"Give '{finding.name}' at most {MOST_TERMS} names.")
    for term in finding.terms:
        if len(term) > LONGEST_TERM or len(re.findall(r"[^\W\d_]", term)) < 2:
            raise InputError(f"A finding's name needs two letters, and at most {LONGEST_TERM} characters.")
    fresh = {label: written for label, written in _labels(finding).items() if label not in in_use}
    for other in proposed.values():
        if other.id != finding.id and (shared := [fresh[label] for label in _labels(other) if label in fresh]):
            raise InputError(f"'{shared[0]}' already means {other.name}. Use that, or choose another name.")


def set_defined(findings: Iterable[Finding]) -> None:
    """Makes these the educators' findings, for the whole process."""
    global _current, _defined
    _defined = tuple(findings)
    _current = Vocabulary(_defined)


def finding_id(label: str) -> str:
    """Gives the id for any name, synonym or data set's spelling."""
    known = vocabulary()
    if found := known.id_of(label):
        return found
    raise InputError(f"'{label}' is not a finding that Hilum knows. Choose from: {', '.join(known)}.")


def finding_of(finding: str) -> Finding:
    """Gives the entry for an id. A record may outlive an educator's finding, and then gets a bare entry."""
    return vocabulary().get(finding) or Finding(finding, finding.replace("_", " "), finding, organ="other")


def name_of(finding: str) -> str:
    return finding_of(finding).name


def is_kind_of(finding: str, ancestor: str) -> bool:
    """Tells whether a finding is another, or a kind of it, as a tension pneumothorax is a pneumothorax."""
    return ancestor in vocabulary().lineage(finding)


def same_family(first: str, second: str) -> bool:
    return finding_of(first).family == finding_of(second).family


def one_shadow(first: str, second: str) -> bool:
    """Tells whether two findings are names for one shadow. A nodule and a mass are two lesions."""
    return first == second or finding_of(first).family == finding_of(second).family == _AIRSPACE


def urgency_rank(finding: str) -> int:
    """Ranks a finding: 0 for an emergency, and more for what can wait longer."""
    return get_args(Urgency).index(finding_of(finding).urgency)


def locatable_as(finding: str) -> str | None:
    """Names the boxed finding whose map stands for this one."""
    if finding in BOXED:
        return finding
    return next((other for other in reversed(BOXED) if same_family(finding, other)), None)
