"""Which backends have failed, and which of them should rest."""

import time
from dataclasses import dataclass

REST_S = 120  # so that every request doesn't wait for a broken backend to fail again
FILMS_BEFORE_REST = 3  # a failure on one film may be the film's, and must not cost other visitors the backend


@dataclass(frozen=True)
class _Failure:
    at: float
    cause: str
    films: frozenset[int]  # those that it has failed on since it last worked
    broken: bool  # it didn't load, or it can't be reached


class Failures:
    def __init__(self) -> None:
        self._by_backend: dict[str, _Failure] = {}

    def record(self, backend: str, error: Exception, film: object, broken: bool) -> None:
        earlier = self._by_backend.get(backend)
        films = frozenset({id(film)}) | (earlier.films if earlier else frozenset())
        self._by_backend[backend] = _Failure(time.monotonic(), str(error) or type(error).__name__, films, broken)

    def clear(self, backend: str) -> None:
        self._by_backend.pop(backend, None)

    def resting(self, backend: str) -> bool:
        failure = self._by_backend.get(backend)
        if failure is None or time.monotonic() - failure.at >= REST_S:
            return False
        return failure.broken or len(failure.films) >= FILMS_BEFORE_REST

    def cause(self, backend: str) -> str | None:
        failure = self._by_backend.get(backend)
        return failure.cause if failure else None

    def backends(self) -> list[str]:
        return list(self._by_backend)
