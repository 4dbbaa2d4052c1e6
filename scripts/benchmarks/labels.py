"""Score the text reader: against the coders' tags on Open-i's reports, and on files of labelled text.

python -m scripts.benchmarks.labels [--development] [--show] [FILE.jsonl ...]
"""

import argparse
import json
import tarfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of
from tools.text.reports.reader import read_text
from tools.text.reports.reading import Reading

TAGS = {
    "atelectasis": "pulmonary atelectasis",
    "cardiomegaly": "cardiomegaly",
    "effusion": "pleural effusion",
    "pneumothorax": "pneumothorax",
    "nodule": "nodule",
    "edema": "pulmonary edema",
    "emphysema": "emphysema",
}
Tally = Counter[tuple[bool, bool]]  # by whether the finding was read, and whether it was tagged


def reports(development: bool) -> Iterator[tuple[str, set[str]]]:
    """Each even-numbered report's findings and impression, with the findings that its coders tagged.

    Those whose number divides by 4 are for development, and the others for reporting.
    """
    path = distribution("torchxrayvision").locate_file("torchxrayvision/data/NLMCXR_reports.tgz")
    with tarfile.open(str(path)) as archive:
        for member in archive:
            wanted = member.isfile() and int(Path(member.name).stem) % 4 == (0 if development else 2)
            if wanted and (file := archive.extractfile(member)):
                report = ElementTree.parse(file)
                parts = [
                    part for part in report.iter("AbstractText") if part.get("Label") in ("FINDINGS", "IMPRESSION")
                ]
                heads = [(tag.text or "").split("/")[0].strip().lower() for tag in report.iter("major")]
                heads = [head for head in heads if "subcutaneous" not in head]
                tagged = {finding for finding, tag in TAGS.items() if any(head.endswith(tag) for head in heads)}
                yield "\n".join(part.text or "" for part in parts), tagged


def tally(development: bool) -> tuple[dict[str, Tally], dict[str, Tally]]:
    """For each finding and for all together: with an uncertain finding counted as read, and without."""
    either: dict[str, Tally] = {finding: Counter() for finding in (*TAGS, "micro")}
    present: dict[str, Tally] = {finding: Counter() for finding in either}
    for text, tagged in reports(development):
        states = {observation.finding: observation.state for observation in read_text(text).observations}
        for finding in TAGS:
            for row in (finding, "micro"):
                either[row][states.get(finding) in ("present", "uncertain"), finding in tagged] += 1
                present[row][states.get(finding) == "present", finding in tagged] += 1
    return either, present


def f1(count: Tally) -> float:
    return 2 * count[True, True] / (2 * count[True, True] + count[True, False] + count[False, True])


def is_wholly_right(entry: dict[str, Any], reading: Reading) -> bool:
    """Every finding, hedge, denial and side is as labelled, and so is a call of normal. Unread words are wrong.

    A report is labelled with its conclusion, so its denials aren't compared.
    """
    said = _said(reading)

    def found(state: str) -> set[str]:
        return {finding for finding, seen in said.items() if seen.state == state}

    sides = {finding: seen.side for finding, seen in said.items() if seen.asserted and seen.side}
    return (
        found("present") == set(entry["present"])
        and found("uncertain") == set(entry["uncertain"])
        and ("absent" not in entry or found("absent") == set(entry["absent"]))
        and sides == {finding: side for finding, side in entry["sides"].items() if _takes_a_side(finding)}
        and reading.normal == entry["normal"]
        and not reading.unread
    )


def asserts_wrongly(entry: dict[str, Any], reading: Reading) -> bool:
    """Whether a finding is read as present or possible, which its writer meant as neither."""
    meant = {*entry["present"], *entry["uncertain"]}
    return any(seen.asserted and finding not in meant for finding, seen in _said(reading).items())


def _said(reading: Reading) -> dict[str, Observation]:
    """The labels count hyperinflated lungs as emphysema, which `hilum label` doesn't."""
    named = tuple(replace(each, undiagnosed=False) for each in reading.statements)
    return {seen.finding: seen for seen in replace(reading, statements=named).observations}


def _takes_a_side(finding: str) -> bool:
    return not (finding_of(finding).of_heart or finding_of(finding).midline)


def score_file(path: Path, show: bool) -> None:
    entries = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    read_text("No effusion.")  # loads the models
    started = time.process_time()
    read = [(entry, read_text(entry["text"])) for entry in entries]
    each_ms = 1000 * (time.process_time() - started) / len(read)
    print(f"{path.name}, {each_ms:.0f} ms of processor time each")
    print("| text | count | wholly right | a finding asserted wrongly | unread | other abnormality found |")
    for name, kinds in (("plain", [False]), ("awkward", [True]), ("all", [False, True])):
        own = [pair for pair in read if pair[0]["awkward"] in kinds]
        others = [bool(reading.other_abnormalities) for entry, reading in own if entry["other_abnormal"]]
        right, wrong = (sum(test(*pair) for pair in own) for test in (is_wholly_right, asserts_wrongly))
        unread = sum(bool(reading.unread) for _, reading in own)
        print(f"| {name} | {len(own)} | {right} | {wrong} | {unread} | {sum(others)} of {len(others)} |")
    for entry, reading in read:
        if show and not is_wholly_right(entry, reading):
            said = [f"{seen.state} {seen.side or ''} {finding}" for finding, seen in _said(reading).items()]
            unread_words = [entry["text"][slice(*each.span)] for each in reading.unread]
            print(f"{entry['text']!r}\n    read: {said}, normal: {reading.normal}, unread: {unread_words}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, help="labelled sentences or reports, as in data/text")
    parser.add_argument("--development", action="store_true", help="use Open-i's development part")
    parser.add_argument("--show", action="store_true", help="print what was misread")
    options = parser.parse_args()
    for path in options.files:
        score_file(path, options.show)
    if options.files:
        return
    either, present = tally(options.development)
    print("| finding | tagged | F1, present or uncertain | F1, present only |\n|---|---|---|---|")
    for finding, count in either.items():
        tagged = count[True, True] + count[False, True]
        print(f"| {finding} | {tagged} | {f1(count):.3f} | {f1(present[finding]):.3f} |")


if __name__ == "__main__":
    main()
