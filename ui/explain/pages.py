"""Which film each of a visitor's pages shows. Every way into Explain comes through here."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from weakref import WeakKeyDictionary

import gradio as gr

from agents.aura.agent import Conversation
from tools.errors import CancelledError, HilumError, InputError
from tools.services import Services
from tools.vision.hanging import Hanging
from tools.vision.study import Study
from ui.explain.open_film import OpenFilm, Transcript
from ui.server.access import Caller
from ui.server.visitors import Visitor, Visitors

ANNOUNCED_WITHIN_S = 2  # an upload's bytes arrive this long at most before the event that opens them
LONGEST_LOAD_S = 120


@dataclass
class _Orders:
    """What a visitor has pressed, for the actions that were queued or running at the time."""

    removed_at: datetime = datetime.min
    stopped_at: dict[str | None, datetime] = field(default_factory=dict)  # by page
    loading: list[str | None] = field(default_factory=list)  # the pages that are opening a film
    changed: threading.Condition = field(default_factory=threading.Condition)


_orders: WeakKeyDictionary[Visitor, _Orders] = WeakKeyDictionary()


class ExplainPage:
    """One browser tab, or one client of the routes."""

    def __init__(self, services: Services, visitors: Visitors, request: gr.Request) -> None:
        self.visitor: Visitor = visitors.of(request)
        self._services = services
        self._session = request.session_hash
        self._asked_at = Caller.of(request.request).arrived_at
        self._orders = _orders.setdefault(self.visitor, _Orders())

    def admit(self) -> "ExplainPage":
        """Explain would give an exam's answers away."""
        self._services.course.exams.check_not_sitting(self.visitor.learner)
        return self

    @property
    def removed_since(self) -> bool:
        """Whether Remove has been pressed, on any of the visitor's pages, since this action was asked for."""
        return self._orders.removed_at > self._asked_at

    @property
    def stopped_since(self) -> bool:
        return self._orders.stopped_at.get(self._session, datetime.min) > self._asked_at

    def load(self, work: Callable[[], OpenFilm]) -> OpenFilm:
        """Does the slow work of opening a film, and gives the film to show then. Questions wait for it."""
        with self._orders.changed:
            self._orders.loading.append(self._session)
        try:
            return work()
        except HilumError:
            if not self.removed_since:
                raise
            return self.showing or self.open_empty()
        finally:
            with self._orders.changed:
                self._orders.loading.remove(self._session)
                self._orders.changed.notify_all()

    def wait_for_film(self) -> None:
        """Waits while a film is on its way to this page, since a question that is sent meanwhile is about that one."""
        orders, visitor = self._orders, self.visitor
        with orders.changed:
            unannounced_s = visitor.uploaded_at + ANNOUNCED_WITHIN_S - time.monotonic()
            orders.changed.wait_for(lambda: not visitor.uploads, max(unannounced_s, 0))
            orders.changed.wait_for(lambda: self._session not in orders.loading, LONGEST_LOAD_S)

    def stop(self) -> None:
        self._orders.stopped_at[self._session] = self._asked_at
        if open_film := self.showing:
            open_film.conversation.stop()

    @property
    def showing(self) -> OpenFilm | None:
        return next((film for film in list(self.visitor.open_films.values()) if self._session in film.pages), None)

    @property
    def film(self) -> OpenFilm:
        if (showing := self.showing) is None:
            raise InputError("That film has been deleted from the server. Open it again.")
        return showing

    def resume(self) -> OpenFilm:
        """After a reload, or in a new tab: the film that the visitor opened last."""
        latest = self.showing or self.visitor.latest_film
        if latest is None:
            return self.open_empty()
        latest.pages.add(self._session)
        return latest

    def open(
        self, hanging: Hanging, uploaded: bool = False, sample: str = "", transcripts: tuple[Transcript, ...] = ()
    ) -> OpenFilm:
        conversation = Conversation(hanging.study, self._services.language)
        with self._orders.changed:
            if self.removed_since:
                raise CancelledError("The film was removed while it was opening.")
            return self._show(
                OpenFilm(conversation, hanging, uploaded=uploaded, sample=sample, transcripts=transcripts)
            )

    def reopen(self, hanging: Hanging, heading: str) -> OpenFilm:
        """Opens the same study with another frontal film. What has been said stays, under this heading."""
        earlier = self.film
        uploaded = earlier.uploaded or len(hanging.radiographs) > 1
        opened = self.open(hanging, uploaded, transcripts=earlier.carried_over(heading))
        if hanging.study.pairing.same_patient is not False:
            opened.conversation.workspace.history = earlier.conversation.workspace.history
        return opened

    def open_empty(self) -> OpenFilm:
        return self._show(OpenFilm(Conversation(None, self._services.language)))

    def close(self) -> None:
        """This page's film is deleted, unless another page shows it."""
        if earlier := self.showing:
            earlier.pages.discard(self._session)
            if not earlier.pages & self.visitor.pages:
                self.visitor.close_film(earlier.token)

    def _show(self, opened: OpenFilm) -> OpenFilm:
        self.close()
        opened.pages.add(self._session)
        return self.visitor.add_film(opened)

    def open_sample(self, case_id: str) -> OpenFilm:
        cases = self._services.cases
        study = Study(cases.film(cases.sample(case_id)), self._services.models)
        return self.open(Hanging.around(study), sample=case_id)

    def remove(self) -> OpenFilm:
        """Deletes this film and every upload of the visitor's, and keeps any that is on its way from opening."""
        with self._orders.changed:
            self._orders.removed_at = self._asked_at
            self.visitor.uploads = {}
            for open_film in list(self.visitor.open_films.values()):
                if open_film.uploaded or self._session in open_film.pages:
                    self.visitor.close_film(open_film.token)
            return self.open_empty()
