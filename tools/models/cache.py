"""One cache of loaded models for all tabs and visitors."""

import itertools
import logging
import threading
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tools.gpu_turns import turn_on
from tools.models.devices import CPU, MPS, Devices, is_out_of_memory
from tools.models.registry import Backend

log = logging.getLogger(__name__)
Result = TypeVar("Result")


@dataclass
class _Slot:
    backend: Backend
    model: Any = None
    device: str | None = None  # set while loading, too, so that its memory counts as promised
    cpu_only: bool = False  # an accelerator has failed it
    users: int = 0
    last_used: int = 0
    loading: threading.Lock = field(default_factory=threading.Lock)
    running: threading.Lock = field(default_factory=threading.Lock)


class ModelCache:
    """Loads each model once, on the accelerator with most room, and drops the least recently used for room."""

    def __init__(
        self,
        build: Callable[[Backend, str], Any],
        devices: Devices,
        pinned: Mapping[str, str],
        portable: Callable[[Backend], bool] = lambda _: False,
    ) -> None:
        """Starts empty. `portable` says which of the light backends can use a GPU."""
        self._build = build
        self._devices = devices
        self._pinned = pinned
        self._portable = portable
        self._slots: dict[str, _Slot] = {}
        self._books = threading.RLock()
        self._clock = itertools.count(1)

    def run(self, backend: Backend, work: Callable[[Any], Result]) -> Result:
        with self._books:
            slot = self._slots.setdefault(backend.id, _Slot(backend))
            slot.users += 1
        try:
            while True:
                device = None
                try:
                    with slot.loading:
                        if slot.model is None:
                            device = self._place(slot)
                            with turn_on(device):
                                self._load(slot, device)
                        model, device = slot.model, slot.device
                    # Large models keep state during a call; the bundled ones don't, and call one another.
                    with turn_on(device), nullcontext() if backend.light else slot.running:
                        return work(model)
                except Exception as error:
                    if device and is_out_of_memory(error) and self._evict_one(device):
                        continue
                    # torch gives every fault of a device as a RuntimeError, in words that vary.
                    if not (backend.light and device not in (None, CPU) and isinstance(error, RuntimeError)):
                        raise
                    log.warning("%s failed on %s, and moves to the CPU: %s", backend.id, device, error)
                    self._move_to_cpu(slot)
        finally:
            with self._books:
                slot.users -= 1
                slot.last_used = next(self._clock)

    def device_of(self, backend: Backend) -> str | None:
        """Names the device that a backend is loaded on, or gives None."""
        slot = self._slots.get(backend.id)
        return slot.device if slot and slot.model is not None else None

    def close(self) -> None:
        with self._books:
            for slot in self._slots.values():
                self._drop(slot)

    def _move_to_cpu(self, slot: _Slot) -> None:
        with slot.loading, self._books:
            slot.cpu_only = True
            if slot.device != CPU:  # another thread may have moved it already
                self._drop(slot)

    def _load(self, slot: _Slot, device: str) -> None:
        try:
            slot.model = self._build(slot.backend, device)
        except BaseException:
            slot.device = None
            raise

    def _place(self, slot: _Slot) -> str:
        backend = slot.backend
        movable = not slot.cpu_only and (not backend.light or self._portable(backend))
        with self._books:
            slot.device = self._choose(backend) if movable else CPU
            return slot.device

    def _choose(self, backend: Backend) -> str:
        room = self._room_mb()
        pinned = self._pinned.get(backend.id)
        if backend.light:  # on Apple's GPU they would have to wait behind the large models
            room.pop(MPS, None)
        choices = [pinned] if pinned else sorted(room, key=room.__getitem__, reverse=True)
        for device in (choice for choice in choices if choice in room):
            if room[device] + sum(slot.backend.memory_mb for slot in self._idle(device)) >= backend.memory_mb:
                while self._room_mb()[device] < backend.memory_mb and self._evict_one(device):
                    pass
                return device
        return pinned or CPU

    def _room_mb(self) -> dict[str, int]:
        room = self._devices.free_mb()
        for slot in self._slots.values():
            if slot.model is None and slot.device in room:
                room[slot.device] -= slot.backend.memory_mb
        return room

    def _idle(self, device: str) -> list[_Slot]:
        loaded = (slot for slot in self._slots.values() if slot.device == device and slot.model is not None)
        return [slot for slot in loaded if not slot.users and not slot.backend.light]

    def _evict_one(self, device: str) -> bool:
        with self._books:
            idle = self._idle(device)
            if idle:
                self._drop(min(idle, key=lambda slot: slot.last_used))
                self._devices.release(device)
            return bool(idle)

    @staticmethod
    def _drop(slot: _Slot) -> None:
        if close := getattr(slot.model, "close", None):
            close()
        slot.model = slot.device = None
