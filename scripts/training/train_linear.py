"""Train the linear classifier of advice on the examples in linear/advice. It takes seconds.

python -m scripts.training.train_linear advice [--held-out FILE]
"""

from collections import Counter
from pathlib import Path
from typing import Literal

import numpy as np
import typer
import yaml
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from assets import asset_path
from tools.teaching.notes import teaching_notes, topics
from tools.text.advice import advice_in_words, plain_words
from tools.text.encoder import embed
from tools.text.linear import grams_of
from tools.text.sentences import sentences

EXAMPLES = Path(__file__).parent / "linear"
INVERSE_PENALTY = 20
EMBEDDING_SCALE = 1.5  # against the words, whose features also have unit length

Example = tuple[str, str]  # its words, and its label


def examples_in(path: Path) -> list[Example]:
    by_label = yaml.safe_load(path.read_text("utf-8"))
    return [(plain_words(words.strip()), label) for label, listed in by_label.items() for words in listed.split("|")]


def from_the_notes() -> list[Example]:
    """Their sentences teach, and are no advice."""
    texts = [text for note in teaching_notes().values() for text in (note.signs, note.differential, note.plain)]
    taught = (plain_words(each) for text in (*texts, *(note.text for note in topics())) for each in sentences(text))
    return [(words, "fine") for words in taught if not advice_in_words(words)]


def features(examples: list[Example], grams: CountVectorizer) -> sparse.csr_matrix:
    texts = [words for words, _ in examples]
    return sparse.hstack([normalize(grams.transform(texts)), EMBEDDING_SCALE * embed(texts)], "csr", np.float32)


def main(model: Literal["advice"], held_out: Path | None = None) -> None:
    """A held-out file is scored, and not trained on."""
    files = [path for path in sorted((EXAMPLES / model).glob("*.yaml")) if not (held_out and path.samefile(held_out))]
    examples = [example for path in files for example in examples_in(path)] + from_the_notes()
    grams = CountVectorizer(analyzer=grams_of, min_df=2).fit(words for words, _ in examples)
    fitted = LogisticRegression(C=INVERSE_PENALTY, class_weight="balanced", max_iter=100)
    fitted.fit(features(examples, grams), [label for _, label in examples])
    of_grams, of_embedding = np.split(fitted.coef_.T.astype(np.float16), [len(grams.vocabulary_)])
    np.savez_compressed(
        asset_path("weights", f"{model}.npz"),
        labels=fitted.classes_,
        grams=grams.get_feature_names_out().astype(str),
        of_grams=of_grams,
        of_embedding=EMBEDDING_SCALE * of_embedding,
        bias=fitted.intercept_,
    )
    print(f"Trained on {len(examples)} examples, with {len(grams.vocabulary_)} words and pairs.")
    if held_out:
        tested = examples_in(held_out)
        guesses = fitted.predict(features(tested, grams))
        wrong = [(label, str(guess)) for (_, label), guess in zip(tested, guesses, strict=True) if guess != label]
        print(f"{len(tested) - len(wrong)} of {len(tested)} right. Most confused: {Counter(wrong).most_common(20)}")


if __name__ == "__main__":
    typer.run(main)
