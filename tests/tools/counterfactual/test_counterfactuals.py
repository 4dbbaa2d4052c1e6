from dataclasses import replace

import numpy as np
import pytest

from scripts.training.data import WITH_DEVICES, read_grey
from tools.counterfactual import metrics
from tools.counterfactual.difference import BRIGHTER_RGB, DARKER_RGB, Difference
from tools.counterfactual.metrics import Shift
from tools.counterfactual.search import MOST_CANDIDATES, Search
from tools.counterfactual.verdict import Verdict, review, sham_edit
from tools.errors import InputError
from tools.film.film import Film
from tools.film.geometry import Box, resize
from tools.models.edit import EditRequest
from tools.models.results import scaled_score
from tools.vision.study import Study

RIGHT_BASE, LEFT_MIDDLE = Box(0.12, 0.5, 0.45, 0.8), Box(0.62, 0.3, 0.76, 0.44)
EDITS = [
    *(("restore", "remove", finding) for finding in ("effusion", "mass", "pneumothorax")),
    ("heart-warp", "remove", "cardiomegaly"),
    ("heart-warp", "add", "cardiomegaly"),
    ("lung-fill", "remove", "effusion"),
    ("lung-fill", "remove", "mass"),
    ("reinflate", "remove", "pneumothorax"),
    *(("simulator", "add", finding) for finding in ("nodule", "mass", "consolidation", "effusion", "pneumothorax")),
]


@pytest.fixture(scope="module")
def oblong(rg1, models):
    return Study(rg1.with_pixels(resize(rg1.pixels, (700, 600))), models)


@pytest.mark.parametrize(("editor", "action", "finding"), EDITS)
def test_an_edit_is_full_size_repeatable_and_exact_outside_its_mask(oblong, editor, action, finding):
    def edit(strength):
        return oblong.edit(editor, EditRequest(action, finding, (RIGHT_BASE,), 0.03, strength, seed=3))

    full, original = edit(1), oblong.film.pixels
    assert full.film.shape == full.mask.shape == original.shape
    assert 0 < full.mask.mean() < 0.4
    assert np.array_equal(full.film.pixels[~full.mask], original[~full.mask])
    assert np.array_equal(full.film.pixels, edit(1).film.pixels)
    assert (
        0
        == metrics.sip(oblong.film, edit(0).film)
        < metrics.sip(oblong.film, edit(0.5).film)
        < metrics.sip(oblong.film, full.film)
    )


def test_narrowing_the_heart_spares_the_spine_and_the_chest_wall(sample):
    study = sample("cardiomegaly")
    edit, anatomy = study.edit("heart-warp", EditRequest("remove", "cardiomegaly")), study.anatomy()
    chest, change = Box.around(anatomy.lungs), np.abs(edit.film.working - study.film.working)
    for strip in (
        Box(anatomy.midline - 0.02, 0, anatomy.midline + 0.02, 1),
        Box(0, 0, chest.x0, 1),
        Box(chest.x1 + 0.01, 0, 1, 1),
    ):
        assert change[strip.mask(change.shape)].max() < 1 / 255
    assert Study(edit.film, study.models).anatomy().ctr.ratio < anatomy.ctr.ratio - 0.08


def test_the_heart_narrows_by_grades(sample):
    study = sample("cardiomegaly")
    edits = (study.edit("heart-warp", EditRequest("remove", "cardiomegaly", strength=share)) for share in (0, 0.5, 1))
    whole, half, least = (study.edited(edit.film).anatomy().ctr.ratio for edit in edits)
    assert whole == study.anatomy().ctr.ratio
    assert least + 0.02 < half < whole - 0.02


def test_the_filler_undoes_an_added_mass(sample):
    normal = sample()
    added = normal.edit("simulator", EditRequest("add", "mass", (LEFT_MIDDLE,)))
    assert added.box.iou(LEFT_MIDDLE) > 0.7
    removed = Study(added.film, normal.models).edit("lung-fill", EditRequest("remove", "mass", (added.box,), 0.04))
    inside = LEFT_MIDDLE.mask(normal.film.shape)
    errors = [np.abs(edit.film.pixels - normal.film.pixels)[inside].mean() for edit in (added, removed)]
    assert errors[1] < 0.25 * errors[0]


def test_the_search_follows_its_scores_stops_in_time_and_is_reviewed(sample):
    search = Search(sample("cardiomegaly"), "remove", "cardiomegaly")
    winner = search.run()
    assert winner.shift.flipped
    assert winner.merit == max(candidate.merit for candidate in search.candidates)
    assert not any(candidate.clear for candidate in search.candidates[:-1])
    strengths = [candidate.request.strength for candidate in search.candidates]
    assert strengths == sorted(set(strengths))
    assert all("judge" not in candidate.study.backends for candidate in search.candidates)

    sham = sham_edit(winner).mask
    assert sham.mean() == pytest.approx(winner.edit.mask.mean(), rel=0.15)
    assert (sham & winner.edit.mask).mean() < 0.002
    verdict = review(winner)
    assert (verdict.judge.cpg > 0, verdict.sham.flipped, "cardiomegaly" in verdict.drift) == (True, False, False)


def test_a_faulty_flip_is_tried_again_tighter_and_never_fainter(sample):
    search = Search(sample("mass"), "remove", "mass")
    first = search.attempt("restore", search.first)
    search.candidates[0] = seamed = replace(first, faithfulness=replace(first.faithfulness, seam=1.0))
    assert seamed.shift.flipped
    again = search.propose().request
    assert (again.strength, again.margin) == (first.request.strength, 0)
    search.candidates.append(replace(seamed, request=again))
    assert search.propose() is None


def test_five_candidates_is_the_limit_and_a_useless_edit_never_wins(sample):
    search = Search(sample("mass"), "remove", "mass")
    for _ in range(MOST_CANDIDATES):
        search.attempt("lung-fill", EditRequest("remove", "mass", (LEFT_MIDDLE,), strength=0.01))
    assert (search.propose(), search.winner()) == (None, None)
    with pytest.raises(InputError, match="limit"):
        search.attempt("lung-fill", search.first)


@pytest.mark.parametrize(("finding", "cause"), [("effusion", "nothing to remove"), ("emphysema", "No editor here")])
def test_it_says_when_it_cannot_start(sample, finding, cause):
    with pytest.raises(InputError, match=cause):
        Search(sample(), "remove", finding)


@pytest.mark.parametrize(
    ("shift", "cpg", "flipped"),
    [
        (Shift("remove", 0.8, 0.3), 0.5, True),
        (Shift("remove", 0.8, 0.9), 0, False),
        (Shift("remove", 0.4, 0.1), 0.3, False),
        (Shift("add", 0.1, 0.6), 0.5, True),
    ],
)
def test_gain_and_flip(shift, cpg, flipped):
    assert (shift.cpg, shift.flipped) == (pytest.approx(cpg), flipped)


def test_scores_are_scaled_as_torchxrayvision_does():
    assert [scaled_score(p, 0.103) for p in (0, 0.103, 0.3, 1)] == pytest.approx([0, 0.5, 0.61, 1], abs=0.001)


def test_doubt_is_put_in_plain_words():
    words = " ".join(
        Verdict("mass", Shift("remove", 0.9, 0.7), Shift("remove", 0.8, 0.2), {"effusion": -0.4, "nodule": -0.5}).words
    )
    assert all(part in words for part in ("not convinced", "proves little", "pleural effusion also fell"))


def test_the_difference_map_is_signed():
    grey = np.full((512, 512), 0.5, np.float32)
    edited = Film((grey - 0.1 * RIGHT_BASE.mask(grey.shape) + 0.1 * LEFT_MIDDLE.mask(grey.shape)).astype(np.float32))
    difference = Difference.between(Film(grey), edited)
    overlay = difference.overlay()
    assert (tuple(overlay[300, 100, :3]), tuple(overlay[190, 350, :3]), overlay[5, 5, 3], difference.scale_levels) == (
        DARKER_RGB,
        BRIGHTER_RGB,
        0,
        30,
    )
    assert metrics.sip(Film(grey), edited) == pytest.approx(0.1 * (RIGHT_BASE.area + LEFT_MIDDLE.area), rel=0.03)


def test_a_graft_restores_the_base_and_spares_the_chest_wall_and_the_patients_own_tube(sample):
    normal = sample()
    lung = Box.around(normal.anatomy().right_lung)
    box = Box(lung.x0, lung.y1 - 0.4 * lung.height, lung.x1, lung.y1)
    wet = normal.edit("simulator", EditRequest("add", "effusion", (box,))).film
    tube = Box(box.centre[0], lung.y0 + 0.1, box.centre[0] + 0.006, box.y0 + 0.3 * box.height).mask(wet.shape)
    study = Study(wet.with_pixels(np.clip(wet.pixels + 0.12 * tube, 0, 1)), normal.models)
    edit = study.edit("base-graft", EditRequest("remove", "effusion", (box,), 0.04))

    assert "another patient" in edit.backend
    assert np.array_equal(edit.film.pixels[~edit.mask], study.film.pixels[~edit.mask])
    assert not edit.mask[:, : int((lung.x0 - 0.05) * wet.width)].any()
    base = resize(normal.anatomy().right_lung, wet.shape).astype(bool) & box.mask(wet.shape) & ~tube
    errors = [np.abs(film.pixels - normal.film.pixels)[base].mean() for film in (wet, edit.film)]
    assert errors[1] < 0.6 * errors[0]
    edited_part = tube & edit.mask
    assert (edit.film.pixels[edited_part] - edit.film.pixels[np.roll(edited_part, 12, 1)]).mean() > 0.06


def test_a_graft_of_a_whole_lung_keeps_the_curve_of_the_chest(data, services):
    study = Study(Film(read_grey(data / "nih/train/00026753_008.jpg")), services.models)
    edit = study.edit("base-graft", EditRequest("remove", "effusion", (Box(0.58, 0.1, 0.88, 0.77),), 0.04))
    darkening = study.film.pixels - edit.film.pixels
    shoulder, base = Box(0.69, 0.15, 0.76, 0.22), Box(0.7, 0.45, 0.76, 0.52)
    assert np.abs(darkening[shoulder.mask(darkening.shape)]).mean() < 0.01
    assert darkening[base.mask(darkening.shape)].mean() > 0.05


def test_no_film_with_a_device_is_lent(services):
    lent = {services.cases.get(name).source_file[:12] for name in services.normal_films()}
    assert (len(lent), lent & WITH_DEVICES) == (20, set())
