"""A classifier that `hilum adapt` fitted: Hilum's heads on a DINOv2-family encoder from the hub or a folder."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from pydantic import BaseModel
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn import functional

from tools.errors import InputError, ModelError
from tools.film.geometry import Pixels
from tools.models.bundled.calibration import Calibration
from tools.models.bundled.classifier.branch import Branch
from tools.models.bundled.classifier.features import chest_view, organ_masks
from tools.models.networks.heads import FOLDS, ClassifierSpec, Heads
from tools.models.results import Classification
from tools.models.roles import Setup
from tools.models.study_protocol import StudiedFilm

FAMILY = ("dinov2", "dinov2_with_registers")
MOST_COMPONENTS = 448


class EncoderSource(BaseModel, frozen=True):
    name: str  # on the hub, or a folder's full path
    revision: str | None = None  # the hub's commit, since the heads fit no other


class Fitting(BaseModel, frozen=True):
    """All that is stored with an adapted classifier's heads."""

    encoder: EncoderSource
    spec: ClassifierSpec
    calibration: Calibration
    taught: dict[str, int]  # for the mark of each patient and film that it learnt from, the head that didn't

    @classmethod
    def stored_in(cls, path: Path) -> "Fitting":
        try:
            with safe_open(path, "pt") as stored:
                return cls.model_validate_json((stored.metadata() or {}).get("fitting", ""))
        except (OSError, SafetensorError, ValueError) as error:
            raise ModelError(f"{path} is missing or damaged. Restore it, or run `hilum adapt` again.") from error

    def with_heads(self, heads: Heads) -> bytes:
        state = {name: value.cpu().contiguous() for name, value in heads.state_dict().items()}
        return save(state, {"fitting": self.model_dump_json()})


def mark_of(name: str) -> str:
    """Stands for a patient or a film, so that no hospital number is stored as it was written."""
    return hashlib.sha256(name.encode()).hexdigest()[:12]


class EncoderCard:
    """What an encoder's published configuration says. Reading it downloads no weights."""

    def __init__(self, source: EncoderSource, offline: bool) -> None:
        from transformers import AutoConfig, AutoImageProcessor  # these take seconds to import

        with _reported(source.name, offline):
            if source.revision is None and not Path(source.name).is_absolute():
                snapshot = Path(hf_hub_download(source.name, "config.json", local_files_only=offline)).parent
                source = EncoderSource(name=source.name, revision=snapshot.name)
            self._where = {"revision": source.revision, "local_files_only": offline}
            self.config = AutoConfig.from_pretrained(source.name, trust_remote_code=False, **self._where)
            if self.config.model_type not in FAMILY:
                raise InputError(f"{source.name} is a {self.config.model_type} model, and not of the DINOv2 family.")
            self.processor = AutoImageProcessor.from_pretrained(source.name, trust_remote_code=False, **self._where)
        self.source, self._offline = source, offline

    @property
    def size_px(self) -> int:
        size = self.processor.crop_size if self.processor.do_center_crop else self.processor.size
        side_px = size.get("height") or size.get("shortest_edge")
        return side_px - side_px % self.config.patch_size

    @property
    def parameters(self) -> int:
        """Roughly."""
        return 12 * self.config.hidden_size**2 * self.config.num_hidden_layers

    @property
    def operations(self) -> int:
        """Roughly, for one film."""
        return 2 * self.parameters * (self.size_px // self.config.patch_size) ** 2

    def spec(self, labels: tuple[str, ...]) -> ClassifierSpec:
        blocks, width = self.config.num_hidden_layers, self.config.hidden_size
        taps = tuple(sorted({max(1, round(blocks * third / 3)) for third in (1, 2, 3)}))
        return ClassifierSpec(
            size_px=self.size_px,
            width=width,
            taps=taps,
            components=min(MOST_COMPONENTS, len(taps) * width),
            members=FOLDS,
            labels=labels,
            mapped=(),
            standardised=False,
        )

    def encoder(self, spec: ClassifierSpec) -> nn.Module:
        from transformers import AutoModel

        with _reported(self.source.name, self._offline):
            network, loading = AutoModel.from_pretrained(
                self.source.name, dtype=torch.float32, use_safetensors=True, output_loading_info=True, **self._where
            )
        if any("mask_token" not in name for name in loading["missing_keys"]):  # transformers would make them up
            raise ModelError(f"{self.source.name} lacks some of its weights.")
        return _HubEncoder(network, self.processor, spec).eval().requires_grad_(False)


class _HubEncoder(nn.Module):
    def __init__(self, network: Any, processor: Any, spec: ClassifierSpec) -> None:
        super().__init__()
        self.network, self._spec, self._side = network, spec, spec.size_px // network.config.patch_size
        self.mean, self.deviation = (
            nn.Buffer(torch.tensor(values).view(1, -1, 1, 1)) for values in (processor.image_mean, processor.image_std)
        )

    def forward(self, images: Tensor) -> Tensor:
        """Greys from 0 to 1 in; a grid of each tap's normalised features out, channels last."""
        states = self.network((images - self.mean) / self.deviation, output_hidden_states=True).hidden_states
        patches = (states[tap][:, -(self._side**2) :] for tap in self._spec.taps)  # after the summary and registers
        grid = torch.cat([functional.layer_norm(tap, (self._spec.width,)) for tap in patches], 2)
        grid = grid.transpose(1, 2).unflatten(2, (self._side, self._side))
        return functional.adaptive_avg_pool2d(grid, self._spec.grid).permute(0, 2, 3, 1)


def views_of(study: StudiedFilm, branch: Branch) -> tuple[Pixels, Pixels]:
    """The chest as this branch's encoder takes it, and its organs' cells."""
    anatomy = study.bundled_anatomy()
    return chest_view(study.film.pixels, anatomy, branch.spec.size_px), branch.cells_of(organ_masks(anatomy))


class AdaptedClassifier:
    def __init__(self, setup: Setup) -> None:
        fitting = Fitting.stored_in(Path(setup.source))
        heads = Heads(fitting.spec)
        heads.load_state_dict(load_file(setup.source))
        encoder = EncoderCard(fitting.encoder, setup.offline).encoder(fitting.spec)
        self._branch, self._calibration = Branch(encoder, heads.eval(), setup.device), fitting.calibration
        self.name = f"adapted classifier ({Path(fitting.encoder.name).name})"

    def classify(self, study: StudiedFilm, fold: int | None = None) -> Classification:
        """For a patient that the heads learnt from, `fold` picks the one head that didn't."""
        chest, organs = views_of(study, self._branch)
        logits, _, _ = self._branch.outputs(self._branch.grid(chest), organs, fold)
        scores = self._calibration.scores({label: float(logit) for label, logit in logits.items()})
        return Classification(scores, True, self.name)


@contextmanager
def _reported(name: str, offline: bool) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, SafetensorError) as error:
        where = "a folder, or a model that is already downloaded, as HILUM_OFFLINE is set" if offline else "a hub name"
        cause = next(iter(str(error).strip().splitlines()), "")
        raise ModelError(
            f"The encoder {name} can't be loaded. It must be {where}, with config.json, preprocessor_config.json and "
            f"model.safetensors. {cause}"
        ) from error
