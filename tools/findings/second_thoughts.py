"""Self-correction: "sorry, I meant right", "I thought it was a nodule, but it's a nipple"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.findings.phrases import Phrase
from tools.findings.places import side_in, zones_in
from tools.findings.spelling import any_of
from tools.findings.statement import Statement

_REACH = 6  # phrases
_AT_FIRST = any_of(
    r"at first|initially|originally|first thought|thought|considered|wondered|(?:i|i'd) (?:said|called|wrote|put|had)",
    r"was (?:going to|gonna|about to|thinking|tempted)|tempt\w+|my (?:first|initial|earlier|previous|last) \w+"
    r"|earlier i",
)
_NOW = any_of(r"but|however|actually|now|on reflection|on second thoughts?|in fact|really|turns out|instead")
_STANDS_BY = any_of(
    r"(?:not|n't) (?:\S+ )?(?:sure|certain)|unsure|still (?:think|do)|stick\w*|stand by|also|too|as well|hard to",
    r"(?:it'?s|is) (?:\w+ )?(?:small|large|big|subtle|tiny)\W*$|confirm\w*",
)
_TAKES_BACK = any_of(
    r"(?:there|it|that) (?:isn't|is not|aren't|wasn't)(?: (?:one|any|there|real|really))?(?= ?$)"
    r"|there(?:'s| is| are) none",
    r"it'?s not(?: that| one)?(?= ?$)|take (?:that|it) back|ruled? (?:it|that|this) out",
    r"(?:scratch|scrap|ignore|forget|strike|disregard|cancel|delete) (?:that|it)|changed my mind|i was wrong"
    r"|never ?mind",
    r"(?:it'?s|that's|(?:it|this|that) (?:is|was)) (?:\w+ly )?(?:just|only) (?:(?:an?|the|his|her) (?!small|tiny"
    r"|little"
    r"|guess|bit|trace|left|right)\w+|ap|magnif\w+|rotat\w+|project\w+|technique|art[ei]fact|overlap|summation)",
    r"(?:it|this|that) has (?:now |since )?(?:resolved|gone|cleared)|(?:don't|do not) think so|not any ?more"
    r"|actually no(?= ?$)|i (?:disagree|don't agree|do not agree)"
    r"|(?<!no )(?<!n't )(?:doubt|discard(?:ed)?|dismiss(?:ed)?|reject(?:ed)?|decided against) (?:it|that)(?! is|'s)",
)
_CORRECTS = any_of(
    r"i meant?|correction|make (?:that|it)|no wait|wait no|actually no|no actually|no sorry|on second thoughts?"
    r"|hang on|hold on|my (?:bad|mistake)",
    r"chang\w+ (?:my answer|that|it) to|^ ?(?:sorry|oops|rather)|^ ?actually(?= (?:i think )?it'?s| it is| ?$)"
    r"|^ ?no(?= ?$)",
)


def reconsidered(phrases: Sequence[Phrase], said: dict[int, Statement]) -> dict[int, Statement]:
    """The statements, by their phrase's index, once later words have had their effect on earlier ones."""
    said = dict(said)
    latest: int | None = None  # the last statement that asserted something
    correcting = -1  # the last phrase that a correction reaches
    for index, phrase in enumerate(phrases):
        statement = said.get(index)
        near = latest is not None and index - latest <= _REACH and phrase.voice == "statement"
        if near and _CORRECTS.search(phrase.before):
            correcting = index if statement else index + 1
        if near and latest is not None:
            if index <= correcting and _correct(said, latest, index, phrase):
                correcting = -1
            elif statement is None and index - latest <= 3 and _takes_back(phrase):
                said[latest] = rejected(said[latest])
        if statement and statement.observation.asserted:
            latest = index
            if _was_a_first_thought(phrases, index):
                said[index] = rejected(statement)
    return _without_withdrawn(said)


def rejected(statement: Statement) -> Statement:
    return replace(statement, observation=replace(statement.observation, state="absent"), standing="rejected")


def _takes_back(phrase: Phrase) -> bool:
    return bool(_TAKES_BACK.search(phrase.text)) and not re.search(r"cannot|can't|couldn't|haven't", phrase.text)


def _correct(said: dict[int, Statement], earlier: int, index: int, phrase: Phrase) -> bool:
    """Puts the new finding, or the new place, for the old. False if the phrase gives neither."""
    old = said[earlier].observation
    if index in said:
        new = said[index].observation
        if not new.asserted:
            return False
        said[earlier] = rejected(said[earlier])
        placed = replace(new, side=new.side or old.side, zones=new.zones or old.zones)
        said[index] = replace(said[index], observation=placed)
        return True
    side, zones = side_in(phrase.text), zones_in(phrase.text)
    if side or zones:
        said[earlier] = replace(
            said[earlier], observation=replace(old, side=side or old.side, zones=zones or old.zones)
        )
    return bool(side or zones)


def _was_a_first_thought(phrases: Sequence[Phrase], index: int) -> bool:
    phrase = phrases[index]
    lead = phrase.before
    if index and phrase.joint in ("comma", "or") and not _NOW.search(lead):
        lead = phrases[index - 1].before + lead if phrase.joint == "or" or len(phrases[index - 1].text) < 12 else lead
    if not (_AT_FIRST.search(lead) or re.match(r" (?:at first|initially)", phrase.after)) or "missed" in lead:
        return False
    later = phrase.after + " ".join(f"{other.link} {other.text}" for other in phrases[index + 1 : index + 4])
    return bool(_NOW.search(later)) and not _STANDS_BY.search(later)


def _without_withdrawn(said: dict[int, Statement]) -> dict[int, Statement]:
    """To turn a finding down withdraws what was said of it before, unless that was of the other side."""
    turned_down: dict[str, set[str | None]] = {}
    for index in sorted(said, reverse=True):
        observation = said[index].observation
        sides = turned_down.setdefault(observation.finding, set())
        if said[index].standing == "rejected":
            sides.add(observation.side)
        elif observation.asserted and sides & {None, observation.side}:
            said[index] = rejected(said[index])
    return said
