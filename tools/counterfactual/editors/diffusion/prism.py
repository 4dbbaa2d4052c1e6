"""PRISM (Kumar et al., 2025): null-text inversion with attention control, on a tuned Stable Diffusion 1.5."""

from collections.abc import Callable
from pathlib import Path
from weakref import WeakKeyDictionary

import torch
from diffusers import AutoencoderKL, DDIMScheduler, UNet2DConditionModel
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional
from transformers import CLIPTextModel, CLIPTokenizer

from tools.counterfactual.editors.diffusion.attention import AttentionControl
from tools.counterfactual.editors.diffusion.captions import captions
from tools.counterfactual.editors.diffusion.latent import LatentModel, part_source
from tools.film.film import Film
from tools.models.edit import Edit, EditRequest
from tools.models.roles import Setup
from tools.vision.study import Study

BASE = "stable-diffusion-v1-5/stable-diffusion-v1-5"
Inverted = tuple[Tensor, list[Tensor]]  # the starting noise, and the tuned empty prompt for each step


class NullTextInversion:
    """DDIM-inverts a latent, then tunes the empty prompt at each step until guided denoising retraces that path."""

    def __init__(self, model: LatentModel, steps: int, guidance: float, checkpoint: Callable[[], None]) -> None:
        scheduler = DDIMScheduler(
            1000, 0.00085, 0.012, "scaled_linear", clip_sample=False, set_alpha_to_one=False, steps_offset=1
        )
        scheduler.set_timesteps(steps)
        self._model, self._guidance, self._checkpoint = model, guidance, checkpoint
        self._times = scheduler.timesteps.tolist()  # noisiest first
        self._alphas = [float(scheduler.alphas_cumprod[time]) for time in (*self._times, 0)]

    def invert(self, latent: Tensor, source: Tensor, empty: Tensor, iterations: int) -> Inverted:
        path = [latent]
        for step in reversed(range(len(self._times))):
            path.insert(0, self._move(path[0], self._noise(path[0], step, source), step + 1, step))
        latent, empties = path[0], []
        for step in range(len(self._times)):
            prompted = self._noise(latent, step, source)
            with torch.enable_grad():
                empty = empty.detach().clone().requires_grad_()
                optimiser = torch.optim.Adam([empty], 0.01 * (1 - step / 100))
                for _ in range(iterations):
                    optimiser.zero_grad()
                    functional.mse_loss(
                        self._guided(latent, step, self._noise(latent, step, empty), prompted), path[step + 1]
                    ).backward()
                    optimiser.step()
            empties.append(empty.detach())
            latent = self._guided(latent, step, self._noise(latent, step, empties[-1]), prompted)
        return path[0], empties

    def denoise(
        self, start: Tensor, empties: list[Tensor], prompts: Tensor, control: AttentionControl, mask: Tensor
    ) -> Tensor:
        """Denoises source and target together. They differ only inside `mask` and the attention's focus."""
        latents = start.expand(2, -1, -1, -1)
        for step, empty in enumerate(empties):
            control.progress = step / len(empties)
            noise = self._noise(torch.cat([latents, latents]), step, torch.cat([empty, empty, prompts]))
            source, target = self._guided(latents, step, *noise.chunk(2)).chunk(2)
            latents = torch.cat([source, source + mask * control.blend_mask(source) * (target - source)])
        return latents

    def _noise(self, latent: Tensor, step: int, text: Tensor) -> Tensor:
        self._checkpoint()
        return self._model.unet(latent, self._times[step], text).sample

    def _guided(self, latent: Tensor, step: int, unprompted: Tensor, prompted: Tensor) -> Tensor:
        return self._move(latent, unprompted + self._guidance * (prompted - unprompted), step, step + 1)

    def _move(self, latent: Tensor, noise: Tensor, start: int, end: int) -> Tensor:
        clean = (latent - (1 - self._alphas[start]) ** 0.5 * noise) / self._alphas[start] ** 0.5
        return self._alphas[end] ** 0.5 * clean + (1 - self._alphas[end]) ** 0.5 * noise


class Prism:
    name = "PRISM"
    steps = 50
    iterations = 10
    guidance = 7.5

    def __init__(self, setup: Setup) -> None:
        unet = UNet2DConditionModel.from_config(
            UNet2DConditionModel.load_config(**part_source(setup, "unet", BASE, True))
        )
        weights = Path(setup.source, "model.safetensors")
        unet.load_state_dict(
            load_file(
                weights
                if weights.exists()
                else hf_hub_download(setup.source, weights.name, local_files_only=setup.offline)
            )
        )
        self.model = LatentModel(
            unet,
            AutoencoderKL.from_pretrained(**part_source(setup, "vae", BASE, True)),
            CLIPTextModel.from_pretrained(**part_source(setup, "text_encoder", BASE, True)),
            CLIPTokenizer.from_pretrained(**part_source(setup, "tokenizer", BASE, True)),
            setup.device,
        )
        # Inverting is most of the work, and a search's candidates all start from the same film.
        self._inverted: WeakKeyDictionary[Film, dict[tuple[str, int], Inverted]] = WeakKeyDictionary()

    @torch.no_grad()
    def edit(self, study: Study, request: EditRequest) -> Edit:
        model, film = self.model, study.film
        source, target = captions(study.classify().called("present"), request)
        tokens = torch.cat([model.tokens(text).input_ids for text in (source, target, "")])
        texts = model.text_encoder(tokens).last_hidden_state
        # The longer that the source's self-attention is copied, the less changes.
        control = AttentionControl(
            tokens[0].tolist(),
            tokens[1].tolist(),
            model.tokenizer.pad_token_id,
            0.8 - 0.4 * request.strength,
            model.latent_px,
        )
        model.unet.set_attn_processor(control)
        inversion = NullTextInversion(model, self.steps, self.guidance, study.checkpoint)
        key = source, request.seed
        if key not in self._inverted.get(film, {}):
            # The method itself is deterministic, so a seed other than 0 samples the starting latent.
            latent = model.encode(
                model.view(film), torch.Generator().manual_seed(request.seed) if request.seed else None
            )
            self._inverted[film] = {key: inversion.invert(latent, texts[:1], texts[2:], self.iterations)}
        start, empties = self._inverted[film][key]
        region = request.region(film.working.shape)
        _, edited = inversion.denoise(start, empties, texts[:2], control, model.latent_mask(film, region)).chunk(2)
        return model.finish(film, request, edited, region, self.name)
