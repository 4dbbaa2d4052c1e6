"""What is gross or unusual about a whole film. An alert outranks the findings."""

from dataclasses import dataclass
from typing import Any, Literal

from tools.film.geometry import PatientSide
from tools.findings.vocabulary import finding_of

AlertKind = Literal["black_hemithorax", "white_hemithorax", "air_fluid_level", "mirrored"]
Shift = Literal["towards", "away"]  # the mediastinum's, from the alert's side
# The findings that each alert is a sign of.
SUGGESTS: dict[AlertKind, tuple[str, ...]] = {
    "black_hemithorax": ("pneumothorax",),
    "white_hemithorax": ("effusion", "atelectasis"),
    "air_fluid_level": ("pneumothorax", "effusion"),
    "mirrored": (),
}


@dataclass(frozen=True)
class Alert:
    kind: AlertKind
    side: PatientSide | None = None  # None for a mirrored film, and for any alert on one
    shift: Shift | None = None  # None where no shift is plain, which doesn't exclude one
    margin: float = 0  # the evidence: log-odds over the threshold

    @property
    def gross(self) -> bool:
        """It is disease, and not a doubt about the picture."""
        return self.kind != "mirrored"

    def suggests(self, finding: str) -> bool:
        return finding in SUGGESTS[self.kind]

    def forbids_denying(self, finding: str) -> bool:
        """The classifier learnt from few such films, and a white side hides the heart's border too."""
        organ = finding_of(finding).organ
        return self.gross and (organ in ("lungs", "pleura") or (organ == "heart" and self.kind == "white_hemithorax"))

    def as_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "side": self.side, "shift": self.shift}
