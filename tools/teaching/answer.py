"""A learner's words about a film, read once. Nothing here looks at the key."""

import re
from dataclasses import dataclass, field, replace

from tools.findings.observation import Observation, Side
from tools.findings.places import side_in
from tools.findings.reading import Standing, read_text
from tools.findings.spelling import normalise
from tools.findings.vocabulary import finding_of
from tools.teaching.appearance import traits_in
from tools.teaching.urgency import Reassurance, Span, any_of, emergencies_in, reassurances_in

GUESSES_FROM = 3  # families of findings offered side by side
NORMAL_FROM = 3  # families ruled out, with nothing ruled in: that is how a normal report is often written

_DEVICE = any_of(
    r"(?:port(?:acath)?|picc|catheter|(?:central|venous|jugular|subclavian) line|tube|ett|ngt?|pacemaker|icd|drain"
    r"|wire|lead|clip|stent|electrode|device|tracheostomy)s?"
)


@dataclass(frozen=True)
class Answer:
    claims: tuple[Observation, ...] = ()  # committed to, even with a hedge
    denials: tuple[Observation, ...] = ()  # with the options that were rejected
    alternatives: tuple[Observation, ...] = ()  # lower in a ranked differential
    guesses: tuple[Observation, ...] = ()  # offered side by side, with none put first
    signs: tuple[Observation, ...] = ()  # only a sign was given, such as a meniscus: that describes, and doesn't name
    normal: bool = False  # the whole film is called normal
    emergencies: dict[str, Span] = field(default_factory=dict)
    reassurances: tuple[Reassurance, ...] = ()
    traits: dict[str, Span] = field(default_factory=dict)  # of a description
    side: Side | None = None  # named anywhere in the text
    device: bool = False
    numbered: bool = False  # a list from 1, which for one box is a ranking

    @property
    def names_something(self) -> bool:
        return bool(self.claims or self.guesses or self.emergencies)


def read_answer(text: str) -> Answer:
    reading = read_text(text)

    def standing(*standings: Standing) -> tuple[Observation, ...]:
        said = (statement for statement in reading.statements if statement.standing in standings)
        return tuple(statement.observation for statement in said if statement.observation.asserted)

    claims, guesses = standing("stated"), standing("guess")
    # A ratio over the limit is the very definition of a large heart.
    by_sign = [each.observation for each in reading.statements if each.from_sign]
    by_sign = [claim for claim in claims if claim in by_sign and not finding_of(claim.finding).of_heart]
    named = families(tuple(claim for claim in claims if claim not in by_sign))
    signs = tuple(claim for claim in by_sign if finding_of(claim.finding).family not in named)
    denials = tuple(each.observation for each in reading.statements if each.observation.state == "absent")
    traits = traits_in(text) | {f"sign of {sign.finding}": sign.span for sign in signs if sign.span}
    emergencies = emergencies_in(text)
    all_clear = reading.normal or (len(families(denials)) >= NORMAL_FROM and not traits)
    return Answer(
        claims=tuple(claim for claim in claims if claim not in signs),
        denials=denials,
        alternatives=standing("alternative"),
        guesses=guesses,
        signs=signs,
        normal=all_clear and not (claims or guesses or emergencies),
        emergencies=emergencies,
        reassurances=reassurances_in(text, claims),
        traits=traits,
        side=side_in(normalise(text)),
        device=bool(_DEVICE.search(text)),
        numbered=bool(re.match(r"\W*1[.):]\D.*\b2[.):]\D", text, re.DOTALL)),
    )


def findings_in(text: str) -> list[str]:
    """Every finding that the text speaks of, in whatever way."""
    reading = read_text(text)
    stated = [statement.observation.finding for statement in reading.statements]
    return list(dict.fromkeys([*reading.asked, *stated, *reading.history]))


def as_one_box_each(answer: Answer, boxes: int) -> Answer:
    """Three or more bare names for a single box are guesses, unless they are numbered."""
    bare = not any(claim.side or claim.zones for claim in answer.claims)
    if bare and boxes == 1 and answer.numbered:
        return replace(answer, claims=answer.claims[:1], alternatives=answer.claims[1:] + answer.alternatives)
    if bare and boxes == 1 and len(families(answer.claims)) >= GUESSES_FROM:
        return replace(answer, claims=(), guesses=answer.claims + answer.guesses)
    return answer


def families(observations: tuple[Observation, ...]) -> set[str]:
    return {finding_of(each.finding).family for each in observations}
