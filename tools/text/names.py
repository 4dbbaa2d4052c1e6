"""Finds where plain text names a finding: by a term of the vocabulary, a description or a sign."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from tools.findings.bundled import Finding
from tools.findings.vocabulary import Vocabulary, vocabulary
from tools.text.spelling import any_of, normalise

Kind = Literal["name", "sign", "normal"]  # "normal" says the opposite: "the heart is of normal size"
ENLARGED_RATIO = 0.5  # the conventional limit of the cardiothoracic ratio


@dataclass(frozen=True)
class Name:
    finding: str
    start: int
    end: int
    kind: Kind = "name"


_HEART = (
    r"(?:heart|cardiac (?:silhouette|size|shadow|contours?|outline|diameter)"
    r"|cardio ?mediastinal (?:silhouettes?|contours?|size))"
)
_RATIO = r"(?:ctr|ct ratio|cardio ?thoracic (?:ratio|index))"
# Words that may stand between a subject and what is said of it. xxxx is a word that de-identification took out.
_IS = (
    r"(?::|,| -|'s)?(?: (?:size|more|kind|sort|like|looking|getting|got|become|silhouette|shadow|is|are|was|looks?"
    r"|appears?|seems?|remains?|has|have|been|to|be|again"
    r"|now|still|not|no longer|\w+n't|does|too|very|way|a|bit|little|may|might|could|stable|unchanged|but|and|quite"
    r"|pretty|rather|kinda|somewhat|also|borderline|mild|moderate|at|least|of|in|maybe|perhaps|def|xxxx|\w+ly"
    r"|upper limits? (?:of )?normal or|top normal to|normal to)){0,7}"
)
_BIG = (
    r"(?:enlarged|big|large|huge|massive|dilated|increased|(?:bigg|larg|wid)er than (?:normal|it should be|expected"
    r"|usual)|too wide|on the (?:large|big) side|generous|bulky|oversized)"
)
_SIDE = r"(?:(?:the|both|his|her) )?(?:(?:right|left|rt|lt|r|l) )?"
_TUBE = r"(?:tube|line|catheter|ett|ngt?|picc|cvc)"
_DESCRIPTIONS = {
    "atelectasis": (
        r"(?<=lobe )(?:\w+ ){0,3}collapsed|(?<=\b[rl][uml]l )(?:\w+ ){0,3}collapsed"
        r"|(?<=lingula )(?:\w+ ){0,3}collapsed",
        r"collapsed(?= (?:\w+ ){0,2}(?:lobes?|[rl][uml]l|lingula|segment))",
        r"(?<=lung )(?:\w+ ){0,3}collapsed(?![^.]{0,80}(?:pneumothora|ptx|pleural (?:line|edge)|lung edge|\bair\b))",
    ),
    "cardiomegaly": (
        rf"{_HEART}{_IS} {_BIG}(?! (?:right|left|pleural|hiat\w+|effusion|interstitial))",
        rf"(?:enlarged|big|large|huge|massive|dilated|increased)(?: size of the)? {_HEART}(?! failure)",
        rf"enlargement of (?:the )?{_HEART}|{_HEART} (?:\w+ )?enlargement|cardiac (?:silhouette )?enlargement",
        rf"{_RATIO}{_IS} (?:increased|raised|high|elevated|enlarged|up)|(?:increased|raised|high) {_RATIO}",
        r"heart(?: [\w']+){1,5}? (?:over|more than|greater than|wider than) (?:half|50 ?%)",
    ),
    "edema": (
        r"(?:fluid|water) (?:on|in) (?:the|both) lungs",
        rf"lungs{_IS} (?:wet|waterlogged|flooded|full of (?:fluid|water)|congested with fluid)",
    ),
    "effusion": (
        rf"(?:fluid|water|liquid)(?: (?:is|collecting|collection|sitting|seen|present|tracking|layering)){{0,2}}"
        rf" (?:at|in|within|a?round|under) {_SIDE}(?:lung )?(?:bases?|pleura\w*|chest|hemithorax|costophrenic|bottom)",
        rf"(?:fluid|water) a?round {_SIDE}lungs?|(?:fluid|water)(?= on the (?:right|left|r|l)\b(?! lung))",
        r"fluid(?= (?:is )?(?:blunt|fill|obscur|obliterat|track|layer)\w+ (?:\w+ ){0,3}(?:costophrenic|angles?|cp"
        r"|bases?"
        r"|pleura\w*|hemithorax|\w*diaphragm))|(?<=spaces are free of )fluid|(?<=pleural air or )fluid",
    ),
    "hernia": (r"stomach (?:is )?(?:up )?in the (?:chest|thorax)",),
    "mass": (r"lump",),
    "pleural_thickening": (
        rf"thickening (?:of|along) {_SIDE}(?:\w+ )?pleura|pleura{_IS} thick(?:ened)?"
        rf"|thick(?:ened)? {_SIDE}(?:\w+ )?pleura",
        r"pleural (?:\w+ )?thickening|(?:bi)?apical (?:pleural )?(?:capping|thickening)",
    ),
    "pneumothorax": (
        rf"(?:air|gas) (?:is )?(?:in|within) {_SIDE}pleural (?:space|cavity)|air (?:around|outside) {_SIDE}lung",
        r"lung (?:has |is )?(?:popped|dropped|burst|punctured|deflated)",
        r"(?<=pleural fluid or )(?:air|gas)|(?<=t )lung (?:is|has come) down",
    ),
    "free_air": (
        rf"(?:free )?(?:air|gas) (?:under|below|beneath) {_SIDE}(?:hemi)?diaphragms?(?<!left hemidiaphragm)",
    ),
    "misplaced_tube": (
        rf"{_TUBE}(?: tip)?{_IS} (?:misplaced|malpositioned|coiled|too (?:low|high|deep|far)|in the wrong place)",
        rf"(?:misplaced|malpositioned) (?:\w+ ){{0,2}}{_TUBE}",
        rf"{_TUBE}(?: \w+){{0,3}}? (?:in|into|down) {_SIDE}(?:main ?(?:stem )?|lower lobe )?bronchus",
    ),
    "rib_fracture": (
        r"ribs? (?:is |are )?(?:fractured|broken|fx)|fractures? (?:of|through|in) (?:\w+,? ){0,6}ribs?",
        r"(?:fractured|broken|cracked) (?:\w+ ){1,4}ribs?",
    ),
    "wide_mediastinum": (rf"mediastinum{_IS} (?:wide|widened)",),
}
# Other nouns for a finding, which an educator remains free to define.
_ALSO_CALLED = {
    "atelectasis": r"lobar collapses?|atelect|atel|loss of (?:lung |lobar )?volume",
    "cardiomegaly": r"(?:^|(?<=\n)|(?<=[,=:+] )|(?<=\bno )|(?<=mild )|(?<=[a-z]\. ))cm"
    r"(?! (?:silhouette|contour|shadow))",
    "consolidation": r"consol|consolid|condensations?|airspace (?:process|changes?|infiltrates?)"
    r"|alveolar (?:opacities|shadowing)",
    "edema": r"(?:fluid|volume) overload(?:ed)?|wet lungs|o?edematous|(?<=pulmonary )o?ed",
    "effusion": r"(?:hydro|ha?emo)(?= pneumothora)|plural fluid|effs?|effn|chylothorax|pleural collection",
    "emphysema": r"bulla",
    "fibrosis": r"ipf|uip|fibrosing",
    "free_air": r"(?<!bowel )(?<!gastric )(?<!stomach )(?<!colonic )(?:free )?(?:air|gas) (?:under|below|beneath) "
    r"(?:the )?diaphragms?",
    "hernia": r"hh|intrathoracic stomach|herniated stomach",
    "infiltration": r"infiltrated",
    "mass": r"mass like|malignancy",
    "nodule": r"nodular (?:shadow|lesion|focus)s?|micronodules?|metastas[ie]s|mets|cannon ?balls?",
    "pleural_thickening": r"plural thickening|(?:bi)?apical capping",
    "pneumonia": r"pneumonic|lrti|infective|infectious (?:process|etiology)|(?<!ct )(?<!pleural )(?<!apical )[chv]ap",
    "pneumothorax": r"(?:popped|dropped|punctured) lung|pneumo(?: thorax)?|pnx",
}
_SIGNS = {
    "consolidation": r"air bronchograms?",
    "edema": r"kerley (?:b )?lines?|bat ?wings?",
    "effusion": r"meniscus",
    "emphysema": r"(?:(?<=with )|(?<=like ))copd",  # a clinical diagnosis, unless it is read from the film
    "fibrosis": r"honeycombing",
    "pneumothorax": r"(?:visceral )?pleural (?:line|edge)|lung edge",
}
_OF_THE_HEART: dict[Kind, str] = {
    "name": (
        rf"borderline (?:enlarged )?{_HEART}(?: size)?(?! enlargement)|{_HEART}{_IS} borderline(?! "
        rf"(?:\w+ ){{0,2}}enlarged)"
    ),
    "normal": (
        rf"{_HEART}(?: size)?(?:,? (?:and )?(?:the )?(?:mediastin|pulmonary|vascul|contour|hila|lung"
        rf"|silhouette)\w*){{0,5}}"
        rf"{_IS} (?:within )?(?:the )?(?:upper limits? (?:of )?|top |upper )?(?:normal|unremarkable|fine|ok|okay)"
        rf"(?! (?:or|to) (?:\w+ )?enlarged)|normal (?:sized? )?{_HEART}|(?:normal {_RATIO}|{_RATIO}{_IS} normal)"
    ),
}
_MEASURED_RATIO = re.compile(
    rf"\b{_RATIO}(?: (?:is|of|at|about|around|like|approx\w*|roughly|measures|was|well|looks)|\s?[:=~]){{0,4}} ?"
    r"(?P<bound>[<>]|over|above|under|below|(?:more|greater|less) than)? ?"
    r"(?P<number>\d{0,3}\.?\d{1,3})(?:(?: ?/ ?| over )(?P<chest>[1-9]\d{1,2}(?:\.\d)?))?"
)
# The same words, about something else.
_LOOKALIKES = any_of(
    r"(?:subcutaneous|subcut|surgical|mediastinal|soft tissue|chest wall) (?:emphysema|o?edema)",
    r"(?:pericardial|joint|knee|shoulder) (?:effusions?|fluid)|(?:ankle|leg|peripheral|pedal|pitting"
    r"|cerebral) o?edema",
    r"mass effect|(?:body|muscle|bone|breast|neck|thyroid|abdominal|renal|adrenal|liver) "
    r"(?:mass(?:es)?|nodules?|lump)",
    r"(?:vertebral|vertebra|vertebral body|wedge|[tl] ?\d+) collapse|collapse of (?:\w+ ){0,3}(?:vertebra\w*"
    r"|[tl] ?\d+)",
    r"cystic fibrosis|(?:inguinal|umbilical|incisional|ventral|femoral) hernia|hernia (?:repair|surgery|mesh)",
    r"(?:breast|prostate|colon|bowel|renal|skin|thyroid) (?:cancer|carcinoma|tumou?r|malignancy)",
    r"(?:bone|bony|osseous|skeletal|rib|liver|brain) (?:metasta\w+|mets)|tumou?r (?:board|markers?)",
    r"(?:urinary(?: tract)?|wound|granulomatous|viral|line) infections?|infection control",
    r"(?:fatty|anaesthetic|anesthetic) infiltration",
    r"(?:reticular|reticulo|calcifi\w+) nodular \w+|consolidat\w+ (?:of )?(?:my|our|your) \w+",
    r"nodular (?:opacit|densit)\w+(?=[^.]{0,120}(?:granulom|nipple|overlay|overlying (?!the)|summation|\bribs?\b))",
)


_Pattern = tuple[str, Kind, re.Pattern[str]]
_DESCRIBED: list[_Pattern] = [
    *(("cardiomegaly", kind, any_of(pattern)) for kind, pattern in _OF_THE_HEART.items()),
    *((finding, "name", any_of(each)) for finding, patterns in _DESCRIPTIONS.items() for each in patterns),
]


@lru_cache(maxsize=2)
def _terms(known: Vocabulary) -> list[_Pattern]:
    patterns: list[_Pattern] = [(finding, "sign", any_of(sign)) for finding, sign in _SIGNS.items()]
    patterns += [_named(finding) for finding in known.values() if not finding.keyed_only]
    return patterns + [(finding, "name", any_of(nouns)) for finding, nouns in _ALSO_CALLED.items()]


@lru_cache(maxsize=2)
def _keyed_only_terms(known: Vocabulary) -> list[_Pattern]:
    return [_named(finding) for finding in known.values() if finding.keyed_only]


def _named(finding: Finding) -> _Pattern:
    terms = sorted({normalise(term).strip() for term in finding.terms}, key=len, reverse=True)
    return finding.id, "name", any_of(*(f"{re.escape(term)}(?:e?s)?" for term in terms))


def find_keyed_only(text: str) -> list[Name]:
    """The terms of the findings that only keys name. These aren't masked."""
    patterns = _keyed_only_terms(vocabulary())
    return [Name(finding, *match.span()) for finding, _, pattern in patterns for match in pattern.finditer(text)]


def find_terms(text: str) -> list[Name]:
    """The nouns for findings, their signs and measured ratios, in order. The reader of reports masks these."""
    return _longest(text, _matches(text, _terms(vocabulary())))


def find_names(text: str) -> list[Name]:
    """The terms and the commonest descriptions, less the lookalikes, for the reader of questions."""
    return list(_names(text, vocabulary()))


@lru_cache(maxsize=1024)
def _names(text: str, known: Vocabulary) -> tuple[Name, ...]:
    lookalikes = [Name("", *span) for span in find_lookalikes(text)]
    return tuple(_longest(text, _matches(text, _terms(known) + _DESCRIBED) + lookalikes))


def _matches(text: str, patterns: list[_Pattern]) -> list[Name]:
    found = [Name(id_, *match.span(), kind) for id_, kind, pattern in patterns for match in pattern.finditer(text)]
    return found + _measured_ratios(text) + _compounds(text)


def _longest(text: str, found: list[Name]) -> list[Name]:
    """Of two that overlap the longer wins, so an educator's "pericardial effusion" beats "effusion"."""
    known = vocabulary()

    def precedence(name: Name) -> tuple[int, int]:
        defined = bool(name.finding) and not known[name.finding].assessed
        return name.start - name.end, 0 if defined else 1 + bool(name.finding)

    taken, kept = bytearray(len(text)), []
    for name in sorted(found, key=precedence):
        if not any(taken[name.start : name.end]):
            taken[name.start : name.end] = b"\x01" * (name.end - name.start)
            kept.append(name)
    return sorted((name for name in kept if name.finding), key=lambda name: name.start)


def find_lookalikes(text: str) -> list[tuple[int, int]]:
    """Where a finding's words are about something else, such as a pericardial effusion."""
    return [match.span() for match in _LOOKALIKES.finditer(text)]


def _measured_ratios(text: str) -> list[Name]:
    names = []
    for match in _MEASURED_RATIO.finditer(text):
        ratio = float(match["number"]) / float(match["chest"] or 1)
        ratio = ratio / 100 if ratio > 1 else ratio
        if match["bound"] in (">", "over", "above", "more than", "greater than"):
            enlarged = ratio >= ENLARGED_RATIO
        else:
            enlarged = ratio > ENLARGED_RATIO and not match["bound"]
        names.append(Name("cardiomegaly", *match.span(), "sign" if enlarged else "normal"))
    return names


def _compounds(text: str) -> list[Name]:
    """A hydropneumothorax is two findings in one word."""
    names = []
    for match in re.finditer(r"\b(hydro|ha?emo|pyo)(pneumothora(?:x|ces))\b", text):
        names += [Name("effusion", *match.span(1)), Name("pneumothorax", *match.span(2))]
    return names
