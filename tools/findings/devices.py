"""Tubes, lines and implants. Hilum says that one is there, and never that it is well placed or safe to use."""

from dataclasses import dataclass

from tools.film.geometry import Box, PatientSide
from tools.findings.bundled import Call


@dataclass(frozen=True)
class DeviceKind:
    id: str
    name: str
    terms: str  # a pattern for what it is called
    has_tip: bool = True  # its position matters, and someone has to check it
    sided: bool = False


DEVICE_KINDS = {
    kind.id: kind
    for kind in (
        DeviceKind("endotracheal_tube", "endotracheal tube", r"ett|et tube|endotracheal|intubat\w+|breathing tube"),
        DeviceKind(
            "enteric_tube", "enteric tube", r"ngt?|ogt?|[no]\w+gastric|ryle'?s|dobhoff|(?:enteric|feeding) tubes?"
        ),
        DeviceKind(
            "central_line",
            "central line",
            r"(?:central|ij|jugular|subclavian|hickman|dialysis) (?:venous )?(?:line|catheter)s?"
            r"|picc(?: lines?)?|cvc|vascath",
        ),
        DeviceKind("chest_drain", "chest drain", r"drains?|chest tubes?|thoracostomy|pigtail|icd tube", sided=True),
        DeviceKind("port", "implanted port", r"ports?|porta?-?a?-?cath|mediport", sided=True),
        DeviceKind("pacemaker", "pacemaker or defibrillator", r"pacemakers?|pacer|ppm|a?icd|defib\w*", sided=True),
        DeviceKind("sternotomy", "sternotomy", r"sternotomy|sternal wires?|cabg", has_tip=False),
    )
}


@dataclass(frozen=True)
class Device:
    kind: str  # an id in DEVICE_KINDS
    call: Call
    score: float
    box: Box | None = None  # where the evidence lay, which is seldom all of the device
    miss_rate: float | None = None
    side: PatientSide | None = None

    @property
    def name(self) -> str:
        return DEVICE_KINDS[self.kind].name
