"""The control that shows why a flip proves little: invisible noise, aimed with the classifier's gradient."""

import numpy as np
import torch
from torch.nn import functional

from scripts.training.readings import networks
from tools.film.film import Film
from tools.film.geometry import resize, uncrop
from tools.models.bundled.classifier.features import chest_view, organ_masks
from tools.models.networks.heads import pool
from tools.vision.study import Study

STEPS = 3
STEP_GREY_LEVELS = 1.5


def with_aimed_noise(study: Study, finding: str) -> Film:
    """Always aimed at the bundled classifier, whichever one scores the edits."""
    anatomy, film, heads = study.bundled_anatomy(), study.film, networks().heads
    chest = torch.from_numpy(resize(chest_view(film.working, anatomy), (heads.spec.size_px,) * 2))[None, None]
    organs = functional.adaptive_avg_pool2d(torch.from_numpy(organ_masks(anatomy))[None], heads.spec.grid)
    noise = torch.zeros_like(chest)
    for _ in range(STEPS):
        noisy = (chest + noise).requires_grad_()
        features = heads.compress(networks().encoder((noisy - chest.mean()) / chest.std()))
        logits = pool(torch.cat([member(features, organs)[0] for member in heads.members])).mean(0)
        [gradient] = torch.autograd.grad(logits[heads.spec.labels.index(finding)], noisy)
        noise -= STEP_GREY_LEVELS / 255 * gradient.sign()
    return film.with_pixels(np.clip(film.pixels + uncrop(noise[0, 0].numpy(), anatomy.frame, film.shape), 0, 1))
