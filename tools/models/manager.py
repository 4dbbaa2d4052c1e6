"""Which backend serves each role, and what happens when it fails."""

import inspect
import logging
import pkgutil
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Generic, TypeVar

from tools.errors import CancelledError, InputError, ModelError, UnreachableError
from tools.film.film import Film
from tools.models.adoption import Adoptions
from tools.models.cache import ModelCache
from tools.models.devices import CPU, Devices, TorchDevices, check_fits_in_memory
from tools.models.failures import Failures
from tools.models.registry import ADAPTED_PREFIX, BACKENDS, Backend, adapted_backend
from tools.models.roles import ROLES, Role, Setup
from tools.settings import Settings

log = logging.getLogger(__name__)
Result = TypeVar("Result")

FETCHED_MARK = "fetched"


@dataclass(frozen=True)
class RoleStatus:
    role: str
    backend: str
    device: str
    state: str
    memory_mb: int
    advice: str


@dataclass(frozen=True)
class Served(Generic[Result]):
    result: Result
    backend_id: str  # name it as `only` to have another film scored by the same backend
    stood_in: bool  # a better backend failed, so asking again later may give a better result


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
        self._cache = ModelCache(self._build, devices or TorchDevices(), settings.model_devices, _takes_a_device)
        self._failures = Failures()
        self.adoptions = Adoptions(settings.home)

    def available(self, role: Role) -> list[Backend]:
        """Lists the backends that may serve: the host's choices, what was adopted, ours, then the downloaded ones.

        The bundled models come before the downloaded ones because their accuracy and cut-offs have been measured.
        """
        chosen, backends = self._settings.models, list(self._backends)
        if role == "classify" and (adoption := self.adoptions.current):
            chosen += (adoption.backend,)
            if adoption.backend.startswith(ADAPTED_PREFIX):
                backends.append(adapted_backend(self.adoptions.folder / f"{adoption.backend}.safetensors"))
        ready = [b for b in backends if role in b.roles and (b.id in chosen or self._ready(b))]
        return sorted(
            ready, key=lambda b: (chosen.index(b.id) if b.id in chosen else len(chosen), b.start == "fetched")
        )

    def classifiers(self) -> list[Backend]:
        """Lists those that can be measured: all that may serve, and the last that `hilum adapt` fitted."""
        fitted = sorted(
            self.adoptions.folder.glob(f"{ADAPTED_PREFIX}*.safetensors"), key=lambda f: f.stat().st_mtime_ns
        )
        return list(dict.fromkeys([*self.available("classify"), *map(adapted_backend, fitted[-1:])]))

    def weights_stamp(self, backend: Backend) -> str:
        """Changes whenever a backend's weights may have."""
        setup = self._setup(backend, "")
        places = [] if backend.start == "adapted" else [setup.folder, *map(Path, filter(None, [setup.source]))]
        files = sorted(file for place in places for file in (place, *place.glob("*")) if file.is_file())
        return repr([setup.source, *((file.name, file.stat().st_size) for file in files if file.suffix != ".lock")])

    def fillers(self, role: Role) -> list[str]:
        """Names the workers and backends that would be asked to serve a role."""
        return [backend.id for backend in self._candidates(role, None)]

    def serve(self, role: Role, work: Callable[[Any], Result], only: str | None = None) -> Result:
        return self.served(role, work, only).result

    def served(
        self, role: Role, work: Callable[[Any], Result], only: str | None = None, film: Film | None = None
    ) -> Served[Result]:
        """Run `work` on the best backend that succeeds, or on the one named. `film` is the one that it works on."""
        candidates = self._candidates(role, only)
        failed: list[str] = []
        for backend in candidates:
            if self._failures.resting(backend.id) and backend is not candidates[-1]:
                failed.append(backend.id)
                continue
            try:
                result: Any = self._run(backend, work, only)
            except (CancelledError, InputError):
                raise
            except Exception as error:  # whatever a model raises, the next backend gets its turn
                log.warning("%s failed in the role %s", backend.id, role, exc_info=not isinstance(error, ModelError))
                broken = isinstance(error, UnreachableError) or not self._cache.device_of(backend)
                self._failures.record(backend.id, error, film, broken)
                failed.append(backend.id)
                continue
            self._failures.clear(backend.id)
            if failed:
                result = replace(result, backend=f"{result.backend} ({', '.join(failed)} failed)")
            return Served(result, backend.id, stood_in=bool(failed))
        causes = " ".join(f"{name}: {self._failures.cause(name) or 'it failed.'}" for name in failed)
        raise ModelError(f"No model could fill the role '{role}'. {causes or f'{only} is not available.'}")

    def serves_alone(self, role: Role, backend: str | None) -> bool:
        return role not in self._settings.role_urls and [b.id for b in self.available(role)] == [backend]

    def failing(self) -> list[str]:
        return self._failures.backends()

    def fetch_in_background(self) -> threading.Thread | None:
        """Download the backends that come by default. Each serves only once it has loaded."""
        if self._settings.offline:
            return None
        thread = threading.Thread(target=self._fetch, name="model download", daemon=True)
        thread.start()
        return thread

    def status(self) -> list[RoleStatus]:
        rows = []
        for role in ROLES:
            advice = self._advice(role)
            rows += [
                RoleStatus(role, b.id, self._cache.device_of(b) or "-", self._state(b, role), b.memory_mb, advice)
                for b in (*self._workers(role), *self.available(role))
            ] or [RoleStatus(role, "none", "-", "optional", 0, advice)]
        return rows

    def close(self) -> None:
        self._cache.close()

    def _candidates(self, role: Role, only: str | None) -> list[Backend]:
        known = self.classifiers() if role == "classify" and only else self.available(role)
        local = [backend for backend in known if only in (None, backend.id)]
        if workers := self._workers(role):  # if the worker fails, this machine doesn't try to load a large model
            return [*workers, *(backend for backend in local if backend.start != "chosen")]
        return local

    def _run(self, backend: Backend, work: Callable[[Any], Result], only: str | None) -> Result:
        if backend.start != "remote":
            return self._cache.run(backend, work)
        role, wanted = backend.roles[0], None if only == backend.id else only
        return self._cache.run(backend, lambda remote: work(SimpleNamespace(**{role: remote.method(wanted)})))

    def _workers(self, role: Role) -> list[Backend]:
        if url := self._settings.role_urls.get(role):
            return [Backend(f"{role}-worker", "tools.models.workers.remote:RemoteRole", (role,), "remote", source=url)]
        return []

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
        if backend.start == "served":
            return bool(self._settings.vision_model)
        return backend.start == "bundled"

    def _setup(self, backend: Backend, device: str) -> Setup:
        source = self._settings.model_sources.get(backend.id, backend.source)
        return Setup(source, device, self._settings.home / "models" / backend.id, self._settings.offline)

    def _build(self, backend: Backend, device: str) -> Any:
        model_class = pkgutil.resolve_name(backend.target)
        if backend.start == "bundled":
            return model_class(device=device) if _takes_a_device(backend) else model_class()
        if backend.start == "remote":
            token = self._settings.worker_token
            return model_class(backend.roles[0], backend.source, token.get_secret_value() if token else "")
        if backend.start == "served":
            return model_class(self._settings)
        setup = self._setup(backend, device)
        if device == CPU:
            check_fits_in_memory(backend.id, backend.memory_mb)
        if backend.start != "adapted":
            setup.folder.mkdir(parents=True, exist_ok=True)
        return model_class(setup)

    def _state(self, backend: Backend, role: Role) -> str:
        if cause := self._failures.cause(backend.id):
            return f"failed: {cause}"
        state, adoption = "loaded" if self._cache.device_of(backend) else "loads on first use", self.adoptions.current
        if role == "classify" and adoption and adoption.backend == backend.id:
            return f"{state}; {adoption.summary}"
        if role == "classify" and backend.start == "fetched" and backend.id not in self._settings.models:
            trusted = ", ".join(self.adoptions.trusted(backend.id))
            return f"{state}; a second opinion on {trusted}" if trusted else f"{state}; not yet measured here"
        return state

    def _advice(self, role: Role) -> str:
        unused = [b for b in self._backends if role in b.roles and b not in self.available(role)]
        fetched, chosen = ([b.id for b in unused if b.start == start] for start in ("fetched", "chosen"))
        advice = []
        if role == "classify" and not self.adoptions.current:
            advice.append(self.adoptions.fault or "`hilum evaluate` measures these on your own films.")
        if fetched:
            advice.append(f"Start once online to download {', '.join(fetched)}.")
        if chosen:
            advice.append(f"Add {' or '.join(chosen)} to HILUM_MODELS.")
        return " ".join(advice)


def _takes_a_device(backend: Backend) -> bool:
    """Whether a light backend can use a GPU."""
    if backend.start != "bundled":
        return backend.start == "adapted"
    return "device" in inspect.signature(pkgutil.resolve_name(backend.target)).parameters
