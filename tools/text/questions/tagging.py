"""Runs the trained tagger over a question, and cuts it into the history and the parts that ask something."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

import numpy as np

from tools.text.encoder import encode, readable, session, tokenizer
from tools.text.shares import log_softmax, softmax

_ROLES = ("history", "begins", "continues")
_HISTORY, _BEGINS, _CONTINUES = range(len(_ROLES))
# What it costs, in nats, to go from one role (row) to the next. One doubtful word doesn't cut a sentence in two.
_STEP_COST = np.array([[0, 0.5, 3], [2, 3, 0], [1, 0.5, 0]])

_CUTS = np.array([[0, 1, 1], [1, 1, 0], [1, 1, 0]])  # the steps that start a new stretch
_IN_MID_CLAUSE, _IN_MID_WORD = 1.0, 20.0

_PLAINLY = 0.6  # an act's probability


@cache
def heads() -> dict[str, list[str]]:
    """Reads each head's labels from the tagger's weights."""
    return json.loads(_stored("heads"))


def _stored(key: str) -> str:
    return session("question_tagger").get_modelmeta().custom_metadata_map[key]


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int
    scores: dict[str, np.ndarray]  # log-probabilities, under each head

    def label(self, head: str) -> str:
        return heads()[head][int(self.scores[head].argmax())]


def odds(words: Sequence[Word], head: str) -> dict[str, float]:
    """Each label's probability for the words taken together, the likeliest first."""
    shares = softmax(np.mean([word.scores[head] for word in words], axis=0))
    return {heads()[head][index]: float(shares[index]) for index in np.argsort(-shares)}


def likeliest(words: Sequence[Word], head: str) -> str:
    return next(iter(odds(words, head)))


def tag(text: str) -> list[Word]:
    encoded = tokenizer().encode(readable(text), add_special_tokens=False)
    pieces, offsets, word_of = encoded.ids, encoded.offsets, encoded.word_ids
    if not pieces:
        return []
    windows = [_scores(pieces[start:end]) for start, end in _windows(encoded.tokens)]
    scores = {head: np.concatenate([window[head] for window in windows]) for head in heads()}
    words = []
    for _, group in groupby(range(len(pieces)), word_of.__getitem__):
        places = list(group)
        start, end = offsets[places[0]][0], offsets[places[-1]][1]
        own = {head: scores[head][places].mean(0) for head in heads()}
        words.append(Word(text[start:end], start, end, own | {"role": scores["role"][places[0]]}))
    return words


def _scores(pieces: Sequence[int]) -> dict[str, np.ndarray]:
    states, _ = encode(pieces)
    feed = {"states": states, "mask": np.ones(states.shape[:2], np.int64)}
    logits = session("question_tagger").run(list(heads()), feed)
    return {head: log_softmax(each[0, 1:-1], axis=-1) for head, each in zip(heads(), logits, strict=True)}


def _windows(tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Stretches that the tagger can read at once, cut after a sentence or a clause where there is one."""
    start, window = 0, int(_stored("window_pieces"))
    while len(tokens) - start > window:
        latest_first = range(start + window, start + window // 3, -1)
        stops = (at for marks in (".?!", ",;") for at in latest_first if tokens[at - 1] in marks)
        end = next(stops, latest_first[0])
        yield start, end
        start = end
    yield start, len(tokens)


def cut(words: Sequence[Word]) -> tuple[list[list[Word]], list[list[Word]]]:
    """The stretches that ask something, and those that only tell."""
    stretches: list[tuple[bool, list[Word]]] = []
    for word, role in zip(words, _roles(words), strict=True):
        asks = role != _HISTORY
        if not stretches or role == _BEGINS or stretches[-1][0] != asks:
            last = stretches[-1][1] if stretches else []
            queries = len(last) > 1 and last[-1].text == "?" and last[-2].end < last[-1].start == word.start - 1
            stretches.append((asks, [last.pop()] if queries else []))  # as in "pain ?ptx"
        stretches[-1][1].append(word)
    worded = [
        (asks, stretch)
        for asks, stretch in stretches
        if any(word.text.isalnum() or word.text == "#" for word in stretch)
    ]
    asking = [part for asks, stretch in worded if asks for part in _by_act(stretch)]
    return asking, [stretch for asks, stretch in worded if not asks]


def _by_act(words: list[Word]) -> list[list[Word]]:
    """Cuts where the act plainly changes at a comma or an "and", though no new part was seen to begin."""
    for at in range(2, len(words) - 1):
        if words[at - 1].text in ",.;?" or words[at].text.lower() in ("and", "then", "or"):
            (first, before), (second, after) = (
                next(iter(odds(some, "act").items())) for some in (words[:at], words[at : at + 3])
            )
            if first != second and min(before, after) >= _PLAINLY and words[-1].label("act") != first:
                return [words[:at], *_by_act(words[at:])]
    return [words]


def _cost_of_a_cut(before: Word | None, word: Word) -> float:
    """People mostly mark a new stretch with a stop or a comma, and never start one inside "38.9" or "don't"."""
    if before is None:
        return 0.0
    if before.end == word.start and before.text not in "?,;:" and not (before.text == "." and word.text.isalpha()):
        return _IN_MID_WORD
    return _IN_MID_CLAUSE * before.text.isalnum()


def _roles(words: Sequence[Word]) -> list[int]:
    """The likeliest run of roles, by Viterbi's method."""
    best = np.array([0, -np.inf, -np.inf])  # as if a history came before
    came_from, order = [], [heads()["role"].index(role) for role in _ROLES]
    for before, word in zip([None, *words], words, strict=False):
        steps = best[:, None] - _STEP_COST - _cost_of_a_cut(before, word) * _CUTS
        came_from.append(steps.argmax(0))
        best = steps.max(0) + word.scores["role"][order]
    roles = [int(best.argmax())]
    for previous in reversed(came_from[1:]):
        roles.append(int(previous[roles[-1]]))
    return roles[::-1][: len(words)]
