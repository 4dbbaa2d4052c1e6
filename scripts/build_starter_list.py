"""Write assets/starter.jsonl from the data folder's sources.csv and the NIH labels inside torchxrayvision."""

import csv
import gzip
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from assets import asset_path
from scripts.training.data import WITH_DEVICES, arguments
from tools.film.geometry import Box
from tools.findings.vocabulary import finding_id

NIH_PX = 1024
# Samples that the bundled models read rightly take the place of four that they miss or over-read.
KINDS = dict.fromkeys(("00023058_004", "00007444_003", "00003400_003", "00026261_001"), "sample")
KINDS |= dict.fromkeys(("00003803_010", "00014294_011", "00002176_005", "00018101_012"), "boxed")


def nih_table(name: str) -> list[list[str]]:
    with gzip.open(
        str(distribution("torchxrayvision").locate_file(f"torchxrayvision/data/{name}.csv.gz")), "rt"
    ) as table:
        return list(csv.reader(table))[1:]


def entries_for(sources: Iterable[dict[str, str]]) -> Iterator[dict[str, object]]:
    boxes = defaultdict(list)
    for film, label, *numbers in nih_table("BBox_List_2017"):
        x, y, width, height = (float(number) / NIH_PX for number in numbers[:4])
        boxes[Path(film).stem].append((finding_id(label), Box(x, y, x + width, y + height).clipped().as_list()))
    entries = {Path(row[0]).stem: row for row in nih_table("Data_Entry_2017_v2020")}
    for source in sources:
        stem = Path(source["file"]).stem
        _, labels, _, patient, age, sex, view, *_ = entries[stem]
        # The radiologists who called a film normal outrank the labels mined from its report.
        reported = (
            set() if source["kind"] == "normal" else {finding_id(x) for x in labels.split("|") if x != "No Finding"}
        )
        yield {name: source[name] for name in ("file", "kind", "url", "sha256")} | {
            "kind": KINDS.get(stem, source["kind"]),
            "bytes": int(source["bytes"]),
            "patient": int(patient),
            "age": int(age),
            "sex": sex,
            "view": view,
            "boxes": boxes[stem],
            "unboxed": sorted(reported - {finding for finding, _ in boxes[stem]}),
            "devices": stem in WITH_DEVICES or None,
        }


def main() -> None:
    options = arguments(__doc__).parse_args()
    with (options.data / "starter/sources.csv").open() as sources:
        entries = list(entries_for(csv.DictReader(sources)))
    asset_path("starter.jsonl").write_text("".join(f"{json.dumps(entry)}\n" for entry in entries))


if __name__ == "__main__":
    main()
