"""The largest and smallest files that are read. Each limit is checked before anything is decoded."""

from tools.errors import FilmError

MAX_FILE_BYTES = 200 * 10**6
MAX_PIXELS = 100 * 10**6
MIN_SIDE_PX = 32
MAX_ZIP_ENTRIES = 5000  # a hospital's disc holds its viewer too
MAX_ZIP_FILMS = 20


def check_bytes(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FilmError(f"The file is over the limit of {MAX_FILE_BYTES // 10**6} MB. Export a single film.")


def check_pixels(rows: int, columns: int) -> None:
    if rows * columns > MAX_PIXELS:
        raise FilmError(f"At {columns} x {rows}, the image is over the limit of {MAX_PIXELS // 10**6} megapixels.")
    if min(rows, columns) < MIN_SIDE_PX:
        raise FilmError(f"At {columns} x {rows} pixels, the image is too small to read.")
