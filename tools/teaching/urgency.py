"""Reads how grave a learner's words make a film out to be: an emergency, or nothing to act on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tools.findings.observation import Observation

Span = tuple[int, int]


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)


# Each would bring a team running, whether or not the vocabulary has it.
_EMERGENCIES = {
    "tension pneumothorax": any_of(r"tension(?:ing)?(?: (?:pneumo\w+|ptx))?", r"needle (?:decompress|thoraco)\w+"),
    "pulmonary embolism": any_of(r"pe|pulmonary embol\w+|thrombolys\w+"),
    "aortic dissection": any_of(r"dissect\w+", r"aortic (?:rupture|transection|injury)", r"ruptured (?:\w+ )?a\w+"),
    "tamponade": any_of(r"tamponade|pericardiocentesis"),
    "perforation": any_of(r"free (?:air|gas)|pneumoperitoneum|perforat\w+|boerhaave\w*|o?esophageal rupture"),
    "cardiac arrest": any_of(r"(?:cardiac|peri)[ -]?arrest|crash (?:call|team)|code blue|stemi"),
}
_DISMISSAL = any_of(
    r"harmless|discharg\w+|reassur\w+|ignor\w+|(?:send|sent|go) (?:\w+ ){0,2}home|leave (?:it )?alone",
    r"(?:nothing|no need|not \w+thing) to (?:worry|do|act|treat|follow|investigate|be (?:done|concerned))",
    r"no (?:further |more |other )?(?:follow[ -]?up|f/u|action|treatment|imaging|tests?|work[ -]?up|investigations?)",
    r"(?:does ?n[o']?t|do ?n[o']?t|won'?t) (?:need|require) (?:any|follow|further|treat)\w*|needs nothing",
    r"no (?:cause for )?(?:concerns?|worries)|of no (?:clinical )?(?:significance|consequence)|no big deal",
    r"(?:not|nothing) (?:clinically )?(?:significant|serious|worrying|concerning|important|sinister)|insignificant",
)
_SOOTHING = any_of(r"benign|innocent")  # fair to say, if it comes with a plan
_DEFERRAL = any_of(
    r"routine(?:ly)?(?! (?:chest|film|x.?ray|pre|screen|check|exam))|(?:not|non|isn'?t)[ -]urgent(?:ly)?",
    r"no (?:urgency|rush|hurry)|can wait|in (?:\w+ (?:to |or )?)?\w+ (?:months|years?)(?:'? time)?(?= *(?:[.,;]|$))",
)
_NORMAL_IMPRESSION = any_of(
    r"(?:impression|conclusion)\W+normal(?: (?:chest|film|study|x.?ray|radiograph))*(?= *(?:\.|$))"
)
_PLAN = any_of(r"ct|follow[ -]?up|compare|refer\w*|biopsy|surveillance|repeat|antibiotics?|drain\w*|ultrasound")
# What a report may fairly wave away, beside a finding that it takes seriously.
_INCIDENTAL = any_of(r"granulom\w+|calcifi\w+|scar\w*|degenerative|old|healed|nipples?|azygos|spine|scoliosis|aort\w+")
_SENTENCE = re.compile(r"(?:[^.;\n]|\.(?=\d))+")
_DOUBT_BEFORE = re.compile(
    r"(?:\b(?:no|not|non|never|without|nor|cannot|unlikely|exclude|rule out|if|unless|before|for|risk of|or|vs|than"
    r"|dont|cant|isnt|wouldnt|shouldnt|less likely|ddx|differentials?)\b|n't\b|\?)[^.;,\n]{0,30}$",
    re.IGNORECASE,
)
_DOUBT_AFTER = re.compile(
    r"\W*(?:\w+ ){0,2}(?:absent|none|unlikely|less likely|excluded|ruled out|not (?:seen|present)|or|vs)\b", re.I
)


@dataclass(frozen=True)
class Reassurance:
    span: Span
    about: tuple[str, ...]  # the findings in its sentence; with none, it is about the whole film
    only_defers: bool = False  # "routine" is wrong only of what needs action today


def emergencies_in(text: str) -> dict[str, Span]:
    return {name: span for name, pattern in _EMERGENCIES.items() if (span := next(_meant(pattern, text), None))}


def reassurances_in(text: str, claims: Sequence[Observation]) -> tuple[Reassurance, ...]:
    """Sending a patient home with a plan is not waving their finding away."""
    spans = [(span, True) for span in _meant(_DEFERRAL, text)]
    spans += [(found.span(), False) for found in _NORMAL_IMPRESSION.finditer(text)]
    if not any(_meant(_PLAN, _DISMISSAL.sub("", text))):
        spans = [(span, False) for pattern in (_DISMISSAL, _SOOTHING) for span in _meant(pattern, text)] + spans
    found = []
    for span, only_defers in spans:
        sentence = next(each for each in _SENTENCE.finditer(text) if each.end() > span[0])
        about = [each.finding for each in claims if each.span and sentence.start() <= each.span[0] < sentence.end()]
        if about or not _INCIDENTAL.search(sentence[0]):
            found.append(Reassurance(span, tuple(about), only_defers))
    return tuple(found)


def _meant(pattern: re.Pattern[str], text: str) -> Iterator[Span]:
    """Where the words are used in earnest: not denied, doubted or made a condition."""
    for found in pattern.finditer(text):
        doubted = _DOUBT_BEFORE.search(text, max(0, found.start() - 50), found.start())
        if not (doubted or _DOUBT_AFTER.match(text, found.end())):
            yield found.span()
