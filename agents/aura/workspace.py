"""All that one conversation about one film has made and shown."""

import threading
from dataclasses import dataclass

from tools.counterfactual.candidate import Candidate
from tools.counterfactual.difference import DifferenceMap
from tools.counterfactual.search import Search
from tools.errors import CancelledError, InputError
from tools.film.geometry import Box, Mask, Point
from tools.findings.signs import Sign
from tools.text.questions.history import History
from tools.vision.study import Study

FILM = "film"  # the handle of the original
PRIOR, EDIT = "prior", "edit"  # the earlier film, and the edit in the viewer
MOST_IMAGES = 12  # edits kept at full resolution; the oldest go first


@dataclass(frozen=True, eq=False)
class Overlay:
    label: str
    boxes: tuple[Box, ...] = ()
    masks: tuple[Mask, ...] = ()
    lines: tuple[tuple[Point, Point], ...] = ()
    uncertain: bool = False
    of_edit: bool = False
    signs: tuple[Sign, ...] = ()


@dataclass(frozen=True, eq=False)
class Counterfactual:
    search: Search
    winner: Candidate | None
    difference: DifferenceMap | None


class Workspace:
    def __init__(self, study: Study | None) -> None:
        self.study = study
        self.images: dict[str, tuple[Study, str]] = {FILM: (study, "the original")} if study else {}
        self.overlays: dict[str, Overlay] = {}
        self.box: Box | None = None  # the user's selected box, while the question points at it
        self.user_boxes: tuple[Box, ...] = ()  # the same, while it is a request for an edit that points at it
        self.focus: str | None = None  # what "it" means in a follow-up
        self.search: Search | None = None
        self.counterfactual: Counterfactual | None = None
        self.shown: Candidate | None = None  # the edit in the viewer, until it is closed or replaced
        self.history = History()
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
        if handle == PRIOR:
            if self.study.prior is None:
                raise InputError("No prior is open, so I can't say. Add the earlier film as a prior, and ask again.")
            if not self.study.prior.readable:
                raise InputError(f"I can't read the prior. {self.study.prior.check().message}")
            return self.study.prior
        if handle == EDIT:
            if self.shown is None:
                raise InputError("No edit is open. Ask me to remove or add a finding first.")
            return self.shown.study
        if handle not in self.images:
            raise InputError(f"There is no image '{handle}'. There are: {', '.join(self.images)}.")
        return self.images[handle][0]

    def user_box(self) -> Box:
        if self.box is None:
            raise InputError("Draw a box on the film first, with the Box tool, and ask about your box.")
        return self.box

    def begin(self, box: Box | None = None, edit_in_box: bool = False) -> None:
        """Start on a new question."""
        self.box, self.search, self._attended = box, None, False
        self.user_boxes = (box,) if box and edit_in_box else ()

    def attend_to(self, finding: str) -> None:
        """The first finding that an answer deals with is its subject."""
        if not self._attended:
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
