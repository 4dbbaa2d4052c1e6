"""One chest, written in each of the ways that films arrive, reads as that chest."""

import io

import cv2
import imagecodecs
import numpy as np
import pydicom
import pytest
import tifffile
from PIL import ExifTags, Image
from pydicom import uid

from tests.tools.film.making import dicom, item, lut, saved, zipped
from tools.errors import FilmError
from tools.film.dicom_orientation import box_as_stored, mask_as_stored
from tools.film.files import decode_film
from tools.film.filters import stretch
from tools.film.geometry import Box, resize
from tools.film.orientation import Orientation
from tools.film.packed import film_files

SHAPE = (96, 80)
RAMP = np.arange(4096) / 4095


@pytest.fixture(scope="module")
def chest(rg1):
    return stretch(resize(rg1.working, SHAPE))


def bits(pixels, depth=12):
    return np.rint(pixels * (2**depth - 1)).astype(np.uint8 if depth == 8 else np.uint16)


def rgb(values):
    return np.stack([values] * 3, axis=-1)


def tiff(*pages, **options):
    buffer = io.BytesIO()
    with tifffile.TiffWriter(buffer) as writer:
        for number, page in enumerate(pages):
            writer.write(page, subfiletype=min(number, 1), metadata=None, **options)
    return buffer.getvalue()


def marked(values, level):
    values = values.copy()
    values[2:8, 2:6] = level
    return values


def lettered(values):
    """With smoothed white lettering across its top."""
    letters = cv2.putText(np.zeros(SHAPE, np.uint8), "L AP", (2, 10), 0, 0.4, 255, 1, cv2.LINE_AA)
    return np.maximum(values, letters * values.dtype.type(np.iinfo(values.dtype).max // 255))


def with_overlay_in(bit, content):
    dataset, buffer = pydicom.dcmread(io.BytesIO(content)), io.BytesIO()
    dataset.add_new((0x6000, 0x0102), "US", bit)
    dataset.save_as(buffer)
    return buffer.getvalue()


def compressed(values, syntax, encode, **attributes):
    return dicom(values, syntax, encode(values), BitsStored=12, **attributes)


def j2k(values):
    return imagecodecs.jpeg2k_encode(values, codecformat="j2k", reversible=True)


def turned(image, code):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = code
    return saved(image, "PNG", exif=exif)


KINDS = {
    "mirrored": lambda c: dicom(bits(c)[:, ::-1], PatientOrientation=["R", "F"]),
    "upside down": lambda c: dicom(bits(c)[::-1, ::-1], PatientOrientation=["RP", "H"]),
    "on its side": lambda c: dicom(np.rot90(bits(c)), PatientOrientation=["F", "R"]),
    "an orientation that is no such thing": lambda c: dicom(bits(c), PatientOrientation=["R", "L"]),
    "mirrored, by its cosines": lambda c: dicom(bits(c)[:, ::-1], ImageOrientationPatient=[-1, 0, 0, 0, 0, -1]),
    "a converter's default cosines": lambda c: dicom(bits(c), ImageOrientationPatient=[1, 0, 0, 0, 1, 0]),
    "a window that hides the lungs": lambda c: dicom(bits(c), WindowCenter=3600, WindowWidth=4096),
    "too few bits declared": lambda c: dicom(bits(c, 14), BitsStored=12),
    "an overlay among the stored bits": lambda c: with_overlay_in(
        15, dicom(bits(c) | (np.tri(*SHAPE, dtype=np.uint16) << 15))
    ),
    "48-bit JPEG 2000": lambda c: imagecodecs.jpeg2k_encode(rgb(bits(c)), codecformat="jp2", reversible=True),
    "48-bit PPM": lambda c: cv2.imencode(".ppm", rgb(bits(c)))[1].tobytes(),
    "a marker on a film half as bright": lambda c: saved(marked(bits(0.5 * c, 8), 255), "PNG"),
    "a zip with a copy, a raw twin and a CT": lambda c: zipped(
        dict.fromkeys("12", dicom(bits(c)))
        | {"3": dicom(bits(1 - c), PresentationIntentType="FOR PROCESSING"), "4": dicom(bits(c), Modality="CT")}
    ),
    "tall pixels": lambda c: dicom(bits(resize(c, (48, 80))), ImagerPixelSpacing=[0.4, 0.2]),
    "wide pixels": lambda c: dicom(bits(resize(c, (96, 40))), PixelAspectRatio=[1, 2]),
    "a window far too wide": lambda c: dicom(bits(c), WindowCenter=32768, WindowWidth=65536),
    "a window twice too wide": lambda c: dicom(bits(c), WindowCenter=4096, WindowWidth=8192),
    "a window for fewer bits": lambda c: dicom(bits(c, 14), WindowCenter=2048, WindowWidth=4096),
    "an exact window under 1": lambda c: dicom(
        bits(c), RescaleSlope="0.0002442", WindowCenter=0.5, WindowWidth=1, VOILUTFunction="LINEAR_EXACT"
    ),
    "a negative slope": lambda c: dicom(bits(1 - c), RescaleSlope=-1, RescaleIntercept=4095),
    "a VOI LUT of bytes": lambda c: dicom(bits(c**2), VOILUTSequence=lut([4096, 0, 8], bits(RAMP**0.5, 8).tobytes())),
    "a VOI LUT of bytes in words": lambda c: dicom(
        bits(c**2), VOILUTSequence=lut([4096, 0, 8], bits(RAMP**0.5, 8).tolist())
    ),
    "a VOI LUT deeper than it says": lambda c: dicom(
        bits(c**2) + 100, VOILUTSequence=lut([4096, 100, 8], bits(RAMP**0.5, 16).tobytes())
    ),
    "a signed VOI LUT": lambda c: dicom(
        bits(c**2).astype(np.int16) - 2048, VOILUTSequence=lut([4096, 2**16 - 2048, 12], bits(RAMP**0.5).tobytes())
    ),
    "a modality LUT of 12 bits": lambda c: dicom(
        bits(c**2), ModalityLUTSequence=lut([4096, 0, 12], bits(RAMP**0.5).tobytes())
    ),
    "a presentation LUT": lambda c: dicom(
        bits(1 - c), PresentationLUTSequence=lut([4096, 0, 12], bits(1 - RAMP).tobytes())
    ),
    "high bit 15": lambda c: dicom(bits(c) << 4, BitsStored=12, HighBit=15),
    "high bit 13, signed": lambda c: dicom((bits(c).astype(np.int16) - 2048) << 2, BitsStored=12, HighBit=13),
    "a high bit that is wrong": lambda c: dicom(bits(c), BitsStored=12, HighBit=15),
    "an overlay bit": lambda c: dicom(bits(c) | (np.eye(*SHAPE, dtype=np.uint16) << 12), BitsStored=12),
    "an overlay bit in JPEG 2000": lambda c: compressed(
        bits(c) | (np.eye(*SHAPE, dtype=np.uint16) << 15), uid.JPEG2000Lossless, j2k
    ),
    "HTJ2K": lambda c: compressed(bits(c), uid.HTJ2KLossless, imagecodecs.htj2k_encode),
    "JPEG-LS": lambda c: compressed(bits(c), uid.JPEGLSLossless, imagecodecs.jpegls_encode),
    "JPEG Extended": lambda c: compressed(
        bits(c), uid.JPEGExtended12Bit, lambda values: imagecodecs.jpeg8_encode(values, 95, bitspersample=12)
    ),
    "lossless JPEG": lambda c: compressed(
        bits(c), uid.JPEGLosslessSV1, lambda values: imagecodecs.jpeg8_encode(values, lossless=True, bitspersample=12)
    ),
    "deflated": lambda c: dicom(bits(c), uid.DeflatedExplicitVRLittleEndian),
    "a marker in DICOM": lambda c: dicom(marked(bits(c), 65535)),
    "a marker in 16 bits": lambda c: saved(marked(bits(0.7 * c), 65535), "PNG"),
    "a marker in 8 bits": lambda c: saved(marked(bits(0.3 * c, 8), 255), "PNG"),
    "48-bit PNG": lambda c: imagecodecs.png_encode(rgb(bits(c))),
    "16-bit PNG with alpha": lambda c: imagecodecs.png_encode(np.stack([bits(c), np.full(SHAPE, 65535, "u2")], -1)),
    "48-bit TIFF": lambda c: tiff(rgb(bits(c)), photometric="rgb", compression="lzw"),
    "48-bit TIFF in planes": lambda c: tiff(np.stack([bits(c)] * 3), photometric="rgb", planarconfig="separate"),
    "white is zero": lambda c: tiff(bits(1 - c, 16), photometric="miniswhite"),
    "white is zero, 12 bits in 16": lambda c: tiff(65535 - bits(c), photometric="miniswhite"),
    "white is zero, 8 bits": lambda c: tiff(bits(1 - c, 8), photometric="miniswhite"),
    "a TIFF with a thumbnail": lambda c: tiff(bits(c), bits(c)[::2, ::2]),
    "a TIFF of floats": lambda c: tiff(c),
    "a turned TIFF": lambda c: tiff(np.rot90(bits(c)), extratags=[(274, "H", 1, 6)]),
    "AVIF": lambda c: saved(bits(c, 8), "AVIF", quality=95, speed=10),
    "GIF": lambda c: saved(bits(c, 8), "GIF"),
    "a zip from a Mac": lambda c: zipped({"a/IM1": dicom(bits(c)), "__MACOSX/a/._IM1": b"\x02\0", "notes.txt": "x"}),
    "a zip of a study": lambda c: zipped(
        {"1": dicom(bits(1 - c), ViewPosition="LL"), "2": dicom(bits(c)), "logo.png": saved(bits(1 - c, 8), "PNG")}
    ),
}


@pytest.mark.parametrize("write", KINDS.values(), ids=KINDS)
def test_each_kind_of_file_reads_as_the_chest(chest, write):
    pixels = decode_film(write(chest)).pixels
    assert pixels.shape == SHAPE
    assert np.abs(pixels - chest).mean() < 0.02


@pytest.mark.parametrize("kind", ["48-bit PNG", "48-bit TIFF", "48-bit JPEG 2000", "48-bit PPM"])
def test_deep_colour_keeps_its_greys(chest, kind):
    assert len(np.unique(decode_film(KINDS[kind](chest)).pixels)) > 1000


def test_smoothed_lettering_costs_no_contrast(chest):
    pixels = decode_film(saved(lettered(bits(0.6 * chest)), "PNG")).pixels
    assert np.abs(pixels - chest)[15:].mean() < 0.03


def test_heic(data):
    pixels = decode_film((data / "ordinary/films/phone.heic").read_bytes()).pixels
    original = decode_film((data / "nih/train/00000377_004.jpg").read_bytes()).pixels
    assert np.abs(resize(original, pixels.shape) - pixels).mean() < 0.015


EDGES = {"LeftVertical": 21, "RightVertical": 100, "UpperHorizontal": 21, "LowerHorizontal": 116}
SURROUNDS = {
    "rectangle": {"ShutterShape": "RECTANGULAR"} | {f"Shutter{name}Edge": at for name, at in EDGES.items()},
    "polygon": {"ShutterShape": "POLYGONAL", "VerticesOfThePolygonalShutter": [21, 21, 21, 100, 116, 100, 116, 21]},
    "padding": {"PixelPaddingValue": 9000},
    "a range of padding": {"PixelPaddingValue": 9999, "PixelPaddingRangeLimit": 5000},
}


@pytest.mark.parametrize("attributes", SURROUNDS.values(), ids=SURROUNDS)
@pytest.mark.parametrize("photometric", ["MONOCHROME1", "MONOCHROME2"])
def test_what_is_hidden_is_black_and_costs_no_contrast(chest, attributes, photometric):
    stored = np.pad(bits(1 - chest if photometric == "MONOCHROME1" else chest), 20, constant_values=9000)
    film = decode_film(dicom(stored, PhotometricInterpretation=photometric, **attributes))
    assert np.abs(film.pixels - np.pad(chest, 20)).max() < 0.01


def test_padding_may_have_more_bits_than_are_stored(chest):
    film = decode_film(
        dicom(np.pad(bits(0.99 * chest), 20, constant_values=65535), BitsStored=12, PixelPaddingValue=65535)
    )
    assert np.abs(film.pixels - np.pad(chest, 20)).max() < 0.02


def test_a_circular_shutter_and_one_that_hides_everything(chest):
    def through(radius):
        circle = {"CenterOfCircularShutter": [31, 41], "RadiusOfCircularShutter": radius}
        return decode_film(dicom(bits(chest), ShutterShape="CIRCULAR", **circle)).pixels

    assert Box.around(through(25) > 0).as_list() == Box(15 / 80, 5 / 96, 66 / 80, 56 / 96).as_list()
    assert np.abs(through(0) - chest).max() < 0.01


@pytest.mark.parametrize(
    ("attributes", "spacing_mm", "in_patient"),
    [
        ({"ImagerPixelSpacing": [0.2, 0.2]}, (0.2, 0.2), False),
        ({"PixelSpacing": [0.2, 0.2], "ImagerPixelSpacing": [0.2, 0.2]}, (0.2, 0.2), False),
        ({"PixelSpacing": [0.18, 0.18], "ImagerPixelSpacing": [0.2, 0.2]}, (0.18, 0.18), True),
        ({"PixelSpacing": [0.2, 0.2], "PixelSpacingCalibrationType": "FIDUCIAL"}, (0.2, 0.2), True),
        ({"PixelSpacing": [0.4, 0.2]}, (0.2, 0.2), False),
        ({"PixelAspectRatio": [2, 1]}, None, False),
    ],
)
def test_spacing(chest, attributes, spacing_mm, in_patient):
    film = decode_film(dicom(bits(chest), **attributes))
    assert film.spacing_mm == pytest.approx(spacing_mm)
    assert film.spacing_in_patient == in_patient


@pytest.mark.parametrize(
    ("code", "view"),
    [
        ({"CodeValue": "399348003"}, "AP"),
        ({"CodeValue": "R-10214"}, "PA"),
        ({"CodeValue": "X1", "CodeMeaning": "left lateral"}, "lateral"),
        ({"CodeValue": "X2", "CodeMeaning": "oblique"}, None),
        ({"CodeValue": "X3", "CodeMeaning": "postero-anterior"}, "PA"),
        ({"CodeValue": "X4", "CodeMeaning": "Posterior-Anterior"}, "PA"),
        ({"CodeValue": "X5", "CodeMeaning": "anterior posterior"}, "AP"),
    ],
)
def test_a_coded_view(chest, code, view):
    assert decode_film(dicom(bits(chest), ViewCodeSequence=[item(**code)])).view == view


@pytest.mark.parametrize("kind", ["mirrored", "upside down", "on its side", "tall pixels"])
def test_masks_and_boxes_go_back_to_the_stored_grid(chest, kind):
    box = Box(0.25, 0.125, 0.5, 0.75)
    dataset = pydicom.dcmread(io.BytesIO(KINDS[kind](box.mask(SHAPE).astype(np.float32))))
    assert np.array_equal(mask_as_stored(box.mask(SHAPE), dataset), dataset.pixel_array > 0)
    assert box_as_stored(box, dataset) == Box.around(dataset.pixel_array)


@pytest.mark.parametrize("code", range(1, 9))
def test_a_box_turns_as_pillow_turns_a_photograph(code):
    box = Box(0.25, 0.125, 0.5, 0.75)
    film = decode_film(turned(bits(box.mask(SHAPE), 8), code))
    assert Orientation.from_exif(code).box_shown(box) == Box.around(film.pixels)


def test_a_zip_gives_up_each_of_its_films(chest):
    assert len(film_files(KINDS["a zip of a study"](chest))) == 2


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda c: zipped({"1": dicom(bits(c)), "2": dicom(bits(1 - c))}), "zip holds 2 images"),
        (lambda c: zipped({"a.zip": zipped({"1": dicom(bits(c))})}), "another zip"),
        (lambda c: imagecodecs.jpeg8_encode(bits(c), 95, bitspersample=12), "more than 8 bits"),
        (lambda c: zipped({"notes.txt": "hello"}), "zip holds no film"),
        (lambda c: zipped({"[Content_Types].xml": "", "a.png": saved(bits(c, 8), "PNG")}), "slide deck"),
        (lambda c: zipped({str(number): dicom(bits(c)) for number in range(21)}), "limit of 20 images"),
        (lambda c: zipped({"1": dicom(bits(c))})[:-30], "zip is damaged"),
        (lambda c: b"\xff\x0a" + bytes(99), "JPEG XL"),
        (lambda c: b"<!DOCTYPE html>", "web page"),
        (lambda c: dicom(bits(c)[:40], uid.JPEG2000Lossless, j2k(bits(c))), "can't be decoded"),
    ],
)
def test_what_cannot_be_read_is_named(chest, write, cause):
    with pytest.raises(FilmError, match=cause):
        decode_film(write(chest))
