"""The curriculum's simulated cases. Each is listed with its key and a recipe, and is drawn when it is first shown."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from assets import asset_path
from tools.cases.case import CASE, Case, Recipe
from tools.cases.film_store import sha256
from tools.cases.library import CaseLibrary, case_id
from tools.film.files import encode_png
from tools.film.film import Film
from tools.film.notices import SIMULATED_NOTICE
from tools.models.edit import Edit, EditRequest
from tools.models.manager import Models
from tools.vision.study import Study

LISTING = asset_path("cases", "simulated.jsonl")
CREDIT = (
    "Simulated: Hilum drew this on a normal film from NIH ChestX-ray14, and the patient never had it. "
    "The key is the simulator's, and the words are model-written."
)


def simulated_list(real: Iterable[Case]) -> list[Case]:
    """Those that are drawn on these films."""
    bases = {case.id: case for case in real}
    return [_case(entry, base) for entry in _entries() if (base := bases.get(entry["recipe"]["base"]))]


def draw(recipe: Recipe, base: Film, models: Models) -> Edit:
    from tools.counterfactual.additions.catalogue import ADDITIONS  # it loads PyTorch, which most commands don't need

    finding = ADDITIONS[recipe.addition].finding
    request = EditRequest(
        "add", finding, kind=recipe.addition, side=recipe.side, strength=recipe.strength, seed=recipe.seed
    )
    return Study(base, models).edit("simulator", request)


def drawn_file(recipe: Recipe, library: CaseLibrary, models: Models) -> bytes:
    edit = draw(recipe, library.film(library.get(recipe.base)), models)
    return encode_png(edit.film.pixels, SIMULATED_NOTICE)


def _case(entry: dict[str, Any], base: Case) -> Case:
    # Its file is named for the recipe, as its pixels aren't known until they are drawn.
    name = sha256(json.dumps(entry["recipe"], sort_keys=True).encode())
    age_and_sex = base.history.partition(".")[0]
    own = {"id": case_id(name), "origin": "simulated", "film_sha256": name, "labelled_by": CREDIT}
    return CASE.validate_python(vars(base) | entry | own | {"history": f"{age_and_sex}. {entry['history']}"})


@cache
def _entries() -> list[dict[str, Any]]:
    return list(map(json.loads, LISTING.read_text("utf-8").splitlines()))
