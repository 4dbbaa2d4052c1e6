"""The tools that look at one region, or in the user's box. Their docstrings are what a language model is told."""

from dataclasses import replace

from agents.aura.answer import paragraph
from agents.aura.results import (
    RegionResult,
)
from agents.aura.workspace import EDIT, FILM, Workspace
from tools.counterfactual.signs.structures import structure_in
from tools.film.geometry import SIDES
from tools.reporting.alert_wording import device_words
from tools.reporting.wording import (
    Line,
    finding_line,
    finding_words,
    list_line,
)
from tools.text.prose import capitalised, listed
from tools.vision.places import Place, findings_at, findings_in, where_is
from tools.vision.reading import read_study


class RegionTools:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace

    def inspect_region(self, region: str = "lung", side: str = "", zone: str = "", image: str = FILM) -> RegionResult:
        """Says which findings lie in one region.

        Args:
            region: lung, apex, base, costophrenic angle, hilum, retrocardiac or pleura.
            side: "right" or "left".
            zone: "upper", "middle" or "lower".
            image: a handle
        """
        study, place = self._space.image(image), place_named(region, side, zone)
        reading = read_study(study)
        there, doubtful = findings_at(place, reading, study.anatomy())
        opposite = [found for found in doubtful if place.side and found.side in SIDES and found.side != place.side]
        doubtful = [found for found in doubtful if found not in opposite]
        lines: list[Line | str] = [finding_line(reading, found) for found in there]
        if reading.gross and not there:
            lines.append(f"On a film like this, I can't exclude disease {place.words}.")
        elif not there and place.unread:
            lines.append(f"I find no shadow in the lung {place.words}.")
        elif not there:
            lines.append(f"I {'place' if doubtful else 'find'} nothing abnormal {place.words}.")
        elif not place.is_whole and (place.side or not place.zone):
            lines[0] = Line(f"{capitalised(place.words)}: {_uncapitalised(lines[0])}", (there[0],))
        if opposite and not there:
            lines.append(list_line(reading, "What I do see is on the other side:", opposite))
        if doubtful:
            lines.append(list_line(reading, "There is", doubtful))
            lines.append("I can't place it surely enough to say that it spares this region.")
        if place.unread:
            lines.append(f"I don't assess {place.unread}.")
        elif place.region == "retrocardiac" and not there:
            lines.append("Shadows there are easily missed, and a lateral film helps.")
        return RegionResult.saying(
            paragraph(*lines),
            backend=reading.scores.backend,
            observations=reading.observations,
            findings=[found.finding for found in there],
            may_be_there=[found.finding for found in doubtful],
            opposite=[found.finding for found in opposite],
            assessed=not (place.unread or reading.gross),
        )

    def inspect_box(self, image: str = FILM) -> RegionResult:
        """Says what the models see inside the box that the user drew.

        Args:
            image: a handle
        """
        study, box = self._space.image(image), self._space.user_box()
        reading = read_study(study)
        on_chest, where = where_is(box, study.anatomy())
        inside = findings_in(box, reading, study)
        lines: list[Line | str] = [f"Your box is {where}."] if study.sides_known else []
        pointed = [d for d in reading.devices if d.box and (box.contains(d.box.centre) or d.box.contains(box.centre))]
        edit = self._space.shown if image == EDIT else None
        added = edit.edit.box if edit and edit.search.action == "add" else None
        simulated = bool(added and (box.contains(added.centre) or added.contains(box.centre)))
        if edit and simulated:
            lines.append(f"It holds the {edit.search.name} that I added, which isn't real.")
        if pointed:
            lines.append(f"I see {listed(map(device_words, pointed))} there.")
        if unsided := tuple(replace(found, side=None) for found in inside):
            lines.append(Line(f"It lies on the {listed(finding_words(reading, each) for each in unsided)}.", unsided))
        elif reading.gross:
            lines.append("On a film like this, I can't exclude disease in it.")
        elif simulated:
            lines.append("The classifier doesn't call it.")
        elif not pointed:
            if study.sides_known and (structure := structure_in(box, study)):
                lines.append(f"That is where {structure} lies.")
            lines.append("I place nothing abnormal in it." if on_chest else "I don't assess that area.")
        return RegionResult.saying(
            paragraph(*lines),
            backend=reading.scores.backend,
            observations=reading.observations,
            findings=[found.finding for found in inside],
            may_be_there=[],
            opposite=[],
            assessed=bool(inside) or (on_chest and not (reading.gross or pointed or simulated)),
        )


def place_named(region: str, side: str, zone: str) -> Place:
    return Place(region.lower(), side.lower() if side.lower() in SIDES else None, zone.lower() or None)


def _uncapitalised(line: Line | str) -> str:
    text = line if isinstance(line, str) else line.text
    return text[:1].lower() + text[1:]
