from dataclasses import replace

import numpy as np
import pytest

from tests.shortcuts import fresh_readings
from tools.counterfactual import faithfulness, metrics
from tools.counterfactual.controls import ControlResults, review, sham_edit
from tools.counterfactual.difference import BRIGHTER_RGB, DARKER_RGB, DifferenceMap
from tools.counterfactual.metrics import Shift
from tools.counterfactual.remains import Remains
from tools.counterfactual.search import MOST_CANDIDATES, Search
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
    with fresh_readings():
        assert np.array_equal(full.film.pixels, edit(1).film.pixels)
    assert (
        0
        == metrics.sip(oblong.film, edit(0).film)
        < metrics.sip(oblong.film, edit(0.5).film)
        < metrics.sip(oblong.film, full.film)
    )


def test_narrowing_the_heart_spares_the_spine_and_the_chest_wall(film_with):
    study = film_with("cardiomegaly")
    edit, anatomy = study.edit("heart-warp", EditRequest("remove", "cardiomegaly")), study.anatomy()
    chest, change = Box.around(anatomy.lungs), np.abs(edit.film.working - study.film.working)
    for strip in (
        Box(anatomy.midline - 0.02, 0, anatomy.midline + 0.02, 1),
        Box(0, 0, chest.x0, 1),
        Box(chest.x1 + 0.01, 0, 1, 1),
    ):
        assert change[strip.mask(change.shape)].max() < 1 / 255
    assert Study(edit.film, study.models).anatomy().ctr.ratio < anatomy.ctr.ratio - 0.08


def test_the_heart_narrows_by_grades(film_with):
    study = film_with("cardiomegaly")
    edits = (study.edit("heart-warp", EditRequest("remove", "cardiomegaly", strength=share)) for share in (0, 0.5, 1))
    whole, half, least = (study.edited(edit.film).anatomy().ctr.ratio for edit in edits)
    assert whole == study.anatomy().ctr.ratio
    assert least + 0.02 < half < whole - 0.02


def test_the_search_follows_its_scores_stops_in_time_and_is_reviewed(large_heart, film_with, built, monkeypatch):
    # The built film's heart hides what is left of a mass, and narrowing it brings that out.
    monkeypatch.setattr(faithfulness, "_other_findings", lambda *_: ((), ()))
    search = Search(large_heart, "remove", "cardiomegaly")
    winner = search.run()
    assert winner.shift.flipped
    assert winner.merit == max(candidate.merit for candidate in search.candidates if candidate.offered)
    assert not any(candidate.clear and candidate.offered for candidate in search.candidates[:-1])
    strengths = [candidate.request.strength for candidate in search.candidates]
    assert strengths == sorted(set(strengths))
    assert all("judge" not in candidate.study.backends for candidate in search.candidates)

    sham = sham_edit(winner).mask
    assert sham.mean() > 0.8 * winner.edit.mask.mean()
    assert (sham & winner.edit.mask).mean() < 0.002
    verdict = review(winner)
    assert verdict.judge == Shift.between("remove", "cardiomegaly", large_heart.judge(), winner.study.judge())
    assert verdict.judge.cpg > 0 or film_with is not built  # on the sample, the judge is on the fence throughout
    assert (verdict.sham_flips, "cardiomegaly" in verdict.drift) == (False, False)


def test_a_faulty_removal_is_tried_again_tighter_and_never_fainter(film_with):
    search = Search(film_with("mass"), "remove", "mass")
    search.editors = ["restore"]
    first = search.attempt("restore", search.first)
    seamed = replace(first, faithfulness=replace(first.faithfulness, seam=1.0), remains=Remains(True))
    search.candidates[0] = seamed
    again = search.propose().request
    assert (again.strength, again.margin) == (first.request.strength, 0)
    search.candidates.append(replace(seamed, request=again))
    assert search.propose() is None


def test_five_candidates_is_the_limit_and_a_useless_edit_never_wins(film_with):
    search = Search(film_with("mass"), "remove", "mass")
    for _ in range(MOST_CANDIDATES):
        search.attempt("restore", EditRequest("remove", "mass", (LEFT_MIDDLE,), strength=0.01))
    assert (search.propose(), search.winner()) == (None, None)
    with pytest.raises(InputError, match="limit"):
        search.attempt("restore", search.first)


@pytest.mark.parametrize(("finding", "cause"), [("effusion", "nothing to remove"), ("emphysema", "No editor here")])
def test_it_says_when_it_cannot_start(film_with, finding, cause):
    with pytest.raises(InputError, match=cause):
        Search(film_with(), "remove", finding)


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
        ControlResults(
            "mass", Shift("remove", 0.9, 0.7), Shift("remove", 0.8, 0.2), {"effusion": -0.4, "nodule": -0.5}
        ).words
    )
    assert all(part in words for part in ("not convinced", "proves little", "pleural effusion also fell"))


@pytest.mark.parametrize(
    ("judge", "said"),
    [
        (Shift("remove", 0.8, 0.3), "An independent judge agrees."),
        (Shift("remove", 0.51, 0.49), "An independent judge isn't convinced."),
        (Shift("add", 0.1, 0.2), ""),
    ],
)
def test_the_judge_agrees_only_on_a_real_move_and_never_doubts_an_addition(judge, said):
    controls = ControlResults("mass", judge, replace(judge, after=judge.before), {}, Shift("remove", 0.6, 0.35))
    assert controls.verdict == said
    assert "DenseNet, as in AURA, CPG is 0.25 and the label flips" in controls.words[-1]


def test_the_difference_map_is_signed():
    grey = np.full((512, 512), 0.5, np.float32)
    edited = Film((grey - 0.1 * RIGHT_BASE.mask(grey.shape) + 0.1 * LEFT_MIDDLE.mask(grey.shape)).astype(np.float32))
    difference = DifferenceMap.between(Film(grey), edited)
    overlay = difference.overlay()
    assert (tuple(overlay[300, 100, :3]), tuple(overlay[190, 350, :3]), overlay[5, 5, 3], difference.scale_levels) == (
        DARKER_RGB,
        BRIGHTER_RGB,
        0,
        30,
    )
    assert metrics.sip(Film(grey), edited) == pytest.approx(0.1 * (RIGHT_BASE.area + LEFT_MIDDLE.area), rel=0.03)
