"""Answers from what is on the page from the start: the history, the projection and any other films."""

from collections.abc import Callable

from agents.tutor.messages import Discussed
from agents.tutor.phrases import of_this_film, say
from agents.tutor.talk import notes
from agents.tutor.talk.case_words import sentence_with
from agents.tutor.talk.topic import Talk
from tools.teaching.parsing.aims import Aim
from tools.text.spelling import any_of

_PROJECTION = any_of(r"ap|pa|projection|portable|view|erect|upright|standing|supine|lying|which one")
_SIDES = any_of(r"my (?:left|right)|left (?:or|and) right|flipped|mirror\w*|way round")
_PROCEDURE = any_of(r"op|operat\w+|surg\w+|procedure")
_TRACES = any_of(r"surg\w+|postoperative|clips?|staples?|resect\w+|\w+ectomy|sternotomy|amputat\w+|drains?")
_HELPS = any_of(r"would|help\w*|should|worth|need|useful")


def patient(talk: Talk) -> Discussed:
    history = talk.case.history.rstrip(".")
    told = Discussed(done=(say("history", history=history) if history else say("no history"),))
    if talk.over and _PROCEDURE.search(talk.words) and (clue := sentence_with(talk.case, _TRACES.search, talk.words)):
        return told + Discussed(done=(say("a clue on the film", text=clue),))
    return told


def quality(talk: Talk) -> Discussed:
    view, stored = talk.case.view, notes.on_the_question(talk)
    if stored and talk.of_any_film:
        return stored
    if _SIDES.search(talk.words):
        return Discussed((say("sides"),))
    projection = Discussed(done=(say(f"view: {view}" if view in ("PA", "AP") else "view: unknown"),))
    if _PROJECTION.search(talk.with_preamble) and not talk.named:
        return projection + (stored if stored and talk.clause.open_question else Discussed())
    subjects = talk.of_kind("technique")
    said = (sentence_with(talk.case, each.is_told_of, talk.words) for each in subjects if talk.over)
    own = next(filter(None, said), "")
    how = stored or notes.on_subjects(talk, subjects) or notes.by_title(talk, "Film quality") or Discussed()
    return Discussed((of_this_film(own) if own else say("quality not keyed"),)) + how


def prior(talk: Talk) -> Discussed:
    case, real = talk.case, talk.marked.state.options.mode != "practice"
    why = (notes.on_the_question(talk) if _HELPS.search(talk.words) else None) or Discussed()
    if any_of(r"lateral|side view").search(talk.words):
        return why + Discussed(done=(say("lateral" if case.lateral_sha256 and real else "no lateral"),))
    return why + Discussed(done=(say("prior" if case.prior_sha256 and real else "no prior"),))


REPLIES: dict[Aim, Callable[[Talk], Discussed]] = {"patient": patient, "quality": quality, "prior": prior}
