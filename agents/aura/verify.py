"""Checks each line of an answer against the tools' Observations, whoever wrote it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from agents.aura.answer import Answer, Tone, Verdict
from agents.aura.results import MeasureResult, ToolResult
from tools.film.geometry import SIDES, Box
from tools.findings.comparison import compare
from tools.findings.observation import Observation
from tools.findings.vocabulary import name_of, one_shadow
from tools.reporting.not_assessed import unassessed_in
from tools.reporting.wording import Line
from tools.text.reports.reader import read_text
from tools.vision.reading import FilmReading

_NUMBER = re.compile(r"(?<![\w.])(\d{1,9}(?:\.(\d+))?)\s?(%|mm|cm)?")
_YES_OR_NO = re.compile(r"\W*(yes|no)\s*(?:[.,!:;\u2014-]|$)", re.IGNORECASE)
_DISCLAIMS = re.compile(
    r"(?:\bnot|n't|cannot|unable to|no tool)\b.{0,20}\b(?:assess|read|tell|check|evaluat)", re.IGNORECASE
)

ToolEvidence = Sequence[
    tuple[int | None, ToolResult]
]  # each result with its step's number; None if an earlier question's


@dataclass(frozen=True)
class Claim:
    """A line of an answer, checked."""

    text: str
    steps: tuple[int, ...] = ()  # those that support it
    unsupported: tuple[str, ...] = ()
    boxes: tuple[Box, ...] = ()


@dataclass(frozen=True)
class CheckedParagraph:
    claims: tuple[Claim, ...]
    tone: Tone
    verdict: Verdict | None = None  # which its first line gives


def verify(answer: Answer, evidence: ToolEvidence, reading: FilmReading | None = None) -> tuple[CheckedParagraph, ...]:
    """A language model has only the results that it was shown. Our own lines may rest on the film's reading too."""
    sides = [side for placed in reading.sides.values() for side in placed] if reading else []
    unshown = ToolResult("", observations=(*reading.observations, *sides) if reading else ())
    checked = []
    for each in answer.paragraphs:
        if each.tone == "modelled":
            claims = [_check_wording(_check(line, evidence), answer.verdict, evidence) for line in each.lines]
        else:
            claims = [_check(line, [(None, unshown), *evidence]) for line in each.lines]
        checked.append(CheckedParagraph(tuple(claims), each.tone, each.verdict))
    return tuple(checked)


def faults_of(claim: Observation, known: Iterable[Observation]) -> list[str]:
    """What in a claim the known Observations don't bear out."""
    name = name_of(claim.finding)
    alike = [side for other in known if one_shadow(other.finding, claim.finding) for side in _each_side(other)]
    if claim.state == "absent":
        # By its own name only. A finding that is called can't be denied on one side: the locator misses some.
        alike = [replace(other, side=None, zones=()) for other in alike if other.finding == claim.finding]
    comparison = compare([claim], alike)
    faults = []
    for difference in comparison.differences:
        if difference.kind in ("side", "zone", "size"):
            faults.append(f"the {difference.kind} of the {name}")
        elif difference.claim:
            faults.append(f"{name} being {claim.state}")
    if claim.side and comparison.matches and not any(match.reference.side for match in comparison.matches):
        faults.append(f"the side of the {name}")
    return list(dict.fromkeys(faults))


def _each_side(observation: Observation) -> list[Observation]:
    if observation.side != "bilateral":
        return [observation]
    return [replace(observation, side=side) for side in SIDES]


def _check(line: Line, evidence: ToolEvidence) -> Claim:
    known = [observation for _, result in evidence for observation in result.observations]
    faults, boxes = [], line.boxes
    steps = [step for step, result in evidence if line.text in result.summary and " " in line.text][-1:]
    for claim in line.claims:
        faults += faults_of(claim, known)
        if not steps and claim.state != "not assessed":
            steps = [step for step, result in evidence if not faults_of(claim, result.observations)][-1:]
        if claim.asserted and not line.boxes:
            boxes += next((other.boxes for other in known if other.finding == claim.finding), ())
    return Claim(line.text, tuple(step for step in steps if step), tuple(faults), () if faults else boxes)


def _check_wording(claim: Claim, verdict: Verdict | None, evidence: ToolEvidence) -> Claim:
    """A language model can also get wrong what no Observation holds: a number, a tube, or its yes or no."""
    faults, steps = list(claim.unsupported), set(claim.steps)
    for figure in _NUMBER.finditer(claim.text):
        sources = [step for step, result in evidence if _gave(result, figure)]
        steps.update(step for step in sources[-1:] if step)
        if not sources:
            faults.append(f"the number {figure[0].strip()}")
    states = {observation.state for _, result in evidence for observation in result.observations}
    gross = any(result.reading and result.reading.gross for _, result in evidence)
    words = read_text(claim.text)
    if words.normal and (gross or "absent" not in states or "present" in states):
        faults.append("the film being normal")
    quoted = any(claim.text in result.summary for _, result in evidence)
    if not quoted:  # what no Observation holds, and no tool said in those words, has nothing to support it
        summaries = " ".join(result.summary for _, result in evidence).lower()
        faults += [f"'{claim.text[slice(*each.span)]}', which I couldn't read" for each in words.unread[:1]]
        stated = [claim.text[slice(*each.span)] for each in words.abnormalities]
        unknown = [each for each in stated if each.lower() not in summaries and not unassessed_in(each, set())]
        faults += [f"'{each}', which no tool found" for each in unknown[:1]]
    if not (quoted or _DISCLAIMS.search(claim.text)):
        read = {o.finding for _, result in evidence for o in result.observations if o.state != "not assessed"}
        faults += [f"what it says of {topic.name}" for topic in unassessed_in(claim.text, read)[:1]]
    if (said := _YES_OR_NO.match(claim.text)) and said[1].lower() != verdict and not faults:
        faults.append(f"the answer '{said[1].lower()}'")
    return replace(claim, steps=tuple(sorted(steps)), unsupported=tuple(faults))


def _gave(result: ToolResult, figure: re.Match[str]) -> bool:
    """Whether the tool wrote this very figure, or gave a number that rounds to it in the same unit."""
    if re.search(rf"(?<![\d.]){re.escape(figure[0].strip())}(?!\.?\d)", result.summary):
        return True
    unit, tolerance = figure[3], 0.5 * 10.0 ** -len(figure[2] or "") + 1e-9
    lengths_mm = (result.size_mm or []) if isinstance(result, MeasureResult) else []
    ratios = list(_numbers(result.for_model() | {"size_mm": None}))
    ratios += [observation.score for observation in result.observations if observation.score is not None]
    values = {
        "mm": lengths_mm,
        "cm": [length / 10 for length in lengths_mm],
        "%": [100 * ratio for ratio in ratios],
        None: [*lengths_mm, *ratios] if figure[2] else lengths_mm,
    }[unit]
    return any(abs(value - float(figure[1])) <= tolerance for value in values)


def _numbers(value: object) -> Iterator[float]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _numbers(item)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield value
