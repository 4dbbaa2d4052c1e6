"""RadEdit's and PRISM's mathematics, on small random networks laid out as the published folders are."""

import string

import numpy as np
import pytest
import torch
from diffusers import AutoencoderKL, UNet2DConditionModel
from safetensors.torch import save_file
from transformers import BertConfig, BertModel, BertTokenizerFast, CLIPTextConfig, CLIPTextModel, CLIPTokenizer

from tools.counterfactual.editors.diffusion.attention import AttentionControl
from tools.counterfactual.editors.diffusion.captions import LABEL_OF, captions
from tools.counterfactual.editors.diffusion.prism import NullTextInversion, Prism
from tools.counterfactual.editors.diffusion.radedit import Inversion, RadEdit
from tools.errors import CancelledError, InputError
from tools.film.geometry import Box, resize
from tools.models.edit import EditRequest
from tools.models.roles import Setup
from tools.vision.study import Study

TEXT = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "vocab_size": 80}
BOX = Box(0.1, 0.6, 0.4, 0.95)


@pytest.fixture(scope="module")
def editors(tmp_path_factory):
    torch.manual_seed(0)
    blocks = {"down_block_types": ["CrossAttnDownBlock2D"] * 3, "up_block_types": ["CrossAttnUpBlock2D"] * 3}
    unet = UNet2DConditionModel(
        16,
        **blocks,
        block_out_channels=[8] * 3,
        layers_per_block=1,
        norm_num_groups=4,
        cross_attention_dim=16,
        attention_head_dim=2,
    )
    vae = AutoencoderKL(3, 3, ["DownEncoderBlock2D"] * 2, ["UpDecoderBlock2D"] * 2, [8, 8], norm_num_groups=4)
    letters = list(string.ascii_lowercase + ",-.")
    bert = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{letter}" for letter in letters)]
    clip = ["<|startoftext|>", "<|endoftext|>", *letters, *(f"{letter}</w>" for letter in letters)]
    texts = {
        RadEdit: (BertModel(BertConfig(**TEXT)), BertTokenizerFast({word: i for i, word in enumerate(bert)})),
        Prism: (
            CLIPTextModel(CLIPTextConfig(**TEXT, bos_token_id=0, eos_token_id=1)),
            CLIPTokenizer({word: i for i, word in enumerate(clip)}, [], model_max_length=77),
        ),
    }
    built = {}
    for editor, (encoder, tokenizer) in texts.items():
        folder = tmp_path_factory.mktemp(editor.name)
        for name, part in {"unet": unet, "vae": vae, "text_encoder": encoder, "tokenizer": tokenizer}.items():
            part.save_pretrained(folder / name)
        save_file(unet.state_dict(), folder / "model.safetensors")
        built[editor] = editor(Setup(str(folder), "cpu", folder, offline=True))
        built[editor].steps, built[editor].iterations = 5, 2
    return built


@pytest.fixture(scope="module")
def study(rg1, models):
    return Study(rg1.with_pixels(resize(rg1.pixels, (400, 300))), models)


@torch.no_grad()
def test_ddpm_inversion_reconstructs_the_latent_and_the_masks_hold(editors, study):
    empty, prompted = (editors[RadEdit]._predictor(prompt, study) for prompt in ("", "no mass"))
    latent = torch.randn(1, 4, 16, 16, generator=torch.Generator().manual_seed(1))
    left = (torch.arange(16) < 8).float()
    inversion = Inversion(latent, empty, 20, 14, torch.Generator().manual_seed(0))
    nowhere = torch.zeros(16)
    rebuilt = inversion.denoise(prompted, 7.5, nowhere, nowhere)
    # Only the last step, which has no variance to store, is inexact.
    assert torch.allclose(
        rebuilt, inversion._mean(1, inversion._noised[1], empty(inversion._noised[1], 49)), atol=1e-3
    )
    assert (rebuilt - latent).std() < 0.25

    edited = inversion.denoise(prompted, 7.5, left, 1 - left)
    assert torch.equal(edited[..., 8:], latent[..., 8:])
    assert (edited - rebuilt)[..., :8].abs().mean() > 0.01
    assert torch.equal(
        Inversion(latent, empty, 20, 0, torch.Generator()).denoise(prompted, 7.5, left, nowhere), latent
    )


@torch.no_grad()
def test_null_text_tuning_reconstructs_better_than_plain_inversion(editors):
    model, latent = editors[Prism].model, torch.randn(1, 4, 16, 16, generator=torch.Generator().manual_seed(0))
    tokens = torch.cat([model.tokens(text).input_ids for text in ("a mass", "no finding", "")])
    texts, errors = model.text_encoder(tokens).last_hidden_state, []
    for iterations in (0, 8):
        control = AttentionControl(tokens[0].tolist(), tokens[1].tolist(), 1, 0.5, 16)
        model.unet.set_attn_processor(control)
        inversion = NullTextInversion(model, 6, 7.5, lambda: None)
        start, empties = inversion.invert(latent, texts[:1], texts[2:], iterations)
        source, target = inversion.denoise(start, empties, texts[:2], control, (torch.arange(16) < 8).float())
        errors.append(float((source - latent).square().mean()))
    assert errors[1] < 0.5 * errors[0]
    assert torch.equal(source[..., 8:], target[..., 8:])
    assert not torch.allclose(source, target)


def test_shared_words_keep_the_sources_attention_and_new_ones_are_doubled():
    control = AttentionControl([5, 6, 7, 0], [5, 9, 9, 7], 0, self_share=0.5, latent_px=8)
    source, target = torch.tensor([[[1.0, 2, 3, 4]]]), torch.tensor([[[10.0, 20, 30, 40]]])
    assert control.steer(source, target, cross=True, progress=0.5).tolist() == [[[1, 40, 60, 3]]]
    assert control.steer(source, target, cross=True, progress=0.9) is target
    assert [control.steer(source, target, False, progress) is source for progress in (0.4, 0.6)] == [True, False]


def test_prisms_captions():
    present = ["effusion", "cardiomegaly"]
    assert captions(present, EditRequest("remove", "effusion")) == (
        "Chest X-ray showing Cardiomegaly, Pleural Effusion",
        "Chest X-ray showing Cardiomegaly",
    )
    assert captions([], EditRequest("add", "mass")) == (
        "Chest X-ray showing No Finding",
        "Chest X-ray showing Lung Lesion",
    )
    assert captions(present, EditRequest("remove", "effusion", prompt="Normal chest X-ray"))[1].endswith("No Finding")


@pytest.mark.parametrize("prompt", ["", "Normal chest X-ray", "a nodule and no effusion"])
@pytest.mark.parametrize("present", [[], ["mass", "nodule", "infiltration"]])
def test_prisms_two_captions_always_differ_in_the_finding(present, prompt):
    for finding, label in LABEL_OF.items():
        for action, expected in (("remove", [True, False]), ("add", [False, True])):
            assert [
                label in text for text in captions(present, EditRequest(action, finding, prompt=prompt))
            ] == expected
    with pytest.raises(InputError, match="no word for hyperinflated lungs"):
        captions(present, EditRequest("remove", "emphysema", prompt=prompt))


def test_prism_inverts_a_film_once_for_all_its_candidates(editors, study, monkeypatch):
    inverted, invert = [], NullTextInversion.invert
    monkeypatch.setattr(NullTextInversion, "invert", lambda *given: inverted.append(1) or invert(*given))
    fresh = Study(study.film.with_pixels(study.film.pixels.copy()), study.models)
    weak, strong = (
        editors[Prism].edit(fresh, EditRequest("remove", "mass", (BOX,), m, s)) for m, s in ((0, 0.5), (0.1, 1))
    )
    assert len(inverted) == 1
    assert weak.mask.sum() < strong.mask.sum()


@pytest.mark.parametrize("kind", [RadEdit, Prism])
def test_whole_edits(editors, study, kind):
    def changed(**settings):
        edit = editors[kind].edit(study, EditRequest("remove", "mass", **settings))
        assert np.array_equal(edit.film.pixels[~edit.mask], study.film.pixels[~edit.mask])
        return edit.film.pixels - study.film.pixels

    grounded = changed(boxes=(BOX,))
    assert Box.around(grounded != 0).iou(BOX) > 0.9
    assert np.array_equal(grounded, changed(boxes=(BOX,)))
    assert not np.array_equal(grounded, changed(boxes=(BOX,), seed=1))
    assert (changed() != 0).mean() > 0.9
    assert not changed(boxes=(BOX,), strength=0).any()


@pytest.mark.parametrize("kind", [RadEdit, Prism])
def test_stop_reaches_inside_an_edit(editors, study, kind, monkeypatch):
    def stop():
        raise CancelledError

    study.classify()
    monkeypatch.setattr(study, "checkpoint", stop)
    with pytest.raises(CancelledError):
        editors[kind].edit(study, EditRequest("remove", "mass"))
