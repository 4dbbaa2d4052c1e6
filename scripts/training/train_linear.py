"""Train a linear classifier of short texts on the examples in linear/MODEL. It takes seconds.

python -m scripts.training.train_linear {aims,advice,voice} [--held-out FILE]
"""

import random
import re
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
from tools.teaching.parsing.aims import ANY_FINDING, masked
from tools.teaching.subjects import subjects
from tools.text.advice import advice_in_words, plain_words
from tools.text.encoder import embed
from tools.text.linear import grams_of
from tools.text.sentences import sentences

EXAMPLES = Path(__file__).parent / "linear"
INVERSE_PENALTY = 20
EMBEDDING_SCALE = 1.5  # against the words, whose features also have unit length
OPENINGS = ("ok", "ok so", "hmm", "sorry,", "wait", "and", "but", "so", "um", "right,", "honestly", "quick question,")
ENDINGS = ("?", "??", " then", " please", " lol", " though", " tbh", "...", "!")
IN_GENERAL = re.compile(
    r"how (?:do|can) (?:i|you) |what (?:is|are) an? |what does .* mean|what if |why do(?:es)? (?!it)"
)

Model = Literal["aims", "advice", "voice"]
Example = tuple[str, str]  # its words, and its label


def examples_in(path: Path, model: Model) -> list[Example]:
    by_label = yaml.safe_load(path.read_text("utf-8"))
    prepared = plain_words if model != "aims" else lambda words: masked(words.replace("X", ANY_FINDING))
    return [(prepared(words.strip()), label) for label, listed in by_label.items() for words in listed.split("|")]


def further(examples: list[Example], model: Model) -> list[Example]:
    """A learner's words again with fillers around them; or the notes' sentences, which are no advice."""
    if model == "aims":
        rng = random.Random(0)
        return [(f"{rng.choice(OPENINGS)} {words.rstrip('?.')}{rng.choice(ENDINGS)}", aim) for words, aim in examples]
    texts = [text for note in teaching_notes().values() for text in (note.signs, note.differential, note.plain)]
    texts += [each.note.text for each in subjects() if each.note and model == "voice"]
    taught = (plain_words(each) for text in (*texts, *(note.text for note in topics())) for each in sentences(text))
    return [(words, "fine") for words in taught if not advice_in_words(words)]


def stored_questions() -> list[Example]:
    """The plainly general ones, so that a particular question isn't forced into an aim that it only resembles."""
    asks = (ask for subject in subjects() for wordings, _ in subject.answers for ask in wordings)
    return [(masked(ask), "general") for ask in asks if IN_GENERAL.match(ask)]


def features(examples: list[Example], grams: CountVectorizer) -> sparse.csr_matrix:
    texts = [words for words, _ in examples]
    return sparse.hstack([normalize(grams.transform(texts)), EMBEDDING_SCALE * embed(texts)], "csr", np.float32)


def main(model: Model, held_out: Path | None = None) -> None:
    """A held-out file is scored, and not trained on."""
    files = [path for path in sorted((EXAMPLES / model).glob("*.yaml")) if not (held_out and path.samefile(held_out))]
    examples = [example for path in files for example in examples_in(path, model)]
    examples += further(examples, model) + (stored_questions() if model == "aims" else [])
    grams = CountVectorizer(analyzer=grams_of, min_df=3 if model == "aims" else 2).fit(words for words, _ in examples)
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
        tested = examples_in(held_out, model)
        guesses = fitted.predict(features(tested, grams))
        wrong = [(label, str(guess)) for (_, label), guess in zip(tested, guesses, strict=True) if guess != label]
        print(f"{len(tested) - len(wrong)} of {len(tested)} right. Most confused: {Counter(wrong).most_common(20)}")


if __name__ == "__main__":
    typer.run(main)
