"""Train the tutor's tagger, and index the stored answers by it. Training takes about six minutes on one core.

python -m scripts.training.train_turns train runs/turns.safetensors
python -m scripts.training.train_turns export runs/turns.safetensors
python -m scripts.training.train_turns index    # also after a change to the stored answers
"""

import json
from pathlib import Path

import numpy as np
import torch
import typer
from safetensors.torch import load_file, save_file
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from assets import asset_path
from scripts.training.questions.network import Encoder
from scripts.training.train_questions import published
from scripts.training.turns import examples, network, training
from tools.teaching import answer_search
from tools.teaching.answer_search import ANSWERS, INDEX, MAY_ANSWER, SURELY_ANSWERS, Evidence
from tools.teaching.case_answers import answers_of
from tools.teaching.subjects import subjects

STEPS_EACH_WAY = 15  # of an indexed vector's numbers: so few that the file compresses well

app = typer.Typer(help=__doc__)


@app.command()
def train(checkpoint: Path, steps: int = 700, rate: float = training.RATE, resume: Path | None = None) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # they slow the later steps
    encoder, _ = published()
    tagger = network.TurnTagger(encoder)
    if resume:
        tagger.load_state_dict(load_file(resume))
    training.train(encoder, tagger, examples.turns_in(sorted((examples.HERE / "turns").glob("*.txt"))), steps, rate)
    save_file(tagger.state_dict(), checkpoint)


@app.command()
def export(checkpoint: Path) -> None:
    tagger = network.TurnTagger(Encoder(1))
    tagger.load_state_dict(load_file(checkpoint))
    network.export(tagger, asset_path("weights", "turn_tagger.onnx"))


@app.command()
def index() -> None:
    """Stores each answer's vector, and the weights of the evidence that it answers a question."""
    own = (entry for case in examples.bundled_cases() for entry in answer_search.entries_of(answers_of(case)))
    entries = [*answer_search.general_entries(), *own]
    vectors = np.array([each.meaning() for each in entries])
    rounded = np.round(vectors * STEPS_EACH_WAY / np.abs(vectors).max(1, keepdims=True)).astype(np.int8)
    stored = {"checksums": np.array([each.checksum for each in entries], np.uint32), "vectors": rounded}
    path = asset_path("weights", INDEX)
    np.savez_compressed(path, weights=np.zeros(len(Evidence._fields)), bias=0, **stored)
    fitted = fit_weights()
    np.savez_compressed(path, weights=fitted.coef_[0], bias=fitted.intercept_[0], **stored)


def fit_weights() -> LogisticRegression:
    """On learners' questions, each with the answers that were judged right among its four nearest."""
    cases, by_title = {case.id: case for case in examples.bundled_cases()}, {each.title: each for each in subjects()}
    questions = map(json.loads, (examples.HERE / "judged.jsonl").read_text("utf-8").splitlines())
    rows = [
        (number, each["case"], evidence, entry.asks[0] in each["right"])
        for number, each in enumerate(questions)
        for entry, evidence in answer_search.weighed(
            each["question"],
            frozenset(by_title[title] for title in each["spoken_of"]),
            each["preamble"],
            answers_of(cases[each["case"]]) if each["over"] else (),
        ).items()
    ]
    numbers, groups, evidence, right = map(np.array, zip(*rows, strict=True))
    model = LogisticRegression(C=10, max_iter=1000)
    scores = cross_val_predict(model, evidence, right, groups=groups, cv=GroupKFold(), method="predict_proba")[:, 1]
    best = np.array([np.flatnonzero(numbers == each)[scores[numbers == each].argmax()] for each in np.unique(numbers)])
    print(f"Of {len(best)} questions, cross-validated by case, {len(set(numbers[right]))} have an answer.")
    for least, most in ((SURELY_ANSWERS, 1), (ANSWERS, SURELY_ANSWERS), (MAY_ANSWER, ANSWERS), (0, MAY_ANSWER)):
        within = best[(scores[best] >= least) & (scores[best] < most)]
        print(f"The best answer scores {least} to {most} for {len(within)}, and is right for {right[within].sum()}.")
    return model.fit(evidence, right)


if __name__ == "__main__":
    app()
