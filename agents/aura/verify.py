"""Checks each finding, side and number in an answer against what the tools returned."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agents.aura.workspace import ToolResult
from tools.film.geometry import Box
from tools.findings.mentions import Mention, read_mentions, says_normal
from tools.findings.vocabulary import name_of

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])")
_NUMBER = re.compile(r"(?<![\w.])(\d+(?:\.(\d+))?)\s?(%|mm|cm)?")


@dataclass(frozen=True)
class Claim:
    text: str
    steps: tuple[int, ...] = ()  # those that support it
    unsupported: tuple[str, ...] = ()
    boxes: tuple[Box, ...] = ()


Evidence = Sequence[tuple[int, ToolResult]]  # each result with its step's number


def verify(answer: str, evidence: Evidence, trusted: bool = False) -> list[list[Claim]]:
    """The answer's paragraphs, sentence by sentence. The planner's `trusted` wording is linked, never flagged."""
    paragraphs = [_SENTENCE_END.split(line.strip()) for line in answer.splitlines() if line.strip()]
    return [[_check(sentence, evidence, trusted) for sentence in paragraph] for paragraph in paragraphs]


def _check(sentence: str, evidence: Evidence, trusted: bool) -> Claim:
    for number, result in evidence:
        if sentence in _SENTENCE_END.split(result.summary):
            boxes = tuple(box for text, boxes in result.boxed_sentences if sentence in text for box in boxes)
            return Claim(sentence, (number,), (), boxes)
    steps, faults = set(), []
    for mention in read_mentions(sentence):
        agreeing = [(n, claim) for n, result in evidence for claim in result.claims if _agrees(mention, claim)]
        placed = [
            n
            for n, claim in agreeing
            if mention.side is None or mention.state == "absent" or _same_side(mention, claim)
        ]
        steps.update(placed[:1])
        if not placed:
            faults.append(
                f"the side of the {name_of(mention.finding)}"
                if agreeing
                else f"{name_of(mention.finding)} being {mention.state}"
            )
    for figure in _NUMBER.finditer(sentence):
        sources = [n for n, result in evidence if _holds(f"{result.summary} {result.facts}", figure)]
        steps.update(sources[:1])
        faults += [] if sources else [f"the number {figure[0].strip()}"]
    if says_normal(sentence):
        states = {claim.state for _, result in evidence for claim in result.claims}
        faults += ["the film being normal"] if not states or "present" in states else []
    return Claim(sentence, tuple(sorted(steps)), () if trusted else tuple(faults))


def _agrees(said: Mention, known: Mention) -> bool:
    if said.finding != known.finding:
        return False
    if said.state == "absent":
        return known.state == "absent" and known.side in (None, "bilateral", said.side)
    return known.state == "present" or known.state == said.state


def _same_side(said: Mention, known: Mention) -> bool:
    return known.side in (said.side, "bilateral")


def _holds(text: str, figure: re.Match[str]) -> bool:
    """Whether some number in `text` rounds to the figure, in the same unit."""
    tolerance = 0.5 * 10.0 ** -len(figure[2] or "") + 1e-9
    if figure[3] in ("mm", "cm"):
        lengths_mm = [float(n) for pair in re.findall(r"(\d+) by (\d+) mm", text) for n in pair]
        values = [length / (10 if figure[3] == "cm" else 1) for length in lengths_mm]
    else:
        values = [float(n[1]) * (100 if figure[3] == "%" and n[3] != "%" else 1) for n in _NUMBER.finditer(text)]
    return any(abs(value - float(figure[1])) <= tolerance for value in values)
