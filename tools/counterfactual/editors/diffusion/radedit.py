"""RadEdit (Pérez-García et al., 2024): DDPM inversion, with an edit mask and a keep mask."""

from collections.abc import Callable

import torch
from diffusers import AutoencoderKL, DDIMScheduler, UNet2DConditionModel
from torch import Tensor
from transformers import BertModel, BertTokenizerFast

from tools.counterfactual.editors.diffusion.latent import LatentModel, part_source
from tools.models.edit import Edit, EditRequest
from tools.models.roles import Setup
from tools.vision.study import Study

TEXT_ENCODER = "microsoft/BiomedVLP-BioViL-T"
LEAST_SKIP = 0.3  # the share of the noisiest steps that is skipped at full strength

Predict = Callable[[Tensor, int], Tensor]  # the noise in a latent at a timestep


class Inversion:
    """Noises a latent independently at each step, and stores what each step must add to land back on it."""

    def __init__(
        self, latent: Tensor, unprompted: Predict, steps: int, depth: int, generator: torch.Generator
    ) -> None:
        scheduler = DDIMScheduler(
            beta_schedule="linear", clip_sample=False, timestep_spacing="trailing", steps_offset=1
        )
        scheduler.set_timesteps(steps)
        # Index 0 is the clean latent.
        self._times = [0, *scheduler.timesteps.flip(0).tolist()][: depth + 1]
        self._alphas = [1.0, *(float(scheduler.alphas_cumprod[time]) for time in self._times[1:])]
        self._unprompted = unprompted
        noises = (torch.randn(latent.shape, generator=generator).to(latent) for _ in self._alphas)
        self._noised = [
            alpha**0.5 * latent + (1 - alpha) ** 0.5 * noise for alpha, noise in zip(self._alphas, noises, strict=True)
        ]
        # Each is the paper's sigma times z. The last step has no variance, so it adds nothing.
        self._kicks = {
            k: self._noised[k - 1] - self._mean(k, self._noised[k], unprompted(self._noised[k], self._times[k]))
            for k in range(2, depth + 1)
        }

    def denoise(self, prompted: Predict, guidance: float, edit: Tensor, keep: Tensor) -> Tensor:
        """The prompt acts inside `edit`, and `keep` is held to the original. What is in neither may adapt."""
        latent = self._noised[-1]
        for k in range(len(self._times) - 1, 0, -1):
            noise = self._unprompted(latent, self._times[k])
            noise = noise + edit * guidance * (prompted(latent, self._times[k]) - noise)
            latent = self._mean(k, latent, noise) + self._kicks.get(k, 0)
            latent = keep * self._noised[k - 1] + (1 - keep) * latent
        return latent

    def _mean(self, k: int, latent: Tensor, noise: Tensor) -> Tensor:
        alpha, earlier = self._alphas[k], self._alphas[k - 1]
        variance = (1 - earlier) / (1 - alpha) * (1 - alpha / earlier)
        clean = (latent - (1 - alpha) ** 0.5 * noise) / alpha**0.5
        return earlier**0.5 * clean + max(0.0, 1 - earlier - variance) ** 0.5 * noise


class RadEdit:
    name = "RadEdit"
    steps = 100  # must divide 1000
    guidance = 7.5

    def __init__(self, setup: Setup) -> None:
        self._model = LatentModel(
            UNet2DConditionModel.from_pretrained(**part_source(setup, "unet", setup.source, in_subfolder=True)),
            AutoencoderKL.from_pretrained(**part_source(setup, "vae", "stabilityai/sdxl-vae")),
            # Only BERT's last hidden state is used, so BioViL-T's remote code isn't needed.
            BertModel.from_pretrained(**part_source(setup, "text_encoder", TEXT_ENCODER), add_pooling_layer=False),
            BertTokenizerFast.from_pretrained(**part_source(setup, "tokenizer", TEXT_ENCODER), model_max_length=128),
            setup.device,
        )

    @torch.no_grad()
    def edit(self, study: Study, request: EditRequest) -> Edit:
        model, film = self._model, study.film
        generator = torch.Generator().manual_seed(request.seed)
        region = request.region(film.working.shape)
        depth = round(self.steps * (1 - LEAST_SKIP) * request.strength)
        inversion = Inversion(
            model.encode(model.view(film), generator), self._predictor("", study), self.steps, depth, generator
        )
        mask = model.latent_mask(film, region)
        latent = inversion.denoise(self._predictor(request.target_prompt, study), self.guidance, mask, 1 - mask)
        return model.finish(film, request, latent, region, self.name)

    def _predictor(self, prompt: str, study: Study) -> Predict:
        # No attention mask, as in diffusers' Stable Diffusion pipeline: the UNet attends to the padding too.
        text = self._model.text_encoder(self._model.tokens(prompt).input_ids).last_hidden_state

        def predict(latent: Tensor, time: int) -> Tensor:
            study.checkpoint()
            return self._model.unet(latent, time, text).sample

        return predict
