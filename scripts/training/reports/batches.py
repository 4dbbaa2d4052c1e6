"""Generated passages as batches of word pieces, each piece with its labels."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

import torch
from torch import Tensor

from scripts.training.reports.generator import FREE, Generator, Run
from tools.text.reports.pieces import NAME, Piece, framed, pieces_of
from tools.text.reports.tags import DESCRIBED, HEADS, WINDOW_PIECES

IGNORED = -100
INPUTS = 3  # a row is a piece's id, kind and sentence, then its label under each head, and last its frame's number
LEAST_EMPHASIS, MOST_EMPHASIS = 0.4, 3
_REMEMBERED = 0.7  # of a frame's losses, from one pool to the next
POOLED_PASSAGES = 1500


def rows_of(runs: list[Run], numbers: dict[str, int]) -> list[list[int]]:
    owners = [run for run in runs for _ in run.text]
    pieces = pieces_of("".join(run.text for run in runs))[:WINDOW_PIECES]
    if not pieces:
        return []
    text = "".join(run.text for run in runs)
    labels = [_numbers(_labels_of(piece, text, owners), piece.kind) for piece in pieces]
    for own, piece in zip(labels, pieces, strict=True):
        # The other words of a frame learn its stance too. It is never used, but scope is learnt sooner.
        if own[0] == 0 and (scope := owners[piece.start].scope):
            own[list(HEADS).index("stance")] = HEADS["stance"].index(scope)
        own.append(numbers.setdefault(owners[piece.start].frame, len(numbers)))
    unlabelled = [*[IGNORED] * len(HEADS), 0]
    return [[*row, *own] for row, own in zip(framed(pieces), [unlabelled, *labels, unlabelled], strict=True)]


def _labels_of(piece: Piece, text: str, owners: list[Run]) -> dict[str, str]:
    """An abnormality whose whole name is in the vocabulary is a finding, whatever its frame took it for."""
    run = owners[piece.start] if owners[piece.start].labels else owners[piece.end - 1]
    is_whole_name = piece.kind == NAME and run.text.strip() in text[piece.start : piece.end]
    return run.labels | {"topic": "finding"} if run.labels and is_whole_name else run.labels


def _numbers(labels: dict[str, str], kind: int) -> list[int]:
    if not labels:  # a name that a frame leaves unlabelled teaches nothing
        return [IGNORED if kind == NAME else 0, *[IGNORED] * (len(HEADS) - 1)]
    if kind == NAME and labels["topic"] in DESCRIBED:
        labels = labels | {"topic": "finding"}
    elif kind != NAME and labels["topic"] == "finding":
        labels = labels | {"topic": FREE}
    return [IGNORED if labels[head] == FREE else names.index(labels[head]) for head, names in HEADS.items()]


class Batches:
    """An endless stream. Most frames are soon learnt, so those that still have a loss are drawn more often."""

    def __init__(self, pieces: int, seed: int) -> None:
        self._pieces, self._seed = pieces, seed
        self._numbers = {"": 0}
        self._losses: dict[int, float] = defaultdict(float)
        self._draws: dict[int, float] = defaultdict(float)

    def record(self, batch: Tensor, losses: Tensor) -> None:
        """Takes each piece's loss."""
        totals = torch.bincount(batch[..., -1].flatten(), losses.flatten())
        for number in totals.nonzero().flatten().tolist():
            self._losses[number] += float(totals[number])

    def mean_losses(self) -> dict[str, float]:
        drawn = ((frame, number) for frame, number in self._numbers.items() if self._draws[number])
        return {frame: self._losses[number] / self._draws[number] for frame, number in drawn}

    def __iter__(self) -> Iterator[Tensor]:
        for pool in count():
            losses = self.mean_losses()
            mean = sum(losses.values()) / max(len(losses), 1)
            emphasis = {frame: min(LEAST_EMPHASIS + loss / mean, MOST_EMPHASIS) for frame, loss in losses.items()}
            generator = Generator(self._seed * 100_000 + pool, emphasis)
            passages = [rows_of(generator.passage(), self._numbers) for _ in range(POOLED_PASSAGES)]
            for frame, number in self._numbers.items():
                self._losses[number] *= _REMEMBERED
                self._draws[number] = _REMEMBERED * self._draws[number] + generator.drawn[frame]
            yield from self._by_length(passages, generator.chance)

    def _by_length(self, passages: list[list[list[int]]], chance: random.Random) -> Iterator[Tensor]:
        """Like lengths go together, so that little is padding."""
        groups: list[list[list[list[int]]]] = [[]]
        for rows in sorted(filter(None, passages), key=len):
            if len(rows) * len(groups[-1]) >= self._pieces:
                groups.append([])
            groups[-1].append(rows)
        chance.shuffle(groups)
        padding = [*[0] * INPUTS, *[IGNORED] * len(HEADS), 0]
        for group in groups:
            yield torch.tensor([rows + [padding] * (len(group[-1]) - len(rows)) for rows in group])
