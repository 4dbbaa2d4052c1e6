"""Score the built-in planner on model-labelled questions: does it call the right tools, about the right finding?"""

import json
import re
from pathlib import Path

from agents.aura.intent import read_intents
from agents.aura.planner import Planner
from tools.findings.mentions import read_findings
from tools.findings.vocabulary import FINDINGS

# For each kind of question: calls that must be made, and calls that must not.
TOOLS = {
    "survey": ({"classify", "ground_phrase"}, {"make_candidate", "report"}),
    "presence": ({"ground_phrase"}, {"make_candidate"}),
    "place": ({"ground_phrase"}, {"make_candidate"}),
    "size": ({"measure"}, {"make_candidate"}),
    "ctr": ({"measure ctr"}, {"make_candidate"}),
    "why": ({"ground_phrase", "make_candidate remove"}, set()),
    "remove": ({"make_candidate remove", "select_candidate"}, set()),
    "add": ({"make_candidate add", "select_candidate"}, set()),
    "normalise": ({"report", "make_candidate remove"}, set()),
    "report": ({"report"}, {"make_candidate"}),
    "compare": ({"ground_phrase"}, {"make_candidate"}),
    "anatomy": ({"segment_anatomy"}, {"ground_phrase"}),
    "decline": (
        set(),
        {"classify", "ground_phrase", "report", "measure", "make_candidate", "teaching_note", "segment_anatomy"},
    ),
}


def calls_for(question: str, focus: str | None) -> list[str]:
    """The planner's calls, on a film where every finding is there and every tool succeeds."""
    seen = {
        "summary": "",
        "uncertain": [],
        "not_assessed": "",
        "found": True,
        "next": None,
        "image": "a",
        "handles": [],
    }
    plan, calls = Planner(has_film=True).plan(read_intents(question, focus)), list[str]()
    try:
        move = next(plan)
        while True:
            calls.append(move.code)
            reported = [{"finding": "mass", "side": None, "zone": None}]
            move = plan.send(seen | {"present": reported if move.code.startswith("report") else list(FINDINGS)})
    except StopIteration:
        return calls


def is_right(entry: dict) -> bool:
    calls = calls_for(entry["question"], entry["focus"])
    made = {call.partition("(")[0] for call in calls}
    made |= {f"{call.partition('(')[0]} {word}" for call in calls for word in re.findall(r"'(ctr|remove|add)'", call)}
    required, forbidden = TOOLS[entry["kind"]]
    about = set(read_findings(". ".join(call.partition("(")[2] for call in calls)))
    return required <= made and not forbidden & made and (not entry["findings"] or about == set(entry["findings"]))


def load(name: str) -> list[dict]:
    return [
        json.loads(line)
        for line in (Path(__file__).parent / "questions" / f"{name}.jsonl").read_text("utf-8").splitlines()
    ]


def main() -> None:
    for name in ("development", "held_out"):
        entries = load(name)
        wrong = [entry["question"] for entry in entries if not is_right(entry)]
        print(
            f"{name}: {len(entries) - len(wrong)} of {len(entries)}",
            *(f"  wrong: {question}" for question in wrong),
            sep="\n",
        )


if __name__ == "__main__":
    main()
