"""Finds which of the things in a case's key a learner means by words such as "the bright bits in his armpit"."""

import re

from agents.tutor.talk.case_words import likeness
from tools.cases.case import Case
from tools.cases.key import KeyBox, Sighting
from tools.findings.vocabulary import is_kind_of, same_family, vocabulary
from tools.teaching.marking.lesions import side_of
from tools.teaching.parsing.stems import as_asked, stems
from tools.teaching.subjects import Subject, findings_named, subjects_in
from tools.text.places import side_in
from tools.text.spelling import any_of, normalise

Thing = KeyBox | Sighting

# What each kind of agreement adds to a cosine, and the total that is enough.
BY_NAME, BY_LOOK, BY_WORD, BY_PLACE, ENOUGH = 1.0, 0.6, 0.5, 0.35, 1.0
IN_THE_KEY = 0.3  # what was to be found is the likelier subject
EVERYWHERE = ("The lungs", "Zones and lobes", "Opacity", "Lung markings")  # subjects that pick out no one thing
# A beginner's words for how something looks, and a key's.
_LOOKS = {
    any_of(lay): any_of(keyed)
    for lay, keyed in {
        r"tub(?:e|es|ing)|wires?|cables?|(?:long|thin) (?:\w+ )?line|line (?:from|coming|going)": (
            r"tub(?:e|ing)|line|picc|catheter|drains?|leads?|wires?|port"
        ),
        r"metal\w*|bright|(?:very|really) white|shiny|dense|hardware|ladder|gadget|device": (
            r"clips?|staples?|wires?|port|dense|metal\w*|calci\w+|contrast|fastener|stud|stimulator|rods?|pin|pacemaker|leads?"
        ),
        r"dots?|spots?|blobs?|lumps?|balls?|round\w*|circle|specks?|knobbly": (
            r"nodul\w+|mass|fat|fastener|studs?|focus|dot|round\w*|granuloma|nipple|cartilage|node|end on"
        ),
        r"bumps?|humps?|bulge|peak|lumpy": r"hump|eventration|peak\w*|bulg\w+|knuckle|lobulated",
        r"streak\w*|lines?|bands?|wisps?|strip\w*": r"atelectasis|bands?|streak\w*|scar\w*|linear|fissure|markings",
        r"haz\w+|fluffy|patch\w*|shadow\w*|grey\w*|cloudy|fuzz\w*|mottled|grubby|white\w*": (
            r"shadow\w*|opaci\w+|haz\w+|consolidation|o?edema|patch\w*|atelectasis|breast"
        ),
        r"bubbles?|black\w*|dark\w*|gas|air": r"gas|lucen\w+|stomach|air|bulla\w*",
        r"chunky|bulky|fat|big|wide|prominent|wiggly": r"prominent|large|broad|enlarged|bulky|unfolded|wide\w*",
        r"high|raised|elevated": r"high|raised|elevated|drawn up",
        r"missing|absent|gone|(?:isn'?t|aren'?t|not) there": r"absen\w+|missing|resected",
    }.items()
}
# Words for a level, and how far down the film a thing's box must reach to be there: from, and to.
_LEVELS = {
    any_of(r"(?:belly|tummy|abdom\w+)(?! pain)|(?:under|below|beneath) (?:\w+ ){0,2}(?:diaphragm|dome)"): (0.72, 1.0),
    any_of(r"neck"): (0.0, 0.15),
    any_of(r"top|upper|up part|ap(?:ex|ices|ical)|clavicle|collar ?bone|shoulder|armpit|axilla"): (0.0, 0.4),
    any_of(r"mid|middle|(?:peri)?hil(?:um|a|ar)"): (0.32, 0.55),
    any_of(r"bottom|lower|bases?|basal|corner|angle|behind the heart|(?:hemi)?diaphragm|dome"): (0.52, 1.0),
}
_RULED_OUT = re.compile(r"\b(?:not|rather than|instead of) (?:an?|the) \w+")
_OF_NO_THING = stems("small large zone upper lower mid side shadow normal mild slight possible probably base line")


def things_of(case: Case) -> tuple[Thing, ...]:
    return (*case.key, *case.sightings)


def finding_in(thing: Thing) -> str | None:
    if isinstance(thing, KeyBox):
        return thing.finding
    return thing.id if thing.kind == "finding" and thing.id in vocabulary() else None


def is_device(thing: Thing) -> bool:
    return is_kind_of(thing.finding, "misplaced_tube") if isinstance(thing, KeyBox) else thing.kind == "device"


def is_of(thing: Thing, subject: Subject) -> bool:
    if (finding := finding_in(thing)) and subject.covers(finding):
        return True
    if subject.kind == "devices" and not is_device(thing):
        return False
    return subject.is_told_of(thing.words)


def thing_meant(case: Case, words: str) -> Thing | None:
    """None unless its name, or its look and its place, agree with the words."""
    asked = _RULED_OUT.sub("", as_asked(words))
    fits = {thing: fit for thing in things_of(case) if (fit := _agreement(thing, asked))}
    fits = {thing: fit + likeness(thing.words, asked) for thing, fit in fits.items()}
    best = max(fits, key=lambda thing: fits[thing] + IN_THE_KEY * isinstance(thing, KeyBox), default=None)
    return best if best and fits[best] >= ENOUGH else None


def could_lie(thing: Thing, asked: str) -> bool:
    """Whether its side and its level don't go against the words."""
    level = _level_in(asked)
    if level and not (thing.box.y0 < level[1] and level[0] < thing.box.y1):
        return False
    return {_side_in(asked), _side_of(thing)} != {"left", "right"}


def _agreement(thing: Thing, asked: str) -> float:
    if not could_lie(thing, asked):
        return 0
    name, finding = normalise(thing.words), finding_in(thing)
    named = any(is_of(thing, subject) for subject in subjects_in(asked) if subject.title not in EVERYWHERE)
    named = named or bool(finding and any(same_family(finding, each) for each in findings_named(asked)))
    looks = any(lay.search(asked) and keyed.search(name) for lay, keyed in _LOOKS.items())
    shared = len(stems(asked) & stems(name) - _OF_NO_THING)
    placed = (_level_in(asked) is not None) + (_side_in(asked) is not None and _side_in(asked) == _side_of(thing))
    return BY_NAME * named + BY_LOOK * looks + BY_WORD * shared + BY_PLACE * placed


def _level_in(asked: str) -> tuple[float, float] | None:
    return next((level for words, level in _LEVELS.items() if words.search(asked)), None)


def _side_in(asked: str) -> str | None:
    return side_in(re.sub(r"\b(?:the right (?:place|position|spot)|(?:i|that's|is that) right)\b|right$", "", asked))


def _side_of(thing: Thing) -> str | None:
    """None for a line, which may enter on one side and end on the other."""
    if isinstance(thing, Sighting) and thing.id in ("central_line", "port"):
        return None
    return thing.side or side_in(normalise(thing.words)) or side_of(thing.box)
