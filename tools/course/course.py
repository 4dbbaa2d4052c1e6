"""The parts of a course, built on one database."""

from tools.cases.library import CaseLibrary
from tools.course.assignments import Assignments
from tools.course.corrections import Corrections
from tools.course.disputes import Disputes
from tools.course.exams import Exams
from tools.course.marks import Marks
from tools.course.note_edits import NoteEdits
from tools.course.practice import Practice
from tools.course.results import Results
from tools.course.roster import Roster
from tools.course.scores import Scores
from tools.course.sittings import Sittings
from tools.models.manager import Models
from tools.store.database import Database
from tools.teaching.marking.facts import facts_of


class Course:
    def __init__(self, database: Database, library: CaseLibrary, models: Models) -> None:
        self.roster = Roster(database)
        self.assignments = Assignments(database, library)
        self.sittings = Sittings(database, self.assignments)
        self.marks = Marks(database, lambda case: facts_of(case, library, models))
        self.corrections = Corrections(database, library, self.marks)
        self.exams = Exams(database, library, self.assignments, self.sittings, self.marks)
        self.practice = Practice(database, library, self.assignments, self.sittings)
        self.disputes = Disputes(database, self.marks)
        self.results = Results(library, self.assignments, self.sittings, Scores(database), self.roster)
        self.notes = NoteEdits(database, library.findings)
        self.notes.load()
