"""Another model's words. They are the only ones that are read back, and what they advise is left out."""

import re

from agents.aura.answer import Paragraph, paragraph
from tools.reporting.wording import Line
from tools.text.reports.reader import read_text
from tools.text.sentences import sentences

ADVICE_LEFT_OUT = paragraph("I left out what the model said of treatment: that is a clinical decision.", tone="aside")
_ADVICE = re.compile(
    r"\d\s?(?:mg|mcg|micrograms?|milligrams?|g|units)\b"
    r"|\b(?:\w+(?:cillin|mycin|micin|floxacin|cycline|penem|azole|semide|parin|xaban|isolone|isone|asone|pril|olol)"
    r"|cef\w+|co-amoxiclav|aspirin|warfarin|morphine|salbutamol|antibiotics?|antivirals?|diuretics?|\w*steroids?"
    r"|anticoagula\w+|thromboly\w+|chemotherapy|prescri\w+|dos(?:e|es|age)|discharged?|(?:go|sen[dt] \w* ?) ?home)\b",
    re.IGNORECASE,
)


def is_advice(sentence: str) -> bool:
    """Whether it names a drug, a dose or going home. No Observation could verify that."""
    return bool(_ADVICE.search(sentence))


def read_prose(prose: str) -> tuple[Paragraph, ...]:
    """A language model's answer, with what each of its sentences says of the film."""
    paragraphs = []
    for words in filter(str.strip, prose.splitlines()):
        kept = [sentence for sentence in sentences(words) if not is_advice(sentence)]
        if kept:
            paragraphs.append(Paragraph(tuple(map(_with_claims, kept)), tone="modelled"))
    return (*paragraphs, ADVICE_LEFT_OUT) if is_advice(prose) else tuple(paragraphs)


def _with_claims(sentence: str) -> Line:
    return Line(sentence, tuple(statement.observation for statement in read_text(sentence).statements))
