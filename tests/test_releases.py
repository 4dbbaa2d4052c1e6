"""What each release stored still opens, whole. The folders come from `scripts.write_release_fixtures`."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from agents.tutor.tutor import Tutor
from tools.cases.importing import import_cases
from tools.store.backup import restore
from tools.teaching import progress
from tools.teaching.schema import Submission

RELEASES = Path(__file__).with_name("releases")
each_release = pytest.mark.parametrize("release", ["0.1"])


def assert_the_case_is_whole(services):
    case = services.cases.get(*services.case_sets.get("Week 1").case_ids)
    assert (case.findings, case.key[0].box.as_list()) == (("effusion",), [0.2, 0.6, 0.45, 0.85])
    assert (case.history, case.teaching_point, case.unboxed) == (
        "Breathless",
        "Follow the diaphragm.",
        ("atelectasis",),
    )
    assert services.cases.expert_reading(case).fixations[0].duration_ms == 420
    film = services.cases.film(case)
    assert film.spacing_mm == (0.14, 0.15)
    assert np.allclose(film.pixels, np.linspace(0, 1, 64 * 48).reshape(64, 48), atol=0.01)


@each_release
@pytest.mark.parametrize("source", ["home", "backup.zip"])
def test_a_home_and_a_backup_open_and_the_learner_carries_on(make_services, tmp_path, release, source):
    services = make_services(home=tmp_path)
    if source == "home":
        shutil.copytree(RELEASES / release / "home", tmp_path, dirs_exist_ok=True)
    else:
        restore(services.database, services.home, RELEASES / release / source)
    assert_the_case_is_whole(services)
    tutor, stored = Tutor(services, "learner"), json.loads((RELEASES / release / "record.json").read_text())
    assert progress.exported(tutor.record)["attempts"] == stored["attempts"]
    assert services.accounts.sign_in("learner", "correct horse")
    assert tutor.submit(tutor.current().id, Submission(boxes=[[0.2, 0.6, 0.45, 0.85]], text="effusion")).complete


@each_release
def test_a_case_zip_opens(make_services, release):
    services = make_services()
    assert [event.new for event in import_cases(services, RELEASES / release / "cases.zip")] == [True]
    assert_the_case_is_whole(services)
