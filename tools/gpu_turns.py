"""Apple's GPU can abort the process when two threads use it at once, so every model takes its turn there."""

import threading
from contextlib import AbstractContextManager, nullcontext

_MPS_TURN = threading.RLock()


def turn_on(device: str | None) -> AbstractContextManager[object]:
    return _MPS_TURN if device == "mps" else nullcontext()
