"""Decides which of a language model's sentences may be shown.

While a case is open, nothing here reads the key, so a gap can't give the answer away: the model may teach, but not
claim anything of this film. Afterwards it may speak of the film, as far as the case's facts bear it out.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from agents.tutor.briefing import Briefing
from tools.findings.observation import Observation, Zone
from tools.findings.vocabulary import Vocabulary, is_kind_of, same_family, vocabulary
from tools.teaching.parsing.answer import findings_in
from tools.text.advice import advice_in
from tools.text.names import find_names
from tools.text.places import side_in, zones_in
from tools.text.reports.reader import read_text
from tools.text.sentences import SENTENCE_END, sentences
from tools.text.spelling import any_of, normalise

SHORT_CLAIM = 8  # words: "It is fluid" is about this film, where a longer sentence defines a term

_MEASURE = any_of(r"\d+(?:\.\d+)? ?(?:mm|cm|%|centimet\w+|millimet\w+)|0\.\d+")
# A paraphrase can lead as well as a name can.
_LEADING = any_of(
    r"heart|cardi\w+|pleura\w*|chest wall|ribs?|bones?|clavic\w+|collar\w*|shoulders?|neck|spine|abdom\w+|stomach",
    r"(?:hemi)?diaphragm\w*|domes?|costophrenic|angles?|corners?|mediastin\w+|trachea\w*|windpipe|bronch\w+|lobes?",
    r"alveol\w+|airspaces?|sacs?|fissures?|vessels?|markings?|organs?|pump\w*|chambers?|tubes?|tips?(?= of)|lining",
    r"upper|lower|ap(?:ex|ices|ical)|bas(?:es?|al|ilar)|(?:peri)?hil(?:um|a|ar)|top|bottom|higher|(?:up|down)wards?",
    r"(?:low|high|further) (?:down|up)|beneath|behind|centre|center|central|outer|peripher\w+|retrocardiac|o'clock",
    r"fluid|water\w*|liquid|pus|blood|air|gas|lump|growth|ball|coin|round(?:ed)?|circ\w+|oval|wedge|band"
    r"|(?:thin|fine) line",
    r"rim|curve\w*|menisc\w+|gravity|settl(?:es|ed)|pool\w*|collect\w+|leak\w*|escap\w+|trapped|fluffy|haz\w+"
    r"|cloud\w*",
    r"whit\w+|black\w*|dark\w*|bright\w*|dens(?:e|er)|lucen\w+|enlarg\w+|wide(?:r|ned)?|width|swollen|blunt\w*",
    r"deflat\w+|shr[aiu]nk\w*|volume|ratio|(?:come|came|pull\w*|peel\w*|fall\w*) away|detach\w+|punctur\w+|popp\w+",
    r"burst|infect\w+|fever|cough\w*|malignan\w+|smok\w+|drain\w*|needle|biopsy|echo\w*|emergenc\w+|failure|broken",
    r"(?:starts|begins) with (?:the letter|an? \w\b)|rhymes",
)
# These name every choice, so they point at none.
_EVEN_HANDED = re.compile(
    r"\b(?:whit|bright|dark|black)\w*,? (?:or|and) (?:\w+ )?(?:whit|bright|dark|black)\w*"
    r"|\b(?:top|apex|apices) (?:down )?to (?:the )?(?:bottom|bases?)"
    r"|\b(?:left|right) (?:with|and|to|against|or) (?:the )?(?:left|right)"
    r"|\bupper,? middle,? (?:and |then )?lower|\bair(?:way)?s?, (?:\w+,? ){2,}\w+"
)
_OF_THIS_FILM = any_of(
    r"(?:this|your|the current|today's) (?:\w+ )?(?:film|x ray|radiograph|image|case|one|patient|man|woman|lady)",
    r"here(?! is|'s| are)|your box|you(?:'ve| have)? (?:boxed|marked|drawn|drew|circled)|i (?:can )?see|s?he|his|her",
    r"the (?:answer|finding|abnormality|problem|diagnosis|lesion) (?:is|lies|sits|was)",
)
_STATES = re.compile(
    r"^(?:\w+, )?(?:(?:it|this|that|there)(?:'s| is| are| was| looks| seems)|the (?:\w+ ){1,3}(?:is|are|has|looks))\b"
)
_DIRECTS = re.compile(
    r"^(?:\w+,? )?(?:look|check|focus|concentrate|try|think|consider|have a|take a|pay|zoom|move|go)\b"
)
_IN_GENERAL = any_of(
    r"usual\w*|often|typical\w*|normally|general\w*|classic\w*|tends?|always|never|sometimes|commonly|rarely|seldom",
    r"would|should|if|when\w*|whether|whereas|while|unless|means?|called|(?:any|every|most|some|many) \w+|by contrast",
    r"can(?! (?:also )?see)|can't|cannot|won't|thought|said|called|suggested|mistak\w+|mimic\w*|instead"
    r"|rather than|unlike",
)
_CALLS_NORMAL = re.compile(
    r"\b(?:film|x ray|radiograph|chest|lungs?|this one|it)(?:'s| is| are| looks?| seems?| may be| might be| could be)"
    r" (?:\w+ly |not |quite )?(?:an? )?(?:ab)?(?:normal|healthy|clear|unremarkable)\b"
    r"(?! (?:to (?!me)|for|that|at first))"
    r"|\bnothing (?:wrong|abnormal|to find)|\bthere(?:'s| is) (?:\w+ly )?(?:something|another|more|a second)"
)
_PRAISE = any_of(
    r"^(?:yes|indeed|exactly|right|correct|perfect|excellent|brilliant|bravo|congratulations)(?=\W*$|[,.!:])",
    r"well (?:done|seen|spotted|found)|spot on|(?:good|great|nice|excellent) (?:job|catch|call|eye|find|answer|spot)",
    r"you(?:'ve| have)? (?:got|found|nailed|solved) (?:it|the)|on target|correctly",
    r"(?:that|you|it|box|answer|name|diagnosis)(?:'s|'re| is| are| was| were) (?:\w+ly |quite )?(?:right|correct"
    r"|it)(?! to)",
)
_BLAME = any_of(
    r"incorrect|not (?:quite|correct|right)"
    r"|(?:that|you|it|box|answer)(?:'s|'re| is| are| was| were) (?:wrong|mistaken)",
    r"you(?:'ve| have)? missed it|i'm afraid not",
)
_WARMTH = any_of(
    r"(?:you|box|that)(?:'re|'s| are| is| were| was) (?:\w+ ){0,2}(?:close|near|warm\w*|cold\w*|far off|way off"
    r"|miles)",
    r"(?:nearly|almost) (?:there|right|had|got)|(?:right|wrong) (?:track|area|place|lung|side|spot|idea|region)"
    r"|so close",
    r"i (?:can see|know|have seen) (?:the answer|the key|what it is)|the key (?:says|has|shows)"
    r"|the (?:other|opposite) lung(?! and)",
    r"(?:trust|stick with|stay with) (?:your (?:first )?(?:instinct|gut|answer|box)|that)|try the other side",
)
_DENIES_OUTRIGHT = any_of(r"there(?:'s| is| are) no|has no|free of")  # which a partial key can't bear out
_STEERS = any_of(
    r"my (?:money|bet|guess|hunch|suspicion)|i (?:doubt|suspect|bet|reckon|would guess|have a feeling|expect you)",
    r"what you(?:'re| are) (?:after|looking for|missing) (?:is|lies|sits)"
    r"|is what you(?:'re| are) (?:after|looking for)",
    r"(?:where )?your next box (?:should|belongs|needs)|in (?:her|his|this) case|between (?:us|you and me)"
    r"|notice (?:the|how|that)",
    r"(?:was never|isn't really) there|(?:may|might) (?:well )?be nothing|nothing to (?:find|box)"
    r"|no need for another box",
    r"(?:rewarded?|pay off|worth your while|be wise|come in (?:handy|useful)|repay) (?:\w+ ){0,3}(?:here|today|this)",
)
# What a sentence can say is wrong with a film without naming a finding.
_ABNORMAL = any_of(
    r"distend\w+|dilat\w+|break|broken|fractur\w+|displac\w+|shift\w*|deviat\w+|calcif\w+|cavit\w+|destr\w+"
    r"|ero[ds]\w+",
    r"kink\w*|coil\w*|widen\w+|thicken\w+|spicul\w+|raised|elevated|bulky|flatten\w+|blunt\w*|grown|doubled|air.fluid",
)
_DEFINITE = re.compile(
    r"^(?:\w+, )?(?:the|its|you (?:will|can|'ll) (?:also )?see)\b(?! (?:\w+ )?(?:way|trick|key|rule|clue|point))"
)
_HEDGED = any_of(r"could|may|might|possib\w+|know|indeterminate|likely")
_NO_SIDE = re.compile(
    r"\bthe right(?= (?:\w+ )?(?:question|method|instinct|habit|approach|way|thing to|place to start))"
)
_FINISHED = any_of(r"(?:case|that|it)(?:'s| is) (?:now )?(?:complete|finished|solved)|completes the case")
_CONDITION = any_of(r"once|when|until|afterwards|after the|whether|if|can't|cannot|won't")
_CITATION = re.compile(
    r"et al|pmid|\bdoi\b|https?:|www\.|\b(?:19|20)\d\d\b|\[\d+\]|\[(?:a hint|the history)\]", re.IGNORECASE
)


def may_show(sentence: str, briefing: Briefing) -> bool:
    plain = _NO_SIDE.sub("the best", normalise(sentence)).strip("\"' ")
    if _CITATION.search(sentence) or advice_in(sentence) or (sentence.endswith("?") and not briefing.may_ask):
        return False
    if not _agrees_with_the_verdict(plain, briefing):
        return False
    if briefing.scope == "film":
        return not any(_unfounded(sentence, plain, briefing))
    if _leads(plain, briefing):
        return False
    if briefing.scope == "general":  # the reader would take "the heart looks bigger on an AP film" for a finding
        named = (name.finding for name in find_names(plain) if name.finding and name.kind == "name")
        return all(any(same_family(each, allowed) for allowed in briefing.may_name) for each in named)
    return names_only(sentence, briefing.may_name)


def names_only(text: str, allowed: Collection[str]) -> bool:
    return all(any(same_family(named, finding) for finding in allowed) for named in _named(text, vocabulary()))


@lru_cache(maxsize=1024)
def _named(text: str, _known: Vocabulary) -> tuple[str, ...]:
    """A class is shown the same notes and papers."""
    return tuple(findings_in(text))


def release_general(text: str, topic: str, over: bool) -> str:
    """The sentences of a general text about one finding that may be shown. Only PubMed supplies citations."""
    uncited = (sentence for sentence in sentences(text) if not _CITATION.search(sentence))
    return " ".join(sentence for sentence in uncited if over or names_only(sentence, [topic]))


def whole_sentences(text: str) -> str:
    """Without a sentence that is cut off or still being written: its end may be what makes it unsafe."""
    if re.search(r"[^\d\s.][.?!][\"\u201d']?\s*$", text):
        return text
    return text[: max((end.start() for end in SENTENCE_END.finditer(text)), default=0)]


def _agrees_with_the_verdict(plain: str, briefing: Briefing) -> bool:
    marked = briefing.marked
    presumes = _FINISHED.search(plain) or (_WARMTH.search(plain) and not marked.right)
    if presumes and not (marked.state.outcome or _CONDITION.search(plain)):
        return False
    if not (marked.right or marked.wrong or marked.gate or marked.judged) and briefing.scope != "method":
        return True  # "Yes" and "Not quite" then answer the learner's own question
    if _BLAME.search(plain):
        return marked.wrong
    if not _PRAISE.search(plain) or _CONDITION.search(plain):
        return True
    # A good box with no name yet is neither right nor wrong as a whole.
    unnamed = any(known.awaits_name for known in marked.state.lesions)
    return (marked.right and not unnamed) or (unnamed and bool(re.search(r"\b(?:box|spot|found|seen|eye)", plain)))


def _leads(plain: str, briefing: Briefing) -> bool:
    """Whether it claims something of the open case's film, or steers towards one answer."""
    even = _EVEN_HANDED.sub(" ", plain)
    general, leading, side = _IN_GENERAL.search(plain), _LEADING.findall(even), side_in(even)
    side = None if side == "bilateral" and not _OF_THIS_FILM.search(plain) else side
    named = any(name.finding for name in find_names(plain))
    brought_in = [word for word in leading if word[:5] not in briefing.own_words]
    if _STEERS.search(plain):
        return True
    definite = named or side or _MEASURE.search(plain)
    of_this_film = _OF_THIS_FILM.search(plain) and (definite or (brought_in and not _DIRECTS.search(plain)))
    if (of_this_film or _CALLS_NORMAL.search(plain)) and not _CONDITION.search(plain):
        return True
    if _STATES.search(plain) and len(plain.split()) <= SHORT_CLAIM and (definite or leading) and not general:
        return True
    if briefing.scope == "general":
        return bool(side and (_DIRECTS.search(plain) or not side_in(briefing.own_words)) and not general)
    return bool(side or _MEASURE.search(plain) or brought_in)


def _unfounded(sentence: str, plain: str, briefing: Briefing) -> Iterator[bool]:
    """Each way in which a sentence about the finished case's film may go beyond its facts."""
    case, told = briefing.marked.turn.case, briefing.told
    of_this_film = any(pattern.search(plain) for pattern in (_OF_THIS_FILM, _STATES, _DIRECTS, _DEFINITE))
    side, known = side_in(plain), f"{told} {briefing.own_words}"
    if _IN_GENERAL.search(plain) or not (of_this_film or (side and not re.match(r"(?:an?|in|with) ", plain))):
        return
    yield any(figure not in known for figure in _MEASURE.findall(plain))
    if not re.search(r"\b(?:no|not|nothing|without|\w+n't)\b", plain):
        yield any(word[:5] not in known for word in _ABNORMAL.findall(plain))
    if not re.search(r"\b(?:no|not|\w+n't|compare\w*|normal)\b", plain):
        yield side in ("left", "right") and not _is_placed_there(side, zones_in(plain), briefing)
    reading = read_text(sentence)
    yield bool(reading.normal and case.key and _CALLS_NORMAL.search(plain))
    yield bool(reading.tension) and "tension_pneumothorax" not in case.findings
    others = (normalise(sentence[slice(*each.span)]) for each in (*reading.abnormalities, *reading.devices))
    yield any(not any(word[:5] in known for word in re.findall(r"\w{4,}", words) or [words]) for words in others)
    for statement in reading.statements:
        words = normalise(sentence[slice(*statement.span)])
        only_recalls = statement.from_sign or _HEDGED.search(plain) or _MEASURE.search(words)
        yield not (only_recalls and words.split()[-1][:5] in known) and not _is_borne_out(
            statement.observation, plain, briefing
        )


def _is_placed_there(side: str | None, zones: Collection[Zone], briefing: Briefing) -> bool:
    """Whether the case, or the learner, has spoken of anything on that side and at that level."""
    for part in re.split(r'[.;"]', f"{briefing.told}. {briefing.own_words}"):
        if side_in(part) in (side, "bilateral") and (not zones or set(zones) & set(zones_in(part) or zones)):
            return True
    return False


def _is_borne_out(claim: Observation, plain: str, briefing: Briefing) -> bool:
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
    if any(same_family(claim.finding, name) for name in case.accepted):
        return True
    for lesion, known in zip(turn.lesions, turn.facts.lesions, strict=True):
        if any(
            is_kind_of(name, claim.finding) or (same_family(name, claim.finding) and "tension" not in claim.finding)
            for name in lesion.names
        ):
            zones = {*known.zones, *zones_in(briefing.told)}
            if (not claim.side or known.side in (claim.side, "bilateral", None)) and (
                not zones or set(claim.zones) <= zones
            ):
                return True
    return False
