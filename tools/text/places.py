"""Sides, zones and sizes in plain text, as `spelling.normalise` gives it."""

import re

from tools.findings.observation import Side, Size, Zone, joint_side
from tools.text.spelling import any_of, make_plain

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


def side_in(text: str) -> Side | None:
    text = _NOT_A_SIDE.sub(" ", text)
    return joint_side(side for side, pattern in _SIDES.items() if pattern.search(text))


def side_words(text: str, side: Side) -> list[tuple[int, int]]:
    """Where a text, as it was written, gives that side."""
    plain = make_plain(text)
    return [plain.original_span(*found.span()) for found in _SIDES[side].finditer(plain.text)]


def zones_in(text: str) -> tuple[Zone, ...]:
    return tuple(zone for zone, pattern in _ZONES.items() if pattern.search(text))


def zone_in(text: str) -> Zone | None:
    zones = zones_in(text)
    return zones[0] if len(zones) == 1 else None


def size_in(text: str) -> Size | None:
    """Of a range such as "small to moderate", the larger."""
    return next((size for size, pattern in _SIZES.items() if pattern.search(text)), None)
