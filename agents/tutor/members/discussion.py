"""The discussion agent answers whatever the learner said that calls for words, and not for a mark."""

from agents.tutor.messages import Discussed, ShelfTask
from agents.tutor.talk import exercise, notes, open_case, over_case
from agents.tutor.talk.topic import Talk
from tools.teaching.parsing.aims import SOCIAL

SURE_WITHOUT_A_NOTE = 0.5  # of a question's aim: below it, a note that answers the very words comes first


def answer(task: ShelfTask) -> Discussed:
    marked, answered = task.marked, Discussed()
    of_the_film = over_case.answer if marked.state.outcome else open_case.answer
    for clause in marked.asks:
        talk = Talk(marked, clause, task.shelf)
        doubtful = clause.probability < SURE_WITHOUT_A_NOTE and clause.aim not in (*SOCIAL, "general", "statement")
        answered += (doubtful and notes.on_the_question(talk)) or exercise.answer(talk) or of_the_film(talk)
    return answered
