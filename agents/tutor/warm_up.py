"""Does the tutor's first-use work at the start, so that no learner waits for it when a class arrives at once."""

from agents.tutor.phrases import phrase_book
from agents.tutor.workflow import started_runtime
from tools.teaching.answer_search import find_answer, general_entries
from tools.teaching.background import note_on
from tools.teaching.parsing.utterance import Setting, hear
from tools.teaching.schema import Submission
from tools.teaching.subjects import subjects


def warm_up() -> None:
    started_runtime()
    phrase_book()
    note_on("effusion", "causes")
    hear(Submission(text="A white patch at the left base. Could it be fluid?"), Setting())
    find_answer("Does a pneumothorax need a drain?", subjects())
    for entry in general_entries():
        _ = entry.vector, entry.with_it, entry.whole  # each is worked out at its first use
