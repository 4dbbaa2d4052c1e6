"""Every acknowledged turn survives, whatever breaks, and the app says what is degraded."""

import resource
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import httpx
import pytest

from agents.tutor.tutor import Tutor
from scripts.driving.callers import PASSWORD, Caller
from scripts.driving.playing import NOWHERE, Game, elsewhere
from scripts.servers import language_server, local_server, running_app, serving
from tools.errors import HilumError, InputError
from tools.models import weights
from tools.models.manager import Models
from tools.store.backup import back_up, restore
from tools.store.files import signing_key
from tools.store.records import all_records
from tools.teaching.learner import progress
from ui.server.application import create_app


def health(url):
    return httpx.get(f"{url}/health").json()


def said(services):
    records = all_records(services.database).values()
    return [
        turn["submission"]["text"]
        for record in records
        for attempt in progress.exported(record)["attempts"]
        for turn in attempt["turns"]
    ]


def test_a_kill_in_mid_turn_and_a_full_disk_lose_nothing_that_was_acknowledged(tmp_path, make_services):
    reached, released = threading.Event(), threading.Event()

    def script(messages):
        if "the fatal turn" in str(messages):
            reached.set()
            released.wait(60)
        return "Go on."

    with language_server(script) as language, ThreadPoolExecutor(1) as pool:
        with running_app(tmp_path, llm_url=language, llm_model="scripted") as url:
            learner = Caller(url)
            attempt = learner.next_case()
            assert learner.turn(attempt, "first", 1, NOWHERE)["saved"]
            key = [entry.box.as_list() for entry in make_services(home=tmp_path).cases.tutor_cases()[0].key]
            cut_off = pool.submit(learner.turn, attempt, "the fatal turn", 2, key[:1])
            assert reached.wait(60)
            url.process.kill()
            assert cut_off.exception()
        released.set()

    with running_app(tmp_path) as url:
        learner = Caller(url, cookies=dict(learner.http.cookies))
        assert learner.turn(attempt, "first", 1, NOWHERE)["gate"]["passed"] is False  # the first turn's own reply
        assert "already has a different answer" in learner.turn(attempt, "from another tab", 1)
        assert learner.turn(attempt, "second", 2)["saved"]
        unlimited = resource.prlimit(url.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert "was not saved" in learner.turn(attempt, "on a full disk", 3)
        assert health(url) == {"status": "degraded", "degraded": ["database"]}
        resource.prlimit(url.process.pid, resource.RLIMIT_FSIZE, unlimited)
        assert learner.turn(attempt, "third", 3)["saved"]
        assert health(url)["status"] == "ok"
    assert said(make_services(home=tmp_path)) == ["first", "second", "third"]


def test_a_turn_survives_a_broken_language_model_pubmed_and_weights(make_services, tmp_path, monkeypatch):
    (tmp_path / "bad").write_bytes(b"not weights")
    monkeypatch.setattr(weights, "weights_path", lambda _: tmp_path / "bad")
    with local_server(lambda *_: (500, b"down")) as broken:
        services = make_services(llm_url=broken, llm_model="any", pubmed_url=broken)
        services.models = Models(services.settings)
        with serving(create_app(services)) as url:
            learner = Caller(url)
            reply = learner.turn(learner.next_case(), "What does a mass look like?")
            assert (reply["saved"], reply["references"][0]["title"]) == (True, "Mass")
            assert "damaged" in learner.call("explain", "What is abnormal?", None, "c-rg1", None)
            assert {"language", "pubmed", "bundled-check"} <= set(health(url)["degraded"])
        play = Game(services, services.cases.tutor_cases()[0])
        assert play("mass", boxes=play.key, gaze=[{"x": 0.3, "y": 0.4, "duration_ms": 300}]).complete


def used(services):
    services.accounts.add("learner", PASSWORD, "learner")
    play = Game(services, services.cases.tutor_cases()[0], Tutor(services, "learner"))
    play("effusion?", boxes=NOWHERE)
    services.course.disputes.of_attempt("learner", play.id, "Zażółć")
    signing_key(services.home)
    return play


def test_a_backup_goes_round_through_postgresql_and_back(make_services, new_database, tmp_path):
    homes = [make_services(), make_services(database_url=new_database("restored")), make_services()]
    play = used(homes[0])
    for source, target in pairwise(homes):
        assert back_up(source.database, source.home, tmp_path / "backup.zip") == 1
        assert restore(target.database, target.home, tmp_path / "backup.zip") == 1
        tutor = Tutor(target, "learner")
        assert progress.exported(tutor.record) == progress.exported(Tutor(source, "learner").record)
        assert (signing_key(target.home), bool(target.accounts.sign_in("learner", PASSWORD))) == (
            signing_key(source.home),
            True,
        )
        assert target.cases.film(tutor.current().case).width > 1000
        play.tutor = tutor
        play("and it goes on", boxes=NOWHERE)
    assert said(homes[-1]) == ["effusion?", "and it goes on", "and it goes on"]
    with pytest.raises(InputError, match="would replace"):
        restore(homes[0].database, homes[0].home, tmp_path / "backup.zip")


@pytest.mark.parametrize("damage", ["cut short", "wrong database"])
def test_a_backup_without_its_database_restores_nothing(make_services, tmp_path, damage):
    source, target, whole, damaged = make_services(), make_services(), tmp_path / "whole", tmp_path / "damaged"
    used(source)
    back_up(source.database, source.home, whole)
    with zipfile.ZipFile(whole) as before, zipfile.ZipFile(damaged, "w") as after:
        for name in before.namelist():
            after.writestr(name, b"something else" * 99 if name == "hilum.db" else before.read(name))
    if damage == "cut short":
        damaged.write_bytes(whole.read_bytes()[:5000])
    with pytest.raises(HilumError):
        restore(target.database, target.home, damaged)
    assert not target.accounts.exist()
    assert restore(target.database, target.home, whole) == 1


def test_two_processes_share_postgresql_and_a_double_click_counts_once(new_database, make_services, tmp_path):
    database = new_database("shared")
    services = make_services(home=tmp_path, database_url=database)
    services.accounts.add("learner", PASSWORD, "learner")
    with running_app(tmp_path, database_url=database) as one, running_app(tmp_path, database_url=database) as two:
        here = Caller(one, "learner")
        there = Caller(two, cookies=dict(here.http.cookies))
        attempt = here.next_case()
        with ThreadPoolExecutor(2) as pool:
            for number in (1, 2, 3):
                replies = list(
                    pool.map(
                        lambda caller, n=number: caller.turn(attempt, f"turn {n}", n, elsewhere(n)), (here, there)
                    )
                )
                assert replies[0] == replies[1]
        one.process.kill()
        assert there.turn(attempt, "reveal", 4)["complete"]
    assert said(services) == ["turn 1", "turn 2", "turn 3", "reveal"]
    assert [row.skill for row in Tutor(services, "learner").record.observations()].count("localisation") == 3
    with pytest.raises(InputError, match="character"):
        services.course.disputes.of_attempt("learner", attempt, "\0")


def test_a_commit_waits_for_the_disk(make_services):
    """The tests turn that off, and note what it was. SQLite's 2 is FULL."""
    with make_services().database.engine.connect() as connection:
        assert connection.info["synchronous"] == 2
