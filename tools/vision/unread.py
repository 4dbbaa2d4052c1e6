"""What no model here reads, and what settles it instead. The advice is model-written."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Unread:
    name: str
    terms: str  # a pattern for what it is called
    advice: str = ""
    related: tuple[str, ...] = ()  # the assessed findings that bear on it
    on_film: bool = True  # a person can look for it there


UNREAD = (
    Unread(
        "pulmonary embolism",
        r"p\.?e|pte|vte|embol\w+|thromboembol\w+|clots?",
        "A film can neither show nor exclude an embolism: that takes a clinical score, then a D-dimer or a CT.",
        on_film=False,
    ),
    Unread(
        "aortic dissection",
        r"dissect\w+|aortic (?:injury|rupture|transection)",
        "No film excludes it. If you suspect it, it is an emergency, and needs a CT angiogram.",
        on_film=False,
    ),
    Unread(
        "tamponade",
        r"tamponade",
        "If you suspect it, it is an emergency, and needs an echocardiogram at the bedside.",
        ("cardiomegaly",),
        on_film=False,
    ),
    Unread(
        "the heart's function",
        r"ejection fraction|(?:lv)?ef|pericardial \w+|cardiomyopathy|(?:lv|cardiac|heart|ventricular) function",
        "That takes an echocardiogram.",
        ("cardiomegaly",),
        on_film=False,
    ),
    Unread(
        "tuberculosis",
        r"p?tb|tubercul\w+|koch'?s",
        "A film can't prove or exclude tuberculosis: that takes sputum tests.",
        ("consolidation", "nodule", "effusion"),
        on_film=False,
    ),
    Unread(
        "the organism",
        r"covid\w*|viral|bacterial|fungal|organism|pcp|pjp|influenza",
        "A film can't name an organism: that takes microbiology.",
        ("consolidation",),
        on_film=False,
    ),
    Unread(
        "the kind of fluid",
        r"empyema|exudat\w+|transudat\w+|chylothorax|loculat\w+",
        "That takes ultrasound and a sample of the fluid.",
        ("effusion",),
        on_film=False,
    ),
    Unread(
        "a feeding tube",
        r"ngt?|ogt?|nasogastric|orogastric|ryle'?s|dobhoff|feeding tube",
        "Nothing should go down it until someone trained has confirmed its position.",
    ),
    Unread(
        "tubes and lines",
        r"ett?|tubes?|(?:central|picc|ij|jugular|subclavian|hickman|dialysis) lines?|picc|cvc|catheters?|drains?"
        r"|pacemaker|ppm|(?:porta?)?cath",
        related=("pneumothorax",),
    ),
    Unread(
        "free air",
        r"free (?:air|gas)|pneumoperitoneum|perforation|(?:air|gas) (?:under|below|beneath) (?:the )?\w*diaphragm",
        "No film excludes a perforation. If you suspect one, it is an emergency.",
    ),
    Unread(
        "fractures",
        r"fractur\w+|(?:broken|cracked) ribs?|flail",
        "Many rib fractures don't show on a chest film.",
        ("pneumothorax", "effusion"),
    ),
    Unread("the bones", r"ribs?|bones?|bony|osseous|clavicles?|spine"),
    Unread("the trachea", r"trachea\w*"),
    Unread("the mediastinum", r"mediastin\w+|aort\w+|lymph\w+|adenopathy"),
    Unread("cavitation", r"cavit(?:ation|ating|ary)|abscess", related=("mass", "consolidation")),
    Unread("air bronchograms", r"bronchograms?", related=("consolidation",)),
    Unread("septal lines", r"kerley|septal lines|upper lobe diversion|cephali[sz]ation", related=("edema",)),
)
_PATTERNS = {unread: re.compile(rf"\b(?:{unread.terms})\b", re.IGNORECASE) for unread in UNREAD}


def unread_in(words: str) -> list[Unread]:
    """The most particular comes first: a feeding tube before tubes."""
    return [unread for unread, pattern in _PATTERNS.items() if pattern.search(words)]
