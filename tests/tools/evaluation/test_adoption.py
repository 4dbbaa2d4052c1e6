from pathlib import Path

import pytest

from tests.tools.evaluation.scripted import hilum, host, write_film, write_table
from tools.errors import InputError
from tools.evaluation.adapting import divided
from tools.evaluation.choice import halves
from tools.evaluation.labelled import LabelledFilm, lot_of
from tools.evaluation.scoring import ScoredFilms
from tools.film.files import read_film
from tools.vision.study import Study


def good(ill, noise):
    return 0.1 + 0.6 * ill + noise


def useless(noise):
    return 0.4 + noise


def rival_is_better(ill, _patient, noise):
    return useless(noise), good(ill, noise)


def calls(services, path):
    reading = Study(read_film(path), services.models).classify()
    return {finding: score.call for finding, score in reading.findings.items()}


@pytest.fixture
def film(tmp_path):
    """The bundled classifier denies an effusion on it. The rival calls one, and a mass."""
    return write_film(tmp_path / "film.png", (0.2, 0.8))


def test_a_better_classifier_is_adopted_backed_up_and_undone(tmp_path, film):
    table, services = write_table(tmp_path / "films", rival_is_better), host(tmp_path / "home")
    running = host(tmp_path / "home")
    before = calls(running, film)
    status, lines, _ = hilum(services, "evaluate", table)
    effusion = {line["backend"]: line for line in lines if line["finding"] == "effusion"}
    assert (status, calls(running, film)) == (0, before)
    assert [effusion["rival"][key] for key in ("serves", "positives", "auroc", "sensitivity")] == [False, 40, 1, 1]
    assert effusion["bundled-classifier"]["serves"]
    assert "worst misses" in Path(lines[0]["page"]).read_text()

    _, lines, _ = hilum(services, "evaluate", table, "--adopt")
    assert {line["backend"] for line in lines if line["adopted"]} == {"rival"}
    # No film had a mass, so the rival's word on it is still not taken.
    assert calls(running, film) == {"effusion": "present", "mass": "absent"} != before
    [shown] = [row for row in hilum(services, "doctor")[1] if row["backend"] == "rival"]
    assert "adopted on" in shown["state"]

    restored = host(tmp_path / "restored")
    assert (
        hilum(services, "backup", tmp_path / "all.zip")[0] == hilum(restored, "restore", tmp_path / "all.zip")[0] == 0
    )
    assert calls(restored, film)["effusion"] == "present"

    hilum(services, "evaluate", "--undo")
    assert calls(running, film) == before
    with pytest.raises(InputError, match="nothing to undo"):
        hilum(services, "evaluate", "--undo")


def lucky_where_it_is_chosen(ill, patient, noise):
    chooses = lot_of(patient, "choose") < 0.5
    return (useless(noise), good(ill, noise)) if chooses else (good(ill, noise), useless(noise))


@pytest.mark.parametrize(
    ("scores_of", "patients", "reason"),
    [
        (lambda ill, _, noise: (good(ill, noise), useless(noise)), 80, "is needed"),
        (lucky_where_it_is_chosen, 80, "rival with new thresholds did best"),
        (rival_is_better, 16, "Add more films"),
    ],
)
def test_what_is_worse_or_unproven_is_not_adopted(tmp_path, scores_of, patients, reason):
    services = host(tmp_path / "home")
    _, lines, said = hilum(services, "evaluate", write_table(tmp_path / "films", scores_of, patients), "--adopt")
    assert "Nothing was adopted" in said
    assert reason in said
    assert services.models.adoptions.current is None
    assert {line["backend"] for line in lines if line["serves"]} == {"bundled-classifier"}


def test_the_bundled_classifier_can_get_new_thresholds(tmp_path, film):
    table = write_table(tmp_path / "films", lambda ill, _, noise: (good(ill, noise) / 4,))
    services = host(tmp_path / "home", rival=False)
    hilum(services, "evaluate", table, "--adopt")
    assert list(services.models.adoptions.current.thresholds) == ["effusion"]
    assert calls(services, film)["effusion"] == "present"


def test_the_public_test_films_never_choose(tmp_path):
    with pytest.raises(InputError, match="only ever measure"):
        hilum(host(tmp_path), "evaluate", "--adopt")


def test_no_patient_is_on_both_sides():
    films = [LabelledFilm(f"{number}.png", Path(), f"p{number % 40}", frozenset()) for number in range(200)]
    for first, second in (divided(films), [half.films for half in halves(ScoredFilms(films, {}))]):
        assert min(len(first), len(second)) > 40
        assert len(first) + len(second) == 200
        assert not {film.patient for film in first} & {film.patient for film in second}


def test_a_downloaded_classifier_is_silent_until_it_has_measured_well(tmp_path, film):
    services = host(tmp_path / "home")
    assert Study(read_film(film), services.models).second_opinion() is None
    hilum(services, "evaluate", write_table(tmp_path / "films", rival_is_better, 24))
    assert list(Study(read_film(film), services.models).second_opinion().findings) == ["effusion"]


def test_a_damaged_record_leaves_the_bundled_classifier_serving_and_says_so(tmp_path, film):
    services = host(tmp_path)
    services.models.adoptions.folder.mkdir()
    (services.models.adoptions.folder / "adopted.json").write_text('{"adoptions": [{"back')
    assert calls(services, film)["effusion"] == "absent"
    assert any("is damaged" in row.advice for row in services.status())
