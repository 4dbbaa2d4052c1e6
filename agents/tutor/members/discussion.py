"""The discussion agent answers whatever the learner said that calls for words, and not for a mark."""

from dataclasses import replace

from agents.tutor.messages import Discussed, ShelfTask
from agents.tutor.phrases import retell, say
from agents.tutor.talk import exercise, open_case, over_case
from agents.tutor.talk.case_words import likeness
from agents.tutor.talk.topic import Talk
from tools.teaching.parsing.aims import OF_THE_EXERCISE, SOCIAL, Aim, aims_of
from tools.teaching.parsing.stems import as_asked, stems
from tools.teaching.subjects import subjects_in
from tools.text.spelling import normalise

LEAST_OWN_WORDS = 3
SECOND_AIM_FROM = 0.15  # its probability
_PLAIN: tuple[Aim, ...] = (
    "next_step",
    "urgency",
    "treatment",
    "report",
    "handover",
    "plain",
    "lesson",
    "tutor",
    "place",
    "errors",
)
SAME_NOTE = 0.7  # a cosine
_ONLY_RESTATING: tuple[Aim, ...] = ("show", "place", "structure", "what", "signs", "general", "simpler", "why_not")


def answer(task: ShelfTask) -> Discussed:
    """Each part is answered, or is named as one that the tutor can't answer."""
    answered, unanswered, done = Discussed(), [], []
    for clause in task.marked.asks:
        talk = Talk(task.marked, clause, task.shelf)
        if talk.before in done and not (_asks_more(talk) or (talk.aim == "show" and not answered.shows)):
            done.append(clause)
        elif (more := _answer_or_guess(talk)) is None:
            unanswered.append(talk)
        else:
            answered += _without_repeats(more, answered)
            done += [] if clause.aim in SOCIAL else [clause]
    said = stems(normalise(answered.words))
    if done:  # a musing, or a question whose words the other answers cover, needs no apology
        plain = (talk for talk in unanswered if not talk.clause.by_its_mark)
        unanswered = [talk for talk in plain if len(stems(as_asked(talk.words)) - said) > 1]
    if not unanswered:
        return answered
    if done:
        return answered + Discussed((say("cannot answer part", words=unanswered[0].words.strip(" ,.?")),))
    return answered + Discussed((say("cannot answer"),))


def _answer_or_guess(talk: Talk) -> Discussed | None:
    answered = _answer(talk)
    return _by_its_plainer_aim(talk) if answered is None else answered


def _by_its_plainer_aim(talk: Talk) -> Discussed | None:
    """A question that was taken for a particular one, and has no stored answer, may be a plain one in other words."""
    plainer = next(each for each in aims_of(talk.words) if each.aim not in ("general", "statement", *SOCIAL))
    if plainer.probability < SECOND_AIM_FROM or plainer.aim not in _PLAIN or not talk.clause.open_question:
        return None
    if any(each.kind not in ("findings", "care") for each in subjects_in(talk.words)):
        return None
    return _answer(replace(talk, clause=replace(talk.clause, aim=plainer.aim, probability=1.0)))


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
        new for new in more.references if any(likeness(new.text, old.text) >= SAME_NOTE for old in answered.references)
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
