"""The discussion agent answers whatever the learner said that calls for words, and not for a mark."""

from agents.tutor.messages import Discussed, ShelfTask
from agents.tutor.phrases import say
from agents.tutor.talk import exercise, notes, open_case, over_case
from agents.tutor.talk.particulars import particulars, speaks_of
from agents.tutor.talk.structures import about_a_part
from agents.tutor.talk.topic import Talk
from tools.teaching.parsing.aims import OF_A_FINDING, OF_THE_EXERCISE, SOCIAL, Aim

SURE_OF_THE_AIM = 0.6  # below it, a note that answers the very words comes first
SURE_OF_THE_KIND = 0.85  # from here, the finding's own note on that comes first
# Their answers are by kind, so a question about something particular can slip past them.
_BY_KIND: tuple[Aim, ...] = (*OF_A_FINDING, "signs", "size", "is_it", "why_not", "others", "device", "lesson", "ratio")
_NEVER_OF_A_PART: tuple[Aim, ...] = (
    "my_box",
    "show",
    "device",
    "patient",
    "next_step",
    "treatment",
    "why_not",
)
_POINTING: tuple[Aim, ...] = ("show", "place")
_NEVER_BY_NOTE: tuple[Aim, ...] = ("general", "statement", "quality", "check", "errors", "report")


def answer(task: ShelfTask) -> Discussed:
    answered, pointed = Discussed(), False
    for clause in task.marked.asks:
        if not (pointed and clause.aim in _POINTING):  # "where is that? can you point to it?" asks once
            more = _answer(Talk(task.marked, clause, task.shelf))
            repeats = more.references and set(more.references) <= set(answered.references)
            answered += _without_notes(more) if repeats else more
        pointed = clause.aim in _POINTING
    return answered


def _answer(talk: Talk) -> Discussed:
    clause, over = talk.clause, talk.marked.state.outcome is not None
    sure = clause.probability >= SURE_OF_THE_AIM
    if clause.asks and (difference := notes.difference(talk)) and not (over and clause.aim == "why_not"):
        return difference
    note = notes.on_the_question(talk) if clause.asks and clause.aim not in _NEVER_BY_NOTE else None
    if clause.aim in (*SOCIAL, *OF_THE_EXERCISE):
        by_note = note if not sure or clause.aim == "off_topic" or "measur" in clause.words else None
        return by_note or exercise.answer(talk) or Discussed()
    if over and (of_a_sighting := over_case.about_a_sighting(talk)):
        return of_a_sighting + (note or Discussed())
    if over and clause.aim not in _NEVER_OF_A_PART and (of_a_part := about_a_part(talk)):
        return of_a_part + (note or Discussed())
    if note and not sure:
        return (over_case.from_the_case(talk) or Discussed()) + note if over else note
    answered = over_case.answer(talk) if over else open_case.answer(talk)
    if clause.aim == "patient" and not sure and over:
        return over_case.from_the_case(talk) or notes.nearest(talk) or Discussed((say("cannot answer"),))
    if clause.aim not in (*_BY_KIND, "patient") or not clause.asks:
        return answered
    stems = set() if clause.aim == "patient" else particulars(clause.words)
    missed = bool(stems) and not speaks_of(answered, stems)
    if note and (
        stems or clause.probability < SURE_OF_THE_KIND or clause.aim not in OF_A_FINDING
    ):  # it is nearer to the question than a note of the kind
        if missed and over:
            return note
        return (answered if clause.aim in OF_A_FINDING else _without_notes(answered)) + note
    if missed and over and (own := over_case.from_the_case(talk)) and speaks_of(own, stems):
        return own
    if (missed or clause.probability < SURE_OF_THE_AIM / 2) and (over or answered.references):
        return (
            Discussed((say("nearest"),)) + answered
            if sure
            else notes.nearest(talk) or Discussed((say("cannot answer"),))
        )
    return answered


def _without_notes(answered: Discussed) -> Discussed:
    remarks = tuple(each for each in answered.remarks if each.phrase not in notes.PHRASES)
    return Discussed(remarks, answered.done, beside=answered.beside, shows=answered.shows)
