"""Work that the server does before anyone asks for it."""

import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from agents.tutor.warm_up import warm_up
from tools.cases.case import Case
from tools.errors import HilumError
from tools.models.registry import BUNDLED_CLASSIFIER
from tools.services import Services
from tools.spare_time import idle_s, spare_time_thread, wait_while_busy
from tools.teaching.marking.facts import facts_of
from tools.teaching.note_search import search_notes
from tools.text.questions.reader import read_request
from tools.vision.study import Study
from ui.case_films import CaseFilm
from ui.server.memory import return_freed_memory
from ui.tutor import debrief_pictures
from ui.widgets import compile_templates

CLASS_FROM = 20  # accounts. Fewer people can't open new cases faster than the server prepares them
MOST_CASES = 1000  # each takes up to 2 MB of disk
LOOK_EVERY_S = 10
EDITS_AFTER_IDLE_S = 300  # an edit takes seconds of every core

_thread = spare_time_thread("preparation")


def prepare_in_background(services: Services) -> None:
    def work() -> None:
        _warm_up(services)
        preparation = ClassPreparation(services)
        while True:
            with suppress(HilumError):  # such as a database that is out of reach for now
                if preparation.step():
                    continue
            time.sleep(LOOK_EVERY_S)

    threading.Thread(target=work, name="warm-up", daemon=True).start()


def _warm_up(services: Services) -> None:
    """So that the first question doesn't wait for the models to load. A failure shows on the Status page."""
    compile_templates()
    with suppress(HilumError):
        study = Study(services.cases.film(services.cases.samples()[0]), services.models)
        study.check()
        study.classify(BUNDLED_CLASSIFIER)
        study.judge()
        read_request("Is there an effusion?")
        search_notes("What is a meniscus?")
        warm_up()
    with suppress(HilumError):
        list(services.redaction.to_review())  # searches, once, the films that an earlier release stored
    return_freed_memory()


class ClassPreparation:
    """Makes ready what a class's cases need: first to be opened, then their close-ups, and last their edits."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._tried: set[tuple[str, int, str]] = set()  # a case, its revision, and a stage

    def step(self) -> bool:
        """Does the most pressing piece of work, and says whether there was any."""
        wait_while_busy()
        if self._services.accounts.count() < CLASS_FROM:
            return False
        cases = self._cases()
        keyed = [case for case in cases if case.key]
        real = [case for case in keyed if case.origin != "simulated" and idle_s() > EDITS_AFTER_IDLE_S]
        for stage, due in (("opening", cases), ("close-ups", keyed), ("edit", real)):
            if case := next((case for case in due if (case.id, case.revision, stage) not in self._tried), None):
                self._tried.add((case.id, case.revision, stage))
                self._prepare(case, stage)
                return True
        return False

    def _cases(self) -> list[Case]:
        assigned = {case_id for each in self._services.course.assignments.all() for case_id in each.case_ids}
        cases = [case for case in self._services.cases.teaching_cases() if case.published or case.id in assigned]
        return sorted(cases, key=lambda case: case.id not in assigned)[:MOST_CASES]

    def _prepare(self, case: Case, stage: str) -> None:
        services = self._services
        if stage == "opening":
            work: Future[Any] = _thread.submit(self._open, case)
        else:
            work = debrief_pictures.begin(services, case, "edit" if stage == "edit" else "close-ups")
        work.exception()  # a learner who opens the case is told of any fault
        return_freed_memory()

    def _open(self, case: Case) -> None:
        facts_of(case, self._services.cases, self._services.models)
        for film_sha256 in case.film_hashes:
            CaseFilm(self._services.cases, case, film_sha256).first_view()
