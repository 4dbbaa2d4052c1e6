import threading
from collections import deque
from concurrent.futures import Future
from types import SimpleNamespace
from unittest.mock import Mock, patch

import numpy as np
import pytest

from agents.tutor.close_ups import CloseUp
from tests.schools import write_case
from tools import spare_time
from tools.errors import CancelledError
from tools.findings.signs import Sign
from ui.case_films import CaseFilm
from ui.server import preparation
from ui.server.visitors import Visitor
from ui.tutor import debrief_pictures
from ui.tutor.debrief_pictures import debrief_close_ups, debrief_edit, edit_is_ready

PIXELS = np.full((64, 64), 0.5, np.float32)
SIGNS = (Sign("Edge", "It has an edge.", curves=(((0.1, 0.2), (0.3, 0.4)),)),)
WINNER = SimpleNamespace(
    search=SimpleNamespace(finding="mass"), edit=SimpleNamespace(film=SimpleNamespace(pixels=PIXELS)), notice="Edited"
)


@pytest.fixture
def makers():
    scripted = {
        "close_ups": Mock(return_value=[CloseUp(SIGNS, PIXELS, "Both sides.")]),
        "film_without_finding": Mock(return_value=WINNER),
    }
    with patch.multiple(debrief_pictures, **scripted):
        yield SimpleNamespace(**scripted)


def prepare_all(services):
    work = preparation.ClassPreparation(services)
    while work.step():
        pass


def test_a_class_finds_its_cases_ready_and_their_edits_once_the_server_has_been_idle(make_services, makers):
    services = make_services()
    case = write_case(services, "mass")
    with patch.object(preparation, "CLASS_FROM", 1), patch.object(preparation, "idle_s", return_value=0) as idle_s:
        prepare_all(services)
        assert not (services.home / "prepared").exists()
        services.accounts.add("ada", "correct horse", "learner")
        prepare_all(services)
        assert makers.close_ups.called and not edit_is_ready(services, case)
        idle_s.return_value = preparation.EDITS_AFTER_IDLE_S + 1
        prepare_all(services)

    with patch.object(services.cases, "read", side_effect=AssertionError):
        assert CaseFilm(services.cases, case, case.film_sha256).first_view().content.startswith(b"\xff\xd8")
    [close_up], (edited, words) = debrief_close_ups(services, case, Future()), debrief_edit(services, case, Future())
    assert (close_up.signs, close_up.caption) == (SIGNS, "Both sides.")
    assert close_up.picture.first_view().startswith(b"\xff\xd8") and b"Edited" in edited.render()
    assert "without the mass" in words
    assert makers.close_ups.call_count == makers.film_without_finding.call_count == 1


def test_a_learner_who_moves_on_stops_waiting_for_an_edit(make_services, makers):
    services, visitor, over = make_services(), Visitor("ada"), threading.Event()
    case, left = write_case(services, "mass"), visitor.open_attempt("first").left
    makers.film_without_finding.side_effect = lambda *_: visitor.open_attempt("second") and over.wait(60) and WINNER
    with pytest.raises(CancelledError):
        debrief_edit(services, case, left)
    over.set()
    assert debrief_edit(services, case, visitor.open_attempt("first").left)[0]
    assert makers.film_without_finding.call_count == 1


@pytest.mark.parametrize(("actions", "waits"), [(spare_time.BUSY_ACTIONS - 1, 0), (spare_time.BUSY_ACTIONS, 1)])
def test_spare_time_work_waits_while_actions_come_quickly(monkeypatch, actions, waits):
    clock = Mock(return_value=0)
    stopping = Mock(**{"is_set.return_value": False})
    stopping.wait.side_effect = lambda _: clock.configure_mock(return_value=spare_time.BUSY_WITHIN_S)
    monkeypatch.setattr(spare_time, "time", SimpleNamespace(monotonic=clock))
    monkeypatch.setattr(spare_time, "_actions", deque([0] * actions, spare_time.BUSY_ACTIONS))
    monkeypatch.setattr(spare_time, "_stopping", stopping)
    spare_time.wait_while_busy()
    assert stopping.wait.call_count == waits
