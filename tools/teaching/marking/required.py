"""Marks what an answer says of each lesion that the key requires."""

from collections.abc import Iterator, Sequence

from tools.film.geometry import SIDES, Box
from tools.findings.comparison import Comparison
from tools.findings.observation import Observation, joint_side
from tools.findings.vocabulary import finding_of, is_kind_of, same_family, urgency_rank
from tools.teaching.marking import faults
from tools.teaching.marking.facts import LesionFacts
from tools.teaching.marking.faults import Fault, Reason
from tools.teaching.marking.lesions import Lesion
from tools.teaching.parsing.answer import GUESSES_FROM, LearnerAnswer, families
from tools.teaching.parsing.appearance import appearance_of


def miss_cost(lesion: Lesion, lesions: Sequence[Lesion], found_another: bool) -> float:
    """The film's marks are shared among its lesions by their urgency, so finding the graver of two earns more."""
    urgency = finding_of(min(lesion.names, key=urgency_rank)).urgency
    weights = [max(faults.MISS_WEIGHT[finding_of(name).urgency] for name in each.names) for each in lesions]
    share = faults.MISS_WEIGHT[urgency] / sum(weights)
    if not found_another:
        return 1 - (1 - faults.MISS_COST[urgency]) ** share
    return max(share, faults.LEAST_EMERGENCY_COST * (urgency == "emergency"))


def missed(
    lesion: Lesion, known: LesionFacts, answer: LearnerAnswer, extras: Sequence[Observation], boxed: bool, cost: float
) -> Fault:
    """`extras` are the claims that the key doesn't bear out, and `boxed` says that a box was on the lesion."""
    name = min(lesion.names, key=urgency_rank)
    can_wait = finding_of(name).urgency != "emergency"
    placed = boxed or (known.side is not None and known.side in (answer.side, *(each.side for each in answer.caveats)))
    retracted = can_wait and any(same_family(each.finding, name) for each in answer.contradictions)
    two_guesses = len(families(answer.guesses)) < GUESSES_FROM
    only_caveat = faults.SEEN if can_wait and len(families(answer.caveats)) == 1 and not answer.calls_normal else 1.0
    near_misses: tuple[tuple[Reason, tuple[Observation, ...], float], ...] = (
        ("guessed", answer.guesses, faults.NEAR_MISS if two_guesses else 1.0),
        ("ranked lower", answer.alternatives, faults.NEAR_MISS if len(answer.alternatives) < GUESSES_FROM else 1.0),
        ("denied", answer.denials, faults.SEEN if retracted else 1.0),
        ("only not excluded", answer.caveats, faults.NEAR_MISS if placed else only_caveat),
    )
    for reason, mentions, share in near_misses:
        for mention in mentions:
            if any(same_family(mention.finding, accepted) for accepted in lesion.names):
                return Fault(kind="missed", finding=name, cost=share * cost, reason=reason, span=mention.span)
    if retracted:
        return Fault(kind="missed", finding=name, cost=faults.SEEN * cost, reason="denied")
    if not (answer.names_something or answer.normal) and describes(answer, lesion):
        span = next(iter(answer.traits.values()))
        return Fault(kind="missed", finding=name, cost=faults.NEAR_MISS * cost, reason="described", span=span)
    sided = [each for each in extras if finding_of(each.finding).sided]
    there = boxed or any(known.side and each.side in (known.side, None) for each in sided)
    if can_wait and there and 0 < len(families(tuple(extras))) < GUESSES_FROM:
        return Fault(kind="missed", finding=name, cost=faults.SEEN * cost, reason="mistaken")
    if can_wait and answer.abnormalities and known.side and answer.side == known.side:
        return Fault(kind="missed", finding=name, cost=faults.SEEN * cost, reason="mistaken")
    return Fault(kind="missed", finding=name, cost=cost)


def not_boxed(name: str, lesion: Lesion, boxes: Sequence[Box], cost: float) -> Fault:
    """The right name earns its part with a poor box on the finding. With a box elsewhere it is nearly a guess."""
    near = any(box.overlap(key) for box in boxes for key in lesion.boxes)
    share = faults.POOR_BOX if near else faults.BOX_ELSEWHERE
    return Fault(kind="missed", finding=name, cost=share * cost, reason="not boxed")


def describes(answer: LearnerAnswer, lesion: Lesion) -> bool:
    if any(same_family(sign.finding, name) for sign in answer.signs for name in lesion.names):
        return True
    return any(appearance and appearance.fits(answer.traits) for appearance in map(appearance_of, lesion.names))


def misnamed(name: str, claims: Sequence[Observation], answer: LearnerAnswer) -> Iterator[Fault]:
    """A kind answers for its parent in full, and a parent for its kind in part."""
    keyed, span = finding_of(name), claims[0].span
    if set(claims) <= set(answer.signs):
        yield Fault(kind="vague", finding=name, cost=faults.NO_NAME_COST, reason="described", span=span)
    elif not keyed.parent or any(is_kind_of(claim.finding, name) for claim in claims):
        return
    elif all(finding_of(claim.finding).parent == keyed.parent for claim in claims):
        yield Fault(kind="missed", finding=name, cost=faults.OTHER_KIND_COST, reason="other kind", span=span)
    elif not (keyed.pleural_air and keyed.keyed_only):
        yield Fault(kind="vague", finding=name, cost=faults.TOO_GENERAL_COST, reason="too general", span=span)
    elif keyed.name not in answer.emergencies:  # to ask for needle decompression is to call tension
        yield Fault(kind="urgency", finding=name, cost=faults.NO_TENSION_COST, reason="too general", span=span)


def misplaced(
    name: str,
    lesion: Lesion,
    known: LesionFacts,
    claims: Sequence[Observation],
    comparison: Comparison,
    answer: LearnerAnswer,
    complete_key: bool,
    is_report: bool,
) -> Iterator[Fault]:
    own = [each for each in comparison.differences if each.reference and each.reference.boxes == lesion.boxes]
    wrong_sides = [each.claim for each in own if each.kind == "side" and each.claim]
    # A denial on one side, of a finding that is on both.
    wrong_sides += [each.claim for each in own if each.kind == "missed" and each.claim and known.side == "bilateral"]
    wrong_zones = [each.claim for each in own if each.kind == "zone" and each.claim]
    said, keyed_side = joint_side(claim.side for claim in claims), known.side or ""
    if said == "bilateral" and known.side in SIDES and not complete_key:  # nobody has said what the other side shows
        yield Fault(kind="unconfirmed", finding=name, cost=0, reason="other side", expected=keyed_side)
    elif wrong_sides and not _only_suspects_the_other_side(claims, known):
        slipped = any(each.side == known.side and same_family(each.finding, name) for each in answer.contradictions)
        cost = faults.SLIP_OF_SIDE_COST if slipped else faults.SIDE_COST[finding_of(name).urgency]
        cost = faults.HALF_SIDE_COST if "bilateral" in (said, known.side) else cost
        fault = Fault(kind="side", finding=name, cost=cost, span=wrong_sides[0].span, expected=keyed_side)
        yield _on_the_side_words(fault, answer, claims)
    elif wrong_zones and len(set(wrong_zones)) == len({claim for claim in claims if claim.zones}):
        expected = " and ".join(known.zones)
        yield Fault(kind="zone", finding=name, cost=faults.ZONE_COST, span=wrong_zones[0].span, expected=expected)
    elif is_report and known.side and not said and answer.side not in (known.side, "bilateral"):
        # A diffuse disease is understood to be on both sides.
        cost = faults.NO_SIDE_COST if known.side in SIDES else 0
        yield Fault(kind="vague", finding=name, cost=cost, reason="no side", span=claims[0].span, expected=keyed_side)


def _on_the_side_words(fault: Fault, answer: LearnerAnswer, claims: Sequence[Observation]) -> Fault:
    """A wrong side is shown on each word that gives it, and not on the finding's name."""
    wrong = {claim.span for claim in claims if claim.side != fault.expected}
    words = list(dict.fromkeys(word for claim, word in answer.side_words if claim in wrong))
    if not words:
        return fault
    return fault.model_copy(update={"span": words[0], "also": tuple(words[1:])})


def _only_suspects_the_other_side(claims: Sequence[Observation], known: LesionFacts) -> bool:
    """The keyed side is stated firmly, and the other only as a possibility."""
    firm = {claim.side for claim in claims if claim.state == "present" and claim.side}
    return firm == {known.side}
