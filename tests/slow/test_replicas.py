"""Two replicas of the bundled classifier under Ray Serve, on loopback."""

import os
import signal

import httpx
import psutil
import pytest

from scripts.servers import eventually, running_app
from tests.servers import free_port
from tests.tools.models.test_remote_roles import TOKEN
from tools.film.geometry import resize
from tools.models.manager import Models
from tools.settings import Settings
from tools.vision.study import Study

pytestmark = pytest.mark.slow


def test_killing_one_replica_loses_no_request_and_it_is_replaced(tmp_path, rg1):
    film = rg1.with_pixels(resize(rg1.pixels, (512, 512)))
    with running_app(tmp_path, free_port(), ["worker", "--replicas", "2"], worker_token=TOKEN) as url:
        models = Models(Settings(home=tmp_path, role_urls={"classify": url}, worker_token=TOKEN))

        def replicas():
            replies = [
                httpx.get(f"{url}/health", headers={"Authorization": f"Bearer {TOKEN}"}, timeout=60) for _ in range(20)
            ]
            seen = {reply.json()["process"] for reply in replies if reply.is_success}
            return seen if len(seen) == 2 else None

        try:
            before, first = eventually(replicas), Study(film, models).classify()
            started = {process.pid: process for process in psutil.Process(url.process.pid).children(recursive=True)}
            assert before <= set(started)
            os.kill(killed := min(before), signal.SIGKILL)
            after = [Study(film, models).classify() for _ in range(8)]
            assert {each.backend for each in after} == {"bundled classifier, on a worker"}
            assert {round(each.findings["mass"].score, 3) for each in after} == {
                round(first.findings["mass"].score, 3)
            }
            assert killed not in eventually(replicas, 180)
        finally:
            url.process.terminate()
            url.process.wait(120)
