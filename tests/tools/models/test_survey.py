"""The bundled survey of the whole chest, with its real weights."""

import numpy as np
import pytest

from scripts.training.data import nih_films
from scripts.training.gross_simulation import simulate
from tools.film.files import read_film
from tools.film.film import Film
from tools.vision.observations import observe_finding
from tools.vision.study import Study


def alerts_of(study):
    return [(alert.kind, alert.side) for alert in study.alerts()]


@pytest.mark.parametrize(
    ("disease", "kind"),
    [
        ("pneumothorax", "black_hemithorax"),
        ("white-out", "white_hemithorax"),
        ("hydropneumothorax", "air_fluid_level"),
    ],
)
def test_drawn_gross_disease_is_flagged_on_its_side_and_is_not_mirroring(sample, models, disease, kind):
    normal = sample()
    assert alerts_of(normal) == []
    for seed in range(3):
        made = simulate(normal.film.working, normal.anatomy(), disease, np.random.default_rng(seed))
        found = alerts_of(Study(Film(made.pixels), models))
        assert (kind, made.side) in found
        assert {side for _, side in found} == {made.side}


@pytest.mark.parametrize(
    ("name", "alert"),
    [
        ("synpic46539", ("air_fluid_level", "left")),
        ("synpic44865", ("white_hemithorax", "left")),  # its heart is pushed far to the right
    ],
)
def test_real_gross_disease_is_flagged_and_never_denied(data, models, name, alert):
    study = Study(read_film(data / f"questions/films/{name}.jpg"), models)
    assert alert in alerts_of(study)
    assert {side for _, side in alerts_of(study)} == {alert[1]}
    assert all(observe_finding(study, finding).state != "absent" for finding in ("pneumothorax", "effusion", "mass"))


def test_a_mirrored_film_has_no_sides_until_it_is_confirmed(rg1, models):
    assert alerts_of(Study(rg1, models)) == []
    mirrored = Study(rg1.corrected(mirror=True), models)
    assert (alerts_of(mirrored), mirrored.sides_known) == ([("mirrored", None)], False)
    assert observe_finding(mirrored, "mass").side in (None, "bilateral")
    mirrored.sides_confirmed = True
    assert (alerts_of(mirrored), mirrored.sides_known) == ([], True)


def test_a_young_childs_film_is_read_only_if_the_header_or_the_user_says_so(data, rg1, models):
    toddler = next(film for film in nih_films(data, "train") if film.age and film.age <= 3)
    pixels = toddler.pixels()
    child = Study(Film(pixels), models)
    assert not child.readable
    assert "child's film" in child.check().message
    assert Study(Film(pixels, child=False), models).readable
    assert not Study(Film(rg1.working.copy(), child=True), models).readable
    child.overruled = True
    assert child.readable
    assert "don't rely" in child.check().warning
