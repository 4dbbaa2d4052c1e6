"""Generated, model-written and public questions as batches of word pieces, each piece with its labels."""

import csv
import random
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.utils.data import IterableDataset, get_worker_info

from scripts.training.questions.generator import HERE, Generator, Word, labelled
from scripts.training.questions.messages import Messages
from scripts.training.questions.tags import HEADS, WINDOW_PIECES

PUBLIC_SHARE = 0.03  # of each batch: VQA-RAD's questions
MESSAGES_SHARE = 0.72
POOLED_BATCHES = 8
IGNORED = -100
_COMMON_PIECES = 1500  # the vocabulary is in order of frequency


def is_training_film(file: str) -> bool:
    """VQA-RAD is split by film: even numbers train, and odd ones are kept for reporting."""
    return int(re.sub(r"\D", "", file)) % 2 == 0


def public_questions(table: Path) -> list[list[Word]]:
    headings: dict[str, str] = {}
    for line in (HERE / "public.txt").read_text("utf-8").splitlines()[1:]:
        heading, numbers = line.split(": ")
        headings |= dict.fromkeys(numbers.split(), heading)
    with table.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if is_training_film(row["file"]) and row["qid"] in headings]
    return [[replace(word, subject=None) for word in labelled(row["question"], headings[row["qid"]])] for row in rows]


class Batches(IterableDataset):
    """An endless stream: no generated sentence is stored."""

    def __init__(self, tokenizer: Tokenizer, table: Path, size: int, seed: int) -> None:
        self.tokenizer, self.size, self.seed = tokenizer, size, seed
        pieces = [tokenizer.id_to_token(number) for number in range(_COMMON_PIECES, tokenizer.get_vocab_size())]
        self.rare_words = [piece for piece in pieces if piece and piece.isalpha() and len(piece) > 3]
        self.public = public_questions(table)

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor]]:
        worker = get_worker_info()
        seed = self.seed * 1000 + (worker.id if worker else 0)
        generator, chance = Generator(seed, self.rare_words), random.Random(-seed - 1)
        messages = Messages(seed)

        def sentence() -> list[Word]:
            if (draw := chance.random()) < PUBLIC_SHARE:
                return generator.with_history(chance.choice(self.public))
            return (
                generator.untidy(messages.message()) if draw < PUBLIC_SHARE + MESSAGES_SHARE else generator.question()
            )

        while True:
            sentences = [sentence() for _ in range(POOLED_BATCHES * self.size)]
            # Sentences of like length go together, or most of the work would be padding.
            pool = sorted((self._pieces(words) for words in sentences), key=len)
            for index in chance.sample(range(POOLED_BATCHES), POOLED_BATCHES):
                rows = pool[index * self.size : (index + 1) * self.size]
                padding = [0, *[IGNORED] * len(HEADS)]
                batch = torch.tensor([row + [padding] * (len(rows[-1]) - len(row)) for row in rows])
                yield batch[..., 0], batch[..., 1:]

    def _pieces(self, words: list[Word]) -> list[list[int]]:
        """A row for each piece: its id, then its label under each head. Of a long text, the end."""
        encoded = self.tokenizer.encode([word.text for word in words], is_pretokenized=True)
        rows, previous = [], None
        for piece, place in zip(encoded.ids, encoded.word_ids, strict=True):
            word = None if place is None else words[place]
            if word and word.role == "begins" and place == previous:
                word = replace(word, role="continues")
            rows.append([piece, *(_number(word, head) for head in HEADS)])
            previous = place
        return rows[:1] + rows[1:][-WINDOW_PIECES - 1 :]


def _number(word: Word | None, head: str) -> int:
    label = getattr(word, head, None)
    return HEADS[head].index(label) if label else IGNORED
