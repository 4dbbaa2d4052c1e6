"""Threads for slow model work that no reply waits for. They give way to a class's turns when the cores are busy."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

NICENESS = 10  # about a tenth of a busy core, and all of an idle one


def spare_time_thread(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, name, initializer=_give_way)


def _give_way() -> None:
    if sys.platform == "linux":  # elsewhere, a priority is the whole process's
        with suppress(OSError):
            os.nice(NICENESS)
