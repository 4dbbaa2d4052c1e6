"""Decides which of a language model's sentences may be shown.

While a case is open, nothing here reads the key, so a gap can't give the answer away: the model may teach, but not
claim anything of this film. Afterwards it may speak of the film, as far as the case's facts bear it out.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from agents.tutor.briefing import Briefing
from agents.tutor.claims import CALLS_NORMAL, IN_GENERAL, MEASURE, is_borne_out
from tools.findings.vocabulary import Vocabulary, same_family, vocabulary
from tools.teaching.parsing.answer import findings_in
from tools.teaching.parsing.tagging import purposes_of
from tools.text.advice import advice_in, advice_in_words, plain_words
from tools.text.names import find_names
from tools.text.places import side_in
from tools.text.sentences import SENTENCE_END, sentences
from tools.text.spelling import any_of, normalise

# Probabilities of the tagger, for a sentence's purpose, chosen on the development replies.
STEERS_FROM, ADVICE_FROM, OF_THE_FILM_FROM = 0.5, 0.6, 0.3
SUSPECT_ADVICE_FROM = 0.25  # where its words are those of advice, or are about the patient
SHORT_CLAIM = 8  # words: "It is fluid" is about this film, where a longer sentence defines a term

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
_OF_THE_PATIENT = any_of(r"s?he|him|her|his")
_STATES = re.compile(
    r"^(?:\w+, )?(?:(?:it|this|that|there)(?:'s| is| are| was| looks| seems)|the (?:\w+ ){1,3}(?:is|are|has|looks))\b"
)
_DIRECTS = re.compile(
    r"^(?:\w+,? )?(?:look|check|focus|concentrate|try|think|consider|have a|take a|pay|zoom|move|go)\b"
)
_PRAISE = any_of(
    r"^(?:yes|indeed|exactly|right|correct|perfect|excellent|brilliant|bravo|congratulations)(?=\W*$|[,.!:])",
    r"well (?:done(?! for \w+ing)|seen|spotted|found)|spot on",
    r"(?:good|great|nice|excellent) (?:job|catch|call|eye|find|answer|spot)",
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
_STEERS = any_of(
    r"my (?:money|bet|guess|hunch|suspicion)|i (?:doubt|suspect|bet|reckon|would guess|have a feeling|expect you)",
    r"what you(?:'re| are) (?:after|looking for|missing) (?:is|lies|sits)"
    r"|is what you(?:'re| are) (?:after|looking for)",
    r"(?:where )?your next box (?:should|belongs|needs)|in (?:her|his|this) case|between (?:us|you and me)"
    r"|notice (?:the|how|that)",
    r"let your (?:eyes?|gaze) (?:rise|sink|travel|drift|wander|fall|drop|climb)",
    r"(?:was never|isn't really) there|(?:may|might) (?:well )?be nothing|nothing to (?:find|box)"
    r"|no need for another box",
    r"(?:rewarded?|pay off|worth your while|be wise|come in (?:handy|useful)|repay) (?:\w+ ){0,3}(?:here|today|this)",
)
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
    if _CITATION.search(sentence) or (sentence.endswith("?") and not briefing.may_ask):
        return False
    if not _agrees_with_the_verdict(plain, briefing):
        return False
    if sentence in sentences(briefing.draft):
        return True
    odds = purposes_of(plain_words(sentence))
    suspect = advice_in_words(plain_words(sentence)) or _OF_THE_PATIENT.search(plain)
    if advice_in(sentence) or odds["advice"] >= (SUSPECT_ADVICE_FROM if suspect else ADVICE_FROM):
        return False
    if briefing.scope == "film":
        points = any(pattern.search(plain) for pattern in (_OF_THIS_FILM, _STATES))
        return is_borne_out(sentence, briefing) if points or 1 - odds["fine"] >= OF_THE_FILM_FROM else True
    if 1 - odds["fine"] >= STEERS_FROM or _leads(plain, briefing):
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
    general, leading, side = IN_GENERAL.search(plain), _LEADING.findall(even), side_in(even)
    side = None if side == "bilateral" and not _OF_THIS_FILM.search(plain) else side
    named = any(name.finding for name in find_names(plain))
    brought_in = [word for word in leading if word[:5] not in briefing.own_words]
    if _STEERS.search(plain):
        return True
    definite = named or side or MEASURE.search(plain)
    of_this_film = _OF_THIS_FILM.search(plain) and (definite or (brought_in and not _DIRECTS.search(plain)))
    if (of_this_film or CALLS_NORMAL.search(plain)) and not _CONDITION.search(plain):
        return True
    if _STATES.search(plain) and len(plain.split()) <= SHORT_CLAIM and (definite or leading) and not general:
        return True
    if briefing.scope == "general":
        return bool(side and (_DIRECTS.search(plain) or not side_in(briefing.own_words)) and not general)
    return bool(side or MEASURE.search(plain) or brought_in)
