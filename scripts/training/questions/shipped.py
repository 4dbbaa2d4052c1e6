"""Starts the tagger from the shipped one, so that new acts can be learnt in minutes."""

import numpy as np
import torch

from assets import asset_path
from scripts.training.questions.network import Tagger
from scripts.training.questions.tags import HEADS
from tools.text.questions.tagging import heads


def start_from_shipped(tagger: Tagger) -> None:
    """Undoes the quantising. A label that the shipped tagger lacks keeps its random start."""
    import onnx

    graph = onnx.load(asset_path("weights", "question_tagger.onnx")).graph
    stored = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
    for node in (node for node in graph.node if node.op_type == "MatMulInteger"):
        layer, name = ".".join(node.name.split("/")[1:-1]), node.input[1].removesuffix("_quantized")
        steps = stored[f"{name}_quantized"].astype(np.float32) - stored[f"{name}_zero_point"]
        stored[f"{layer}.weight"] = (steps * stored[f"{name}_scale"]).T
    for name, own in tagger.state_dict().items():
        shipped = torch.tensor(stored[name])
        if not name.startswith("heads."):
            own.copy_(shipped)
            continue
        head = list(HEADS)[int(name.split(".")[1])]
        for row, label in enumerate(heads()[head]):
            if label in HEADS[head]:
                own[HEADS[head].index(label)] = shipped[row]
