"""Score the search of the teaching notes, on questions labelled with the titles of the notes that answer them."""

import json
from pathlib import Path

import typer

from tools.teaching.note_search import search_notes


def main(questions: Path, verbose: bool = False) -> None:
    entries = [json.loads(line) for line in questions.read_text("utf-8").splitlines()]
    first = shown = invented = 0
    for entry in entries:
        found = [note.title for note in search_notes(entry["q"])]
        first += bool(found) and found[0] in entry["notes"]
        shown += any(title in entry["notes"] for title in found)
        invented += bool(found) and not entry["notes"]
        if verbose and (found[0] not in entry["notes"] if found else entry["notes"]):
            print(entry["q"], entry["notes"], found)
    answerable = sum(bool(entry["notes"]) for entry in entries)
    print(f"Of {answerable} that a note answers: {first} get it first, and {shown} among those shown")
    print(f"Of {len(entries) - answerable} that none answers: {invented} get one")


if __name__ == "__main__":
    typer.run(main)
