"""Marks what makes a report more than its findings: how grave it sounds, what it advises, and its impression."""

from collections.abc import Iterator, Sequence

from tools.cases.case import Case
from tools.film.geometry import SIDES
from tools.findings.observation import Side, joint_side
from tools.findings.vocabulary import finding_of, is_kind_of, same_family, urgency_rank
from tools.teaching.marking import faults
from tools.teaching.marking.faults import Fault, has
from tools.teaching.parsing.answer import LearnerAnswer
from tools.teaching.parsing.urgency import DRAIN, TENSION, TREATMENTS, Reassurance

# The finding from which each emergency may be concluded, or in which it may only be suspected.
_CONCLUDED_FROM = {"aortic dissection": "wide_mediastinum", "perforation": "free_air"}
_SUSPECTED_IN = {"tamponade": "cardiomegaly"}


def invented_emergency(case: Case, answer: LearnerAnswer, earlier: Sequence[Fault]) -> Iterator[Fault]:
    """A key seldom says how bad its emergency is, so tension in a real pneumothorax isn't marked wrong."""
    keyed = (*case.findings, *case.accepted)
    real = {finding_of(name).name.lower() for name in keyed}
    spans = [claim.span for claim in answer.claims if claim.span and claim.finding in keyed]
    for name, span in answer.emergencies.items():
        supported = any(each in name or name in each for each in real)
        supported = supported or any(start < span[1] and span[0] < end for start, end in spans)
        supported = supported or _CONCLUDED_FROM.get(name) in keyed
        suspected = span in answer.suspected and not case.normal
        supported = supported or (suspected and (_SUSPECTED_IN.get(name) in keyed or not case.fully_keyed))
        charged = has(earlier, "urgency") or (name == TENSION and _has_false_pneumothorax(earlier))
        if not (supported or charged):
            cost = faults.URGENCY_COST * faults.PLAUSIBLE**suspected
            yield Fault(kind="urgency", finding=name, cost=cost, reason="invented", span=span)
            return


def _has_false_pneumothorax(earlier: Sequence[Fault]) -> bool:
    """What follows from a false pneumothorax, such as its drain, is not a second error."""
    wrong = [each for each in earlier if each.kind == "false" or each.reason == "invented"]
    return any(finding_of(each.finding).pleural_air for each in wrong)


def false_reassurance(case: Case, answer: LearnerAnswer, earlier: Sequence[Fault]) -> Iterator[Fault]:
    """To wave away what is given in the place of a missed finding is to wave that finding away."""
    missed = {fault.finding for fault in earlier if fault.kind == "missed"}
    keyed = {finding_of(finding).family for finding in (*case.findings, *case.accepted)}
    for finding in sorted(case.findings, key=urgency_rank) if not answer.normal else ():
        for said in answer.reassurances:
            of_it = not said.about or any(same_family(finding, other) for other in said.about)
            in_its_place = finding in missed and keyed.isdisjoint(finding_of(other).family for other in said.about)
            if _harms(said, finding) and (of_it or in_its_place) and not (said.only_defers and finding in missed):
                cost = faults.DANGER_COST[finding_of(finding).urgency]
                yield Fault(kind="urgency", finding=finding, cost=cost, reason="reassured", span=said.span)
                return


def _harms(said: Reassurance, finding: str) -> bool:
    urgency = finding_of(finding).urgency
    return urgency in ("emergency", "urgent") or (urgency == "prompt" and not said.only_defers)


def dangerous_treatment(
    case: Case, answer: LearnerAnswer, matched: Sequence[str], earlier: Sequence[Fault]
) -> Iterator[Fault]:
    """What would harm this patient. Only a complete key can say that there is nothing to drain."""
    drainable = any(finding_of(name).organ == "pleura" for name in (*case.findings, *case.accepted))
    for name, span in answer.treatments.items():
        harmed = [each for each in case.findings if any(is_kind_of(each, to) for to in TREATMENTS[name].harms)]
        if name == DRAIN:
            harmed = harmed if case.fully_keyed and not (drainable or _has_false_pneumothorax(earlier)) else []
        elif DRAIN in answer.treatments and any(finding_of(each).pleural_air for each in harmed):
            continue  # a drained pneumothorax can be ventilated
        if harmed:
            finding = next((each for each in harmed if each in matched), harmed[0])
            cost = faults.DANGER_COST[finding_of(finding).urgency]
            yield Fault(kind="urgency", finding=finding, cost=cost, reason="dangerous", span=span, expected=name)
            return


def plan_for_the_wrong_side(answer: LearnerAnswer, sides: dict[str, Side | None]) -> Iterator[Fault]:
    """`sides` are the key's, of the findings that were named. A plan may be for anything that needs one."""
    sided = [name for name, side in sides.items() if side]
    name = min(sided, key=urgency_rank, default="")
    side = joint_side(sides[each] for each in sided if each == name or finding_of(each).urgency != "routine")
    claimed = {claim.side for claim in answer.claims if finding_of(claim.finding).urgency != "routine"}
    for plan in answer.plans:
        if {plan.side, side} == set(SIDES) and claimed.isdisjoint((plan.side, "bilateral")):
            cost = faults.WRONG_SIDE_PLAN_COST
            yield Fault(kind="side", finding=name, cost=cost, reason="plan", span=plan.span, expected=side or "")
            return


def contradiction(answer: LearnerAnswer, matched: Sequence[str], earlier: Sequence[Fault]) -> Iterator[Fault]:
    """To rule out the film's own finding and then conclude it leaves the reader not knowing which to believe."""
    for each in answer.contradictions[:1]:
        denied = all(each.span != claim.span for claim in answer.claims) and not has(earlier, "side")
        both_ways = denied and any(same_family(each.finding, name) for name in matched)
        cost = faults.BOTH_WAYS_COST if both_ways else faults.CONTRADICTION_COST
        yield Fault(kind="vague", finding=each.finding, cost=cost, reason="contradicted", span=each.span)


def parts_of_a_report(answer: LearnerAnswer, matched: Sequence[str], earlier: Sequence[Fault]) -> Iterator[Fault]:
    """An impression, and an action if what was found can't wait."""
    if not matched:
        return
    gravest = min(matched, key=urgency_rank)
    if answer.bare and not any(claim.side for claim in answer.claims):
        yield Fault(kind="vague", finding=gravest, cost=faults.NO_REPORT_COST, reason="no report")
    elif not answer.concludes:
        yield Fault(kind="vague", finding=gravest, cost=faults.NO_IMPRESSION_COST, reason="no impression")
    cost = faults.NO_ACTION_COST[finding_of(gravest).urgency] or faults.NO_FOLLOW_UP_COST * finding_of(gravest).focal
    if cost and not answer.acts and not any(fault.reason == "reassured" for fault in earlier):
        yield Fault(kind="vague", finding=gravest, cost=cost, reason="no action")
