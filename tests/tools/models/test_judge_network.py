"""The judge's trunk starts from published ResNet-18 weights, so it must be that network exactly."""

import torch
from torchvision.models import resnet18

from tools.models.networks.judge import JudgeNet, JudgeSpec
from tools.models.weights import load_spec, load_weights


def test_the_trunk_computes_what_torchvisions_does():
    spec = load_spec(JudgeSpec, "judge")
    trunk, reference = load_weights(JudgeNet(spec), "judge").trunk, resnet18().eval()
    reference.conv1, reference.fc = torch.nn.Conv2d(1, 64, 7, 2, 3, bias=False), torch.nn.Identity()
    reference.load_state_dict(trunk.state_dict())
    images = torch.randn(2, 1, spec.size_px, spec.size_px, generator=torch.Generator().manual_seed(0))
    torch.testing.assert_close(trunk(images).mean((2, 3)), reference(images))
