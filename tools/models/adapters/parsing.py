"""Reads the text that the vision-language models write. Each reader tolerates output that was cut short."""

import re

from tools.film.geometry import Box
from tools.models.results import Sentence
from tools.text.sentences import sentences

_MAIRA_BOX = re.compile(r"<x(\d+)><y(\d+)><x(\d+)><y(\d+)>")
_CHEXAGENT_BOX = re.compile(r"\(\s*(\d+)\s*,\s*(\d+)\s*\)\s*,\s*\(\s*(\d+)\s*,\s*(\d+)\s*\)")


def sentences_of(text: str) -> list[Sentence]:
    return [Sentence(part) for part in sentences(" ".join(text.split())) if re.search(r"\w", part)]


def parse_maira(text: str) -> list[Sentence]:
    """Boxes are fractions of the square that the model saw. Its bins are 0 to 99, and stand for their middles."""
    if "<obj>" not in text:
        return sentences_of(text)
    sentences = []
    for part in re.split(r"</?obj>", text):
        boxes = [_box([(int(number) + 0.5) / 100 for number in bins]) for bins in _MAIRA_BOX.findall(part)]
        if words := re.sub(r"<[^>]*(?:>|$)", "", part).strip():
            sentences.append(Sentence(words, tuple(dict.fromkeys(boxes))))
    return sentences


def parse_chexagent(text: str) -> list[Sentence]:
    """Boxes are percentages of the whole image. Each belongs to the sentence that it stands in."""
    sentences = []
    for part in sentences_of(text.replace("**", "")):
        boxes = [_box([int(number) / 100 for number in corners]) for corners in _CHEXAGENT_BOX.findall(part.text)]
        words = re.sub(r"<\|box\|>.*?(?:<\|/box\|>|$)|<\|[^>]*(?:>|$)", " ", part.text)
        if words := re.sub(r"^\[[^:\]]*(?:: ([^\]]*))?\]", "", " ".join(words.split())).strip().replace(" .", "."):
            sentences.append(Sentence(words, tuple(dict.fromkeys(boxes))))
    return sentences


def parse_reasoning(text: str) -> list[Sentence]:
    """NV-Reason's thinking, then its labels."""
    thinking, _, labels = text.partition("<answer>")
    thinking, labels = (re.sub(r"</?(?:think|answer)>", " ", part).strip() for part in (thinking, labels))
    return sentences_of(thinking) + ([Sentence(f"Conclusion: {labels}.")] if labels else [])


def _box(corners: list[float]) -> Box:
    """A box with no width or height, which MAIRA-2 gives for thin things, gets that of one bin."""
    (x0, x1), (y0, y1) = sorted(corners[::2]), sorted(corners[1::2])
    return Box(x0, y0, x1, y1).grown(0.005 * (x0 == x1), 0.005 * (y0 == y1)).clipped()
