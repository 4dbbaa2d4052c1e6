"""The discussion agent answers whatever the learner said that calls for words, and not for a mark."""

from dataclasses import replace

from agents.tutor.messages import Discussed, ShelfTask
from agents.tutor.phrases import retell, say
from agents.tutor.talk import exercise, notes, open_case, over_case
from agents.tutor.talk.case_words import likeness
from agents.tutor.talk.things import EVERYWHERE
from agents.tutor.talk.topic import Talk
from tools.teaching.answer_search import MAY_ANSWER
from tools.teaching.parsing.aims import OF_THE_EXERCISE, SOCIAL, Aim
from tools.teaching.parsing.stems import as_asked, stems
from tools.teaching.subjects import subjects_in
from tools.text.spelling import normalise

LEAST_OWN_WORDS = 3
_ONLY_RESTATING: tuple[Aim, ...] = ("show", "place", "structure", "what", "signs", "general", "simpler", "why_not")


def answer(task: ShelfTask) -> Discussed:
    """Each part is answered, or is named as one that the tutor can't answer."""
    answered, unanswered, done = Discussed(), [], []
    for clause in task.marked.asks:
        talk = Talk(task.marked, clause, task.shelf)
        if talk.before in done and not (_asks_more(talk) or (talk.aim == "show" and not answered.shows)):
            done.append(clause)
        elif answered.references and not (talk.stored or talk.sure):
            continue  # a note has answered the turn's main question, and this part is neither clear nor known
        elif (more := _answer(talk)) is None:
            unanswered.append(talk)
        else:
            answered += _without_repeats(more, answered)
            done += [] if clause.aim in SOCIAL else [clause]
    said = stems(normalise(answered.words))
    if done:  # a musing, or a question whose words the other answers cover, needs no apology
        plain = (talk for talk in unanswered if talk.sure and not talk.clause.by_its_mark)
        unanswered = [talk for talk in plain if len(stems(as_asked(talk.words)) - said) > 1]
    for talk in unanswered[:1]:
        answered += _failing_that(talk)
    return answered


def _failing_that(talk: Talk) -> Discussed:
    """Names what it can't answer, and gives what it does know."""
    nearest = next((each for each in talk.nearest[:1] if each.score >= MAY_ANSWER), None)
    if (
        not talk.sure
        and talk.aim not in ("general", "statement")
        and not (nearest and nearest.score > talk.clause.probability)
    ):
        by_its_aim = _answer(replace(talk, clause=replace(talk.clause, probability=1.0)))
        if by_its_aim:
            return by_its_aim
    if near := nearest and notes.as_stored(talk, nearest):
        return Discussed((say("nearest answer"),)) + near
    unknown = Discussed((say("cannot answer" if talk.over else "cannot answer yet", words=as_asked(talk.words)),))
    if known := notes.described(talk, talk.named[:1]) or notes.on_subjects(
        talk, (each for each in subjects_in(talk.words) if each.title not in EVERYWHERE)
    ):
        return unknown + Discussed((say("what is known"),)) + known
    return unknown


def _asks_more(talk: Talk) -> bool:
    """Than the question before it. "What is that? Can you point to it?" asks once."""
    before = talk.before
    if (
        before is None
        or set(subjects_in(talk.words)) - set(subjects_in(before.words))
        or (talk.stored and talk.stored.sure)
    ):
        return True
    if len(talk.words.split()) <= 2:  # "is it?"
        return False
    if (talk.aim in _ONLY_RESTATING or talk.aim == before.aim) and talk.preamble:
        return len(stems(as_asked(talk.words))) >= LEAST_OWN_WORDS or (talk.aim == "device" and talk.sure)
    return talk.sure or len(stems(as_asked(talk.words))) >= LEAST_OWN_WORDS


def _without_repeats(more: Discussed, answered: Discussed) -> Discussed:
    """Two notes may say much the same thing."""
    same = [
        new
        for new in more.references
        if any(likeness(new.text, old.text) >= notes.SAME_NOTE for old in answered.references)
    ]
    remarks = tuple(each for each in more.remarks if all(each != retell(note.text) for note in same))
    return replace(more, remarks=remarks, references=tuple(each for each in more.references if each not in same))


def _answer(talk: Talk) -> Discussed | None:
    if talk.aim in (*SOCIAL, *OF_THE_EXERCISE):
        if not _is_of_medicine(talk):
            return exercise.answer(talk)
        talk = replace(talk, clause=replace(talk.clause, aim="is_it" if talk.clause.closed_question else "general"))
    return over_case.answer(talk) if talk.over else open_case.answer(talk)


def _is_of_medicine(talk: Talk) -> bool:
    """Whether a question was only mistaken for one about the exercise, such as "where do the lines go?"."""
    if not talk.clause.asks:
        return False
    if talk.stored and (talk.stored.sure or not talk.sure):
        return True
    return bool(subjects_in(talk.words)) and (not talk.sure or talk.aim in ("off_topic", "question", "dispute"))
