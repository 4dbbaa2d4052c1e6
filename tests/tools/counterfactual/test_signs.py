"""Signs are looked for on films whose findings were drawn in, so that the right answer is known."""

import numpy as np
import pytest

from tools.counterfactual.signs.finder import signs_of
from tools.counterfactual.signs.other_side import both_sides
from tools.counterfactual.signs.structures import structure_in
from tools.counterfactual.signs.tracing import best_stretch
from tools.film.geometry import Box
from tools.models.edit import EditRequest
from tools.vision.study import Study

RIGHT_BASE, LEFT_MIDDLE = Box(0.08, 0.52, 0.42, 0.8), Box(0.6, 0.28, 0.84, 0.52)


def ill(normal, finding, box):
    edit = normal.edit("simulator", EditRequest("add", finding, (box,)))
    return Study(edit.film, normal.models), edit


def distance(curve, other):
    return np.median(np.linalg.norm(np.array(curve)[:, None] - np.array(other), axis=2).min(1))


def test_the_meniscus_is_traced_where_it_was_drawn(film_with):
    study, edit = ill(film_with(), "effusion", RIGHT_BASE)
    (sign,) = signs_of(study, "effusion", (edit.box,)).found
    assert sign.label == "Meniscus"
    assert distance(sign.curves[0], edit.signs[0].curves[0]) < 0.02


def test_an_outline_stays_off_clear_lung_however_large_its_box(film_with):
    study, edit = ill(film_with(), "consolidation", LEFT_MIDDLE)
    outline = signs_of(study, "consolidation", (Box(0.55, 0.15, 0.9, 0.65),)).found[0].box
    assert outline.overlap(edit.box.grown(0.02, 0.02)) > 0.85 * outline.area > 0.3 * edit.box.area


def test_a_lumps_outline_and_diameter_are_its_own_and_not_its_boxs(film_with):
    study, edit = ill(film_with(), "mass", Box(0.66, 0.33, 0.76, 0.43))
    (sign,) = signs_of(study, "mass", (edit.box.grown(0.03, 0.02),)).found
    assert sign.box.iou(edit.box) > 0.7
    assert np.linalg.norm(np.subtract(*sign.lines[0])) == pytest.approx(max(edit.box.width, edit.box.height), rel=0.2)


def test_the_pleural_edge_is_traced_where_it_was_drawn(sample, monkeypatch):
    study, edit = ill(sample(), "pneumothorax", Box(0.1, 0.1, 0.45, 0.5))
    monkeypatch.setattr(study, "devices", tuple)
    (sign,) = signs_of(study, "pneumothorax", (edit.box,)).found
    assert distance(sign.curves[0], edit.signs[0].curves[0]) < 0.015


def test_a_line_is_followed_across_a_gap_and_no_further():
    gain = np.full((9, 40), -0.2)
    gain[3, 5:15] = gain[5, 20:30] = 1
    rows, first = best_stretch(gain, 1, 0.01)
    assert (first, len(rows), rows[0], rows[-1]) == (5, 25, 3, 5)


def test_normal_structures_are_named_and_plain_lung_is_not(sample):
    study = sample()
    regions = study.anatomy().regions
    places = {name: Box.centred(Box.around(regions[name]).centre, 0.05, 0.05) for name in regions}
    assert structure_in(places["right hilum"], study) == "the right hilum"
    assert structure_in(places["heart"], study) == "the heart"
    assert structure_in(places["right upper zone"], study) is None


def test_what_cannot_be_measured_is_said(film_with):
    signs = signs_of(film_with(), "hernia", ())
    assert (signs.found, signs.missing) == ((), ("I can't measure a sign of hiatus hernia on a film.",))


def test_the_other_side_is_the_mirror_image(built, models):
    half = built().film.pixels[:, :512]
    symmetric = Study(built().film.with_pixels(np.hstack([half, half[:, ::-1]])), models)
    sides = both_sides(symmetric, Box(0.15, 0.3, 0.35, 0.5))
    assert (sides.side, sides.other_frame.centre[0]) == ("right", pytest.approx(0.75, abs=0.015))
    assert np.corrcoef(sides.here.ravel(), sides.there.ravel())[0, 1] > 0.8
    assert both_sides(symmetric, Box(0.4, 0.4, 0.6, 0.6)) is None
