"""Slow work that no reply waits for, and how it gives way to the people who are using the server."""

import os
import sys
import threading
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tools.errors import CancelledError

NICENESS = 10  # about a tenth of a busy core, and all of an idle one
# A low priority isn't enough, as all threads share one interpreter. At this pace, actions take a fifth of it.
BUSY_ACTIONS, BUSY_WITHIN_S = 50, 5

_actions = deque([time.monotonic()], BUSY_ACTIONS)  # when the latest were taken
_stopping = threading.Event()


def spare_time_thread(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, name, initializer=_lower_priority)


def note_action() -> None:
    _actions.append(time.monotonic())


def idle_s() -> float:
    """The time since anyone's last action."""
    return time.monotonic() - _actions[-1]


def wait_while_busy() -> None:
    """Call it before a piece of work. In the middle of one, it might hold a model that a visitor needs."""
    while len(_actions) == BUSY_ACTIONS and time.monotonic() - _actions[0] < BUSY_WITHIN_S and not _stopping.wait(1):
        pass
    if _stopping.is_set():
        raise CancelledError("Hilum is stopping.")


def drop_waiting_work() -> None:
    """For a process that is ending. Python would first do all the work that its threads have been given."""
    _stopping.set()


def _lower_priority() -> None:
    if sys.platform == "linux":  # elsewhere, a priority is the whole process's
        with suppress(OSError):
            os.nice(NICENESS)
