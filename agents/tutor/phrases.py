"""The tutor's phrase book. Agents say what is to be said, and a Voice finds words that this case hasn't heard."""

import functools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from assets import read_yaml
from tools.text.prose import capitalised
from tools.text.sentences import sentences

_VERBATIM, _RETOLD, _IN_FULL = "verbatim", "retold", "in full"


@dataclass(frozen=True)
class Remark:
    phrase: str  # a name in assets/tutor/phrases.yaml
    values: Mapping[str, object]


def say(phrase: str, **values: object) -> Remark:
    """A value called `yes_means` makes it an offer: a bare yes to it stands for those words."""
    return Remark(phrase, values)


def quote(*texts: str) -> Remark:
    """Words that are written elsewhere: a note, or a fact of the case."""
    return say(_VERBATIM, text=" ".join(texts))


def retell(*texts: str) -> Remark:
    """As `quote`, for words that the learner has asked for, and so must get even if they have had them."""
    return say(_RETOLD, text=" ".join(filter(None, texts)))


def in_full(text: str) -> Remark:
    """Words that would mislead with a sentence left out, as a report would."""
    return say(_IN_FULL, text=text)


def of_this_film(sentence: str) -> Remark:
    """One of a case's sentences, set apart from what holds on any film."""
    return say("on this film", text=_run_on(sentence))


class Voice:
    """Never says a sentence twice. A phrase that must always be said has a last wording with the turn's number."""

    def __init__(self, earlier: Iterable[str], turn_number: int) -> None:
        self._said = {sentence for text in earlier for sentence in sentences(text)}
        self._turn_number = turn_number
        self.offer = ""

    def words(self, remark: Remark) -> str:
        """Empty once every wording is spent."""
        if remark.phrase == _VERBATIM:
            return self._take(self.unsaid(str(remark.values["text"])))
        if remark.phrase == _IN_FULL:
            text = str(remark.values["text"])
            return self._take(text) if self.unsaid(text) else self.words(say("said above"))
        if remark.phrase == _RETOLD:
            text = str(remark.values["text"])
            return self._take(self.unsaid(text)) or (text and self.words(say("again", text=_run_on(text))))
        for wording in phrase_book()[remark.phrase]:
            text = capitalised(wording.format(turn=self._turn_number, **remark.values))
            if self._said.isdisjoint(sentences(text)):
                self.offer = str(remark.values.get("yes_means", self.offer))
                return self._take(text)
        return ""

    def each(self, remarks: Iterable[Remark]) -> list[str]:
        return [text for text in map(self.words, remarks) if text]

    def hint(self, remark: Remark, number: int) -> str:
        return self._take(f"Hint {number}: {phrase_book()[remark.phrase][0].format(**remark.values)}")

    def unsaid(self, text: str) -> str:
        return " ".join(sentence for sentence in dict.fromkeys(sentences(text)) if sentence not in self._said)

    def _take(self, text: str) -> str:
        self._said.update(sentences(text))
        return text


def _run_on(text: str) -> str:
    """Its first two sentences as one, to follow a colon."""
    parts = (
        re.sub(r"^(?!Hilum |I )[A-Z](?=[a-z ])", lambda first: first[0].lower(), each) for each in sentences(text)[:2]
    )
    return "; ".join(part.rstrip(".") for part in parts)


@functools.cache
def phrase_book() -> dict[str, list[str]]:
    entries = read_yaml("tutor", "phrases.yaml")
    return {name: [entry] if isinstance(entry, str) else entry for name, entry in entries.items()}
