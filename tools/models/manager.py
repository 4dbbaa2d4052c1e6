"""Which backend serves each role, and what happens when it fails."""

import logging
import pkgutil
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any, TypeVar

from tools.errors import CancelledError, InputError, ModelError
from tools.film.film import Film
from tools.models.cache import ModelCache
from tools.models.devices import Devices, TorchDevices
from tools.models.registry import BACKENDS, Backend
from tools.models.roles import ROLES, Role, Setup
from tools.settings import Settings

log = logging.getLogger(__name__)
Result = TypeVar("Result")

RETRY_AFTER_S = 120  # a failed backend rests, so that every request doesn't wait for it to fail again
FETCHED_MARK = "fetched"


@dataclass(frozen=True)
class RoleStatus:
    role: str
    backend: str
    device: str
    state: str
    memory_mb: int
    advice: str


class Models:
    def __init__(
        self, settings: Settings, backends: Sequence[Backend] = BACKENDS, devices: Devices | None = None
    ) -> None:
        self._settings = settings
        self._backends = backends
        known = [backend.id for backend in backends]
        for name in (*settings.models, *settings.model_sources, *settings.model_devices):
            if name not in known:
                raise InputError(f"The settings name a model '{name}' that Hilum lacks. It has: {', '.join(known)}.")
        for role in set(settings.role_urls) - set(ROLES):
            raise InputError(f"HILUM_ROLE_URLS names a role '{role}' that Hilum lacks. It has: {', '.join(ROLES)}.")
        self._cache = ModelCache(self._build, devices or TorchDevices(), settings.model_devices)
        # What an editor may borrow from: how to load each normal film, by its id.
        self.normal_films: Callable[[], Mapping[str, Callable[[], Film]]] = dict
        self._failures: dict[str, tuple[float, str]] = {}

    def available(self, role: Role) -> list[Backend]:
        """The backends that may serve, best first: the host's choices in the host's order, then the rest."""
        chosen = self._settings.models
        ready = [b for b in self._backends if role in b.roles and (b.id in chosen or self._ready(b))]
        return sorted(ready, key=lambda backend: chosen.index(backend.id) if backend.id in chosen else len(chosen))

    def serve(self, role: Role, work: Callable[[Any], Result], only: str | None = None) -> Result:
        """Run `work` on the best backend that succeeds, or on the one named."""
        candidates = [backend for backend in self.available(role) if only in (None, backend.id)]
        if role in self._settings.role_urls:  # if the worker fails, this machine doesn't try to load a large model
            candidates = [self._worker(role), *(backend for backend in candidates if backend.start != "chosen")]
        failed: list[Backend] = []
        for backend in candidates:
            failed_at, _ = self._failures.get(backend.id, (-RETRY_AFTER_S, ""))
            resting = backend.id in self._failures and time.monotonic() - failed_at < RETRY_AFTER_S
            try:
                if not resting or backend is candidates[-1]:
                    result: Any = self._run(backend, work, only)
                    self._failures.pop(backend.id, None)
                    if failed:
                        result = replace(
                            result, backend=f"{result.backend} ({', '.join(b.id for b in failed)} failed)"
                        )
                    return result
            except (CancelledError, InputError):
                raise
            except Exception as error:  # whatever a model raises, the next backend gets its turn
                log.warning("%s failed in the role %s", backend.id, role, exc_info=not isinstance(error, ModelError))
                self._failures[backend.id] = time.monotonic(), str(error) or type(error).__name__
            failed.append(backend)
        causes = " ".join(f"{b.id}: {self._failures.get(b.id, (0, 'it failed.'))[1]}" for b in failed)
        raise ModelError(f"No model could fill the role '{role}'. {causes or f'{only} is not available.'}")

    def serves_alone(self, role: Role, backend: str | None) -> bool:
        return role not in self._settings.role_urls and [b.id for b in self.available(role)] == [backend]

    def failing(self) -> list[str]:
        return list(self._failures)

    def fetch_in_background(self) -> threading.Thread | None:
        """Download the backends that come by default. Each serves only once it has loaded."""
        if self._settings.offline:
            return None
        thread = threading.Thread(target=self._fetch, name="model download", daemon=True)
        thread.start()
        return thread

    def status(self) -> list[RoleStatus]:
        return [
            RoleStatus(role, b.id, self._cache.device_of(b) or "-", self._state(b), b.memory_mb, self._advice(role))
            for role in ROLES
            for b in [self._worker(role)] * (role in self._settings.role_urls) + self.available(role)
        ]

    def close(self) -> None:
        self._cache.close()

    def _run(self, backend: Backend, work: Callable[[Any], Result], only: str | None) -> Result:
        if backend.start != "remote":
            return self._cache.run(backend, work)
        role = backend.roles[0]
        return self._cache.run(backend, lambda remote: work(SimpleNamespace(**{role: remote.method(only)})))

    def _worker(self, role: Role) -> Backend:
        url = self._settings.role_urls.get(role, "")
        return Backend(f"{role}-worker", "tools.models.workers.remote:RemoteRole", (role,), "remote", source=url)

    def _fetch(self) -> None:
        for backend in (b for b in self._backends if b.start == "fetched" and not self._ready(b)):
            try:
                self._cache.run(backend, lambda _: None)
                (self._setup(backend, "").folder / FETCHED_MARK).touch()
            except Exception as error:  # the bundled models go on serving
                log.warning("%s could not be downloaded, and will be tried at the next start: %s", backend.id, error)

    def _ready(self, backend: Backend) -> bool:
        if backend.start == "fetched":
            return (self._setup(backend, "").folder / FETCHED_MARK).exists()
        return backend.start == "bundled"

    def _setup(self, backend: Backend, device: str) -> Setup:
        source = self._settings.model_sources.get(backend.id, backend.source)
        return Setup(source, device, self._settings.home / "models" / backend.id, self._settings.offline)

    def _build(self, backend: Backend, device: str) -> Any:
        model_class = pkgutil.resolve_name(backend.target)
        if backend.start == "bundled":
            return model_class()
        if backend.start == "remote":
            token = self._settings.worker_token
            return model_class(backend.roles[0], backend.source, token.get_secret_value() if token else "")
        setup = self._setup(backend, device)
        setup.folder.mkdir(parents=True, exist_ok=True)
        return model_class(setup)

    def _state(self, backend: Backend) -> str:
        if backend.id in self._failures:
            return f"failed: {self._failures[backend.id][1]}"
        return "loaded" if self._cache.device_of(backend) else "loads on first use"

    def _advice(self, role: Role) -> str:
        unused = [b for b in self._backends if role in b.roles and b not in self.available(role)]
        fetched, chosen = ([b.id for b in unused if b.start == start] for start in ("fetched", "chosen"))
        advice = [f"Start once online to download {', '.join(fetched)}."] if fetched else []
        return " ".join(advice + ([f"Add {' or '.join(chosen)} to HILUM_MODELS."] if chosen else []))
