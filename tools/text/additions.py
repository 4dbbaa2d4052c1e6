"""Which of the simulator's additions a request names, where its finding alone doesn't say."""

import re
from dataclasses import dataclass

from tools.text.prose import listed

_AIRWAY = r"\b(?:ett?|e\.t\.|endo-?tracheal|endobronchial|intubat\w+|(?:breathing|tracheal) tube)\b"
_GASTRIC = r"\b(?:ngt?|ogt?|(?:naso|oro)-?\s?gastric|ryle'?s|dobb?hoff|(?:enteric|feeding|gastric) tube)\b"
_BADLY = r"mis-?placed|mal-?position|badly|poorly|wrong|incorrect|dangerous|unsafe"
_COLLAPSE = r"collaps|atelecta"
_WHITE = r"white[- ]?out|whited[- ]out|(?:white|opaque|opacified) (?:\w+ )?(?:hemithorax|lung)"
# The first whose patterns are all found is the one meant.
_KINDS: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("nasogastric_in_oesophagus", (_GASTRIC, r"o?esophag|too (?:high|short|shallow)|not far enough|above the diaph")),
    ("nasogastric_in_bronchus", (_GASTRIC, rf"bronch|lung|lobe|airway|main ?stem|{_BADLY}")),
    ("nasogastric_tube", (_GASTRIC,)),
    ("endobronchial_tube", (_AIRWAY, rf"bronch|main ?stem|right main|too (?:low|deep|far)|past the carina|{_BADLY}")),
    ("endotracheal_tube", (_AIRWAY,)),
    ("endobronchial_tube", (rf"(?:{_BADLY})\w* (?:placed )?tube",)),
    ("hydropneumothorax", (r"(?:hydro|ha?emo|pyo)-?\s?pneumo|air[- ]fluid level",)),
    ("tension_pneumothorax", (r"\btension",)),
    (
        "free_air",
        (r"pneumoperiton|free (?:\w+ )?(?:air|gas)|(?:air|gas) (?:under|below|beneath)|sub-?(?:diaph|phren)",),
    ),
    ("lung_collapse", (_WHITE, rf"{_COLLAPSE}|\bpull|\btowards?\b(?! the other)|volume loss|plug")),
    ("massive_effusion", (rf"{_WHITE}|(?:massive|huge) (?:\w+[ -]){{0,3}}effusion",)),
    ("upper_lobe_collapse", (_COLLAPSE, r"\bupper\b|\b[rl]ul\b")),
    ("middle_lobe_collapse", (_COLLAPSE, r"\bmiddle\b|\brml\b")),
    ("lower_lobe_collapse", (_COLLAPSE, r"\blower\b|\b[rl]ll\b|\bbas(?:e|al)\b")),
    ("lung_collapse", (_COLLAPSE, r"\b(?:whole|entire|complete|total)|of the (?:right|left) lung")),
)
_TUBE = rf"{_AIRWAY}|{_GASTRIC}"
# What may be asked for with something that is drawn, and isn't drawn itself.
_UNDRAWN: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("a tube in the left bronchus", (_TUBE, r"\bleft\b")),
    ("a coiled tube", (_TUBE, r"coil|loop|kink")),
    ("an endotracheal tube that is too high, or in the oesophagus", (_AIRWAY, r"too (?:high|short)|o?esophag")),
    ("collapse of the lingula", (r"lingula",)),
    ("plate atelectasis", (r"\b(?:plate|linear|discoid|subsegmental|band)\w*", _COLLAPSE)),
    ("a cavity", (r"cavit|abscess",)),
    ("loculated fluid", (r"locul|empyema",)),
    ("spiculation", (r"spicul",)),
    ("calcification", (r"calcif",)),
    ("a central line", (r"central (?:venous )?(?:line|catheter)|\bpicc\b|\bcvc\b",)),
    ("a chest drain", (r"\bdrain\b|chest tube|pigtail",)),
    ("a pacemaker", (r"pacemaker|\bppm\b|\bicd\b",)),
    ("a tracheostomy", (r"tracheo(?:s)?tomy",)),
)


@dataclass(frozen=True)
class AskedAddition:
    kind: str = ""  # an id in the simulator's catalogue
    more: bool = False  # of what the film has already
    undrawn: str = ""  # by name, what was asked for and can't be drawn


def read_addition(text: str) -> AskedAddition:
    def matching(table: tuple[tuple[str, tuple[str, ...]], ...]) -> list[str]:
        return [name for name, patterns in table if all(re.search(each, words) for each in patterns)]

    words = re.sub(r"\b(?:no|not|without|not under)[ -]tension", "", text.lower())
    more = re.search(r"\bmore of\b|\bwith more\b|\b(?:worse|bigger|larger)\b", words)
    return AskedAddition(next(iter(matching(_KINDS)), ""), bool(more), listed(matching(_UNDRAWN)))
