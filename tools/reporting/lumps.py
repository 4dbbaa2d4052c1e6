"""A film's nodules and masses as one problem, since the two heads often box the same lesions."""

from dataclasses import dataclass, replace

from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.reporting.sizes import Diameter, diameter_of
from tools.reporting.wording import hedge_of, place_words
from tools.vision.reading import FilmReading
from tools.vision.study import Study


@dataclass(frozen=True)
class Lumps:
    found: tuple[Observation, ...]  # the surest first
    name: str  # "mass" or "nodule", by the size of the largest
    words: str  # such as "suspected multiple nodules in the right lower zone"
    largest: Diameter | None

    @property
    def sure(self) -> bool:
        return self.found[0].state == "present"

    @property
    def several(self) -> bool:
        """A second that is only possible doesn't count beside a sure one."""
        main, *others = self.found
        return len(main.boxes) > 1 or any(other.state == main.state for other in others)


def lumps_of(study: Study, reading: FilmReading) -> Lumps | None:
    found = [each for each in (*reading.present, *reading.possible) if each.finding in ("mass", "nodule")]
    if not found:
        return None
    main, *others = found
    boxes = tuple(box for each in found if each.state == main.state for box in each.boxes)
    largest = diameter_of(study, replace(main, boxes=boxes)) if boxes else None
    name = largest.name(main.finding) if largest else main.finding
    named = f"multiple {finding_of(name).plural}" if len(main.boxes) > 1 else name
    words = [hedge_of(reading, main), named, place_words(reading, main) or "of uncertain side"]
    if others and len(main.boxes) < 2:
        elsewhere = place_words(reading, others[0])
        words += ["with", hedge_of(reading, others[0]), "further nodularity", elsewhere * (elsewhere != words[2])]
    return Lumps(tuple(found), name, " ".join(filter(None, words)), largest)
