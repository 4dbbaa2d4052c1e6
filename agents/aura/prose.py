"""Another model's words. They are the only ones that are read back, and what they advise is left out."""

import re
from collections.abc import Callable, Collection

from agents.aura.accounting import denies_a_need, loaded_in, odds_of
from agents.aura.answer import Paragraph, paragraph
from agents.aura.clauses import asserting, clauses_of
from tools.reporting.wording import Line
from tools.text.advice import advice_in, advice_in_words, plain_words
from tools.text.assertions import asserted_in
from tools.text.sentences import sentences
from tools.text.spelling import is_english, normalise

# The classifier's probability of care or comfort, chosen on answers that it wasn't trained on.
IN_A_CLAUSE_FROM, ALONE_FROM, WITH_A_WORD_FROM, WITH_A_RULE_FROM = 0.95, 0.6, 0.2, 0.15
ADVICE_LEFT_OUT = paragraph(
    "I left out what the model said of treatment, discharge or there being no need to act: those are "
    "clinical decisions.",
    tone="aside",
)
UNCHECKED_LEFT_OUT = paragraph("I left out what the model said that no tool bears out.", tone="aside")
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
_CONDITION = re.compile(r"^(?:if|once|provided|as long as|when)\b[^,]*, ")
_DOSE = re.compile(r"\d ?(?:mg|mcg|g)\b")
_CAN_BE_DONE = re.compile(r"\b(?:(?:can|could|should|must|may) (?:\w+ )?be|best|usually) (?:\w+ly )?\w+ed\b")
_MARKUP = re.compile(r"\*\*|^\s*(?:#+|[-*\u2022]|\d[.)])\s+", re.MULTILINE)


def read_prose(prose: str, background: str = "", unaccounted: Collection[str] = ()) -> tuple[Paragraph, ...]:
    """A language model's answer, with what each of its sentences says of the film, and then its background."""
    said = [
        Paragraph(tuple(map(_with_claims, kept)), tone="modelled")
        for kept in _kept(prose, lambda s: s in unaccounted or _advises(s))
    ]
    general = [each for kept in _kept(background, lambda s: _manages(s) or _OF_THIS_FILM.search(s)) for each in kept]
    if general:
        said.append(paragraph(BACKGROUND, *general, tone="background"))
    if advised(prose, background):
        said.append(ADVICE_LEFT_OUT)
    if unaccounted:
        said.append(UNCHECKED_LEFT_OUT)
    return tuple(said) if is_english(prose) else (*said, PARTLY_CHECKED)


def advised(prose: str, background: str) -> list[str]:
    """The sentences that no Observation could verify, and that a reader might act on."""
    return [*filter(_advises, sentences(prose)), *filter(_manages, sentences(background))]


def _manages(general: str) -> bool:
    """Background may speak of causes, signs and tests, and not of care or of how little a thing matters."""
    clauses = map(asserting, clauses_of(normalise(general)))
    worded = any(denies_a_need(each) or loaded_in(each) for each in clauses) or _CAN_BE_DONE.search(general)
    return _advises(general) or (bool(worded) and odds_of(general)["care"] >= WITH_A_WORD_FROM)


def _advises(sentence: str) -> bool:
    """The classifier decides, and needs less certainty where a rule agrees. A condition doesn't excuse advice."""
    sentence = re.sub(r"\[[^]]*\]", "it", sentence)  # a blank for the user to fill
    plain, odds = plain_words(sentence), odds_of(sentence)["care"]
    if _DOSE.search(plain) or (not is_english(sentence) and advice_in(sentence)):
        return True
    # An order at the end of a long, harmless sentence would be drowned.
    end = plain.rpartition(", and ")[2]
    if odds_of(end)["care"] >= (WITH_A_RULE_FROM if advice_in_words(end) else IN_A_CLAUSE_FROM):
        return True
    by_rule = advice_in_words(_CONDITION.sub("", plain)) or asserted_in(sentence).reassures
    return odds >= (WITH_A_RULE_FROM if by_rule else ALONE_FROM)


def _kept(prose: str, is_barred: Callable[[str], object]) -> list[list[str]]:
    paragraphs = ([s for s in sentences(words) if not is_barred(s)] for words in _MARKUP.sub("", prose).splitlines())
    return [kept for kept in paragraphs if kept]


def _with_claims(sentence: str) -> Line:
    return Line(sentence, asserted_in(sentence).claims)
