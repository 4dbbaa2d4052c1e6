"""The pretrained weights that training starts from."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from tools.models.networks.dinov2 import BASE, SMALL, Encoder

DINOV2 = {SMALL: "facebook/dinov2-small", BASE: "facebook/dinov2-base"}
RESNET = "timm/resnet18.a1_in1k"
BLOCK_LAYERS = {
    "attention_norm": "norm1",
    "attention_out": "attention.output.dense",
    "mlp_norm": "norm2",
    "mlp_in": "mlp.fc1",
    "mlp_out": "mlp.fc2",
}


def hub_weights(repository: str) -> dict[str, Tensor]:
    return load_file(hf_hub_download(repository, "model.safetensors"))


def start_from_resnet(trunk: nn.Module) -> None:
    """The colour channels are summed. The stem and the first stage stay as they are, which saves half the time."""
    source = hub_weights(RESNET)
    source["conv1.weight"] = source["conv1.weight"].sum(1, keepdim=True)
    trunk.load_state_dict({name: source[name] for name in trunk.state_dict()})
    for early in ("conv1", "bn1", "layer1"):
        trunk.get_submodule(early).requires_grad_(False)


def start_from_dinov2(encoder: Encoder) -> None:
    """The colour channels are summed, and the positions resampled to the encoder's grid."""
    source = hub_weights(DINOV2[encoder.width])
    positions = source["embeddings.position_embeddings"]
    side = round((positions.shape[1] - 1) ** 0.5)
    grid = positions[:, 1:].reshape(1, side, side, encoder.width).permute(0, 3, 1, 2)
    state = {
        "patches.weight": source["embeddings.patch_embeddings.projection.weight"].sum(1, keepdim=True),
        "patches.bias": source["embeddings.patch_embeddings.projection.bias"],
        "summary": source["embeddings.cls_token"] + positions[:, :1],
        "positions": functional.interpolate(grid, encoder.positions.shape[-2:], mode="bicubic"),
    }
    for block in range(len(encoder.blocks)):
        old, new = f"encoder.layer.{block}.", f"blocks.{block}."
        state[f"{new}attention_gain"] = source[f"{old}layer_scale1.lambda1"]
        state[f"{new}mlp_gain"] = source[f"{old}layer_scale2.lambda1"]
        for kind in ("weight", "bias"):
            projections = [source[f"{old}attention.attention.{name}.{kind}"] for name in ("query", "key", "value")]
            state[f"{new}query_key_value.{kind}"] = torch.cat(projections)
            state |= {f"{new}{ours}.{kind}": source[f"{old}{theirs}.{kind}"] for ours, theirs in BLOCK_LAYERS.items()}
    encoder.load_state_dict(state)
