"""Prompt-to-prompt attention control (Hertz et al., 2022), as PRISM uses it."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

CROSS_SHARE = 0.8  # of the steps, in which shared words keep the source's attention
EDIT_WORD_GAIN = 2.0
BLEND_AFTER_SHARE = 0.2
BLEND_LEVEL = 0.3  # of the strongest attention to the changed words


class AttentionControl:
    """An attention processor for a batch of four: source and target unprompted, then source and target prompted."""

    def __init__(
        self, source: Sequence[int], target: Sequence[int], padding: int, self_share: float, latent_px: int
    ) -> None:
        self.progress: float | None = None  # from 0 to 1; None leaves attention alone
        self._self_share = self_share
        self._largest_copied, self._blend_cells = (latent_px // 2) ** 2, (latent_px // 4) ** 2
        self._twins = torch.arange(len(target))  # for each target token, its place in the source
        self._new, self._dropped = (
            torch.zeros(len(target), dtype=torch.bool),
            torch.zeros(len(source), dtype=torch.bool),
        )
        words = [[token for token in tokens if token != padding] for tokens in (source, target)]
        for change, s0, s1, t0, t1 in SequenceMatcher(None, words[0], words[1], autojunk=False).get_opcodes():
            if change == "equal":
                self._twins[t0:t1] = torch.arange(s0, s1)
            else:
                self._dropped[s0:s1], self._new[t0:t1] = True, True
        self._focus: Tensor | None = None

    def __call__(
        self, attn: Any, hidden_states: Tensor, encoder_hidden_states: Tensor | None = None, **_: Any
    ) -> Tensor:
        context = hidden_states if encoder_hidden_states is None else encoder_hidden_states
        query, key, value = (
            attn.head_to_batch_dim(x) for x in (attn.to_q(hidden_states), attn.to_k(context), attn.to_v(context))
        )
        cross = encoder_hidden_states is not None
        if self.progress is None or not (cross or query.shape[1] <= self._largest_copied):
            mixed = functional.scaled_dot_product_attention(query[None], key[None], value[None], scale=attn.scale)[0]
        else:
            shares = attn.get_attention_scores(query, key).unflatten(0, (4, attn.heads))
            shares[3] = self.steer(shares[2], shares[3], cross, self.progress)
            mixed = shares.flatten(0, 1) @ value
        return attn.to_out[1](attn.to_out[0](attn.batch_to_head_dim(mixed)))

    def steer(self, source: Tensor, target: Tensor, cross: bool, progress: float) -> Tensor:
        """The target's attention, of shape heads by cells by tokens or cells."""
        if not cross:
            return source if progress < self._self_share else target
        new, dropped = self._new.to(target.device), self._dropped.to(target.device)
        if progress < CROSS_SHARE:
            target = torch.where(new, EDIT_WORD_GAIN * target, source[..., self._twins.to(target.device)])
        if source.shape[1] == self._blend_cells:
            focus = torch.stack([source[..., dropped].sum((0, 2)), target[..., new].sum((0, 2))])
            self._focus = focus if self._focus is None else self._focus + focus
        return target

    def blend_mask(self, latent: Tensor) -> Tensor:
        """Marks where the changed words look, which is everywhere until enough steps have passed to tell."""
        if self._focus is None or not self._focus.any() or (self.progress or 0) < BLEND_AFTER_SHARE:
            return torch.ones_like(latent[:1, :1])
        side = round(self._blend_cells**0.5)
        maps = functional.interpolate(
            functional.max_pool2d(self._focus.view(2, 1, side, side), 3, 1, 1), latent.shape[-2:]
        )
        return (maps > BLEND_LEVEL * maps.amax((2, 3), keepdim=True)).any(0, keepdim=True).to(latent)
