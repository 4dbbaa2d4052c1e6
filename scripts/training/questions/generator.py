"""Writes labelled questions from the grammar in the text files beside it. Run it to see a sample.

# name: tag       starts a list of phrases; the tag, if any, is the subject of their words
@ act form        starts the ways of asking for an act; `normal` after it says that yes means nothing is there
a | b, (a|b|)     alternatives
{name}, {name?}   a phrase from a list, always or sometimes; {rare} is a word that the grammar doesn't hold
[tag words]       words with a subject
<act form>        another part begins here
"""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent
HISTORY = "history"
_WAYS_OF_ASKING = ("acts.txt", "voices.txt", "wards.txt", "conversations.txt")
_ACT = r"<(?:history|\w+ \w+(?: normal)?)>"
_TURNS_WEIGHT = 2
_ROOT = "(broncho|cardio|osteo|angio|lympho|thoraco|pleuro|pneumo|hepato|gastro|myelo|chondro|neuro|haemo|veno)"
_ENDING = "(osis|oma|itis|ectasia|pathy|plasia|cele|lysis|stenosis|malacia|trophy|genic|graphy|rrhage)"
_KEYS = "qwertyuiopasdfghjklzxcvbnm"
_SMALL_WORDS = {"the", "a", "an", "is", "are", "there", "of", "this"}
_SHORTHAND = {
    **{"you": "u", "are": "r", "please": "pls", "with": "w/", "without": "w/o", "and": "&", "patient": "pt"},
    **{"what": "wat", "your": "ur", "about": "abt", "because": "cos", "before": "b4", "does": "do", "has": "have"},
}


@dataclass(frozen=True)
class Word:
    """A word with its label under each head. None is a label that isn't known, or doesn't apply."""

    text: str
    role: str
    act: str | None = None
    form: str | None = None
    polarity: str | None = None
    subject: str | None = "none"
    scope: str | None = "included"


@cache
def _alternatives(text: str) -> list[str]:
    """The text cut at each bar that no bracket encloses."""
    pieces, depth, start = [], 0, 0
    for index, character in enumerate(text):
        depth += (character == "(") - (character == ")")
        if character == "|" and depth == 0:
            pieces.append(text[start:index])
            start = index + 1
    return [*pieces, text[start:]]


@cache
def _first_group(text: str) -> tuple[str, str, str] | None:
    """What comes before, inside and after the first pair of round brackets."""
    start, depth = text.find("("), 0
    if start < 0:
        return None
    for index in range(start, len(text)):
        depth += (text[index] == "(") - (text[index] == ")")
        if depth == 0:
            return text[:start], text[start + 1 : index], text[index + 1 :]
    raise ValueError(f"A bracket is left open in: {text}")


def _sections(name: str, mark: str) -> list[tuple[str, list[str]]]:
    sections: list[tuple[str, list[str]]] = []
    for line in (HERE / name).read_text("utf-8").splitlines():
        if line.startswith(mark):
            sections.append((line[1:].strip(), []))
        elif line and not line.startswith("%"):
            sections[-1][1].extend(phrase.strip() for phrase in _alternatives(line))
    return sections


def labelled(text: str, heading: str) -> list[Word]:
    """The words of an expanded template, which stood under `heading`."""
    words: list[Word] = []
    tags: list[str] = []
    begins = True
    for token in re.findall(rf"{_ACT}|\[\w+ |\]|[^\s\[\]]+", text):
        if re.fullmatch(_ACT, token):
            heading, begins = token[1:-1], True
        elif token.startswith("["):
            tags.append(token[1:-1])
        elif token == "]":
            tags.pop()
        else:
            subject = next((tag for tag in reversed(tags) if tag != "excluded"), "none")
            word = Word(token, HISTORY, subject=subject, scope="excluded" if "excluded" in tags else "included")
            if heading != HISTORY:
                act, form, *normal = heading.split()
                role = "begins" if begins else "continues"
                word = replace(word, role=role, act=act, form=form, polarity="normal" if normal else "finding")
            words.append(word)
            begins = False
    return words


class Generator:
    def __init__(self, seed: int, rare_words: Sequence[str] = ("zebra",)) -> None:
        self._random = random.Random(seed)
        self._rare_words = rare_words
        self._lists: dict[str, tuple[str, list[str]]] = {}
        for heading, phrases in _sections("subjects.txt", "#"):
            name, _, tag = heading.partition(": ")
            self._lists[name] = (tag, phrases)
        self._acts = [section for name in _WAYS_OF_ASKING for section in _sections(name, "@")]
        rows = [line.split(" | ") for line in (HERE / "synonyms.txt").read_text("utf-8").splitlines()[1:]]
        self._synonyms = {word: row for row in rows for word in row[:2]}
        # Most real questions ask whether something is there, and those have the most subjects to learn.
        common = ("presence yes_no", "not_assessed yes_no")
        self._weights = [len(ways) ** 0.8 * (2 if heading in common else 1) for heading, ways in self._acts]
        # Ways of asking in a conversation are few for their variety.
        turns = len(_sections(_WAYS_OF_ASKING[-1], "@"))
        self._weights[-turns:] = [_TURNS_WEIGHT * weight for weight in self._weights[-turns:]]

    def question(self) -> list[Word]:
        if self._chance(0.07):
            return self.untidy(self._history(at_least=self._random.choice((1, 2, 2))))
        words = self._history() if self._chance(0.42) else []
        parts = self._random.choices((1, 2, 3, 4), (72, 22, 5, 1))[0]
        for index in range(parts):
            words += self._part(first=index == 0, last=index == parts - 1)
        if self._chance(0.1):
            words += self._history() if self._chance(0.5) else labelled(self._expand("{remark} (.|)"), HISTORY)
        return self.untidy(words)

    def with_history(self, words: list[Word]) -> list[Word]:
        """A question from elsewhere, made as untidy as these."""
        return self.untidy((self._history() if self._chance(0.2) else []) + words)

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _expand(self, text: str) -> str:
        while group := _first_group(text):
            before, inside, after = group
            text = before + self._random.choice(_alternatives(inside)) + after
        return re.sub(r"\{(\w+)(\??)\}", lambda slot: self._phrase(slot[1], optional=bool(slot[2])), text)

    def _phrase(self, name: str, optional: bool) -> str:
        if optional and self._chance(0.65):
            return ""
        if name == "rare":
            coined = self._expand(_ROOT + _ENDING)
            return coined if self._chance(0.35) else self._random.choice(self._rare_words)
        tag, phrases = self._lists[name]
        phrase = self._expand(self._random.choice(phrases))
        return f"[{tag} {phrase}]" if tag else phrase

    def _history(self, at_least: int = 1) -> list[Word]:
        count = max(at_least, self._random.choices((1, 2, 3, 5, 10), (48, 30, 14, 5, 3))[0])
        facts = ["{tempting}" if self._chance(0.45) else "{fact}" for _ in range(count)]
        return labelled(self._expand(" (,|,|,|.|and|) ".join(facts) + " (,|,|,|.|.|.|.|-|;|:|)"), HISTORY)

    def _part(self, first: bool, last: bool) -> list[Word]:
        heading, ways = self._random.choices(self._acts, self._weights)[0]
        text = self._random.choice(ways)
        if not heading.startswith(("thanks", "help", "unknown", "follow_up", HISTORY)):
            if not first and self._chance(0.5):
                text = "(and|and|and|also|and also|then|plus|and then|oh and) " + text
            elif self._chance(0.14):
                text = "{opener} " + text
            if self._chance(0.1):
                text += " (,||) {closer}"
        if heading == HISTORY:
            text += " (?|?|.|)" if "<" in text else " (.|.|,|||)"
        elif " open" in heading:
            text += " (?|?|?|.|!||||)" if last else " (?|?|.|.|,|,|;|)"
        else:
            text += " (?|?|?|?|?|??|.|||)" if last else " (?|?|?|?|?|.|,|,|)"
        return labelled(self._expand(text), heading)

    def untidy(self, words: list[Word]) -> list[Word]:
        """As typed in a hurry, or by someone whose first language isn't English."""
        slips = self._random.choice((0, 0, 0.03, 0.1))
        terse, bare = self._chance(0.15), self._chance(0.3)
        kept = []
        for word in words:
            text = word.text.replace("'", "") if bare else word.text
            if terse and word.role != "begins" and text in _SMALL_WORDS and self._chance(0.5):
                continue
            if word.subject in ("none", None) and text in self._synonyms and self._chance(0.12):
                text = self._random.choice(self._synonyms[text])
            if terse and self._chance(0.5):
                text = _SHORTHAND.get(text, text)
            if len(text) > 3 and self._chance(slips * len(text) / 6):
                text = self._misspelt(text)
            kept.append(replace(word, text=text))
            if self._chance(0.012):  # a stray word teaches the model to read past what it doesn't know
                role = HISTORY if word.role == HISTORY else "continues"
                kept.append(replace(word, text=self._random.choice(self._rare_words), role=role, subject=None))
        return kept

    def _misspelt(self, text: str) -> str:
        at = self._random.randrange(1, len(text) - 1)
        return self._random.choice(
            (
                text[:at] + text[at + 1 :],
                text[:at] + text[at + 1] + text[at] + text[at + 2 :],
                text[:at] + text[at] + text[at:],
                text[:at] + self._random.choice(_KEYS) + text[at + 1 :],
                re.sub("[aeiou]", lambda vowel: self._random.choice((vowel[0],) * 3 + tuple("aeiou")), text),
            )
        )


if __name__ == "__main__":
    generator = Generator(seed=0)
    for _ in range(40):
        sample = generator.question()
        acts = [word.act for word in sample if word.role == "begins"]
        print(" ".join(word.text for word in sample), acts)
