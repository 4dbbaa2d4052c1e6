"""The assessment agent: a language model reads what the rules couldn't, and words the impression."""

import re

from pydantic import BaseModel, ValidationError

from agents.tutor import disclosure, grading
from agents.tutor.turn import Turn
from agents.tutor.writer import write
from tools.findings.mentions import normalise
from tools.findings.vocabulary import FINDINGS


class _Quoted(BaseModel):
    id: str
    quote: str


class _Reading(BaseModel):
    findings: list[_Quoted] = []
    impression: str = ""


def run(turn: Turn) -> str:
    if turn.reply.assessment is None or not turn.said.statement:
        return "nothing to assess"
    written = re.search(
        r"\{.*\}",
        write(turn, "assessment", disclosure.facts_for_writers(turn) | {"vocabulary": list(FINDINGS)}),
        re.DOTALL,
    )
    try:
        reading = _Reading.model_validate_json(written[0] if written else "{}")
    except ValidationError:
        return "assessed by rule"
    # The model must quote the learner, so that it can't answer for them.
    heard = [
        f.id
        for f in reading.findings
        if f.id in FINDINGS and len(f.quote) > 3 and normalise(f.quote) in turn.said.statement
    ]
    if heard and not turn.said.mentions:
        grading.remember(turn, heard)
        grading.grade(turn, heard)
    turn.reply.assessment.impression = disclosure.release(reading.impression, turn) or turn.reply.assessment.impression
    return "assessed"
