"""Trains the tagger on its three tasks at once: a turn's clauses, a question's meaning and a sentence's purpose."""

import random
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training.questions.network import Encoder
from scripts.training.turns import examples
from scripts.training.turns.examples import Turn, Wordings
from scripts.training.turns.network import TurnTagger, at_four_bits, states_of
from tools.teaching.parsing.aims import AIMS
from tools.teaching.parsing.tagging import LONGEST_PIECES, MEANING_WIDTH, PURPOSES
from tools.text.encoder import tokenizer

# In each step.
REAL_TURNS, MADE_UP_TURNS, CASES, GENERAL_QUESTIONS, SENTENCES = 18, 26, 2, 10, 18
WORDINGS = 3  # of each question
RATE, HEADS_FASTER, WARM_UP_STEPS = 3e-4, 10, 30
TEMPERATURE = 0.07
THE_SAME_QUESTION = 0.7  # a cosine: two cases often ask it, so it is no counter-example
ROUNDED_FROM = 0.75  # of the way through, the layers learn to work with their weights at four bits


def train(encoder: Encoder, tagger: TurnTagger, turns: list[Turn], steps: int, rate: float = RATE) -> None:
    rng = random.Random(steps)
    clauses = examples.labelled_in(examples.HERE / "clauses") + examples.statements(rng)
    clauses += [clause for turn in turns for clause in turn if clause[1] != "statement"]
    by_case, by_subject, said = (
        examples.questions_by_case(),
        examples.questions_by_subject(),
        examples.model_sentences(),
    )
    groups: list[dict[str, Any]] = [
        {"params": tagger.layers.parameters()},
        {"params": tagger.heads.parameters(), "lr": HEADS_FASTER * rate},
    ]
    optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP_STEPS, 1, 1.5 * (1 - step / steps))
    )
    weights = [each.weight for each in tagger.layers.modules() if isinstance(each, nn.Linear)]
    recent = []
    for step in range(steps):
        typed = rng.sample(turns, REAL_TURNS) + [examples.made_up_turn(clauses, rng) for _ in range(MADE_UP_TURNS)]
        asked = [*rng.sample(by_case, CASES), _related(by_subject, rng)]
        wordings = [words for group in asked for each in group for words in _some(each, rng)]
        sentences = rng.sample(said, SENTENCES)
        exact = _round(weights) if step >= ROUNDED_FROM * steps else {}
        states = states_of([*map(text_of, typed), *wordings, *(words for words, _ in sentences)], encoder, tagger)
        losses = torch.stack(
            [
                *_clause_losses(tagger, typed, states[: len(typed)]),
                _meaning_loss(_pooled(states[len(typed) : -SENTENCES]), [len(group) for group in asked]),
                functional.cross_entropy(
                    tagger.heads["purposes"](_pooled(states[-SENTENCES:])),
                    torch.tensor([PURPOSES.index(label) for _, label in sentences]),
                    label_smoothing=0.02,
                ),
            ]
        )
        optimiser.zero_grad()
        (losses @ torch.tensor([1, 3, 1, 0.5])).backward()
        for weight, value in exact.items():
            weight.data = value
        nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        recent.append(losses.detach())
        if step % 50 == 49:
            print(step + 1, *(f"{loss:.3f}" for loss in torch.stack(recent[-50:]).mean(0).tolist()), flush=True)
    _keep_the_main_directions(encoder, tagger, [each[0] for group in (*by_case[::4], *by_subject) for each in group])


def text_of(turn: Turn) -> str:
    return " ".join(words for words, _ in turn)


def _related(by_subject: Sequence[list[Wordings]], rng: random.Random) -> list[Wordings]:
    """Questions of one subject, or of neighbours in a file, since those are the hardest to tell apart."""
    questions = [each for group in by_subject for each in group if len(each) > 1]
    start = rng.randrange(len(questions))
    return rng.sample((questions * 2)[start : start + 3 * GENERAL_QUESTIONS], GENERAL_QUESTIONS)


def _some(wordings: Wordings, rng: random.Random) -> Wordings:
    return (rng.sample(wordings, len(wordings)) * WORDINGS)[:WORDINGS]


def _round(weights: Sequence[Tensor]) -> dict[Tensor, Tensor]:
    """Returns the exact values, which are what the gradient moves."""
    exact = {weight: weight.data for weight in weights}
    for weight in weights:
        weight.data = torch.mul(*at_four_bits(weight.data)).flatten(1)
    return exact


def _pooled(states: Sequence[Tensor]) -> Tensor:
    return torch.stack([each.sum(0) / max(len(each), 1) for each in states])


def _clause_losses(tagger: TurnTagger, turns: Sequence[Turn], states: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
    """Of each clause's aim, and of where it opens."""
    clauses: list[Tensor] = []
    aims, opens = [], []
    for turn, own in zip(turns, states, strict=True):
        lengths = [len(tokenizer().encode(words, add_special_tokens=False).ids) for words, _ in turn]
        starts = [start for start in accumulate(lengths[:-1], initial=0) if start < LONGEST_PIECES]
        clauses += own.tensor_split(starts[1:])
        aims += [AIMS.index(aim) for _, aim in turn[: len(starts)]]
        opens += [float(index in starts) for index in range(len(own))]
    return (
        functional.cross_entropy(tagger.heads["aims"](_pooled(clauses)), torch.tensor(aims), label_smoothing=0.03),
        functional.binary_cross_entropy_with_logits(
            tagger.heads["opens"](torch.cat(list(states)))[:, 0], torch.tensor(opens)
        ),
    )


def _meaning_loss(vectors: Tensor, group_sizes: Sequence[int]) -> Tensor:
    """Each wording must be nearer to its question's other wordings than to those of any other question."""
    own = functional.normalize(vectors, dim=1).unflatten(0, (-1, WORDINGS))
    others = functional.normalize(own.sum(1, keepdim=True) - own, dim=2)
    group = torch.arange(len(group_sizes)).repeat_interleave(torch.tensor(group_sizes))
    middles = functional.normalize(own.detach().sum(1), dim=1)
    twins = (middles @ middles.T > THE_SAME_QUESTION) & (group[:, None] != group)
    logits = torch.einsum("qwd,rwd->qrw", own, others).masked_fill(twins[..., None], -1) / TEMPERATURE
    return functional.cross_entropy(logits, torch.arange(len(own))[:, None].expand(-1, WORDINGS))


@torch.no_grad()
def _keep_the_main_directions(encoder: Encoder, tagger: TurnTagger, questions: Sequence[str]) -> None:
    """The head of meanings only shortens the vectors, so that those of the stored questions take little room."""
    vectors = functional.normalize(_pooled(states_of(questions, encoder, tagger)), dim=1)
    directions = torch.linalg.svd(vectors, full_matrices=False).Vh[:MEANING_WIDTH]
    tagger.heads["meanings"].load_state_dict({"weight": directions, "bias": torch.zeros(MEANING_WIDTH)})
