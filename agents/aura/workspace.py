"""All that one conversation about one film has made and shown."""

import threading
from dataclasses import dataclass, field
from typing import Any

from tools.counterfactual.difference import Difference
from tools.counterfactual.search import Candidate, Search
from tools.errors import CancelledError, InputError
from tools.film.geometry import Box, Mask, Pixels, Point
from tools.findings.mentions import Mention
from tools.vision.study import Study

FILM = "film"  # the handle of the original
MOST_IMAGES = 12  # edits kept at full resolution; the oldest go first


@dataclass(frozen=True, eq=False)
class Overlay:
    label: str
    boxes: tuple[Box, ...] = ()
    masks: tuple[Mask, ...] = ()
    lines: tuple[tuple[Point, Point], ...] = ()
    uncertain: bool = False
    of_edit: bool = False


@dataclass(frozen=True, eq=False)
class ToolResult:
    """What a tool gives. The agent is shown `summary` and `facts`, which are plain text and numbers."""

    summary: str
    facts: dict[str, Any] = field(default_factory=dict)
    backend: str = ""
    claims: tuple[Mention, ...] = ()  # what it says of the original film
    overlays: tuple[Overlay, ...] = ()
    picture: Pixels | None = None  # an edited image, or a difference map
    boxed_sentences: tuple[tuple[str, tuple[Box, ...]], ...] = ()


@dataclass(frozen=True, eq=False)
class Counterfactual:
    search: Search
    winner: Candidate | None
    difference: Difference | None


class Workspace:
    def __init__(self, study: Study | None) -> None:
        self.study = study
        self.images: dict[str, tuple[Study, str]] = {FILM: (study, "the original")} if study else {}
        self.overlays: dict[str, Overlay] = {}
        self.user_boxes: tuple[Box, ...] = ()
        self.focus: str | None = None  # what "it" means in a follow-up
        self.search: Search | None = None
        self.counterfactual: Counterfactual | None = None
        self.stop = threading.Event()
        self._made = 0
        self._attended = False
        if study:
            study.checkpoint = self.checkpoint

    def image(self, handle: str = FILM) -> Study:
        if self.study is None:
            raise InputError("No film is open. Upload one or pick a sample.")
        if not self.study.readable:
            raise InputError(self.study.check().message)
        if handle not in self.images:
            raise InputError(f"There is no image '{handle}'. There are: {', '.join(self.images)}.")
        return self.images[handle][0]

    def begin(self, user_boxes: tuple[Box, ...]) -> None:
        """Start on a new question."""
        self.user_boxes, self.search, self._attended = user_boxes, None, False
        self.overlays = {label: overlay for label, overlay in self.overlays.items() if not overlay.of_edit}

    def attend_to(self, finding: str | None = None) -> None:
        """The first finding that an answer deals with is its subject."""
        if finding and not self._attended:
            self.focus, self._attended = finding, True

    def keep(self, study: Study, description: str) -> str:
        self._made += 1
        handle = f"image_{self._made}"
        self.images[handle] = study, description
        if len(self.images) > MOST_IMAGES + 1:
            del self.images[list(self.images)[1]]
        return handle

    def checkpoint(self) -> None:
        if self.stop.is_set():
            raise CancelledError("Stopped.")
