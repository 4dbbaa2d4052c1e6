"""Write assets/public_films.csv: the public addresses and labels of the films that `evaluate` and `adapt` download."""

import csv
from collections import defaultdict

from assets import asset_path
from scripts.training.data import arguments, nih_films
from scripts.training.sets import table
from tools.findings.bundled import FINDINGS


def main() -> None:
    data = arguments(__doc__).parse_args().data
    films = {film.name: film for film in nih_films(data, "train", "test")}
    answers = defaultdict(list)
    for row in table(data / "nih/more_labels/readers.csv"):
        answers[row["film"]].append(
            "|".join(sorted(set(row["findings"].lower().replace(" ", "_").split("|")) & set(FINDINGS)))
        )
    with asset_path("public_films.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(("film", "split", "findings", "readers", "address", "bytes", "sha256"))
        for row in table(data / "nih/more_films.csv"):
            film = films.get(row["film"])
            if row["pixels"] != "1024" or film is None or (film.split == "test" and film.radiologists is None):
                continue
            tested = film.split == "test"
            findings = (film.radiologists or frozenset() if tested else film.findings) & set(FINDINGS)
            readers = ";".join(answers[film.name]) if tested else ""
            address = "/".join(row[part] for part in ("repository", "commit", "path"))
            writer.writerow(
                (film.name, film.split, "|".join(sorted(findings)), readers, address, row["bytes"], row["sha256"])
            )


if __name__ == "__main__":
    main()
