"""Each check, on a normal film that is spoilt in just the way that it looks for."""

from dataclasses import replace

import numpy as np
import pytest

from scripts.training import devices
from tools.counterfactual.faithfulness import Faithfulness
from tools.counterfactual.pixel_measures import Chest, Pair
from tools.film.filters import blur
from tools.film.geometry import Box, resize
from tools.models.edit import EditRequest
from tools.vision.study import Study

MIDDLE = Box(0.2, 0.3, 0.38, 0.52)


def faults(study, pixels, finding="infiltration"):
    edited = study.edited(study.film.with_pixels(np.clip(pixels, 0, 1).astype(np.float32)))
    request = EditRequest("remove", finding, (MIDDLE,))
    return " ".join(fault.words for fault in Faithfulness.of(study, edited, request, "bundled-classifier").faults)


def patch(study, softness, box=MIDDLE):
    return blur(box.mask(study.film.shape), softness * study.film.width)


def with_pixels(study, pixels):
    return Study(study.film.with_pixels(np.clip(pixels, 0, 1).astype(np.float32)), study.models)


def test_a_faint_smooth_layer_over_unchanged_bone_passes(film_with):
    normal = film_with()
    assert faults(with_pixels(normal, normal.film.pixels + 0.07 * patch(normal, 0.03)), normal.film.pixels) == ""


def test_a_blurred_patch_is_a_smear(film_with):
    normal = film_with()
    pixels = normal.film.pixels
    assert "smears" in faults(normal, pixels + patch(normal, 0.01) * (blur(pixels, 14) - pixels - 0.03))


def test_a_heart_that_can_no_longer_be_measured_has_moved(built):
    chest = Chest.of(built())
    pair = Pair(chest, chest.pixels, replace(chest.anatomy, estimated="left"))
    assert [fault.kind for fault in Faithfulness(ctr_change=pair.ctr_change).faults] == ["heart"]


def test_a_hard_edged_patch_is_a_seam(film_with):
    normal = film_with()
    assert "seam" in faults(normal, normal.film.pixels + 0.2 * patch(normal, 0.001))


def test_a_lung_drawn_under_a_white_out_is_made_up(film_with):
    normal = film_with()
    white = patch(normal, 0.02, Box(0.15, 0.25, 0.42, 0.62))
    ill = with_pixels(normal, normal.film.pixels + white * (0.8 - normal.film.pixels))
    assert "made up" in faults(ill, normal.film.pixels)


@pytest.mark.parametrize("draw", [devices.wire, devices.electrode])
def test_a_device_that_is_rubbed_out_is_missed(film_with, built, draw):
    normal = film_with()
    seed = 0 if film_with is built else 1  # 1 draws clips, which the network misses on so pale a film
    device = resize(draw(np.array(MIDDLE.centre), np.random.default_rng(seed)), normal.film.shape)
    assert "rubs out" in faults(with_pixels(normal, devices.planted(normal.film.pixels, device)), normal.film.pixels)


def test_a_wire_is_not_lost_because_a_new_border_slopes_beneath_it(film_with):
    normal = film_with()
    wire = blur(Box(0.297, 0.2, 0.303, 0.6).mask(normal.film.shape), 1)
    wired = with_pixels(normal, normal.film.pixels + 0.07 * wire)
    border = patch(normal, 0.006, Box(0.3, 0.3, 0.38, 0.44))
    assert "rubs out" in faults(wired, normal.film.pixels + 0.3 * border)
    assert "rubs out" not in faults(wired, wired.film.pixels + 0.3 * border)


def test_ribs_may_follow_a_shrinking_heart_but_not_be_wiped(film_with, built):
    study = film_with("cardiomegaly")
    edit = study.edit("heart-warp", EditRequest("remove", "cardiomegaly", strength=0.7))
    # The built film's heart hides what is left of a mass, and narrowing it brings that out.
    uncovered = "the edited film is read as showing nodule" if film_with is built else ""
    assert faults(study, edit.film.pixels, "cardiomegaly") in ("", uncovered)
    assert "ribs" in faults(study, np.where(edit.mask, blur(edit.film.pixels, 14), edit.film.pixels), "cardiomegaly")
