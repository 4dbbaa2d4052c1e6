"""What the server holds for each visitor. All of it is in memory, and only the visitor's cookie reaches it."""

import asyncio
import math
import secrets
import threading
import time
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import ref

import gradio as gr

from agents.aura.agent import Conversation
from tools.cases.authoring import Manuscript
from tools.counterfactual.search import Candidate
from tools.errors import InputError
from tools.gaze.fixations import Fixation
from tools.models.results import Statement
from ui.server.access import Caller
from ui.server.memory import release_memory

IDLE_S = 2 * 3600
LEFT_S = 60  # after the last page closes; long enough to tell a refresh from the end of a visit
SWEEP_EVERY_S = 5
MOST_VISITORS = 2000
MOST_HELD_BYTES = 400 * 10**6  # of films and uploads, for all visitors together
MOST_OPEN_FILMS = 3  # for each visitor: one for each browser tab that they may have open


@dataclass(frozen=True)
class Medium:
    render: Callable[[], bytes]
    content_type: str = "image/png"
    download_name: str | None = None
    cacheable: bool = False  # never for an upload, which would outlive its deletion in the browser's cache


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


@dataclass(eq=False)
class Desk:
    """One film in the Explain tab, with its conversation."""

    conversation: Conversation
    token: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    shelf: Shelf = field(default_factory=Shelf)
    uploaded: bool = False
    sample: str = ""  # its case's id
    first_look: str = ""
    shown: Candidate | None = None
    superseded: bool = False  # another film was opened in mid-answer, and this one must not paint over it
    opened_at: float = field(default_factory=time.monotonic)

    @property
    def held_bytes(self) -> int:
        space = self.conversation.workspace
        films = {study.film for study, _ in list(space.images.values())}
        made = [exchange.counterfactual for exchange in self.conversation.exchanges]
        films |= {candidate.edit.film for search in made if search for candidate in search.search.candidates}
        return sum(film.pixels.nbytes for film in films)


_closed: deque[ref[object]] = deque(maxlen=1000)  # the workspaces of closed desks, until they are freed


@dataclass
class ReadingRoom:
    """What goes with one attempt in the Tutor tab, beyond what the database keeps."""

    shelf: Shelf = field(default_factory=Shelf)
    gaze_file: bytes = b""
    gaze: list[Fixation] = field(default_factory=list)  # waiting for the next answer
    edited: Medium | None = None  # the film without its finding
    edit_words: str = ""
    reasoning: Statement | None = None


class Visitor:
    def __init__(self, learner: str) -> None:
        self.learner = learner
        self.pages: set[str | None] = set()  # the sessions of those that are open
        self.left = False
        # Gradio's dropdown reports one choice twice at once, and again when it loses focus.
        self.choosing = threading.Lock()
        self.desks: OrderedDict[str, Desk] = OrderedDict()
        self.rooms: OrderedDict[str, ReadingRoom] = OrderedDict()
        self.manuscript: Manuscript | None = None
        self.shelf = Shelf()  # for the other tabs
        self.upload: tuple[str, bytes] | None = None
        self.seen_at = self.uploaded_at = time.monotonic()

    @property
    def latest_desk(self) -> Desk | None:
        return next(reversed(list(self.desks.values())), None)

    def leave(self, page: str | None) -> None:
        self.pages.discard(page)
        self.left = True

    def keep_upload(self, identifier: str, content: bytes) -> None:
        self.upload, self.uploaded_at = (identifier, content), time.monotonic()

    def close_desk(self, token: str) -> None:
        if desk := self.desks.pop(token, None):
            desk.conversation.stop()
            _closed.append(ref(desk.conversation.workspace))

    @property
    def file_bytes(self) -> int:
        return len(self.upload[1] if self.upload else b"") + sum(len(r.gaze_file) for r in list(self.rooms.values()))

    def drop_files(self) -> None:
        self.upload = None
        for room in list(self.rooms.values()):
            room.gaze_file = b""

    def add_desk(self, desk: Desk) -> Desk:
        self.desks[desk.token] = desk
        while len(self.desks) > MOST_OPEN_FILMS:
            self.close_desk(next(iter(self.desks)))
        return desk

    def desk(self, token: object) -> Desk:
        if not isinstance(token, str) or token not in self.desks:
            raise InputError("That film has been deleted from the server. Open it again.")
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
    def __init__(self, uploads_last_s: float | None = None) -> None:
        self._uploads_last_s = uploads_last_s or math.inf
        self._known: OrderedDict[tuple[str, str], Visitor] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, caller: Caller) -> Visitor:
        with self._lock:
            key = caller.token, caller.learner
            visitor = self._known.setdefault(key, Visitor(caller.learner))
            self._known.move_to_end(key)
            visitor.seen_at = time.monotonic()
            return visitor

    def of(self, request: gr.Request) -> Visitor:
        return self.get(Caller.of(request.request))

    def forget(self, caller: Caller) -> None:
        with self._lock:
            self._end((caller.token, caller.learner))

    def sweep(self, now: float | None = None) -> None:
        """End the visits that are over, delete the uploads that have expired, and keep within the memory allowed."""
        now = now or time.monotonic()
        with self._lock:
            for key, visitor in list(self._known.items()):
                patience_s = LEFT_S if visitor.left and not visitor.pages else IDLE_S
                if now - visitor.seen_at > patience_s or len(self._known) > MOST_VISITORS:
                    self._end(key)
            visitors = list(self._known.values())
        held = 0
        for visitor in reversed(visitors):
            held += visitor.file_bytes
            crowded = held > MOST_HELD_BYTES and visitor is not visitors[-1]
            if crowded or now - visitor.uploaded_at > self._uploads_last_s:
                visitor.drop_files()
        desks = [(visitor, desk) for visitor in reversed(visitors) for desk in reversed(list(visitor.desks.values()))]
        # Every visitor's current film comes before anyone's earlier ones.
        desks.sort(key=lambda pair: pair[1] is not pair[0].latest_desk)
        for rank, (visitor, desk) in enumerate(desks):
            held += desk.held_bytes
            crowded = held > MOST_HELD_BYTES and rank > 0 and not desk.conversation.busy
            if crowded or (desk.uploaded and now - desk.opened_at > self._uploads_last_s):
                visitor.close_desk(desk.token)

    @asynccontextmanager
    async def swept(self, _app: object) -> AsyncIterator[None]:
        """The server's lifespan."""

        async def sweep_for_ever() -> None:
            while True:
                await asyncio.sleep(SWEEP_EVERY_S)
                await asyncio.to_thread(self._sweep_and_free)

        task = asyncio.create_task(sweep_for_ever())
        yield
        task.cancel()

    def _sweep_and_free(self) -> None:
        self.sweep()
        while _closed and _closed[0]() is None:
            _closed.popleft()
        if _closed:
            release_memory()

    def _end(self, key: tuple[str, str]) -> None:
        if visitor := self._known.pop(key, None):
            for token in list(visitor.desks):
                visitor.close_desk(token)
