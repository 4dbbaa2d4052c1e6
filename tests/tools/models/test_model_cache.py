import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from tools.errors import InputError, ModelError
from tools.film.film import Film
from tools.models.cache import ModelCache
from tools.models.devices import TorchDevices, check_fits_in_memory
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
    assert [row.state for row in models.status() if row.backend == "big"] == ["failed: CUDA out of memory"]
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


def test_what_was_measured_serves_before_what_was_downloaded_unless_the_host_chooses(tmp_path):
    for name in ("densenet", "pspnet"):
        (tmp_path / "models" / name).mkdir(parents=True)
        (tmp_path / "models" / name / "fetched").touch()

    def order(role, **settings):
        return [backend.id for backend in Models(Settings(home=tmp_path, **settings)).available(role)]

    assert order("classify") == ["bundled-classifier", "densenet"]
    assert order("anatomy") == ["bundled-anatomy"]
    assert order("anatomy", models="pspnet") == ["pspnet", "bundled-anatomy"]
    assert order("classify", models="densenet") == ["densenet", "bundled-classifier"]


class Fussy:
    def __init__(self, _setup):
        self.result = Statement((), "the fussy one")


def test_one_bad_film_rests_a_backend_for_nobody_and_three_do(tmp_path):
    backends = [
        Backend("fussy", f"{__name__}:Fussy", ("report",), "chosen"),
        Backend("spare", f"{__name__}:Working", ("report",)),
    ]
    models = Models(Settings(home=tmp_path, models="fussy"), backends, Host({}))
    good, *bad = (Film(np.zeros((2, 2), np.float32)) for _ in range(4))

    def served(film):
        def work(backend):
            if isinstance(backend, Fussy) and film is not good:
                raise ValueError
            return backend.result

        return models.served("report", work, film=film)

    for _ in range(5):
        assert served(bad[0]).stood_in
    assert served(good).backend_id == "fussy"
    for film in bad:
        served(film)
    assert served(good).backend_id == "spare"


def test_apples_gpu_runs_one_model_at_a_time():
    host, first_running, second_ran = Host({"mps": 40}), threading.Event(), threading.Event()

    def first(_):
        first_running.set()
        return second_ran.wait(0.3)

    with ThreadPoolExecutor(1) as pool:
        overlapped = pool.submit(host.cache.run, A, first)
        first_running.wait(10)
        host.cache.run(B, lambda _: second_ran.set())
    assert not overlapped.result()


class Portable:
    def __init__(self, device="cpu"):
        self.device = device


@pytest.mark.parametrize(("free", "device"), [({"cuda:0": 99}, "cuda:0"), ({"mps": 99}, "cpu"), ({}, "cpu")])
def test_a_bundled_model_uses_a_gpu_if_it_can(tmp_path, free, device):
    models = Models(Settings(home=tmp_path), [Backend("small", f"{__name__}:Portable", ("check",))], Host(free))
    assert models.serve("check", lambda backend: backend.device) == device


class Unloadable(Portable):
    def __init__(self, device="cpu"):
        if device != "cpu":
            raise RuntimeError("CUDA error: no kernel image is available for execution on the device")
        super().__init__(device)


@pytest.mark.parametrize("model", ["Portable", "Unloadable"])
@pytest.mark.parametrize("fault", ["CUDA error: unspecified launch failure", "CUDA out of memory"])
def test_a_gpu_that_fails_never_stops_a_bundled_model(tmp_path, model, fault):
    models = Models(
        Settings(home=tmp_path), [Backend("small", f"{__name__}:{model}", ("check",))], Host({"cuda:0": 99})
    )

    def work(backend):
        if backend.device != "cpu":
            raise RuntimeError(fault)
        return "read"

    assert [models.serve("check", work) for _ in range(2)] == ["read", "read"]
    assert models.failing() == []


def test_a_card_that_fails_its_first_operation_is_not_offered(monkeypatch):
    def ones(_size, device):
        if device == "cuda:0":
            raise RuntimeError("CUDA error: no kernel image is available for execution on the device")
        return torch.tensor([1.0, 1.0])

    monkeypatch.setattr(torch, "ones", ones)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _card: (2**30, 2**30))
    assert TorchDevices().free_mb() == {"cuda:1": 1024}


def test_a_model_too_large_for_the_computer_is_refused():
    with pytest.raises(ModelError, match="needs a GPU with"):
        check_fits_in_memory("giant", 10**9)
