"""A worker's side of the interface: one request for one role in, a status and a body out."""

import hashlib
import hmac
import threading
from collections import OrderedDict

from safetensors import SafetensorError

from tools.errors import HilumError, InputError
from tools.film.film import Film
from tools.models.manager import Models
from tools.models.roles import ROLES
from tools.models.workers import wire
from tools.models.workers.remote import BAD_INPUT
from tools.vision.study import Study

RECENT_FILMS = 4  # so that classifying and locating share one forward pass here too
NO_MODEL = 424  # not a 5xx, which an app would retry


class RoleServer:
    def __init__(self, models: Models, token: str) -> None:
        self._models = models
        self._authorization = f"Bearer {token}".encode()
        self._recent: OrderedDict[object, Study] = OrderedDict()
        self._lock = threading.Lock()

    def admits(self, authorization: str) -> bool:
        return hmac.compare_digest(authorization.encode(), self._authorization)

    def answer(self, path: str, body: bytes) -> tuple[int, bytes]:
        role = next((role for role in ROLES if path == f"{wire.ROUTE}/{role}"), None)
        if role is None:
            return 404, b"No such role. The app and its workers must be the same release of Hilum."
        try:
            asked = wire.unpack(body)
            study, arguments, backend = self._study(asked["film"]), asked["arguments"], asked["backend"]
        except (SafetensorError, ValueError, LookupError, TypeError, AttributeError, InputError):
            return 400, b"That isn't a request from Hilum."
        subject = study.film if role in ("check", "survey", "anatomy") else study
        try:
            result = self._models.serve(role, lambda model: getattr(model, role)(subject, *arguments), backend)
        except HilumError as error:
            return BAD_INPUT if isinstance(error, InputError) else NO_MODEL, str(error).encode()
        return 200, wire.pack(result)

    def _study(self, film: Film) -> Study:
        key = hashlib.sha256(film.pixels.data).digest(), film.shape, film.view, film.spacing_mm
        with self._lock:
            study = self._recent.setdefault(key, Study(film, self._models))
            self._recent.move_to_end(key)
            if len(self._recent) > RECENT_FILMS:
                self._recent.popitem(last=False)
        return study
