"""Answers once the case is over, from the case's own facts first and the notes second."""

import re
from collections.abc import Callable, Sequence

from agents.tutor.messages import Discussed
from agents.tutor.phrases import Remark, retell, say
from agents.tutor.talk import boxes, notes, other_findings, shown
from agents.tutor.talk.case_words import sentence_on, thing_meant
from agents.tutor.talk.topic import Talk
from tools.cases.key import KeyBox, Sighting
from tools.findings.devices import DEVICE_KINDS
from tools.findings.vocabulary import is_kind_of, same_family, urgency_rank, vocabulary
from tools.reporting.wording import names
from tools.teaching.background import note_on
from tools.teaching.marking import feedback
from tools.teaching.marking.facts import LesionFacts
from tools.teaching.marking.lesions import Lesion, side_of
from tools.teaching.parsing.aims import OF_A_FINDING, Aim
from tools.text.prose import listed
from tools.text.sentences import sentences
from tools.text.spelling import any_of

_SIZE = any_of(r"\d+(?:\.\d+)? ?[cm]m|small|moderate|large|tiny|huge|massive|half|third|quarter")
_OF_A_THING: tuple[Aim, ...] = ("show", "place", "structure", "others", "what", "urgency", "next_step", "causes")
_DISPOSAL = any_of(r"home|admit\w*|admission|discharg\w+|outpatient")
_IN_GENERAL = any_of(r"anything|else|other|rest|only|incidental\w*")


def answer(talk: Talk) -> Discussed:
    return _REPLIES.get(talk.clause.aim, _general)(talk)


def _saying(*remarks: Remark, shows: Sequence[KeyBox | Sighting] = ()) -> Discussed:
    return Discussed(remarks, shows=tuple(thing.box for thing in shows))


def _unknown(_: Talk) -> Discussed:
    return _saying(say("not measured"))


def from_the_case(talk: Talk) -> Discussed | None:
    sentence = sentence_on(talk.case, talk.words)
    return _saying(retell(sentence)) if sentence else None


def about_a_sighting(talk: Talk) -> Discussed | None:
    """Where the question is about something that is on the film, and wasn't to be found."""
    case, aim = talk.case, talk.clause.aim
    if aim not in _OF_A_THING:
        return None
    if (unplaced := [name for name in talk.named if name in case.unboxed]) and aim in ("show", "place"):
        return _saying(say("unplaced", names=names(unplaced)))
    thing = thing_meant(case, talk.with_preamble)
    if not isinstance(thing, Sighting) or any(
        same_family(name, own) for name in talk.named for own in case.findings if own != thing.id
    ):
        return None
    if aim in OF_A_FINDING and (talk.named or thing.kind != "finding") and thing.id not in talk.named:
        return None
    answered = _saying(say(f"sighting: {thing.kind}", name=thing.words), shows=[thing])
    if aim in OF_A_FINDING and thing.id in vocabulary():
        return answered + (notes.on_findings(talk, [thing.id], aim) or Discussed())
    return answered + (from_the_case(talk) or Discussed())


def _lesions(talk: Talk) -> list[tuple[Lesion, LesionFacts]]:
    """Those that the learner names, or else all."""
    pairs = list(zip(talk.marked.turn.lesions, talk.marked.turn.facts.lesions, strict=True))
    return [pair for pair in pairs if any(same_family(a, b) for a in pair[0].names for b in talk.named)] or pairs


def _entries(talk: Talk) -> list[KeyBox]:
    meant = {name for lesion, _ in _lesions(talk) for name in lesion.names}
    return [entry for entry in talk.case.key if entry.finding in meant]


def _key_words(talk: Talk) -> str:
    if all(entry.name for entry in _entries(talk)):
        return listed(entry.name for entry in _entries(talk))
    return listed(f"{names(each.names, 'or')} {feedback.place_words(known)}".strip() for each, known in _lesions(talk))


def _how_it_looks(talk: Talk) -> Remark:
    if talk.case.description:
        return retell(talk.case.description)
    signs = (note_on(lesion.names[0], "signs") for lesion, _ in _lesions(talk))
    return retell(*(note.text for note in signs if note)) if talk.case.key else say("review areas")


def _normal(talk: Talk) -> Discussed:
    if talk.named:
        return _saying(say("normal, so nothing next"))
    return _saying(say("read as normal"), _how_it_looks(talk))


def _what(talk: Talk) -> Discussed:
    if talk.clause.aim == "what" and talk.drew_afresh:
        return boxes.what_was_boxed(talk)
    return _normal(talk) if talk.case.normal else _saying(say("it is", key=_key_words(talk)))


def _place(talk: Talk) -> Discussed:
    if talk.case.normal:
        return _normal(talk)
    placed = _saying(say("it is", key=_key_words(talk)), shows=_entries(talk))
    if "lobe" in talk.words and "lobe" not in _key_words(talk):
        return placed + (from_the_case(talk) or notes.by_title(talk, "Zones and lobes") or Discussed())
    return placed


def _show(talk: Talk) -> Discussed:
    if talk.case.normal and talk.case.sightings and not talk.named:
        listing = listed(each.words for each in talk.case.sightings)
        return _saying(say("read as normal"), say("also there", names=listing), shows=talk.case.sightings)
    if talk.case.normal:
        return _normal(talk)
    looks = _saying(_how_it_looks(talk), shows=_entries(talk))
    return looks + Discussed(done=(say("shown", key=_key_words(talk)), say("to see it")))


def _signs(talk: Talk) -> Discussed:
    if other_findings.not_keyed(talk):
        return notes.in_general(talk) or other_findings.why_not(talk)
    note = None if talk.named else notes.on_the_question(talk)
    own = None if talk.named else from_the_case(talk)
    if own or note:
        return (own or Discussed()) + (note or Discussed())
    if talk.case.normal:
        return _normal(talk)
    where = [] if talk.case.description else [say("it is", key=_key_words(talk))]
    return _saying(*where, _how_it_looks(talk), shows=_entries(talk))


def _size(talk: Talk) -> Discussed:
    if talk.case.normal:
        return _normal(talk)
    remarks = []
    for lesion, known in _lesions(talk):
        if lesion.is_heart and talk.marked.turn.facts.ctr:
            remarks.append(retell(feedback.ratio_words(talk.case, talk.marked.turn.facts)))
        elif known.across_mm:
            remarks.append(say("size in mm", name=names(lesion.names, "or"), mm=round(known.across_mm)))
    report = sentences(talk.case.report.findings) if talk.case.report else []
    sized = [each for each in (*report, *sentences(talk.case.description)) if _SIZE.search(each.lower())]
    if remarks or sized:
        return _saying(*remarks, *map(retell, sized[:1]))
    rough = [
        say("size", name=names(each.names, "or"), size=known.size) for each, known in _lesions(talk) if known.size
    ]
    return _saying(*rough, say("no scale"))


def _ratio(talk: Talk) -> Discussed:
    facts = talk.marked.turn.facts
    return _saying(retell(feedback.ratio_words(talk.case, facts))) if facts.ctr else _unknown(talk)


def _others(talk: Talk) -> Discussed:
    case = talk.case
    if talk.named:
        return other_findings.is_it(talk)
    if not _IN_GENERAL.search(talk.words) and (own := from_the_case(talk)):
        return own
    remarks = [say("also there", names=listed(each.words for each in case.sightings))] if case.sightings else []
    remarks += [say("reported too", names=names(case.unboxed))] if case.unboxed and not case.fully_keyed else []
    return _saying(*remarks, say("key is complete" if case.fully_keyed or case.normal else "key is partial"))


def _opposite(talk: Talk) -> Discussed:
    case = talk.case
    sides = {known.side for _, known in _lesions(talk) if known.side}
    if case.normal or not sides:
        return _others(talk)
    if sides not in ({"left"}, {"right"}):
        return _saying(say("both sides"), say("it is", key=_key_words(talk)))
    other = "left" if sides == {"right"} else "right"
    things: tuple[KeyBox | Sighting, ...] = (*case.key, *case.whole_key.of_kind("finding"))
    if there := [thing for thing in things if (thing.side or side_of(thing.box)) == other]:
        return _saying(say("other side has", side=other, names=listed(each.words for each in there)), shows=there)
    return _saying(say("other side clear" if case.fully_keyed else "other side unknown", side=other))


def _my_box(talk: Talk) -> Discussed:
    if talk.missed_boxes:
        return boxes.what_was_boxed(talk)
    if talk.marked.turn.accepted_boxes:
        return _saying(say("no wrong box")) + _what(talk)
    return _structure(talk)


def _structure(talk: Talk) -> Discussed:
    if thing := thing_meant(talk.case, talk.words):
        return _saying(say("perhaps you mean", name=thing.words), shows=[thing])
    if note := notes.on_the_question(talk):
        return note
    if talk.missed_boxes:
        return _saying(say("if you mean your box")) + boxes.what_was_boxed(talk)
    return from_the_case(talk) or _saying(say("cannot place it")) + _others(talk)


def _device(talk: Talk) -> Discussed:
    case = talk.case
    misplaced = [entry for entry in case.key if is_kind_of(entry.finding, "misplaced_tube")]
    devices: list[KeyBox | Sighting] = [*misplaced, *case.whole_key.of_kind("device")]
    note = notes.on_the_question(talk) or Discussed()
    if not devices:
        if isinstance(thing := thing_meant(case, talk.words), Sighting):
            return _saying(say("perhaps you mean", name=thing.words), shows=[thing])
        known = case.fully_keyed or case.devices is False
        return _saying(say("no device" if known else "device unnamed" if case.devices else "devices unknown")) + note
    guessed = [kind for kind in DEVICE_KINDS.values() if re.search(rf"\b(?:{kind.terms})\b", talk.words)]
    meant = [each for each in devices if isinstance(each, Sighting) and each.id in {kind.id for kind in guessed}]
    listing = listed(each.words for each in meant or devices)
    if guessed and not (meant or misplaced):
        return _saying(say("another device", guess=guessed[0].name, names=listing), shows=devices) + note
    own = from_the_case(talk) or Discussed()
    return _saying(say("devices", names=listing), shows=meant or devices) + own + note


def _errors(talk: Talk) -> Discussed:
    state = talk.marked.state
    faults = [say("errors"), retell(*map(feedback.fault_words, state.faults))] if state.faults else [say("no errors")]
    found = [known.named_as for known in state.lesions if known.named_as]
    credit = [say("found so far", names=names(found))] if found else []
    score = [say("first score", score=f"{state.first_score:.0%}")] if state.first_score is not None else []
    return _saying(*score, *credit, *faults) + boxes.what_was_boxed(talk)


def _lesson(talk: Talk) -> Discussed:
    case = talk.case
    if case.teaching_point or case.trap:
        return _saying(retell(case.teaching_point, case.trap))
    return _saying(say("habit")) + (notes.on_findings(talk, case.findings, "signs") or _saying(say("review areas")))


def _difficulty(talk: Talk) -> Discussed:
    case = talk.case
    return _saying(say(f"grade: {case.grade or 'unknown'}"), *([retell(case.trap)] if case.trap else []))


def _of_a_finding(talk: Talk) -> Discussed:
    case, aim = talk.case, talk.clause.aim
    disposal = [say("disposal")] if _DISPOSAL.search(talk.words) else []
    if case.normal and (not talk.named or aim in ("next_step", "urgency")):
        return _saying(*disposal, say("normal, so nothing next"))
    findings = talk.named or sorted(case.findings, key=urgency_rank)
    own = Discussed()
    if not other_findings.not_keyed(talk):
        if aim in ("urgency", "next_step") and case.report and case.report.action:
            own = _saying(say("for this patient", text=case.report.action))
        elif aim == "causes" and case.report:
            own = _saying(say("with this history", text=case.report.impression))
        elif aim in ("outlook", "treatment"):
            own = _saying(say(f"{aim} unknown"))
    found = _saying(*disposal) + own + (notes.on_findings(talk, findings, aim) or Discussed())
    return found if found != Discussed() else _saying(say("cannot answer"))


def _quality(talk: Talk) -> Discussed:
    return from_the_case(talk) or shown.quality(talk)


def _general(talk: Talk) -> Discussed:
    own = from_the_case(talk)
    if found := notes.in_general(talk):
        return found + own if own and found.remarks[0].phrase == "nearest" else found
    return _saying(say("nearest")) + own if own else _saying(say("cannot answer"))


def _statement(talk: Talk) -> Discussed:
    """A thought about the film is met with what the case says on that point."""
    if other_findings.not_keyed(talk):
        return other_findings.why_not(talk)
    if talk.named:
        return _what(talk)
    if own := from_the_case(talk):
        return _saying(say("on that point")) + own
    return notes.on_the_question(talk) or _saying(say("noted after"))


_REPLIES: dict[Aim, Callable[[Talk], Discussed]] = {
    **dict.fromkeys(OF_A_FINDING, _of_a_finding),
    "what": _what,
    "place": _place,
    "show": _show,
    "stuck": _show,
    "signs": _signs,
    "size": _size,
    "ratio": _ratio,
    "others": _others,
    "opposite": _opposite,
    "my_box": _my_box,
    "structure": _structure,
    "device": _device,
    "errors": _errors,
    "check": _errors,
    "report": lambda talk: _saying(retell(feedback.model_report(talk.case, talk.marked.turn.facts))),
    "lesson": _lesson,
    "difficulty": _difficulty,
    "patient": shown.patient,
    "quality": _quality,
    "prior": shown.prior,
    "is_it": other_findings.is_it,
    "why_not": other_findings.why_not,
    "statement": _statement,
}
