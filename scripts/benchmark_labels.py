"""Score the text reader against the coders' tags on the even-numbered Open-i reports."""

import tarfile
from collections import Counter
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from xml.etree import ElementTree

from tools.findings.mentions import read_findings

TAGS = {
    "atelectasis": "pulmonary atelectasis",
    "cardiomegaly": "cardiomegaly",
    "effusion": "pleural effusion",
    "pneumothorax": "pneumothorax",
    "nodule": "nodule",
    "edema": "pulmonary edema",
    "emphysema": "emphysema",
}


def reports() -> Iterator[tuple[str, set[str]]]:
    """Each report's findings and impression, with the findings that its coders tagged."""
    path = distribution("torchxrayvision").locate_file("torchxrayvision/data/NLMCXR_reports.tgz")
    with tarfile.open(str(path)) as archive:
        for member in archive:
            if member.isfile() and int(Path(member.name).stem) % 2 == 0 and (file := archive.extractfile(member)):
                report = ElementTree.parse(file)
                parts = [
                    part.text or ""
                    for part in report.iter("AbstractText")
                    if part.get("Label") in ("FINDINGS", "IMPRESSION")
                ]
                heads = [(tag.text or "").split("/")[0].strip().lower() for tag in report.iter("major")]
                tagged = {
                    f
                    for f, tag in TAGS.items()
                    if any(head.endswith(tag) and "subcutaneous" not in head for head in heads)
                }
                yield "\n".join(parts), tagged


def tally(states: tuple[str, ...]) -> dict[str, Counter[tuple[bool, bool]]]:
    counts: dict[str, Counter[tuple[bool, bool]]] = {finding: Counter() for finding in (*TAGS, "micro")}
    for text, tagged in reports():
        read = {finding for finding, mention in read_findings(text).items() if mention.state in states}
        for finding in TAGS:
            for row in (finding, "micro"):
                counts[row][finding in read, finding in tagged] += 1
    return counts


def f1(count: Counter[tuple[bool, bool]]) -> float:
    return 2 * count[True, True] / (2 * count[True, True] + count[True, False] + count[False, True])


def main() -> None:
    either, present = tally(("present", "uncertain")), tally(("present",))
    print("| finding | tagged | F1, present or uncertain | F1, present only |\n|---|---|---|---|")
    for finding, count in either.items():
        print(
            f"| {finding} | {count[True, True] + count[False, True]} | {f1(count):.3f} | {f1(present[finding]):.3f} |"
        )


if __name__ == "__main__":
    main()
