"""What a model saw on public films, by looking at them: devices, pneumothoraces and gross disease.

`seen` and `unsure` list names, with the patient's side after a colon. `read_for` is "all", or "gross" for films that
were only screened for gross disease. `second_reading.csv` is a blind reading of a sample of `films.csv`.
`large_pneumothorax` was looked for only on NIH's films that are labelled with a pneumothorax.
"""

import functools
from dataclasses import dataclass
from pathlib import Path

from scripts.training.sets import table

DEVICES = ("endotracheal_tube", "enteric_tube", "central_line", "chest_drain", "port", "pacemaker", "sternotomy")
SIGNS = ("black_hemithorax", "white_hemithorax", "air_fluid_level")


@dataclass(frozen=True)
class ModelLabel:
    seen: frozenset[str]
    unsure: frozenset[str]
    gross_only: bool

    def has(self, name: str, side: str | None = None) -> bool | None:
        """None where the reader was unsure, or didn't look for it."""
        wanted = {f"{name}:{side}"} if side else {name, f"{name}:right", f"{name}:left"}
        if wanted & self.seen:
            return True
        unread = self.gross_only and name in (*DEVICES, "pneumothorax")
        return None if unread or wanted & self.unsure else False

    @property
    def gross(self) -> bool | None:
        answers = [self.has(sign) for sign in SIGNS]
        return True if any(answers) else None if None in answers else False


@functools.cache
def model_labels(name: str = "films") -> dict[str, ModelLabel]:
    """By each film's key, such as "nih/00000001_000"."""
    return {
        row["film"]: ModelLabel(_names(row["seen"]), _names(row["unsure"]), row["read_for"] == "gross")
        for row in table(Path(__file__).with_name(f"{name}.csv"))
    }


def _names(cell: str) -> frozenset[str]:
    return frozenset(cell.split("|")) - {""}
