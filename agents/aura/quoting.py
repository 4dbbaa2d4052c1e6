"""What another vision model says, shown as its own and set against our Observations."""

from dataclasses import replace

from agents.aura.answer import Paragraph, paragraph
from agents.aura.prose import ADVICE_LEFT_OUT
from agents.aura.results import ToolResult
from agents.aura.workspace import Overlay
from tools.findings.comparison import Difference, compare
from tools.models.results import Statement
from tools.reporting.names import clinical_name
from tools.reporting.wording import Line, finding_words, side_words
from tools.text.advice import advice_in
from tools.text.prose import capitalised
from tools.text.reports.reader import read_text
from tools.vision.reading import FilmReading


def quoted(statement: Statement, reading: FilmReading) -> ToolResult:
    model = statement.backend
    lines = [Line(each.text, marked=each.boxes) for each in statement.sentences if not advice_in(each.text)]
    paragraphs = [Paragraph((Line(f"{model} says:"), *lines), tone="quoted")] if lines else []
    if len(lines) < len(statement.sentences):
        paragraphs.append(ADVICE_LEFT_OUT)
    read = read_text(statement.text)
    theirs = [replace(observation, source=model) for observation in read.observations]
    differences = compare(theirs, reading.observations).differences
    conflicts = [line for difference in differences if (line := _conflict(difference, reading, read.normal))]
    if conflicts:
        paragraphs.append(paragraph("That conflicts with my own reading.", *conflicts))
    unread = [observation for observation in theirs if reading.of(observation.finding).state == "not assessed"]
    return ToolResult.saying(
        *paragraphs,
        backend=model,
        observations=(*reading.observations, *unread),
        overlays=_overlays(statement),
    )


def _conflict(difference: Difference, reading: FilmReading, calls_normal: bool) -> Line | None:
    ours, name = reading.of(difference.finding), clinical_name(difference.finding)
    match difference:
        case Difference(kind="false"):
            return Line(f"It reports {name}, and I find none.", (ours,))
        case Difference(kind="missed") if ours in reading.present and (difference.claim or calls_normal):
            return Line(f"It reports no {name}, and I call {finding_words(reading, ours)}.", (ours,))
        case Difference(kind="side", claim=claim) if claim and ours.side != "bilateral":
            return Line(f"It puts the {name} {side_words(claim.side)}, and I put it {side_words(ours.side)}.", (ours,))
    return None


def _overlays(statement: Statement) -> tuple[Overlay, ...]:
    overlays = []
    for sentence in statement.sentences:
        if sentence.boxes and (named := read_text(sentence.text).observations):
            label = f"{capitalised(clinical_name(named[0].finding))} ({statement.backend})"
            overlays.append(Overlay(label, sentence.boxes, uncertain=named[0].state != "present"))
    return tuple(overlays)
