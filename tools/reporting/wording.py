"""The phrases and sentences about findings that answers and reports share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tools.film.geometry import Box
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.models.anatomy import CTR_LIMIT, CardiothoracicRatio
from tools.reporting.alert_wording import alert_name
from tools.reporting.names import clinical_name
from tools.reporting.not_assessed import unassessed_areas
from tools.text.prose import capitalised, listed, zones_by_side
from tools.vision.reading import FilmReading

EVEN_ODDS = 0.5
RARELY_MISSED_BELOW = 0.1  # the test films are too few to show a lower miss rate


@dataclass(frozen=True)
class Line:
    """A sentence, with what it says of the film. It is verified by its claims, and never read back."""

    text: str
    claims: tuple[Observation, ...] = ()
    marked: tuple[Box, ...] = ()  # what another model's sentence points at
    disclaims: bool = False  # it lists what wasn't looked at

    @property
    def boxes(self) -> tuple[Box, ...]:
        return self.marked or tuple(box for claim in self.claims for box in claim.boxes)


def names(findings: Iterable[str], joiner: str = "and") -> str:
    return listed(map(clinical_name, findings), joiner)


def text_of(lines: Iterable[Line]) -> str:
    return " ".join(line.text for line in lines)


def side_words(side: str | None) -> str:
    return "on both sides" if side == "bilateral" else f"on the {side}"


def place_words(reading: FilmReading, observation: Observation) -> str:
    """Such as "in the right lower zone". Empty where the side isn't known."""
    if not observation.side:
        return ""
    sides = reading.sides.get(observation.finding, ()) if observation.side == "bilateral" else (observation,)
    zones = zones_by_side({str(part.side): part.zones for part in sides})
    return f"in {listed(zones)}" if zones else side_words(observation.side)


def finding_words(reading: FilmReading, observation: Observation, zones: bool = True) -> str:
    """Such as "possible right pleural effusion" or "mass in the left upper zone"."""
    name, side = clinical_name(observation.finding), observation.side
    if not side:
        placed = name
    elif (zones or finding_of(observation.finding).focal) and finding_of(observation.finding).organ != "pleura":
        placed = f"{name} {place_words(reading, observation)}"
    else:
        placed = (
            f"{side} {_counted(observation)}"
            if finding_of(observation.finding).organ == "pleura"
            else f"{name} {side_words(side)}"
        )
    return f"{hedge_of(reading, observation)} {placed}".lstrip()


def _counted(observation: Observation) -> str:
    plural = finding_of(observation.finding).plural if observation.side == "bilateral" else ""
    return plural or clinical_name(observation.finding)


def sized_words(reading: FilmReading, observation: Observation) -> str:
    """The same for a report, such as "moderate right pleural effusion". It names the shadow, not the diagnosis."""
    finding = finding_of(observation.finding)
    words = finding_words(reading, observation).replace("pneumonia", "consolidation")
    parts = [part for part in reading.sides.get(finding.id, ()) if part.size]
    if finding.organ != "pleura" or not finding.plural or not parts or observation.state != "present":
        return words
    if len({part.size for part in parts}) > 1:
        return f"{words} ({listed(f'{part.size} {side_words(part.side)}' for part in parts)})"
    return f"{hedge_of(reading, observation)} {parts[0].size} {observation.side} {_counted(observation)}".lstrip()


def hedge_of(reading: FilmReading, observation: Observation) -> str:
    if observation.state == "uncertain":
        return "possible"
    return "suspected" if is_narrow_call(reading, observation) else ""


def is_narrow_call(reading: FilmReading, observation: Observation) -> bool:
    """Called present at less than even odds, as a miss costs more than a false alarm."""
    score = observation.score
    return observation.state == "present" and reading.scores.calibrated and score is not None and score < EVEN_ODDS


def score_words(reading: FilmReading, observation: Observation) -> str:
    """Words a score, with its threshold wherever the number alone would seem to contradict the call."""
    score = reading.scores.findings[observation.finding]
    words = f"{'probability' if reading.scores.calibrated else 'uncalibrated score'} {score.score:.2f}"
    plain = observation.state != "uncertain" and (observation.state == "present") == (score.score >= EVEN_ODDS)
    if is_narrow_call(reading, observation):
        return f"a weak call, at {words}; I call it from {score.present_from:.2f}"
    return words if plain else f"{words}; I call it from {score.present_from:.2f}"


def finding_line(reading: FilmReading, observation: Observation, scored: bool = False) -> Line:
    """What the models make of one finding, whatever its state."""
    name = clinical_name(observation.finding)
    if reading.is_obscured(observation.finding):
        return Line(f"I can't exclude {name} on a film like this.", (observation,))
    if observation.state == "not assessed":
        return Line(f"I can't assess {name}: no model here is reliable for it.", (observation,))
    words = finding_words(reading, observation) if observation.asserted else f"I find no {name}"
    score = f" ({score_words(reading, observation)})" if scored and observation.score is not None else ""
    caveat = finding_of(observation.finding).caveat if observation.asserted else ""
    return Line(f"{capitalised(words)}{score}.{f' {caveat}.' if caveat else ''}", (observation,))


def miss_words(miss_rate: float | None) -> str:
    """Says how far a "no" can be trusted."""
    if miss_rate is None:
        return "That doesn't rule it out, and how often I miss it hasn't been measured."
    return f"That doesn't rule it out: in testing, I missed it on {miss_share(miss_rate)} of the films that had it."


def miss_share(miss_rate: float) -> str:
    if miss_rate < RARELY_MISSED_BELOW:
        return f"up to 1 in {round(1 / RARELY_MISSED_BELOW)}"
    return f"about 1 in {round(1 / miss_rate)}" if miss_rate < 0.36 else f"about {round(10 * miss_rate)} in 10"


def list_line(reading: FilmReading, lead: str, observations: Sequence[Observation]) -> Line:
    """Several findings in one sentence, each with its side."""
    words = listed(finding_words(reading, observation, zones=False) for observation in observations)
    return Line(capitalised(f"{lead} {words}.".lstrip()), tuple(observations))


def denial_line(absent: Sequence[Observation]) -> Line:
    return Line(f"I find no {names((observation.finding for observation in absent), 'or')}.", tuple(absent))


def summary_line(reading: FilmReading, lead: str = "") -> Line:
    """The whole film in one sentence, the urgent finding first."""
    if reading.gross:
        words = [*map(alert_name, reading.gross), *(finding_words(reading, o, zones=False) for o in reading.called)]
        return Line(capitalised(f"{lead} {listed(words)}.".lstrip()), reading.called)
    if not reading.called:
        return Line(capitalised(f"{lead} nothing abnormal found in the lungs, pleura or heart size.".lstrip()))
    return list_line(reading, lead, reading.called)


def not_assessed_line(reading: FilmReading) -> Line:
    skipped = [clinical_name(observation.finding) for observation in reading.not_assessed]
    if reading.gross:
        skipped.insert(0, "other disease of the lungs and pleura")
    left = ", ".join([*skipped, unassessed_areas(reading.scores.findings)])
    return Line(f"Not assessed: {left}.", reading.not_assessed, disclaims=True)


def action_words(finding: str) -> str:
    """What a finding's urgency asks of the person who has just read of it."""
    return {
        "emergency": "See the patient and tell a senior now.",
        "urgent": "It needs a senior's review today.",
        "prompt": "It needs a plan, and review today if the patient is unwell.",
        "routine": "On its own it isn't urgent.",
    }[finding_of(finding).urgency]


def attention_words(found: Observation) -> str:
    """The same by name, for a pressing finding that stands among others or is only possible."""
    name, emergency = clinical_name(found.finding), finding_of(found.finding).urgency == "emergency"
    if found.state != "present":
        return f"Have the possible {name} checked {'now' if emergency else 'today'}."
    return action_words(found.finding) if emergency else f"The {name} needs a senior's review today."


def ctr_words(ctr: CardiothoracicRatio | None, view: str | None) -> str:
    if ctr is None:
        return "The cardiothoracic ratio could not be measured."
    ratio = f"The cardiothoracic ratio is {ctr.ratio:.2f}"
    if round(ctr.ratio, 2) <= CTR_LIMIT:
        return f"{ratio}, within the {CTR_LIMIT:.2f} limit."
    if view == "PA":
        return f"{ratio}, over the {CTR_LIMIT:.2f} limit for a PA film."
    if view == "AP":
        return f"{ratio}, but an AP film magnifies the heart, so the {CTR_LIMIT:.2f} limit doesn't apply."
    return f"{ratio}, over the {CTR_LIMIT:.2f} limit if this is a PA film; an AP film magnifies the heart."
