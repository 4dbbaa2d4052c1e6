"""Decides what a language model is told, and which of its sentences may be shown.

While a case is open it is told nothing from the key, and what is held back depends only on what the learner has
settled, so a gap can't give the answer away. Afterwards it is given the facts, and may not stray from them.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from agents.tutor.messages import Marked
from tools.findings.vocabulary import Vocabulary, same_family, vocabulary
from tools.teaching.marking import feedback
from tools.teaching.parsing.answer import findings_in
from tools.text.places import side_in, zone_in
from tools.text.sentences import SENTENCE_END, sentences
from tools.text.spelling import any_of, normalise

_MEASURE = any_of(r"\d+(?:\.\d+)? ?(?:mm|cm|%)|0\.\d+|lobes?|lobar|small|large|tiny|big\w*|huge|massive")
# A paraphrase can lead as well as a name can, so no word for a structure, a place or an appearance gets through.
_OF_THE_FILM = any_of(
    r"lungs?|pulmonary|heart|cardi\w+|pleura\w*|walls?|ribs?|bones?|clavic\w+|collar\w*|shoulders?|neck|spine|abdom\w+",
    r"(?:hemi)?diaphragm\w*|domes?|costophrenic|angles?|corners?|mediastin\w+|trachea\w*|windpipe|airways?|bronch\w+",
    r"alveol\w+|airspaces?|sacs?|fissures?|vessels?|vascular\w*|markings?|silhouettes?|organs?|pump\w*|chambers?",
    r"upper|lower|middle|mid|ap(?:ex|ices|ical)|bas(?:es?|al|ilar)|(?:peri)?hil(?:um|a|ar)|top|bottom|higher|high|low",
    r"up|down|upwards?|downwards?|above|below|beneath|behind|beside|centre|center|central|outer|inner|peripher\w+",
    r"lateral\w*|medial\w*|superior\w*|inferior\w*|retrocardiac|opposite|other side|o'clock",
    r"fluid|water\w*|liquid|pus|blood|air|gas|lump|growth|spot|ball|coin|round\w*|circ\w+|oval|wedge|band|line|lines",
    r"edges?|rim|curve\w*|menisc\w+|level|gravity|settl\w+|pool\w*|collect\w+|fill\w*|leak\w*|escap\w+|trap\w*",
    r"white\w*|black\w*|dark\w*|bright\w*|dens\w+|haz\w+|cloud\w*|patch\w*|fluffy|shadow\w*|opa[cq]\w+|lucen\w+",
    r"enlarg\w+|wide\w*|width|broad\w*|swollen|blunt\w*|deflat\w+|inflat\w+|shr[aiu]nk\w*|volume|ratio|half",
    r"(?:come|came|pull\w*|peel\w*|fall\w*|mov\w+) away|separat\w+|detach\w+|punctur\w+|popp\w+|burst|shift\w*",
    r"infect\w+|fever|cough\w*|malignan\w+|smok\w+|drain\w*|needle|antibiotic\w*|biopsy|echo\w*|emergenc\w+|failure",
    r"normal|healthy|clear|unremarkable|nothing (?:wrong|there|to \w+)|no abnormalit\w+|starts with|rhymes",
)
_PRAISE = any_of(
    r"correct(?:ly)?|right|exactly|yes|indeed|well (?:done|seen|spotted)|spot on|perfect\w*|excellent|brilliant",
    r"(?:good|great|nice) (?:job|work|catch|call|eye|find|answer|spot)|you(?:'ve| have)? (?:got|found|nailed|solved)",
    r"that(?:'s| is) it|accurate\w*|congratulations|bravo|on target|agree",
)
_BLAME = any_of(r"incorrect|wrong|not (?:quite|correct|right)|mistaken?|missed|try again|unfortunately|afraid")
_FINISHED = any_of(r"complete[sd]?|finished|solved|next case|move on")
_CITATION = re.compile(r"et al|pmid|doi|https?:|www\.|\b(?:19|20)\d\d\b|\[\d+\]", re.IGNORECASE)


def settled(marked: Marked) -> list[str]:
    if marked.state.outcome:
        return [*marked.turn.case.findings, *marked.turn.case.unboxed]
    return [known.named_as for known in marked.state.lesions if known.named_as]


def facts_for_writers(marked: Marked) -> dict[str, object]:
    turn, state = marked.turn, marked.state
    verdict = "not marked"
    if marked.right or marked.wrong:
        verdict = "right" if marked.right else "wrong"
    facts: dict[str, object] = {
        "learner_wrote": turn.submission.text,
        "turn_was": marked.heard.said.kind,
        "verdict": verdict,
        "box_accepted": any(known.iou is not None for known in state.lesions),
        "correctly_named": [known.named_as for known in state.lesions if known.named_as],
        "misses": state.misses,
        "case_complete": state.outcome is not None,
    }
    if state.outcome:
        facts["this_film"] = feedback.model_report(turn.case, turn.facts)
    return facts


def names_only(text: str, allowed: Collection[str]) -> bool:
    return all(any(same_family(named, finding) for finding in allowed) for named in _named(text, vocabulary()))


@lru_cache(maxsize=256)
def _named(sentence: str, _known: Vocabulary) -> tuple[str, ...]:
    """A model's reply is checked again at each piece that arrives, so each of its sentences is read only once."""
    return tuple(findings_in(sentence))


def release(text: str, marked: Marked, may_ask: bool) -> str:
    """The whole sentences of a model's coaching that may be shown. It may ask only if the tutor isn't asking."""
    return " ".join(
        sentence
        for sentence in _uncited(whole_sentences(text))
        if (may_ask or not sentence.endswith("?"))
        and _agrees_with_the_verdict(normalise(sentence), marked)
        and _keeps_to_what_is_known(normalise(sentence), marked)
        and names_only(sentence, settled(marked))  # last, as it runs the reader's network
    )


def release_general(text: str, topic: str, over: bool) -> str:
    """The sentences of a general text about one finding that may be shown."""
    return " ".join(sentence for sentence in _uncited(text) if over or names_only(sentence, [topic]))


def whole_sentences(text: str) -> str:
    """Without a sentence that is cut off or still being written: its end may be what makes it unsafe."""
    if re.search(r"[^\d\s.][.?!]\s*$", text):
        return text
    return text[: max((end.start() for end in SENTENCE_END.finditer(text)), default=0)]


def _agrees_with_the_verdict(plain: str, marked: Marked) -> bool:
    if _FINISHED.search(plain) and not marked.state.outcome:
        return False
    if _BLAME.search(plain):
        return marked.wrong and not _PRAISE.search(_BLAME.sub("", plain))
    as_a_side = re.sub(r"\bthe (?:patient's )?right\b", "", plain)
    if not _PRAISE.search(as_a_side):
        return True
    # A good box with no name yet is neither right nor wrong as a whole.
    return marked.right and not any(known.awaits_name for known in marked.state.lesions)


def _keeps_to_what_is_known(plain: str, marked: Marked) -> bool:
    if _MEASURE.search(plain):
        return False
    side, zone = side_in(plain), zone_in(plain)
    if not marked.state.outcome:
        return not (side or zone or _OF_THE_FILM.search(plain))
    lesions = marked.turn.facts.lesions
    if not marked.turn.case.normal and re.search(r"\b(?:normal|healthy|benign|harmless)\b", plain):
        return False
    if not (side or zone):
        return True
    return any(side in (None, known.side) and zone in (None, *known.zones) for known in lesions)


def _uncited(text: str) -> list[str]:
    """Only PubMed supplies citations."""
    return [sentence for sentence in sentences(text) if not _CITATION.search(sentence)]
