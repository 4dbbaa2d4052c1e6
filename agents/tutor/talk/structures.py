"""Once the case is over: what it says of one part of the chest."""

from agents.tutor.messages import Discussed
from agents.tutor.phrases import retell, say
from agents.tutor.talk.case_words import sentence_with
from agents.tutor.talk.topic import Talk
from tools.cases.key import KeyBox, Sighting
from tools.text.prose import listed
from tools.text.spelling import any_of, normalise

_PARTS = {
    "mediastinum": any_of(r"mediastin\w+"),
    "hila": any_of(r"(?:peri)?hil(?:um|a|ar)"),
    "trachea": any_of(r"trachea\w*|windpipe"),
    "aorta": any_of(r"aort\w+"),
    "bones": any_of(r"bones?|bony|ribs?|clavicles?|spin(?:e|al)|fractures?|osteophytes?|scoliosis"),
    "diaphragm": any_of(r"(?:hemi)?diaphragms?|domes?"),
    "costophrenic angles": any_of(r"costophrenic|angles?"),
    "apices": any_of(r"ap(?:ex|ices|ical)"),
    "lungs": any_of(r"lungs"),
}
_IN_GENERAL = any_of(r"how|what(?:'s| is| are) (?:an?|the \w+\W*$)|means?|usual\w*|normally|general\w*|should|always")


def about_a_part(talk: Talk) -> Discussed | None:
    """None unless a part is asked about, on this film."""
    words, case = normalise(talk.words), talk.case
    part = next((part for part, pattern in _PARTS.items() if pattern.search(words)), None)
    if part is None or talk.marked.gate or not talk.clause.asks or _IN_GENERAL.search(words):
        return None
    things: tuple[KeyBox | Sighting, ...] = (*case.key, *case.sightings)
    there = [thing for thing in things if _PARTS[part].search(normalise(thing.words))]
    remarks = [say("listed there", names=listed(thing.words for thing in there))] if there else []
    if sentence := sentence_with(case, _PARTS[part], talk.words):
        remarks += [say("on that part", part=part), retell(sentence)]
    if remarks:
        return Discussed(tuple(remarks), shows=tuple(thing.box for thing in there))
    if talk.clause.open_question or talk.named:
        return None
    # A finding's name needn't say which part it is in, so silence here is no proof that the part is normal.
    everything = [say("all that is listed", names=listed(thing.words for thing in things))] if things else []
    whole = say("key is complete" if case.fully_keyed else "key is partial")
    return Discussed((say("part not spoken of", part=part), *everything, whole))
