"""Films, requests and results between an app and a worker: JSON and arrays in one safetensors body, never pickle."""

import json
from dataclasses import fields
from typing import Any

import numpy as np
from safetensors.numpy import load, save

from tools.film.film import Film
from tools.film.geometry import Box
from tools.findings.alerts import Alert
from tools.findings.devices import Device
from tools.findings.signs import Sign
from tools.models import results
from tools.models.anatomy import Anatomy
from tools.models.edit import Edit, EditRequest

ROUTE = "/v2/roles"  # a change to any of the classes below needs a new version
_CLASSES: dict[str, Any] = {
    kind.__name__: kind
    for kind in (
        Film,
        Box,
        Anatomy,
        Edit,
        EditRequest,
        Sign,
        Alert,
        Device,
        results.FilmCheck,
        results.Survey,
        results.FindingScore,
        results.Classification,
        results.Location,
        results.Segmentation,
        results.Sentence,
        results.Statement,
    )
}


def pack(message: object) -> bytes:
    arrays: dict[str, np.ndarray] = {}

    def plain(value: Any) -> Any:
        if isinstance(value, np.ndarray):
            arrays[name := str(len(arrays))] = np.ascontiguousarray(value)
            return {"array": name}
        if isinstance(value, dict):
            return {"dict": {key: plain(entry) for key, entry in value.items()}}
        if isinstance(value, tuple | list):
            return [plain(entry) for entry in value]
        if type(value).__name__ in _CLASSES:
            return {type(value).__name__: {field.name: plain(getattr(value, field.name)) for field in fields(value)}}
        return value.item() if isinstance(value, np.generic) else value

    text = json.dumps(plain(message)).encode()
    return save(arrays | {"json": np.frombuffer(text, np.uint8)})


def unpack(body: bytes) -> Any:
    arrays = load(body)

    def rich(value: Any) -> Any:
        if isinstance(value, list):
            return tuple(map(rich, value))
        if not isinstance(value, dict):
            return value
        ((kind, content),) = value.items()
        if kind == "array":
            return arrays[content]
        entries = {key: rich(entry) for key, entry in content.items()}
        return entries if kind == "dict" else _CLASSES[kind](**entries)

    return rich(json.loads(arrays["json"].tobytes()))
