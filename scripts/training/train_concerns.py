"""Train one of Explain's three linear classifiers. Each takes under a minute.

python -m scripts.training.train_concerns         # finds a concern in a history's roundabout words
python -m scripts.training.train_concerns care    # finds advice, comfort or an invention in a model's sentence
python -m scripts.training.train_concerns acts    # gives a second opinion on what one part of a message asks
"""

import re
import sys
from pathlib import Path

import numpy as np
import yaml
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from sklearn.preprocessing import normalize

from assets import asset_path
from tools.text.encoder import embed
from tools.text.linear import grams_of
from tools.text.spelling import normalise

EXAMPLES = Path(__file__).parent / "questions"
INVERSE_PENALTY, EMBEDDING_SCALE, FOLDS = 10, 2.0, 3
WEIGHT_STEP = 1 / 32  # rounded to this, the weights compress to a third
FEWEST_USES = {"concerns": 3, "care": 3, "acts": 5}  # of a word or a pair of words, for it to get a weight


def examples_for(name: str) -> dict[str, str]:
    """Each text with its label."""
    if name == "acts":
        messages = "\n".join(path.read_text("utf-8") for path in sorted((EXAMPLES / "messages").glob("*.txt")))
        pairs = re.findall(r"<(\w+)[a-z_ ]*>([^<\n]*)", messages)
    else:
        files = (yaml.safe_load(path.read_text("utf-8")) for path in sorted((EXAMPLES / name).glob("*.yaml")))
        pairs = [(label, words) for file in files for label, listed in file.items() for words in listed.split("|")]
    return {normalise(words.strip()): label for label, words in pairs if words.strip()}


def print_what_is_found(features: sparse.csr_matrix, labels: np.ndarray, model: LogisticRegression) -> None:
    """In cross-validation, at each of the levels from which a concern might be believed."""
    odds = cross_val_predict(model, features, labels, cv=FOLDS, method="predict_proba")
    guesses, told = np.unique(labels)[odds.argmax(1)], labels != "none"
    for least in (0.4, 0.5, 0.6, 0.7):
        given = (odds.max(1) >= least) & (guesses != "none")
        print(
            f"From {least}: {(given & (guesses == labels)).sum()} of {told.sum()} concerns found, "
            f"{(given & (guesses != labels) & told).sum()} taken for another, "
            f"and {(given & ~told).sum()} of {(~told).sum()} other remarks taken for one."
        )


def main(name: str = "concerns") -> None:
    examples = examples_for(name)
    texts, labels = list(examples), np.array(list(examples.values()))
    grams = CountVectorizer(analyzer=grams_of, min_df=FEWEST_USES[name]).fit(texts)
    features = sparse.hstack([normalize(grams.transform(texts)), EMBEDDING_SCALE * embed(texts)], "csr", np.float32)
    fitted = LogisticRegression(C=INVERSE_PENALTY, max_iter=80)
    if name == "concerns":
        print_what_is_found(features, labels, fitted)
    fitted.fit(features, labels)
    rounded = np.round(fitted.coef_.T / WEIGHT_STEP) * WEIGHT_STEP
    of_grams, of_embedding = np.split(rounded.astype(np.float16), [len(grams.vocabulary_)])
    np.savez_compressed(
        asset_path("weights", f"{name}.npz"),
        labels=fitted.classes_,
        grams=grams.get_feature_names_out().astype(str),
        of_grams=of_grams,
        of_embedding=EMBEDDING_SCALE * of_embedding,
        bias=fitted.intercept_,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
