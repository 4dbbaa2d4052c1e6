"""A role that is served at a URL. It stands in for a backend, whatever the role."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import httpx
import numpy as np

from tools.errors import InputError, ModelError, UnreachableError
from tools.film.burnt_in import without_text
from tools.models.edit import Edit
from tools.models.roles import Role
from tools.models.workers import wire
from tools.models.workers.client import REPLY_TIMEOUT_S

RETRY_DELAYS_S = (0.2, 1)  # a replica that has just died is soon routed around
BAD_INPUT = 422


class RemoteRole:
    def __init__(self, role: Role, url: str, token: str) -> None:
        self._url = f"{url.rstrip('/')}{wire.ROUTE}/{role}"
        # No proxy from the environment: the film goes where the setting says, and nowhere else.
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {token}"},
            timeout=httpx.Timeout(REPLY_TIMEOUT_S, connect=3),
            trust_env=False,
        )

    def method(self, backend: str | None) -> Callable[..., Any]:
        """The role's one method, on the named backend or on the worker's best."""

        def call(subject: Any, *arguments: object) -> Any:
            film = getattr(subject, "film", subject)
            sent = without_text(film)
            result = wire.unpack(self._post(wire.pack({"film": sent, "arguments": arguments, "backend": backend})))
            if isinstance(result, Edit):  # outside its mask, an edit has the film's own pixels, text and all
                result = replace(result, film=film.with_pixels(np.where(result.mask, result.film.pixels, film.pixels)))
            return replace(result, backend=f"{result.backend}, on a worker")

        return call

    def _post(self, body: bytes) -> bytes:
        for delay_s in (0, *RETRY_DELAYS_S):
            time.sleep(delay_s)
            try:
                response = self._client.post(self._url, content=body)
            except httpx.TimeoutException:
                raise UnreachableError("Its worker took too long.") from None
            except (httpx.HTTPError, httpx.InvalidURL):
                fault: ModelError = UnreachableError("Its worker can't be reached.")
                continue
            if response.is_success:
                return response.content
            if response.status_code == BAD_INPUT:
                raise InputError(response.text)
            fault = ModelError(f"Its worker answered HTTP {response.status_code}: {response.text[:200]}")
            if not response.is_server_error:
                break
        raise fault
