"""Runs the trained tagger over a text, and gathers its labels into one Tag for each thing that is said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from tools.findings.observation import Change, Side, Size, Zone
from tools.findings.vocabulary import Vocabulary, vocabulary
from tools.text.encoder import encode, session
from tools.text.names import Name
from tools.text.reports.pieces import Piece, framed, pieces_of
from tools.text.reports.tags import DESCRIBED, HEADS, WINDOW_PIECES, Stance, Topic
from tools.text.shares import log_softmax, softmax

# Probabilities, set by judgement: a wrong assertion is worse than an unread one.
SURE_STANCE, SURE_TOPIC, SURE_SIDE = 0.6, 0.5, 0.5
SURE_DESCRIPTION = 0.7  # to assert a finding that the text never names
SURELY_UNASSERTED = 0.15  # below this, a doubt between a denial and a history does no harm
_LOOKALIKE_COST = 2.0  # nats: a name is seldom about something else, as in "pericardial effusion"
ASSERTING: tuple[Stance, ...] = ("affirmed", "hedged", "option", "lower", "caveat")
DENYING: tuple[Stance, ...] = ("denied", "rejected")
_STANCE_GROUPS = (ASSERTING, DENYING, ("history", "spoken", "asked"))
_UNNAMED = ("other", "look")  # either is an abnormality, so a doubt between them is no doubt of that
_WELL = ("normal", "quiet", "clear", "fine")
_CONTEXT_PIECES = 32  # of the sentences on either side of a window's own
_TOPICS = HEADS["topic"]
_SWITCH_COST = 1.5  # nats, so that one doubtful word doesn't cut a phrase in two

Scores = dict[str, np.ndarray]  # log-probabilities under each head, with a row for each piece


@dataclass(frozen=True)
class Tag:
    topic: Topic
    finding: str  # empty unless the topic is a finding
    stance: Stance
    sure: bool  # of what it is, and of whether it is asserted, denied or neither
    span: tuple[int, int]
    sentence: int
    side: Side | None = None
    zones: tuple[Zone, ...] = ()
    size: Size | None = None
    change: Change | None = None
    name: Name | None = None  # None where the finding was described
    kind: str = ""  # a narrower finding than the tagger knows, which `with_kinds` gives
    cause_of: str = ""  # the finding that a disease, such as a malignancy, usually shows as


def tag(text: str) -> tuple[Tag, ...]:
    """Takes time in proportion to the text's length."""
    return _tags(text, vocabulary())


@lru_cache(maxsize=256)  # a tutor's turn reads the same words several times
def _tags(text: str, _known: Vocabulary) -> tuple[Tag, ...]:
    pieces = pieces_of(text)
    if not pieces:
        return ()
    windows = [_scores(pieces, *window) for window in _windows(pieces)]
    scores = {head: np.concatenate([window[head] for window in windows]) for head in HEADS}
    tags = (_tag(pieces, scores, places, topic) for places, topic in _phrases(pieces, scores["topic"]))
    return tuple(each for each in tags if each)


def _windows(pieces: Sequence[Piece]) -> Iterator[tuple[range, range]]:
    """Each stretch to be tagged, and the wider one that is read for it. Both end with a sentence where they can."""
    stops = {at + 1 for at, (one, then) in enumerate(pairwise(pieces)) if one.sentence != then.sentence}
    stops |= {0, len(pieces)}
    start = 0
    while start < len(pieces):
        earliest = max(0, start - _CONTEXT_PIECES)
        first = next((at for at in range(earliest, start) if at in stops), start if start in stops else earliest)
        limit = min(len(pieces), first + WINDOW_PIECES)
        latest = limit if limit == len(pieces) else limit - _CONTEXT_PIECES
        end = next((at for at in range(latest, start, -1) if at in stops), latest)
        last = next((at for at in range(limit, end, -1) if at in stops), limit)
        yield range(start, end), range(first, last)
        start = end


def _scores(pieces: Sequence[Piece], own: range, read: range) -> Scores:
    ids, kinds, sentences = np.array(framed(list(pieces[read.start : read.stop])), np.int64).T[:, None]
    states, _ = encode(ids[0, 1:-1].tolist())
    feed = {"states": states, "kinds": kinds.copy(), "sentences": sentences.copy(), "mask": np.ones_like(ids)}
    logits = session("report_tagger").run(list(HEADS), feed)
    kept = slice(1 + own.start - read.start, 1 + own.stop - read.start)
    return {head: log_softmax(each[0, kept], axis=-1) for head, each in zip(HEADS, logits, strict=True)}


def _phrases(pieces: Sequence[Piece], topics: np.ndarray) -> Iterator[tuple[list[int], str]]:
    """The pieces of each phrase that has a topic. A name is a phrase by itself, unless it is about something else."""
    words = [list(places) for _, places in groupby(range(len(pieces)), lambda at: pieces[at].word)]
    by_word = np.array([topics[places].mean(0) for places in words])
    named = np.array([pieces[places[0]].name is not None for places in words])
    by_word[~named, _TOPICS.index("finding")] = -np.inf
    by_word[named, _TOPICS.index("other")] -= _LOOKALIKE_COST
    by_word[np.ix_(named, ~np.isin(_TOPICS, ("finding", "other")))] = -np.inf

    def phrase(chosen: tuple[list[int], int]) -> tuple[str, int]:
        places, topic = chosen[0], _TOPICS[chosen[1]]
        return topic, places[0] if topic == "finding" else pieces[places[0]].sentence

    for (topic, _), group in groupby(zip(words, _likeliest_run(by_word), strict=True), phrase):
        if topic != "none":
            yield [at for places, _ in group for at in places], topic


def _likeliest_run(scores: np.ndarray) -> list[int]:
    """By Viterbi's method. To begin or end a phrase costs little, and to change its topic more."""
    costs = _SWITCH_COST * (1 - np.eye(len(_TOPICS)))
    costs[0] = costs[:, 0] = costs[0] / 4
    best, came_from = scores[0], []
    for row in scores[1:]:
        steps = best[:, None] - costs
        came_from.append(steps.argmax(0))
        best = steps.max(0) + row
    run = [int(best.argmax())]
    for previous in reversed(came_from):
        run.append(int(previous[run[-1]]))
    return run[::-1]


def _tag(pieces: Sequence[Piece], scores: Scores, places: list[int], topic: str) -> Tag | None:
    """None for words that may be about nothing, and that surely assert nothing."""
    odds = {head: dict(zip(HEADS[head], softmax(scores[head][places].mean(0)), strict=True)) for head in HEADS}
    best: dict[str, Any] = {head: max(own, key=own.__getitem__) for head, own in odds.items()}
    shares = {group: sum(odds["stance"][stance] for stance in group) for group in _STANCE_GROUPS}
    group = max(shares, key=shares.__getitem__)
    decided = shares[group] >= SURE_STANCE or shares[ASSERTING] < SURELY_UNASSERTED
    needed = SURE_DESCRIPTION if topic in DESCRIBED and group == ASSERTING else SURE_TOPIC
    likelihood = sum(odds["topic"][each] for each in (_UNNAMED if topic in _UNNAMED else (topic,)))
    first, last = pieces[places[0]], pieces[places[-1]]
    name = first.name if topic == "finding" else None
    sure = bool(decided and (name or likelihood >= needed))
    # A doubt between "no abnormality" and "this part is fine" is no doubt that nothing is the matter.
    alarming = shares[ASSERTING] - sum(odds["topic"][each] for each in _WELL if each != topic)
    if not (name or sure) and alarming < SURELY_UNASSERTED and topic != "normal":
        return None
    kind: Any = "finding" if topic in DESCRIBED else topic
    stance: Any = max(group, key=odds["stance"].__getitem__)
    return Tag(
        topic=kind,
        finding=name.finding if name else topic if topic in DESCRIBED else "",
        stance=stance,
        sure=sure,
        span=(first.start, last.end),
        sentence=first.sentence,
        side=best["side"] if best["side"] != "none" and odds["side"][best["side"]] >= SURE_SIDE else None,
        zones=tuple(best["zones"].split()) if best["zones"] != "none" else (),
        size=best["size"] if best["size"] != "none" else None,
        change=best["change"] if best["change"] != "none" else None,
        name=name,
    )
