"""What RadEdit and PRISM share: a latent diffusion model, and the way from a film to its latent and back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from tools.film.film import Film
from tools.film.geometry import Mask, Pixels, crop, square_frame, uncrop
from tools.models.edit import Edit, EditRequest, feathered, with_change
from tools.models.roles import Setup


def part_source(setup: Setup, part: str, hub_name: str, in_subfolder: bool = False) -> dict[str, Any]:
    """Gives `from_pretrained`'s arguments: the part's folder inside the model's, or failing that its hub name."""
    local = Path(setup.source, part)
    place = {
        "pretrained_model_name_or_path": str(local) if local.is_dir() else hub_name,
        "local_files_only": setup.offline,
    }
    return place | ({"subfolder": part} if in_subfolder and not local.is_dir() else {})


@dataclass(frozen=True)
class LatentModel:
    unet: Any
    vae: Any
    text_encoder: Any
    tokenizer: Any
    device: str

    def __post_init__(self) -> None:
        for network in (self.unet, self.vae, self.text_encoder):
            network.to(self.device).eval().requires_grad_(False)

    @property
    def latent_px(self) -> int:
        return self.unet.config.sample_size

    def tokens(self, prompt: str) -> Any:
        return self.tokenizer(prompt, padding="max_length", truncation=True, return_tensors="pt").to(self.device)

    def view(self, film: Film) -> Pixels:
        """Padded to a square, not cropped, so that masks and film stay aligned."""
        size_px = self.latent_px * 2 ** (len(self.vae.config.block_out_channels) - 1)
        return crop(film.pixels, square_frame(film.shape), (size_px, size_px))

    def latent_mask(self, film: Film, region: Mask) -> Tensor:
        cover = crop(region, square_frame(film.shape), (self.latent_px, self.latent_px))
        return torch.from_numpy(cover > 0.1).float()[None, None].to(self.device)

    def encode(self, view: Pixels, generator: torch.Generator | None = None) -> Tensor:
        """A sample of the posterior if given a generator, else its mean."""
        image = (torch.from_numpy(view) * 2 - 1).expand(1, 3, -1, -1).to(self.device)
        posterior = self.vae.encode(image).latent_dist
        return (posterior.sample(generator) if generator else posterior.mean) * self.vae.config.scaling_factor

    def finish(self, film: Film, request: EditRequest, latent: Tensor, region: Mask, backend: str) -> Edit:
        """The autoencoder alters every pixel, so the original is put back outside the region."""
        image = self.vae.decode(latent / self.vae.config.scaling_factor).sample
        change = (image[0].mean(0).clamp(-1, 1).cpu().numpy() + 1) / 2 - self.view(film)
        edited = with_change(film, uncrop(change, square_frame(film.shape), film.working.shape))
        weight = feathered(region, 0.015 * max(region.shape)) * min(1.0, 4 * request.strength)
        return Edit.blended(
            film, edited, weight, backend, request.boxes[0] if request.action == "add" and request.boxes else None
        )
