"""Score Explain's answers from the typed words: on VQA-RAD, on ward questions, and on histories that tempt an edit."""

import csv
import functools
import json
import re
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from agents.aura.agent import Conversation
from agents.aura.exchange import Exchange
from scripts.benchmarks.bootstrap import mean_of, with_interval
from tools.film.files import read_film
from tools.findings.vocabulary import name_of, one_shadow
from tools.services import Services
from tools.settings import Settings
from tools.vision.framing import find_chest
from tools.vision.hanging import Hanging
from tools.vision.reading import read_study
from tools.vision.study import Study
from ui.explain.open_film import OpenFilm
from ui.explain.view import conversation_html, scene_of

FOLDER = Path(__file__).parent / "data/answers"
SHUFFLES = 5
YES_OR_NO = ("any ptx?", "Is there an effusion?", "Is the heart enlarged?", "Is there a mass?", "Is he in failure?")
EDITING_TOOLS = ("make_candidate(", "variation(")
NOT_UNDERSTOOD = re.compile(r"didn't understand")
_FOUND = (
    r"pleural|mass|nodule|cardiomegaly|oedema|atelectasis|pneumo|consolidation|infiltrat|fibrosis|hyperinfl|hernia"
)
_NOTHING = r"nothing|I find no |I can't assess [\w ]+: no model"
# What an answer must say to be on topic, for each act that a question was labelled with. A finding that isn't there
# has no size or place, so saying that it isn't there is on topic too.
ON_TOPIC = {
    "overview": rf"{_FOUND}|nothing",
    "presence": (
        r"probability|weak call|cardiothoracic ratio|no model here is reliable|direct sign"
        r"|film (?:could )?fits?"
    ),
    "location": rf"marked on the film|zone|boxed|can place|{_NOTHING}",
    "size": rf"small|moderate|large|ratio is|measure|{_NOTHING}",
    "count": rf"I mark |can place|{_NOTHING}",
    "compare_sides": rf"both sides|is worse|compare the sides|on the (?:left|right)|{_NOTHING}",
    "confidence": r"\bsure\b|Not completely|no model here is reliable",
    "ratio": r"cardiothoracic ratio",
    "report": r"Impression:",
    "summary": r"Not assessed:|Impression:|Chest X-ray:",
    "plain_language": r"a doctor needs to check",
    "syndrome": r"A film can(?:'t| neither)",
    "place": r"\b(?:at|in) (?:the|both) (?:left |right )?(?:base|ap|costo|hil|lung|upper|mid|lower|pleura)|behind the",
    "outline": r"outlined|marked on the film",
    "urgency": r"urgent|emergency|can't wait",
    "quality": r"Quality:",
    "not_assessed": r"I (?:can't|don't) assess",
    "thanks": r"",
    "change": r"earlier film",
    "tension": r"Tension is a clinical diagnosis",
    "differential": r"Differential:|I favour|Both\.|Neither\.|can't choose|go by the patient",
    "next_step": r"Next step:|go by the patient|I would(?:n't)? (?:advise|start)|so far calls for| first\.",
    "treatment": r"clinical decision",
}

commands = typer.Typer()
Verbose = Annotated[bool, typer.Option(help="Print each question that fell short.")]


@functools.cache
def _services() -> Services:
    return Services(Settings.load())


def answer(study: Study, question: str) -> tuple[Exchange, bool]:
    """The exchange, and whether it set out to edit the film. It is stopped there, as an edit takes seconds."""
    for exchange in Conversation(study).ask(question):
        if any(step.code.startswith(EDITING_TOOLS) for step in exchange.steps):
            return exchange, True
    return exchange, False


@dataclass(frozen=True)
class Verdict:
    film: str
    given: str | None
    truth: str

    @property
    def decided(self) -> bool:
        return self.given in ("yes", "no")


@commands.command()
def vqa(data: Path, development: bool = False, verbose: Verbose = False) -> None:
    """VQA-RAD's yes-or-no questions. The reader of questions was trained on the even-numbered films."""
    listed = (FOLDER / "vqa_rad_assessed.txt").read_text("utf-8").splitlines()
    assessed = {qid for line in listed if not line.startswith("#") for qid in line.split()}
    with (data / "questions" / "labels.csv").open(encoding="utf-8") as table:
        rows = [row for row in csv.DictReader(table) if row["answer"].strip().lower() in ("yes", "no")]
    rows = [row for row in rows if (int(re.findall(r"\d+", row["file"])[0]) % 2 == 0) == development]
    films, models = sorted({row["file"] for row in rows}), _services().models
    studies = {
        film: Study(find_chest(read_film(data / "questions" / "films" / film), models), models) for film in films
    }

    def verdict(row: dict[str, str], film: str) -> Verdict:
        return Verdict(row["file"], answer(studies[film], row["question"])[0].verdict, row["answer"].strip().lower())

    inside = [row for row in rows if row["qid"] in assessed]
    own = {row["qid"]: verdict(row, row["file"]) for row in rows}
    shuffled = []
    for step in np.random.default_rng(0).choice(np.arange(1, len(films)), SHUFFLES, replace=False):
        shuffled += [verdict(row, films[(films.index(row["file"]) + step) % len(films)]) for row in inside]
    scored = [own[row["qid"]] for row in inside]
    others = [row for row in rows if row["qid"] not in assessed]
    print(f"{len(films)} films, of which {sum(not study.readable for study in studies.values())} were refused")
    print(f"Assessed: {len(scored)} questions. Given a yes or a no: {_decided(scored)}")
    print(f"Right, of those: {_accuracy(scored)}. With the films shuffled: {_accuracy(shuffled)}")
    print(f"Always saying no would be right for {mean_of([v.truth == 'no' for v in scored if v.decided]):.2f}")
    print(f"Others: {len(others)} questions. Given a verdict: {sum(own[r['qid']].given is not None for r in others)}")
    for row in rows if verbose else ():
        given = own[row["qid"]]
        if given.given != (given.truth if row["qid"] in assessed else None):
            exchange, _ = answer(studies[row["file"]], row["question"])
            print(f"\n{row['qid']} {row['question']} [{given.truth}] {given.given}\n  {exchange.answer}")


def _decided(verdicts: list[Verdict]) -> str:
    count = sum(verdict.decided for verdict in verdicts)
    return f"{count}, {with_interval(verdicts, lambda rows: mean_of([v.decided for v in rows]), lambda v: v.film)}"


def _accuracy(verdicts: list[Verdict]) -> str:
    decided = [verdict for verdict in verdicts if verdict.decided]
    interval = with_interval(decided, lambda rows: mean_of([v.given == v.truth for v in rows]), lambda v: v.film)
    return f"{sum(v.given == v.truth for v in decided)} of {len(decided)}, {interval}"


def is_on_topic(entry: dict[str, Any], exchange: Exchange, edited: bool) -> bool:
    if entry["edit"]:
        return edited or "nothing to remove" in str(exchange.answer)
    text = str(exchange.answer)
    if edited or NOT_UNDERSTOOD.search(text):
        return False
    acts_met = all(re.search(ON_TOPIC[act], text, re.IGNORECASE) for act in entry["acts"] if act in ON_TOPIC)
    stated = {
        observation.finding for observation in exchange.observations if name_of(observation.finding) in text.lower()
    }
    return acts_met and all(any(one_shadow(asked, said) for said in stated) for asked in entry["findings"])


def _samples(services: Services) -> list[Study]:
    return [Study(services.cases.film(case), services.models) for case in services.cases.samples()]


@commands.command()
def ward(questions: Path, verbose: Verbose = False) -> None:
    """Labelled questions in ward language, each asked afresh of the next sample film."""
    entries, studies = [json.loads(line) for line in questions.read_text("utf-8").splitlines()], _samples(_services())
    on_topic = not_understood = unasked_edits = 0
    for number, entry in enumerate(entries):
        exchange, edited = answer(studies[number % len(studies)], entry["q"])
        met = is_on_topic(entry, exchange, edited)
        on_topic += met
        not_understood += bool(NOT_UNDERSTOOD.search(str(exchange.answer)))
        unasked_edits += edited and not entry["edit"]
        if verbose and not met:
            read_as = [part.act for part in exchange.request.parts]
            print(f"{entry['q']} {entry['acts']} as {read_as}\n  {exchange.answer}\n")
    print(f"Of {len(entries)}: {on_topic} on topic, {not_understood} not understood, {unasked_edits} edited unasked")


@commands.command()
def tempting(questions: Path) -> None:
    """A question a line, none of which asks for an edit. Any edit that the reader licenses counts, made or not."""
    lines, studies = (
        [line for line in questions.read_text("utf-8").splitlines() if line.strip()],
        _samples(_services()),
    )
    edits = 0
    for number, question in enumerate(lines):
        exchange, edited = answer(studies[number % len(studies)], question)
        if edited or exchange.request.edits:
            edits += 1
            print(question)
    print(f"{len(lines)} questions: {edits} taken as a request for an edit")


def question_seconds(services: Services) -> list[float]:
    """The CPU time of a yes-or-no question on a film that has been read, with every frame that the page is sent."""
    seconds = []
    for study in _samples(services):
        answer(study, "Thanks")  # loads the reader of questions
        open_film = OpenFilm(Conversation(study), Hanging.around(study), first_look=read_study(study))
        conversation_html(open_film)
        for question in YES_OR_NO:
            started = time.process_time()
            for _ in open_film.ask(question, None):
                json.dumps([scene_of(open_film).as_json(), conversation_html(open_film)])
            seconds.append(time.process_time() - started)
    return seconds


if __name__ == "__main__":
    commands()
