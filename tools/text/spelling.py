"""Text as the readers see it: in lower case, written out and respelt, with a way back to the original."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from tools.findings.vocabulary import Vocabulary, vocabulary

_WRITTEN_OUT = {
    **{"w/o": "without", "w/": "with", "w": "with", "b/l": "bilateral", "bilat": "bilateral", "r/o": "rule out"},
    **{"h/o": "history of", "hx": "history", "s/p": "status post", "c/w": "consistent with", "e/o": "evidence of"},
    **{"f/u": "follow up", "d/t": "due to", "2/2": "due to", "d/d": "ddx", "n/a": "na", "vs": "versus"},
    **{"vs.": "versus", "i.e.": "namely", "e.g.": "such as", "approx.": "about", "neg": "negative"},
    **{"-ve": "negative", "+ve": "positive", "+/-": "or", "±": "or", "and/or": "or", "&": "and"},
    **{"wnl": "within normal limits", "prob": "probably", "poss": "possibly", "tho": "though", "pulm": "pulmonary"},
    **{"rigth": "right", "rght": "right", "lfet": "left", "haert": "heart", "hert": "heart", "hart": "heart"},
    **dict.fromkeys(("lft", "letf", "lef", "lefy", "leeft", "lefft", "elft", "leftt", "leftside"), "left"),
    **dict.fromkeys(("rgt", "rite", "rigt", "riht", "righ", "rigjt", "rihgt", "irght", "rightside"), "right"),
    **{"comma": ",", "full stop": ".", "new paragraph": ".", "new line": ".", "air space": "airspace"},  # dictated
    **{"cardio mediastinal": "cardiomediastinal", "o/w": "otherwise", "u/": "under", "s/o": "suggestive of"},
    **{f"{verb}nt": f"{verb}n't" for verb in ("ca", "do", "does", "did", "is", "are", "was", "has", "have", "could")},
    **{"nad": "no abnormality detected", "c/": "with", "nl": "normal", "mas": "mass", "cld": "could"},
    **{"nml": "normal", "nrml": "normal", "norm": "normal", "abn": "abnormality", "abnl": "abnormal"},
    **{"hrt": "heart", "clr": "clear", "chg": "change", "unch": "unchanged", "bibas": "bibasal", "rpt": "repeat"},
    **{"sm": "small", "sml": "small", "lg": "large", "lrg": "large", "incr": "increased", "decr": "decreased"},
    **{"pl": "pleural", "pl.": "pleural", "surg": "surgical", "subcut": "subcutaneous", "oesoph": "oesophagus"},
    **{"pos": "positive", "posn": "position", "susp": "suspected", "obv": "obvious", "dz": "disease"},
    **{"yday": "yesterday", "cardiomed": "cardiomediastinal"},
    **{"nah": "no", "nope": "no", "dunno": "don't know", "nodual": "nodule", "noduals": "nodules"},
    **{"\u2610": "[ ]", "\u25a1": "[ ]", "\u2192": " -> ", "\u2191": " increased ", "\u2193": " decreased "},
    **dict.fromkeys("\u2611\u2612\u25a0\u2713\u2714\u2705", "[x]"),
    **dict.fromkeys("\u2717\u2718\u274c\u2205", "(no)"),
    **{"wouldnt": "wouldn't", "theres": "there's", "thats": "that's", "whats": "what's", "im": "i'm"},
}
_SHORTHAND = "|".join(re.escape(short) for short in sorted(_WRITTEN_OUT, key=len, reverse=True) if not short.isalpha())
_SYMBOLS = "".join(short for short in _WRITTEN_OUT if len(short) == 1 and short > "\xff")
_PIECE = re.compile(
    rf"(?P<short>[{_SYMBOLS}]|(?<![^\W\d])(?:{_SHORTHAND})(?:(?<!\w)|(?!\w)))"
    r"|(?P<no>(?<!\w)[\u00b0\u00f8](?=\s?[a-z]{2}))"
    r"|(?P<word>[^\W\d_]+(?:['\u2019][^\W\d_]+)?)"
    r"|(?P<gap>(?<=\w)[-_\u2010\u2011](?=\w)|(?:[^\S\n]|[*_\u200b\ufeff])+)"
    r"|(?P<dash>[\u2013\u2014])",
    re.IGNORECASE,
)
_ALSO_MISSPELT = ("normal", "bilateral", "resolved", "cardiac", "silhouette", "unremarkable", "tension", "thickened")
# Medical words that the English dictionary lacks, and that lie a letter or two from a finding.
_MEDICAL_WORDS = {
    *("hemithorax", "haemithorax", "hemithoraces", "pneumonic", "pneumonitis", "pneumatic", "fibrous", "fibrosus"),
    *("empyema", "empyemas", "pleurae", "plural", "cardia", "nodal", "hernial", "metaphysis", "metaphyses"),
    *("bronchiogram", "effusive", "fibrinous", "fibroses", "myxedema", "pyothorax", "intraperitoneal", "unresolved"),
}
_SHORTEST_CORRECTED, _SHORTEST_WITH_TWO_SLIPS, _LONGEST_WORD = 5, 9, 30  # letters
_RUN_ON = ("no", "small", "large", "mild", "right", "left", "bilateral", "possible", "pleural")
_ENGLISH_FROM = 0.7  # of the words: medical terms are missing from the dictionary, and other languages share some
_COMMON_FROM = 1e-5  # of all words used
_SHORTEST_CUT = 8  # "cardiomeg"


@dataclass(frozen=True)
class Plain:
    text: str
    _rewritten: tuple[tuple[int, int, int, int], ...]  # each piece that changed length: here, then in the original

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        return self._original(start)[0], self._original(end - 1)[1]

    def _original(self, at: int) -> tuple[int, int]:
        """The original characters that one character here came from."""
        index = bisect_right(self._rewritten, at, key=lambda piece: piece[0]) - 1
        _, end, original_start, original_end = self._rewritten[index] if index >= 0 else (0, 0, 0, 0)
        if at < end:
            return original_start, original_end
        return original_end + at - end, original_end + at - end + 1


def any_of(*patterns: str) -> re.Pattern[str]:
    """Any of the patterns, as whole words."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)")


def make_plain(text: str) -> Plain:
    return _made_plain(text, vocabulary())


@lru_cache(maxsize=1024)  # a tutor's turn reads the same words several times, and a class reads the same notes
def _made_plain(text: str, known: Vocabulary) -> Plain:
    targets = _targets(known)
    pieces, rewritten, done, length = [], [], 0, 0
    for match in _PIECE.finditer(text):
        piece = _plain_piece(match, targets)
        pieces += [text[done : match.start()], piece]
        length += match.start() - done
        if len(piece) != len(match[0]):
            rewritten.append((length, length + len(piece), *match.span()))
        done, length = match.end(), length + len(piece)
    return Plain("".join(pieces) + text[done:], tuple(rewritten))


def normalise(text: str) -> str:
    return make_plain(text).text


def _plain_piece(match: re.Match[str], targets: tuple[str, ...]) -> str:
    if match["gap"]:
        return " "
    if match["no"]:  # a ward's shorthand
        return "no "
    if match["dash"]:
        return " - "
    word = match[0].lower().replace("\u2019", "'")
    if word == "w/" and match.string[match.end() : match.end() + 1].isalpha():
        return "with "
    if word in _WRITTEN_OUT:
        return _WRITTEN_OUT[word]
    return _respelt(word, targets) if _SHORTEST_CORRECTED <= len(word) <= _LONGEST_WORD else word


@lru_cache(maxsize=2)
def _targets(known: Vocabulary) -> tuple[str, ...]:
    words = {word for finding in known.values() for term in finding.terms for word in re.findall(r"\w+", term.lower())}
    return tuple(sorted(word for word in words.union(_ALSO_MISSPELT) if len(word) > _SHORTEST_CORRECTED))


def is_word(word: str) -> bool:
    return word.lower() in _english()


def is_english(text: str) -> bool:
    """Tells whether most of the words are in the English dictionary. A few words are taken to be."""
    words = re.findall(r"[^\W\d_]{2,}", text.lower())
    return len(words) < 5 or len(_english().known(words)) >= _ENGLISH_FROM * len(set(words))


@cache
def _english() -> SpellChecker:
    return SpellChecker(distance=1)


def is_common(word: str) -> bool:
    """Whether it is among the few thousand words of everyday English."""
    return _english().word_usage_frequency(word) >= _COMMON_FROM


@lru_cache(maxsize=8192)
def _respelt(word: str, targets: tuple[str, ...]) -> str:
    """A real word is never corrected: "inflation" is two letters from "infection"."""
    if word in targets or word.removesuffix("s") in targets or word in _MEDICAL_WORDS:
        return word
    if (parted := _parted(word, targets)) != word:
        return parted
    heard = re.sub(r"^(?:new|neu|nue|nu|pnu|pnue|pne)(?=mo)", "pneu", word)  # spelt as it sounds
    slips = 2 if len(heard) >= _SHORTEST_WITH_TWO_SLIPS else 1
    for form, ending in ((heard, ""), (heard.removesuffix("s"), "s")):
        if nearest := process.extractOne(form, targets, scorer=OSA.distance, score_cutoff=slips):
            return word if word in _english() else nearest[0] + ending
    cut_short = [target for target in targets if len(word) >= _SHORTEST_CUT and target.startswith(word)]
    return cut_short[0] if len(cut_short) == 1 and word not in _english() else word


def _parted(word: str, targets: tuple[str, ...]) -> str:
    """Two words that were run together, as in "nopneumothorax" and "smallright"."""
    for first in (each for each in _RUN_ON if word.startswith(each)):
        if (rest := word.removeprefix(first)) in (*targets, *_RUN_ON, "fracture") and word not in _english():
            return f"{first} {rest}"
    return word
