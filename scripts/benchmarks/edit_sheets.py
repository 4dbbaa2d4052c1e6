"""Write pictures of additions, removed lumps and signs, for a judge who sees no code and no scores.

The films are NIH's, at 1024 pixels, from the runs folder's `large`. Each sheet's `key.json` says what was asked for.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

from scripts.training.data import NihFilm, arguments, nih_films, read_grey, validation_patients
from tools.counterfactual.additions.catalogue import ADDITIONS
from tools.counterfactual.signs.figures import sign_figure
from tools.counterfactual.signs.finder import place_to_show, signs_of
from tools.errors import InputError
from tools.film.files import encode_png
from tools.film.film import Film
from tools.film.filters import to_8bit
from tools.film.geometry import Box, Pixels, crop, resize
from tools.models.edit import EditRequest
from tools.models.manager import Models
from tools.settings import Settings
from tools.vision.reading import read_study
from tools.vision.study import Study

PANEL = (546, 546)
OF_EACH_KIND, MOST_PICTURES = 5, 30
Pictures = Iterator[tuple[str, Pixels, dict[str, Any]]]  # what the judge is told, the picture, and the key


def shuffled_films(data: Path, split: str, seed: int) -> list[NihFilm]:
    films = nih_films(data, "test" if split == "test" else "train")
    held_out = validation_patients(films)
    films = [films[row] for row in np.random.default_rng(seed).permutation(len(films))]
    return [film for film in films if split == "test" or film.patient in held_out]


def open_film(film: NihFilm, runs: Path) -> Film:
    larger = next((runs / "large").glob(f"{film.name}.*"), None)
    return Film(read_grey(larger) if larger else film.pixels())


def before_and_after(before: Pixels, after: Pixels, chest: Box, place: Box) -> Pixels:
    """8-bit: the whole chest above, and the place enlarged below, with the original on the left."""
    sides = max(chest.width, chest.height), max(1.25 * max(place.width, place.height), 0.2)
    frames = (Box.centred(box.centre, side, side) for box, side in zip((chest, place), sides, strict=True))
    rows = [np.hstack([crop(film, frame, PANEL) for film in (before, after)]) for frame in frames]
    return np.vstack([to_8bit((row - row[row > 0].min()) / np.ptp(row[row > 0])) for row in rows])


def additions(films: Sequence[NihFilm], runs: Path, models: Models, kinds: Sequence[str]) -> Pictures:
    normals = [film for film in films if film.radiologists == frozenset()][:MOST_PICTURES]
    studies = cycle([Study(open_film(film, runs), models) for film in normals])
    for kind in kinds or ADDITIONS:
        for seed, side in enumerate(islice(cycle(ADDITIONS[kind].sides[::-1] or (None,)), OF_EACH_KIND)):
            request = EditRequest("add", None, kind=kind, side=side, strength=0.8, seed=seed)
            for study in islice(studies, len(normals)):
                with suppress(InputError):  # the film shows too little of the abdomen
                    yield "", to_8bit(study.edit("simulator", request).film.pixels), {"kind": kind, "side": side}
                    break


def lumps(films: Sequence[NihFilm], runs: Path, models: Models) -> Pictures:
    """The close-up restorer's edit in the radiologist's box, whatever its checks say."""
    for film, (finding, box) in ((each, boxed) for each in films for boxed in each.boxes):
        if finding in ("mass", "nodule"):
            study = Study(open_film(film, runs), models)
            edited = study.edit("close-up", EditRequest("remove", finding, (box,))).film
            picture = before_and_after(study.film.pixels, edited.pixels, study.bundled_anatomy().frame, box)
            yield finding, picture, {"film": film.name}


def signs(films: Sequence[NihFilm], runs: Path, models: Models) -> Pictures:
    """What a "why" shows for a call that a radiologist's box bears out, under the film with that box's edges lit."""
    for film in (film for film in films if film.boxes):
        study, (finding, box) = Study(open_film(film, runs), models), film.boxes[0]
        found = read_study(study).answering(finding)
        if found.state != "present":
            continue
        measured = signs_of(study, found.finding, found.boxes)
        place = place_to_show(study, found.finding, found.boxes, measured)
        figure = sign_figure(study, measured.found, place).draw(lambda plain: plain)
        inside = box.mask(PANEL)
        whole = np.dstack([to_8bit(resize(study.film.pixels, PANEL))] * 3)
        whole[inside & ~box.grown(-0.003, -0.003).mask(PANEL)] = (0, 200, 90)
        rows = min(len(figure), PANEL[0])
        columns = round(figure.shape[1] * rows / len(figure))
        picture = np.zeros((PANEL[0] + rows, max(PANEL[1], columns), 3), np.uint8)
        picture[: PANEL[0], : PANEL[1]], picture[PANEL[0] :, :columns] = whole, resize(figure, (rows, columns))
        said = [sign.words for sign in measured.found][:2] or list(measured.missing)
        yield found.finding, picture, {"film": film.name, "said": said, "drawn": bool(measured.found)}


def write_sheet(pictures: Pictures, folder: Path, seed: int) -> None:
    made, key = list(pictures), {}
    folder.mkdir(parents=True, exist_ok=True)
    for number, row in enumerate(np.random.default_rng(seed).permutation(len(made)), 1):
        told, picture, key[number] = made[row]
        (folder / f"{number:02}{f'_{told}' if told else ''}.png").write_bytes(encode_png(picture))
    (folder / "key.json").write_text(json.dumps(key, indent=1))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("sheet", choices=("additions", "lumps", "signs"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--kinds", nargs="*", default=(), choices=ADDITIONS, help="of addition; by default, all")
    parser.add_argument("--split", choices=("test", "validation"), default="test")
    options = parser.parse_args()
    given = shuffled_films(options.data, options.split, options.seed), options.runs, Models(Settings.load())
    if options.sheet == "additions":
        pictures = additions(*given, options.kinds)
    else:
        pictures = islice((lumps if options.sheet == "lumps" else signs)(*given), MOST_PICTURES)
    write_sheet(pictures, options.folder, options.seed)


if __name__ == "__main__":
    main()
