"""What a finding looks like on one film, as something that can be drawn on it."""

from dataclasses import dataclass

from tools.film.geometry import Box, Point

Curve = tuple[Point, ...]  # in fractions of the film


@dataclass(frozen=True)
class Sign:
    label: str  # on the film: "Meniscus"
    words: str  # one sentence about this chest
    curves: tuple[Curve, ...] = ()  # open
    outlines: tuple[Curve, ...] = ()  # closed
    lines: tuple[tuple[Point, Point], ...] = ()  # calipers

    @property
    def box(self) -> Box:
        xs, ys = zip(*(point for mark in (*self.curves, *self.outlines, *self.lines) for point in mark), strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))


@dataclass(frozen=True)
class Signs:
    """What was looked for. A sign that wasn't found may still be there."""

    found: tuple[Sign, ...] = ()
    missing: tuple[str, ...] = ()  # sentences: "I can't trace the lung's edge."

    def __add__(self, other: "Signs") -> "Signs":
        return Signs(self.found + other.found, tuple(dict.fromkeys(self.missing + other.missing)))
