"""Answers from the notes, which are the same on every film. Each gives None where no note answers."""

import re
from collections.abc import Iterable, Sequence

from agents.tutor.messages import Discussed
from agents.tutor.phrases import say
from agents.tutor.talk.particulars import particulars, speaks_of
from agents.tutor.talk.topic import Talk
from tools.reporting.wording import names
from tools.teaching.background import note_on
from tools.teaching.note_search import answering_note, near_note
from tools.teaching.notes import Topic, contrast_topic, topics
from tools.teaching.parsing.aims import ANY_FINDING, masked
from tools.teaching.parsing.answer import findings_in
from tools.teaching.schema import Reference
from tools.text.prose import listed
from tools.text.spelling import any_of

MOST_FINDINGS = 2
PHRASES = ("from the notes", "on the finding", "cannot answer", "not measured")  # that stand for a note, or for none
_DEFINES = any_of(
    r"what(?:'?s| is| are| exactly)(?! the (?!term|word))|means?|meaning|define|explain|stand for|looks?|appear\w*",
    r"signs?|spot|see|seen|recogni[sz]e|identify|tell|find|features?|about",
)
_OF_ITS_LOOK = any_of(r"looks?|appear\w*|signs?|spot|see|recogni[sz]e|identify|features?")
_FRAME = any_of(r"what'?s?|does|like|exactly|again|remind|actually|please|would|even|word|x ?ray|film|general|sorry")
# A beginner's word for a finding, which counts when it is set against another.
_LAY_NAMES = {"effusion": any_of("fluid|water"), "pneumothorax": any_of("air"), "fibrosis": any_of(r"scar\w*")}
_COMPARES = any_of(r"from|versus|vs|differen\w+|apart|distinguish|same as|between")


def cards(talk: Talk, notes: Iterable[Topic | None]) -> Discussed | None:
    found = [note for note in dict.fromkeys(notes) if note]
    if not (found and talk.marked.state.options.uses("knowledge")):
        return None
    references = tuple(Reference(title=note.title, text=note.text, source=note.credit) for note in found)
    titles = listed(f"\u201c{note.title.rstrip('?')}\u201d" for note in found)
    return Discussed((say("from the notes", titles=titles),), references=references)


def by_title(talk: Talk, title: str) -> Discussed | None:
    return cards(talk, (note for note in topics() if note.title == title))


def on_findings(talk: Talk, findings: Sequence[str], field: str) -> Discussed | None:
    return cards(talk, (note_on(finding, field) for finding in findings[:MOST_FINDINGS]))


def on_the_question(talk: Talk) -> Discussed | None:
    if talk.named and _asks_only_of_it(talk):
        return None
    return cards(talk, [answering_note(talk.words) or answering_note(talk.with_preamble)])


def nearest(talk: Talk) -> Discussed | None:
    """The last resort, which says that it is one."""
    found = cards(talk, [near_note(talk.with_preamble)])
    return found and Discussed((say("nearest"),)) + found


def difference(talk: Talk) -> Discussed | None:
    """How to tell two findings apart, where that is what is asked."""
    if not _COMPARES.search(talk.words):
        return None
    pair = findings_in(talk.with_preamble)
    if pair:
        pair += [finding for finding, word in _LAY_NAMES.items() if word.search(talk.words) and finding not in pair]
    return cards(talk, [contrast_topic(pair[0], pair[1])]) if len(pair) > 1 else None


def in_general(talk: Talk) -> Discussed | None:
    """How two findings differ, a note that answers the very question, or what a finding is."""
    named = talk.named
    if found := difference(talk) or _its_look(talk) or on_the_question(talk):
        return found
    if len(named) > 1:
        return cards(talk, [contrast_topic(named[0], named[1])]) or on_findings(talk, named, "signs")
    if named and _asks_only_of_it(talk):
        return defined(talk, named)
    loosely = defined(talk, named) if _DEFINES.search(talk.words) and not _COMPARES.search(talk.words) else None
    return nearest(talk) or loosely


def _its_look(talk: Talk) -> Discussed | None:
    """A finding's own signs, unless a note speaks of the circumstance that is asked about, such as a supine film."""
    if len(talk.named) != 1 or "look like" not in talk.words:
        return None
    note = on_the_question(talk)
    return note if note and speaks_of(note, particulars(talk.words)) else defined(talk, talk.named)


def _asks_only_of_it(talk: Talk) -> bool:
    """What a finding is or how it looks, with no further subject for a note to be about."""
    return not re.search(r"\w{4}", _FRAME.sub("", _DEFINES.sub("", masked(talk.words).replace(ANY_FINDING, ""))))


def defined(talk: Talk, findings: Sequence[str]) -> Discussed | None:
    """The knowledge agent adds how it looks, with any papers."""
    if not (findings and talk.marked.state.options.uses("knowledge")):
        return None
    findings = tuple(findings[:MOST_FINDINGS])
    plain = (None if _OF_ITS_LOOK.search(talk.words) else on_findings(talk, findings, "plain")) or Discussed()
    return Discussed((say("on the finding", names=names(findings)),), references=plain.references, look_up=findings)
