"""The pretrained weights that training starts from."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from tools.models.networks.encoder import GRID, TAPS, WIDTH, Encoder
from tools.models.weights import load_weights, save_weights, weights_path


def hub_weights(repository: str) -> dict[str, Tensor]:
    return load_file(hf_hub_download(repository, "model.safetensors"))


def dinov2_state() -> dict[str, Tensor]:
    """DINOv2-small for `Encoder`: colour channels summed, and each layer scale folded into the layer before it."""
    source = hub_weights("facebook/dinov2-small")
    positions = source["embeddings.position_embeddings"]
    side = round((positions.shape[1] - 1) ** 0.5)
    grid = positions[:, 1:].reshape(1, side, side, WIDTH).permute(0, 3, 1, 2)
    state = {
        "patches.weight": source["embeddings.patch_embeddings.projection.weight"].sum(1, keepdim=True),
        "patches.bias": source["embeddings.patch_embeddings.projection.bias"],
        "summary": source["embeddings.cls_token"] + positions[:, :1],
        "positions": functional.interpolate(grid, (GRID, GRID), mode="bicubic"),
    }
    for block in range(TAPS[-1]):
        old, new = f"encoder.layer.{block}.", f"blocks.{block}."
        for kind in ("weight", "bias"):
            projections = [source[f"{old}attention.attention.{name}.{kind}"] for name in ("query", "key", "value")]
            state[f"{new}self_attn.in_proj_{kind}"] = torch.cat(projections)
            for ours, theirs in (("norm1", "norm1"), ("norm2", "norm2"), ("linear1", "mlp.fc1")):
                state[f"{new}{ours}.{kind}"] = source[f"{old}{theirs}.{kind}"]
            for ours, theirs, scale in (
                ("self_attn.out_proj", "attention.output.dense", 1),
                ("linear2", "mlp.fc2", 2),
            ):
                gain = source[f"{old}layer_scale{scale}.lambda1"]
                state[f"{new}{ours}.{kind}"] = source[f"{old}{theirs}.{kind}"] * (
                    gain[:, None] if kind == "weight" else gain
                )
    return state


def bundled_encoder() -> Encoder:
    """The frozen encoder, converted first if it isn't bundled yet."""
    if not weights_path("encoder").exists():
        save_weights(dinov2_state(), "encoder")
    return load_weights(Encoder(), "encoder")
