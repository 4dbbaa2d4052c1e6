"""Write a home, a backup and a case zip as this release stores them. Every later release must open them.

Run it once for each release that changes a format, and never rewrite an existing folder.
"""

import json
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from agents.tutor.tutor import Tutor
from tools.cases.archive import write_archive
from tools.cases.authoring import CaseInEditing
from tools.cases.case import ExpertReading, KeyBox
from tools.cases.library import CaseLibrary
from tools.cases.sets import CaseSet
from tools.cases.starter import StarterInstaller
from tools.film.files import encode_png
from tools.film.geometry import Box
from tools.gaze.fixations import Fixation
from tools.services import Services
from tools.settings import Settings
from tools.store.backup import back_up
from tools.store.files import FILMS_FOLDER
from tools.teaching import progress
from tools.teaching.schema import Options, StudyArm, Submission

KEY = Box(0.2, 0.6, 0.45, 0.85)


def main() -> None:
    target = Path(sys.argv[1])
    target.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as home:
        services = Services(Settings(home=Path(home), offline=True))
        library = CaseLibrary(services.database, services.home / FILMS_FOLDER)
        services.starter = StarterInstaller(library, services.settings, [])  # so that no real film is stored
        film = encode_png(np.linspace(0, 1, 64 * 48, dtype=np.float32).reshape(64, 48))
        case = replace(
            CaseInEditing.of_upload(library, film).case,
            key=(KeyBox("effusion", KEY),),
            history="Breathless",
            teaching_point="Follow the diaphragm.",
            unboxed=("atelectasis",),
            spacing_mm=(0.14, 0.15),
        )
        library.add(case, film, ExpertReading("A right effusion.", (Fixation(0.3, 0.7, 420),)))
        services.case_sets.save(CaseSet("Week 1", (case.id,), "practice"))
        services.accounts.add("learner", "correct horse", "learner")
        tutor = Tutor(services, "learner")
        finished = tutor.assigned_case(Options(), "Week 1")
        tutor.submit(finished.id, Submission(boxes=[KEY.as_list()], text="effusion", confidence=0.9))
        tutor.record.dispute(finished.id, "The box is too low.")
        unfinished = tutor.open(case, Options(gate="paper", study=StudyArm(without=["gaze"])))
        gaze = [Fixation(0.5, 0.5, 300)]
        tutor.submit(unfinished.id, Submission(boxes=[[0.6, 0.1, 0.8, 0.3]], text="mass", gaze=gaze))

        (target / "record.json").write_text(json.dumps(progress.exported(tutor.record)))
        with (target / "cases.zip").open("wb") as archive:
            write_archive(library, "Week 1", [case], archive)
        back_up(services.database, services.home, target / "backup.zip")
        services.database.close()
        shutil.copytree(home, target / "home")


if __name__ == "__main__":
    main()
