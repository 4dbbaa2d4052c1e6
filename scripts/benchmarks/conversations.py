"""Whole conversations and reports, printed for a grader; and a language model's recorded answers, checked."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import typer

from agents.aura.agent import Conversation
from agents.aura.exchange import Exchange
from scripts.benchmarks.recorded import nih_study
from tools.film.geometry import Box
from tools.language import Language, Messages
from tools.pacs.header import Pairing
from tools.reporting.report import report_sections
from tools.reporting.wording import summary_line, text_of
from tools.vision.reading import read_study
from tools.vision.study import Study

CLEAR_LUNG = Box(0.62, 0.2, 0.72, 0.3)
commands = typer.Typer()


def _entries(file: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def _opened(data: Path, entry: dict[str, Any]) -> tuple[Study, Box | None]:
    """The film stands in for its own lateral, which is never read."""
    study, prior = nih_study(data, entry["film"]), entry.get("prior")
    study.accompany(study.film if entry.get("lateral") else None, nih_study(data, prior) if prior else None, Pairing())
    boxes = [box for found in read_study(study).called for box in found.boxes]
    return study, {"on_finding": next(iter(boxes), CLEAR_LUNG), "clear_lung": CLEAR_LUNG}.get(entry.get("box") or "")


@commands.command()
def ward(data: Path, conversations: Path) -> None:
    """Prints each conversation under what the models see, so that a grader can count faults of vision apart."""
    for number, entry in enumerate(_entries(conversations), 1):
        study, box = _opened(data, entry)
        print(f"\n## Conversation {number}\n{summary_line(read_study(study), 'The models see:').text}")
        print(summary_line(read_study(study.prior), "On the prior they see:").text if study.prior else "No prior.")
        print(f"Lateral open: {bool(study.lateral)}. The user's box: {entry.get('box')}.")
        conversation = Conversation(study)
        for turn, question in enumerate(entry["turns"], 1):
            *_, exchange = conversation.ask(question, box)
            print(f"\n[{number}.{turn}] USER: {question}\nANSWER: {exchange.answer}")


@commands.command()
def reports(data: Path, films: list[str]) -> None:
    for film in films:
        print(f"\n## {film}", *map(text_of, report_sections(nih_study(data, film))), sep="\n")


class Recorded(Language):
    """Makes an entry's calls, and then gives its reply, however often it is asked."""

    def __init__(self) -> None:
        super().__init__("recorded")
        self.replies: list[str] = []
        self.sent: Messages = []

    def _pieces(self, messages: Messages, max_tokens: int, stop: Sequence[str]) -> Iterator[str]:
        self.sent = messages
        yield self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]


def replayed(data: Path, entry: dict[str, Any], reply: str) -> tuple[Exchange, Messages]:
    (study, box), language = _opened(data, entry), Recorded()
    language.replies = [*(f"Thought: I need this.\n```python\n{call}\n```" for call in entry["calls"]), reply]
    *_, exchange = Conversation(study, language).ask(entry["question"], box)
    return exchange, language.sent


def _faults(exchange: Exchange) -> list[str]:
    """What went back to the model at its first try."""
    return [
        step.observation for step in exchange.steps if step.is_answer and step.observation.startswith("Not accepted")
    ]


@commands.command()
def modelled(data: Path, answers: Path) -> None:
    """Counts the honest answers that are flagged at the first try, and the planted errors that are caught."""
    flagged, missed, planted = 0, 0, 0
    for entry in (entries := _entries(answers)):
        if faults := _faults(replayed(data, entry, entry["reply"])[0]):
            flagged += 1
            print(f"Flagged, on {entry['question']!r}: {faults[0]}\n")
        for wrong in entry.get("planted", ()):
            exchange, _ = replayed(data, entry, wrong["reply"])
            planted += 1
            claims = [claim for each in exchange.paragraphs for claim in each.claims if not claim.unsupported]
            if wrong["sentence"].rstrip(".") in " ".join(claim.text for claim in claims):
                missed += 1
                print(f"Missed, {wrong['kind']}: {wrong['sentence']}\n")
    print(
        f"{flagged} of {len(entries)} honest answers flagged. {planted - missed} of {planted} planted errors caught."
    )


if __name__ == "__main__":
    commands()
