"""Answers once the case is over: what the case says on the point, and then what holds on any film."""

from collections.abc import Callable, Sequence

from agents.tutor.messages import Discussed
from agents.tutor.phrases import Remark, retell, say
from agents.tutor.talk import boxes, notes, other_findings, review, shown, this_film
from agents.tutor.talk.things import EVERYWHERE, Thing, is_device, things_of
from agents.tutor.talk.topic import Talk
from tools.cases.key import KeyBox, Sighting
from tools.findings.vocabulary import same_family
from tools.reporting.wording import names
from tools.teaching.background import note_on
from tools.teaching.marking import feedback
from tools.teaching.marking.facts import LesionFacts
from tools.teaching.marking.lesions import Lesion, side_of, spans_both_sides
from tools.teaching.parsing.aims import OF_A_FINDING, Aim
from tools.teaching.parsing.answer import findings_in
from tools.teaching.parsing.stems import as_asked, stems
from tools.teaching.subjects import answer_to, subjects_in
from tools.text.prose import listed
from tools.text.sentences import sentences
from tools.text.spelling import any_of

Reply = Callable[[Talk], Discussed | None]

_SIZE = any_of(r"\d+(?:\.\d+)? ?[cm]m|small|moderate|large|tiny|huge|massive|half|third|quarter")
_WITH_A_NOTE: tuple[Aim, ...] = ("why_not", "signs", "structure")
_BY_THE_FACTS: tuple[Aim, ...] = (
    "errors",
    "verdict",
    "report",
    "difficulty",
    "my_box",
    "simpler",
    "size",
    "stuck",
    "handover",
)
_MOSTLY_BY_THE_FACTS: tuple[Aim, ...] = ("what", "place", "show", "ratio", "others", "opposite", "prior")
_THE_REST = any_of(r"anything|else|other|others|rest|more|only|all|lot|miss\w*|incidental\w*|everything")
_DISPOSAL = any_of(r"home|admit\w*|admission|discharg\w+|outpatient")
_OWN_BOX = any_of(r"i (?:\w+ )?(?:boxed|marked|circled|drew|picked)|my (?:\w+ ){0,3}box(?:es)?")
_IF_NOT_THAT = any_of(r"if (?:it|that)(?:'?s| is| was) ?(?:not|n'?t)")
_OTHER_FILM = any_of(r"(?:other|second|2nd|comparison|example) (?:film|x ?ray|image|picture)")
_IMAGINED = any_of(
    r"if (?:it|this|there|i) ?(?:had|was|were|d)|would (?:\w+ ){1,6}(?:look|seen)|example|compare|next to"
)
_OF_ITS_MEANING = stems("bad normal matter matters worry worrying significant important problem serious means")
# The stored question that asks what else causes each complaint.
_COMPLAINTS = {
    any_of(r"blood(?! pressure)|ha?emoptysis|weight loss"): "what about the haemoptysis",
    any_of(r"pains?|ach\w+|sore|tight\w*|discomfort"): "what else causes chest pain with a normal film",
    any_of(r"fever\w*|temp\w*|febrile"): "where else could the fever be coming from",
    any_of(r"breath\w*|sob|oxygen|sats"): "what else causes breathlessness with a normal film",
    any_of(r"cough\w*"): "what else causes a cough with a normal film",
}


def answer(talk: Talk) -> Discussed | None:
    """The first that applies, from the most particular. None where the tutor doesn't know."""
    for reply in _BY_SUBJECT:
        if answered := reply(talk):
            return answered
    if talk.aim in OF_A_FINDING and (talk.by_aim or talk.stored):
        return _of_a_finding(talk)
    if talk.by_aim and talk.aim in _OF_THE_KEY and (answered := _OF_THE_KEY[talk.aim](talk)):
        adds = talk.stored and talk.aim != "ratio" and (talk.stored.sure or talk.aim in _WITH_A_NOTE)
        return answered + (notes.on_the_question(talk) if adds else None)
    if general := notes.in_general(talk, talk.gravest):
        return general
    if talk.case.normal and "why" in talk.words and any(words.search(talk.words) for words in _COMPLAINTS):
        return _after_a_normal_film(talk)
    return this_film.from_the_case(talk) if talk.clause.closed_question and not talk.of_any_film else None


def _saying(*remarks: Remark, shows: Sequence[Thing] = ()) -> Discussed:
    return Discussed(remarks, shows=tuple(thing.box for thing in shows))


def _of_the_film_beside(talk: Talk) -> Discussed | None:
    beside = talk.marked.state.contrasted[-1:]
    if not (beside and _OTHER_FILM.search(talk.words) and talk.aim in ("show", "place", "what", "structure")):
        return None
    other = next((each for each in (*talk.shelf.samples(), *talk.shelf.tutor_cases()) if each.id in beside), None)
    if other is None:
        return None
    key = listed(dict.fromkeys(entry.words for entry in other.key)) or "nothing abnormal"
    return Discussed(done=(say("the film beside has", key=key), retell(other.description)))


def _as_foreseen(talk: Talk) -> Discussed | None:
    """One of the case's own answers, unless the question is one that its facts answer exactly."""
    found, turn = talk.stored, talk.marked.turn
    if found is None or found.subject or (talk.aim in _BY_THE_FACTS and talk.sure):
        return None
    if (talk.aim in _MOSTLY_BY_THE_FACTS and talk.sure and not found.sure) or notes.defined(talk):
        return None
    boxed = boxes.thing_under(talk.case, turn.pointed_at[0]) if turn.pointed_at else None
    if turn.pointed_at and not (boxed and boxed.box in found.shows):
        return None
    return notes.on_the_question(talk)


def _of_a_new_box(talk: Talk) -> Discussed | None:
    """One that is on a device or a lesser finding only says which thing the question is about."""
    if not talk.marked.turn.pointed_at or talk.clause != talk.marked.asks[0]:
        return None
    if talk.aim in (*review.REPLIES, "next_step", "treatment") and talk.sure:
        return None
    if boxes.sighting_under(talk.case, talk.marked.turn.pointed_at[0]):
        return _of_a_thing(talk)
    return boxes.what_was_boxed(talk) + notes.in_general(talk)


def _of_an_old_box(talk: Talk) -> Discussed | None:
    if talk.aim == "structure" and talk.missed_boxes and _IF_NOT_THAT.search(talk.words):
        return boxes.what_was_boxed(talk)
    if talk.aim == "errors" or not (
        _OWN_BOX.search(talk.with_preamble) or (talk.aim == "my_box" and talk.sure and talk.missed_boxes)
    ):
        return None
    if talk.missed_boxes:
        return boxes.what_was_boxed(talk) + notes.in_general(talk)
    return _saying(say("no wrong box")) + _what(talk) if talk.marked.turn.accepted_boxes else None


def _of_the_whole_case(talk: Talk) -> Discussed | None:
    reply: Reply | None = review.REPLIES.get(talk.aim) or shown.REPLIES.get(talk.aim)
    if reply is None or (talk.aim in ("plain", "simpler") and notes.defined(talk)):
        return None
    parts = [each for each in talk.subjects if each.kind in ("anatomy", "devices", "signs", "findings")]
    of_technique = talk.aim == "quality" and talk.of_kind("technique")
    if parts and not of_technique and (talk.aim in ("patient", "difficulty", "quality") or not talk.sure):
        return None  # "what happened to her shoulder?"
    return reply(talk) if talk.by_aim else None


def _of_any_film(talk: Talk) -> Discussed | None:
    if not talk.of_any_film or (other_findings.not_keyed(talk) and _IMAGINED.search(talk.words)):
        return None
    return notes.in_general(talk, talk.case.findings) if talk.subjects or talk.stored else None


def _of_the_reply(talk: Talk) -> Discussed | None:
    """ "Is that bad?", straight after a reply to the tutor's question, is about its answer."""
    judged = talk.marked.judged
    if not (judged and talk.follows_a_reply and talk.points_back and talk.aim in ("general", "urgency", "structure")):
        return None
    if stems(as_asked(talk.words)) - _OF_ITS_MEANING:
        return None
    truth = subjects_in(Discussed(judged.remarks).words) or subjects_in(talk.marked.turn.earlier[-1].message)
    noted = notes.on_the_question(talk) or notes.taught(talk, [each.note for each in truth if each.note][-1:])
    return _saying(say("normal, so no worry")) + noted if talk.case.normal else noted


def _of_a_thing(talk: Talk) -> Discussed | None:
    """A device, or anything else on the film that wasn't to be found."""
    thing = this_film.thing_asked_about(talk)
    if _is_of_a_device(talk, thing):
        return this_film.about_devices(talk, thing)
    return this_film.about_a_sighting(talk, thing) if isinstance(thing, Sighting) and not is_device(thing) else None


def _is_of_a_device(talk: Talk, thing: Thing | None) -> bool:
    """And not of a finding that a device comes into, as in "he has a drain, so does it need more?"."""
    if isinstance(thing, KeyBox) and is_device(thing):
        return True
    there = thing is not None and is_device(thing)
    if there and talk.marked.turn.pointed_at:
        return True
    if talk.named or (talk.stored and talk.stored.of_a_finding):
        return False
    if talk.aim in (*OF_A_FINDING, "general"):
        return there and (bool(talk.stored) or any(each.kind == "devices" for each in subjects_in(talk.words)))
    return there or bool(talk.of_kind("devices")) or (talk.aim == "device" and talk.sure)


def _of_another_finding(talk: Talk) -> Discussed | None:
    others = other_findings.not_keyed(talk)
    if (unplaced := [name for name in others if name in talk.case.unboxed]) and talk.aim in ("show", "place"):
        return _saying(say("unplaced", names=names(unplaced)))
    if others and (talk.aim in ("why_not", "signs", "statement", "dispute") or _IMAGINED.search(talk.words)):
        return other_findings.why_not(talk, others[0])
    if talk.of_kind("diagnoses") and not others:
        return None
    asks_if = talk.aim in ("is_it", "others", "opposite", "structure")
    if (talk.named and asks_if) or (
        talk.named and talk.clause.closed_question and talk.aim == "general" and not talk.stored
    ):
        return other_findings.is_it_there(talk)
    return None


def _of_a_subject(talk: Talk) -> Discussed | None:
    """A part of the chest, a sign, or a diagnosis, which no key holds."""
    case, diagnoses = talk.case, [each for each in subjects_in(talk.words) if each.kind == "diagnoses"]
    subjects = diagnoses or talk.of_kind("signs", "anatomy")
    if not subjects or (talk.aim in _OF_THE_KEYS_PLACE and subjects[0].title in EVERYWHERE):
        return None
    if talk.aim in OF_A_FINDING and (talk.named or (diagnoses and talk.sure)):
        return None
    if talk.aim in ("show", "ratio", "size") and isinstance(this_film.thing_asked_about(talk), KeyBox):
        return None
    own = next(filter(None, (this_film.about_a_subject(talk, each) for each in subjects)), None)
    general = notes.in_general(talk, case.findings)
    if diagnoses and not own and case.report and case.key and talk.clause.closed_question:
        own = _saying(say("with this history", text=case.report.impression))
    if diagnoses:
        return (own or Discussed()) + general if general or (own and talk.aim == "is_it") else None
    if talk.aim in ("general", *OF_A_FINDING) and not general:
        return notes.on_subjects(talk, (each for each in subjects if notes.covers(talk, each)))
    if own or (general and talk.aim not in ("others", "is_it")):
        return (own or Discussed()) + general
    return this_film.nothing_there(talk, subjects[0].kind) + (general or notes.on_subjects(talk, subjects))


def _of_a_finding(talk: Talk) -> Discussed | None:
    """Its causes, its urgency and the rest: for this patient, and then in general."""
    case, aim = talk.case, talk.aim
    disposal = _saying(say("disposal")) if _DISPOSAL.search(talk.words) else Discussed()
    general = notes.in_general(talk, talk.gravest)
    if case.normal and aim == "causes" and not (general or any(words.search(talk.words) for words in _COMPLAINTS)):
        return None
    if case.normal:
        return disposal + (
            notes.defined(talk)
            or (general if talk.stored and talk.stored.sure else None)
            or _after_a_normal_film(talk)
        )
    own = Discussed()
    if case.report and not other_findings.not_keyed(talk):
        if aim in ("urgency", "next_step", "treatment") and case.report.action:
            own = _saying(say("for this patient", text=case.report.action))
        elif aim == "causes" and not talk.stored:
            own = _saying(say("with this history", text=case.report.impression))
    if aim == "outlook":
        own = _saying(say("outlook unknown"))
    if aim == "explains" and not talk.stored:
        general = (notes.on_findings(talk, talk.gravest[:1], "symptoms") or Discussed()) + _saying(
            say("may not explain")
        )
    return (own + general + disposal) or None


def _after_a_normal_film(talk: Talk) -> Discussed:
    if talk.aim == "outlook":
        return _saying(say("outlook unknown"))
    texts = (talk.words, talk.case.history.lower())
    causes = [answer_to(ask) for text in texts for words, ask in _COMPLAINTS.items() if words.search(text)]
    return _saying(say("normal film, real symptoms")) + notes.taught(talk, causes[:1])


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
    return _saying(say("read as normal"), _how_it_looks(talk))


def _what(talk: Talk) -> Discussed:
    return _normal(talk) if talk.case.normal else _saying(say("it is", key=_key_words(talk)))


def _place(talk: Talk) -> Discussed:
    if talk.case.normal:
        return _normal(talk)
    placed = _saying(say("it is", key=_key_words(talk)), shows=_entries(talk))
    if "lobe" in talk.words and "lobe" not in _key_words(talk):
        how = answer_to("how can you tell the lobe on a frontal film")
        return placed + this_film.from_the_case(talk) + notes.taught(talk, [how])
    return placed


def _show(talk: Talk) -> Discussed:
    if talk.case.normal and talk.case.sightings:
        listing = listed(each.words for each in talk.case.sightings)
        return _saying(say("read as normal"), say("also there", names=listing), shows=talk.case.sightings)
    if talk.case.normal:
        return _normal(talk)
    looks = _saying(_how_it_looks(talk), shows=_entries(talk))
    return looks + Discussed(done=(say("shown", key=_key_words(talk)), say("to see it")))


def _signs(talk: Talk) -> Discussed:
    if talk.case.normal:
        return _normal(talk)
    where = [] if talk.case.description else [say("it is", key=_key_words(talk))]
    return _saying(*where, _how_it_looks(talk), shows=_entries(talk))


def _why_not(talk: Talk) -> Discussed | None:
    tried = [name for name in talk.marked.state.ever_stated if name not in talk.case.findings]
    if talk.stored:
        return this_film.from_the_case(talk)
    if tried and not talk.subjects and len(stems(as_asked(talk.words))) <= 1:
        return other_findings.why_not(talk, tried[-1])
    return _signs(talk) + notes.on_findings(talk, talk.case.findings, "differential") if talk.sure else None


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
    meant = [entry.finding for entry in _entries(talk)]
    report = [each for each in report if any(same_family(a, b) for a in findings_in(each) for b in meant)]
    sized = [each for each in (*(entry.name for entry in _entries(talk)), *report) if _SIZE.search(each.lower())]
    if remarks or sized:
        return _saying(
            *remarks,
            *(say("sized", text=each.rstrip(".")) for each in sized[:1]),
            *([] if remarks else [say("no scale")]),
        )
    rough = [
        say("size", name=names(each.names, "or"), size=known.size) for each, known in _lesions(talk) if known.size
    ]
    return _saying(*rough, say("no scale"))


def _ratio(talk: Talk) -> Discussed:
    facts = talk.marked.turn.facts
    return _saying(retell(feedback.ratio_words(talk.case, facts)) if facts.ctr else say("not measured"))


def _others(talk: Talk) -> Discussed | None:
    if talk.aim == "others" and not _THE_REST.search(talk.words):
        return this_film.from_the_case(talk)
    case = talk.case
    seen = list(dict.fromkeys(each.words for each in case.sightings))
    remarks = [say("also there", names=listed(seen))] if seen else []
    remarks += [say("reported too", names=names(case.unboxed))] if case.unboxed and not case.fully_keyed else []
    return _saying(*remarks, say("key is complete" if case.fully_keyed or case.normal else "key is partial"))


def _opposite(talk: Talk) -> Discussed | None:
    case = talk.case
    sides = {known.side for _, known in _lesions(talk) if known.side}
    if case.normal or not sides:
        return _others(talk)
    if sides not in ({"left"}, {"right"}):
        return _saying(say("both sides"), say("it is", key=_key_words(talk)))
    other = "left" if sides == {"right"} else "right"
    findings = [each for each in things_of(case) if isinstance(each, KeyBox) or each.kind == "finding"]
    if there := [thing for thing in findings if _reaches(thing, other)]:
        return _saying(say("other side has", side=other, names=listed(each.words for each in there)), shows=there)
    return _saying(say("other side clear" if case.fully_keyed else "other side unknown", side=other))


def _reaches(thing: Thing, side: str) -> bool:
    if thing.side:
        return thing.side == side
    return side_of(thing.box) == side or spans_both_sides(thing.box)


def _structure(talk: Talk) -> Discussed | None:
    if thing := this_film.thing_asked_about(talk):
        return _saying(say("perhaps you mean", name=thing.words), shows=[thing])
    if talk.stored:
        return None
    if talk.missed_boxes and talk.points_back:
        return _saying(say("if you mean your box")) + boxes.what_was_boxed(talk)
    return this_film.from_the_case(talk) or _saying(say("box to ask after"))


def _statement(talk: Talk) -> Discussed:
    """A thought about the film is met with what the case says on that point."""
    report = talk.case.report
    if talk.of_kind("care") and report and report.action:
        return _saying(say("for this patient", text=report.action))
    if talk.named:
        return _what(talk)
    own = this_film.from_the_case(talk)
    return _saying(say("on that point")) + own if own else _saying(say("noted after"))


_BY_SUBJECT: tuple[Reply, ...] = (
    _of_the_film_beside,
    _as_foreseen,
    _of_a_new_box,
    _of_an_old_box,
    _of_the_whole_case,
    _of_the_reply,
    _of_any_film,
    _of_a_thing,
    _of_another_finding,
    _of_a_subject,
)
_OF_THE_KEY: dict[Aim, Reply] = {
    "what": _what,
    "place": _place,
    "show": _show,
    "stuck": _show,
    "signs": _signs,
    "why_not": _why_not,
    "size": _size,
    "ratio": _ratio,
    "others": _others,
    "opposite": _opposite,
    "structure": _structure,
    "statement": _statement,
}
# "Which lobe is it in?" and "are the other lungs clear?" are about the key, though they name a part.
_OF_THE_KEYS_PLACE: tuple[Aim, ...] = ("place", "show", "opposite", "size", "signs")
