"""The cases that a learner may meet outside an assignment."""

from dataclasses import dataclass

from tools.cases.case import Case
from tools.cases.library import CaseLibrary
from tools.course.practice import Practice


@dataclass(frozen=True)
class FreeCases:
    """Leaves out their assigned cases that are still to be answered, whose keys free practice would give away."""

    library: CaseLibrary
    practice: Practice
    learner: str

    def tutor_cases(self) -> list[Case]:
        return [case for case in self.curriculum_cases() if not case.recipe]

    def curriculum_cases(self) -> list[Case]:
        reserved = self.practice.reserved(self.learner)
        return [case for case in self.library.curriculum_cases() if case.id not in reserved]

    def samples(self) -> list[Case]:
        return self.library.samples()
