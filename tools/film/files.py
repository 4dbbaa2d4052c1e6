"""Reading a film from a file, known by its content and never by its name, and writing one as PNG."""

import io
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps, PngImagePlugin, UnidentifiedImageError

from tools.errors import FilmError
from tools.film.dicom import is_dicom, read_dicom
from tools.film.film import Film
from tools.film.filters import from_unknown_depth, to_8bit
from tools.film.geometry import Pixels
from tools.film.limits import check_bytes, check_pixels

PICTURE_FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "WEBP", "JPEG2000")
FULL_RANGE_MARK = "Hilum 16-bit"  # on our own files, whose depth needn't be guessed


def read_film(path: Path) -> Film:
    try:
        check_bytes(path.stat().st_size)
        content = path.read_bytes()
    except OSError as error:
        raise FilmError(f"The file can't be opened: {error.strerror}.") from None
    return decode_film(content)


def decode_film(content: bytes) -> Film:
    check_bytes(len(content))
    if not content:
        raise FilmError("The file is empty.")
    if content.startswith(b"%PDF"):
        raise FilmError("This is a PDF. Export the film itself as DICOM, PNG or JPEG.")
    return read_dicom(content) if is_dicom(content) else Film(_read_picture(content))


def encode_png(pixels: Pixels, notice: str = "", compress: bool = True) -> bytes:
    """8-bit PNG. `notice` goes in its Description, where it changes no pixel."""
    image = Image.fromarray(pixels if pixels.dtype == np.uint8 else to_8bit(pixels))
    info = PngImagePlugin.PngInfo()
    if notice:
        info.add_text("Description", notice)
    buffer = io.BytesIO()
    image.save(buffer, "PNG", pnginfo=info, compress_level=int(compress))
    return buffer.getvalue()


def encode_lossless(film: Film) -> bytes:
    """The pixels and nothing else, as a PNG that reads back the same: 8-bit where that is exact, else 16."""
    if np.allclose(to_8bit(film.pixels) / 255, film.pixels, atol=1e-5):
        return encode_png(film.pixels)
    buffer = io.BytesIO()
    info = PngImagePlugin.PngInfo()
    info.add_text(FULL_RANGE_MARK, "1")
    Image.fromarray(np.rint(film.pixels * 65535).astype(np.uint16)).save(buffer, "PNG", pnginfo=info, compress_level=3)
    return buffer.getvalue()


def stamped(pixels: Pixels, notice: str) -> Pixels:
    """An 8-bit copy with `notice` burnt into its corner, so that it stays labelled wherever it is saved."""
    image = Image.fromarray(pixels if pixels.dtype == np.uint8 else to_8bit(pixels))
    size_px = max(9, image.width // 55)
    corner = (size_px // 2, image.height - size_px // 2)
    font = ImageFont.load_default(size_px)
    ImageDraw.Draw(image).text(
        corner, notice, "white", font, "ld", stroke_width=1 + size_px // 12, stroke_fill="black"
    )
    return np.asarray(image)


def _read_picture(content: bytes) -> Pixels:
    try:
        with Image.open(io.BytesIO(content), formats=PICTURE_FORMATS) as opened:
            check_pixels(opened.height, opened.width)
            if opened.format != "MPO" and getattr(opened, "n_frames", 1) > 1:  # a phone's MPO is one photograph
                raise FilmError("This file holds several images. Save the one film that you want on its own.")
            image = ImageOps.exif_transpose(opened)
            if FULL_RANGE_MARK in opened.info:
                return np.asarray(image, np.float32) / 65535
            if image.mode.startswith(("I", "F")):
                return from_unknown_depth(np.nan_to_num(np.asarray(image, np.float32)))
            if image.has_transparency_data:
                image = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))
            return np.asarray(image.convert("L"), np.float32) / 255
    except UnidentifiedImageError:
        raise FilmError("This is not a DICOM, PNG, JPEG or TIFF image, or its header is damaged.") from None
    except Image.DecompressionBombError:
        raise FilmError("The image is far over the limit of 100 megapixels. Reduce it first.") from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise FilmError(f"The image is cut short or damaged ({error}). Export it again.") from None
