"""Marks what an answer claims beyond the key. Only a complete key can call a claim false."""

import re
from collections.abc import Iterator, Sequence

from tools.cases.case import Case
from tools.findings.bundled import MINGLED, Finding
from tools.findings.observation import Observation
from tools.findings.vocabulary import finding_of, is_kind_of
from tools.teaching.marking import faults
from tools.teaching.marking.faults import Fault
from tools.teaching.parsing.answer import LearnerAnswer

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
    for claim in by_family.values():
        finding = finding_of(claim.finding)
        if _goes_without_saying(finding, case):
            yield Fault(kind="unconfirmed", finding=finding.id, cost=0, span=claim.span)
        elif case.normal or case.fully_keyed:
            cost = _overcall_cost(case, claim) if found else faults.FALSE_COST[finding.urgency]
            yield Fault(kind="false", finding=finding.id, cost=cost, span=claim.span)
        elif finding.urgency == "emergency" and claim.state == "present" and claim in extra:
            cost = faults.URGENCY_COST
            yield Fault(kind="urgency", finding=finding.id, cost=cost, reason="invented", span=claim.span)
        else:
            cost = next(costs, faults.UNCONFIRMED_COSTS[-1])
            yield Fault(kind="unconfirmed", finding=finding.id, cost=cost, span=claim.span)


def _goes_without_saying(finding: Finding, case: Case) -> bool:
    """A key seldom lists a sign, such as a raised hemidiaphragm, or the lung that air or fluid squashes."""
    is_sign = finding.keyed_only and not finding.parent
    squashed = any(is_kind_of(each, cause) for each in case.findings for cause in ("effusion", "pneumothorax"))
    return not case.normal and (is_sign or (finding.shadow == "collapse" and squashed))


def _overcall_cost(case: Case, claim: Observation) -> float:
    finding = finding_of(claim.finding)
    mingles = finding.shadow in MINGLED and any(finding_of(each).shadow in MINGLED for each in case.findings)
    return faults.OVERCALL_COST[finding.urgency] * faults.PLAUSIBLE ** (mingles + (claim.state == "uncertain"))


def outside_the_vocabulary(case: Case, answer: LearnerAnswer, is_report: bool) -> Iterator[Fault]:
    """Such a claim is false of a normal film. No other key can speak for all that the vocabulary lacks."""
    claimed = [(words, span) for words, span in answer.abnormalities.items() if not is_sighted(case, words)]
    if case.normal and claimed and not answer.dismisses:
        (words, span), also = claimed[0], tuple(span for _, span in claimed[1:])
        yield Fault(
            kind="false", finding=words, cost=faults.FALSE_COST["prompt"], reason="own words", span=span, also=also
        )
    elif is_report:  # beside a box, they may only describe it
        for words, span in claimed:
            yield Fault(kind="unconfirmed", finding=words, cost=0, reason="own words", span=span)


def is_sighted(case: Case, words: str) -> bool:
    """Whether the words name something that the key accepts, such as a scoliosis or a cervical rib."""
    said = _stems(words)
    shared = (said & _stems(f"{each.words} {each.id}") for each in case.sightings)
    return any(both and len(both) >= min(len(said), _ENOUGH_STEMS) for both in shared)


def _stems(words: str) -> set[str]:
    return {word[:_STEM] for word in re.findall(r"[a-z]{4,}", words.lower())} - _COMMON_STEMS
