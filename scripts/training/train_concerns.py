"""Train one of Explain's two linear classifiers. Each takes seconds.

python -m scripts.training.train_concerns         # finds a concern in a history's roundabout words
python -m scripts.training.train_concerns care    # finds advice on care, or comfort, in a language model's sentence
"""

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
NOTHING = {"concerns": "none", "care": "fine"}  # each classifier's label for a text with nothing to find


def main(name: str = "concerns") -> None:
    nothing = NOTHING[name]
    examples = {
        normalise(words.strip()): label
        for path in sorted((EXAMPLES / name).glob("*.yaml"))
        for label, listed in yaml.safe_load(path.read_text("utf-8")).items()
        for words in listed.split("|")
    }
    texts, labels = list(examples), np.array(list(examples.values()))
    grams = CountVectorizer(analyzer=grams_of, min_df=3).fit(texts)
    features = sparse.hstack([normalize(grams.transform(texts)), EMBEDDING_SCALE * embed(texts)]).toarray()
    features, fitted = features.astype(np.float32), LogisticRegression(C=INVERSE_PENALTY, max_iter=60)
    odds = cross_val_predict(fitted, features, labels, cv=FOLDS, method="predict_proba")
    fitted.fit(features, labels)
    guesses = fitted.classes_[odds.argmax(1)]
    for least in (0.4, 0.5, 0.6, 0.7):
        given = (odds.max(1) >= least) & (guesses != nothing)
        print(
            f"From {least}: {(given & (guesses == labels)).sum()} of {(labels != nothing).sum()} found, "
            f"{(given & (guesses != labels) & (labels != nothing)).sum()} taken for another, "
            f"and {(given & (labels == nothing)).sum()} of {(labels == nothing).sum()} others taken for one."
        )
    # Of two labels, scikit-learn keeps only the second's weights.
    padding = len(fitted.classes_) - len(fitted.coef_)
    weights, bias = np.pad(fitted.coef_, ((padding, 0), (0, 0))), np.pad(fitted.intercept_, (padding, 0))
    of_grams, of_embedding = np.split(weights.T.astype(np.float16), [len(grams.vocabulary_)])
    np.savez_compressed(
        asset_path("weights", f"{name}.npz"),
        labels=fitted.classes_,
        grams=grams.get_feature_names_out().astype(str),
        of_grams=of_grams,
        of_embedding=EMBEDDING_SCALE * of_embedding,
        bias=bias,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
