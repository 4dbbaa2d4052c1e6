"""Work that the tests needn't wait for. None of it changes a result."""

import hashlib
import os
import pickle
import sqlite3
import sys
import threading
from contextlib import suppress
from unittest.mock import patch

from argon2 import PasswordHasher
from sqlalchemy import Pool, event

from tools.store import accounts

MOST_REMEMBERED_BYTES = 10**9
_outputs = {}  # pickled, so that each caller gets its own copy. The least recently used comes first
_lock = threading.Lock()


def store_quickly():
    """Nothing waits for the disk, as no test cuts the power, and a password's hash takes no time."""
    os.fsync = lambda _: None
    accounts._hasher = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)

    @event.listens_for(Pool, "checkout")
    def skip_syncing(connection, record, _proxy):
        if isinstance(connection, sqlite3.Connection) and "synchronous" not in record.info:
            with suppress(sqlite3.DatabaseError):  # a damaged file is for Hilum to find
                [record.info["synchronous"]] = connection.execute("PRAGMA synchronous").fetchone()
                connection.execute("PRAGMA synchronous=OFF")


def share_readings():
    """Each bundled network sees each input once, however many tests read the same film."""
    _share_torch_networks()
    _share_onnx_networks()


def _share_torch_networks():
    import torch

    from tools.models import weights

    load_weights = weights.load_weights

    def load_remembering(network, name):
        forward, path = load_weights(network, name).forward, weights.weights_path(name)

        def remembered(*tensors):
            plain = not (torch.is_grad_enabled() or torch.is_autocast_enabled("cpu") or network.training)
            if not (plain and all(map(torch.is_tensor, tensors))):
                return forward(*tensors)
            return _once(path, [each.cpu().numpy() for each in tensors], lambda: forward(*tensors))

        network.forward = remembered
        return network

    for name, module in list(sys.modules.items()):
        if name.startswith("tools.") and getattr(module, "load_weights", None) is load_weights:
            module.load_weights = load_remembering


def _share_onnx_networks():
    """Those that find burnt-in text, which are the only ones that are given an image."""
    from onnxruntime import InferenceSession

    run = InferenceSession.run

    def remembered(session, names, inputs, *options):
        if any(each.ndim != 4 for each in inputs.values()):
            return run(session, names, inputs, *options)
        return _once(session, inputs.values(), lambda: run(session, names, inputs, *options))

    InferenceSession.run = remembered


def fresh_readings():
    """A context in which the networks run again, for a test that they give the same result twice."""
    return patch(f"{__name__}._outputs", {})


def _once(network, arrays, work):
    key = network, *((each.shape, hashlib.sha256(each.tobytes()).digest()) for each in arrays)
    output = _outputs.get(key) or pickle.dumps(work())
    with _lock:
        _outputs.pop(key, None)
        _outputs[key] = output
        while sum(map(len, _outputs.values())) > MOST_REMEMBERED_BYTES:
            del _outputs[next(iter(_outputs))]
    return pickle.loads(output)
