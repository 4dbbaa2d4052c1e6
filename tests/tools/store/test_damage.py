"""Damage is found and named, and costs no more than what was damaged."""

import json
import os
import resource
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sqlalchemy import text
from typer.testing import CliRunner

from tools.cases.film_store import BlankedFilm
from tools.cases.importers.draft import added_case
from tools.cases.library import CaseLibrary
from tools.errors import InputError, StoreError
from tools.film.film import Film
from tools.store.accounts import Accounts
from tools.store.backup import back_up, back_up_home, restore, restore_films
from tools.store.database import Database, UnopenedDatabaseError
from tools.store.files import signing_key
from tools.store.scratch import scratch_folder
from tools.store.soundness import DamageWatch, database_fault, film_faults
from tools.tabular.spreadsheet import as_csv
from ui.cli.host import commands


class Home:
    def __init__(self, path, cases=0):
        path.mkdir(exist_ok=True)
        self.path, self.database = path, Database(None, path)
        self.library, self.cases = CaseLibrary(self.database, path / "films"), []
        for seed in range(cases):
            stored = BlankedFilm.of(Film(np.random.default_rng(seed).random((40, 40), np.float32)), ())
            case = added_case(stored, bytes(seed))
            self.library.add(case, stored)
            self.cases.append(case)

    def film(self, number):
        return self.path / "films" / self.cases[number].film_sha256


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home", cases=3)


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.zip"


def test_a_backup_holds_all_that_is_sound_and_names_the_rest(home, backup, tmp_path):
    home.film(0).unlink()
    home.film(1).write_bytes(b"damaged")
    faults, other = [], Home(tmp_path / "other")
    assert back_up(home.database, home.path, backup, faults.append) == 1
    assert restore(other.database, other.path, backup, faults.append) == 1
    assert [sum(case.id in fault for fault in faults) for case in home.cases] == [2, 2, 0]
    assert len(other.library.everything()) == 3
    assert other.library.film(home.cases[2]).shape == (40, 40)


def test_a_new_backup_never_loses_a_film_that_the_earlier_one_had(home, backup):
    back_up(home.database, home.path, backup)
    home.film(1).write_bytes(b"damaged")
    faults = []
    assert back_up(home.database, home.path, backup, faults.append) == 3
    assert "earlier backup's copy" in faults[0]
    assert restore_films(home.database, home.path, backup) == 1
    assert film_faults(home.database, home.path) == []


def test_a_film_that_rotted_in_the_backup_costs_only_itself(home, backup, tmp_path):
    back_up(home.database, home.path, backup)
    backup.write_bytes(backup.read_bytes().replace(home.film(0).read_bytes()[500:520], bytes(20)))
    faults, other = [], Home(tmp_path / "other")
    assert restore(other.database, other.path, backup, faults.append) == 2
    assert [home.cases[0].id in fault for fault in faults] == [True]


def test_laterals_are_backed_up_and_cleared_practice_films_are_no_fault(home, backup):
    home.library.revise(replace(home.cases[0], lateral_sha256=home.library.films.keep(b"a lateral")))
    home.library.revise(replace(home.cases[1], origin="simulated"))
    home.film(1).unlink()
    assert back_up(home.database, home.path, backup, pytest.fail) == 3
    assert film_faults(home.database, home.path) == []


def test_a_backup_that_does_not_read_back_spares_the_earlier_one(home, backup, monkeypatch):
    back_up(home.database, home.path, backup)
    earlier = backup.read_bytes()
    monkeypatch.setattr(zipfile.ZipFile, "testzip", lambda _: "films/any")
    with pytest.raises(StoreError, match="doesn't read back"):
        back_up(home.database, home.path, backup)
    assert backup.read_bytes() == earlier
    with pytest.raises(InputError, match="own files"):
        back_up(home.database, home.path, home.path / "hilum.db")


@pytest.mark.parametrize("mistake", ["mistyped", "deleted", "made anew", "used a little", "another class"])
def test_a_backup_of_the_wrong_home_never_replaces_a_good_one(home, backup, tmp_path, make_services, mistake):
    Accounts(home.database).add("ada", "correct horse", "educator")
    back_up_home(None, home.path, backup)
    earlier, wrong = backup.read_bytes(), tmp_path / "hoem"
    if mistake == "deleted":
        home.database.close()
        wrong = home.path
        (wrong / "hilum.db").unlink()
    elif mistake != "mistyped":
        other = Home(wrong, cases=0 if mistake == "made anew" else 3)
        if mistake == "another class":
            Accounts(other.database).add("ada", "correct horse", "educator")
    refusal = CliRunner().invoke(commands, ["backup", str(backup)], obj=make_services(home=wrong))
    assert (refusal.exit_code, "No backup was made" in refusal.stderr) == (2, True)
    assert backup.read_bytes() == earlier
    assert wrong.exists() == (mistake != "mistyped")


def test_a_home_that_lost_its_database_fails_the_doctor_and_takes_a_restore(home, backup, make_services):
    back_up(home.database, home.path, backup)
    home.database.close()
    (home.path / "hilum.db").unlink()
    for _ in range(2):
        doctor = CliRunner().invoke(commands, ["doctor"], obj=make_services(home=home.path))
        assert (doctor.exit_code, "films and no database" in doctor.stdout) == (2, True)
    assert CliRunner().invoke(commands, ["restore", str(backup)], obj=make_services(home=home.path)).exit_code == 0
    restored = Home(home.path)
    assert len(restored.library.everything()) == 3
    assert back_up(restored.database, restored.path, backup) == 3


def test_a_backup_clears_what_a_killed_one_left_and_spares_a_running_one(home, backup, tmp_path):
    killed = (
        "import os, sys, pathlib; from tools.store.scratch import scratch_folder\n"
        "with scratch_folder(pathlib.Path(sys.argv[1]), 'backup.zip'): os._exit(0)"
    )
    with scratch_folder(tmp_path, "backup.zip") as running:
        subprocess.run([sys.executable, "-c", killed, tmp_path], check=True)
        (tmp_path / "backup.zip.0123abcd.part").touch()
        os.utime(tmp_path / "backup.zip.0123abcd.part", (0, 0))
        assert len(list(tmp_path.glob("*.part"))) == 3
        back_up(home.database, home.path, backup)
        assert list(tmp_path.glob("*.part")) == [running.parent]


def test_a_home_on_a_full_disk_is_backed_up_to_another(home, backup, monkeypatch):
    migrate = Database._migrate

    def no_room_at_home(database):
        if str(home.path) in database.place:
            raise UnopenedDatabaseError("disk I/O error")
        migrate(database)

    monkeypatch.setattr(Database, "_migrate", no_room_at_home)
    assert back_up_home(None, home.path, backup) == 3


def test_a_full_disk_stops_nobody_signing_in(home):
    accounts = Accounts(home.database)
    accounts.add("ada", "correct horse", "educator")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        token = accounts.sign_in("ada", "correct horse")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert home.database.write_fault
    assert accounts.signed_in(token).role == "educator"
    accounts.change("ada", password="another horse")
    assert accounts.signed_in(token) is None


def corrupt(home):
    with home.database.transaction() as session:
        page = session.scalar(text("SELECT rootpage FROM sqlite_master WHERE name = 'cases'"))
    home.database.close()
    with (home.path / "hilum.db").open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 4096)


def test_a_corrupt_table_is_called_damage_everywhere(home, backup):
    corrupt(home)
    assert f"{home.path / 'hilum.db'} is damaged" in database_fault(home.database)
    assert list(DamageWatch(home.database, home.path).degraded()) == ["database"]
    with pytest.raises(StoreError, match="is damaged") as refusal:
        home.library.everything()
    assert "safe" not in str(refusal.value)
    with pytest.raises(StoreError, match="No backup was made"):
        back_up(home.database, home.path, backup)


@pytest.mark.parametrize(("content", "cause"), [(b"", "is empty"), (b"something else" * 99, "is damaged")])
def test_a_database_that_was_overwritten_is_not_made_anew(tmp_path, content, cause):
    (tmp_path / "hilum.db").write_bytes(content)
    with pytest.raises(StoreError, match=f"hilum.db {cause}"):
        Database(None, tmp_path)
    assert (tmp_path / "hilum.db").read_bytes() == content


def test_a_missing_film_shows_in_health_and_fails_the_doctor(home, make_services):
    watch, services = DamageWatch(home.database, home.path), make_services(home=home.path)
    assert watch.degraded() == {}
    assert CliRunner().invoke(commands, ["doctor"], obj=services).exit_code == 0
    home.film(2).unlink()
    assert list(watch.degraded()) == ["films"]
    doctor = CliRunner().invoke(commands, ["doctor", "--json"], obj=services)
    assert doctor.exit_code == 2
    assert home.cases[2].id in json.loads(doctor.stdout.splitlines()[-1])["state"]


def test_deleted_text_is_in_no_file_while_the_database_is_open(home):
    def holders():
        return [path.name for path in home.path.glob("hilum.db*") if b"Zyxwv" in path.read_bytes()]

    home.library.revise(replace(home.cases[0], history="Zyxwv"))
    assert holders()
    with home.database.transaction() as session:
        session.execute(text("DELETE FROM cases"))
    assert holders() == []


def test_processes_agree_on_a_private_cookie_key_without_hard_links(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "hardlink_to", None)
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(signing_key, [tmp_path] * 8))) == 1
    assert (tmp_path / "cookie.key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("ann;=1+1", "ann;'=1+1"),
        ("ann\r=1+1", '"ann\n\'=1+1"'),
        ('ann\t"@x', '"ann\t\'""@x"'),
        ("Smith-Jones; Ann", "Smith-Jones; Ann"),
    ],
)
def test_no_separator_lets_a_formula_into_a_spreadsheet(name, cell):
    assert as_csv(["learner", "change"], [[name, -0.5]]) == f"learner,change\n{cell},-0.500\n"
