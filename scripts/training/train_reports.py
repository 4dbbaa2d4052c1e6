"""Train the reader of reports on generated text, and export it as 8-bit ONNX.

python -m scripts.training.train_reports sample                  # some of the text, with its labels
python -m scripts.training.train_reports train tagger.safetensors --bfloat16
python -m scripts.training.train_reports export tagger.safetensors
"""

import argparse
import math
import time
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from scripts.training.questions.network import WIDTH, Encoder
from scripts.training.reports.batches import IGNORED, INPUTS, Batches
from scripts.training.reports.generator import Generator
from scripts.training.reports.network import ReportTagger
from scripts.training.train_questions import export_network, published
from tools.text.reports.pieces import NAME
from tools.text.reports.tags import HEADS

_WEIGHTS = {"topic": 2.0, "stance": 2.5, "side": 1.5, "zones": 0.4, "size": 0.2, "change": 0.2}
_WARM_UP_STEPS, _SAVED_EVERY = 40, 100
_HARDEST_SHOWN, _HARDEST_EVERY = 60, 500  # frames, and steps: a wrong label shows up there
_HEADS_FASTER, _BIASES_FASTER = 3, 60
_NAMES_COUNT = 3  # a name is one piece, and a description several
_SCOPE_COUNTS = 0.3  # a word that is only in a stance's scope


def sample(options: argparse.Namespace) -> None:
    generator = Generator(options.seed)
    for _ in range(options.count):
        runs = generator.passage()
        labels = [" ".join(label for label in run.labels.values() if label != "none") for run in runs]
        print(
            repr("".join(f"<{own}: {run.text}>" if own else run.text for run, own in zip(runs, labels, strict=True)))
        )


def train(options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    encoder, _ = published()
    tagger = ReportTagger(encoder)
    if options.resume:
        tagger.load_state_dict(load_file(options.resume))
    for module in tagger.modules():
        if isinstance(module, nn.Dropout):
            module.p = options.dropout
    encoder = torch.ao.quantization.quantize_dynamic(encoder, {nn.Linear})  # as it is in use, and faster
    groups: list[dict[str, Any]] = [
        {"params": tagger.layers.parameters()},
        {"params": [*tagger.heads.parameters(), *tagger.kinds.parameters()], "lr": _HEADS_FASTER * options.rate},
        {"params": [tagger.by_pieces.weight, tagger.by_sentences.weight], "lr": _BIASES_FASTER * options.rate},
    ]
    optimiser = torch.optim.AdamW(groups, options.rate, betas=(0.9, 0.98), fused=True)
    started, began = time.process_time(), time.monotonic()

    def left() -> float:
        spent = (time.process_time() - started) / options.seconds, (time.monotonic() - began) / 60 / options.minutes
        return max(0.0, 1 - max(spent))

    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1, options.floor + left() / options.decay)
    )
    recent, batches = [], Batches(options.pieces, options.seed)
    weights = torch.tensor([_WEIGHTS[head] for head in HEADS])
    for step, batch in enumerate(batches, 1):
        losses, errors = _losses(encoder, tagger, batch, options.bfloat16)
        batches.record(batch, errors @ weights)
        optimiser.zero_grad()
        (losses @ weights).backward()
        nn.utils.clip_grad_norm_(tagger.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        recent.append(losses.detach())
        done = not left()
        if step % _SAVED_EVERY == 0 or done:
            print(step, f"{left():.0%} left", *(f"{loss:.3f}" for loss in torch.stack(recent).mean(0)), flush=True)
            recent = []
            save_file(tagger.state_dict(), options.checkpoint)
        if step % _HARDEST_EVERY == 0 or done:
            hardest = sorted(batches.mean_losses().items(), key=lambda pair: -pair[1])[:_HARDEST_SHOWN]
            print(*(f"{loss:.2f} {frame[:150]}" for frame, loss in hardest), sep="\n", flush=True)
        if done:
            return


def _losses(encoder: Encoder, tagger: ReportTagger, batch: Tensor, bfloat16: bool) -> tuple[Tensor, Tensor]:
    """Each head's loss, and how far each piece's labels are from being given."""
    ids, kinds, sentences = batch[..., :INPUTS].unbind(-1)
    mask = (ids > 0).long()
    with torch.no_grad():
        states = encoder.halfway(ids, mask)
    worth = torch.where(kinds == NAME, _NAMES_COUNT, torch.where(batch[..., INPUTS] > 0, 1, _SCOPE_COUNTS))
    losses: list[Tensor] = []
    errors = []
    with torch.autocast("cpu", torch.bfloat16, enabled=bfloat16):
        outputs = tagger(states, kinds, sentences, mask)
    for logits, labels in zip((each.float() for each in outputs), batch[..., INPUTS:-1].unbind(-1), strict=True):
        each = functional.cross_entropy(logits.transpose(1, 2), labels, label_smoothing=0.01, reduction="none")
        counts = (labels != IGNORED) * (worth if losses else torch.where(kinds == NAME, _NAMES_COUNT, 1))
        losses.append((each * counts).sum() / counts.sum().clamp(min=1))
        missed = 1 - (-functional.cross_entropy(logits.detach().transpose(1, 2), labels, reduction="none")).exp()
        errors.append(missed * worth * (kinds == NAME).logical_or(batch[..., INPUTS] > 0))
    return torch.stack(losses), torch.stack(errors, -1)


def export(options: argparse.Namespace) -> None:
    tagger = ReportTagger(Encoder(1))
    tagger.load_state_dict(load_file(options.checkpoint))
    numbers = {name: torch.zeros(2, 5, dtype=torch.long) for name in ("kinds", "sentences")}
    export_network(tagger, "report_tagger", {"states": torch.ones(2, 5, WIDTH), **numbers}, list(HEADS), [])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    sampling = commands.add_parser("sample")
    sampling.add_argument("--count", type=int, default=40)
    sampling.add_argument("--seed", type=int, default=1)
    sampling.set_defaults(run=sample)
    training = commands.add_parser("train")
    training.add_argument("checkpoint", type=Path)
    training.add_argument("--resume", type=Path)
    training.add_argument("--seconds", type=float, default=2100, help="of processor time")
    training.add_argument("--minutes", type=float, default=math.inf, help="stop then, if processor time is left")
    training.add_argument("--pieces", type=int, default=1024, help="in a batch")
    training.add_argument("--rate", type=float, default=4e-4)
    training.add_argument("--decay", type=float, default=0.6, help="the last share of the run, when the rate falls")
    training.add_argument("--floor", type=float, default=0.0, help="the share of the rate that is left at the end")
    training.add_argument("--dropout", type=float, default=0.1)
    training.add_argument("--bfloat16", action="store_true", help="several times faster, if the processor has it")
    training.add_argument("--seed", type=int, default=1)
    training.set_defaults(run=train)
    exporting = commands.add_parser("export")
    exporting.add_argument("checkpoint", type=Path)
    exporting.set_defaults(run=export)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
