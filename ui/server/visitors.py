"""What the server holds for each visitor. All of it is in memory, and only the visitor's cookie reaches it."""

import math
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any
from weakref import ref

import gradio as gr

from tools.cases.authoring import CaseInEditing
from tools.errors import InputError
from ui.explain.open_film import OpenFilm
from ui.server.access import Caller
from ui.server.large_upload import LargeUpload
from ui.server.media import MediaItem, MediaStore
from ui.server.memory import release_memory
from ui.tutor.open_attempt import OpenAttempt

IDLE_S = 2 * 3600
LEFT_S = 60  # after the last page closes; long enough to tell a refresh from the end of a visit
MOST_VISITORS = 2000
MOST_HELD_BYTES = 400 * 10**6  # of films, their results and uploads, for all visitors together
MOST_FILES_AT_ONCE = 6
MOST_OPEN_FILMS = 3  # and attempts, for each visitor: one for each browser tab that they may have open


_closed: deque[ref[object]] = deque(maxlen=1000)  # the workspaces of closed films, until they are freed


class Visitor:
    def __init__(self, learner: str) -> None:
        self.learner = learner
        self.pages: set[str | None] = set()  # the sessions of those that are open
        self.left = False
        self.choosing = threading.Lock()  # a double click on a sample opens it once
        self.open_films: OrderedDict[str, OpenFilm] = OrderedDict()
        self.open_attempts: OrderedDict[str, OpenAttempt] = OrderedDict()
        self._turning = threading.Lock()
        self.open_cases: OrderedDict[str, CaseInEditing] = OrderedDict()
        self.media = MediaStore()  # for what belongs to no open film or attempt
        self.uploads: dict[str, bytes] = {}  # by id, until a handler takes them
        self._large_upload: LargeUpload | None = None
        self.seen_at = self.uploaded_at = time.monotonic()

    @property
    def latest_film(self) -> OpenFilm | None:
        return next(reversed(list(self.open_films.values())), None)

    def leave(self, page: str | None) -> None:
        self.pages.discard(page)
        self.left = True

    def keep_upload(self, identifier: str, content: bytes, more: bool = False) -> None:
        """`more` says that it was dropped together with the ones before."""
        held = dict(list(self.uploads.items())[1 - MOST_FILES_AT_ONCE :]) if more else {}
        self.uploads, self.uploaded_at = held | {identifier: content}, time.monotonic()

    def close_film(self, token: str) -> None:
        if open_film := self.open_films.pop(token, None):
            open_film.conversation.stop()
            _closed.append(ref(open_film.conversation.workspace))

    @property
    def file_bytes(self) -> int:
        return sum(map(len, self.uploads.values())) + sum(len(r.gaze_file) for r in list(self.open_attempts.values()))

    def drop_files(self) -> None:
        self.uploads = {}
        for room in list(self.open_attempts.values()):
            room.gaze_file = b""

    def add_film(self, open_film: OpenFilm) -> OpenFilm:
        self.open_films[open_film.token] = open_film
        while len(self.open_films) > MOST_OPEN_FILMS:
            self.close_film(next(iter(self.open_films)))
        return open_film

    def open_attempt(self, attempt_id: str) -> OpenAttempt:
        """The learner is now at this attempt, and has left any other."""
        with self._turning:
            opened = self.open_attempts.setdefault(attempt_id, OpenAttempt())
            for other in self.open_attempts.values():
                if not (other is opened or other.left.done()):
                    other.left.set_result(None)
            if opened.left.done():
                opened.left = Future()
            if len(self.open_attempts) > MOST_OPEN_FILMS:
                self.open_attempts.popitem(last=False)
            return opened

    def take_uploads(self, message: Mapping[str, Any]) -> list[bytes]:
        """The files that the upload button has just announced."""
        if "error" in message:
            raise InputError(str(message["error"]))
        uploads, self.uploads = self.uploads, {}
        announced = message.get("ids") or [message.get("id")]
        if not isinstance(announced, list) or any(str(identifier) not in uploads for identifier in announced):
            raise InputError("The upload was lost. Choose the file again.")
        return [uploads[identifier] for identifier in dict.fromkeys(announced)]

    def take_upload(self, message: Mapping[str, Any]) -> bytes:
        return self.take_uploads(message)[0]

    def begin_large_upload(self, home: Path) -> LargeUpload:
        self.end_large_upload()
        self._large_upload = LargeUpload(home)
        return self._large_upload

    def large_upload(self, identifier: object) -> LargeUpload:
        if self._large_upload and self._large_upload.id == identifier:
            return self._large_upload
        raise InputError("The upload was lost. Choose the file again.")

    def end_large_upload(self) -> None:
        if self._large_upload:
            self._large_upload.close()
            self._large_upload = None

    def media_item(self, identifier: str) -> MediaItem | None:
        stores = [open_film.media for open_film in list(self.open_films.values())] + [
            room.media for room in list(self.open_attempts.values())
        ]
        return next((media.items[identifier] for media in (*stores, self.media) if identifier in media.items), None)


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
        open_films = [
            (visitor, open_film)
            for visitor in reversed(visitors)
            for open_film in reversed(list(visitor.open_films.values()))
        ]
        # Every visitor's current film comes before anyone's earlier ones.
        open_films.sort(key=lambda pair: pair[1] is not pair[0].latest_film)
        for rank, (visitor, open_film) in enumerate(open_films):
            held += open_film.held_bytes
            crowded = held > MOST_HELD_BYTES and rank > 0 and not open_film.conversation.busy
            if crowded or (open_film.uploaded and now - open_film.opened_at > self._uploads_last_s):
                visitor.close_film(open_film.token)

    def sweep_and_free(self) -> None:
        self.sweep()
        while _closed and _closed[0]() is None:
            _closed.popleft()
        if _closed:
            release_memory()

    def _end(self, key: tuple[str, str]) -> None:
        if visitor := self._known.pop(key, None):
            visitor.end_large_upload()
            for token in list(visitor.open_films):
                visitor.close_film(token)
