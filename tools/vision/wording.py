"""How the tools' results are put into a clinician's words."""

from collections.abc import Iterable

from tools.film.film import Film
from tools.film.geometry import SIDES, Box
from tools.findings.vocabulary import name_of
from tools.models.anatomy import CTR_LIMIT, ZONES, CardiothoracicRatio
from tools.models.results import Classification


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def names(findings: Iterable[str], joiner: str = "and") -> str:
    return listed(map(name_of, findings), joiner)


def in_places(places: Iterable[str]) -> str:
    """Zones on one side are named together: "the right middle and lower zones"."""
    places, parts = list(places), []
    zoned = [place for place in places if "zone" in place]
    right, left = ([z for z in ZONES if any(z in p and p.startswith(side) for p in zoned)] for side in SIDES)
    if right and right == left:
        parts.append(f"both {listed(right)} zones")
    for side, zones in zip(SIDES, (right, left), strict=True):
        parts += [f"the {side} {listed(zones)} zone{'s' * (len(zones) > 1)}"] if zones and right != left else []
        parts += [f"the {place}" for place in places if place.startswith(side) and place not in zoned]
    return listed([*parts, *(p if p.startswith("both") else f"the {p}" for p in places if not p.startswith(SIDES))])


def score_words(reading: Classification, finding: str) -> str:
    score = reading.findings[finding]
    words = f"probability {score.score:.2f}" if reading.calibrated else f"score {score.score:.2f}, not a probability"
    return f"{words}; the model is weak at this finding" if score.weak else words


def ctr_words(ctr: CardiothoracicRatio | None, film: Film) -> str:
    if ctr is None:
        return "The cardiothoracic ratio could not be measured."
    caveat = {
        "PA": f"the usual limit on a PA film is {CTR_LIMIT:.2f}",
        "AP": f"an AP film magnifies the heart, so the {CTR_LIMIT:.2f} limit doesn't apply",
    }.get(
        film.view or "",
        f"the {CTR_LIMIT:.2f} limit holds only if this is a PA film, as an AP film magnifies the heart",
    )
    return f"The cardiothoracic ratio is {ctr.ratio:.2f}; {caveat}."


def size_words(box: Box, film: Film) -> str:
    if film.spacing_mm is None:
        return (
            f"{box.width:.0%} of the film's width by {box.height:.0%} of its height (no millimetres: "
            "the film isn't calibrated)"
        )
    row_mm, column_mm = film.spacing_mm
    return (
        f"{box.width * film.width * column_mm:.0f} by {box.height * film.height * row_mm:.0f} mm, not corrected "
        "for magnification"
    )
