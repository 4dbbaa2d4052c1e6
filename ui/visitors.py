"""What the server holds for each visitor. All of it is in memory, and only the visitor's cookie reaches it."""

import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

import gradio as gr

from agents.aura.agent import Conversation
from tools.cases.authoring import Manuscript
from tools.counterfactual.search import Candidate
from tools.errors import InputError
from tools.gaze.fixations import Fixation
from tools.models.results import Statement

IDLE_S = 2 * 3600
MOST_VISITORS = 500
MOST_OPEN_FILMS = 3  # for each visitor: one for each browser tab that they may have open


@dataclass(frozen=True)
class Medium:
    render: Callable[[], bytes]
    content_type: str = "image/png"
    download_name: str | None = None


class Shelf:
    """Images and downloads under random ids. They are rendered when fetched, and go when their shelf does."""

    def __init__(self) -> None:
        self.media: dict[str, Medium] = {}
        self._ids: dict[Hashable, str] = {}

    def url(self, key: Hashable, medium: Medium) -> str:
        identifier = self._ids.setdefault(key, secrets.token_urlsafe(16))
        self.media[identifier] = medium
        return f"media/{identifier}"

    def discard(self, key: Hashable) -> None:
        self.media.pop(self._ids.pop(key, ""), None)


@dataclass
class Desk:
    """One film in the Explain tab, with its conversation."""

    conversation: Conversation
    token: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    shelf: Shelf = field(default_factory=Shelf)
    uploaded: bool = False
    shown: Candidate | None = None
    superseded: bool = False  # another film was opened in mid-answer, and this one must not paint over it


@dataclass
class ReadingRoom:
    """What goes with one attempt in the Tutor tab, beyond what the database keeps."""

    shelf: Shelf = field(default_factory=Shelf)
    gaze_file: bytes = b""
    gaze: list[Fixation] = field(default_factory=list)  # waiting for the next answer
    edit: Candidate | None = None
    edit_words: str = ""
    reasoning: Statement | None = None


class Visitor:
    def __init__(self, identifier: str) -> None:
        self.id = identifier
        self.learner = f"visitor:{identifier}"
        self.desks: OrderedDict[str, Desk] = OrderedDict()
        self.rooms: OrderedDict[str, ReadingRoom] = OrderedDict()
        self.manuscript: Manuscript | None = None
        self.shelf = Shelf()  # the Cases tab's
        self.upload: tuple[str, bytes] | None = None
        self.seen_at = time.monotonic()

    def add_desk(self, desk: Desk) -> Desk:
        self.desks[desk.token] = desk
        while len(self.desks) > MOST_OPEN_FILMS:
            self.desks.popitem(last=False)[1].conversation.stop()
        return desk

    def desk(self, token: object) -> Desk:
        if not isinstance(token, str) or token not in self.desks:
            raise InputError("That film is no longer open on the server. Open it again.")
        return self.desks[token]

    def reading_room(self, attempt_id: str) -> ReadingRoom:
        room = self.rooms.setdefault(attempt_id, ReadingRoom())
        if len(self.rooms) > MOST_OPEN_FILMS:
            self.rooms.popitem(last=False)
        return room

    def take_upload(self, message: dict[str, str]) -> bytes:
        """The file that the upload button has just announced."""
        if "error" in message:
            raise InputError(str(message["error"]))
        upload, self.upload = self.upload, None
        if upload is None or upload[0] != message.get("id"):
            raise InputError("The upload was lost. Choose the file again.")
        return upload[1]

    def medium(self, identifier: str) -> Medium | None:
        shelves = [desk.shelf for desk in list(self.desks.values())] + [
            room.shelf for room in list(self.rooms.values())
        ]
        return next((shelf.media[identifier] for shelf in (*shelves, self.shelf) if identifier in shelf.media), None)


class Visitors:
    def __init__(self) -> None:
        self._known: OrderedDict[str, Visitor] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, identifier: str) -> Visitor:
        with self._lock:
            visitor = self._known.pop(identifier, None) or Visitor(identifier)
            visitor.seen_at = time.monotonic()
            self._known[identifier] = visitor
            while (
                len(self._known) > MOST_VISITORS or visitor.seen_at - next(iter(self._known.values())).seen_at > IDLE_S
            ):
                self._known.popitem(last=False)
            return visitor

    def of(self, request: gr.Request) -> Visitor:
        return self.get(request.request.scope["hilum.visitor"] if request.request else "")
