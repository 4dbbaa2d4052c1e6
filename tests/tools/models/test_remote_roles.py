"""Each role, served by a real `hilum worker`."""

import httpx
import numpy as np
import pytest

from tests.servers import running_app
from tools.cases.fallback import MASSES
from tools.errors import InputError
from tools.film.geometry import resize
from tools.models.edit import EditRequest
from tools.models.manager import Models
from tools.models.roles import ROLES
from tools.settings import Settings
from tools.vision.study import Study

TOKEN = "a token for this test only"


@pytest.fixture(scope="module")
def worker(tmp_path_factory):
    with running_app(tmp_path_factory.mktemp("worker"), arguments=["worker"], worker_token=TOKEN) as url:
        yield url


@pytest.fixture(scope="module")
def film(rg1):
    return rg1.with_pixels(resize(rg1.pixels, (600, 560)))


def remote_study(film, home, url, token=TOKEN):
    return Study(film, Models(Settings(home=home, role_urls=dict.fromkeys(ROLES, url), worker_token=token)))


def test_every_role_gives_what_it_gives_in_process(worker, film, models, tmp_path):
    def results(study):
        edit = study.edit("lung-fill", EditRequest("remove", "mass", MASSES[:1]))
        return [
            [study.check().readable, study.anatomy().ctr, study.locate("mass").boxes, study.ground("mass").sentences],
            [study.report().sentences, study.answer("Is there a mass?").text, study.reason().text],
            [round(each().findings["mass"].score, 3) for each in (study.classify, study.judge)],
            [study.segment(MASSES[0], "mass").mask.sum(), edit.mask.sum()],
            np.array_equal(edit.film.pixels[~edit.mask], film.pixels[~edit.mask]),
        ]

    remote = remote_study(film, tmp_path, worker)
    assert results(remote) == results(Study(film, models))
    assert all(backend.endswith("on a worker") for backend in remote.backends.values())
    assert {row.backend for row in remote.models.status() if row.state == "loaded"} == {f"{r}-worker" for r in ROLES}
    heartless = Study(film.with_pixels(np.pad(film.pixels[:, :150], ((0, 0), (0, 400)))), remote.models)
    with pytest.raises(InputError, match="can't be outlined"):
        heartless.edit("heart-warp", EditRequest("add", "cardiomegaly"))


def test_a_wrong_token_or_body_is_refused_and_the_app_carries_on_by_itself(worker, film, tmp_path):
    study = remote_study(film, tmp_path, worker, "not the token")
    assert study.classify().backend == "bundled classifier (classify-worker failed)"
    assert "HILUM_WORKER_TOKEN" in next(row.state for row in study.models.status() if row.role == "classify")
    headers = {"Authorization": f"Bearer {TOKEN}"}
    assert httpx.post(f"{worker}/v1/roles/classify", content=b"junk", headers=headers).status_code == 400


def test_an_unknown_role_is_named(tmp_path):
    with pytest.raises(InputError, match="'clasify'"):
        Models(Settings(home=tmp_path, role_urls={"clasify": "http://127.0.0.1"}))
