"""Write assets/bank.jsonl for the films in bank_films.txt, from the data folder's addresses.csv and NIH's labels.

A model chose the boxed films from sheets of thumbnails, leaving out children, unreadable films, boxes that missed or
misled, and films whose plainest disease had no box. The normal films are those that both the report and the
majority of five radiologists called normal.
"""

import csv
import json
from pathlib import Path

from assets import asset_path
from scripts.build_starter_list import entries_for
from scripts.training.data import arguments


def main() -> None:
    options = arguments(__doc__).parse_args()
    chosen = set(Path(__file__).with_name("bank_films.txt").read_text().splitlines())
    with (options.data / "nih/addresses.csv").open() as addresses:
        sources = [row for row in csv.DictReader(addresses) if Path(row["file"]).stem in chosen]
    asset_path("bank.jsonl").write_text("".join(f"{json.dumps(entry)}\n" for entry in entries_for(sources)))


if __name__ == "__main__":
    main()
