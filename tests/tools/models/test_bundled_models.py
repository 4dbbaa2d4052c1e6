"""The shipped weights, on real films. These check that they work; `scripts.benchmarks.models` measures how well."""

from collections import defaultdict

import numpy as np
import pytest
import skimage.data
from PIL import Image, ImageDraw
from safetensors.torch import load_file

from assets import asset_path
from scripts.training.data import read_grey
from tools.cases.fallback import packaged_film
from tools.cases.starter import HARD_SAMPLES
from tools.errors import ModelError
from tools.film.files import read_film
from tools.film.film import Film
from tools.film.filters import blur, blur_within, smoothstep
from tools.film.geometry import Box, resize
from tools.models import weights
from tools.models.anatomy import Anatomy
from tools.models.bundled.calibration import BoxRule, Calibration
from tools.models.bundled.classifier.boxes import boxes_from
from tools.models.bundled.classifier.inflation import DARKEST_LOGIT, inflation
from tools.models.manager import Models
from tools.reporting.sizes import size_words
from tools.reporting.wording import ctr_words
from tools.reporting.writer import written_report
from tools.settings import Settings
from tools.vision.reading import read_study
from tools.vision.study import Study


def test_the_weights_fit_their_budget_and_the_judge_shares_none():
    sizes = [path.stat().st_size for path in asset_path("weights").iterdir()]
    assert (sum(sizes) <= 180e6, max(sizes) < 50e6) == (True, True)

    def matrices(*names):
        return {
            value.numpy().tobytes()
            for name in names
            for value in load_file(weights.weights_path(name)).values()
            if value.dim() > 1
        }

    assert not matrices("judge") & matrices("encoder", "heads", "small_encoder", "small_heads", "spots")


def test_damaged_weights_are_an_error_and_never_random_ones(tmp_path, monkeypatch, rg1):
    (tmp_path / "bad").write_bytes(b"not weights")
    monkeypatch.setattr(weights, "weights_path", lambda _: tmp_path / "bad")
    with pytest.raises(ModelError, match="damaged"):
        Study(rg1, Models(Settings(home=tmp_path))).anatomy()


def test_a_normal_film_is_clean_and_its_report_says_what_was_not_assessed(sample):
    assert sample().classify().called("present", "uncertain") == []
    assert "Not assessed: hiatus hernia, the position of tubes" in written_report(sample()).text


def test_every_sample_is_read_rightly_or_labelled_as_hard(services):
    missed = []
    for case in services.cases.samples():
        reading = read_study(Study(services.cases.film(case), services.models))
        missed += [case.source_file for finding in case.findings if reading.answering(finding).state != "present"]
    assert sorted(missed) == sorted(HARD_SAMPLES[:2])


def test_an_ap_film_needs_more_evidence_of_a_mass_and_an_edit_keeps_the_projection(sample):
    calibration = Calibration.load("classifier")
    signals = defaultdict(float)
    assert calibration.scores(signals, ap=True)["mass"].score < calibration.scores(signals)["mass"].score
    blanked = sample().edited(Film(np.zeros((64, 64), np.float32)))
    assert blanked.check() == sample().check()


def test_taller_lungs_are_more_inflated_and_air_under_the_skin_adds_little(sample):
    usual = sample().anatomy()
    rows, columns = usual.lungs.shape
    organs = (usual.right_lung, usual.left_lung, usual.heart)
    flattened = Anatomy(*(resize(mask, (round(0.7 * rows), columns)) > 0.5 for mask in organs), "flattened")
    assert inflation(flattened, -4.4) < inflation(usual, -4.4) - 1
    assert inflation(usual, 5) == inflation(usual, DARKEST_LOGIT)


@pytest.mark.parametrize("finding", ["effusion", "pneumothorax", "mass"])
def test_a_mirrored_film_has_its_finding_on_the_other_side(sample, finding):
    study = sample(finding)
    mirrored = Study(Film(study.film.pixels[:, ::-1].copy()), study.models)
    (x, _), (mirrored_x, _) = (each.locate(finding).boxes[0].centre for each in (study, mirrored))
    assert (x - 0.5) * (mirrored_x - 0.5) < 0


def test_sides_are_the_patients(sample):
    anatomy = sample().anatomy()
    centres = {name: Box.around(mask).centre for name, mask in anatomy.regions.items()}
    assert len(centres) == 16
    assert all((x < anatomy.midline) == name.startswith("right") for name, (x, _) in centres.items() if " " in name)
    heights = [
        centres[f"left {part}"][1] for part in ("apex", "upper zone", "hilum", "lower zone", "costophrenic angle")
    ]
    assert heights == sorted(heights)
    assert anatomy.place_of(Box.around(anatomy.regions["right lower zone"])) == "right lower zone"


@pytest.mark.parametrize("padding", [((0, 0), (100, 924)), ((924, 100), (0, 0))])
def test_results_stay_on_the_film_at_two_to_one(sample, padding):
    original = sample("mass")
    wide = Study(Film(np.pad(original.film.pixels, padding)), original.models)
    (top, _), (left, _) = padding
    height, width = wide.film.shape
    inset = Box(left / width, top / height, (left + 1024) / width, (top + 1024) / height)
    assert wide.locate("mass").boxes[0].into(inset).iou(original.locate("mass").boxes[0]) > 0.6
    assert wide.anatomy().ctr.ratio == pytest.approx(original.anatomy().ctr.ratio, abs=0.04)


def opacify(pixels, shape, lungs):
    """Replace air with tissue as dense as that around the lungs, so that the borders it touches are lost."""
    scale_px = pixels.shape[1] / 100
    reach = smoothstep(blur(lungs, 1.5 * scale_px) * 3)
    surround = blur_within(pixels, (reach < 0.5) & (blur(lungs, 4 * scale_px) > 0.05), 6 * scale_px)
    smooth = blur(pixels, 0.8 * scale_px)
    filled = np.maximum(surround, smooth) + 0.4 * (pixels - smooth)
    return np.clip(pixels + shape * reach * (filled - pixels), 0, 1).astype(np.float32)


def test_an_opaque_lung_keeps_its_field(sample):
    film, clear = sample().film, sample().anatomy()
    whitened = Film(opacify(film.working, np.float32(0.9), clear.left_lung))
    found = Study(whitened, sample().models).anatomy().left_lung
    assert 2 * (found & clear.left_lung).sum() / (found.sum() + clear.left_lung.sum()) > 0.8


def test_a_lung_does_not_leak_into_a_dark_shoulder(data, models):
    anatomy = Study(Film(read_grey(data / "nih/train/00010828_039.jpg")), models).anatomy()
    assert Box.around(anatomy.right_lung).x0 > 0.15  # the ribs are at 0.2
    assert anatomy.estimated is None


def test_separate_peaks_get_separate_boxes():
    spots = [Box(0.1, 0.1, 0.3, 0.3), Box(0.6, 0.5, 0.9, 0.8), Box(0.1, 0.7, 0.2, 0.8)]
    heat = sum(height * spot.mask((40, 40)) for height, spot in zip((0.8, 1.0, 0.2), spots, strict=True))
    found = boxes_from(heat, BoxRule(level=0.5, typical_size=(0.1, 0.1), pull=0))
    assert [box.as_list() for box in found] == [spots[1].as_list(), spots[0].as_list()]


def test_measurements_carry_their_caveats(sample):
    pixels, ctr = np.zeros((1000, 2000), np.float32), sample("cardiomegaly").anatomy().ctr
    assert ctr.ratio > 0.5 > sample().anatomy().ctr.ratio
    assert "magnifies" in ctr_words(ctr, "AP")
    assert size_words(Box(0, 0, 0.1, 0.1), Film(pixels, (0.1, 0.2))).startswith("40 by 10 mm")


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("negative", [False, True])
def test_the_checks_correction_restores_a_film(rg1, models, turns, negative):
    shown = Film(rg1.working).corrected(turns, negative)
    check = Study(shown, models).check()
    assert (check.kind, check.readable) == ("frontal", not (turns or negative))
    assert np.allclose(shown.corrected(check.quarter_turns, check.negative).pixels, rg1.working, atol=1e-6)


def letter():
    page = Image.new("L", (600, 800), 245)
    ImageDraw.Draw(page).multiline_text(
        (40, 40), "Thank you for seeing this patient in your clinic.\n" * 25, font_size=22
    )
    return np.asarray(page, np.float32) / 255


@pytest.mark.parametrize(
    ("image", "kind"),
    [
        (lambda _: read_film(packaged_film("RG3_UNCR.dcm")).pixels, "other"),
        (lambda data: read_film(data / "radiographs/hip_cr_jpeg_lossless.dcm").pixels, "other"),
        (lambda data: read_film(data / "radiographs/dog_thorax_dx.dcm").pixels, "other"),
        (lambda data: read_film(data / "radiographs/flowers_16bit_luts.dcm").pixels, "other"),
        (lambda _: skimage.data.clock().astype(np.float32) / 255, "other"),
        (lambda _: letter(), "other"),
        (lambda _: np.random.default_rng(0).random((500, 500), np.float32), "other"),
        (lambda _: np.full((500, 500), 0.4, np.float32), "blank"),
        (lambda data: read_grey(data / "nih/test/00009683_005.jpg"), "lateral"),
        (lambda data: read_film(data / "radiographs/CR-MONO1-10-chest").pixels, "frontal"),
        (lambda data: read_film(data / "radiographs/chest_dx_mono1_j2k.dcm").pixels, "frontal"),
    ],
)
def test_images_that_the_check_never_trained_on(data, models, image, kind):
    assert Study(Film(image(data)), models).check().kind == kind
