"""Measure the tutor: its marking of typed answers, and of real reports with planted errors.

python -m scripts.benchmarks.tutor [--parts answers reports] [--development]
"""

import json
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agents.tutor.tutor import Tutor
from scripts.benchmarks.planted_errors import KINDS, Planted, keyed_case, planted_reports
from scripts.driving.playing import NOWHERE, Game, case_writer
from scripts.training.data import arguments
from tools.findings.vocabulary import name_of, same_family
from tools.services import Services
from tools.settings import Settings
from tools.teaching.marking.marks import Mark, mark_answer, mark_report
from tools.teaching.schema import Options, Submission

ANSWERS = Path(__file__).parent / "data/tutor"
TIMED_CASES = 40


def places_of(entry: dict[str, Any]) -> list[str]:
    """Each finding has a place of its own, so that each needs its own name."""
    places = []
    for level, known in zip(("", " upper", " middle"), entry["key"], strict=False):
        sides = ("right", "left") if known["side"] == "bilateral" else (known["side"],)
        places += [f"{known['finding']} {side + level if side else 'heart'}" for side in sides]
    return places


def completes(entry: dict[str, Any], services: Services) -> dict[str, bool]:
    """The boxes are the key's own, so only the words are judged."""
    case = case_writer(services)(*places_of(entry))
    play = Game(services, case)
    play(entry["text"], boxes=play.key)
    exam = mark_answer(case, [each.box for each in case.key], entry["text"])
    return {"tutor": play.attempt.state.outcome == "solved", "exam": exam.passed}


def answer_rows(services: Services, path: Path) -> Iterator[str]:
    entries = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    judged = [(entry, completes(entry, services)) for entry in entries]
    yield f"{path.name}\n| kind | answers | as labelled, in the tutor | in an exam |\n|---|---|---|---|"
    for kind in (*dict.fromkeys(entry["kind"] for entry in entries), "all"):
        own = [(entry, passed) for entry, passed in judged if kind in (entry["kind"], "all")]
        agreed = [sum(passed[where] == entry["passes"] for entry, passed in own) for where in ("tutor", "exam")]
        yield f"| {kind} | {len(own)} | {agreed[0]} | {agreed[1]} |"
    for entry, passed in judged:
        if wrong := [where for where in passed if passed[where] != entry["passes"]]:
            yield f"wrong in {' and '.join(wrong)}: {json.dumps(entry)}"


def _found(report: Planted, mark: Mark) -> list[tuple[str, bool]]:
    """Each planted error's kind, and whether it was marked as that kind, against that finding."""
    return [
        (
            kind,
            any(
                fault.kind == kind and (kind == "urgency" or same_family(fault.finding, finding))
                for fault in mark.errors
            ),
        )
        for kind, finding in report.errors
    ]


def report_rows(data: Path, development: bool, seed: int) -> Iterator[str]:
    reports = list(planted_reports(data / "openi" / "labels.csv", development, random.Random(seed)))
    marked = [(report, mark_report(*keyed_case(report))) for report in reports]
    found = Counter(each for report, mark in marked for each in _found(report, mark))
    yield "| planted | errors | given the right kind | mean score, as the only error |\n|---|---|---|---|"
    for kind in (*KINDS, "all"):
        right, wrong = (sum(found[each, ok] for each in KINDS if kind in (each, "all")) for ok in (True, False))
        alone = [mark.score for report, mark in marked if [kind] == [each for each, _ in report.errors]]
        score = f"{statistics.fmean(alone):.2f}" if alone else ""
        yield f"| {kind} | {right + wrong} | {right / (right + wrong):.1%} | {score} |"
    yield "\n| errors planted | reports | mean score | marked with no error |\n|---|---|---|---|"
    for count in sorted({len(report.errors) for report in reports}):
        marks = [mark for report, mark in marked if len(report.errors) == count]
        mean, clean = statistics.fmean(mark.score for mark in marks), sum(not mark.errors for mark in marks)
        yield f"| {count} | {len(marks)} | {mean:.2f} | {clean / len(marks):.1%} |"
    yield "\n| the only error is a missed | reports | mean score |\n|---|---|---|"
    missed: dict[str, list[float]] = {}
    for report, mark in marked:
        if [kind for kind, _ in report.errors] == ["missed"]:
            missed.setdefault(report.errors[0][1], []).append(mark.score)
    for finding, scores in sorted(missed.items(), key=lambda row: statistics.fmean(row[1])):
        yield f"| {name_of(finding)} | {len(scores)} | {statistics.fmean(scores):.2f} |"


def turn_seconds(services: Services) -> list[float]:
    """CPU time, as one learner's record grows. A case has two misses, a hint, a question, the answer and a reply."""
    tutor, turns_s = Tutor(services, "timed", random.Random(0)), []
    for _ in range(TIMED_CASES):
        attempt = tutor.next_case(Options())
        tutor.facts(attempt.case)  # measured once for all learners
        name = " and ".join(map(name_of, attempt.case.findings)) or "No abnormality"
        answer = Submission(text=name, boxes=[entry.box.as_list() for entry in attempt.case.key])
        misses = [Submission(text=text, boxes=NOWHERE) for text in ("a nodule", "left lower zone mass")]
        talk = [Submission(text=text) for text in ("hint", "What does an effusion look like?")]
        for submission in (*misses, *talk, answer, Submission(text="today, I think")):
            started = time.process_time()
            tutor.submit(attempt.id, submission)
            turns_s.append(time.process_time() - started)
    return turns_s


def main() -> None:
    parser = arguments(__doc__)
    parts = ["answers", "reports"]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--development", action="store_true", help="use the sets that the rules were written on")
    options = parser.parse_args()
    if "reports" in options.parts:
        print(*report_rows(options.data, options.development, options.seed), sep="\n", end="\n\n")
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(home=Path(home), offline=True)
        if "answers" in options.parts:
            path = ANSWERS / f"answers_{'development' if options.development else 'held_out'}.jsonl"
            print(*answer_rows(Services(settings), path), sep="\n", end="\n\n")


if __name__ == "__main__":
    main()
