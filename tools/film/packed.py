"""Films inside a zip, as an archive or a hospital's disc exports them."""

import io
import lzma
import zipfile
import zlib

from tools.errors import FilmError
from tools.film.limits import MAX_FILE_BYTES, MAX_ZIP_ENTRIES, MAX_ZIP_FILMS
from tools.film.pictures import is_picture
from tools.film.signatures import is_dicom

ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    ValueError,
    RuntimeError,
    OverflowError,
)
_START_BYTES = 512


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06")) and content[128:132] != b"DICM"


def files_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Less folders, and what macOS adds to a zip."""
    return [
        entry
        for entry in archive.infolist()
        if entry.filename and not entry.is_dir() and not entry.filename.rpartition("/")[2].startswith(".")
    ]


def can_unpack(entry: zipfile.ZipInfo) -> bool:
    """Python unpacks the other methods without a limit on memory."""
    return entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) and not entry.flag_bits & 1


def film_files(content: bytes) -> list[bytes]:
    """The files of the films in a zip, or else the file itself."""
    if not is_zip(content):
        return [content]
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            films = _films_in(archive)
    except ZIP_ERRORS:
        raise FilmError("This zip is damaged or cut short. Copy it again, or unpack it and open the film.") from None
    if not films:
        raise FilmError("This zip holds no film: no DICOM, PNG, JPEG or TIFF image.")
    return films


def _films_in(archive: zipfile.ZipFile) -> list[bytes]:
    from pydicom import uid

    from tools.film.dicom import is_for_reading, without_twins

    entries = files_in(archive)
    if len(entries) > MAX_ZIP_ENTRIES:
        raise FilmError(f"This zip is over the limit of {MAX_ZIP_ENTRIES:,} files. Unpack it, and open the film.")
    if any(entry.filename in ("[Content_Types].xml", "mimetype") for entry in entries):
        raise FilmError("This is a document or a slide deck. Save the film in it as a picture, or take a screenshot.")
    if not all(map(can_unpack, entries)):
        raise FilmError("This zip has a password or an unusual compression. Unpack it, and open the film.")
    starts = {entry: _read(archive, entry, _START_BYTES) for entry in entries}
    # Beside DICOM, other images are previews and a viewer's icons.
    dicom = [
        entry
        for entry, start in starts.items()
        if is_dicom(start) and uid.MediaStorageDirectoryStorage.encode() not in start
    ]
    chosen = dicom or [entry for entry, start in starts.items() if is_picture(start)]
    if len(chosen) > MAX_ZIP_FILMS:
        raise FilmError(f"This zip is over the limit of {MAX_ZIP_FILMS} images. Unpack it, and open the film.")
    if sum(entry.file_size for entry in chosen) > MAX_FILE_BYTES:
        raise FilmError(f"The films in this zip are over the limit of {MAX_FILE_BYTES // 10**6} MB once unpacked.")
    if not chosen and any(map(is_zip, starts.values())):
        raise FilmError("This zip holds another zip. Unpack it, and open that one.")
    files = list(dict.fromkeys(_read(archive, entry, entry.file_size) for entry in chosen))
    return without_twins([file for file in files if dicom and is_for_reading(file)]) or files


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most_bytes: int) -> bytes:
    with archive.open(entry) as file:
        return file.read(most_bytes)
