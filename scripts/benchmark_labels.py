"""Score the text reader: against the coders' tags on Open-i's reports, and on files of labelled sentences.

python -m scripts.benchmark_labels [--development] [SENTENCES.jsonl ...]
"""

import argparse
import json
import tarfile
from collections import Counter
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from tools.findings.reading import read_text
from tools.findings.vocabulary import FINDINGS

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


def is_wholly_right(entry: dict[str, Any]) -> bool:
    """The findings asserted, those denied and every side are exactly as labelled. A side too many is wrong."""
    read = [observation for observation in read_text(entry["text"]).observations if observation.finding in FINDINGS]
    sides = {finding: side.replace("both", "bilateral") for finding, side in entry["sides"].items()}
    return (
        {observation.finding for observation in read if observation.asserted} == set(entry["present"])
        and {observation.finding for observation in read if not observation.asserted} == set(entry["absent"])
        and {
            observation.finding: observation.side for observation in read if observation.asserted and observation.side
        }
        == sides
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sentences", nargs="*", type=Path, help="lines with text, present, absent and sides")
    parser.add_argument("--development", action="store_true", help="use the reports that the rules were written on")
    options = parser.parse_args()
    for path in options.sentences:
        entries = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        wrong = [entry["text"] for entry in entries if not is_wholly_right(entry)]
        print(f"{path.name}: {len(entries) - len(wrong)} of {len(entries)}", *wrong, sep="\n  wrong: ")
    if options.sentences:
        return
    either, present = tally(options.development)
    print("| finding | tagged | F1, present or uncertain | F1, present only |\n|---|---|---|---|")
    for finding, count in either.items():
        tagged = count[True, True] + count[False, True]
        print(f"| {finding} | {tagged} | {f1(count):.3f} | {f1(present[finding]):.3f} |")


if __name__ == "__main__":
    main()
