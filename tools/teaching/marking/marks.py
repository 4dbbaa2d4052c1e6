"""Marks an answer or a written report: the learner's Observations, compared with the key's."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal

from pydantic import BaseModel, ConfigDict

from tools.cases.case import Case
from tools.film.geometry import SIDES, Box
from tools.findings.comparison import Comparison, compare
from tools.findings.observation import Observation, joint_side
from tools.findings.vocabulary import Urgency, finding_of, is_kind_of, same_family, urgency_rank
from tools.teaching.marking.facts import CaseFacts, LesionFacts, facts_from_key
from tools.teaching.marking.lesions import GatePreset, Lesion, is_carpet, lesions_of, match, strays
from tools.teaching.parsing.answer import GUESSES_FROM, LearnerAnswer, as_one_box_each, families, read_answer
from tools.teaching.parsing.appearance import appearance_of
from tools.teaching.parsing.read_back import Correction
from tools.text.reports.reading import Span

ErrorKind = Literal["missed", "false", "side", "zone", "urgency"]
# Why a mark was lost, where the kind alone doesn't say.
Reason = Literal[
    "",
    "denied",
    "guessed",
    "ranked lower",
    "described",
    "not boxed",
    "box",
    "invented",
    "reassured",
    "no side",
    "only not excluded",
    "other side",
    "plan",
    "contradicted",
    "no report",
    "own words",
]
NORMAL = "normal"  # in the place of a finding, where what was missed is the call of normal

# Each cost is the share of the remaining score that an error takes, so one more error always lowers it.
# They are a model's judgement of gravity, not a published scale.
MISS_COST: dict[Urgency, float] = {"emergency": 0.98, "urgent": 0.93, "prompt": 0.86, "routine": 0.8}
FALSE_COST: dict[Urgency, float] = {"emergency": 0.7, "urgent": 0.62, "prompt": 0.58, "routine": 0.55}
URGENCY_COST = 0.6
SIDE_COST = 0.5
ZONE_COST = 0.15
NO_SIDE_COST = 0.05
NO_NAME_COST = 0.1  # of a report that gives a finding's own sign, and never concludes
NO_REPORT_COST = 0.1  # of a bare name, where a report was asked for
CONTRADICTION_COST = 0.1
NEAR_MISS = 0.65  # of a miss's cost, where it was described, ranked second, or one of two
UNCONFIRMED_COST = 0.45
FREE_UNCONFIRMED = 2  # keys are incomplete


class Fault(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: ErrorKind | Literal["unconfirmed", "vague"]
    finding: str  # an id; NORMAL; or the words for something that the vocabulary lacks
    cost: float
    reason: Reason = ""
    span: Span | None = None  # in the learner's text
    expected: str = ""  # the key's side or zones
    also: tuple[Span, ...] = ()  # other words with the same fault


class MarkedAnswer(BaseModel):
    """An answer as it was read. It is stored, so that a corrected key marks the same reading."""

    model_config = ConfigDict(frozen=True)

    words: LearnerAnswer
    boxes: list[list[float]] | None  # None for a report
    measured: bool  # against the film's anatomy, and not the key alone


class Mark(BaseModel):
    """It gives the answer away."""

    model_config = ConfigDict(frozen=True)

    score: float  # from 0 to 1
    passed: bool
    matched: tuple[str, ...]  # the key's findings that were named
    errors: tuple[Fault, ...]  # the gravest first; each kind is an ErrorKind
    remarks: tuple[Fault, ...] = ()  # not errors: what the key can't confirm, and a side that wasn't given
    credited: tuple[Span, ...] = ()  # where the text is right
    answer: MarkedAnswer | None = None  # None if an earlier release stored it

    @property
    def unread(self) -> tuple[Span, ...]:
        """Words that may state something, and that the mark takes no account of."""
        return self.answer.words.unread if self.answer else ()

    @classmethod
    def of(cls, faults: Sequence[Fault], matched: Sequence[str] = (), credited: Sequence[Span] = ()) -> "Mark":
        ordered = sorted(faults, key=lambda fault: -fault.cost)
        remarks = tuple(fault for fault in ordered if fault.kind in ("unconfirmed", "vague"))
        return cls(
            score=round(math.prod(1 - fault.cost for fault in faults), 4),
            passed=not any(fault.cost and fault.kind not in ("zone", "vague") for fault in faults),
            matched=tuple(matched),
            errors=tuple(fault for fault in ordered if fault not in remarks),
            remarks=remarks,
            credited=tuple(credited),
        )


def mark_report(case: Case, text: str, facts: CaseFacts | None = None, corrections: Sequence[Correction] = ()) -> Mark:
    """A report with no boxes. Zones are marked only with the measured `facts`."""
    return mark(case, read_answer(text, corrections), None, facts=facts)


def mark_answer(
    case: Case,
    boxes: Sequence[Box],
    text: str,
    *,
    called_normal: bool = False,
    gate: GatePreset = "default",
    facts: CaseFacts | None = None,
    corrections: Sequence[Correction] = (),
) -> Mark:
    """Boxes and their names, given all at once. `called_normal` is the No abnormality button."""
    answer = as_one_box_each(read_answer(text, corrections), len(boxes))
    if called_normal:
        answer, boxes = LearnerAnswer(normal=True), ()
    return mark(case, answer, boxes, gate, facts)


def mark(
    case: Case,
    answer: LearnerAnswer,
    boxes: Sequence[Box] | None,
    gate: GatePreset = "default",
    facts: CaseFacts | None = None,
) -> Mark:
    """`boxes` is None for a report, which needs none."""
    corners = None if boxes is None else [list(box) for box in boxes]
    given = MarkedAnswer(words=answer, boxes=corners, measured=facts is not None)
    facts, lesions = facts or facts_from_key(case), lesions_of(case)
    answer = _with_safe_guesses(_as_keyed(answer, case), lesions, is_report=boxes is None)
    if boxes is None or case.normal:
        answer = replace(answer, claims=answer.claims + answer.signs)
    comparison = compare([*answer.claims, *answer.denials], facts.key(case))
    faults: list[Fault] = []
    matched: list[str] = []
    credited: list[Span] = []
    for lesion, known in zip(lesions, facts.lesions, strict=True):
        pairs = [pair for pair in comparison.matches if pair.reference.boxes == lesion.boxes]
        if not pairs:
            faults.append(_missed(lesion, answer, len(lesions)))
            continue
        exact = [pair for pair in pairs if pair.claim.finding == pair.reference.finding]
        name = (exact or pairs)[0].reference.finding
        matched.append(name)
        claims = [pair.claim for pair in pairs]
        credited += [claim.span for claim in claims if claim.span]
        misplaced = _misplaced(name, lesion, known, claims, comparison, case.fully_keyed, is_report=boxes is None)
        faults += [_on_the_side_words(fault, answer, claims) for fault in misplaced]
        if set(claims) <= set(answer.signs):
            faults.append(
                Fault(kind="vague", finding=name, cost=NO_NAME_COST, reason="described", span=claims[0].span)
            )
        if boxes is not None and (match(lesion, boxes, gate).sites_left or is_carpet(lesions, boxes)):
            faults.append(_not_boxed(name, lesion, lesions, boxes))
    faults += _outside_the_key(case, answer, comparison)
    faults += _outside_the_vocabulary(case, answer, is_report=boxes is None)
    faults += _misjudged_urgency(case, answer, faults)
    faults += _plan_for_the_wrong_side(answer, facts, matched, faults)
    faults += _as_a_whole(answer, matched, is_report=boxes is None)
    complete_key = case.normal or case.fully_keyed
    if boxes and complete_key and not answer.normal and strays(lesions, boxes) and not _has(faults, "false"):
        faults.append(Fault(kind="false", finding="box", cost=FALSE_COST["routine"], reason="box"))
    if case.normal and not answer.normal and not faults:
        faults.append(Fault(kind="missed", finding=NORMAL, cost=MISS_COST["routine"]))
    return Mark.of(faults, matched, list(dict.fromkeys(credited))).model_copy(update={"answer": given})


def mark_again(case: Case, answer: MarkedAnswer, gate: GatePreset, facts: CaseFacts | None) -> Mark:
    """Against another key, without reading the text again. `facts` are needed if it was `measured`."""
    boxes = None if answer.boxes is None else [Box(*corners) for corners in answer.boxes]
    return mark(case, answer.words, boxes, gate, facts)


def _as_keyed(answer: LearnerAnswer, case: Case) -> LearnerAnswer:
    """A kind answers for its parent, so a loculated effusion is right where the key has an effusion."""
    keyed = (*case.findings, *case.unboxed)

    def widened(said: tuple[Observation, ...]) -> tuple[Observation, ...]:
        return tuple(
            each
            if each.finding in keyed
            else replace(each, finding=next((k for k in keyed if is_kind_of(each.finding, k)), each.finding))
            for each in said
        )

    return replace(
        answer,
        claims=widened(answer.claims),
        guesses=widened(answer.guesses),
        alternatives=widened(answer.alternatives),
    )


def _with_safe_guesses(answer: LearnerAnswer, lesions: Sequence[Lesion], is_report: bool) -> LearnerAnswer:
    """Options that all name the same thing, such as "nodule or mass", are one claim.

    So are two in a report, if the film has both.
    """
    offered = families(answer.guesses)
    accepted = [{finding_of(name).family for name in lesion.names} for lesion in lesions]
    if is_report:
        accepted = [set().union(*accepted)]
    if len(offered) == 1 or (0 < len(offered) < GUESSES_FROM and any(offered <= names for names in accepted)):
        return replace(answer, claims=answer.claims + answer.guesses, guesses=())
    return answer


def _miss_cost(finding: str, lesions: int) -> float:
    """Spread over the film's lesions, so that finding one of two earns part of the score."""
    return 1 - (1 - MISS_COST[finding_of(finding).urgency]) ** (1 / lesions)


def _missed(lesion: Lesion, answer: LearnerAnswer, lesions: int) -> Fault:
    name = min(lesion.names, key=urgency_rank)
    cost = _miss_cost(name, lesions)
    two_guesses = len(families(answer.guesses)) < GUESSES_FROM
    near_misses: tuple[tuple[Reason, tuple[Observation, ...], float], ...] = (
        ("guessed", answer.guesses, NEAR_MISS if two_guesses else 1.0),
        ("ranked lower", answer.alternatives, NEAR_MISS if len(answer.alternatives) < GUESSES_FROM else 1.0),
        ("denied", answer.denials, 1.0),
        ("only not excluded", answer.caveats, 1.0),
    )
    for reason, mentions, share in near_misses:
        for mention in mentions:
            if any(same_family(mention.finding, accepted) for accepted in lesion.names):
                return Fault(kind="missed", finding=name, cost=share * cost, reason=reason, span=mention.span)
    if not (answer.names_something or answer.normal) and describes(answer, lesion):
        span = next(iter(answer.traits.values()))
        return Fault(kind="missed", finding=name, cost=NEAR_MISS * cost, reason="described", span=span)
    return Fault(kind="missed", finding=name, cost=cost)


def _not_boxed(name: str, lesion: Lesion, lesions: Sequence[Lesion], boxes: Sequence[Box]) -> Fault:
    """The right name with a poor box on the finding is a near miss. With a box elsewhere it is a guess."""
    near = not is_carpet(lesions, boxes) and any(box.overlap(key) for box in boxes for key in lesion.boxes)
    share = NEAR_MISS if near else 1.0
    return Fault(kind="missed", finding=name, cost=share * _miss_cost(name, len(lesions)), reason="not boxed")


def describes(answer: LearnerAnswer, lesion: Lesion) -> bool:
    if any(same_family(sign.finding, name) for sign in answer.signs for name in lesion.names):
        return True
    return any(appearance and appearance.fits(answer.traits) for appearance in map(appearance_of, lesion.names))


def _misplaced(
    name: str,
    lesion: Lesion,
    known: LesionFacts,
    claims: Sequence[Observation],
    comparison: Comparison,
    complete_key: bool,
    is_report: bool,
) -> Iterator[Fault]:
    own = [each for each in comparison.differences if each.reference and each.reference.boxes == lesion.boxes]
    wrong_sides = [each.claim for each in own if each.kind == "side" and each.claim]
    # A denial on one side, of a finding that is on both.
    wrong_sides += [each.claim for each in own if each.kind == "missed" and each.claim and known.side == "bilateral"]
    wrong_zones = [each.claim for each in own if each.kind == "zone" and each.claim]
    on_both = joint_side(claim.side for claim in claims) == "bilateral" and known.side in SIDES
    if on_both and not complete_key:  # the key says nothing of the side that nobody boxed
        yield Fault(kind="unconfirmed", finding=name, cost=0, reason="other side", expected=known.side or "")
    elif wrong_sides and not _overcalls_the_other_side(claims, known):
        yield Fault(kind="side", finding=name, cost=SIDE_COST, span=wrong_sides[0].span, expected=known.side or "")
    elif wrong_zones and len(set(wrong_zones)) == len({claim for claim in claims if claim.zones}):
        expected = " and ".join(known.zones)
        yield Fault(kind="zone", finding=name, cost=ZONE_COST, span=wrong_zones[0].span, expected=expected)
    elif is_report and known.side and not any(claim.side for claim in claims):
        yield Fault(
            kind="vague", finding=name, cost=NO_SIDE_COST, reason="no side", span=claims[0].span, expected=known.side
        )


def _on_the_side_words(fault: Fault, answer: LearnerAnswer, claims: Sequence[Observation]) -> Fault:
    """A wrong side is shown on each word that gives it, and not on the finding's name."""
    wrong = {claim.span for claim in claims if claim.side != fault.expected}
    words = list(dict.fromkeys(word for claim, word in answer.side_words if claim in wrong))
    if fault.kind != "side" or not words:
        return fault
    return fault.model_copy(update={"span": words[0], "also": tuple(words[1:])})


def _overcalls_the_other_side(claims: Sequence[Observation], known: LesionFacts) -> bool:
    """The keyed side is stated firmly, and the other only as a possibility."""
    firm = {claim.side for claim in claims if claim.state == "present" and claim.side}
    return firm == {known.side}


def _outside_the_key(case: Case, answer: LearnerAnswer, comparison: Comparison) -> list[Fault]:
    keyed = {finding_of(finding).family for finding in (*case.findings, *case.unboxed)}
    extra = [each.claim for each in comparison.of_kind("false", "unconfirmed") if each.claim]
    by_family: dict[str, Observation] = {}
    for claim in (*extra, *answer.guesses):
        if finding_of(claim.finding).family not in keyed:
            by_family.setdefault(finding_of(claim.finding).family, claim)
    faults, unconfirmed = [], 0
    for claim in by_family.values():
        finding, urgency = claim.finding, finding_of(claim.finding).urgency
        if case.normal or case.fully_keyed:
            faults.append(Fault(kind="false", finding=finding, cost=FALSE_COST[urgency], span=claim.span))
        elif urgency == "emergency" and claim.state == "present" and claim in extra:
            faults.append(
                Fault(kind="urgency", finding=finding, cost=URGENCY_COST, reason="invented", span=claim.span)
            )
        else:
            unconfirmed += 1
            cost = UNCONFIRMED_COST if unconfirmed > FREE_UNCONFIRMED else 0.0
            faults.append(Fault(kind="unconfirmed", finding=finding, cost=cost, span=claim.span))
    return faults


def _outside_the_vocabulary(case: Case, answer: LearnerAnswer, is_report: bool) -> list[Fault]:
    """Such a claim is false of a normal film. No other key can speak for all that the vocabulary lacks."""
    claimed = list(answer.abnormalities.items())
    if case.normal:
        cost = FALSE_COST["prompt"]
        also = tuple(span for _, span in claimed[1:])
        return [
            Fault(kind="false", finding=words, cost=cost, reason="own words", span=span, also=also)
            for words, span in claimed[:1]
        ]
    unconfirmed = claimed if is_report else []  # beside a box, they may only describe it
    return [Fault(kind="unconfirmed", finding=words, cost=0, reason="own words", span=at) for words, at in unconfirmed]


def _plan_for_the_wrong_side(
    answer: LearnerAnswer, facts: CaseFacts, matched: Sequence[str], faults: Sequence[Fault]
) -> list[Fault]:
    side = joint_side(known.side for known in facts.lesions)
    claimed = {claim.side for claim in answer.claims}
    wrong = [plan for plan in answer.plans if {plan.side, side} == set(SIDES) and plan.side not in claimed]
    sided = [name for name in matched if finding_of(name).sided]
    if not (wrong and sided) or _has(faults, "side"):
        return []
    name = min(sided, key=urgency_rank)
    return [Fault(kind="side", finding=name, cost=SIDE_COST, reason="plan", span=wrong[0].span, expected=side or "")]


def _as_a_whole(answer: LearnerAnswer, matched: Sequence[str], is_report: bool) -> list[Fault]:
    faults = [
        Fault(kind="vague", finding=each.finding, cost=CONTRADICTION_COST, reason="contradicted", span=each.span)
        for each in answer.contradictions[:1]
    ]
    if is_report and matched and answer.bare and not any(claim.side for claim in answer.claims):
        faults.append(Fault(kind="vague", finding=matched[0], cost=NO_REPORT_COST, reason="no report"))
    return faults


def _misjudged_urgency(case: Case, answer: LearnerAnswer, faults: Sequence[Fault]) -> list[Fault]:
    found: list[Fault] = []
    # A key doesn't say how bad its emergency is, so tension in a real pneumothorax isn't marked wrong.
    real = {finding_of(name).name.lower() for name in (*case.findings, *case.unboxed)}
    spans = [claim.span for claim in answer.claims if claim.span and finding_of(claim.finding).name.lower() in real]
    for name, span in answer.emergencies.items():
        keyed = any(each in name or name in each for each in real)
        keyed = keyed or any(start < span[1] and span[0] < end for start, end in spans)
        if not keyed and not _has([*faults, *found], "urgency"):
            found.append(Fault(kind="urgency", finding=name, cost=URGENCY_COST, reason="invented", span=span))
    return found if answer.normal else [*found, *islice(_false_reassurances(case, answer, faults), 1)]


def _false_reassurances(case: Case, answer: LearnerAnswer, faults: Sequence[Fault]) -> Iterator[Fault]:
    """To wave away what is given in the place of a missed finding is to wave that finding away."""
    missed = {fault.finding for fault in faults if fault.kind == "missed"}
    keyed = {finding_of(finding).family for finding in (*case.findings, *case.unboxed)}
    for finding in sorted(case.findings, key=urgency_rank):
        urgency = finding_of(finding).urgency
        for said in answer.reassurances:
            of_it = not said.about or any(same_family(finding, other) for other in said.about)
            in_its_place = finding in missed and keyed.isdisjoint(finding_of(other).family for other in said.about)
            harms = urgency in ("emergency", "urgent") or (urgency == "prompt" and not said.only_defers)
            if harms and (of_it or in_its_place):
                yield Fault(kind="urgency", finding=finding, cost=URGENCY_COST, reason="reassured", span=said.span)


def _has(faults: Sequence[Fault], kind: ErrorKind) -> bool:
    return any(fault.kind == kind for fault in faults)
