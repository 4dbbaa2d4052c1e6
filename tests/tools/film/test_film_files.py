import io

import numpy as np
import pydicom
import pytest
from PIL import Image

from tests.tools.film.making import saved
from tools.cases.fallback import packaged_film
from tools.errors import FilmError
from tools.film.files import decode_film, read_film
from tools.film.geometry import resize

FIELDS = {"pixels", "spacing_mm", "view", "spacing_in_patient", "picture", "frame"}
FIELDS |= {"notice", "processing", "child", "declares_text", "has_overlay"}
DERIVED = [
    "12in16bit.png",
    "16bit.png",
    "exif6.jpg",
    "14bit_voilut.dcm",
    "big_endian.dcm",
    "rle.dcm",
    "rgb_secondary_capture.dcm",
]


@pytest.mark.parametrize("name", [*(f"derived_{name}" for name in DERIVED), "chest_cr_mono1_jpegls.dcm"])
def test_every_encoding_of_one_film_looks_the_same(data, name):
    reference = np.asarray(Image.open(data / "radiographs/derived_reference_8bit.png")) / 255
    assert np.abs(resize(read_film(data / "radiographs" / name).pixels, reference.shape) - reference).mean() < 0.006


@pytest.mark.parametrize("name", ["CR-MONO1-10-chest", "chest_dx_mono1_j2k.dcm"])
def test_monochrome1_is_inverted_once(data, name):
    pixels = resize(read_film(data / "radiographs" / name).pixels, (20, 20))
    spine, lung = pixels[10:14, 10].mean(), pixels[6:9, 5:7].mean()
    assert spine > lung + 0.15


@pytest.mark.parametrize(
    "name",
    [
        "flowers_16bit_luts.dcm",
        "hip_cr_jpeg_lossless.dcm",
        "hip_cr_jpeg12.dcm",
        "pillow_16bit_trns.png",
        "pillow_cmyk.jpg",
    ],
)
def test_awkward_files_open_with_contrast(data, name):
    assert np.ptp(read_film(data / "radiographs" / name).pixels) > 0.3


def test_nothing_that_identifies_is_kept_from_a_header(data, rg1):
    film = read_film(data / "radiographs/chest_dx_mono1_j2k.dcm")
    assert (film.spacing_mm, film.view, set(vars(film))) == ((0.16, 0.16), "PA", FIELDS)
    assert rg1.spacing_mm is None  # its header says 0 mm


def test_a_useless_window_is_ignored(rg1):
    dataset, buffer = pydicom.dcmread(packaged_film("RG1_UNCR.dcm")), io.BytesIO()
    dataset.WindowCenter, dataset.WindowWidth = 40, 80
    dataset.save_as(buffer)
    assert np.corrcoef(decode_film(buffer.getvalue()).working.ravel(), rg1.working.ravel())[0, 1] > 0.99


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"%PDF-1.4", "PDF"),
        (lambda: b"x,y\n1,2", "not a DICOM"),
        (lambda: packaged_film("RG1_UNCR.dcm").read_bytes()[:2_000_000], "cut short"),
        (lambda: packaged_film("RG1_UNCR.dcm").read_bytes()[:600], "cut short"),
        (lambda: packaged_film("693_UNCR.dcm").read_bytes(), "a CT"),
        (lambda: saved(Image.effect_noise((200, 200), 50), "PNG")[:9000], "cut short"),
        (lambda: saved(Image.new("L", (8, 8)), "PNG"), "too small"),
        (lambda: saved(Image.new("1", (11_000, 10_000)), "PNG"), "100 megapixels"),
        (
            lambda: saved(Image.new("L", (64, 64)), "TIFF", save_all=True, append_images=[Image.new("L", (64, 64))]),
            "several",
        ),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning", "ignore::UserWarning")
def test_a_file_that_is_no_film_is_refused_with_its_cause(content, cause):
    with pytest.raises(FilmError, match=cause):
        decode_film(content())


def test_undecodable_pixels_name_their_compression(data):
    with pytest.raises(FilmError, match="JPEG 2000"):
        read_film(data / "radiographs/chest_dx_undecodable_j2k.dcm")
