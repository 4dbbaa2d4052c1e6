"""What every editor takes and gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tools.errors import InputError
from tools.film.film import Film
from tools.film.filters import blur, depth_px, smoothstep
from tools.film.geometry import Box, Mask, PatientSide, Pixels, resize
from tools.film.notices import EDITED_NOTICE, SIMULATED_NOTICE
from tools.findings.bundled import FINDINGS, Finding
from tools.findings.signs import Sign
from tools.findings.vocabulary import name_of

Action = Literal["remove", "add"]
NOTICES: dict[Action, str] = {"remove": EDITED_NOTICE, "add": SIMULATED_NOTICE}
NORMAL_PROMPT = "No acute cardiopulmonary process"
FAINTEST_CHANGE = 0.002  # half a grey level


def _no_finding(finding: Finding) -> bool:
    return False


@dataclass(frozen=True)
class Abilities:
    """What an editor can do. Its class holds one as `abilities`; one that doesn't is taken to be `PROMPTED`."""

    removes: Callable[[Finding], bool] = _no_finding
    adds: Callable[[Finding], bool] = _no_finding
    prompted: bool = False  # it draws what a prompt describes
    anywhere: bool = True  # it works wherever it is pointed, so it can make its own sham
    widens: bool = True  # a wider region may help even after its gain has stalled

    def findings(self, action: Action) -> list[str]:
        """Lists the findings that it can remove, or add."""
        able = self.removes if action == "remove" else self.adds
        return [finding.id for finding in FINDINGS.values() if able(finding)]


PROMPTED = Abilities(removes=lambda _: True, adds=lambda _: True, prompted=True)


@dataclass(frozen=True, eq=False)
class EditRequest:
    action: Action
    finding: str | None  # None leaves it to the prompt
    boxes: tuple[Box, ...] = ()  # empty for an ungrounded edit
    margin: float = 0.0  # around the boxes, as a fraction of the film
    strength: float = 1.0  # 0 changes nothing
    seed: int = 0
    prompt: str = ""  # describes the film that is wanted
    mask: Mask | None = None  # exactly where to edit, in place of the boxes
    kind: str = ""  # one of the simulator's additions, where the finding alone doesn't say which
    side: PatientSide | None = None  # of an addition that has no box

    def __post_init__(self) -> None:
        for name, value, most in (("strength", self.strength, 1), ("margin", self.margin, 0.5)):
            if not 0 <= value <= most:
                raise InputError(f"An edit's {name} runs from 0 to {most}; got {value}.")

    @property
    def target_prompt(self) -> str:
        return self.prompt or (
            f"{name_of(self.finding).capitalize()}." if self.action == "add" and self.finding else NORMAL_PROMPT
        )

    def region(self, shape: tuple[int, ...]) -> Mask:
        """The mask if there is one, else the boxes with their margin, else the whole film."""
        if self.mask is not None:
            return resize(self.mask, shape) > 0.5
        if not self.boxes:
            return np.ones(shape, bool)
        boxed = np.any([box.mask(shape) for box in self.boxes], axis=0)
        return depth_px(boxed) >= -self.margin * max(shape)


@dataclass(frozen=True, eq=False)
class Edit:
    film: Film
    mask: Mask  # at the film's full size; every pixel outside it is the original's
    backend: str
    box: Box | None = None  # of a finding that was added
    extent: Mask | None = None  # exactly that finding, without what it pushes or pulls
    signs: tuple[Sign, ...] = ()  # the same finding's

    @classmethod
    def blended(cls, original: Film, edited: Pixels, weight: Mask, backend: str, box: Box | None = None) -> "Edit":
        """The one way that editors finish, so that none can touch a pixel outside its mask."""
        weight = resize(weight, original.shape)
        mask = weight > FAINTEST_CHANGE
        mixed = np.clip(original.pixels + weight * (edited - original.pixels), 0, 1)
        return cls(original.with_pixels(np.where(mask, mixed, original.pixels)), mask, backend, box)

    @classmethod
    def of_change(cls, original: Film, change: Pixels, backend: str, box: Box | None = None) -> "Edit":
        """The film plus a change of its own size. The mask is wherever that change can be seen."""
        size = blur(resize(np.abs(change), original.working.shape), 2)
        return cls.blended(original, original.pixels + change, smoothstep(size / FAINTEST_CHANGE - 0.75), backend, box)


def feathered(region: Mask, width_px: float) -> Mask:
    """Weighs a region: 1 deep inside it, falling smoothly to 0 at its edge."""
    return smoothstep(blur(depth_px(region), width_px / 4) / width_px) * region


def with_change(original: Film, change: Pixels) -> Pixels:
    """A change worked out at a lower resolution, on top of all the film's own fine detail."""
    return original.pixels + resize(change, original.shape)
