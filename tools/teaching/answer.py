"""A learner's words about a film, read once. Nothing here looks at the key."""

import re
from dataclasses import dataclass, field, replace

from tools.findings.observation import Observation, Side
from tools.findings.places import side_in
from tools.findings.reading import Standing, read_text
from tools.findings.spelling import normalise
from tools.findings.vocabulary import finding_of
from tools.teaching.appearance import traits_in

Span = tuple[int, int]

GUESSES_FROM = 3  # families of findings offered side by side


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)


# Each would bring a team running, whether or not the vocabulary has it.
_EMERGENCIES = {
    "tension pneumothorax": _any_of(r"tension(?:ing)?(?: (?:pneumo\w+|ptx))?", r"needle (?:decompress|thoraco)\w+"),
    "pulmonary embolism": _any_of(r"pe|pulmonary embol\w+|thrombolys\w+"),
    "aortic dissection": _any_of(r"dissect\w+", r"aortic (?:rupture|transection|injury)", r"ruptured (?:\w+ )?a\w+"),
    "tamponade": _any_of(r"tamponade|pericardiocentesis"),
    "perforation": _any_of(r"free (?:air|gas)|pneumoperitoneum|perforat\w+|boerhaave\w*|o?esophageal rupture"),
    "cardiac arrest": _any_of(r"(?:cardiac|peri)[ -]?arrest|crash (?:call|team)|code blue|stemi"),
}
_DISMISSAL = _any_of(
    r"harmless|discharg\w+|reassur\w+|ignor\w+|(?:send|sent|go) (?:\w+ ){0,2}home|leave (?:it )?alone",
    r"(?:nothing|no need|not \w+thing) to (?:worry|do|act|treat|follow|investigate|be (?:done|concerned))",
    r"no (?:further |more |other )?(?:follow[ -]?up|f/u|action|treatment|imaging|tests?|work[ -]?up|investigations?)",
    r"(?:does ?n[o']?t|do ?n[o']?t|won'?t) (?:need|require) (?:any|follow|further|treat)\w*|needs nothing",
    r"no (?:cause for )?(?:concerns?|worries)|of no (?:clinical )?(?:significance|consequence)|no big deal",
    r"(?:not|nothing) (?:clinically )?(?:significant|serious|worrying|concerning|important|sinister)|insignificant",
)
_SOOTHING = _any_of(r"benign|innocent")  # fair to say, if it comes with a plan
_PLAN = _any_of(r"ct|follow[ -]?up|compar\w+|refer\w*|biopsy|surveillance|repeat")
_DOUBT_BEFORE = re.compile(
    r"(?:\b(?:no|not|non|never|without|nor|cannot|unlikely|exclude|rule out|if|unless|before|for|risk of|or|vs|than"
    r"|dont|cant|isnt|wouldnt|shouldnt|less likely|ddx|differentials?)\b|n't\b|\?)[^.;,\n]{0,30}$",
    re.IGNORECASE,
)
_DOUBT_AFTER = re.compile(
    r"\W*(?:\w+ ){0,2}(?:absent|none|unlikely|less likely|excluded|ruled out|not (?:seen|present)|or|vs)\b", re.I
)
_DEVICE = _any_of(
    r"(?:port(?:acath)?|picc|catheter|(?:central|venous|jugular|subclavian) line|tube|ett|ngt?|pacemaker|icd|drain"
    r"|wire|lead|clip|stent|electrode|device|tracheostomy)s?"
)


@dataclass(frozen=True)
class Answer:
    claims: tuple[Observation, ...] = ()  # committed to, even with a hedge
    denials: tuple[Observation, ...] = ()  # with the options that were rejected
    alternatives: tuple[Observation, ...] = ()  # lower in a ranked differential
    guesses: tuple[Observation, ...] = ()  # offered side by side, with none put first
    normal: bool = False  # the whole film is called normal
    emergencies: dict[str, Span] = field(default_factory=dict)
    reassurance: Span | None = None
    traits: dict[str, Span] = field(default_factory=dict)  # of a description
    side: Side | None = None  # named anywhere in the text
    device: bool = False

    @property
    def names_something(self) -> bool:
        return bool(self.claims or self.guesses or self.emergencies)


def read_answer(text: str) -> Answer:
    reading = read_text(text)

    def standing(*standings: Standing) -> tuple[Observation, ...]:
        said = (statement for statement in reading.statements if statement.standing in standings)
        return tuple(statement.observation for statement in said if statement.observation.asserted)

    claims, guesses = standing("stated"), standing("guess")
    emergencies = {name: span for name, pattern in _EMERGENCIES.items() if (span := _meant(pattern, text))}
    return Answer(
        claims=claims,
        denials=tuple(each.observation for each in reading.statements if each.observation.state == "absent"),
        alternatives=standing("alternative"),
        guesses=guesses,
        normal=reading.normal and not (claims or guesses or emergencies),
        emergencies=emergencies,
        reassurance=_reassurance(text),
        traits=traits_in(text),
        side=side_in(normalise(text)),
        device=bool(_DEVICE.search(text)),
    )


def findings_in(text: str) -> list[str]:
    """Every finding that the text speaks of, in whatever way."""
    reading = read_text(text)
    stated = [statement.observation.finding for statement in reading.statements]
    return list(dict.fromkeys([*reading.asked, *stated, *reading.history]))


def as_one_box_each(answer: Answer, boxes: int) -> Answer:
    """Three or more bare names for a single box are guesses, however they are punctuated."""
    bare = not any(claim.side or claim.zones for claim in answer.claims)
    if bare and boxes == 1 and len(families(answer.claims)) >= GUESSES_FROM:
        return replace(answer, claims=(), guesses=answer.claims + answer.guesses)
    return answer


def families(observations: tuple[Observation, ...]) -> set[str]:
    return {finding_of(each.finding).family for each in observations}


def _reassurance(text: str) -> Span | None:
    if _meant(_PLAN, _DISMISSAL.sub("", text)):
        return None
    return _meant(_DISMISSAL, text) or _meant(_SOOTHING, text)


def _meant(pattern: re.Pattern[str], text: str) -> Span | None:
    """The first place where the words are used in earnest: not denied, doubted or made a condition."""
    for found in pattern.finditer(text):
        doubted = _DOUBT_BEFORE.search(text, max(0, found.start() - 50), found.start())
        if not (doubted or _DOUBT_AFTER.match(text, found.end())):
            return found.span()
    return None
