"""Films saved as ordinary images: PNG, JPEG, TIFF, and what phones and browsers write."""

import io
import logging
import warnings

import cv2
import imagecodecs
import numpy as np
import pi_heif
import tifffile
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from tools.errors import FilmError
from tools.film.geometry import Pixels
from tools.film.greys import from_unknown_depth, stretched, to_grey, used_range
from tools.film.limits import MAX_PIXELS, check_pixels
from tools.film.orientation import Orientation

pi_heif.register_heif_opener()
logging.getLogger("tifffile").disabled = True
logging.getLogger("imagecodecs").disabled = True
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # check_pixels holds the limit

FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "WEBP", "JPEG2000", "AVIF", "HEIF", "GIF", "PPM")
FULL_RANGE_MARK = "Hilum 16-bit"  # on our own files, whose depth needn't be guessed
DIM_RANGE = (0.05, 0.4)  # an 8-bit film that spans only so much is stretched; less is a blank
DIM_UNDER_A_MARKER = 0.65  # so is one that is no brighter than this, but for a white marker
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_PHOTOGRAPHS = ("MPO", "HEIF")  # their further images are depth maps and previews
_SEVERAL = "This file holds several images. Save the one film that you want on its own."


def is_picture(start: bytes) -> bool:
    """By a file's first few hundred bytes."""
    Image.init()
    accepts = (Image.OPEN[name][1] for name in FORMATS)
    return any(accept and accept(start) is True for accept in accepts)


def read_picture(content: bytes) -> Pixels:
    try:
        if content.startswith(_TIFF_STARTS):
            return _read_tiff(content)
        with Image.open(io.BytesIO(content), formats=FORMATS) as opened:
            check_pixels(opened.height, opened.width)
            if opened.format not in _PHOTOGRAPHS and getattr(opened, "is_animated", False):
                raise FilmError(_SEVERAL)
            if (samples := _deep_colour(content, opened)) is not None:
                return _from_deep(samples, exif_orientation(opened))
            return _from_pillow(opened)
    except FilmError:
        raise
    except UnidentifiedImageError:
        if content.startswith(b"\xff\xd8\xff"):
            raise FilmError("This JPEG is damaged, or has more than 8 bits. Export it as DICOM or PNG.") from None
        raise FilmError("This is not a DICOM, PNG, JPEG or TIFF image, or its header is damaged.") from None
    except Image.DecompressionBombError:
        raise FilmError(f"The image is far over the limit of {MAX_PIXELS // 10**6} megapixels. Reduce it.") from None
    except Exception:  # each decoder has errors of its own
        raise FilmError("The image is cut short or damaged. Export it again.") from None


def png_description(content: bytes) -> str:
    """The Description of a PNG that has been read. Empty for any other picture."""
    if not content.startswith(b"\x89PNG"):
        return ""
    with Image.open(io.BytesIO(content), formats=["PNG"]) as opened:
        return str(opened.info.get("Description", ""))[:1000]


def exif_orientation(opened: Image.Image) -> Orientation:
    return Orientation.from_exif(opened.getexif().get(ExifTags.Base.Orientation))


def _deep_colour(content: bytes, opened: Image.Image) -> Pixels | None:
    """Colour of more than 8 bits, of which Pillow would keep 8."""
    if opened.mode not in ("RGB", "RGBA", "LA"):
        return None
    if opened.format == "PNG" and content[24] == 16:
        return imagecodecs.png_decode(content)
    if opened.format == "JPEG2000":
        samples = imagecodecs.jpeg2k_decode(content)
    elif opened.format == "PPM":
        samples = np.asarray(cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_UNCHANGED))[..., ::-1]
    else:
        return None
    return samples if samples.itemsize > 1 else None


def _from_pillow(opened: Image.Image) -> Pixels:
    image = ImageOps.exif_transpose(opened)
    if image.mode.startswith(("I", "F")):
        values = np.asarray(image, np.float32)
        return np.clip(values / 65535, 0, 1) if FULL_RANGE_MARK in opened.info else _from_deep(values, Orientation())
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))
    pixels = np.asarray(image.convert("L"), np.float32) / 255
    low, high = used_range(pixels)
    is_dim = high - low < DIM_RANGE[1] or (high < DIM_UNDER_A_MARKER and pixels.max() > 0.95)
    return stretched(pixels) if is_dim and high - low > DIM_RANGE[0] else pixels


def _read_tiff(content: bytes) -> Pixels:
    with tifffile.TiffFile(io.BytesIO(content)) as tiff:
        pages = [page.aspage() for page in tiff.pages[:8]]
        [page, *others] = [page for page in pages if not page.is_reduced and not page.is_mask] or pages
        if others or page.imagedepth > 1 or page.samplesperpixel > 4:
            raise FilmError(_SEVERAL)
        check_pixels(page.imagelength, page.imagewidth)
        if page.is_tiled and page.tilelength * page.tilewidth * page.tiledepth > MAX_PIXELS:
            raise FilmError("The TIFF's header is damaged. Export it again.")
        if page.bitspersample <= 8 or page.photometric > tifffile.PHOTOMETRIC.RGB:
            with Image.open(io.BytesIO(content), formats=["TIFF"]) as opened:
                opened.seek(page.index)
                return _from_pillow(opened)
        samples = page.asarray(maxworkers=1)
        if page.axes.startswith("S"):
            samples = np.moveaxis(samples, 0, -1)
        pixels = _from_deep(samples, Orientation.from_exif(page.tags.valueof("Orientation")))
        return 1 - pixels if page.photometric == tifffile.PHOTOMETRIC.MINISWHITE else pixels


def _from_deep(samples: Pixels, orientation: Orientation) -> Pixels:
    """More than 8 bits a sample: grey or colour, perhaps with alpha last."""
    hidden = None
    if samples.ndim == 3:
        if samples.shape[2] in (2, 4) and samples[..., -1].any():
            hidden = samples[..., -1] == 0
        samples = to_grey(samples) if samples.shape[2] >= 3 else samples[..., 0]
    with np.errstate(all="ignore"):
        values = np.nan_to_num(samples.astype(np.float32), copy=False, posinf=0, neginf=0).clip(-1e30, 1e30)
    pixels = from_unknown_depth(values, hidden)
    if hidden is not None:
        pixels[hidden] = 0
    return np.ascontiguousarray(orientation.shown(pixels))
