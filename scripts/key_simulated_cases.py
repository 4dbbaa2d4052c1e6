"""Draw each simulated case of the curriculum, and write where the simulator put it into the case's key."""

import json
from pathlib import Path
from typing import Any

from scripts.training.data import arguments
from tools.cases.case import Recipe
from tools.cases.key import polygon_around
from tools.cases.simulated import LISTING, draw
from tools.cases.starter import starter_list
from tools.film.files import encode_png, read_film, stamped
from tools.film.geometry import SIDES, Box, Mask
from tools.film.notices import SIMULATED_NOTICE
from tools.findings.vocabulary import is_kind_of
from tools.models.manager import Models
from tools.settings import Settings

HALVES = dict(zip(SIDES, (Box(0, 0, 0.5, 1), Box(0.5, 0, 1, 1)), strict=True))
LEAST_SIDE = 0.08  # of the film: nobody can box a tube or a sliver closely, so those have a loose box and no polygon


def place(thing: dict[str, Any], extent: Mask, on_both_sides: bool) -> None:
    mask = extent & HALVES[thing["side"]].mask(extent.shape) if on_both_sides else extent
    if is_kind_of(thing.get("finding", ""), "misplaced_tube") and (whole := Box.around(mask)):
        mask = mask & Box(0, whole.centre[1], 1, 1).mask(mask.shape)  # so that a box on the tip passes too
    box = Box.around(mask)
    if box is None:
        raise SystemExit(f"Nothing was drawn for {thing['name']}.")
    box = box.grown(max(0, LEAST_SIDE - box.width) / 2, max(0, LEAST_SIDE - box.height) / 2)
    thing["box"] = box.as_list()
    is_line = is_kind_of(thing.get("finding", ""), "misplaced_tube") or thing.get("finding") == "free_air"
    thing["polygon"] = () if is_line or "finding" not in thing else polygon_around(mask)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--pictures", type=Path, help="a folder for the films, to check the words against them")
    options = parser.parse_args()
    models, files = Models(Settings(offline=True)), {film.case.id: film.case.source_file for film in starter_list()}
    entries = list(map(json.loads, LISTING.read_text("utf-8").splitlines()))
    for number, entry in enumerate(entries):
        recipe = Recipe(**entry["recipe"])
        edit = draw(recipe, read_film(options.data / "starter" / files[recipe.base]), models)
        drawn = [thing for thing in (*entry["key"], *entry["sightings"]) if thing["by"] == "simulator"]
        for thing in drawn:
            extent = edit.mask if edit.extent is None else edit.extent
            place(thing, extent, on_both_sides={each.get("side") for each in drawn} >= set(SIDES))
        if options.pictures:
            picture = encode_png(stamped(edit.film.pixels, SIMULATED_NOTICE))
            (options.pictures / f"{number:02}.png").write_bytes(picture)
    LISTING.write_text("".join(f"{json.dumps(entry)}\n" for entry in entries), "utf-8")


if __name__ == "__main__":
    main()
