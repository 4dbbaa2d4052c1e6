"""Small pieces of written English: lists, capitals and the names of places."""

from collections.abc import Iterable, Mapping, Sequence

from tools.film.geometry import SIDES
from tools.findings.observation import ZONES


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_places(places: Iterable[str]) -> str:
    """Regions, as `Anatomy.regions` names them. Zones on one side go together: "the right middle and lower zones"."""
    places = list(places)
    zoned = [place for place in places if "zone" in place]
    zones: dict[str, list[str]] = {
        side: [z for z in ZONES if any(z in p and p.startswith(side) for p in zoned)] for side in SIDES
    }
    parts = zones_by_side(zones)
    others = [place for place in places if not (place in zoned and place.startswith(SIDES))]
    return listed([*parts, *(place if place.startswith("both") else f"the {place}" for place in others)])


def zones_by_side(zones: Mapping[str, Sequence[str]]) -> list[str]:
    right, left = (list(zones.get(side, ())) for side in SIDES)
    if right and right == left:
        return ["both lungs" if len(right) == len(ZONES) else f"both {listed(right)} zones"]
    parts = []
    for side, named in zip(SIDES, (right, left), strict=True):
        if len(named) == len(ZONES):
            parts.append(f"the {side} lung")
        elif named:
            parts.append(f"the {side} {listed(named)} {'zones' if len(named) > 1 else 'zone'}")
    return parts
