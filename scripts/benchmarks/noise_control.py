"""The control that shows why a flip proves little: invisible noise, aimed with the classifier's gradient."""

import numpy as np
import torch
from torch.nn import functional

from scripts.training.batches import resized, standardised
from scripts.training.readings import networks
from tools.film.film import Film
from tools.film.geometry import uncrop
from tools.models.bundled.classifier.features import chest_view, organ_masks
from tools.models.networks.heads import pool
from tools.vision.study import Study

STEPS = 3
STEP_GREY_LEVELS = 1.5


def with_aimed_noise(study: Study, finding: str) -> Film:
    """Always aimed at the bundled classifier, whichever one scores the edits."""
    anatomy, film = study.bundled_anatomy(), study.film
    chest = torch.from_numpy(chest_view(film.working, anatomy))[None, None]
    noise = torch.zeros_like(chest)
    for _ in range(STEPS):
        noisy = (chest + noise).requires_grad_()
        logits = []
        for branch in networks().branches.values():
            features = branch.heads.compress(branch.encoder(standardised(resized(noisy, branch.spec.size_px))))
            organs = functional.adaptive_avg_pool2d(torch.from_numpy(organ_masks(anatomy))[None], features.shape[1])
            cells = torch.cat([member(features, organs)[0] for member in branch.heads.members])
            logits.append(pool(cells)[:, branch.spec.labels.index(finding)].mean())
        [gradient] = torch.autograd.grad(logits, noisy)
        noise -= STEP_GREY_LEVELS / 255 * gradient.sign()
    return film.with_pixels(np.clip(film.pixels + uncrop(noise[0, 0].numpy(), anatomy.frame, film.shape), 0, 1))
