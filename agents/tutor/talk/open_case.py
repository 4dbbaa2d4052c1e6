"""Answers while the case is open. Nothing here reads what is to be found, so a reply can't give it away."""

from collections.abc import Callable

from agents.tutor.messages import Discussed
from agents.tutor.phrases import retell, say
from agents.tutor.talk import boxes, notes, shown
from agents.tutor.talk.exercise import OFFER_HINT, OFFER_REVEAL
from agents.tutor.talk.topic import Talk
from tools.findings.vocabulary import name_of
from tools.teaching.parsing.aims import OF_A_FINDING, Aim
from tools.teaching.parsing.appearance import normally_at, nudge_for

SURE_OF_IT = 0.7  # of the aim, before "it" is taken for a finding that was spoken of earlier


def answer(talk: Talk) -> Discussed:
    if talk.marked.gate and talk.clause.aim in ("structure", "device", "is_it", "why_not"):
        return _beside_a_mark(talk)
    return _REPLIES.get(talk.clause.aim, _general)(talk)


def _beside_a_mark(talk: Talk) -> Discussed:
    """The mark has said what may be said of the box."""
    if found := notes.on_the_question(talk):
        return found
    if talk.clause.aim == "is_it" and talk.named and _name_awaited(talk):
        return _is_it(talk)
    return Discussed((say("rest later"),)) if talk.clause.aim in ("is_it", "why_not") else Discussed()


def _name_awaited(talk: Talk) -> bool:
    return any(known.awaits_name for known in talk.marked.state.lesions)


def _settled(talk: Talk) -> list[str]:
    return [known.named_as for known in talk.marked.state.lesions if known.named_as]


def _no_clue(found: Discussed) -> Discussed:
    return found + Discussed((say("in general"),))


def _later(_: Talk) -> Discussed:
    return Discussed((say("after the case"),))


def _general(talk: Talk) -> Discussed:
    if found := notes.in_general(talk):
        return _no_clue(found)
    return Discussed((say("cannot answer"),))


def _of_a_finding(talk: Talk) -> Discussed:
    """ "It" is what has been settled or spoken of. The name that a box is waiting for would be the answer."""
    findings = talk.named or (
        []
        if _name_awaited(talk)
        else _settled(talk) or (talk.last_named if talk.clause.probability >= SURE_OF_IT else [])
    )
    if found := notes.on_findings(talk, findings, talk.clause.aim):
        return found if set(findings) <= set(_settled(talk)) else _no_clue(found)
    return _general(talk) if findings else Discussed((say("name it first"),))


def _what(talk: Talk) -> Discussed:
    if _name_awaited(talk):
        return Discussed((say("task: name"),), done=(OFFER_HINT,))
    return _on_the_draft(talk) or Discussed((say("fishing"),), done=(OFFER_REVEAL,))


def _would_be_a_hint(talk: Talk) -> Discussed:
    if talk.clause.aim in ("signs", "place") and talk.named and (found := notes.defined(talk, talk.named)):
        return _no_clue(found)
    if talk.clause.aim == "signs" and (found := notes.on_the_question(talk)):
        return _no_clue(found)
    return Discussed((say("after the case"),), done=(OFFER_HINT,))


def _check(talk: Talk) -> Discussed:
    if _name_awaited(talk):
        return Discussed((say("check: name"),), done=(OFFER_HINT,))
    if talk.marked.turn.accepted_boxes:
        return Discussed((say("progress more"),))
    if talk.marked.state.wrong_boxes:
        return Discussed((say("check: missed"),), done=(OFFER_HINT,))
    return Discussed((say("check: nothing yet"),))


def _is_it(talk: Talk) -> Discussed:
    to_mark = _name_awaited(talk) or _has_a_draft(talk)
    if not talk.named:
        if to_mark and (nudge := nudge_for(talk.words)):
            return Discussed((retell(nudge),))
        return Discussed((say("cannot say"),)) + (notes.on_the_question(talk) or Discussed())
    found = notes.defined(talk, talk.named) or Discussed()
    if to_mark and len(talk.named) == 1:
        name = name_of(talk.named[0])
        return found + Discussed(done=(say("asked, not answered", name=name, yes_means=name),))
    return Discussed((say("cannot say"),)) + found


def _why_not(talk: Talk) -> Discussed:
    if len(talk.named) > 1 or not talk.last_named:
        return notes.in_general(talk) or _later(talk)
    return Discussed((say("why not, later"),)) + (notes.on_findings(talk, talk.last_named, "signs") or Discussed())


def _has_a_draft(talk: Talk) -> bool:
    turn = talk.marked.turn
    return bool(talk.marked.heard.new_boxes) and turn.submission.boxes != talk.marked.state.boxes


def _on_the_draft(talk: Talk) -> Discussed | None:
    return Discussed(done=(say("mark the draft", yes_means="this one here"),)) if _has_a_draft(talk) else None


def _my_box(talk: Talk) -> Discussed:
    if _name_awaited(talk) or _has_a_draft(talk):
        return _what(talk)
    meant = boxes.boxes_meant(talk)
    if not meant:
        return _structure(talk)
    if sighting := boxes.sighting_under(talk.case, meant[-1]):
        return Discussed(done=(boxes.named_while_open(sighting),))
    region = talk.marked.turn.facts.region_at(meant[-1])
    return Discussed((say("box, on any film"), retell(normally_at(region))) if region else (say("after the case"),))


def _structure(talk: Talk) -> Discussed:
    if draft := _on_the_draft(talk):
        return draft
    if found := notes.on_the_question(talk):
        return _no_clue(found)
    return _my_box(talk) if talk.missed_boxes and talk.clause.aim == "structure" else Discussed((say("box to ask"),))


def _device(talk: Talk) -> Discussed:
    if not _has_a_draft(talk) and any(boxes.sighting_under(talk.case, box) for box in talk.missed_boxes[-1:]):
        return _my_box(talk)
    return Discussed((say("device, while open"),)) + (notes.on_the_question(talk) or Discussed())


def _from_a_note(phrase: str, title: str) -> Callable[[Talk], Discussed]:
    return lambda talk: Discussed((say(phrase),)) + (notes.by_title(talk, title) or Discussed())


def _lesson(talk: Talk) -> Discussed:
    return notes.on_findings(talk, talk.named, "signs") or notes.by_title(talk, "Review areas") or _later(talk)


def _statement(talk: Talk) -> Discussed:
    if talk.marked.heard.said.answer.device:
        return _device(talk)
    return Discussed((say("noted"),), done=(OFFER_HINT,))


_REPLIES: dict[Aim, Callable[[Talk], Discussed]] = {
    **dict.fromkeys(OF_A_FINDING, _of_a_finding),
    "what": _what,
    "place": _would_be_a_hint,
    "size": _would_be_a_hint,
    "signs": _would_be_a_hint,
    "opposite": _would_be_a_hint,
    "check": _check,
    "is_it": _is_it,
    "why_not": _why_not,
    "my_box": _my_box,
    "structure": _structure,
    "device": _device,
    "ratio": _from_a_note("measure it", "Cardiothoracic ratio"),
    "report": _from_a_note("report later", "Writing a report"),
    "lesson": _lesson,
    "difficulty": lambda _: Discussed((say("difficulty later"),)),
    "patient": shown.patient,
    "quality": shown.quality,
    "prior": shown.prior,
    "statement": _statement,
}
