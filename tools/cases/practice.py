"""Practice cases: a finding simulated on a normal film, with an exact key."""

import random
from dataclasses import replace
from typing import Any

from tools.cases.case import Case
from tools.cases.film_store import sha256
from tools.cases.key import KeyBox, polygon_around
from tools.cases.library import CaseLibrary, case_id
from tools.counterfactual.search import editors_for
from tools.film.files import encode_png
from tools.film.notices import SIMULATED_NOTICE
from tools.findings.vocabulary import name_of
from tools.models.edit import EditRequest
from tools.models.manager import Models
from tools.vision.study import Study

SIMULATED = ("cardiomegaly", "consolidation", "effusion", "mass", "nodule", "pneumothorax")
FILMS_KEPT = 200  # about 100 MB; older simulated films are deleted
STRENGTHS = {"obvious": 1.0, "moderate": 0.8, "subtle": 0.6}
# What was written of the normal film is untrue of the simulated one.
_UNWRITTEN: dict[str, Any] = dict.fromkeys(("description", "teaching_point", "trap", "signed_by"), "")
_UNWRITTEN |= {"report": None, "questions": (), "topics": (), "grade": None}


def simulate_case(
    library: CaseLibrary, models: Models, normal: Case, finding: str, subtlety: str, rng: random.Random
) -> Case:
    study = Study(library.film(normal), models)
    request = EditRequest("add", finding, strength=STRENGTHS[subtlety], seed=rng.randrange(2**31))
    edit = study.edit(editors_for(study, "add", finding)[-1], request)  # the bundled one: it knows the exact box
    if edit.box is None:
        return normal
    content = encode_png(edit.film.pixels, SIMULATED_NOTICE)
    case = replace(
        normal,
        id=case_id(sha256(content)),
        origin="simulated",
        film_sha256=sha256(content),
        lateral_sha256=None,  # the real lateral would contradict the edit
        key=(KeyBox(finding, edit.box, polygon_around(edit.extent) if edit.extent is not None else ()),),
        **_UNWRITTEN,
        labelled_by=(
            f"Simulated: this {name_of(finding)} ({subtlety}) was added to a normal film. The patient never had it."
        ),
    )
    library.add(case, content)
    library.discard_simulated(FILMS_KEPT)
    return case


def original_of(library: CaseLibrary, simulated: Case) -> Case | None:
    """The real normal film that a simulated case was made from, if it is still installed."""
    source = simulated.source_file, simulated.patient
    real = (case for case in library.everything().values() if case.origin != "simulated" and case.normal)
    return next((case for case in real if (case.source_file, case.patient) == source), None)
