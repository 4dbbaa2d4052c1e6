import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools.errors import InputError, ModelError
from tools.models.cache import ModelCache
from tools.models.manager import Models
from tools.models.registry import Backend
from tools.models.results import Statement
from tools.settings import Settings


class Host:
    """Simulated accelerators, whose memory the models take and give back."""

    def __init__(self, free, pinned=()):
        self.free, self.loads = dict(free), []
        self.cache = ModelCache(self.build, self, dict(pinned))

    def free_mb(self):
        return dict(self.free)

    def release(self, device):
        pass

    def build(self, backend, device):
        self.loads.append(backend.id)
        return Loaded(self, backend, device)

    def device(self, backend):
        return self.cache.run(backend, lambda model: model.device)


class Loaded:
    def __init__(self, host, backend, device):
        self.host, self.size, self.device = host, backend.memory_mb, device
        if device in host.free:
            host.free[device] -= self.size

    def close(self):
        self.host.free[self.device] += self.size


def model(name, size):
    return Backend(name, "", ("report",), "chosen", size)


A, B, C = model("a", 10), model("b", 10), model("c", 10)


@pytest.mark.parametrize(
    ("free", "pinned", "placed"),
    [
        ({"cuda:0": 20, "cuda:1": 25}, {}, ["cuda:1", "cuda:0", "cuda:1"]),
        ({"cuda:0": 40, "cuda:1": 15}, {"a": "cuda:1", "b": "cpu"}, ["cuda:1", "cpu", "cuda:0"]),
        ({"mps": 40}, {}, ["mps"] * 3),
        ({"cuda:0": 5}, {}, ["cpu"] * 3),
        ({}, {}, ["cpu"] * 3),
    ],
)
def test_placement(free, pinned, placed):
    host = Host(free, pinned)
    assert [host.device(backend) for backend in (A, B, C)] == placed


def test_a_model_loads_once_however_many_ask():
    host, together = Host({"cuda:0": 99}), threading.Barrier(8)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: (together.wait(10), host.device(A)), range(8)))
    assert host.loads == ["a"]


def test_two_gpus_work_at_the_same_time():
    host, both_running = Host({"cuda:0": 15, "cuda:1": 15}), threading.Barrier(2)
    with ThreadPoolExecutor(2) as pool:
        devices = pool.map(
            lambda backend: host.cache.run(backend, lambda m: (both_running.wait(10), m.device)[1]), (A, B)
        )
    assert sorted(devices) == ["cuda:0", "cuda:1"]


def test_the_least_recently_used_goes_and_never_one_in_use():
    host = Host({"cuda:0": 20})
    for backend in (A, B, A, C):
        host.device(backend)
    assert [host.cache.device_of(backend) for backend in (A, B, C)] == ["cuda:0", None, "cuda:0"]
    host.cache.run(A, lambda _: host.device(B))
    assert [host.cache.device_of(backend) for backend in (A, B, C)] == ["cuda:0", "cuda:0", None]


def test_out_of_memory_evicts_and_retries_then_gives_up():
    host = Host({"cuda:0": 25})
    host.device(A)

    def needing(size):
        def work(_):
            if host.free["cuda:0"] < size:
                raise RuntimeError("CUDA out of memory")
            return "done"

        return work

    assert host.cache.run(B, needing(12)) == "done"
    assert host.cache.device_of(A) is None
    with pytest.raises(RuntimeError):
        host.cache.run(B, needing(99))


class Broken:
    def __init__(self, _setup):
        raise RuntimeError("CUDA out of memory")


class Working:
    def __init__(self, _setup=None):
        self.result = Statement((), "the spare")


def test_the_next_backend_serves_and_the_result_says_so(tmp_path):
    backends = [
        Backend("big", f"{__name__}:Broken", ("report",), "chosen"),
        Backend("spare", f"{__name__}:Working", ("report",)),
    ]
    models = Models(Settings(home=tmp_path, models="big"), backends, Host({}))
    assert models.serve("report", lambda m: m.result).backend == "the spare (big failed)"
    assert models.status()[0].state == "failed: CUDA out of memory"
    with pytest.raises(ModelError, match="out of memory"):
        models.serve("report", lambda m: m.result, only="big")
    with pytest.raises(InputError, match="bgi"):
        Models(Settings(home=tmp_path, models="bgi"), backends)


def test_a_fetched_backend_serves_only_once_it_has_loaded(tmp_path):
    backends = [Backend(name, f"{__name__}:{name}", ("report",), "fetched") for name in ("Broken", "Working")]
    assert Models(Settings(home=tmp_path, offline=True), backends, Host({})).fetch_in_background() is None
    models = Models(Settings(home=tmp_path), backends, Host({}))
    assert models.available("report") == []
    models.fetch_in_background().join()
    assert models.available("report") == backends[1:]
