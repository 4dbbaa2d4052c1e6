"""Whole messages as people type them, model-written and model-labelled, and new ones made from their stretches.

Each line of the files in messages/ is one message, with `<history>` or `<act form>` before each stretch.
"""

import random
import re
from dataclasses import replace
from itertools import groupby

from scripts.training.questions.generator import HERE, HISTORY, Word, labelled

AS_WRITTEN_SHARE = 0.5
_SWAPPED_SHARE = 0.3
# One of these can stand for another without changing what is asked.
_ALIKE = (
    ("effusion", "pneumothorax", "ptx", "mass", "nodule", "consolidation", "collapse", "oedema", "atelectasis"),
    ("left", "right"),
    ("he", "she", "pt"),
    ("film", "xray", "cxr", "x-ray"),
    ("ct", "ultrasound", "echo", "ctpa", "scan"),
)


def read_messages() -> list[list[Word]]:
    """Their subjects aren't labelled: the grammar teaches those."""
    files = sorted((HERE / "messages").glob("*.txt"))
    lines = (re.sub(r"[\[\]]", "", line) for file in files for line in file.read_text("utf-8").splitlines())
    return [[replace(word, subject=None, scope=None) for word in labelled(line, HISTORY)] for line in lines if line]


class Messages:
    def __init__(self, seed: int) -> None:
        self._random, self._messages = random.Random(seed), read_messages()
        self._parts: list[list[Word]] = []
        self._histories: list[list[Word]] = []
        for message in self._messages:
            for tells, run in groupby(message, lambda word: word.role == HISTORY):
                words = list(run)
                starts = [0] if tells else [at for at, word in enumerate(words) if word.role == "begins"]
                stretches = [words[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
                (self._histories if tells else self._parts).extend(stretches)

    def message(self) -> list[Word]:
        choose, chance = self._random.choice, self._random.random
        if chance() < AS_WRITTEN_SHARE:
            return self._varied(choose(self._messages))
        stretches = [choose(self._parts) for _ in range(self._random.choices((0, 1, 2), (8, 62, 30))[0])]
        if not stretches or chance() < 0.5:
            stretches.insert(0 if chance() < 0.85 else len(stretches), choose(self._histories))
        for before in stretches[:-1]:
            if before[-1].text[-1].isalnum():
                stop = replace(before[-1], text=before[-1].text + choose(".," if before[0].role == HISTORY else "?,"))
                stretches[stretches.index(before)] = [*before[:-1], stop]
        return self._varied([word for stretch in stretches for word in stretch])

    def _varied(self, words: list[Word]) -> list[Word]:
        varied = []
        for word in words:
            bare = word.text.lower().rstrip("?.,")
            alike = next((each for each in _ALIKE if bare in each), None)
            swapped = alike and self._random.random() < _SWAPPED_SHARE
            varied.append(
                replace(word, text=self._random.choice(alike) + word.text[len(bare) :]) if alike and swapped else word
            )
        if self._random.random() < 0.2 and (last := varied[-1].text.rstrip("?.")):
            varied[-1] = replace(varied[-1], text=last)
        return varied
