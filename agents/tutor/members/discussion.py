"""Answers the learner's questions: in general while the case is open, and about this film once it is over."""

import re
from dataclasses import replace

from agents.tutor.messages import CaseShelf, Discussed, Marked, ShelfTask
from agents.tutor.phrases import Remark, quote, say
from tools.cases.similarity import example_of
from tools.film.geometry import Box
from tools.findings.vocabulary import finding_of, name_of, same_family
from tools.reporting.wording import names
from tools.teaching.marking import feedback
from tools.teaching.note_search import search_notes
from tools.teaching.notes import NOTE_CREDIT, contrast, teaching_notes, topics_named
from tools.teaching.parsing.answer import findings_in, read_answer
from tools.teaching.parsing.appearance import appearance_of
from tools.teaching.parsing.subjects import Subject, read_question
from tools.teaching.schema import Reference
from tools.text.prose import capitalised

MOST_LOOKED_UP = 2

_THIS_FILM = re.compile(r"\b(?:it|this|that|here|the (?:film|lesion|finding|heart|ratio|ctr)|my)\b")
_PROPOSES = re.compile(r"\W*(?:\w+\W+)?(?:is|could|might|would|can) (?:it|this|that)\b")
_DEFINITION = re.compile(r"\W*what(?:'?s| is| are| does| causes)\b(?!.*\b(?:differen|this|here))")
_ASKING = re.compile(r"^\W*what(?:'?s| is| are| does| do)\b|\?")
_METHOD = re.compile(r"\bhow (?:(?:do|would|should|can) \w+|to|is (?:it|that)) (?:measure|calculate|work)")


def answer(task: ShelfTask) -> Discussed:
    marked = task.marked
    question = marked.heard.said.question or marked.turn.submission.text.lower()
    asked = findings_in(question)
    if marked.state.outcome:
        return _about_this_film(marked, question, asked, task.shelf)
    general = _in_general(marked, question, asked)
    if marked.heard.said.fishing and not asked and not general.references:
        return Discussed((say("fishing"), say("reveal offer")))
    if general.references or general.look_up:
        if asked and _PROPOSES.match(question) and any(known.awaits_name for known in marked.state.lesions):
            return replace(general, remarks=(say("asked, not answered"),))
        return replace(general, remarks=(say("in general" if asked else "from the notes"),))
    if asked and not general.remarks:
        return Discussed((say("cannot say"),))
    if general.remarks:
        return general
    return Discussed((say("after the case" if _THIS_FILM.search(question) else "cannot answer"),))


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
        asks_of_a_sign = "sign" in question or read_answer(_ASKING.sub("", question)).signs
        notes = search_notes(question, 1) if not asked or asks_of_a_sign else []
        found += [Reference(title=topic.title, text=topic.text, source=topic.credit) for topic in notes]
    return _unread(marked, found, [] if found else asked[:MOST_LOOKED_UP])


def _unread(marked: Marked, found: list[Reference], look_up: list[str]) -> Discussed:
    fresh = [reference for reference in found if reference.title not in marked.state.said]
    unread = [finding for finding in look_up if f"note on {finding}" not in marked.state.said]
    if (found or look_up) and not (fresh or unread):
        return Discussed((say("said above"),))
    return Discussed((), tuple(fresh), tuple(unread), used=tuple(reference.title for reference in fresh))


def _fields_asked(finding: str, question: str) -> list[Reference]:
    note, appearance, found = teaching_notes()[finding], appearance_of(finding), []
    for field in read_question(question).fields:
        title = f"{capitalised(name_of(finding))}: {field.replace('_', ' ')}"
        if field == "causes" and appearance:
            found.append(Reference(title=title, text=appearance.causes, source=NOTE_CREDIT))
        elif text := getattr(note, field, ""):
            found.append(Reference(title=title, text=text, source=note.credit))
    return found


def _about_this_film(marked: Marked, question: str, asked: list[str], shelf: CaseShelf) -> Discussed:
    case, request = marked.turn.case, read_question(question)
    subjects = list(request.subjects)
    if _METHOD.search(question) and any(lesion.is_heart for lesion in marked.turn.lesions):
        return _from_the_notes(_in_general(marked, "cardiothoracic ratio", []))
    others = [] if "ratio" in subjects else [finding for finding in asked if finding not in case.findings]
    of_this_film = _THIS_FILM.search(question)
    if others and not _DEFINITION.match(question) and (len(others) == 1 or of_this_film):
        return _contrasted(marked, others[0], shelf)
    if others:
        return _from_the_notes(_in_general(marked, question, asked))
    if request.fields and case.normal and not subjects:
        return Discussed((say("normal, so nothing next"),))
    notes = [note for finding in asked or case.findings for note in _fields_asked(finding, question)]
    remarks = tuple(remark for subject in subjects for remark in _facts(marked, subject))
    if notes:
        return _from_the_notes(_unread(marked, notes, []), *remarks)
    # "Why do the ribs look like that?" is for a note, and "why is it white?" for this film.
    if remarks and (asked or subjects != ["signs"] or not topics_named(question)):
        return Discussed(remarks)
    general = _in_general(marked, question, asked)
    if general != Discussed():
        return _from_the_notes(general)
    if remarks or marked.heard.said.kind == "stuck" or marked.heard.said.fishing or asked:
        return Discussed(tuple(_facts(marked, "signs")))
    return Discussed((say("not measured"),))


def _from_the_notes(found: Discussed, *first: Remark) -> Discussed:
    if found.references or found.look_up:
        return replace(found, remarks=(*first, say("from the notes")))
    return Discussed(first or found.remarks or (say("cannot answer"),))


def _facts(marked: Marked, subject: Subject) -> list[Remark]:
    turn = marked.turn
    case, facts = turn.case, turn.facts
    if subject == "ratio":
        return [quote(feedback.ratio_words(case, facts))] if facts.ctr else [say("not measured")]
    if subject == "box":
        wrong = [feedback.wrong_box_words(Box(*corners), case, facts) for corners in marked.state.wrong_boxes]
        return [quote(*words) for words in wrong if words] or [say("no wrong box")]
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


def _contrasted(marked: Marked, other: str, shelf: CaseShelf) -> Discussed:
    turn, case = marked.turn, marked.turn.case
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
    pool = [*shelf.samples(), *shelf.tutor_cases()]
    erect = [each for each in pool if each.view == "PA"]  # a portable film seldom shows a sign at its plainest
    example = example_of(other, case, erect) or example_of(other, case, pool)
    remarks.append(say("film beside" if example else "no film to show", name=name_of(other)))
    return Discussed(tuple(remarks), beside=example.id if example else None)


def _signs(finding: str) -> str:
    return teaching_notes()[finding].signs
