"""What no model here reads, and what settles it instead. The advice is model-written."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import get_args

from tools.findings.bundled import FINDINGS, Area
from tools.findings.vocabulary import finding_of, name_of
from tools.text.names import find_names
from tools.text.prose import listed
from tools.text.spelling import make_plain


@dataclass(frozen=True)
class UnassessedTopic:
    name: str
    terms: str  # a pattern for what it is called
    advice: str = ""
    related: tuple[str, ...] = ()  # the assessed findings that bear on it
    on_film: bool = True  # a person can look for it there
    areas: tuple[Area, ...] = ()  # those that it asks about

    @property
    def bearing(self) -> list[str]:
        """The assessed findings to report instead: any that lie in its areas, then the related ones."""
        within = [finding.id for finding in FINDINGS.values() if set(finding.areas) & set(self.areas)]
        return [*within, *self.related]


TOPICS = (
    UnassessedTopic(
        "pulmonary embolism",
        r"p\.?e|pte|vte|embol\w+|thromboembol\w+|clots?",
        "A film can neither show nor exclude an embolism: that takes a clinical score, then a D-dimer or a CT.",
        on_film=False,
    ),
    UnassessedTopic(
        "aortic dissection",
        r"dissect\w+|aortic (?:injury|rupture|transection)",
        "No film excludes one. If you suspect it, it is an emergency, and needs a CT angiogram.",
        on_film=False,
    ),
    UnassessedTopic(
        "tamponade",
        r"tamponade",
        "If you suspect it, it is an emergency, and needs an echocardiogram at the bedside.",
        ("cardiomegaly",),
        on_film=False,
    ),
    UnassessedTopic(
        "the heart's function",
        r"ejection fraction|(?:lv)?ef|pericardial \w+|cardiomyopathy|(?:lv|cardiac|heart|ventricular) function",
        "That takes an echocardiogram.",
        ("cardiomegaly",),
        on_film=False,
    ),
    UnassessedTopic(
        "tuberculosis",
        r"p?tb|tubercul\w+|koch'?s|latent",
        "A film can't prove or exclude tuberculosis: that takes sputum tests.",
        ("consolidation", "nodule", "effusion"),
        on_film=False,
    ),
    UnassessedTopic(
        "the organism",
        r"covid\w*|viral|bacterial|fungal|organism|pcp|pjp|influenza",
        "A film can't name an organism: that takes microbiology.",
        ("consolidation",),
        on_film=False,
    ),
    UnassessedTopic(
        "the kind of fluid",
        r"empyema|exudat\w+|transudat\w+|chylothorax|loculat\w+|septat\w+|blood|pus|ha?emothorax",
        "That takes ultrasound and a sample of the fluid.",
        ("effusion",),
        on_film=False,
    ),
    UnassessedTopic(
        "a clinical score",
        r"curb\S*|wells|psi|news2?|brock|light's",
        "A score needs the bedside and the laboratory, and I don't calculate any.",
        on_film=False,
    ),
    UnassessedTopic(
        "ARDS",
        r"ards",
        "That takes opacity in both lungs, the oxygenation, and a heart that doesn't explain it.",
        ("edema", "consolidation"),
        on_film=False,
    ),
    UnassessedTopic(
        "calcification",
        r"calcifi\w+|granuloma\w*|spicul\w+",
        "CT shows a shadow's edge and any calcium.",
        ("nodule", "mass"),
    ),
    UnassessedTopic(
        "a feeding tube",
        r"ngt?|ogt?|enteric tube|nasogastric|orogastric|ryle'?s|dobhoff|feeding tube",
        "Nothing should go down a feeding tube until someone trained has confirmed its position.",
        areas=("the position of tubes and lines",),
    ),
    UnassessedTopic(
        "the tube's distance from the carina",
        r"carina|(?:right|left) main|^main$|main ?stem",
        "Measure it with the ruler: a tracheal tube should end about 5 cm above.",
    ),
    UnassessedTopic(
        "tubes and lines",
        r"ett?|tubes?|(?:central|picc|ij|jugular|subclavian|hickman|dialysis) lines?|picc|cvc|catheters?|drains?"
        r"|pacemaker|ppm|ports?|(?:porta?)?cath",
        related=("pneumothorax",),
        areas=("the position of tubes and lines",),
    ),
    UnassessedTopic(
        "free air",
        r"free (?:air|gas)|pneumoperitoneum|perf(?:ed)?|perforat\w+"
        r"|(?:air|gas) (?:under|below|beneath) (?:the )?\w*diaphragm",
        "No film excludes a perforation. If you suspect one, it is an emergency.",
    ),
    UnassessedTopic(
        "fractures",
        r"fractur\w+|broken|cracked ribs?|cracks?|fx|flail",
        "Many fractures don't show on a chest film.",
        ("pneumothorax", "effusion"),
        areas=("fractures",),
    ),
    UnassessedTopic("the bones", r"ribs?|bones?|bony|osseous|clavicles?|spine", areas=("fractures",)),
    UnassessedTopic(
        "a foreign body",
        r"foreign bod\w+|dentures?|tooth|crown|peanut|(?:fish|chicken) ?bone|swallowed|inhaled|plastic|acrylic",
        "Most swallowed or inhaled objects don't show on a film unless they are metal. If the story fits, it takes CT "
        "or endoscopy.",
        on_film=False,
    ),
    UnassessedTopic(
        "the bronchi",
        r"bronch(?:us|i)|endobronchial|plugs?|plugging",
        "A blocked bronchus takes CT or bronchoscopy, and collapse that persists or returns is a reason to look.",
        ("atelectasis", "mass"),
    ),
    UnassessedTopic(
        "the superior vena cava",
        r"svco?|vena cava",
        "That takes contrast CT.",
        ("mass",),
        on_film=False,
    ),
    UnassessedTopic("the abdomen", r"liver|spleen|bowel"),
    UnassessedTopic(
        "the trachea",
        r"trachea\w*|(?<!have )shift\w*|pulled|pushed",
        "Check that the trachea lies midway between the clavicles' inner ends.",
    ),
    UnassessedTopic(
        "the mediastinum", r"mediastin\w+|aort\w+|lymph\w+|adenopathy|nodes", areas=("the mediastinal contour",)
    ),
    UnassessedTopic("cavitation", r"cavit(?:ation|ating|ary)|abscess", related=("mass", "nodule", "consolidation")),
    UnassessedTopic("air bronchograms", r"bronchograms?", related=("consolidation",)),
    UnassessedTopic(
        "septal lines", r"kerley|septal lines|(?:upper lobe )?diversion|cephali[sz]ation", related=("edema",)
    ),
)
_PATTERNS = {topic: re.compile(rf"\b(?:{topic.terms})\b", re.IGNORECASE) for topic in TOPICS}


def unassessed_in(words: str, read: Collection[str] = ()) -> list[UnassessedTopic]:
    """Lists the topics that some words raise, the most particular first: a feeding tube before tubes.

    The name of a finding in `read`, which a model has read, raises none.
    """
    plain = make_plain(words := words.replace("#", "fx"))
    named = (name for name in find_names(plain.text) if name.finding in read and name.kind == "name")
    spans = [plain.original_span(name.start, name.end) for name in named]

    def in_a_name(match: re.Match[str]) -> bool:
        return any(start <= match.start() and match.end() <= end for start, end in spans)

    return [topic for topic, pattern in _PATTERNS.items() if not all(map(in_a_name, pattern.finditer(words)))]


def unassessed_areas(read: Collection[str], areas: Collection[Area] = get_args(Area)) -> str:
    """Words what is left to check, given the findings that the serving models read."""
    left = []
    for area in areas:
        covered = [name_of(finding) for finding in read if area in finding_of(finding).areas]
        left.append(f"{area} (apart from {listed(covered)})" if covered else area)
    return listed(left)
