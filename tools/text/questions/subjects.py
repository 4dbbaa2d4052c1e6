"""What one part of a question is about. The tagger proposes, and the vocabulary corrects it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import cast, get_args

from tools.findings.bundled import FINDINGS
from tools.findings.observation import Side
from tools.text.names import find_lookalikes, find_names
from tools.text.questions.request import Syndrome
from tools.text.questions.tagging import Word, likeliest, odds
from tools.text.spelling import make_plain, normalise

UNLISTED_SURE_FROM = 0.6  # a word that the vocabulary lacks is a finding only on this much belief
# The tagger's guesses at these are poor, so each needs one of its own stems.
_SELDOM_ASKED = ("emphysema", "fibrosis", "pleural_thickening", "hernia")
_THEIR_STEMS = re.compile(r"scar|fibro|reticul|inflat|expan|emph|bull|flatten|increased|thick|plaque|herni|hiat", re.I)
_SYNDROMES = get_args(Syndrome)
_MEANS = {finding: (finding,) for finding in FINDINGS} | {"collapsed_lung": ("pneumothorax", "atelectasis")}
_MEANS["lung_fluid"] = ("effusion", "edema")  # people say "fluid on the lung" of either
_LUNG_FLUID = re.compile(r"\b(?:fluid|water)(?= (?:on|in) (?:the |his |her |both |either )?(?:left |right )?lungs?\b)")
_CONTENT = re.compile(
    r"#|(?!(?:in|of|the|an?|on|at|is|it|them|those|these|one|any|down|up|moved|pressing)$)\w+", re.IGNORECASE
)
_ONLY_A_PLACE = re.compile(r"lungs?|chest|heart|\W", re.IGNORECASE)
_REMAINS = re.compile(r"\b(?:what'?s|what is|that'?s|how much is)\W+left\b(?! \w*(?:side|lung|bas|eff|pneu))", re.I)
_LOOSE_ENDS = re.compile(r"^(?:of them|or|and) | (?:in|or|and|of)$", re.IGNORECASE)
_LOBE = re.compile(r"([rl])[uml][lz]", re.IGNORECASE)
_ADJECTIVE = re.compile(
    r"\w+(?:ed|ating|ory|ous|ular|ative|ial)|solid|cystic|smooth|round|small|old|broken|(?:fe)?male"
)


@dataclass(frozen=True)
class Subjects:
    findings: tuple[str, ...]
    excluded: tuple[str, ...]
    syndromes: tuple[Syndrome, ...]
    others: tuple[str, ...]  # what no tool reads, in the user's words
    side: Side | None
    labels: frozenset[str]  # every label that some word has
    rest: str  # the other words, as `normalise` gives them
    unlabelled: str  # the same, without the sides, the box and what no tool reads

    @property
    def only_the_heart(self) -> bool:
        """The heart's size is the one finding named, so the words may mean the heart as a place."""
        return len(self.findings) == 1 and FINDINGS[self.findings[0]].of_heart


def subjects_of(text: str, words: Sequence[Word]) -> Subjects:
    labels = _labels(text, words)
    findings: list[str] = []
    excluded: list[str] = []
    syndromes, others, rest = [], [], []
    for label, group in groupby(range(len(words)), labels.__getitem__):
        places = list(group)
        run = [words[place] for place in places]
        is_excluded = likeliest(run, "scope") == "excluded"
        if label in _MEANS:
            (excluded if is_excluded else findings).extend(_MEANS[label])
        elif label in _SYNDROMES:
            syndromes.append(cast(Syndrome, label))
        elif label == "other" and not is_excluded and any(_CONTENT.fullmatch(word.text) for word in run):
            others.append(_in_own_words(text, run, words[places[0] - 1].text.lower() if places[0] else ""))
        rest.append(
            " ¤ " if label in _MEANS else text[words[places[0] - 1].end if places[0] else run[0].start : run[-1].end]
        )
    return Subjects(
        tuple(dict.fromkeys(findings)),
        tuple(dict.fromkeys(excluded)),
        tuple(dict.fromkeys(syndromes)),
        tuple(dict.fromkeys(others)),
        None if _REMAINS.search(text[words[0].start : words[-1].end]) else _side(words, labels),
        frozenset(labels),
        normalise("".join(rest)),
        normalise(_unlabelled(text, words, labels)),
    )


def _unlabelled(text: str, words: Sequence[Word], labels: Sequence[str]) -> str:
    runs = (list(group) for label, group in groupby(range(len(words)), labels.__getitem__) if label == "none")
    return " ".join(text[words[run[0]].start : words[run[-1]].end] for run in runs)


def _labels(text: str, words: Sequence[Word]) -> list[str]:
    labels = []
    for label, group in groupby(words, lambda word: word.label("subject")):
        run = list(group)
        believed = label not in _MEANS or max(odds([word], "subject")[label] for word in run) >= UNLISTED_SURE_FROM
        believed &= label not in _SYNDROMES or not all(_ONLY_A_PLACE.fullmatch(word.text) for word in run)
        guessed = label in _SELDOM_ASKED and not _THEIR_STEMS.search(text, run[0].start, run[-1].end)
        labels += ["none" if not believed else "other" if guessed else label] * len(run)
    start = words[0].start
    plain = make_plain(text[start : words[-1].end])

    def within(first: int, last: int) -> list[int]:
        first, last = plain.original_span(first, last)
        return [index for index, word in enumerate(words) if word.end - start > first and word.start - start < last]

    for span in find_lookalikes(plain.text):
        for index in within(*span):
            labels[index] = "other"
    for name in find_names(plain.text):
        places = within(name.start, name.end)
        if places and not _knows_better(labels, places, name.finding, name.kind == "sign"):
            for index in places:
                if labels[index] not in ("left", "right", "bilateral"):
                    labels[index] = name.finding if name.finding in FINDINGS else "other"
    for fluid in _LUNG_FLUID.finditer(plain.text):
        for index in within(fluid.start(), plain.text.index("lung", fluid.end()) + 1):
            if labels[index] not in ("left", "right", "bilateral"):
                labels[index] = "lung_fluid"
    return labels


def _knows_better(labels: Sequence[str], places: Sequence[int], finding: str, is_sign: bool) -> bool:
    """Whether the tagger's reading of a name stands: "cancer" is a syndrome, "mediastinal mass" no lung mass."""
    if finding not in FINDINGS:
        return False
    own = {labels[index] for index in places}
    if own & {*_SYNDROMES, "collapsed_lung"}:
        return True
    return own == {"other"} and (is_sign or (places[0] > 0 and labels[places[0] - 1] == "other"))


def _in_own_words(text: str, run: Sequence[Word], before: str) -> str:
    """Quotes the user's words so that they can follow "I can't assess"."""
    words = " ".join(text[run[0].start : run[-1].end].strip("?,.;: ").split())
    words = _LOOSE_ENDS.sub("", words)
    words = words.lower() if words.istitle() and len(words) > 3 else words
    if before in ("the", "his", "her", "a", "an"):
        return f"{before if before in ('a', 'an') else 'the'} {words}"
    if _ADJECTIVE.fullmatch(run[-1].text.lower()) and len(run) <= 2:
        return f"whether it is {words}"
    return "fractures" if words == "#" else words


def _side(words: Sequence[Word], labels: Sequence[str]) -> Side | None:
    """Reads the side. Where both are named one by one it gives neither, as they may be of different findings."""
    sides = {label for label in labels if label in get_args(Side)}
    sides |= {"right" if lobe[1] in "rR" else "left" for word in words if (lobe := _LOBE.fullmatch(word.text))}
    return cast(Side, sides.pop()) if len(sides) == 1 else None
