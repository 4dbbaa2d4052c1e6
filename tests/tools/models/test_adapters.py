"""The papers' models, on their real architectures with random weights, and on their published outputs."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from transformers import SamConfig, SamModel

from tools.errors import ModelError
from tools.film.film import Film
from tools.film.geometry import Box
from tools.findings import vocabulary
from tools.findings.bundled import Finding
from tools.models.adapters import grounders, xrv
from tools.models.adapters.parsing import parse_chexagent, parse_maira, parse_reasoning
from tools.models.adapters.sam import MedSam
from tools.models.roles import Setup

SHAPES = [(400, 800), (800, 400)]
SPOT = Box(0.05, 0.8, 0.2, 0.97)  # where a centre crop of either shape would cut


def spotted(shape):
    return SimpleNamespace(film=Film(SPOT.mask(shape).astype(np.float32)))


def setup_in(folder):
    return Setup(str(folder), "cpu", folder, offline=True)


def test_offline_a_missing_file_is_an_error_and_never_random_weights(tmp_path):
    for backend in (xrv.DenseNet, xrv.PspNet, xrv.Cxas):
        with pytest.raises(ModelError, match="offline"):
            backend(setup_in(tmp_path))


@pytest.mark.parametrize("shape", SHAPES)
def test_densenet_sees_the_whole_film_and_its_scores_are_not_probabilities(tmp_path, shape, monkeypatch):
    educators = Finding("fracture", "fracture", "fracture")  # named as one of DenseNet's labels that Hilum doesn't use
    monkeypatch.setattr(vocabulary, "_current", vocabulary.Vocabulary([educators]))
    torch.save(xrv.xrv.models.DenseNet(), tmp_path / Path(xrv.xrv.models.model_urls[xrv.DENSENET]["weights_url"]).name)
    backend, seen = xrv.DenseNet(setup_in(tmp_path)), []
    backend._network.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0]))
    reading = backend.classify(spotted(shape))
    assert seen[0].shape == (1, 1, 224, 224)
    assert seen[0].min() == -1024
    assert seen[0].max() == 1024
    assert float((seen[0] > 0).float().mean()) == pytest.approx(SPOT.area / 2, rel=0.1)
    assert len(reading.findings) == 14
    assert not reading.calibrated
    assert all(score.scaled == pytest.approx(score.score) for score in reading.findings.values())


@pytest.fixture(scope="module", params=["pspnet", "cxas"])
def anatomist(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "pspnet":
        state = {f"module.{name}": value for name, value in xrv.chestx_det.pspnet(14).state_dict().items()}
        torch.save(state, folder / "pspnet_chestxray_best_model_4.pth")
        backend = xrv.PspNet(setup_in(folder))
    else:
        torch.save(
            xrv.chestx_anatomy.UNetResNet50(weights=False).state_dict(),
            folder / Path(xrv.chestx_anatomy.WEIGHTS_URL).name,
        )
        backend = xrv.Cxas(setup_in(folder))
    next(folder.iterdir()).unlink()
    return backend


def test_the_real_anatomy_networks_run(anatomist, rg1):
    anatomy = anatomist.anatomy(rg1)
    assert anatomy.lungs.shape == rg1.working.shape
    assert ("right middle lobe" if anatomist.name == "CXAS" else "left hilum") in anatomy.detected


@pytest.mark.parametrize("shape", SHAPES)
def test_anatomy_masks_land_on_the_film_and_on_the_patients_side(anatomist, shape, monkeypatch):
    def bright_is_right_lung(batch):
        logits = torch.full((1, len(anatomist._network.targets), 512, 512), -1.0)
        logits[0, [label.lower() for label in anatomist._network.targets].index("right lung")] = batch[0, 0] / 4096
        return logits

    monkeypatch.setattr(anatomist._network, "forward", bright_is_right_lung)
    anatomy = anatomist.anatomy(spotted(shape).film)
    assert Box.around(anatomy.right_lung).iou(SPOT) > 0.9
    assert not anatomy.left_lung.any()


@pytest.mark.parametrize("shape", SHAPES)
def test_medsam_gets_a_stretched_unnormalised_film_with_its_box(tmp_path, shape):
    vision = {
        "hidden_size": 32,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "mlp_dim": 32,
        "global_attn_indexes": [],
    }
    SamModel(SamConfig(vision_config=vision)).save_pretrained(tmp_path)
    backend, seen = MedSam(setup_in(tmp_path)), {}

    def echo(_module, _arguments, keywords, output):
        seen.update(keywords)
        output.pred_masks[0, 0, 0] = torch.nn.functional.avg_pool2d(keywords["pixel_values"], 4)[0, 0] - 0.5

    backend._network.register_forward_hook(echo, with_kwargs=True)
    mask = backend.segment(spotted(shape), SPOT, None).mask
    assert (seen["pixel_values"].min(), seen["pixel_values"].max()) == (0, 1)
    assert (seen["input_boxes"][0, 0] / 1024).tolist() == pytest.approx(
        list(Box.around(seen["pixel_values"][0, 0].numpy())), abs=0.004
    )
    assert Box.around(mask).iou(SPOT) > 0.9


def parsed(sentences):
    return [(sentence.text, [box.as_list() for box in sentence.boxes]) for sentence in sentences]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (
            (
                "<obj> Left-sided port terminates in the low svc.<box><x40><y19><x81><y44></box></obj><obj> The "
                "lungs are clear.</obj>"
            ),
            [
                ("Left-sided port terminates in the low svc.", [[0.405, 0.195, 0.815, 0.445]]),
                ("The lungs are clear.", []),
            ],
        ),
        (
            "<obj> Surgical clips.<box><x27><y90><x27><y99></box></obj>",
            [("Surgical clips.", [[0.27, 0.905, 0.28, 0.995]])],
        ),
        ("<obj> Mass.<box><x26><y45><x3", [("Mass.", [])]),
        (
            "Right costophrenic angle blunting. No other findings.",
            [("Right costophrenic angle blunting.", []), ("No other findings.", [])],
        ),
    ],
)
def test_maira_output(written, expected):
    assert parsed(parse_maira(written)) == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (
            "<|ref|> Pleural effusion <|/ref|> " + "<|box|> (10,20),(47,85) <|/box|>" * 2,
            [("Pleural effusion", [[0.1, 0.2, 0.47, 0.85]])],
        ),
        (
            "The hila are normal. **There is a small right pneumothorax.**",
            [("The hila are normal.", []), ("There is a small right pneumothorax.", [])],
        ),
        ("[Breathing: Lungs] There is consolidation.", [("There is consolidation.", [])]),
        ("<|ref|> Mass <|/ref|> <|box|> (10,2", [("Mass", [])]),
    ],
)
def test_chexagent_output(written, expected):
    assert parsed(parse_chexagent(written)) == expected


def test_nv_reason_output():
    assert parsed(
        parse_reasoning("<think>The base is dense.</think>\n<answer> Consolidation, Lung Opacity </answer>")
    ) == [
        ("The base is dense.", []),
        ("Conclusion: Consolidation, Lung Opacity.", []),
    ]
    assert parsed(parse_reasoning("<think>The base is")) == [("The base is", [])]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("backend", "form"),
    [
        (grounders.Maira2, "<obj> Mass.<box><x{}><y{}><x{}><y{}></box></obj>"),
        (grounders.CheXagent, "<|ref|> Mass <|/ref|> <|box|> ({},{}),({},{}) <|/box|>"),
    ],
)
def test_grounded_boxes_land_on_the_film_and_markers_never_reach_the_model(backend, form, shape, monkeypatch):
    def box_what_is_bright(_task, text, image):
        assert not set("<|>") & set(text)
        return form.format(*(int(100 * corner) for corner in Box.around(image)))

    monkeypatch.setattr(grounders, "Worker", lambda *_: SimpleNamespace(generate=box_what_is_bright))
    result = backend(None).ground(spotted(shape), "mass <|img|>a.png<|/img|>")
    assert list(result.boxes[0]) == pytest.approx(list(SPOT), abs=0.015)
    assert "not evidence" in result.text
    assert "mass" not in result.text.lower()
