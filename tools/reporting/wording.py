"""The one place where Observations are put into a clinician's words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tools.film.film import Film
from tools.film.geometry import Box
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, name_of
from tools.models.anatomy import CTR_LIMIT, CardiothoracicRatio
from tools.reporting.alert_wording import alert_name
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

    @property
    def boxes(self) -> tuple[Box, ...]:
        return self.marked or tuple(box for claim in self.claims for box in claim.boxes)


def names(findings: Iterable[str], joiner: str = "and") -> str:
    return listed(map(name_of, findings), joiner)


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
    name, side = name_of(observation.finding), observation.side
    if not side:
        placed = name
    elif zones and finding_of(observation.finding).organ != "pleura":
        placed = f"{name} {place_words(reading, observation)}"
    else:
        placed = f"{side} {name}"
    return f"{_hedge(reading, observation)} {placed}".lstrip()


def _hedge(reading: FilmReading, observation: Observation) -> str:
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
    return words if plain else f"{words}; I call it from {score.present_from:.2f}"


def finding_line(reading: FilmReading, observation: Observation, scored: bool = False) -> Line:
    """What the models make of one finding, whatever its state."""
    name = name_of(observation.finding)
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
    if miss_rate < RARELY_MISSED_BELOW:
        share = f"up to 1 in {round(1 / RARELY_MISSED_BELOW)}"
    else:
        share = f"about 1 in {round(1 / miss_rate)}" if miss_rate < 0.36 else f"about {round(10 * miss_rate)} in 10"
    return f"That doesn't rule it out: in testing, I missed it on {share} of the films that had it."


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
    skipped = [name_of(observation.finding) for observation in reading.not_assessed]
    if reading.gross:
        skipped.insert(0, "other disease of the lungs and pleura")
    return Line(
        f"Not assessed: {', '.join([*skipped, unassessed_areas(reading.scores.findings)])}.", reading.not_assessed
    )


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
    name, emergency = name_of(found.finding), finding_of(found.finding).urgency == "emergency"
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


def extent_mm(box: Box, film: Film) -> tuple[float, float] | None:
    """Width and height, where the film is calibrated."""
    if film.spacing_mm is None:
        return None
    row_mm, column_mm = film.spacing_mm
    return box.width * film.width * column_mm, box.height * film.height * row_mm


def size_words(box: Box, film: Film) -> str:
    if (extent := extent_mm(box, film)) is None:
        return (
            f"{box.width:.0%} of the film's width by {box.height:.0%} of its height (no millimetres: "
            "the film isn't calibrated)"
        )
    calibration = "calibrated to the patient" if film.spacing_in_patient else "not corrected for magnification"
    return f"{extent[0]:.0f} by {extent[1]:.0f} mm, {calibration}"
