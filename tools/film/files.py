"""Reading a film from a file, known by its content and never by its name, and writing one as PNG."""

import io
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, PngImagePlugin

from tools.errors import FilmError
from tools.film.film import Film
from tools.film.filters import to_8bit
from tools.film.geometry import Pixels
from tools.film.limits import check_bytes
from tools.film.notices import notice_in, stamped_notice
from tools.film.packed import film_files
from tools.film.pictures import FULL_RANGE_MARK, png_description, read_picture
from tools.film.signatures import is_dicom

_EXPORT = "Export the film itself as DICOM, PNG or JPEG."
_UNPACK = "Unpack it, and open the film."
# What else people bring, by how it starts.
_NOT_FILMS = {
    rb"%PDF": f"This is a PDF. {_EXPORT}",
    rb"\xd0\xcf\x11\xe0": f"This is an Office document. {_EXPORT}",
    rb"8BPS": f"This is a Photoshop file. {_EXPORT}",
    rb"\xff\x0a|\0\0\0\x0cJXL ": f"This is a JPEG XL image. {_EXPORT}",
    rb"....ftyp(?:qt|mp4|isom)": "This is a video. Take a photograph or a screenshot of the film.",
    rb"Rar!|7z\xbc\xaf": f"This is a RAR or 7-Zip archive. {_UNPACK}",
    rb"\x1f\x8b": f"This file is packed with gzip. {_UNPACK}",
    rb"(?i:\s{0,9}<(?:!doctype|html|svg|\?xml))": "This is a web page or a drawing. Save the image itself.",
}


def read_film(path: Path) -> Film:
    return decode_film(_content_of(path))


def read_stored_film(path: Path) -> Film:
    """One that Hilum has checked and saved. Its corner isn't read for a stamp, which can take a second."""
    return _pixels_of(_content_of(path))


def _content_of(path: Path) -> bytes:
    try:
        check_bytes(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise FilmError(f"The file can't be opened: {error.strerror}.") from None


def decode_film(content: bytes) -> Film:
    """Of a zip, its one film that isn't a lateral."""
    check_bytes(len(content))
    if not content:
        raise FilmError("The file is empty.")
    files = film_files(content)
    if len(files) == 1:
        return _decode_one(files[0])
    frontal = None
    for film in filter(lambda film: film.view != "lateral", map(_decode_one, files)):
        if frontal:
            raise FilmError(f"This zip holds {len(files)} images. Unpack it, and open the film that you want.")
        frontal = film
    if frontal is None:
        raise FilmError("This zip holds lateral films only.")
    return frontal


def _decode_one(content: bytes) -> Film:
    film = _pixels_of(content)
    return replace(film, notice=film.notice or stamped_notice(film.pixels))


def _pixels_of(content: bytes) -> Film:
    if not is_dicom(content):
        return _picture(content)
    from tools.film.dicom import read_dicom  # pydicom takes a tenth of a quick command's time to import

    return read_dicom(content)


def _picture(content: bytes) -> Film:
    for start, refusal in _NOT_FILMS.items():
        if re.match(start, content, re.DOTALL):
            raise FilmError(refusal)
    return Film(read_picture(content), notice=notice_in([png_description(content)]))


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
    """The pixels and any notice, as a PNG that reads back the same: 8-bit where that is exact, else 16."""
    if np.allclose(to_8bit(film.pixels) / 255, film.pixels, atol=1e-5):
        return encode_png(film.pixels, film.notice)
    buffer = io.BytesIO()
    info = PngImagePlugin.PngInfo()
    info.add_text(FULL_RANGE_MARK, "1")
    if film.notice:
        info.add_text("Description", film.notice)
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
