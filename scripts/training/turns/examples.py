"""What the tagger learns from: labelled turns and clauses, the wordings of stored questions, and a model's sentences.

All are model-written and model-labelled. In a turn, each clause opens with its aim in braces.
"""

import random
import re
from collections.abc import Iterable
from pathlib import Path

import yaml

from tools.cases.case import Case
from tools.cases.simulated import simulated_list
from tools.cases.starter import curriculum_list, starter_list
from tools.findings.vocabulary import vocabulary
from tools.teaching.case_answers import answers_of
from tools.teaching.parsing.aims import AIMS, OF_A_FINDING, OF_THIS_FILM
from tools.teaching.parsing.stems import as_asked
from tools.teaching.parsing.tagging import PURPOSES
from tools.teaching.subjects import subjects
from tools.text.advice import plain_words
from tools.text.sentences import sentences

HERE = Path(__file__).parent
OPENINGS = ("ok", "ok so", "hmm", "sorry,", "wait", "and", "but", "so", "um", "right,", "honestly", "anyway", "also")
ENDINGS = (" then", " please", " lol", " though", " tbh", " btw")
HEDGES = ("{}", "{}?", "{} i think", "maybe {}", "{} i guess?", "id say {}", "its {}", "probably {}", "{} maybe?")
_LABELLED = re.compile(r"\{(\w+)\??\}\s*([^{]*)")

Labelled = tuple[str, str]  # words, and their label
Turn = list[Labelled]
Wordings = list[str]  # of one question


def bundled_cases() -> list[Case]:
    real = [film.case for film in (*starter_list(), *curriculum_list())]
    return [*real, *simulated_list(real)]


def turns_in(paths: Iterable[Path]) -> list[Turn]:
    lines = (line for path in paths for line in path.read_text("utf-8").lower().splitlines())
    turns = ([(words.strip(), aim) for aim, words in _LABELLED.findall(line) if words.strip()] for line in lines)
    return [turn for turn in turns if turn and all(aim in AIMS for _, aim in turn)]


def labelled_in(folder: Path) -> list[Labelled]:
    """Each file maps a label to its examples, which are parted by bars."""
    files = (yaml.safe_load(path.read_text("utf-8")) for path in sorted(folder.glob("*.yaml")))
    return [(words.strip(), label) for file in files for label, listed in file.items() for words in listed.split("|")]


def statements(rng: random.Random) -> list[Labelled]:
    """Bare names, bare replies and the sentences of reports, which a learner may type too."""
    cases = bundled_cases()
    names = [term for finding in vocabulary().values() for term in finding.terms]
    replies = [words for case in cases for asked in case.questions for words in (*asked.right, *asked.wrong)]
    told = [each for case in cases if case.key and case.report for each in sentences(case.report.findings)]
    brief = [rng.choice(HEDGES).format(words) for words in (*rng.choices(names, k=400), *rng.sample(replies, 500))]
    return [(words.lower(), "statement") for words in (*brief, *rng.sample(told, 300))]


def made_up_turn(clauses: list[Labelled], rng: random.Random) -> Turn:
    """Clauses at random, with fillers and punctuation as they are typed. An X stands for any finding."""
    turn = []
    for words, aim in rng.sample(clauses, rng.choice((1, 1, 2, 2, 3))):
        typed = words.replace("X", rng.choice(list(vocabulary().values())).name).lower()
        asks = aim in (*OF_THIS_FILM, *OF_A_FINDING, "general")
        if rng.random() < 0.3:
            typed = f"{rng.choice(OPENINGS)} {typed}"
        if typed[-1].isalnum():
            typed += rng.choice(ENDINGS) if rng.random() < 0.1 else ""
            typed += rng.choice(("?", "?", "?", "??", ".", ",", "") if asks else (".", ".", ",", ",", "!", "..", ""))
        turn.append((typed, aim))
    if rng.random() < 0.6:
        turn[-1] = turn[-1][0].rstrip(".,?") or "?", turn[-1][1]
    return turn


def questions_by_case() -> list[list[Wordings]]:
    groups = ([list(map(as_asked, each.asks)) for each in answers_of(case)] for case in bundled_cases())
    return [group for group in groups if group]


def questions_by_subject() -> list[list[Wordings]]:
    return [[list(map(as_asked, asks)) for asks, _ in each.answers] for each in subjects() if each.answers]


def model_sentences() -> list[Labelled]:
    """With the examples of advice that its own classifier learns from, and some notes, which are fine."""
    advice = [(words, "advice") for words, kind in labelled_in(HERE.parent / "linear" / "advice") if kind != "fine"]
    notes = [(words, "fine") for each in subjects() if each.note for words in sentences(each.note.text)]
    written = (*labelled_in(HERE / "voice"), *advice, *notes)
    return list(dict.fromkeys((plain_words(words), label) for words, label in written if label in PURPOSES))
