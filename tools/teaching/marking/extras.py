"""Marks what an answer claims beyond the key. Only a complete key can call a claim false."""

import re
from collections.abc import Iterator, Sequence

from tools.cases.case import Case
from tools.film.geometry import SIDES
from tools.findings.bundled import MINGLED
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, is_kind_of
from tools.teaching.marking import faults
from tools.teaching.marking.faults import Fault
from tools.teaching.marking.lesions import side_of
from tools.teaching.parsing.answer import LearnerAnswer, families

_STEM = 6  # letters: "scoliotic" and "scoliosis" are one word
_ENOUGH_STEMS = 2  # "clavicle" and "fracture" name one thing, whatever else is said of it
# These say where a thing is or how it looks, and two phrases that share one needn't be about the same thing.
_COMMON_STEMS = {"right", "left", "upper", "lower", "small", "large", "mild", "lung", "lungs", "zone", "chest", "with"}


def outside_the_key(case: Case, answer: LearnerAnswer, extra: Sequence[Observation], found: bool) -> Iterator[Fault]:
    """`extra` are the claims that match nothing in the key, and `found` says that one of its lesions was seen."""
    keyed = {finding_of(finding).family for finding in (*case.findings, *case.accepted)}
    by_family: dict[str, Observation] = {}
    for claim in sorted((*extra, *answer.guesses), key=lambda claim: claim.state != "present"):
        if finding_of(claim.finding).family not in keyed:
            by_family.setdefault(finding_of(claim.finding).family, claim)
    costs = iter(faults.UNCONFIRMED_COSTS)
    # The other options in a differential that holds the right one are no more than a longer or shorter list.
    options = answer.guesses if keyed & families(answer.guesses) else ()
    for claim in by_family.values():
        finding = finding_of(claim.finding)
        is_false = case.normal or (case.fully_keyed and claim not in options)
        if _goes_without_saying(claim, case):
            yield Fault(kind="unconfirmed", finding=finding.id, cost=0, span=claim.span)
        elif _is_an_invented_emergency(claim, is_false) and claim in extra:
            cost = max(faults.URGENCY_COST, _false_cost(case, answer, claim, found) if is_false else 0)
            yield Fault(kind="urgency", finding=finding.id, cost=cost, reason="invented", span=claim.span)
        elif is_false:
            yield Fault(
                kind="false", finding=finding.id, cost=_false_cost(case, answer, claim, found), span=claim.span
            )
        else:
            cost = next(costs, faults.UNCONFIRMED_COSTS[-1])
            yield Fault(kind="unconfirmed", finding=finding.id, cost=cost, span=claim.span)


def _is_an_invented_emergency(claim: Observation, is_false: bool) -> bool:
    """Where the key rules it out, a simple pneumothorax is marked as any other false finding is."""
    finding = finding_of(claim.finding)
    return finding.urgency == "emergency" and claim.state == "present" and not (is_false and finding.assessed)


def _goes_without_saying(claim: Observation, case: Case) -> bool:
    """A key seldom lists a sign, such as a raised hemidiaphragm, or the lung that air or fluid squashes."""
    finding = finding_of(claim.finding)
    is_sign = finding.keyed_only and not finding.parent
    beside = [each.finding for each in case.key if {each.side or side_of(each.box), claim.side} != set(SIDES)]
    squashed = any(is_kind_of(each, cause) for each in beside for cause in ("effusion", "pneumothorax"))
    if finding.harmless or (is_sign and is_sighted(case, finding.name)):
        return True
    return not case.normal and (is_sign or (finding.shadow == "collapse" and squashed))


def _false_cost(case: Case, answer: LearnerAnswer, claim: Observation, found: bool) -> float:
    finding = finding_of(claim.finding)
    if claim.finding in answer.slight:
        return faults.SLIGHT_COST
    if not found:
        return faults.FALSE_COST[finding.urgency]
    mingles = finding.shadow in MINGLED and any(finding_of(each).shadow in MINGLED for each in case.findings)
    return faults.OVERCALL_COST[finding.urgency] * faults.PLAUSIBLE ** (mingles + (claim.state == "uncertain"))


def outside_the_vocabulary(
    case: Case, answer: LearnerAnswer, is_report: bool, earlier: Sequence[Fault]
) -> Iterator[Fault]:
    """Such a claim is false of a normal film. No other key can speak for all that the vocabulary lacks.

    Beside a false finding it is most often that finding's cause, and isn't charged again.
    """
    claimed = [(words, span) for words, span in answer.abnormalities.items() if not is_sighted(case, words)]
    if case.normal and claimed and not (answer.dismisses or _has_a_diagnosis(earlier)):
        (words, span), also = claimed[0], tuple(span for _, span in claimed[1:])
        yield Fault(
            kind="false", finding=words, cost=faults.FALSE_COST["prompt"], reason="own words", span=span, also=also
        )
    elif is_report:  # beside a box, they may only describe it
        for words, span in claimed:
            yield Fault(kind="unconfirmed", finding=words, cost=0, reason="own words", span=span)


def _has_a_diagnosis(earlier: Sequence[Fault]) -> bool:
    return any(each.cost > faults.SLIGHT_COST for each in earlier)


def is_sighted(case: Case, words: str) -> bool:
    """Whether the words name something that the key accepts, such as a scoliosis or a cervical rib."""
    said = _stems(words)
    shared = (said & _stems(f"{each.words} {each.id}") for each in case.sightings)
    return any(both and len(both) >= min(len(said), _ENOUGH_STEMS) for both in shared)


def _stems(words: str) -> set[str]:
    return {word[:_STEM] for word in re.findall(r"[a-z]{4,}", words.lower())} - _COMMON_STEMS
