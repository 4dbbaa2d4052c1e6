"""Write a home, a backup and a case zip as this release stores them. Every later release must open them.

Run it once for each release that changes a format, and never rewrite an existing folder.
"""

import json
import shutil
import sys
import tempfile
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import numpy as np

from agents.tutor.tutor import Tutor
from tools.cases.archive import write_archive
from tools.cases.authoring import CaseInEditing
from tools.cases.case import Case, ExpertReading
from tools.cases.custom_findings import CustomFinding
from tools.cases.key import KeyBox
from tools.cases.library import CaseLibrary
from tools.cases.sets import CaseSet
from tools.cases.starter import StarterInstaller
from tools.course.assignments import Assignment
from tools.course.class_lists import Member
from tools.film.files import encode_png
from tools.film.geometry import Box
from tools.gaze.fixations import Fixation
from tools.services import Services
from tools.settings import Settings
from tools.store.backup import back_up
from tools.store.drills import save_drill
from tools.store.records import Record
from tools.teaching.learner import progress
from tools.teaching.schema import Options, StudyArm, Submission

KEY = Box(0.2, 0.6, 0.45, 0.85)
ELSEWHERE = [0.6, 0.1, 0.8, 0.3]


def main() -> None:
    target = Path(sys.argv[1])
    target.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as home:
        services = Services(Settings(home=Path(home), offline=True))
        library = services.bare_library()
        services.starter = StarterInstaller(library, services.settings, [])  # so that no real film is stored
        services.accounts.add("teacher", "correct horse", "educator")
        services.accounts.add("learner", "correct horse", "learner")
        services.course.roster.describe(Member("learner", "A Learner", ("Year 3",)))
        plain, with_prior = _plain_case(library), _case_with_a_prior(library)
        _practise(services, plain)
        _examine(services, with_prior)
        _redact_and_correct(services)
        note = services.course.notes.get("effusion")
        services.course.notes.save(note.id, 0, {**note.fields, "signs": "Look at the angles."}, "teacher", True)

        (target / "record.json").write_text(json.dumps(progress.exported(Record(services.database, "learner"))))
        for file_name, name, case in (("cases.zip", "Week 1", plain), ("devices.zip", "Devices", with_prior)):
            with (target / file_name).open("wb") as archive:
                write_archive(library, name, [case], archive)
        back_up(services.database, services.home, target / "backup.zip")
        services.database.close()
        shutil.copytree(home, target / "home")


def _ramp(top: float, bottom: float) -> bytes:
    return encode_png(np.linspace(top, bottom, 64 * 48, dtype=np.float32).reshape(64, 48))


def _plain_case(library: CaseLibrary) -> Case:
    case = replace(
        CaseInEditing.of_upload(library, _ramp(0, 1)).case,
        key=(KeyBox("effusion", KEY),),
        history="Breathless",
        teaching_point="Follow the diaphragm.",
        unboxed=("atelectasis",),
        spacing_mm=(0.14, 0.15),
    )
    library.add(case, _ramp(0, 1), ExpertReading("A right effusion.", (Fixation(0.3, 0.7, 420),)))
    return case


def _case_with_a_prior(library: CaseLibrary) -> Case:
    """It is keyed with an educator's own finding, and saved twice so that it has an earlier version."""
    library.findings.save(
        CustomFinding(
            id="broken_lead",
            name="broken lead",
            synonyms=("snapped wire",),
            urgency="urgent",
            note="Follow each lead.",
        )
    )
    editing = CaseInEditing.of_upload(library, _ramp(1, 0))
    editing.set_key([KeyBox("broken_lead", KEY)])
    editing.save(library)
    editing.attach("prior", _ramp(0, 0.5))
    editing.attach("lateral", _ramp(0.5, 1))
    editing.describe("Syncope", "", "A year earlier", fully_keyed=True)
    editing.save(library)
    return editing.case


def _assign(services: Services, assignment: Assignment) -> Assignment:
    services.case_sets.save(CaseSet(assignment.set_name, assignment.case_ids))
    return services.course.assignments.save(assignment)


def _practise(services: Services, case: Case) -> None:
    _assign(services, Assignment("Week 1", "Week 1", (case.id,), arms=("full",)))
    save_drill(services.database, "learner", "heart", True)
    tutor = Tutor(services, "learner")
    finished = tutor.assigned_case(Options(), "Week 1")
    tutor.submit(finished.id, Submission(boxes=[KEY.as_list()], text="effusion", confidence=0.9))
    services.course.disputes.of_attempt("learner", finished.id, "The box is too low.")
    report = tutor.open(case, Options(report=True))
    tutor.submit(report.id, Submission(text="Left pleural effusion."))
    unfinished = tutor.open(case, Options(gate="paper", study=StudyArm(without=["gaze"])))
    tutor.submit(unfinished.id, Submission(boxes=[ELSEWHERE], text="mass", gaze=[Fixation(0.5, 0.5, 300)]))


def _examine(services: Services, case: Case) -> None:
    """A pre-test that was failed, released, disputed and overridden; and a final, passed and unreleased."""
    course = services.course
    pre_test = _assign(services, Assignment("Pre-test", "Devices", (case.id,), exam=True, stage="pre-test"))
    course.exams.answer_case("learner", pre_test.name, case.id, Submission(boxes=[ELSEWHERE], text="nodule"))
    course.assignments.release(pre_test)
    [work] = course.marks.of_assignment(pre_test.id)
    course.disputes.add("learner", work.reference, "The screen was dim.")
    course.disputes.settle(course.disputes.unsettled()[-1].id, "So it was.")
    course.marks.override(work, 0.25, "The screen was dim.", "teacher")
    final = replace(pre_test, id=0, revision=0, name="Final", stage="final", groups=("Year 3",), owner="teacher")
    course.assignments.save(
        replace(final, opens_at=datetime(2020, 1, 6, 9), minutes=30, extra_minutes={"learner": 10})
    )
    course.exams.answer_case("learner", "Final", case.id, Submission(boxes=[KEY.as_list()], text="snapped wire"))


def _redact_and_correct(services: Services) -> None:
    """A draft on a case with a blanked film, a case whose film is deleted, and a removed learner whose answer was
    marked again when its key was corrected."""
    library, course = services.cases, services.course
    finding = CustomFinding(id="pus", name="pus in the chest", parent="effusion")
    library.findings.save(finding)
    blanked, deleted = (CaseInEditing.of_upload(library, _ramp(0.2, bottom)) for bottom in (0.7, 0.8))
    for editing in (blanked, deleted):
        editing.set_key([KeyBox("pus", KEY)])
        editing.save(library)
    blanked.blank(library, services.redaction, "frontal", [Box(*ELSEWHERE)])
    _assign(services, Assignment("Resit", "Resit", (blanked.case.id,), exam=True, draft=True))

    course.roster.add(Member("leaver", "A Leaver"))
    tutor = Tutor(services, "leaver")
    attempt = tutor.open(deleted.case, Options())
    tutor.submit(attempt.id, Submission(boxes=[ELSEWHERE], text="pus in the chest"))
    library.revise(replace(deleted.case, key=(KeyBox("pus", Box(*ELSEWHERE)),)))
    library.findings.save(finding.model_copy(update={"synonyms": ("pleural pus",), "revision": 1}))
    services.redaction.delete_films(deleted.case)
    services.accounts.remove("leaver")


if __name__ == "__main__":
    main()
