"""The findings that Hilum knows, with their synonyms, their families and other projects' spellings.

`FINDINGS` holds those that the models assess. `vocabulary()` holds all that a key, a report or a learner may name:
those, a few that no model reads, and the ones that educators have defined.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from tools.errors import InputError

Call = Literal["present", "uncertain", "absent"]


# emergency: tell the team now. urgent: act today. prompt: it needs a plan. routine: it can wait.
Urgency = Literal["emergency", "urgent", "prompt", "routine"]
Organ = Literal["lungs", "pleura", "heart", "diaphragm", "other"]  # also its section in a report
Shadow = Literal["fluid", "airspace", "collapse", "lump", "air", "heart"]  # what an editor would draw or lift
# Fluid, collapse and consolidation come together and are read as one another, so each may go with the others.
MINGLED: tuple[Shadow, ...] = ("fluid", "airspace", "collapse")
_AIRSPACE = "airspace opacity"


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

    @property
    def of_heart(self) -> bool:
        """Its outline is the heart's, and the cardiothoracic ratio measures it."""
        return self.organ == "heart"

    @property
    def sided(self) -> bool:
        return not self.midline and self.organ not in ("heart", "diaphragm")

    @property
    def assessed(self) -> bool:
        """A model reads it. Of any other, Hilum can say only that it wasn't assessed."""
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
            "atelectases, atelectatic, collapse, volume loss, atx, lobar collapse",
            boxed=True,
            shadow="collapse",
        ),
        _finding(
            "cardiomegaly",
            "cardiomegaly",
            "enlarged heart, big heart, large heart, cardiac enlargement, enlarged cardiac silhouette, enlarged "
            "cardiac shadow, increased ctr, raised ctr, increased cardiothoracic ratio",
            organ="heart",
            boxed=True,
            shadow="heart",
        ),
        _finding(
            "consolidation",
            "consolidation",
            "consolidated, consolidative, airspace opacity, airspace opacities, airspace opacification, airspace "
            "disease, airspace shadowing, air bronchogram, alveolar opacity",
            family=_AIRSPACE,
            urgency="prompt",
            shadow="airspace",
        ),
        _finding(
            "edema",
            "pulmonary oedema",
            "edema, oedema, pulmonary edema, kerley lines, kerley b lines, fluid overload",
            urgency="urgent",
            shadow="airspace",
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
        ),
        _finding(
            "hernia",
            "hiatus hernia",
            "hernia, hiatal hernia",
            plural="hiatus hernias",
            organ="diaphragm",
            shadow="lump",
        ),
        _finding(
            "infiltration",
            "infiltration",
            "infiltrate, infiltrative",
            family=_AIRSPACE,
            urgency="prompt",
            boxed=True,
            shadow="airspace",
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
        ),
        _finding(
            "nodule",
            "nodule",
            "nodular opacity, nodular opacities, nodular density, nodular densities, coin lesion, spn, metastasis, "
            "metastases, mets",
            family="nodule or mass",
            plural="nodules",
            focal=True,
            urgency="prompt",
            boxed=True,
            spellings=("Lung Lesion", "Lung nodule or mass"),
            shadow="lump",
        ),
        _finding(
            "pleural_thickening",
            "pleural thickening",
            "thickened pleura, pleural plaque, apical cap",
            organ="pleura",
            shadow="fluid",
        ),
        _finding(
            "pneumonia",
            "pneumonia",
            "pna, bronchopneumonia, chest infection, infection",
            family=_AIRSPACE,
            urgency="prompt",
            boxed=True,
            shadow="airspace",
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
        midline=True,
    ),
    _finding(
        "rib_fracture", "rib fracture", "fractured rib, broken rib, cracked rib", urgency="prompt", organ="other"
    ),
    _finding(
        "wide_mediastinum",
        "widened mediastinum",
        "wide mediastinum, mediastinal widening, widening of the mediastinum",
        urgency="urgent",
        organ="other",
        midline=True,
    ),
)

BOXED = tuple(finding.id for finding in FINDINGS.values() if finding.boxed)
NOT_ASSESSED = "tubes, lines, fractures, the mediastinal contour and the soft tissues"
MOST_DEFINED, MOST_TERMS, LONGEST_TERM = 200, 30, 80  # findings that educators may add; names of each; characters


def _plain(label: str) -> str:
    return " ".join(re.split(r"[\s_-]+", label.lower())).strip()


class Vocabulary(Mapping[str, Finding]):
    """Findings by id. It never changes once made, so a reader on another thread sees all of one or all of the next."""

    def __init__(self, defined: Iterable[Finding] = ()) -> None:
        defined = tuple(defined)
        _check_definitions(defined)
        # An educator's entry takes the place of a bundled one with its id, unless a model reads that one.
        self._findings = FINDINGS | {finding.id: finding for finding in (*_UNASSESSED, *defined)}
        self._by_label: dict[str, str] = {}
        for finding in self._findings.values():
            for label in (finding.id, *finding.terms, *finding.spellings):
                meant = self._by_label.setdefault(_plain(label), finding.id)
                if meant != finding.id:
                    raise InputError(f"'{label}' already means {self[meant].name}. Use that, or choose another name.")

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


def _check_definitions(defined: tuple[Finding, ...]) -> None:
    if len(defined) > MOST_DEFINED:
        raise InputError(f"At most {MOST_DEFINED} findings can be added.")
    taken = set(FINDINGS)
    for finding in defined:
        if finding.id in taken:
            raise InputError(f"There is already a finding called '{finding.name}'. Use that, or choose another name.")
        taken.add(finding.id)
        if len(finding.terms) > MOST_TERMS:
            raise InputError(f"Give '{finding.name}' at most {MOST_TERMS} names.")
        for term in finding.terms:
            if len(term) > LONGEST_TERM or len(re.findall(r"[^\W\d_]", term)) < 2:
                raise InputError(f"A finding's name needs two letters, and at most {LONGEST_TERM} characters.")


_current = Vocabulary()


def vocabulary() -> Vocabulary:
    return _current


def check_defined(findings: Iterable[Finding]) -> None:
    """Raises InputError if these, as the whole of the educators' findings, can't join the vocabulary."""
    Vocabulary(findings)


def set_defined(findings: Iterable[Finding]) -> None:
    """Makes these the educators' findings, for the whole process. On an InputError nothing changes."""
    global _current
    _current = Vocabulary(findings)


def finding_id(label: str) -> str:
    """The id for any name, synonym or data set's spelling."""
    known = vocabulary()
    if found := known.id_of(label):
        return found
    raise InputError(f"'{label}' is not a finding that Hilum knows. Choose from: {', '.join(known)}.")


def finding_of(finding: str) -> Finding:
    """The entry for an id. A record may outlive an educator's finding, and then gets a bare entry."""
    return vocabulary().get(finding) or Finding(finding, finding.replace("_", " "), finding, organ="other")


def name_of(finding: str) -> str:
    return finding_of(finding).name


def same_family(first: str, second: str) -> bool:
    return finding_of(first).family == finding_of(second).family


def one_shadow(first: str, second: str) -> bool:
    """Whether they are names for one shadow. A nodule and a mass look alike, but are two lesions."""
    return first == second or finding_of(first).family == finding_of(second).family == _AIRSPACE


def urgency_rank(finding: str) -> int:
    """0 for an emergency, and more for what can wait longer."""
    return get_args(Urgency).index(finding_of(finding).urgency)


def locatable_as(finding: str) -> str | None:
    """The boxed finding whose map stands for this one."""
    if finding in BOXED:
        return finding
    return next((other for other in reversed(BOXED) if same_family(finding, other)), None)
