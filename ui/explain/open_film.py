"""What the server holds for a film that is open in Explain."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from agents.aura.agent import Conversation
from agents.aura.exchange import Exchange
from agents.aura.workspace import Overlay
from tools.counterfactual.candidate import Candidate
from tools.film.geometry import Box
from tools.vision.hanging import Hanging
from tools.vision.reading import FilmReading
from tools.vision.study import Study
from ui.server.media import MediaStore


@dataclass(frozen=True)
class Transcript:
    """The questions and answers about a film that has since been cropped, turned or replaced in its study."""

    heading: str
    exchanges: tuple[tuple[str, str], ...]


@dataclass(eq=False)
class OpenFilm:
    """One film in the Explain tab, with its conversation."""

    conversation: Conversation
    hanging: Hanging | None = None
    token: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    media: MediaStore = field(default_factory=MediaStore)
    uploaded: bool = False
    sample: str = ""  # its case's id
    toured: bool = False  # its first two questions were the tour's, whose edit is shown with its steps and candidates
    pages: set[str | None] = field(default_factory=set)  # the sessions of the pages that show it
    first_look: FilmReading | None = None
    first_look_failed: bool = False
    wipe_to: tuple[str, int] | None = None  # the side of the wipe where the latest thing to see is, and a count
    transcripts: tuple[Transcript, ...] = ()
    user_boxes: tuple[Box, ...] = ()
    suggested_crop: Box | None = None  # while the user is choosing the part of a picture to read
    whole_log: bool = False  # the user asked to see the earlier questions
    opened_at: float = field(default_factory=time.monotonic)
    clock_time: float = field(default_factory=time.time)  # of its opening: a page may outlive the server

    @property
    def study(self) -> Study | None:
        return self.conversation.workspace.study

    @property
    def shown(self) -> Candidate | None:
        """The edit in the viewer."""
        return self.conversation.workspace.shown

    @property
    def awaits_first_look(self) -> bool:
        return self.study is not None and self.study.readable and self.first_look is None

    @property
    def overlays(self) -> list[Overlay]:
        overlays = list(self.conversation.workspace.overlays.values())
        if self.shown and self.shown.edit.box:
            label = f"Simulated {self.shown.search.name}"
            overlays.append(Overlay(label, (self.shown.edit.box,), of_edit=True, signs=self.shown.edit.signs))
        return overlays

    def ask(self, question: str, box: Box | None) -> Iterator[Exchange]:
        for exchange in self.conversation.ask(question, box):
            self.whole_log = False
            drawn = [overlay for _, result in exchange.results for overlay in result.overlays]
            if any(overlay.signs for overlay in drawn):  # a "why" is about the film as it is
                self._wipe("original")
            elif exchange.counterfactual and exchange.counterfactual.winner:
                self._wipe("edited")
            elif drawn and exchange.answer is not None:
                self._wipe("edited" if drawn[-1].of_edit else "original")
            yield exchange

    def show_edit(self, candidate: Candidate | None) -> None:
        self.conversation.workspace.shown = candidate
        self._wipe("edited")

    def _wipe(self, side: str) -> None:
        self.wipe_to = side, (self.wipe_to[1] + 1 if self.wipe_to else 0)

    def carried_over(self, heading: str) -> tuple[Transcript, ...]:
        """All that has been said so far, for the film that takes this one's place."""
        said = tuple((each.question, each.answer) for each in self.conversation.exchanges if each.answer)
        return (*self.transcripts, Transcript(heading, said)) if said else self.transcripts

    @property
    def held_bytes(self) -> int:
        space = self.conversation.workspace
        studies = [study for study, _ in list(space.images.values())]
        films = {study.film for study in studies}
        made = [exchange.counterfactual for exchange in self.conversation.exchanges]
        films |= {candidate.edit.film for search in made if search for candidate in search.search.candidates}
        films |= {film.given for film in films}
        others = self.hanging.held_bytes if self.hanging else 0
        return sum(film.pixels.nbytes for film in films) + sum(study.result_bytes for study in studies) + others
