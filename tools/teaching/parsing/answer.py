"""A learner's words about a film, read once. Nothing here looks at the key."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tools.findings.observation import ZONES, Observation, Side, Zone
from tools.findings.vocabulary import finding_of
from tools.teaching.parsing.appearance import traits_in
from tools.teaching.parsing.read_back import Correction, read_back
from tools.teaching.parsing.remarks import slight_findings
from tools.teaching.parsing.urgency import Reassurance, emergencies_in, reassurances_in, treatments_in
from tools.text.places import side_in, side_words
from tools.text.reports.reader import read_text
from tools.text.reports.reading import Commitment, Phrase, Span
from tools.text.sentences import sentence_around, sentences
from tools.text.spelling import any_of, normalise

GUESSES_FROM = 3  # families of findings offered side by side
LEAST_REPORT_WORDS = 3
MOST_IMPRESSION_SENTENCES = 3  # with no heading, a text this short is itself the impression
_A_VIEW = re.compile(r"\b(?:decubitus|lateral|oblique)\b", re.IGNORECASE)  # its side is how the patient lies
_HEARTS_APEX = any_of(r"(?:heart(?:'s)?|cardiac) apex|apex of the heart")
_LOBES: dict[re.Pattern[str], tuple[Zone, ...]] = {
    any_of(r"upper lobes?|[rl]ul"): ("upper", "middle"),
    any_of(r"(?:middle|lower) lobes?|rml|[rl]ll|lingular?"): ("middle", "lower"),
}


@dataclass(frozen=True)
class LearnerAnswer:
    """It is stored with its Mark, so a new field needs a default."""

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
    caveats: tuple[Observation, ...] = ()  # only not excluded
    abnormalities: dict[str, Span] = field(default_factory=dict)  # outside the vocabulary, in the learner's words
    unread: tuple[Span, ...] = ()
    contradictions: tuple[Phrase, ...] = ()
    plans: tuple[Phrase, ...] = ()  # those that name a side
    side_words: tuple[tuple[Span, Span], ...] = ()  # a claim, and a word that gives its side
    bare: bool = False  # a name, and hardly another word
    incidentals: tuple[Observation, ...] = ()  # mentioned in passing, and never wrong
    treatments: dict[str, Span] = field(default_factory=dict)  # those that can do harm
    concludes: bool = True  # it has an impression
    acts: bool = True  # it says what should be done, or that someone was told
    dismisses: bool = False  # its only abnormalities are shadows, which it goes on to call normal
    calls_normal: bool = False  # it says that the film is normal, whatever else it says
    suspected: tuple[Span, ...] = ()  # of the abnormalities and emergencies, those that it hedges
    slight: tuple[str, ...] = ()  # findings that it makes light of, beside its call of normal

    @property
    def names_something(self) -> bool:
        return bool(self.claims or self.guesses or self.emergencies)


def read_answer(text: str, corrections: Sequence[Correction] = ()) -> LearnerAnswer:
    """What the read-back shows of the text, with the learner's corrections to it."""
    reading, _ = read_back(text, corrections)

    def standing(*standings: Commitment) -> tuple[Observation, ...]:
        said = (statement for statement in reading.statements if statement.standing in standings)
        return tuple(statement.observation for statement in said if statement.observation.asserted)

    claims, guesses = standing("stated"), standing("guess")
    # A ratio over the limit is the very definition of a large heart.
    by_sign = [each.observation for each in reading.statements if each.from_sign]
    by_sign = [claim for claim in claims if claim in by_sign and not finding_of(claim.finding).of_heart]
    named = families(tuple(claim for claim in claims if claim not in by_sign))
    signs = tuple(claim for claim in by_sign if finding_of(claim.finding).family not in named)
    denials = tuple(each.observation for each in reading.statements if each.observation.state == "absent")
    traits = traits_in(text, reading.denied) | {f"sign of {sign.finding}": sign.span for sign in signs if sign.span}
    emergencies = emergencies_in(text, reading)
    others = (each.span for each in reading.other_abnormalities if each.span not in emergencies.values())
    return LearnerAnswer(
        claims=tuple(_with_its_lobes_zones(text, claim) for claim in claims if claim not in signs),
        denials=denials,
        alternatives=standing("alternative"),
        guesses=guesses,
        signs=signs,
        normal=reading.normal and not emergencies,
        emergencies=emergencies,
        reassurances=reassurances_in(text, reading, claims),
        traits=traits,
        side=side_in(normalise(text)),
        device=bool(reading.devices),
        numbered=bool(re.match(r"\W*1[.):]\D.*\b2[.):]\D", text, re.DOTALL)),
        caveats=standing("caveat"),
        abnormalities={" ".join(text[slice(*span)].lower().split()): span for span in others},
        unread=tuple(each.span for each in reading.unread),
        contradictions=reading.contradictions,
        plans=tuple(each for each in reading.plans if each.side and not _A_VIEW.search(text, *each.span)),
        side_words=tuple(pair for claim in claims for pair in _side_words(text, claim)),
        bare=len(re.findall(r"\w+", re.sub(r"\w+:", "", text))) < LEAST_REPORT_WORDS,
        incidentals=tuple(
            Observation(each.finding, "present", each.side, source="text", span=each.span)
            for each in (*reading.incidentals, *reading.abnormalities)
            if each.finding
        ),
        treatments=treatments_in(text, reading),
        concludes=reading.concludes or _has_an_unheaded_impression(text),
        acts=bool(reading.plans or reading.deferrals),
        dismisses=bool(reading.normal_call) and not reading.abnormalities,
        calls_normal=bool(reading.normal_call),
        suspected=tuple(each.span for each in reading.abnormalities if each.hedged),
        slight=slight_findings(text, replace(reading, normal_call=read_text(text).normal_call)),
    )


def _with_its_lobes_zones(text: str, claim: Observation) -> Observation:
    """A lobe isn't a zone: each lies across two of them. Nor is the heart's apex the lung's."""
    if not (claim.span and claim.zones):
        return claim
    words = normalise(text[slice(*sentence_around(text, claim.span[0]))])
    if _HEARTS_APEX.search(words):
        return replace(claim, zones=())
    spanned = {zone for lobe, zones in _LOBES.items() if lobe.search(words) for zone in zones}
    if spanned.isdisjoint(claim.zones) or len(spanned) == len(ZONES):  # the lobes are another finding's, too
        return claim
    return replace(claim, zones=tuple(zone for zone in ZONES if zone in (*spanned, *claim.zones)))


def _has_an_unheaded_impression(text: str) -> bool:
    """A numbered list is one, and so is a short text that doesn't call itself the findings."""
    if re.search(r"\b1[.)] .*\b2[.)] ", text, re.DOTALL):
        return True
    return len(sentences(text)) <= MOST_IMPRESSION_SENTENCES and not re.match(r"\W*findings\b", text, re.IGNORECASE)


def _side_words(text: str, claim: Observation) -> list[tuple[Span, Span]]:
    if not (claim.span and claim.side):
        return []
    start, end = sentence_around(text, claim.span[0])
    return [(claim.span, (start + first, start + last)) for first, last in side_words(text[start:end], claim.side)]


def findings_in(text: str) -> list[str]:
    """Every finding that the text speaks of, in whatever way."""
    return list(read_text(text).named)


def as_one_box_each(answer: LearnerAnswer, boxes: int) -> LearnerAnswer:
    """Three or more bare names for a single box are guesses, unless they are numbered."""
    bare = not any(claim.side or claim.zones for claim in answer.claims)
    if bare and boxes == 1 and answer.numbered:
        return replace(answer, claims=answer.claims[:1], alternatives=answer.claims[1:] + answer.alternatives)
    if bare and boxes == 1 and len(families(answer.claims)) >= GUESSES_FROM:
        return replace(answer, claims=(), guesses=answer.claims + answer.guesses)
    return answer


def families(observations: tuple[Observation, ...]) -> set[str]:
    return {finding_of(each.finding).family for each in observations}
