"""Train the reader of questions, and export it as 8-bit ONNX. It learns what is asked, never the answers.

python -m scripts.training.train_questions encoder                       # the published MiniLM and its word pieces
python -m scripts.training.train_questions train DATA/questions/labels.csv tagger.safetensors
python -m scripts.training.train_questions export tagger.safetensors
"""

import argparse
import json
import tempfile
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.utils.data import DataLoader

from assets import asset_path
from scripts.training.questions.batches import Batches
from scripts.training.questions.network import WIDTH, Encoder, Tagger
from scripts.training.questions.shipped import start_from_shipped
from scripts.training.questions.tags import HEADS, WINDOW_PIECES
from scripts.training.questions.training import Recipe, train
from tools.text.encoder import tokenizer

BASE = "sentence-transformers/all-MiniLM-L6-v2"


def published() -> tuple[Encoder, list[str]]:
    """The encoder and its word pieces, less those of other alphabets."""
    pieces = Path(hf_hub_download(BASE, "vocab.txt")).read_text("utf-8").split("\n")
    kept = [index for index, piece in enumerate(pieces) if piece and piece.isascii() and "[unused" not in piece]
    encoder = Encoder(len(kept))
    encoder.load_published(load_file(hf_hub_download(BASE, "model.safetensors")), kept)
    return encoder.requires_grad_(False), [pieces[index] for index in kept]


def export_encoder(_: argparse.Namespace) -> None:
    encoder, pieces = published()
    asset_path("weights", "text_encoder.vocab").write_text("".join(f"{piece}\n" for piece in pieces), "utf-8")
    export_network(encoder, "text_encoder", {"ids": torch.ones(2, 5, dtype=torch.long)}, ["states"], ["embedding"])


def train_tagger(options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    encoder, _ = published()
    tagger = Tagger(encoder)
    if options.from_shipped:
        start_from_shipped(tagger)
    if options.resume:
        tagger.load_state_dict(load_file(options.resume))
    batches = Batches(tokenizer(), options.table, options.batch, options.seed)
    train(
        encoder,
        tagger,
        DataLoader(batches, batch_size=None, num_workers=options.workers),
        Recipe(options.steps, options.rate, options.dropout, options.seconds),
        lambda trained: save_file(trained.state_dict(), options.checkpoint),
    )


def export_tagger(options: argparse.Namespace) -> None:
    tagger = Tagger(Encoder(1))
    tagger.load_state_dict(load_file(options.checkpoint))
    export_network(tagger, "question_tagger", {"states": torch.ones(2, 5, WIDTH)}, list(HEADS), [])
    label_tagger()


def label_tagger() -> None:
    """Stores the labels and the window's length in the exported file, which is where the app reads them."""
    import onnx

    path = asset_path("weights", "question_tagger.onnx")
    model = onnx.load(path)
    stored = {entry.key: entry.value for entry in model.metadata_props}
    onnx.helper.set_model_props(model, stored | {"heads": json.dumps(HEADS), "window_pieces": str(WINDOW_PIECES)})
    onnx.save(model, path)


def export_network(
    network: nn.Module, name: str, inputs: dict[str, Tensor], by_token: list[str], by_text: list[str]
) -> None:
    from onnxruntime.quantization import QuantType, quantize_dynamic

    inputs = inputs | {"mask": torch.ones(2, 5, dtype=torch.long)}
    axes = {key: {0: "texts", 1: "tokens"} for key in (*inputs, *by_token)} | {key: {0: "texts"} for key in by_text}
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "full.onnx"
        torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            full,
            input_names=list(inputs),
            output_names=by_token + by_text,
            dynamic_axes=axes,
            dynamo=False,
        )
        # Seven-bit weights: eight overflow on processors that have AVX2 and no VNNI.
        target = asset_path("weights", f"{name}.onnx")
        quantize_dynamic(full, target, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    commands.add_parser("encoder").set_defaults(run=export_encoder)
    training = commands.add_parser("train")
    training.add_argument("table", type=Path, help="VQA-RAD's labels.csv")
    training.add_argument("checkpoint", type=Path)
    training.add_argument("--resume", type=Path)
    training.add_argument("--from-shipped", action="store_true", help="start from the tagger that ships")
    training.add_argument("--steps", type=int, default=4000)
    training.add_argument("--seconds", type=float, default=Recipe.seconds, help="stop then, if steps are left")
    training.add_argument("--batch", type=int, default=192)
    training.add_argument("--rate", type=float, default=Recipe.rate)
    training.add_argument("--dropout", type=float, default=Recipe.dropout)
    training.add_argument("--workers", type=int, default=0, help="processes that write sentences")
    training.add_argument("--seed", type=int, default=1)
    training.set_defaults(run=train_tagger)
    exporting = commands.add_parser("export")
    exporting.add_argument("checkpoint", type=Path)
    exporting.set_defaults(run=export_tagger)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
