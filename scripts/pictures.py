"""Puts a film into the kinds of picture that people bring, for the benchmark and the tests."""

import io
from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.film.geometry import Box

Picture = tuple[Image.Image, Box]  # and where the film lies in it
Random = np.random.Generator
WORDS = "Case 12: a 58 year old with three weeks of fever and a cough. Where is the abnormality? PA erect 38%"


def _colour(rng: Random, low: int = 0, high: int = 256) -> tuple[int, int, int]:
    red, green, blue = rng.integers(low, high, 3).tolist()
    return red, green, blue


def _place(page: Image.Image, film: Image.Image, rng: Random, low: float, high: float) -> Picture:
    scale = rng.uniform(low, high) * min(page.width / film.width, page.height / film.height)
    width, height = int(film.width * scale), int(film.height * scale)
    x, y = int(rng.integers(page.width - width + 1)), int(rng.integers(page.height - height + 1))
    page.paste(film.resize((width, height)), (x, y))
    return page, Box(x / page.width, y / page.height, (x + width) / page.width, (y + height) / page.height)


def _write(page: Image.Image, rng: Random, colour: str, lines: int) -> None:
    font = ImageFont.load_default(int(rng.integers(12, 30)))
    for _ in range(lines):
        corner = (rng.uniform(0, 0.7) * page.width, rng.uniform(0, 1) * page.height)
        ImageDraw.Draw(page).text(corner, WORDS[int(rng.integers(60)) :][:40], colour, font)


def bars(film: Image.Image, rng: Random) -> Picture:
    size = [(960, 540), (450, 975), (800, 800)][rng.integers(3)]
    page = Image.new("RGB", size, ["black", "white", "#404040"][rng.integers(3)])
    return _place(page, film, rng, 0.4, 0.7) if size[0] == size[1] else _place(page, film, rng, 0.99, 1)


def page(film: Image.Image, rng: Random) -> Picture:
    sheet = Image.new("RGB", (700, 990), "white")
    _write(sheet, rng, "black", 30)
    return _place(sheet, film, rng, 0.35, 0.75)


def slide(film: Image.Image, rng: Random) -> Picture:
    shade = Image.linear_gradient("L").resize((960, 540))
    first = _colour(rng)
    second = first if rng.random() < 0.5 else _colour(rng)
    sheet = Image.composite(Image.new("RGB", shade.size, first), Image.new("RGB", shade.size, second), shade)
    ImageDraw.Draw(sheet).rectangle((0, 0, 960, 70), _colour(rng))
    _write(sheet, rng, "black" if sum(first) > 380 else "white", 8)
    return _place(sheet, film, rng, 0.5, 0.85)


def screenshot(film: Image.Image, rng: Random) -> Picture:
    screen = Image.new("RGB", (1100, 690), _colour(rng, 30, 70) if rng.random() < 0.7 else "#e8e8e8")
    for top in range(40, 600, 50):
        ImageDraw.Draw(screen).rectangle((8, top, 100, top + 38), "#606870")
    for top in (60, 230, 400):
        screen.paste(film.resize((140, 140)), (950, top))
    _write(screen, rng, "white", 6)
    pane, inside = _place(Image.new("RGB", (820, 640)), film, rng, 0.6, 1)
    ImageDraw.Draw(pane).multiline_text((5, 5), "DEMO\nPA erect\nW 4096 L 2048", "yellow", ImageFont.load_default(15))
    screen.paste(pane, (115, 35))
    return screen, inside.out_of(Box(115 / 1100, 35 / 690, 935 / 1100, 675 / 690))


def photograph(film: Image.Image, rng: Random) -> Picture:
    """Of a monitor in a cluttered room, at an angle, with glare, moire and noise."""
    shown, inside = [screenshot, slide, bars][rng.integers(3)](film, rng)
    width, height = (900, 675) if shown.width >= shown.height else (675, 900)
    room = Image.new("RGB", (width, height), _colour(rng, 60, 200))
    for x, y, across, down in rng.uniform(0, (width, height, 250, 250), (12, 4)).tolist():
        ImageDraw.Draw(room).rectangle((x, y, x + across, y + down), _colour(rng))
    half = np.array(shown.size) * rng.uniform(0.7, 0.92) * min(width / shown.width, height / shown.height) / 2
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    corners = (width / 2, height / 2) + (2 * square - 1) * half + rng.uniform(-0.08, 0.08, (4, 2)) * half
    ImageDraw.Draw(room).line([*map(tuple, corners), tuple(corners[0])], "#181818", 30)
    warp = cv2.getPerspectiveTransform(square * np.array(shown.size, np.float32), corners.astype(np.float32))
    pixels = np.array(room)
    cv2.warpPerspective(np.asarray(shown), warp, (width, height), pixels, borderMode=cv2.BORDER_TRANSPARENT)
    rows, columns = np.indices((height, width, 1), np.float32)[:2]
    glare = rng.uniform(0, 60) * np.exp(-((rows - rng.uniform(0, height)) ** 2 + (columns - width / 2) ** 2) / 8e4)
    moire = 4 * np.sin(rng.uniform(0.3, 1.2) * (rows + 0.4 * columns)) + rng.normal(0, 3, rows.shape)
    seen = rng.uniform(10, 35) + pixels * rng.uniform(0.65, 0.85, 3) + glare + moire
    edges = (np.array([inside.x0, inside.y0]) + square * (inside.width, inside.height)) * shown.size
    moved = cv2.perspectiveTransform(edges[None], warp)[0] / (width, height)
    return Image.fromarray(seen.clip(0, 255).astype(np.uint8)), Box(*moved.min(0).tolist(), *moved.max(0).tolist())


KINDS: dict[str, Callable[[Image.Image, Random], Picture]] = {
    maker.__name__: maker for maker in (bars, page, slide, screenshot, photograph)
}


def as_jpeg(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=88)
    return buffer.getvalue()
