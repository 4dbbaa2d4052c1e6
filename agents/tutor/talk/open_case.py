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
from tools.teaching.subjects import subjects_in

_OF_WHAT_IS_THERE: tuple[Aim, ...] = ("structure", "device", "is_it", "why_not", "progress", "my_box", "what")


def answer(talk: Talk) -> Discussed | None:
    """None where the tutor doesn't know."""
    if talk.of_any_film and (general := _in_general(talk)):
        return general
    if talk.marked.gate and talk.aim in _OF_WHAT_IS_THERE:
        return _beside_a_mark(talk)
    if talk.aim in _REPLIES and talk.by_aim:
        return _REPLIES[talk.aim](talk)
    if found := _in_general(talk):
        return found
    if talk.marked.gate and talk.clause.closed_question:
        return Discussed()  # the mark has answered it
    return _is_it(talk) if talk.clause.closed_question and talk.subjects else None


def _in_general(talk: Talk) -> Discussed | None:
    return notes.in_general(talk, _it(talk))


def _it(talk: Talk) -> list[str]:
    """What has been settled or spoken of. The name that a box is waiting for would be the answer."""
    return [] if _name_awaited(talk) else talk.settled or talk.last_named


def _about_its_subject(talk: Talk) -> Discussed | None:
    return notes.described(talk, talk.named) or notes.on_subjects(talk, talk.subjects)


def _to_judge_by(talk: Talk) -> Discussed:
    """What the learner needs in order to decide it alone."""
    return notes.in_general(talk) or _about_its_subject(talk) or Discussed()


def _beside_a_mark(talk: Talk) -> Discussed:
    """The mark has said what may be said of the box."""
    if talk.aim == "is_it" and talk.named and _name_awaited(talk):
        return Discussed()  # the assessment has offered to take it as the answer
    if found := notes.in_general(talk):
        return found
    if talk.aim == "device" and (boxed := boxes.boxes_meant(talk)):
        sighting = boxes.sighting_under(talk.case, boxed[-1])
        own = subjects_in(boxes.kind_of(sighting)) if sighting else talk.of_kind("devices")
        return notes.on_subjects(talk, own[:1]) or Discussed()
    return Discussed()


def _name_awaited(talk: Talk) -> bool:
    return any(known.awaits_name for known in talk.marked.state.lesions)


def _of_a_finding(talk: Talk) -> Discussed | None:
    return _in_general(talk) or (None if talk.named else Discussed((say("name it first"),)))


def _what(talk: Talk) -> Discussed:
    if _name_awaited(talk):
        return Discussed((say("task: name"),), done=(OFFER_HINT,))
    return _on_the_draft(talk) or Discussed((say("fishing"),), done=(OFFER_REVEAL,))


def _would_be_a_hint(talk: Talk) -> Discussed:
    if talk.aim in ("signs", "place") and (found := notes.on_the_question(talk) or notes.described(talk, talk.named)):
        return found + Discussed((say("in general"),))
    return Discussed((say("after the case"),), done=(OFFER_HINT,))


def _check(talk: Talk) -> Discussed:
    if _name_awaited(talk):
        return Discussed((say("check: name"),), done=(OFFER_HINT,))
    if talk.marked.turn.accepted_boxes:
        return Discussed((say("progress more"),))
    if talk.subjects:
        return _structure(talk)
    if talk.marked.state.wrong_boxes:
        return Discussed((say("check: missed"),), done=(OFFER_HINT,))
    return Discussed((say("check: nothing yet"),), done=(OFFER_HINT,))


def _is_it(talk: Talk) -> Discussed:
    to_mark = _name_awaited(talk) or _has_a_draft(talk)
    if to_mark and len(talk.named) == 1:
        name = name_of(talk.named[0])
        return _to_judge_by(talk) + Discussed(done=(say("asked, not answered", name=name, yes_means=name),))
    if to_mark and not talk.named and (nudge := nudge_for(talk.words)):
        return Discussed((retell(nudge),))
    if talk.of_kind("diagnoses") and not talk.named:
        return _to_judge_by(talk)
    return Discussed((say("cannot say"),)) + _to_judge_by(talk)


def _why_not(talk: Talk) -> Discussed | None:
    if found := notes.in_general(talk):
        return found
    signs = notes.on_findings(talk, talk.last_named, "signs")
    return signs and Discussed((say("why not, later"),)) + signs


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
        return Discussed((say("box to ask"),))
    if sighting := boxes.sighting_under(talk.case, meant[-1]):
        return Discussed(done=(boxes.named_while_open(sighting),)) + _to_judge_by(talk)
    region = talk.marked.turn.facts.region_at(meant[-1])
    return Discussed((say("box, on any film"), retell(normally_at(region))) if region else (say("after the case"),))


def _structure(talk: Talk) -> Discussed:
    if draft := _on_the_draft(talk):
        return draft
    if found := _to_judge_by(talk):
        return Discussed((say("cannot say"),)) + found
    return _my_box(talk) if talk.points_back else Discussed((say("box to ask"),))


def _device(talk: Talk) -> Discussed:
    if not _has_a_draft(talk) and any(boxes.sighting_under(talk.case, box) for box in talk.missed_boxes[-1:]):
        return _my_box(talk)
    return Discussed((say("device, while open"),)) + _to_judge_by(talk)


def _from_a_note(phrase: str, title: str) -> Callable[[Talk], Discussed]:
    return lambda talk: Discussed((say(phrase),)) + notes.by_title(talk, title)


def _lesson(talk: Talk) -> Discussed | None:
    tips = notes.on_the_question(talk) or notes.on_findings(talk, talk.named, "signs")
    return tips or notes.by_title(talk, "Review areas")


def _statement(talk: Talk) -> Discussed:
    if talk.marked.heard.said.answer.device:
        return _device(talk)
    return Discussed((say("noted"),), done=(OFFER_HINT,))


_REPLIES: dict[Aim, Callable[[Talk], Discussed | None]] = {
    **dict.fromkeys(OF_A_FINDING, _of_a_finding),
    **dict.fromkeys(("place", "size", "signs", "opposite"), _would_be_a_hint),
    **shown.REPLIES,
    "what": _what,
    "check": _check,
    "is_it": _is_it,
    "why_not": _why_not,
    "my_box": _my_box,
    "structure": _structure,
    "device": _device,
    "ratio": _from_a_note("measure it", "Cardiothoracic ratio"),
    "report": _from_a_note("report later", "Writing a report"),
    "handover": lambda _: Discussed((say("name it first"),)),
    "lesson": _lesson,
    "difficulty": lambda _: Discussed((say("difficulty later"),)),
    "statement": _statement,
}
