"""Compare Hilum's marks with the range that an examiner would give.

python -m scripts.benchmarks.examiner scripts/benchmarks/data/marks/held_out.jsonl [--show]
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from scripts.driving.playing import keyed
from tools.cases.key import KeyBox
from tools.course.marks import graded
from tools.film.geometry import SIDES, Box
from tools.teaching.marking.facts import CaseFacts, LesionFacts
from tools.teaching.marking.lesions import lesions_of
from tools.teaching.marking.marks import Mark, mark_answer, mark_report

_COLUMNS = {"right": 0.1, "left": 0.7, None: 0.4}


def marked(entry: dict[str, Any]) -> Mark:
    """An answer has the key's own boxes, so only its words are judged."""
    key = tuple(
        KeyBox(known["finding"], Box(_COLUMNS[side], 0.1 + row / 4, _COLUMNS[side] + 0.2, 0.3 + row / 4))
        for row, known in enumerate(entry["key"])
        for side in (SIDES if known["side"] == "bilateral" else (known["side"],))
    )
    case = replace(keyed(), key=key, fully_keyed=entry["complete"])
    if entry["form"] == "answer":
        return mark_answer(case, [each.box for each in key], entry["text"])
    by_name = {known["finding"]: known for known in entry["key"]}
    places = [by_name[lesion.names[0]] for lesion in lesions_of(case)]
    facts = CaseFacts(tuple(LesionFacts(at["side"], (at["zone"],) if at["zone"] else ()) for at in places))
    return mark_report(case, entry["text"], facts)


def points_outside(entry: dict[str, Any], score: float) -> int:
    lowest, highest = entry["range"]
    return max(lowest - round(100 * score), round(100 * score) - highest, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--show", action="store_true", help="print each answer that is outside its range")
    options = parser.parse_args()
    entries = [json.loads(line) for line in options.file.read_text("utf-8").splitlines()]
    judged = [(entry, marked(entry)) for entry in entries]
    print(
        "| key | answers | within the range | within 10 points of it | within it, as a grade |\n|---|---|---|---|---|"
    )
    for name, kinds in (("partial", [False]), ("complete", [True]), ("all", [False, True])):
        own = [pair for pair in judged if pair[0]["complete"] in kinds]
        gaps = [points_outside(entry, mark.score) for entry, mark in own]
        grades = [points_outside(entry, graded(mark)) for entry, mark in own]
        print(f"| {name} | {len(gaps)} | {gaps.count(0)} | {sum(gap <= 10 for gap in gaps)} | {grades.count(0)} |")
    for entry, mark in judged:
        if options.show and points_outside(entry, mark.score):
            faults = [f"{each.kind} {each.reason} {each.finding}" for each in (*mark.errors, *mark.remarks)]
            print(f"{json.dumps(entry)}\n    {mark.score:.0%}: {faults}")


if __name__ == "__main__":
    main()
