"""Another model's words. They are the only ones that are read back, and what they advise is left out."""

import re
from collections.abc import Callable, Collection

from agents.aura.accounting import denies_a_need, loaded_in
from agents.aura.answer import Paragraph, paragraph
from agents.aura.clauses import OF_THE_FILM_ALONE, asserting, clauses_of, urges_a_test
from tools.reporting.wording import Line
from tools.text.advice import advice_in, advice_in_words, plain_words
from tools.text.assertions import asserted_in
from tools.text.sentences import sentences
from tools.text.spelling import any_of, is_english, normalise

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
_CONDITION = re.compile(r"(?:if|once|provided|as long as|when)\b[^,]*, ")
_DOSE = re.compile(r"\d ?(?:mg|mcg|g)\b")
_TO_MENTION = re.compile(
    r"(?:please )?(?:(?:put|include|add) .{1,40} (?:on|in|to) the (?:request|form|referral)|mention )"
)
_OF_FILMS_OR_TESTS = any_of(
    r"ct|ctpa|ultrasound|echo\w*|ecg|bnp|ldh|d-dimer|sputum|excluding|radiologist|senior|review|renal function",
    r"earlier films|i (?:find|see)|not assessed|inspiration|projection|fill (?:it |that |them )?in|alternatives",
    r"differential|causes?|i (?:can't|cannot|don't|haven't) \w+|questions|understand|think of|fits?|concern",
)
_A_CAUSE = re.compile(r"\b(?:causes?|differentials?|include|due to|mimics?|complications?|risk)\b", re.IGNORECASE)
_CAN_BE_DONE = re.compile(r"\b(?:(?:can|could|should|must|may) (?:\w+ly |often |just )?be|best) (?:\w+ly )?(\w+ed)\b")
_CAN_BE_DONE_TO_A_SIGN = re.compile(
    r"miss|caus|obscur|mimick|confus|detect|exclud|confirm|overlook|exaggerat|magnifi|underestimat|overestimat|mask"
    r"|distinguish|assess|measur|identifi|consider|suspect|compar|check|enlarg|rais|elevat|widen|blunt|infect|loculat"
    r"|block|kink|displac|associat|relat|accompani|delay|produc|explain|judg|rul|sampl|test|review|report|limit|reduc"
    r"|round|calcifi|spicul|scatter|pair|complicat|trigger|simulat|separat|interpret|evaluat|visuali|characteri|answer|rotat|obstruct|collaps"
)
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
    names_a_cause = _A_CAUSE.search(general)
    if any(not _CAN_BE_DONE_TO_A_SIGN.match(done[1]) for done in _CAN_BE_DONE.finditer(general.lower())):
        return True
    return _advises(general) or any(denies_a_need(each) or (loaded_in(each) and not names_a_cause) for each in clauses)


def _advises(sentence: str) -> bool:
    """A condition doesn't excuse advice about a patient. A test, a review or a statement of the film is none."""
    sentence = re.sub(r"\[[^]]*\]", "it", sentence)  # a blank for the user to fill
    plain = plain_words(sentence)
    if _CONDITION.match(plain) and advice_in_words(_CONDITION.sub("", plain)):
        return True
    if OF_THE_FILM_ALONE.search(plain) and denies_a_need(plain) and not loaded_in(plain):
        return False  # the accounts decide
    if not advice_in(sentence):
        return asserted_in(sentence).reassures
    if _DOSE.search(plain):
        return True
    if _TO_MENTION.match(plain):
        return False
    if advice_in_words(plain.replace("on the pill", "")):
        return True
    # Only the classifier objects, and it knows little of films and tests.
    harmless = not any(loaded_in(each) or denies_a_need(each) for each in map(asserting, clauses_of(plain)))
    return not (harmless and (_OF_FILMS_OR_TESTS.search(plain) or urges_a_test(plain)))


def _kept(prose: str, is_barred: Callable[[str], object]) -> list[list[str]]:
    paragraphs = ([s for s in sentences(words) if not is_barred(s)] for words in _MARKUP.sub("", prose).splitlines())
    return [kept for kept in paragraphs if kept]


def _with_claims(sentence: str) -> Line:
    return Line(sentence, asserted_in(sentence).claims)
