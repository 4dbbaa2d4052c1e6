"""Whether what a language model says of a finished case's film is borne out by what it was told.

A claim passes only if each of its words for a part, a look, a side or a size can be accounted for.
"""

import re
from collections.abc import Iterator

from agents.tutor.briefing import Briefing
from agents.tutor.talk.things import could_lie
from tools.findings.observation import Observation
from tools.findings.vocabulary import is_kind_of, same_family
from tools.teaching.parsing.stems import stems
from tools.text.places import side_in, zones_in
from tools.text.reports.reader import read_text
from tools.text.spelling import any_of, normalise

MEASURE = any_of(r"\d+(?:\.\d+)? ?(?:mm|cm|%|centimet\w+|millimet\w+)|0\.\d+")
CALLS_NORMAL = re.compile(
    r"\b(?:film|x ray|radiograph|chest|lungs?|this one|it)(?:'s| is| are| looks?| seems?| may be| might be| could be)"
    r" (?:\w+ly |not |quite )?(?:an? )?(?:ab)?(?:normal|healthy|clear|unremarkable)\b"
    r"(?! (?:to (?!me)|for|that|at first))"
    r"|\bnothing (?:wrong|abnormal|to find)|\bthere(?:'s| is) (?:\w+ly )?(?:something|another|more|a second)"
)
IN_GENERAL = any_of(
    r"usual\w*|often|typical\w*|normally|general\w*|classic\w*|tends?|always|never|sometimes|commonly|rarely|seldom",
    r"would|should|if|when\w*|whether|whereas|while|unless|means?|called|(?:any|every|most|some|many) \w+|by contrast",
    r"can(?! (?:also )?see)|can't|cannot|won't|thought|said|called|suggested|mistak\w+|mimic\w*|instead"
    r"|rather than|unlike",
)
_OF_A_FILM = any_of(
    r"stomach|bowel|o?esophag\w+|trachea\w*|windpipe|carina|aort\w+|veins?|arter\w+|hil(?:um|a|ar)|nodes?|fissures?",
    r"ribs?|clavic\w+|vertebra\w*|spine|humer\w+|shoulders?|neck|axilla\w*|arm|breasts?|ventricle|atri(?:um|al)",
    r"tub(?:e|ing)|catheter|wires?|clips?|staples?|drains?|pacemaker|stent|port|air|gas|fluid|calci\w+|level",
    r"distend\w+|dilat\w+|break|broken|crack\w*|fractur\w+|displac\w+|shift\w*|deviat\w+|cavit\w+|destr\w+|ero[ds]\w+",
    r"kink\w*|coil\w*|loop\w*|curl\w*|widen\w+|thicken\w+|spicul\w+|spik\w+|lobulat\w+|hollow|hole|rim|crescent|ring",
    r"raised|elevated|bulky|bulg\w+|flatten\w+|blunt\w*|pushed|pulled|slipped|dropped|collaps\w+|scar\w*|eaten",
    r"grown|grew|doubled|shrunk\w*|unchanged|bronchograms?|kerley|septal|meniscus|honeycomb\w*",
)
# A size in everyday words, which no case gives.
_LIKENED = any_of(
    r"(?:size|width|breadth) of an? \w+|as (?:big|large|wide|small) as an?|\w+ ?sized|fingers?'? ?breadths?",
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|couple of|few) (?:centimet|millimet|litre|inch|finger)\w*",
    r"(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth) (?:\w+ )?(?:ribs?|space)|\d+ ?ml",
)
_CLAUSES = re.compile(r"[;:] |, (?:and|but|so|as|though|although|while|whereas|because|since) ")
_DENIES = re.compile(r"\b(?:no|not|nothing|without|never|\w+n't)\b")
_DENIES_OUTRIGHT = any_of(r"there(?:'s| is| are) no|has no|free of")  # which a partial key can't bear out
_HEDGED = any_of(r"could|may|might|possib\w+|know|indeterminate|likely")
_PLACES = stems(
    "upper lower mid middle zone base basal side sided apex apical top bottom lobe inner outer small large"
)


def is_borne_out(sentence: str, briefing: Briefing) -> bool:
    return not any(any(_unfounded(clause, briefing)) for clause in _CLAUSES.split(sentence))


def _unfounded(clause: str, briefing: Briefing) -> Iterator[bool]:
    """Each way in which a clause may go beyond the facts."""
    case, known, plain = briefing.marked.turn.case, briefing.of_this_film, normalise(clause)
    spoken = f"{known} {briefing.said_in_lay_words}"
    if _is_general(plain):
        # "The 5 cm mass should be obvious" gives a size all the same.
        subject = IN_GENERAL.split(plain)[0] if re.match(r"(?:the|this|that|his|her) ", plain) else ""
        yield any(figure not in spoken for figure in MEASURE.findall(subject))
        return
    yield any(figure not in spoken for pattern in (MEASURE, _LIKENED) for figure in pattern.findall(plain))
    if not _DENIES.search(plain):
        yield bool(stems(" ".join(_OF_A_FILM.findall(plain))) - stems(known) - stems(briefing.said_in_lay_words))
        yield not re.search(r"\b(?:compare\w*|normal|image|screen)\b", plain) and not _is_placed_there(plain, known)
    reading = read_text(clause)
    yield bool(reading.normal and case.key and CALLS_NORMAL.search(plain) and "lungs" not in plain)
    yield bool(reading.tension) and "tension_pneumothorax" not in case.findings
    others = (normalise(clause[slice(*each.span)]) for each in (*reading.abnormalities, *reading.devices))
    yield any(stems(words) and not stems(words) & stems(known) for words in others)
    for statement in reading.statements:
        words = normalise(clause[slice(*statement.span)])
        only_recalls = statement.from_sign or _HEDGED.search(plain) or MEASURE.search(words)
        recalled = only_recalls and words.split()[-1][:5] in known
        yield not (recalled or _is_keyed(statement.observation, plain, briefing))


def _is_general(plain: str) -> bool:
    """A marker that comes late, as in "his veins are distended, unlike a normal film's", excuses nothing."""
    marker = IN_GENERAL.search(plain.partition(", ")[0] if len(plain.partition(", ")[0].split()) > 5 else plain)
    return bool(marker) or bool(re.match(r"an? \w+(?: \w+){0,3} (?:is|has|gives|makes|shows|runs)\b(?! also)", plain))


def _is_placed_there(plain: str, known: str) -> bool:
    """Whether something that it speaks of is known to be on that side and at that level."""
    side, zones, things = side_in(plain), set(zones_in(plain)), stems(plain) - _PLACES
    if side not in ("left", "right"):
        return True
    parts = re.split(r'[.;"]', known)
    there = [part for part in parts if side_in(part) in (side, "bilateral")]
    there = [part for part in there if not zones or zones & set(zones_in(part))]
    elsewhere = frozenset().union(*(stems(part) for part in parts if part not in there and side_in(part)))
    return bool(there) and (not things & elsewhere or any(things & stems(part) for part in there))


def _is_keyed(claim: Observation, plain: str, briefing: Briefing) -> bool:
    turn = briefing.marked.turn
    case = turn.case
    if claim.state == "absent":
        places = [
            known
            for lesion, known in zip(turn.lesions, turn.facts.lesions, strict=True)
            if any(is_kind_of(name, claim.finding) for name in lesion.names)
        ]
        if places:
            return bool(claim.side) and all(known.side not in (claim.side, "bilateral", None) for known in places)
        return case.fully_keyed or case.normal or not _DENIES_OUTRIGHT.search(plain)
    placed = [
        each
        for each in case.whole_key.of_kind("finding")
        if each.id in case.accepted and same_family(claim.finding, each.id)
    ]
    if any(could_lie(each, plain) for each in placed):
        return True
    if any(same_family(claim.finding, name) for name in case.unboxed) and not (claim.side or claim.zones):
        return True  # nobody placed it
    for lesion, known in zip(turn.lesions, turn.facts.lesions, strict=True):
        if any(
            is_kind_of(name, claim.finding) or (same_family(name, claim.finding) and "tension" not in claim.finding)
            for name in lesion.names
        ):
            zones = {*known.zones, *zones_in(briefing.of_this_film)}
            if (not claim.side or known.side in (claim.side, "bilateral", None)) and (
                not zones or set(claim.zones) <= zones
            ):
                return True
    return False
