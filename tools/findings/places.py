"""Sides, zones and sizes in plain text, as `spelling.normalise` gives it."""

import re

from tools.findings.observation import Side, Size, Zone, joint_side
from tools.findings.spelling import any_of

SIDE = r"(?:right|left|rt|lt|r|l)"
_SIDES: dict[Side, re.Pattern[str]] = {
    "bilateral": any_of(
        r"bilateral(?:ly)?|both(?! (?:an?|of|the|\w+ and) )|bibas[ai]?l?a?[rl]|bibasilar|biapical|bihilar",
        r"(?:each|either) (?:side|lung|base|apex)|both (?:of )?the (?:lungs|bases|sides)",
    ),
    "right": any_of(r"right|rt|r|r[uml][lz]|rhs|(?<!left )middle lobe"),
    "left": any_of(r"left|lt|l|l[uml][lz]|lhs|lingular?"),
}
_ZONES: dict[Zone, re.Pattern[str]] = {
    "upper": any_of(r"superior lobes?|upper(?! limit)|apex|apices|(?:bi)?apical|[rl]u[lz]|top|suprahilar"),
    "middle": any_of(r"middle|mid|midzones?|midlungs?|(?:peri|para|bi)?hilar|hilum|[rl]m[lz]|lingular?"),
    "lower": any_of(
        r"inferior lobes?|lower|bases?|(?:bi)?basal|(?:bi)?basilar|[rl]l[lz]|costophrenic|retrocardiac|bottom"
    ),
}
_SIZES: dict[Size, re.Pattern[str]] = {
    "large": any_of(r"large|big|massive|huge|extensive|severe(?:ly)?|marked(?:ly)?|gross(?:ly)?"),
    "moderate": any_of(r"moderate(?:ly)?|medium"),
    "small": any_of(r"small|tiny|trace|minimal(?:ly)?|little|mild(?:ly)?|slight(?:ly)?"),
}
_NOT_A_SIDE = any_of(
    r"(?:all|that's|i'm|am i|you're|is (?:that|this|it)|looks?|seems?|quite|not) right(?! "
    r"(?:sided?|upper|lower|lung))",
    r"right (?:now|away|here|there|then|next|beside|behind|above|below|under|in the|at the|on the|answer|place|track)",
    r"(?:still|some|no|any|much|little)(?: \w+){1,2} left(?=\W*$| after| now)",
    r"left (?:to|over|behind|out|it|with|untreated|alone)(?! right)|(?:is|are|any|nothing|thing|what's"
    r"|still) left(?=\W*$)",
    rf"(?:not|rather than|instead of) (?:on )?(?:the )?{SIDE}",
    rf"{SIDE}(?: sided?)?(?=,? (?:(?:no|sorry|oops|correction|i meant?|or rather),? )+(?:the )?{SIDE}\b)",
    rf"(?:the )?(?:{SIDE} (?:side )?of the (?:image|screen|picture)|(?:my|image|screen) {SIDE})",
    r"\d+(?:\.\d+)? ?l|l ?\d",
)
_OTHER_THING = (
    r"(?:(?<!pleural )(?<!septal )(?<!kerley )(?<!b )lines?|tubes?|catheters?|drains?|picc|cvc|ports?|portacath"
    r"|pacemaker"
    r"|pacer|ppm|a?icd|device|defibrillator|leads?|wires?|clips?|stents?|pigtail|sheath|generator|fractures?"
    r"|mastectomy"
    r"|\w+ectomy|\w+otomy|\w+ostomy|thoracentesis|biopsy|surgery|shoulder|humerus|breast|axilla|nipple|ventric\w+"
    r"|atri\w+|bronchus|scoliosis|arch|pain|trachea|mediastinum|granulomas?|(?:hemi)?diaphragm elevation)"
)
# A side that belongs to another noun.
_TAKEN = any_of(
    rf"(?:{SIDE}|bilateral)(?: (?!¤)(?!with|and|in|at|on|by|from|near|after|post)\w+){{0,4}}? {_OTHER_THING}",
    rf"{_OTHER_THING}(?: (?!¤)\w+){{0,4}}? (?:on|in|to|over|at|into) the {SIDE}",
    rf"(?:shift\w*|deviat\w+|push\w+|pull\w+|displac\w+|rotat\w+)(?: \w+){{0,3}}? (?:to|towards?) the {SIDE}",
    rf"{SIDE} (?:mediastinal|tracheal) (?:shift|deviation)|(?:elevat\w+|raised)(?: of)?(?: the)? {SIDE} \w*diaphragm",
    rf"{SIDE} (?:lung|side|base) (?:is |looks |remains )?(?:clear|normal|fine|ok)",
)


def side_in(text: str) -> Side | None:
    text = _NOT_A_SIDE.sub(" ", text)
    return joint_side(side for side, pattern in _SIDES.items() if pattern.search(text))


def zones_in(text: str) -> tuple[Zone, ...]:
    return tuple(zone for zone, pattern in _ZONES.items() if pattern.search(text))


def zone_in(text: str) -> Zone | None:
    zones = zones_in(text)
    return zones[0] if len(zones) == 1 else None


def size_in(text: str) -> Size | None:
    """Of a range such as "small to moderate", the larger."""
    return next((size for size, pattern in _SIZES.items() if pattern.search(text)), None)


def without_others_places(text: str) -> str:
    """The text, less the places of lines, fractures and the like. `¤` marks the finding whose place is wanted."""
    return _TAKEN.sub(" ", text)
