"""Answers the learner's questions: in general while the case is open, and about this film once it is over."""

import re
from dataclasses import replace

from agents.tutor.messages import Discussed, Marked
from agents.tutor.phrases import Remark, quote, say
from tools.cases.similarity import example_of
from tools.findings.vocabulary import finding_of, name_of, same_family
from tools.teaching import feedback
from tools.teaching.answer import findings_in
from tools.teaching.note_search import search_notes
from tools.teaching.notes import NOTE_CREDIT, contrast, teaching_notes
from tools.teaching.schema import Reference
from tools.vision.wording import capitalised, names

MOST_LOOKED_UP = 2

# What a question can ask of a finding, by the field of its note.
_FIELDS = {
    "urgency": re.compile(r"\b(?:urgen\w+|serious|dangerous|emergency|how (?:soon|bad)|worr\w+|life.threatening)\b"),
    "next_step": re.compile(r"\b(?:next|manage\w*|treat\w*|follow.?up|investigat\w+|now what|do (?:about|now|for))\b"),
    "differential": re.compile(r"\b(?:what else|differentials?|ddx|mimics?|mistaken? for|causes?|caused)\b"),
    "plain": re.compile(r"\b(?:simple|simply|plain|lay|to (?:a|the) patient|like i'?m)\b"),
}
_ABOUT_THE_FILM = {
    "place": re.compile(r"\b(?:where|(?:which|what) (?:side|lung|zone|lobe)|locat\w+)\b"),
    "size": re.compile(r"\b(?:how (?:big|large|small|wide)|size|measure\w*)\b"),
    "ratio": re.compile(r"\b(?:ctr|ratio|cardiothoracic|heart (?:size|big|normal|enlarged)|(?:big|is) the heart)\b"),
    "border": re.compile(r"\b(?:touch\w*|borders?|next to|against|abut\w*)\b"),
    "opposite": re.compile(r"\b(?:other (?:side|lung)|opposite)\b"),
    "errors": re.compile(r"\b(?:(?:did|do|was|have) i|my (?:box|answer|report|score|mistake)|i (?:miss|got|went))\w*"),
    "report": re.compile(r"\b(?:report|write|phrase|word) (?:it|this)|\bmodel report"),
    "signs": re.compile(
        r"\b(?:why|how (?:do|did|can|could|would|should) (?:you|i|we) (?:know|tell|spot|see|have)|signs?"
        r"|gives? it away|what (?:is|was) (?:it|this|wrong)"
        r"|(?:can'?t|cannot|don'?t|do not) (?:\w+ )?(?:see|get|understand)|explain)\b"
    ),
    "others": re.compile(r"\b(?:anything else|other findings?|is that (?:all|everything))\b"),
}
_THIS_FILM = re.compile(r"\b(?:it|this|that|here|the (?:film|lesion|finding|heart|ratio|ctr)|i|my)\b")


def answer(marked: Marked) -> Discussed:
    question = marked.heard.said.question or marked.turn.submission.text.lower()
    asked = findings_in(question)
    if marked.state.outcome:
        return _about_this_film(marked, question, asked)
    general = _in_general(marked, question, asked)
    if marked.heard.said.fishing and not asked and not general.references:
        return Discussed((say("fishing"), say("reveal offer")))
    if general.references or general.look_up:
        return replace(general, remarks=(say("in general" if asked else "from the notes"),))
    if asked and not general.remarks:
        return Discussed((say("cannot say"),))
    return general if general.remarks else Discussed((say("cannot answer"),))


def _in_general(marked: Marked, question: str, asked: list[str]) -> Discussed:
    """The same on every film."""
    if not marked.state.options.uses("knowledge"):
        return Discussed()
    found: list[Reference] = []
    if len(asked) > 1 and (difference := contrast(asked[0], asked[1])):
        found.append(Reference(title=capitalised(names(asked[:2], "or")), text=difference, source=NOTE_CREDIT))
    elif asked:
        found += _fields_asked(asked[0], question)
    if not found and not (marked.heard.said.fishing and not marked.state.outcome):
        notes = search_notes(question, 1) if not asked or "sign" in question else []
        found += [Reference(title=topic.title, text=topic.text, source=topic.credit) for topic in notes]
    look_up = [] if found else asked[:MOST_LOOKED_UP]
    fresh = [reference for reference in found if reference.title not in marked.state.said]
    unread = [finding for finding in look_up if f"note on {finding}" not in marked.state.said]
    if (found or look_up) and not (fresh or unread):
        return Discussed((say("said above"),))
    return Discussed((), tuple(fresh), tuple(unread), used=tuple(reference.title for reference in fresh))


def _fields_asked(finding: str, question: str) -> list[Reference]:
    note = teaching_notes()[finding]
    return [
        Reference(title=f"{capitalised(name_of(finding))}: {field.replace('_', ' ')}", text=text, source=note.credit)
        for field, pattern in _FIELDS.items()
        if pattern.search(question) and (text := getattr(note, field))
    ]


def _about_this_film(marked: Marked, question: str, asked: list[str]) -> Discussed:
    case = marked.turn.case
    others = [finding for finding in asked if finding not in case.findings]
    wants_definition = re.match(r"\W*what(?:'s| is| are| does| causes)\b(?!.*\b(?:differen|this|here))", question)
    subjects = [subject for subject, pattern in _ABOUT_THE_FILM.items() if pattern.search(question)]
    if (
        others
        and not wants_definition
        and "ratio" not in subjects
        and (len(others) == 1 or _THIS_FILM.search(question))
    ):
        return _contrasted(marked, others[0])
    general = _in_general(marked, question, asked)
    about_a_note = bool(general.references) and not asked and not _THIS_FILM.search(question)
    if not (others and "ratio" not in subjects) and not about_a_note:
        remarks = [remark for subject in subjects for remark in _facts(marked, subject)]
        if len(subjects) > 1 and "signs" in subjects:
            remarks = [remark for subject in subjects if subject != "signs" for remark in _facts(marked, subject)]
        for finding in [name for name in asked if name in case.findings] or case.findings:
            remarks += [_of_finding(marked, finding, each.text) for each in _fields_asked(finding, question)]
        if case.normal and not remarks and any(pattern.search(question) for pattern in _FIELDS.values()):
            remarks.append(say("normal, so nothing next"))
        if remarks and not (subjects == ["signs"] and general.references and not asked):
            return Discussed(tuple(remarks))
    if general.references or general.look_up:
        return replace(general, remarks=(say("from the notes"),))
    if marked.heard.said.kind == "stuck" or marked.heard.said.fishing or asked:
        return Discussed(tuple(_facts(marked, "signs")))
    unanswered = "not a reply" if marked.heard.said.kind == "reply" else "not measured"
    return general if general.remarks else Discussed((say(unanswered),))


def _of_finding(marked: Marked, finding: str, text: str) -> Remark:
    return say("of one", name=name_of(finding), text=text) if len(marked.turn.case.findings) > 1 else quote(text)


def _facts(marked: Marked, subject: str) -> list[Remark]:
    turn = marked.turn
    case, facts = turn.case, turn.facts
    if subject == "ratio":
        return [quote(feedback.ratio_words(case, facts))] if facts.ctr else [say("not measured")]
    if subject == "errors":
        faults = marked.state.faults
        return [quote(*map(feedback.fault_words, faults))] if faults else [say("no errors")]
    if subject == "report":
        return [quote(feedback.model_report(case, facts))]
    if case.normal:
        return [say("read as normal"), say("review areas")]
    if subject == "others":
        return [say("reported too", names=names(case.unboxed)) if case.unboxed else say("nothing else keyed")]
    remarks = []
    for lesion, known in zip(turn.lesions, facts.lesions, strict=True):
        words = {
            "size": [feedback.size_words(known)],
            "border": [feedback.border_words(known)],
            "opposite": [feedback.opposite_words(known)],
        }.get(subject, [])
        place = feedback.place_words(known)
        if subject in ("place", "signs") and place:
            remarks.append(say("place", names=names(lesion.names, "or"), place=place))
        if subject == "signs":
            words = [teaching_notes()[lesion.names[0]].signs, feedback.opposite_words(known)]
        if lesion.is_heart:
            words.append(feedback.ratio_words(case, facts))
        remarks += [quote(text) for text in words if text]
    return remarks or [say("not measured")]


def _contrasted(marked: Marked, other: str) -> Discussed:
    turn = marked.turn
    case, library = turn.case, turn.services.cases
    difference = next(filter(None, (contrast(finding, other) for finding in case.findings)), None)
    if other in case.unboxed:
        remarks = [say("reported too", names=name_of(other))]
    elif any(same_family(other, finding) for finding in case.findings):
        remarks = [say("would have counted", name=name_of(other))]
    elif case.normal or case.fully_keyed:
        remarks = [say("not on this film", name=name_of(other))]
    else:
        remarks = [say("not in the key", name=name_of(other), names=names(case.findings))]
    remarks.append(quote(difference) if difference else say("signs of", name=name_of(other), text=_signs(other)))
    for lesion, known in zip(turn.lesions, turn.facts.lesions, strict=True):
        if place := feedback.place_words(known):
            remarks += [
                say("place, once", names=names(lesion.names, "or"), place=place),
                quote(feedback.border_words(known)),
            ]
    if finding_of(other).of_heart or any(lesion.is_heart for lesion in turn.lesions):
        remarks.append(quote(feedback.ratio_words(case, turn.facts)))
    example = example_of(other, case, [*library.samples(), *library.tutor_cases()])
    remarks.append(say("film beside" if example else "no film to show", name=name_of(other)))
    return Discussed(tuple(remarks), beside=example.id if example else None)


def _signs(finding: str) -> str:
    return teaching_notes()[finding].signs
