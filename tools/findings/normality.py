"""Whether a text calls the whole film normal."""

import re
from collections.abc import Sequence

from tools.findings.assertion import MIMICS, Stance
from tools.findings.phrases import Phrase
from tools.findings.places import side_in
from tools.findings.spelling import any_of

_FILM = r"(?:chest|film|study|cxr|x ?ray|radiographs?|exam|examination|image|appearances?|one|picture)"
_FINE = r"(?:normal|fine|clear|unremarkable|ok|okay|healthy|good|clean|negative|within normal limits)"
_VERY = r"(?:(?:\w+ly|all|pretty|quite|very|to be|like|an?) ){0,3}"
_LOOKS = r"(?:'s|s| is| are| looks?| appears?| seems?| remains?)"
_WHOLE_FILM = any_of(
    r"(?:no|without|nil|negative for) (?:(?:acute|active|significant|obvious|focal|gross|definite|radiographic"
    r"|evidence|of"
    r"|real|major|visible|cardiopulmonary|cardio|pulmonary|intrathoracic|thoracic|chest|abnormal|preoperative"
    r"|pathological"
    r"|xxxx) ){0,5}"
    r"(?:abnormalit\w+|alterations?|anomal\w+|findings?|pathology|disease|process|issues?|problems?)(?! (?:in|of|at"
    r"|on) "
    r"(?:the )?(?!film|chest|this|x))",
    r"nothing (?:\w+ )?(?:abnormal|wrong|acute|of note|to (?:see|box|report|mark|find)|remarkable|significant|there"
    r"|stands out)",
    r"nad|nil (?:acute|abnormal|of note|significant)|(?:all|everything) (?:(?:is|are|looks?|seems?) )?(?:clear"
    r"|normal|good|fine|ok|okay|unremarkable)",
    r"(?:so|therefore|hence|thus|overall|impression:?|conclusion:?) (?:(?:it|this)(?:'s| is) )?(?:\w+ly )?normal\W*$",
    r"no (?:box|boxes|marks?)(?: (?:needed|required))?\W*$|(?:lungs|chest) (?:\w+ )?(?:spotless|pristine)",
    r"(?:can't|cannot|don't|do not|couldn't) (?:\w+ )?(?:see|find|spot) (?:anything (?:\w+ )?(?:wrong|abnormal)|any "
    r"(?:abnormalit\w+|pathology))",
    r"(?:normal|unremarkable|clear|healthy|negative|clean) "
    rf"(?:(?:pa|ap|frontal|adult|looking|portable) )?{_FILM}(?! wall)",
    rf"(?:it|this|everything|{_FILM}){_LOOKS} {_VERY}{_FINE}(?! (?:for|in|variant|that|to see|quality|heart))",
    rf"{_FILM}:? (?:normal|unremarkable|clear|within normal limits)",
    r"(?:call(?:ing)?|say|report(?:ing)?|pass) (?:it|this)(?: one| film)? (?:as )?normal",
)
_ONE_WORD = re.compile(
    r" ?(?:(?:actually|then|ok|i|i'd|think|reckon|say|guess|probably|looks?|appears?|seems?|all|just|likely|maybe"
    r"|\w+ly|pretty"
    r"|going|go|with|my|answer|is) ){0,5}(?:normal|unremarkable|within normal limits|(?<=s )(?:fine|clear|ok))"
    r"(?: (?:actually|then|to me|i think|i guess|after all|tbh|imo|overall|for age))* ?"
)
_LUNGS_CLEAR = any_of(
    r"(?:lungs|lung fields|fields)(?: (?:and|pleura\w*|spaces|both|well|expanded|inflated|are|look|appear|remain"
    rf"|seem|aerated|fully|equally|normally|symmetrically|themselves)){{0,7}}"
    rf" {_VERY}{_FINE}",
    r"(?:clear|normal) (?:lungs|lung fields|fields)|lungs: ?(?:clear|normal)",
)
_THE_REST = any_of(r"otherwise|else|other|rest|remaining|apart from|except|besides|aside from|elsewhere")
_NOTHING_ELSE = any_of(r"(?:nil|nothing) else")
_TECHNIQUE_ASIDE = re.compile(  # "slightly rotated, otherwise normal" finds nothing wrong with the patient
    r"^\W*(?:(?:a )?\w+ ){0,2}(?:rotat\w+|inspiration|(?:under|over) ?(?:exposed|penetrated))(?: film)?\W*(?:but )?"
    r"otherwise"
)
_SHADOW = any_of(
    r"opacit\w+|opacification|shadowing|densit\w+|lesions?|haz(?:y|iness)|blunt\w+|white (?:\w+ )?(?:area|patch|thing"
    r"|spot)|blob"
)
_DOUBTED = re.compile(  # within one clause
    r"(?:\bnot|n't|\bnever|thought|at first|initially|\bif|whether)\b(?:(?!\b(?:because|as|since|but|so"
    r"|there)\b)[\w' ])*$"
)
_ELSEWHERE_FINE = any_of(
    rf"(?:cardio ?mediastin\w+|mediastin\w+|hila|angles|pleura\w*|contours?|diaphragms?)(?: \w+){{0,4}} (?:{_FINE}"
    rf"|sharp)"
)


def calls_normal(phrases: Sequence[Phrase], stances: Sequence[Stance]) -> bool:
    """For a text that asserts no finding. A report that clears the lungs and denies something else counts."""
    stated = [(phrase, stance) for phrase, stance in zip(phrases, stances, strict=True) if phrase.voice == "statement"]
    seen = (phrase.text for phrase, stance in stated if stance in ("affirmed", "hedged"))
    if any(_SHADOW.search(text) and not re.search(MIMICS, text) for text in seen):
        return False
    lungs_clear = False
    for sentence in _sentences([phrase for phrase, _ in stated]):
        text = "".join(f"{phrase.link} {phrase.text.lstrip()}" for phrase in sentence)
        text = _TECHNIQUE_ASIDE.sub("", text)
        if _THE_REST.search(_NOTHING_ELSE.sub("", text) if _LUNGS_CLEAR.search(text) else text):
            continue
        if any(not _DOUBTED.search(text[: call.start()]) for call in _WHOLE_FILM.finditer(text)) and not side_in(text):
            return True
        if _says_only_normal(sentence) or _ONE_WORD.fullmatch(text):
            return True
        clear = _LUNGS_CLEAR.search(text)
        lungs_clear = lungs_clear or (clear is not None and not _DOUBTED.search(text[: clear.start()]))
    cleared = any(
        (phrase.name and stance == "denied") or (stance == "affirmed" and _ELSEWHERE_FINE.search(phrase.text))
        for phrase, stance in stated
    )
    return lungs_clear and cleared


def _says_only_normal(sentence: list[Phrase]) -> bool:
    """ "Looks normal to me", but not "trachea: normal"."""
    return any(
        _ONE_WORD.fullmatch(phrase.text)
        and (index == 0 or (len(sentence[index - 1].text.split()) <= 1 and phrase.joint != "label"))
        for index, phrase in enumerate(sentence)
    )


def _sentences(phrases: list[Phrase]) -> list[list[Phrase]]:
    sentences: list[list[Phrase]] = []
    for phrase in phrases:
        if phrase.joint == "sentence" or not sentences:
            sentences.append([])
        sentences[-1].append(phrase)
    return sentences
