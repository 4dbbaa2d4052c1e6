"""The restorer, on a normal film that was made ill, so that the right answer is known."""

import numpy as np
import pytest

from scripts.training import devices
from scripts.training.data import read_grey
from tools.errors import InputError
from tools.film.film import Film
from tools.film.filters import blur
from tools.film.geometry import Box, resize
from tools.models.anatomy import Anatomy
from tools.models.bundled.wires import devices_on
from tools.models.edit import EditRequest
from tools.vision.study import Study

LEFT_MIDDLE, RIGHT_LOWER = Box(0.62, 0.3, 0.76, 0.44), Box(0.16, 0.42, 0.4, 0.66)


def made_ill(normal, finding, box):
    return Study(normal.edit("simulator", EditRequest("add", finding, (box,), strength=0.7)).film, normal.models)


def ribs(pixels):
    return blur(pixels, 0.003 * len(pixels)) - blur(pixels, 0.012 * len(pixels))


@pytest.mark.parametrize(("finding", "box"), [("mass", LEFT_MIDDLE), ("consolidation", RIGHT_LOWER)])
def test_the_shadow_goes_and_the_patients_own_ribs_stay(film_with, finding, box):
    normal = film_with()
    ill = made_ill(normal, finding, box)
    restored = ill.edit("restore", EditRequest("remove", finding, (box,), 0.04))
    truth, inside = normal.film.pixels, box.mask(normal.film.shape)
    before, after = ((film.pixels - truth)[inside] for film in (ill.film, restored.film))
    assert after.clip(min=0).mean() < 0.4 * before.mean()
    # Where lung is drawn again, it comes out a little darker than it was.
    assert np.abs(after).mean() < (0.4 if finding == "mass" else 0.65) * before.mean()
    assert np.corrcoef(ribs(truth)[inside], ribs(restored.film.pixels)[inside])[0, 1] > 0.7
    other_lung = normal.anatomy().lung("right" if box is LEFT_MIDDLE else "left")
    assert not restored.mask[resize(other_lung, truth.shape) > 0.5].any()


@pytest.mark.parametrize("draw", [devices.wire, devices.electrode])
def test_a_device_over_the_shadow_keeps_its_contrast(film_with, draw):
    ill, request = (
        made_ill(film_with(), "consolidation", RIGHT_LOWER),
        EditRequest("remove", "consolidation", (RIGHT_LOWER,)),
    )
    device = resize(draw(np.array(RIGHT_LOWER.centre), np.random.default_rng(1)), ill.film.shape)
    wired = Study(ill.film.with_pixels(devices.planted(ill.film.pixels, device)), ill.models)
    core = (device > 0.5 * device.max()) & RIGHT_LOWER.mask(device.shape)
    had = wired.film.pixels - ill.film.pixels
    has = wired.edit("restore", request).film.pixels - ill.edit("restore", request).film.pixels
    assert has[core].mean() > 0.8 * had[core].mean()


def test_fluid_gives_way_to_a_dome_with_no_dark_band_above_it(sample):
    normal = sample()
    ill = made_ill(normal, "effusion", Box(0.08, 0.52, 0.42, 0.8))
    after = ill.edit("restore", EditRequest("remove", "effusion", (Box(0.08, 0.45, 0.42, 0.8),), 0.04)).film.working
    lung, was = normal.anatomy().right_lung, normal.film.working
    filled = lung & (ill.film.working - was > 0.05)
    assert np.median((after - was)[filled]) < 0.3 * np.median((ill.film.working - was)[filled])
    assert blur(after, 3)[filled].min() > np.percentile(blur(was, 3)[lung], 5)


def test_a_real_port_is_found_and_the_vessels_of_a_sharpened_film_are_not(data, models):
    def found_on(name):
        study = Study(Film(read_grey(data / f"nih/train/{name}.jpg")), models)
        return devices_on(study.film, study.bundled_anatomy()), study.bundled_anatomy().lungs

    found, _ = found_on("00011576_003")
    assert found[Box.centred((0.815, 0.495), 0.035, 0.035).mask(found.shape)].mean() > 0.8
    found, lungs = found_on("00000211_001")
    assert found[lungs].mean() < 0.02


def test_it_says_when_a_lung_has_no_outline(film_with, monkeypatch):
    study = Study(film_with().film, film_with().models)
    seen = study.bundled_anatomy()
    one_lung = Anatomy(seen.right_lung, np.zeros_like(seen.left_lung), seen.heart, seen.backend)
    monkeypatch.setattr(study, "bundled_anatomy", lambda: one_lung)
    with pytest.raises(InputError, match="Both lungs must be outlined"):
        study.edit("restore", EditRequest("remove", "mass", (LEFT_MIDDLE,)))
