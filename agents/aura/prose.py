"""Another model's words. They are the only ones that are read back, and what they advise is left out."""

import re
from collections.abc import Callable

from agents.aura.answer import Paragraph, paragraph
from tools.reporting.wording import Line
from tools.text.advice import advice_in, advice_in_words, plain_words
from tools.text.assertions import asserted_in
from tools.text.sentences import sentences
from tools.text.spelling import is_english

ADVICE_LEFT_OUT = paragraph(
    "I left out what the model said of treatment, discharge or there being no need to act: those are "
    "clinical decisions.",
    tone="aside",
)
PARTLY_CHECKED = paragraph("This answer isn't in English, so it is only partly checked.", tone="aside")
BACKGROUND = Line("General knowledge from the language model, not checked against this film:")
# What would make a general remark one about this film. The heart's sides are no place on it.
_OF_THIS_FILM = re.compile(
    r"\b(?:left|right)\b(?![- ](?:ventric|atri|heart (?:failure|strain)|sided heart|untreated|alone|away))"
    r"|\b(?:probability|scores?)\b\D{0,20}\d|\b0\.\d\d\b(?<!0\.50)"
    r"|\b(?:this|the|his|her) (?:film|x-ray|image|radiograph) (?:also )?(?:shows|has|demonstrates|reveals)"
    r"|\b(?:he|she|this patient) (?:also )?has\b|\bI (?:also )?(?:see|find)\b",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"(?:if|once|provided|as long as|when)\b[^,]*, ")
_OF_TESTS = re.compile(
    r"^(?!.*\b(?:no|not|\w+n't|skip\w*|without|unnecessary|only|wait)\b).*\b(?:ct|ctpa|ultrasound|echo\w*|ecg|bnp|ldh"
    r"|d-dimer|sputum|excluding|radiologist|senior|renal function|earlier films|i (?:find|see)|were not assessed)\b"
)
_MARKUP = re.compile(r"\*\*|^\s*(?:#+|[-*\u2022]|\d[.)])\s+", re.MULTILINE)


def read_prose(prose: str, background: str = "") -> tuple[Paragraph, ...]:
    """A language model's answer, with what each of its sentences says of the film, and then its background."""
    said = [Paragraph(tuple(map(_with_claims, kept)), tone="modelled") for kept in _kept(prose, _advises)]
    general = [each for kept in _kept(background, lambda s: _advises(s) or _OF_THIS_FILM.search(s)) for each in kept]
    if general:
        said.append(paragraph(BACKGROUND, *general, tone="background"))
    if advised(f"{prose}\n{background}"):
        said.append(ADVICE_LEFT_OUT)
    return tuple(said) if is_english(prose) else (*said, PARTLY_CHECKED)


def advised(prose: str) -> list[str]:
    """The sentences that no Observation could verify, and that a reader might act on."""
    return [sentence for sentence in sentences(prose) if _advises(sentence)]


def _advises(sentence: str) -> bool:
    """A condition doesn't excuse advice about a patient. A test, a review or a statement of the film is none."""
    plain = plain_words(sentence)
    if _CONDITION.match(plain) and advice_in_words(_CONDITION.sub("", plain)):
        return True
    if not advice_in(sentence):
        return asserted_in(sentence).reassures
    plain = plain.replace("on the pill", "")
    return bool(advice_in_words(plain) or re.search(r"\d ?(?:mg|g|ml)\b", plain)) or not _OF_TESTS.search(plain)


def _kept(prose: str, is_barred: Callable[[str], object]) -> list[list[str]]:
    paragraphs = ([s for s in sentences(words) if not is_barred(s)] for words in _MARKUP.sub("", prose).splitlines())
    return [kept for kept in paragraphs if kept]


def _with_claims(sentence: str) -> Line:
    return Line(sentence, asserted_in(sentence).claims)
