"""Everything that the simulator draws."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.counterfactual.additions import everyday, free_gas, lobes, tubes, whole_side
from tools.counterfactual.additions.drawing import Canvas, Drawing
from tools.film.geometry import SIDES, PatientSide

_RIGHT: tuple[PatientSide, ...] = ("right",)


@dataclass(frozen=True)
class Addition:
    id: str
    name: str
    findings: tuple[str, ...]  # the vocabulary's ids for what it shows. A tube that is well placed has none
    draw: Callable[[Canvas], Drawing]
    sides: tuple[PatientSide, ...] = SIDES  # those that it can be drawn on; empty where it has no side
    device: str | None = None  # an id in DEVICE_KINDS

    @property
    def finding(self) -> str | None:
        return next(iter(self.findings), None)


def _tube(identifier: str, name: str, draw: Callable[[Canvas], Drawing], device: str, misplaced: bool) -> Addition:
    return Addition(identifier, name, ("misplaced_tube",) if misplaced else (), draw, (), device)


ADDITIONS = {
    addition.id: addition
    for addition in (
        Addition("nodule", "nodule", ("nodule",), everyday.lump),
        Addition("mass", "mass", ("mass",), everyday.lump),
        Addition("consolidation", "consolidation", ("consolidation",), everyday.consolidation),
        Addition("pneumonia", "pneumonia", ("pneumonia",), everyday.consolidation),
        Addition("effusion", "pleural effusion", ("effusion",), everyday.effusion),
        Addition("pneumothorax", "pneumothorax", ("pneumothorax",), everyday.pneumothorax),
        Addition("edema", "pulmonary oedema", ("edema",), everyday.oedema, ()),
        Addition("tension_pneumothorax", "tension pneumothorax", ("pneumothorax",), whole_side.tension_pneumothorax),
        Addition("hydropneumothorax", "hydropneumothorax", ("pneumothorax", "effusion"), whole_side.hydropneumothorax),
        Addition("massive_effusion", "massive effusion", ("effusion",), whole_side.massive_effusion),
        Addition("lung_collapse", "collapse of a whole lung", ("atelectasis",), whole_side.lung_collapse),
        Addition("upper_lobe_collapse", "upper lobe collapse", ("atelectasis",), lobes.upper_lobe),
        Addition("middle_lobe_collapse", "middle lobe collapse", ("atelectasis",), lobes.middle_lobe, _RIGHT),
        Addition("lower_lobe_collapse", "lower lobe collapse", ("atelectasis",), lobes.lower_lobe),
        Addition("free_air", "free gas under the diaphragm", ("free_air",), free_gas.free_gas, _RIGHT),
        _tube(
            "endotracheal_tube",
            "endotracheal tube",
            partial(tubes.endotracheal, place="trachea"),
            "endotracheal_tube",
            False,
        ),
        _tube(
            "endobronchial_tube",
            "endotracheal tube in the right main bronchus",
            partial(tubes.endotracheal, place="bronchus"),
            "endotracheal_tube",
            True,
        ),
        _tube(
            "nasogastric_tube", "nasogastric tube", partial(tubes.nasogastric, place="stomach"), "enteric_tube", False
        ),
        _tube(
            "nasogastric_in_bronchus",
            "nasogastric tube in the right lung",
            partial(tubes.nasogastric, place="bronchus"),
            "enteric_tube",
            True,
        ),
        _tube(
            "nasogastric_in_oesophagus",
            "nasogastric tube in the oesophagus",
            partial(tubes.nasogastric, place="oesophagus"),
            "enteric_tube",
            True,
        ),
    )
}
