"""Makes an edit for the command line, and writes its files. Importing this loads the models' libraries."""

from dataclasses import dataclass
from typing import Any

from tools.counterfactual.additions.catalogue import ADDITIONS
from tools.counterfactual.candidate import Candidate
from tools.counterfactual.controls import review
from tools.counterfactual.search import Search
from tools.errors import InputError
from tools.film.burnt_in import blanked_pixels, find_text
from tools.film.files import encode_png, stamped
from tools.film.geometry import Box, PatientSide
from tools.findings.vocabulary import finding_id
from tools.models.edit import Action
from tools.vision.study import Study
from ui.cli.films import OutputFolder

NO_EDIT: dict[str, Any] = {
    "image": None,
    "mask": None,
    "labelled": None,
    "offered": False,
    "faults": [],
    "cpg": 0.0,
    "flipped": False,
    "ssim": 1.0,
    "sip": 0.0,
    "candidates": 0,
}


@dataclass(frozen=True)
class AskedEdit:
    action: Action
    finding: str
    boxes: tuple[Box, ...]  # on the image as it was given
    side: PatientSide | None
    anyway: bool


def subject_of(action: Action, name: str) -> str:
    """The id of a finding, or of one of the simulator's additions."""
    return name if action == "add" and name in ADDITIONS else finding_id(name)


def edited_fields(study: Study, asked: AskedEdit, film: str, folder: OutputFolder) -> dict[str, Any]:
    try:
        search = Search(study, asked.action, asked.finding, tuple(map(study.film.box_from_given, asked.boxes)))
        winner = search.draw(asked.side).run()
    except InputError as reason:
        return NO_EDIT | {"note": str(reason)}
    fields = NO_EDIT | {"candidates": len(search.candidates), "tried": [c.as_json() for c in search.candidates]}
    nearest = search.withheld()
    shown = winner or (nearest if asked.anyway else None)
    if shown is None:
        faults = [fault.words for fault in nearest.faults] if nearest else []
        return fields | {"faults": faults, "note": f"{search.refusal} --anyway writes it, under a warning."}
    verdict, box = review(shown), shown.edit.box
    notes = [
        shown.warning,
        *shown.outcome,
        shown.scores,
        f"Made by: {shown.settings}.",
        *(verdict.words if verdict else ()),
    ]
    return (
        fields
        | shown.as_json()
        | _written(shown, film, folder)
        | {
            "box": study.film.box_on_given(box).as_list() if box else None,
            "judge_flipped": verdict and verdict.judge and verdict.judge_agrees,
            "note": " ".join(filter(None, notes)),
        }
    )


def _written(shown: Candidate, film: str, folder: OutputFolder) -> dict[str, str]:
    edited, name = shown.edit.film, f"{shown.search.action}_{shown.request.kind or shown.search.finding}"
    pixels = blanked_pixels(edited.pixels_on_given(), find_text(shown.search.study.film.given))
    # `image` has its notice only in its name and description, so that outside the mask only burnt-in text changes.
    images = {
        f"_edited_{name}": encode_png(pixels, shown.notice),
        f"_mask_{name}": encode_png(edited.mask_on_given(shown.edit.mask) > 0.5),
        f"_labelled_{name}": encode_png(stamped(pixels, shown.notice), shown.notice),
    }
    return dict(zip(("image", "mask", "labelled"), folder.write(film, images), strict=True))
