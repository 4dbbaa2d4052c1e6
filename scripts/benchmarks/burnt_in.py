"""Measures the blanking of burnt-in text: on films with a name planted, and on films with none.

Usage: python -m scripts.benchmarks.burnt_in FONTS FILM... [--named 100] [--plain 200] [--seed 0] [--sheets DIR]
"""

import argparse
import random
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from tqdm import tqdm

from scripts.pictures import as_jpeg
from tools.film.burnt_in import blanked, find_text
from tools.film.files import decode_film, encode_png, read_film
from tools.film.film import Film
from tools.film.filters import to_8bit
from tools.film.geometry import Box, Mask
from tools.models.manager import Models
from tools.settings import Settings
from tools.vision.study import Study

SURNAMES = ("Okafor", "Lindqvist", "Wu", "O'Rourke", "Müller", "Nguyen", "Castellanos", "Hill", "Abdi", "Porter")
FORENAMES = ("Ada", "Li", "Maximilian", "Zoë", "Priya", "Tom", "Ingrid", "José", "Ravi", "Mae")
MARKERS = ("L", "R", "AP", "PORTABLE", "SUPINE", "AP ERECT", "PA", "MOBILE")
SYMBOL_FONTS = ("D050000L", "StandardSymbols", "Droid", "Math")  # they have no Latin letters to speak of
SIDES_PX = (512, 1024, 1024, 2048, 3000)
COVERED = 0.99  # of a text's ink: what is left is no letter
UNTOUCHED = 0.05


@dataclass(frozen=True)
class Planted:
    film: Film
    name: Mask  # the ink of the name, number and date
    marker: Mask
    settings: str


def plant(film: Film, fonts: list[Path], rng: random.Random) -> Planted:
    """A name, mostly with a number and a date, anywhere on the film; and a marker elsewhere."""
    side = rng.choice(SIDES_PX)
    image = Image.fromarray(to_8bit(film.pixels)).resize((side, side * film.height // film.width))
    size = round(np.exp(rng.uniform(np.log(max(10, side / 140)), np.log(side / 22))))
    font = ImageFont.truetype(path := rng.choice(fonts), size)
    last, first = rng.choice(SURNAMES), rng.choice(FORENAMES)
    name = rng.choice([f"{last}, {first}", f"{first} {last}", f"{last}^{first}", f"Name: {first[0]}. {last}"])
    details = [
        f"MRN {rng.randrange(10**7):07}",
        f"DOB {rng.randint(1, 28):02}/0{rng.randint(1, 9)}/19{size % 60 + 30}",
    ]
    text = rng.choice("\n\n ").join([rng.choice([name, name.upper()]), *details[: rng.randrange(3)]])
    angle = rng.choice([0] * 15 + [90, 270, 180, 4, -7])
    ink = _ink(text, font, angle, image.size, rng)
    under = float(np.asarray(image)[np.asarray(ink) > 127].mean())
    contrast = rng.choice([255, 255, 110, 60])
    image.paste(int(np.clip(under + (contrast if under < 150 else -contrast), 0, 255)), mask=ink)
    place = Box.around(np.asarray(ink) > 0)
    while True:
        marker = _ink(rng.choice(MARKERS), ImageFont.truetype(rng.choice(fonts), side // 30), 0, image.size, rng)
        if place is None or not np.asarray(marker)[place.grown(0.01, 0.01).mask(image.size[::-1])].any():
            break
    image.paste(255, mask=marker)
    content = as_jpeg(image) if rng.random() < 0.3 else encode_png(np.asarray(image))
    settings = f"{path.stem}, {size} px on {side}, contrast {contrast}, {angle} degrees, {text!r}"
    return Planted(decode_film(content), np.asarray(ink) > 64, np.asarray(marker) > 64, settings)


def _ink(
    text: str, font: ImageFont.FreeTypeFont, angle: int, size: tuple[int, int], rng: random.Random
) -> Image.Image:
    """The text at a random place, which is against an edge more often than not."""
    _, _, right, bottom = ImageDraw.Draw(Image.new("L", (1, 1))).textbbox((0, 0), text, font)
    label = Image.new("L", (int(right) + 4, int(bottom) + 4))
    ImageDraw.Draw(label).text((2, 2), text, 255, font)
    label = label.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    x, y = (rng.choice([0.01, 0.99, rng.random()]) * max(0, room) for room in np.subtract(size, label.size))
    ink = Image.new("L", size)
    ink.paste(label, (int(x), int(y)))
    return ink


def named(paths: list[Path], fonts: list[Path], seed: int, sheets: Path | None) -> None:
    gone, kept, seconds = 0, 0, []
    for number, path in enumerate(tqdm(paths)):
        planted = plant(read_film(path), fonts, random.Random(f"{seed} {number}"))
        started = time.process_time()
        boxes = find_text(planted.film)
        seconds.append(time.process_time() - started)
        blank = np.zeros(planted.film.shape, bool)
        for box in boxes:
            blank |= box.mask(blank.shape)
        covered, nipped = blank[planted.name].mean(), blank[planted.marker].mean()
        gone, kept = gone + (covered >= COVERED), kept + (nipped <= UNTOUCHED)
        if covered < COVERED or nipped > UNTOUCHED:
            print(f"{number}: name {covered:.0%} blanked, marker {nipped:.0%}. {planted.settings}")
        if sheets and (place := Box.around(planted.name)):
            corners = np.multiply(list(place.grown(0.02, 0.02).clipped()), blank.shape[::-1] * 2).tolist()
            Image.fromarray(to_8bit(blanked(planted.film, boxes).pixels)).crop(corners).save(sheets / f"{number}.png")
    print(f"Of {len(paths)} films, the name was blanked on {gone}, and the marker kept on {kept}.")
    print(f"CPU time a film: median {np.median(seconds):.1f} s, most {max(seconds):.1f} s.")


def plain(paths: list[Path], models: Models) -> None:
    def calls(film: Film) -> dict[str, str]:
        return {name: score.call for name, score in Study(film, models).classify().findings.items()}

    touched = changed = 0
    for path in tqdm(paths):
        if boxes := find_text(film := read_film(path)):
            differs = calls(film) != calls(blanked(film, boxes))
            touched, changed = touched + 1, changed + differs
            print(f"{path.name}: {[box.as_list() for box in boxes]}{', and a call changed' * differs}")
    print(f"Of {len(paths)} films with no name, something was blanked on {touched}, and a call changed on {changed}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder of TrueType and OpenType fonts")
    parser.add_argument("films", type=Path, nargs="+")
    parser.add_argument("--named", type=int, default=100)
    parser.add_argument("--plain", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sheets", type=Path, help="write what is left of each name here")
    given = parser.parse_args()
    fonts = sorted(path for path in given.fonts.rglob("*.[ot]tf") if not any(s in path.name for s in SYMBOL_FONTS))
    paths = random.Random(given.seed).sample(sorted(given.films), given.named + given.plain)
    if given.named:
        named(paths[: given.named], fonts, given.seed, given.sheets)
    if given.plain:
        plain(paths[given.named :], Models(Settings.load()))


if __name__ == "__main__":
    main()
