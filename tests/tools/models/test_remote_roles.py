"""Each role, served by a real `hilum worker`."""

import base64

import httpx
import numpy as np
import pytest

from scripts.servers import language_server, local_server, running_app
from tests.tools.film.making import lettered
from tools.cases.fallback import MASSES
from tools.checkup import Checkup
from tools.errors import InputError
from tools.film.files import decode_film
from tools.film.geometry import resize
from tools.models.adapters.served import ServedVision
from tools.models.edit import Edit, EditRequest
from tools.models.manager import Models
from tools.models.roles import ROLES
from tools.models.workers import wire
from tools.models.workers.remote import RemoteRole
from tools.reporting.writer import from_a_model, writer_for
from tools.services import Services
from tools.settings import Settings
from tools.vision.study import Study

TOKEN = "a token for this test only"


@pytest.fixture(scope="module")
def vision():
    """Settings for a scripted vision model, which fills `report` and `answer`. The writer keeps `reason`."""
    with language_server(lambda _: "There is a mass.") as url:
        yield {"vision_url": url, "vision_model": "scripted", "models": "bundled-writer"}


@pytest.fixture(scope="module")
def worker(tmp_path_factory, vision):
    with running_app(tmp_path_factory.mktemp("worker"), arguments=["worker"], worker_token=TOKEN, **vision) as url:
        yield url


@pytest.fixture(scope="module")
def film(rg1):
    return rg1.with_pixels(resize(rg1.pixels, (600, 560)))


def remote_study(film, home, url, token=TOKEN):
    return Study(film, Models(Settings(home=home, role_urls=dict.fromkeys(ROLES, url), worker_token=token)))


def test_every_role_gives_what_it_gives_in_process(worker, film, vision, tmp_path):
    def results(study):
        edit = study.edit("restore", EditRequest("remove", "mass", MASSES[:1]))
        return [
            [
                study.check().readable,
                study.alerts(),
                [device.call for device in study.devices()],
                study.anatomy().ctr,
                study.locate("mass").boxes,
            ],
            [study.report().sentences, study.answer("Is there a mass?").text, study.reason().sentences],
            [round(each().findings["mass"].score, 3) for each in (study.classify, study.judge)],
            [study.segment(MASSES[0], "mass").mask.sum(), edit.mask.sum()],
            np.array_equal(edit.film.pixels[~edit.mask], film.pixels[~edit.mask]),
        ]

    remote = remote_study(film, tmp_path, worker)
    assert results(remote) == results(Study(film, Models(Settings(home=tmp_path, **vision))))
    assert all(backend.endswith("on a worker") for backend in remote.backends.values())
    assert from_a_model(remote, "ground", lambda: remote.ground("mass")) is None  # the worker has no grounder
    assert writer_for(remote, "ground") == "rule-based writer (ground-worker failed)"
    served = {f"{role}-worker" for role in ROLES if role != "ground"}
    assert {row.backend for row in remote.models.status() if row.state == "loaded"} == served
    heartless = Study(film.with_pixels(np.pad(film.pixels[:, :150], ((0, 0), (0, 400)))), remote.models)
    with pytest.raises(InputError, match="can't be outlined"):
        heartless.edit("heart-warp", EditRequest("add", "cardiomegaly"))


def test_a_wrong_token_or_body_is_refused_and_the_app_carries_on_by_itself(worker, film, tmp_path):
    study = remote_study(film, tmp_path, worker, "not the token")
    assert study.classify().backend == "bundled classifier (classify-worker failed)"
    assert "HILUM_WORKER_TOKEN" in next(row.state for row in study.models.status() if row.role == "classify")
    headers = {"Authorization": f"Bearer {TOKEN}"}
    assert httpx.post(f"{worker}/v2/roles/classify", content=b"junk", headers=headers).status_code == 400


@pytest.mark.parametrize("token", [TOKEN, "not the token"])
def test_the_doctor_runs_each_worker_and_outlives_one_that_fails(worker, services, tmp_path, monkeypatch, token):
    roles = ("check", "ground")  # the worker has no grounder, and nor has this app
    monkeypatch.setattr("tools.checkup.ROLES", roles)
    app = Services(Settings(home=tmp_path, offline=True, role_urls=dict.fromkeys(roles, worker), worker_token=token))
    app.starter = services.starter
    failed = {backend: bool(fault) for (_, backend), fault in Checkup(app).faults().items()}
    assert failed == {"check-worker": token != TOKEN, "bundled-check": False, "ground-worker": True}


def test_an_unknown_role_is_named(tmp_path):
    with pytest.raises(InputError, match="'clasify'"):
        Models(Settings(home=tmp_path, role_urls={"clasify": "http://127.0.0.1"}))


def test_no_served_model_is_sent_a_burnt_in_name(film, models):
    pixels, name = lettered(film.pixels, "OKAFOR, INGRID", (20, 20), 18)
    study, received = Study(film.with_pixels(pixels), models), []

    def seer(messages):
        received.append(decode_film(base64.b64decode(messages[0]["content"][0]["image_url"]["url"].split(",")[1])))
        return "There is a mass."

    def editor(_path, body):
        received.append(wire.unpack(body)["film"])
        return 200, wire.pack(Edit(received[-1], np.zeros(film.shape, bool), "idle"))

    with language_server(seer) as vision_url, local_server(editor) as worker_url:
        ServedVision(Settings(vision_url=vision_url, vision_model="seer")).answer(study, "Is there a mass?")
        edit = RemoteRole("edit", worker_url, TOKEN).method(None)(study, EditRequest("add", "mass"))
    assert [np.ptp(sent.pixels[name]) for sent in received] == [0, 0]
    assert np.array_equal(edit.film.pixels, study.film.pixels)
