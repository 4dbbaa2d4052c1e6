"""The control that shows why a flip proves little: invisible noise, aimed with the classifier's gradient."""

import numpy as np
import torch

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
    anatomy, film, branches = study.bundled_anatomy(), study.film, list(networks().branches.values())
    chest = torch.from_numpy(resize(chest_view(film.working, anatomy), (branches[0].spec.size_px,) * 2))[None, None]
    organs = torch.from_numpy(branches[0].cells_of(organ_masks(anatomy)))[None]
    noise = torch.zeros_like(chest)
    for _ in range(STEPS):
        noisy = (chest + noise).requires_grad_()
        logits = []
        for branch in branches:
            features = branch.heads.compress(branch.encoder((noisy - chest.mean()) / chest.std()))
            cells = torch.cat([member(features, organs)[0] for member in branch.heads.members])
            logits.append(pool(cells)[:, branch.spec.labels.index(finding)].mean())
        [gradient] = torch.autograd.grad(logits, noisy)
        noise -= STEP_GREY_LEVELS / 255 * gradient.sign()
    return film.with_pixels(np.clip(film.pixels + uncrop(noise[0, 0].numpy(), anatomy.frame, film.shape), 0, 1))
