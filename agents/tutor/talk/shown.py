"""Answers from what is on the page from the start: the history, the projection and any other films."""

from agents.tutor.messages import Discussed
from agents.tutor.phrases import say
from agents.tutor.talk import notes
from agents.tutor.talk.topic import Talk
from tools.text.spelling import any_of

_PROJECTION = any_of(r"ap|pa|projection|portable|view|erect|upright|standing|supine|lying")
_SIDES = any_of(r"left|right|flipped|mirror\w*|way round")


def patient(talk: Talk) -> Discussed:
    history = talk.case.history.rstrip(".")
    return Discussed(done=(say("history", history=history) if history else say("no history"),))


def quality(talk: Talk) -> Discussed:
    view = talk.case.view
    if _PROJECTION.search(talk.words):
        return Discussed(done=(say(f"view: {view}" if view in ("PA", "AP") else "view: unknown"),))
    if _SIDES.search(talk.words):
        return Discussed((say("sides"),))
    how = notes.on_the_question(talk) or notes.by_title(talk, "Film quality") or Discussed()
    return Discussed((say("quality not keyed"),)) + how


def prior(talk: Talk) -> Discussed:
    case, real = talk.case, talk.marked.state.options.mode != "practice"
    if any_of(r"lateral|side view").search(talk.words):
        return Discussed(done=(say("lateral" if case.lateral_sha256 and real else "no lateral"),))
    return Discussed(done=(say("prior" if case.prior_sha256 and real else "no prior"),))
