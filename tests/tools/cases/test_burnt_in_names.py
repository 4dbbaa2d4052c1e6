"""A name in a film's pixels is neither stored nor exported, and a film can be deleted for good."""

import io
import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont
from typer.testing import CliRunner

from agents.tutor.tutor import Tutor
from tests.schools import SITE, assign, film_file, import_cases, right, write_case
from tools.cases.archive import write_archive
from tools.cases.authoring import CaseInEditing
from tools.cases.film_store import BlankedFilm, fit_to_store
from tools.cases.importers.draft import Skip, added_case
from tools.cases.importing import plan_archive
from tools.cases.key import KeyBox
from tools.errors import InputError
from tools.film.files import decode_film, encode_png, read_film
from tools.film.geometry import Box
from tools.film.notices import SIMULATED_NOTICE
from tools.store.backup import back_up
from tools.store.soundness import film_faults
from tools.teaching.schema import Options
from ui.cli.cases import commands

NAME, MARKER, CORNER = Box(0.05, 0.03, 0.5, 0.09), Box(0.88, 0.03, 0.97, 0.12), Box(0.7, 0.8, 0.9, 0.9)


@pytest.fixture
def _no_search_for_text():
    """Here the real one runs."""


@pytest.fixture
def host(make_services):
    return make_services()


@pytest.fixture(scope="module")
def named(rg1):
    """A real film with a name and a side marker, which alone are pure white."""
    image = Image.fromarray(np.uint8(rg1.working * 180)).resize((512, 512))
    draw = ImageDraw.Draw(image)
    draw.text((30, 20), "QUILLON, MARTA 4471", 255, ImageFont.load_default(20))
    draw.text((460, 20), "L", 255, ImageFont.load_default(34))
    return encode_png(np.asarray(image))


def has_lettering(film, box):
    return film.pixels[box.mask(film.shape)].max() > 0.9


def stored_with_a_name(host):
    films = map(read_film, (host.home / "films").iterdir())
    return [film for film in films if film.shape == (512, 512) and has_lettering(film, NAME)]


def exported(host, case):
    file = io.BytesIO()
    skips = write_archive(host.cases, "", [host.cases.get(case.id)], file)
    return file, skips


def table_of(folder, content):
    (folder / "a.png").write_bytes(content)
    (folder / "boxes.csv").write_text("file,finding,x0,y0,x1,y1\na.png,mass,0.1,0.3,0.3,0.6")
    return folder / "boxes.csv"


def test_an_imported_name_is_blanked_and_the_marker_stays(host, named, tmp_path):
    [event] = import_cases(host, table_of(tmp_path, named))
    case = host.cases.get(event.id)
    film = decode_film(zipfile.ZipFile(exported(host, case)[0]).read(f"films/{case.id}.png"))
    assert (has_lettering(film, NAME), has_lettering(film, MARKER), stored_with_a_name(host)) == (False, True, [])
    assert any(box.overlap(NAME) for box in host.cases.films.text_in(case.film_sha256).blanked)


def test_a_stored_case_with_a_name_is_unaltered_and_held_until_it_is_reviewed(host, named):
    case = replace(added_case(BlankedFilm.of(decode_film(named), ()), named), key=(KeyBox("mass", SITE),))
    host.cases.add(case, named)  # as an earlier release did

    def review(*options):
        lines = CliRunner().invoke(commands, ["review", "--json", *options], obj=host).stdout.splitlines()
        return [json.loads(line)["id"] for line in lines]

    file, [skip] = exported(host, case)
    assert (zipfile.ZipFile(file).namelist(), "Review it" in skip.reason) == (["cases.json"], True)
    assert (review(), len(stored_with_a_name(host))) == ([case.id], 1)
    assert (review("--blank", case.id), stored_with_a_name(host), exported(host, case)[1]) == ([], [], [])


def test_a_film_whose_header_declares_text_that_is_not_found_is_held(host):
    stored = fit_to_store(replace(decode_film(film_file(1)), declares_text=True))
    host.cases.add(case := added_case(stored, b"source"), stored)
    assert exported(host, case)[1]
    CaseInEditing.of_case(host.cases, case.id).blank(host.cases, host.redaction, "frontal", ())
    assert not exported(host, case)[1]


def test_what_is_blanked_later_is_in_no_version_no_stale_page_and_no_second_import(host, named):
    editing = CaseInEditing.of_case(host.cases, write_case(host, "mass").id)
    editing.attach("prior", named)
    editing.save(host.cases)
    assert stored_with_a_name(host) == []
    earlier_zip, earlier_film = exported(host, editing.case)[0], editing.case.prior_sha256
    stale = CaseInEditing.of_case(host.cases, editing.case.id)
    editing.describe("Cough", "", "", fully_keyed=False)
    editing.blank(host.cases, host.redaction, "prior", [MARKER])
    editing.save(host.cases)

    stale.follow_blanking(host.cases)
    list(plan_archive(host, earlier_zip).run())
    case = host.cases.get(editing.case.id)
    assert (case.history, has_lettering(host.cases.prior(case), MARKER)) == ("Cough", False)
    assert not host.cases.films.path(earlier_film).exists()
    assert earlier_film not in [each.case.prior_sha256 for each in (stale, *host.cases.versions(case.id))]


def test_a_deleted_film_is_gone_for_good_and_its_marks_stay(on_each_database, tmp_path):
    host = on_each_database
    case, tutor = write_case(host, "mass"), Tutor(host, "ada")
    beside = write_case(host, prior_sha256=case.film_sha256)
    tutor.submit(tutor.open(case, Options()).id, right(case))
    earlier_zip, exam = exported(host, case)[0], assign(host, "Final", [case], exam=True)
    back_up(host.database, host.home, tmp_path / "backup.zip")
    with pytest.raises(InputError, match="The exam 'Final' has this film"):
        host.redaction.delete_films(case)
    host.course.assignments.release(exam)
    host.redaction.delete_films(case)

    assert [type(event) for event in plan_archive(host, earlier_zip).run()] == [Skip]
    back_up(host.database, host.home, tmp_path / "backup.zip", pytest.fail)
    assert f"films/{case.film_sha256}" not in zipfile.ZipFile(tmp_path / "backup.zip").namelist()
    assert not host.cases.films.path(case.film_sha256).exists()
    assert host.cases.tutor_cases() == [replace(beside, prior_sha256=None)]
    assert (film_faults(host.database, host.home), host.course.marks.of_learner("ada")[0].score) == ([], 1)


def test_a_simulated_film_is_no_case(host, tmp_path):
    simulated = encode_png(decode_film(film_file(1)).pixels, SIMULATED_NOTICE)
    [skip] = import_cases(host, table_of(tmp_path, simulated))
    assert SIMULATED_NOTICE in skip.reason
    with pytest.raises(InputError, match="can't be taught"):
        CaseInEditing.of_upload(host.cases, simulated)
