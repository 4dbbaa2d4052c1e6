"""The encoder gives the same features however it is run, and each of its parts learns at its own pace."""

import torch
from torch import nn

from tools.models.fitting.loop import training
from tools.models.networks.dinov2 import Encoder


def test_reading_and_training_give_the_same_features():
    torch.manual_seed(0)
    encoder, images = Encoder(56, taps=(1, 2), width=64), torch.randn(2, 1, 56, 56)
    learnt_from = encoder.train()(images)
    with torch.no_grad():
        served = encoder.eval()(images)
    torch.testing.assert_close(served, learnt_from, atol=1e-4, rtol=1e-4)


def test_an_encoder_reads_a_smaller_image_than_it_was_made_for():
    assert Encoder(56, taps=(1,), width=64)(torch.randn(1, 1, 28, 28)).shape == (1, 2, 2, 64)


def test_a_parameter_moves_by_its_share_of_the_rate(tmp_path):
    layer = nn.Linear(1, 1)
    nn.init.zeros_(layer.weight)
    nn.init.zeros_(layer.bias)
    paces = {"weight": 0.1, "bias": 1}
    how = {"steps": 1, "rate": 0.5, "checkpoint": tmp_path / "layer.pt", "seed": 0, "pace": paces.get}
    list(training(layer, lambda rng: layer(torch.ones(1)).sum(), **how))
    torch.testing.assert_close(torch.cat([layer.weight[0], layer.bias]), torch.tensor([-0.05, -0.5]))
